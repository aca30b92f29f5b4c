//! Loads and saves each world's campaign: its records, sheets and outbox.

use crate::database::{Database, json};
use crate::error::{StoreError, Stored};
use crate::journal::Journal;
use crate::record::Record;
use crate::world::{Effect, Length, World};
use crate::{snapshot, traced_cards};
use heatsink_protocol::{RunnerId, Sheet, WorldInfo, Write};
use std::ops::ControlFlow;

/// SQL for a number that no world and no spare has.
pub(super) const FREE_NUMBER: &str = "(SELECT coalesce(max(number), 0) + 1 FROM (SELECT number FROM worlds UNION SELECT number FROM shelves))";

pub struct Campaigns<'a> {
    pub(super) db: &'a Database,
}

pub struct SheetChange {
    pub sheet: Sheet,
    /// Whether the actor is no longer in Foundry.
    pub gone: bool,
}

impl Campaigns<'_> {
    pub fn all(&self) -> Stored<Vec<World>> {
        self.load_worlds(None)
    }

    /// The campaign of a world that is known to be stored.
    pub fn get(&self, id: &str) -> Stored<World> {
        let missing = || StoreError::Damaged("a world is missing from it".to_owned());
        self.load_worlds(Some(id))?.pop().ok_or_else(missing)
    }

    fn load_worlds(&self, only: Option<&str>) -> Stored<Vec<World>> {
        let sql = "SELECT number, id, foundry_id, title, system, language FROM worlds WHERE ?1 IS NULL OR id = ?1";
        self.db.rows(sql, [only], |row| {
            let info = WorldInfo {
                id: row.get(1)?,
                foundry_id: row.get(2)?,
                title: row.get(3)?,
                system: row.get(4)?,
                language: row.get(5)?,
            };
            self.load(row.get(0)?, info)
        })
    }

    /// Adds the world, or updates what is known of it, and loads its campaign.
    pub fn open(&self, info: &WorldInfo) -> Stored<World> {
        let number = self.save_info(info)?;
        self.load(number, info.clone())
    }

    /// Reads the last snapshot, and replays the records after it.
    pub(super) fn load(&self, number: i64, info: WorldInfo) -> Stored<World> {
        let mut world = World::new(info);
        world.number = number;
        if let Some(snapshot) = snapshot::load(self.db, number)? {
            world.seq = snapshot.seq;
            world.state = snapshot.state;
        }
        let mut adds_up = true;
        Journal::of(self.db, number).forwards(world.seq, |record, _| {
            adds_up &= world.apply(&record);
        })?;
        if !adds_up {
            return Err(StoreError::does_not_add_up(&world.info.title));
        }
        world.facts.traced_cards =
            traced_cards::trace(&Journal::of(self.db, number), &world.state)?;
        let sql = "SELECT sheet, gone FROM sheets WHERE world = ?";
        for (sheet, gone) in self
            .db
            .rows(sql, [number], |row| Ok((json(row, 0)?, row.get(1)?)))?
        {
            world.put_sheet(sheet, gone);
        }
        let sql = "SELECT effect FROM outbox WHERE world = ? ORDER BY place";
        for effect in self.db.rows(sql, [number], |row| json(row, 0))? {
            world.enqueue(effect);
        }
        Ok(world)
    }

    /// Returns the world's number.
    pub(super) fn save_info(&self, info: &WorldInfo) -> Stored<i64> {
        let sql = format!(
            "INSERT INTO worlds (number, id, foundry_id, title, system, language) VALUES ({FREE_NUMBER}, ?1, ?2, ?3, ?4, ?5)
             ON CONFLICT (id) DO UPDATE SET foundry_id = ?2, title = ?3, system = ?4, language = ?5"
        );
        self.db.execute(
            &sql,
            (
                &info.id,
                &info.foundry_id,
                &info.title,
                &info.system,
                &info.language,
            ),
        )?;
        let sql = "SELECT number FROM worlds WHERE id = ?";
        Ok(self
            .db
            .connection
            .query_row(sql, [&info.id], |row| row.get(0))?)
    }

    /// Saves a command and its effects on Foundry together.
    pub fn commit(&self, world: &World, record: &Record, effects: &[Effect]) -> Stored {
        self.db.atomically(|| {
            Journal::of(self.db, world.number).append(record)?;
            for effect in effects {
                self.enqueue(world, effect)?;
            }
            Ok(())
        })
    }

    /// Saves the GM's answer about a sheet. `effects` take the place of all the writes that waited for that sheet.
    pub fn commit_answer(
        &self,
        world: &World,
        record: &Record,
        sheet: &Sheet,
        effects: &[Effect],
    ) -> Stored {
        self.db.atomically(|| {
            Journal::of(self.db, world.number).append(record)?;
            self.save_sheet(world, sheet, false)?;
            for write in &world.facts.writes {
                if write.actor == sheet.uuid {
                    self.dequeue(world.number, &write.id)?;
                }
            }
            for effect in effects {
                self.enqueue(world, effect)?;
            }
            Ok(())
        })
    }

    pub fn save_snapshot(&self, world: &World) -> Stored {
        snapshot::save(self.db, world)
    }

    /// Saves sheets together with the ids of the writes that they settle.
    pub fn save_sheets(
        &self,
        world: &World,
        changes: &[SheetChange],
        arrived: &[String],
    ) -> Stored {
        self.db.atomically(|| {
            for change in changes {
                self.save_sheet(world, &change.sheet, change.gone)?;
            }
            for id in arrived {
                self.dequeue(world.number, id)?;
            }
            Ok(())
        })
    }

    /// How large the sheet is of each actor that is still in the world.
    pub fn sheet_bytes(&self, world: &World) -> Stored<Vec<(RunnerId, usize)>> {
        let sql = "SELECT uuid, octet_length(sheet) FROM sheets WHERE world = ? AND NOT gone";
        self.db.rows(sql, [world.number], |row| {
            let (uuid, bytes): (String, u32) = row.try_into()?;
            Ok((uuid.as_str().into(), bytes as usize))
        })
    }

    fn save_sheet(&self, world: &World, sheet: &Sheet, gone: bool) -> Stored {
        let row = (
            world.number,
            sheet.uuid.as_str(),
            gone,
            serde_json::to_string(sheet)?,
        );
        self.db
            .execute("INSERT OR REPLACE INTO sheets VALUES (?, ?, ?, ?)", row)?;
        Ok(())
    }

    pub fn enqueue(&self, world: &World, effect: &Effect) -> Stored {
        let row = (world.number, effect.id(), serde_json::to_string(effect)?);
        self.db.execute(
            "INSERT INTO outbox (world, id, effect) VALUES (?, ?, ?)",
            row,
        )?;
        Ok(())
    }

    /// Moves writes to the back of the outbox.
    pub fn requeue(&self, world: &World, writes: &[Write]) -> Stored {
        self.db.atomically(|| {
            for write in writes {
                self.dequeue(world.number, &write.id)?;
            }
            for write in writes {
                self.enqueue(world, &Effect::Write(write.clone()))?;
            }
            Ok(())
        })
    }

    pub(super) fn dequeue(&self, number: i64, id: &str) -> Stored {
        let sql = "DELETE FROM outbox WHERE world = ? AND id = ?";
        self.db.execute(sql, (number, id))?;
        Ok(())
    }

    /// This does not wait for the disk. If a power cut loses it, the card's fixed id still keeps it from being posted twice.
    pub fn card_posted(&self, world: &World, id: &str) -> Stored {
        let connection = &self.db.connection;
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        let result = self.dequeue(world.number, id);
        connection.pragma_update(None, "synchronous", "FULL")?;
        result
    }

    pub fn length(&self, world: &World) -> Stored<Length> {
        let mut last_played = None;
        Journal::of(self.db, world.number).backwards(|record, _| {
            last_played = Some(record.at);
            ControlFlow::Break(())
        })?;
        Ok(Length {
            actions: world.seq,
            day: world.state.campaign.day,
            last_played,
        })
    }

    /// Saves what a campaign knows of Foundry, its sheets and its outbox, in place of what was saved.
    pub(super) fn save_outside(&self, world: &World) -> Stored {
        self.delete_outside(world.number)?;
        for (uuid, sheet) in &world.facts.sheets {
            self.save_sheet(world, sheet, world.facts.gone.contains(uuid))?;
        }
        for effect in world.effects() {
            self.enqueue(world, &effect)?;
        }
        Ok(())
    }

    pub(super) fn delete_outside(&self, number: i64) -> Stored {
        for table in ["sheets", "outbox"] {
            let sql = format!("DELETE FROM {table} WHERE world = ?");
            self.db.execute(&sql, [number])?;
        }
        Ok(())
    }
}
