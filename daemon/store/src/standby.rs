//! A second copy of the database, which gets every write straight after the first has it on disk.
//!
//! It is what remains of the latest actions when the database is overwritten in play, or its log is damaged in a crash.
//! It is never waited for, so after a power cut it may be behind or broken, and is then made afresh.

use crate::backup::{self, read_only};
use crate::checksums;
use crate::database::writes;
use crate::error::Stored;
use crate::files::{STANDBY, newest_backup, remove_database};
use rusqlite::Connection;
use std::collections::BTreeMap;
use std::path::Path;

/// How many actions each world has, by its id.
pub type Lengths = BTreeMap<String, u32>;

pub fn lengths(connection: &Connection) -> Stored<Lengths> {
    let sql = "SELECT id, coalesce((SELECT max(position) - (number << 32) FROM journal
                                    WHERE position BETWEEN number << 32 AND (number + 1 << 32) - 1), 0) FROM worlds";
    let mut select = connection.prepare(sql)?;
    let rows = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// Whether two databases hold the same, as far as can be told without reading their histories.
pub fn is_same(one: &Connection, other: &Connection) -> Stored<bool> {
    Ok(lengths(one)? == lengths(other)? && checksums::stored(one)? == checksums::stored(other)?)
}

/// Opens the standby of a database that is whole, and first copies that if the two differ.
pub fn open(folder: &Path, main: &Connection) -> Stored<Connection> {
    // A database that cannot count its writes has no use for one.
    writes(main)?;
    let path = folder.join(STANDBY);
    if !read_only(&path).is_ok_and(|standby| is_same(main, &standby).unwrap_or(false)) {
        remove_database(&path)?;
        backup::copy(main, &path)?;
    }
    let standby = Connection::open(path)?;
    standby.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -256",
    )?;
    standby.set_prepared_statement_cache_capacity(32);
    checksums::keep(&standby)?;
    Ok(standby)
}

/// How many actions the standby has that this database lacks.
pub fn actions_beyond(folder: &Path, other: &Connection) -> u32 {
    let is_later = |standby: &Connection| writes(standby).unwrap_or(0) > writes(other).unwrap_or(0);
    let standby = read_only(&folder.join(STANDBY)).ok().filter(is_later);
    let standby = standby.and_then(|standby| lengths(&standby).ok());
    let known = lengths(other).unwrap_or_default();
    let ahead = standby.into_iter().flatten();
    ahead
        .map(|(world, actions)| actions.saturating_sub(known.get(&world).copied().unwrap_or(0)))
        .sum()
}

/// Makes a backup of the standby, unless the newest has all of its actions.
pub fn rescue(folder: &Path) -> Stored {
    let newest = newest_backup(folder).filter(|path| backup::inspect(folder, path).is_ok());
    let newest = newest.map_or_else(
        || Ok(Connection::open_in_memory()?),
        |path| read_only(&path),
    )?;
    if actions_beyond(folder, &newest) > 0 {
        backup::take(&read_only(&folder.join(STANDBY))?, folder, "rescued")?;
    }
    Ok(())
}
