//! What the shape of the file cannot say: that its names refer to something, and its numbers make sense.

use crate::input::InputKind;
use crate::kinds::{HITS, is_reserved};
use crate::model::{
    EDGE, EDGE_POINTS, NOTORIETY, NUYEN, Overflow, Range, RemedyRules, Rules, SinkKind, System,
    Trigger,
};
use crate::problem::Fault;
use heatsink_text::did_you_mean;
use indexmap::IndexMap;

pub type Checked = Result<(), Fault>;

/// The most entries in one section, which keeps every view small.
const MAX_ENTRIES: usize = 200;

pub fn check(rules: &Rules) -> Checked {
    keys(&["zones"], &rules.zones)?;
    keys(&["triggers"], &rules.triggers)?;
    keys(&["sinks"], &rules.sinks)?;
    keys(&["remedies"], &rules.remedies)?;
    keys(&["hunted", "actions"], &rules.hunted.actions)?;
    formula_keys(&["stats"], &rules.stats)?;
    for stat in [NOTORIETY, NUYEN, EDGE, EDGE_POINTS] {
        ensure(
            rules.stats.contains_key(stat),
            &["stats", stat],
            "Heatsink needs this stat. Leave it switched on.",
        )?;
    }
    ensure(
        (2..=6).contains(&rules.dice.hit_on),
        &["dice", "hit_on"],
        "This must be from 2 to 6.",
    )?;
    ensure(
        rules.notoriety.heat_per_point > 0,
        &["notoriety", "heat_per_point"],
        "This must be 1 or more.",
    )?;
    for (key, kind) in &rules.sinks {
        sink(key, kind)?;
    }
    let innate = rules
        .sinks
        .iter()
        .filter(|(_, kind)| kind.innate)
        .map(|(key, _)| key);
    known(
        &["getaway", "fallback"],
        "innate sink",
        &rules.getaway.fallback,
        innate,
    )?;
    for (key, entry) in &rules.triggers {
        trigger(rules, key, entry)?;
    }
    for (key, entry) in &rules.remedies {
        remedy(rules, key, entry)?;
    }
    ranges(rules, &["ranges"], &rules.ranges)?;
    for (key, entry) in &rules.systems {
        system(rules, key, entry)?;
    }
    hunted(rules)
}

fn trigger(rules: &Rules, key: &str, trigger: &Trigger) -> Checked {
    inputs(rules, &["triggers", key, "inputs"], &trigger.inputs)?;
    let zone = InputKind::Zone.key();
    if let Some(offset) = trigger.heat.offset_of(zone)
        && !trigger.inputs.contains_key(zone)
    {
        let cause =
            "To use zone, ask for it first: add zone = \"zone\" to this trigger's inputs = { }.";
        return Err(Fault::new(["triggers", key, "heat"], cause).within(offset));
    }
    Ok(())
}

pub fn inputs(rules: &Rules, path: &[&str], inputs: &IndexMap<String, InputKind>) -> Checked {
    formula_keys(path, inputs)?;
    let built_in = InputKind::BUILT_IN;
    let own = rules
        .sinks
        .keys()
        .chain(rules.choices.keys())
        .map(String::as_str);
    let kinds = own.chain(built_in.iter().map(InputKind::key));
    for (name, kind) in inputs {
        known(
            &[path, &[name]].concat(),
            "kind of input",
            kind.key(),
            kinds.clone(),
        )?;
    }
    let enemies = inputs.values().filter(|kind| **kind == InputKind::Enemy);
    ensure(
        enemies.count() <= 1,
        path,
        "Only one of the inputs can be an enemy. Remove the others.",
    )
}

fn sink(key: &str, kind: &SinkKind) -> Checked {
    ensure(
        InputKind::RESERVED.iter().all(|input| input.key() != key),
        &["sinks", key],
        "This name is taken by a kind of input. Choose another.",
    )?;
    formula_keys(&["sinks", key, "stats"], &kind.stats)?;
    ensure(
        kind.risk_dice.is_some() || kind.overflow == Overflow::Compromise,
        &["sinks", key, "overflow"],
        "This overflow is rolled for. Add a line such as risk_dice = \"heat - capacity\".",
    )
}

fn remedy(rules: &Rules, key: &str, remedy: &RemedyRules) -> Checked {
    known(
        &["remedies", key, "sink"],
        "kind of sink",
        &remedy.sink,
        rules.sinks.keys(),
    )?;
    known(
        &["remedies", key, "pays"],
        "stat under [stats]",
        remedy.paid_in(),
        rules.stats.keys(),
    )?;
    let cause = "This remedy does nothing yet. Add a line for removes, or for price.";
    ensure(
        remedy.removes.is_some() || remedy.price.is_some(),
        &["remedies", key],
        cause,
    )?;
    let cause = "Only a remedy that takes days can last on the calendar. Add a line for days, or use wait_days.";
    ensure(
        remedy.calendar_days == 0 || remedy.days > 0,
        &["remedies", key, "calendar_days"],
        cause,
    )?;
    if remedy.rolls.is_empty() {
        let cause = "This uses hits, but the remedy has no roll. Add one: rolls = [{ attribute = \"logic\", skill = \"hacking\" }].";
        if remedy.price.as_ref().is_some_and(|price| price.uses(HITS)) {
            return Err(Fault::new(["remedies", key, "price"], cause));
        }
        if remedy
            .removes
            .as_ref()
            .is_some_and(|removes| removes.uses(HITS))
        {
            return Err(Fault::new(["remedies", key, "removes"], cause));
        }
    }
    Ok(())
}

