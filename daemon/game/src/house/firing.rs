//! One rule, on one occasion: its dice, what it may tell the sender, and what it does.

use super::effects::{carry_out, check_payment};
use super::occasion::{Occasion, Subject};
use super::plan::{Plan, plan, with_own_values};
use super::report::{self, Report, Source};
use super::scene::{Scene, Stop};
use crate::core::{Ruling, Table, Turn, refusal, refuse};
use heatsink_protocol::{Refusal, Throw};
use heatsink_rules::budget::{Budget, Work};
use heatsink_rules::dice::term::Roller;
use heatsink_rules::formula::Number;
use heatsink_rules::{AMOUNT, Bound, Effects, HouseFormula, On, Rules, Wanted, WhenRule};
use heatsink_text::{labelled, text};
use indexmap::IndexMap;
use std::collections::{BTreeMap, BTreeSet};

/// A when rule, or the effects of an action's outcome.
pub struct Rule<'r> {
    pub source: Source<'r>,
    book: &'r Rules,
    own_values: Option<&'r IndexMap<String, HouseFormula>>,
    test: Option<&'r HouseFormula>,
    refusal: Option<&'r str>,
    effects: &'r Effects,
    bound: &'r Bound,
    /// What it takes is a price, which is paid in full or not at all.
    is_players_button: bool,
}

impl<'r> Rule<'r> {
    pub fn of(book: &'r Rules, key: &str, rule: &'r WhenRule) -> Self {
        Self {
            book,
            source: Source {
                key: format!("{}{key}", WhenRule::SECTION),
                label: &rule.label,
                secret: !rule.is_open(),
            },
            own_values: Some(&rule.r#let),
            test: rule.r#if.as_ref(),
            refusal: rule.refusal.as_deref(),
            effects: &rule.effects,
            bound: &rule.bound,
            is_players_button: rule.players,
        }
    }

    pub fn of_outcome(rules: &'r Rules, occasion: &Occasion) -> Option<Self> {
        let outcome = occasion.outcome?;
        let (key, action) = rules.hunted.actions.get_key_value(occasion.key.as_ref()?)?;
        let reward = action.reward(outcome)?;
        Some(Self {
            book: rules,
            source: Source {
                key: format!("hunted.actions.{key}.{}", outcome.key()),
                label: &action.label,
                secret: reward.bound.secret.is_some(),
            },
            own_values: None,
            test: None,
            refusal: None,
            effects: &reward.effects,
            bound: &reward.bound,
            is_players_button: false,
        })
    }
}

pub struct Firing<'f, 'r> {
    rule: &'f Rule<'r>,
    occasion: &'f Occasion,
    /// The occasion's values, and then the rule's own.
    given: BTreeMap<String, Number>,
    has_rolled: bool,
}

type Plans<'r> = Vec<(Subject, Plan<'r>)>;

impl<'f, 'r> Firing<'f, 'r> {
    pub fn new(rule: &'f Rule<'r>, occasion: &'f Occasion) -> Self {
        Self {
            rule,
            occasion,
            given: occasion.given.clone(),
            has_rolled: false,
        }
    }

