//! State → what the GM, or the players, see. Whatever is secret is left out here and nowhere else.
//!
//! Each file draws one part of a screen, with its buttons and the forms that they open.

mod action;
pub mod board;
mod button;
mod calendar;
pub mod card;
pub mod chart;
mod choices;
mod dossier;
mod downtime;
mod enemy;
mod exposure;
mod forecast;
pub mod form;
pub mod getaway;
pub mod history;
pub mod impact;
pub mod import;
mod lie_low;
mod matching;
mod move_in;
pub mod offer;
mod press;
mod pursuer;
mod quick_triggers;
mod relink;
mod remedy;
mod roll;
pub mod rules;
pub mod rules_file;
pub mod runner;
mod sheet_difference;
mod sink;
mod split;
mod split_notice;
mod team;
mod track;
mod trigger;
pub mod undo;
mod viewer;
mod waiting;

pub use viewer::{Viewer, visible};
