//! The Getaway dialog.

use super::forecast::Forecast;
use super::roll::RollFields;
use super::{split, split_notice};
use crate::form::button::{Labelled, open, send};
use crate::form::{Builder, HasForm, field, translated};
use crate::runner::stakes::sees_stakes;
use crate::viewer::{Viewer, visible};
use heatsink_game::getaway::pool::{self, may_take_second_chance};
use heatsink_game::getaway::rolls;
use heatsink_game::getaway::split::{Load, Spread, covered, left};
use heatsink_game::getaway::steps::{table_result, under_way};
use heatsink_game::state::Getaway;
use heatsink_game::{Rehearsal, Ruling, Table};
use heatsink_protocol::{
    Action, EntryKind, GetawayApply, GetawayCancel, GetawayLead, GetawayNarrate, GetawayPool,
    GetawayRoll, GetawaySecondChance, GetawaySitOut, GetawayStart, GetawayStep, GetawayView,
    Getaways, MemberView, RollPart, RollPlan, RunId, RunnerId, Step,
};
use heatsink_rules::WhenRule;
use heatsink_rules::budget::Budget;
use heatsink_rules::dice::odds::Odds;
use std::collections::BTreeSet;

/// A run that is over, or has no Getaway, has `None`.
pub fn views(viewer: Viewer, runs: &BTreeSet<RunId>) -> Getaways {
    let of = |run| {
        view(Viewer {
            table: &viewer.table.at(run),
            ..viewer
        })
    };
    runs.iter().map(|run| (run.clone(), of(run))).collect()
}

pub fn of_the_only_run(table: &Table, getaways: &Getaways) -> Option<GetawayView> {
    getaways.get(&table.only_run()?.id)?.clone()
}

fn view(viewer: Viewer) -> Option<GetawayView> {
    let table = viewer.table;
    let getaway = under_way(table).ok()?;
    let forecast = Forecast::of(table, getaway);
    let odds = forecast.odds().filter(|_| knows_the_help(viewer));
    let applied = (getaway.step == Step::Apply).then(|| {
        viewer.as_if_from_the_gm(GetawayApply { run: viewer.run() }, &Budget::for_a_request())
    });
    let crew = table.crew().iter();
    let mut view = GetawayView {
        id: getaway.id.clone(),
        step: getaway.step,
        crew: crew
            .map(|runner| member_view(viewer, getaway, &forecast, runner))
            .collect(),
        odds: odds.map_or(Vec::new(), |odds| odds.0.clone()),
        mean: odds.map(Odds::mean),
        safe: None,
        hits: getaway.final_roll().map(|rolled| rolled.hits),
        warnings: forecast.warnings.clone(),
        outcome: Vec::new(),
        actions: if viewer.gm {
            gm_buttons(viewer, getaway, applied.iter().flatten().next())
        } else {
            Vec::new()
        },
    };
    view.warnings
        .extend(forecast.wasted_help().filter(|_| knows_the_help(viewer)));
    if odds.is_some()
        && sees_stakes(viewer)
        && let Some((crew, each)) = forecast.chances_that_nothing_burns()
    {
        view.safe = Some(crew);
        for member in &mut view.crew {
            member.safe = each.get(&member.runner).copied();
        }
    }
    if let Some(applied) = applied {
        add_last_step(viewer, getaway, applied, &mut view);
    }
    Some(view)
}

fn add_last_step(
    viewer: Viewer,
    getaway: &Getaway,
    applied: Ruling<Rehearsal>,
    view: &mut GetawayView,
) {
    let table = viewer.table;
    let load = Load::of_crew(table);
    for member in &mut view.crew {
        if left(table, &member.runner) > 0
            && let Ok(spread) = Spread::of(table, &member.runner)
        {
            member.notoriety = spread.notoriety;
            member.shares = split::shares(viewer, &member.runner, &spread, &load);
        }
        member.notices = split_notice::about(viewer, getaway, &member.runner);
    }
    split_notice::add_compromises(viewer, &load, &mut view.crew);
    match applied {
        Ok(rehearsal) => {
            view.outcome = visible(
                table.rules,
                viewer.gm,
                &rehearsal.entries[..rehearsal.certain],
            )
        }
        Err(refusal) => view.warnings.push(refusal.message),
    }
    view.outcome.retain(|entry| {
        let is_house_rule = entry
            .rule
            .iter()
            .any(|rule| rule.starts_with(WhenRule::SECTION));
        matches!(entry.kind, EntryKind::Warning | EntryKind::Compromised)
            || (is_house_rule && viewer.gm)
    });
    if viewer.gm {
        view.warnings.extend(split::proposals(table, getaway));
    }
}

