//! Checks that tracks, when rules, tables and conditions refer to something, and keep to their limits.

use crate::check::{Checked, ensure, few_enough, formula_keys, inputs, keys, known};
use crate::house::{Each, On, RollTable, WhenRule};
use crate::input::InputKind;
use crate::model::Rules;
use crate::names::{AMOUNT, DAY, DAYS, PENDING, TOTAL_HEAT};
use crate::problem::Fault;
use heatsink_text::from_key;

/// Each of these is drawn on every runner's tab.
const MAX_TRACKS: usize = 50;
const MAX_ROWS: usize = 200;

/// The names that play gives a meaning, besides those of the kinds of formula.
const TAKEN: [&str; 8] = [
    DAY, DAYS, PENDING, TOTAL_HEAT, AMOUNT, "runner", "sink", "enemy",
];

pub fn check(rules: &Rules) -> Checked {
    let cause = format!("There are more than {MAX_TRACKS} tracks here. Remove some.");
    ensure(rules.tracks.len() <= MAX_TRACKS, &["tracks"], &cause)?;
    formula_keys(&["tracks"], &rules.tracks)?;
    for key in rules.tracks.keys() {
        let is_free = !rules.stats.contains_key(key) && !TAKEN.contains(&key.as_str());
        ensure(
            is_free,
            &["tracks", key],
            &format!("Formulas already use this name. Choose another, such as my_{key}, and add label = \"{}\" to keep this one on screen.", from_key(key)),
        )
        .map_err(Fault::at_key)?;
    }
    keys(&["when"], &rules.when)?;
    keys(&["tables"], &rules.tables)?;
    keys(&["conditions"], &rules.conditions)?;
    keys(&["choices"], &rules.choices)?;
    for (key, list) in &rules.choices {
        let path = ["choices", key];
        few_enough(&path, list)?;
        ensure(
            !list.is_empty(),
            &path,
            "This list is empty. Add a line such as Quiet = 0.",
        )?;
        let is_free = !rules.sinks.contains_key(key)
            && InputKind::BUILT_IN.iter().all(|kind| kind.key() != key);
        ensure(
            is_free,
            &path,
            "This name is taken by a kind of input. Choose another.",
        )
        .map_err(Fault::at_key)?;
    }
    for (key, rule) in &rules.when {
        narrowing(rules, key, rule)?;
        button(rules, key, rule)?;
        formula_keys(&["when", key, "let"], &rule.r#let)?;
        let cause = "This rule does nothing yet. Add a line for set, add, draw, say or tell_gm.";
        ensure(!rule.effects().is_empty(), &["when", key], cause).map_err(Fault::at_key)?;
    }
    for (key, table) in &rules.tables {
        rows(key, table)?;
    }
    Ok(())
}

fn narrowing(rules: &Rules, key: &str, rule: &WhenRule) -> Checked {
    let goes_with = |line: &str, needs: &str, fits: bool| {
        let cause =
            format!("A line for {line} goes with {needs}. Change that, or remove this line.");
        ensure(fits, &["when", key, line], &cause).map_err(Fault::at_key)
    };
    for (line, is_given, event) in [
        ("trigger", rule.trigger.is_some(), On::Trigger),
        ("remedy", rule.remedy.is_some(), On::Remedy),
        ("action", rule.action.is_some(), On::Action),
        ("outcome", rule.outcome.is_some(), On::Action),
        ("track", rule.track.is_some(), On::Track),
        ("every", rule.every.is_some(), On::Days),
        ("inputs", !rule.inputs.is_empty(), On::Button),
    ] {
        if is_given {
            let word = toml::Value::try_from(event).expect("an event is a word");
            goes_with(line, &format!("on = {word}"), rule.on == event)?;
        }
    }
    if rule.sink.is_some() {
        let fits = rule.on.is_about_a_sink() || rule.each == Some(Each::Sink);
        goes_with("sink", "an event about a sink, or each = \"sink\"", fits)?;
    }
    let cause = "Say how often it fires, with a line such as every = 30.";
    ensure(
        rule.on != On::Days || rule.every.is_some_and(|every| every > 0),
        &["when", key, "on"],
        cause,
    )?;
    for (line, what, named, choices) in [
        (
            "trigger",
            "trigger",
            &rule.trigger,
            Vec::from_iter(rules.triggers.keys()),
        ),
        (
            "sink",
            "kind of sink",
            &rule.sink,
            Vec::from_iter(rules.sinks.keys()),
        ),
        (
            "remedy",
            "remedy",
            &rule.remedy,
            Vec::from_iter(rules.remedies.keys()),
        ),
        (
            "action",
            "action",
            &rule.action,
            Vec::from_iter(rules.hunted.actions.keys()),
        ),
        (
            "track",
            "track",
            &rule.track,
            Vec::from_iter(rules.tracks.keys()),
        ),
    ] {
        if let Some(named) = named {
            known(&["when", key, line], what, named, choices.iter())?;
        }
    }
    Ok(())
}

fn button(rules: &Rules, key: &str, rule: &WhenRule) -> Checked {
    inputs(rules, &["when", key, "inputs"], &rule.inputs)?;
    for (name, kind) in &rule.inputs {
        let path = ["when", key, "inputs", name];
        let cause = "A button cannot ask for a sink. Use each = \"sink\", or make this a trigger or a remedy.";
        ensure(kind.sink_kind().is_none(), &path, cause)?;
        let cause = "Enemies are the GM's secret, so a players' button cannot ask for one. Remove this input.";
        ensure(!rule.players || *kind != InputKind::Enemy, &path, cause)?;
        let cause = "With each = \"enemy\", the form asks for the enemies already. Remove this input, or that line.";
        let asks_twice = *kind == InputKind::Enemy && rule.each == Some(Each::Enemy);
        ensure(!asks_twice, &path, cause)?;
    }
    let fits = rule.on == On::Button && rule.each == Some(Each::Runner);
    let cause =
        "Players can press only a button with each = \"runner\". Add that, or remove this line.";
    ensure(!rule.players || fits, &["when", key, "players"], cause)
}

fn rows(key: &str, table: &RollTable) -> Checked {
    let cause = format!("A table has from 1 to {MAX_ROWS} results. Add or remove some.");
    ensure(
        (1..=MAX_ROWS).contains(&table.results.len()),
        &["tables", key, "results"],
        &cause,
    )?;
    for (index, pair) in table.results.windows(2).enumerate() {
        let rises = match (pair[0].up_to, pair[1].up_to) {
            (Some(lower), Some(higher)) => lower < higher,
            (lower, _) => lower.is_some(),
        };
        let path = ["tables", key, "results", &(index + 1).to_string()];
        ensure(
            rises,
            &path,
            "This row could never come up. List the rows by rising up_to, and leave it out only in the last.",
        )?;
    }
    Ok(())
}
