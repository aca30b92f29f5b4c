//! Pending Heat: what a runner has gained, and the next Getaway will deal with.

use super::heat::checked_heat;
use super::sink::Sink;
use super::steps::final_roll_is_made;
use super::{taken_card, witness};
use crate::core::{Needs, Play, Ruling, Table, Turn, refuse};
use crate::getaway::steps::getaway_of;
use crate::state::Pending;
use heatsink_protocol::{EntryKind, PendingSet, PendingVoid, RuleSet, RunnerId};
use heatsink_text::{list, text};

const MAX_ENTRIES: usize = 200;

impl Play for PendingVoid {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().about(&self.runner).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let name = turn.table.name(&self.runner);
        let pending = &mut turn.table.state.runners.edit(&self.runner).pending;
        let Some(index) = pending.iter().position(|entry| entry.id == self.id) else {
            refuse!("That entry is no longer pending. Look at the Heat tab again.")
        };
        let entry = pending.remove(index);
        let figures = match entry.heat {
            0 => String::new(),
            heat => text!("−{heat} Heat"),
        };
        let text = text!(
            "The GM voids {name}'s pending entry: {entry}.",
            entry = entry.label
        );
        turn.log
            .add(EntryKind::Removed, text)
            .runner(&self.runner)
            .less_heat(entry.heat)
            .figures(figures)
            .aside(&self.reason)
            .chat();
        taken_card::free(turn, &entry);
        witness::correct_sighting(&mut turn.table, &entry.id, None);
        take_back_broadcast(turn, &self.runner, &entry);
        if !entry.aftermath.is_empty() {
            let text = text!(
                "House rules answered it by changing {aftermath}. That stays, since later play may rest on it. To take it back too, undo the trigger in the History.",
                aftermath = list(&entry.aftermath)
            );
            turn.log.warn(text).runner(&self.runner).secret();
        }
        Ok(())
    }
}

/// Unless another trigger has read the same SIN since, the runner broadcasts what they did before.
fn take_back_broadcast(turn: &mut Turn, runner: &RunnerId, voided: &Pending) {
    let table = &mut turn.table;
    let (Some(change), Some(read)) = (&voided.broadcast, voided.sinks.first()) else {
        return;
    };
    let is_this_run = |entry: &Pending| {
        table
            .run()
            .is_ok_and(|run| entry.run.as_ref() == Some(&run.id))
    };
    let mut others = table.runner(runner).pending.iter();
    let is_read_again = others.any(|other| is_this_run(other) && other.sinks.contains(read));
    let is_current = Sink::find(table, read).is_ok_and(|sink| sink.is_broadcast(table));
    if !is_this_run(voided) || !is_current || is_read_again {
        return;
    }
    let before = change
        .from
        .iter()
        .find_map(|sink| Sink::usable(table, sink).ok());
    let name = table.name(runner);
    let text = match &before {
        Some(sink) => text!("{name} broadcasts {sink} again.", sink = sink.short_title()),
        None => text!("{name} broadcasts no SIN."),
    };
    if let Ok(run) = table.run_mut() {
        run.broadcasts.remove(runner);
        run.broadcasts
            .extend(before.map(|sink| (runner.clone(), sink.id)));
    }
    turn.log.note(text).runner(runner).chat();
}

/// Keeps what house rules made of a trigger: its worth for the dossier, and what else they `changed`, for a void to say.
pub fn note_aftermath(table: &mut Table, runner: &RunnerId, id: &str, changed: Vec<String>) {
    let mut pending = table.state.runners.edit(runner).pending.iter_mut();
    let heat = pending.find(|entry| entry.id == id).map_or(0, |entry| {
        entry.aftermath = changed;
        entry.heat
    });
    witness::correct_sighting(table, id, Some(heat));
}

