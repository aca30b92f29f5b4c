//! Opens the database safely, and hands out its parts.

use crate::answers::Answers;
use crate::campaigns::Campaigns;
use crate::database::Database;
use crate::error::{StoreError, Stored};
use crate::files::{FILE, OpenFile, STANDBY, WAL, newest_backup, set_aside};
use crate::format::Format;
use crate::journal::Journal;
use crate::pairing::Pairings;
use crate::rules_files::RulesFiles;
use crate::rules_texts::RulesTexts;
use crate::sightings::Sightings;
use crate::spares::Spares;
use crate::world::World;
use crate::{backup, check, checksums, migration, standby};
use heatsink_text::text;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};
use rusqlite_migration::M;
use std::path::{Path, PathBuf};

/// A file up to this size is checked in full before play begins. A larger one's history is checked in the background.
const CHECKED_AT_ONCE: u64 = 4 << 20;

pub struct Store {
    db: Database,
    folder: PathBuf,
    /// What the GM should know of how the database was found.
    pub notice: Option<String>,
}

impl Store {
    /// For the daemon, which goes on to run [`backup::routine`].
    pub fn open(folder: &Path) -> Stored<Self> {
        Self::open_with(folder, &migration::all(), Format::CURRENT)
    }

    /// Checks everything first, however large the database is.
    pub fn open_checked(folder: &Path) -> Stored<Self> {
        Self::open_checking(folder, &migration::all(), Format::CURRENT, u64::MAX)
    }

    fn open_with(folder: &Path, migrations: &[M], format: Format) -> Stored<Self> {
        Self::open_checking(folder, migrations, format, CHECKED_AT_ONCE)
    }

    fn open_checking(
        folder: &Path,
        migrations: &[M],
        format: Format,
        checked_at_once: u64,
    ) -> Stored<Self> {
        let notice = recover_lost_actions(folder)?;
        let opened = Self::open_as_it_is(folder, migrations, format, checked_at_once);
        if opened.as_ref().is_err_and(StoreError::needs_restore) {
            // Without it, the advice names the newest backup that there is.
            let _ = standby::rescue(folder);
        }
        Ok(Self { notice, ..opened? })
    }

