//! One side goes back to a backup, or the world is copied. The GM answers, and the campaign goes on.

use super::{
    Campaign,
    journal::{STATS, on_sheets},
    mishaps::catch_up,
};
use crate::harness::*;
use rand::RngExt;
use std::collections::BTreeMap;

/// A world that was left open when play went on in its copy.
pub struct Original {
    id: String,
    actions: u32,
    link: Link,
}

impl Original {
    pub fn check(&mut self, game: &mut Game) {
        let campaign = game.engine().world(&self.id).unwrap();
        assert_eq!(campaign.seq, self.actions, "a copy played the original");
        assert_eq!(self.link.effects(), 0, "a copy wrote to the original");
    }
}

fn numbers(game: &Game) -> Vec<BTreeMap<String, Scalar>> {
    let sheets = game.sheets.values();
    sheets.map(|sheet| sheet.values.clone()).collect()
}

impl Campaign {
    pub(super) fn restore_foundry(&mut self) {
        self.settle_down("Foundry is backed up");
        let (backup, backed_up) = (self.game.back_up_foundry(), numbers(&self.game));
        self.play_a_while();
        self.settle_down("Foundry is restored");
        let latest = numbers(&self.game);
        let totals = STATS.map(|stat| on_sheets(&self.game, stat));
        self.game.restore_foundry(&backup);
        self.note_change_of_totals(totals);
        self.play_on(latest != backed_up);
        assert_eq!(numbers(&self.game), latest, "the sheets were not put right");
    }

    pub(super) fn restore_heatsink(&mut self) {
        self.settle_down("Heatsink is backed up");
        let (backup, backed_up) = (self.game.back_up(), numbers(&self.game));
        let totals = STATS.map(|stat| on_sheets(&self.game, stat));
        let actions = self.game.world().seq;
        let followers = (self.model.clone(), self.journal.clone());
        self.play_a_while();
        self.settle_down("Heatsink is restored");
        let loses_play = self.game.world().seq > actions;
        self.game.restart_on(backup);
        (self.model, self.journal) = followers;
        self.note_change_of_totals(totals);
        self.play_on(loses_play);
        assert_eq!(
            numbers(&self.game),
            backed_up,
            "the sheets were not put right"
        );
    }

    /// The model and the journal then follow the copy, which must be the same campaign.
    pub(super) fn copy_foundry(&mut self) {
        self.settle_down("the world is copied");
        // This posts the original's own cards, which it would rightly be reminded of later.
        self.game.reconnect();
        let (id, actions) = (self.game.info.id.clone(), self.game.world().seq);
        let address = format!("https://copy-{}.test", self.originals.len());
        let link = self.game.copy_foundry(&address);
        self.game.answer("It is a copy");
        self.originals.push(Original { id, actions, link });
    }

    fn settle_down(&mut self, before: &str) {
        catch_up(&mut self.game);
        self.check();
        self.trail.note(before);
    }

    fn play_a_while(&mut self) {
        for _ in 0..self.chooser.rng.random_range(1..15) {
            self.press(true);
        }
    }

    fn note_change_of_totals(&mut self, before: [i64; STATS.len()]) {
        for (stat, before) in STATS.into_iter().zip(before) {
            let change = on_sheets(&self.game, stat) - before;
            self.journal.add_by_hand(stat, change);
        }
    }

    /// Answers the question, and then puts right each sheet that the board lists.
    fn play_on(&mut self, must_be_asked: bool) {
        if must_be_asked || self.game.question.is_some() {
            self.game.answer("Yes, play on");
        }
        let waiting = self.game.waiting();
        let buttons = waiting.iter().flat_map(|waiting| &waiting.actions);
        let commands = buttons.map(|button| button.command.clone());
        let repairs: Vec<_> = commands
            .filter(|command| command["put_right"] == true)
            .collect();
        for command in repairs {
            self.game.gm(command.clone());
            self.chooser.note_accepted(&command);
        }
    }
}
