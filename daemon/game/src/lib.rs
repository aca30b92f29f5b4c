//! The game itself: (state, sheets, rules, dice, command) → a decision or a refusal. No I/O, and no clock.
//!
//! Each part builds on those after it: `decide`, `house` and `threads`, `getaway` and `hunted`, `campaign`, `core`, `state`.

pub mod campaign;
pub mod core;
mod decide;
pub mod getaway;
pub mod house;
pub mod hunted;
mod read;
pub mod state;
pub mod threads;

pub use core::{Decision, Facts, Ruling, Table};
pub use decide::{Rehearsal, check_sender, decide, rehearse, seat};
pub use read::{read_command, read_draft};
