//! A sentence as the code writes it, and the same as a Fluent message.

use crate::words::digest;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use std::fmt::{Display, Write};
use std::sync::LazyLock;

pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// How many of its words a sentence's id has.
const WORDS_IN_AN_ID: usize = 5;

enum Piece<'a> {
    Words(&'a str),
    Value(&'a str),
    /// `#` stands for the number.
    Counted {
        name: &'a str,
        one: &'a str,
        other: &'a str,
    },
}

fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, length) = if rest.starts_with("{{") || rest.starts_with("}}") {
            (Piece::Words(&rest[..1]), 2)
        } else if let Some((inside, _)) =
            rest.strip_prefix('{').and_then(|rest| rest.split_once('}'))
        {
            (placeholder(inside), inside.len() + 2)
        } else {
            let mut letters = rest.char_indices().skip(1);
            let end = letters.find(|(_, letter)| "{}".contains(*letter));
            let end = end.map_or(rest.len(), |(end, _)| end);
            (Piece::Words(&rest[..end]), end)
        };
        rest = &rest[length..];
        (length > 0).then_some(piece)
    })
}

fn placeholder(inside: &str) -> Piece<'_> {
    let counted = inside
        .split_once(':')
        .and_then(|(name, forms)| Some((name, forms.split_once('|')?)));
    match counted {
        Some((name, (one, other))) => Piece::Counted { name, one, other },
        None => Piece::Value(inside),
    }
}

/// The names of its values.
pub fn names(english: &str) -> impl Iterator<Item = &str> {
    pieces(english).filter_map(|piece| match piece {
        Piece::Words(_) => None,
        Piece::Value(name) | Piece::Counted { name, .. } => Some(name),
    })
}

pub fn in_english(english: &str, values: Values) -> String {
    static PLURALS: LazyLock<PluralRules> = LazyLock::new(|| {
        let english: unic_langid::LanguageIdentifier = "en".parse().expect("that is a language");
        PluralRules::create(english, PluralRuleType::CARDINAL).expect("English has plurals")
    });
    let value = |name| {
        values
            .iter()
            .find(|(known, _)| *known == name)
            .map_or(&"" as _, |(_, value)| *value)
    };
    let mut text = String::with_capacity(english.len());
    for piece in pieces(english) {
        match piece {
            Piece::Words(words) => text += words,
            Piece::Value(name) => write!(text, "{}", value(name)).expect("a string takes any text"),
            Piece::Counted { name, one, other } => {
                let number = value(name).to_string();
                let is_one = PLURALS.select(number.as_str()) == Ok(PluralCategory::ONE);
                text += &if is_one { one } else { other }.replace('#', &number);
            }
        }
    }
    text
}

/// Its first words, and a digest of all of it. So a sentence that is changed loses its translations, and is shown in English.
pub fn id(english: &str) -> String {
    let words = english.split(|letter: char| !letter.is_ascii_alphabetic());
    let words = words.filter(|word| !word.is_empty()).take(WORDS_IN_AN_ID);
    let start = words
        .map(str::to_ascii_lowercase)
        .reduce(|start, word| start + "-" + &word);
    format!(
        "{}-{}",
        start.as_deref().unwrap_or("text"),
        &digest(english)[..4]
    )
}

/// The sentence as a translator gets it.
pub fn in_fluent(english: &str) -> String {
    let pattern = pieces(english).map(|piece| match piece {
        Piece::Words(brace @ ("{" | "}")) => format!("{{\"{brace}\"}}"),
        Piece::Words(words) => words.to_owned(),
        Piece::Value(name) => format!("{{${name}}}"),
        Piece::Counted { name, one, other } => {
            let [one, other] = [one, other].map(|form| form.replace('#', &format!("{{${name}}}")));
            format!("{{${name} ->\n    [one] {one}\n   *[other] {other}\n  }}")
        }
    });
    format!("{} = {}\n", id(english), pattern.collect::<String>())
}
