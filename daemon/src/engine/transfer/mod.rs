//! Exports and imports.

pub mod export;
pub mod import;
pub mod layout;
pub mod reader;
pub mod requests;
pub mod swap;
pub mod upload;
pub mod wording;
