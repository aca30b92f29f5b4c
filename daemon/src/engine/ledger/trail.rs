//! What the journal says was written to one sheet.

use super::tally;
use crate::engine::context::Context;
use heatsink_game::core::describe_writes;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{Amounts, Entry, EntryKind, RunnerId, Totals, Write};
use heatsink_store::{Mention, Record};
use heatsink_text::{quoted, text};
use std::ops::ControlFlow;

#[derive(Default)]
pub struct Trail {
    /// Newest first, without the writes that put the sheet right.
    steps: Vec<PastWrite>,
    /// The seq of the GM's first answer about this sheet.
    first_answer: Option<u32>,
}

pub struct PastWrite {
    seq: u32,
    write: Write,
    /// “Ada takes 1 Notoriety” (Notoriety +1).
    pub words: String,
}

impl Trail {
    pub fn read(context: &Context, actor: &RunnerId) -> Ruling<Self> {
        let table = context.table();
        let mut trail = Self::default();
        let visit = |record: Record, _| {
            if record.settles.as_ref() == Some(actor) {
                trail.first_answer = Some(record.seq);
            } else if let Some(write) = record.writes.iter().find(|write| write.actor == *actor) {
                trail.steps.push(PastWrite::of(&table, &record, write));
            }
            ControlFlow::Continue(())
        };
        let world = &context.session.world;
        let sheet = [Mention::Sheet(actor.clone())];
        context
            .storage
            .with(|store| store.journal(world).backwards_about(&sheet, visit))?;
        Ok(trail)
    }

    fn place_of(&self, receipt: &str) -> Option<usize> {
        self.steps.iter().position(|step| step.write.id == receipt)
    }

    /// `None` for a receipt that is not known, or that comes after the sheet has once been out of step.
    pub fn totals_at(&self, receipt: &str) -> Option<Totals> {
        let steps = &self.steps[self.place_of(receipt)?..];
        if self.first_answer.is_some_and(|seq| seq < steps[0].seq) {
            return None;
        }
        Some(Totals {
            since: None,
            amounts: sum(steps),
        })
    }

    /// The writes after this receipt, newest first. There are none after one that is not known.
    pub fn after(&self, receipt: Option<&str>) -> &[PastWrite] {
        match receipt {
            Some(receipt) => &self.steps[..self.place_of(receipt).unwrap_or(0)],
            None => &self.steps,
        }
    }

    /// The writes after this receipt, newest first, if their absence is just what the surplus comes to.
    pub fn explain(&self, receipt: Option<&str>, surplus: &Amounts) -> &[PastWrite] {
        let later = self.after(receipt);
        if sum(later) == tally::opposite(surplus) {
            later
        } else {
            &[]
        }
    }
}

fn sum(steps: &[PastWrite]) -> Amounts {
    let mut sum = Amounts::new();
    for step in steps {
        tally::add(&mut sum, &step.write.add);
    }
    sum
}

impl PastWrite {
    fn of(table: &Table, record: &Record, write: &Write) -> Self {
        let is_telling = |entry: &&Entry| {
            entry.runner.as_ref() == Some(&write.actor) && entry.kind != EntryKind::Warning
        };
        let mut entries = record.entries.iter().filter(is_telling);
        let entry = if record.is_play() {
            entries.next().or(record.entries.first())
        } else {
            // An undo or a redo speaks of the sheet first, and then of its actions.
            entries.nth(1)
        };
        let name = match entry {
            Some(entry) => quoted(&entry.text),
            None => text!("an action by {who}", who = record.who),
        };
        Self {
            seq: record.seq,
            write: write.clone(),
            words: format!("{name} ({})", describe_writes(table, &write.add)),
        }
    }
}
