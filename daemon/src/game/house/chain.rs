//! Fires the rules that a command's events set off, and then those that their changes set off.

use super::effects::carry_out;
use super::occasion::{Occasion, Subject};
use super::plan::{Plan, plan, with_own_values};
use super::report::{self, Report, Source};
use super::scene::{Scene, Skip};
use crate::dice::term::Roller;
use crate::formula::Number;
use crate::game::core::{Event, Ruling, Table, Turn, refuse};

use crate::rules::{Bound, Effects, HouseFormula, On, Rules, WhenRule};
use crate::words::list;
use heatsink_protocol::Throw;
use indexmap::{IndexMap, IndexSet};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

/// How deep rules can set each other off.
const MAX_DEPTH: usize = 50;
/// In one command, counting each subject of each rule, whether or not its `if` holds.
const MAX_FIRINGS: usize = 100_000;
/// In one command, the firings that roll dice. Each is a line of its own in the history.
const MAX_ROLLS: usize = 5000;
/// In one command, the dice of all those rolls. The history keeps each face.
const MAX_DICE: usize = 100_000;

/// A when rule, or the effects of an action's outcome.
struct Rule<'r> {
    source: Source<'r>,
    own_values: Option<&'r IndexMap<String, HouseFormula>>,
    test: Option<&'r HouseFormula>,
    effects: Effects<'r>,
    bound: &'r Bound,
}

struct Chain<'r> {
    rules: &'r Rules,
    report: Report,
    firings: usize,
    rolls: usize,
    dice: usize,
    /// Whether a refusal is for the GM's eyes alone.
    for_gm: bool,
    /// The rules whose chances the preview has.
    foreseen: BTreeSet<String>,
}

pub fn fire_rules(turn: &mut Turn) -> Ruling {
    let events = take(&mut turn.events);
    let mut chain = Chain {
        rules: turn.table.rules,
        report: Report::new(&mut turn.log),
        firings: 0,
        rolls: 0,
        dice: 0,
        for_gm: turn.sender.gm && turn.preview.as_ref().is_none_or(|preview| preview.for_gm),
        foreseen: BTreeSet::new(),
    };
    let passed = events.iter().find_map(|event| match event {
        Event::DaysPassed { from, to } => Some((*from, *to)),
        _ => None,
    });
    chain.follow(turn, events)?;
    if let Some((from, to)) = passed {
        chain.pass_days(turn, from, to)?;
    }
    chain.report.finish(&mut turn.log);
    Ok(())
}

impl<'r> Chain<'r> {
    /// The days come in order, so that a weekly and a monthly rule see each other's work.
    fn pass_days(&mut self, turn: &mut Turn, from: u32, to: u32) -> Ruling {
        let mut daily = Vec::new();
        for (key, rule) in &self.rules.when {
            let Some(every) = rule.every.map(u32::from) else {
                continue;
            };
            let subjects = Occasion::of_day(to).subjects(&turn.table, rule);
            let times = (to / every - from / every) as usize;
            self.count(&Rule::of(key, rule).source, times * subjects.len())?;
            daily.push((key, rule, subjects));
        }
        if daily.is_empty() {
            return Ok(());
        }
        for day in (from..to).map(|day| day + 1) {
            let occasion = Occasion::of_day(day);
            for (key, rule, subjects) in &daily {
                if occasion.sets_off(key, rule) {
                    self.fire(turn, &Rule::of(key, rule), &occasion, subjects)?;
                }
            }
            let events = take(&mut turn.events);
            self.follow(turn, events)?;
        }
        Ok(())
    }

