//! What a trigger or a button asks for.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Deserialize, Serialize)]
#[serde(from = "String", into = "String")]
pub enum InputKind {
    Zone,
    Number,
    Switch,
    Enemy,
    /// One of the entries of this list under `[choices]`.
    Choice(String),
    /// One of the runner's sinks of this kind.
    Sink(String),
}

impl InputKind {
    /// No kind of sink may have the name of one of these.
    pub const RESERVED: [Self; 2] = [Self::Zone, Self::Number];

    /// The kinds that are not the file's own. A kind of sink or a list with such a name comes first.
    pub const BUILT_IN: [Self; 4] = [Self::Zone, Self::Number, Self::Switch, Self::Enemy];

    /// How the rules file spells it.
    pub fn key(&self) -> &str {
        match self {
            Self::Zone => "zone",
            Self::Number => "number",
            Self::Switch => "switch",
            Self::Enemy => "enemy",
            Self::Choice(key) | Self::Sink(key) => key,
        }
    }

    pub fn sink_kind(&self) -> Option<&str> {
        match self {
            Self::Sink(kind) => Some(kind),
            _ => None,
        }
    }
}

/// Any word is taken for a kind of sink at first. `spelling` sorts them out, once the whole file is known.
impl From<String> for InputKind {
    fn from(key: String) -> Self {
        Self::Sink(key)
    }
}

impl From<InputKind> for String {
    fn from(kind: InputKind) -> Self {
        kind.key().to_owned()
    }
}
