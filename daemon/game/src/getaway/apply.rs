//! The end of the Getaway: the crew's Heat lands on their sinks.

use super::compromise::check_overflow;
use super::heat::{announce_heat, set_heat};
use super::notoriety;
use super::sink::Sink;
use super::split::{self, Spread, at_last_step};
use super::steps::under_way;
use crate::campaign::end_run;
use crate::core::{Needs, Play, Ruling, Turn};
use crate::state::Getaway;
use heatsink_protocol::{EntryKind, GetawayApply, RunnerId, SinkId};
use heatsink_text::list;
use indexmap::IndexMap;

/// What one sink takes from the whole crew.
struct Landing<'a> {
    sink: Sink<'a>,
    heat: u32,
    /// "2 from Ada".
    sources: Vec<String>,
}

impl Play for GetawayApply {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        at_last_step(&turn.table)?;
        let getaway = under_way(&turn.table)?.clone();
        // Every spread is worked out first: a sink is in play only while the Heat that names it is pending.
        let mut spreads = Vec::new();
        for runner in turn.table.crew() {
            spreads.push((runner.clone(), Spread::of(&turn.table, runner)?));
        }
        let mut landings: IndexMap<SinkId, Landing> = IndexMap::new();
        for (runner, spread) in spreads {
            clear_pending(turn, &getaway, &runner, &spread);
            for (sink, share) in spread.shares.into_iter().filter(|(_, share)| *share > 0) {
                let landing = landings.entry(sink.holder.clone()).or_insert(Landing {
                    sink,
                    heat: 0,
                    sources: Vec::new(),
                });
                landing.heat += share;
                landing
                    .sources
                    .push(format!("{share} from {}", turn.table.name(&runner)));
            }
        }
        for landing in landings.values() {
            land(turn, landing)?;
        }
        for landing in landings.values() {
            check_overflow(turn, &landing.sink)?;
        }
        turn.log.add(
            EntryKind::GetawayFinished,
            "The Getaway is over, and so is the run.",
        );
        end_run(turn)
    }
}

/// Takes away the pending Heat that the Getaway covers, and logs where each part of it goes.
fn clear_pending(turn: &mut Turn, getaway: &Getaway, runner: &RunnerId, spread: &Spread) {
    let name = turn.table.name(runner);
    let covered = split::covered(&turn.table, runner);
    let left = split::left(&turn.table, runner);
    let lost = split::lost(&turn.table, runner);
    let losses: Vec<_> = lost
        .iter()
        .map(|sink| split::explain_loss(&turn.table, runner, sink))
        .collect();

    let pending = &mut turn.table.state.runners.edit(runner).pending;
    let due = pending.extract_if(.., |entry| {
        getaway.member(runner).covered.contains(&entry.id)
    });
    let causes: Vec<_> = due
        .map(|entry| format!("{}: {}", entry.label, entry.heat))
        .collect();
    if !causes.is_empty() {
        let text = format!("{name}'s pending Heat comes due.");
        turn.log
            .note(text)
            .runner(runner)
            .figures(causes.join("; "));
    }

    let result = if left == 0 {
        "gets away clean"
    } else {
        "does not get away clean"
    };
    let figures = match covered {
        0 => String::new(),
        _ => format!("{covered} pending − {} = {left}", covered - left),
    };
    let dice = getaway
        .final_roll()
        .into_iter()
        .flat_map(|rolled| rolled.throws.clone());
    turn.log
        .add(EntryKind::Removed, format!("{name} {result}."))
        .runner(runner)
        .less_heat(covered - left)
        .figures(figures)
        .dice(dice.collect())
        .rule(&["getaway", "removes"])
        .chat();

    let placed = spread.placed();
    for text in losses.into_iter().filter(|_| placed > 0) {
        turn.log.warn(text).runner(runner).chat();
    }
    if spread.notoriety > 0 {
        notoriety::gain(turn, runner, spread.notoriety, left - placed);
    }
    if placed > 0 {
        let how = if spread.forced {
            "unevenly, by the GM's override"
        } else {
            "evenly"
        };
        turn.log
            .add(EntryKind::Moved, format!("{name}'s Heat is spread {how}."))
            .runner(runner)
            .less_heat(placed)
            .figures(spread.describe());
    }
}

fn land(turn: &mut Turn, landing: &Landing) -> Ruling {
    let Landing {
        sink,
        heat,
        sources,
    } = landing;
    let detail = match sources.as_slice() {
        [_] => String::new(),
        several => list(several),
    };
    let after = sink.heat(&turn.table).saturating_add(*heat);
    let text = format!("{} takes Heat.", sink.title());
    set_heat(turn, sink, after, EntryKind::Moved, text, &detail).chat();
    announce_heat(turn, sink, (*heat).into())
}
