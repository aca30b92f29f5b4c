//! Small pieces that messages share.

use crate::{Language, text};
use std::fmt::Display;

/// "a, b and c".
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<T> = items.into_iter().collect();
    Language::current().list(items.iter().map(AsRef::as_ref))
}

/// "Zone: AA", with the colon as the language sets it.
pub fn labelled(label: impl Display, text: impl Display) -> String {
    text!("{label}: {text}")
}

/// "d8".
pub fn die_name(sides: impl Display) -> String {
    text!("d{sides}")
}

/// Whole sentences, one after another. An empty one is left out.
pub fn paragraph<T: AsRef<str>>(sentences: impl IntoIterator<Item = T>) -> String {
    let sentences: Vec<T> = sentences.into_iter().collect();
    let said = sentences
        .iter()
        .map(AsRef::as_ref)
        .filter(|sentence| !sentence.is_empty());
    said.collect::<Vec<_>>().join(" ")
}

/// The first 100 characters of a sentence, in quotation marks and without its full stop.
pub fn quoted(text: &str) -> String {
    let sentence = text.trim_end_matches([' ', '.']);
    let mut words: String = sentence.chars().take(100).collect();
    if words.len() < sentence.len() {
        words.push('…');
    }
    text!("“{words}”")
}

/// What two names have in common when a reader would take one for the other.
pub fn name_key(name: &str) -> String {
    name.trim().to_ascii_lowercase()
}

/// Sorts names as a reader would, so that “Ōkami” stands under O.
pub fn alphabetical(name: &str) -> String {
    deunicode::deunicode(name).to_ascii_lowercase()
}

pub fn same_name(one: &str, other: &str) -> bool {
    one.trim().eq_ignore_ascii_case(other.trim())
}

/// "Fake SIN #2", for the namesake at index 1.
pub fn numbered(name: &str, index: usize) -> String {
    format!("{} #{}", name.trim(), index + 1)
}

/// Suggests the nearest of the known names, or lists them all.
pub fn did_you_mean<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> String {
    let known: Vec<T> = known.into_iter().collect();
    match nearest(typed, &known) {
        Some(suggestion) => suggestion,
        None if known.is_empty() => text!("There are none to choose from here."),
        None => text!("The choices are {choices}.", choices = list(&known)),
    }
}

/// Suggests the nearest of the known names, if any is near.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<String> {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    let known = known
        .into_iter()
        .map(|name| (likeness(name.as_ref()), name));
    let (likeness, name) = known.max_by(|(one, _), (other, _)| one.total_cmp(other))?;
    (likeness > 0.8).then(|| text!("Did you mean {name}?", name = name.as_ref()))
}

/// "net_hits" as "Net hits".
pub fn from_key(key: &str) -> String {
    capitalised(&key.replace(['_', '-'], " "))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// Text that cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| steers(c) && c != '\n', " ")
}

/// A short fingerprint.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    use sha2::Digest;
    hex::encode(&sha2::Sha256::digest(bytes)[..16])
}

/// The same JSON in ASCII alone, which no terminal obeys and no shell's `>` can garble.
pub fn ascii_json(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..0x7f) => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}

/// A stat as people read it, with two decimals at most.
pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

/// "1,000.5".
pub fn grouped(amount: impl Display) -> String {
    let amount = amount.to_string();
    let (whole, fraction) = amount.split_once('.').unwrap_or((&amount, ""));
    let whole = in_thousands(whole);
    if fraction.is_empty() {
        whole
    } else {
        text!("{whole}.{fraction}")
    }
}

fn in_thousands(digits: &str) -> String {
    if digits.trim_start_matches('-').len() <= 3 {
        return digits.to_owned();
    }
    let (thousands, rest) = digits.split_at(digits.len() - 3);
    text!("{thousands},{rest}", thousands = in_thousands(thousands))
}

/// The one known name that differs from what was typed in case alone, if it is not known as typed.
pub fn in_known_case<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let known = known.into_iter();
    let mut alike: Vec<T> = known
        .filter(|name| name.as_ref().eq_ignore_ascii_case(typed))
        .collect();
    let only = alike.pop().filter(|_| alike.is_empty())?;
    (only.as_ref() != typed).then_some(only)
}

/// "+2" or "−2".
pub fn signed(modifier: impl Into<i64>) -> String {
    let modifier = modifier.into();
    let sign = if modifier < 0 { '−' } else { '+' };
    format!("{sign}{}", modifier.unsigned_abs())
}
