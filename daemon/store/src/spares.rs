//! The campaigns that no world plays: one that waits to be imported, and one that has been set aside.
//!
//! A campaign's rows are found by a number. A shelf has such a number, so it can be filled a little at a time, and a
//! world then changes campaigns by changing its number.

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

/// How many records one sweep deletes.
const SWEPT_AT_ONCE: u32 = 200;

pub struct Spares<'a> {
    pub(super) db: &'a Database,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Spare {
    pub number: i64,
    /// Random, and new each time that a campaign is shelved, so that an old button cannot move it again.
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

/// Which request this is. One that is sent again is the same.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct RequestKey {
    pub world: String,
    pub sender: String,
    pub request: String,
}

impl Spares<'_> {
    fn campaigns(&self) -> Campaigns<'_> {
        Campaigns { db: self.db }
    }

    pub fn of(&self, world: &str) -> Stored<Vec<Spare>> {
        let sql = "SELECT shelf FROM shelves WHERE world = ? ORDER BY number";
        self.db.rows(sql, [world], |row| json(row, 0))
    }

    /// Returns the number of a new, empty shelf.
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

    /// Completes a shelf whose records lead to `campaign`. It takes the place of any earlier offer to its world.
    pub fn offer(&self, shelf: &Spare, campaign: &World, rules: &[String]) -> Stored {
        self.db.atomically(|| {
            for text in rules {
                RulesTexts { db: self.db }.save(text)?;
            }
            self.campaigns().save_outside(campaign)?;
            self.campaigns().save_snapshot(campaign)?;
            self.put(shelf)
        })
    }

    /// The shelved campaign, as the world `info` would play it.
    pub fn load(&self, shelf: &Spare, info: WorldInfo) -> Stored<World> {
        self.campaigns().load(shelf.number, info)
    }

    /// Has a world play `campaign`, which was loaded from a shelf, and shelves what it played until now.
    pub fn swap(
        &self,
        campaign: &World,
        set_aside: Option<&Spare>,
        answer: Option<(&RequestKey, &str)>,
    ) -> Stored {
        self.db.atomically(|| {
            self.db
                .execute("DELETE FROM shelves WHERE number = ?", [campaign.number])?;
            self.campaigns().save_info(&campaign.info)?;
            let sql = "UPDATE worlds SET number = ? WHERE id = ?";
            self.db.execute(sql, (campaign.number, &campaign.info.id))?;
            self.campaigns().save_outside(campaign)?;
            if let Some(shelf) = set_aside {
                // What has been handed over must not be sent a second time if this campaign comes back.
                for effect in campaign.effects() {
                    self.campaigns().dequeue(shelf.number, effect.id())?;
                }
                self.put(shelf)?;
            }
            answer.map_or(Ok(()), |(key, answer)| self.remember(key, answer))
        })
    }

    pub fn discard(&self, shelf: &Spare, request: Option<&RequestKey>) -> Stored {
        self.db.atomically(|| {
            self.release(shelf)?;
            request.map_or(Ok(()), |key| self.remember(key, ""))
        })
    }

    /// A world has at most one campaign on offer, and one set aside.
    fn put(&self, shelf: &Spare) -> Stored {
        for other in self.of(&shelf.world)? {
            if (other.role == Role::Offered) == (shelf.role == Role::Offered) {
                self.release(&other)?;
            }
        }
        let row = (shelf.number, &shelf.world, serde_json::to_string(shelf)?);
        self.db
            .execute("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?)", row)?;
        Ok(())
    }

    fn release(&self, shelf: &Spare) -> Stored {
        let sql = "UPDATE shelves SET world = NULL, shelf = NULL WHERE number = ?";
        self.db.execute(sql, [shelf.number])?;
        Ok(())
    }

    /// Deletes a little of what is kept for no world, sparing the shelves being filled. Returns whether it found any.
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

    pub fn remember(&self, key: &RequestKey, answer: &str) -> Stored {
        let sql = "INSERT OR REPLACE INTO import_answers VALUES (?, ?, ?, ?)";
        self.db
            .execute(sql, (&key.world, &key.sender, &key.request, answer))?;
        Ok(())
    }

    /// The answer that this request got, if it was carried out before.
    pub fn answered(&self, key: &RequestKey) -> Stored<Option<String>> {
        let sql =
            "SELECT answer FROM import_answers WHERE world = ? AND sender = ? AND request = ?";
        let key = (&key.world, &key.sender, &key.request);
        Ok(self.db.rows(sql, key, |row| Ok(row.get(0)?))?.pop())
    }
}
