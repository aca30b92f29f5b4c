//! The commands that edit rules. They change one world, unless they are for all that share its file.

use super::live::LiveRules;
use super::overwrite::{self, overwrite, refusal};
use super::{own, reload};
use crate::engine::panics::refuse_on_panic;
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::{Code, Command, Refusal, RulesAdd, RulesEdit, RulesEntry};
use heatsink_rules::edit::{Change, Draft, Edit, Override};
use heatsink_rules::recipes::{self, Recipe};
use heatsink_rules::{Rulebook, read};
use heatsink_view::rules::form;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;

/// What the command line says of a recipe that it has added.
#[derive(Serialize, Deserialize)]
pub struct Added {
    pub file: PathBuf,
    pub was_there: bool,
    pub overrides: Vec<String>,
}

/// Whether this command edits the rules file.
pub fn is_edit(raw: &serde_json::Value) -> bool {
    ["rules-edit", "rules-entry", "rules-add", "rules-remove"]
        .iter()
        .any(|name| raw["type"] == *name)
}

/// `None` for a command that changes no rules file.
pub fn is_for_all_worlds(command: &Command) -> Option<bool> {
    match command {
        Command::RulesEdit(command) => Some(command.all_worlds),
        Command::RulesEntry(command) => Some(command.all_worlds),
        Command::RulesAdd(command) => Some(command.all_worlds),
        Command::RulesRemove(command) => Some(command.all_worlds),
        Command::RulesRevert(command) => Some(command.all_worlds),
        _ => None,
    }
}

/// The file as the command would leave it.
pub fn draft(rules: &LiveRules, command: &Command) -> Ruling<Draft> {
    let changes;
    let edit = match command {
        Command::RulesEntry(command) => {
            changes = refuse_on_panic(|| changes_of(rules, command))?;
            Edit::Changes(&changes)
        }
        Command::RulesEdit(command) => edit_of(rules, command)?,
        Command::RulesAdd(command) => Edit::Add {
            recipe: recipe_named(&command.recipe)?,
            replace: command.replace,
        },
        Command::RulesRemove(command) => Edit::Remove {
            recipe: recipe_named(&command.recipe)?,
        },
        _ => unreachable!("no other command edits the rules"),
    };
    refuse_on_panic(|| {
        let draft = Draft::new(&rules.file, &rules.book.text, &edit);
        let checked = draft.and_then(|draft| draft.without_new_slips(&rules.book));
        checked.map_err(|error| refusal(&rules.file, &error))
    })
}

pub fn play(worlds: &mut Worlds, world: &str, command: &Command) -> Ruling {
    save(worlds, Some(world), command).map(drop)
}

/// With no world, it goes into the shared file.
pub fn add(worlds: &mut Worlds, world: Option<&str>, command: RulesAdd) -> Ruling<Added> {
    save(worlds, world, &command.into())
}

fn save(worlds: &mut Worlds, world: Option<&str>, command: &Command) -> Ruling<Added> {
    let played = world.and_then(|world| worlds.owner(world));
    let draft = draft(worlds.rules_owned_by(played), command)?;
    let was_there = !draft.changes_the_file();
    let overrides = draft.overrides().iter().map(Override::to_string).collect();
    reload::catch_up(worlds, played);
    let owner = match world.filter(|_| !was_there) {
        Some(world) => {
            own::file_to_change(worlds, world, is_for_all_worlds(command) == Some(true))?
        }
        None => played,
    };
    reload::change(worlds, owner, |live, storage, now| {
        if owner == played {
            overwrite::save(live, storage, now, draft, "")
        } else {
            overwrite(live, storage, now, &draft.book().text, "")
        }
    })?;
    Ok(Added {
        file: worlds.rules_owned_by(owner).file.clone(),
        was_there,
        overrides,
    })
}

/// The rules as the file has them, which may be ahead of those in force. A broken file gives the last good ones.
pub fn on_disk(rules: &LiveRules) -> Arc<Rulebook> {
    let text = text_on_disk(rules);
    if text == rules.book.text {
        return rules.book.clone();
    }
    Rulebook::parse(&text).map_or_else(|_| rules.book.clone(), Arc::new)
}

/// A file that cannot be read is taken to hold the rules in force.
pub fn text_on_disk(rules: &LiveRules) -> String {
    match read(&rules.file) {
        Ok(bytes) => encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
        Err(_) => rules.book.text.clone(),
    }
}

fn changes_of(rules: &LiveRules, command: &RulesEntry) -> Ruling<Vec<Change>> {
    let reading = form::read(&on_disk(rules), command, None)?;
    match reading.form.refusal {
        Some(refusal) => Err(refusal),
        None => Ok(reading.changes),
    }
}

fn edit_of<'a>(rules: &'a LiveRules, command: &'a RulesEdit) -> Ruling<Edit<'a>> {
    match (&command.key, &command.value, &command.text) {
        (Some(key), Some(value), None) if command.was.is_none() => Ok(Edit::Set { key, value }),
        (None, None, Some(text)) => Ok(Edit::Text {
            text,
            was: command.was.as_deref().unwrap_or(&rules.book.text),
        }),
        _ => Err(Refusal::new(
            Code::Malformed,
            "Send either a key and its value, or the text of the whole file. A value of null removes the key.",
        )),
    }
}

fn recipe_named(name: &str) -> Ruling<&'static Recipe> {
    recipes::named(name).map_err(|message| Refusal::new(Code::Rules, message))
}
