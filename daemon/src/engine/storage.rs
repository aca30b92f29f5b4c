//! The store, and what becomes of its failures.

use crate::logging::CONSOLE;
use heatsink_game::Ruling;
use heatsink_protocol::{Code, Refusal};
use heatsink_store::{Store, StoreError, Stored};
use heatsink_text::text;
use std::cell::OnceCell;

pub struct Storage {
    store: Store,
    /// Set once the database is known to be damaged or removed. Nothing is written after that.
    damage: OnceCell<String>,
    /// A copy only notes a failure, and leaves it to the original to find and deal with.
    is_a_copy: bool,
}

impl Storage {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            damage: OnceCell::new(),
            is_a_copy: false,
        }
    }

    /// The database as it is now, for another thread to read. There is none of one that is in trouble.
    pub fn copy_to_read(&self) -> Option<Self> {
        if self.has_failed() || self.store.check_in_place().is_err() {
            return None;
        }
        let store = Store::open_to_read(self.store.folder()).ok()?;
        store.freeze().ok()?;
        Some(Self {
            is_a_copy: true,
            ..Self::new(store)
        })
    }

    pub fn has_failed(&self) -> bool {
        self.damage.get().is_some()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Uses the store, and turns its failure into a refusal.
    pub fn with<T>(&self, work: impl FnOnce(&Store) -> Stored<T>) -> Ruling<T> {
        work(&self.store).map_err(|error| self.report(&error))
    }

    /// Tells the console and the log, and stops all writing if the database is damaged or removed.
    pub fn report(&self, error: &StoreError) -> Refusal {
        if self.is_a_copy {
            return Refusal::new(Code::Storage, self.damage.get_or_init(|| error.to_string()));
        }
        let message = match self.damage.get() {
            Some(damage) => damage.clone(),
            None => self.deal_with(error),
        };
        error.log();
        tracing::error!(target: CONSOLE, "{message}");
        Refusal::new(Code::Storage, message)
    }

    /// Returns what to tell the GM.
    fn deal_with(&self, error: &StoreError) -> String {
        // Whatever else has failed may have failed for this reason.
        let is_removed = matches!(self.store.check_in_place(), Err(StoreError::Removed));
        let error = if is_removed {
            &StoreError::Removed
        } else {
            error
        };
        let rescued = if error.needs_restore() {
            self.store.rescue()
        } else {
            Ok(())
        };
        let mut message = error.explain(self.store.folder());
        if let Err(failure) = rescued {
            let advice = text!(
                "The latest actions could not be backed up ({failure}), so press Export on the Heat board before you stop Heatsink."
            );
            message = heatsink_text::paragraph([message, advice]);
        }
        if error.needs_restore() && self.store.set_read_only(true).is_ok() {
            self.damage.get_or_init(|| message.clone());
        }
        message
    }

    /// Takes in a check that no request was waiting for. Returns what to tell the GM, if play has to stop.
    pub fn take_check(&self, checked: Stored) -> Option<Refusal> {
        if self.has_failed() {
            return None;
        }
        let refusal = self.report(&checked.err()?);
        self.damage.get().map(|_| refusal)
    }

    /// A damaged database is left as it is.
    pub fn close(self) -> Stored {
        self.take_check(self.store.check_in_place());
        match self.damage.get() {
            Some(_) => Ok(()),
            None => self.store.close(),
        }
    }
}