    /// Answers the events in the file's order of rules, and goes on until no rule changes anything.
    fn follow(&mut self, turn: &mut Turn, mut events: Vec<Event>) -> Ruling {
        let mut looping = IndexSet::new();
        for depth in 0.. {
            let occasions: Vec<_> = events
                .into_iter()
                .filter_map(|event| Occasion::of(&turn.table, event))
                .collect();
            if occasions.is_empty() {
                break;
            }
            for occasion in &occasions {
                if let Some(outcome) = Rule::of_outcome(self.rules, occasion) {
                    self.fire(
                        turn,
                        &outcome,
                        occasion,
                        std::slice::from_ref(&occasion.subject),
                    )?;
                }
            }
            for (key, when) in &self.rules.when {
                for occasion in occasions
                    .iter()
                    .filter(|occasion| occasion.sets_off(key, when))
                {
                    let rule = Rule::of(key, when);
                    let subjects = occasion.subjects(&turn.table, when);
                    self.count(&rule.source, subjects.len())?;
                    let events_before = turn.events.len();
                    self.fire(turn, &rule, occasion, &subjects)?;
                    if turn.events.len() > events_before && depth > MAX_DEPTH / 2 {
                        looping.insert(self.name_of(&rule.source));
                    }
                }
            }
            events = take(&mut turn.events);
            if depth >= MAX_DEPTH && !events.is_empty() {
                refuse!(
                    "House rules set each other off more than {MAX_DEPTH} deep, so nothing was done: {}. The GM can give one of them an if that ends it.",
                    list(looping)
                );
            }
        }
        Ok(())
    }

    /// A rule as a refusal names it.
    fn name_of(&self, source: &Source) -> String {
        if source.secret && !self.for_gm {
            return "a secret rule".to_owned();
        }
        format!("“{}”", source.label)
    }

    fn count_dice(&mut self, source: &Source, dice: &[Throw]) -> Ruling {
        self.dice += dice.iter().map(|throw| throw.faces.len()).sum::<usize>();
        self.rolls += usize::from(!dice.is_empty());
        if self.rolls > MAX_ROLLS || self.dice > MAX_DICE {
            refuse!(
                "With {}, house rules would make more than {MAX_ROLLS} rolls, or roll more than {MAX_DICE} dice, so nothing was done. Move fewer days at once, or give the rules fewer dice.",
                self.name_of(source)
            );
        }
        Ok(())
    }

    fn count(&mut self, source: &Source, firings: usize) -> Ruling {
        self.firings += firings;
        if self.firings > MAX_FIRINGS {
            refuse!(
                "With {}, house rules would fire more than {MAX_FIRINGS} times, so nothing was done. Move fewer days at once, or check that the rules do not set each other off.",
                self.name_of(source)
            );
        }
        Ok(())
    }

    /// One rule, for one occasion, on each of its subjects.
    fn fire(
        &mut self,
        turn: &mut Turn,
        rule: &Rule<'r>,
        occasion: &Occasion,
        subjects: &[Subject],
    ) -> Ruling {
        let is_hidden = rule.source.secret && is_a_players_preview(turn);
        let can_fire = |subject: &&Subject| !rule.bound.needs_enemy || subject.enemy.is_some();
        let subjects: Vec<_> = subjects.iter().filter(can_fire).collect();
        let Some(first) = subjects.first().filter(|_| !is_hidden) else {
            return Ok(());
        };
        if rule.bound.rolls
            && turn.preview.is_some()
            && self.foreseen.insert(rule.source.key.clone())
        {
            self.foresee(turn, rule, occasion, first);
        }
        let mut workings = Vec::new();
        let (given, dice) =
            turn.with_dice(|table, roller| rule.given(table, occasion, roller, &mut workings));
        self.count_dice(&rule.source, &dice)?;
        report::roll(turn, &rule.source, &occasion.subject, &workings, dice);
        let given = match given {
            Ok(given) => given,
            Err(skip) => return self.skip(turn, rule, &occasion.subject, &skip),
        };
        let mut is_idle = occasion.on == On::Button && rule.test.is_some();
        for subject in subjects {
            let mut workings = Vec::new();
            let (planned, dice) = turn.with_dice(|table, roller| {
                let scene = rule.scene(table, occasion, subject, &given);
                plan(
                    scene,
                    self.rules,
                    rule.test,
                    rule.effects,
                    roller,
                    &mut workings,
                )
            });
            self.count_dice(&rule.source, &dice)?;
            report::roll(turn, &rule.source, subject, &workings, dice);
            is_idle &= planned.as_ref().is_ok_and(|plan| !plan.shows());
            match planned {
                Ok(plan) => self.follow_plan(turn, rule, occasion, subject, &given, &plan)?,
                Err(skip) => self.skip(turn, rule, subject, &skip)?,
            }
        }
        if is_idle {
            report::nothing_happens(turn, &rule.source);
        }
        Ok(())
    }

