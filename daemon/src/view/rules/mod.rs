//! The House rules window.

pub mod form;
pub mod recipes;
