//! What every rule set builds on: the table, a turn at it, and the events that a turn announces.

pub mod conditions;
mod event;
mod log;
mod namesakes;
mod permission;
mod play;
mod preview;
mod prompt;
mod refusal;
mod stats;
mod table;
pub mod team;
mod turn;
mod whereabouts;

pub use event::{Answers, DaysOff, Event, Press};
pub use log::{Log, Logged, Movement};
pub use permission::{Needs, gm_only, owner_only};
pub use play::Play;
pub use preview::{Preview, Unsure};
pub use prompt::ask_gm;
pub use refusal::{Ruling, refusal, refusal_with_form, unworkable};
pub use stats::{CampaignStats, RunnerStats, describe_writes, number_in};
pub use table::{Facts, ReadPlan, Table};
pub use turn::{Decision, HouseRules, Listener, Turn};

pub use crate::refuse;
