//! The keys and values of the rules file, as a GM would read them out.

use heatsink_protocol::RulesFact;
use heatsink_rules::Rules;
use heatsink_rules::labels::Labels;
use heatsink_text::from_key;
use serde_json::Value as Schema;
use toml::{Table, Value};

const NOT_SET: &str = "none";

/// The keys whose value is the key of a kind of sink.
const NAME_A_SINK: [&str; 2] = ["sink", "fallback"];

pub fn properties(schema: &Schema) -> impl Iterator<Item = (&String, &Schema)> {
    schema["properties"].as_object().into_iter().flatten()
}

/// The start of a key's description. The rest tells how to write the key, which a reader has no use for.
pub fn first_clause(schema: &Schema) -> Option<String> {
    let description = schema["description"].as_str()?;
    let sentence = description.split(". ").next()?;
    let clause = sentence.split(": `").next()?;
    Some(clause.trim_end_matches('.').replace('`', ""))
}

pub fn name(key: &str, schema: &Schema) -> String {
    first_clause(schema).unwrap_or_else(|| from_key(key))
}

pub fn label(entry: &Value) -> Option<&str> {
    let label = entry.get("label")?.as_str()?;
    (!label.trim().is_empty()).then_some(label)
}

/// What there is to say of a setting or an entry, beside its title. Each key has the name that its form gives it.
pub fn facts(
    rules: &Rules,
    path: &[String],
    now: &Value,
    built_in: Option<&Value>,
) -> Vec<RulesFact> {
    let labels = Labels::at(path);
    let original = built_in.unwrap_or(now);
    let (Value::Table(now), Value::Table(original)) = (now, original) else {
        let key = path.last().map_or("", String::as_str);
        let read = |value| words(rules, &labels, key, value);
        return vec![fact(String::new(), read(now), read(original))];
    };
    let taken_away = original.keys().filter(|key| !now.contains_key(*key));
    let mut facts = Vec::new();
    for key in now.keys().chain(taken_away) {
        let read = |entry: &Table| match entry.get(key) {
            Some(value) => words(rules, &labels.under(key), key, value),
            None => NOT_SET.to_owned(),
        };
        let fact = fact(labels.name(key), read(now), read(original));
        let is_the_title = key == "label" && fact.built_in.is_none();
        if !is_the_title {
            facts.push(fact);
        }
    }
    facts
}

fn fact(name: String, value: String, built_in: String) -> RulesFact {
    RulesFact {
        name,
        built_in: (built_in != value).then_some(built_in),
        value,
    }
}

fn words(rules: &Rules, labels: &Labels, key: &str, value: &Value) -> String {
    let words = match value {
        Value::String(text) => match rules.sinks.get(text) {
            Some(kind) if NAME_A_SINK.contains(&key) => kind.label.clone(),
            _ => text.clone(),
        },
        Value::Boolean(true) => "yes".to_owned(),
        Value::Boolean(false) => "no".to_owned(),
        Value::Array(items) => {
            let has_tables = items.iter().any(Value::is_table);
            let read = |item| words(rules, &labels.in_items(), key, item);
            let items: Vec<_> = items.iter().map(read).collect();
            items.join(if has_tables { "; " } else { ", " })
        }
        Value::Table(table) => table_words(rules, labels, table),
        other => other.to_string(),
    };
    if words.is_empty() {
        return NOT_SET.to_owned();
    }
    words
}

fn table_words(rules: &Rules, labels: &Labels, table: &Table) -> String {
    let part = |(key, value): (&String, &Value)| {
        let words = words(rules, &labels.under(key), key, value);
        match key.as_str() {
            "text" | "label" => format!("“{words}”"),
            _ if key.eq_ignore_ascii_case(&words) => words,
            _ => format!("{} ({words})", labels.name(key)),
        }
    };
    table.iter().map(part).collect::<Vec<_>>().join(", ")
}
