//! The rule sets, and the list of them that a world plays.

use heatsink_text::text;
use serde::de::{self, SeqAccess, Visitor, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{collections::BTreeSet, fmt};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    Getaway,
    Hunted,
    /// Tracks and when rules alone.
    House,
}

impl RuleSet {
    /// How the rules file and the wire spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Getaway => "getaway",
            Self::Hunted => "hunted",
            Self::House => "house",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Getaway => text!("Heat & Getaway"),
            Self::Hunted => text!("Heat & Hunted"),
            Self::House => text!("its own house rules"),
        }
    }

    /// Whether its downtimes are measured in days.
    pub fn spends_days(self) -> bool {
        self != Self::Hunted
    }

    /// Whether its downtimes are measured in actions.
    pub fn spends_actions(self) -> bool {
        self == Self::Hunted
    }
}

/// A list of rule sets. One of the [`WORDS`] can stand for it, and is written wherever it fits.
#[derive(Debug, Clone, Default, PartialEq, Eq, TS)]
#[ts(type = "string | string[]")]
pub struct RuleSets(BTreeSet<RuleSet>);

const WORDS: [&str; 4] = RuleSets::WORDS;

/// What each of the [`WORDS`] stands for.
const MEANINGS: [&[RuleSet]; WORDS.len()] = [
    &[RuleSet::Getaway],
    &[RuleSet::Hunted],
    &[RuleSet::Getaway, RuleSet::Hunted],
    &[RuleSet::House],
];

impl FromIterator<RuleSet> for RuleSets {
    fn from_iter<I: IntoIterator<Item = RuleSet>>(sets: I) -> Self {
        Self(sets.into_iter().collect())
    }
}

impl RuleSets {
    pub const WORDS: [&str; 4] = ["getaway", "hunted", "both", "house"];

    pub fn named(word: &str) -> Option<Self> {
        let index = WORDS
            .iter()
            .position(|known| known.eq_ignore_ascii_case(word))?;
        Some(Self::of(MEANINGS[index]))
    }
    pub fn of(sets: &[RuleSet]) -> Self {
        Self(sets.iter().copied().collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = RuleSet> {
        self.0.iter().copied()
    }
}

impl Serialize for RuleSets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match MEANINGS.iter().position(|sets| self.0.iter().eq(*sets)) {
            Some(index) => WORDS[index].serialize(serializer),
            None => self.0.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for RuleSets {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordOrList)
    }
}

struct WordOrList;

impl<'de> Visitor<'de> for WordOrList {
    type Value = RuleSets;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a rule set, or a list of them")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<RuleSets, E> {
        RuleSets::named(word).ok_or_else(|| E::unknown_variant(word, &WORDS))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<RuleSets, A::Error> {
        BTreeSet::deserialize(SeqAccessDeserializer::new(list)).map(RuleSets)
    }
}
