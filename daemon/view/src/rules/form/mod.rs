//! The forms that change the rules file. That of `rules-entry` is made from the descriptions of the keys.
//!
//! `entry` finds what a key stands for, `layout` lays its fields out and reads them, and `changes` says what to write.

mod changes;
mod entry;
mod formulas;
mod layout;
mod options;
mod place;
mod rows;
mod sample;
mod takes;
mod whole_file;

pub use entry::{FilledIn, read};
pub use whole_file::edit_form;
