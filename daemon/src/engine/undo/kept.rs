//! A sheet that the GM kept as it was may have a refund or a charge already. An undo or a redo does not make it again.

use super::timeline::Action;
use crate::engine::tally;
use crate::game::campaign::successor;
use crate::game::core::{describe_writes, refusal};
use crate::game::{Ruling, Table};
use crate::store::Kept;
use heatsink_protocol::{Amounts, Entry, EntryKind, RunnerId};
use std::collections::BTreeMap;

/// What one undo or redo leaves unwritten, by actor.
#[derive(Default)]
pub struct Credit(BTreeMap<RunnerId, Account>);

struct Account {
    kept: Kept,
    /// What the sheet has already.
    there: Amounts,
    /// What it may have already.
    unsure: Amounts,
}

impl Credit {
    /// Returns how much of the amount that is `due` for this action has still to be written.
    pub fn set_against(
        &mut self,
        table: &Table,
        action: &Action,
        actor: &RunnerId,
        path: &str,
        due: i64,
    ) -> Ruling<i64> {
        let today = successor(table, actor);
        if table.difference(today).is_some() {
            return Err(refusal(format!(
                "{}'s sheet differs from Heatsink's record, so this might be paid twice. First put the sheet right or \
                 keep it, on the Heat board.",
                table.name(today)
            )));
        }
        let mut due = due;
        for kept in &action.kept {
            if kept.actor == *actor || kept.actor == *today {
                let account = self.0.entry(kept.actor.clone()).or_insert_with(|| Account {
                    kept: kept.clone(),
                    there: Amounts::new(),
                    unsure: Amounts::new(),
                });
                due -= account.cover(action.record.seq, path, due);
            }
        }
        Ok(due)
    }

    pub fn entries(&self, table: &Table) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (actor, account) in &self.0 {
            let there = "has this already, so it is not added again.";
            let unsure = "may have this already, so it is not added. Check the sheet, and add it by hand if it is missing.";
            for (amounts, words) in [(&account.there, there), (&account.unsure, unsure)] {
                if !amounts.is_empty() {
                    entries.push(Entry {
                        kind: EntryKind::Warning,
                        runner: Some(actor.clone()),
                        text: format!(
                            "{}'s sheet was kept as it was. It {words}",
                            table.name(actor)
                        ),
                        figures: describe_writes(table, amounts),
                        ..Entry::default()
                    });
                }
            }
        }
        entries
    }

    /// The differences that have shrunk.
    pub fn what_is_left(self) -> Vec<Kept> {
        let accounts = self.0.into_values();
        let used = accounts.filter(|account| !account.there.is_empty());
        used.map(|account| account.kept).collect()
    }
}

impl Account {
    /// Returns how much of the amount is not to be written.
    fn cover(&mut self, seq: u32, path: &str, due: i64) -> i64 {
        let at_path = |amount| Amounts::from([(path.to_owned(), amount)]);
        if seq <= self.kept.unsure_until {
            tally::add(&mut self.unsure, &at_path(due));
            return due;
        }
        if seq > self.kept.any_until && !self.kept.actions.contains(&seq) {
            return 0;
        }
        let surplus = self.kept.surplus.get(path).copied().unwrap_or(0);
        let there = due.clamp(surplus.min(0), surplus.max(0));
        tally::add(&mut self.there, &at_path(there));
        tally::subtract(&mut self.kept.surplus, &at_path(there));
        there
    }
}
