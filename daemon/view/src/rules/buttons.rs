//! The GM's buttons in the listing. Each opens a form, which says whom the change affects.

use crate::form::button::{Labelled, open};
use heatsink_protocol::{Action, RulesEdit, RulesEntry, Standing};
use heatsink_rules::edit::write_key;
use heatsink_rules::has_switches;
use serde_json::{Value as Json, json};
use toml::Value;

/// A setting or an entry, in the two texts that make up the rules.
pub struct Source<'a> {
    pub path: &'a [String],
    pub in_file: Option<&'a Value>,
    pub built_in: Option<&'a Value>,
}

impl Source<'_> {
    /// Otherwise an entry that is off went with its kind of sink.
    pub fn is_switched_off(&self) -> bool {
        let switch = self.in_file.map(|own| own.get("enabled").unwrap_or(own));
        switch == Some(&Value::Boolean(false))
    }
}

pub fn add(collection: &[String]) -> Action {
    form_of(collection).labelled("rules-new")
}

pub fn of_setting(source: &Source, standing: Standing) -> Vec<Action> {
    let mut buttons = vec![change(source.path)];
    if standing != Standing::BuiltIn {
        buttons.push(put_back(source));
    }
    buttons
}

pub fn of_entry(collection: &[String], source: &Source, standing: Standing) -> Vec<Action> {
    let mut buttons = Vec::new();
    if standing != Standing::Off {
        buttons.push(change(source.path));
        if has_switches(collection) {
            buttons.push(switch_off(source));
        }
    } else if source.is_switched_off() {
        buttons.extend(switch_on(source));
    }
    if standing == Standing::Changed {
        buttons.push(put_back(source));
    }
    if source.built_in.is_none() {
        buttons.push(set(source.path, Json::Null).labelled("rules-delete"));
    }
    buttons
}

fn change(path: &[String]) -> Action {
    form_of(path).labelled("rules-change")
}

fn switch_off(source: &Source) -> Action {
    set(&switch_of(source), json!(false)).labelled("rules-off")
}

fn switch_on(source: &Source) -> Option<Action> {
    let own = source.in_file?.as_table();
    let holds_more = own.is_some_and(|own| own.len() > 1);
    let button = if holds_more {
        set(&switch_of(source), Json::Null)
    } else {
        put_back(source)
    };
    (holds_more || source.built_in.is_some()).then(|| button.labelled("rules-on"))
}

/// The value is written out, so that its line and its comment stay where the GM knows them.
fn put_back(source: &Source) -> Action {
    set(source.path, json!(source.built_in)).labelled("rules-put-back")
}

fn switch_of(source: &Source) -> Vec<String> {
    [source.path, &["enabled".to_owned()]].concat()
}

fn set(path: &[String], value: Json) -> Action {
    open!(RulesEdit {
        key: Some(write_key(path)),
        value: Some(value)
    })
}

fn form_of(path: &[String]) -> Action {
    open!(RulesEntry {
        key: write_key(path)
    })
}
