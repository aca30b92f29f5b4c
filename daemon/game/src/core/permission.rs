//! Who may send what, and in which worlds.

use super::refusal::Ruling;
use super::table::Table;
use crate::refuse;
use heatsink_protocol::{Code, Refusal, RuleSet, RunnerId, Sender};
use heatsink_rules::Rules;
use heatsink_text::text;

/// What must hold before a command is played.
pub struct Needs<'a> {
    /// The runner whose player may send it too. Without one it is the GM's alone.
    owner_of: Option<&'a RunnerId>,
    numbers: bool,
    rule_set: Option<RuleSet>,
}

impl<'a> Needs<'a> {
    pub fn gm() -> Self {
        Self {
            owner_of: None,
            numbers: false,
            rule_set: None,
        }
    }

    pub fn owner_of(runner: &'a RunnerId) -> Self {
        Self {
            owner_of: Some(runner),
            ..Self::gm()
        }
    }

    /// Being accepted or refused would give amounts of Heat away, so it is the GM's while numbers are hidden.
    pub fn who_sees_numbers(self) -> Self {
        Self {
            numbers: true,
            ..self
        }
    }

    pub fn playing(self, rule_set: RuleSet) -> Self {
        Self {
            rule_set: Some(rule_set),
            ..self
        }
    }

    pub fn check_sender(&self, rules: &Rules, sender: &Sender) -> Ruling {
        match self.owner_of {
            Some(runner) if rules.visibility.numbers || !self.numbers => owner_only(sender, runner),
            _ => gm_only(sender, text!("Only the GM can do that. Ask them.")),
        }
    }

    pub fn check_world(&self, table: &Table) -> Ruling {
        match self.rule_set {
            Some(rule_set) if !table.plays(rule_set) => refuse!(
                "This world does not play {rule_set}. The GM can choose its rule sets on the Heat board.",
                rule_set = rule_set.title()
            ),
            _ => Ok(()),
        }
    }
}

/// The GM counts as the owner of every runner.
pub fn owner_only(sender: &Sender, runner: &RunnerId) -> Ruling {
    if sender.gm || sender.owns.contains(runner) {
        return Ok(());
    }
    let message = text!("That is not your runner. Ask their player or the GM.");
    Err(Refusal::new(Code::Forbidden, message))
}

pub fn gm_only(sender: &Sender, message: String) -> Ruling {
    if sender.gm {
        return Ok(());
    }
    Err(Refusal::new(Code::Forbidden, message))
}
