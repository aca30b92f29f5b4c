//! The campaigns that no world plays: one that waits to be imported, and one that has been set aside.
//!
//! A campaign's rows are found by a number. A spare has such a number, so it can be filled a little at a time, and a
//! world then changes campaigns by changing its number.

use crate::answers::{Answers, Progress, RequestKey};
use crate::campaigns::{Campaigns, FREE_NUMBER};
use crate::database::{Database, json};
use crate::error::Stored;
use crate::journal::Journal;
use crate::record::Record;
use crate::rules_texts::RulesTexts;
use crate::world::{Length, World};
use heatsink_protocol::WorldInfo;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// How many records one sweep deletes.
const SWEPT_AT_ONCE: u32 = 200;

/// How many records one call of [`Spares::fill_from`] copies.
const COPIED_AT_ONCE: u32 = 40;

pub struct Spares<'a> {
    pub(super) db: &'a Database,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Spare {
    pub number: i64,
    /// Random, and new each time that a campaign is set aside, so that an old button cannot move it again.
    pub id: String,
    /// The id of the world that it is kept for.
    pub world: String,
    pub role: Role,
    /// The world that the imported file came from.
    pub origin: WorldInfo,
    pub length: Length,
    /// The digest of the rules that it was played under.
    pub rules: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It has been read from a file, and the GM has yet to answer.
    Offered,
    /// An import took its place. The imported campaign then had this many actions.
    Replaced { imported: u32 },
    /// It was imported, and that was taken back.
    TakenBack,
}

impl Spares<'_> {
    fn campaigns(&self) -> Campaigns<'_> {
        Campaigns { db: self.db }
    }

    pub fn of(&self, world: &str) -> Stored<Vec<Spare>> {
        let sql = "SELECT shelf FROM shelves WHERE world = ? ORDER BY number";
        self.db.rows(sql, [world], |row| json(row, 0))
    }

    /// Returns the number of a new, empty spare.
    pub fn reserve(&self) -> Stored<i64> {
        let sql = format!("INSERT INTO shelves (number) VALUES ({FREE_NUMBER})");
        self.db.execute(&sql, [])?;
        Ok(self.db.connection.last_insert_rowid())
    }

    pub fn fill(&self, number: i64, records: &[Record]) -> Stored {
        let journal = Journal::of(self.db, number);
        self.db
            .atomically(|| records.iter().try_for_each(|record| journal.append(record)))
    }

    /// Copies the next few records after `seq` from a campaign. Returns the seq of the last of them.
    pub fn fill_from(&self, original: &World, seq: u32, number: i64) -> Stored<u32> {
        let last = original.seq.min(seq + COPIED_AT_ONCE);
        let mut records = Vec::new();
        Journal::of(self.db, original.number).forwards_until(seq, |record, _| {
            if record.seq > last {
                return ControlFlow::Break(());
            }
            records.push(record);
            ControlFlow::Continue(())
        })?;
        self.fill(number, &records)?;
        Ok(last)
    }

    /// Completes a spare whose records lead to `campaign`. It takes the place of any earlier offer to its world.
    pub fn offer(&self, spare: &Spare, campaign: &World, rules: &[String]) -> Stored {
        self.db.atomically(|| {
            for text in rules {
                RulesTexts { db: self.db }.save(text)?;
            }
            self.campaigns().save_outside(campaign)?;
            self.campaigns().save_snapshot(campaign)?;
            self.put(spare)
        })
    }

    /// The spare campaign, as the world `info` would play it.
    pub fn load(&self, spare: &Spare, info: WorldInfo) -> Stored<World> {
        self.campaigns().load(spare.number, info)
    }

    /// Has a world play `campaign`, which was loaded from a spare, and sets aside what it played until now.
    pub fn swap(
        &self,
        campaign: &World,
        set_aside: Option<&Spare>,
        request: Option<&RequestKey>,
    ) -> Stored {
        self.db.atomically(|| {
            self.db
                .execute("DELETE FROM shelves WHERE number = ?", [campaign.number])?;
            self.campaigns().save_info(&campaign.info)?;
            let sql = "UPDATE worlds SET number = ? WHERE id = ?";
            self.db.execute(sql, (campaign.number, &campaign.info.id))?;
            self.campaigns().save_outside(campaign)?;
            if let Some(spare) = set_aside {
                // What has been handed over must not be sent a second time if this campaign comes back.
                for effect in campaign.effects() {
                    self.campaigns().dequeue(spare.number, effect.id())?;
                }
                self.put(spare)?;
            }
            self.remember(request)
        })
    }

    pub fn discard(&self, spare: &Spare, request: Option<&RequestKey>) -> Stored {
        self.db.atomically(|| {
            self.release(spare)?;
            self.remember(request)
        })
    }

    /// A world has at most one campaign on offer, and one set aside.
    fn put(&self, spare: &Spare) -> Stored {
        for other in self.of(&spare.world)? {
            if (other.role == Role::Offered) == (spare.role == Role::Offered) {
                self.release(&other)?;
            }
        }
        let row = (spare.number, &spare.world, serde_json::to_string(spare)?);
        self.db
            .execute("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?)", row)?;
        Ok(())
    }

    fn release(&self, spare: &Spare) -> Stored {
        let sql = "UPDATE shelves SET world = NULL, shelf = NULL WHERE number = ?";
        self.db.execute(sql, [spare.number])?;
        Ok(())
    }

    /// Deletes a little of what is kept for no world, sparing the spares being filled. Returns whether it found any.
    pub fn sweep(&self, being_filled: &BTreeSet<i64>) -> Stored<bool> {
        let sql = "SELECT number FROM shelves WHERE world IS NULL";
        let unused: Vec<i64> = self.db.rows(sql, [], |row| Ok(row.get(0)?))?;
        let Some(number) = unused.iter().find(|number| !being_filled.contains(number)) else {
            return Ok(false);
        };
        self.db.atomically(|| {
            if Journal::of(self.db, *number).delete_latest(SWEPT_AT_ONCE)? {
                return Ok(true);
            }
            self.campaigns().delete_outside(*number)?;
            self.db
                .execute("DELETE FROM snapshots WHERE world = ?", [number])?;
            self.db
                .execute("DELETE FROM shelves WHERE number = ?", [number])?;
            Ok(true)
        })
    }

    fn remember(&self, request: Option<&RequestKey>) -> Stored {
        let answers = Answers { db: self.db };
        request.map_or(Ok(()), |key| answers.remember(key, &Progress::Done))
    }
}