    /// Its sentences come last, with the values after its changes.
    fn follow_plan(
        &mut self,
        turn: &mut Turn,
        rule: &Rule,
        occasion: &Occasion,
        subject: &Subject,
        given: &BTreeMap<String, Number>,
        plan: &Plan,
    ) -> Ruling {
        let trigger = occasion
            .key
            .as_deref()
            .filter(|_| occasion.on == On::Trigger);
        for change in &plan.changes {
            carry_out(turn, &mut self.report, &rule.source, change, trigger)?;
        }
        let runner = subject.runner.as_ref();
        for sentence in &plan.says {
            let text = rule
                .scene(&turn.table, occasion, subject, given)
                .sentence(sentence);
            self.report.say(&mut turn.log, &rule.source, runner, text);
        }
        for sentence in &plan.tells {
            let text = rule
                .scene(&turn.table, occasion, subject, given)
                .sentence(sentence);
            self.report.tell_gm(turn, &rule.source, runner, text)?;
        }
        Ok(())
    }

    fn skip(
        &mut self,
        turn: &mut Turn,
        rule: &Rule,
        subject: &Subject,
        Skip(why): &Skip,
    ) -> Ruling {
        let Source { key, label, .. } = &rule.source;
        let for_whom = report::for_whom(&turn.table, &rule.source, subject);
        let text = format!("The house rule “{label}” ({key}) was skipped{for_whom}: {why}.");
        self.report
            .tell_gm(turn, &rule.source, subject.runner.as_ref(), text)
    }

    /// The chances are those of its first subject.
    fn foresee(&self, turn: &mut Turn, rule: &Rule<'r>, occasion: &Occasion, subject: &Subject) {
        let for_gm = !is_a_players_preview(turn);
        turn.foresee(rule.source.secret, |table, roller| {
            let workings = &mut Vec::new();
            let outcome = rule
                .given(table, occasion, roller, workings)
                .and_then(|given| {
                    let scene = rule.scene(table, occasion, subject, &given);
                    Ok(
                        plan(scene, self.rules, rule.test, rule.effects, roller, workings)?
                            .in_words(scene, for_gm),
                    )
                });
            let outcome = outcome.unwrap_or_else(|_| "it is skipped".to_owned());
            format!("{}: {outcome}", rule.source.label)
        });
    }
}

impl<'r> Rule<'r> {
    fn of(key: &str, rule: &'r WhenRule) -> Self {
        Self {
            source: Source {
                key: format!("{}{key}", WhenRule::SECTION),
                label: &rule.label,
                secret: !rule.is_open(),
            },
            own_values: Some(&rule.r#let),
            test: rule.r#if.as_ref(),
            effects: rule.effects(),
            bound: &rule.bound,
        }
    }

    fn of_outcome(rules: &'r Rules, occasion: &Occasion) -> Option<Self> {
        let outcome = occasion.outcome?;
        let (key, action) = rules.hunted.actions.get_key_value(occasion.key.as_ref()?)?;
        let reward = action.reward(outcome)?;
        Some(Self {
            source: Source {
                key: format!("hunted.actions.{key}.{}", outcome.key()),
                label: &action.label,
                secret: reward.bound.secret.is_some(),
            },
            own_values: None,
            test: None,
            effects: reward.effects(),
            bound: &reward.bound,
        })
    }

    /// The occasion's values, and the rule's own.
    fn given(
        &self,
        table: &Table,
        occasion: &Occasion,
        roller: Roller,
        workings: &mut Vec<String>,
    ) -> Result<BTreeMap<String, Number>, Skip> {
        let scene = self.scene(table, occasion, &occasion.subject, &occasion.given);
        match self.own_values {
            Some(own) => with_own_values(scene, own, roller, workings),
            None => Ok(occasion.given.clone()),
        }
    }

    fn scene<'a>(
        &'a self,
        table: &'a Table,
        occasion: &Occasion,
        subject: &'a Subject,
        given: &'a BTreeMap<String, Number>,
    ) -> Scene<'a> {
        Scene {
            table,
            bound: self.bound,
            subject,
            given,
            day: occasion.day.unwrap_or(table.day()),
        }
    }
}

fn is_a_players_preview(turn: &Turn) -> bool {
    turn.preview.as_ref().is_some_and(|preview| !preview.for_gm)
}
