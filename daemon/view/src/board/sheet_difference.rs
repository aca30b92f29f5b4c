//! A sheet that differs from the record: its notice on the Heat board, and the forms of the two answers.

use crate::form::button::open;
use crate::form::{Builder, HasForm, verbatim};
use crate::viewer::Viewer;
use heatsink_game::core::{RunnerStats, describe_writes};
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{Action, Amount, Difference, RunnerId, SheetSettle, Waiting};
use heatsink_text::{grouped, text};

/// How many of the actions that a sheet lacks are named on the board, and how many in a form.
const NAMED_ON_THE_BOARD: usize = 2;
const NAMED_IN_A_FORM: usize = 12;

pub fn waiting(table: &Table, runner: &RunnerId) -> Option<Waiting> {
    let difference = table.difference(runner)?;
    let text = summary(table, runner, difference, NAMED_ON_THE_BOARD);
    let mut actions = Vec::new();
    if difference.cannot_pay {
        actions.push(button(runner, true, text!("Take what there is")));
    } else if difference.surplus.is_some() {
        actions.push(button(runner, true, text!("Put the sheet right")));
    } else if !difference.covers.is_empty() {
        actions.push(button(runner, true, text!("Send what was waiting")));
    }
    actions.push(button(runner, false, text!("Keep it as it is")));
    Some(Waiting::new(text, actions).urgent())
}

fn button(runner: &RunnerId, put_right: bool, label: String) -> Action {
    let runner = runner.clone();
    Action {
        label: verbatim(label),
        ..open!(SheetSettle { runner, put_right })
    }
}

fn summary(table: &Table, runner: &RunnerId, difference: &Difference, most: usize) -> String {
    let name = table.name(runner);
    let Some(surplus) = &difference.surplus else {
        return text!(
            "{name}'s sheet holds changes that Heatsink's record does not know, and does not say how large they are. \
             Check its nuyen, Edge and Notoriety."
        );
    };
    if difference.cannot_pay {
        return text!(
            "{name}'s sheet no longer has enough for {lacks}. Nothing has been taken yet, and it is paid by itself once there is enough.",
            lacks = named(&difference.lacks, most)
        );
    }
    if !difference.lacks.is_empty() {
        let amounts = describe_writes(table, surplus);
        let lacks = named(&difference.lacks, most);
        return text!(
            "{name}'s sheet is older than Heatsink's record, and is off by {amounts}. It lacks {lacks}."
        );
    }
    let each = surplus
        .iter()
        .map(|(path, amount)| unknown(table, runner, path, *amount));
    let mut sentences: Vec<_> = each.collect();
    let set_aside = &table.facts.sheets[runner].past.set_aside;
    if !set_aside.is_empty() {
        sentences.push(text!(
            "The campaign that was set aside has {named}.",
            named = named(set_aside, most)
        ));
    }
    sentences.join(" ")
}

/// What a sheet has at one path that the record does not give it, and what putting it right comes to.
fn unknown(table: &Table, runner: &RunnerId, path: &str, surplus: Amount) -> String {
    let name = table.name(runner);
    let stat = table.stat_at(path);
    let amount = table
        .rules
        .money(stat.unwrap_or(path), grouped(surplus.abs()));
    let stats = RunnerStats::of(table, runner);
    let on_sheet = stat
        .and_then(|stat| stats.as_last_read(stat))
        .unwrap_or_default();
    let (from, to) = (
        grouped(on_sheet),
        grouped((on_sheet - surplus).max(Amount::ZERO)),
    );
    if surplus < Amount::ZERO {
        text!(
            "{name} paid {amount} for something that this campaign does not know. Give it back: {from} → {to}."
        )
    } else {
        text!(
            "{name} got {amount} from something that this campaign does not know. Take it back: {from} → {to}."
        )
    }
}

fn named(actions: &[String], most: usize) -> String {
    let mut named: Vec<_> = actions.iter().take(most).cloned().collect();
    if actions.len() > most {
        named.push(text!(
            "and {more} before those",
            more = actions.len() - most
        ));
    }
    named.join("; ")
}

impl HasForm for SheetSettle {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let Some(difference) = table.difference(&self.runner) else {
            return Ok(());
        };
        form.note(summary(table, &self.runner, difference, NAMED_IN_A_FORM));
        form.note(match (self.put_right, &difference.surplus) {
            (true, Some(_)) => text!("If you have corrected it by hand already, take your correction back first."),
            (true, None) => text!("The sheet may have this already. Send it only if you have seen that it does not."),
            (false, _) => text!("Neither the sheet nor the Heat changes. Undoing or redoing an earlier action will name its amounts, for you to add by hand."),
        });
        let writes = table.writes_for(&self.runner);
        let held = writes.filter(|write| !difference.covers.contains(&write.id));
        let held = describe_writes(table, held.flat_map(|write| &write.add));
        if !held.is_empty() {
            form.note(text!(
                "What has been played since is sent to the sheet afterwards: {held}."
            ));
        }
        Ok(())
    }
}
