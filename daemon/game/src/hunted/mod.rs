//! Heat & Hunted, for Savage Worlds.

pub mod action;
mod answer;
pub mod contest;
pub mod lie_low;
mod modifier;
mod prompt;
pub mod pursuer;

pub use answer::answer;
