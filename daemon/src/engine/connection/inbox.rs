//! What clients have sent, until it is their turn. It is their turn at once, unless they are paused.

use super::clients::ClientId;
use crate::engine::limits;
use std::collections::VecDeque;

/// Oldest first.
#[derive(Default)]
pub struct Inbox(VecDeque<(ClientId, String)>);

impl Inbox {
    /// Returns whether there was room for it.
    pub fn put(&mut self, client: ClientId, text: String) -> bool {
        let earlier = self.0.iter().filter(|(other, _)| *other == client);
        let bytes: usize = earlier.clone().map(|(_, text)| text.len()).sum();
        let has_room = earlier.count() < limits::INBOX && bytes <= limits::BACKLOG_BYTES;
        if has_room {
            self.0.push_back((client, text));
        }
        has_room
    }

    pub fn next(&mut self, is_paused: impl Fn(ClientId) -> bool) -> Option<(ClientId, String)> {
        let place = self.0.iter().position(|(client, _)| !is_paused(*client))?;
        self.0.remove(place)
    }
}
