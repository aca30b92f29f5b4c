//! Where each heading, each value and each comment stands in a file.

use super::error::EditError;
use super::value::child;
use std::ops::Range;
use toml_edit::{Document, Item, Table};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// A heading, or a `key = value`.
pub struct Statement {
    /// From the top of the file.
    pub path: Vec<String>,
    /// The path of the heading that it stands under, which for a heading is its own.
    pub section: Vec<String>,
    /// Its whole lines, with the last one's ending.
    pub lines: Range<usize>,
    /// A heading has none.
    pub value: Option<Range<usize>>,
}

impl Statement {
    pub fn is_heading(&self) -> bool {
        self.value.is_none()
    }
}

/// In the file's order.
pub fn outline(text: &str) -> Result<Vec<Statement>, EditError> {
    // A file is known to be TOML before it is edited, so only the parser's limit on depth is left to fail.
    let document = Document::parse(text).map_err(|_| EditError::TooDeep)?;
    let mut found = Vec::new();
    visit(text, document.as_table(), &[], &[], &mut found);
    found.sort_by_key(|statement| statement.lines.start);
    Ok(found)
}

/// Each from its `#` to the end of its line. The text is whole statements, or one value.
pub fn comments(text: &str) -> Vec<&str> {
    Source::new(text)
        .lex()
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(|token| &text[token.span().start()..token.span().end()])
        .collect()
}

fn visit(
    text: &str,
    table: &Table,
    path: &[String],
    section: &[String],
    found: &mut Vec<Statement>,
) {
    for (key, item) in table {
        let path = child(path, key);
        match item {
            Item::Value(value) => {
                let span = value.span().expect("a parsed value has a place");
                found.push(Statement {
                    path,
                    section: section.to_vec(),
                    lines: whole_lines(text, span.clone()),
                    value: Some(span),
                });
            }
            Item::Table(inner) if inner.is_dotted() || inner.is_implicit() => {
                visit(text, inner, &path, section, found);
            }
            Item::Table(inner) => visit_section(text, inner, &path, found),
            Item::ArrayOfTables(rows) => {
                for row in rows {
                    visit_section(text, row, &path, found);
                }
            }
            Item::None => {}
        }
    }
}

fn visit_section(text: &str, table: &Table, path: &[String], found: &mut Vec<Statement>) {
    let start = table.span().expect("a parsed heading has a place").start;
    found.push(Statement {
        path: path.to_vec(),
        section: path.to_vec(),
        lines: whole_lines(text, start..start),
        value: None,
    });
    visit(text, table, path, path, found);
}

fn whole_lines(text: &str, span: Range<usize>) -> Range<usize> {
    let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    let end = match text[span.end..].find('\n') {
        Some(offset) => span.end + offset + 1,
        None => text.len(),
    };
    start..end
}
