//! What a change of rules does to anyone's view or actions, right now.

use super::secrets::revealed;
use crate::runner::tab;
use crate::viewer::Viewer;
use heatsink_game::Table;
use heatsink_game::campaign::team;
use heatsink_game::core::RunnerStats;
use heatsink_game::getaway::remedy::Remedy;
use heatsink_game::getaway::risk::risk_dice;
use heatsink_game::getaway::sink::Sink;
use heatsink_game::state::Project;
use heatsink_protocol::{RuleSet, RunnerId, SinkId};
use heatsink_rules::Stat;
use heatsink_text::{list, text};
use std::collections::{BTreeMap, BTreeSet};

/// A longer list ends in "and 12 more".
const NAMED: usize = 6;

/// What happens to a sink, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    GoesOver,
    Dormant,
    Missing,
    CapacityUnknown,
    Wakes,
    BackWithin,
    OtherOverflow,
    OtherRisk,
    OtherCapacity,
    OtherRemedies,
    Appears,
    Disappears,
}

impl Effect {
    fn tell(self, titles: &[String]) -> String {
        let (count, sinks) = (titles.len(), some_of(titles));
        match self {
            Self::GoesOver => text!("{count:# sink goes|# sinks go} over capacity: {sinks}."),
            Self::Dormant => text!(
                "{count:# sink goes dormant, and keeps its|# sinks go dormant, and keep their} Heat: {sinks}."
            ),
            Self::Missing => text!(
                "{count:# sink is no longer found on its sheet|# sinks are no longer found on their sheets}: {sinks}."
            ),
            Self::CapacityUnknown => {
                text!("{count:# sink has|# sinks have} no known capacity any more: {sinks}.")
            }
            Self::Wakes => {
                text!("{count:# sink wakes, with its|# sinks wake, with their} Heat: {sinks}.")
            }
            Self::BackWithin => {
                text!("{count:# sink is|# sinks are} back within capacity: {sinks}.")
            }
            Self::OtherOverflow => {
                text!("{count:# sink overflows|# sinks overflow} in another way: {sinks}.")
            }
            Self::OtherRisk => text!(
                "{count:# sink has a different risk roll|# sinks have different risk rolls}: {sinks}."
            ),
            Self::OtherCapacity => text!(
                "{count:# sink has a different capacity|# sinks have different capacities}: {sinks}."
            ),
            Self::OtherRemedies => {
                text!("{count:# sink has|# sinks have} different remedies: {sinks}.")
            }
            Self::Appears => text!(
                "{count:# sink is new on its Heat tab|# sinks are new on the Heat tabs}: {sinks}."
            ),
            Self::Disappears => {
                text!("{count:# sink leaves its Heat tab|# sinks leave the Heat tabs}: {sinks}.")
            }
        }
    }
}

/// Both tables hold the same state, under the old rules and the new.
pub fn effects(old: &Table, new: &Table) -> Vec<String> {
    let mut affected: BTreeMap<Effect, Vec<String>> = BTreeMap::new();
    let mut otherwise_changed = Vec::new();
    for runner in old.facts.sheets.keys() {
        let effects = effects_on_sinks(old, new, runner);
        if effects.is_empty() && view_differs(old, new, runner) {
            otherwise_changed.push(old.name(runner));
        }
        for (effect, title) in effects {
            affected.entry(effect).or_default().push(title);
        }
    }
    let mut sentences = Vec::from_iter(revealed(old, new));
    sentences.extend(affected.iter().map(|(effect, titles)| effect.tell(titles)));
    sentences.extend(effect_on_pursuers(old, new));
    let projects = old
        .state
        .before
        .runners
        .values()
        .flat_map(|runner| &runner.projects);
    sentences.extend(projects.filter_map(|project| effect_on_project(old, new, project)));
    sentences.extend(stats_now_lacking(old, new));
    if !otherwise_changed.is_empty() {
        sentences.push(text!(
            "The Heat tab changes for {otherwise_changed}.",
            otherwise_changed = some_of(&otherwise_changed)
        ));
    }
    sentences
}

/// Each with its sink's title.
fn effects_on_sinks(old: &Table, new: &Table, runner: &RunnerId) -> Vec<(Effect, String)> {
    let before = sinks_shown(old, runner);
    let after = sinks_shown(new, runner);
    let ids: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let effects = ids
        .into_iter()
        .filter_map(|id| match (before.get(id), after.get(id)) {
            (Some(before), Some(after)) => {
                Some((effect_on_sink(old, new, before, after)?, before.title()))
            }
            (Some(before), None) => Some((Effect::Disappears, before.title())),
            (None, after) => Some((Effect::Appears, after?.title())),
        });
    effects.collect()
}

