//! The one owner of state. Commands, reloads and connections all arrive as an [`Input`], one at a time.
//!
//! `dispatch` hands each input to the part whose job it is. A part is given the `Context` of one world, or else the
//! `Worlds`, and those are made of the `Session`s, `Clients`, `Storage` and `LiveRules`.

pub mod admin;
mod aside;
mod command;
mod connection;
mod context;
mod dispatch;
mod identity;
mod jobs;
mod ledger;
pub mod limits;
mod midweek;
mod operation;
mod panics;
mod play;
mod rules_files;
mod session;
mod storage;
mod transfer;
mod undo;
mod worlds;

pub use admin::later::{ImportOffer, handover_file};
pub use connection::inbox::Frame;
pub use dispatch::{Engine, Input, Job, Moment, TICK};
pub use limits::Time;
pub use midweek::invite::{Invitation, Reach};
pub use rules_files::edit::Saved;
pub use rules_files::live::Health;
pub use transfer::export::ExportOrder;
pub use transfer::reader::check_beginning;
