//! The records of Heat & Hunted.

use heatsink_protocol::{EnemyId, RunnerId};
use heatsink_text::text;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pursuer {
    pub name: String,
    pub why: String,
    pub die: u8,
    pub hunted: bool,
    /// Empty for the whole team.
    pub runners: Vec<RunnerId>,
    pub foreshadowed: bool,
    pub hide_name: bool,
    /// The contacts who have gone quiet.
    pub quiet: String,
    /// The runners whom the GM has ruled that it found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub found: Vec<RunnerId>,
    /// The pursuer whose Heat this hunt grew out of, while that Heat stayed on the others.
    pub grew_from: Option<String>,
    /// Whose pursuit it is. Without one, it is the enemy of the same name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enemy: Option<EnemyId>,
}

impl Pursuer {
    /// What players may call them.
    pub fn public_name(&self) -> String {
        if self.hide_name {
            text!("Someone unknown")
        } else {
            self.name.clone()
        }
    }

    /// What the GM is told besides.
    pub fn aside(&self) -> &str {
        if self.hide_name { &self.name } else { "" }
    }
}
