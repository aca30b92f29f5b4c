//! House rules with consequences: tracks, and rules that say "when this happens, do that".
//!
//! An event is an `occasion` for some rules, which the `chain` takes in order. Each `firing` gets a `plan` from the values
//! before it, and then its `effects`.

mod chain;
mod effects;
mod firing;
mod occasion;
mod plan;
pub mod press;
mod report;
mod scene;
pub mod track;

pub use chain::Chain;
pub use track::answer;
