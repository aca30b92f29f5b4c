//! What people are told of an undo or a redo, and why one is refused.

use super::timeline::{Action, Direction};
use heatsink_game::core;
use heatsink_game::state::Change;
use heatsink_protocol::{Audience, Entry, EntryKind, Refusal, Undo};
use heatsink_text::{count, quoted};

/// How many actions a refusal names. It counts the rest.
const NAMED: usize = 5;

/// The actions that did not go the same way when they were played again, oldest first.
#[derive(Default)]
pub struct Obstacles<'a> {
    /// Later ones, which go another way for the undo or redo.
    pub resting: Vec<&'a Action>,
    /// Later ones, which go another way whatever is undone.
    pub unsure: Vec<&'a Action>,
    /// Those that were to be redone.
    pub no_longer_fit: Vec<&'a Action>,
}

impl Obstacles<'_> {
    pub fn is_empty(&self) -> bool {
        self.resting.is_empty() && self.unsure.is_empty() && self.no_longer_fit.is_empty()
    }
}

pub fn refusal(obstacles: &Obstacles, direction: Direction) -> Refusal {
    if !obstacles.no_longer_fit.is_empty() {
        return core::refusal(format!(
            "This would not go the same way now: {}. Redo first what was undone before it, or play it afresh.",
            quote_all(&obstacles.no_longer_fit)
        ));
    }
    let mut sentences = Vec::new();
    let resting = &obstacles.resting;
    if !resting.is_empty() {
        let how = match direction {
            Direction::Undo if resting.len() == 1 => "rests on this one",
            Direction::Undo => "rest on this one",
            Direction::Redo => "would have gone another way with this one",
        };
        let later = count(resting.len(), "later action");
        sentences.push(format!("{later} {how}: {}.", quote_all(resting)));
    }
    if !obstacles.unsure.is_empty() {
        sentences.push(format!(
            "A sheet or Heatsink's version has changed since {}, so Heatsink cannot tell whether that rests on this one.",
            quote_all(&obstacles.unsure)
        ));
    }
    let advice = match resting.len() + obstacles.unsure.len() {
        1 => "Undo that first, or correct the Heat by hand.",
        _ => "Undo those first, from the newest back, or correct the Heat by hand.",
    };
    core::refusal(format!("{} {advice}", sentences.join(" ")))
}

/// Newest first, as the history has them.
fn quote_all(actions: &[&Action]) -> String {
    let mut quotes: Vec<_> = actions
        .iter()
        .rev()
        .take(NAMED)
        .map(|action| quote(action))
        .collect();
    if actions.len() > NAMED {
        quotes.push(format!("and {} before those", actions.len() - NAMED));
    }
    quotes.join("; ")
}

/// “Ada leads the Getaway” (GM).
fn quote(action: &Action) -> String {
    let entries = &action.record.entries;
    let telling = entries
        .iter()
        .find(|entry| entry.kind != EntryKind::Warning);
    let Some(entry) = telling.or(entries.first()) else {
        return format!("an action by {}", action.record.who);
    };
    let text = format!("{} {}", entry.text, entry.figures);
    format!("{} ({})", quoted(&text), action.record.who)
}

/// Puts the headline before the entries about the sheets, and each action's own entries after them.
pub fn tell(
    entries: &mut Vec<Entry>,
    headline: Option<Entry>,
    actions: &[&Action],
    direction: Direction,
) {
    let mut actions = actions.to_vec();
    if direction == Direction::Undo {
        actions.reverse();
    }
    for entry in actions.iter().flat_map(|action| &action.record.entries) {
        let mut retold = retell(entry, direction);
        if headline.is_some() && retold.audience == Audience::Chat {
            retold.audience = Audience::Open;
        }
        entries.push(retold);
    }
    if let Some(headline) = headline {
        entries.insert(0, headline);
    }
}

/// The Heat is counted in the action's own entry alone.
fn retell(entry: &Entry, direction: Direction) -> Entry {
    match direction {
        Direction::Undo => Entry {
            kind: EntryKind::Undone,
            heat: 0,
            text: format!("Taken back: {}", entry.text),
            dice: Vec::new(),
            ..entry.clone()
        },
        Direction::Redo => Entry {
            kind: match entry.kind {
                EntryKind::Roll => EntryKind::Roll,
                _ => EntryKind::Note,
            },
            heat: 0,
            text: format!("Redone: {}", entry.text),
            ..entry.clone()
        },
    }
}

/// What chat is told in place of each entry, where those would mislead or repeat a name that was a slip.
pub fn undo_headline(actions: &[&Action], command: &Undo) -> Option<Entry> {
    let first = actions.first()?;
    let what = if command.whole && first.changed(|change| matches!(change, Change::Downtime(_))) {
        "the whole downtime, and everything since"
    } else if command.whole {
        "the whole Getaway, and everything since"
    } else if finishes_a_getaway(first) {
        "the Getaway's result. Heat and compromises are as they were before it was applied"
    } else if !changes_a_pursuer(first) {
        return None;
    } else if command.action.is_some() {
        "a change to the pursuers"
    } else {
        "the latest change to the pursuers"
    };
    let mut headline = headline(EntryKind::Undone, format!("Taken back: {what}."), actions);
    if command.whole {
        // The number would tell players of secret actions.
        headline.aside = format!("That is {}.", count(actions.len(), "action"));
    }
    (command.whole || headline.audience == Audience::Chat).then_some(headline)
}

/// `whole` is that of the undo.
pub fn redo_headline(actions: &[&Action], whole: bool) -> Option<Entry> {
    let first = actions.first()?;
    let what = if whole {
        "everything that was taken back with the Getaway or downtime"
    } else if finishes_a_getaway(first) {
        "the Getaway's result"
    } else if changes_a_pursuer(first) {
        "a change to the pursuers"
    } else {
        return None;
    };
    let headline = headline(EntryKind::Note, format!("Redone: {what}."), actions);
    (headline.audience == Audience::Chat).then_some(headline)
}

/// It goes to chat if any of the actions did.
fn headline(kind: EntryKind, text: String, actions: &[&Action]) -> Entry {
    let mut entries = actions.iter().flat_map(|action| &action.record.entries);
    let was_told = entries.any(|entry| entry.audience == Audience::Chat);
    Entry {
        kind,
        text,
        audience: if was_told {
            Audience::Chat
        } else {
            Audience::Open
        },
        ..Entry::default()
    }
}

fn finishes_a_getaway(action: &Action) -> bool {
    let mut entries = action.record.entries.iter();
    entries.any(|entry| entry.kind == EntryKind::GetawayFinished)
}

fn changes_a_pursuer(action: &Action) -> bool {
    action.changed(|change| matches!(change, Change::Pursuer(..)))
}
