//! Works out which views a change touches.

use heatsink_game::Table;
use heatsink_game::getaway::sink::{record, recorded};
use heatsink_game::state::{Change, Downtime, Run, Runner};
use heatsink_protocol::{Entry, RunnerId, SinkId};
use heatsink_store::Record;
use std::collections::BTreeSet;

/// What clients have to be told. The default is nothing but the bridge's outstanding duties.
#[derive(Default)]
pub struct Redraw {
    pub table: bool,
    pub rules: bool,
    pub everyone: bool,
    pub runners: BTreeSet<RunnerId>,
    pub entries: Vec<Entry>,
}

impl Redraw {
    pub fn everything() -> Self {
        Self {
            table: true,
            rules: true,
            everyone: true,
            ..Self::default()
        }
    }

    pub fn of_rules() -> Self {
        Self {
            rules: true,
            ..Self::default()
        }
    }

    pub fn of_table() -> Self {
        Self {
            table: true,
            ..Self::default()
        }
    }

    pub fn of(record: &Record) -> Self {
        let mut redraw = Self::of_table();
        redraw.entries.clone_from(&record.entries);
        redraw.runners.extend(record.settles.clone());
        for write in &record.writes {
            redraw.add_runner(&write.actor);
        }
        for change in &record.changes {
            match change {
                Change::Run(pair) => redraw.add_crew(pair),
                Change::Downtime(pair) => redraw.add_plans(pair),
                // A relink changes the team, and how namesakes are told apart.
                Change::Runner(_, pair) if is_relinked(pair) => redraw.everyone = true,
                Change::Runner(runner, _) => redraw.add_runner(runner),
                Change::Sink(sink, _) => redraw.add_runner(sink.runner()),
                Change::Enemy(..) | Change::Prompt(..) | Change::Card(..) => {}
                // Any runner's view may show the rest.
                _ => redraw.everyone = true,
            }
        }
        redraw
    }

    pub fn add_runner(&mut self, runner: &RunnerId) {
        self.runners.insert(runner.clone());
    }

    /// Of a run, a runner's view shows only whether they are on it, what they broadcast, the zone that their
    /// triggers count, and which Heat came after the final roll.
    fn add_crew(&mut self, pair: &[Option<Run>; 2]) {
        let runs = pair.iter().flatten();
        for runner in runs.flat_map(|run| run.crew.iter().chain(run.broadcasts.keys())) {
            let is_unchanged = match pair {
                [Some(before), Some(after)] => {
                    before.crew.contains(runner) == after.crew.contains(runner)
                        && before.broadcasts.get(runner) == after.broadcasts.get(runner)
                        && before.zone == after.zone
                        && is_past_final_roll(before) == is_past_final_roll(after)
                }
                _ => false,
            };
            if !is_unchanged {
                self.add_runner(runner);
            }
        }
    }

    fn add_plans(&mut self, pair: &[Option<Downtime>; 2]) {
        let [Some(before), Some(after)] = pair else {
            self.everyone = true;
            return;
        };
        for runner in before.plans.keys().chain(after.plans.keys()) {
            let old = before.plans.get(runner);
            let new = after.plans.get(runner);
            // Everyone sees who has yet to agree to lie low.
            if old.and_then(|plan| plan.stance) != new.and_then(|plan| plan.stance) {
                self.everyone = true;
            }
            if old != new {
                self.add_runner(runner);
            }
        }
    }

    /// The runners named, and those whose views show something of theirs.
    pub fn reach(&self, table: &Table) -> BTreeSet<RunnerId> {
        if self.everyone {
            return table.facts.sheets.keys().cloned().collect();
        }
        let mut runners = self.runners.clone();
        for runner in &self.runners {
            for sink in recorded(table, runner) {
                // A joined sink may take its stats from any of the sheets that it stands on.
                let holder = record(table, &sink).joined_to.as_ref().unwrap_or(&sink);
                let on_each_sheet = record(table, holder).joiners.iter().chain([holder]);
                runners.extend(on_each_sheet.map(SinkId::runner).cloned());
            }
        }
        runners
    }
}

fn is_relinked([before, after]: &[Option<Runner>; 2]) -> bool {
    let moved_to = |record: &Option<Runner>| record.as_ref()?.moved_to.clone();
    moved_to(before) != moved_to(after)
}

fn is_past_final_roll(run: &Run) -> bool {
    let mut getaway = run.getaway.iter();
    getaway.any(|getaway| getaway.final_roll().is_some())
}
