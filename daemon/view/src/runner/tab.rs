//! One runner's Heat tab.

use super::{press, sink, track};
use crate::board::{quick_triggers, sheet_difference, waiting};
use crate::downtime::{planner, pursuer};
use crate::form::button::open;
use crate::form::choices::with_sheet_value;
use crate::form::{Builder, HasForm, choice, field, translated, verbatim};
use crate::viewer::Viewer;
use heatsink_game::campaign::in_team;
use heatsink_game::core::RunnerStats;
use heatsink_game::getaway::pending::is_late;
use heatsink_game::getaway::sink::{Sink, recorded};
use heatsink_game::getaway::split;
use heatsink_game::getaway::steps::under_way;
use heatsink_game::state::Pending;
use heatsink_game::{Ruling, Table};
use heatsink_protocol::{
    CauseView, Invite, NotorietyTake, PendingSet, PendingVoid, RuleSet, RunnerId, RunnerRelink,
    RunnerView, SinkAdd, StatView, StatsSet, Step, TriggerRecord, Waiting,
};
use heatsink_rules::Stat;
use heatsink_text::text;
use serde_json::{Value, json};

use crate::downtime::plan;

/// `None` for an actor that is no runner, or is gone and left nothing behind.
pub fn view(viewer: Viewer, runner: &RunnerId) -> Option<RunnerView> {
    let table = &viewer.table.around(runner);
    let viewer = Viewer { table, ..viewer };
    let name = table.known_name(runner).ok()?;
    let gone = table.is_gone(runner);
    if gone && !left_something_behind(table, runner) {
        return None;
    }
    let record = table.runner(runner);
    let plays_getaway = table.plays(RuleSet::Getaway);
    let (sinks, pending) = if plays_getaway {
        (Sink::all_of(table, runner), record.pending.as_slice())
    } else {
        (Vec::new(), [].as_slice())
    };
    let mut actions = Vec::new();
    let mut more = Vec::new();
    let mut triggers = Vec::new();
    if plays_getaway && viewer.gm && !gone {
        if table.is_on_a_run(runner) {
            triggers = quick_triggers::views(table, runner, &sinks);
        }
        actions.push(open!(TriggerRecord {
            runners: vec![runner.clone()]
        }));
        more.push(open!(PendingSet {
            runner: runner.clone()
        }));
        more.push(open!(SinkAdd {
            runner: runner.clone()
        }));
    }
    if viewer.sees_numbers() && !gone && sinks.iter().any(|sink| sink.heat(table) > 0) {
        actions.push(open!(NotorietyTake {
            runner: runner.clone()
        }));
    }
    if viewer.gm {
        more.push(open!(StatsSet {
            runner: runner.clone()
        }));
        more.push(open!(RunnerRelink {
            runner: runner.clone()
        }));
        if !gone {
            more.push(open!(Invite {
                runner: runner.clone()
            }));
        }
    }
    Some(RunnerView {
        uuid: runner.clone(),
        name: name.to_owned(),
        gone,
        in_crew: table.is_on_a_run(runner),
        run: table.run_of(runner).map(|run| run.id.clone()),
        in_team: in_team(table, runner),
        sets: table.rule_sets().cloned(),
        pending: viewer.amount(record.pending_heat()),
        stakes: (plays_getaway && !gone)
            .then(|| super::stakes::view(viewer, runner, &sinks))
            .flatten(),
        causes: pending
            .iter()
            .map(|entry| cause(viewer, runner, entry))
            .collect(),
        sinks: sinks.iter().map(|sink| sink::view(viewer, sink)).collect(),
        pursuers: pursuer::views(viewer, Some(runner)),
        tracks: track::of_runner(viewer, runner),
        conditions: track::conditions(viewer, runner),
        buttons: press::on_the_tab(viewer, runner),
        planner: planner::planner(viewer, runner, &sinks),
        stats: viewer.amount(kept_stats(table, runner)).unwrap_or_default(),
        triggers,
        waiting: if viewer.gm {
            let mut waiting = waiting::on_runner(table, runner, &sinks);
            waiting.extend(sheet_difference::waiting(table, runner));
            waiting.extend(track::unworkable_condition(table, runner));
            let damaged_plan =
                plan::problem(table, runner).filter(|_| table.downtime_of(runner).is_some());
            waiting.extend(damaged_plan.map(|text| Waiting::new(text, [])));
            waiting
        } else {
            Vec::new()
        },
        actions,
        more,
    })
}

