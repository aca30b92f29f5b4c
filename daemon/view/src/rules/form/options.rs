//! What the schema cannot say: which keys name other entries, which apply, and how names are spelt.

use super::place::Place;
use crate::form::{choice, verbatim};
use heatsink_protocol::Choice;
use heatsink_rules::{InputKind, On, Rules};
use heatsink_text::{alphabetical, from_key};
use indexmap::IndexMap;
use toml::{Table, Value};

/// Leaves room for the longest key that the rules allow.
const KEY_LENGTH: usize = 60;

/// The entries that this value can name.
pub fn for_value(rules: &Rules, place: &Place) -> Option<Vec<Choice>> {
    Some(if place.is("sink") {
        sinks(rules)
    } else if place.is("fallback") {
        let innate = rules.sinks.iter().filter(|(_, kind)| kind.innate);
        innate
            .map(|(key, kind)| choice(key, verbatim(&kind.label)))
            .collect()
    } else if place.is("trigger") {
        entries(&rules.triggers, |trigger| &trigger.label)
    } else if place.is("remedy") {
        entries(&rules.remedies, |remedy| &remedy.label)
    } else if place.is("action") {
        entries(&rules.hunted.actions, |action| &action.label)
    } else if place.is("track") {
        entries(&rules.tracks, |track| &track.label)
    } else if place.is("draw") {
        entries(&rules.tables, |table| &table.label)
    } else if place.is_any(&["pays", "max_stat"]) {
        stats(rules)
    } else if place.is("inputs.*") {
        input_kinds(rules, place)
    } else {
        return None;
    })
}

/// The names that a row of this map can have, where they are those of other entries.
pub fn for_name(rules: &Rules, map: &Place) -> Option<Vec<Choice>> {
    if map.is_any(&["ranges", "systems.*.stats"]) {
        Some(stats(rules))
    } else if map.is("systems.*.sinks") {
        Some(sinks(rules))
    } else {
        None
    }
}

/// Whether a key of a when rule goes with its event. `rule` holds the keys that come before it in the form.
pub fn applies(place: &Place, rule: &Table) -> bool {
    if !place.pattern.starts_with("when.") {
        return true;
    }
    let on: Option<On> = rule.get("on").and_then(|on| on.clone().try_into().ok());
    let each = rule.get("each").and_then(Value::as_str);
    match place.last_key() {
        "trigger" => on == Some(On::Trigger),
        "remedy" => on == Some(On::Remedy),
        "action" | "outcome" => on == Some(On::Action),
        "track" => on == Some(On::Track),
        "every" => on == Some(On::Days),
        "inputs" => on == Some(On::Button),
        "players" => on == Some(On::Button) && each == Some("runner"),
        "sink" => on.is_some_and(On::is_about_a_sink) || each == Some("sink"),
        _ => true,
    }
}

/// The key in this map for a name that was typed: "Net hits" is `net_hits` where formulas use it.
pub fn key_for(map: &Place, name: &str) -> String {
    let name = name.trim();
    let in_formulas = ["inputs", "let", "stats", "tracks", "sinks"];
    let labelled = [
        "triggers",
        "remedies",
        "actions",
        "when",
        "tables",
        "conditions",
    ];
    let is_one_name = name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let is_a_row = map.path.len() > 1;
    if map.is_any(&in_formulas) && !(is_a_row && is_one_name) {
        let key = slug(name, "_");
        if key.starts_with(char::is_numeric) {
            return format!("_{key}");
        }
        key
    } else if map.is_any(&labelled) {
        slug(name, "-")
    } else {
        name.to_owned()
    }
}

fn slug(name: &str, joiner: &str) -> String {
    let plain = alphabetical(name).replace('\'', "");
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(joiner).chars().take(KEY_LENGTH).collect()
}

fn input_kinds(rules: &Rules, place: &Place) -> Vec<Choice> {
    let built_in = InputKind::BUILT_IN;
    let built_in = built_in.iter().map(InputKind::key);
    let lists = rules.choices.keys().map(String::as_str);
    let mut kinds: Vec<_> = built_in
        .chain(lists)
        .map(|key| choice(key, verbatim(from_key(key))))
        .collect();
    if place.is("triggers.*.inputs.*") {
        kinds.extend(sinks(rules));
    }
    kinds
}

fn sinks(rules: &Rules) -> Vec<Choice> {
    entries(&rules.sinks, |kind| &kind.label)
}

fn stats(rules: &Rules) -> Vec<Choice> {
    entries(&rules.stats, |stat| &stat.label)
}

fn entries<T>(entries: &IndexMap<String, T>, label: impl Fn(&T) -> &String) -> Vec<Choice> {
    let entries = entries.iter();
    entries
        .map(|(key, entry)| choice(key, verbatim(label(entry))))
        .collect()
}
