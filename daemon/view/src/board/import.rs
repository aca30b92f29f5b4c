//! The board's notices of an import. What their forms say comes from the campaigns in storage, so the engine adds it.

use crate::form::HasForm;
use crate::form::button::{Labelled, open, send};
use heatsink_protocol::{Action, ImportApply, ImportDiscard, ImportTakeBack, Waiting};
use heatsink_text::text;

pub fn apply_button(id: &str) -> Action {
    open!(ImportApply { id: id.to_owned() })
}

fn discard_button(id: &str) -> Action {
    open!(ImportDiscard { id: id.to_owned() })
}

/// `title` is that of the world that the file came from.
pub fn offered(id: &str, title: &str) -> Waiting {
    Waiting::new(
        text!("An export of “{title}” has been read, and is not imported yet."),
        [apply_button(id), send(ImportDiscard { id: id.to_owned() })],
    )
}

pub fn imported(id: &str, title: &str) -> Waiting {
    Waiting::new(
        text!("An export of “{title}” was imported. What this world had before is set aside."),
        [
            open!(ImportTakeBack { id: id.to_owned() }),
            discard_button(id).labelled("import-keep"),
        ],
    )
}

pub fn taken_back(id: &str, title: &str) -> Waiting {
    Waiting::new(
        text!("The import of “{title}” was taken back, and that campaign is set aside."),
        [
            apply_button(id).labelled("import-again"),
            discard_button(id),
        ],
    )
}

impl HasForm for ImportApply {}
impl HasForm for ImportTakeBack {}
impl HasForm for ImportDiscard {}
