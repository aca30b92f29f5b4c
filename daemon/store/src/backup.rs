//! Keeps rotating copies of the database in `backups`. A copy counts only once it has been checked.

use crate::check::{self, Holding};
use crate::database::Database;
use crate::error::{StoreError, Stored};
use crate::files::{BACKUPS, Backup, FILE, backups, newest_backup, sync_folder};
use crate::format::Format;
use crate::migration;
use rusqlite::{Connection, OpenFlags};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// How many backups are kept for each reason.
const KEPT: usize = 10;

pub const HOUR: Duration = Duration::from_secs(3600);

/// Checks the database on a connection of its own, and backs it up if one is due and it has moved on.
/// A damaged database is never copied, so it cannot push the good backups out.
pub fn routine(folder: &Path) -> Stored {
    let file = folder.join(FILE);
    inspect(folder, &file)?;
    let now = extent(&file)?;
    for (reason, every) in [("hourly", HOUR), ("daily", HOUR * 24)] {
        let is_due = match taken_for(folder, reason).pop() {
            Some(last) if age(&last).is_some_and(|age| age < every) => false,
            Some(last) => {
                extent(&last.path).ok() != Some(now) || inspect(folder, &last.path).is_err()
            }
            None => now != EMPTY,
        };
        let is_taken = |stop: &Backup| {
            extent(&stop.path).ok() == Some(now) && inspect(folder, &stop.path).is_ok()
        };
        if is_due && !(every == HOUR && taken_for(folder, "stop").last().is_some_and(is_taken)) {
            take(&read_only(&file)?, folder, reason)?;
        }
    }
    Ok(())
}

pub(super) fn after_play(folder: &Path) -> Stored {
    let file = folder.join(FILE);
    let newest = newest_backup(folder).and_then(|newest| extent(&newest).ok());
    if extent(&file)? != newest.unwrap_or(EMPTY) {
        take(&read_only(&file)?, folder, "stop")?;
    }
    Ok(())
}

/// A backup that is dated in the future has none, so a wrong clock makes the next one come sooner.
fn age(backup: &Backup) -> Option<Duration> {
    backup.path.metadata().ok()?.modified().ok()?.elapsed().ok()
}

/// Oldest first.
fn taken_for(folder: &Path, reason: &str) -> Vec<Backup> {
    let mut found = backups(folder);
    found.retain(|backup| backup.reason() == reason);
    found
}

/// Backs up the database as it is now, whether or not a daemon is playing it.
pub fn by_hand(folder: &Path) -> Stored<Backup> {
    let file = folder.join(FILE);
    inspect(folder, &file)?;
    take(&read_only(&file)?, folder, "manual")
}

pub(super) fn take(db: &Connection, folder: &Path, reason: &str) -> Stored<Backup> {
    let destination = folder.join(BACKUPS);
    fs::create_dir_all(&destination)?;
    // A copy gets its real name only when it is whole.
    let partial = destination.join(format!("{reason}.partial"));
    copy_whole(db, folder, &partial)?;
    let backup = Backup::next(folder, reason);
    fs::rename(&partial, &backup.path)?;
    sync_folder(&destination)?;
    for old in taken_for(folder, reason).iter().rev().skip(KEPT) {
        fs::remove_file(&old.path)?;
    }
    Ok(backup)
}

/// Leaves a whole copy on disk, or nothing.
pub(super) fn copy_whole(db: &Connection, folder: &Path, path: &Path) -> Stored {
    fs::write(path, "")?;
    let copied = copy(db, path).and_then(|()| inspect(folder, path));
    if let Err(error) = copied {
        fs::remove_file(path)?;
        return Err(error);
    }
    Ok(fs::File::options().write(true).open(path)?.sync_all()?)
}

pub(super) fn copy(db: &Connection, path: &Path) -> Stored {
    db.execute("VACUUM INTO ?", [path.to_string_lossy()])?;
    Ok(())
}

/// What a database file holds, if it is whole. An older one is tried on an upgraded copy, in the data folder.
pub fn inspect(folder: &Path, path: &Path) -> Stored<Vec<Holding>> {
    let migrations = migration::all();
    let connection = read_only(path)?;
    let version = check::version(&connection, migrations.len())?;
    if version == migrations.len() {
        return check::everything(&Database::new(connection, Format::CURRENT));
    }
    if version == 0 {
        return Err(StoreError::Damaged("it holds no campaign".to_owned()));
    }
    check::structure(&connection)?;
    let trial = tempfile::NamedTempFile::with_prefix_in("checking-", folder)?.into_temp_path();
    copy(&connection, &trial)?;
    let mut upgraded = Connection::open(&trial)?;
    upgraded.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
    migration::apply(&mut upgraded, &migrations, version)?;
    check::everything(&Database::new(upgraded, Format::CURRENT))
}

pub fn newest_whole(folder: &Path) -> Option<(Backup, Vec<Holding>)> {
    backups(folder).into_iter().rev().find_map(|backup| {
        let holdings = inspect(folder, &backup.path).ok()?;
        Some((backup, holdings))
    })
}

pub(super) fn read_only(path: &Path) -> Stored<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let small_cache = db.pragma_update(None, "cache_size", -256);
    small_cache.map_err(StoreError::of_unchecked_schema)?;
    Ok(db)
}

/// The number of records, and the sum of their checksums. It changes whenever the journal does.
type Extent = (i64, i64);

const EMPTY: Extent = (0, 0);

fn extent(path: &Path) -> Stored<Extent> {
    let sql = "SELECT count(*), coalesce(sum(checksum), 0) FROM journal";
    Ok(read_only(path)?.query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Record, Store, World};

    #[test]
    fn backups_rotate_and_are_taken_only_when_there_is_something_new() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        routine(folder.path()).unwrap();
        assert_eq!(backups(folder.path()).len(), 0);

        let age_and_run = || {
            for backup in taken_for(folder.path(), "hourly") {
                fs::File::options()
                    .write(true)
                    .open(backup.path)
                    .unwrap()
                    .set_modified(std::time::SystemTime::now() - HOUR * 2)
                    .unwrap();
            }
            routine(folder.path()).unwrap();
            (
                taken_for(folder.path(), "hourly").len(),
                taken_for(folder.path(), "daily").len(),
            )
        };
        for seq in 1..=12 {
            store
                .campaigns()
                .commit(
                    &World::default(),
                    &Record {
                        seq,
                        request: seq.to_string(),
                        ..Record::default()
                    },
                    &[],
                )
                .unwrap();
            assert_eq!(age_and_run(), (KEPT.min(seq as usize), 1));
            assert_eq!(age_and_run(), (KEPT.min(seq as usize), 1));
        }
        assert_eq!(
            extent(&newest_backup(folder.path()).unwrap()).unwrap().0,
            12
        );
    }
}
