//! The ids that a part's fields can have, whether they are in sight or not, and what each takes.

use heatsink_protocol::RuleSet;
use heatsink_rules::part::{Kind, Part, Presence};
use serde_json::{Value as Json, json};

/// More than the rules allow in any list, with room for rows that were removed.
pub const MOST_ROWS: usize = 400;

#[derive(Clone, Copy)]
pub enum Takes {
    Flag,
    Count,
    Text,
    /// The rules' own check judges which.
    TextOrNumber,
}

impl Takes {
    /// `steps` are those of a field's id, from this part on. `None` if there is no such field.
    pub fn at(part: &Part, steps: &[&str]) -> Option<Self> {
        match (&part.kind, steps) {
            (Kind::Switch, []) => Some(Self::Flag),
            (Kind::Number | Kind::Text | Kind::Formula | Kind::OneOf(_), []) => {
                Some(Self::TextOrNumber)
            }
            (Kind::RuleSets, [word]) => {
                let set = serde_json::from_value::<RuleSet>(json!(word));
                set.is_ok().then_some(Self::Flag)
            }
            (Kind::Record(_), ["present"]) if part.presence == Presence::Optional => {
                Some(Self::Flag)
            }
            (Kind::Record(parts), [key, deeper @ ..]) => Self::at(parts.get(*key)?, deeper),
            (Kind::Map(_) | Kind::List(_), ["rows"]) => Some(Self::Count),
            (Kind::Map(row) | Kind::List(row), [number, deeper @ ..]) if is_a_row(number) => {
                match (&part.kind, deeper) {
                    (_, ["removed"]) => Some(Self::Flag),
                    (Kind::Map(_), ["name"]) => Some(Self::Text),
                    _ => Self::at(row, deeper),
                }
            }
            _ => None,
        }
    }

    pub fn fits(self, value: &Json) -> bool {
        match self {
            Self::Flag => value.is_boolean(),
            Self::Count => value.is_u64(),
            Self::Text => value.is_string(),
            Self::TextOrNumber => value.is_string() || value.is_number() || value.is_null(),
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Flag => "true or false",
            Self::Count => "a whole number",
            Self::Text => "a text",
            Self::TextOrNumber => "a text, a number or null",
        }
    }
}

fn is_a_row(step: &str) -> bool {
    let number = step.parse::<usize>();
    number.is_ok_and(|number| number < MOST_ROWS && number.to_string() == step)
}
