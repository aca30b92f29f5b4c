//! The connection, and the few ways in which the tables use it.

use crate::error::{StoreError, Stored};
use crate::files::{Mark, OpenFile};
use crate::format::Format;
use rusqlite::{Connection, Params, Row};
use std::cell::{Cell, RefCell};
use std::path::Path;

/// Of the database and its standby, the one with the higher count is the later.
const COUNT_A_WRITE: &str =
    "INSERT INTO checksums VALUES ('(writes)', 1) ON CONFLICT DO UPDATE SET total = total + 1";

pub fn writes(connection: &Connection) -> Stored<i64> {
    let sql = "SELECT coalesce(max(total), 0) FROM checksums WHERE name = '(writes)'";
    Ok(connection.query_row(sql, [], |row| row.get(0))?)
}

pub struct Database {
    pub connection: Connection,
    /// What records and snapshots are written in, and upgraded to.
    pub format: Format,
    /// What a write goes into. It is refused unless they are still in the data folder.
    pub files: Vec<OpenFile>,
    /// The first of those files, as this connection last left it.
    mark: Cell<Option<Mark>>,
    /// Gets every write too. It is let go if it fails one.
    pub standby: RefCell<Option<Connection>>,
    /// Whether the file at a path holds just what the standby does.
    pub is_intact: fn(&Path, &Connection) -> bool,
}

impl Database {
    pub fn new(connection: Connection, format: Format) -> Self {
        Self {
            connection,
            format,
            files: Vec::new(),
            mark: Cell::default(),
            standby: RefCell::default(),
            is_intact: |_, _| true,
        }
    }

    /// Fails if the database has been deleted or replaced, or if another file has been copied over it.
    pub fn check_in_place(&self) -> Stored {
        self.check_files()?;
        let (Some(file), Some(standby)) = (self.files.first(), &*self.standby.borrow()) else {
            return Ok(());
        };
        if file.mark() != self.mark.get() && !(self.is_intact)(file.path(), standby) {
            return Err(StoreError::Removed);
        }
        self.note_own_write();
        Ok(())
    }

    fn check_files(&self) -> Stored {
        self.files.iter().try_for_each(OpenFile::check_in_place)
    }

    pub fn note_own_write(&self) {
        self.mark.set(self.files.first().and_then(OpenFile::mark));
    }

    /// Does all of `work` or none of it, and returns once it is on disk.
    pub fn atomically<T>(&self, work: impl FnOnce() -> Stored<T>) -> Stored<T> {
        self.check_in_place()?;
        let transaction = self.connection.unchecked_transaction()?;
        self.on_standby(|standby| standby.execute_batch("BEGIN"));
        let result = work().and_then(|result| {
            if self.standby.borrow().is_some() {
                self.execute(COUNT_A_WRITE, [])?;
            }
            self.check_files()?;
            transaction.commit()?;
            Ok(result)
        });
        let end = if result.is_ok() { "COMMIT" } else { "ROLLBACK" };
        self.on_standby(|standby| standby.execute_batch(end));
        self.note_own_write();
        result
    }

    /// Returns how many rows changed.
    pub fn execute(&self, sql: &str, values: impl Params + Clone) -> Stored<usize> {
        let write = || {
            let changed = self
                .connection
                .prepare_cached(sql)?
                .execute(values.clone())?;
            self.on_standby(|standby| standby.prepare_cached(sql)?.execute(values).map(drop));
            Ok(changed)
        };
        if self.connection.is_autocommit() {
            self.atomically(write)
        } else {
            write()
        }
    }

    fn on_standby(&self, write: impl FnOnce(&Connection) -> rusqlite::Result<()>) {
        let mut standby = self.standby.borrow_mut();
        if let Some(Err(error)) = standby.as_ref().map(write) {
            tracing::error!(%error, "the standby copy is given up until the next start");
            *standby = None;
        }
    }

    pub fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Stored<T>,
    ) -> Stored<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        statement.query_and_then(values, read)?.collect()
    }
}

pub fn json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> Stored<T> {
    let bytes = row
        .get_ref(column)?
        .as_bytes()
        .map_err(rusqlite::Error::from)?;
    Ok(serde_json::from_slice(bytes)?)
}