    /// Nothing is written until the checks have passed.
    fn open_as_it_is(
        folder: &Path,
        migrations: &[M],
        format: Format,
        checked_at_once: u64,
    ) -> Stored<Self> {
        let size_of = |name| folder.join(name).metadata().map_or(0, |file| file.len());
        let size = size_of(FILE);
        let has_backups = newest_backup(folder).is_some();
        if size == 0 && (has_backups || size_of(WAL) > 0) {
            return Err(missing());
        }
        let (connection, version) = connect(folder, migrations.len())?;
        let mut db = Database::new(connection, format);
        if version == 0 && has_backups {
            return Err(missing());
        } else if version < migrations.len() {
            check::structure(&db.connection)?;
        } else if size <= checked_at_once {
            check::everything(&db)?;
        } else {
            checksums::verify(&db.connection)?;
        }
        if (1..migrations.len()).contains(&version) {
            // Taking it also checks the history.
            backup::take(&db.connection, folder, "upgrade")?;
            tracing::info!(
                from = version,
                to = migrations.len(),
                "upgrading the database"
            );
        }
        // Without fullfsync, macOS leaves a commit in the drive's cache.
        db.connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -1024",
        )?;
        db.connection.set_prepared_statement_cache_capacity(32);
        migration::apply(&mut db.connection, migrations, version)?;
        checksums::keep(&db.connection)?;
        db.files = [FILE, WAL]
            .map(|name| OpenFile::new(folder.join(name)))
            .into();
        db.check_in_place()?;
        let standby = standby::open(folder, &db.connection);
        db.standby = standby.inspect_err(StoreError::log).ok().into();
        db.is_intact = is_intact;
        db.note_own_write();
        let folder = folder.to_owned();
        let store = Self {
            db,
            folder,
            notice: None,
        };
        store.pairings().revoke_again()?;
        Ok(store)
    }

    /// Fails if the database's files are no longer in the data folder.
    pub fn check_in_place(&self) -> Stored {
        self.db.check_in_place()
    }

    /// Backs up all that has been confirmed, when the database is damaged or removed. An open connection can still read
    /// a file that is deleted.
    pub fn rescue(&self) -> Stored {
        let main = &self.db.connection;
        if !self.folder.join(WAL).exists() {
            // If only the log was removed, this makes the database whole again by itself.
            main.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        }
        let standby = self.db.standby.borrow();
        backup::take(standby.as_ref().unwrap_or(main), &self.folder, "rescued").map(drop)
    }

    /// A second connection, for another thread or program, to a database that [`Self::open`] has brought up to date.
    pub fn open_to_read(folder: &Path) -> Stored<Self> {
        let connection = backup::read_only(&folder.join(FILE))?;
        Ok(Self {
            db: Database::new(connection, Format::CURRENT),
            folder: folder.to_owned(),
            notice: None,
        })
    }

    /// From now on, this connection sees the database as it is now, whatever others write.
    pub fn freeze(&self) -> Stored {
        self.db.connection.execute_batch("BEGIN")?;
        // A transaction begins with its first read.
        crate::database::writes(&self.db.connection).map(drop)
    }

    /// Leaves everything in the one file, so that a GM who copies it has it all.
    pub fn close(self) -> Stored {
        let connection = self.db.connection;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(connection.close().map_err(|(_, error)| error)?)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn back_up(&self, reason: &str) -> Stored<PathBuf> {
        Ok(backup::take(&self.db.connection, &self.folder, reason)?.path)
    }

    /// Takes a backup, if there has been play since the newest.
    pub fn back_up_new_play(&self) -> Stored {
        self.check_in_place()?;
        backup::after_play(&self.folder)
    }

    /// Refuses every later write, or allows them again.
    pub fn set_read_only(&self, read_only: bool) -> Stored {
        Ok(self
            .db
            .connection
            .pragma_update(None, "query_only", read_only)?)
    }

    pub fn campaigns(&self) -> Campaigns<'_> {
        Campaigns { db: &self.db }
    }

    pub fn journal(&self, world: &World) -> Journal<'_> {
        Journal::of(&self.db, world.number)
    }

    pub fn spares(&self) -> Spares<'_> {
        Spares { db: &self.db }
    }

    pub fn answers(&self) -> Answers<'_> {
        Answers { db: &self.db }
    }

    pub fn pairings(&self) -> Pairings<'_> {
        Pairings {
            db: &self.db,
            folder: &self.folder,
        }
    }

    pub fn sightings<'a>(&'a self, world: &'a str) -> Sightings<'a> {
        let db = &self.db;
        Sightings { db, world }
    }

    pub fn rules_files(&self) -> RulesFiles<'_> {
        RulesFiles { db: &self.db }
    }

    pub fn rules_texts(&self) -> RulesTexts<'_> {
        RulesTexts { db: &self.db }
    }
}

fn is_intact(file: &Path, standby: &Connection) -> bool {
    let checked = backup::read_only(file).and_then(|fresh| {
        check::structure(&fresh)?;
        standby::is_same(&fresh, standby)
    });
    checked.unwrap_or(false)
}

/// Deals with a database that lacks actions which the standby has, and returns what to tell the GM. SQLite takes damage
/// in a log for its end, so a database with a log is repaired. One without was put there by hand, and is played.
fn recover_lost_actions(folder: &Path) -> Stored<Option<String>> {
    let has_a_log = folder.join(WAL).metadata().is_ok_and(|log| log.len() > 0);
    let standby = folder.join(STANDBY);
    let readable = || {
        backup::read_only(&folder.join(FILE))
            .ok()
            .filter(|main| standby::lengths(main).is_ok())
    };
    let main = (standby.exists()
        && folder
            .join(FILE)
            .metadata()
            .is_ok_and(|file| file.len() > 0))
    .then(readable);
    let lost = main
        .flatten()
        .map_or(0, |main| standby::actions_beyond(folder, &main));
    if lost == 0 || backup::inspect(folder, &standby).is_err() {
        return Ok(None);
    }
    let lost = text!("{actions:# action|# actions}", actions = lost);
    standby::rescue(folder)?;
    if !has_a_log {
        return Ok(Some(format!(
            "{FILE} lacks {lost} that Heatsink has confirmed, as if an older copy was put in its place. If that was not meant, stop Heatsink and run `heatsink restore`: the newest backup has them all."
        )));
    }
    let staged = folder.join("restoring.partial");
    backup::copy_whole(&backup::read_only(&standby)?, folder, &staged)?;
    let place = set_aside(folder)?;
    std::fs::rename(staged, folder.join(FILE))?;
    Ok(Some(format!(
        "The database's log was damaged, and lacked the last {lost}. Heatsink has put them back from its standby copy, so nothing is lost. The damaged files are in {}. Have the disk checked.",
        place.display()
    )))
}

