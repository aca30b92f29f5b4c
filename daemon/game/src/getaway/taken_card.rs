//! A test is taken as Heat once. Its chat cards are free again when the GM has withdrawn all that it gave.

use crate::core::{Ruling, Table, Turn, refuse};
use crate::state::Pending;
use heatsink_text::text;

pub fn is_taken(table: &Table, card: &str) -> bool {
    table.state.cards.get(card).is_some()
}

pub fn take(table: &mut Table, card: &str, trigger: &str) -> Ruling {
    if is_taken(table, card) {
        refuse!(
            "This roll has already been taken as Heat. To change the amount, use the runner's Heat tab."
        );
    }
    let cards = &mut table.state.cards;
    cards.insert(card.to_owned(), trigger.to_owned());
    Ok(())
}

/// Frees the card of an entry that the GM has removed, unless another runner still has Heat pending from it.
pub fn free(turn: &mut Turn, removed: &Pending) {
    let table = &turn.table;
    let Some(card) = card_of(table, removed) else {
        return;
    };
    let runners = table.state.runners.all();
    let mut pending = runners.iter().flat_map(|(_, runner)| &runner.pending);
    if pending.any(|entry| card_of(table, entry) == Some(card)) {
        return;
    }
    let card = card.clone();
    if turn.table.state.cards.remove(&card).is_some() {
        let text = text!("The test's chat card can be taken as Heat again.");
        turn.log.note(text).secret();
    }
}

fn card_of<'a>(table: &'a Table, entry: &'a Pending) -> Option<&'a String> {
    let traced = table.facts.traced_cards.get(&entry.id);
    entry.card.as_ref().or(traced)
}
