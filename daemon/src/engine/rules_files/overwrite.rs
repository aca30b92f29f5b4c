//! Puts a whole text in a rules file, and loses nothing that was there.

use super::live::LiveRules;
use crate::engine::limits::Time;
use crate::engine::storage::Storage;
use heatsink_game::Ruling;
use heatsink_protocol::{Code, Refusal};
use heatsink_rules::Rulebook;
use heatsink_rules::edit::{Draft, Edit, EditError};
use heatsink_text::text;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A save that was not yet in force becomes a version first. `note` goes into the list of versions.
pub fn overwrite(
    live: &mut LiveRules,
    storage: &Storage,
    now: Time,
    text: &str,
    note: &str,
) -> Ruling {
    let file = live.file.clone();
    let refuse = |error: EditError| refusal(&file, &error);
    let on_disk = heatsink_rules::read(&file).ok();
    let was = match &on_disk {
        Some(bytes) => encoding_rs::UTF_8.decode(bytes).0.into_owned(),
        None => live.book.text.clone(),
    };
    let edit = Edit::Text { text, was: &was };
    let draft = Draft::new(&file, &live.book.text, &edit).map_err(refuse)?;

    if let Some(Ok(book)) = on_disk.map(|bytes| Rulebook::decode(&bytes)) {
        live.adopt(storage, now, book, "")?;
    }
    save(live, storage, now, draft, note)
}

/// Saves a draft of this file, and puts it in force. A file that could not be read is in no version, so it is copied to
/// the data folder first.
pub fn save(
    live: &mut LiveRules,
    storage: &Storage,
    now: Time,
    draft: Draft,
    note: &str,
) -> Ruling {
    let file = live.file.clone();
    let refuse = |error: EditError| refusal(&file, &error);
    let mut note = if draft.changes_the_file() {
        note.to_owned()
    } else {
        String::new()
    };
    let is_broken = heatsink_rules::read(&file)
        .is_ok_and(|bytes| !live.is_in_force(&bytes) && Rulebook::decode(&bytes).is_err());
    if is_broken && draft.changes_the_file() {
        let copy = keep_copy(&file, storage.store().folder());
        let copy = copy.map_err(|error| refuse(error.into()))?;
        note += &text!(
            " The file had a mistake, and is kept as {copy}.",
            copy = copy.display()
        );
    }
    let edited = draft.save().map_err(refuse)?;
    live.take(storage, now, Ok(edited.book), note.trim_start());
    live.confirm_saved()
}

pub fn refusal(file: &Path, error: &EditError) -> Refusal {
    let with_file = || text!("{error} The file is {file}.", file = file.display());
    match error {
        EditError::SavedMeanwhile => Refusal::new(Code::Stale, error.to_string()),
        EditError::ReadOnly | EditError::NoFolder | EditError::Disk(_) => {
            Refusal::new(Code::Storage, with_file())
        }
        EditError::Broken(_) => Refusal::new(Code::Rules, with_file()),
        _ => Refusal::new(Code::Rules, error.to_string()),
    }
}

fn keep_copy(file: &Path, folder: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("broken-house-rules-{number}.toml"));
        match File::create_new(&path) {
            Ok(mut copy) => {
                io::copy(&mut File::open(file)?, &mut copy)?;
                copy.sync_all()?;
                return Ok(path);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}
