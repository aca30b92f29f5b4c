//! Tracks, when rules, tables and conditions, as a GM would say them.

use crate::house::{Condition, Each, Effects, On, RollTable, Track, TrackOf, WhenRule};
use crate::kinds::HEAT;
use crate::model::Rules;
use crate::names::PENDING;
use crate::typed::HouseFormula;
use heatsink_text::{capitalised, count, from_key, list};

pub fn track(track: &Track) -> String {
    let owner = match track.of {
        TrackOf::Crew => "one for the crew",
        TrackOf::Runner => "one for each runner",
        TrackOf::Enemy => "one for each enemy",
    };
    let mut parts = vec![owner.to_owned()];
    parts.extend(track.size.map(|size| format!("with a gauge of {size}")));
    parts.extend(track.max.map(|max| format!("never above {max}")));
    if track.is_secret() {
        parts.push("for the GM's eyes only".to_owned());
    }
    capitalised(&parts.join(", "))
}

pub fn condition(condition: &Condition) -> String {
    let mut parts = Vec::new();
    if condition.dice != 0 {
        let sign = if condition.dice < 0 { '−' } else { '+' };
        let dice = count(condition.dice.unsigned_abs(), "die");
        parts.push(format!("{sign}{dice} on their rolls"));
    }
    if !condition.text.is_empty() {
        parts.push(format!("“{}”", condition.text));
    }
    if parts.is_empty() {
        parts.push("it shows on their tab".to_owned());
    }
    let test = condition.r#if.source();
    marked(
        format!("For a runner, while {test}: {}", list(parts)),
        condition.secret,
    )
}

/// `is_marked` is whether the entry has `secret = true`.
fn marked(words: String, is_marked: bool) -> String {
    if is_marked {
        return format!("{words} (secret)");
    }
    words
}

pub struct Wording<'a> {
    pub rules: &'a Rules,
    /// Whether to quote what the GM is told.
    pub for_gm: bool,
}

impl Wording<'_> {
    /// "Every 30 days, for each sink: add −1 to its Heat".
    pub fn rule(&self, rule: &WhenRule) -> String {
        let mut parts = vec![self.event(rule)];
        if !rule.inputs.is_empty() {
            let inputs = rule.inputs.iter();
            let inputs = inputs.map(|(name, kind)| format!("{name} ({})", kind.key()));
            parts.push(format!("asking for {}", list(inputs)));
        }
        if !rule.r#let.is_empty() {
            let values = rule.r#let.iter();
            let values = values.map(|(name, value)| format!("{name} = {}", formula(value)));
            parts.push(format!("with {}", list(values)));
        }
        match rule.each {
            Some(Each::Runner) => parts.push("for each runner".to_owned()),
            Some(Each::Enemy) => parts.push("for each enemy".to_owned()),
            Some(Each::Sink) => parts.push(format!("for each {}", self.sink(rule))),
            None => {}
        }
        parts.extend(rule.r#if.iter().map(|test| format!("if {}", formula(test))));
        let mut text = format!("{}: {}", parts.join(", "), self.effects(rule.effects()));
        if !rule.hint.is_empty() {
            text += &format!(" (its form says “{}”)", rule.hint);
        }
        marked(text, rule.secret)
    }

    pub fn table(&self, table: &RollTable) -> String {
        let rows = table.results.iter().map(|row| match row.up_to {
            Some(up_to) => format!("up to {up_to}, {}", self.effects(row.effects())),
            None => format!("otherwise, {}", self.effects(row.effects())),
        });
        let rows: Vec<_> = rows.collect();
        let words = format!("Roll {}: {}", formula(&table.roll), rows.join("; "));
        marked(words, table.secret)
    }

    /// What `set` or `add` changes.
    pub fn target(&self, name: &str) -> String {
        let innate = name.split_once('.');
        let innate = innate.and_then(|(kind, _heat)| self.rules.sinks.get(kind));
        match (self.rules.label_of(name), innate) {
            (Some(label), _) => label.to_owned(),
            (None, Some(kind)) => kind.label.clone(),
            (None, None) if name == HEAT => "its Heat".to_owned(),
            (None, None) if name == PENDING => "pending Heat".to_owned(),
            (None, None) => from_key(name),
        }
    }

    fn effects(&self, effects: Effects) -> String {
        let mut parts = Vec::new();
        for (name, value) in effects.set {
            parts.push(format!("set {} to {}", self.target(name), formula(value)));
        }
        for (name, amount) in effects.add {
            parts.push(format!("add {} to {}", formula(amount), self.target(name)));
        }
        if let Some(key) = effects.draw {
            let table = self.rules.tables.get(key);
            let label = table.map_or(key, |table| &table.label);
            parts.push(format!("roll on the table “{label}”"));
        }
        parts.extend(effects.say.map(|text| format!("say “{text}”")));
        if self.for_gm {
            parts.extend(effects.tell_gm.map(|text| format!("tell the GM “{text}”")));
        }
        match (parts.is_empty(), self.for_gm) {
            (false, _) => list(parts),
            (true, true) => "nothing happens".to_owned(),
            (true, false) => "nothing shows".to_owned(),
        }
    }

    fn event(&self, rule: &WhenRule) -> String {
        let rules = self.rules;
        let sink = self.sink(rule);
        match rule.on {
            On::Button if rule.players => "When the GM or a player presses it".to_owned(),
            On::Button => "When the GM presses it".to_owned(),
            On::Trigger => match &rule.trigger {
                Some(key) => format!("When “{}” is recorded", rules.triggers[key].label),
                None => "When a trigger is recorded".to_owned(),
            },
            On::RunStart => "When a run starts".to_owned(),
            On::RunEnd => "When a run ends".to_owned(),
            On::Heat => format!("When the Heat on any {sink} changes"),
            On::Compromise => format!("When any {sink} is compromised"),
            On::Learns => format!("When an enemy learns of any {sink}"),
            On::DowntimeOpen => "When a downtime opens".to_owned(),
            On::DowntimeClose => "When a downtime closes".to_owned(),
            On::Days => match rule.every {
                Some(days @ 2..) => format!("Every {days} days"),
                _ => "Every day".to_owned(),
            },
            On::Remedy => match &rule.remedy {
                Some(key) => format!("When “{}” is finished", rules.remedies[key].label),
                None => format!("When a remedy is finished on any {sink}"),
            },
            On::Action => self.action(rule),
            On::Track => match &rule.track {
                Some(key) => format!("When {} changes", rules.tracks[key].label),
                None => "When any track changes".to_owned(),
            },
        }
    }

    fn action(&self, rule: &WhenRule) -> String {
        let action = match &rule.action {
            Some(key) => format!("“{}”", self.rules.hunted.actions[key].label),
            None => "a downtime action".to_owned(),
        };
        match rule.outcome {
            Some(outcome) => format!("When the outcome of {action} is “{}”", outcome.key()),
            None => format!("When {action} is resolved"),
        }
    }

    fn sink(&self, rule: &WhenRule) -> &str {
        match &rule.sink {
            Some(kind) => &self.rules.sinks[kind].label,
            None => "sink",
        }
    }
}

fn formula(HouseFormula(formula): &HouseFormula) -> String {
    let source = formula.source().trim();
    match source.strip_prefix('-') {
        Some(rest) => format!("−{rest}"),
        None => source.to_owned(),
    }
}
