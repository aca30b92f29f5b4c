//! The form that chooses the team.

use crate::form::choices::{all_actors, runner_choices};
use crate::form::{Builder, HasForm, choice, field, translated, verbatim};
use crate::viewer::Viewer;
use heatsink_game::campaign::team;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{RunnerId, TeamSet};
use heatsink_text::text;

impl HasForm for TeamSet {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let mut groups = vec![choice((), translated("no-group"))];
        for sheet in table.facts.sheets.values() {
            if sheet.members.is_some() && !table.is_gone(&sheet.uuid) {
                groups.push(choice(&sheet.uuid, verbatim(table.name(&sheet.uuid))));
            }
        }
        form.clear(field!(self.runners));
        if groups.len() > 1 {
            let current = table.state.campaign.group.clone();
            let group = form.select(field!(self.group), translated("group"), groups, current);
            if group.is_some() {
                return Ok(());
            }
        }
        let actors = all_actors(table);
        let mut options = runner_choices(table, &actors);
        for (option, actor) in options.iter_mut().zip(&actors) {
            option.hint = why_left_out(table, actor);
        }
        let label = translated("team");
        if form
            .ticks(field!(self.runners), label, options, &team(table))
            .is_empty()
        {
            form.note(text!(
                "With nobody ticked, the team is the actors that players own."
            ));
        }
        Ok(())
    }
}

/// Why an actor would not join the team by itself.
fn why_left_out(table: &Table, actor: &RunnerId) -> String {
    let heir = table.heir(actor);
    if heir != actor {
        text!("relinked to {runner}", runner = table.name(heir))
    } else if table.is_played(actor) {
        String::new()
    } else {
        text!("no player")
    }
}
