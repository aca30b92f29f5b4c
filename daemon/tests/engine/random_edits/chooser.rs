//! Makes up edits: some that a GM would, and some that nobody should.

use super::model::{BUILT_IN, Key, Model, is_entry, under};
use heatsink_rules::edit::Setting;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

const PIECES: [&str; 22] = [
    "\"", "\"\"\"", "'", "'''", "\\", "\\n", "\n", "\r\n", "\r", "\t", "\0", "\u{1b}", "\u{7f}",
    "\u{feff}", "#", "]", "[zones]", "}", " = ", ".", "é¥🔥", "Word",
];

pub struct Chooser(StdRng);

fn setting(path: Key, value: Value) -> Setting {
    Setting { path, value }
}

fn key(steps: &[&str]) -> Key {
    steps.iter().map(|&step| step.to_owned()).collect()
}

impl Chooser {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())].clone()
    }

    pub fn edit(&mut self, file: &Model) -> Vec<Setting> {
        let count = self.pick(&[1, 1, 1, 2, 3]);
        (0..count).flat_map(|_| self.change(file)).collect()
    }

    pub fn built_in_entry(&mut self) -> Key {
        self.entry(&BUILT_IN).unwrap()
    }

    fn entry(&mut self, file: &Model) -> Option<Key> {
        let mut entries = Vec::new();
        for (key, _) in &file.0 {
            let starts = (2..=key.len()).map(|length| key[..length].to_vec());
            entries.extend(starts.filter(|start| is_entry(start)));
        }
        entries.sort();
        entries.dedup();
        (!entries.is_empty()).then(|| self.pick(&entries))
    }

    fn change(&mut self, file: &Model) -> Vec<Setting> {
        let source = self.pick(&[file, file, &BUILT_IN]);
        let (leaf, old) = self.pick(&source.0);
        let table = leaf[..self.0.random_range(1..=leaf.len())].to_vec();
        let one = match self.0.random_range(0..12) {
            0..=2 => setting(leaf, self.value_like(&old)),
            3 => setting(leaf, self.any_value()),
            4 => setting(table, self.any_value()),
            5 => setting(under(&table, &self.name()), self.any_value()),
            6 | 7 => setting(leaf, Value::Null),
            8 => setting(table, Value::Null),
            9 => {
                let entry = self.entry(source).unwrap_or(table);
                let enabled = self.pick(&[json!(false), json!(false), json!(true), Value::Null]);
                setting(under(&entry, "enabled"), enabled)
            }
            _ => return self.new_entry(),
        };
        vec![one]
    }

    fn new_entry(&mut self) -> Vec<Setting> {
        let name = self.name();
        let text = json!(self.text());
        let at = |steps: &[&str], value| setting(key(steps), value);
        match self.0.random_range(0..6) {
            0 => vec![at(&["zones", &name], json!(3))],
            1 => vec![at(&["choices", "noise", &name], json!(1))],
            2 => vec![at(&["hunted", "actions", &name, "label"], text)],
            3 => vec![at(
                &["triggers", &name],
                json!({ "heat": "2", "hint": text }),
            )],
            4 => vec![
                at(&["tables", &name, "roll"], json!("1d6")),
                at(
                    &["tables", &name, "results"],
                    json!([{ "up_to": 3, "say": text }, { "say": "Quiet" }]),
                ),
            ],
            _ => vec![
                at(&["when", &name, "on"], json!("button")),
                at(&["when", &name, "let", "z"], json!("1")),
                at(&["when", &name, "let", "a"], json!("z + 1")),
                at(&["when", &name, "say"], text),
            ],
        }
    }

    fn name(&mut self) -> String {
        match self.0.random_range(0..4) {
            0 => self.text(),
            1 => self.pick(&["Redmond Barrens", "a.b", "1", ""]).to_owned(),
            _ => format!("own-{}", self.0.random_range(0..1000)),
        }
    }

    fn text(&mut self) -> String {
        let count = self.0.random_range(1..5);
        (0..count).map(|_| self.pick(&PIECES)).collect()
    }

    fn value_like(&mut self, old: &Value) -> Value {
        match old {
            Value::Bool(on) => json!(!on),
            Value::Number(_) => json!(self.0.random_range(0..7)),
            Value::Array(items) => json!(items[..items.len().div_ceil(2)]),
            _ if self.0.random_bool(0.3) => json!("2"),
            _ => json!(self.text()),
        }
    }

    fn any_value(&mut self) -> Value {
        let text = self.text();
        self.pick(&[
            json!(text),
            json!(false),
            json!(-1),
            json!(1.5),
            json!(1e300),
            json!(i64::MAX),
            json!([]),
            json!([text, 1]),
            json!({}),
            json!({ "heat": "1" }),
            json!({ &text: { "label": text } }),
        ])
    }
}
