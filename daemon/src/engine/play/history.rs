//! Reads the journal for the history window and the chart.

use super::chart::plot;
use crate::engine::context::Context;
use crate::engine::operation::{Asker, Reply};
use crate::engine::play::episode::Episodes;
use crate::engine::session::Session;
use crate::engine::undo::REACH;
use crate::engine::worlds::Worlds;
use crate::engine::{aside, limits};
use heatsink_game::Ruling;
use heatsink_game::core::{gm_only, owner_only};
use heatsink_protocol::{Action, Outcome, PastAction, RunnerId, Sender, SinkId};
use heatsink_store::{Mention, Record};
use heatsink_text::{alphabetical, text};
use heatsink_view::Viewer;
use heatsink_view::history::excerpt::{Topic, sink_notes, sink_rule};
use heatsink_view::history::undo::{redo_button, undo_button};
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;

const PAGE: usize = 50;
/// A page ends early with the action that takes it past this many entries.
const ENTRIES_IN_A_PAGE: usize = 5000;

/// Which part of the history is wanted.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    pub runner: Option<RunnerId>,
    pub sink: Option<SinkId>,
    pub search: String,
}

pub fn page(context: &Context, sender: &Sender, filter: &Filter, skip: usize) -> Ruling<Outcome> {
    let (runner, sink) = (filter.runner.as_ref(), filter.sink.as_ref());
    match sink.map(SinkId::runner).or(runner) {
        Some(runner) => owner_only(sender, runner)?,
        None => gm_only(
            sender,
            text!("Only the GM can read the whole history. Ask them."),
        )?,
    }
    let viewer = Viewer {
        table: &context.table(),
        gm: sender.gm,
    };
    let mut actions = Vec::new();
    let mut entries = 0;
    let mut more = false;
    let mut to_skip = skip;
    let visit = |action: PastAction| {
        if to_skip > 0 {
            to_skip -= 1;
        } else if actions.len() == PAGE || entries > ENTRIES_IN_A_PAGE {
            more = true;
            return ControlFlow::Break(());
        } else {
            entries += actions.push_mut(action).entries.len();
        }
        ControlFlow::Continue(())
    };
    backwards(context, viewer, filter, visit)?;
    Ok(Outcome::History {
        deeds: actions,
        more,
        notes: match sink {
            Some(sink) => sink_notes(viewer, sink),
            None => Vec::new(),
        },
        rule: sink.and_then(|sink| sink_rule(viewer, sink)),
    })
}

/// Visits what this viewer may see of each action that passes the filter, newest first.
pub fn backwards(
    context: &Context,
    viewer: Viewer,
    filter: &Filter,
    mut visit: impl FnMut(PastAction) -> ControlFlow<()>,
) -> Ruling {
    let topic = Topic::of(viewer.table, filter.runner.as_ref(), filter.sink.as_ref());
    let search = alphabetical(&limits::shorten(&filter.search));
    let mut turning = Turning::default();
    let mut episodes = Episodes::new(viewer.table, mentions(&topic).is_empty());
    let visit = |record: Record, undone| {
        let may_turn = viewer.gm && context.session.world.seq - record.seq < REACH;
        let button = turning.button(&record, undone).filter(|_| may_turn);
        let episode = episodes.of(&record, undone);
        let mut action = PastAction {
            episode,
            ..record.into_past_action(viewer.table, undone)
        };
        action.actions.extend(button);
        match topic.excerpt(viewer, action) {
            Some(action) if has_every_word(&action, &search) => visit(action),
            _ => ControlFlow::Continue(()),
        }
    };
    context.storage.with(|store| {
        let journal = store.journal(&context.session.world);
        match mentions(&topic).as_slice() {
            [] => journal.backwards(visit),
            mentions => journal.backwards_about(mentions, visit),
        }
    })
}

fn has_every_word(action: &PastAction, search: &str) -> bool {
    let told = action
        .entries
        .iter()
        .flat_map(|entry| [&entry.text, &entry.figures, &entry.aside]);
    let parts = told
        .chain(action.episode.iter().map(|episode| &episode.title))
        .chain([&action.who]);
    search
        .split_whitespace()
        .all(|word| parts.clone().any(|part| alphabetical(part).contains(word)))
}

/// Every action that is on topic mentions one of these. The whole campaign has none.
fn mentions(topic: &Topic) -> Vec<Mention> {
    if topic.sinks.is_empty() {
        return topic.runners.iter().cloned().map(Mention::Runner).collect();
    }
    topic.sinks.iter().cloned().map(Mention::Sink).collect()
}

/// What the records that have been read so far, which are later ones, say of undoing and redoing an earlier one.
#[derive(Default)]
struct Turning {
    redone: BTreeSet<u32>,
    /// Whether a Getaway or a downtime has been played since.
    has_a_new_chapter: bool,
    /// The actions of a whole Getaway or downtime that was taken back, and has been played afresh.
    overtaken: BTreeSet<u32>,
}

impl Turning {
    fn button(&mut self, record: &Record, undone: bool) -> Option<Action> {
        self.redone.extend(&record.redoes);
        self.has_a_new_chapter |= !undone && record.chapter.is_some();
        if record.is_standing_undo(&self.redone)
            && self.has_a_new_chapter
            && record.undoes.len() > 1
        {
            self.overtaken
                .extend(record.undoes.iter().chain([&record.seq]));
        }
        if undone || record.is_standing_undo(&self.redone) {
            return (!self.overtaken.contains(&record.seq)).then(|| redo_button(record.id()));
        }
        record.is_play().then(|| undo_button(record.id()))
    }
}

pub fn chart(worlds: &mut Worlds, asker: &Asker) -> Reply {
    gm_only(
        &asker.sender,
        text!("Only the GM can see the chart. Ask them."),
    )?;
    let draw = |worlds: &mut Worlds, asker: &Asker| {
        let context = worlds.context(asker.world());
        let Session { world, plotted, .. } = &*context.session;
        let (storage, table) = (context.storage, context.table());
        storage.with(|store| plot(&store.journal(world), world.seq, &table, plotted.as_deref()))
    };
    aside::prepare(worlds, asker, draw, |worlds, asker, (chart, plotted)| {
        worlds.context(asker.world()).session.plotted = Some(Arc::new(plotted));
        Ok(Some(Outcome::Chart(chart)))
    })
}
