//! Buttons. Each is labelled after its command, unless it is given another label.

use heatsink_protocol::{Action, Command, Label};
use serde_json::json;

/// A button that sends its command at once.
pub fn send(command: impl Into<Command>) -> Action {
    let mut action = button(&command.into(), false);
    if let Some(fields) = action.command.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    action
}

/// A button that opens a command's form. The fields that are left out here are the form's to fill in.
macro_rules! open {
    ($command:ident { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        #[allow(clippy::needless_update)]
        let command = $command { $($field $(: $value)?,)* ..Default::default() };
        $crate::form::button::open_with(command, &[$(stringify!($field)),*])
    }};
}
pub(crate) use open;

pub fn open_with(command: impl Into<Command>, given: &[&str]) -> Action {
    let mut action = button(&command.into(), true);
    if let Some(fields) = action.command.as_object_mut() {
        fields.retain(|field, _| field == "type" || given.contains(&field.as_str()));
    }
    action
}

pub trait Labelled {
    /// `key` is under `action.` in the module's translations.
    fn labelled(self, key: &str) -> Self;
}

impl Labelled for Action {
    fn labelled(self, key: &str) -> Self {
        Self {
            label: label(key),
            ..self
        }
    }
}

fn button(command: &Command, form: bool) -> Action {
    Action {
        label: label(command.name()),
        command: json!(command),
        form,
        expect: None,
    }
}

fn label(key: &str) -> Label {
    Label::Key(format!("action.{key}"))
}
