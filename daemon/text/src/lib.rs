//! Words are output. Whatever a table reads is one whole sentence with named values, written in English where it is used.
//!
//! A test gathers those sentences in `languages/en.ftl`, from which the other languages are translated.

extern crate self as heatsink_text;

mod dates;
mod language;
pub mod template;
mod words;

pub use dates::{date, read_date};
pub use heatsink_text_macro::text;
pub use language::{Language, sentence, translated};
pub use words::*;
