//! The buttons about a rules file as a whole. What their forms say needs every world, so the engine adds it.

use crate::form::button::{Labelled, open, send};
use crate::form::{HasForm, verbatim};
use heatsink_protocol::{
    Action, Control, Field, Form, RulesEdit, RulesFile, RulesImported, RulesProblem, RulesRevert,
    Waiting,
};
use heatsink_text::text;

/// A longer list of changes is cut short.
const MOST_CHANGES: usize = 20;

/// Its form says what would change, and what players would learn.
pub fn revert_button(version: u32) -> Action {
    open!(RulesRevert { version })
}

/// A line that is played as it always was, and that a new file could not have.
pub fn slip(problem: &RulesProblem) -> Waiting {
    Waiting::new(
        text!(
            "Line {line} of the rules file may not play as you meant. {cause}",
            line = problem.line,
            cause = problem.cause
        ),
        [text_button()],
    )
}

/// Adds the tick with which a change reaches every world that shares the file.
pub fn offer_all_worlds(form: &mut Form, is_ticked: bool) {
    const ALL_WORLDS: &str = "all_worlds";
    form.command[ALL_WORLDS] = is_ticked.into();
    form.fields.push(Field::new(
        Control::Switch,
        vec![ALL_WORLDS.to_owned()],
        verbatim(text!("Change it for every world that shares these rules")),
        is_ticked.into(),
    ));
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
    Waiting::new(
        text!("The imported campaign was played under other house rules."),
        [
            open!(RulesImported { take: true }),
            send(RulesImported { take: false }).labelled("rules-keep"),
        ],
    )
}

pub fn shorten(mut changes: Vec<String>) -> Vec<String> {
    if changes.len() > MOST_CHANGES {
        let more = changes.len() - MOST_CHANGES;
        changes.truncate(MOST_CHANGES);
        changes.push(text!("And {more:# more change|# more changes}."));
    }
    changes
}

impl HasForm for RulesRevert {}
impl HasForm for RulesFile {}
impl HasForm for RulesImported {}
