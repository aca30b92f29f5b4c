//! The open threads: what play has left for the GM to prepare the next run from.

use crate::core::{Needs, Play, Ruling, Table, Turn, refuse};
use crate::getaway::sink::{Sink, record};
use crate::state::{Betrayal, Origin, PromptKind, ThreadMark};
use heatsink_protocol::{RuleSet, RunnerId, SinkId, ThreadNote};
use heatsink_rules::Overflow;
use heatsink_text::{list, text};

/// A sink with no more room than this is close to burning.
const LITTLE_ROOM: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Known,
    Turned,
    Untold,
    PutOff,
    CloseToBurning,
}

pub struct Thread {
    /// It changes when there is something new to the thread, which opens a used one again.
    pub id: String,
    pub kind: Kind,
    pub runner: RunnerId,
    pub text: String,
    /// `None` for one from before the campaign was moved in, or from an older version.
    pub origin: Option<Origin>,
}

/// Kind by kind, and the oldest first.
pub fn open(table: &Table) -> Vec<Thread> {
    let mut threads = of_prompts(table);
    if table.plays(RuleSet::Getaway) {
        let holders = table
            .state
            .sinks
            .keys_where(|record| record.joined_to.is_none());
        for sink in holders.iter().flat_map(|id| Sink::usable(table, id)) {
            threads.extend(known(table, &sink));
            threads.extend(turned(table, &sink));
            threads.extend(close_to_burning(table, &sink));
        }
    }
    threads.retain(|thread| !mark(table, &thread.id).used);
    threads.sort_by_key(|thread| (thread.kind, thread.origin.as_ref().map(|origin| origin.day)));
    threads
}

pub fn mark(table: &Table, id: &str) -> ThreadMark {
    table.state.threads.get(id).cloned().unwrap_or_default()
}

/// The marks of a sink's threads follow it to its heir, which had `earlier` compromises of its own.
pub fn hand_over(table: &mut Table, old: &SinkId, heir: &SinkId, earlier: usize) {
    let marks = &mut table.state.threads;
    for id in marks.keys_where(|_| true) {
        let Some((kind, rest)) = id.split_once(&format!(" {old} ")) else {
            continue;
        };
        let new = match rest.parse::<usize>() {
            Ok(index) if kind == "known" => format!("{kind} {heir} {}", earlier + index),
            _ => format!("{kind} {heir} {rest}"),
        };
        if let Some(mark) = marks.remove(&id) {
            marks.insert(new, mark);
        }
    }
}

fn of_prompts(table: &Table) -> Vec<Thread> {
    let mut prompts = table.state.prompts.all();
    prompts.sort_by_key(|(_, prompt)| prompt.order);
    let threads = prompts.into_iter().filter_map(|(id, prompt)| {
        let kind = match prompt.kind {
            PromptKind::Trouble => Kind::Untold,
            PromptKind::Deferred | PromptKind::Consequence => Kind::PutOff,
            PromptKind::Found | PromptKind::Ambush | PromptKind::Critical => return None,
        };
        Some(Thread {
            id: id.clone(),
            kind,
            runner: prompt.runner.clone(),
            text: prompt.text.clone(),
            origin: prompt.origin.clone(),
        })
    });
    threads.collect()
}

fn known(table: &Table, sink: &Sink) -> Vec<Thread> {
    let compromises = record(table, &sink.id).compromises.iter().enumerate();
    let worth_telling = compromises.filter(|(_, past)| !past.moved_in || !past.enemy.is_empty());
    let threads = worth_telling.map(|(index, past)| {
        let text = match list(past.known_to()).as_str() {
            "" => text!(
                "{sink} is known to someone whom you have yet to name.",
                sink = sink.title()
            ),
            name => text!("{sink} is known to {name}.", sink = sink.title()),
        };
        Thread {
            id: format!("known {} {index}", sink.id),
            kind: Kind::Known,
            runner: sink.runner().clone(),
            text,
            origin: (!past.moved_in).then(|| Origin {
                day: past.day,
                during: past.during.clone(),
            }),
        }
    });
    threads.collect()
}

fn turned(table: &Table, sink: &Sink) -> Option<Thread> {
    let record = record(table, &sink.id);
    (record.betrayal != Betrayal::None).then(|| Thread {
        id: format!(
            "turned {} {}",
            sink.id,
            record.turned.as_ref().map_or(0, |origin| origin.day)
        ),
        kind: Kind::Turned,
        runner: sink.runner().clone(),
        text: text!(
            "{sink} has turned, and the players do not know.",
            sink = sink.title()
        ),
        origin: record.turned.clone(),
    })
}

fn close_to_burning(table: &Table, sink: &Sink) -> Option<Thread> {
    let record = record(table, &sink.id);
    let (heat, capacity) = (record.heat, sink.capacity(table).ok()??);
    let is_close = heat > 0 && heat + LITTLE_ROOM >= capacity;
    (is_close && sink.overflow() == Some(Overflow::Compromise)).then(|| Thread {
        id: format!("close {} {heat} {}", sink.id, record.compromises.len()),
        kind: Kind::CloseToBurning,
        runner: sink.runner().clone(),
        text: text!("{sink} holds {heat} of {capacity}.", sink = sink.title()),
        origin: record.heated.clone(),
    })
}

pub fn find(table: &Table, id: &str) -> Ruling<Thread> {
    match open(table).into_iter().find(|thread| thread.id == id) {
        Some(thread) => Ok(thread),
        None => refuse!("That thread is no longer open. Look at the open threads again."),
    }
}

impl Play for ThreadNote {
    fn needs(&self) -> Needs<'_> {
        Needs::gm()
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let thread = find(&turn.table, &self.id)?;
        let earlier = mark(&turn.table, &self.id).note;
        let note = self.note.as_deref().map_or(earlier.as_str(), str::trim);
        let text = if self.used {
            text!("Used: {thread}", thread = thread.text)
        } else if note != earlier {
            text!("A note is kept on this: {thread}", thread = thread.text)
        } else {
            refuse!("Nothing is changed yet. Type a note, or mark the thread as used.")
        };
        turn.log
            .note(text)
            .runner(&thread.runner)
            .aside(note)
            .secret();
        let state = &mut turn.table.state;
        // A thread that waits on the board is settled there too, and needs no mark.
        let is_gone = self.used && state.prompts.remove(&self.id).is_some();
        let mark = ThreadMark {
            note: note.to_owned(),
            used: self.used,
        };
        *state.threads.edit(&self.id) = if is_gone { ThreadMark::default() } else { mark };
        Ok(())
    }
}
