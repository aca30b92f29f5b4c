//! The rules files: which worlds have their own, and every version of each.
//!
//! An `owner` is the id of the world whose own file is meant, or `None` for the shared file.

use crate::database::Database;
use crate::error::Stored;
use crate::rules_texts::RulesTexts;
use heatsink_text::digest;

pub struct RulesFiles<'a> {
    pub(super) db: &'a Database,
}

/// A text that came into force.
pub struct Version {
    pub text: String,
    pub revision: u32,
    /// In milliseconds since 1970. The first Heatsink kept no dates.
    pub at: Option<i64>,
    /// How it came about, if not by an edit.
    pub note: String,
}

pub struct OwnFile {
    pub world: String,
    /// In the data folder.
    pub name: String,
    pub in_use: bool,
}

impl RulesFiles<'_> {
    pub fn add_version(&self, owner: Option<&str>, version: &Version) -> Stored {
        let Version {
            text,
            revision,
            at,
            note,
        } = version;
        self.db.atomically(|| {
            RulesTexts { db: self.db }.save(text)?;
            self.db.execute(
                "INSERT INTO rules_versions (owner, digest, revision, at, note) VALUES (?, ?, ?, ?, ?)",
                (owner, digest(text), revision, at, note),
            )?;
            Ok(())
        })
    }

    /// At most `most` versions with their ids, from `newest` backwards. A world's own file goes on from the shared one.
    pub fn versions(
        &self,
        owner: Option<&str>,
        newest: u32,
        most: u32,
    ) -> Stored<Vec<(u32, Version)>> {
        let sql =
            "SELECT id, text, revision, at, note FROM rules_versions JOIN rules USING (digest)
                   WHERE (owner IS ?1 OR owner IS NULL AND id < (SELECT min(id) FROM rules_versions WHERE owner = ?1))
                   AND id <= ?2 ORDER BY id DESC LIMIT ?3";
        self.db.rows(sql, (owner, newest, most), |row| {
            let version = Version {
                text: row.get(1)?,
                revision: row.get(2)?,
                at: row.get(3)?,
                note: row.get(4)?,
            };
            Ok((row.get(0)?, version))
        })
    }

    pub fn version(&self, owner: Option<&str>, id: u32) -> Stored<Option<Version>> {
        let nearest = self.versions(owner, id, 1)?.pop();
        Ok(nearest.and_then(|(found, version)| (found == id).then_some(version)))
    }

    pub fn last_good(&self, owner: Option<&str>) -> Stored<Option<Version>> {
        let last = self.versions(owner, u32::MAX, 1)?.pop();
        Ok(last.map(|(_, version)| version))
    }

    pub fn own_files(&self) -> Stored<Vec<OwnFile>> {
        let sql = "SELECT world, name, in_use FROM own_rules";
        self.db.rows(sql, [], |row| {
            Ok(OwnFile {
                world: row.get(0)?,
                name: row.get(1)?,
                in_use: row.get(2)?,
            })
        })
    }

    pub fn use_own_file(&self, world: &str, name: &str) -> Stored {
        let sql =
            "INSERT INTO own_rules VALUES (?, ?, 1) ON CONFLICT (world) DO UPDATE SET in_use = 1";
        self.db.execute(sql, (world, name))?;
        Ok(())
    }

    pub fn use_shared_file(&self, world: &str) -> Stored {
        let sql = "UPDATE own_rules SET in_use = 0 WHERE world = ?";
        self.db.execute(sql, [world])?;
        Ok(())
    }
}
