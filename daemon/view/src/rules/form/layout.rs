//! Lays out the fields of a part of the rules, and reads what was typed into them.
//!
//! Each step is given the value that stands in the rules, and returns the one that the GM wants there. A field that
//! was not edited returns its value exactly as it was.

use super::place::Place;
use super::{options, wording};
use crate::form::{choice, verbatim};
use heatsink_protocol::{Choice, Control, Field, Help, RuleSet, RuleSets};
use heatsink_rules::Rules;
use heatsink_rules::part::{Kind, Part, Presence};
use heatsink_text::capitalised;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use toml::{Table, Value};

pub struct Layout<'a> {
    pub rules: &'a Rules,
    pub typed: &'a BTreeMap<String, Json>,
    pub shown: Vec<Shown>,
}

pub struct Shown {
    pub field: Field,
    pub place: Place,
    pub role: Role,
    /// It is empty, and must not be.
    pub is_missing: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    Formula,
    /// A `say` or a `tell_gm`.
    Sentence,
    /// The name of a row.
    Name,
}

impl Shown {
    pub fn help(&mut self) -> &mut Help {
        self.field.help.get_or_insert_default()
    }

    /// A value that is not on offer stays in sight, for the rules' own check to judge.
    pub fn offer(&mut self, mut options: Vec<Choice>) {
        let value = &self.field.value;
        if let Some(word) = value.as_str().filter(|word| !word.is_empty())
            && options.iter().all(|option| option.value != *value)
        {
            options.push(choice(word, verbatim(word)));
        }
        self.field.unanswered = options.iter().all(|option| option.value != *value);
        self.field.control = Control::Select;
        self.field.options = options;
    }
}

