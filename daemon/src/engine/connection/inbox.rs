//! What clients have sent, until it is their turn. It is their turn at once, unless they are paused.

use super::clients::ClientId;
use std::collections::VecDeque;
use tokio::sync::OwnedSemaphorePermit;

pub struct Frame {
    pub client: ClientId,
    pub text: String,
    /// Its connection hands over nothing more until this is dropped, so the inbox holds one frame of each at most.
    pub place: Option<OwnedSemaphorePermit>,
}

/// Oldest first.
#[derive(Default)]
pub struct Inbox(VecDeque<Frame>);

impl Inbox {
    pub fn put(&mut self, frame: Frame) {
        self.0.push_back(frame);
    }

    pub fn next(&mut self, is_paused: impl Fn(ClientId) -> bool) -> Option<Frame> {
        let first = self.0.iter().position(|frame| !is_paused(frame.client))?;
        self.0.remove(first)
    }
}
