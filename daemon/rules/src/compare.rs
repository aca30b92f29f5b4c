//! What differs between two sets of rules, in words.

use crate::book::Rulebook;
use crate::in_words::{self, Wording};
use crate::labels::Labels;
use crate::secrecy;
use heatsink_text::list;
use indexmap::IndexMap;
use toml::{Table, Value};

/// The sections whose entries are told as whole sentences, each with the word for one entry.
const TOLD_WHOLE: [(&str, &str); 4] = [
    ("tracks", "track"),
    ("when", "rule"),
    ("tables", "table"),
    ("conditions", "condition"),
];

/// An entry of such a section.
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
    let mut found = Vec::new();
    tables(
        &settings(old, for_gm),
        &settings(new, for_gm),
        &Labels::of_the_rules(),
        "",
        &mut found,
    );
    for (section, noun) in TOLD_WHOLE {
        let before = tell(old, section, for_gm);
        let after = tell(new, section, for_gm);
        for (key, Told { label, .. }) in &before {
            // To players, a rule that has become secret is as one that is gone.
            if !after.contains_key(key) {
                found.push(format!("The {noun} “{label}” is removed"));
            }
        }
        for (key, told) in &after {
            let Told { label, words } = told;
            match before.get(key) {
                None => found.push(format!("The {noun} “{label}” is new. {words}")),
                Some(was) if was == told => {}
                // It only reads differently, as when a track that it changes has a new label.
                Some(_) if written(old, section, key) == written(new, section, key) => {}
                Some(was) if was.words == *words => {
                    found.push(format!(
                        "The {noun} “{}” is now called “{label}”",
                        was.label
                    ));
                }
                Some(was) => found.push(format!(
                    "The {noun} “{label}” has changed. Now: {words} (Before: {})",
                    was.words
                )),
            }
        }
        let kept_before = before.keys().filter(|key| after.contains_key(*key));
        let kept_after = after.keys().filter(|key| before.contains_key(*key));
        if section == "when" && kept_before.ne(kept_after) {
            let labels = after.values().map(|told| format!("“{}”", told.label));
            found.push(format!(
                "The rules now fire in this order: {}",
                list(labels)
            ));
        }
    }
    found
}

/// The part of the rules that is compared key by key.
pub fn settings(book: &Rulebook, for_gm: bool) -> Table {
    let mut settings = book.merged.clone();
    settings.retain(|key, _| !is_told_whole(key));
    if !for_gm {
        secrecy::withhold(book, &mut settings);
    }
    settings
        .entry("choices")
        .or_insert(Value::Table(Table::new()));
    settings
}

pub fn is_told_whole(section: &str) -> bool {
    TOLD_WHOLE.iter().any(|(known, _)| *known == section)
}

fn written(book: &Rulebook, section: &str, key: &str) -> Option<String> {
    Some(book.merged.get(section)?.get(key)?.to_string())
}

/// The entries of a section that the reader may know of, by key.
pub fn tell(book: &Rulebook, section: &str, for_gm: bool) -> IndexMap<String, Told> {
    let wording = Wording {
        rules: book,
        for_gm,
    };
    let mut told = IndexMap::new();
    let mut add = |key: &String, label: &String, words| {
        let label = label.clone();
        told.insert(key.clone(), Told { label, words });
    };
    match section {
        "tracks" => {
            for (key, track) in &book.tracks {
                if for_gm || !track.is_secret() {
                    add(key, &track.label, in_words::track(track));
                }
            }
        }
        "when" => {
            for (key, rule) in &book.when {
                if for_gm || rule.is_open() {
                    add(key, &rule.label, wording.rule(rule));
                }
            }
        }
        "tables" => {
            let open = book.open_tables();
            for (key, table) in &book.tables {
                if for_gm || open.contains(key) {
                    add(key, &table.label, wording.table(table));
                }
            }
        }
        _ => {
            for (key, condition) in &book.conditions {
                if for_gm || condition.is_open() {
                    add(key, &condition.label, in_words::condition(condition));
                }
            }
        }
    }
    told
}

fn tables(old: &Table, new: &Table, labels: &Labels, subject: &str, found: &mut Vec<String>) {
    for key in old
        .keys()
        .chain(new.keys().filter(|key| !old.contains_key(*key)))
    {
        let (before, after) = (old.get(key), new.get(key));
        if before == after {
            continue;
        }
        let label = after
            .or(before)
            .and_then(|entry| entry.get("label"))
            .and_then(Value::as_str)
            .filter(|label| !label.is_empty());
        let name = label.map_or_else(|| labels.name(key), |label| format!("“{label}”"));
        let name = if subject.is_empty() {
            name
        } else {
            format!("{subject} › {name}")
        };
        let labels = &labels.under(key);
        let show = |value| show(labels, value);
        match (before, after) {
            (Some(Value::Table(before)), Some(Value::Table(after))) => {
                tables(before, after, labels, &name, found)
            }
            (Some(before), Some(after)) if show(before) == show(after) => {}
            (Some(before), Some(after)) => {
                let whole = || format!("was {}, now {}", show(before), show(after));
                let told = rows_changed(labels, before, after).unwrap_or_else(whole);
                found.push(format!("{name}: {told}"))
            }
            (None, Some(after)) => found.push(format!("{name} is new: {}", show(after))),
            _ => found.push(format!("{name} is removed")),
        }
    }
}

fn show(labels: &Labels, value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| show_item(labels, item)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(table) => {
            let parts = table.iter().filter(|(key, _)| *key != "label");
            let parts = parts.map(|(key, value)| {
                let (name, shown) = (labels.name(key), show(&labels.under(key), value));
                match value {
                    Value::Table(_) => format!("{name} ({shown})"),
                    _ => format!("{name}: {shown}"),
                }
            });
            parts.collect::<Vec<_>>().join("; ")
        }
        scalar => show_scalar(scalar),
    }
}

fn show_scalar(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Boolean(true) => "on".to_owned(),
        Value::Boolean(false) => "off".to_owned(),
        other => other.to_string(),
    }
}

/// The rows that a list of tables has lost and gained, if there are any.
fn rows_changed(labels: &Labels, before: &Value, after: &Value) -> Option<String> {
    let (before, after) = (before.as_array()?, after.as_array()?);
    let only_in = |rows: &[Value], others: &[Value], verb: &str| {
        let rows = rows
            .iter()
            .filter(|row| row.is_table() && !others.contains(row));
        let rows: Vec<_> = rows.map(|row| show_item(labels, row)).collect();
        (!rows.is_empty()).then(|| format!("{verb} {}", list(rows)))
    };
    let told = [
        only_in(before, after, "loses"),
        only_in(after, before, "gains"),
    ];
    told.into_iter()
        .flatten()
        .reduce(|lost, gained| format!("{lost}, and {gained}"))
}

/// An item of a list has no key to go by, so it is told with its label.
fn show_item(of_list: &Labels, item: &Value) -> String {
    let shown = show(&of_list.in_items(), item);
    match item.get("label").and_then(Value::as_str) {
        Some(label) => format!("“{label}” ({shown})"),
        None if item.is_table() => format!("({shown})"),
        None => shown,
    }
}