impl Layout<'_> {
    pub fn part(&mut self, place: &Place, part: &Part, was: Option<&Value>) -> Option<Value> {
        match &part.kind {
            Kind::Record(parts) if part.presence == Presence::Optional => {
                self.optional_record(place, parts, was)
            }
            Kind::Record(parts) => {
                self.heading(place, &wording::label(place), &wording::hint(place, part));
                Some(self.record(place, parts, was).into())
            }
            Kind::Map(entry) => self.map(place, part, entry, was),
            Kind::List(item) => self.list(place, part, item, was),
            Kind::RuleSets => self.rule_sets(place, was),
            Kind::Switch => self.switch(place, part, was),
            Kind::Number | Kind::Text | Kind::Formula | Kind::OneOf(_) => {
                self.single(place, part, was)
            }
        }
    }

    pub fn record(
        &mut self,
        place: &Place,
        parts: &BTreeMap<String, Part>,
        was: Option<&Value>,
    ) -> Table {
        let mut keys: Vec<_> = parts.keys().collect();
        keys.sort_by_key(|key| wording::rank(&place.key(key)));
        let mut record = Table::new();
        for key in keys {
            let place = place.key(key);
            let was = was.and_then(|was| was.get(key));
            let value = if has_a_form_for_each_entry(&place, &parts[key]) {
                was.cloned()
            } else if options::applies(&place, &record) {
                self.part(&place, &parts[key], was)
            } else {
                None
            };
            record.extend(value.map(|value| (key.clone(), value)));
        }
        record
    }

    /// A number, a text, a formula or a select.
    pub fn single(&mut self, place: &Place, part: &Part, was: Option<&Value>) -> Option<Value> {
        let default = default_of(part);
        let before = was.map_or_else(|| default.clone(), |was| as_typed(part, was));
        let typed = self.typed.get(&place.id).unwrap_or(&before).clone();
        let value = if typed == before {
            was.cloned()
        } else {
            as_written(&typed)
        };
        let options = self.options(place, part);
        let (control, role) = match part.kind {
            Kind::Number => (Control::Number, Role::Plain),
            Kind::Formula => (Control::Formula, Role::Formula),
            _ if place.is_any(&["say", "tell_gm"]) => (Control::Formula, Role::Sentence),
            _ => (Control::Text, Role::Plain),
        };
        let shown = self.show(control, place, &wording::label(place), typed);
        shown.role = role;
        shown.is_missing = value.is_none() && part.presence == Presence::Required;
        shown.help().hint = wording::hint(place, part);
        if let Some(options) = options {
            shown.offer(options);
        }
        value
    }

    fn options(&self, place: &Place, part: &Part) -> Option<Vec<Choice>> {
        let mut options = match &part.kind {
            Kind::OneOf(words) => words
                .iter()
                .map(|word| choice(word, verbatim(wording::word(place, word))))
                .collect(),
            Kind::Text => options::for_value(self.rules, place)?,
            _ => return None,
        };
        if part.presence == Presence::Optional {
            options.insert(0, choice("", verbatim(wording::nothing(place))));
        }
        Some(options)
    }

    fn switch(&mut self, place: &Place, part: &Part, was: Option<&Value>) -> Option<Value> {
        let before = was.and_then(Value::as_bool).unwrap_or(false);
        let on = self.flag(place).unwrap_or(before);
        let shown = self.show(Control::Switch, place, &wording::label(place), on.into());
        shown.help().hint = wording::hint(place, part);
        let is_written = on || was.is_some() || part.presence == Presence::Required;
        is_written.then_some(on.into())
    }

    fn rule_sets(&mut self, place: &Place, was: Option<&Value>) -> Option<Value> {
        let before: Option<RuleSets> = was.and_then(|was| was.clone().try_into().ok());
        let before = before.unwrap_or_default();
        self.heading(place, &wording::label(place), "");
        let mut played = Vec::new();
        let mut is_edited = false;
        for set in [RuleSet::Getaway, RuleSet::Hunted, RuleSet::House] {
            let word = json!(set).as_str().unwrap_or_default().to_owned();
            let place = place.beside(&word);
            let was_on = before.iter().any(|played| played == set);
            let on = self.flag(&place).unwrap_or(was_on);
            let title = capitalised(set.title());
            self.show(Control::Switch, &place, &title, on.into());
            is_edited |= on != was_on;
            played.extend(on.then_some(word));
        }
        match was {
            Some(was) if !is_edited => Some(was.clone()),
            _ => Some(played.into()),
        }
    }

    pub fn flag(&self, place: &Place) -> Option<bool> {
        self.typed.get(&place.id)?.as_bool()
    }

    pub fn heading(&mut self, place: &Place, title: &str, hint: &str) {
        let shown = self.show(
            Control::Heading,
            &place.beside("heading"),
            title,
            Json::Null,
        );
        shown.help().hint = hint.to_owned();
    }

    pub fn show(
        &mut self,
        control: Control,
        place: &Place,
        label: &str,
        value: Json,
    ) -> &mut Shown {
        let field = Field {
            path: vec!["fields".to_owned(), place.id.clone()],
            label: verbatim(label),
            control,
            options: Vec::new(),
            value,
            unanswered: false,
            line: None,
            help: None,
        };
        self.shown.push_mut(Shown {
            field,
            place: place.clone(),
            role: Role::Plain,
            is_missing: false,
        })
    }
}

/// The downtime actions would swamp the form of their section.
fn has_a_form_for_each_entry(place: &Place, part: &Part) -> bool {
    let holds_records =
        matches!(&part.kind, Kind::Map(entry) if matches!(entry.kind, Kind::Record(_)));
    holds_records && !place.pattern.contains('*')
}

/// What a field shows for a key that is left out.
fn default_of(part: &Part) -> Json {
    match (&part.kind, part.presence) {
        (Kind::Number, Presence::HasDefault) => json!(0),
        (Kind::Number, _) => Json::Null,
        (Kind::OneOf(words), Presence::HasDefault) => json!(words[0]),
        _ => json!(""),
    }
}

/// The file may give a formula as a bare number.
fn as_typed(part: &Part, value: &Value) -> Json {
    match value {
        Value::String(text) => json!(text),
        _ if matches!(part.kind, Kind::Number) => json!(value),
        _ => json!(value.to_string()),
    }
}

/// An empty field is no value. Text stays text, whatever it holds.
fn as_written(typed: &Json) -> Option<Value> {
    match typed {
        Json::Null => None,
        Json::String(text) if text.trim().is_empty() => None,
        Json::String(text) => Some(text.as_str().into()),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Some(whole.into()),
            None => number.as_f64().map(Value::from),
        },
        other => Some(other.to_string().into()),
    }
}
