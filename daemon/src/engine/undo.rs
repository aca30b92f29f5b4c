//! Undo: a new record with the opposite changes and writes. The records that it takes back stay in the history.

use super::Engine;
use crate::{
    game::{Decision, Ruling, refuse, state::Change},
    store::Record,
};
use heatsink_protocol::{Audience, Entry, EntryKind, Write};
use std::{collections::BTreeMap, ops::ControlFlow};

/// How many actions may have followed a Getaway or downtime that is taken back whole. They are taken back with it.
const LOOK_BACK: usize = 20;

impl Engine {
    /// Returns the decision, and the seqs that it takes back, newest first. Its writes have no ids yet.
    pub(super) fn plan_undo(&mut self, world: &str, whole: bool) -> Ruling<(Decision, Vec<u32>)> {
        let records = self.latest_records(world, whole)?;
        let table = self.rooms[world].table(&self.rules.book);
        let mut decision = Decision::default();
        let mut owed: BTreeMap<&str, BTreeMap<String, i64>> = BTreeMap::new();
        let mut told = false;
        for record in &records {
            decision.changes.extend(record.changes.iter().rev().cloned().map(Change::reversed));
            for write in &record.writes {
                for (path, amount) in &write.add {
                    *owed.entry(&write.actor).or_default().entry(path.clone()).or_default() -= amount;
                }
            }
            for entry in &record.entries {
                // Chat hears of it once, and only if chat had heard of it before.
                let repeats = entry.audience == Audience::Chat && std::mem::replace(&mut told, true);
                let audience = if repeats { Audience::Open } else { entry.audience };
                let text = format!("Taken back: {}", entry.text);
                decision.entries.push(Entry {
                    kind: EntryKind::Undone,
                    heat: 0,
                    text,
                    dice: Vec::new(),
                    audience,
                    ..entry.clone()
                });
            }
        }
        for (actor, add) in owed {
            let amounts = table.amounts(&add);
            let text = format!("{}'s sheet is put right.", table.name(actor));
            let runner = Some(actor.to_owned());
            decision
                .entries
                .insert(0, Entry { kind: EntryKind::Undone, runner, text, figures: amounts, ..Entry::default() });
            decision.writes.push(Write { id: String::new(), actor: actor.to_owned(), add });
        }
        Ok((decision, records.iter().map(|record| record.seq).collect()))
    }

    /// The latest record that stands; with `whole`, all of them back to the start of the latest Getaway or downtime.
    fn latest_records(&mut self, world: &str, whole: bool) -> Ruling<Vec<Record>> {
        let (mut records, mut chapter) = (Vec::new(), None);
        let read = self.store.backwards(&self.rooms[world].world, &[], |record, undone| {
            if undone || !record.undoes.is_empty() {
                return ControlFlow::Continue(());
            }
            if chapter.is_some() && chapter != record.chapter {
                return ControlFlow::Break(());
            }
            chapter.clone_from(&record.chapter);
            records.push(record);
            if whole && (chapter.is_some() || records.len() < LOOK_BACK) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.stored(read)?;
        if records.is_empty() {
            refuse!("There is nothing to undo.");
        }
        if whole && chapter.is_none() {
            refuse!("No Getaway or downtime is among the latest actions. Undo them one at a time.");
        }
        Ok(records)
    }
}
