//! The triggers on a runner's row of the board, each with the Heat that it comes to.

use crate::form::button::{open, send};
use crate::form::{translated, verbatim};
use crate::runner::trigger::{fitting_quality, sink_options};
use crate::viewer::Viewer;
use heatsink_game::Table;
use heatsink_game::getaway::sink::Sink;
use heatsink_game::getaway::trigger::{AMOUNT, BECAUSE, Gain, is_gms_call};
use heatsink_protocol::{
    Action, AmountView, Entry, Inputs, Label, RunnerId, Scalar, TriggerRecord, TriggerView,
};
use heatsink_rules::budget::{Budget, Work};
use heatsink_rules::{InputKind, On, Trigger, Wanted, WhenRule};
use heatsink_text::{labelled, text};
use serde_json::json;

/// The numbers that get a button. The form takes any other.
const USUAL_NUMBERS: [u32; 3] = [1, 2, 3];
/// A runner with more sinks of a kind than this has a button only for the one that they broadcast.
const MOST_SINKS: usize = 4;

/// One way to fill in a trigger.
struct Filling {
    label: Label,
    inputs: Inputs,
}

pub fn views(table: &Table, runner: &RunnerId, sinks: &[Sink]) -> Vec<TriggerView> {
    let budget = &Budget::for_buttons();
    let mut views = Vec::new();
    for (key, trigger) in &table.rules.triggers {
        let amounts = fillings(table, trigger, sinks)
            .into_iter()
            .filter_map(|filling| amount(Viewer { table, gm: true }, runner, key, filling, budget));
        let label = match fitting_quality(table, trigger, runner) {
            Some(_) => text!("{trigger} (has the quality)", trigger = trigger.label),
            None => trigger.label.clone(),
        };
        views.push(TriggerView {
            open: form_button(runner, key, verbatim(label)),
            hint: trigger.hint.clone(),
            amounts: amounts.collect(),
        });
    }
    if is_gms_call(table.rules, BECAUSE) {
        views.push(gms_call(runner));
    }
    views
}

/// What it would cost to have this SIN read, if the trigger for that needs nothing else.
pub fn cost_of_reading(viewer: Viewer, sink: &Sink, budget: &Budget) -> Option<u32> {
    let is_its = |trigger: &Trigger| {
        trigger.broadcast
            && trigger
                .inputs
                .values()
                .any(|input| input.kind.sink_kind() == Some(sink.id.kind()))
    };
    let (key, trigger) = viewer
        .table
        .rules
        .triggers
        .iter()
        .find(|(_, trigger)| is_its(trigger))?;
    let may_know = viewer.sees_numbers() && viewer.may_work_out(&trigger.heat);
    let filling = fillings(viewer.table, trigger, std::slice::from_ref(sink))
        .pop()
        .filter(|_| may_know)?;
    Some(amount(viewer, sink.runner(), key, filling, budget)?.heat)
}

/// The zone is the run's. Beyond that, a button can stand for one choice and no more.
fn fillings(table: &Table, trigger: &Trigger, sinks: &[Sink]) -> Vec<Filling> {
    let mut choices: Vec<_> = trigger
        .inputs
        .iter()
        .map(|(name, input)| (name, &input.kind))
        .collect();
    choices.retain(|(_, kind)| **kind != InputKind::Zone);
    match choices.as_slice() {
        _ if trigger.heat.has_dice() => Vec::new(),
        [] => vec![Filling {
            label: verbatim(""),
            inputs: Inputs::new(),
        }],
        [(name, InputKind::Number)] => number_fillings(name),
        [(name, InputKind::Sink(kind))] => sink_fillings(table, name, kind, sinks),
        _ => Vec::new(),
    }
}

fn number_fillings(name: &str) -> Vec<Filling> {
    let filling = |number: u32| Filling {
        label: verbatim(labelled(heatsink_rules::name_within(name), number)),
        inputs: one_input(name, Scalar::Number(number.into())),
    };
    USUAL_NUMBERS.map(filling).into()
}

