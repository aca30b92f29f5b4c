//! SQLite: the journal, snapshots, sheets, the outbox, rules files and texts, and pairings.

pub mod backup;
mod campaigns;
mod database;
mod error;
mod files;
mod format;
mod journal;
mod migration;
mod open;
mod pairing;
mod record;
mod rules_files;
mod rules_texts;
mod snapshot;
mod traced_cards;
mod world;

pub use campaigns::SheetChange;
pub use error::{StoreError, Stored};
pub use files::{FILE, newest_backup};
pub use format::{Format, Step};
pub use open::Store;
pub use pairing::Pairing;
pub use record::{Chapter, Circumstances, Record, Restated, Shortfall, chapter_of};
pub use rules_files::Version;
pub use world::{Effect, World};