impl Play for PendingSet {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().about(&self.runner).playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let Turn {
            table, log, dice, ..
        } = turn;
        let runner = &self.runner;
        let name = table.known_name(runner)?;
        let before = table.runner(runner).pending_heat();
        let heat = checked_heat(self.heat)?;
        let mut emptied = Vec::new();
        let kind = if heat > before {
            let entry = Pending {
                id: dice.id(),
                label: text!("Set by the GM"),
                heat: heat - before,
                ..Pending::default()
            };
            add(table, runner, entry)?;
            EntryKind::Gained
        } else {
            trim(table, runner, before - heat, |_| true);
            let pending = &mut table.state.runners.edit(runner).pending;
            let keeps_a_sink_in_play =
                |entry: &Pending| heat > 0 && !entry.sinks.is_empty() && entry.card.is_none();
            emptied.extend(
                pending.extract_if(.., |entry| entry.heat == 0 && !keeps_a_sink_in_play(entry)),
            );
            EntryKind::Removed
        };
        log.add(kind, text!("The GM sets {name}'s pending Heat."))
            .runner(runner)
            .heat(i64::from(heat) - i64::from(before))
            .figures(format!("{before} → {heat}"))
            .aside(&self.reason);
        if heat > before {
            say_if_it_waits(turn, runner);
        }
        for entry in &emptied {
            taken_card::free(turn, entry);
        }
        Ok(())
    }
}

/// For Heat that has just been gained, and that this run's Getaway will not deal with.
pub fn say_if_it_waits(turn: &mut Turn, runner: &RunnerId) {
    let name = turn.table.name(runner);
    if turn.table.current_run().is_none() {
        turn.log
            .note(text!("It waits for {name}'s next Getaway."))
            .runner(runner);
        return;
    }
    let text = if !turn.table.crew().contains(runner) {
        text!("{name} is not on this run, so this Heat waits for {name}'s next Getaway.")
    } else if final_roll_is_made(&turn.table) {
        text!("The final roll is made, so this Heat waits for {name}'s next Getaway.")
    } else {
        return;
    };
    turn.log.warn(text).runner(runner).chat();
}

/// Whether the entry came after the final roll of the Getaway that its runner is in.
pub fn is_late(table: &Table, runner: &RunnerId, entry: &Pending) -> bool {
    let rolled = getaway_of(table, runner).filter(|getaway| getaway.final_roll().is_some());
    rolled.is_some_and(|getaway| !getaway.member(runner).covered.contains(&entry.id))
}

pub fn add(table: &mut Table, runner: &RunnerId, entry: Pending) -> Ruling {
    if table.runner(runner).pending.len() >= MAX_ENTRIES {
        let name = table.name(runner);
        refuse!("{name} has {MAX_ENTRIES} pending entries. Hold a Getaway, or void some.");
    }
    table.state.runners.edit(runner).pending.push(entry);
    Ok(())
}

/// Takes Heat off the chosen entries, newest first.
pub fn trim(
    table: &mut Table,
    runner: &RunnerId,
    mut amount: u32,
    chosen: impl Fn(&Pending) -> bool,
) {
    let pending = &mut table.state.runners.edit(runner).pending;
    for entry in pending.iter_mut().rev().filter(|entry| chosen(entry)) {
        let taken = amount.min(entry.heat);
        if taken > 0 {
            entry.working = text!("lowered from {heat}", heat = entry.heat);
            entry.heat -= taken;
            amount -= taken;
        }
    }
}

/// For a run that ends with no Getaway.
pub fn warn_that_it_waits(turn: &mut Turn) {
    let table = &turn.table;
    let mut hot = table.crew().to_vec();
    hot.retain(|runner| table.runner(runner).pending_heat() > 0);
    if !hot.is_empty() {
        let names = table.names(&hot);
        turn.log.warn(text!(
            "The pending Heat of {names} waits for the next Getaway."
        ));
    }
}

/// Takes Heat off the newest entries. One that is emptied goes, unless it keeps a sink in play or a card taken.
pub fn lower(turn: &mut Turn, runner: &RunnerId, amount: u32) {
    trim(&mut turn.table, runner, amount, |_| true);
    let pending = &mut turn.table.state.runners.edit(runner).pending;
    pending.retain(|entry| entry.heat > 0 || !entry.sinks.is_empty() || entry.card.is_some());
}
