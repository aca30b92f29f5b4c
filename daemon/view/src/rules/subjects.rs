//! The subjects that the rules are listed under, in the order of the window.

use heatsink_game::Table;
use heatsink_rules::keys::{Key, UsedBy};

/// A section of settings, or a collection of entries.
pub struct Heading {
    pub path: Vec<String>,
    pub title: String,
    pub key: &'static Key,
    pub aside: bool,
}

impl Heading {
    fn of(table: &Table, path: &[&str], key: &'static Key) -> Option<Self> {
        let (title, used_by) = key.heading()?;
        let aside = match used_by {
            UsedBy::EveryWorld => false,
            UsedBy::Playing(rule_set) => table.rule_sets().is_some() && !table.plays(rule_set),
            UsedBy::Technicians => true,
        };
        Some(Self {
            path: path.iter().map(|step| (*step).to_owned()).collect(),
            title,
            key,
            aside,
        })
    }

    /// Empty if it would only repeat the title.
    pub fn about(&self) -> String {
        let about = Some(self.key.summary()).filter(|about| *about != self.title);
        about.unwrap_or_default()
    }
}

pub fn all(table: &Table) -> Vec<Heading> {
    let mut subjects = Vec::new();
    for section in Key::of_the_rules().fields() {
        subjects.extend(Heading::of(table, &[section.name], section));
        for inner in section.fields() {
            subjects.extend(Heading::of(table, &[section.name, inner.name], inner));
        }
    }
    subjects.sort_by_key(|subject| subject.aside);
    subjects
}
