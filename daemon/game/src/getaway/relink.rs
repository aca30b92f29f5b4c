//! Sinks whose items were deleted, replaced, or stand on several sheets.

use super::heat::{record_mut, set_heat};
use super::sink::{Sink, record, recorded};
use crate::campaign::{inherit, replace_in_list};
use crate::core::{Needs, Play, Ruling, Table, Turn, refuse};
use crate::state::{SinkRecord, Split};
use heatsink_protocol::{EntryKind, RuleSet, RunnerId, SinkId, SinkJoin, SinkRelink, SinkRetire};
use heatsink_text::text;
use std::collections::BTreeMap;
use std::mem::take;

impl Play for SinkRelink {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let mut moves = Vec::new();
        if self.to != self.sink {
            moves.push((&self.sink, &self.to));
        }
        for (old, new) in &self.others {
            moves.extend(new.as_ref().map(|new| (old, new)));
        }
        if moves.is_empty() {
            let old = Sink::find(&turn.table, &self.sink)?;
            refuse!(
                "Choose another {kind} on the same sheet.",
                kind = old.kind_label()
            );
        }
        let mut found: Vec<(Sink, &SinkId)> = Vec::new();
        for (id, to) in &moves {
            let old = Sink::find(&turn.table, id)?;
            Sink::usable(&turn.table, to)?;
            if id == to || id.runner() != to.runner() || id.kind() != to.kind() {
                refuse!(
                    "Choose another {kind} on the same sheet.",
                    kind = old.kind_label()
                );
            }
            let is_repeated = found.iter().any(|(earlier, _)| earlier.id == old.id);
            if is_repeated || moves.iter().any(|(_, target)| target == id) {
                refuse!(
                    "{old} is named twice. Relink it by itself.",
                    old = old.title()
                );
            }
            found.push((old, to));
        }
        for (old, to) in found {
            move_sink(turn, &old, to)?;
        }
        Ok(())
    }
}

impl Play for SinkRetire {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        retire(turn, &self.sink)
    }
}

impl Play for SinkJoin {
    fn needs(&self) -> Needs<'_> {
        Needs::gm().playing(RuleSet::Getaway)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        match &self.to {
            Some(to) => join(turn, &self.sink, to),
            None => part(turn, &self.sink),
        }
    }
}

/// Moves a runner's pending Heat, remedies and sinks to their new sheet. A sink with no match moves all the same, and
/// can be relinked there later.
pub fn hand_over(
    turn: &mut Turn,
    old: &RunnerId,
    new: &RunnerId,
    matches: &BTreeMap<SinkId, Option<SinkId>>,
) -> Ruling {
    let heat = turn.table.runner(old).pending_heat();
    if heat > 0 {
        turn.log
            .add(
                EntryKind::Moved,
                text!("Pending Heat leaves the old sheet."),
            )
            .runner(old)
            .less_heat(heat);
        turn.log
            .add(
                EntryKind::Moved,
                text!("Pending Heat reaches the new sheet."),
            )
            .runner(new)
            .heat(heat)
            .figures(text!("{heat} pending"));
    }
    let from = turn.table.state.runners.edit(old);
    let pending = take(&mut from.pending);
    let projects = take(&mut from.projects);
    let waits = take(&mut from.waits);
    let to = turn.table.state.runners.edit(new);
    to.pending.extend(pending);
    to.projects.extend(projects);
    to.waits.extend(waits);

    for sink in Sink::all_of(&turn.table, old) {
        let to = match matches.get(&sink.id) {
            Some(Some(to)) if to.runner() == new && to.kind() == sink.id.kind() => {
                Sink::usable(&turn.table, to)?.id
            }
            Some(Some(_)) => {
                refuse!(
                    "Match {sink} to a {kind} on the new sheet.",
                    sink = sink.short_title(),
                    kind = sink.kind_label()
                )
            }
            _ => sink.id.moved_to(new),
        };
        move_sink(turn, &sink, &to)?;
    }
    Ok(())
}

pub fn retire_all(turn: &mut Turn, runner: &RunnerId) -> Ruling {
    for id in recorded(&turn.table, runner) {
        retire(turn, &id)?;
    }
    Ok(())
}

