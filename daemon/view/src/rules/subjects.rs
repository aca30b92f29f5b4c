//! The subjects that the rules are listed under, in the order of the window.

use super::wording::{first_clause, properties};
use heatsink_game::Table;
use heatsink_protocol::RuleSet::{self, Getaway, Hunted};
use heatsink_rules::edit::write_key;
use heatsink_rules::schema::schema;
use heatsink_text::from_key;
use serde_json::Value;
use std::sync::LazyLock;

static SCHEMA: LazyLock<Value> = LazyLock::new(schema);

/// Who has a use for a subject.
#[derive(Clone, Copy)]
enum Use {
    EveryWorld,
    Playing(RuleSet),
    Technical,
}

/// A part of the schema that is not named here follows these, under a title made from its key.
const KNOWN: [(&str, &str, Use); 21] = [
    ("zones", "Security zones", Use::Playing(Getaway)),
    ("triggers", "Triggers", Use::Playing(Getaway)),
    ("getaway", "The Getaway", Use::Playing(Getaway)),
    ("sinks", "Sinks", Use::Playing(Getaway)),
    ("remedies", "Remedies", Use::Playing(Getaway)),
    ("notoriety", "Notoriety", Use::Playing(Getaway)),
    ("dice", "Dice", Use::Playing(Getaway)),
    ("calendar", "Calendar", Use::Playing(Getaway)),
    ("hunted", "Heat & Hunted", Use::Playing(Hunted)),
    ("hunted.actions", "Downtime actions", Use::Playing(Hunted)),
    ("hunted.tiers", "Pursuers' dice", Use::Playing(Hunted)),
    ("tracks", "Tracks", Use::EveryWorld),
    ("when", "When rules", Use::EveryWorld),
    ("conditions", "Conditions", Use::EveryWorld),
    ("tables", "Tables", Use::EveryWorld),
    ("choices", "Lists of choices", Use::EveryWorld),
    ("visibility", "Visibility", Use::EveryWorld),
    ("stats", "Stats", Use::Technical),
    ("ranges", "Ranges", Use::Technical),
    ("rule_sets", "Rule sets", Use::Technical),
    ("systems", "Game systems", Use::Technical),
];

/// A section of settings, or a collection of entries.
pub struct Heading {
    pub path: Vec<String>,
    pub title: String,
    pub schema: &'static Value,
    pub aside: bool,
    rank: usize,
}

impl Heading {
    fn new(table: &Table, path: Vec<String>, schema: &'static Value) -> Self {
        let key = write_key(&path);
        let rank = KNOWN.iter().position(|(known, ..)| *known == key);
        let (title, used_by) = match rank.map(|rank| KNOWN[rank]) {
            Some((_, title, used_by)) => (title.to_owned(), used_by),
            None => (from_key(&path.join(" ")), Use::EveryWorld),
        };
        let aside = match used_by {
            Use::EveryWorld => false,
            Use::Playing(rule_set) => table.rule_sets().is_some() && !table.plays(rule_set),
            Use::Technical => true,
        };
        Self {
            path,
            title,
            schema,
            aside,
            rank: rank.unwrap_or(KNOWN.len()),
        }
    }

    /// Empty if it would only repeat the title.
    pub fn about(&self) -> String {
        let about = first_clause(self.schema).filter(|about| *about != self.title);
        about.unwrap_or_default()
    }
}

pub fn all(table: &Table) -> Vec<Heading> {
    let mut subjects = Vec::new();
    for (key, section) in properties(&SCHEMA) {
        if section["type"] != "object" {
            continue;
        }
        subjects.push(Heading::new(table, vec![key.clone()], section));
        for (inner, part) in properties(section).filter(|(_, part)| is_collection(part)) {
            subjects.push(Heading::new(table, vec![key.clone(), inner.clone()], part));
        }
    }
    subjects.sort_by_key(|subject| (subject.aside, subject.rank));
    subjects
}

/// Whether the GM names its entries.
pub fn is_collection(schema: &Value) -> bool {
    schema["additionalProperties"].is_object()
}