fn member_view(
    viewer: Viewer,
    getaway: &Getaway,
    forecast: &Forecast,
    runner: &RunnerId,
) -> MemberView {
    let table = viewer.table;
    let member = getaway.member(runner);
    let (pending, left) = match getaway.final_roll() {
        Some(_) => (covered(table, runner), Some(left(table, runner))),
        None => (table.runner(runner).pending_heat(), None),
    };
    let (pool, dice, result) = match (&member.rolled, forecast.pools.get(runner)) {
        (Some(rolled), _) => (
            rolled.pool.clone(),
            rolled.throws.clone(),
            pool::result(rolled),
        ),
        (None, Some(pool)) => (
            pool.describe(),
            Vec::new(),
            pool.table_hits.map(table_result).unwrap_or_default(),
        ),
        (None, None) => Default::default(),
    };
    let sees_odds = knows_the_help(viewer);
    let sees_relief = viewer.may_work_out(&table.rules.getaway.removes);
    MemberView {
        runner: runner.clone(),
        name: table.name(runner).to_owned(),
        lead: getaway.is_led_by(runner),
        best_lead: sees_odds && forecast.is_best_lead(runner),
        mean_as_lead: forecast.mean_as_lead(runner).filter(|_| sees_odds),
        answered: member.plan.is_some() || member.sits_out,
        safe: None,
        sits_out: member.sits_out,
        narration: member.story().to_owned(),
        pool,
        dice,
        result,
        pending: viewer.amount(pending),
        clean: viewer
            .amount(forecast.chance_of_clean(runner, pending))
            .flatten()
            .filter(|_| sees_odds && sees_relief),
        left: viewer.amount(left).flatten(),
        notoriety: 0,
        proposed: member.split.proposed,
        shares: Vec::new(),
        notices: Vec::new(),
        actions: member_buttons(viewer, getaway, forecast, runner),
    }
}

fn member_buttons(
    viewer: Viewer,
    getaway: &Getaway,
    forecast: &Forecast,
    runner: &RunnerId,
) -> Vec<Action> {
    let member = getaway.member(runner);
    let leads = getaway.is_led_by(runner);
    let id = || runner.clone();
    let mut buttons = Vec::new();
    if getaway.may_choose_pool(runner) {
        buttons.extend(own_roll_button(viewer, getaway, runner));
        buttons.push(open!(GetawayNarrate { runner: id() }));
        buttons.push(open!(GetawayPool { runner: id() }));
        let may_enter_hits = viewer.gm || viewer.table.rules.dice.players_enter_hits;
        if !leads && !member.sits_out && (may_enter_hits || member.table_hits().is_none()) {
            buttons.push(send(GetawaySitOut {
                runner: id(),
                run: None,
            }));
        }
    }
    if viewer.gm && !getaway.has_dice() && !leads {
        buttons.push(send(GetawayLead {
            runner: id(),
            run: None,
        }));
    }
    if let Some(rolled) = &member.rolled
        && getaway.roll_is_open(runner)
        && may_take_second_chance(viewer.table, runner, rolled).is_ok()
        && if leads {
            could_do_better(viewer)
        } else {
            !(knows_the_help(viewer) && forecast.help_is_capped())
        }
    {
        buttons.push(
            send(GetawaySecondChance {
                runner: id(),
                run: None,
            })
            .labelled("second-chance"),
        );
    }
    if getaway.step == Step::Apply && viewer.sees_numbers() && left(viewer.table, runner) > 0 {
        buttons.extend(split::buttons(viewer, getaway, runner));
    }
    buttons
}

/// A house rule can make the dice that helpers give rest on a secret.
fn knows_the_help(viewer: Viewer) -> bool {
    viewer.may_work_out(&viewer.table.rules.getaway.help)
}

/// Whether anyone has Heat left after the final roll, as far as this viewer may know.
fn could_do_better(viewer: Viewer) -> bool {
    !sees_stakes(viewer)
        || viewer
            .table
            .crew()
            .iter()
            .any(|runner| left(viewer.table, runner) > 0)
}

