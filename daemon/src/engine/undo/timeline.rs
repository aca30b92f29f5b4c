//! The latest stretch of play, with every undo and redo since worked into it.

use crate::engine::context::Context;
use heatsink_game::state::Change;
use heatsink_game::{Ruling, refuse};
use heatsink_protocol::RunnerId;
use heatsink_rules::budget::{Budget, Work};
use heatsink_store::{Record, Restated, Shortfall};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

/// One command of play.
pub struct Action {
    pub record: Record,
    pub undone: bool,
    pub since: Since,
    /// The sheets that the GM has since kept as they were, although they differed from the record.
    pub kept: BTreeSet<RunnerId>,
}

/// What undos and redos have done to an action.
#[derive(Default)]
pub struct Since {
    /// Newest first, each with the seq of the undo or redo that made it.
    restated: Vec<(u32, Restated)>,
    /// The seqs of the records that took it back or brought it back, newest first.
    turned_by: Vec<u32>,
    /// What the latest of those had no room for on the sheets.
    pub shortfalls: Vec<Shortfall>,
}

impl Action {
    /// What it comes to now, or came to when it last stood.
    pub fn outcome(&self) -> Restated {
        self.outcome_before(u32::MAX)
    }

    /// What it came to before the record `seq` was made.
    pub fn outcome_before(&self, seq: u32) -> Restated {
        match self.since.restated.iter().find(|(by, _)| *by < seq) {
            Some((_, restated)) => restated.clone(),
            None => Restated {
                seq: self.record.seq,
                changes: self.record.changes.clone(),
                chapter: self.record.chapter.clone(),
            },
        }
    }

    /// Whether it stood straight after the record `seq` was made.
    pub fn stood_after(&self, seq: u32) -> bool {
        let turns = self.since.turned_by.iter().filter(|by| **by <= seq);
        self.record.seq <= seq && turns.count().is_multiple_of(2)
    }

    pub fn changed(&self, fits: fn(&Change) -> bool) -> bool {
        self.record.changes.iter().any(fits)
    }
}

/// Reads back from the latest action, up to and with the first that `is_far_enough`. Returns them oldest first.
pub fn read(
    context: &Context,
    mut is_far_enough: impl FnMut(&Action) -> bool,
) -> Ruling<Vec<Action>> {
    let mut actions = Vec::new();
    let mut since = BTreeMap::<u32, Since>::new();
    let mut kept = BTreeSet::new();
    let budget = Budget::for_a_request();
    let visit = |record: Record, undone: bool| {
        if !record.is_play() {
            kept.extend(record.leaves_apart().cloned());
            take_note(record, &mut since);
            return ControlFlow::Continue(());
        }
        let bytes = record.entries.iter().map(|entry| entry.text.len()).sum();
        if !actions.is_empty() && budget.spend(Work::Text(bytes)).is_err() {
            return ControlFlow::Break(());
        }
        let action = actions.push_mut(Action {
            since: since.remove(&record.seq).unwrap_or_default(),
            kept: kept.clone(),
            record,
            undone,
        });
        if is_far_enough(action) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let world = &context.session.world;
    context
        .storage
        .with(|store| store.journal(world).backwards(visit))?;
    if budget.is_spent() {
        return too_much_since();
    }
    actions.reverse();
    Ok(actions)
}

pub fn too_much_since<T>() -> Ruling<T> {
    refuse!(
        "House rules have done too much since then to play it all again, so nothing was changed. Undo the later actions first, or correct the Heat by hand."
    )
}

/// `record` is not play, and is older than any that was noted before.
fn take_note(record: Record, since: &mut BTreeMap<u32, Since>) {
    for seq in record.undoes.iter().chain(&record.redoes) {
        let since = since.entry(*seq).or_default();
        if since.turned_by.is_empty() {
            let own = record.shortfalls.iter().filter(|short| short.seq == *seq);
            since.shortfalls = own.cloned().collect();
        }
        since.turned_by.push(record.seq);
    }
    for restated in record.restates {
        let since = since.entry(restated.seq).or_default();
        since.restated.push((record.seq, restated));
    }
}
