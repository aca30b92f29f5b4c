//! The journal: one record for each accepted command, never rewritten.

use crate::database::Database;
use crate::error::{StoreError, Stored};
use crate::format;
use crate::mention::Mention;
use crate::record::Record;
use rusqlite::{Connection, Params};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::Wrapping;
use std::ops::ControlFlow;

/// Starts with the columns that [`format::verify`] reads.
const SELECT: &str = "SELECT position, record, version, checksum, undone FROM journal";

/// One world's records.
pub struct Journal<'a> {
    db: &'a Database,
    world: i64,
}

impl<'a> Journal<'a> {
    pub(super) fn of(db: &'a Database, world: i64) -> Self {
        Self { db, world }
    }

    fn position(&self, seq: u32) -> i64 {
        self.world << 32 | i64::from(seq)
    }

    fn request_key(&self, sender: &str, request: &str) -> String {
        format!("{}:{}:{sender}{request}", self.world, sender.len())
    }

    pub(super) fn append(&self, record: &Record) -> Stored {
        let position = self.position(record.seq);
        let request = self.request_key(&record.sender, &record.request);
        let sealed = self.db.format.seal(position, record)?;
        let packed = format::pack(sealed.json.as_bytes());
        self.db.execute(
            "INSERT INTO journal (position, request, record, version, checksum) VALUES (?, ?, ?, ?, ?)",
            (position, request, packed, sealed.version, sealed.checksum),
        )?;
        for key in mentions_in(record) {
            self.db
                .execute("INSERT INTO mentions VALUES (?, ?)", (key, position))?;
        }
        let mark = "UPDATE journal SET undone = ? WHERE position = ?";
        for seq in &record.undoes {
            self.db.execute(mark, (true, self.position(*seq)))?;
        }
        for seq in &record.redoes {
            self.db.execute(mark, (false, self.position(*seq)))?;
        }
        Ok(())
    }

