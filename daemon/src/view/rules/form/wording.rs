//! What the keys of the rules are called in a form. A key that is not listed is named after itself, and comes last.

use super::place::Place;
use crate::rules::part::{Kind, Part};
use crate::words::from_key;

/// By the end of their patterns, in the order in which they are shown. The longest match counts.
const LABELS: &[(&str, &str)] = &[
    ("label", "Name"),
    ("hint", "Reminder"),
    ("meaning", "Meaning"),
    ("on", "When"),
    ("trigger", "Only this trigger"),
    ("remedy", "Only this remedy"),
    ("action", "Only this action"),
    ("outcome", "Only this outcome"),
    ("track", "Only this track"),
    ("every", "Every so many days"),
    ("each", "For each"),
    ("sink", "Kind of sink"),
    ("players", "Players can press it"),
    ("inputs", "Asks for"),
    ("let", "Values of your own"),
    ("if", "Only if"),
    ("conditions.*.if", "Holds while"),
    ("triggers.*.heat", "Heat gained"),
    ("note", "Note in chat"),
    ("broadcast", "Remember the sink as broadcast"),
    ("quality", "Quality"),
    ("needs_records", "The quality names an enemy"),
    ("cards", "Offered on chat cards of"),
    ("needs_overwatch", "Only with an Overwatch Score"),
    ("innate", "Every runner has one"),
    ("item", "Item type"),
    ("stats", "Stats"),
    ("capacity", "Capacity"),
    ("overflow", "Past capacity"),
    ("risk_dice", "Risk dice"),
    ("at_home", "Rolled only at home"),
    ("days", "Downtime days"),
    ("calendar_days", "Calendar days"),
    ("hit_on", "Lowest hit"),
    ("glitch", "Glitches when"),
    ("limits", "Limits cap hits"),
    ("help", "Dice from helpers"),
    ("help_limit", "Limit from each helper"),
    ("removes", "Heat removed"),
    ("price", "Price of each point"),
    ("pays", "Paid in"),
    ("min_spend", "Least spent"),
    ("wait_days", "Days to wait"),
    ("wait_per", "The wait is for"),
    ("ends_on_compromise", "Ends on a compromise"),
    ("rolls", "Rolls"),
    ("fallback", "Fallback sink"),
    ("fallback_always_shares", "It always takes a share"),
    ("numbers", "Players see numbers"),
    ("heat_per_point", "Heat for each point"),
    ("risk_every_days", "Days for each risk roll"),
    ("steps", "Pursuers' dice"),
    ("target", "Target number"),
    ("raise", "Raise"),
    ("runner_wild_die", "Runner's Wild Die"),
    ("actions_per_downtime", "Actions in a downtime"),
    ("wild_die", "Wild Die"),
    ("ties", "A tie goes to"),
    ("lie_low_steps", "Steps off for Lie Low"),
    ("lie_low", "This is Lie Low"),
    ("trait", "Trait"),
    ("modifier", "Modifier"),
    ("success", "On a success"),
    ("failure", "On a failure"),
    ("beaten", "When beaten"),
    ("critical", "On a critical failure"),
    ("done", "With no roll"),
    ("of", "Kept for"),
    ("size", "Length of its gauge"),
    ("min", "Least"),
    ("max", "Most"),
    ("max_stat", "Never above"),
    ("secret", "Secret"),
    ("roll", "Roll"),
    ("results", "Results"),
    ("up_to", "Up to"),
    ("text", "Text"),
    ("conditions.*.dice", "Added to rolls"),
    ("amount", "Amount"),
    ("set", "Sets"),
    ("add", "Adds to"),
    ("draw", "Rolls on the table"),
    ("say", "Says in chat"),
    ("tell_gm", "Tells the GM"),
    ("zones.*", "Heat"),
    ("hunted.tiers.*", "Kind of organisation"),
    ("rule_sets.*", "Plays"),
    ("choices.*", "Entries"),
    ("choices.*.*", "Number"),
    ("inputs.*", "Kind"),
    ("let.*", "Formula"),
    ("set.*", "New value"),
    ("add.*", "Amount"),
    ("stats.*", "Label"),
    ("systems.*.stats.*", "Path on the actor"),
    ("systems.*.sinks.*.stats.*", "Path on the item"),
    ("words.*", "Number"),
    ("skills.*", "Skill in this system"),
    ("cards.*", "Skill"),
    ("steps.*", "Sides"),
];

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
    match best_match(LABELS, place) {
        Some(index) => LABELS[index].1.to_owned(),
        None => from_key(place.last_key()),
    }
}

pub fn rank(place: &Place) -> usize {
    best_match(LABELS, place).unwrap_or(LABELS.len())
}

/// A select's options say all that its description would.
pub fn hint(place: &Place, part: &Part) -> String {
    if let Some(index) = best_match(HINTS, place) {
        return HINTS[index].1.to_owned();
    }
    match part.kind {
        Kind::OneOf(_) => String::new(),
        _ => part.description.replace('`', ""),
    }
}

pub fn noun(collection: &Place) -> &'static str {
    best_match(NOUNS, collection).map_or("entry", |index| NOUNS[index].1)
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

fn best_match(table: &[(&str, &str)], place: &Place) -> Option<usize> {
    let matches = (0..table.len()).filter(|index| place.is(table[*index].0));
    matches.max_by_key(|index| table[*index].0.len())
}
