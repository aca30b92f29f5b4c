//! The JSON Schema that gives editors completion in the rules file, and from which its forms are made.

use crate::kinds::FormulaKind;
use crate::merge::COLLECTIONS;
use crate::model::Rules;
use crate::subject::About;
use crate::typed::{HouseFormula, RuleFormula};
use heatsink_text::list;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};
use std::borrow::Cow;

/// Holds the sentence about a formula's names until it joins the description of the formula's key.
const NAMES: &str = "x-names";

impl<K: FormulaKind> JsonSchema for RuleFormula<K> {
    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let own = K::NAMES
            .iter()
            .map(|own| format!("`{}` ({})", own.name, own.meaning));
        let others = K::About::NAMES_IN_WORDS
            .iter()
            .map(|words| words.to_string());
        let names = format!("It can use {}.", list(own.chain(others)));
        json_schema!({ "type": ["string", "number"], NAMES: names })
    }
}

impl JsonSchema for HouseFormula {
    fn schema_name() -> Cow<'static, str> {
        "HouseFormula".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "number"] })
    }
}

fn describe_names(schema: &mut Schema) {
    let Some(Value::String(names)) = schema.remove(NAMES) else {
        return;
    };
    let description = match schema.get("description").and_then(Value::as_str) {
        Some(meaning) => format!("{meaning} {names}"),
        None => names,
    };
    schema.insert("description".to_owned(), description.into());
}

fn generate(settings: SchemaSettings) -> Value {
    settings
        .with(|settings| settings.inline_subschemas = true)
        .into_generator()
        .into_root_schema_for::<Rules>()
        .to_value()
}

/// The schema of the rules once the file has been laid over the defaults.
pub(super) fn of_merged_rules() -> Value {
    generate(SchemaSettings::draft07())
}

pub fn schema() -> Value {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(describe_names));
    let mut schema = generate(settings);
    as_overlay(&mut schema, "");
    schema["required"] = json!(["format"]);
    schema
}

/// The file is laid over the defaults, so no key is required and entries can be switched off.
fn as_overlay(schema: &mut Value, name: &str) {
    let Some(schema) = schema.as_object_mut() else {
        return;
    };
    schema.remove("required");
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        for (key, property) in properties {
            as_overlay(property, key);
        }
    }
    if let Some(entry) = schema
        .get_mut("additionalProperties")
        .filter(|entry| entry.is_object())
    {
        as_overlay(entry, "");
        if COLLECTIONS.contains(&name) {
            let enabled =
                json!({ "type": "boolean", "description": "`false` removes this entry." });
            match entry.get_mut("properties") {
                Some(properties) => properties["enabled"] = enabled,
                None => {
                    *entry = json!({ "anyOf": [entry, { "type": "object", "properties": { "enabled": enabled } }] })
                }
            }
        }
    }
}
