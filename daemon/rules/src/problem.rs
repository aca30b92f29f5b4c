//! Turns a fault in the rules into a line, a column and a cause that a GM can act on.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use heatsink_protocol::RulesProblem;
use heatsink_text::text;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A fault, known so far by its key.
#[derive(Debug)]
pub struct Fault {
    path: Vec<String>,
    cause: String,
    /// The same in the words of a form, where `cause` speaks of lines in the file.
    in_a_form: Option<String>,
    place: Place,
}

#[derive(Debug)]
enum Place {
    Key,
    Value,
    /// So many bytes into a formula.
    Within(usize),
}

impl Fault {
    pub fn new<'a>(path: impl IntoIterator<Item = &'a str>, cause: impl Into<String>) -> Self {
        Self {
            path: path.into_iter().map(str::to_owned).collect(),
            cause: cause.into(),
            in_a_form: None,
            place: Place::Value,
        }
    }

    pub fn or_in_a_form(self, cause: String) -> Self {
        Self {
            in_a_form: Some(cause),
            ..self
        }
    }

    pub fn for_a_form(&self) -> String {
        self.in_a_form.as_ref().unwrap_or(&self.cause).clone()
    }

    pub fn path(&self) -> &[String] {
        &self.path
    }

    /// Whether the key itself is at fault, and not its value.
    pub fn is_at_key(&self) -> bool {
        matches!(self.place, Place::Key)
    }

    pub fn within(self, offset: usize) -> Self {
        Self {
            place: Place::Within(offset),
            ..self
        }
    }

    pub fn at_key(self) -> Self {
        Self {
            place: Place::Key,
            ..self
        }
    }

    /// The same fault, as seen from the table or list that holds it under `step`.
    pub fn under(mut self, step: impl ToString) -> Self {
        self.path.insert(0, step.to_string());
        self
    }

    /// Points at the key's place in the text, or at the nearest table that the text has.
    pub fn locate(self, text: &str) -> RulesProblem {
        let root = DeTable::parse(text).expect("a fault is only found in text that is TOML");
        let root = DeValue::Table(root.into_inner());
        let mut value = &root;
        let mut key_span = 0..0;
        let mut value_span = 0..0;
        for step in &self.path {
            // A record in its short form.
            if value.is_str() {
                break;
            }
            let Some((key, next)) = child(value, step) else {
                return at(text, key_span, &self.cause_elsewhere());
            };
            key_span = key;
            value_span = next.span();
            value = next.get_ref();
        }
        let span = match self.place {
            Place::Key => key_span,
            Place::Value => value_span,
            Place::Within(offset) => within_quotes(text, value_span, offset),
        };
        at(text, span, &self.cause)
    }

    /// The cause, for a key that the text does not have.
    fn cause_elsewhere(&self) -> String {
        if self.path.len() == 1 {
            return self.cause.clone();
        }
        let key = self.path.join(".");
        text!(
            "In {key}, which has its built-in value: {cause}",
            cause = self.cause
        )
    }
}

/// What a table or a list holds under `step`, and where its key stands. An item of a list is its own key.
fn child<'a, 'i>(
    parent: &'a DeValue<'i>,
    step: &str,
) -> Option<(Range<usize>, &'a Spanned<DeValue<'i>>)> {
    match parent {
        DeValue::Table(table) => {
            let in_any_case = || {
                table
                    .iter()
                    .find(|(key, _)| key.get_ref().eq_ignore_ascii_case(step))
            };
            let (key, value) = table.get_key_value(step).or_else(in_any_case)?;
            Some((key.span(), value))
        }
        DeValue::Array(items) => {
            let index: usize = step.parse().ok()?;
            let item = items.get(index)?;
            Some((item.span(), item))
        }
        _ => None,
    }
}

