//! One world as it is being played: its campaign, and which client is its bridge.

use super::{
    chart::Plotted,
    clients::ClientId,
    limits::{self, Time},
    stamp::Stamping,
};
use crate::{
    game::Table,
    rules::{Rulebook, Rules},
    store::{Role, Shelf, World},
    view::{self, Viewer},
};
use heatsink_protocol::TableView;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub struct Room {
    pub world: World,
    pub bridge: Option<Bridge>,
    pub stamping: Stamping,
    /// The rules that the GM last took note of, while the live ones differ.
    pub noted_rules: Option<Arc<Rulebook>>,
    /// The rules that its imported campaign was played under, until the GM takes or declines them.
    pub offered_rules: Option<Arc<Rulebook>>,
    /// The campaign that waits to be imported here, and the one that has been set aside.
    pub shelves: Vec<Shelf>,
    /// Whether some news could not be drawn, so that the next must bring every view.
    pub views_are_behind: bool,
    /// The chart as it was last drawn.
    pub plotted: Option<Plotted>,
    senders: BTreeMap<String, limits::Bucket>,
}

pub struct Bridge {
    pub client: ClientId,
    /// Whether it has reported every sheet. Until then it is given nothing to write.
    pub has_read: bool,
    /// The effects that it has been given and has not acknowledged.
    pub in_flight: BTreeSet<String>,
}

impl Bridge {
    pub fn new(client: ClientId) -> Self {
        Self {
            client,
            has_read: false,
            in_flight: BTreeSet::new(),
        }
    }
}

impl Room {
    pub fn new(world: World) -> Self {
        Self {
            world,
            bridge: None,
            stamping: Stamping::default(),
            noted_rules: None,
            offered_rules: None,
            shelves: Vec::new(),
            views_are_behind: false,
            plotted: None,
            senders: BTreeMap::new(),
        }
    }

    pub fn table<'a>(&'a self, rules: &'a Rules) -> Table<'a> {
        Table::new(&self.world.state, &self.world.facts, rules)
    }

    /// The Heat board, with what an import has left to decide.
    pub fn board(&self, gm: Viewer, book: &Rulebook) -> TableView {
        let mut board = view::board::view(gm);
        board.waiting.extend(
            book.slips
                .iter()
                .map(|slip| view::rules_file::slip(&slip.problem)),
        );
        for shelf in &self.shelves {
            let notice = match shelf.role {
                Role::Offered => view::import::offered,
                Role::Replaced { .. } => view::import::imported,
                Role::TakenBack => view::import::taken_back,
            };
            board.waiting.push(notice(&shelf.id, &shelf.origin.title));
        }
        if self.offered_rules.is_some() {
            board.waiting.push(view::rules_file::offer());
        }
        board
    }

    /// The world's id.
    pub fn id(&self) -> &str {
        &self.world.info.id
    }

    pub fn bridge_client(&self) -> Option<ClientId> {
        self.bridge.as_ref().map(|bridge| bridge.client)
    }

    pub fn is_bridge(&self, client: ClientId) -> bool {
        self.bridge_client() == Some(client)
    }

    pub fn bridge_has_read(&self) -> bool {
        self.bridge.as_ref().is_some_and(|bridge| bridge.has_read)
    }

    /// The next update tells the bridge to read them.
    pub fn ask_for_every_sheet(&mut self) {
        if let Some(bridge) = &mut self.bridge {
            bridge.has_read = false;
        }
    }

    /// Counts one request against a player's rate. Returns whether it fits.
    pub fn count_request(&mut self, sender: &str, now: Time) -> bool {
        let bucket = self.senders.entry(sender.to_owned()).or_default();
        let fits = bucket.has_room(limits::PLAYER_RATE, now);
        if fits {
            bucket.spend(limits::PLAYER_RATE);
        }
        fits
    }

    pub fn forget_idle_senders(&mut self, now: Time) {
        self.senders.retain(|_, bucket| !bucket.is_idle(now));
    }
}
