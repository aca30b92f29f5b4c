//! The journal, read apart from the engine. This is the one part of the simulation that looks behind the wire.

use crate::harness::*;
use heatsink_game::state::State;
use std::collections::{BTreeMap, BTreeSet};

pub const STATS: [&str; 4] = ["nuyen", "notoriety", "public_awareness", "edge.uses"];

#[derive(Clone)]
pub struct Journal {
    replayed: State,
    /// The Heat that each record brought into the campaign or took out of it.
    net_heat: Vec<i64>,
    undone: BTreeSet<u32>,
    /// What all the sheets together must come to, once every write has been made.
    owed: BTreeMap<&'static str, i64>,
}

pub fn on_sheets(game: &Game, stat: &str) -> i64 {
    game.sheets
        .keys()
        .map(|runner| game.stat(runner.as_str(), stat))
        .sum()
}

fn added<'a>(writes: impl Iterator<Item = &'a Write>, stat: &str) -> i64 {
    let amounts = writes.flat_map(|write| &write.add);
    amounts
        .filter(|(path, _)| path.ends_with(stat))
        .map(|(_, amount)| amount)
        .map(|amount| amount.whole())
        .sum()
}

fn heat_of(entries: &[Entry], kinds: &[EntryKind]) -> i64 {
    entries
        .iter()
        .filter(|entry| kinds.contains(&entry.kind))
        .map(|entry| entry.heat)
        .sum()
}

impl Journal {
    pub fn new(game: &Game) -> Self {
        let owed = STATS.map(|stat| (stat, on_sheets(game, stat))).into();
        Self {
            replayed: State::default(),
            net_heat: vec![],
            undone: BTreeSet::new(),
            owed,
        }
    }

    /// Replays the new records. Returns the seqs of the earlier ones that they undid or redid.
    pub fn read_on(&mut self, game: &Game) -> Vec<u32> {
        use EntryKind::{Compromised, Converted, Gained, Moved, Removed, Retired};
        let mut fresh = Vec::new();
        let known = self.net_heat.len() as u32;
        let journal = game.store().journal(game.world());
        journal
            .forwards(known, |record, _| fresh.push(record))
            .unwrap();
        for record in &fresh {
            for change in &record.changes {
                assert!(self.replayed.apply(change), "a change does not replay");
            }
            for seq in &record.undoes {
                assert!(self.undone.insert(*seq), "an action was undone twice");
            }
            for seq in &record.redoes {
                assert!(self.undone.remove(seq), "an action that stood was redone");
            }
            assert_eq!(
                heat_of(&record.entries, &[Moved]),
                0,
                "Heat was lost in a move"
            );
            self.net_heat.push(heat_of(
                &record.entries,
                &[Gained, Removed, Converted, Compromised, Retired],
            ));
            for (stat, owed) in &mut self.owed {
                *owed += added(record.writes.iter(), stat);
            }
        }
        let turned = fresh
            .iter()
            .flat_map(|record| record.undoes.iter().chain(&record.redoes));
        turned.copied().collect()
    }

    /// Someone changed a sheet in Foundry.
    pub fn add_by_hand(&mut self, stat: &str, amount: i64) {
        *self.owed.get_mut(stat).unwrap() += amount;
    }

    pub fn check(&self, game: &Game) {
        let world = game.world();
        assert_eq!(
            self.replayed, world.state,
            "the journal does not replay to the state"
        );

        let pending: u32 = world
            .state
            .runners
            .values()
            .map(|runner| runner.pending_heat())
            .sum();
        let in_sinks: u32 = world.state.sinks.values().map(|sink| sink.heat).sum();
        let standing = (1..)
            .zip(&self.net_heat)
            .filter(|(seq, _)| !self.undone.contains(seq));
        let in_history: i64 = standing.map(|(_, heat)| heat).sum();
        assert_eq!(
            in_history,
            i64::from(pending + in_sinks),
            "the history does not add up to the Heat"
        );

        let has_arrived = |write: &Write| {
            game.sheets
                .values()
                .any(|sheet| sheet.receipt.as_ref() == Some(&write.id))
        };
        for (stat, owed) in &self.owed {
            let waiting = world
                .facts
                .writes
                .iter()
                .filter(|write| !has_arrived(write));
            assert_eq!(
                on_sheets(game, stat) + added(waiting, stat),
                *owed,
                "{stat} was not written exactly once"
            );
        }
    }
}
