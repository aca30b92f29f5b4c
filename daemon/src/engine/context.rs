//! One world, and all that a request in it may touch.

use super::{clients::Clients, limits::Time, live_rules::LiveRules, room::Room, storage::Storage};
use crate::{dice::Dice, game::Table};

pub struct Context<'a> {
    pub room: &'a mut Room,
    pub rules: &'a LiveRules,
    /// Whether another world plays the same rules file.
    pub shares_rules: bool,
    pub storage: &'a Storage,
    pub clients: &'a mut Clients,
    pub dice: &'a mut dyn Dice,
    pub now: Time,
}

impl Context<'_> {
    /// The world under the rules in force.
    pub fn table(&self) -> Table<'_> {
        self.room.table(&self.rules.book)
    }
}
