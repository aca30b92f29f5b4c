//! What a form says of the keys of the rules, and of the words that they can hold.

use super::place::Place;
use heatsink_rules::labels::{self, best_match};
use heatsink_rules::part::{Kind, Part};
use heatsink_text::from_key;

/// In place of descriptions that speak of how the file is written, or only repeat the label.
const HINTS: &[(&str, &str)] = &[
    ("label", ""),
    ("inputs", "Formulas can use each answer by its name."),
    ("trigger", ""),
    ("remedy", ""),
    ("action", ""),
    ("track", ""),
    (
        "every",
        "It fires each time that the calendar reaches a multiple of this.",
    ),
    ("sink", ""),
    ("triggers.*.heat", ""),
    ("needs_records", "You are warned if another enemy saw it."),
    ("innate", ""),
    ("sinks.*.stats", "Numbers that each has, such as a rating."),
    ("systems.*.sinks.*.stats", "Where each stat is on the item."),
    ("days", ""),
    ("min_spend", ""),
    ("pays", ""),
    ("roll", "A formula with dice, such as 2d6."),
    (
        "let",
        "They are worked out in order, for the formulas below.",
    ),
    (
        "players",
        "The button is also on each player's own Heat tab.",
    ),
    ("set", ""),
    ("add", "A negative amount takes away."),
    ("draw", ""),
    (
        "say",
        "A name in curly brackets, such as {day}, is filled in.",
    ),
    ("tell_gm", "It shows under “Waiting for you”."),
    (
        "up_to",
        "Leave it empty in the last result, for anything higher.",
    ),
];

/// What one entry of a collection, or one row of a list, is called.
const NOUNS: &[(&str, &str)] = &[
    ("zones", "zone"),
    ("triggers", "trigger"),
    ("sinks", "kind of sink"),
    ("remedies", "remedy"),
    ("actions", "downtime action"),
    ("tiers", "tier"),
    ("tracks", "track"),
    ("when", "when rule"),
    ("tables", "table"),
    ("conditions", "condition"),
    ("choices", "list"),
    ("stats", "stat"),
    ("systems", "game system"),
    ("rule_sets", "game system's rule sets"),
    ("ranges", "range"),
    ("rolls", "roll"),
    ("results", "result"),
];

/// The words that a key can hold.
const WORDS: &[(&str, &str, &str)] = &[
    ("on", "button", "A button is pressed"),
    ("on", "trigger", "A trigger gives Heat"),
    ("on", "run-start", "A run starts"),
    ("on", "run-end", "A run ends"),
    ("on", "heat", "A sink's Heat changes"),
    ("on", "compromise", "A sink is compromised"),
    ("on", "learns", "An enemy learns of a sink"),
    ("on", "downtime-open", "A downtime opens"),
    ("on", "downtime-close", "A downtime closes"),
    ("on", "days", "Days pass"),
    ("on", "remedy", "A remedy is finished"),
    ("on", "action", "A downtime action is taken"),
    ("on", "track", "A track changes"),
    ("of", "crew", "The crew"),
    ("of", "runner", "Each runner"),
    ("of", "enemy", "Each enemy"),
    ("wait_per", "runner", "The runner"),
    ("wait_per", "sink", "Each sink"),
    ("overflow", "compromise", "It is compromised"),
    ("overflow", "betrayal", "A secret roll for betrayal"),
    ("overflow", "trouble", "An open roll for trouble"),
];

pub fn label(place: &Place) -> String {
    labels::label(&place.pattern, place.last_key())
}

pub fn rank(place: &Place) -> usize {
    labels::rank(&place.pattern)
}

/// A select's options say all that its description would.
pub fn hint(place: &Place, part: &Part) -> String {
    if let Some(index) = best_match(HINTS, &place.pattern) {
        return HINTS[index].1.to_owned();
    }
    match part.kind {
        Kind::OneOf(_) => String::new(),
        _ => part.description.replace('`', ""),
    }
}

pub fn noun(collection: &Place) -> &'static str {
    best_match(NOUNS, &collection.pattern).map_or("entry", |index| NOUNS[index].1)
}

pub fn word(place: &Place, word: &str) -> String {
    let mut words = WORDS.iter();
    match words.find(|(key, known, _)| place.is(key) && *known == word) {
        Some((_, _, label)) => (*label).to_owned(),
        None => from_key(word),
    }
}

/// The option that leaves a key out.
pub fn nothing(place: &Place) -> &'static str {
    if place.is("each") {
        "Just once"
    } else if place.is("pays") {
        "The usual (Nuyen)"
    } else if place.path[0] == "when" && !place.is("draw") {
        "Any"
    } else {
        "None"
    }
}
