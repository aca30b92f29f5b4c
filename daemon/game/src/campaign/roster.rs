//! Runners whose sheets lack a stat, were replaced, or were deleted.

use super::team::{announce_change, keep_place};
use crate::campaign::downtime::refuse_unless_free;
use crate::core::team::{has_a_place, team};
use crate::core::{Event, Needs, Play, Ruling, Table, Turn, refuse};
use crate::state::{OwnTime, Runner};
use heatsink_protocol::{EntryKind, RunnerId, RunnerRelink, RunnerRetire, Stats, StatsSet};
use heatsink_text::{did_you_mean, text};
use indexmap::IndexMap;
use std::collections::BTreeMap;
use std::mem::take;

impl Play for StatsSet {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let name = turn.table.known_name(&self.runner)?;
        let entered = &mut turn.table.state.runners.edit(&self.runner).stats;
        let changed = enter_stats(entered, &turn.table.rules.stats, &self.stats)?;
        let text = text!("The GM sets {name}'s stats.");
        turn.log.note(text).runner(&self.runner).figures(changed);
        Ok(())
    }
}

impl Play for RunnerRelink {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let Self {
            runner: old,
            to: new,
            sinks,
        } = self;
        let old_name = turn.table.known_name(old)?;
        let new_name = turn.table.known_name(new)?;
        if old == new || turn.table.is_gone(new) {
            refuse!("Choose another runner who is in this world to take over {old_name}'s Heat.");
        }
        let text = if turn.table.is_gone(old) {
            text!("The sheet “{new_name}” takes over from the sheet “{old_name}”.")
        } else {
            text!(
                "The sheet “{new_name}” takes over from the sheet “{old_name}”, which is no longer a runner."
            )
        };
        turn.log.note(text).runner(new);

        check_not_elsewhere(&turn.table, old, new)?;
        let team_before = team(&turn.table);
        if has_a_place(&turn.table, old) {
            keep_place(&mut turn.table, new);
        }

        let record = turn.table.state.runners.edit(old);
        let stats = take(&mut record.stats);
        let formerly = take(&mut record.formerly);
        record.retired = false;
        record.moved_to = Some(new.clone());

        let record = turn.table.state.runners.edit(new);
        record.moved_to = None;
        record.stats.extend(stats);
        inherit(&mut record.formerly, new, formerly, old);

        replace_runner(&mut turn.table, old, Some(new));
        turn.announce(Event::RunnerRelinked {
            old: old.clone(),
            new: new.clone(),
            sinks: sinks.clone(),
        })?;
        announce_change(turn, &team_before)
    }
}

impl Play for RunnerRetire {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let runner = &self.runner;
        let name = turn.table.known_name(runner)?;
        if !turn.table.is_gone(runner) {
            refuse!(
                "{name} is still in this world. Delete the actor first, or set their Heat to 0."
            );
        }
        turn.announce(Event::RunnerRetired {
            runner: runner.clone(),
        })?;
        let text = text!("{name} is retired. The history keeps their story.");
        let pending = turn.table.runner(runner).pending_heat();
        turn.log
            .add(EntryKind::Retired, text)
            .runner(runner)
            .less_heat(pending);
        *turn.table.state.runners.edit(runner) = Runner {
            retired: true,
            ..Runner::default()
        };
        replace_runner(&mut turn.table, runner, None);
        Ok(())
    }
}

/// The actor that takes the writes meant for `actor`: itself, until it is gone and relinked.
pub fn successor<'a>(table: &'a Table, mut actor: &'a RunnerId) -> &'a RunnerId {
    // Counting the steps ends a ring of actors that are all gone.
    for _ in 1..table.facts.sheets.len() {
        match &table.runner(actor).moved_to {
            Some(next) if table.is_gone(actor) => actor = next,
            _ => break,
        }
    }
    actor
}

