//! Finds the actions that an undo or a redo is about, and puts its record together.

use super::replay::{self, Rewritten};
use super::timeline::{self, Action, Direction};
use super::{scope, sheets, wording};
use crate::engine::aside;
use crate::engine::context::Context;
use crate::engine::operation::{Asker, Operation, Preview, Reply};
use crate::engine::play::journal;
use crate::engine::worlds::Worlds;
use heatsink_game::{Ruling, Table, refuse};
use heatsink_protocol::{Redo, RunId, Undo};
use heatsink_store::{Record, chapter_opened_by};
use serde_json::Value;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// How many actions may have followed a Getaway or downtime that is taken back whole. They are taken back with it.
const LOOK_BACK: usize = 20;

/// How far back in the journal an action can be chosen. All that came after it is played again.
pub const REACH: u32 = 300;

struct Plan {
    /// What it does, and nothing of who sent it. Its writes have no ids yet.
    record: Record,
    /// The id of the latest action that it is about, since two can read the same.
    subject: String,
}

impl Plan {
    fn preview(self) -> Preview {
        Preview {
            subject: self.subject,
            ..Preview::of_entries(self.record.entries)
        }
    }
}

impl Operation for Undo {
    fn is_slow(&self) -> bool {
        true
    }

    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        undo(&worlds.context(asker.world()), self).map(Plan::preview)
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, raw: &Value) -> Reply {
        let command = self.clone();
        follow(worlds, asker, raw, move |context| undo(context, &command))
    }
}

impl Operation for Redo {
    fn is_slow(&self) -> bool {
        true
    }

    fn preview(&self, worlds: &mut Worlds, asker: &Asker) -> Ruling<Preview> {
        redo(&worlds.context(asker.world()), self).map(Plan::preview)
    }

    fn carry_out(&self, worlds: &mut Worlds, asker: &Asker, raw: &Value) -> Reply {
        let command = self.clone();
        follow(worlds, asker, raw, move |context| redo(context, &command))
    }
}

/// Makes the plan aside, and then its record the campaign's next.
fn follow(
    worlds: &mut Worlds,
    asker: &Asker,
    raw: &Value,
    plan: impl Fn(&Context) -> Ruling<Plan> + Send + 'static,
) -> Reply {
    let raw = raw.clone();
    aside::prepare(
        worlds,
        asker,
        move |worlds, asker| plan(&worlds.context(asker.world())),
        move |worlds, asker, plan| {
            let context = &mut worlds.context(asker.world());
            journal::append(context, asker, &raw, plan.record, journal::save)
        },
    )
}

fn undo(context: &Context, command: &Undo) -> Ruling<Plan> {
    if let Some(runner) = &command.runner {
        if command.whole || command.action.is_some() || command.run.is_some() {
            refuse!(
                "A runner's latest choice is taken back by itself. Leave the other fields out."
            );
        }
        let actions = super::own_choice::back_to(context, runner)?;
        return take_back(context, command, &actions)
            .or_else(|_| super::own_choice::is_rested_on());
    }
    let actions = match &command.action {
        Some(_) if command.whole => {
            refuse!("Undo either one chosen action, or the whole Getaway or downtime.")
        }
        Some(id) => back_to_chosen(context, id)?,
        None if command.whole => back_to_chapter(context, command.run.as_ref())?,
        None => back_to_latest(context, command.run.as_ref())?,
    };
    take_back(context, command, &actions)
}

/// `actions` start with the one that is meant.
fn take_back(context: &Context, command: &Undo, actions: &[Action]) -> Ruling<Plan> {
    let mut taken: Vec<_> = actions.iter().filter(|action| !action.undone).collect();
    if taken.is_empty() {
        refuse!("There is nothing to undo.");
    }
    if command.whole {
        taken = scope::with_the_chapter(taken);
    } else {
        taken.truncate(1);
    }
    let rewritten = replay::rewrite(context, actions, &taken, Direction::Undo)?;
    let mut plan = put_together(context, &taken, rewritten, Direction::Undo)?;
    let headline = wording::undo_headline(&taken, command);
    wording::tell(&mut plan.record.entries, headline, &taken, Direction::Undo);
    Ok(plan)
}

fn redo(context: &Context, command: &Redo) -> Ruling<Plan> {
    let undo = undo_to_reverse(context, command.action.as_deref())?;
    let is_meant = |action: &&Action| undo.undoes.contains(&action.record.seq);
    let earliest = undo.undoes.iter().min();
    let actions = timeline::read(context, |action| Some(&action.record.seq) == earliest)?;
    let brought: Vec<_> = actions.iter().filter(is_meant).collect();
    let rewritten = match replay::as_before(context, &actions, &undo) {
        Some(rewritten) => rewritten,
        None => replay::rewrite(context, &actions, &brought, Direction::Redo)?,
    };
    let mut plan = put_together(context, &brought, rewritten, Direction::Redo)?;
    let headline = wording::redo_headline(&brought, undo.command["whole"] == true);
    wording::tell(
        &mut plan.record.entries,
        headline,
        &brought,
        Direction::Redo,
    );
    Ok(plan)
}

