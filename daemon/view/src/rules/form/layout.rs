//! Lays out the fields of a part of the rules, and reads what was typed into them.
//!
//! Each step is given the value that stands in the rules, and returns the one that the GM wants there. A field that
//! was not edited returns its value exactly as it was.

use super::options;
use super::place::Place;
use crate::form::{choice, verbatim};
use heatsink_protocol::{Choice, Control, Field, Help, RuleSet, RuleSets};
use heatsink_rules::Rulebook;
use heatsink_rules::keys::{Key, Kind, LABEL, Presence};
use heatsink_text::capitalised;
use heatsink_text::text;
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use toml::{Table, Value};

pub struct Layout<'a> {
    pub rules: &'a Rulebook,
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
    /// The name of a row that says what an effect changes.
    Target,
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
    pub fn part(&mut self, place: &Place, key: &Key, was: Option<&Value>) -> Option<Value> {
        match &key.kind {
            Kind::Record(_) if key.presence == Presence::Optional => {
                self.optional_record(place, key, was)
            }
            Kind::Record(_) => {
                self.heading(place, &key.title(), &key.form_hint());
                Some(self.record(place, key, was).into())
            }
            Kind::Map(entry) => self.map(place, key, entry, was),
            Kind::List(item) => self.list(place, key, item, was),
            Kind::RuleSets => self.rule_sets(place, key, was),
            Kind::Switch if key.presence == Presence::Optional => self.yes_or_no(place, key, was),
            Kind::Switch => self.switch(place, key, was),
            Kind::Number { .. } => self.single(place, key, was, Control::Number, Role::Plain),
            Kind::Formula(_) => self.single(place, key, was, Control::Formula, Role::Formula),
            Kind::Sentence => self.single(place, key, was, Control::Formula, Role::Sentence),
            Kind::Text | Kind::Words | Kind::OneOf(_) | Kind::Name(_) => {
                self.single(place, key, was, Control::Text, Role::Plain)
            }
        }
    }

    pub fn record(&mut self, place: &Place, record: &Key, was: Option<&Value>) -> Table {
        let mut keys: Vec<_> = record.fields().iter().collect();
        keys.sort_by_key(|key| key.name != LABEL);
        let mut wanted = Table::new();
        // The button stands where the last of the further options will.
        let mut folded_at = None;
        for key in keys {
            if key.applies(&wanted) && !self.is_in_sight(place, key, was) {
                folded_at = Some(self.shown.len());
                continue;
            }
            let was = was.and_then(|was| was.get(key.name));
            let value = if has_a_form_for_each_entry(key) {
                was.cloned()
            } else if key.applies(&wanted) {
                self.part(&place.key(key.name), key, was)
            } else {
                None
            };
            wanted.extend(value.map(|value| (key.name.to_owned(), value)));
        }
        if let Some(index) = folded_at {
            self.show(
                Control::Button,
                &place.beside(super::takes::MORE),
                &text!("Further options"),
                true.into(),
            );
            self.shown[index..].rotate_right(1);
        }
        wanted
    }

    /// Whether the form shows this key of the `record` at `place`.
    pub fn is_in_sight(&self, place: &Place, key: &Key, record: Option<&Value>) -> bool {
        let id = place.key(key.name).id;
        let is_its_own = |typed: &String| {
            typed
                .strip_prefix(&id)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        !key.is_on_demand
            || self.flag(&place.beside(super::takes::MORE)) == Some(true)
            || record.is_some_and(|record| record.get(key.name).is_some())
            || self.typed.keys().any(is_its_own)
    }

    /// A switch for which off is not the same as left out.
    fn yes_or_no(&mut self, place: &Place, part: &Key, was: Option<&Value>) -> Option<Value> {
        let answer = self
            .typed
            .get(&place.id)
            .map_or(was.and_then(Value::as_bool), Json::as_bool);
        let options = options::for_value(self.rules, part).unwrap_or_default();
        let shown = self.show(
            Control::Select,
            place,
            &part.title(),
            answer.map_or(json!(""), Json::from),
        );
        shown.help().hint = part.form_hint();
        shown.offer(options);
        answer.map(Value::from)
    }

    /// A number, a text, a formula or a select.
    fn single(
        &mut self,
        place: &Place,
        part: &Key,
        was: Option<&Value>,
        control: Control,
        role: Role,
    ) -> Option<Value> {
        let options = options::for_value(self.rules, part);
        let first = options
            .iter()
            .flatten()
            .next()
            .filter(|_| part.presence == Presence::HasDefault);
        let default = first.map_or_else(|| default_of(part), |first| first.value.clone());
        let before = was.map_or_else(|| default.clone(), |was| as_typed(part, was));
        let typed = self.typed.get(&place.id).unwrap_or(&before).clone();
        let value = if typed == before {
            was.cloned()
        } else {
            as_written(&typed)
        };
        let shown = self.show(control, place, &part.title(), typed);
        shown.role = role;
        shown.is_missing = value.is_none() && part.presence == Presence::Required;
        shown.help().hint = part.form_hint();
        if let Some(options) = options {
            shown.offer(options);
        }
        value
    }

    fn switch(&mut self, place: &Place, part: &Key, was: Option<&Value>) -> Option<Value> {
        let before = was.and_then(Value::as_bool).unwrap_or(false);
        let on = self.flag(place).unwrap_or(before);
        let shown = self.show(Control::Switch, place, &part.title(), on.into());
        shown.help().hint = part.form_hint();
        let is_written = on || was.is_some() || part.presence == Presence::Required;
        is_written.then_some(on.into())
    }

    fn rule_sets(&mut self, place: &Place, part: &Key, was: Option<&Value>) -> Option<Value> {
        let before: Option<RuleSets> = was.and_then(|was| was.clone().try_into().ok());
        let before = before.unwrap_or_default();
        self.heading(place, &part.title(), "");
        let mut played = Vec::new();
        let mut is_edited = false;
        for set in [RuleSet::Getaway, RuleSet::Hunted, RuleSet::House] {
            let word = set.key();
            let place = place.beside(word);
            let was_on = before.iter().any(|played| played == set);
            let on = self.flag(&place).unwrap_or(was_on);
            let title = capitalised(&set.title());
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
        let field = Field::new(
            control,
            vec!["fields".to_owned(), place.id.clone()],
            verbatim(label),
            value,
        );
        self.shown.push_mut(Shown {
            field,
            place: place.clone(),
            role: Role::Plain,
            is_missing: false,
        })
    }
}

/// The downtime actions would swamp the form of their section.
fn has_a_form_for_each_entry(key: &Key) -> bool {
    key.heading().is_some() && key.inner().is_some_and(Key::has_a_label)
}

/// What a field shows for a key that is left out.
fn default_of(part: &Key) -> Json {
    match (&part.kind, part.presence) {
        (Kind::Number { .. }, Presence::HasDefault) => json!(0),
        (Kind::Number { .. }, _) => Json::Null,
        _ => json!(""),
    }
}

/// The file may give a formula as a bare number.
fn as_typed(part: &Key, value: &Value) -> Json {
    match value {
        Value::String(text) => json!(text),
        _ if matches!(part.kind, Kind::Number { .. }) => json!(value),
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
