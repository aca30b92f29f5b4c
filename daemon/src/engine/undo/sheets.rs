//! What an undo or a redo writes to the sheets. It never takes a number out of the range that the rules give it.

use super::kept::Credit;
use super::timeline::{Action, Direction};
use crate::game::campaign::successor;
use crate::game::core::{RunnerStats, describe_writes};
use crate::game::{Ruling, Table};
use crate::store::{Kept, Shortfall};
use heatsink_protocol::{Entry, EntryKind, RunnerId, Write};
use std::collections::BTreeMap;

/// Amounts by actor and by path.
type Amounts = BTreeMap<RunnerId, BTreeMap<String, i64>>;

#[derive(Default)]
pub struct Settlement {
    pub entries: Vec<Entry>,
    /// They have no ids yet.
    pub writes: Vec<Write>,
    pub shortfalls: Vec<Shortfall>,
    pub kept: Vec<Kept>,
}

pub fn settle(table: &Table, actions: &[&Action], direction: Direction) -> Ruling<Settlement> {
    let mut settlement = Settlement::default();
    let mut added = Amounts::new();
    let mut missed = Amounts::new();
    let mut credit = Credit::default();
    for action in actions {
        for (actor, path, due) in amounts_due(action, direction) {
            let wanted = credit.set_against(table, action, actor, path, due)?;
            let so_far = added
                .entry(actor.clone())
                .or_default()
                .entry(path.clone())
                .or_default();
            let fitting = room_for(table, actor, path, *so_far + wanted) - *so_far;
            *so_far += fitting;
            if fitting != wanted {
                let amount = wanted - fitting;
                *missed
                    .entry(actor.clone())
                    .or_default()
                    .entry(path.clone())
                    .or_default() += amount;
                settlement.shortfalls.push(Shortfall {
                    seq: action.record.seq,
                    actor: actor.clone(),
                    path: path.clone(),
                    amount,
                });
            }
        }
    }
    for (actor, amounts) in missed {
        settlement
            .entries
            .push(no_room(table, actor, &amounts, direction));
    }
    for (actor, mut add) in added {
        add.retain(|_, amount| *amount != 0);
        if add.is_empty() {
            continue;
        }
        settlement.entries.push(Entry {
            kind: EntryKind::Undone,
            runner: Some(actor.clone()),
            text: format!("{}'s sheet is put right.", table.name(&actor)),
            figures: describe_writes(table, &add),
            ..Entry::default()
        });
        let id = String::new();
        settlement.writes.push(Write {
            id,
            actor,
            add,
            tally: None,
        });
    }
    settlement.entries.extend(credit.entries(table));
    settlement.kept = credit.what_is_left();
    Ok(settlement)
}

/// What the last undo could not put back is not taken again by a redo, and the same the other way round.
fn amounts_due(action: &Action, direction: Direction) -> Vec<(&RunnerId, &String, i64)> {
    let mut due = Vec::new();
    for write in &action.record.writes {
        for (path, amount) in &write.add {
            let in_full = match direction {
                Direction::Undo => -amount,
                Direction::Redo => *amount,
            };
            let mut shortfalls = action.since.shortfalls.iter();
            let missed = shortfalls.find(|short| short.actor == write.actor && short.path == *path);
            due.push((
                &write.actor,
                path,
                in_full + missed.map_or(0, |short| short.amount),
            ));
        }
    }
    due
}

/// As much of the amount as the sheet has room for. A number that is out of range already goes no further out.
pub fn room_for(table: &Table, actor: &RunnerId, path: &str, amount: i64) -> i64 {
    let Some(system) = table.system() else {
        return amount;
    };
    let Some((stat, _)) = system.stats.iter().find(|(_, known)| *known == path) else {
        return amount;
    };
    let stats = RunnerStats::of(table, successor(table, actor));

    let (Some(range), Some(value)) = (stats.range(stat), stats.on_sheet(stat)) else {
        return amount;
    };
    let mut amount = amount;
    if let Some(min) = range.min {
        let room_below = (value - f64::from(min)).max(0.0) as i64;
        amount = amount.max(-room_below);
    }
    if let Some(max) = stats.ceiling(stat) {
        let room_above = (max - value).max(0.0) as i64;
        amount = amount.min(room_above);
    }
    amount
}

fn no_room(
    table: &Table,
    actor: RunnerId,
    amounts: &BTreeMap<String, i64>,
    direction: Direction,
) -> Entry {
    let verb = match direction {
        Direction::Undo => "put back",
        Direction::Redo => "done again",
    };
    Entry {
        kind: EntryKind::Warning,
        text: format!(
            "This cannot be {verb}, since it would take {}'s sheet out of its range. Check the sheet.",
            table.name(&actor)
        ),
        figures: describe_writes(table, amounts),
        runner: Some(actor),
        ..Entry::default()
    }
}