/// The lead's opens a form if someone has yet to choose their dice, and would sit out.
fn own_roll_button(viewer: Viewer, getaway: &Getaway, runner: &RunnerId) -> Option<Action> {
    let member = getaway.member(runner);
    getaway.lead.as_ref().and(member.plan.as_ref())?;
    let button = send(GetawayRoll {
        runner: Some(runner.clone()),
        ..GetawayRoll::default()
    });
    if !getaway.is_led_by(runner) {
        return member.table_hits().is_none().then_some(button);
    }
    let form = !rolls::undecided(viewer.table, getaway).is_empty();
    let is_due = !viewer.gm && rolls::awaited(viewer.table, getaway).is_empty();
    is_due.then(|| Action {
        form,
        ..button.labelled("roll-lead")
    })
}

/// The way forward comes last.
fn gm_buttons(viewer: Viewer, getaway: &Getaway, applied: Option<&Rehearsal>) -> Vec<Action> {
    let go_to = |step, label| {
        send(GetawayStep {
            step,
            run: viewer.run(),
        })
        .labelled(label)
    };
    let mut buttons = Vec::new();
    if !getaway.has_dice() {
        buttons.push(open!(GetawayCancel { run: viewer.run() }));
    }
    buttons.extend(match getaway.step {
        Step::Apply => vec![go_to(Step::Roll, "back"), apply_button(viewer, applied)],
        _ if getaway.final_roll().is_some() => vec![go_to(Step::Apply, "next")],
        _ if getaway.lead.is_none() => Vec::new(),
        _ if let Some(runner) = lead_without_dice(getaway) => {
            vec![open!(GetawayPool { runner }).labelled("leads-pool")]
        }
        _ if rolls::awaited(viewer.table, getaway).is_empty() => {
            vec![roll_button(viewer, RollPart::Lead)]
        }
        _ => vec![roll_button(viewer, RollPart::Helpers)],
    });
    buttons
}

fn lead_without_dice(getaway: &Getaway) -> Option<RunnerId> {
    let lead = getaway.lead.clone()?;
    getaway.member(&lead).plan.is_none().then_some(lead)
}

/// It is refused if the dialog around it has gone out of date.
fn apply_button(viewer: Viewer, applied: Option<&Rehearsal>) -> Action {
    Action {
        expect: applied.map(|applied| viewer.expectation(applied)),
        ..send(GetawayApply { run: viewer.run() })
    }
}

/// It too is refused once out of date. Where the roll comes with a warning, it opens a form that shows that first.
fn roll_button(viewer: Viewer, part: RollPart) -> Action {
    let command = GetawayRoll {
        part: Some(part),
        runner: None,
        run: viewer.run(),
    };
    let mut button = send(command.clone());
    if let Ok(rehearsal) = viewer.as_if_from_the_gm(command, &Budget::for_a_request()) {
        let certain = &rehearsal.entries[..rehearsal.certain];
        button.form = certain.iter().any(|entry| entry.kind == EntryKind::Warning);
        button.expect = (!button.form).then(|| viewer.expectation(&rehearsal));
    }
    button.labelled(match part {
        RollPart::Helpers => "roll-helpers",
        RollPart::Lead => "roll-lead",
    })
}

impl HasForm for GetawayNarrate {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let story = under_way(viewer.table)?.member(&self.runner).story();
        form.prose(field!(self.text), translated("narration"), story);
        Ok(())
    }
}

impl HasForm for GetawayPool {
    fn lay_out(&self, viewer: Viewer, form: &mut Builder) -> Ruling {
        let earlier = &under_way(viewer.table)?.member(&self.runner).plan;
        let blank = RollPlan::default();
        let fields = RollFields {
            at: field!(self.roll),
            sheet: viewer.table.sheet(&self.runner)?,
            plan: earlier.as_ref().unwrap_or(&blank),
            allows: &|_, _| true,
        };
        fields.lay_out(viewer, form);
        Ok(())
    }
}

impl HasForm for GetawayStart {}
impl HasForm for GetawayCancel {}
impl HasForm for GetawayStep {}
impl HasForm for GetawayLead {}
impl HasForm for GetawaySitOut {}
impl HasForm for GetawayRoll {}
impl HasForm for GetawaySecondChance {}
