//! Changes a value as it is written after its `=`, and keys inside its braces.

use super::{
    error::EditError,
    value::{write_rows, write_value},
};
use crate::rules::merge::WAS;
use toml::Value;
use toml_edit::{InlineTable, RawString, Value as Written};

/// A written value, with the key `inside` its braces changed. With no such key, the whole of it is.
pub fn rewrite(
    written: &str,
    inside: &[String],
    value: Option<&Value>,
) -> Result<String, EditError> {
    let parse = |text: &str| text.parse::<Written>().map_err(|_| EditError::TooDeep);
    let write = if inside.is_empty() {
        write_rows
    } else {
        write_value
    };
    let mut whole = parse(written)?;
    let value = value.map(|value| parse(&write(value))).transpose()?;
    put_inside(&mut whole, inside, value);
    Ok(whole.to_string())
}

fn put_inside(holder: &mut Written, path: &[String], value: Option<Written>) {
    let Some((key, deeper)) = path.split_first() else {
        if let Some(value) = value {
            overwrite(holder, value);
        }
        return;
    };
    if !holder.is_inline_table() {
        overwrite(holder, InlineTable::new().into());
    }
    let table = holder.as_inline_table_mut().expect("it was made a table");
    if deeper.is_empty() && value.is_none() {
        let space = take_last_space(table);
        table.remove(key);
        give_last_space(table, space);
        return;
    }
    if !table.contains_key(key) {
        let space = take_last_space(table);
        table.insert(key, InlineTable::new().into());
        give_last_space(table, space);
    }
    let inner = table.get_mut(key).expect("the key was put there");
    put_inside(inner, deeper, value);
}

/// The spaces and comments around the old value stay.
fn overwrite(old: &mut Written, mut new: Written) {
    keep_spelling(old, &mut new);
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// A value that moves under `was`, or back, keeps its kind of quotes.
fn keep_spelling(old: &Written, new: &mut Written) {
    let read = |written: &Written| written.to_string().trim().parse::<Value>().ok();
    let spelt = old.as_inline_table().and_then(|table| table.get(WAS));
    let spelt = spelt.unwrap_or(old);
    let moved = match new {
        Written::InlineTable(table) => table.get_mut(WAS),
        single => Some(single),
    };
    if let Some(moved) = moved
        && read(moved) == read(spelt)
    {
        let decor = moved.decor().clone();
        *moved = spelt.clone();
        *moved.decor_mut() = decor;
    }
}

/// The space before the closing brace goes to whichever value ends up last.
fn take_last_space(table: &mut InlineTable) -> Option<RawString> {
    let decor = last_value(table)?.decor_mut();
    let space = decor.suffix().cloned();
    decor.set_suffix("");
    space
}

fn give_last_space(table: &mut InlineTable, space: Option<RawString>) {
    if let (Some(last), Some(space)) = (last_value(table), space) {
        last.decor_mut().set_suffix(space);
    }
}

fn last_value(table: &mut InlineTable) -> Option<&mut Written> {
    let (_, last) = table.iter_mut().last()?;
    if last.as_inline_table().is_some_and(InlineTable::is_dotted) {
        return last_value(last.as_inline_table_mut()?);
    }
    Some(last)
}
