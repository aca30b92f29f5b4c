//! Which campaign is this?
//!
//! `stamps` keeps a world's memory of its campaign up to date. `doubt` compares a hello with what is on record,
//! `question` puts what does not fit to the GM, and `entry` does as they answer. Until then, nothing is written.

mod doubt;
mod entry;
mod question;
pub mod stamp;
pub mod stamps;

pub use doubt::Visitor;
pub use entry::{Entrance, enter};
