//! Checks that an edit left the rest of the text alone.

use super::model::{Key, Model, under};
use std::ops::Range;
use toml::de::{DeTable, DeValue};
use toml_parser::{Source, lexer::TokenKind};

const MARK: char = '\u{feff}';

pub fn assert_kept(before: &str, after: &str, changed: &[Key], case: &str) {
    assert_eq!(habits(before), habits(after), "{case}");
    let before = before.trim_start_matches(MARK);
    let after = after.trim_start_matches(MARK);
    assert_eq!(comments(before), comments(after), "{case}");

    let mut touched = Touched {
        text: before,
        changed,
        after: Model::of(after),
        spans: Vec::new(),
        loses_a_heading: false,
    };
    touched.visit(DeTable::parse(before).unwrap().get_ref(), &[]);
    let mut later_lines = after.lines();
    let mut start = 0;
    for line in before.split_inclusive('\n') {
        let end = start + line.len();
        let overlaps = |span: &Range<usize>| span.start < end && start < span.end;
        let may_go =
            touched.spans.iter().any(overlaps) || touched.loses_a_heading && line.trim().is_empty();
        let line = line.trim_end_matches(['\r', '\n']);
        assert!(
            may_go || later_lines.any(|other| other == line),
            "{line:?} is lost: {case}"
        );
        start = end;
    }
}

/// Whether it has a byte-order mark, a Unix line ending among Windows ones, and an ending to its last line.
fn habits(text: &str) -> [bool; 3] {
    let is_mixed = text.contains('\r') && text.replace("\r\n", "").contains('\n');
    [text.starts_with(MARK), is_mixed, text.ends_with('\n')]
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = Source::new(text).lex();
    let comments = tokens.filter(|token| token.kind() == TokenKind::Comment);
    comments
        .map(|token| &text[token.span().start()..token.span().end()])
        .collect()
}

/// The parts of the old text that the edit had a reason to change.
struct Touched<'a> {
    text: &'a str,
    changed: &'a [Key],
    after: Model,
    spans: Vec<Range<usize>>,
    loses_a_heading: bool,
}

impl Touched<'_> {
    fn visit(&mut self, table: &DeTable, parent: &[String]) {
        for (step, value) in table {
            let key = under(parent, step.get_ref());
            if !self.changed.iter().any(|other| other.starts_with(&key)) {
                continue;
            }
            let written = &self.text[value.span()];
            match value.get_ref() {
                DeValue::Table(inner) if !written.starts_with('{') => {
                    let holds = |(other, value): &(Key, serde_json::Value)| {
                        other.starts_with(&key) && (*other != key || value.is_object())
                    };
                    if written.starts_with('[') && !self.after.0.iter().any(holds) {
                        self.spans.push(value.span());
                        self.loses_a_heading = true;
                    }
                    self.visit(inner, &key);
                }
                DeValue::Array(_) if written.starts_with("[[") => {
                    self.loses_a_heading = true;
                    self.add_whole(value);
                }
                _ => self.spans.push(value.span()),
            }
        }
    }

    fn add_whole(&mut self, value: &toml::Spanned<DeValue>) {
        self.spans.push(value.span());
        match value.get_ref() {
            DeValue::Table(table) => table.values().for_each(|inner| self.add_whole(inner)),
            DeValue::Array(rows) => rows.iter().for_each(|row| self.add_whole(row)),
            _ => {}
        }
    }
}
