//! What every form is made of. Each command's own form stands beside its button.

pub(crate) mod builder;
pub(crate) mod button;
pub(crate) mod choices;
mod open;

pub use open::{HasForm, is_same, mistyped_number, open};

pub(crate) use builder::{Builder, Path, choice, field, translated, verbatim};