/// Applies the GM's own values, and says what changed.
pub fn enter_stats(
    entered: &mut BTreeMap<String, f64>,
    labels: &IndexMap<String, impl AsRef<str>>,
    stats: &Stats,
) -> Ruling<String> {
    let mut changed = Vec::new();
    for (stat, value) in stats {
        let Some(label) = labels.get(stat).map(AsRef::as_ref) else {
            let hint = did_you_mean(stat, labels.keys());
            refuse!("There is no stat called {stat} here. {hint}")
        };
        if entered.get(stat) == value.as_ref() {
            continue;
        }
        if let Some(value) = value {
            entered.insert(stat.clone(), *value);
            changed.push(format!("{label} {value}"));
        } else {
            entered.remove(stat);
            changed.push(text!("{label} as on the sheet"));
        }
    }
    if changed.is_empty() {
        return Ok(text!("no change"));
    }
    Ok(changed.join(", "))
}

/// Adds `old`, and all that it was `formerly`, to the ids under which the history knows its heir.
pub fn inherit<Id: Clone + PartialEq>(past: &mut Vec<Id>, heir: &Id, formerly: Vec<Id>, old: &Id) {
    for former in formerly.into_iter().chain([old.clone()]) {
        if former != *heir && !past.contains(&former) {
            past.push(former);
        }
    }
}

/// The new sheet takes the old one's place on a run or in a downtime, so it cannot have another of its own.
fn check_not_elsewhere(table: &Table, old: &RunnerId, new: &RunnerId) -> Ruling {
    let place = |runner| {
        (
            table.run_of(runner).map(|run| &run.id),
            table.time(runner).downtime.as_ref(),
        )
    };
    let nowhere = (None, None);
    if place(old) != nowhere && place(new) != nowhere && place(old) != place(new) {
        return refuse_unless_free(table, new);
    }
    Ok(())
}

/// Puts `new` wherever the shared records name `old`, or takes `old` out.
fn replace_runner(table: &mut Table, old: &RunnerId, new: Option<&RunnerId>) {
    let state = &mut table.state;
    let campaign = state.campaign.to_mut();
    replace_in_list(&mut campaign.team, old, new);
    campaign.added.retain(|runner| runner != old);
    campaign.taken_off.retain(|runner| runner != old);
    for id in state.runs.keys_where(|_| true) {
        let run = state.runs.edit(&id);
        replace_in_list(&mut run.crew, old, new);
        replace_in_map(&mut run.broadcasts, old, new);
    }
    for id in state
        .downtimes
        .keys_where(|downtime| downtime.closed_for.contains(old))
    {
        replace_in_list(&mut state.downtimes.edit(&id).closed_for, old, new);
    }
    if let Some(time) = state.times.remove(old)
        && let Some(new) = new
    {
        let own = state.times.edit(new);
        let only_kept = OwnTime {
            kept: time.kept,
            ..OwnTime::default()
        };
        if time != only_kept {
            *own = time;
        } else {
            // Both sheets are one runner's, so what each has kept does not add up.
            own.kept.days = own.kept.days.max(time.kept.days);
            own.kept.actions = own.kept.actions.max(time.kept.actions);
        }
    }
    for id in state.prompts.keys_where(|prompt| prompt.runner == *old) {
        if let Some(new) = new {
            state.prompts.edit(&id).runner = new.clone();
        } else {
            state.prompts.remove(&id);
        }
    }
}

pub fn replace_in_list<Id: Clone + PartialEq>(ids: &mut Vec<Id>, old: &Id, new: Option<&Id>) {
    let Some(index) = ids.iter().position(|id| id == old) else {
        return;
    };
    ids.remove(index);
    if let Some(new) = new
        && !ids.contains(new)
    {
        ids.insert(index, new.clone());
    }
}

fn replace_in_map<T>(map: &mut BTreeMap<RunnerId, T>, old: &RunnerId, new: Option<&RunnerId>) {
    if let Some(value) = map.remove(old)
        && let Some(new) = new
    {
        map.insert(new.clone(), value);
    }
}
