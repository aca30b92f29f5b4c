//! Heat & Hunted: the pursuers' dice.

use super::{Model, number, screen::Screen, text};
use crate::harness::*;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pursuer {
    die: u8,
    hunted: bool,
    pub landed: bool,
}

pub fn pursuers_shown(game: &Game) -> BTreeMap<String, Pursuer> {
    let pursuer = |view: &PursuerView| Pursuer {
        die: view.die.unwrap(),
        hunted: view.hunted,
        landed: !view.foreshadowed,
    };
    let views = game.table.iter().flat_map(|table| &table.pursuers);
    views.map(|view| (view.id.clone(), pursuer(view))).collect()
}

impl Model {
    pub(super) fn pursuer(&mut self, command: &Value) -> &mut Pursuer {
        self.tally.pursuers.get_mut(text(&command["id"])).unwrap()
    }

    pub(super) fn add_pursuer(&mut self, command: &Value, game: &Game) {
        let mut ids = pursuers_shown(game).into_keys();
        let id = ids
            .find(|id| !self.tally.pursuers.contains_key(id))
            .expect("no pursuer was added");
        let pursuer = Pursuer {
            die: number(&command["die"]) as u8,
            hunted: command["hunted"] == true,
            landed: command["skip_foreshadowing"] == true,
        };
        self.tally.pursuers.insert(id, pursuer);
    }

    pub(super) fn edit_pursuer(&mut self, command: &Value) {
        let pursuer = self.pursuer(command);
        if let Some(die) = command["die"].as_u64() {
            pursuer.die = die as u8;
        }
        if let Some(hunted) = command["hunted"].as_bool() {
            pursuer.hunted = hunted;
        }
    }

    /// Becoming Hunted keeps the die. Which pursuers that splits or merges is the engine's to say.
    pub(super) fn become_hunted(&mut self, game: &Game) -> Option<()> {
        for pursuer in pursuers_shown(game).values() {
            let mut known = self.tally.pursuers.values();
            assert!(
                known.any(|known| known.die == pursuer.die),
                "becoming Hunted changed a die"
            );
        }
        None
    }

    /// Whoever has paid an action, for anything but a downtime action or an adjustment, has lain low.
    pub(super) fn lie_low(&mut self, command: &Value, game: &Game) {
        if text(&command["type"]).starts_with("downtime-") {
            return;
        }
        let now = Screen::of(game);
        let shown = pursuers_shown(game);
        let lay_low =
            |runner: &&str| match (self.screen.actions_left(runner), now.actions_left(runner)) {
                (Some(before), Some(after)) => after + 1 == before,
                _ => false,
            };
        for (id, pursuer) in self.tally.pursuers.clone() {
            // An edit or a new team may itself have left the pursuer after only those who had agreed.
            let pursued = match command["runners"].as_array() {
                Some(runners) if command["id"] == id && runners.is_empty() => now.team(),
                Some(runners) if command["id"] == id => runners.iter().map(text).collect(),
                _ if command["type"] == "team-set" && self.screen.is_after_the_team(&id) => {
                    now.team()
                }
                _ => self.screen.pursued_by(&id),
            };
            let (low, rest): (Vec<_>, Vec<_>) = pursued.into_iter().partition(lay_low);
            let excused = rest
                .iter()
                .all(|runner| self.tally.excused.contains(*runner));
            // How long an excuse lasts is the engine's to say. How far the die then drops is not.
            let drops = rest.is_empty() || excused && shown.get(&id) != Some(&pursuer);
            if !pursuer.landed || low.is_empty() || !drops {
                continue;
            }
            let steps = if pursuer.hunted { 1 } else { 3 };
            let mut lower = self
                .rules
                .steps
                .iter()
                .rev()
                .filter(|die| **die < pursuer.die);
            match lower.nth(steps - 1) {
                Some(&die) => self.tally.pursuers.insert(id, Pursuer { die, ..pursuer }),
                None => self.tally.pursuers.remove(&id),
            };
        }
    }
}
