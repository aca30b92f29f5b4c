//! The engine, driven through its wire protocol, with a real database and loaded dice.
//!
//! A case's name starts with its number in `docs/rules.md` or `docs/reliability.md`, where it has one.

mod board;
mod bridge;
mod calendar;
mod cards;
mod chosen_undo;
mod downtime;
mod enemies;
mod forms;
mod fuzz;
mod gaining;
mod getaway;
mod harness;
mod hunted;
mod joined;
mod missing_stats;
mod move_in;
mod namesakes;
mod nothing_waits;
mod odds;
mod panics;
mod random_edits;
mod recipe_removal;
mod recipes;
mod relinking;
mod reports;
mod roster;
mod rules_edit;
mod rules_entry;
mod rules_file;
mod rules_listing;
mod rules_notice;
mod rules_reach;
mod rules_truth;
mod rulings;
mod secrets;
mod simulation;
mod split;
mod team;
mod undo;
mod when_rules;
mod when_rules_file;
mod when_rules_reach;
mod when_rules_secrets;
