//! The forms and previews of the commands that edit the rules file.

use super::edit;
use super::live::compare;
use crate::engine::context::Context;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, read_command};
use heatsink_protocol::{Command, Entry, EntryKind, Form};
use heatsink_text::list;
use heatsink_view::rules::form;
use heatsink_view::rules::impact::effects;
use heatsink_view::rules::secrets::what_players_read;

/// `None` for a command whose form does not show the file.
pub fn lay_out(context: &Context, command: &Command) -> Ruling<Option<Form>> {
    Ok(Some(match command {
        Command::RulesEntry(command) => {
            let book = edit::on_disk(context.rules);
            form::read(&book, command, Some(&context.table()))?.form
        }
        Command::RulesEdit(command) => form::edit_form(&edit::text_on_disk(context.rules), command),
        _ => return Ok(None),
    }))
}

/// What would change, and then whom that affects.
pub fn preview(context: &Context, command: &Command) -> Ruling<Vec<Entry>> {
    let draft = edit::draft(context.rules, command)?;
    let change = compare(context.session, &context.rules.book, draft.book());
    let note = |text: String| Entry {
        text,
        ..Entry::default()
    };
    let closing = match (change.changes.is_empty(), draft.changes_the_file()) {
        (true, false) => Some("Nothing changes."),
        (true, true) => Some("The file changes, and the rules play as before."),
        (false, _) if change.effects.is_empty() => Some("No runner's Heat tab changes today."),
        (false, _) => None,
    };
    let effects = change.effects.into_iter().map(|text| Entry {
        kind: EntryKind::Warning,
        ..note(text)
    });
    let told = what_players_read(&context.rules.book, draft.book());
    let changes = change.changes.into_iter().chain(told).map(note);
    let closing = closing.map(|text| note(text.to_owned()));
    Ok(changes.chain(effects).chain(closing).collect())
}

/// The other worlds in which this edit would be felt at once. Their runners are for their own GM to know.
pub fn felt_elsewhere(worlds: &Worlds, world: &str, form: &Form) -> Option<String> {
    let mut others = worlds.playing(worlds.owner(world));
    others.retain(|other| other != world);
    if others.is_empty() || form.refusal.is_some() || form.command["all_worlds"] != true {
        return None;
    }
    let rules = worlds.rules_of(world);
    let draft = edit::draft(rules, &read_command(&form.command).ok()?).ok()?;
    others.retain(|other| {
        let session = &worlds.sessions[other];
        !effects(&session.table(&rules.book), &session.table(draft.book())).is_empty()
    });
    (!others.is_empty()).then(|| {
        format!(
            "It affects runners in {} today. To spare them, take the tick away.",
            list(worlds.titles(&others))
        )
    })
}
