//! Writes a campaign as an export, one part at a time. Each record is checked and replayed on its way out, so an
//! export that reaches its last part is one that imports.

use super::layout::{Checksum, JOURNAL, KIND, LAYOUT, RECORD_VERSION, canonical};
use heatsink_store::{Format, Store, StoreError, Stored, World};
use heatsink_text::ascii_json;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::mem::take;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

const PART_BYTES: usize = 128 << 10;

/// The campaign as it was when the export began. The journal only grows, so play can go on between two parts.
pub struct Export {
    /// The campaign as far as the records so far lead.
    replayed: World,
    last_seq: u32,
    /// The campaign's fields that come after its journal, until they have been written.
    ending: Option<Value>,
    live_rules: String,
    /// The digests of the rules that the records so far were played under.
    cited: BTreeSet<String>,
    checksum: Checksum,
    /// Written, and not yet handed out.
    text: String,
}

pub struct Part {
    pub text: String,
    pub last: bool,
}

impl Export {
    pub fn of(world: &World, live_rules: &str) -> Self {
        let sheets: Vec<_> = world.facts.sheets.values().map(Arc::as_ref).collect();
        let mut replayed = World::new(world.info.clone());
        replayed.number = world.number;
        let mut export = Self {
            replayed,
            last_seq: world.seq,
            ending: Some(json!({
                "outbox": world.effects(),
                RECORD_VERSION: Format::CURRENT.version(),
                "sheets": sheets,
                "world": world.info,
            })),
            live_rules: live_rules.to_owned(),
            cited: BTreeSet::new(),
            checksum: Checksum::default(),
            text: format!("{{\"kind\":\"{KIND}\",\"format\":{LAYOUT},\"campaign\":"),
        };
        let gone = json!(world.facts.gone);
        export.write(&format!("{{\"gone\":{gone},\"{JOURNAL}\":["));
        export
    }

    pub fn next_part(&mut self, store: &Store) -> Stored<Part> {
        if self.replayed.seq < self.last_seq && self.text.len() < PART_BYTES {
            self.write_records(store)?;
        }
        if self.replayed.seq == self.last_seq
            && let Some(ending) = self.ending.take()
        {
            self.write_ending(store, ending)?;
        }
        // The text is ASCII, and can be cut anywhere.
        let rest = self.text.split_off(self.text.len().min(PART_BYTES));
        Ok(Part {
            last: rest.is_empty() && self.ending.is_none(),
            text: std::mem::replace(&mut self.text, rest),
        })
    }

    /// Fills a part, or else reaches the last record.
    fn write_records(&mut self, store: &Store) -> Stored {
        let mut is_enough = false;
        let journal = store.journal(&self.replayed);
        journal.forwards_until(self.replayed.seq, |record, _| {
            if !self.replayed.apply(&record) {
                return ControlFlow::Break(());
            }
            if record.seq > 1 {
                self.write(",");
            }
            self.write(&canonical(&mut json!(record)));
            self.cited.insert(record.rules);
            is_enough = record.seq == self.last_seq || self.text.len() >= PART_BYTES;
            if is_enough {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        if !is_enough {
            return Err(StoreError::does_not_add_up(&self.replayed.info.title));
        }
        Ok(())
    }

    fn write_ending(&mut self, store: &Store, mut ending: Value) -> Stored {
        self.cited.remove(&heatsink_text::digest(&self.live_rules));
        let mut rules = vec![take(&mut self.live_rules)];
        for digest in &self.cited {
            rules.extend(store.rules_texts().find(digest)?);
        }
        ending["rules"] = rules.into();
        self.write("],");
        // Without its opening brace, it carries on the campaign's own fields.
        self.write(&canonical(&mut ending)[1..]);
        let checksum = take(&mut self.checksum).finish();
        self.text += &format!(",\"checksum\":\"{checksum}\"}}\n");
        Ok(())
    }

    fn write(&mut self, of_the_campaign: &str) {
        self.checksum.add(of_the_campaign);
        self.text += &ascii_json(of_the_campaign);
    }
}

/// What the engine knows of an export, so that another thread or program can read the rest from the database.
#[derive(Clone, Serialize, Deserialize)]
pub struct ExportOrder {
    /// The world's id.
    pub world: String,
    /// The text of the rules in force there.
    pub rules: String,
}

impl ExportOrder {
    /// Hands `take` each part in turn, until it has had enough. This reads on a connection of its own.
    pub fn carry_out(
        &self,
        folder: &Path,
        mut take: impl FnMut(&str) -> ControlFlow<()>,
    ) -> Stored {
        let store = Store::open_to_read(folder)?;
        store.freeze()?;
        let mut export = Export::of(&store.campaigns().get(&self.world)?, &self.rules);
        loop {
            let part = export.next_part(&store)?;
            if take(&part.text).is_break() || part.last {
                return Ok(());
            }
        }
    }
}
