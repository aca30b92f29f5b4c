//! The rules' schema, read into what a form needs to know of each key.

use crate::schema;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// A key of the rules, or the items of a list or a map.
#[derive(Debug)]
pub struct Part {
    pub description: String,
    pub presence: Presence,
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Presence {
    Required,
    /// Left out, it is off, 0, empty, or the first of its words.
    HasDefault,
    Optional,
}

#[derive(Debug)]
pub enum Kind {
    Switch,
    Number,
    Text,
    Formula,
    OneOf(Vec<String>),
    RuleSets,
    List(Box<Part>),
    /// Its keys are the GM's own.
    Map(Box<Part>),
    Record(BTreeMap<String, Part>),
}

impl Part {
    pub fn of_the_rules() -> &'static Self {
        static RULES: LazyLock<Part> =
            LazyLock::new(|| Part::read(&schema::of_merged_rules(), true));
        &RULES
    }

    /// What it holds under this key.
    pub fn child(&self, key: &str) -> Option<&Self> {
        match &self.kind {
            Kind::Map(entry) => Some(entry),
            Kind::Record(parts) => parts.get(key),
            _ => None,
        }
    }

    fn read(schema: &Value, required: bool) -> Self {
        let presence = if required {
            Presence::Required
        } else if has_type(schema, "null") {
            Presence::Optional
        } else {
            Presence::HasDefault
        };
        let description = schema["description"].as_str().unwrap_or_default();
        Self {
            description: description.to_owned(),
            presence,
            kind: Kind::read(schema),
        }
    }
}

impl Kind {
    fn read(schema: &Value) -> Self {
        let inner = |key: &str| Box::new(Part::read(&schema[key], true));
        if let Some(words) = schema["enum"].as_array() {
            let words = words.iter().filter_map(Value::as_str);
            Self::OneOf(words.map(str::to_owned).collect())
        } else if let Some(properties) = schema["properties"].as_object() {
            let parts = properties.iter().map(|(key, property)| {
                let required = holds(&schema["required"], key);
                (key.clone(), Part::read(property, required))
            });
            Self::Record(parts.collect())
        } else if has_type(schema, "object") {
            Self::Map(inner("additionalProperties"))
        } else if has_type(schema, "array") {
            Self::List(inner("items"))
        } else if has_type(schema, "boolean") {
            Self::Switch
        } else if has_type(schema, "integer") {
            Self::Number
        } else if has_type(schema, "string") && has_type(schema, "number") {
            Self::Formula
        } else if has_type(schema, "string") {
            Self::Text
        } else if schema["anyOf"][1]["type"] == "array" {
            Self::RuleSets
        } else {
            unreachable!("no kind of field can show {schema}")
        }
    }
}

fn has_type(schema: &Value, name: &str) -> bool {
    schema["type"] == name || holds(&schema["type"], name)
}

fn holds(list: &Value, word: &str) -> bool {
    list.as_array()
        .is_some_and(|words| words.iter().any(|known| known == word))
}
