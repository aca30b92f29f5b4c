//! The House rules window.

mod buttons;
pub mod form;
pub mod listing;
pub mod recipes;
mod subjects;
mod wording;
