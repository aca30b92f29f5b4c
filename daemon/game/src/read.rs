//! From a command's JSON to its type.

use crate::core::Ruling;
use heatsink_protocol::{Code, Command, Refusal, with_command};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_path_to_error::Segment;

pub fn read_command(given: &Value) -> Ruling<Command> {
    let blank = blank_of(given)?;
    let mut fields = given.clone();
    if let Some(fields) = fields.as_object_mut() {
        fields.remove("type");
    }
    with_command!(&blank, |blank| read_like(blank, fields).map(Command::from))
}

/// A command whose form is still being filled in. A field that is missing, or cannot be read yet, is left blank.
pub fn read_draft(given: &Value) -> Ruling<Command> {
    if let Ok(command) = Command::deserialize(given) {
        return Ok(command);
    }
    let mut draft = blank_of(given)?;
    for (name, value) in given.as_object().into_iter().flatten() {
        let mut with_field = json!(draft);
        with_field[name] = value.clone();
        if let Ok(fuller) = Command::deserialize(&with_field) {
            draft = fuller;
        }
    }
    Ok(draft)
}

fn blank_of(given: &Value) -> Ruling<Command> {
    let Some(name) = given["type"].as_str() else {
        return Err(unreadable("it has no type"));
    };
    Command::blank(name).ok_or_else(|| unreadable(&format!("there is no command called {name}")))
}

fn read_like<C: DeserializeOwned>(_: &C, mut fields: Value) -> Ruling<C> {
    let error = match serde_path_to_error::deserialize(&fields) {
        Ok(command) => return Ok(command),
        Err(error) => error,
    };
    // A form's number box takes any number, or none. Trying others in its place shows which the field's type takes.
    let pointer: String = error.path().iter().map(pointer_step).collect();
    let mut takes = |number: i32| {
        let Some(field) = fields.pointer_mut(&pointer) else {
            return false;
        };
        *field = number.into();
        let outcome = serde_path_to_error::deserialize::<_, C>(&fields);
        outcome
            .err()
            .is_none_or(|next| next.path().to_string() != error.path().to_string())
    };
    Err(if takes(-1) {
        Refusal::new(Code::Malformed, "Enter a whole number.")
    } else if takes(0) {
        Refusal::new(Code::Malformed, "Enter a whole number, 0 or more.")
    } else {
        unreadable(&error.inner().to_string())
    })
}

/// One step of a JSON pointer.
fn pointer_step(segment: &Segment) -> String {
    match segment {
        Segment::Seq { index } => format!("/{index}"),
        key => format!("/{}", key.to_string().replace('~', "~0").replace('/', "~1")),
    }
}

fn unreadable(cause: &str) -> Refusal {
    let cause: String = cause.chars().take(200).collect();
    let message =
        format!("This command cannot be read: {cause}. Check it against Heatsink's protocol page.");
    Refusal::new(Code::Malformed, message)
}