fn sinks_shown<'a>(table: &Table<'a>, runner: &RunnerId) -> BTreeMap<SinkId, Sink<'a>> {
    if !table.plays(RuleSet::Getaway) {
        return BTreeMap::new();
    }
    let sinks = Sink::all_of(table, runner).into_iter();
    sinks.map(|sink| (sink.id.clone(), sink)).collect()
}

fn effect_on_sink(old: &Table, new: &Table, before: &Sink, after: &Sink) -> Option<Effect> {
    let was_over = before.is_over(old) == Ok(true);
    let is_over = after.is_over(new) == Ok(true);
    let old_capacity = before.capacity(old).ok().flatten();
    let new_capacity = after.capacity(new).ok().flatten();
    let remedies = |table, sink| -> Vec<_> {
        Remedy::all_for(table, sink)
            .iter()
            .map(|remedy| remedy.rules)
            .collect()
    };
    let effects = [
        (
            Effect::Dormant,
            before.kind.is_some() && after.kind.is_none(),
        ),
        (Effect::Missing, after.missing && !before.missing),
        (Effect::GoesOver, is_over && !was_over),
        (Effect::Wakes, before.kind.is_none() && after.kind.is_some()),
        (
            Effect::CapacityUnknown,
            old_capacity.is_some() && new_capacity.is_none(),
        ),
        (Effect::BackWithin, was_over && !is_over),
        (Effect::OtherOverflow, before.overflow() != after.overflow()),
        (
            Effect::OtherRisk,
            risk_dice(old, before) != risk_dice(new, after),
        ),
        (Effect::OtherCapacity, old_capacity != new_capacity),
        (
            Effect::OtherRemedies,
            before.heat(old) > 0 && remedies(old, before) != remedies(new, after),
        ),
    ];
    let (effect, _) = effects.into_iter().find(|(_, applies)| *applies)?;
    Some(effect)
}

/// Catches whatever has no sentence of its own.
fn view_differs(old: &Table, new: &Table, runner: &RunnerId) -> bool {
    [true, false].into_iter().any(|gm| {
        tab::view(Viewer { table: old, gm }, runner) != tab::view(Viewer { table: new, gm }, runner)
    })
}

fn effect_on_pursuers(old: &Table, new: &Table) -> Option<String> {
    let terms = |table: &Table, hunted: bool| {
        let rules = &table.rules.hunted;
        let pursuit = rules.pursuit(hunted);
        (
            pursuit.wild_die,
            pursuit.ties,
            pursuit.lie_low_steps,
            rules.steps.clone(),
        )
    };
    let pursuers = new
        .state
        .before
        .pursuers
        .values()
        .filter(|_| new.plays(RuleSet::Hunted));
    let affected =
        pursuers.filter(|pursuer| terms(old, pursuer.hunted) != terms(new, pursuer.hunted));
    let names: Vec<_> = affected.map(|pursuer| &pursuer.name).collect();
    let count = names.len();
    (count > 0).then(|| {
        text!(
            "{count:# pursuer plays|# pursuers play} by other rules: {names}.",
            names = some_of(&names)
        )
    })
}

fn effect_on_project(old: &Table, new: &Table, project: &Project) -> Option<String> {
    let before = Remedy::find(old, &project.sink, &project.remedy).ok()?;
    let after = Remedy::find(new, &project.sink, &project.remedy);
    if after.is_ok_and(|after| after.rules == before.rules) {
        return None;
    }
    Some(text!(
        "{runner}'s “{before}” is under way, and its terms change. The days put in are kept.",
        runner = before.sink.runner_name,
        before = before.rules.label
    ))
}

/// The stats that are new, or are now looked for elsewhere, and that runners have no value for.
fn stats_now_lacking(old: &Table, new: &Table) -> Vec<String> {
    let mut sentences = Vec::new();
    for (stat, Stat { label, .. }) in &new.rules.stats {
        let lacks = |table, runner| RunnerStats::of(table, runner).get(stat).is_none();
        let is_new = !old.rules.stats.contains_key(stat);
        let team = team(new);
        let lacking = team
            .iter()
            .filter(|runner| lacks(new, runner) && (is_new || !lacks(old, runner)));
        let names: Vec<_> = lacking.map(|runner| new.name(runner)).collect();
        if !names.is_empty() {
            sentences.push(text!("There is no value of {label} for {names}, so a rule that needs it will refuse. Enter it under Stats.", names = some_of(&names)));
        }
    }
    sentences
}

fn some_of<T: AsRef<str>>(names: &[T]) -> String {
    if names.len() <= NAMED {
        return list(names);
    }
    let more = text!("{more} more", more = names.len() - NAMED);
    list(
        names[..NAMED]
            .iter()
            .map(AsRef::as_ref)
            .chain([more.as_str()]),
    )
}
