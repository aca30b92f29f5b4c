//! Every world's session, and what they share.

use super::connection::clients::{ClientId, Clients};
use super::context::Context;
use super::jobs::Jobs;
use super::limits::Time;
use super::rules_files::live::LiveRules;
use super::session::Session;
use super::storage::Storage;
use heatsink_rules::dice::Dice;
use heatsink_store::{RequestKey, World};
use std::collections::{BTreeMap, BTreeSet};

pub struct Worlds {
    /// By world id.
    pub sessions: BTreeMap<String, Session>,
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
    pub jobs: Jobs<Self>,
    /// The requests that wait for an job, and where each one's reply is to go.
    pub replies_owed: BTreeMap<RequestKey, ClientId>,
    /// By their numbers.
    pub spares_being_filled: BTreeSet<i64>,
}

impl Worlds {
    pub fn get(&self, id: &str) -> Option<&World> {
        self.sessions.get(id).map(|session| &session.world)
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
        let ids = self.sessions.keys();
        ids.filter(|id| self.owner(id) == owner).cloned().collect()
    }

    pub fn shares_rules(&self, world: &str) -> bool {
        self.owner(world).is_none() && self.sessions.len() > self.own_rules.len() + 1
    }

    /// The shared rules come first.
    pub fn all_rules(&self) -> impl Iterator<Item = &LiveRules> {
        std::iter::once(&self.shared_rules).chain(self.own_rules.values())
    }

    /// Adds a world, or replaces the campaign of one that is being played.
    pub fn put(&mut self, world: World) {
        if let Some(session) = self.sessions.get_mut(&world.info.id) {
            session.world = world;
            session.plotted = None;
        } else {
            self.sessions
                .insert(world.info.id.clone(), Session::new(world));
        }
    }

    pub fn context(&mut self, world: &str) -> Context<'_> {
        let shares_rules = self.shares_rules(world);
        let session = self.sessions.get_mut(world);
        Context {
            shares_rules,
            session: session
                .expect("a client is admitted only to a session, and sessions are never removed"),
            rules: self.own_rules.get(world).unwrap_or(&self.shared_rules),
            storage: &self.storage,
            clients: &mut self.clients,
            dice: &mut *self.dice,
            now: self.now,
        }
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(&mut Context)) {
        let ids: Vec<_> = self.sessions.keys().cloned().collect();
        for id in ids {
            visit(&mut self.context(&id));
        }
    }
}