/// Also returns the database's version.
fn connect(folder: &Path, known_versions: usize) -> Stored<(Connection, usize)> {
    let connection = Connection::open(folder.join(FILE))?;
    // Closing must not fold the log into a file that turns out to be damaged. `close` does it for a sound one.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let file_is_writable = !connection.is_readonly(MAIN_DB)?;
    let version = check::version(&connection, known_versions)?;
    if file_is_writable && connection.is_readonly(MAIN_DB)? {
        return Err(StoreError::Damaged("its header forbids writing".to_owned()));
    }
    Ok((connection, version))
}

fn missing() -> StoreError {
    let cause = "it is missing or empty; to start afresh, name a new folder with --data";
    StoreError::Damaged(cause.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Upgrade, checksum, pack};
    use crate::record::Record;
    use heatsink_protocol::WorldInfo;
    use serde_json::Value;
    use tempfile::TempDir;

    #[test]
    fn a_migration_is_preceded_by_a_backup_and_an_older_heatsink_refuses_the_result() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        store.rules_texts().save("format = 1").unwrap();
        let digest = heatsink_text::digest("format = 1");
        let holds_it = |store: Store| store.rules_texts().find(&digest).unwrap().is_some();
        store.close().unwrap();
        assert_eq!(newest_backup(folder.path()), None);

        let mut later = migration::all();
        later.push(M::up("CREATE TABLE later (id INTEGER)"));
        assert!(holds_it(
            Store::open_with(folder.path(), &later, Format::CURRENT).unwrap()
        ));
        assert!(matches!(Store::open(folder.path()), Err(StoreError::Newer)));

        let restored = tempfile::tempdir().unwrap();
        std::fs::copy(
            newest_backup(folder.path()).unwrap(),
            restored.path().join(FILE),
        )
        .unwrap();
        assert!(holds_it(Store::open(restored.path()).unwrap()));
    }

    /// A format in which a record's `who` and a campaign's `day` have their present names, and had others before.
    const RENAMED: Format = Format::with_steps(&[
        Upgrade {
            record: |record| rename(record, "author", "speaker"),
            state: |state| rename(&mut state["campaign"], "date", "day"),
        },
        Upgrade {
            record: |record| rename(record, "speaker", "who"),
            state: |_| {},
        },
    ]);

    fn rename(object: &mut Value, old: &str, new: &str) {
        let fields = object.as_object_mut().unwrap();
        let value = fields.remove(old).unwrap();
        fields.insert(new.to_owned(), value);
    }

    fn open_in(folder: &TempDir, format: Format) -> Store {
        Store::open_with(folder.path(), &migration::all(), format).unwrap()
    }

    fn new_world(store: &Store) -> World {
        store.campaigns().open(&WorldInfo::default()).unwrap()
    }

    fn play(store: &Store, world: &mut World, who: &str) {
        let record = Record {
            seq: world.seq + 1,
            request: who.to_owned(),
            who: who.to_owned(),
            ..Record::default()
        };
        store.campaigns().commit(world, &record, &[]).unwrap();
        assert!(world.apply(&record));
    }

    fn speakers(store: &Store, world: &World) -> Stored<Vec<String>> {
        let mut speakers = Vec::new();
        let journal = store.journal(world);
        journal.forwards(0, |record, _| speakers.push(record.who))?;
        Ok(speakers)
    }

    fn run_sql(store: &Store, sql: &str) {
        store.db.connection.execute_batch(sql).unwrap();
    }

    #[test]
    fn rows_of_every_older_version_are_upgraded_as_they_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let store = open_in(&folder, RENAMED);
        let world = new_world(&store);
        let old_records = [
            (1, r#"{"seq":1,"author":"Ada"}"#),
            (2, r#"{"seq":2,"speaker":"Bo"}"#),
        ];
        for (version, json) in old_records {
            let position = world.number << 32 | i64::from(version);
            let sum = checksum(position, version, json.as_bytes());
            let sql = "INSERT INTO journal VALUES (?, ?, 0, ?, ?, ?)";
            let row = (position, json, pack(json.as_bytes()), version, sum);
            store.db.execute(sql, row).unwrap();
        }
        let state = r#"{"campaign":{"date":12}}"#;
        let row = (world.number, state, checksum(1, 1, state.as_bytes()));
        let sql = "INSERT INTO snapshots VALUES (?, 1, ?, 1, ?)";
        store.db.execute(sql, row).unwrap();

        let mut world = store.campaigns().all().unwrap().remove(0);
        assert_eq!(world.state.campaign.day, 12);
        play(&store, &mut world, "Cy");
        assert_eq!(speakers(&store, &world).unwrap(), ["Ada", "Bo", "Cy"]);
    }

    #[test]
    fn a_record_or_a_snapshot_of_a_newer_version_is_refused() {
        const OLDER: Format = Format::with_steps(&[]);
        for with_snapshot in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let store = open_in(&folder, RENAMED);
            let mut world = new_world(&store);
            play(&store, &mut world, "Ada");
            if with_snapshot {
                store.campaigns().save_snapshot(&world).unwrap();
            }
            store.close().unwrap();

            let opened = Store::open_with(folder.path(), &migration::all(), OLDER);
            let error = opened.err().unwrap();
            let message = error.explain(folder.path());
            assert!(message.contains("newer Heatsink, and is untouched. Update"));
        }
    }

    #[test]
    fn a_changed_record_is_damage_and_is_not_backed_up() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let mut world = new_world(&store);
        play(&store, &mut world, "Ada");
        let another = pack(br#"{"seq":1,"who":"Adb"}"#);
        let sql = "UPDATE journal SET record = ?";
        store.db.execute(sql, [another]).unwrap();

        let loaded = store.campaigns().all();
        assert!(matches!(loaded, Err(StoreError::Damaged(_))));
        let checked = backup::routine(folder.path());
        assert!(matches!(checked, Err(StoreError::Damaged(_))));
        assert_eq!(newest_backup(folder.path()), None);
    }

    #[test]
    fn a_changed_snapshot_is_rebuilt_from_the_journal() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let mut world = new_world(&store);
        play(&store, &mut world, "Ada");
        store.campaigns().save_snapshot(&world).unwrap();
        run_sql(
            &store,
            "UPDATE snapshots SET state = json_set(state, '$.campaign.day', 99)",
        );
        assert_eq!(store.campaigns().all().unwrap(), [world]);
    }

    #[test]
    fn the_migration_gives_old_rows_their_checksums() {
        let folder = tempfile::tempdir().unwrap();
        let first = &migration::all()[..1];
        let store = Store::open_with(folder.path(), first, Format::CURRENT).unwrap();
        run_sql(
            &store,
            r#"INSERT INTO worlds VALUES (1, '', '', '', '');
               INSERT INTO journal VALUES ((1 << 32) + 1, '1:0:', 0,
                   '{"seq":1,"who":"Ada","changes":[{"campaign":[{},{"day":12}]}]}');
               INSERT INTO snapshots VALUES (1, 1, '{"campaign":{"day":12}}')"#,
        );
        store.close().unwrap();

        let store = Store::open(folder.path()).unwrap();
        let world = store.campaigns().all().unwrap().remove(0);
        assert_eq!(world.state.campaign.day, 12);
        assert_eq!(speakers(&store, &world).unwrap(), ["Ada"]);
    }
}
