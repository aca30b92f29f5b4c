//! Every world's session, and what they share.

use super::connection::admission::Guesses;
use super::connection::clients::{ClientId, Clients};
use super::context::Context;
use super::jobs::Jobs;
use super::limits::Time;
use super::rules_files::files::RulesFiles;
use super::rules_files::live::LiveRules;
use super::session::Session;
use super::storage::Storage;
use super::transfer::under_way::Transfers;
use crate::engine::midweek::invite::Reach;
use heatsink_rules::dice::{Blanks, Dice};
use heatsink_store::World;
use heatsink_text::Language;
use std::collections::BTreeMap;

pub struct Worlds {
    /// By world id. None is ever removed.
    sessions: BTreeMap<String, Session>,
    pub rules_files: RulesFiles,
    pub storage: Storage,
    pub clients: Clients,
    pub dice: Box<dyn Dice + Send>,
    /// When the input in hand arrived.
    pub now: Time,
    /// The same by the steady clock, which timeouts and rates go by.
    pub steady: Time,
    pub jobs: Jobs<Self>,
    pub transfers: Transfers,
    pub reach: Reach,
    pub guesses: Guesses,
}

impl Worlds {
    pub fn new(
        sessions: BTreeMap<String, Session>,
        rules_files: RulesFiles,
        storage: Storage,
        dice: Box<dyn Dice + Send>,
    ) -> Self {
        Self {
            sessions,
            rules_files,
            storage,
            clients: Clients::default(),
            dice,
            now: 0,
            steady: 0,
            jobs: Jobs::default(),
            transfers: Transfers::default(),
            reach: Reach::default(),
            guesses: Guesses::default(),
        }
    }

    /// Every world as it is now, with no clients and no real dice.
    pub fn copy_to_read(&self) -> Option<Self> {
        let storage = self.storage.copy_to_read()?;
        let (sessions, rules_files) = (self.sessions.clone(), self.rules_files.clone());
        Some(Self {
            now: self.now,
            steady: self.steady,
            ..Self::new(sessions, rules_files, storage, Box::new(Blanks::default()))
        })
    }

    /// Whether this client's messages have to wait.
    pub fn is_paused(&self, client: ClientId) -> bool {
        self.clients
            .get(client)
            .is_some_and(|client| match &client.admission {
                Some(admission) => self.session(&admission.world).is_paused,
                None => client.is_paused,
            })
    }

    pub fn sessions(&self) -> impl ExactSizeIterator<Item = &Session> {
        self.sessions.values()
    }

    pub fn find(&self, id: &str) -> Option<&Session> {
        self.sessions.get(id)
    }

    /// Of a world that is known to be there, such as that of a client.
    pub fn session(&self, id: &str) -> &Session {
        &self.sessions[id]
    }

    pub fn get(&self, id: &str) -> Option<&World> {
        Some(&self.find(id)?.world)
    }

    pub fn language(&self, id: &str) -> Language {
        self.session(id).language
    }

    pub fn titles(&self, ids: &[String]) -> Vec<String> {
        let worlds = ids.iter().filter_map(|id| self.get(id));
        worlds.map(|world| world.info.title.clone()).collect()
    }

    /// The rules that a world plays.
    pub fn rules_of(&self, world: &str) -> &LiveRules {
        self.rules_files.of(Some(world))
    }

    /// The ids of the worlds that play this owner's file.
    pub fn playing(&self, owner: Option<&str>) -> Vec<String> {
        let ids = self.sessions.keys();
        ids.filter(|id| self.rules_files.owner(id) == owner)
            .cloned()
            .collect()
    }

    /// The ids of the other worlds that play this world's file.
    pub fn sharers(&self, world: &str) -> Vec<String> {
        let mut ids = self.playing(self.rules_files.owner(world));
        ids.retain(|id| id != world);
        ids
    }

    /// Adds a world, or replaces the campaign of one that is being played.
    pub fn put(&mut self, world: World) {
        let id = world.info.id.clone();
        let folder = self.storage.store().folder();
        match self.sessions.get_mut(&id) {
            Some(session) => session.replace_world(world, folder),
            None => drop(self.sessions.insert(id, Session::new(world, folder))),
        }
    }

    pub fn context(&mut self, world: &str) -> Context<'_> {
        let session = self.sessions.get_mut(world);
        let session = session.expect("a client is admitted only to a session");
        let rules = self.rules_files.of(Some(world));
        Context {
            book: rules.book.in_language(session.language),
            session,
            rules,
            storage: &self.storage,
            clients: &mut self.clients,
            dice: &mut *self.dice,
            now: self.now,
            steady: self.steady,
        }
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(&mut Context)) {
        let ids: Vec<_> = self.sessions.keys().cloned().collect();
        for id in ids {
            visit(&mut self.context(&id));
        }
    }
}
