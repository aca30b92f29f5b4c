//! Where the database and its backups are in the data folder.

use crate::error::{StoreError, Stored};
use std::cell::OnceCell;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const FILE: &str = "heatsink.db";
/// SQLite's write-ahead log, which holds the latest actions until they are folded into the database.
pub const WAL: &str = "heatsink.db-wal";
pub const STANDBY: &str = "standby.db";
pub const BACKUPS: &str = "backups";

/// A file in `backups`, such as `backup-0012-2026-03-18-2130-hourly.db`. Version 0.1.0 gave them no number.
#[derive(Debug, Clone, PartialEq)]
pub struct Backup {
    pub path: PathBuf,
    /// Counts the backups in the order in which they were taken, whatever the clock said.
    pub number: Option<u32>,
}

impl Backup {
    fn at(path: PathBuf) -> Self {
        let name = path.file_name().and_then(|name| name.to_str());
        let numbered = name.and_then(|name| name.strip_prefix("backup-")?.split_once('-'));
        let number = numbered.and_then(|(number, _)| number.parse().ok());
        Self { path, number }
    }

    /// Where the next one goes.
    pub(super) fn next(folder: &Path, reason: &str) -> Self {
        let last = backups(folder).pop().and_then(|last| last.number);
        let number = last.unwrap_or(0).saturating_add(1);
        let date = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M");
        let name = format!("backup-{number:04}-{date}-{reason}.db");
        Self::at(folder.join(BACKUPS).join(name))
    }

    /// The backup with this number or file name, or else the file at this path.
    pub fn find(folder: &Path, name: &str) -> Option<Self> {
        let number = name.parse().ok();
        let listed = backups(folder).into_iter().rfind(|backup| {
            (number.is_some() && backup.number == number) || backup.path.ends_with(name)
        });
        listed.or_else(|| Path::new(name).is_file().then(|| Self::at(name.into())))
    }

    /// What `heatsink restore` calls it.
    pub fn name(&self) -> String {
        match self.number {
            Some(number) => number.to_string(),
            None => self.file_name(),
        }
    }

    /// Why it was taken, as in "hourly".
    pub fn reason(&self) -> String {
        let name = self.file_name();
        let last_part = name.trim_end_matches(".db").rsplit_once('-');
        last_part.map_or("", |(_, reason)| reason).to_owned()
    }

    fn file_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }
}

/// Oldest first. Those with no number come before the rest, and have only their dates to go by.
pub fn backups(folder: &Path) -> Vec<Backup> {
    let Ok(files) = fs::read_dir(folder.join(BACKUPS)) else {
        return Vec::new();
    };
    let paths = files.flatten().map(|file| file.path());
    let mut found: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "db"))
        .map(Backup::at)
        .collect();
    // A date that has yet to come was wrong, and must not make its backup the newest.
    let day_after_tomorrow = jiff::Timestamp::now() + jiff::SignedDuration::from_hours(48);
    let future = day_after_tomorrow.strftime("%Y-%m-%d").to_string();
    found.sort_by_cached_key(|backup| {
        let name = backup.file_name();
        (backup.number, name < future, name)
    });
    found
}

pub fn newest_backup(folder: &Path) -> Option<PathBuf> {
    backups(folder).pop().map(|backup| backup.path)
}

/// The files of a database that are there. It comes first itself: with that gone, what is cut short leaves nothing that
/// could be played on.
pub fn parts_of(database: &Path) -> impl Iterator<Item = PathBuf> {
    let with_ending = move |ending| database.with_extension(ending);
    ["db", "db-wal", "db-shm", "db-journal"]
        .into_iter()
        .map(with_ending)
        .filter(|part| part.exists())
}

pub fn remove_database(database: &Path) -> Stored {
    Ok(parts_of(database).try_for_each(fs::remove_file)?)
}

/// Moves the database's files, as they are, to a new folder among the backups.
pub fn set_aside(folder: &Path) -> Stored<PathBuf> {
    let mut places = (1..).map(|number| folder.join(BACKUPS).join(format!("set-aside-{number}")));
    let place = places.find(|place| !place.exists());
    let place = place.expect("the numbers do not run out");
    fs::create_dir_all(&place)?;
    for part in parts_of(&folder.join(FILE)) {
        fs::rename(&part, place.join(part.file_name().unwrap_or_default()))?;
    }
    sync_folder(&place)?;
    Ok(place)
}

/// A file's size and the time of its last change.
pub type Mark = (u64, Option<SystemTime>);

/// Waits until the names in a folder are on disk. Windows has no such call.
pub fn sync_folder(folder: &Path) -> Stored {
    if cfg!(unix) {
        fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// A file that SQLite has open. If it is deleted or replaced, writes to it still succeed, and are lost.
pub struct OpenFile {
    path: PathBuf,
    identity: OnceCell<u64>,
}

impl OpenFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            identity: OnceCell::new(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn mark(&self) -> Option<Mark> {
        let file = self.path.metadata().ok()?;
        Some((file.len(), file.modified().ok()))
    }

    /// This must not open the file: closing it again would drop SQLite's locks on it.
    pub fn check_in_place(&self) -> Stored {
        let file = match self.path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Err(StoreError::Removed),
            other => other?,
        };
        // On some disks, a file has no lasting identity until it holds something.
        if file.len() == 0 && self.identity.get().is_none() {
            return Ok(());
        }
        if *self.identity.get_or_init(|| identity(&file)) != identity(&file) {
            return Err(StoreError::Removed);
        }
        Ok(())
    }
}

#[cfg(unix)]
fn identity(file: &fs::Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Windows lets nobody replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> u64 {
    0
}
