//! What every form is made of. Each command's own form stands beside its button.

pub(super) mod builder;
mod open;

pub use open::{HasForm, is_same, mistyped_number, open};

pub(super) use builder::{Builder, Path, choice, field, translated, verbatim};
