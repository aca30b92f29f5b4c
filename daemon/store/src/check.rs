//! Whether a database is whole. Nothing here writes to the one that it checks.

use crate::campaigns::Campaigns;
use crate::checksums;
use crate::database::Database;
use crate::error::{StoreError, Stored};
use crate::journal::{self, Journal};
use crate::rules_texts::RulesTexts;
use crate::world::World;
use heatsink_text::text;
use rusqlite::Connection;

/// One world's campaign in a database that is whole.
#[derive(Debug, PartialEq)]
pub struct Holding {
    pub world: String,
    pub title: String,
    pub actions: u32,
    /// In milliseconds since 1970.
    pub last_played: Option<i64>,
}

impl std::fmt::Display for Holding {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "“{}” ({}",
            self.title,
            text!("{actions:# action|# actions}", actions = self.actions)
        )?;
        let last_played = self.last_played.map(jiff::Timestamp::from_millisecond);
        if let Some(Ok(at)) = last_played {
            write!(out, ", last played {} UTC", at.strftime("%Y-%m-%d %H:%M"))?;
        }
        write!(out, ")")
    }
}

/// How many migrations the database has had. `known` is how many there are.
pub fn version(connection: &Connection, known: usize) -> Stored<usize> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get(0));
    let version: i64 = version.map_err(StoreError::of_unchecked_schema)?;
    checksums::verify_version(connection, version)?;
    match usize::try_from(version) {
        Ok(version) if version <= known => Ok(version),
        Ok(_) => Err(StoreError::Newer),
        Err(_) => Err(StoreError::Damaged("it has no version".to_owned())),
    }
}

/// What can be checked in a database of any version: its pages, its indexes and its tables' checksums.
pub fn structure(connection: &Connection) -> Stored {
    let verdict = connection.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0));
    let verdict: String = verdict.map_err(StoreError::of_unchecked_schema)?;
    if verdict != "ok" {
        let cause = verdict.trim_start_matches("*** in database main ***\n");
        return Err(StoreError::Damaged(cause.replace('\n', " ")));
    }
    checksums::verify(connection)
}

/// Checks the structure and every record, and replays each campaign from its start. The version must be the latest.
pub fn everything(db: &Database) -> Stored<Vec<Holding>> {
    // Play may go on meanwhile, and all of this must see the same moment.
    let _moment = db.connection.unchecked_transaction()?;
    structure(&db.connection)?;
    journal::verify(&db.connection)?;
    RulesTexts { db }.verify()?;
    let worlds = Campaigns { db }.all()?;
    worlds.iter().map(|world| replay(db, world)).collect()
}

/// `loaded` came from a snapshot, which the records alone must bear out.
fn replay(db: &Database, loaded: &World) -> Stored<Holding> {
    let mut replayed = World::default();
    let mut adds_up = true;
    let mut last_played = None;
    Journal::of(db, loaded.number).audit(|record| {
        adds_up &= replayed.apply(record);
        last_played = Some(record.at);
    })?;
    let title = loaded.info.title.clone();
    if !adds_up || replayed.seq != loaded.seq || replayed.state != loaded.state {
        return Err(StoreError::does_not_add_up(&title));
    }
    Ok(Holding {
        world: loaded.info.id.clone(),
        title,
        actions: loaded.seq,
        last_played,
    })
}
