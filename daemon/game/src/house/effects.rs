//! Carries out the changes of a plan. Nothing is taken out of its range.

use super::occasion::Occasion;
use super::plan::{Change, Plan, Target, Verb};
use super::report::{Report, Source, ValueChange};
use super::track;
use crate::campaign::MAX_DAYS;
use crate::core::{Ruling, RunnerStats, Table, Turn};
use crate::getaway::compromise::check_overflow;
use crate::getaway::heat::{announce_heat, put_heat};
use crate::getaway::pending;
use crate::getaway::sink::Sink;
use crate::state::{Pending, TrackOwner};
use heatsink_protocol::{Amount, Audience, Entry, RunnerId, SinkId};
use heatsink_rules::Overflow;
use heatsink_text::{signed, text};
use std::collections::BTreeMap;

/// Fails with what is lacking, where the plans take more of a stat than there is, or more of a track in return for
/// something else.
pub fn check_payment<'p>(
    table: &Table,
    plans: impl Iterator<Item = &'p Plan<'p>>,
) -> Result<(), String> {
    let mut owed = BTreeMap::<&Target, Amount>::new();
    for plan in plans {
        for change in plan.changes.iter().filter(|change| change.is_fixed) {
            let is_money = match change.target {
                Target::Stat(..) | Target::DaysLeft(_) => true,
                Target::Track(..) | Target::SinkStat(..) => plan.changes.len() > 1,
                Target::Pending(_) | Target::Heat(_) => false,
            };
            let (Verb::Add(amount @ ..0), true) = (change.verb, is_money) else {
                continue;
            };
            let price = owed.entry(&change.target).or_default();
            *price += (-amount).into();
            let value = value(table, &change.target).map_err(|refusal| refusal.message)?;
            let held = -room_for(table, &change.target, value, -*price);
            if held < *price {
                let (title, _) = describe(table, change).map_err(|refusal| refusal.message)?;
                return Err(text!("{title} is {held}, and this takes {price}"));
            }
        }
    }
    Ok(())
}
pub fn carry_out(
    turn: &mut Turn,
    report: &mut Report,
    source: &Source,
    change: &Change,
    occasion: &Occasion,
) -> Ruling {
    let before = value(&turn.table, &change.target)?;
    let wanted = match change.verb {
        Verb::SetTo(value) => Amount::from(value) - before,
        Verb::Add(amount) => amount.into(),
    };
    let amount = room_for(&turn.table, &change.target, before, wanted);
    let after = before + amount;
    if after == before {
        return Ok(());
    }
    let (title, entry) = describe(&turn.table, change)?;
    let step = ValueChange {
        target: &change.target,
        title,
        before,
        after,
    };
    turn.log.moved(before, after);
    let is_first = report.change(&mut turn.log, source, step, entry);
    match &change.target {
        Target::Track(key, owner) => track::change(turn, key, owner, after.whole() as i32),
        Target::SinkStat(sink, stat) => {
            Sink::find(&turn.table, sink)?.add_to_stat(turn, stat, amount);
            Ok(())
        }
        Target::DaysLeft(runner) if amount < Amount::ZERO => {
            turn.table.time_mut(runner)?.days_spent += (-amount).whole() as u32;
            Ok(())
        }
        Target::DaysLeft(runner) => {
            crate::campaign::downtime::set_days_left(&mut turn.table, runner, after.whole() as u32)
        }
        Target::Stat(runner, stat) => {
            turn.add_to_stat(runner, stat, amount);
            Ok(())
        }
        Target::Pending(runner) => change_pending(turn, source, runner, amount.whole(), occasion),
        Target::Heat(sink) => change_heat(turn, sink, after.whole() as u32, is_first),
    }
}

fn value(table: &Table, target: &Target) -> Ruling<Amount> {
    Ok(match target {
        Target::Track(key, owner) => table.track(key, owner).into(),
        Target::DaysLeft(runner) => table.unspent(runner).days.into(),
        Target::SinkStat(sink, stat) => {
            let sink = Sink::find(table, sink)?;
            let stats = sink.stats(table);
            Amount::nearest(stats.get(stat).ok_or_else(|| stats.lacks(stat))?)
        }
        Target::Stat(runner, stat) => Amount::nearest(RunnerStats::of(table, runner).needed(stat)?),
        Target::Pending(runner) => table.runner(runner).pending_heat().into(),
        Target::Heat(sink) => Sink::find(table, sink)?.heat(table).into(),
    })
}

/// As much of a change as keeps the value in its range. A value that is out of it already goes no further out.
fn room_for(table: &Table, target: &Target, value: Amount, change: Amount) -> Amount {
    let (least, most): (Amount, Amount) = match target {
        Target::Track(key, _) => (
            table.rules.tracks[key].min.into(),
            table.rules.tracks[key].most().into(),
        ),
        Target::DaysLeft(runner) => (
            Amount::ZERO,
            MAX_DAYS
                .saturating_sub(table.time(runner).days_spent)
                .into(),
        ),
        _ => (Amount::ZERO, heatsink_rules::formula::LARGEST.into()),
    };
    let range = (least.min(value), most.max(value));
    let change = (value + change).clamp(range.0, range.1) - value;
    match target {
        Target::Stat(runner, stat) => RunnerStats::of(table, runner).room_for(stat, change),
        _ => change,
    }
}

