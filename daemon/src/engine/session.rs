//! One world as it is being played: its campaign, and which client is its bridge.

use super::connection::clients::ClientId;
use super::identity::stamp::Stamping;
use super::limits::{self, Time};
use super::play::chart::Plotted;
use super::undo::RedoOffer;
use heatsink_game::Table;
use heatsink_protocol::TableView;
use heatsink_rules::{Rulebook, Rules};
use heatsink_store::{Role, Spare, Visit, World};
use heatsink_text::Language;
use heatsink_view::Viewer;
use heatsink_view::board::news::Unattended;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Session {
    pub world: World,
    pub language: Language,
    pub bridge: Option<Bridge>,
    pub stamping: Stamping,
    /// The rules that the GM last took note of, while the live ones differ.
    pub noted_rules: Option<Arc<Rulebook>>,
    /// The rules that its imported campaign was played under, until the GM takes or declines them.
    pub offered_rules: Option<Arc<Rulebook>>,
    /// The campaign that waits to be imported here, and the one that has been set aside.
    pub spares: Vec<Spare>,
    /// Whether some views could not be drawn, so that the next update must bring all of them.
    pub views_are_behind: bool,
    /// The chart as it was last drawn.
    pub plotted: Option<Arc<Plotted>>,
    /// Whether one of its requests is being worked out aside. Nothing is played until that is answered.
    pub is_paused: bool,
    pub redo: RedoOffer,
    pub visit: Visit,
    /// What the players did while the GM was away, oldest first.
    pub news: Vec<Unattended>,
    senders: BTreeMap<String, limits::Bucket>,
}

#[derive(Clone)]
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

impl Session {
    /// A language may be among those in the data `folder`.
    pub fn new(world: World, folder: &Path) -> Self {
        Self {
            language: Language::find(&world.info.language, folder),
            world,
            bridge: None,
            stamping: Stamping::default(),
            noted_rules: None,
            offered_rules: None,
            spares: Vec::new(),
            views_are_behind: false,
            plotted: None,
            is_paused: false,
            redo: RedoOffer::default(),
            visit: Visit::default(),
            news: Vec::new(),
            senders: BTreeMap::new(),
        }
    }

    pub fn replace_world(&mut self, world: World, folder: &Path) {
        self.language = Language::find(&world.info.language, folder);
        self.world = world;
        self.plotted = None;
        self.redo = RedoOffer::default();
        self.news.clear();
    }

    pub fn table<'a>(&'a self, rules: &'a Rules) -> Table<'a> {
        Table::new(&self.world.state, &self.world.facts, rules)
    }

    /// The Heat board, with what an import has left to decide.
    pub fn board(&self, gm: Viewer, book: &Rulebook) -> TableView {
        let mut board = heatsink_view::board::view(gm);
        board.more.extend(
            self.redo
                .is_on_the_board
                .then(heatsink_view::history::undo::redo_latest_button),
        );
        board.waiting.extend(
            book.slips
                .iter()
                .map(|slip| heatsink_view::rules::file::slip(&slip.problem)),
        );
        board.waiting.splice(
            ..0,
            heatsink_view::board::news::waiting(gm.table, &self.news),
        );
        for spare in &self.spares {
            let notice = match spare.role {
                Role::Offered => heatsink_view::board::import::offered,
                Role::Replaced { .. } => heatsink_view::board::import::imported,
                Role::TakenBack => heatsink_view::board::import::taken_back,
            };
            board.waiting.push(notice(&spare.id, &spare.origin.title));
        }
        if self.offered_rules.is_some() {
            board.waiting.push(heatsink_view::rules::file::offer());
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
