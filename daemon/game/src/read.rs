//! From a command's JSON to its type.

use crate::core::Ruling;
use heatsink_protocol::{Code, Command, Refusal, with_command};
use heatsink_text::text;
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
    with_command!(&blank, |blank| read_like(blank, &fields).map(Command::from))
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
        return Err(unreadable(&text!("it has no type")));
    };
    Command::blank(name).ok_or_else(|| unreadable(&text!("there is no command called {name}")))
}

fn read_like<C: DeserializeOwned>(_: &C, fields: &Value) -> Ruling<C> {
    serde_path_to_error::deserialize(fields).map_err(|error| {
        let at_fault = error.path().iter().fold(fields, |value, step| match step {
            Segment::Seq { index } => &value[index],
            key => &value[key.to_string()],
        });
        // A form's number box takes any number, or none.
        let message = match at_fault {
            Value::Number(number) if number.is_f64() => text!("Enter a whole number."),
            Value::Number(number) if !number.is_u64() => text!("Enter a whole number, 0 or more."),
            _ => return unreadable(&error.inner().to_string()),
        };
        Refusal::new(Code::Malformed, message)
    })
}

fn unreadable(cause: &str) -> Refusal {
    let cause: String = cause.chars().take(200).collect();
    let message =
        text!("This command cannot be read: {cause}. Check it against Heatsink's protocol page.");
    Refusal::new(Code::Malformed, message)
}
