//! Tells namesakes apart by number, in the order in which they were first seen. A number says nothing of Heat or stats.

use heatsink_protocol::{RunnerId, Sheet};
use heatsink_text::{name_key, numbered};
use std::collections::BTreeMap;

/// Every actor ever seen, by name.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Namesakes(BTreeMap<String, Vec<Namesake>>);

#[derive(Debug, Clone, PartialEq)]
pub struct Namesake {
    pub runner: RunnerId,
    /// "Kestrel #2".
    pub numbered: String,
    name: String,
    arrival: usize,
}

impl Namesakes {
    /// Those who bear this name, oldest first.
    pub fn called(&self, name: &str) -> &[Namesake] {
        self.0.get(&name_key(name)).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, sheet: &Sheet) {
        let bearers = self.0.entry(name_key(&sheet.name)).or_default();
        bearers.push(Namesake {
            runner: sheet.uuid.clone(),
            numbered: String::new(),
            name: sheet.name.clone(),
            arrival: sheet.past.arrival,
        });
        renumber(bearers);
    }

    pub fn remove(&mut self, sheet: &Sheet) {
        let key = name_key(&sheet.name);
        let mut bearers = self.0.remove(&key).unwrap_or_default();
        bearers.retain(|bearer| bearer.runner != sheet.uuid);
        if !bearers.is_empty() {
            renumber(&mut bearers);
            self.0.insert(key, bearers);
        }
    }
}

fn renumber(bearers: &mut [Namesake]) {
    bearers.sort_by(|a, b| a.arrival.cmp(&b.arrival).then(a.runner.cmp(&b.runner)));
    for (index, bearer) in bearers.iter_mut().enumerate() {
        bearer.numbered = numbered(&bearer.name, index);
    }
}
