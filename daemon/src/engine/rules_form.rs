//! The forms and previews of the commands that edit the rules file.

use super::{context::Context, live_rules::compare, rules_edit};
use crate::{game::Ruling, view::rules::form};
use heatsink_protocol::{Command, Entry, EntryKind, Form};

/// `None` for a command whose form does not show the file.
pub fn lay_out(context: &Context, command: &Command) -> Ruling<Option<Form>> {
    Ok(Some(match command {
        Command::RulesEntry(command) => {
            let book = rules_edit::on_disk(context.rules);
            form::read(&book, command, Some(&context.table()))?.form
        }
        Command::RulesEdit(command) => {
            form::edit_form(&rules_edit::text_on_disk(context.rules), command)
        }
        _ => return Ok(None),
    }))
}

/// What would change, and then whom that affects.
pub fn preview(context: &Context, command: &Command) -> Ruling<Vec<Entry>> {
    let draft = rules_edit::draft(context.rules, command)?;
    let change = compare(context.room, &context.rules.book, draft.book());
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
    let changes = change.changes.into_iter().map(note);
    let closing = closing.map(|text| note(text.to_owned()));
    Ok(changes.chain(effects).chain(closing).collect())
}
