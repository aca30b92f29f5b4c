//! The Heatsink daemon. Imports point one way: edges → engine → view, store → game → rules → formula, dice.
//!
//! This is a library only so that the tests and the benchmark can reach it; it promises no stable Rust API.

pub mod budget;
pub mod cli;
pub mod dice;
pub mod engine;
pub mod formula;
pub mod game;
pub mod logging;
pub mod rules;
pub mod server;
pub mod store;
pub mod view;
pub mod watch;
pub mod words;
