//! Forms about the calendar, runs and downtime.

use super::{Builder, Viewer, choice};
use crate::game::Ruling;
use heatsink_protocol::{Control, RuleSets};
use serde_json::json;

/// What the forms propose for a stretch of time.
const A_WEEK: u32 = 7;

impl Viewer<'_> {
    pub(super) fn rule_sets_form(&self, form: &mut Builder) {
        let options =
            vec![choice("getaway", "sets-getaway"), choice("hunted", "sets-hunted"), choice("both", "sets-both")];
        form.pick(Control::Radio, &["sets"], "sets", options, json!(self.sets()));
    }

    pub(super) fn calendar_form(&self, form: &mut Builder) {
        form.number(&["days"], "days", A_WEEK);
    }

    pub(super) fn run_form(&self, form: &mut Builder) {
        let everyone = self.everyone();
        let starting = form.seed("type") == "run-start";
        if starting {
            form.text(Control::Text, &["name"], "run-name", "");
        }
        if everyone.is_empty() {
            form.form
                .notes
                .push("This world has no player characters yet. Create them in the Actors sidebar.".to_owned());
        }
        let crew = if starting { self.team() } else { self.crew().to_vec() };
        form.ticks("crew", "crew", self.runner_choices(&everyone), &crew);
        if self.plays(RuleSets::Getaway) {
            self.zone_field(form, &["zone"]);
        }
    }

    pub(super) fn downtime_form(&self, form: &mut Builder) {
        if self.plays(RuleSets::Getaway) {
            self.calendar_form(form);
        }
        if self.plays(RuleSets::Hunted) {
            form.number(&["actions"], "actions", self.rules.hunted.actions_per_downtime);
        }
    }

    pub(super) fn downtime_adjust_form(&self, form: &mut Builder) -> Ruling {
        let runner = form.seed("runner");
        form.number(&["actions"], "actions-in-all", self.plan(&runner).actions.unwrap_or(self.the_downtime()?.actions));
        let opponents = self.opponents(&runner);
        if opponents.len() > 1 {
            let options = opponents
                .iter()
                .map(|(id, pursuer)| choice(*id, format!("{} ({})", pursuer.name, self.pursuit(pursuer))));
            form.pick(
                Control::Radio,
                &["opposed_by"],
                "opposed-by",
                options.collect(),
                self.opponent(&runner).map(|(id, _)| id),
            );
        }
        Ok(())
    }
}
