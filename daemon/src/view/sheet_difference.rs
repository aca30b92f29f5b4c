//! A sheet that differs from the record: its notice on the Heat board, and the forms of the two answers.

use super::button::open;
use super::form::{Builder, HasForm, verbatim};
use super::viewer::Viewer;
use crate::game::core::describe_writes;
use crate::game::{Ruling, Table};
use heatsink_protocol::{Action, Difference, RunnerId, SheetSettle, Waiting};

/// How many of the actions that a sheet lacks are named on the board, and how many in a form.
const NAMED_ON_THE_BOARD: usize = 2;
const NAMED_IN_A_FORM: usize = 12;

pub fn waiting(table: &Table, runner: &RunnerId) -> Option<Waiting> {
    let difference = table.difference(runner)?;
    let mut text = summary(table, runner, difference);
    if !difference.lacks.is_empty() {
        let lacks = named(&difference.lacks, NAMED_ON_THE_BOARD);
        text += &format!(" It lacks {}.", lacks.join("; "));
    }
    let mut actions = Vec::new();
    if difference.surplus.is_some() {
        actions.push(button(runner, true, "Put the sheet right"));
    } else if !difference.covers.is_empty() {
        actions.push(button(runner, true, "Send what was waiting"));
    }
    actions.push(button(runner, false, "Keep it as it is"));
    Some(Waiting {
        text,
        urgent: true,
        reminder: false,
        actions,
    })
}

/// The words are the daemon's, since an older module has to be able to answer too.
fn button(runner: &RunnerId, put_right: bool, label: &str) -> Action {
    let runner = runner.clone();
    Action {
        label: verbatim(label),
        ..open!(SheetSettle { runner, put_right })
    }
}

fn summary(table: &Table, runner: &RunnerId, difference: &Difference) -> String {
    let name = table.name(runner);
    let Some(surplus) = &difference.surplus else {
        return format!(
            "{name}'s sheet holds changes that Heatsink's record does not know, and does not say how large they are. \
             Check its nuyen, Edge and Notoriety."
        );
    };
    let amounts = describe_writes(table, surplus);
    if difference.lacks.is_empty() {
        format!("{name}'s sheet has {amounts} that Heatsink's record does not know of.")
    } else {
        format!("{name}'s sheet is older than Heatsink's record, and is off by {amounts}.")
    }
}

fn named(lacks: &[String], most: usize) -> Vec<String> {
    let mut named: Vec<_> = lacks.iter().take(most).cloned().collect();
    if lacks.len() > most {
        named.push(format!("and {} before those", lacks.len() - most));
    }
    named
}

impl HasForm for SheetSettle {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let Some(difference) = table.difference(&self.runner) else {
            return Ok(());
        };
        form.note(summary(table, &self.runner, difference));
        if !difference.lacks.is_empty() {
            let lacks = named(&difference.lacks, NAMED_IN_A_FORM);
            form.note(format!("It lacks {}.", lacks.join("; ")));
        }
        form.note(match (self.put_right, &difference.surplus) {
            (true, Some(_)) => "This is added to the sheet as it is now. If you have corrected it by hand already, take your correction back first.",
            (true, None) => "The sheet may have this already. Send it only if you have seen that it does not.",
            (false, Some(_)) => "Neither the sheet nor the Heat changes. A later undo or redo leaves out what the sheet has already.",
            (false, None) => "Neither the sheet nor the Heat changes. Undoing or redoing an earlier action will name its amounts, for you to add by hand.",
        });
        let writes = table.writes_for(&self.runner);
        let held = writes.filter(|write| !difference.covers.contains(&write.id));
        let held = describe_writes(table, held.flat_map(|write| &write.add));
        if !held.is_empty() {
            form.note(format!(
                "What has been played since is sent to the sheet afterwards: {held}."
            ));
        }
        Ok(())
    }
}
