//! The values of one firing's names, as the table has them now.

use super::occasion::Subject;
use crate::campaign::enemies;
use crate::core::{CampaignStats, RunnerStats, Table};
use crate::getaway::sink::Sink;
use crate::state::TrackOwner;
use heatsink_rules::budget::{Budget, Spent, Work};
use heatsink_rules::dice::term::Roller;
use heatsink_rules::formula::{self, EvalError, Formula, Number, in_digits};
use heatsink_rules::keys::shipped::translate;
use heatsink_rules::{
    Bound, CampaignValues, DAYS, HouseFormula, Piece, RunnerValues, SinkValues, TrackOf, Wanted,
    pieces,
};
use heatsink_text::{labelled, text};
use std::collections::BTreeMap;

/// Why a firing has no plan.
pub enum Stop {
    /// It is skipped. The reason is the end of a sentence.
    Skip(String),
    Spent,
}

impl From<Spent> for Stop {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub table: &'a Table<'a>,
    pub budget: &'a Budget,
    pub bound: &'a Bound,
    pub subject: &'a Subject,
    pub given: &'a BTreeMap<String, Number>,
}

impl Scene<'_> {
    pub fn value(&self, name: &str) -> Option<Number> {
        let table = self.table;
        match self.bound.names.get(name)? {
            Wanted::Given(name) if name == DAYS && self.subject.days.is_some() => {
                self.subject.days.map(formula::whole)
            }
            Wanted::Given(name) | Wanted::Input(name) => self.given.get(name).copied(),
            wanted @ (Wanted::Track(key) | Wanted::InputTrack { track: key, .. }) => Some(
                formula::whole(table.track(key, &self.owner_of(key, wanted.input())?)),
            ),
            Wanted::EntryNumber(list) => Some(formula::whole(
                table.rules.choices[list][self.subject.entries.get(list)?],
            )),
            Wanted::Burned | Wanted::InputBurned(_) => Some(self.sink()?.stats(table).burned()),
            Wanted::Known | Wanted::InputKnown(_) => {
                let enemy = self
                    .subject
                    .enemy
                    .clone()
                    .or_else(|| enemies::opposition(table));
                Some(formula::whole(crate::getaway::witness::is_known_to(
                    table,
                    enemy.as_ref(),
                    &self.sink()?,
                )))
            }
            Wanted::TeamHeat => {
                self.budget
                    .spend(Work::Formula(20 * table.facts.sheets.len()))
                    .ok()?;
                CampaignStats(table).campaign_value(&Wanted::TeamHeat)
            }
            Wanted::SinkHeat | Wanted::InputHeat(_) => {
                Some(formula::whole(self.sink()?.heat(table)))
            }
            Wanted::SinkCapacity => {
                let sink = self.sink()?;
                self.budget.spend(sink.kind?.capacity.work()).ok()?;
                Some(formula::whole(sink.capacity(table).ok()??))
            }
            Wanted::SinkStat(stat) | Wanted::InputStat { stat, .. } => {
                self.sink()?.stats(table).sink_stat(stat)
            }
            wanted => match &self.subject.runner {
                Some(runner) => RunnerStats::of(table, runner).runner_value(wanted),
                None => CampaignStats(table).campaign_value(wanted),
            },
        }
    }

    /// `input` is the one that names the owner, if any does.
    pub fn owner_of(&self, track: &str, input: Option<&String>) -> Option<TrackOwner> {
        match &self.table.rules.tracks[track].of {
            TrackOf::List(list) => {
                let name = input.map_or(self.subject.entries.get(list), |input| {
                    self.subject.words.get(input)
                })?;
                Some(TrackOwner::Entry {
                    list: list.clone(),
                    name: name.clone(),
                })
            }
            TrackOf::Crew => Some(TrackOwner::Crew),
            TrackOf::Runner => self.subject.runner.clone().map(TrackOwner::Runner),
            TrackOf::Enemy => self.subject.enemy.clone().map(TrackOwner::Enemy),
        }
    }

    /// Rolls a formula's dice, and adds its working to `rolls` if it had any. `what` is what the result is for.
    pub fn roll(
        &self,
        formula: &HouseFormula,
        what: &str,
        roller: Roller,
        rolls: &mut Vec<String>,
    ) -> Result<Formula, Stop> {
        self.budget.spend(formula.0.work())?;
        let scope = |name: &str| self.value(name);
        let rolled = formula
            .0
            .rolled(&scope, roller)
            .map_err(|error| self.skip(&error))?;
        if rolled != formula.0 {
            let working = labelled(what, self.working(&rolled));
            self.budget.spend(Work::Text(working.len()))?;
            rolls.push(working);
        }
        Ok(rolled)
    }

    /// "Notoriety 2 + 1".
    pub fn working(&self, formula: &Formula) -> String {
        formula.working(&|name| self.label(name), &|name| self.value(name))
    }

    pub fn signed(&self, formula: &Formula) -> Result<i64, Stop> {
        formula
            .signed(&|name| self.value(name))
            .map_err(|error| self.skip(&error))
    }

    pub fn holds(&self, formula: &Formula) -> Result<bool, Stop> {
        let value = formula
            .exact(&|name| self.value(name))
            .map_err(|error| self.skip(&error))?;
        Ok(value != formula::whole(0))
    }

    pub fn skip(&self, error: &EvalError) -> Stop {
        if self.budget.is_spent() {
            return Stop::Spent;
        }
        Stop::Skip(match error {
            EvalError::Missing(name) if let Some(unreadable) = self.unreadable(name) => unreadable,
            EvalError::Missing(name) => text!(
                "there is no value for {name}. Enter one under Stats",
                name = self.label(name)
            ),
            error => text!("{error}. Fix it in the rules file"),
        })
    }

    /// Why a stat that belongs on the runner's sheet has no value there, as the end of a sentence.
    pub fn unreadable(&self, name: &str) -> Option<String> {
        let Wanted::RunnerStat(stat) = self.bound.names.get(name)? else {
            return None;
        };
        let path =
            RunnerStats::of(self.table, self.subject.runner.as_ref()?).unreadable_path(stat)?;
        Some(text!(
            "there is no value for {name}, since the sheet's {path} cannot be read as a number. Enter one under Stats, or correct that path",
            name = self.label(name)
        ))
    }

    pub fn label(&self, name: &str) -> String {
        match self.bound.names.get(name) {
            Some(
                Wanted::RunnerStat(key)
                | Wanted::Track(key)
                | Wanted::InputTrack { track: key, .. },
            ) => self.table.rules.label_of(key).unwrap_or(key).to_owned(),
            Some(Wanted::InnateHeat(kind)) => self.table.rules.sinks[kind].label.clone(),
            Some(Wanted::Pending) => text!("pending Heat"),
            Some(Wanted::DaysLeft) => text!("days left"),
            Some(Wanted::SinkStat(stat))
                if let Some(label) = self.sink().and_then(|sink| sink.kind?.stats.get(stat)) =>
            {
                label.clone()
            }
            Some(Wanted::SinkHeat) => text!("Heat"),
            _ => heatsink_rules::name_within(name),
        }
    }

    /// A `say` or a `tell_gm`, with its names filled in.
    pub fn sentence(&self, sentence: &str) -> String {
        let filled = pieces(sentence).into_iter().map(|piece| match piece {
            Piece::Text(text) => text.to_owned(),
            Piece::Name(_, name) => self.words_for(name).unwrap_or_else(|| "?".to_owned()),
        });
        filled.collect()
    }

    fn words_for(&self, name: &str) -> Option<String> {
        match self.bound.names.get(name)? {
            Wanted::RunnerName => Some(self.table.name(self.subject.runner.as_ref()?).to_owned()),
            Wanted::InputWords(input) => {
                self.subject.words.get(input).map(|words| translate(words))
            }
            Wanted::EntryName(list) => self.subject.entries.get(list).map(|entry| translate(entry)),
            Wanted::SinkName => Some(self.sink()?.name),
            Wanted::EnemyName => enemies::name(self.table, self.subject.enemy.as_ref()?).ok(),
            _ => self.value(name).map(in_digits),
        }
    }

    pub fn sink(&self) -> Option<Sink<'_>> {
        Sink::find(self.table, self.subject.sink.as_ref()?).ok()
    }
}
