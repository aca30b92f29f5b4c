//! Trading Heat for Notoriety.

use super::heat::{announce_heat, set_heat};
use super::sink::Sink;
use super::{pending, split, steps};
use crate::core::{Needs, Play, Ruling, Turn, refuse};
use heatsink_protocol::{EntryKind, NotorietyTake, RuleSet, RunnerId, SinkId, Step};
use heatsink_rules::NOTORIETY;
use heatsink_text::text;

impl Play for NotorietyTake {
    fn needs(&self) -> Needs<'_> {
        Needs::owner_of(&self.runner)
            .who_sees_numbers()
            .playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        turn.table.sheet(&self.runner)?;
        let mut total = 0;
        if let Some(amount @ 1..) = self.left {
            take_leftover(turn, &self.runner, amount)?;
            total += u64::from(amount);
        }
        for (sink, amount) in &self.from {
            if let Some(amount @ 1..) = *amount {
                take_from_sink(turn, &self.runner, sink, amount)?;
                total += u64::from(amount);
            }
        }
        let rate = u64::from(turn.table.rules.notoriety.heat_per_point);
        if total == 0 {
            refuse!("Type how much Heat to take off. Every {rate} Heat becomes 1 Notoriety.");
        }
        if total % rate != 0 {
            refuse!(
                "Each point of Notoriety takes exactly {rate} Heat, and {total} is chosen. Choose {rate}, {twice} and so on.",
                twice = 2 * rate
            );
        }
        gain(turn, &self.runner, (total / rate) as u32, 0);
        Ok(())
    }
}

/// Takes from the Heat that is left after a Getaway's final roll.
fn take_leftover(turn: &mut Turn, runner: &RunnerId, amount: u32) -> Ruling {
    let name = turn.table.name(runner);
    let getaway = steps::under_way(&turn.table).ok();
    let Some(getaway) = getaway.filter(|getaway| {
        getaway.step == Step::Apply && amount <= split::left(&turn.table, runner)
    }) else {
        refuse!("{name} does not have that much Heat left from a final roll. Take less of it.")
    };
    let covered = getaway.member(runner).covered.clone();
    pending::trim(&mut turn.table, runner, amount, |entry| {
        covered.contains(&entry.id)
    });
    let text = text!("{name}'s leftover Heat goes into their reputation.");
    turn.log
        .add(EntryKind::Converted, text)
        .runner(runner)
        .less_heat(amount);
    Ok(())
}

fn take_from_sink(turn: &mut Turn, runner: &RunnerId, id: &SinkId, amount: u32) -> Ruling {
    let sink = Sink::find(&turn.table, id)?;
    let title = sink.title();
    if sink.runner() != runner {
        let name = turn.table.name(runner);
        refuse!("Only {name}'s own sinks can feed their Notoriety. Leave the others out.");
    }
    let Some(rest) = sink.heat(&turn.table).checked_sub(amount) else {
        refuse!("{title} does not have {amount} Heat. Take less from it.")
    };
    set_heat(
        turn,
        &sink,
        rest,
        EntryKind::Converted,
        text!("{title} cools."),
        "",
    );
    announce_heat(turn, &sink, -i64::from(amount))
}

/// `pending` is how much of its cost leaves the runner's pending Heat with this entry.
pub fn gain(turn: &mut Turn, runner: &RunnerId, points: u32, pending: u32) {
    turn.add_to_stat(runner, NOTORIETY, points.into());
    let cost = u64::from(points) * u64::from(turn.table.rules.notoriety.heat_per_point);
    let text = text!(
        "{runner} takes {points} Notoriety.",
        runner = turn.table.name(runner)
    );
    turn.log
        .add(EntryKind::Converted, text)
        .runner(runner)
        .less_heat(pending)
        .figures(text!("for {cost} Heat"))
        .rule(&["notoriety"])
        .chat();
}
