//! Forms. The daemon describes them, so a new house rule needs no new module.

use crate::{Entry, Refusal};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// A command being filled in, and what it would do.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Form {
    /// Who or what the form is about.
    pub subject: String,
    /// The command, with a default wherever a value was missing or is no longer on offer.
    #[ts(type = "Record<string, any>")]
    pub command: Value,
    pub fields: Vec<Field>,
    /// Tables in which some of the `fields` stand. A client may as well draw those fields like any others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<_>")]
    pub grids: Vec<Grid>,
    /// The fields of `command` that say what this form showed. Send them back as they are with the next draft.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<_>")]
    pub keep: Vec<String>,
    pub notes: Vec<String>,
    /// The dotted key of the house rule that it plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rule: Option<String>,
    pub chances: Vec<Chance>,
    /// What sending it would do, up to its first roll.
    pub preview: Vec<Entry>,
    /// Why it cannot be sent as it stands.
    pub refusal: Option<Refusal>,
    /// Send this back with the command, to have it refused if the preview no longer holds.
    pub expect: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Field {
    /// Where the value sits in the command.
    pub path: Vec<String>,
    pub label: Label,
    pub control: Control,
    pub options: Vec<Choice>,
    pub value: Value,
    /// A select or radio that waits for a choice. The command has nothing at its path, and cannot be sent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(optional, as = "Option<_>")]
    pub unanswered: bool,
    /// Neighbours with the same `line` stand side by side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub line: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub help: Option<Help>,
}

impl Field {
    pub fn new(control: Control, path: Vec<String>, label: Label, value: Value) -> Self {
        Self {
            path,
            label,
            control,
            options: Vec::new(),
            value,
            unanswered: false,
            line: None,
            help: None,
        }
    }
}

/// What is said under a field. Any part may be empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Help {
    pub hint: String,
    pub mistake: String,
    /// What a formula gives for this crew.
    pub gives: String,
    /// The names that can be used in it, each with its meaning as its label.
    pub names: Vec<Choice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Grid {
    /// The first stands over the rows' labels.
    pub columns: Vec<Label>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Row {
    /// Tells this row from the others, as they come and go.
    pub key: String,
    pub label: String,
    pub hint: String,
    pub warning: String,
    /// It heads the rows that follow.
    pub heading: bool,
    /// The last one takes up all the columns that are left.
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Cell {
    pub text: String,
    pub fields: Vec<CellField>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CellField {
    /// Its place in the form's `fields`. It is not a radio or a list of ticks.
    pub index: usize,
    /// Shown beside it, where its column does not say what it is.
    pub caption: String,
}

/// What a user has done to a form. Every field that this leaves out follows the state of play.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Draft {
    /// The command that opened the form, with the values that were edited.
    #[ts(type = "Record<string, any>")]
    pub command: Value,
    #[serde(default)]
    #[ts(optional, as = "Option<_>")]
    pub ticks: Vec<Tick>,
}

/// One box in a list that the user has ticked or unticked. It says nothing of the other boxes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Tick {
    pub path: Vec<String>,
    pub value: Value,
    pub ticked: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    /// A number, or `null` when left empty.
    Number,
    /// Any text. Its options, if it has some, are suggestions.
    Text,
    Prose,
    Switch,
    Select,
    Radio,
    /// A list of the options that are ticked.
    Ticks,
    /// One line of a formula, or a sentence with names in it.
    Formula,
    /// The text of a whole file.
    File,
    /// Pressing it puts its `value` at its path.
    Button,
    /// It heads the fields that follow, and has no value.
    Heading,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Choice {
    pub value: Value,
    pub label: Label,
    pub hint: String,
}

/// A key into the client's translations, or text from the rules file or a sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Label {
    Key(String),
    Text(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Chance {
    pub label: Label,
    pub chance: f64,
}

/// A button.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Action {
    pub label: Label,
    #[ts(type = "Record<string, any>")]
    pub command: Value,
    /// Whether to open the command's form rather than send it at once.
    pub form: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub expect: Option<String>,
}
