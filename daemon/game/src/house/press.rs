//! Pressing a when rule's button.

use crate::campaign::enemies;
use crate::core::{
    Event, Needs, Play, Press, Ruling, Table, Turn, enemy_input, gm_only, owner_only, read_input,
    refuse,
};
use heatsink_protocol::{Audience, EnemyId, RulePress, RunnerId};
use heatsink_rules::formula::whole;
use heatsink_rules::{Each, InputKind, On, Rules, WhenRule};
use heatsink_text::{did_you_mean, text};
use std::collections::BTreeMap;

pub fn buttons(rules: &Rules) -> impl Iterator<Item = (&String, &WhenRule)> {
    rules.when.iter().filter(|(_, rule)| rule.on == On::Button)
}

/// A player is told nothing of the buttons that are not theirs.
pub fn find<'a>(rules: &'a Rules, key: &str, gm: bool) -> Ruling<&'a WhenRule> {
    let theirs = || buttons(rules).filter(|(_, rule)| gm || rule.players);
    let Some((_, rule)) = theirs().find(|(known, _)| *known == key) else {
        refuse!(
            "The house rules have no button called {key}. {hint}",
            hint = did_you_mean(key, theirs().map(|(key, _)| key))
        )
    };
    Ok(rule)
}

impl Play for RulePress {
    fn needs(&self) -> Needs<'_> {
        let first = self.runners.iter().flatten().next();
        first.map_or(Needs::gm(), Needs::owner_of)
    }

    fn play(&self, turn: &mut Turn) -> Ruling {
        let rules = turn.table.rules;
        if find(rules, &self.rule, false).is_err() {
            gm_only(turn.sender, text!("Only the GM can press that. Ask them."))?;
        }
        let rule = find(rules, &self.rule, true)?;
        for runner in self.runners.iter().flatten() {
            owner_only(turn.sender, runner)?;
        }
        if let Some(name) = self
            .inputs
            .keys()
            .find(|name| !rule.inputs.contains_key(*name))
        {
            refuse!(
                "This button has no input called {name}. {hint}",
                hint = did_you_mean(name, rule.inputs.keys())
            );
        }
        let mut press = Press {
            rule: self.rule.clone(),
            inputs: BTreeMap::new(),
            enemy: None,
            runners: chosen_runners(&turn.table, rule, self.runners.as_deref())?,
            enemies: chosen_enemies(&turn.table, rule, self.enemies.as_deref())?,
        };
        let mut details = Vec::new();
        for (name, kind) in &rule.inputs {
            let given = self.inputs.get(name).and_then(Option::as_ref);
            let Some(value) = read_input(&turn.table, name, kind, given)? else {
                let Some(enemy) = enemy_input(&rule.inputs, &self.inputs) else {
                    refuse!(
                        "Choose an enemy for {name}, or type a new one.",
                        name = heatsink_rules::name_of(name)
                    )
                };
                press.enemy = Some(enemies::named(turn, enemy)?);
                continue;
            };
            if *kind == InputKind::Number && value.number < whole(0) && !turn.sender.gm {
                refuse!(
                    "Enter 0 or more for {name}.",
                    name = heatsink_rules::name_of(name)
                );
            }
            details.extend(value.in_words(name, kind));
            press.inputs.insert(name.clone(), value.number);
        }
        log_press(turn, rule, &press, &details);
        turn.announce(Event::ButtonPressed(press))
    }
}

fn log_press(turn: &mut Turn, rule: &WhenRule, press: &Press, details: &[String]) {
    let (rule_name, details) = (&rule.label, details.join(", "));
    let runners = press
        .runners
        .as_ref()
        .map(|runners| turn.table.names(runners));
    let text = match (runners, details.is_empty()) {
        (Some(runners), false) => text!("{rule_name}, for {runners}: {details}."),
        (Some(runners), true) => text!("{rule_name}, for {runners}."),
        (None, false) => text!("{rule_name}: {details}."),
        (None, true) => format!("{rule_name}."),
    };
    let audience = if !rule.is_open() && turn.sender.gm {
        Audience::Secret
    } else {
        Audience::Chat
    };
    turn.log.note(text).audience(audience);
}

fn chosen_runners(
    table: &Table,
    rule: &WhenRule,
    runners: Option<&[RunnerId]>,
) -> Ruling<Option<Vec<RunnerId>>> {
    match (rule.each, runners) {
        (_, None) => Ok(None),
        (Some(Each::Runner | Each::Sink), Some([])) => refuse!("Choose at least one runner."),
        (Some(Each::Runner | Each::Sink), Some(runners)) => table.chosen(runners).map(Some),
        (_, Some([])) => Ok(None),
        (_, Some(_)) => refuse!(
            "“{rule}” is not for chosen runners. Leave them out.",
            rule = rule.label
        ),
    }
}

fn chosen_enemies(
    table: &Table,
    rule: &WhenRule,
    named: Option<&[EnemyId]>,
) -> Ruling<Option<Vec<EnemyId>>> {
    let named = match (rule.each, named) {
        (Some(Each::Enemy), Some([])) => refuse!("Choose at least one enemy."),
        (Some(Each::Enemy), Some(named)) => named,
        (_, None | Some([])) => return Ok(None),
        (_, Some(_)) => refuse!(
            "“{rule}” is not for chosen enemies. Leave them out.",
            rule = rule.label
        ),
    };
    let mut chosen = Vec::new();
    for enemy in named {
        enemies::name(table, enemy)?;
        if !chosen.contains(enemy) {
            chosen.push(enemy.clone());
        }
    }
    Ok(Some(chosen))
}
