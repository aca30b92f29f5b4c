//! Every world's room, and what they share.

use super::{
    clients::{ClientId, Clients},
    context::Context,
    errands::Errands,
    limits::Time,
    live_rules::LiveRules,
    room::Room,
    storage::Storage,
};
use crate::{
    dice::Dice,
    store::{RequestKey, World},
};
use std::collections::{BTreeMap, BTreeSet};

pub struct Worlds {
    /// By world id.
    pub rooms: BTreeMap<String, Room>,
    pub shared_rules: LiveRules,
    /// Of the worlds that play a file of their own, by world id.
    pub own_rules: BTreeMap<String, LiveRules>,
    pub storage: Storage,
    pub clients: Clients,
    pub dice: Box<dyn Dice + Send>,
    /// When the input in hand arrived.
    pub now: Time,
    /// The same by the steady clock, which timeouts and rates go by.
    pub steady: Time,
    pub errands: Errands<Self>,
    /// The requests that wait for an errand, and where each one's reply is to go.
    pub replies_owed: BTreeMap<RequestKey, ClientId>,
    /// By their numbers.
    pub shelves_being_filled: BTreeSet<i64>,
}

impl Worlds {
    pub fn get(&self, id: &str) -> Option<&World> {
        self.rooms.get(id).map(|room| &room.world)
    }

    pub fn titles(&self, ids: &[String]) -> Vec<String> {
        let worlds = ids.iter().filter_map(|id| self.get(id));
        worlds.map(|world| world.info.title.clone()).collect()
    }

    /// The rules that a world plays.
    pub fn rules_of(&self, world: &str) -> &LiveRules {
        self.own_rules.get(world).unwrap_or(&self.shared_rules)
    }

    /// The owner of the file that a world plays: itself, or nobody if that is the shared file.
    pub fn owner<'a>(&self, world: &'a str) -> Option<&'a str> {
        self.own_rules.contains_key(world).then_some(world)
    }

    pub fn rules_owned_by(&self, owner: Option<&str>) -> &LiveRules {
        owner.map_or(&self.shared_rules, |world| self.rules_of(world))
    }

    /// The ids of the worlds that play this owner's file.
    pub fn playing(&self, owner: Option<&str>) -> Vec<String> {
        let ids = self.rooms.keys();
        ids.filter(|id| self.owner(id) == owner).cloned().collect()
    }

    pub fn shares_rules(&self, world: &str) -> bool {
        self.owner(world).is_none() && self.rooms.len() > self.own_rules.len() + 1
    }

    /// The shared rules come first.
    pub fn all_rules(&self) -> impl Iterator<Item = &LiveRules> {
        std::iter::once(&self.shared_rules).chain(self.own_rules.values())
    }

    /// Adds a world, or replaces the campaign of one that is being played.
    pub fn put(&mut self, world: World) {
        if let Some(room) = self.rooms.get_mut(&world.info.id) {
            room.world = world;
            room.plotted = None;
        } else {
            self.rooms.insert(world.info.id.clone(), Room::new(world));
        }
    }

    pub fn context(&mut self, world: &str) -> Context<'_> {
        let shares_rules = self.shares_rules(world);
        let room = self.rooms.get_mut(world);
        Context {
            shares_rules,
            room: room.expect("a client is admitted only to a room, and rooms are never removed"),
            rules: self.own_rules.get(world).unwrap_or(&self.shared_rules),
            storage: &self.storage,
            clients: &mut self.clients,
            dice: &mut *self.dice,
            now: self.now,
        }
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(&mut Context)) {
        let ids: Vec<_> = self.rooms.keys().cloned().collect();
        for id in ids {
            visit(&mut self.context(&id));
        }
    }
}