/// What the GM has entered, and what play has added to a stat that the sheet lacks.
fn kept_stats(table: &Table, runner: &RunnerId) -> Vec<StatView> {
    let kept = &table.runner(runner).stats;
    let stats = table.rules.stats.iter();
    stats
        .filter_map(|(stat, Stat { label, .. })| {
            Some(StatView {
                label: label.clone(),
                value: *kept.get(stat)?,
            })
        })
        .collect()
}

fn left_something_behind(table: &Table, runner: &RunnerId) -> bool {
    let mut pursuers = table.state.before.pursuers.values();
    !table.runner(runner).pending.is_empty()
        || !recorded(table, runner).is_empty()
        || waiting::undelivered(table, runner).is_some()
        || table.is_on_a_run(runner)
        || pursuers.any(|pursuer| pursuer.runners.contains(runner))
}

fn cause(viewer: Viewer, runner: &RunnerId, entry: &Pending) -> CauseView {
    let mut cause = CauseView {
        id: entry.id.clone(),
        label: entry.label.clone(),
        heat: viewer.amount(entry.heat),
        figures: String::new(),
        late: is_late(viewer.table, runner, entry),
        actions: Vec::new(),
    };
    if viewer.sees_numbers() {
        cause.figures = entry.working.clone();
    }
    if viewer.gm {
        cause.actions.push(open!(PendingVoid {
            runner: runner.clone(),
            id: entry.id.clone()
        }));
    }
    cause
}

impl HasForm for PendingVoid {
    fn lay_out(&self, _: Viewer, form: &mut Builder) -> Ruling {
        form.text(field!(self.reason), translated("reason"), "");
        Ok(())
    }
}

impl HasForm for PendingSet {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let heat = viewer.table.runner(&self.runner).pending_heat();
        form.number(field!(self.heat), translated("heat"), heat);
        form.text(field!(self.reason), translated("reason"), "");
        Ok(())
    }
}

impl HasForm for NotorietyTake {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        form.clear(field!(self.from));
        let left = split::left(table, &self.runner);
        if left > 0 && under_way(table).is_ok_and(|getaway| getaway.step == Step::Apply) {
            let label = text!("Left after the final roll ({left})");
            form.number(field!(self.left), verbatim(label), Value::Null);
        }
        for sink in Sink::all_of(table, &self.runner) {
            let heat = sink.heat(table);
            if heat > 0 {
                let label = text!("{sink} (Heat {heat})", sink = sink.short_title());
                form.number(field!(self.from).at(&sink.id), verbatim(label), Value::Null);
            }
        }
        Ok(())
    }
}

impl HasForm for StatsSet {
    fn lay_out(&self, Viewer { table, .. }: Viewer, form: &mut Builder) -> Ruling {
        form.set(&field!(self.stats), json!({}));
        form.note(
            text!("A value entered here is used in place of the sheet's. Empty it to go back to the sheet's."),
        );
        let stats = RunnerStats::of(table, &self.runner);
        for (stat, Stat { label, .. }) in &table.rules.stats {
            let entered = table.runner(&self.runner).stats.get(stat).copied();
            form.number(
                field!(self.stats).at(stat),
                with_sheet_value(label, stats.on_sheet(stat)),
                entered,
            );
        }
        Ok(())
    }
}

impl HasForm for SinkAdd {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let kinds = &viewer.table.rules.sinks;
        let addable = kinds.iter().filter(|(_, kind)| !kind.innate);
        let options = addable.map(|(key, kind)| choice(key, verbatim(&kind.label)));
        let key: Option<String> = form.select(
            field!(self.kind),
            translated("kind"),
            options.collect(),
            None,
        );
        form.text(field!(self.name), translated("name"), "");
        form.clear(field!(self.stats));
        for (stat, label) in key.iter().flat_map(|key| &kinds[key].stats) {
            form.number(field!(self.stats).at(stat), verbatim(label), Value::Null);
        }
        Ok(())
    }
}

/// The engine knows where Heatsink can be reached, and lays this out.
impl HasForm for Invite {}