/// What the target is called, and an entry that says whom it is about and who may read it.
fn describe(table: &Table, change: &Change) -> Ruling<(String, Entry)> {
    let mut entry = Entry {
        audience: Audience::Chat,
        ..Entry::default()
    };
    let title = match &change.target {
        Target::Track(key, owner) => {
            if track::is_secret(table, &table.rules.tracks[key], owner) {
                entry.audience = Audience::Secret;
            }
            if let TrackOwner::Runner(runner) = owner {
                entry.runner = Some(runner.clone());
            }
            track::title(table, key, owner)?
        }
        Target::DaysLeft(runner) => {
            entry.runner = Some(runner.clone());
            text!("{owner}'s time", owner = table.name(runner))
        }
        Target::SinkStat(sink, _) => {
            entry.runner = Some(sink.runner().clone());
            text!(
                "the {stat} of {sink}",
                stat = change.label,
                sink = Sink::find(table, sink)?.title()
            )
        }
        Target::Stat(runner, _) | Target::Pending(runner) => {
            entry.runner = Some(runner.clone());
            text!(
                "{owner}'s {thing}",
                owner = table.name(runner),
                thing = change.label
            )
        }
        Target::Heat(sink) => {
            let sink = Sink::find(table, sink)?;
            entry.runner = Some(sink.holder.runner().clone());
            entry.sink = Some(sink.holder.clone());
            if sink.is_innate() {
                sink.title()
            } else {
                text!("the Heat on {sink}", sink = sink.title())
            }
        }
    };
    Ok((title, entry))
}

/// It lands like any other Heat. A sink that was over capacity already is not said to be so again and again.
fn change_heat(turn: &mut Turn, id: &SinkId, heat: u32, is_first: bool) -> Ruling {
    let sink = Sink::find(&turn.table, id)?;
    let amount = i64::from(heat) - i64::from(sink.heat(&turn.table));
    let was_over = sink.is_over(&turn.table)?;
    put_heat(&mut turn.table, &sink, heat);
    announce_heat(turn, &sink, amount)?;
    let burns = sink.overflow() == Some(Overflow::Compromise);
    if amount > 0 && (is_first || sink.is_over(&turn.table)? && (burns || !was_over)) {
        check_overflow(turn, &sink)?;
    }
    Ok(())
}

/// A rule that a trigger set off changes that trigger's own entry, so that voiding it voids both.
fn change_pending(
    turn: &mut Turn,
    source: &Source,
    runner: &RunnerId,
    amount: i64,
    occasion: &Occasion,
) -> Ruling {
    let table = &mut turn.table;
    let earlier = table.state.before.runners.get(runner);
    let earlier = earlier.map_or(&[][..], |record| &record.pending);
    let is_new = |entry: &Pending| earlier.iter().all(|old| old.id != entry.id);
    let recorded = occasion.recorded().filter(|(whose, _)| *whose == runner);
    let is_own = |entry: &&mut Pending| match recorded {
        Some((_, id)) => entry.id == id,
        None => is_new(entry) && entry.trigger.as_ref() == Some(&source.key),
    };
    let mut rest = amount;
    if let Some(entry) = table
        .state
        .runners
        .edit(runner)
        .pending
        .iter_mut()
        .rfind(is_own)
    {
        let taken_in = amount.max(-i64::from(entry.heat));
        if recorded.is_some() && taken_in != 0 {
            entry.working = with_change(entry, taken_in, source);
        }
        entry.heat = (i64::from(entry.heat) + taken_in) as u32;
        rest -= taken_in;
    }
    if rest < 0 {
        pending::lower(turn, runner, rest.unsigned_abs() as u32);
    } else if rest > 0 {
        let entry = Pending {
            id: turn.dice.id(),
            trigger: Some(source.key.clone()),
            label: source
                .open_label()
                .map_or_else(|| text!("Other Heat"), str::to_owned),
            heat: rest as u32,
            ..Pending::default()
        };
        pending::add(&mut turn.table, runner, entry)?;
    }
    Ok(())
}

/// "7 − SIN rating 4, +1 for Distinctive Style".
fn with_change(entry: &Pending, amount: i64, source: &Source) -> String {
    let so_far = match entry.working.as_str() {
        "" => entry.heat.to_string(),
        working => working.to_owned(),
    };
    match source.open_label() {
        Some(label) => text!("{so_far}, {amount} for {label}", amount = signed(amount)),
        None => format!("{so_far}, {}", signed(amount)),
    }
}