/// The point so many bytes into the quoted text at `span`.
fn within_quotes(text: &str, span: Range<usize>, offset: usize) -> Range<usize> {
    let is_quote = |byte: &u8| matches!(byte, b'"' | b'\'');
    let quotes = text[span.clone()].bytes().take_while(is_quote).count();
    let point = (span.start + quotes + offset).min(span.end);
    point..point
}

/// Where the line that holds `offset` starts, and that line.
fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or("");
    (start, line)
}

/// The TOML parser tells its errors apart only by their English, so the line itself is the evidence.
pub fn of_syntax(text: &str, error: &toml::de::Error) -> RulesProblem {
    let span = error.span().unwrap_or(0..0);
    let start = text.floor_char_boundary(span.start);
    let (line_start, line) = line_at(text, start);
    let code = line.split_once('#').map_or(line, |(code, _comment)| code);
    let value = code
        .split_once('=')
        .map_or("", |(_key, value)| value.trim());
    let cause = if line.starts_with("```") {
        text!("This line of backticks came along with a copied recipe. Delete it.")
    } else if line.trim_end().contains('\r') {
        text!(
            "The file has the line endings of old Macs. Save it with Windows or Unix line endings."
        )
    } else if is_a_repeat(text, line_start, start) {
        text!(
            "This is in the file twice. Change the one that is already there, and remove this one."
        )
    } else if code.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        text!(
            "This line has curly quotes, as word processors make them. Type them again as \"straight quotes\"."
        )
    } else if value.contains(',') && value.replace(',', "").parse::<f64>().is_ok() {
        text!(
            "This number has a comma in it. Write thousands with no comma (1000), and use a decimal point (1.5)."
        )
    } else if code.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        text!(
            "This line has a non-breaking space, as copied from a web page. Type its spaces again."
        )
    } else if ["true", "false", "yes", "no"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(value))
    {
        text!("Write true or false here, in lower case.")
    } else if !value.is_empty()
        && !value.starts_with(['"', '\'', '[', '{'])
        && value.parse::<toml::Value>().is_err()
    {
        text!("Text and formulas go in \"straight quotes\". Put them around this value.")
    } else {
        text!(
            "This line cannot be read: {why}. Text and formulas go in \"straight quotes\".",
            why = error.message()
        )
    };
    at(text, span, &cause)
}

/// Whether the key or heading at `place` is at fault only for its name, since the mistake moves on when it has another.
fn is_a_repeat(text: &str, line_start: usize, place: usize) -> bool {
    let (before, rest) = text.split_at(place);
    let quote = usize::from(rest.starts_with(['"', '\'']));
    let renamed = format!("{before}{}another-{}", &rest[..quote], &rest[quote..]);
    let line_end = renamed[place..]
        .find('\n')
        .map_or(renamed.len(), |end| place + end);
    let mistake = DeTable::parse(&renamed)
        .err()
        .and_then(|error| error.span());
    let starts_a_name = rest[quote..].starts_with(char::is_alphanumeric);
    starts_a_name && mistake.is_none_or(|span| !(line_start..=line_end).contains(&span.start))
}

pub fn of_file(cause: String) -> RulesProblem {
    RulesProblem {
        line: 1,
        column: 1,
        cause,
        excerpt: String::new(),
    }
}

pub fn at(text: &str, span: Range<usize>, cause: &str) -> RulesProblem {
    let start = text.floor_char_boundary(span.start);
    let (line_start, source) = line_at(text, start);
    let line = text[..start].matches('\n').count() + 1;
    let within = |offset: usize| source.floor_char_boundary(offset.saturating_sub(line_start));
    let snippet = Snippet::source(source)
        .line_start(line)
        .annotation(AnnotationKind::Primary.span(within(start)..within(span.end)));
    let excerpt = if source.is_empty() {
        String::new()
    } else {
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    };
    RulesProblem {
        line,
        column: text[line_start..start].chars().count() + 1,
        cause: cause.to_owned(),
        excerpt,
    }
}
