//! One world's campaign, as it is held in memory.

use crate::record::Record;
use heatsink_game::Facts;
use heatsink_game::state::State;
use heatsink_protocol::{Card, Sheet, WorldInfo, Write};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct World {
    pub number: i64,
    pub info: WorldInfo,
    pub state: State,
    pub facts: Facts,
    /// The chat cards that have yet to be posted, oldest first.
    pub cards: Vec<Card>,
    /// The seq of the last record.
    pub seq: u32,
}

/// How far a campaign has come.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Length {
    pub actions: u32,
    pub day: u32,
    pub last_played: Option<i64>,
}

/// Something that must happen in Foundry exactly once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Write(Write),
    Card(Card),
}

impl Effect {
    pub fn id(&self) -> &str {
        match self {
            Self::Write(write) => &write.id,
            Self::Card(card) => &card.id,
        }
    }
}

impl World {
    /// A world in which nothing has happened. It gets its number when it is stored.
    pub fn new(info: WorldInfo) -> Self {
        let mut world = Self::default();
        world.facts.system.clone_from(&info.system);
        world.info = info;
        world
    }

    /// Puts the effect at the back of the outbox.
    pub fn enqueue(&mut self, effect: Effect) {
        match effect {
            Effect::Write(write) => self.facts.writes.push(write),
            Effect::Card(card) => self.cards.push(card),
        }
    }

    /// All that waits in the outbox.
    pub fn effects(&self) -> Vec<Effect> {
        let writes = self.facts.writes.iter().cloned().map(Effect::Write);
        let cards = self.cards.iter().cloned().map(Effect::Card);
        writes.chain(cards).collect()
    }

    /// Returns whether the record follows on from the last.
    #[must_use]
    pub fn apply(&mut self, record: &Record) -> bool {
        self.seq += 1;
        record.changes.iter().all(|change| self.state.apply(change)) && record.seq == self.seq
    }

    /// `gone` says that the actor is no longer in Foundry.
    pub fn put_sheet(&mut self, sheet: Sheet, gone: bool) {
        if gone {
            self.facts.gone.insert(sheet.uuid.clone());
        } else {
            self.facts.gone.remove(&sheet.uuid);
        }
        self.facts.put_sheet(sheet);
    }
}
