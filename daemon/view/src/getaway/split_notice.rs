//! What the Getaway's last step points out under a runner's shares: each compromise with the ways around it, and
//! whatever has changed the split from outside.

use super::split::amendment;
use crate::form::button::{open, send};
use crate::form::verbatim;
use crate::viewer::Viewer;
use heatsink_game::Table;
use heatsink_game::getaway::sink::Sink;
use heatsink_game::getaway::spare::{Alternative, Splitter, together};
use heatsink_game::getaway::split::{
    Load, Spread, available, covered, explain_loss, ids, left, lost,
};
use heatsink_game::state::Getaway;
use heatsink_protocol::{
    Action, GetawaySplit, MemberView, RunnerId, Sender, SinkId, SinkRelink, SplitNotice,
};
use heatsink_text::{capitalised, list, text};
use indexmap::IndexMap;

pub fn about(viewer: Viewer, getaway: &Getaway, runner: &RunnerId) -> Vec<SplitNotice> {
    let table = viewer.table;
    let mut notices = Vec::new();
    if left(table, runner) > 0 {
        for sink in lost(table, runner) {
            let mut notice = plain(explain_loss(table, runner, &sink));
            if viewer.gm && sink.kind.is_some() && !sink.is_innate() {
                notice.actions.push(open!(SinkRelink { sink: sink.id }));
            }
            notices.push(notice);
        }
        let is_forced = Spread::of(table, runner).is_ok_and(|spread| spread.forced);
        if is_forced {
            notices.push(plain(text!("The GM has overridden the even split.")));
        } else if getaway.member(runner).split.forced.is_some() {
            notices.push(plain(text!(
                "The GM's override no longer adds up, so the split is even again."
            )));
        }
    }
    let late = table.runner(runner).pending_heat() - covered(table, runner);
    if late > 0 && viewer.sees_numbers() {
        notices.push(plain(text!(
            "{late} Heat came after the final roll, and waits for the next Getaway."
        )));
    }
    notices
}

fn plain(text: impl Into<String>) -> SplitNotice {
    SplitNotice {
        text: text.into(),
        compromises: None,
        actions: Vec::new(),
    }
}

/// A compromise stands with each runner who can avoid it alone. Where nobody can, it stands once.
pub fn add_compromises(viewer: Viewer, load: &Load, crew: &mut [MemberView]) {
    let table = viewer.table;
    for (sink, runners) in compromises(table, load) {
        let mut rows: Vec<_> = runners
            .iter()
            .map(|runner| (*runner, own_buttons(viewer, runner, &sink, load)))
            .collect();
        rows.retain(|(_, buttons)| !buttons.is_empty());
        if rows.is_empty() {
            let button = crew_button(viewer, &runners, &sink, load);
            rows.push((runners[0], Vec::from_iter(button)));
        }
        for (runner, actions) in rows {
            let title = if sink.runner() == runner {
                sink.short_title()
            } else {
                sink.title()
            };
            if let Some(member) = crew.iter_mut().find(|member| member.runner == *runner) {
                member.notices.push(SplitNotice {
                    text: text!("{title} will be compromised."),
                    compromises: Some(sink.holder.clone()),
                    actions,
                });
            }
        }
    }
}

/// Each sink that would be compromised, with the runners whose Heat lands on it. Its own runner comes first.
fn compromises<'t, 'a>(table: &'t Table<'a>, load: &Load) -> Vec<(Sink<'a>, Vec<&'t RunnerId>)> {
    let mut found = IndexMap::<SinkId, (Sink, Vec<&RunnerId>)>::new();
    for runner in table.crew() {
        let shares = Spread::of(table, runner).map_or(Vec::new(), |spread| spread.shares);
        for (sink, share) in shares {
            if share > 0 && load.compromises(table, &sink) {
                let entry = found.entry(sink.holder.clone());
                let (sink, runners) = entry.or_insert((sink, Vec::new()));
                runners.push(runner);
                runners.sort_by_key(|runner| *runner != sink.runner());
            }
        }
    }
    found.into_values().collect()
}

