//! Makes an edit to the rules file as it is on disk now.

use super::change::{Edit, Edited};
use super::error::{EditError, Override};
use crate::book::{Rulebook, read_bytes};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// An edit that loads, and is not yet saved.
pub struct Draft {
    /// The file itself, and not a link to it.
    target: PathBuf,
    /// `None` if there was no file.
    before: Option<Vec<u8>>,
    edited: Edited,
}

impl Draft {
    /// A missing file is taken to hold `last_good`, as it is at start-up.
    pub fn new(file: &Path, last_good: &str, edit: &Edit) -> Result<Self, EditError> {
        let target = follow_links(file);
        let before = read_if_there(&target)?;
        let edited = edit.apply(before.as_deref().unwrap_or(last_good.as_bytes()))?;
        Ok(Self {
            target,
            before,
            edited,
        })
    }

    pub fn book(&self) -> &Rulebook {
        &self.edited.book
    }

    pub fn overrides(&self) -> &[Override] {
        &self.edited.overrides
    }

    /// Refuses a slip that the `played` rules do not have.
    pub fn without_new_slips(self, played: &Rulebook) -> Result<Self, EditError> {
        match self.book().new_slip(played) {
            Some(problem) => Err(EditError::WouldNotLoad(problem)),
            None => Ok(self),
        }
    }

    pub fn changes_the_file(&self) -> bool {
        self.before.as_deref() != Some(self.edited.text.as_bytes())
    }

    /// A reader finds the old file or the new one, never a part of either.
    pub fn save(self) -> Result<Edited, EditError> {
        if !self.changes_the_file() {
            return Ok(self.edited);
        }
        let folder = self.target.parent().unwrap_or(Path::new("."));
        let mut copy = tempfile::Builder::new()
            .prefix(".heatsink-")
            .tempfile_in(folder)
            .map_err(|error| match error.kind() {
                ErrorKind::NotFound => EditError::NoFolder,
                _ => EditError::Disk(error),
            })?;
        if self.before.is_some() {
            take_over_access(&self.target, copy.as_file())?;
        }
        copy.write_all(self.edited.text.as_bytes())?;
        copy.as_file().sync_all()?;
        if read_if_there(&self.target)? != self.before {
            return Err(EditError::SavedMeanwhile);
        }
        // On Windows, the standard library's rename replaces a file that is being read, and `persist` does not.
        let (_, path) = copy.keep().map_err(io::Error::from)?;
        fs::rename(&path, &self.target).inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(self.edited)
    }
}

/// Unlike `canonicalize`, this also follows a link whose file is missing.
fn follow_links(file: &Path) -> PathBuf {
    let mut path = file.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(next);
    }
    path
}

fn read_if_there(file: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_bytes(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Whoever could edit the file can edit its copy. A rename would replace even a file that may not be written.
fn take_over_access(file: &Path, copy: &fs::File) -> Result<(), EditError> {
    let metadata = fs::metadata(file).map_err(|error| match error.kind() {
        ErrorKind::NotFound => EditError::SavedMeanwhile,
        _ => EditError::Disk(error),
    })?;
    if metadata.permissions().readonly() {
        return Err(EditError::ReadOnly);
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only some users may give a file away. For the others, the copy stays their own.
        let _ = fchown(copy, None, Some(metadata.gid()));
        let _ = fchown(copy, Some(metadata.uid()), None);
    }
    Ok(copy.set_permissions(metadata.permissions())?)
}
