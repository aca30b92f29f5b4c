//! The work that one command or form may do, whatever it spends it on.

use std::cell::Cell;

/// The steps of each kind of work are in proportion to the time and the memory that it was measured to take.
const STEPS: usize = 10_000_000;
/// For the chances in one form, which are left out past it.
const STEPS_FOR_CHANCES: usize = 2_000_000;
/// For the amounts under one runner's + Heat. Past it a trigger has only its form.
const STEPS_FOR_BUTTONS: usize = 200_000;

#[derive(Debug, Clone, Copy)]
pub enum Work {
    /// A rule is tried for one subject.
    Firing,
    /// A value is changed.
    Change,
    /// A formula of this length is worked out.
    Formula(usize),
    /// So many dice are rolled.
    Dice(usize),
    /// An entry with so many bytes of text is added to the history.
    Entry(usize),
    /// So many bytes are written for someone to read.
    Text(usize),
    /// A command is tried out, or one way for some dice to fall.
    Trial,
    /// The chances are worked out for dice that have so many results.
    Odds(usize),
}

impl Work {
    fn steps(self) -> usize {
        match self {
            Self::Firing => 150,
            Self::Change => 400,
            Self::Formula(length) => 20 + 2 * length,
            Self::Dice(dice) => 40 * dice,
            Self::Entry(bytes) => 500 + 5 * bytes,
            Self::Text(bytes) => 5 * bytes,
            Self::Trial => 500,
            Self::Odds(results) => results * results / 50,
        }
    }
}

#[derive(Debug)]
pub struct Budget {
    /// `None` once it has been overdrawn.
    left: Cell<Option<usize>>,
}

/// The budget does not cover the work.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spent;

impl Budget {
    pub fn for_a_request() -> Self {
        Self::of(STEPS)
    }

    pub fn for_chances() -> Self {
        Self::of(STEPS_FOR_CHANCES)
    }

    pub fn for_buttons() -> Self {
        Self::of(STEPS_FOR_BUTTONS)
    }

    pub fn spend(&self, work: Work) -> Result<(), Spent> {
        let left = self.left.get().ok_or(Spent)?.checked_sub(work.steps());
        self.left.set(left);
        left.map(drop).ok_or(Spent)
    }

    pub fn is_spent(&self) -> bool {
        self.left.get().is_none()
    }

    fn of(steps: usize) -> Self {
        Self {
            left: Cell::new(Some(steps)),
        }
    }
}