fn move_sink(turn: &mut Turn, old: &Sink, to: &SinkId) -> Ruling {
    let table = &mut turn.table;
    repoint(table, to.runner(), &old.id, Some(to));
    let Some(moved) = table.state.sinks.remove(&old.id) else {
        return Ok(());
    };
    let there = record(table, to);
    let holds_anything =
        there.heat > 0 || !there.joiners.is_empty() || !there.compromises.is_empty();
    if there.joined_to.is_some() || (moved.joined_to.is_some() && holds_anything) {
        refuse!("One of these sinks is joined to another runner's. Part them first.");
    }
    for joiner in &moved.joiners {
        table.state.sinks.edit(joiner).joined_to = Some(to.clone());
    }
    if let Some(holder) = &moved.joined_to {
        for joiner in &mut table.state.sinks.edit(holder).joiners {
            if *joiner == old.id {
                *joiner = to.clone();
            }
        }
    }
    let existing = Sink::find(table, to).ok();
    let new = table.state.sinks.edit(to);
    if let Some(existing) = existing {
        new.name = existing.plain_name;
    } else {
        new.name = old.plain_name.clone();
        new.added = moved.added;
        new.by_hand = moved.by_hand;
    }
    new.play = new.play.max(moved.play);
    new.shared |= moved.shared;
    new.lent_to.extend(moved.lent_to.clone());
    new.joined_to = moved.joined_to.clone();
    new.joiners.extend(moved.joiners.clone());
    new.stats.extend(moved.stats.clone());
    pour(turn, old, moved, to)
}

/// Hands a sink's Heat and its past to another.
fn pour(turn: &mut Turn, old: &Sink, poured: SinkRecord, to: &SinkId) -> Ruling {
    let earlier = record(&turn.table, to).compromises.len();
    crate::threads::hand_over(&mut turn.table, &old.id, to, earlier);
    let heir = record_mut(&mut turn.table, to);
    heir.betrayal = heir.betrayal.max(poured.betrayal);
    heir.turned = heir.turned.take().or(poured.turned);
    heir.compromises.extend(poured.compromises);
    inherit(&mut heir.formerly, to, poured.formerly, &old.id);
    if poured.heat > 0 {
        let text = text!("Heat leaves {old}.", old = old.title());
        turn.log
            .add(EntryKind::Moved, text)
            .sink(&old.id)
            .less_heat(poured.heat);
    }
    let new = Sink::find(&turn.table, to)?;
    let heat = new.heat(&turn.table).saturating_add(poured.heat);
    let text = text!(
        "{new} takes over from {sink}.",
        new = new.title(),
        sink = old.short_title()
    );
    set_heat(turn, &new, heat, EntryKind::Moved, text, "");
    if let Some(warning) = new.zero_warning(&turn.table) {
        turn.log.warn(warning).sink(to).secret();
    }
    Ok(())
}

/// Makes a runner's pending Heat, remedies and broadcast, and the Getaway's splits, name `new` in place of `old`, or forget `old`.
fn repoint(table: &mut Table, runner: &RunnerId, old: &SinkId, new: Option<&SinkId>) {
    // Returns whether the mention stays.
    let follow = |sink: &mut SinkId| match new {
        _ if sink != old => true,
        Some(new) => {
            *sink = new.clone();
            true
        }
        None => false,
    };
    let record = table.state.runners.edit(runner);
    for entry in &mut record.pending {
        entry.sinks.retain_mut(follow);
    }
    record
        .projects
        .retain_mut(|project| follow(&mut project.sink));
    // A wait can be the runner's, so it outlives its sink.
    for wait in &mut record.waits {
        follow(&mut wait.sink);
    }
    for id in table.state.runs.keys_where(|_| true) {
        let run = table.state.runs.edit(&id);
        run.broadcasts.retain(|_, sink| follow(sink));
        if let Some(getaway) = &mut run.getaway {
            for member in getaway.members.values_mut() {
                repoint_split(&mut member.split, old, new);
            }
        }
    }
}

