//! The commands about a world's rules file as a whole, and what their forms say. These need every world in sight.

use super::live::compare;
use super::{edit, edit_form, imported, own, versions};
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, refuse};
use heatsink_protocol::{Command, Form, RulesFile, RulesImported, RulesRevert};
use heatsink_rules::Rulebook;
use heatsink_text::list;
use heatsink_view::rules::file::shorten;
use serde::Deserialize;
use serde_json::Value;

const KEEPS_A_BROKEN_FILE: &str =
    "If the file has a mistake in it, Heatsink first keeps a copy of it in its data folder.";

pub fn is_about_it(raw: &Value) -> bool {
    let name = raw["type"].as_str();
    matches!(name, Some("rules-revert" | "rules-file" | "rules-imported"))
}

pub fn play(worlds: &mut Worlds, world: &str, command: &Command) -> Ruling {
    match *command {
        Command::RulesRevert(ref command) => versions::revert(worlds, world, command),
        Command::RulesFile(RulesFile { own }) => own::choose(worlds, world, own),
        Command::RulesImported(RulesImported { take: true }) => imported::take(worlds, world),
        Command::RulesImported(RulesImported { take: false }) => imported::decline(worlds, world),
        _ => unreachable!("no other command is about the file as a whole"),
    }
}

/// Adds to the form of such a command what it would do, and to that of an edit which other worlds it reaches.
pub fn explain(worlds: &Worlds, world: &str, form: &mut Form) {
    if edit::is_edit(&form.command) {
        form.notes
            .extend(who_else(worlds, world, form.command["all_worlds"] == true));
        let felt = edit_form::felt_elsewhere(worlds, world, form);
        form.notes.extend(felt);
    }
    if form.refusal.is_some() || !is_about_it(&form.command) {
        return;
    }
    let notes = match Command::deserialize(&form.command) {
        Ok(Command::RulesRevert(command)) => of_revert(worlds, world, &command),
        Ok(Command::RulesFile(RulesFile { own })) => of_choice(worlds, world, own),
        Ok(Command::RulesImported(RulesImported { take: true })) => of_offer(worlds, world),
        _ => return,
    };
    match notes {
        Ok(notes) => form.notes.extend(notes),
        Err(refusal) => {
            form.refusal = Some(refusal);
            form.expect = None;
        }
    }
}

/// What a change in this world means for those that share its file.
fn who_else(worlds: &Worlds, world: &str, all_worlds: bool) -> Option<String> {
    let sharers = own::sharers(worlds, world);
    if sharers.is_empty() {
        return None;
    }
    let sharers = list(sharers);
    Some(if all_worlds {
        format!("The rules file is shared, so this also goes for {sharers}.")
    } else {
        format!(
            "This world gets a rules file of its own for this, so nothing changes for {sharers}."
        )
    })
}

fn of_revert(worlds: &Worlds, world: &str, command: &RulesRevert) -> Ruling<Vec<String>> {
    let book = match Rulebook::parse(&versions::text(worlds, world, command.version)?) {
        Ok(book) => book,
        Err(problem) => refuse!(
            "This version no longer loads, so choose another. {}",
            problem.cause
        ),
    };
    let mut notes = vec![
        "This version is written to the rules file. The later ones stay in the list.".to_owned(),
    ];
    if worlds.rules_of(world).problem.is_some() {
        notes.push(KEEPS_A_BROKEN_FILE.to_owned());
    }
    notes.extend(who_else(worlds, world, command.all_worlds));
    notes.extend(consequences(worlds, world, &book));
    Ok(notes)
}

fn of_choice(worlds: &Worlds, world: &str, own: bool) -> Ruling<Vec<String>> {
    let live = worlds.rules_of(world);
    let file = live.file.display();
    if own == live.owner.is_some() {
        refuse!("This world already plays that file, {file}. Close this form.");
    }
    if !own {
        let mut notes = vec![format!(
            "This world will play the shared file, {}. Its own file, {file}, stays where it is.",
            worlds.shared_rules.file.display()
        )];
        notes.extend(consequences(worlds, world, &worlds.shared_rules.book));
        return Ok(notes);
    }
    let mut notes = vec![
        "This world gets a copy of the shared rules, in Heatsink's data folder, and plays as it does now.".to_owned(),
        "From then on, a change here affects no other world, and a change to the shared file does not reach this one.".to_owned(),
    ];
    if live.problem.is_some() {
        notes.push(
            "The shared file has a mistake, so the copy is of its last good rules.".to_owned(),
        );
    }
    let earlier = worlds
        .storage
        .with(|store| store.rules_files().last_good(Some(world)))?;
    if earlier.is_some() {
        notes.push("This world had a file of its own before. Those rules will be among its versions, where you can go back to them.".to_owned());
    }
    Ok(notes)
}

fn of_offer(worlds: &Worlds, world: &str) -> Ruling<Vec<String>> {
    let book = imported::offered(worlds, world)?;
    let sharers = own::sharers(worlds, world);
    let place = if sharers.is_empty() {
        let file = worlds.rules_of(world).file.display();
        format!("They are written to {file}, which no other world plays.")
    } else {
        format!(
            "This world gets a rules file of its own for them, so nothing changes for {}.",
            list(sharers)
        )
    };
    let mut notes = vec![
        place,
        "Today's rules stay among the versions, where you can go back to them.".to_owned(),
    ];
    notes.extend(consequences(worlds, world, &book));
    Ok(notes)
}

/// What would be different in this world under other rules.
fn consequences(worlds: &Worlds, world: &str, new: &Rulebook) -> Vec<String> {
    let change = compare(&worlds.sessions[world], &worlds.rules_of(world).book, new);
    if change.changes.is_empty() {
        return vec!["It plays the same as the rules in force.".to_owned()];
    }
    [shorten(change.changes), change.effects].concat()
}
