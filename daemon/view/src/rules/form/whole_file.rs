//! The form of `rules-edit`. With a key it only asks for confirmation, and without one it shows the whole file.

use crate::form::{HasForm, verbatim};
use heatsink_protocol::{Command, Control, Field, Form, RulesEdit};
use heatsink_text::text;
use serde_json::json;

/// Its form needs the rules file, so the engine asks for it with [`edit_form`].
impl HasForm for RulesEdit {}

/// `file` is the text on disk, whether it loads or not. The form follows it until the GM types.
pub fn edit_form(file: &str, command: &RulesEdit) -> Form {
    if command.key.is_some() {
        return Form {
            command: json!(Command::from(command.clone())),
            ..Form::default()
        };
    }
    let text = command.text.as_deref().unwrap_or(file);
    let was = command.text.as_ref().and(command.was.as_deref());
    let is_overtaken = was.is_some_and(|was| was != file);
    let command = RulesEdit {
        text: Some(text.to_owned()),
        was: Some(was.unwrap_or(file).to_owned()),
        ..command.clone()
    };
    let field = Field::new(
        Control::File,
        vec!["text".to_owned()],
        verbatim(text!("The rules file")),
        text.into(),
    );
    Form {
        command: json!(Command::from(command)),
        fields: vec![field],
        notes: Vec::from_iter(is_overtaken.then(|| text!("This text lacks a newer save. To keep both, copy your change, close this form, open it again and paste it in."))),
        keep: vec!["was".to_owned()],
        ..Form::default()
    }
}
