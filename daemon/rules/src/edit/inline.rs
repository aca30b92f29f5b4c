//! Changes a value as it is written after its `=`. Inside braces too, only the key's own bytes change.

use super::error::EditError;
use super::value::{read_key, write_key, write_rows, write_value};
use crate::merge::WAS;
use std::ops::Range;
use toml::Value;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// A `key = value` in braces.
struct Pair {
    path: Vec<String>,
    start: usize,
    value: Range<usize>,
    /// The place of the comma that follows it.
    comma: Option<usize>,
}

/// A written value, with the key `inside` its braces changed. With no such key, the whole of it is.
pub fn rewrite(
    written: &str,
    inside: &[String],
    value: Option<&Value>,
) -> Result<String, EditError> {
    if let (Some(value), []) = (value, inside) {
        return overwrite(written, value);
    }
    let mut text = if written.starts_with('{') {
        written
    } else {
        "{}"
    }
    .to_owned();
    for pair in pairs(&text)? {
        if let Some(deeper) = inside.strip_prefix(pair.path.as_slice())
            && (value.is_some() || !deeper.is_empty())
        {
            let inner = rewrite(&text[pair.value.clone()], deeper, value)?;
            text.replace_range(pair.value, &inner);
            return Ok(text);
        }
    }
    if let Some(value) = value {
        insert(&mut text, inside, value)?;
    }
    let is_replaced =
        |pair: &Pair| pair.path.starts_with(inside) && (value.is_none() || pair.path != inside);
    loop {
        let pairs = pairs(&text)?;
        match pairs.iter().position(is_replaced) {
            Some(index) => remove(&mut text, &pairs, index),
            None => return Ok(text),
        }
    }
}

/// A value that moves under `was`, or back, keeps its kind of quotes.
fn overwrite(written: &str, value: &Value) -> Result<String, EditError> {
    if let Some(list) = value
        .as_array()
        .and_then(|rows| super::rows::rewrite(written, rows))
    {
        return Ok(list);
    }
    let says = |text: &str, value: &Value| text.parse().is_ok_and(|read: Value| read == *value);
    let mut new = write_rows(value);
    if let Some(old) = place_of_was(written)?
        && says(&written[old.clone()], value)
    {
        return Ok(written[old].to_owned());
    }
    if let Some(place) = place_of_was(&new)?
        && says(written, &value[WAS])
    {
        new.replace_range(place, written);
    }
    Ok(new)
}

fn place_of_was(written: &str) -> Result<Option<Range<usize>>, EditError> {
    let was = pairs(written)?.into_iter().find(|pair| pair.path == [WAS]);
    Ok(was.map(|pair| pair.value))
}

/// A new key follows the last of its closest kin, on a line of its own if that one has one.
fn insert(text: &mut String, path: &[String], value: &Value) -> Result<(), EditError> {
    let new = format!("{} = {}", write_key(path), write_value(value));
    let pairs = pairs(text)?;
    let last_of_kin = (0..=path.len()).rev().find_map(|length| {
        pairs
            .iter()
            .rfind(|pair| pair.path.starts_with(&path[..length]))
    });
    let Some(kin) = last_of_kin else {
        let space = if text == "{}" { " " } else { "" };
        text.insert_str(1, &format!(" {new}{space}"));
        return Ok(());
    };
    let Some(lines) = own_lines(text, kin) else {
        text.insert_str(kin.value.end, &format!(", {new}"));
        return Ok(());
    };
    let indent = text[lines.start..kin.start].to_owned();
    if kin.comma.is_some() {
        text.insert_str(lines.end, &format!("{indent}{new},\n"));
    } else {
        text.insert_str(lines.end, &format!("{indent}{new}\n"));
        text.insert(kin.value.end, ',');
    }
    Ok(())
}

/// One comma goes with the pair.
fn remove(text: &mut String, pairs: &[Pair], index: usize) {
    let pair = &pairs[index];
    let comma_before = pairs[..index].last().and_then(|before| before.comma);
    if let Some(comma) = comma_before
        && text[comma + 1..pair.start]
            .trim_matches([' ', '\t'])
            .is_empty()
    {
        text.replace_range(comma..pair.value.end, "");
        return;
    }
    let end = pair.comma.map_or(pair.value.end, |comma| comma + 1);
    let rest = text[end..].trim_start_matches([' ', '\t']);
    let gone = match own_lines(text, pair) {
        Some(lines) if !rest.starts_with('#') => lines,
        _ => pair.start..text.len() - rest.len(),
    };
    text.replace_range(gone, "");
    if let (Some(comma), None) = (comma_before, pair.comma) {
        text.remove(comma);
    }
    if text[1..].trim_start() == "}" {
        "{}".clone_into(text);
    }
}

/// The pair's whole lines, if it shares them with nothing but a comment.
fn own_lines(text: &str, pair: &Pair) -> Option<Range<usize>> {
    let start = text[..pair.start].rfind('\n')? + 1;
    let after = pair.comma.map_or(pair.value.end, |comma| comma + 1);
    let end = after + text[after..].find('\n')? + 1;
    let rest = text[after..end].trim();
    let is_alone =
        text[start..pair.start].trim().is_empty() && (rest.is_empty() || rest.starts_with('#'));
    is_alone.then_some(start..end)
}

/// In the order in which they are written. A value that is not in braces has none.
fn pairs(written: &str) -> Result<Vec<Pair>, EditError> {
    let mut found = Vec::new();
    if !written.starts_with('{') {
        return Ok(found);
    }
    let mut depth = 0;
    let mut key: Option<Range<usize>> = None;
    let mut value: Option<Range<usize>> = None;
    let mut is_in_value = false;
    for token in Source::new(written).lex() {
        let span = token.span().start()..token.span().end();
        match (token.kind(), depth) {
            (TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment, _) | (_, 0) => {}
            (TokenKind::Equals, 1) => is_in_value = true,
            (kind @ (TokenKind::Comma | TokenKind::RightCurlyBracket), 1) => {
                if let (Some(key), Some(value)) = (key.take(), value.take()) {
                    found.push(Pair {
                        start: key.start,
                        path: read_key(&written[key])?,
                        value,
                        comma: (kind == TokenKind::Comma).then_some(span.start),
                    });
                }
                is_in_value = false;
            }
            _ if is_in_value => value.get_or_insert(span.clone()).end = span.end,
            _ => key.get_or_insert(span.clone()).end = span.end,
        }
        match token.kind() {
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => depth += 1,
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => depth -= 1,
            _ => {}
        }
    }
    Ok(found)
}
