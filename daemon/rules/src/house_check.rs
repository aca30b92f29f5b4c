//! Checks that tracks, lists, when rules and tables keep to their limits and to names that are free.

use crate::check::{Checked, ensure, inputs};
use crate::events::On;
use crate::house::{Each, RollTable, WhenRule};
use crate::input::InputKind;
use crate::keys::{MAX_ENTRIES, too_many};
use crate::model::Rules;
use crate::names::{AMOUNT, DAY, DAYS, PENDING, TOTAL_HEAT};
use crate::problem::Fault;
use heatsink_text::{from_key, text};
use indexmap::IndexMap;

/// Each of these is drawn on every runner's tab.
const MAX_TRACKS: usize = 50;
const MAX_ROWS: usize = 200;

/// The names that play gives a meaning, besides those of the kinds of formula.
const TAKEN: [&str; 8] = [
    DAY, DAYS, PENDING, TOTAL_HEAT, AMOUNT, "runner", "sink", "enemy",
];

pub fn check(rules: &Rules) -> Checked {
    ensure!(
        rules.tracks.len() <= MAX_TRACKS,
        ["tracks"],
        "There are more than {MAX_TRACKS} tracks here. Remove some."
    );
    for key in rules.tracks.keys() {
        if rules.stats.contains_key(key) || TAKEN.contains(&key.as_str()) {
            let cause = text!(
                "Formulas already use this name. Choose another, such as my_{key}, and add label = \"{label}\" to keep this one on screen.",
                label = from_key(key)
            );
            return Err(Fault::new(["tracks", key], cause).at_key());
        }
    }
    for (key, entries) in &rules.choices {
        list(rules, key, entries)?;
    }
    for (key, rule) in &rules.when {
        when_rule(key, rule)?;
    }
    for (key, table) in &rules.tables {
        rows(key, table)?;
    }
    Ok(())
}

fn list(rules: &Rules, key: &str, entries: &IndexMap<String, i32>) -> Checked {
    let path = ["choices", key];
    if entries.len() > MAX_ENTRIES {
        return Err(Fault::new(path, too_many()));
    }
    ensure!(
        !entries.is_empty(),
        path,
        "This list is empty. Add a line such as Quiet = 0."
    );
    if rules.sinks.contains_key(key) || InputKind::BUILT_IN.iter().any(|kind| kind.key() == key) {
        let cause = text!("This name is taken by a kind of input. Choose another.");
        return Err(Fault::new(path, cause).at_key());
    }
    Ok(())
}

fn when_rule(key: &str, rule: &WhenRule) -> Checked {
    ensure!(
        rule.on != On::Days || rule.every.is_some_and(|every| every > 0),
        ["when", key, "on"],
        "Say how often it fires, with a line such as every = 30."
    );
    inputs(&["when", key, "inputs"], &rule.inputs)?;
    for (name, kind) in &rule.inputs {
        let path = ["when", key, "inputs", name];
        ensure!(
            kind.sink_kind().is_none(),
            path,
            "A button cannot ask for a sink. Use each = \"sink\", or make this a trigger or a remedy."
        );
        ensure!(
            !rule.players || *kind != InputKind::Enemy,
            path,
            "Enemies are the GM's secret, so a players' button cannot ask for one. Remove this input."
        );
        ensure!(
            *kind != InputKind::Enemy || rule.each != Some(Each::Enemy),
            path,
            "With each = \"enemy\", the form asks for the enemies already. Remove this input, or that line."
        );
    }
    if rule.effects.iter().next().is_none() {
        let cause =
            text!("This rule does nothing yet. Add a line for set, add, draw, say or tell_gm.");
        return Err(Fault::new(["when", key], cause).at_key());
    }
    Ok(())
}

fn rows(key: &str, table: &RollTable) -> Checked {
    ensure!(
        (1..=MAX_ROWS).contains(&table.results.len()),
        ["tables", key, "results"],
        "A table has from 1 to {MAX_ROWS} results. Add or remove some."
    );
    for (index, pair) in table.results.windows(2).enumerate() {
        let rises = match (pair[0].up_to, pair[1].up_to) {
            (Some(lower), Some(higher)) => lower < higher,
            (lower, _) => lower.is_some(),
        };
        ensure!(
            rises,
            ["tables", key, "results", &(index + 1).to_string()],
            "This row could never come up. List the rows by rising up_to, and leave it out only in the last."
        );
    }
    Ok(())
}
