//! The updates of clients that have the players' views.

use super::clients::Shown;
use super::redraw::Redraw;
use heatsink_game::Table;
use heatsink_protocol::{Level, RunnerId, RunnerView, SinkView, TableView, Update};
use heatsink_view::{Viewer, visible};
use std::collections::BTreeMap;

/// All that players may see of a change.
pub struct Sight {
    table: TableView,
    runners: BTreeMap<RunnerId, Option<RunnerView>>,
    entries: Vec<heatsink_protocol::Entry>,
    is_everything: bool,
}

impl Sight {
    pub fn of(table: &Table, redraw: &Redraw) -> Self {
        let runners = redraw.reach(table).into_iter();
        Self {
            table: heatsink_view::board::for_players(table),
            runners: runners
                .map(|runner| (runner.clone(), players_view(table, &runner)))
                .collect(),
            entries: visible(table.rules, false, &redraw.entries),
            is_everything: redraw.everyone,
        }
    }

    /// Only what differs from what the client was last `shown`. An update with nothing new would tell it that the GM has
    /// done something in secret.
    pub fn update(&self, shown: &mut Shown) -> Option<Update> {
        let mut update = Update {
            full: shown.table.is_none(),
            entries: self.entries.clone(),
            ..Update::default()
        };
        if shown.table.as_ref() != Some(&self.table) {
            shown.table = Some(self.table.clone());
            update.table = shown.table.clone();
        }
        let mut runners = self.runners.clone();
        for known in shown.runners.keys().filter(|_| self.is_everything) {
            runners.entry(known.clone()).or_default();
        }
        for (runner, view) in runners {
            let before = match &view {
                Some(view) => shown.runners.insert(runner.clone(), view.clone()),
                None => shown.runners.remove(&runner),
            };
            if before != view {
                update.runners.insert(runner, view);
            }
        }
        (update != Update::default()).then_some(update)
    }
}

fn players_view(table: &Table, runner: &RunnerId) -> Option<RunnerView> {
    let view = heatsink_view::runner::view(Viewer { table, gm: false }, runner)?;
    (!view.gone && is_worth_showing(table, &view)).then_some(view)
}

/// A world may hold hundreds of NPCs whose sheets look like a runner's. Each view would be rewritten with every new day.
/// This goes by the players' view, so that having one betrays no secret.
pub fn is_worth_showing(table: &Table, view: &RunnerView) -> bool {
    let has_a_past = |sink: &SinkView| sink.level != Level::Cold || !sink.compromises.is_empty();
    table.is_played(&view.uuid)
        || view.in_team
        || view.in_crew
        || !view.causes.is_empty()
        || !view.pursuers.is_empty()
        || view.sinks.iter().any(has_a_past)
}