fn ranges(rules: &Rules, section: &[&str], ranges: &IndexMap<String, Range>) -> Checked {
    let what = "stat under [stats]";
    for (stat, range) in ranges {
        let path = [section, &[stat]].concat();
        known(&path, what, stat, rules.stats.keys()).map_err(Fault::at_key)?;
        if let Some(other) = &range.max_stat {
            let path = [section, &[stat, "max_stat"]].concat();
            known(&path, what, other, rules.stats.keys())?;
        }
        if let (Some(min), Some(max)) = (range.min, range.max) {
            ensure(min <= max, &path, "Make min no higher than max.")?;
        }
    }
    Ok(())
}

fn system(rules: &Rules, key: &str, system: &System) -> Checked {
    ranges(rules, &["systems", key, "ranges"], &system.ranges)?;
    for stat in system.stats.keys() {
        known(
            &["systems", key, "stats", stat],
            "stat under [stats]",
            stat,
            rules.stats.keys(),
        )
        .map_err(Fault::at_key)?;
    }
    for (kind, source) in &system.sinks {
        known(
            &["systems", key, "sinks", kind],
            "kind of sink",
            kind,
            rules.sinks.keys(),
        )
        .map_err(Fault::at_key)?;
        for stat in source.stats.keys() {
            let path = ["systems", key, "sinks", kind, "stats", stat];
            known(
                &path,
                "stat of this sink",
                stat,
                rules.sinks[kind].stats.keys(),
            )
            .map_err(Fault::at_key)?;
        }
    }
    Ok(())
}

fn hunted(rules: &Rules) -> Checked {
    let hunted = &rules.hunted;
    let is_die = |sides: &u8| (2..=100).contains(sides);
    let rising = !hunted.steps.is_empty()
        && hunted.steps.is_sorted_by(|a, b| a < b)
        && hunted.steps.iter().all(is_die);
    ensure(
        rising,
        &["hunted", "steps"],
        "List dice of 2 to 100 sides, smallest first: [4, 6, 8, 10, 12].",
    )?;
    ensure(
        hunted.raise > 0,
        &["hunted", "raise"],
        "This must be 1 or more.",
    )?;
    for (path, sides) in [
        (&["hunted", "runner_wild_die"][..], hunted.runner_wild_die),
        (&["hunted", "heat", "wild_die"], hunted.heat.wild_die),
        (&["hunted", "hunted", "wild_die"], hunted.hunted.wild_die),
    ] {
        ensure(
            sides == 0 || is_die(&sides),
            path,
            "This must be 0 for none, or a die of 2 to 100 sides.",
        )?;
    }
    for tier in hunted.tiers.keys() {
        let named = tier
            .strip_prefix('d')
            .and_then(|sides| sides.parse().ok())
            .is_some_and(|sides| is_die(&sides));
        ensure(
            named,
            &["hunted", "tiers", tier],
            "A tier is named after its die, in lower case: d8.",
        )
        .map_err(Fault::at_key)?;
    }
    Ok(())
}

pub fn ensure(holds: bool, path: &[&str], cause: &str) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(Fault::new(path.iter().copied(), cause))
    }
}

pub fn known<T: AsRef<str>>(
    path: &[&str],
    what: &str,
    name: &str,
    choices: impl Iterator<Item = T> + Clone,
) -> Checked {
    if choices.clone().any(|choice| choice.as_ref() == name) {
        return Ok(());
    }
    let cause = format!(
        "There is no {what} called {name}. {}",
        did_you_mean(name, choices)
    );
    Err(Fault::new(path.iter().copied(), cause))
}

/// Keys that become parts of ids.
pub fn keys<T>(path: &[&str], entries: &IndexMap<String, T>) -> Checked {
    few_enough(path, entries)?;
    for key in entries.keys() {
        let path = [path, &[key]].concat();
        let cause = "Write this name with up to 64 letters, digits, spaces, - and _.";
        ensure(is_spelt_with(key, &['_', '-', ' ', '+']), &path, cause).map_err(Fault::at_key)?;
    }
    Ok(())
}

/// Keys that must each read as one name in a formula.
pub fn formula_keys<T>(path: &[&str], entries: &IndexMap<String, T>) -> Checked {
    few_enough(path, entries)?;
    for key in entries.keys() {
        let path = [path, &[key]].concat();
        let is_one_name = is_spelt_with(key, &['_']) && !key.starts_with(char::is_numeric);
        let cause =
            "Formulas use this name, so write it with letters, digits and _ only: net_hits.";
        ensure(is_one_name, &path, cause).map_err(Fault::at_key)?;
        let cause = "Formulas already use this name. Choose another.";
        ensure(!is_reserved(key), &path, cause).map_err(Fault::at_key)?;
    }
    Ok(())
}

pub fn few_enough<T>(path: &[&str], entries: &IndexMap<String, T>) -> Checked {
    let cause = format!("There are more than {MAX_ENTRIES} entries here. Remove some.");
    ensure(entries.len() <= MAX_ENTRIES, path, &cause)
}

/// Whether a key has a fit length, and only letters, digits and these `marks`.
fn is_spelt_with(key: &str, marks: &[char]) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || marks.contains(&c);
    (1..=64).contains(&key.len()) && key.chars().all(is_allowed)
}
