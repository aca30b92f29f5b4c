//! The buttons about a rules file as a whole. What their forms say needs every world, so the engine adds it.

use super::button::{Labelled, open, send};
use super::form::HasForm;
use crate::words::count;
use heatsink_protocol::{Action, RulesEdit, RulesFile, RulesImported, RulesRevert, Waiting};

/// A longer list of changes is cut short.
const MOST_CHANGES: usize = 20;

/// It takes one click, unless the file has a mistake: the GM should then know what becomes of that text.
pub fn revert_button(version: u32, is_broken: bool) -> Action {
    if is_broken {
        open!(RulesRevert { version })
    } else {
        send(RulesRevert { version })
    }
}

pub fn text_button() -> Action {
    open!(RulesEdit {}).labelled("rules-text")
}

pub fn file_button(own: bool) -> Action {
    let button = open!(RulesFile { own });
    if own {
        button
    } else {
        button.labelled("rules-share")
    }
}

pub fn offer() -> Waiting {
    Waiting {
        text: "The imported campaign was played under other house rules.".to_owned(),
        urgent: false,
        reminder: false,
        actions: vec![
            open!(RulesImported { take: true }),
            send(RulesImported { take: false }).labelled("rules-keep"),
        ],
    }
}

pub fn shorten(mut changes: Vec<String>) -> Vec<String> {
    if changes.len() > MOST_CHANGES {
        let more = count(changes.len() - MOST_CHANGES, "more change");
        changes.truncate(MOST_CHANGES);
        changes.push(format!("And {more}."));
    }
    changes
}

impl HasForm for RulesRevert {}
impl HasForm for RulesFile {}
impl HasForm for RulesImported {}
