//! Reads TOML into the model's types. What does not fit is a [`Fault`], in a GM's words and at its key.

use crate::formula::Formula;
use crate::kinds::HEAT;
use crate::problem::Fault;
use heatsink_text::{did_you_mean, in_known_case};
use serde::de::value::StrDeserializer;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Expected, MapAccess, SeqAccess, Unexpected, Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use std::fmt::{self, Display};
use toml::{Table, Value};

const TEXT: &str = "text in \"straight quotes\"";
const LIST: &str = "a list in [square brackets]";
const TABLE: &str = "a table: a [heading] with keys under it, or keys in { curly brackets }";

/// A `false` that takes a built-in value away is gone by the time that the rules are read.
const NOTHING_TO_TAKE_AWAY: &str =
    "false takes a built-in value away, and this key has none. Remove this line.";

/// The name of the type under which [`formula`] asks the reader for a formula.
const FORMULA: &str = "Formula";

pub fn read<T: DeserializeOwned>(table: &Table) -> Result<T, Fault> {
    T::deserialize(Reader(&Value::Table(table.clone())))
}

/// Serde lets a type report a mistake only as text, so [`Reader`] checks the syntax first, and keeps the mistake's place.
pub fn formula<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Formula, D::Error> {
    struct Source;

    impl Visitor<'_> for Source {
        type Value = Formula;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str(TEXT)
        }

        fn visit_str<E: de::Error>(self, source: &str) -> Result<Formula, E> {
            source
                .parse::<Formula>()
                .map_err(|error| E::custom(error.cause))
        }
    }

    deserializer.deserialize_newtype_struct(FORMULA, Source)
}

fn fault(cause: String) -> Fault {
    Fault::new([], cause)
}

fn must_be(expected: impl Display) -> Fault {
    fault(format!("This must be {expected}."))
}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        fault(cause.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        must_be(expected)
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        must_be(expected)
    }

    /// Only a list that stands in for a table has a length to keep to.
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        must_be(TABLE)
    }

    fn unknown_variant(word: &str, choices: &'static [&'static str]) -> Self {
        let hint = did_you_mean(word, choices);
        fault(format!("\"{word}\" is not allowed here. {hint}"))
    }

    fn unknown_field(key: &str, keys: &'static [&'static str]) -> Self {
        let hint = did_you_mean(key, keys);
        fault(format!("There is no key called {key} here. {hint}")).at_key()
    }

    fn missing_field(key: &'static str) -> Self {
        let cause = format!(
            "This entry needs a line for {key}. Add it, or check the spelling of the heading."
        );
        fault(cause).at_key()
    }
}

struct Reader<'a>(&'a Value);

impl Reader<'_> {
    /// Reads a value that has no parts, so that whatever goes wrong, it is not what was `expected`.
    fn single<'de, V: Visitor<'de>>(self, visitor: V, expected: &str) -> Result<V::Value, Fault> {
        self.deserialize_any(visitor).map_err(|_| must_be(expected))
    }

    fn formula_source(&self) -> Result<String, Fault> {
        let source = match self.0 {
            Value::String(source) => source.clone(),
            Value::Integer(_) | Value::Float(_) => self.0.to_string(),
            Value::Datetime(date) => date.to_string(),
            // TOML reads `personal.heat = "1"` as a table.
            Value::Table(table) if table.contains_key(HEAT) => {
                let cause = "Put a name that has a dot in quotes: \"personal.heat\" = \"1\".";
                return Err(fault(cause.to_owned()));
            }
            Value::Boolean(_) | Value::Array(_) | Value::Table(_) => return Err(must_be(TEXT)),
        };
        match source.parse::<Formula>() {
            Ok(_) => Ok(source),
            Err(error) => Err(fault(error.cause).within(error.offset)),
        }
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text),
            Value::Integer(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Boolean(switch) => visitor.visit_bool(*switch),
            Value::Datetime(date) => visitor.visit_string(date.to_string()),
            Value::Table(table) => visitor.visit_map(Entries {
                rest: table.iter(),
                current: None,
            }),
            Value::Array(list) => {
                let mut items = Items(list.iter().enumerate());
                let read = visitor.visit_seq(&mut items)?;
                match items.0.next() {
                    None => Ok(read),
                    Some(_) => Err(must_be(TABLE)),
                }
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.single(visitor, "true or false, with no quotes")
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.single(visitor, "a whole number from 0 to 255, with no quotes")
    }

    fn deserialize_i8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.single(visitor, "a whole number from -128 to 127, with no quotes")
    }

    fn deserialize_u16<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.single(visitor, "a whole number from 0 to 65535, with no quotes")
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.single(visitor, "a whole number, 0 or more, with no quotes")
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.single(visitor, "a whole number, with no quotes")
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.single(visitor, TEXT)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let is_false = self.0.as_bool() == Some(false);
        match visitor.visit_some(self) {
            Err(_) if is_false => Err(fault(NOTHING_TO_TAKE_AWAY.to_owned())),
            read => read,
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Array(_) => self.deserialize_any(visitor),
            _ => Err(must_be(LIST)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Table(_) => self.deserialize_any(visitor),
            _ => Err(must_be(TABLE)),
        }
    }

    /// A list of the values in order also serves, as in `rolls = [["logic", "hacking"]]`.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Table(_) | Value::Array(_) => self.deserialize_any(visitor),
            _ => Err(must_be(TABLE)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let choose = |typed: &str| {
            let word = in_known_case(typed, choices.iter().copied()).unwrap_or(typed);
            visitor.visit_enum(StrDeserializer::<Fault>::new(word))
        };
        match self.0 {
            Value::String(word) => choose(word),
            // A choice can also be the one key of a table, with nothing under it.
            Value::Table(table) => {
                let entries: Vec<_> = table.iter().collect();
                let [(word, under)] = entries[..] else {
                    return Err(must_be(TABLE));
                };
                let choice = choose(word)?;
                match under {
                    Value::Table(under) if under.is_empty() => Ok(choice),
                    Value::Array(under) if under.is_empty() => Ok(choice),
                    _ => Err(must_be(TABLE)),
                }
            }
            _ => Err(must_be(TEXT)),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if name == FORMULA {
            visitor.visit_str(&self.formula_source()?)
        } else {
            visitor.visit_newtype_struct(self)
        }
    }

    forward_to_deserialize_any! {
        i16 i64 u64 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

struct Entries<'a> {
    rest: toml::map::Iter<'a, String, Value>,
    /// The entry whose key has been read.
    current: Option<(&'a String, &'a Value)>,
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.current = self.rest.next();
        let Some((key, _)) = self.current else {
            return Ok(None);
        };
        let read = seed.deserialize(StrDeserializer::<Fault>::new(key));
        read.map(Some).map_err(|fault| fault.under(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (key, value) = self.current.expect("serde reads a key before its value");
        seed.deserialize(Reader(value))
            .map_err(|fault| fault.under(key))
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((index, item)) = self.0.next() else {
            return Ok(None);
        };
        let read = seed.deserialize(Reader(item));
        read.map(Some).map_err(|fault| fault.under(index))
    }
}
