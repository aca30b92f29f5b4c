//! SQLite: the journal, snapshots, sheets, the outbox, rules files and texts, and pairings.

pub mod advice;
pub mod backup;
mod campaigns;
mod check;
mod checksums;
mod database;
mod error;
mod files;
mod format;
mod journal;
mod migration;
mod open;
mod pairing;
mod record;
pub mod restore;
mod rules_files;
mod rules_texts;
mod shelves;
mod sightings;
mod snapshot;
mod subject;
mod traced_cards;
mod world;

pub use campaigns::SheetChange;
pub use check::Holding;
pub use error::{StoreError, Stored};
pub use files::{Backup, FILE, backups, newest_backup};
pub use format::{Format, Step};
pub use open::Store;
pub use pairing::Pairing;
pub use record::{Chapter, Circumstances, Kept, Record, Restated, Shortfall, chapter_of};
pub use rules_files::Version;
pub use shelves::{RequestKey, Role, Shelf};
pub use sightings::Standing;
pub use subject::Subject;
pub use world::{Effect, Length, World};
