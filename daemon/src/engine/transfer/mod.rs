//! Exports, imports and copies of a whole campaign.

mod commands;
pub mod copy;
pub mod export;
pub mod import;
mod layout;
pub mod reader;
pub mod requests;
pub mod swap;
pub mod under_way;
pub mod upload;
pub mod wording;
