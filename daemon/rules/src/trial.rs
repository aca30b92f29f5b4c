//! Tries a value in the rules without touching their text, so that a mistake is known by its key.

use crate::book::Rulebook;
use crate::edit::look_up;
use crate::merge::built_in;
use crate::problem::Fault;
use toml::{Table, Value};

/// What the rules hold at this key, from the file or built in.
pub fn value_at<'a>(book: &'a Rulebook, path: &[String]) -> Option<&'a Value> {
    look_up(&book.merged, path)
}

pub fn built_in_at(path: &[String]) -> Option<&'static Value> {
    look_up(built_in(), path)
}

/// The same rules with another value at this key.
pub fn with(book: &Rulebook, path: &[String], value: Option<Value>) -> Result<Rulebook, Fault> {
    let mut merged = book.merged.clone();
    put(&mut merged, path, value);
    Rulebook::of_merged("", merged)
}

/// Makes whatever tables are missing on the way. `None` removes the key.
pub fn put(table: &mut Table, path: &[String], value: Option<Value>) {
    match (path, value) {
        ([], _) => {}
        ([key], Some(value)) => {
            table.insert(key.clone(), value);
        }
        ([key], None) => table.retain(|other, _| other != key),
        ([key, deeper @ ..], value) => {
            let slot = table.entry(key).or_insert_with(|| Table::new().into());
            if !slot.is_table() {
                *slot = Table::new().into();
            }
            if let Value::Table(inner) = slot {
                put(inner, deeper, value);
            }
        }
    }
}