fn own_buttons(viewer: Viewer, runner: &RunnerId, sink: &Sink, load: &Load) -> Vec<Action> {
    let table = viewer.table;
    let Some(splitter) = Splitter::new(table, runner, load) else {
        return Vec::new();
    };
    if !viewer.gm && (table.rules.hides_heat() || splitter.now.forced) {
        return Vec::new();
    }
    let ways = splitter.ways_to_spare(sink).into_iter();
    let buttons = ways.filter_map(|way| {
        let command = GetawaySplit {
            notoriety: Some(way.spread.notoriety),
            ..amendment(table, runner, way.spread.sink_ids())
        };
        let is_a_move = way.spread.notoriety == splitter.now.notoriety;
        let last_named = gains(&splitter.now, &way)
            .pop()
            .filter(|_| is_a_move)
            .map(|(sink, _)| sink);
        let label = with_overfilled(describe(&splitter.now, &way), last_named, &way.overfilled);
        button(viewer, command, label)
    });
    buttons.collect()
}

/// "Move 2 to Personal Heat".
fn describe(now: &Spread, way: &Alternative) -> String {
    let points = way.spread.notoriety - now.notoriety;
    let gains = gains(now, way);
    let change = match gains.as_slice() {
        _ if points > 0 => text!("take {points} Notoriety"),
        [(sink, 1)] if !now.forced && now.share_of(&sink.id).is_some() => {
            text!("move the extra point to {sink}", sink = sink.name)
        }
        _ => {
            let parts = gains
                .iter()
                .map(|(sink, gain)| text!("{gain} to {sink}", sink = sink.name));
            text!("move {parts}", parts = list(parts))
        }
    };
    if now.forced {
        return text!("End the override: {change}");
    }
    capitalised(&change)
}

/// The sinks that would take more than they do now, and how much more.
fn gains<'w, 'a>(now: &Spread, way: &'w Alternative<'a>) -> Vec<(&'w Sink<'a>, u32)> {
    let mut gains = Vec::new();
    for (sink, share) in &way.spread.shares {
        let gain = share.saturating_sub(now.share_of(&sink.id).unwrap_or(0));
        if gain > 0 {
            gains.push((sink, gain));
        }
    }
    gains
}

/// Adds to a button's label which sinks it would take over capacity.
fn with_overfilled(label: String, last_named: Option<&Sink>, sinks: &[Sink]) -> String {
    match sinks {
        [] => label,
        [sink] if last_named.is_some_and(|named| named.id == sink.id) => {
            text!("{label} (over capacity)")
        }
        [sink] => text!("{label} ({sink} over capacity)", sink = sink.name),
        several => text!(
            "{label} ({several} sinks over capacity)",
            several = several.len()
        ),
    }
}

/// Changes several runners' splits at once, so it is the GM's.
fn crew_button(viewer: Viewer, runners: &[&RunnerId], sink: &Sink, load: &Load) -> Option<Action> {
    let table = viewer.table;
    if !viewer.gm {
        return None;
    }
    // The sink's own runner is the last to give it up.
    let guests_first: Vec<_> = runners.iter().rev().copied().collect();
    let changes = together(table, &guests_first, sink, load)?;
    let ((first, first_way), rest) = changes.split_first()?;
    let mut command = amendment(table, first.runner, first_way.spread.sink_ids());
    for (splitter, way) in rest {
        let offered = ids(&available(table, splitter.runner));
        command.offered.get_or_insert_default().extend(offered);
        let others = command.others.get_or_insert_default();
        others.insert(splitter.runner.clone(), way.spread.sink_ids());
    }

    let moved: u32 = changes.iter().map(|(_, way)| way.moved).sum();
    let names = table.names(changes.iter().rev().map(|(splitter, _)| splitter.runner));
    let mut gaining = changes
        .iter()
        .flat_map(|(splitter, way)| gains(&splitter.now, way));
    let label = match gaining.next() {
        Some((first, _)) if gaining.all(|(sink, _)| sink.name == first.name) => {
            text!("Move {moved} to {sink} for {names}", sink = first.name)
        }
        _ => text!("Move {moved} to their other sinks for {names}"),
    };
    let ways = changes.iter().map(|(_, way)| way);
    let overfilled: Vec<_> = ways.flat_map(|way| way.overfilled.clone()).collect();
    button(viewer, command, with_overfilled(label, None, &overfilled))
}

/// It is refused once it would no longer do what it says.
fn button(viewer: Viewer, command: GetawaySplit, label: String) -> Option<Action> {
    let sender = Sender {
        id: String::new(),
        name: String::new(),
        gm: viewer.gm,
        owns: vec![command.runner.clone()],
    };
    let rehearsal = viewer.foresee(&sender, &command.clone().into()).ok()?;
    Some(Action {
        label: verbatim(label),
        expect: Some(viewer.expectation(&rehearsal)),
        ..send(command)
    })
}
