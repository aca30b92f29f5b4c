//! A decimal comma that reads as the comma between two values.

/// The offset of the first comma between two digits that was likely meant as part of a number: one in `* 0,5` or `1,000`,
/// or one in brackets whose other commas are followed by a space.
pub fn decimal_comma(source: &str) -> Option<usize> {
    // For each bracket that is open, its first comma between digits, and whether it has one before a space.
    let mut open: Vec<(Option<usize>, bool)> = Vec::new();
    let mut is_quoted = false;
    for (offset, letter) in source.char_indices() {
        match (letter, open.last_mut()) {
            ('\'' | '"', _) => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ('(', _) => open.push((None, false)),
            (')', Some(&mut (Some(comma), true))) => return Some(comma),
            (')', _) => drop(open.pop()),
            (',', Some((tight, has_spaced))) => {
                let (before, after) = (&source[..offset], &source[offset + 1..]);
                *has_spaced |= after.starts_with(char::is_whitespace);
                if ends_in_a_number(before) && after.starts_with(is_digit) {
                    if is_part_of_a_number(before, after) {
                        return Some(offset);
                    }
                    tight.get_or_insert(offset);
                }
            }
            _ => {}
        }
    }
    None
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// Not in a name or in dice, such as `1d6`.
fn ends_in_a_number(text: &str) -> bool {
    let rest = text.trim_end_matches(is_digit);
    rest.len() < text.len()
        && !rest.ends_with(|letter: char| letter.is_alphabetic() || "_.".contains(letter))
}

/// Nobody multiplies by 0, or writes a value with a 0 in front.
fn is_part_of_a_number(before: &str, after: &str) -> bool {
    let times_zero = before
        .strip_suffix('0')
        .is_some_and(|rest| rest.trim_end().ends_with(['*', '/', '×', '÷']));
    times_zero
        || after
            .strip_prefix('0')
            .is_some_and(|rest| rest.starts_with(is_digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_between_digits_is_a_slip_only_where_the_rest_says_so() {
        for slip in [
            "min(notoriety * 0,5, 3)",
            "min(n*0,5)",
            "max(1,5, n)",
            "min(n,1,000)",
        ] {
            assert!(decimal_comma(slip).is_some(), "{slip}");
        }
        for fine in [
            "max(0,x)",
            "max(1,5)",
            "min(max(1,5), 3)",
            "if(n>2,1,0)",
            "max(1d6,2, 3)",
            "has('1,05')",
        ] {
            assert_eq!(decimal_comma(fine), None, "{fine}");
        }
    }
}
