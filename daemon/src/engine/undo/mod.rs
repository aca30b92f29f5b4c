//! Undo and redo. Each is a new record, and the records that it takes back or brings back stay in the history.
//!
//! `plan` finds the actions that are meant in the `timeline`, within the `scope` of one run. `replay` works out the state without them, or with them
//! again, `sheets` what that means for the sheets, and `wording` what people are told.

mod own_choice;
mod plan;
mod redo_offer;
mod replay;
mod scope;
mod sheets;
mod timeline;
mod wording;

pub use plan::REACH;
pub use redo_offer::RedoOffer;
