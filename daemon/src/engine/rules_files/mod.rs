//! The rules files: which world plays which, and how they are loaded, edited and put back.

mod choice;
pub mod edit;
pub mod files;
pub mod imported;
pub mod live;
mod notice;
mod overwrite;
pub mod own;
pub mod page;
pub mod reload;
mod versions;
