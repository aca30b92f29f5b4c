//! Small pieces of English that messages share.

use std::fmt::Display;

/// "1 day", "3 days".
pub fn count(amount: impl Display, noun: &str) -> String {
    let amount = amount.to_string();
    match (amount.as_str(), noun) {
        ("1", _) => format!("1 {noun}"),
        (_, "die") => format!("{amount} dice"),
        _ => format!("{amount} {noun}s"),
    }
}

/// "a, b and c".
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let words: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// The first 100 characters of a sentence, in quotation marks and without its full stop.
pub fn quoted(text: &str) -> String {
    let sentence = text.trim_end_matches([' ', '.']);
    let mut words: String = sentence.chars().take(100).collect();
    if words.len() < sentence.len() {
        words.push('…');
    }
    format!("“{words}”")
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
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    let nearest = known
        .iter()
        .map(|name| (likeness(name.as_ref()), name.as_ref()))
        .max_by(|(one, _), (other, _)| one.total_cmp(other));
    match nearest {
        Some((likeness, name)) if likeness > 0.8 => format!("Did you mean {name}?"),
        Some(_) => format!("The choices are {}.", list(&known)),
        None => "There are none to choose from here.".to_owned(),
    }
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
    let mut text = amount.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut end = text.find('.').unwrap_or(text.len());
    while end > first_digit + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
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
