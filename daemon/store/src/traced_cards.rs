//! A pending entry stored by version 0.1.0 does not name the chat card that it came from. The record that made it does.

use crate::error::Stored;
use crate::journal::Journal;
use crate::record::Record;
use heatsink_game::state::{Change, Pending, Runner, State};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

/// The card of each pending entry that has one and does not name it, by the entry's id.
/// The journal is read back no further than the oldest entry that could have come from a card.
pub fn trace(journal: &Journal, state: &State) -> Stored<BTreeMap<String, String>> {
    let triggers: BTreeSet<_> = state.cards.values().collect();
    let may_have_card = |entry: &&Pending| {
        let trigger = entry.trigger.as_ref();
        entry.card.is_none() && trigger.is_some_and(|trigger| triggers.contains(trigger))
    };
    let pending = state.runners.values().flat_map(|runner| &runner.pending);
    let mut untraced: BTreeSet<_> = pending
        .filter(may_have_card)
        .map(|entry| entry.id.as_str())
        .collect();
    let mut cards = BTreeMap::new();
    if untraced.is_empty() {
        return Ok(cards);
    }
    journal.backwards(|record, _| {
        if record.command["type"] == "trigger-record" {
            for id in added_entries(&record) {
                if untraced.remove(id)
                    && let Some(card) = record.command["card"].as_str()
                {
                    cards.insert(id.to_owned(), card.to_owned());
                }
            }
        }
        if untraced.is_empty() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(cards)
}

fn added_entries(record: &Record) -> Vec<&str> {
    let mut added = Vec::new();
    for change in &record.changes {
        if let Change::Runner(_, pair) = change {
            let [before, after] = &**pair;
            added.extend(entry_ids(after).difference(&entry_ids(before)));
        }
    }
    added
}

fn entry_ids(runner: &Option<Runner>) -> BTreeSet<&str> {
    let pending = runner.iter().flat_map(|runner| &runner.pending);
    pending.map(|entry| entry.id.as_str()).collect()
}
