//! What clients have sent, until it is their turn. It is their turn at once, unless they are paused.

use super::clients::ClientId;
use crate::engine::limits;
use std::collections::VecDeque;

pub enum Sent {
    Frame(String),
    Goodbye,
}

impl Sent {
    fn bytes(&self) -> usize {
        match self {
            Self::Frame(text) => text.len(),
            Self::Goodbye => 0,
        }
    }
}

/// Oldest first.
#[derive(Default)]
pub struct Inbox(VecDeque<(ClientId, Sent)>);

impl Inbox {
    /// Returns whether there was room for it.
    pub fn put(&mut self, client: ClientId, sent: Sent) -> bool {
        let earlier = self.0.iter().filter(|(other, _)| *other == client);
        let bytes: usize = earlier.clone().map(|(_, sent)| sent.bytes()).sum();
        let has_room = earlier.count() < limits::INBOX && bytes <= limits::BACKLOG_BYTES;
        if has_room {
            self.0.push_back((client, sent));
        }
        has_room
    }

    pub fn next(&mut self, is_paused: impl Fn(ClientId) -> bool) -> Option<(ClientId, Sent)> {
        let place = self.0.iter().position(|(client, _)| !is_paused(*client))?;
        self.0.remove(place)
    }
}
