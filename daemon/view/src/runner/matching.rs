//! Proposes which new sheet or sink takes over from an old one. Where that would be a guess, it proposes nothing.

use crate::form::choices::carries_heat;
use heatsink_game::Table;
use heatsink_game::getaway::sink::Sink;
use heatsink_protocol::{RunnerId, SinkId};
use heatsink_text::same_name;
use std::collections::BTreeMap;

/// The one sheet that looks like a later import of this runner.
pub fn new_sheet(table: &Table, old: &RunnerId, among: &[RunnerId]) -> Option<RunnerId> {
    let old_sheet = table.sheet(old).ok()?;
    let mut likely = among.to_vec();
    likely.retain(|new| {
        let new_sheet = &table.facts.sheets[new];
        let is_later = new_sheet.past.arrival > old_sheet.past.arrival;
        same_name(stem(&new_sheet.name), stem(&old_sheet.name))
            && (is_later || table.is_gone(old))
            && table.heir(new) == new
            && !carries_heat(table, new)
    });
    match likely.as_slice() {
        [only] => Some(only.clone()),
        _ => None,
    }
}

/// "Zed", of "Zed (2026-03-18)" or "Zed (Copy)".
fn stem(name: &str) -> &str {
    name.split_once(" (").map_or(name, |(stem, _)| stem)
}

/// A test of whether two sinks are alike.
type Likeness<'a> = &'a dyn Fn(&Sink, &Sink) -> bool;

/// Pairs old sinks with new ones, and never two with the same. The surest likeness is tried first.
pub fn pair(table: &Table, old: &[Sink], new: &[Sink]) -> BTreeMap<SinkId, SinkId> {
    let same_item = |a: &Sink, b: &Sink| a.id.kind() == b.id.kind() && a.id.item() == b.id.item();
    let namesakes =
        |a: &Sink, b: &Sink| a.id.kind() == b.id.kind() && same_name(&a.plain_name, &b.plain_name);
    let twins = |a: &Sink, b: &Sink| {
        let values = |sink: &Sink| sink.last_item(table).map(|item| item.values.clone());
        namesakes(a, b) && values(a) == values(b)
    };
    let likenesses: [Likeness; 3] = [&same_item, &twins, &namesakes];

    let mut pairs = BTreeMap::new();
    for alike in likenesses {
        for sink in old {
            let mut olds: Vec<_> = old.iter().filter(|other| alike(sink, other)).collect();
            olds.retain(|other| !pairs.contains_key(&other.id));
            let mut news: Vec<_> = new.iter().filter(|other| alike(sink, other)).collect();
            news.retain(|other| pairs.values().all(|taken| *taken != other.id));
            // Among twins it makes no difference which takes over from which.
            if olds.len() == news.len() && news.iter().all(|other| twins(other, news[0])) {
                for (from, to) in olds.iter().zip(news) {
                    pairs.insert(from.id.clone(), to.id.clone());
                }
            }
        }
    }
    pairs
}

/// Like [`pair`], on one sheet. An item that was there all along, or has Heat of its own, is no replacement.
pub fn pair_in_place(table: &Table, runner: &RunnerId, old: &[Sink]) -> BTreeMap<SinkId, SinkId> {
    let arrival = |sink: &SinkId| {
        table
            .facts
            .sheets
            .get(runner)?
            .past
            .arrival_of(sink.item()?)
    };
    let mut new = Sink::all_of(table, runner);
    new.retain(|new| {
        let mut namesakes = old
            .iter()
            .filter(|old| same_name(&old.plain_name, &new.plain_name));
        new.is_usable()
            && new.heat(table) == 0
            && namesakes.any(|old| arrival(&old.id) < arrival(&new.id))
    });
    pair(table, old, &new)
}
