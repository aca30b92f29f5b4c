//! The House rules window.

mod buttons;
pub mod file;
pub mod form;
pub mod impact;
pub mod listing;
pub mod recipes;
pub mod secrets;
mod subjects;
mod wording;