fn put_together(
    context: &Context,
    actions: &[&Action],
    rewritten: Rewritten,
    direction: Direction,
) -> Ruling<Plan> {
    let world = &context.session.world;
    let table = Table::new(&rewritten.state, &world.facts, &context.book);
    let settlement = sheets::settle(&table, actions, direction)?;
    let mut record = Record {
        entries: settlement.entries,
        writes: settlement.writes,
        shortfalls: settlement.shortfalls,
        changes: world.state.changes_to(&rewritten.state),
        restates: rewritten.restates,
        ..Record::default()
    };
    let seqs = actions
        .iter()
        .rev()
        .map(|action| action.record.seq)
        .collect();
    match direction {
        Direction::Undo => record.undoes = seqs,
        Direction::Redo => record.redoes = seqs,
    }
    let latest = actions.last().expect("there is an action to turn");
    Ok(Plan {
        record,
        subject: latest.record.id(),
    })
}

/// The action with this id, and all that came after it.
fn back_to_chosen(context: &Context, id: &str) -> Ruling<Vec<Action>> {
    let Some(chosen) = find(context, |record| record.id() == id)? else {
        return out_of_reach();
    };
    if chosen.settles.is_some() {
        refuse!("A choice about a sheet cannot be undone. Correct the sheet by hand.");
    }
    if !chosen.is_play() {
        refuse!("That is an undo or a redo. Choose the action itself in the History.");
    }
    let actions = timeline::read(context, |action| action.record.seq == chosen.seq)?;
    if actions.first().is_some_and(|action| action.undone) {
        refuse!("That action is undone already. Redo in the History brings it back.");
    }
    Ok(actions)
}

/// The latest action that stands in this run, and all that came after it. Empty if there is none within reach.
fn back_to_latest(context: &Context, run: Option<&RunId>) -> Ruling<Vec<Action>> {
    let world = &context.session.world;
    let is_meant = |action: &Action| !action.undone && scope::includes(run, &world.state, action);
    let is_too_old = |action: &Action| run.is_some() && world.seq - action.record.seq >= REACH;
    let actions = timeline::read(context, |action| is_meant(action) || is_too_old(action))?;
    match actions.first() {
        Some(first) if is_meant(first) => Ok(actions),
        Some(first) if is_too_old(first) => out_of_reach(),
        _ => Ok(Vec::new()),
    }
}

/// Everything from the start of this run's latest Getaway or downtime on.
fn back_to_chapter(context: &Context, run: Option<&RunId>) -> Ruling<Vec<Action>> {
    let state = &context.session.world.state;
    let mut chapter = None;
    let mut looked_at = 0;
    let mut is_found = false;
    let actions = timeline::read(context, |action| {
        if action.undone || !scope::includes(run, state, action) {
            return false;
        }
        let outcome = action.outcome();
        chapter = chapter.take().or(outcome.chapter);
        looked_at += 1;
        let mut opened = outcome.changes.iter().filter_map(chapter_opened_by);
        is_found = opened.any(|opened| Some(opened) == chapter);
        is_found || (chapter.is_none() && looked_at >= LOOK_BACK)
    })?;
    if looked_at > 0 && !is_found {
        refuse!("No Getaway or downtime is among the latest actions. Undo them one at a time.");
    }
    Ok(if is_found { actions } else { Vec::new() })
}

/// The latest undo that has not been redone; with an id, the one that took that action back, or that has the id itself.
fn undo_to_reverse(context: &Context, id: Option<&str>) -> Ruling<Record> {
    let chosen = match id {
        Some(id) => match find(context, |record| record.id() == id)? {
            Some(chosen) => Some(chosen.seq),
            None => return out_of_reach(),
        },
        None => None,
    };
    let mut redone = BTreeSet::new();
    let undo = find(context, |record| {
        redone.extend(record.redoes.iter().copied());
        record.is_standing_undo(&redone)
            && chosen.is_none_or(|seq| seq == record.seq || record.undoes.contains(&seq))
    })?;
    match undo {
        Some(undo) => Ok(undo),
        None if chosen.is_some() => {
            refuse!("That action stands, so there is nothing to redo. Look at the History again.")
        }
        None => refuse!("There is nothing to redo."),
    }
}

/// The latest record within reach that fits.
pub(super) fn find(
    context: &Context,
    mut fits: impl FnMut(&Record) -> bool,
) -> Ruling<Option<Record>> {
    let world = &context.session.world;
    let mut found = None;
    let visit = |record: Record, _| {
        if world.seq - record.seq >= REACH {
            return ControlFlow::Break(());
        }
        if !fits(&record) {
            return ControlFlow::Continue(());
        }
        found = Some(record);
        ControlFlow::Break(())
    };
    context
        .storage
        .with(|store| store.journal(world).backwards(visit))?;
    Ok(found)
}

fn out_of_reach<T>() -> Ruling<T> {
    refuse!(
        "That is not among the latest {REACH} actions. Choose one in the History, or correct the Heat by hand."
    )
}
