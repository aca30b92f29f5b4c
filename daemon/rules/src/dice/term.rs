//! The dice that a formula can roll.

use super::odds::Odds;
use super::roll::{Dice, pool};
use heatsink_protocol::Throw;
use std::fmt;

/// The most sides that a formula's die can have.
pub const MAX_SIDES: u8 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    pub scoring: Scoring,
    pub count: u32,
    pub sides: u8,
}

/// How the faces make a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scoring {
    Sum,
    Best,
    Hits,
}

/// Gives each term its result.
pub type Roller<'a> = &'a mut dyn FnMut(Term) -> u32;

impl Term {
    pub fn throw(self, dice: &mut dyn Dice, hit_on: u8) -> Throw {
        let label = self.to_string();
        if self.scoring == Scoring::Hits {
            return pool(dice, &label, self.count, hit_on, false);
        }
        let faces: Vec<_> = (0..self.count).map(|_| dice.roll(self.sides)).collect();
        let values = faces.iter().copied().map(u32::from);
        let total = match self.scoring {
            Scoring::Best => values.max().unwrap_or(0),
            _ => values.sum(),
        };
        Throw {
            label,
            sides: self.sides,
            faces,
            hit_on: None,
            total,
        }
    }

    pub fn odds(self, hit_on: u8) -> Odds {
        let mut die = Odds::default();
        for face in 1..=self.sides {
            die.add(face.into(), 1.0 / f64::from(self.sides));
        }
        let dice = 0..self.count;
        match self.scoring {
            Scoring::Sum => dice.fold(Odds::certain(0), |so_far, _| so_far.plus(&die)),
            Scoring::Best => dice.fold(Odds::certain(0), |so_far, _| so_far.highest(&die)),
            Scoring::Hits => Odds::pool(self.count, hit_on, false),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, sides, .. } = self;
        match self.scoring {
            Scoring::Sum => write!(formatter, "{count}d{sides}"),
            Scoring::Best => write!(formatter, "best of {count}d{sides}"),
            Scoring::Hits => write!(formatter, "hits on {count}d6"),
        }
    }
}
