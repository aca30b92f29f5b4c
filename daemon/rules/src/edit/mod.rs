//! Changes to the GM's rules file that touch nothing else in it.
//!
//! `change` says what can be asked for, and `file` does it on disk. The rest goes from text to text.

mod add_recipe;
mod change;
mod error;
mod file;
mod inline;
mod outline;
mod recipe_parts;
mod remove_recipe;
mod rows;
mod settings;
mod splice;
mod value;

pub use add_recipe::clashes;
pub use change::{Edit, Edited};
pub use error::{EditError, Override};
pub use file::Draft;
pub use recipe_parts::{Standing, standing};
pub use settings::{Change, Setting};
pub use value::{child, look_up, read_key, write_key};