    /// What the rule does for each subject for whom its `if` holds. A preview gets only the plans that it can show.
    pub fn plan(
        &mut self,
        turn: &mut Turn,
        report: &mut Report,
        mut subjects: Vec<Subject>,
        foreseen: &mut BTreeSet<String>,
    ) -> Ruling<Plans<'r>> {
        let Rule { source, bound, .. } = self.rule;
        subjects.retain(|subject| !bound.needs_enemy || subject.enemy.is_some());
        self.spend(turn, Work::Firing)?;
        let is_preview = turn.preview.is_some();
        if subjects.is_empty() || (is_preview && source.secret && !turn.is_for_gm()) {
            return Ok(Vec::new());
        }
        if is_preview && (!self.may_explain(turn) || self.uses_an_unsure_value(turn)) {
            return Ok(self.leave_unsure(turn));
        }
        let first = subjects[0].clone();
        let mut plans = self.roll_plans(turn, report, subjects)?;
        if is_preview && self.has_rolled {
            if foreseen.insert(source.key.clone()) {
                self.foresee(turn, &first);
            }
            return Ok(self.leave_unsure(turn));
        }
        if self.occasion.on == On::Button {
            self.check_press(turn, report, &mut plans)?;
        }
        let shows_heat = bound.changes.iter().any(Wanted::is_heat);
        if is_preview && shows_heat && hides_heat(turn) {
            return Ok(self.leave_unsure(turn));
        }
        plans.retain(|(_, plan)| plan.holds);
        Ok(plans)
    }

    /// Its sentences come last, with the values after its changes.
    pub fn carry_out(
        &self,
        turn: &mut Turn,
        report: &mut Report,
        subject: &Subject,
        plan: &Plan,
    ) -> Ruling {
        let source = &self.rule.source;
        let written = turn.log.entries().len();
        for change in &plan.changes {
            self.spend(turn, Work::Change)?;
            self.spend(turn, change.target.work(turn.table.rules))?;
            self.spend(turn, Work::Text(source.label.len() + change.label.len()))?;
            carry_out(turn, report, source, change, self.occasion)?;
        }
        let runner = subject.runner.as_ref();
        for sentence in &plan.says {
            let text = self.write(turn, subject, sentence)?;
            report.say(&mut turn.log, source, runner, text);
        }
        for sentence in &plan.tells {
            let text = self.write(turn, subject, sentence)?;
            report.tell_gm(turn, source, runner, text)?;
        }
        self.pay_for_entries(turn, written)
    }

    fn roll_plans(
        &mut self,
        turn: &mut Turn,
        report: &mut Report,
        subjects: Vec<Subject>,
    ) -> Ruling<Plans<'r>> {
        let budget = turn.budget;
        let about = &self.occasion.subject;
        let mut workings = Vec::new();
        let (given, dice) =
            turn.with_dice(|table, roller| self.own_values(table, budget, roller, &mut workings));
        self.log_roll(turn, about, &workings, dice)?;
        match given {
            Ok(given) => self.given = given,
            Err(stop) => return self.skip(turn, report, about, stop).map(|()| Vec::new()),
        }
        let mut plans = Vec::new();
        for subject in subjects {
            self.spend(turn, Work::Firing)?;
            let mut workings = Vec::new();
            let (planned, dice) = turn.with_dice(|table, roller| {
                let scene = self.scene(table, budget, &subject, &self.given);
                let Rule { test, effects, .. } = *self.rule;
                plan(scene, self.rule.book, test, effects, roller, &mut workings)
            });
            self.log_roll(turn, &subject, &workings, dice)?;
            match planned {
                Ok(plan) => plans.push((subject, plan)),
                Err(stop) => self.skip(turn, report, &subject, stop)?,
            }
        }
        Ok(plans)
    }

    /// A press that cannot do anything is refused, unless the refusal would tell a player something.
    fn check_press(&self, turn: &mut Turn, report: &mut Report, plans: &mut Plans) -> Ruling {
        let Rule { source, test, .. } = self.rule;
        if self.rule.is_players_button
            && let Err(short) = check_payment(&turn.table, plans.iter().map(|(_, plan)| plan))
        {
            if self.may_explain(turn) {
                refuse!("{short}, so nothing was done. Spend less.");
            }
            plans.clear();
            return self.skip(turn, report, &self.occasion.subject, Stop::Skip(short));
        }
        let (Some(HouseFormula(test)), Some((first, _))) = (test, plans.first()) else {
            return Ok(());
        };
        let holds_for_nobody = plans.iter().all(|(_, plan)| !plan.holds);
        if holds_for_nobody && !self.has_rolled && self.may_explain(turn) {
            let scene = self.scene(&turn.table, turn.budget, first, &self.given);
            if let Some(words) = self.rule.refusal {
                return Err(refusal(scene.sentence(words)));
            }
            let (label, working, test) = (source.label, scene.working(test), test.source());
            match report::whom(&turn.table, source, first) {
                Some(whom) => refuse!(
                    "“{label}” needs {test}, but for {whom} {working}. Press it when that holds."
                ),
                None => refuse!("“{label}” needs {test}, but {working}. Press it when that holds."),
            }
        }
        if plans.iter().all(|(_, plan)| !plan.shows()) {
            report::nothing_happens(turn, source);
        }
        Ok(())
    }

    /// Whether the sender may know everything that the rule reads.
    fn may_explain(&self, turn: &Turn) -> bool {
        let Rule { source, bound, .. } = self.rule;
        let is_heat = |wanted: &Wanted| wanted.is_heat() || is_amount(wanted);
        let reads_hidden_heat = hides_heat(turn) && bound.reads.iter().any(is_heat);
        turn.is_for_gm() || !(source.secret || reads_hidden_heat)
    }

    fn uses_an_unsure_value(&self, turn: &Turn) -> bool {
        let is_unsure = |wanted: &Wanted| {
            let is_pending = self.occasion.on == On::Trigger && is_amount(wanted);
            let wanted = if is_pending { &Wanted::Pending } else { wanted };
            turn.preview
                .iter()
                .any(|preview| preview.unsure.covers(wanted))
        };
        self.rule.bound.names.values().any(is_unsure)
    }

    fn leave_unsure(&self, turn: &mut Turn) -> Plans<'r> {
        if let Some(preview) = &mut turn.preview {
            let changes = &self.rule.bound.changes;
            preview
                .unsure
                .add(changes, turn.table.rules, preview.for_gm);
        }
        Vec::new()
    }

    /// The chances are those of its first subject.
    fn foresee(&self, turn: &mut Turn, subject: &Subject) {
        let for_gm = turn.is_for_gm();
        let Rule {
            source,
            test,
            effects,
            ..
        } = self.rule;
        turn.foresee(source.secret, |table, roller, budget| {
            let workings = &mut Vec::new();
            let outcome = self
                .own_values(table, budget, roller, workings)
                .and_then(|given| {
                    let scene = self.scene(table, budget, subject, &given);
                    let words = plan(scene, self.rule.book, *test, effects, roller, workings)?
                        .in_words(scene, for_gm);
                    budget.spend(Work::Text(source.label.len() + words.len()))?;
                    Ok(words)
                });
            let outcome = outcome.unwrap_or_else(|_| text!("it is skipped"));
            labelled(source.label, outcome)
        });
    }

    /// A preview's dice are blanks, so it keeps none.
    fn log_roll(
        &mut self,
        turn: &mut Turn,
        subject: &Subject,
        workings: &[String],
        dice: Vec<Throw>,
    ) -> Ruling {
        self.has_rolled |= !dice.is_empty();
        if dice.is_empty() || turn.preview.is_some() {
            return Ok(());
        }
        for throw in &dice {
            self.spend(turn, Work::Dice(throw.faces.len()))?;
        }
        let written = turn.log.entries().len();
        report::roll(turn, &self.rule.source, subject, workings, dice);
        self.pay_for_entries(turn, written)
    }

    fn skip(&self, turn: &mut Turn, report: &mut Report, subject: &Subject, stop: Stop) -> Ruling {
        let Stop::Skip(why) = stop else {
            return Err(self.too_much(turn));
        };
        if turn.preview.is_some() && self.has_rolled {
            return Ok(());
        }
        let source = &self.rule.source;
        let Source { key, label, .. } = source;
        let text = match report::whom(&turn.table, source, subject) {
            Some(whom) => text!("The house rule “{label}” ({key}) was skipped for {whom}: {why}."),
            None => text!("The house rule “{label}” ({key}) was skipped: {why}."),
        };
        self.spend(turn, Work::Entry(text.len()))?;
        report.tell_gm(turn, source, subject.runner.as_ref(), text)
    }

    fn write(&self, turn: &Turn, subject: &Subject, sentence: &str) -> Ruling<String> {
        let scene = self.scene(&turn.table, turn.budget, subject, &self.given);
        let text = scene.sentence(sentence);
        self.spend(turn, Work::Text(text.len()))?;
        Ok(text)
    }

    fn pay_for_entries(&self, turn: &Turn, first: usize) -> Ruling {
        for entry in &turn.log.entries()[first..] {
            let key = entry.rule.as_ref().map_or(0, String::len);
            self.spend(turn, Work::Entry(entry.text.len() + key))?;
        }
        Ok(())
    }

    fn spend(&self, turn: &Turn, work: Work) -> Ruling {
        turn.budget.spend(work).map_err(|_| self.too_much(turn))
    }

    fn too_much(&self, turn: &Turn) -> Refusal {
        if !turn.is_for_gm() {
            return refusal(text!(
                "House rules would do too much at once, so nothing was done. Ask the GM to try it."
            ));
        }
        refusal(text!(
            "With “{rule}”, house rules would do too much at once, so nothing was done. Move fewer days at once, or make the rules smaller.",
            rule = self.rule.source.label
        ))
    }

    fn own_values(
        &self,
        table: &Table,
        budget: &Budget,
        roller: Roller,
        workings: &mut Vec<String>,
    ) -> Result<BTreeMap<String, Number>, Stop> {
        let Occasion { subject, given, .. } = self.occasion;
        match self.rule.own_values {
            Some(own) => with_own_values(
                self.scene(table, budget, subject, given),
                own,
                roller,
                workings,
            ),
            None => Ok(given.clone()),
        }
    }

    fn scene<'a>(
        &'a self,
        table: &'a Table,
        budget: &'a Budget,
        subject: &'a Subject,
        given: &'a BTreeMap<String, Number>,
    ) -> Scene<'a> {
        Scene {
            table,
            budget,
            bound: self.rule.bound,
            subject,
            given,
        }
    }
}

fn is_amount(wanted: &Wanted) -> bool {
    matches!(wanted, Wanted::Given(name) if name == AMOUNT)
}

fn hides_heat(turn: &Turn) -> bool {
    !turn.is_for_gm() && turn.table.rules.hides_heat()
}
