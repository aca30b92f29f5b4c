//! The order in which rules fire: event by event, and for each event in the file's order. Whatever a rule's changes set
//! off comes before the next rule.

use super::firing::{Firing, Rule};
use super::occasion::{Occasion, Subject};
use super::report::Report;
use crate::core::{Event, HouseRules, Ruling, Turn, refuse};
use crate::getaway::pending;
use heatsink_protocol::Entry;
use heatsink_rules::{On, Wanted};
use heatsink_text::{list, text};
use indexmap::IndexSet;
use std::collections::BTreeSet;
use std::mem::take;

/// How deep rules can set each other off.
const MAX_DEPTH: usize = 50;

#[derive(Default)]
pub struct Chain {
    report: Report,
    /// The labels of the rules that are firing, each set off by the one before.
    under_way: Vec<String>,
    /// The rules whose chances the preview has.
    foreseen: BTreeSet<String>,
    /// How many of the log's entries are known to come before any roll.
    before_any_roll: usize,
}

impl HouseRules for Chain {
    fn fire(&mut self, turn: &mut Turn) -> Ruling {
        let start = turn.log.entries().len();
        if self.is_past_what_a_preview_tells(turn) {
            return Ok(());
        }
        let passed = turn.events.iter().find_map(|event| match event {
            Event::DaysPassed { from, to } => Some((*from, *to)),
            _ => None,
        });
        self.follow(turn)?;
        if let Some((from, to)) = passed {
            self.pass_days(turn, from, to)?;
        }
        self.report.keep_chat_short(&mut turn.log, start);
        Ok(())
    }
}

impl Chain {
    /// The entry that closes the command, if house rules had more to say than chat holds.
    pub fn last_word(&self) -> Option<Entry> {
        self.report.left_out()
    }

    /// A preview's own dice are blanks, and rules would only build on those.
    fn is_past_what_a_preview_tells(&mut self, turn: &Turn) -> bool {
        let Some(preview) = &turn.preview else {
            return false;
        };
        let first_roll = turn.log.first_roll(self.before_any_roll);
        self.before_any_roll = first_roll.unwrap_or(turn.log.entries().len());
        first_roll.is_some() || preview.ends_at.is_some()
    }

    /// The calendar walks through the days, so that each rule finds the day and the values that it would find then.
    fn pass_days(&mut self, turn: &mut Turn, from: u32, to: u32) -> Ruling {
        for day in (from..to).map(|day| day + 1) {
            turn.table.state.campaign.to_mut().day = day;
            self.answer(turn, Occasion::of_day(day))?;
        }
        Ok(())
    }

    fn follow(&mut self, turn: &mut Turn) -> Ruling {
        let events = take(&mut turn.events);
        if self.under_way.len() > MAX_DEPTH && !events.is_empty() {
            return self.refuse_the_loop(turn);
        }
        for event in events {
            if let Some(occasion) = Occasion::of(&turn.table, event) {
                self.answer(turn, occasion)?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, turn: &mut Turn, mut occasion: Occasion) -> Ruling {
        let rules = turn.table.rules;
        if let Some(outcome) = Rule::of_outcome(rules, &occasion) {
            let subject = occasion.subject.clone();
            self.fire_rule(turn, &outcome, &occasion, vec![subject])?;
        }
        let all = rules.when.iter();
        let mut set_off: Vec<_> = all
            .filter(|(key, when)| occasion.sets_off(key, when))
            .collect();
        if occasion.on == On::Trigger {
            // What a trigger is worth is settled before the other rules read it.
            set_off.sort_by_key(|(_, when)| !when.bound.changes.contains(&Wanted::Pending));
            self.report.take_changed();
        }
        for (key, when) in set_off {
            let subjects = occasion.subjects(&turn.table, when);
            self.fire_rule(turn, &Rule::of(rules, key, when), &occasion, subjects)?;
            occasion.update_amount(&turn.table);
        }
        if let Some((runner, entry)) = occasion.recorded() {
            let changed = self.report.take_changed();
            pending::note_aftermath(&mut turn.table, runner, entry, changed);
        }
        Ok(())
    }

    /// Every subject's plan is made before any is carried out.
    fn fire_rule(
        &mut self,
        turn: &mut Turn,
        rule: &Rule,
        occasion: &Occasion,
        subjects: Vec<Subject>,
    ) -> Ruling {
        let mut firing = Firing::new(rule, occasion);
        let plans = firing.plan(turn, &mut self.report, subjects, &mut self.foreseen)?;
        for (subject, plan) in &plans {
            firing.carry_out(turn, &mut self.report, subject, plan)?;
            if !turn.events.is_empty() {
                self.under_way.push(rule.source.label.to_owned());
                self.follow(turn)?;
                self.under_way.pop();
            }
        }
        Ok(())
    }

    fn refuse_the_loop(&self, turn: &Turn) -> Ruling {
        if !turn.is_for_gm() {
            refuse!(
                "House rules set each other off without end, so nothing was done. Ask the GM to try it."
            );
        }
        let looping: IndexSet<_> = self.under_way[MAX_DEPTH / 2..].iter().collect();
        refuse!(
            "House rules set each other off more than {MAX_DEPTH} deep, so nothing was done: {looping}. Give one of them an if that ends it.",
            looping = list(
                looping
                    .iter()
                    .map(|label| text!("“{words}”", words = label))
            )
        )
    }
}
