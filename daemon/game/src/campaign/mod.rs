//! What every rule set shares: the calendar, runs, downtimes, the team and its runners.

mod calendar;
mod downtime;
pub mod enemies;
mod enemy_edit;
mod prompt;
mod roster;
mod run;
mod setup;
mod team;

pub use downtime::{actions_left, away_from_home, days_left};
pub use roster::{enter_stats, inherit, replace_in_list, successor};
pub use run::end_run;
pub use team::{in_team, team};
