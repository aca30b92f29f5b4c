//! The one owner of state. Commands, reloads and connections all arrive as an [`Input`], one at a time.
//!
//! `dispatch` hands each input to the part whose job it is. A part is given the `Context` of one world, or else the
//! `Worlds`, and those are made of the `Room`s, `Clients`, `Storage` and `LiveRules`.

pub mod admin;
mod admin_transfer;
mod admission;
mod audience;
mod chart;
mod clients;
mod command;
mod context;
mod dispatch;
mod errands;
mod export;
mod export_layout;
mod export_reader;
mod history;
mod identity;
mod import;
mod imported_rules;
mod lease;
pub mod limits;
mod live_rules;
mod news;
mod overwrite;
mod own_rules;
mod panics;
mod publish;
mod receipt;
mod reload;
mod request;
mod room;
mod rules_edit;
mod rules_file;
mod rules_form;
mod rules_page;
mod sheet_answer;
mod sheet_intake;
mod sheet_past;
mod sheets;
mod stamp;
mod storage;
mod swap;
mod swap_words;
mod tally;
mod transfer;
mod undo;
mod upload;
mod versions;
mod worlds;
mod write_trail;

pub use admin_transfer::{ImportOffer, handover_file};
pub use dispatch::{Engine, Errand, Input, Moment, TICK};
pub use export::ExportOrder;
pub use export_reader::check_beginning;
pub use limits::Time;
pub use live_rules::Health;
pub use rules_edit::Added;
