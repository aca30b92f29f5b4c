//! The fewest keys to write, so that the rules hold what the GM typed.

use heatsink_rules::edit::{Change, child, look_up};
use heatsink_rules::{Rulebook, is_whole, trial};
use toml::{Table, Value};

/// A value that the GM has changed.
pub struct Difference {
    pub path: Vec<String>,
    pub was: Option<Value>,
    pub wanted: Option<Value>,
}

fn is_same(path: &[String], one: Option<&Value>, other: Option<&Value>) -> bool {
    if is_whole(path) {
        return one.map(Value::to_string) == other.map(Value::to_string);
    }
    one == other
}

pub fn differences(
    path: &[String],
    was: Option<&Value>,
    wanted: Option<&Value>,
) -> Vec<Difference> {
    let (Some(Value::Table(was)), Some(Value::Table(wanted)), false) =
        (was, wanted, is_whole(path))
    else {
        if is_same(path, was, wanted) {
            return Vec::new();
        }
        return vec![Difference {
            path: path.to_vec(),
            was: was.cloned(),
            wanted: wanted.cloned(),
        }];
    };
    let dropped = was.keys().filter(|key| !wanted.contains_key(*key));
    let keys = wanted.keys().chain(dropped);
    keys.flat_map(|key| differences(&child(path, key), was.get(key), wanted.get(key)))
        .collect()
}

impl Difference {
    /// Whether someone else has given it a third value since the form showed it.
    pub fn is_contested(&self, book: &Rulebook) -> bool {
        let now = trial::value_at(book, &self.path);
        now != self.was.as_ref() && now != self.wanted.as_ref()
    }

    /// Nothing, if the rules hold the wanted value already.
    pub fn changes(&self, book: &Rulebook) -> Vec<Change> {
        let now = trial::value_at(book, &self.path);
        if is_same(&self.path, now, self.wanted.as_ref()) {
            return Vec::new();
        }
        let built_in = trial::built_in_at(&self.path);
        let value = hiding(built_in, self.wanted.as_ref(), &self.path);
        let path = heatsink_rules::zone::as_spelt_in(&file_of(book), &self.path);
        if is_whole(&path) {
            // A table that is removed first takes the new order of its keys.
            return vec![(path.clone(), None), (path, value)];
        }
        vec![(path, value)]
    }
}

/// What the file must say for the rules to hold `wanted` and nothing built in. `false` takes a built-in key away.
fn hiding(built_in: Option<&Value>, wanted: Option<&Value>, path: &[String]) -> Option<Value> {
    match (built_in, wanted) {
        (Some(_), None) => Some(false.into()),
        (Some(Value::Table(built_in)), Some(Value::Table(wanted))) if !is_whole(path) => {
            let mut table = wanted.clone();
            for (key, inner) in built_in {
                let value = hiding(Some(inner), wanted.get(key), &child(path, key));
                table.extend(value.map(|value| (key.clone(), value)));
            }
            Some(table.into())
        }
        _ => wanted.cloned(),
    }
}

fn file_of(book: &Rulebook) -> Table {
    book.text.parse().unwrap_or_default()
}

/// The entries that the file has in a collection, with those that it switches off.
pub fn names_in_file(book: &Rulebook, collection: &[String]) -> Vec<String> {
    let file = file_of(book);
    let entries = look_up(&file, collection).and_then(Value::as_table);
    entries.into_iter().flat_map(Table::keys).cloned().collect()
}
