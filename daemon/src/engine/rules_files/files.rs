//! Which rules file each world plays.
//!
//! An `owner` is the id of the world whose own file is meant, or `None` for the shared file.

use super::live::LiveRules;
use heatsink_store::{Store, Stored};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Clone)]
pub struct RulesFiles {
    shared: LiveRules,
    /// Of the worlds that play a file of their own, by world id.
    own: BTreeMap<String, LiveRules>,
}

impl RulesFiles {
    /// Starts on the last good rules of the `shared` file, and of the own file of each world that `exists`.
    pub fn load(store: &Store, shared: PathBuf, exists: impl Fn(&str) -> bool) -> Stored<Self> {
        let mut own = BTreeMap::new();
        for file in store.rules_files().own_files()? {
            if file.in_use && exists(&file.world) {
                let live = LiveRules::load_own(store, &file.world, &file.name)?;
                own.insert(file.world, live);
            }
        }
        let shared = LiveRules::load(store, shared)?;
        Ok(Self { shared, own })
    }

    pub fn shared(&self) -> &LiveRules {
        &self.shared
    }

    /// The owner of the file that a world plays.
    pub fn owner<'a>(&self, world: &'a str) -> Option<&'a str> {
        self.own.contains_key(world).then_some(world)
    }

    /// A world with no file of its own stands for the shared one.
    pub fn of(&self, owner: Option<&str>) -> &LiveRules {
        owner
            .and_then(|world| self.own.get(world))
            .unwrap_or(&self.shared)
    }

    pub(super) fn of_mut(&mut self, owner: Option<&str>) -> &mut LiveRules {
        owner
            .and_then(|world| self.own.get_mut(world))
            .unwrap_or(&mut self.shared)
    }

    /// The shared rules come first.
    pub fn all(&self) -> impl Iterator<Item = &LiveRules> {
        std::iter::once(&self.shared).chain(self.own.values())
    }

    /// With `None`, the world goes back to the shared file.
    pub(super) fn give(&mut self, world: &str, own: Option<LiveRules>) {
        self.own.remove(world);
        self.own.extend(own.map(|own| (world.to_owned(), own)));
    }
}
