//! The texts that ship in the built-in rules and the recipes. They are translated wherever a file still has them.

use super::tidy::rewrite;
use super::{Key, Kind, Naming};
use crate::merge::built_in;
use crate::recipes;
use heatsink_text::{Language, from_key, translated};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use toml::{Table, Value};

static IN_RULES: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let mut texts = BTreeSet::new();
    let recipes = recipes::all().iter().map(|recipe| recipe.data());
    for rules in recipes.chain([built_in().clone()]) {
        rewrite(rules, |key, value| match (&key.kind, &*value) {
            (_, Value::String(text)) if is_for_people(key) => drop(texts.insert(text.clone())),
            (Kind::Map(entry), Value::Table(entries)) if shows_its_keys(key, entry) => {
                texts.extend(entries.keys().map(|name| from_key(name)));
            }
            _ => {}
        });
    }
    texts
});

fn is_for_people(key: &Key) -> bool {
    key.short_form == Some(super::LABEL) || matches!(key.kind, Kind::Words | Kind::Sentence)
}

/// Zones, lists and their entries, inputs and a rule's own values have no label but their key.
fn shows_its_keys(map: &Key, entry: &Key) -> bool {
    let is_a_list = matches!(entry.kind, Kind::Number { .. }) && map.name.is_empty();
    is_a_list || map.is_whole || (map.naming == Naming::Id && !entry.has_a_label())
}

/// A text of the GM's own stays as it is.
pub fn translate(text: &str) -> String {
    if has_a_translation(text) {
        return translated(text);
    }
    text.to_owned()
}

fn has_a_translation(text: &str) -> bool {
    Language::current() != Language::ENGLISH && IN_RULES.contains(text)
}

/// What a key that has no label is called: "net_hits" as "Net hits".
pub fn name_of(key: &str) -> String {
    translate(&from_key(key))
}

/// The same inside a sentence: "net hits".
pub fn name_within(key: &str) -> String {
    if has_a_translation(&from_key(key)) {
        return name_of(key);
    }
    key.replace(['_', '.'], " ")
}

pub fn translate_rules(rules: Table) -> Table {
    if Language::current() == Language::ENGLISH {
        return rules;
    }
    rewrite(rules, |key, value| {
        if let Value::String(text) = value
            && is_for_people(key)
        {
            *text = translate(text);
        }
    })
}

/// For the translators' catalogue: those texts, and what is said of the keys and of the recipes.
pub fn all_texts() -> BTreeSet<String> {
    let mut texts = IN_RULES.clone();
    add_texts_of(Key::of_the_rules(), false, &mut texts);
    for recipe in recipes::all() {
        texts.extend([&recipe.title, &recipe.does, &recipe.credit].map(String::clone));
    }
    texts.extend(crate::kinds::meanings().map(str::to_owned));
    texts.remove("");
    texts
}

fn add_texts_of(key: &Key, is_listed: bool, texts: &mut BTreeSet<String>) {
    let mut own = vec![key.label, key.nothing, key.noun];
    own.extend(key.hint_lines());
    own.extend(key.subject.map(|(title, _)| title));
    own.extend(key.told_whole.map(|(noun, _)| noun));
    if is_listed || key.subject.is_some() {
        own.extend(key.about.first().map(|line| line.trim()));
    }
    if let Kind::OneOf(words) = key.kind {
        own.extend(words.iter().map(|(_, label)| label));
    }
    texts.extend(own.into_iter().map(str::to_owned));
    for field in key.fields() {
        add_texts_of(field, key.subject.is_some(), texts);
    }
    if let Some(inner) = key.inner() {
        add_texts_of(inner, false, texts);
    }
}
