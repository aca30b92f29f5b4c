//! The rules files: which world plays which, and how they are loaded, edited and put back.

pub mod choice;
pub mod edit;
pub mod edit_form;
pub mod imported;
pub mod live;
pub mod overwrite;
pub mod own;
pub mod page;
pub mod reload;
pub mod versions;
