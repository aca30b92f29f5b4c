//! Pursuers, on a sheet or on the Heat board.

use crate::board::enemy::suggestions;
use crate::form::button::{open, send};
use crate::form::choices::{offered_runners, runner_choices};
use crate::form::{Builder, HasForm, choice, field, translated, verbatim};
use crate::viewer::Viewer;
use heatsink_game::hunted::pursuer::{find, pursues};
use heatsink_game::state::Pursuer;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    PursuerAdd, PursuerEdit, PursuerLand, PursuerRemove, PursuerView, RuleSet, RunnerId,
};
use heatsink_text::{die_name, text};
use std::cmp::Reverse;

/// Those after one runner, or all of them.
pub fn views(viewer: Viewer, runner: Option<&RunnerId>) -> Vec<PursuerView> {
    let table = viewer.table;
    if !table.plays(RuleSet::Hunted) {
        return Vec::new();
    }
    let pursuers = table.state.pursuers.all().into_iter();
    let mut views: Vec<_> = pursuers
        .filter(|(_, pursuer)| runner.is_none_or(|runner| pursues(table, pursuer, runner)))
        .map(|(id, pursuer)| view(viewer, id, pursuer))
        .collect();
    // Sorted by what this viewer can see, so that the order gives nothing away.
    views.sort_by_key(|view| (view.foreshadowed, Reverse((view.hunted, view.die))));
    views
}

pub fn view(viewer: Viewer, id: &str, pursuer: &Pursuer) -> PursuerView {
    let table = viewer.table;
    let pursuit = table.rules.hunted.pursuit(pursuer.hunted);
    let known = viewer.gm || !pursuer.foreshadowed;
    let text_if = |shown: bool, text: &str| {
        if shown {
            text.to_owned()
        } else {
            String::new()
        }
    };
    let names = |runners: &[RunnerId]| {
        let names = runners.iter().map(|runner| table.name(runner).to_owned());
        names.collect()
    };
    let mut actions = Vec::new();
    if viewer.gm {
        if pursuer.foreshadowed {
            actions.push(send(PursuerLand { id: id.to_owned() }));
        }
        actions.push(open!(PursuerEdit { id: id.to_owned() }));
        actions.push(open!(PursuerRemove { id: id.to_owned() }));
    }
    PursuerView {
        id: id.to_owned(),
        name: (viewer.gm || !pursuer.hide_name).then(|| pursuer.name.clone()),
        hidden: pursuer.hide_name,
        why: text_if(viewer.gm, &pursuer.why),
        die: known.then_some(pursuer.die),
        hunted: known && pursuer.hunted,
        foreshadowed: pursuer.foreshadowed,
        label: text_if(known, &pursuit.label),
        meaning: text_if(!pursuer.foreshadowed, &pursuit.meaning),
        targets: names(&pursuer.runners),
        found: names(&pursuer.found),
        quiet: pursuer.quiet.clone(),
        actions,
    }
}

impl HasForm for PursuerAdd {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        pursuer_fields(viewer.table, form, &Pursuer::default());
        if form.switch(
            field!(self.skip_foreshadowing),
            translated("skip-foreshadowing"),
            false,
        ) {
            form.note(
                text!("Have the players had a plain warning? If not, untick this and foreshadow the pursuer first."),
            );
        }
        Ok(())
    }
}

impl HasForm for PursuerEdit {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let old = find(viewer.table, &self.id)?;
        pursuer_fields(viewer.table, form, old);
        form.text(field!(self.quiet), translated("quiet"), &old.quiet);
        Ok(())
    }
}

impl HasForm for PursuerLand {}
impl HasForm for PursuerRemove {}

/// Both commands name these fields as the record does.
fn pursuer_fields(table: &Table, form: &mut Builder, old: &Pursuer) {
    let rules = &table.rules.hunted;
    let name = form
        .given_text(&field!(old.name))
        .unwrap_or(&old.name)
        .to_owned();
    form.suggest(
        field!(old.name),
        translated("pursuer"),
        suggestions(table),
        &name,
    );
    form.text(field!(old.why), translated("why"), &old.why);

    let mut dice = rules.steps.clone();
    if old.die > 0 && !dice.contains(&old.die) {
        dice.push(old.die);
    }
    let tiers = dice.iter().map(|die| {
        let mut tier = choice(die, verbatim(die_name(die)));
        if let Some(meaning) = rules.tiers.get(&format!("d{die}")) {
            tier.hint = meaning.clone();
        } else if let Some(around) = rules.steps.windows(3).find(|steps| steps[1] == *die) {
            tier.hint = text!(
                "Between d{lower} and d{higher}",
                lower = around[0],
                higher = around[2]
            );
        }
        tier
    });
    form.radio(
        field!(old.die),
        translated("tier"),
        tiers.collect(),
        Some(old.die),
    );

    let pursuits = vec![
        choice(false, verbatim(&rules.heat.label)),
        choice(true, verbatim(&rules.hunted.label)),
    ];
    let hunted = form.select(
        field!(old.hunted),
        translated("pursuit"),
        pursuits,
        Some(old.hunted),
    );
    form.note(&rules.pursuit(hunted == Some(true)).meaning);

    let mut targets = offered_runners(table);
    targets.extend(
        old.runners
            .iter()
            .filter(|runner| table.is_gone(runner))
            .cloned(),
    );
    form.ticks(
        field!(old.runners),
        translated("targets"),
        runner_choices(table, &targets),
        &old.runners,
    );
    form.switch(
        field!(old.hide_name),
        translated("hide-name"),
        old.hide_name,
    );
}
