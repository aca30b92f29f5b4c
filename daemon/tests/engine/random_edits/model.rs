//! A file as a flat list of its values. It shares no code with the editor.

use heatsink_rules::DEFAULTS;
use heatsink_rules::edit::Setting;
use serde_json::{Value, json};
use std::sync::LazyLock;

pub type Key = Vec<String>;

pub static BUILT_IN: LazyLock<Model> = LazyLock::new(|| Model::of(DEFAULTS));

/// The tables that hold entries, which can be switched off.
const COLLECTIONS: &str = "zones triggers sinks remedies actions tiers systems rule_sets stats tracks when tables conditions choices";

/// In the file's order. An empty table counts as a value.
#[derive(Clone)]
pub struct Model(pub Vec<(Key, Value)>);

pub fn under(key: &[String], step: &str) -> Key {
    [key, &[step.to_owned()]].concat()
}

pub fn is_entry(key: &[String]) -> bool {
    key.len() > 1
        && COLLECTIONS
            .split(' ')
            .any(|name| name == key[key.len() - 2])
}

pub fn dotted(key: &[String]) -> String {
    let quoted = |step| toml_edit::Key::new(step).to_string();
    key.iter().map(quoted).collect::<Vec<_>>().join(".")
}

pub fn written(value: &Value) -> String {
    toml::Value::try_from(value).unwrap().to_string()
}

fn flatten(key: Key, value: &toml::Value) -> Vec<(Key, Value)> {
    match value.as_table() {
        Some(table) if !table.is_empty() => table
            .iter()
            .flat_map(|(step, inner)| flatten(under(&key, step), inner))
            .collect(),
        _ => vec![(key, json!(value))],
    }
}

impl Model {
    pub fn of(text: &str) -> Self {
        let table: toml::Table = text.trim_start_matches('\u{feff}').parse().unwrap();
        Self(flatten(Vec::new(), &table.into()))
    }

    pub fn text(&self) -> String {
        let line = |(key, value): &(Key, Value)| format!("{} = {}\n", dotted(key), written(value));
        self.0.iter().map(line).collect()
    }

    pub fn has(&self, key: &[String]) -> bool {
        self.0.iter().any(|(other, _)| other.starts_with(key))
    }

    fn get(&self, key: &[String]) -> Option<Value> {
        let (_, value) = self.0.iter().find(|(other, _)| other == key)?;
        Some(value.clone())
    }

    /// `None` if a key leads into a list.
    pub fn after(&self, settings: &[Setting]) -> Option<Self> {
        let mut model = self.clone();
        for Setting { path, value } in settings {
            let is_list = |length| model.get(&path[..length]).is_some_and(|it| it.is_array());
            if (1..path.len()).any(is_list) {
                return None;
            }
            let (step, parent) = path.split_last().unwrap();
            if step == "enabled" && is_entry(parent) {
                model.switch(parent, value);
            } else {
                model.set(path, value);
            }
        }
        Some(model)
    }

    fn switch(&mut self, entry: &[String], enabled: &Value) {
        let is_on = enabled.is_null() || enabled == true;
        let single = self.get(entry).filter(|value| !value.is_object());
        match (single, self.get(&under(entry, "was"))) {
            (Some(Value::Bool(false)), _) if is_on => self.set(entry, &Value::Null),
            (_, Some(was)) if is_on => self.set(entry, &was),
            (None | Some(Value::Bool(false)), _) => self.set(&under(entry, "enabled"), enabled),
            (Some(_), _) if is_on => {}
            (Some(single), _) => self.set(entry, &json!({ "was": single, "enabled": enabled })),
        }
    }

    fn set(&mut self, key: &[String], value: &Value) {
        if value.is_null() {
            return self.remove(key);
        }
        let is_in_the_way =
            |(other, _): &(Key, Value)| other.starts_with(key) || key.starts_with(other);
        let place = self.0.iter().position(is_in_the_way);
        self.0.retain(|pair| !is_in_the_way(pair));
        let place = place.unwrap_or(self.0.len());
        let values = flatten(key.to_vec(), &toml::Value::try_from(value).unwrap());
        self.0.splice(place..place, values);
    }

    fn remove(&mut self, key: &[String]) {
        if !self.has(key) {
            return;
        }
        self.0.retain(|(other, _)| !other.starts_with(key));
        for length in (1..key.len()).rev() {
            let table = &key[..length];
            let is_own_entry = is_entry(table) && !BUILT_IN.has(table);
            let hides_inputs = table[length - 1] == "inputs" && BUILT_IN.has(table);
            if !self.has(table) && (is_own_entry || hides_inputs) {
                self.0.push((table.to_vec(), json!({})));
            }
        }
    }

    /// The keys whose values differ.
    pub fn changes_to(&self, other: &Self) -> Vec<Key> {
        let gone = self.0.iter().filter(|pair| !other.0.contains(pair));
        let new = other.0.iter().filter(|pair| !self.0.contains(pair));
        gone.chain(new).map(|(key, _)| key.clone()).collect()
    }

    /// When rules fire in order, and a `let` is worked out in order.
    fn ordered_keys(&self) -> (Vec<&String>, Vec<&Key>) {
        let mut rules = Vec::new();
        let mut lets = Vec::new();
        for (key, _) in &self.0 {
            if key.len() > 1 && key[0] == "when" && !rules.contains(&&key[1]) {
                rules.push(&key[1]);
            }
            if key.len() == 4 && key[2] == "let" {
                lets.push(key);
            }
        }
        lets.sort_by_key(|key| &key[1]);
        (rules, lets)
    }

    pub fn assert_is(&self, expected: &Self, case: &str) {
        let wrong = self.changes_to(expected);
        assert!(wrong.is_empty(), "{wrong:?} after {case}");
        assert_eq!(self.ordered_keys(), expected.ordered_keys(), "{case}");
    }
}
