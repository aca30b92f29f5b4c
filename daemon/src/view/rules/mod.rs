//! The House rules window.

mod buttons;
pub mod form;
pub mod listing;
pub mod recipes;
pub mod secrets;
mod subjects;
mod wording;
