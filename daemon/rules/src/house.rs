//! The shape of house rules with consequences: tracks, when rules, tables and conditions.

use crate::formula::{Formula, LARGEST};
use crate::input::InputKind;
use crate::kinds::{ConditionTest, RewardAmount};
use crate::secrecy::Secret;
use crate::subject::Wanted;
use crate::typed::{HouseFormula, RuleFormula};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Track {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// Who has one: the `crew` (the default), each `runner`, or each `enemy`.
    #[serde(default)]
    pub of: TrackOf,
    /// The length of its gauge.
    pub size: Option<u16>,
    /// It is held between 0 and this.
    pub max: Option<u32>,
    /// Whether it is for the GM alone. An enemy's always is, since enemies are the GM's secret.
    pub secret: Option<bool>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TrackOf {
    #[default]
    Crew,
    Runner,
    Enemy,
}

impl Track {
    /// What it shows for a stored value. One that was never set is 0, and none shows more than its `max`.
    pub fn held(&self, stored: Option<&u32>) -> u32 {
        stored.map_or(0, |value| self.most().min(*value))
    }

    pub fn most(&self) -> u32 {
        self.max.unwrap_or(LARGEST).min(LARGEST)
    }

    pub fn is_secret(&self) -> bool {
        self.secret == Some(true) || self.of == TrackOf::Enemy
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WhenRule {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// A sentence shown in a button's form.
    #[serde(default)]
    pub hint: String,
    /// What sets it off: `button`, `trigger`, `run-start`, `run-end`, `heat`, `compromise`, `learns`, `downtime-open`, `downtime-close`, `days`, `remedy`, `action` or `track`.
    pub on: On,
    /// On `trigger`, only this one.
    pub trigger: Option<String>,
    /// Only this kind of sink, for an event about a sink or with `each = "sink"`.
    pub sink: Option<String>,
    /// On `remedy`, only this one.
    pub remedy: Option<String>,
    /// On `action`, only this one.
    pub action: Option<String>,
    /// On `action`, only this outcome: `success`, `failure`, `beaten`, `critical` or `done`.
    pub outcome: Option<ActionOutcome>,
    /// On `track`, only this one.
    pub track: Option<String>,
    /// On `days`: it fires each time that the calendar reaches a multiple of this.
    pub every: Option<u16>,
    /// Repeats it for each `runner`, `sink` or `enemy`.
    pub each: Option<Each>,
    /// Whether a button with `each = "runner"` is also on a player's own Heat tab.
    #[serde(default)]
    pub players: bool,
    /// Whether players get only its `say` and its changes to open numbers, and never its name or its dice.
    #[serde(default)]
    pub secret: bool,
    /// What a button asks for. Each is `number`, `switch`, `zone`, `enemy` or one of the lists under `choices`.
    #[serde(default)]
    #[schemars(with = "IndexMap<String, String>")]
    pub inputs: IndexMap<String, InputKind>,
    /// Values of your own, by name. They are worked out once for the event, in order.
    #[serde(default)]
    pub r#let: IndexMap<String, HouseFormula>,
    /// It fires only where this is not 0.
    pub r#if: Option<HouseFormula>,
    /// Values to set, by name: a track, a stat, `pending`, the sink's `heat`, or an innate sink's, as `"personal.heat"`.
    #[serde(default)]
    pub set: IndexMap<String, HouseFormula>,
    /// Amounts to add, by the same names. A negative amount takes away.
    #[serde(default)]
    pub add: IndexMap<String, HouseFormula>,
    /// The table to roll on.
    pub draw: Option<String>,
    /// What is posted to chat. `{name}` stands for any name that its formulas can use, or `runner`, `sink` or `enemy`.
    pub say: Option<String>,
    /// The same for the GM alone, under "Waiting for you".
    pub tell_gm: Option<String>,
    #[serde(skip)]
    pub bound: Bound,
}

impl WhenRule {
    /// What a when rule's dotted key starts with.
    pub const SECTION: &str = "when.";

    pub fn is_open(&self) -> bool {
        self.bound.secret.is_none()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum On {
    Button,
    Trigger,
    RunStart,
    RunEnd,
    Heat,
    Compromise,
    Learns,
    DowntimeOpen,
    DowntimeClose,
    Days,
    Remedy,
    Action,
    Track,
}

impl On {
    pub fn is_about_a_sink(self) -> bool {
        matches!(
            self,
            Self::Heat | Self::Compromise | Self::Learns | Self::Remedy
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Each {
    Runner,
    Sink,
    Enemy,
}

// How a downtime action came out. One with no roll is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ActionOutcome {
    Success,
    Failure,
    Beaten,
    Critical,
    Done,
}

impl ActionOutcome {
    /// Its key in the rules file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Failure => "failure",
            Self::Beaten => "beaten",
            Self::Critical => "critical",
            Self::Done => "done",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    /// What the chat card says.
    #[serde(default)]
    pub text: String,
    /// A number shown after the text.
    pub amount: Option<RuleFormula<RewardAmount>>,
    /// Values to set, by name: a track, a stat, `pending`, the sink's `heat`, or an innate sink's, as `"personal.heat"`.
    #[serde(default)]
    pub set: IndexMap<String, HouseFormula>,
    /// Amounts to add, by the same names. A negative amount takes away.
    #[serde(default)]
    pub add: IndexMap<String, HouseFormula>,
    /// The table to roll on.
    pub draw: Option<String>,
    /// What is posted to chat. `{name}` stands for any name that its formulas can use, or `runner`, `sink` or `enemy`.
    pub say: Option<String>,
    /// The same for the GM alone, under "Waiting for you".
    pub tell_gm: Option<String>,
    #[serde(skip)]
    pub bound: Bound,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RollTable {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// Whether it is for the GM alone. Every rule that draws on it is then secret too.
    #[serde(default)]
    pub secret: bool,
    /// What is rolled.
    pub roll: HouseFormula,
    /// Its rows, lowest first.
    pub results: Vec<TableRow>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TableRow {
    /// The highest roll that gives this row. Leave it out of the last row, for anything higher.
    pub up_to: Option<i32>,
    /// Values to set, by name: a track, a stat, `pending`, the sink's `heat`, or an innate sink's, as `"personal.heat"`.
    #[serde(default)]
    pub set: IndexMap<String, HouseFormula>,
    /// Amounts to add, by the same names. A negative amount takes away.
    #[serde(default)]
    pub add: IndexMap<String, HouseFormula>,
    /// The table to roll on.
    pub draw: Option<String>,
    /// What is posted to chat. `{name}` stands for any name that its formulas can use, or `runner`, `sink` or `enemy`.
    pub say: Option<String>,
    /// The same for the GM alone, under "Waiting for you".
    pub tell_gm: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// It holds for a runner while this is above 0.
    pub r#if: RuleFormula<ConditionTest>,
    /// What it means, as players read it.
    #[serde(default)]
    pub text: String,
    /// Added to the rolls that Heatsink makes for the runner: dice in Shadowrun, and to the total in Savage Worlds.
    #[serde(default)]
    pub dice: i8,
    /// Whether players learn of it only when it holds.
    #[serde(default)]
    pub secret: bool,
}

impl Condition {
    pub fn is_open(&self) -> bool {
        !self.secret && !self.r#if.reads_a_secret()
    }
}

/// What a when rule, a table's row or an action's outcome does.
#[derive(Clone, Copy)]
pub struct Effects<'a> {
    pub set: &'a IndexMap<String, HouseFormula>,
    pub add: &'a IndexMap<String, HouseFormula>,
    pub draw: Option<&'a str>,
    pub say: Option<&'a str>,
    pub tell_gm: Option<&'a str>,
}

/// Serde cannot share fields between tables that refuse unknown keys, so each of these spells them out.
macro_rules! has_effects {
    ($($holder:ty),*) => {$(
        impl $holder {
            pub fn effects(&self) -> Effects<'_> {
                Effects {
                    set: &self.set,
                    add: &self.add,
                    draw: self.draw.as_deref(),
                    say: self.say.as_deref(),
                    tell_gm: self.tell_gm.as_deref(),
                }
            }
        }
    )*};
}

has_effects!(WhenRule, Reward, TableRow);

impl Effects<'_> {
    /// Whether they change a value or say something in chat.
    pub fn shows(&self) -> bool {
        !self.set.is_empty() || !self.add.is_empty() || self.say.is_some()
    }
    pub fn is_empty(&self) -> bool {
        let texts = [self.draw, self.say, self.tell_gm];
        self.set.is_empty() && self.add.is_empty() && texts.iter().all(Option::is_none)
    }
}

/// What was found out about a rule as the file was loaded. It covers the tables that the rule draws on.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bound {
    /// What each name that it uses stands for.
    pub names: BTreeMap<String, Wanted>,
    pub needs_enemy: bool,
    /// The values that its formulas and sentences read.
    pub reads: BTreeSet<Wanted>,
    /// The values that it can change.
    pub changes: BTreeSet<Wanted>,
    /// The keys of the tables that it can draw on.
    pub tables: BTreeSet<String>,
    pub secret: Option<Secret>,
    /// Its formulas that have a slip, by their place in the file.
    pub(super) slips: BTreeMap<Vec<String>, Formula>,
}

/// A part of a `say` or a `tell_gm`.
pub enum Piece<'a> {
    Text(&'a str),
    /// It stood in curly brackets, at this offset.
    Name(usize, &'a str),
}

pub fn pieces(sentence: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = sentence;
    while let Some((text, after)) = rest.split_once('{')
        && let Some((name, remainder)) = after.split_once('}')
    {
        pieces.push(Piece::Text(text));
        pieces.push(Piece::Name(sentence.len() - after.len(), name.trim()));
        rest = remainder;
    }
    pieces.push(Piece::Text(rest));
    pieces
}
