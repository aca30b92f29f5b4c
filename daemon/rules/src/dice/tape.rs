//! Keeps what chance gave a command, so that the command can be played again with the same dice.

use super::roll::Dice;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tape {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faces: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ids: Vec<String>,
}

/// Real dice, with a note taken of each.
pub struct Recorder<'a> {
    dice: &'a mut dyn Dice,
    pub tape: Tape,
}

impl<'a> Recorder<'a> {
    pub fn new(dice: &'a mut dyn Dice) -> Self {
        Self {
            dice,
            tape: Tape::default(),
        }
    }
}

impl Dice for Recorder<'_> {
    fn roll(&mut self, sides: u8) -> u8 {
        *self.tape.faces.push_mut(self.dice.roll(sides))
    }

    fn id(&mut self) -> String {
        self.tape.ids.push_mut(self.dice.id()).clone()
    }
}

/// Dice that fall as the tape says. Past its end they show 1, which never aces.
pub struct Playback<'a> {
    tape: &'a Tape,
    rolls: usize,
    ids: usize,
}

impl<'a> Playback<'a> {
    pub fn new(tape: &'a Tape) -> Self {
        Self {
            tape,
            rolls: 0,
            ids: 0,
        }
    }

    /// Whether the command took all of the tape, and no more.
    pub fn came_out_even(&self) -> bool {
        self.rolls == self.tape.faces.len() && self.ids == self.tape.ids.len()
    }
}

impl Dice for Playback<'_> {
    fn roll(&mut self, sides: u8) -> u8 {
        let face = self.tape.faces.get(self.rolls);
        self.rolls += 1;
        face.map_or(1, |face| sides.min(*face))
    }

    fn id(&mut self) -> String {
        let id = self.tape.ids.get(self.ids).cloned();
        self.ids += 1;
        id.unwrap_or_else(|| format!("playback{}", self.ids))
    }
}
