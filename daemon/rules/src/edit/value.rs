//! Keys and values as the file has them.

use super::error::EditError;
use serde_json::Value as Json;
use toml::{Table, Value};
use toml_edit::Key;

/// The steps of a dotted key. There is at least one.
pub fn read_key(dotted: &str) -> Result<Vec<String>, EditError> {
    let keys = Key::parse(dotted).map_err(|_| EditError::NoKey)?;
    Ok(keys.iter().map(|key| key.get().to_owned()).collect())
}

pub fn write_key(path: &[String]) -> String {
    let steps: Vec<_> = path.iter().map(|step| Key::new(step).to_string()).collect();
    steps.join(".")
}

pub fn child(path: &[String], key: &str) -> Vec<String> {
    let mut child = path.to_vec();
    child.push(key.to_owned());
    child
}

pub fn look_up<'a>(table: &'a Table, path: &[String]) -> Option<&'a Value> {
    let (first, rest) = path.split_first()?;
    rest.iter()
        .try_fold(table.get(first)?, |value, step| value.get(step))
}

/// `null` is no value: a table is left without that key.
pub fn from_json(json: &Json) -> Result<Option<Value>, EditError> {
    Ok(match json {
        Json::Null => None,
        Json::Bool(on) => Some(Value::Boolean(*on)),
        Json::String(text) => Some(Value::String(text.clone())),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Some(Value::Integer(whole)),
            None => number.as_f64().map(Value::Float),
        },
        Json::Array(items) => {
            let mut list = Vec::new();
            for item in items {
                list.push(from_json(item)?.ok_or(EditError::EmptyItem)?);
            }
            Some(Value::Array(list))
        }
        Json::Object(parts) => {
            let mut table = Table::new();
            for (key, part) in parts {
                if let Some(value) = from_json(part)? {
                    table.insert(key.clone(), value);
                }
            }
            Some(Value::Table(table))
        }
    })
}

/// Always one line, so that the file's line endings never become part of a value.
pub fn write_value(value: &Value) -> String {
    match value {
        // JSON's escapes are TOML's too. TOML also wants the delete character escaped.
        Value::String(text) => Json::from(text.as_str())
            .to_string()
            .replace('\u{7f}', "\\u007f"),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(write_value).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(table) if table.is_empty() => "{}".to_owned(),
        Value::Table(table) => format!("{{ {} }}", write_pairs(table).join(", ")),
        other => other.to_string(),
    }
}

/// As [`write_value`], but a list of several tables has a line for each.
pub fn write_rows(value: &Value) -> String {
    match value {
        Value::Array(rows) if rows.len() > 1 && rows.iter().all(Value::is_table) => {
            let line = |row| format!("  {},\n", write_value(row));
            format!("[\n{}]", rows.iter().map(line).collect::<String>())
        }
        _ => write_value(value),
    }
}

fn write_pairs(table: &Table) -> Vec<String> {
    let pair = |(key, value)| format!("{} = {}", Key::new(key), write_value(value));
    table.iter().map(pair).collect()
}
