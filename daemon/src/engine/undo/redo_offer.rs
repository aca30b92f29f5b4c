//! Where Redo is offered. The board has it until play goes on, and the History for longer.

use super::plan::{REACH, find};
use crate::engine::context::Context;
use std::collections::BTreeSet;

/// An undo within reach can have taken back an action that was then at the end of its own reach.
const LOOK_BACK: u32 = 2 * REACH;

#[derive(Clone, Copy, Default)]
pub struct RedoOffer {
    pub is_on_the_board: bool,
    /// The seq of the latest action that is undone.
    latest_undone: Option<u32>,
}

impl RedoOffer {
    pub fn read(context: &Context) -> Self {
        let mut redone = BTreeSet::new();
        let latest = find(context, |record| {
            redone.extend(record.redoes.iter().copied());
            record.is_play() || record.is_standing_undo(&redone)
        });
        let world = &context.session.world;
        let oldest = world.seq.saturating_sub(LOOK_BACK);
        let undone = context
            .storage
            .with(|store| store.journal(world).latest_undone_after(oldest));
        Self {
            is_on_the_board: matches!(latest, Ok(Some(record)) if !record.is_play()),
            // If the journal cannot be read, the button stays, and its form says what is wrong.
            latest_undone: undone.unwrap_or(Some(world.seq)),
        }
    }

    /// `last` is the seq of the campaign's last record.
    pub fn is_in_the_history(self, last: u32) -> bool {
        self.latest_undone
            .is_some_and(|undone| last - undone < LOOK_BACK)
    }
}
