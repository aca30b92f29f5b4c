//! The record of an enemy. What it knows is kept on the sinks, and its pursuits on the pursuers.

use heatsink_protocol::RunnerId;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Enemy {
    pub name: String,
    pub notes: String,
    pub archived: bool,
    /// The players know of it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub known: bool,
    /// The latest triggers that it saw, oldest first.
    pub seen: Vec<Sighting>,
    /// Its names before a rename or a merge, which a sheet may still use.
    pub formerly: Vec<String>,
}

impl Enemy {
    /// Whether the players see its name and its open tracks.
    pub fn is_watched(&self) -> bool {
        self.known && !self.archived
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sighting {
    /// The id of the pending Heat that it caused.
    pub pending: String,
    pub day: u32,
    pub runner: RunnerId,
    pub label: String,
    pub heat: u32,
}
