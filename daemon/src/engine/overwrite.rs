//! Puts a whole text in a rules file, and loses nothing that was there.

use super::{limits::Time, live_rules::LiveRules, rules_edit::refusal, storage::Storage};
use crate::{
    game::Ruling,
    rules::{
        self, Rulebook,
        edit::{Draft, Edit, EditError},
    },
};
use std::{
    fs::File,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

/// A save that was not yet in force becomes a version first, and a file with a mistake is copied to the data folder.
/// `note` goes into the list of versions.
pub fn overwrite(
    live: &mut LiveRules,
    storage: &Storage,
    now: Time,
    text: &str,
    note: &str,
) -> Ruling {
    let file = live.file.clone();
    let refuse = |error: EditError| refusal(&file, &error);
    let on_disk = rules::read(&file).ok();
    let was = match &on_disk {
        Some(bytes) => encoding_rs::UTF_8.decode(bytes).0.into_owned(),
        None => live.book.text.clone(),
    };
    let edit = Edit::Text { text, was: &was };
    let draft = Draft::new(&file, &live.book.text, &edit).map_err(refuse)?;

    let mut note = note.to_owned();
    match on_disk.map(|bytes| Rulebook::decode(&bytes)) {
        Some(Ok(book)) => live.adopt(storage, now, book, "")?,
        Some(Err(_)) => {
            let copy = keep_copy(&file, storage.store().folder());
            let copy = copy.map_err(|error| refuse(error.into()))?;
            note += &format!(
                " The file had a mistake, and is kept as {}.",
                copy.display()
            );
        }
        None => {}
    }
    if !draft.changes_the_file() {
        note.clear();
    }
    let edited = draft.save().map_err(refuse)?;
    live.take(storage, now, Ok(edited.book), &note);
    live.confirm_saved()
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
