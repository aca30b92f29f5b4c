//! The rules in force, line by line, each compared with the built-in one.

use super::buttons::{self, Source};
use super::subjects::{self, Heading};
use super::wording;
use crate::viewer::Viewer;
use heatsink_protocol::{RulesFact, RulesLine, RulesSubject, Standing};
use heatsink_rules::compare::{self, Told};
use heatsink_rules::edit::{child, look_up, write_key};
use heatsink_rules::keys::{Key, shipped};
use heatsink_rules::zone::as_spelt_in;
use heatsink_rules::{Rulebook, built_in, name_of};
use heatsink_text::text;
use indexmap::{IndexMap, IndexSet};
use toml::{Table, Value};

/// Players get no buttons, and only the subjects that have something in them for their world.
pub fn subjects(viewer: Viewer, book: &Rulebook) -> Vec<RulesSubject> {
    let listing = Listing {
        book,
        gm: viewer.gm,
        readable: compare::settings(book, viewer.gm),
        in_force: compare::settings(book, true),
        built_in: shipped::translate_rules(built_in().clone()),
        file: book.text.parse().expect("rules that have loaded are TOML"),
    };
    subjects::all(viewer.table)
        .iter()
        .map(|subject| listing.subject(subject))
        .filter(|subject| viewer.gm || !(subject.aside || subject.lines.is_empty()))
        .collect()
}

struct Listing<'a> {
    book: &'a Rulebook,
    gm: bool,
    /// What this reader may know of `in_force`.
    readable: Table,
    in_force: Table,
    /// In the language of the rules in force.
    built_in: Table,
    file: Table,
}

impl Listing<'_> {
    fn subject(&self, subject: &Heading) -> RulesSubject {
        let mut actions = Vec::new();
        let mut lines = if subject.key.is_map() {
            actions.push(buttons::add(&subject.path));
            self.entries(subject)
        } else {
            self.settings(subject)
        };
        if !self.gm {
            actions.clear();
            lines.iter_mut().for_each(|line| line.actions.clear());
        }
        RulesSubject {
            key: write_key(&subject.path),
            title: subject.title.clone(),
            about: subject.about(),
            aside: subject.aside,
            lines,
            actions,
        }
    }

    fn settings(&self, section: &Heading) -> Vec<RulesLine> {
        let mut lines = Vec::new();
        for key in section.key.fields() {
            let path = child(&section.path, key.name);
            let Some(now) = look_up(&self.readable, &path).filter(|_| !key.is_map()) else {
                continue;
            };
            let source = self.source(&path);
            let facts = wording::facts(self.book, key, now, look_up(&self.built_in, &path));
            let standing = standing(&source, &facts);
            lines.push(RulesLine {
                key: write_key(&path),
                title: key.summary(),
                standing,
                facts,
                actions: buttons::of_setting(&source, standing),
            });
        }
        lines
    }

    fn entries(&self, collection: &Heading) -> Vec<RulesLine> {
        let teller = collection.key.teller();
        let told = teller.map_or_else(IndexMap::new, |(_, tell)| tell(self.book, self.gm));
        // An entry that is switched off is in the file alone, and keeps its place there.
        let mut keys = IndexSet::new();
        for rules in [built_in(), &self.file] {
            let entries = look_up(rules, &collection.path).and_then(Value::as_table);
            let written = entries.into_iter().flat_map(Table::keys);
            let as_built_in =
                |key: &String| as_spelt_in(built_in(), &child(&collection.path, key)).pop();
            keys.extend(written.filter_map(as_built_in));
        }
        let lines = keys
            .iter()
            .map(|key| self.entry(collection, key, told.get(key)));
        lines.flatten().collect()
    }

    /// `None` for an entry that this reader may not know of.
    fn entry(&self, collection: &Heading, key: &str, told: Option<&Told>) -> Option<RulesLine> {
        let path = child(&collection.path, key);
        let written = as_spelt_in(&self.file, &child(&collection.path, key));
        let source = Source {
            built_in: look_up(built_in(), &path),
            ..self.source(&written)
        };
        let now = look_up(&self.readable, &path);
        let is_known =
            self.gm || (source.built_in.is_some() && look_up(&self.in_force, &path).is_none());
        let entry = collection.key.inner()?;
        let original = look_up(&self.built_in, &path);
        let facts = match (told, now) {
            (Some(told), _) => vec![remark(&told.words)],
            (None, Some(now)) => wording::facts(self.book, entry, now, original),
            (None, None) if !is_known => return None,
            (None, None) if source.is_switched_off() => Vec::new(),
            (None, None) => vec![remark(&text!(
                "It needs a kind of sink that is switched off."
            ))],
        };
        let standing = match (told, now) {
            (None, None) => Standing::Off,
            _ => standing(&source, &facts),
        };
        let labelled = [now, source.in_file, original].into_iter().flatten();
        let label = labelled.filter_map(compare::label_of).next();
        Some(RulesLine {
            key: write_key(&path),
            title: label.map_or_else(|| title_of(key, entry), shipped::translate),
            standing,
            facts,
            actions: buttons::of_entry(&collection.path, &source, standing),
        })
    }

    fn source<'a>(&'a self, path: &'a [String]) -> Source<'a> {
        Source {
            path,
            in_file: look_up(&self.file, path),
            built_in: look_up(built_in(), path),
        }
    }
}

fn standing(source: &Source, facts: &[RulesFact]) -> Standing {
    if source.built_in.is_none() {
        Standing::Added
    } else if facts.iter().any(|fact| fact.built_in.is_some()) {
        Standing::Changed
    } else {
        Standing::BuiltIn
    }
}

/// An entry that could have a label is named after its key. The others, such as zones, go by the key itself.
fn title_of(key: &str, entry: &Key) -> String {
    if entry.has_a_label() {
        name_of(key)
    } else {
        key.to_owned()
    }
}

fn remark(words: &str) -> RulesFact {
    RulesFact {
        name: String::new(),
        value: words.to_owned(),
        built_in: None,
    }
}