    /// Deletes up to `most` of the latest records, or if there are none, what mentions them. Returns whether there were.
    pub(super) fn delete_latest(&self, most: u32) -> Stored<bool> {
        let (first, last) = (self.position(0), self.position(u32::MAX));
        let sql = "DELETE FROM journal WHERE position IN (
                       SELECT position FROM journal WHERE position BETWEEN ? AND ? ORDER BY position DESC LIMIT ?
                   )";
        if self.db.execute(sql, (first, last, most))? > 0 {
            return Ok(true);
        }
        let sql = "DELETE FROM mentions WHERE position BETWEEN ? AND ?";
        self.db.execute(sql, (first, last))?;
        Ok(false)
    }

    /// The record that this request made, if it was accepted before.
    pub fn answered(&self, sender: &str, request: &str) -> Stored<Option<Record>> {
        let sql = format!("{SELECT} WHERE request = ?");
        let key = self.request_key(sender, request);
        let mut found = self.db.rows(&sql, [key], |row| {
            self.db.format.read_record(&format::verify(row)?)
        })?;
        Ok(found.pop())
    }

    /// The seq of the latest record after `seq` that is undone.
    pub fn latest_undone_after(&self, seq: u32) -> Stored<Option<u32>> {
        let sql = "SELECT position & 0xFFFFFFFF FROM journal WHERE position > ? AND position <= ? AND undone
                   ORDER BY position DESC LIMIT 1";
        let range = (self.position(seq), self.position(u32::MAX));
        Ok(self.db.rows(sql, range, |row| Ok(row.get(0)?))?.pop())
    }

    /// Visits the records after `seq`, oldest first, each with whether it was undone.
    pub fn forwards(&self, seq: u32, mut visit: impl FnMut(Record, bool)) -> Stored {
        self.forwards_until(seq, |record, undone| {
            visit(record, undone);
            ControlFlow::Continue(())
        })
    }

    /// The same, until `visit` has had enough.
    pub fn forwards_until(
        &self,
        seq: u32,
        visit: impl FnMut(Record, bool) -> ControlFlow<()>,
    ) -> Stored {
        let sql = format!("{SELECT} WHERE position > ? AND position <= ? ORDER BY position");
        let range = (self.position(seq), self.position(u32::MAX));
        self.scan(&sql, range, visit)
    }

    /// Visits the records newest first, until `visit` has had enough.
    pub fn backwards(&self, visit: impl FnMut(Record, bool) -> ControlFlow<()>) -> Stored {
        let sql = format!("{SELECT} WHERE position BETWEEN ? AND ? ORDER BY position DESC");
        self.scan(&sql, (self.position(0), self.position(u32::MAX)), visit)
    }

    /// The same for the records that mention any of `subjects`.
    pub fn backwards_about(
        &self,
        subjects: &[Mention],
        visit: impl FnMut(Record, bool) -> ControlFlow<()>,
    ) -> Stored {
        let sql = format!(
            "{SELECT} WHERE position IN (
                 SELECT position FROM mentions WHERE subject IN (SELECT value FROM json_each(?)) AND position BETWEEN ? AND ?
             ) ORDER BY position DESC"
        );
        let keys = serde_json::to_string(&Vec::from_iter(subjects.iter().map(Mention::key)))?;
        self.scan(
            &sql,
            (keys, self.position(0), self.position(u32::MAX)),
            visit,
        )
    }

    /// Visits every record, and checks what [`Self::append`] keeps beside them: `request`, `undone` and `mentions`.
    pub(super) fn audit(&self, mut visit: impl FnMut(&Record)) -> Stored {
        let mut requests = Wrapping(0);
        let mut mentions = Wrapping(0);
        let mut undone = BTreeSet::new();
        let mut marked_undone = BTreeSet::new();
        self.forwards(0, |record, is_marked| {
            let position = self.position(record.seq);
            requests += fingerprint(position, &self.request_key(&record.sender, &record.request));
            for key in mentions_in(&record) {
                mentions += fingerprint(position, &key);
            }
            undone.extend(record.undoes.iter().copied());
            for seq in &record.redoes {
                undone.remove(seq);
            }
            if is_marked {
                marked_undone.insert(record.seq);
            }
            visit(&record);
        })?;
        if undone != marked_undone
            || requests != self.fingerprint_of("journal", "request")?
            || mentions != self.fingerprint_of("mentions", "subject")?
        {
            let cause = "the history's index does not match its records";
            return Err(StoreError::Damaged(cause.to_owned()));
        }
        Ok(())
    }

    fn fingerprint_of(&self, table: &str, column: &str) -> Stored<Wrapping<u64>> {
        let sql = format!("SELECT position, {column} FROM {table} WHERE position BETWEEN ? AND ?");
        let mut statement = self.db.connection.prepare(&sql)?;
        let rows = statement.query_map((self.position(0), self.position(u32::MAX)), |row| {
            Ok(fingerprint(row.get(0)?, &row.get::<_, String>(1)?))
        })?;
        Ok(rows.sum::<Result<_, _>>()?)
    }

    fn scan(
        &self,
        sql: &str,
        values: impl Params,
        mut visit: impl FnMut(Record, bool) -> ControlFlow<()>,
    ) -> Stored {
        let mut statement = self.db.connection.prepare_cached(sql)?;
        let mut rows = statement.query(values)?;
        while let Some(row) = rows.next()? {
            let record = self.db.format.read_record(&format::verify(row)?)?;
            let undone = row.get(4)?;
            if visit(record, undone).is_break() {
                break;
            }
        }
        Ok(())
    }
}

fn mentions_in(record: &Record) -> BTreeSet<String> {
    Mention::all_in(record).iter().map(Mention::key).collect()
}

/// Summed, these compare two sets of rows in any order, without holding either.
fn fingerprint(position: i64, text: &str) -> Wrapping<u64> {
    let mut hasher = DefaultHasher::new();
    (position, text).hash(&mut hasher);
    Wrapping(hasher.finish())
}

/// Checks every record of every world against its checksum.
pub fn verify(connection: &Connection) -> Stored {
    let mut statement = connection.prepare(SELECT)?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        format::verify(row)?;
    }
    Ok(())
}
