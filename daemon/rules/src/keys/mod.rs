//! The one description of each key of the rules file.
//!
//! A [`record!`] declares a table's keys together with the fields that hold them. Its reading and its checks, the JSON Schema,
//! the manual's page, the form, the listing and the notice of a change all follow from that.

mod check;
mod key;
mod macros;
mod read;
pub mod schema;
mod section;
pub mod shipped;
mod tidy;

pub(crate) use check::{MAX_ENTRIES, check, known, too_many};
pub use key::*;
pub(crate) use macros::{record, words};
pub use read::{Fields, Record, Written};
pub use section::Section;
pub(crate) use tidy::tidy;
