//! What a recipe changes in the built-in rules, and how much of that a file has.

use super::value::{child, look_up, write_key};
use crate::merge::{built_in, has_switches, is_whole};
use crate::recipes::Recipe;
use toml::{Table, Value};

/// An entry or a key that a recipe brings, or a built-in key that it changes.
pub(super) struct Part {
    pub path: Vec<String>,
    pub value: Value,
    pub built_in: Option<Value>,
}

#[derive(Debug, PartialEq)]
pub enum Standing {
    Out,
    In,
    /// It was added, and these keys have been changed since.
    Changed(Vec<String>),
}

impl Part {
    pub fn is_in(&self, file: &Table) -> bool {
        match look_up(file, &self.path) {
            Some(own) => self.built_in.is_none() || *own == self.value,
            None => false,
        }
    }
}

/// `file` is `text`, read as TOML.
pub fn standing(recipe: &Recipe, text: &str, file: &Table) -> Standing {
    let parts = parts(recipe);
    let changed = parts
        .iter()
        .filter(|part| look_up(file, &part.path) != Some(&part.value));
    let changed: Vec<_> = changed.map(|part| write_key(&part.path)).collect();
    if changed.is_empty() {
        Standing::In
    } else if text.contains(&recipe.title_line()) && parts.iter().any(|part| part.is_in(file)) {
        Standing::Changed(changed)
    } else {
        Standing::Out
    }
}

pub(super) fn parts(recipe: &Recipe) -> Vec<Part> {
    let mut found = Vec::new();
    find_parts(&recipe.data(), &[], &mut found);
    found
}

fn find_parts(recipe: &Table, path: &[String], found: &mut Vec<Part>) {
    for (key, value) in recipe {
        let path = child(path, key);
        let original = look_up(built_in(), &path);
        let is_shared = original.is_some() || has_switches(&path);
        match value {
            Value::Table(inner) if is_shared && !is_whole(&path) => {
                find_parts(inner, &path, found);
            }
            _ if original == Some(value) => {}
            _ => found.push(Part {
                path,
                value: value.clone(),
                built_in: original.cloned(),
            }),
        }
    }
}
