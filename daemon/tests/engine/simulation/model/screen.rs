//! The bookkeeping that the model reads from the GM's screen. None of it is an amount of Heat.

use super::owner;
use crate::harness::*;
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Screen {
    runners: BTreeMap<String, RunnerView>,
    table: Option<TableView>,
}

impl Screen {
    pub fn of(game: &Game) -> Self {
        let runners = game
            .views
            .values()
            .map(|view| (view.uuid.as_str().to_owned(), view.clone()));
        Self {
            runners: runners.collect(),
            table: game.table.clone(),
        }
    }

    pub fn getaway(&self) -> Option<&GetawayView> {
        self.table.as_ref()?.getaway.as_ref()
    }

    pub fn zone(&self) -> Option<&str> {
        self.table.as_ref()?.run.as_ref()?.zone.as_deref()
    }

    fn sink(&self, id: &str) -> Option<&SinkView> {
        self.runners
            .get(owner(id))?
            .sinks
            .iter()
            .find(|sink| sink.id.to_string() == id)
    }

    pub fn is_joined(&self, id: &str) -> bool {
        self.sink(id)
            .is_some_and(|sink| sink.marks.contains(&Mark::Joined))
    }

    /// The id of the sink that has just been added.
    pub fn new_sink(&self, game: &Game) -> String {
        let mut ids = game
            .views
            .values()
            .flat_map(|view| &view.sinks)
            .map(|sink| sink.id.to_string());
        ids.find(|id| self.sink(id).is_none())
            .expect("no sink was added")
    }

    pub fn remedy(&self, sink: &str, remedy: &str) -> Option<&RemedyView> {
        let planner = self.runners.get(owner(sink))?.planner.as_ref()?;
        planner
            .remedies
            .iter()
            .find(|view| view.sink.to_string() == sink && view.remedy == remedy)
    }

    /// The sinks on which this remedy has been rolled and not yet finished.
    pub fn sinks_with_a_roll(&self, remedy: &str) -> Vec<String> {
        let planners = self
            .runners
            .values()
            .filter_map(|view| view.planner.as_ref());
        planners
            .flat_map(|planner| &planner.remedies)
            .filter(|view| view.remedy == remedy)
            .filter(|view| {
                view.actions
                    .iter()
                    .any(|button| button.command["type"] == "remedy-finish")
            })
            .map(|view| view.sink.to_string())
            .collect()
    }

    pub fn actions_left(&self, runner: &str) -> Option<u32> {
        self.runners.get(runner)?.planner.as_ref()?.actions_left
    }

    pub fn team(&self) -> Vec<&str> {
        let present = self.runners.values().filter(|view| !view.gone);
        let team = present.filter(|view| view.in_team);
        team.map(|view| view.uuid.as_str()).collect()
    }

    pub fn is_after_the_team(&self, id: &str) -> bool {
        let mut pursuers = self.runners.values().flat_map(|view| &view.pursuers);
        pursuers.any(|pursuer| pursuer.id == id && pursuer.targets.is_empty())
    }

    /// The runners whom a pursuer is after, of those who are still in the world.
    pub fn pursued_by(&self, id: &str) -> Vec<&str> {
        let pursued = |view: &&RunnerView| view.pursuers.iter().any(|pursuer| pursuer.id == id);
        let present = self.runners.values().filter(|view| !view.gone);
        present
            .filter(pursued)
            .map(|view| view.uuid.as_str())
            .collect()
    }
}
