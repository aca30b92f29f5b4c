//! Gives each formula its key and the meaning of its names, and refuses a name that it cannot use.

use crate::formula::{Formula, quality_in};
use crate::keys::known;
use crate::kinds::{CAPACITY, FormulaKind};
use crate::model::Rules;
use crate::names::{self, Name};
use crate::problem::Fault;
use crate::secrecy;
use crate::subject::{About, AboutNothing, AboutRunner, AboutSink, AboutTrigger, Topic, Wanted};
use crate::typed::RuleFormula;
use heatsink_text::{text, translated};

/// A formula of any kind, for tools that work on the file as a whole.
#[derive(Debug, Clone)]
pub struct ListedFormula {
    /// Its place in the file, with dots.
    pub key: String,
    pub(super) path: Vec<String>,
    pub(super) is_secret: bool,
    pub formula: Formula,
    pub topic: Topic,
    own_names: Vec<Name>,
}

impl ListedFormula {
    /// Every name that it can use, in the order in which they are looked up. `rules` are those that it is in.
    pub fn names(&self, rules: &Rules) -> Vec<Name> {
        let mut names = self.own_names.clone();
        match &self.topic {
            Topic::Nothing | Topic::Runner => {}
            Topic::Sink(kind) => names.extend(names::of_sink(rules, kind)),
            Topic::Trigger(trigger) => {
                names.extend(names::of_inputs(rules, &rules.triggers[trigger].inputs))
            }
        }
        if self.topic != Topic::Nothing {
            names::add_runners(rules, &mut names);
        }
        names::add_campaigns(rules, &mut names);
        let about = names::Parties {
            runner: self.topic != Topic::Nothing,
            sink: matches!(self.topic, Topic::Sink(_)),
            enemy: false,
        };
        names::add_those_that_give_way(about, &mut names);
        names
    }
}

/// Binds every formula in rules that have passed their check, and lists them.
pub fn formulas(rules: &mut Rules) -> Result<Vec<ListedFormula>, Fault> {
    let mut binder = Binder {
        rules: rules.clone(),
        listed: Vec::new(),
    };
    binder.bind(&["dice", "glitch"], &mut rules.dice.glitch, AboutNothing)?;
    binder.bind(&["getaway", "help"], &mut rules.getaway.help, AboutNothing)?;
    binder.bind(
        &["getaway", "removes"],
        &mut rules.getaway.removes,
        AboutRunner,
    )?;
    for (key, trigger) in &mut rules.triggers {
        let about = AboutTrigger(key.clone());
        binder.bind(&["triggers", key, "heat"], &mut trigger.heat, about)?;
    }
    for (key, kind) in &mut rules.sinks {
        let about = || AboutSink(key.clone());
        binder.bind(&["sinks", key, "capacity"], &mut kind.capacity, about())?;
        if let Some(dice) = &mut kind.risk_dice {
            let names_it = |(_, name): (usize, &str)| name.eq_ignore_ascii_case(CAPACITY);
            dice.reads_a_secret =
                kind.capacity.reads_a_secret && dice.formula.names().any(names_it);
            binder.bind(&["sinks", key, "risk_dice"], dice, about())?;
        }
    }
    for (key, remedy) in &mut rules.remedies {
        let about = || AboutSink(remedy.sink.clone());
        if let Some(price) = &mut remedy.price {
            binder.bind(&["remedies", key, "price"], price, about())?;
        }
        if let Some(removes) = &mut remedy.removes {
            binder.bind(&["remedies", key, "removes"], removes, about())?;
        }
    }
    for (key, action) in &mut rules.hunted.actions {
        for (outcome, reward) in action.rewards_mut() {
            if let Some(amount) = &mut reward.amount {
                let path = ["hunted", "actions", key, outcome, "amount"];
                binder.bind(&path, amount, AboutRunner)?;
            }
        }
    }
    for (key, condition) in &mut rules.conditions {
        binder.bind(&["conditions", key, "if"], &mut condition.r#if, AboutRunner)?;
    }
    rules.reads_team_heat = binder
        .listed
        .iter()
        .any(|listed| listed.formula.uses(names::TEAM_HEAT));
    Ok(binder.listed)
}

struct Binder {
    /// A copy to read names from while the formulas change.
    rules: Rules,
    listed: Vec<ListedFormula>,
}

impl Binder {
    fn bind<K: FormulaKind>(
        &mut self,
        path: &[&str],
        rule: &mut RuleFormula<K>,
        about: K::About,
    ) -> Result<(), Fault> {
        let stands = |own: &&crate::OwnName<K>| {
            own.name != crate::GLITCH || !self.rules.has_own_name(own.name)
        };
        let own_names = K::NAMES.iter().filter(stands).map(|own| Name {
            name: own.name.to_owned(),
            meaning: translated(own.meaning),
            wanted: None,
        });
        let mut listed = ListedFormula {
            key: path.join("."),
            path: path.iter().map(|step| (*step).to_owned()).collect(),
            is_secret: false,
            formula: rule.formula.clone(),
            topic: about.topic(),
            own_names: own_names.collect(),
        };
        let names = listed.names(&self.rules);
        let spellings: Vec<_> = names.iter().map(|known| known.name.as_str()).collect();
        rule.formula = rule.formula.respelt(&spellings);
        listed.formula = rule.formula.clone();
        if let Some(offset) = rule.formula.dice_offset().filter(|_| !K::MAY_ROLL) {
            let cause = text!(
                "Dice cannot be rolled here, only in a trigger, a remedy's removes, a when rule or a table."
            );
            return Err(Fault::new(path.iter().copied(), cause).within(offset));
        }
        for (offset, used) in rule.formula.names() {
            match quality_in(used) {
                Some(quality) if listed.topic != Topic::Nothing => {
                    rule.wants
                        .push((used.to_owned(), Wanted::Quality(quality.to_owned())));
                }
                _ => known(path, used, &spellings, || {
                    text!("There is no value called {name}.", name = used)
                })
                .map_err(|fault| fault.within(offset))?,
            }
        }
        for Name { name, wanted, .. } in names {
            if let Some(wanted) = wanted
                && rule.uses(&name)
            {
                rule.wants.push((name, wanted));
            }
        }
        rule.key = listed.key.clone();
        let mut wanted = rule.wants.iter().map(|(_, wanted)| wanted);
        rule.reads_a_secret |=
            wanted.any(|wanted| secrecy::of_value(&self.rules, wanted, None).is_some());
        listed.is_secret = rule.reads_a_secret;
        self.listed.push(listed);
        Ok(())
    }
}
