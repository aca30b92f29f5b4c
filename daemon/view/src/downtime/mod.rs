//! The downtime planner, and the pursuers.

mod action;
pub mod lie_low;
pub mod planner;
pub mod pursuer;
mod remedy;
