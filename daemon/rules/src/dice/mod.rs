//! Dice and their exact odds. They know nothing of Heat.

pub mod odds;
pub mod outcomes;
mod roll;
pub mod tape;
pub mod term;

pub use roll::{Blanks, Dice, MAX_POOL, acing, pool};
