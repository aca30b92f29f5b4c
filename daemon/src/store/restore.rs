//! Puts a backup in the database's place. The caller holds the folder's lock.

use super::{
    backup::{self, read_only},
    error::Stored,
    files::{BACKUPS, Backup, FILE, WAL, sync_folder},
    open::Store,
    pairing,
};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The database comes first: with that gone, a restore that is cut short leaves nothing that could be played on.
const PARTS: [&str; 4] = [FILE, WAL, "heatsink.db-shm", "heatsink.db-journal"];

/// What became of the database that a restore replaced.
pub enum Replaced {
    /// There was none.
    Nothing,
    Backup(Backup),
    /// No whole copy could be made, so its files were moved to this folder as they were.
    Files(PathBuf),
}

/// The database is not touched until a whole copy of the backup is on disk beside it.
pub fn put_back(folder: &Path, chosen: &Backup) -> Stored<Replaced> {
    let staged = folder.join("restoring.partial");
    backup::copy_whole(&read_only(&chosen.path)?, folder, &staged)?;
    let backed_up = back_up_current(folder);
    if chosen.number.is_none() && chosen.path.starts_with(folder.join(BACKUPS)) {
        note_earlier_revocations(folder, &staged)?;
    }
    let kept = match backed_up {
        Ok(backup) => {
            present_parts(folder).try_for_each(|part| fs::remove_file(folder.join(part)))?;
            Replaced::Backup(backup)
        }
        Err(_) if present_parts(folder).next().is_none() => Replaced::Nothing,
        Err(_) => Replaced::Files(set_aside(folder)?),
    };
    fs::rename(staged, folder.join(FILE))?;
    sync_folder(folder)?;
    Ok(kept)
}

/// Readies a database that was put back for play. It becomes the newest backup too, so that later advice does not lead
/// back to what the GM has just left behind.
pub fn settle(folder: &Path) -> Stored {
    let store = Store::open(folder)?;
    store.pairings().forget_codes()?;
    store.back_up("restored")?;
    store.close()
}

fn back_up_current(folder: &Path) -> Stored<Backup> {
    let file = folder.join(FILE);
    // SQLite would delete the log beside an empty file.
    if file.metadata()?.len() == 0 {
        return Err(std::io::Error::from(std::io::ErrorKind::NotFound).into());
    }
    backup::inspect(folder, &file)?;
    backup::take(&read_only(&file)?, folder, "replaced")
}

/// Version 0.1.0 kept no list of what it revoked, but that shows against the newest backup.
fn note_earlier_revocations(folder: &Path, restored: &Path) -> Stored {
    let Some((newest, _)) = backup::newest_whole(folder) else {
        return Ok(());
    };
    let revoked = pairing::revoked_between(&read_only(restored)?, &read_only(&newest.path)?)?;
    pairing::note_revoked(folder, &revoked)
}

fn present_parts(folder: &Path) -> impl Iterator<Item = &'static str> {
    PARTS.into_iter().filter(|part| folder.join(part).exists())
}

fn set_aside(folder: &Path) -> Stored<PathBuf> {
    let mut places = (1..).map(|number| folder.join(BACKUPS).join(format!("set-aside-{number}")));
    let place = places.find(|place| !place.exists());
    let place = place.expect("the numbers do not run out");
    fs::create_dir_all(&place)?;
    for part in present_parts(folder) {
        fs::rename(folder.join(part), place.join(part))?;
    }
    sync_folder(&place)?;
    Ok(place)
}
