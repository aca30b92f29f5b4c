//! The account of each sheet: what the bridge reports of it, what has been written to it, and what is owed to it.
//!
//! A sheet's receipt names the last write that reached it, and its tally is the sum of them all. Nothing outside this folder
//! reads either.

mod answer;
mod bridge_report;
mod intake;
mod outbox;
mod past;
mod receipt;
mod tally;
mod trail;

pub use bridge_report::{card_posted, take_report};
pub use outbox::{forward_writes, next_writes, room_for};
pub use receipt::keep_sheets;
pub use tally::add;
