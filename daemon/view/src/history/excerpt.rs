//! The history, cut down to one runner or one sink.

use crate::viewer::{Viewer, visible};
use heatsink_game::Table;
use heatsink_game::getaway::risk::risk_dice;
use heatsink_game::getaway::sink::{Sink, record, recorded};
use heatsink_protocol::{Entry, PastAction, RunnerId, SinkId};
use heatsink_rules::edit::write_key;
use heatsink_rules::{Capacity, RiskDice};
use heatsink_text::{from_key, text};

/// What a page of history is about. A relinked runner or sink has had several ids.
#[derive(Default)]
pub struct Topic {
    /// Empty for the whole campaign.
    pub runners: Vec<RunnerId>,
    /// Empty unless it is about one sink.
    pub sinks: Vec<SinkId>,
    /// Those of `runners` that are the runner asked about. The others only share a sink with them.
    own: Vec<RunnerId>,
    /// The sinks on those others' sheets.
    joined: Vec<SinkId>,
}

impl Topic {
    pub fn of(table: &Table, runner: Option<&RunnerId>, sink: Option<&SinkId>) -> Self {
        let mut topic = Self::default();
        let Some(runner) = sink.map(SinkId::runner).or(runner) else {
            return topic;
        };
        topic.own = vec![runner.clone()];
        topic.own.extend(table.runner(runner).formerly.clone());
        if let Some(sink) = sink {
            topic.sinks = every_id(table, sink);
            topic.joined = topic.sinks.clone();
        } else {
            topic.own.push(Entry::everyone());
            for sink in recorded(table, runner) {
                topic.joined.extend(every_id(table, &sink));
            }
        }
        topic
            .joined
            .retain(|sink| !topic.own.contains(sink.runner()));
        topic.runners = topic.own.clone();
        for other in topic.joined.iter().map(SinkId::runner) {
            if !topic.runners.contains(other) {
                topic.runners.push(other.clone());
            }
        }
        topic
    }

    fn is_on_another_sheet(&self, entry: &Entry) -> bool {
        entry.sink.iter().any(|sink| self.joined.contains(sink))
    }

    /// `None` when nothing of the action is both on topic and this viewer's to see.
    pub fn excerpt(&self, viewer: Viewer, mut action: PastAction) -> Option<PastAction> {
        // The GM also sees where the others' Heat on a joined sink came from.
        let runners = if viewer.gm && !self.sinks.is_empty() {
            &self.runners
        } else {
            &self.own
        };
        let on_runner = |entry: &&Entry| {
            let mention = entry.mention();
            runners.is_empty()
                || mention.is_some_and(|runner| runners.contains(&runner))
                || self.is_on_another_sheet(entry)
        };
        action.entries = visible(
            viewer.table.rules,
            viewer.gm,
            action.entries.iter().filter(on_runner),
        );
        if !self.sinks.is_empty() {
            let on_sink = |entry: &Entry| {
                entry
                    .sink
                    .as_ref()
                    .is_some_and(|sink| self.sinks.contains(sink))
            };
            if !action.entries.iter().any(on_sink) {
                return None;
            }
            // The runner's own entries say where the Heat came from.
            action
                .entries
                .retain(|entry| entry.sink.is_none() || on_sink(entry));
        }
        // The figures of another runner's sink hold their stats.
        for entry in &mut action.entries {
            if !viewer.gm && self.is_on_another_sheet(entry) {
                entry.figures.clear();
            }
        }
        if !viewer.gm {
            action.rules.clear();
            action.id = None;
        }
        (!action.entries.is_empty()).then_some(action)
    }
}

/// The ids that a sink has on each sheet, and has had.
fn every_id(table: &Table, sink: &SinkId) -> Vec<SinkId> {
    let holder = record(table, sink).joined_to.as_ref().unwrap_or(sink);
    let held = record(table, holder);
    let ids = held.formerly.iter().chain(&held.joiners).chain([holder]);
    ids.cloned().collect()
}

/// The dotted key of a sink's kind.
pub fn sink_rule(viewer: Viewer, sink: &SinkId) -> Option<String> {
    let sink = Sink::find(viewer.table, sink).ok()?;
    let kind = sink.kind.map(|_| sink.id.kind().to_owned())?;
    Some(write_key(&["sinks".to_owned(), kind]))
}

/// Where a sink's capacity and its risk dice come from.
pub fn sink_notes(viewer: Viewer, sink: &SinkId) -> Vec<String> {
    let table = viewer.table;
    let mut notes = Vec::new();
    if viewer.sees_numbers()
        && let Ok(sink) = Sink::find(table, sink)
        && let Some(kind) = sink.kind
        && (viewer.gm || !kind.capacity.reads_a_secret())
        && let Ok(Some(capacity)) = sink.capacity(table)
    {
        let stats = sink.stats(table);
        let label = |name: &str| match kind
            .stats
            .get(name)
            .map(String::as_str)
            .or(table.rules.label_of(name))
        {
            Some(label) => label.to_owned(),
            None => from_key(name),
        };
        let working = kind.capacity.explain(&Capacity, &stats, &label);
        notes.push(text!("It holds {capacity} safely: {working}."));
        if let Some(formula) = &kind.risk_dice
            && (viewer.gm || !formula.reads_a_secret())
            && let Ok(Some(dice)) = risk_dice(table, &sink)
        {
            let heat = sink.heat(table);
            let working = formula.explain(&RiskDice { heat, capacity }, &stats, &label);
            notes.push(text!("Its risk roll is {dice:# die|# dice}: {working}."));
        }
    }
    notes
}