fn sink_fillings(table: &Table, name: &str, kind: &str, sinks: &[Sink]) -> Vec<Filling> {
    let mut sinks = sinks.to_vec();
    sinks.retain(|sink| sink.is_usable() && sink.id.kind() == kind);
    let are_few = sinks.len() <= MOST_SINKS;
    let named = sinks.iter().zip(sink_options(table, &sinks));
    named
        .filter(|(sink, _)| are_few || sink.is_broadcast(table))
        .map(|(sink, choice)| Filling {
            label: choice.label,
            inputs: one_input(name, Scalar::Text(sink.id.to_string())),
        })
        .collect()
}

/// `None` where it cannot be worked out. The trigger's form then says why.
fn amount(
    viewer: Viewer,
    runner: &RunnerId,
    key: &str,
    filling: Filling,
    budget: &Budget,
) -> Option<AmountView> {
    let table = viewer.table;
    budget.spend(Work::Trial).ok()?;
    let mut command = TriggerRecord {
        trigger: key.to_owned(),
        runners: vec![runner.clone()],
        inputs: filling.inputs,
        ..TriggerRecord::default()
    };
    let gain = Gain::of(table, &command, runner, &mut |term| term.count).ok()?;
    budget.spend(gain.work()).ok()?;
    let heat = with_house_rules(viewer, &command, runner, gain.heat, budget)?;
    let again = is_recorded(table, &command, runner, &gain);
    command.shown = Some(gain.heat);
    let mut record = send(command);
    record.label = filling.label;
    if let Some(fields) = record.command.as_object_mut() {
        fields.retain(|_, value| *value != json!({}));
    }
    Some(AmountView {
        heat,
        again,
        record,
    })
}

/// Buttons that differ only in a number are told apart by their Heat.
fn is_recorded(table: &Table, command: &TriggerRecord, runner: &RunnerId, gain: &Gain) -> bool {
    let mut inputs = command.inputs.values();
    if inputs.any(|input| matches!(input, Some(Scalar::Number(_)))) {
        let earlier = gain.earlier_amounts(table, &command.trigger, runner);
        return earlier.contains(&gain.heat);
    }
    gain.repeats(table, &command.trigger, runner)
}

/// What the runner gains once house rules have had their say. `None` where they roll for it.
fn with_house_rules(
    viewer: Viewer,
    command: &TriggerRecord,
    runner: &RunnerId,
    heat: u32,
    budget: &Budget,
) -> Option<u32> {
    let rules = || viewer.table.rules.when.values();
    let changes_pending = |rule: &WhenRule| rule.bound.changes.contains(&Wanted::Pending);
    if !rules().any(|rule| rule.on == On::Trigger) || !rules().any(changes_pending) {
        return Some(heat);
    }
    let rehearsal = viewer.as_if_from_the_gm(command.clone(), budget).ok()?;
    if rehearsal.unsure.covers(&Wanted::Pending) {
        return None;
    }
    let is_pending = |entry: &&Entry| entry.runner.as_ref() == Some(runner) && entry.sink.is_none();
    let gained: i64 = rehearsal
        .entries
        .iter()
        .filter(is_pending)
        .map(|entry| entry.heat)
        .sum();
    u32::try_from(gained).ok()
}

/// Each amount opens the form, where the GM says why.
fn gms_call(runner: &RunnerId) -> TriggerView {
    let amount = |heat: u32| {
        let button = open!(TriggerRecord {
            trigger: BECAUSE.to_owned(),
            runners: vec![runner.clone()],
            inputs: one_input(AMOUNT, Scalar::Number(heat.into())),
        });
        AmountView {
            heat,
            again: false,
            record: Action {
                label: Label::Key("action.because".to_owned()),
                ..button
            },
        }
    };
    TriggerView {
        open: form_button(runner, BECAUSE, translated("gms-call")),
        hint: String::new(),
        amounts: USUAL_NUMBERS.map(amount).into(),
    }
}

fn form_button(runner: &RunnerId, key: &str, label: Label) -> Action {
    let button = open!(TriggerRecord {
        trigger: key.to_owned(),
        runners: vec![runner.clone()],
    });
    Action { label, ..button }
}

fn one_input(name: &str, value: Scalar) -> Inputs {
    [(name.to_owned(), Some(value))].into()
}
