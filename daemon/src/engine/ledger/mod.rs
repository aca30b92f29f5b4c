//! The account of each sheet: what the bridge reports of it, and what has been written to it.

pub mod answer;
pub mod bridge_report;
mod intake;
mod past;
pub mod receipt;
pub mod tally;
mod trail;
