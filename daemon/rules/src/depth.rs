//! Refuses TOML that is nested so deeply that reading it would overflow the stack.
//!
//! The parser limits brackets, and the parts of a dotted key, but not the two together.

use crate::problem;
use heatsink_protocol::RulesProblem;
use heatsink_text::text;
use std::mem::take;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Far deeper than any key of the rules.
const MAX_DEPTH: usize = 32;

pub fn check_depth(text: &str) -> Result<(), RulesProblem> {
    // How many levels each open bracket adds, with the dots of its key.
    let mut open_brackets = Vec::new();
    let mut dots = 0;
    let mut dots_of_the_key = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => dots += 1,
            TokenKind::Equals => dots_of_the_key = take(&mut dots),
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                open_brackets.push(1 + take(&mut dots_of_the_key));
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => {
                open_brackets.pop();
                dots = 0;
            }
            _ => {}
        }
        if open_brackets.iter().sum::<usize>() > MAX_DEPTH {
            let cause = text!(
                "This is nested more than {MAX_DEPTH} deep, and no house rule is. Check its dots and brackets."
            );
            let span = token.span();
            return Err(problem::at(text, span.start()..span.end(), &cause));
        }
    }
    Ok(())
}
