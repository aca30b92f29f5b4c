//! What differs between two sets of rules, in words.

use crate::book::Rulebook;
use crate::keys::{Key, Kind, LABEL, Teller};
use crate::secrecy;
use heatsink_text::{Language, labelled, list, text, translated};
use toml::{Table, Value};

/// An entry that is told as a whole sentence.
#[derive(PartialEq)]
pub struct Told {
    pub label: String,
    pub words: String,
}

/// One sentence for each difference. Empty when the two play the same, whatever their comments and layout.
pub fn differences(old: &Rulebook, new: &Rulebook) -> Vec<String> {
    compare(old, new, true)
}

/// The differences that give no secret away.
pub fn differences_for_players(old: &Rulebook, new: &Rulebook) -> Vec<String> {
    compare(old, new, false)
}

fn compare(old: &Rulebook, new: &Rulebook, for_gm: bool) -> Vec<String> {
    let spoken = [old, new].map(|book| book.translation(Language::current()));
    let (old, new) = (
        spoken[0].as_deref().unwrap_or(old),
        spoken[1].as_deref().unwrap_or(new),
    );
    let mut found = Vec::new();
    let root = Key::of_the_rules();
    tables(
        &settings(old, for_gm),
        &settings(new, for_gm),
        root,
        "",
        &mut found,
    );
    for section in root.fields() {
        if let Some((noun, tell)) = section.teller() {
            found.extend(entries([old, new], section.name, &noun, tell, for_gm));
        }
    }
    found
}

fn entries(
    [old, new]: [&Rulebook; 2],
    section: &str,
    noun: &str,
    tell: Teller,
    for_gm: bool,
) -> Vec<String> {
    let mut found = Vec::new();
    let (before, after) = (tell(old, for_gm), tell(new, for_gm));
    // To players, a rule that has become secret is as one that is gone.
    for (_, Told { label, .. }) in before.iter().filter(|(key, _)| !after.contains_key(*key)) {
        found.push(text!("The {noun} “{label}” is removed"));
    }
    for (key, told @ Told { label, words }) in &after {
        found.push(match before.get(key) {
            None => text!("The {noun} “{label}” is new. {words}"),
            // It may only read differently, as when a track that it changes has a new label.
            Some(was)
                if was == told || written(old, section, key) == written(new, section, key) =>
            {
                continue;
            }
            Some(was) if was.words == *words => text!(
                "The {noun} “{was}” is now called “{label}”",
                was = was.label
            ),
            Some(was) => text!(
                "The {noun} “{label}” has changed. Now: {words} (Before: {was})",
                was = was.words
            ),
        });
    }
    let kept_before = before.keys().filter(|key| after.contains_key(*key));
    let kept_after = after.keys().filter(|key| before.contains_key(*key));
    if section == "when" && kept_before.ne(kept_after) {
        let rules = list(
            after
                .values()
                .map(|told| text!("“{words}”", words = told.label)),
        );
        found.push(text!("The rules now fire in this order: {rules}"));
    }
    found
}

/// The part of the rules that is compared key by key.
pub fn settings(book: &Rulebook, for_gm: bool) -> Table {
    let mut settings = book.merged.clone();
    settings.retain(|key, _| {
        Key::of_the_rules()
            .child(key)
            .and_then(Key::teller)
            .is_none()
    });
    if !for_gm {
        secrecy::withhold(book, &mut settings);
    }
    settings
        .entry("choices")
        .or_insert(Value::Table(Table::new()));
    settings
}

fn written(book: &Rulebook, section: &str, key: &str) -> Option<String> {
    Some(book.merged.get(section)?.get(key)?.to_string())
}

fn tables(old: &Table, new: &Table, holder: &Key, subject: &str, found: &mut Vec<String>) {
    let added = new.keys().filter(|step| !old.contains_key(*step));
    for step in old.keys().chain(added) {
        let (before, after) = (old.get(step), new.get(step));
        let Some(key) = holder.child(step).filter(|_| before != after) else {
            continue;
        };
        let label = after.or(before).and_then(label_of);
        let name = label.map_or_else(|| holder.title_of(step), |words| text!("“{words}”"));
        let name = if subject.is_empty() {
            name
        } else {
            format!("{subject} › {name}")
        };
        match (before, after) {
            (Some(Value::Table(before)), Some(Value::Table(after))) => {
                tables(before, after, key, &name, found)
            }
            (Some(before), Some(after)) => found.extend(change(key, &name, before, after)),
            (None, Some(after)) => {
                found.push(text!("{name} is new: {value}", value = show(key, after)))
            }
            _ => found.push(text!("{name} is removed")),
        }
    }
}

/// A list of tables is told by the rows that it has lost and gained, if there are any.
fn change(key: &Key, name: &str, before: &Value, after: &Value) -> Option<String> {
    let only_in = |rows: &Value, others: &Value| {
        let others = others.as_array()?;
        let rows = rows
            .as_array()?
            .iter()
            .filter(|row| row.is_table() && !others.contains(row));
        let rows: Vec<_> = rows.map(|row| show_item(key, row)).collect();
        (!rows.is_empty()).then(|| list(rows))
    };
    let (was, now) = (show(key, before), show(key, after));
    (was != now).then(|| match (only_in(before, after), only_in(after, before)) {
        (Some(lost), Some(gained)) => text!("{name}: loses {lost}, and gains {gained}"),
        (Some(lost), None) => text!("{name}: loses {lost}"),
        (None, Some(gained)) => text!("{name}: gains {gained}"),
        (None, None) => text!("{name}: was {was}, now {now}"),
    })
}

fn show(key: &Key, value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| show_item(key, item)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(table) => {
            let parts = table.iter().filter(|(step, _)| *step != LABEL);
            let parts = parts.map(|(step, value)| {
                let (name, shown) = (
                    key.title_of(step),
                    show(key.child(step).unwrap_or(key), value),
                );
                match value {
                    Value::Table(_) => format!("{name} ({shown})"),
                    _ => labelled(name, shown),
                }
            });
            parts.collect::<Vec<_>>().join("; ")
        }
        single => show_single(key, single),
    }
}

/// A value that has no parts, as notices and lists both tell it.
pub fn show_single(key: &Key, value: &Value) -> String {
    match (value, &key.kind) {
        (Value::String(typed), Kind::OneOf(words)) => {
            let known = words
                .iter()
                .find(|(word, _)| word.eq_ignore_ascii_case(typed));
            known.map_or_else(|| typed.clone(), |(_, label)| translated(label))
        }
        (Value::String(words), _) => words.clone(),
        (Value::Boolean(true), _) => text!("yes"),
        (Value::Boolean(false), _) => text!("no"),
        (other, _) => other.to_string(),
    }
}

/// An item of a list has no key to go by, so it is told with its label.
fn show_item(list: &Key, item: &Value) -> String {
    let shown = show(list.inner().unwrap_or(list), item);
    match label_of(item) {
        Some(label) => text!("“{label}” ({shown})"),
        None if item.is_table() => format!("({shown})"),
        None => shown,
    }
}

pub fn label_of(entry: &Value) -> Option<&str> {
    let label = entry.get(LABEL)?.as_str()?;
    (!label.trim().is_empty()).then_some(label)
}
