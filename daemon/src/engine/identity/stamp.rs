//! Stamps and bookmarks: what a world and its GM's browser keep, so that either side can notice a turn back in time.

use crate::engine::connection::clients::ClientId;
use crate::engine::limits::Time;
use heatsink_text::digest;

/// After a stamp for play, the next one waits for this many ticks: a minute.
const QUIET_TICKS: u8 = 12;

/// Every player can read a stamp, so it is random and counts nothing. It ends in the time when it was made.
pub fn new_stamp(now: Time) -> String {
    format!("{}.{now}", hex::encode(rand::random::<[u8; 8]>()))
}

pub fn made_at(stamp: &str) -> Option<Time> {
    stamp.split_once('.')?.1.parse().ok()
}

/// How far the campaign has come under this stamp. It counts secret actions too, so it stays in the GM's browser.
pub fn bookmark(stamp: &str, actions: u32) -> String {
    format!("{}.{actions}", digest(stamp))
}

/// The actions that a bookmark counts, if it was made under this stamp.
pub fn actions_seen(bookmark: &str, stamp: &str) -> Option<u32> {
    let (under, actions) = bookmark.split_once('.')?;
    actions.parse().ok().filter(|_| under == digest(stamp))
}

/// When a world is due for a new stamp. Nothing that is secret has a say in it.
#[derive(Clone, Default)]
pub struct Stamping {
    /// There is none after a start, or after the GM has said which campaign this is.
    pub latest: Option<GivenStamp>,
    /// The bridge, and the bookmark that it was last sent.
    pub told: Option<(ClientId, String)>,
    due: Due,
    quiet_ticks: u8,
    actions: u32,
    waiting_writes: usize,
}

#[derive(Clone)]
pub struct GivenStamp {
    pub stamp: String,
    pub place: i64,
    /// Whether the world is known to have stored it.
    pub kept: bool,
}

#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    No,
    OnceQuiet,
    #[default]
    AtOnce,
}

impl Stamping {
    /// Something has happened that the players were told of.
    pub fn note_open_play(&mut self) {
        self.due = self.due.max(Due::OnceQuiet);
    }

    /// Fewer waiting writes mean that one has reached its sheet, and fewer actions that the campaign was replaced.
    pub fn follow(&mut self, actions: u32, waiting_writes: usize) {
        if actions < self.actions || waiting_writes < self.waiting_writes {
            self.due = Due::AtOnce;
        }
        self.actions = actions;
        self.waiting_writes = waiting_writes;
    }

    /// Also has the bridge told again, so that it repairs a stamp that Foundry did not take.
    pub fn tick(&mut self) {
        self.quiet_ticks = self.quiet_ticks.saturating_sub(1);
        self.told = None;
    }

    /// One stamp is under way at a time.
    pub fn is_due(&self) -> bool {
        let is_under_way = self.latest.as_ref().is_some_and(|latest| !latest.kept);
        let is_time = match self.due {
            Due::No => false,
            Due::OnceQuiet => self.quiet_ticks == 0,
            Due::AtOnce => true,
        };
        is_time && !is_under_way
    }

    pub fn give(&mut self, stamp: String, place: i64) {
        if self.due == Due::OnceQuiet {
            self.quiet_ticks = QUIET_TICKS;
        }
        self.due = Due::No;
        self.latest = Some(GivenStamp {
            stamp,
            place,
            kept: false,
        });
    }

    /// The stamp could not be saved.
    pub fn try_later(&mut self) {
        self.due = Due::OnceQuiet;
        self.quiet_ticks = QUIET_TICKS;
    }
}
