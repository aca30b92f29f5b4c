//! The edits that can be asked for, from the text of one file that loads to that of another.

use super::{
    add_recipe,
    error::{EditError, Override},
    remove_recipe,
    splice::Text,
    value::{from_json, read_key},
};
use crate::rules::{book::Rulebook, recipes::Recipe};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub enum Edit<'a> {
    /// `null` removes the key, which brings back its built-in value.
    Set {
        key: &'a str,
        value: &'a serde_json::Value,
    },
    /// `was` is the text that the new one was made from. A file that has changed since is left alone.
    Text {
        text: &'a str,
        was: &'a str,
    },
    /// Without `replace`, a recipe that would override a value of the GM's is refused.
    Add {
        recipe: &'a Recipe,
        replace: bool,
    },
    Remove {
        recipe: &'a Recipe,
    },
}

pub struct Edited {
    /// The whole file, with its byte-order mark if it had one.
    pub text: String,
    pub book: Rulebook,
    pub overrides: Vec<Override>,
}

impl Edit<'_> {
    pub fn apply(&self, file: &[u8]) -> Result<Edited, EditError> {
        let mut overrides = Vec::new();
        let body = match *self {
            Self::Set { key, value } => {
                let mut text = text_of(file)?;
                text.set(&read_key(key)?, from_json(value)?.as_ref())?;
                text.0
            }
            Self::Text { text, was } => replace_whole(file, text, was)?,
            Self::Remove { recipe } => {
                let mut text = text_of(file)?;
                remove_recipe::remove(&mut text, recipe)?;
                text.0
            }
            Self::Add { recipe, replace } => {
                let mut text = text_of(file)?;
                overrides = add_recipe::add(&mut text, recipe)?;
                if !replace && !overrides.is_empty() {
                    return Err(EditError::Overrides(overrides));
                }
                text.0
            }
        };
        let text = if file.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            format!("{BYTE_ORDER_MARK}{body}")
        } else {
            body
        };
        let book = Rulebook::decode(text.as_bytes()).map_err(EditError::WouldNotLoad)?;
        Ok(Edited {
            text,
            book,
            overrides,
        })
    }
}

fn text_of(file: &[u8]) -> Result<Text, EditError> {
    let book = Rulebook::decode(file).map_err(EditError::Broken)?;
    Ok(Text(book.text))
}

/// A browser's text box has neither a byte-order mark nor Windows line endings, so the file's own are kept.
fn replace_whole(file: &[u8], text: &str, was: &str) -> Result<String, EditError> {
    let (on_disk, _, _) = encoding_rs::UTF_8.decode(file);
    let text = plain(text);
    let now = plain(&on_disk);
    if now == text {
        return Ok(on_disk.into_owned());
    }
    if now != plain(was) {
        text_of(file)?;
        return Err(EditError::SavedMeanwhile);
    }
    if on_disk.contains("\r\n") {
        return Ok(text.replace('\n', "\r\n"));
    }
    Ok(text)
}

fn plain(text: &str) -> String {
    text.trim_start_matches(BYTE_ORDER_MARK)
        .replace("\r\n", "\n")
}
