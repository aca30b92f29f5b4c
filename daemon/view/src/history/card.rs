//! The chat card of a command. Every client can read every message, so a card holds only what players may see.

use crate::viewer::visible;
use heatsink_game::Table;
use heatsink_protocol::{Audience, Card, CardGroup, CardLine, Entry, EntryKind};
use std::collections::BTreeSet;

pub fn card(table: &Table, entries: &[Entry], id: impl FnOnce() -> String) -> Option<Card> {
    let for_chat = entries
        .iter()
        .filter(|entry| entry.audience == Audience::Chat);
    let spoken = visible(table.rules, false, for_chat);
    let is_grouped = reads_better_by_runner(&spoken);
    let lines = spoken.into_iter().map(|entry| CardLine {
        group: group(table, &entry).filter(|_| is_grouped),
        kind: entry.kind,
        text: entry.text,
        figures: entry.figures,
        // Other entries cite dice that have already been to chat.
        dice: if entry.kind == EntryKind::Roll {
            entry.dice
        } else {
            Vec::new()
        },
    });
    let lines: Vec<_> = lines.collect();
    (!lines.is_empty()).then(|| Card { id: id(), lines })
}

/// Whether the card is about several runners, and has more than one line on some of them.
fn reads_better_by_runner(entries: &[Entry]) -> bool {
    let mentions: Vec<_> = entries.iter().flat_map(|entry| &entry.runner).collect();
    let runners: BTreeSet<_> = mentions.iter().collect();
    runners.len() > 1 && mentions.len() > runners.len()
}

fn group(table: &Table, entry: &Entry) -> Option<CardGroup> {
    let runner = entry.runner.clone()?;
    let name = table.name(&runner);
    Some(CardGroup {
        text: entry.text.clone(),
        name: name.to_owned(),
        runner,
    })
}
