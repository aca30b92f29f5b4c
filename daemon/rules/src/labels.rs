//! What the keys of the rules are called, in forms, lists and notices. A key that is not listed is named after itself.
//!
//! A *pattern* is a key with a star for each step that is not the schema's own, as in `triggers.*.heat`.

use crate::part::{Kind, Part};
use heatsink_text::from_key;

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

pub fn label(pattern: &str, key: &str) -> String {
    match best_match(LABELS, pattern) {
        Some(index) => LABELS[index].1.to_owned(),
        None => from_key(key),
    }
}

/// A key that is not listed comes last.
pub fn rank(pattern: &str) -> usize {
    best_match(LABELS, pattern).unwrap_or(LABELS.len())
}

/// The row of a table like [`LABELS`] that fits best.
pub fn best_match(table: &[(&str, &str)], pattern: &str) -> Option<usize> {
    let matches = (0..table.len()).filter(|index| ends_in(pattern, table[*index].0));
    matches.max_by_key(|index| table[*index].0.len())
}

/// Whether a pattern ends in these whole steps.
pub fn ends_in(pattern: &str, ending: &str) -> bool {
    let start = pattern.strip_suffix(ending);
    start.is_some_and(|start| start.is_empty() || start.ends_with('.'))
}

/// Follows a walk down the rules, to name the keys that it meets.
pub struct Labels {
    part: Option<&'static Part>,
    pattern: String,
}

impl Labels {
    pub fn of_the_rules() -> Self {
        Self {
            part: Some(Part::of_the_rules()),
            pattern: String::new(),
        }
    }

    pub fn at(path: &[String]) -> Self {
        let keys = path.iter();
        keys.fold(Self::of_the_rules(), |labels, key| labels.under(key))
    }

    pub fn under(&self, key: &str) -> Self {
        let step = if self.is_record() { key } else { "*" };
        self.step(step, self.part.and_then(|part| part.child(key)))
    }

    /// Those of a list's items.
    pub fn in_items(&self) -> Self {
        let items = self.part.and_then(|part| match &part.kind {
            Kind::List(items) => Some(&**items),
            _ => None,
        });
        self.step("*", items)
    }

    /// A name that the GM has chosen is never taken for one of the schema's keys.
    pub fn name(&self, key: &str) -> String {
        if self.is_record() {
            label(&self.under(key).pattern, key)
        } else {
            from_key(key)
        }
    }

    fn is_record(&self) -> bool {
        let kind = self.part.map(|part| &part.kind);
        matches!(kind, Some(Kind::Record(_)))
    }

    fn step(&self, step: &str, part: Option<&'static Part>) -> Self {
        Self {
            part,
            pattern: format!("{}.{step}", self.pattern),
        }
    }
}
