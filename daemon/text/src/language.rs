//! The languages, and which of them is being spoken.

use crate::template::{self, Values};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_list::ListFormatter;
use icu_locale_core::Locale;
use include_dir::{Dir, include_dir};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use unic_langid::LanguageIdentifier;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// In the data folder. A file here comes before the built-in one.
const FOLDER: &str = "languages";

type Catalogue = FluentBundle<FluentResource>;

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Default)]
pub struct Language(Option<&'static Catalogue>);

impl Language {
    pub const ENGLISH: Self = Self(None);

    /// By a tag such as "pt-BR", or else by its first part. One that has no catalogue is English.
    pub fn find(tag: &str, data_folder: &Path) -> Self {
        static LOADED: Mutex<BTreeMap<String, Language>> = Mutex::new(BTreeMap::new());
        let Ok(tag) = tag.parse::<LanguageIdentifier>() else {
            return Self::ENGLISH;
        };
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        for name in [tag.to_string(), tag.language.to_string()] {
            if let Some(language) = loaded.get(&name) {
                return *language;
            }
            if let Some(source) = read(&format!("{name}.ftl"), data_folder).filter(|_| name != "en")
            {
                return *loaded.entry(name).or_insert(Self::of(tag, source));
            }
        }
        Self::ENGLISH
    }

    /// A message with a mistake in it is left out, and the others are used.
    fn of(tag: LanguageIdentifier, source: String) -> Self {
        let mut catalogue = Catalogue::new_concurrent(vec![tag]);
        catalogue.set_use_isolating(false);
        catalogue.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest),
        );
        Self(Some(Box::leak(Box::new(catalogue))))
    }

    pub fn current() -> Self {
        SPOKEN.get()
    }

    /// Every sentence that `work` makes on this thread is in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(self));
        work()
    }

    pub(crate) fn list<'a>(self, items: impl Iterator<Item = &'a str> + Clone) -> String {
        // British English has no comma before its "and".
        let tag = self.0.map_or("en-GB".to_owned(), |catalogue| {
            catalogue.locales[0].to_string()
        });
        let locale = tag.parse().unwrap_or(Locale::UNKNOWN);
        let formatter = ListFormatter::try_new_and(locale.into(), Default::default());
        formatter
            .expect("every language has lists")
            .format(items)
            .to_string()
    }

    fn translate(self, english: &str, values: Values) -> Option<String> {
        let catalogue = self.0?;
        let pattern = catalogue.get_message(&template::id(english))?.value()?;
        let values = values
            .iter()
            .map(|(name, value)| (*name, value_of(value.to_string())));
        let mut mistakes = Vec::new();
        let values = FluentArgs::from_iter(values);
        let text = catalogue.format_pattern(pattern, Some(&values), &mut mistakes);
        mistakes.is_empty().then(|| text.into_owned())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.0.map(std::ptr::from_ref) == other.0.map(std::ptr::from_ref)
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.map(|catalogue| &catalogue.locales).fmt(formatter)
    }
}

fn read(file: &str, data_folder: &Path) -> Option<String> {
    let own = std::fs::read(data_folder.join(FOLDER).join(file)).ok();
    let bytes = own
        .as_deref()
        .or(BUILT_IN.get_file(file).map(|file| file.contents()))?;
    Some(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

/// A whole number can choose a plural. A name such as "007" stays as it is.
fn value_of(text: String) -> FluentValue<'static> {
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

/// What [`crate::text!`] calls.
pub fn sentence(english: &str, values: Values) -> String {
    let translated = Language::current().translate(english, values);
    translated.unwrap_or_else(|| template::in_english(english, values))
}

/// A text from the built-in rules or a recipe, translated. Any other stays as it is, and so do names in braces.
pub fn translated(english: &str) -> String {
    let names: Vec<_> = template::names(english)
        .map(|name| (name, format!("{{{name}}}")))
        .collect();
    let values: Vec<_> = names
        .iter()
        .map(|(name, kept)| (*name, kept as _))
        .collect();
    Language::current()
        .translate(english, &values)
        .unwrap_or_else(|| english.to_owned())
}
