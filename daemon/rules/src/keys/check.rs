//! The checks that follow from a key's description: how it is named, what it names, and what it goes with.

use super::{Condition, Key, Kind, Naming, Section};
use crate::check::Checked;
use crate::kinds::is_reserved;
use crate::problem::Fault;
use heatsink_text::{did_you_mean, text};
use toml::{Table, Value};

/// The most entries in one section, which keeps every view small.
pub const MAX_ENTRIES: usize = 200;

/// `rules` are tidy, and have been read.
pub fn check(rules: &Table) -> Checked {
    Key::of_the_rules().walk(
        &mut rules.clone().into(),
        &mut |key, value| match (&key.kind, &*value) {
            (Kind::Record(fields), Value::Table(record)) => {
                fields.iter().try_for_each(|field| has_a_use(field, record))
            }
            (Kind::Map(_), Value::Table(entries)) => names(key.naming, entries, rules),
            // A table is looked for only when a rule draws on it.
            (Kind::Name(section), Value::String(name)) if *section != Section::Tables => {
                in_section(*section, name, rules)
            }
            _ => Ok(()),
        },
    )
}

fn has_a_use(key: &Key, record: &Table) -> Checked {
    let says_nothing = |value: &Value| {
        value.as_bool() == Some(false) || value.as_table().is_some_and(Table::is_empty)
    };
    let line = key.name;
    if record.get(line).is_none_or(says_nothing) || key.applies(record) {
        return Ok(());
    }
    let cause = match key.condition {
        Some(Condition::On(on)) => text!(
            "A line for {line} goes with on = \"{event}\". Change that, or remove this line.",
            event = on.key()
        ),
        Some(Condition::If(_, otherwise)) => otherwise(),
        None => return Ok(()),
    };
    Err(Fault::new([line], cause).at_key())
}

fn names(naming: Naming, entries: &Table, rules: &Table) -> Checked {
    let is_counted = matches!(
        naming,
        Naming::Id | Naming::IdInFormulas | Naming::InFormulas
    );
    if is_counted && entries.len() > MAX_ENTRIES {
        return Err(Fault::new([], too_many()));
    }
    let check =
        |name: &String| one_name(naming, name, rules).map_err(|fault| fault.at_key().under(name));
    entries.keys().try_for_each(check)
}

pub fn too_many() -> String {
    text!("There are more than {MAX_ENTRIES} entries here. Remove some.")
}

fn one_name(naming: Naming, name: &str, rules: &Table) -> Checked {
    let cause = match naming {
        Naming::Of(section) => return in_section(section, name, rules),
        Naming::Id | Naming::IdInFormulas if !is_spelt_with(name, &['_', '-', ' ', '+']) => {
            text!("Write this name with up to 64 letters, digits, spaces, - and _.")
        }
        Naming::InFormulas
            if !is_spelt_with(name, &['_']) || name.starts_with(char::is_numeric) =>
        {
            text!("Formulas use this name, so write it with letters, digits and _ only: net_hits.")
        }
        Naming::InFormulas if is_reserved(name) => {
            text!("Formulas already use this name. Choose another.")
        }
        _ => return Ok(()),
    };
    Err(Fault::new([], cause))
}

/// Whether a key has a fit length, and only letters, digits and these `marks`.
fn is_spelt_with(key: &str, marks: &[char]) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || marks.contains(&c);
    (1..=64).contains(&key.len()) && key.chars().all(is_allowed)
}

fn in_section(section: Section, name: &str, rules: &Table) -> Checked {
    known(&[], name, section.names(rules), || section.lacks(name))
}

/// `lacks` says that there is no such thing. The nearest of the `choices` is suggested after it.
pub fn known<T: AsRef<str>>(
    path: &[&str],
    name: &str,
    choices: impl IntoIterator<Item = T>,
    lacks: impl FnOnce() -> String,
) -> Checked {
    let choices: Vec<_> = choices.into_iter().collect();
    if choices.iter().any(|choice| choice.as_ref() == name) {
        return Ok(());
    }
    let cause = [lacks(), did_you_mean(name, choices)].join(" ");
    Err(Fault::new(path.iter().copied(), cause))
}
