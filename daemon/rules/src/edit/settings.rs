//! What a file's keys hold after some of them are set or removed. Where they are written is left to `splice`.

use super::error::EditError;
use super::rows::origins;
use super::value::{child, from_json, look_up, write_key};
use crate::merge::{ENABLED, WAS, built_in, has_switches, is_whole};
use serde_json::Value as Json;
use toml::{Table, Value};

/// One key, and what it is to hold.
#[derive(Debug, Clone, PartialEq)]
pub struct Setting {
    /// The key's steps, as they are: none needs quotes.
    pub path: Vec<String>,
    /// `null` removes the key.
    pub value: Json,
}

/// A [`Setting`] in TOML, whose tables keep their order. `None` removes the key.
pub type Change = (Vec<String>, Option<Value>);

pub fn read(settings: &[Setting]) -> Result<Vec<Change>, EditError> {
    let read = |setting: &Setting| Ok((setting.path.clone(), from_json(&setting.value)?));
    settings.iter().map(read).collect()
}

pub fn apply(file: &Table, settings: &[Change]) -> Result<Table, EditError> {
    let mut data = file.clone();
    for (path, value) in settings {
        refuse_inside_list(&data, path)?;
        match (path.split_last(), value.clone()) {
            (None, _) => return Err(EditError::NoKey),
            (Some((key, entry)), value) if key == ENABLED && is_entry(entry) => {
                switch(&mut data, entry, value);
            }
            (_, Some(value)) => set(&mut data, path, value),
            (_, None) => remove(&mut data, path),
        }
    }
    keep_order(file, &mut data, &[], settings);
    Ok(data)
}

pub fn refuse_inside_list(data: &Table, path: &[String]) -> Result<(), EditError> {
    for length in 1..path.len() {
        if look_up(data, &path[..length]).is_some_and(Value::is_array) {
            return Err(EditError::InsideList(write_key(&path[..length])));
        }
    }
    Ok(())
}

fn is_entry(path: &[String]) -> bool {
    matches!(path, [collection @ .., _] if has_switches(collection))
}

/// An entry that is a single value, such as a zone, keeps that value under `was` while it is off.
fn switch(data: &mut Table, entry: &[String], enabled: Option<Value>) {
    let is_on = matches!(enabled, None | Some(Value::Boolean(true)));
    match look_up(data, entry).cloned() {
        Some(Value::Boolean(false)) if is_on => return remove(data, entry),
        Some(Value::Table(table)) if is_on && table.len() == 2 && table.contains_key(WAS) => {
            return set(data, entry, table[WAS].clone());
        }
        Some(Value::Table(_) | Value::Boolean(false)) | None => {}
        Some(_) if is_on => return,
        Some(single) => set(data, &child(entry, WAS), single),
    }
    match enabled {
        Some(value) => set(data, &child(entry, ENABLED), value),
        None => remove(data, &child(entry, ENABLED)),
    }
}

fn set(data: &mut Table, path: &[String], value: Value) {
    crate::trial::put(data, path, Some(value));
}

/// A table that is left empty goes too, unless it says something by being there.
fn remove(data: &mut Table, path: &[String]) {
    if look_up(data, path).is_none() {
        return;
    }
    let (key, parent) = path.split_last().expect("a key has a step");
    let table = table_at(data, parent);
    table.retain(|other, _| other != key);
    if table.is_empty() && !counts_when_empty(parent) {
        remove(data, parent);
    }
}

/// An entry of the GM's own exists by its heading, and empty inputs stand in for the built-in ones.
fn counts_when_empty(path: &[String]) -> bool {
    match look_up(built_in(), path) {
        Some(_) => is_whole(path),
        None => is_entry(path),
    }
}

/// Whatever is in the way becomes a table.
fn table_at<'a>(data: &'a mut Table, path: &[String]) -> &'a mut Table {
    let mut table = data;
    for step in path {
        let slot = table.entry(step).or_insert_with(|| Table::new().into());
        if !slot.is_table() {
            *slot = Table::new().into();
        }
        table = slot.as_table_mut().expect("it was made a table");
    }
    table
}

/// Keys keep their places, and new ones follow, except in a table that was removed and filled again.
fn keep_order(old: &Table, new: &mut Table, path: &[String], settings: &[Change]) {
    let removes_it = |(key, value): &Change| value.is_none() && key == path;
    if settings.iter().any(removes_it) {
        return;
    }
    let place = |key: &String| old.keys().position(|other| other == key);
    let mut pairs: Vec<_> = std::mem::take(new).into_iter().collect();
    pairs.sort_by_key(|(key, _)| place(key).unwrap_or(old.len()));
    for (key, mut value) in pairs {
        match (old.get(&key), &mut value) {
            (Some(Value::Table(old)), Value::Table(new)) => {
                keep_order(old, new, &child(path, &key), settings)
            }
            (Some(Value::Array(old)), Value::Array(rows)) => {
                for (origin, row) in origins(old, rows).into_iter().zip(rows) {
                    if let (Some(Value::Table(old)), Value::Table(new)) =
                        (origin.map(|place| &old[place]), row)
                    {
                        keep_order(old, new, &[], &[]);
                    }
                }
            }
            _ => {}
        }
        new.insert(key, value);
    }
}
