//! Plays the plans that players have stored on their actors.
//!
//! Each step is a request under an id of its own, so the journal keeps it from being played twice. One that is
//! skipped gets a record too.

use super::news;
use crate::engine::connection::publish::publish;
use crate::engine::connection::redraw::Redraw;
use crate::engine::context::Context;
use crate::engine::limits;
use crate::engine::operation::Asker;
use crate::engine::panics::refuse_on_panic;
use crate::engine::play::journal;
use heatsink_game::core::ReadPlan;
use heatsink_game::state::Place;
use heatsink_game::{Facts, Ruling, Table, refuse};
use heatsink_protocol::{Audience, Entry, EntryKind, Plan, PlanStep, Refusal, RunnerId, Sender};
use heatsink_store::{Record, RequestKey};
use heatsink_text::text;
use heatsink_view::downtime::plan::{MOST_STEPS, step_name};
use serde_json::json;
use std::sync::Arc;

/// Takes in what a sheet says. Returns whether that is news.
pub fn note(facts: &mut Facts, runner: &RunnerId, text: Option<String>) -> bool {
    let Some(text) = text.filter(|text| !text.is_empty()) else {
        return facts.plans.remove(runner).is_some();
    };
    let known = facts.plans.entry(runner.clone()).or_default();
    let is_new = known.text != text;
    known.is_due |= is_new;
    known.text = text;
    is_new
}

/// A plan that is cut short, by the player's rate or by the disk, goes on at a later tick.
pub fn play_due(context: &mut Context) {
    let Some(client) = context
        .session
        .bridge_client()
        .filter(|_| context.session.bridge_has_read() && !context.session.is_paused)
    else {
        return;
    };
    let plans = context.session.world.facts.plans.iter();
    let due: Vec<_> = plans
        .filter(|(_, plan)| plan.is_due)
        .map(|(runner, plan)| (runner.clone(), plan.text.clone()))
        .collect();
    if due.is_empty() {
        return;
    }
    let mut redraw = Redraw::of_table();
    for (runner, text) in due {
        let mut read = ReadPlan {
            text,
            ..ReadPlan::default()
        };
        let sender = sender(&context.table(), &runner);
        match check(&context.table(), &sender, &read.text) {
            Some(plan) if plan.runner == runner => {
                for step in &plan.steps {
                    let key = RequestKey {
                        world: context.session.id().to_owned(),
                        sender: sender.id.clone(),
                        request: step.id.clone(),
                    };
                    let asker = Asker {
                        client,
                        key,
                        sender: sender.clone(),
                        ask: Arc::default(),
                    };
                    let Ok(entries) = play_once(context, &asker, &plan, step) else {
                        read.is_due = true;
                        break;
                    };
                    read.played.push((step.id.clone(), entries));
                }
            }
            Some(_) => {}
            None => read.is_damaged = true,
        }
        redraw.add_runner(&runner);
        context.session.world.facts.plans.insert(runner, read);
    }
    news::gather(context);
    publish(context, redraw);
}

/// A player with this one runner.
fn sender(table: &Table, runner: &RunnerId) -> Sender {
    Sender {
        id: format!("plan of {runner}"),
        name: text!("{name}'s plan", name = table.name(runner)),
        gm: false,
        owns: vec![runner.clone()],
    }
}

/// `None` unless every step is a downtime command of the runner whose plan it says it is.
fn check(table: &Table, sender: &Sender, text: &str) -> Option<Plan> {
    let plan: Plan = serde_json::from_str(text)
        .ok()
        .filter(|_| text.len() <= limits::PLAN_BYTES)?;
    let sender = Sender {
        owns: vec![plan.runner.clone()],
        ..sender.clone()
    };
    let is_sound = |step: &PlanStep| {
        (1..=limits::ID_BYTES).contains(&step.id.len())
            && step_name(table, &step.command).is_some()
            && limits::check_command(&json!(step.command)).is_ok()
            && heatsink_game::check_sender(table.rules, &sender, &step.command).is_ok()
    };
    (plan.steps.len() <= MOST_STEPS && plan.steps.iter().all(is_sound)).then_some(plan)
}

/// Returns the entries of the step's record, whenever that was made.
fn play_once(
    context: &mut Context,
    asker: &Asker,
    plan: &Plan,
    step: &PlanStep,
) -> Ruling<Vec<Entry>> {
    let RequestKey {
        sender, request, ..
    } = &asker.key;
    let world = &context.session.world;
    if let Some(record) = context
        .storage
        .with(|store| store.journal(world).answered(sender, request))?
    {
        return Ok(record.entries);
    }
    if !context.session.count_request(sender, context.steady) {
        return Err(limits::too_fast());
    }
    let decided = check_downtime(&context.table(), plan)
        .and_then(|()| refuse_on_panic(|| journal::decide(context, &asker.sender, &step.command)));
    let outcome = Record {
        unattended: true,
        ..decided.unwrap_or_else(|refusal| skipped(&context.table(), plan, step, &refusal))
    };
    let entries = outcome.entries.clone();
    journal::append(context, asker, &json!(step.command), outcome, journal::save)?;
    Ok(entries)
}

fn check_downtime(table: &Table, plan: &Plan) -> Ruling {
    if table
        .downtime_of(&plan.runner)
        .is_none_or(|downtime| downtime.id != plan.downtime)
    {
        refuse!("It was planned for a downtime that is over.");
    }
    Ok(())
}

fn skipped(table: &Table, plan: &Plan, step: &PlanStep, refusal: &Refusal) -> Record {
    let text = text!(
        "“{step}” in {name}'s plan is skipped. {reason}",
        step = step_name(table, &step.command).unwrap_or_default(),
        name = table.name(&plan.runner),
        reason = refusal.message
    );
    let entry = Entry {
        kind: EntryKind::Warning,
        runner: Some(plan.runner.clone()),
        text,
        audience: Audience::Chat,
        ..Entry::default()
    };
    let downtime = table
        .downtime_of(&plan.runner)
        .map(|downtime| Place::Downtime(downtime.id.clone()));
    Record {
        entries: vec![entry],
        place: Some(downtime.unwrap_or_default()),
        ..Record::default()
    }
}
