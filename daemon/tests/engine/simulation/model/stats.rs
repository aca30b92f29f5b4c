//! The numbers on sheets, and the values that the GM enters in their place.

use super::{Model, owner};
use crate::harness::*;
use std::collections::BTreeMap;

pub type Stats = BTreeMap<String, i64>;

/// The stats that play changes, and where a sheet has them.
pub const PURSE: [(&str, &str); 3] = [
    ("nuyen", "nuyen"),
    ("notoriety", "notoriety"),
    ("edge_points", "edge.uses"),
];

/// An amount added to a sheet.
#[derive(Clone)]
pub struct Payment {
    pub runner: String,
    pub stat: &'static str,
    pub amount: i64,
}

pub fn purse_on_sheet(game: &Game, runner: &str) -> Stats {
    PURSE
        .map(|(stat, path)| (stat.to_owned(), game.stat(runner, path)))
        .into()
}

impl Model {
    pub(super) fn enter(&mut self, id: &str, stats: &Value) {
        let entered = self.tally.entered.entry(id.to_owned()).or_default();
        for (stat, value) in stats.as_object().into_iter().flatten() {
            match value.as_f64() {
                Some(value) => entered.insert(stat.clone(), value as i64),
                None => entered.remove(stat),
            };
        }
    }

    fn entered(&self, id: &str, stat: &str) -> Option<i64> {
        self.tally.entered.get(id)?.get(stat).copied()
    }

    /// There is none for a runner whose sheet is gone.
    pub(super) fn runner_stat(&self, game: &Game, runner: &str, stat: &str) -> Option<u32> {
        let value = match self.entered(runner, stat) {
            Some(value) => value,
            None if !game.sheets.contains_key(runner) => return None,
            None if stat == "charisma" => game.stat(runner, "charisma.value"),
            None if stat == "notoriety" => self.purses[runner][stat],
            None => game.stat(runner, stat),
        };
        Some(value.max(0) as u32)
    }

    /// There is none for a sink whose item is gone, or that is joined to another.
    pub(super) fn sink_stat(&self, game: &Game, sink: &str, stat: &str) -> Option<u32> {
        if self.screen.is_joined(sink) {
            return None;
        }
        if let Some(value) = self.entered(sink, stat) {
            return Some(value as u32);
        }
        let items = &game.sheets.get(owner(sink))?.items;
        let item = items
            .iter()
            .find(|item| sink.ends_with(&format!("/{}/{}", item.item_type, item.id)))?;
        match item.values.iter().find(|(path, _)| path.ends_with(stat))? {
            (_, Scalar::Number(value)) => Some(*value as u32),
            _ => None,
        }
    }

    /// Adds to a stat on the sheet, and to the value that was entered in its place if there is one.
    pub(super) fn pay(&mut self, runner: &str, stat: &'static str, amount: i64) {
        let entered = self
            .tally
            .entered
            .get_mut(runner)
            .and_then(|stats| stats.get_mut(stat));
        let mut amount = amount;
        if let Some(value) = entered {
            *value += amount;
            // The sheet may have less than was entered.
            amount = amount.max(
                -self
                    .purses
                    .get(runner)
                    .map_or(0, |purse| purse[stat].max(0)),
            );
        }
        self.add_to_purse(runner, stat, amount);
        self.payments.push(Payment {
            runner: runner.to_owned(),
            stat,
            amount,
        });
    }

    pub fn add_to_purse(&mut self, runner: &str, stat: &str, amount: i64) {
        if let Some(purse) = self.purses.get_mut(runner) {
            *purse.get_mut(stat).unwrap() += amount;
        }
    }
}
