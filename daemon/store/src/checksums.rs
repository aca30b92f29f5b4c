//! A checksum for each table: the sum of those of its rows. It shows a row that was changed, and one that was lost.
//!
//! Triggers keep the sums in the same transaction as each write. They are made from the schema, so a new table or
//! column is covered with no further code.

use crate::error::{StoreError, Stored};
use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::ValueRef;
use std::collections::BTreeMap;

/// Records and snapshots carry their own checksums, and the rest of `journal` and `mentions` follows from the records.
/// Leaving them out keeps the sums quick to check, however long the history is.
const COVERED_TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'
                              AND name NOT IN ('checksums', 'journal', 'mentions', 'snapshots')";

/// A copy keeps its tables on other pages, so `rootpage` is left out.
const WHOLE_SCHEMA: &str = "SELECT type, name, tbl_name, sql FROM sqlite_schema";

const SCHEMA: &str = "(schema)";
const VERSION: &str = "(version)";
/// Stands in place of the sums from the start of an upgrade to its end.
const UPGRADING: &str = "(upgrading)";

type Totals = BTreeMap<String, i64>;

/// Has every later write on this connection keep the sums.
pub fn keep(connection: &Connection) -> Stored {
    if stored(connection)?.is_none() {
        return Ok(());
    }
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    connection.create_scalar_function("row_checksum", -1, flags, |call| {
        Ok(of_row((0..call.len()).map(|column| call.get_raw(column))))
    })?;
    // Without this, the row that INSERT OR REPLACE removes fires no trigger.
    connection.pragma_update(None, "recursive_triggers", true)?;
    for table in covered_tables(connection)? {
        let select = connection.prepare(&format!("SELECT * FROM \"{table}\""))?;
        let checksum = |row: &str| {
            let columns = select.column_names();
            let values: Vec<_> = columns.map(|name| format!("{row}.\"{name}\"")).collect();
            format!("row_checksum({})", values.join(", "))
        };
        let (old, new) = (checksum("old"), checksum("new"));
        for (event, change) in [
            ("INSERT", format!("+ {new}")),
            ("UPDATE", format!("+ {new} - {old}")),
            ("DELETE", format!("- {old}")),
        ] {
            connection.execute_batch(&format!(
                "CREATE TEMP TRIGGER \"{event} {table}\" AFTER {event} ON main.\"{table}\"
                 BEGIN UPDATE checksums SET total = total {change} WHERE name = '{table}'; END"
            ))?;
        }
    }
    Ok(())
}

/// Refuses a version number that is not the one that was written, so that damage is not taken for a newer Heatsink.
pub fn verify_version(connection: &Connection, version: i64) -> Stored {
    match stored(connection)?.and_then(|totals| totals.get(VERSION).copied()) {
        Some(written) if written != version => Err(StoreError::Damaged(format!(
            "it was written in format {written}, and now claims another, as if from an older or newer Heatsink"
        ))),
        _ => Ok(()),
    }
}

/// A database from before the sums has none to fail.
pub fn verify(connection: &Connection) -> Stored {
    let Some(stored) = stored(connection)? else {
        return Ok(());
    };
    if stored.contains_key(UPGRADING) {
        return Ok(());
    }
    // A database that was analysed before its last upgrade has SQLite's statistics in the sum of its schema.
    let with_statistics = total(connection, WHOLE_SCHEMA)?;
    for (name, total) in work_out(connection)? {
        let is_stored = |total| stored.get(&name) == Some(&total);
        if !(is_stored(total) || name == SCHEMA && is_stored(with_statistics)) {
            let cause = format!("its {name} table does not match its checksum");
            return Err(StoreError::Damaged(cause));
        }
    }
    Ok(())
}

/// Sets the sums aside while migrations run.
pub fn suspend(connection: &Connection) -> Stored {
    if stored(connection)?.is_none() {
        return Ok(());
    }
    replace(connection, [(UPGRADING.to_owned(), 0)].into())
}

/// Ends [`suspend`], also one that a crash has left behind.
pub fn resume(connection: &Connection) -> Stored {
    if !stored(connection)?.is_some_and(|totals| totals.contains_key(UPGRADING)) {
        return Ok(());
    }
    replace(connection, work_out(connection)?)
}

fn replace(connection: &Connection, totals: Totals) -> Stored {
    let transaction = connection.unchecked_transaction()?;
    transaction.execute("DELETE FROM checksums", [])?;
    for total in totals {
        transaction.execute("INSERT INTO checksums VALUES (?, ?)", total)?;
    }
    Ok(transaction.commit()?)
}

pub fn stored(connection: &Connection) -> Stored<Option<Totals>> {
    let read = || {
        let sql = "SELECT 1 FROM sqlite_schema WHERE name = 'checksums' COLLATE NOCASE";
        if !connection.prepare(sql)?.exists([])? {
            return Ok(None);
        }
        let mut select = connection.prepare("SELECT name, total FROM checksums")?;
        let rows = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
        rows.collect::<Result<_, _>>().map(Some)
    };
    read().map_err(StoreError::of_unchecked_schema)
}

fn work_out(connection: &Connection) -> Stored<Totals> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let schema = &format!("{WHOLE_SCHEMA} WHERE name NOT LIKE 'sqlite_stat%'");
    let mut totals = Totals::from([
        (VERSION.to_owned(), version),
        (SCHEMA.to_owned(), total(connection, schema)?),
    ]);
    for table in covered_tables(connection)? {
        let total = total(connection, &format!("SELECT * FROM \"{table}\""))?;
        totals.insert(table, total);
    }
    Ok(totals)
}

fn covered_tables(connection: &Connection) -> Stored<Vec<String>> {
    let mut select = connection.prepare(COVERED_TABLES)?;
    let names = select.query_map([], |row| row.get(0))?;
    Ok(names.collect::<Result<_, _>>()?)
}

fn total(connection: &Connection, sql: &str) -> Stored<i64> {
    let select = connection.prepare(sql);
    let mut select = select.map_err(StoreError::of_unchecked_schema)?;
    let columns = select.column_count();
    let checksums = select.query_map([], |row| {
        Ok(of_row(
            (0..columns).map(|column| row.get_ref_unwrap(column)),
        ))
    })?;
    Ok(checksums.sum::<Result<_, _>>()?)
}

/// This is part of the stored format.
fn of_row<'a>(values: impl Iterator<Item = ValueRef<'a>>) -> i64 {
    let mut hasher = crc32fast::Hasher::new();
    let mut add = |kind: u8, bytes: &[u8]| {
        hasher.update(&[kind]);
        hasher.update(&(bytes.len() as u64).to_le_bytes());
        hasher.update(bytes);
    };
    for value in values {
        match value {
            ValueRef::Null => add(0, &[]),
            ValueRef::Integer(number) => add(1, &number.to_le_bytes()),
            ValueRef::Real(number) => add(2, &number.to_le_bytes()),
            ValueRef::Text(bytes) => add(3, bytes),
            ValueRef::Blob(bytes) => add(4, bytes),
        }
    }
    hasher.finalize().into()
}
