//! What the journal can be searched for.

use crate::record::Record;
use heatsink_protocol::{RunnerId, SinkId};

#[derive(Debug, Clone)]
pub enum Mention {
    /// The entries that belong in this runner's history.
    Runner(RunnerId),
    Sink(SinkId),
    /// What was written to this actor's sheet, or kept on it. A bribe for a joined sink is told of its holder,
    /// whoever pays.
    Sheet(RunnerId),
}

impl Mention {
    /// The stored mentions are checked against this, so changing it takes a migration.
    pub(super) fn all_in(record: &Record) -> Vec<Self> {
        let mut subjects = Vec::new();
        for entry in &record.entries {
            subjects.extend(entry.mention().map(Self::Runner));
            subjects.extend(entry.sink.clone().map(Self::Sink));
        }
        let written = record.writes.iter().map(|write| &write.actor);
        let kept = record.kept.iter().map(|kept| &kept.actor);
        let sheets = written.chain(kept).chain(&record.settles);
        subjects.extend(sheets.cloned().map(Self::Sheet));
        subjects
    }

    /// A runner's id has no slash, and a sink's starts with its runner's.
    pub(super) fn key(&self) -> String {
        match self {
            Self::Runner(runner) => runner.to_string(),
            Self::Sink(sink) => sink.to_string(),
            Self::Sheet(actor) => format!("/{actor}"),
        }
    }
}
