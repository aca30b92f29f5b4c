//! The House rules window.

pub mod recipes;
