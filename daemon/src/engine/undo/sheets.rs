//! What an undo or a redo writes to the sheets. It never takes a number out of the range that the rules give it.

use super::timeline::{Action, Direction};
use crate::engine::ledger::{self, room_for};
use heatsink_game::campaign::successor;
use heatsink_game::core::describe_writes;
use heatsink_game::{Ruling, Table, refuse};
use heatsink_protocol::{Amount, Amounts, Entry, EntryKind, RunnerId, Write};
use heatsink_store::Shortfall;
use heatsink_text::text;
use std::collections::BTreeMap;

/// Amounts by actor and by path.
#[derive(Default)]
struct ByActor(BTreeMap<RunnerId, Amounts>);

impl ByActor {
    fn get(&self, actor: &RunnerId, path: &str) -> Amount {
        let amount = self.0.get(actor).and_then(|amounts| amounts.get(path));
        amount.copied().unwrap_or_default()
    }

    fn add(&mut self, actor: &RunnerId, path: &str, amount: Amount) {
        let amounts = self.0.entry(actor.clone()).or_default();
        ledger::add(amounts, &[(path.to_owned(), amount)].into());
        self.0.retain(|_, amounts| !amounts.is_empty());
    }

    /// One entry for each actor. `text` gets their name.
    fn entries(&self, table: &Table, kind: EntryKind, text: impl Fn(&str) -> String) -> Vec<Entry> {
        let entry = |(actor, amounts): (&RunnerId, &Amounts)| Entry {
            kind,
            runner: Some(actor.clone()),
            text: text(table.name(actor)),
            figures: describe_writes(table, amounts),
            ..Entry::default()
        };
        self.0.iter().map(entry).collect()
    }
}

pub struct Settlement {
    pub entries: Vec<Entry>,
    /// They have no ids yet.
    pub writes: Vec<Write>,
    pub shortfalls: Vec<Shortfall>,
}

pub fn settle(table: &Table, actions: &[&Action], direction: Direction) -> Ruling<Settlement> {
    let mut shortfalls = Vec::new();
    let [mut added, mut missed, mut left_alone] = <[ByActor; 3]>::default();
    for action in actions {
        for (actor, path, due) in amounts_due(action, direction) {
            let today = successor(table, actor);
            if table.difference(today).is_some() {
                refuse!(
                    "{today}'s sheet differs from Heatsink's record, so this might be paid twice. First put the sheet right or keep it, on the Heat board.",
                    today = table.name(today)
                );
            }
            if action.kept.contains(actor) || action.kept.contains(today) {
                left_alone.add(actor, path, due);
                continue;
            }
            let so_far = added.get(actor, path);
            let fitting = room_for(table, actor, path, so_far + due) - so_far;
            added.add(actor, path, fitting);
            if fitting != due {
                missed.add(actor, path, due - fitting);
                shortfalls.push(Shortfall {
                    seq: action.record.seq,
                    actor: actor.clone(),
                    path: path.clone(),
                    amount: due - fitting,
                });
            }
        }
    }
    let entries = [
        missed.entries(table, EntryKind::Warning, |name| no_room(name, direction)),
        added.entries(table, EntryKind::Undone, |name| text!("{name}'s sheet is put right.")),
        left_alone.entries(table, EntryKind::Warning, |name| {
            text!("{name}'s sheet has been kept as it was since then, so this is not added. Check the sheet, and add it by hand if it is missing.")
        }),
    ];
    let writes = added.0.into_iter().map(|(actor, add)| Write {
        id: String::new(),
        actor,
        add,
        tally: None,
    });
    Ok(Settlement {
        entries: entries.concat(),
        writes: writes.collect(),
        shortfalls,
    })
}

/// What the last undo could not put back is not taken again by a redo, and the same the other way round.
fn amounts_due(action: &Action, direction: Direction) -> Vec<(&RunnerId, &String, Amount)> {
    let mut due = Vec::new();
    for write in &action.record.writes {
        for (path, amount) in &write.add {
            let in_full = match direction {
                Direction::Undo => -*amount,
                Direction::Redo => *amount,
            };
            let mut shortfalls = action.since.shortfalls.iter();
            let missed = shortfalls.find(|short| short.actor == write.actor && short.path == *path);
            due.push((
                &write.actor,
                path,
                in_full + missed.map_or(Amount::ZERO, |short| short.amount),
            ));
        }
    }
    due
}

fn no_room(name: &str, direction: Direction) -> String {
    match direction {
        Direction::Undo => text!(
            "This cannot be put back, since it would take {name}'s sheet out of its range. Check the sheet."
        ),
        Direction::Redo => text!(
            "This cannot be done again, since it would take {name}'s sheet out of its range. Check the sheet."
        ),
    }
}
