//! Finds what the file's references mean. Case does not matter in one, where only one name fits.

use crate::input::InputKind;
use crate::model::Rules;
use heatsink_text::in_known_case;
use indexmap::IndexMap;

pub fn respell(rules: &mut Rules) {
    let Rules {
        sinks,
        choices,
        stats,
        tracks,
        tables,
        ..
    } = rules;
    let input_kinds: Vec<_> = (sinks.keys().cloned().map(InputKind::Sink))
        .chain(choices.keys().cloned().map(InputKind::Choice))
        .chain(InputKind::BUILT_IN)
        .collect();
    one(&mut rules.getaway.fallback, sinks);
    for remedy in rules.remedies.values_mut() {
        one(&mut remedy.sink, sinks);
        optional(&mut remedy.pays, stats);
    }
    for trigger in rules.triggers.values_mut() {
        inputs(&mut trigger.inputs, &input_kinds);
    }
    for rule in rules.when.values_mut() {
        inputs(&mut rule.inputs, &input_kinds);
        optional(&mut rule.trigger, &rules.triggers);
        optional(&mut rule.sink, sinks);
        optional(&mut rule.remedy, &rules.remedies);
        optional(&mut rule.action, &rules.hunted.actions);
        optional(&mut rule.track, tracks);
        optional(&mut rule.draw, tables);
    }
}

fn one<T>(typed: &mut String, known: &IndexMap<String, T>) {
    if let Some(name) = in_known_case(typed, known.keys()) {
        name.clone_into(typed);
    }
}

fn optional<T>(typed: &mut Option<String>, known: &IndexMap<String, T>) {
    if let Some(typed) = typed {
        one(typed, known);
    }
}

fn inputs(inputs: &mut IndexMap<String, InputKind>, kinds: &[InputKind]) {
    for input in inputs.values_mut() {
        let typed = input.key();
        let key = in_known_case(typed, kinds.iter().map(InputKind::key)).unwrap_or(typed);
        if let Some(kind) = kinds.iter().find(|kind| kind.key() == key) {
            *input = kind.clone();
        }
    }
}
