//! A runner's stat, which the file gives as its label alone or as a table.

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(remote = "Self", deny_unknown_fields)]
#[schemars(extend("type" = ["object", "string"]))]
pub struct Stat {
    /// Its name on screen. Made from its key if left out.
    #[serde(default)]
    pub label: String,
    /// Its value for a runner whose sheet lacks it.
    pub default: Option<i32>,
}

impl AsRef<str> for Stat {
    fn as_ref(&self) -> &str {
        &self.label
    }
}

impl<'de> Deserialize<'de> for Stat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LabelOrTable)
    }
}

struct LabelOrTable;

impl<'de> Visitor<'de> for LabelOrTable {
    type Value = Stat;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a label in \"straight quotes\", or { label = \"Karma\", default = 0 }")
    }

    fn visit_str<E: de::Error>(self, label: &str) -> Result<Stat, E> {
        Ok(Stat {
            label: label.to_owned(),
            default: None,
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Stat, A::Error> {
        Stat::deserialize(MapAccessDeserializer::new(table))
    }
}
