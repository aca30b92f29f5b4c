//! Why an edit was not made, and what to do about it.

use heatsink_protocol::RulesProblem;
use heatsink_text::list;
use std::{fmt, io};

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error("That is not a key of the rules. Write it with dots, as in zones.AAA.")]
    NoKey,
    #[error("{0} is a list, which is changed as a whole. Send all of its items.")]
    InsideList(String),
    #[error("A list cannot have an empty item. Fill it in, or leave it out.")]
    EmptyItem,
    #[error("This value has too many tables inside one another. Check what was sent.")]
    TooDeep,
    #[error(
        "The rules file has a mistake in line {}, so nothing was changed. Fix that in your editor, save it, and try again. {}",
        .0.line, .0.cause
    )]
    Broken(RulesProblem),
    #[error(
        "The rules would have a mistake in line {}, column {}, so nothing was saved. {}",
        .0.line, .0.column, .0.cause
    )]
    WouldNotLoad(RulesProblem),
    #[error(
        "The recipe would change what you have set yourself, so nothing was saved: {}. Add it with replace (--replace on the command line) to take the recipe's values.",
        list(.0.iter().map(Override::to_string))
    )]
    Overrides(Vec<Override>),
    #[error(
        "The rules file was saved from somewhere else meanwhile, so nothing was changed. Look at it again, then repeat your change."
    )]
    SavedMeanwhile,
    #[error(
        "The rules file is read-only, so nothing was changed. Make it writable, and try again."
    )]
    ReadOnly,
    #[error(
        "The folder of the rules file is missing, so nothing was changed. Put the folder back, or connect its drive, and try again."
    )]
    NoFolder,
    #[error(
        "The rules file cannot be saved ({0}), so nothing was changed. Check that the file and its folder can be read and written, and that the disk has room."
    )]
    Disk(#[from] io::Error),
}

/// A value of the GM's own that a recipe disagrees with. Both are written as in the file.
#[derive(Debug, Clone, PartialEq)]
pub struct Override {
    pub key: String,
    pub own: String,
    pub recipe: String,
}

impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} from {} to {}", self.key, self.own, self.recipe)
    }
}
