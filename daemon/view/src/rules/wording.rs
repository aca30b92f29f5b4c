//! The keys and values of the rules file, as a GM would read them out.

use heatsink_protocol::RulesFact;
use heatsink_rules::Rulebook;
use heatsink_rules::compare::show_single;
use heatsink_rules::keys::{Key, Kind, LABEL};
use heatsink_text::text;
use toml::{Table, Value};

/// What there is to say of a setting or an entry, beside its title. Each key has the name that its form gives it.
pub fn facts(rules: &Rulebook, key: &Key, now: &Value, built_in: Option<&Value>) -> Vec<RulesFact> {
    let original = built_in.unwrap_or(now);
    let (Value::Table(now), Value::Table(original)) = (now, original) else {
        let read = |value| words(rules, key, value);
        return vec![fact(String::new(), read(now), read(original))];
    };
    let taken_away = original.keys().filter(|step| !now.contains_key(*step));
    let mut facts = Vec::new();
    for step in now.keys().chain(taken_away) {
        let read = |entry: &Table| match entry.get(step).zip(key.child(step)) {
            Some((value, key)) => words(rules, key, value),
            None => text!("none"),
        };
        let fact = fact(key.title_of(step), read(now), read(original));
        let is_the_title = step == LABEL && fact.built_in.is_none();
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

fn words(rules: &Rulebook, key: &Key, value: &Value) -> String {
    let words = match (value, &key.kind) {
        (Value::String(name), Kind::Name(section)) => {
            let entry = rules
                .entries(*section)
                .into_iter()
                .find(|(known, _)| known == name);
            entry.map_or_else(|| name.clone(), |(_, label)| label)
        }
        (Value::Array(items), _) => {
            let has_tables = items.iter().any(Value::is_table);
            let read = |item| words(rules, key.inner().unwrap_or(key), item);
            let items: Vec<_> = items.iter().map(read).collect();
            items.join(if has_tables { "; " } else { ", " })
        }
        (Value::Table(table), _) => table_words(rules, key, table),
        (single, _) => show_single(key, single),
    };
    if words.is_empty() {
        return text!("none");
    }
    words
}

fn table_words(rules: &Rulebook, holder: &Key, table: &Table) -> String {
    let part = |(step, value): (&String, &Value)| {
        let key = holder.child(step).unwrap_or(holder);
        let (name, words) = (holder.title_of(step), words(rules, key, value));
        match key.kind {
            Kind::Words if !holder.is_map() => text!("“{words}”"),
            _ if value
                .as_str()
                .is_some_and(|value| step.eq_ignore_ascii_case(value)) =>
            {
                words
            }
            _ => format!("{name} ({words})"),
        }
    };
    table.iter().map(part).collect::<Vec<_>>().join(", ")
}
