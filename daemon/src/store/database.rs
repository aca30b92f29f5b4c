//! The connection, and the few ways in which the tables use it.

use super::{error::Stored, files::OpenFile, format::Format};
use rusqlite::{Connection, Params, Row};

pub struct Database {
    pub connection: Connection,
    /// What records and snapshots are written in, and upgraded to.
    pub format: Format,
    /// What a write goes into. It is refused unless they are still in the data folder.
    pub files: Vec<OpenFile>,
}

impl Database {
    pub fn new(connection: Connection, format: Format) -> Self {
        Self {
            connection,
            format,
            files: Vec::new(),
        }
    }

    pub fn check_in_place(&self) -> Stored {
        self.files.iter().try_for_each(OpenFile::check_in_place)
    }

    /// Does all of `work` or none of it, and returns once it is on disk.
    pub fn atomically<T>(&self, work: impl FnOnce() -> Stored<T>) -> Stored<T> {
        let transaction = self.connection.unchecked_transaction()?;
        let result = work()?;
        self.check_in_place()?;
        transaction.commit()?;
        Ok(result)
    }

    /// Returns how many rows changed.
    pub fn execute(&self, sql: &str, values: impl Params) -> Stored<usize> {
        if self.connection.is_autocommit() {
            self.check_in_place()?;
        }
        Ok(self.connection.prepare_cached(sql)?.execute(values)?)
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
