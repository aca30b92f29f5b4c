//! A formula in the rules, which knows its kind, its key and what each of its names stands for.

use crate::budget::Work;
use crate::dice::term::Roller;
use crate::formula::{EvalError, Formula, Number, whole};
use crate::keys::{Key, Kind, Written};
use crate::kinds::FormulaKind;
use crate::problem::Fault;
use crate::subject::{About, ValuesOf, Wanted};
use heatsink_text::{Language, list};
use std::fmt;
use std::marker::PhantomData;
use toml::Value;

#[derive(Debug, Clone, PartialEq)]
pub struct RuleFormula<K> {
    pub(super) formula: Formula,
    /// This and `wants` are filled in by `bind`, as the rules are loaded.
    pub(super) key: String,
    /// What its subject is asked for, by name. Where a name is here twice, the first value found counts.
    pub(super) wants: Vec<(String, Wanted)>,
    pub(super) reads_a_secret: bool,
    kind: PhantomData<K>,
}

/// Why a formula has no result.
#[derive(Debug, Clone, PartialEq)]
pub enum Unworkable {
    /// The subject lacks a value.
    Missing(Wanted),
    /// The formula at this key is at fault.
    Broken { key: String, error: EvalError },
}

impl<K: FormulaKind> RuleFormula<K> {
    pub fn source(&self) -> &str {
        self.formula.source()
    }

    pub fn uses(&self, name: &str) -> bool {
        self.formula.uses(name)
    }

    /// Whether its working would give a secret track away.
    pub fn reads_a_secret(&self) -> bool {
        self.reads_a_secret
    }

    /// What its subject is asked for.
    pub fn reads(&self) -> impl Iterator<Item = &Wanted> {
        self.wants.iter().map(|(_, wanted)| wanted)
    }

    pub fn work(&self) -> Work {
        self.formula.work()
    }

    pub fn has_dice(&self) -> bool {
        self.formula.dice_offset().is_some()
    }

    /// The same formula with its dice rolled.
    pub fn rolled(
        &self,
        own: &K,
        subject: &impl ValuesOf<K::About>,
        roller: Roller,
    ) -> Result<Self, Unworkable> {
        let scope = |name: &str| self.value(name, own, subject);
        let formula = self
            .formula
            .rolled(&scope, roller)
            .map_err(|error| self.unworkable(error))?;
        Ok(Self {
            formula,
            key: self.key.clone(),
            wants: self.wants.clone(),
            ..*self
        })
    }

    /// Where a name first stands in the source.
    pub(super) fn offset_of(&self, name: &str) -> Option<usize> {
        let (offset, _) = self.formula.names().find(|(_, used)| *used == name)?;
        Some(offset)
    }

    /// The result, rounded down and never below 0.
    pub fn work_out(&self, own: &K, subject: &impl ValuesOf<K::About>) -> Result<u32, Unworkable> {
        let scope = |name: &str| self.value(name, own, subject);
        self.formula
            .eval(&scope)
            .map_err(|error| self.unworkable(error))
    }

    /// The arithmetic in words, with the values filled in. `label` gives the words for a name.
    pub fn explain(
        &self,
        own: &K,
        subject: &impl ValuesOf<K::About>,
        label: &dyn Fn(&str) -> String,
    ) -> String {
        let scope = |name: &str| self.value(name, own, subject);
        self.formula.working(label, &scope)
    }

    pub fn only_name(&self, own: &K, subject: &impl ValuesOf<K::About>) -> Option<&str> {
        self.formula
            .only_name(&|name| self.value(name, own, subject))
    }

    fn value(&self, name: &str, own: &K, subject: &impl ValuesOf<K::About>) -> Option<Number> {
        match K::NAMES.iter().find(|declared| declared.name == name) {
            Some(declared) if self.wanted_for(name).next().is_none() => {
                Some(whole((declared.value)(own)))
            }
            _ => self
                .wanted_for(name)
                .find_map(|wanted| subject.value(wanted)),
        }
    }

    fn wanted_for(&self, name: &str) -> impl Iterator<Item = &Wanted> {
        self.wants
            .iter()
            .filter(move |(known, _)| known == name)
            .map(|(_, wanted)| wanted)
    }

    fn unworkable(&self, error: EvalError) -> Unworkable {
        if let EvalError::Missing(name) = &error
            && let Some(wanted) = self.wanted_for(name).next()
        {
            return Unworkable::Missing(wanted.clone());
        }
        Unworkable::Broken {
            key: self.key.clone(),
            error,
        }
    }
}

impl<K: FormulaKind> Written for RuleFormula<K> {
    fn kind() -> Kind {
        let own = K::NAMES
            .iter()
            .map(|own| format!("`{}` ({})", own.name, own.meaning));
        let others = K::About::NAMES_IN_WORDS
            .iter()
            .map(|words| words.to_string());
        let names = Language::ENGLISH.speak(|| list(own.chain(others)));
        Kind::Formula(Some(format!("It can use {names}.")))
    }

    fn read(value: &Value, key: &Key) -> Result<Self, Fault> {
        Ok(Self {
            formula: Formula::read(value, key)?,
            key: String::new(),
            wants: Vec::new(),
            reads_a_secret: false,
            kind: PhantomData,
        })
    }
}

/// A formula of a when rule or a table. Its names depend on the event, so the rule that uses it knows what they mean.
#[derive(Debug, Clone, PartialEq)]
pub struct HouseFormula(pub Formula);

impl Written for HouseFormula {
    fn kind() -> Kind {
        Formula::kind()
    }

    fn read(value: &Value, key: &Key) -> Result<Self, Fault> {
        Formula::read(value, key).map(Self)
    }
}

impl fmt::Display for HouseFormula {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let source = self.0.source().trim();
        match source.strip_prefix('-') {
            Some(rest) => write!(formatter, "−{rest}"),
            None => formatter.write_str(source),
        }
    }
}
