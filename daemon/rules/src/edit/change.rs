//! The edits that can be asked for, from the text of one file that loads to that of another.

use super::error::{EditError, Override};
use super::settings::{self, Change, Setting};
use super::splice::Text;
use super::value::read_key;
use super::{add_recipe, remove_recipe};
use crate::book::Rulebook;
use crate::recipes::Recipe;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub enum Edit<'a> {
    /// `null` removes the key, which brings back its built-in value.
    Set {
        key: &'a str,
        value: &'a serde_json::Value,
    },
    /// Made in order, and checked only at the end.
    ///
    /// Keys keep their places, and new ones follow in the order given. To put a table's keys in another order, remove
    /// the table, then set each of its keys. Removing `enabled` undoes switching an entry off.
    Several(&'a [Setting]),
    /// The same, with tables that keep the order of their keys.
    Changes(&'a [Change]),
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
                let setting = Setting {
                    path: read_key(key)?,
                    value: value.clone(),
                };
                with_settings(file, &settings::read(&[setting])?)?
            }
            Self::Several(settings) => with_settings(file, &settings::read(settings)?)?,
            Self::Changes(changes) => with_settings(file, changes)?,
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

fn with_settings(file: &[u8], settings: &[Change]) -> Result<String, EditError> {
    let mut text = text_of(file)?;
    let data = settings::apply(&text.data()?, settings)?;
    text.set_all(&data)?;
    Ok(text.0)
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
