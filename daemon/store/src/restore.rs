//! Puts a backup in the database's place. The caller holds the folder's lock.

use crate::backup::{self, read_only};
use crate::database::Database;
use crate::error::Stored;
use crate::files::{
    BACKUPS, Backup, FILE, STANDBY, parts_of, remove_database, set_aside, sync_folder,
};
use crate::format::Format;
use crate::open::Store;
use crate::rules_files::{OwnFile, RulesFiles};
use crate::{pairing, standby};
use std::fs;
use std::path::{Path, PathBuf};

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
    if backed_up.is_err() {
        // It may be damaged too.
        let _ = standby::rescue(folder);
    }
    remove_database(&folder.join(STANDBY))?;
    let kept = match backed_up {
        Ok(backup) => {
            remove_database(&folder.join(FILE))?;
            Replaced::Backup(backup)
        }
        Err(_) if parts_of(&folder.join(FILE)).next().is_none() => Replaced::Nothing,
        Err(_) => Replaced::Files(set_aside(folder)?),
    };
    fs::rename(staged, folder.join(FILE))?;
    sync_folder(folder)?;
    Ok(kept)
}

/// Readies a database that was put back for play. It becomes the newest backup too, so that later advice does not lead
/// back to what the GM has just left behind.
pub fn settle(folder: &Path, own_files: &[OwnFile]) -> Stored {
    let store = Store::open(folder)?;
    for file in own_files {
        store.rules_files().use_own_file(&file.world, &file.name)?;
        if !file.in_use {
            store.rules_files().use_shared_file(&file.world)?;
        }
    }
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

/// Which rules file each world plays today, as far as the database or its standby can tell.
pub fn own_files(folder: &Path) -> Vec<OwnFile> {
    let read = |name| {
        let db = Database::new(read_only(&folder.join(name))?, Format::CURRENT);
        RulesFiles { db: &db }.own_files()
    };
    read(FILE).or_else(|_| read(STANDBY)).unwrap_or_default()
}
