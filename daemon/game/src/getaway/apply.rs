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
use heatsink_text::{labelled, list, text};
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
        Needs::gm().on_run(&self.run)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        at_last_step(&turn.table)?;
        let getaway = under_way(&turn.table)?.clone();
        if let Some((lead, rolled)) = getaway.lead.clone().zip(getaway.final_roll()) {
            let run = turn.table.run()?.clone();
            turn.announce(crate::core::Event::FinalRollStands {
                run,
                lead,
                hits: rolled.hits,
                glitch: rolled.glitch,
            })?;
        }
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
                landing.sources.push(text!(
                    "{share} from {runner}",
                    runner = turn.table.name(&runner)
                ));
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
            text!("The Getaway is over, and so is the run."),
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
        .map(|entry| labelled(&entry.label, entry.heat))
        .collect();
    if !causes.is_empty() {
        let text = text!("{name}'s pending Heat comes due.");
        turn.log
            .note(text)
            .runner(runner)
            .figures(causes.join("; "));
    }

    let text = if left == 0 {
        text!("{name} gets away clean.")
    } else {
        text!("{name} does not get away clean.")
    };
    turn.log.moved(covered, left);
    let figures = match covered {
        0 => String::new(),
        _ => text!(
            "{covered} pending − {removed} = {left}",
            removed = covered - left
        ),
    };
    let dice = getaway
        .final_roll()
        .into_iter()
        .flat_map(|rolled| rolled.throws.clone());
    turn.log
        .add(EntryKind::Removed, text)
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
        let text = if spread.forced {
            text!("{name}'s Heat is spread unevenly, by the GM's override.")
        } else {
            text!("{name}'s Heat is spread evenly.")
        };
        turn.log
            .add(EntryKind::Moved, text)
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
    let text = text!("{sink} takes Heat.", sink = sink.title());
    set_heat(turn, sink, after, EntryKind::Moved, text, &detail).chat();
    announce_heat(turn, sink, (*heat).into())
}
