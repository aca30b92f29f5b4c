//! The downtime planner: what a runner can do about their Heat.

use super::{action, remedy};
use crate::form::button::{Labelled, send};
use crate::form::{Builder, HasForm, choice, field, translated, verbatim};
use crate::viewer::Viewer;
use heatsink_game::campaign::{actions_left, away_from_home, days_left, team};
use heatsink_game::getaway::risk;
use heatsink_game::getaway::sink::Sink;
use heatsink_game::hunted::lie_low::{agreed, stance, yet_to_agree};
use heatsink_game::hunted::pursuer::{opponent, opponents, pursuit};
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    Action, DowntimeAdjust, DowntimeClose, DowntimeOpen, PlannerView, RuleSet, RunnerId, Stance,
};
use heatsink_text::{list, text};

/// What the forms propose for a stretch of time.
pub const A_WEEK: u32 = 7;

pub fn planner(viewer: Viewer, runner: &RunnerId, sinks: &[Sink]) -> Option<PlannerView> {
    let table = viewer.table;
    let open = table.state.downtime.is_some();
    let usable = sinks.iter().filter(|sink| sink.is_usable());
    let remedies: Vec<_> = usable
        .flat_map(|sink| remedy::views(viewer, sink))
        .collect();
    if table.is_gone(runner) || (!open && remedies.is_empty()) {
        return None;
    }
    let mut planner = PlannerView {
        day: table.day(),
        date: table.calendar_date(table.day()),
        open,
        days_left: None,
        actions_left: None,
        away: table.plan(runner).away,
        remedies,
        agreed: false,
        yet_to_agree: Vec::new(),
        actions: Vec::new(),
    };
    if open && table.plays(RuleSet::Hunted) {
        planner.actions_left = Some(actions_left(table, runner));
        planner.agreed = stance(table, runner) == Stance::Agreed;
        planner.actions = action::buttons(viewer, runner);
        if !opponents(table, runner).is_empty() {
            let missing = yet_to_agree(table, &agreed(table));
            planner.yet_to_agree = missing
                .iter()
                .map(|other| table.name(other).to_owned())
                .collect();
        }
    }
    if open && table.plays(RuleSet::Getaway) {
        planner.days_left = Some(days_left(table, runner));
        planner
            .actions
            .push(away_button(table, runner, !planner.away));
    }
    Some(planner)
}

fn away_button(table: &Table, runner: &RunnerId, away: bool) -> Action {
    let command = DowntimeAdjust {
        runner: runner.clone(),
        away: Some(away),
        ..DowntimeAdjust::default()
    };
    if !away {
        return send(command).labelled("home");
    }
    let label = verbatim(text!(
        "Spend it {place}",
        place = away_from_home(table.rules)
    ));
    Action {
        label,
        ..send(command)
    }
}

impl HasForm for DowntimeOpen {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        if table.plays_any(RuleSet::spends_days) {
            form.number(field!(self.days), translated("days"), A_WEEK);
        }
        if table.plays_any(RuleSet::spends_actions) {
            let usual = table.rules.hunted.actions_per_downtime;
            form.number(field!(self.actions), translated("actions"), usual);
        }
        Ok(())
    }
}

impl HasForm for DowntimeAdjust {
    fn lay_out(&self, Viewer { table, gm }: Viewer, form: &mut Builder) -> Ruling {
        if !gm {
            return Ok(());
        }
        let actions = table
            .plan(&self.runner)
            .actions
            .unwrap_or(table.downtime()?.actions);
        form.number(field!(self.actions), translated("actions-in-all"), actions);
        let opponents = opponents(table, &self.runner);
        if opponents.len() > 1 {
            let options = opponents.iter().map(|opponent| {
                let pursuer = opponent.pursuer;
                let label = format!("{} ({})", pursuer.name, pursuit(table.rules, pursuer));
                choice(opponent.id, verbatim(label))
            });
            let current = opponent(table, &self.runner).map(|opponent| opponent.id.to_owned());
            form.radio(
                field!(self.opposed_by),
                translated("opposed-by"),
                options.collect(),
                current,
            );
        }
        Ok(())
    }
}

/// Says what would be left undone, and what would be rolled.
impl HasForm for DowntimeClose {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        let days = table.downtime()?.days;
        let team = team(table);
        let unspent = list(team.iter().filter_map(|runner| unspent(table, runner)));
        let unpaid = list(team.iter().flat_map(|runner| unpaid(table, runner)));
        let mut risks = Vec::new();
        if table.plays(RuleSet::Getaway) && days > 0 {
            for (sink, dice) in risk::due(table)? {
                risks.push(text!("{sink} ({dice:# die|# dice})", sink = sink.title()));
            }
        }
        let (agreed, risks) = (table.names(&agreed(table)), list(risks));
        for (named, note) in [
            (&unspent, text!("Not yet spent: {unspent}.")),
            (
                &unpaid,
                text!("Rolled but not paid for, so the Heat still counts: {unpaid}."),
            ),
            (
                &agreed,
                text!("Agreed to lie low, which closing calls off: {agreed}."),
            ),
            (&risks, text!("Risk rolls to come: {risks}.")),
        ] {
            if !named.is_empty() {
                form.note(note);
            }
        }
        Ok(())
    }
}

/// "Ada (3 days and 1 action)".
fn unspent(table: &Table, runner: &RunnerId) -> Option<String> {
    let days = days_left(table, runner);
    let actions = actions_left(table, runner);
    let mut left = Vec::new();
    if days > 0 {
        left.push(text!("{days:# day|# days}"));
    }
    if actions > 0 && table.plays_any(RuleSet::spends_actions) {
        left.push(text!("{actions:# action|# actions}"));
    }
    (!left.is_empty()).then(|| format!("{} ({})", table.name(runner), list(left)))
}

fn unpaid(table: &Table, runner: &RunnerId) -> Vec<String> {
    let projects = table.runner(runner).projects.iter();
    projects
        .filter(|project| project.rolled.is_some())
        .filter_map(|project| table.rules.remedies.get(&project.remedy))
        .filter(|remedy| remedy.is_paid_for())
        .map(|remedy| {
            text!(
                "{runner}'s “{remedy}”",
                runner = table.name(runner),
                remedy = remedy.label
            )
        })
        .collect()
}
