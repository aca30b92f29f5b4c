//! Every rules text that was accepted or imported, so that the history can cite it.

use crate::database::Database;
use crate::error::{StoreError, Stored};
use heatsink_text::digest;

pub struct RulesTexts<'a> {
    pub(super) db: &'a Database,
}

impl RulesTexts<'_> {
    pub fn save(&self, text: &str) -> Stored {
        let sql = "INSERT OR IGNORE INTO rules (digest, text) VALUES (?, ?)";
        self.db.execute(sql, (digest(text), text))?;
        Ok(())
    }

    /// Checks each text against its digest, which also covers a database from before the tables had checksums.
    pub(super) fn verify(&self) -> Stored {
        self.db.rows("SELECT digest, text FROM rules", [], |row| {
            if row.get::<_, String>(0)? != digest(row.get::<_, String>(1)?) {
                let cause = "a stored rules text does not match its checksum";
                return Err(StoreError::Damaged(cause.to_owned()));
            }
            Ok(())
        })?;
        Ok(())
    }

    /// The text of the rules that a world's GM last took note of, if a notice of changes is waiting there.
    pub fn noted(&self, world: &str) -> Stored<Option<String>> {
        let sql = "SELECT text FROM noted_rules JOIN rules USING (digest) WHERE world = ?";
        Ok(self.db.rows(sql, [world], |row| Ok(row.get(0)?))?.pop())
    }

    pub fn note(&self, world: &str, digest: &str) -> Stored {
        self.db.execute(
            "INSERT OR REPLACE INTO noted_rules VALUES (?, ?)",
            (world, digest),
        )?;
        Ok(())
    }

    pub fn clear_note(&self, world: &str) -> Stored {
        self.db
            .execute("DELETE FROM noted_rules WHERE world = ?", [world])?;
        Ok(())
    }

    /// The text of the rules that an import has brought to a world, while they are on offer there.
    pub fn offered(&self, world: &str) -> Stored<Option<String>> {
        let sql = "SELECT text FROM offered_rules JOIN rules USING (digest) WHERE world = ?";
        Ok(self.db.rows(sql, [world], |row| Ok(row.get(0)?))?.pop())
    }

    pub fn offer(&self, world: &str, digest: &str) -> Stored {
        let sql = "INSERT OR REPLACE INTO offered_rules VALUES (?, ?)";
        self.db.execute(sql, (world, digest))?;
        Ok(())
    }

    pub fn clear_offer(&self, world: &str) -> Stored {
        self.db
            .execute("DELETE FROM offered_rules WHERE world = ?", [world])?;
        Ok(())
    }

    pub fn find(&self, digest: &str) -> Stored<Option<String>> {
        let sql = "SELECT text FROM rules WHERE digest = ?";
        Ok(self.db.rows(sql, [digest], |row| Ok(row.get(0)?))?.pop())
    }
}
