//! State → what the GM, or the players, see. A view is built for its viewer, without what is secret from them.
//!
//! Each file draws one part of a screen, with its buttons and the forms that they open.

pub mod board;
pub mod downtime;
pub mod form;
pub mod getaway;
pub mod history;
pub mod rules;
pub mod runner;
mod viewer;

pub use viewer::{Viewer, visible};
