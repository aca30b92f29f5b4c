//! Why an edit was not made, and what to do about it.

use heatsink_protocol::RulesProblem;
use heatsink_text::{list, text};
use std::{fmt, io};

#[derive(Debug)]
pub enum EditError {
    NoKey,
    InsideList(String),
    EmptyItem,
    TooDeep,
    Broken(RulesProblem),
    WouldNotLoad(RulesProblem),
    Overrides(Vec<Override>),
    SavedMeanwhile,
    ReadOnly,
    NoFolder,
    Disk(io::Error),
}

impl From<io::Error> for EditError {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoKey => text!("That is not a key of the rules. Write it with dots, as in zones.AAA."),
            Self::InsideList(key) => text!("{key} is a list, which is changed as a whole. Send all of its items."),
            Self::EmptyItem => text!("A list cannot have an empty item. Fill it in, or leave it out."),
            Self::TooDeep => text!("This value has too many tables inside one another. Check what was sent."),
            Self::Broken(RulesProblem { line, cause, .. }) => text!(
                "The rules file has a mistake in line {line}, so nothing was changed. Fix that in your editor, save it, and try again. {cause}"
            ),
            Self::WouldNotLoad(RulesProblem { line, column, cause, .. }) => text!(
                "The rules would have a mistake in line {line}, column {column}, so nothing was saved. {cause}"
            ),
            Self::Overrides(own) => text!(
                "The recipe would change what you have set yourself, so nothing was saved: {changes}. Add it with replace (--replace on the command line) to take the recipe's values.",
                changes = list(own.iter().map(Override::to_string))
            ),
            Self::SavedMeanwhile => text!(
                "The rules file was saved from somewhere else meanwhile, so nothing was changed. Look at it again, then repeat your change."
            ),
            Self::ReadOnly => text!("The rules file is read-only, so nothing was changed. Make it writable, and try again."),
            Self::NoFolder => text!(
                "The folder of the rules file is missing, so nothing was changed. Put the folder back, or connect its drive, and try again."
            ),
            Self::Disk(error) => text!(
                "The rules file cannot be saved ({error}), so nothing was changed. Check that the file and its folder can be read and written, and that the disk has room."
            ),
        })
    }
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
        let Self { key, own, recipe } = self;
        f.write_str(&text!("{key} from {own} to {recipe}"))
    }
}
