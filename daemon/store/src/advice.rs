//! What the GM is told to do when storage fails.

use crate::backup;
use crate::check::Holding;
use crate::error::StoreError;
use crate::files::{BACKUPS, Backup, FILE};
use heatsink_text::{list, text};
use std::path::Path;

impl StoreError {
    /// What happened, and what to do next. To name a backup it checks one, which can take some seconds.
    pub fn explain(&self, folder: &Path) -> String {
        let file = folder.join(FILE);
        let file = file.display();
        match self {
            Self::Newer => text!(
                "{file} was written by a newer Heatsink, and is untouched. Update Heatsink, then start it again."
            ),
            Self::Disk(cause) => text!(
                "Heatsink cannot save in {folder} ({cause}), so nothing was changed. Free some disk space or make that folder writable, then try again.",
                folder = folder.display()
            ),
            Self::Damaged(cause) => text!(
                "{file} is damaged ({cause}). Heatsink will not write to it. {advice}",
                advice = how_to_restore(folder)
            ),
            Self::Removed => text!(
                "{file} was deleted, moved or replaced while Heatsink was running, so it takes no more actions. {advice}",
                advice = how_to_restore(folder)
            ),
        }
    }
}

/// Names the newest backup that is whole.
pub fn how_to_restore(folder: &Path) -> String {
    match backup::newest_whole(folder) {
        Some((backup, holdings)) => text!(
            "To restore: stop Heatsink, run {command}, and start it again. That backup is whole, and holds {holdings}.",
            command = restore_command(folder, &backup),
            holdings = describe(&holdings)
        ),
        None => text!(
            "`heatsink restore` has no whole backup to put back. To restore from an export: stop Heatsink; move {BACKUPS} and every file whose name starts with {FILE} out of {folder}; then run `heatsink import --data \"{folder}\"` on the export.",
            folder = folder.display()
        ),
    }
}

pub fn restore_command(folder: &Path, backup: &Backup) -> String {
    let name = match backup.name() {
        name if name.contains(' ') => format!("\"{name}\""),
        name => name,
    };
    format!("`heatsink restore {name} --data \"{}\"`", folder.display())
}

pub fn describe(holdings: &[Holding]) -> String {
    if holdings.is_empty() {
        return text!("no world");
    }
    list(holdings.iter().map(Holding::to_string))
}
