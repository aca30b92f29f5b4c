//! The imports that are under way, and the replies that wait for them.

use crate::engine::connection::clients::ClientId;
use crate::engine::connection::request;
use crate::engine::jobs::Then;
use crate::engine::limits;
use crate::engine::operation::Asker;
use crate::engine::worlds::Worlds;
use heatsink_game::Ruling;
use heatsink_protocol::Outcome;
use heatsink_store::RequestKey;
use heatsink_text::text;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Transfers {
    /// The requests that wait for a job, and where each one's reply is to go.
    replies_owed: BTreeMap<RequestKey, ClientId>,
    /// By their numbers.
    pub(super) spares_being_filled: BTreeSet<i64>,
}

impl Transfers {
    /// Whether this request's work is going on already. It is then answered once, where it was last sent from.
    pub fn follow_repeat(&mut self, asker: &Asker) -> bool {
        let owed = self.replies_owed.get_mut(&asker.key);
        owed.map(|client| *client = asker.client).is_some()
    }

    /// Returns what answers the request when its work is done.
    pub(super) fn reply_later<T: 'static>(
        &mut self,
        asker: &Asker,
        outcome: fn(T) -> Outcome,
    ) -> Ruling<Then<Worlds, T>> {
        if self.replies_owed.len() >= limits::TRANSFERS {
            return Err(limits::exceeded(text!(
                "Heatsink is busy with other imports. Wait for them, then try again."
            )));
        }
        let mut asker = asker.clone();
        self.replies_owed.insert(asker.key.clone(), asker.client);
        Ok(Box::new(move |worlds, result| {
            let latest = worlds.transfers.replies_owed.remove(&asker.key);
            asker.client = latest.unwrap_or(asker.client);
            request::reply(worlds, &asker, result.map(outcome).map(Some));
        }))
    }
}
