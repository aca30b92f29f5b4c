//! The open connections, and what is sent to them.

use crate::engine::limits::{self, Time};
use crate::engine::transfer::export::Export;
use crate::engine::transfer::upload::Upload;
use heatsink_protocol::{
    GetawayView, Refusal, RunId, RunnerId, RunnerView, Sender, ServerMessage, TableView,
};
use std::collections::{BTreeMap, VecDeque};
use tokio::sync::mpsc;

pub type ClientId = u64;

pub struct Client {
    pub origin: String,
    outbox: mpsc::Sender<String>,
    /// The sizes of the messages that were waiting in `outbox` after the last was sent, oldest first.
    waiting: VecDeque<usize>,
    /// Present once its hello has been accepted.
    pub admission: Option<Admission>,
    /// What it was last sent, if it has the players' views.
    pub shown: Shown,
    /// By the steady clock.
    pub heard: Time,
    /// Whether its hello waits for a campaign to be copied.
    pub is_paused: bool,
    /// The parts of an import so far.
    pub upload: Option<Upload>,
    /// The export that it is fetching, and the number of its next part.
    pub download: Option<(usize, Export)>,
}

impl Client {
    /// Returns whether there was room for it.
    fn queue(&mut self, text: String) -> bool {
        let unread = self.outbox.max_capacity() - self.outbox.capacity();
        self.waiting
            .drain(..self.waiting.len().saturating_sub(unread));
        self.waiting.push_back(text.len());
        // One message may be of any size, such as the first update of a huge world.
        let largest = self.waiting.iter().max().unwrap_or(&0);
        let others = self.waiting.iter().sum::<usize>() - largest;
        let is_link = matches!(
            &self.admission,
            Some(Admission {
                seat: Seat::Link(_),
                ..
            })
        );
        let most = if is_link {
            limits::LINK_BACKLOG_BYTES
        } else {
            limits::BACKLOG_BYTES
        };
        others <= most && self.outbox.try_send(text).is_ok()
    }
}

/// The world that a client was let in to, and the pairing that let it in.
pub struct Admission {
    pub world: String,
    pub pairing: i64,
    /// Whether its hello had a memory, so that it stores stamps and can be asked which campaign it plays.
    pub remembers: bool,
    pub seat: Seat,
}

/// Who a client is, and so what it may see and send. This is fixed when it is let in.
#[derive(Clone, PartialEq)]
pub enum Seat {
    /// A GM's tab, which can be the bridge.
    Table,
    /// An observer that has asked for the GM's views and rights.
    BehindTheScreen,
    /// An observer with the players' views and rights.
    Audience,
    /// A player's own link, with the players' views of this sender's runners.
    Link(Sender),
}

impl Seat {
    pub fn is_gms(&self) -> bool {
        matches!(self, Self::Table | Self::BehindTheScreen)
    }

    /// Who a request counts as, given who it says that it is from.
    pub fn sender(&self, from: Option<Sender>) -> Option<Sender> {
        match self {
            Self::Table | Self::BehindTheScreen => from,
            Self::Audience => from.map(|from| Sender { gm: false, ..from }),
            Self::Link(player) => Some(player.clone()),
        }
    }
}

#[derive(Default)]
pub struct Shown {
    /// Whether it has had its first update.
    pub has_begun: bool,
    pub sheets_read: Option<Time>,
    pub table: Option<TableView>,
    pub runners: BTreeMap<RunnerId, RunnerView>,
    pub getaways: BTreeMap<RunId, GetawayView>,
}

#[derive(Default)]
pub struct Clients {
    by_id: BTreeMap<ClientId, Client>,
}

impl Clients {
    pub fn open(&mut self, id: ClientId, origin: String, outbox: mpsc::Sender<String>, now: Time) {
        tracing::debug!(client = id, "connected");
        let client = Client {
            origin,
            outbox,
            waiting: VecDeque::new(),
            admission: None,
            shown: Shown::default(),
            heard: now,
            is_paused: false,
            upload: None,
            download: None,
        };
        self.by_id.insert(id, client);
    }

    pub fn close(&mut self, id: ClientId) {
        if self.by_id.remove(&id).is_some() {
            tracing::info!(client = id, "disconnected");
        }
    }

    pub fn pause(&mut self, id: ClientId, is_paused: bool) {
        if let Some(client) = self.by_id.get_mut(&id) {
            client.is_paused = is_paused;
        }
    }

    pub fn seat(&self, id: ClientId) -> Option<&Seat> {
        Some(&self.get(id)?.admission.as_ref()?.seat)
    }

    pub fn get(&self, id: ClientId) -> Option<&Client> {
        self.by_id.get(&id)
    }

    pub fn get_mut(&mut self, id: ClientId) -> Option<&mut Client> {
        self.by_id.get_mut(&id)
    }

    /// The clients that have been let in, and whose admission fits.
    pub fn admitted(&self, fits: impl Fn(&Admission) -> bool) -> Vec<ClientId> {
        self.by_id
            .iter()
            .filter(|(_, client)| client.admission.as_ref().is_some_and(&fits))
            .map(|(id, _)| *id)
            .collect()
    }

    pub fn remembers(&self, id: ClientId) -> bool {
        let admission = self.get(id).and_then(|client| client.admission.as_ref());
        admission.is_some_and(|admission| admission.remembers)
    }

    pub fn of_world(&self, world: &str) -> Vec<ClientId> {
        self.admitted(|admission| admission.world == world)
    }

    /// A client that has stopped reading is dropped, so that it holds up nobody. It catches up when it reconnects.
    pub fn send(&mut self, id: ClientId, message: &ServerMessage) {
        let Some(client) = self.by_id.get_mut(&id) else {
            return;
        };
        let text = serde_json::to_string(message).expect("wire types have string keys");
        if !client.queue(text) {
            tracing::warn!(client = id, "dropped a client that stopped reading");
            self.by_id.remove(&id);
        }
    }

    /// Says why, and closes the connection.
    pub fn deny(&mut self, id: ClientId, refusal: Refusal) {
        tracing::info!(client = id, code = ?refusal.code, "denied");
        self.send(id, &ServerMessage::Denied(refusal));
        self.by_id.remove(&id);
    }
}