fn repoint_split(split: &mut Split, old: &SinkId, new: Option<&SinkId>) {
    replace_in_list(&mut split.sinks, old, new);
    // A sink that takes a share is not dropped for taking over from one that was.
    let still_dropped = new.filter(|new| !split.sinks.contains(new));
    replace_in_list(&mut split.dropped, old, still_dropped);
    if let Some(forced) = &mut split.forced
        && let Some(share) = forced.remove(old)
        && let Some(new) = new
    {
        *forced.entry(new.clone()).or_default() += share;
    }
}

fn retire(turn: &mut Turn, id: &SinkId) -> Ruling {
    let sink = Sink::find(&turn.table, id)?;
    let title = sink.title();
    if sink.is_usable() && !record(&turn.table, id).by_hand {
        refuse!("{title} is still on the sheet. Delete it there first, or set its Heat to 0.");
    }
    if sink.is_joiner() {
        part(turn, id)?;
    }
    let retired = record(&turn.table, id).clone();
    turn.table.state.sinks.remove(id);
    repoint(&mut turn.table, sink.runner(), id, None);
    let text = text!("{title} is retired.");
    let Some((heir, others)) = retired.joiners.split_first() else {
        turn.log
            .add(EntryKind::Retired, text)
            .sink(id)
            .less_heat(retired.heat)
            .figures(text!("Heat {heat} → 0", heat = retired.heat));
        return Ok(());
    };
    // The others still share this sink, so one of them holds it from now on.
    for other in others {
        turn.table.state.sinks.edit(other).joined_to = Some(heir.clone());
    }
    let new = turn.table.state.sinks.edit(heir);
    new.joined_to = None;
    new.joiners = others.to_vec();
    keep_entered_stats(&mut turn.table, &retired, heir)?;
    pour(turn, &sink, retired.clone(), heir)?;
    turn.log.note(text).sink(id);
    Ok(())
}

/// What the GM entered for a joined sink goes on counting wherever it did.
fn keep_entered_stats(table: &mut Table, retired: &SinkRecord, heir: &SinkId) -> Ruling {
    let sink = Sink::find(table, heir)?;
    let mut kept = retired.stats.clone();
    kept.retain(|stat, _| sink.has_common_stats() || sink.stats(table).get(stat).is_none());
    record_mut(table, heir).stats.extend(kept);
    Ok(())
}

fn join(turn: &mut Turn, id: &SinkId, to: &SinkId) -> Ruling {
    let table = &mut turn.table;
    let sink = Sink::usable(table, id)?;
    let holder = Sink::usable(table, to)?.holder;
    if sink.is_innate() || sink.runner() == holder.runner() || id.kind() != holder.kind() {
        refuse!(
            "Choose a {kind} on another runner's sheet.",
            kind = sink.kind_label()
        );
    }
    let own = record(table, id).clone();
    if sink.is_joiner() || !own.joiners.is_empty() {
        refuse!(
            "{sink} is already joined to another. Part them first.",
            sink = sink.title()
        );
    }
    *table.state.sinks.edit(id) = SinkRecord {
        name: sink.plain_name.clone(),
        added: own.added,
        by_hand: own.by_hand,
        play: own.play,
        shared: own.shared,
        lent_to: own.lent_to.clone(),
        stats: own.stats.clone(),
        joined_to: Some(holder.clone()),
        ..SinkRecord::default()
    };
    record_mut(table, &holder).joiners.push(id.clone());
    pour(turn, &sink, own, &holder)
}

fn part(turn: &mut Turn, id: &SinkId) -> Ruling {
    let table = &mut turn.table;
    let sink = Sink::find(table, id)?;
    if !sink.is_joiner() {
        refuse!("Choose the sink to join {sink} to.", sink = sink.title());
    }
    record_mut(table, id).joined_to = None;
    let holder = table.state.sinks.edit(&sink.holder);
    holder.joiners.retain(|joiner| joiner != id);
    holder.formerly.retain(|former| former != id);
    let text = text!(
        "{sink} is a sink of its own again. The Heat stays with {runner}.",
        sink = sink.title(),
        runner = table.name(sink.holder.runner())
    );
    turn.log.note(text).sink(id);
    Ok(())
}
