//! What the House rules window shows.

use crate::Action;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Players get the subjects alone, with no secret and no button.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesPage {
    pub subjects: Vec<RulesSubject>,
    /// Those that fit this world come first.
    pub recipes: Vec<RecipeView>,
    /// Newest first.
    pub versions: Vec<RulesVersion>,
    pub file: Option<RulesFileView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesSubject {
    /// Its dotted key in the rules file.
    pub key: String,
    pub title: String,
    pub about: String,
    /// It is technical, or belongs to a rule set that this world does not play. These come last.
    pub aside: bool,
    pub lines: Vec<RulesLine>,
    pub actions: Vec<Action>,
}

/// One setting, or one entry such as a trigger.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesLine {
    /// Its dotted key in the rules file.
    pub key: String,
    pub title: String,
    pub standing: Standing,
    pub facts: Vec<RulesFact>,
    pub actions: Vec<Action>,
}

/// How a line compares with the built-in rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    BuiltIn,
    Changed,
    Added,
    Off,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesFact {
    /// Empty where the line's title says what the value is.
    pub name: String,
    pub value: String,
    /// The built-in value, if it is another.
    pub built_in: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RecipeView {
    pub name: String,
    pub title: String,
    pub does: String,
    pub credit: String,
    /// Whether it is meant for this world's game system, or for a rule set that it plays.
    pub fits: bool,
    /// Whether it is in the rules file.
    pub added: bool,
    /// What the GM should know before pressing its button.
    pub warning: String,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesVersion {
    /// Its id, for `rules-revert`. A later version has a higher one.
    pub version: u32,
    /// When it came into force, in milliseconds since 1970. The first Heatsink kept no dates.
    pub at: Option<u64>,
    /// How it differs from the version before it.
    pub changes: Vec<String>,
    /// Whether there is none before it.
    pub oldest: bool,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RulesFileView {
    pub path: String,
    pub text: String,
    /// Whether it is this world's own file, and not the shared one.
    pub own: bool,
    /// The titles of the other worlds that play this file.
    pub shared_with: Vec<String>,
    pub actions: Vec<Action>,
}
