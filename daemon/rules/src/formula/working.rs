//! A formula's arithmetic in words, with the values filled in.

use super::expr::{Connective, Expr, Function, Number, Operator, Scope, quality_in};
use heatsink_text::{list, text};
use num_traits::{Signed, ToPrimitive, Zero};

/// `label` gives the words for a name.
pub fn tell(expr: &Expr, label: &dyn Fn(&str) -> String, scope: Scope) -> String {
    Teller { label, scope }.tell(expr)
}

pub fn only_name<'e>(expr: &'e Expr, scope: Scope) -> Option<&'e str> {
    let inner = match expr {
        Expr::Name(name) => {
            return scope(name)
                .is_some_and(|value| value.is_integer() && !value.is_negative())
                .then_some(name);
        }
        Expr::Chain(first, rest) => match (&**first, &rest[..]) {
            (Expr::Number(zero), [(Operator::Add, inner)]) if zero.is_zero() => inner,
            _ => return None,
        },
        Expr::Call(Function::Min | Function::Max, arguments) => match &arguments[..] {
            [inner, Expr::Number(_)] | [Expr::Number(_), inner] => inner,
            _ => return None,
        },
        _ => return None,
    };
    only_name(inner, scope).filter(|_| inner.eval(scope) == expr.eval(scope))
}

struct Teller<'a> {
    label: &'a dyn Fn(&str) -> String,
    scope: Scope<'a>,
}

impl Teller<'_> {
    fn tell(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(value) => decimal(*value),
            Expr::Name(name) => {
                let value = (self.scope)(name).map_or("?".to_owned(), decimal);
                let label = quality_in(name).map_or_else(|| (self.label)(name), str::to_owned);
                format!("{label} {value}")
            }
            Expr::Chain(first, rest) => {
                let rank = rank_of(rest);
                // Nobody says "0 + zone 1".
                let (first, rest) = match (&**first, rest.as_slice()) {
                    (Expr::Number(zero), [(Operator::Add, second), rest @ ..])
                        if zero.is_zero() =>
                    {
                        (second, rest)
                    }
                    (first, rest) => (first, rest),
                };
                let mut told = self.operand(first, rank);
                let holds = !expr.eval(self.scope).is_ok_and(|value| value.is_zero());
                for (operator, next) in rest {
                    told = operator.tell(told, self.operand(next, rank), holds);
                }
                told
            }
            Expr::Call(function, arguments) => self.call(*function, arguments),
            Expr::Not(inner) => text!("not {inner}", inner = self.enclosed(inner)),
            Expr::Logic(connective, parts) => {
                let parts = parts.iter().map(|part| self.enclosed(part));
                let told = parts.reduce(|left, right| match connective {
                    Connective::And => text!("{left} and {right}"),
                    Connective::Or => text!("{left} or {right}"),
                });
                told.unwrap_or_default()
            }
            Expr::Dice(..) => text!("dice that were not rolled"),
            Expr::Rolled(term, result) => format!("{result} ({term})"),
        }
    }

    /// A part of a chain, in brackets unless it plainly holds together.
    fn operand(&self, part: &Expr, chain: Rank) -> String {
        match part {
            Expr::Chain(_, rest) if rank_of(rest) > chain => self.tell(part),
            Expr::Call(..) if chain == Rank::Comparison => self.tell(part),
            _ => self.enclosed(part),
        }
    }

    fn enclosed(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(_) | Expr::Name(_) | Expr::Rolled(..) => self.tell(expr),
            _ if self.is_a_plain_value(expr) => self.tell(expr),
            _ => format!("({})", self.tell(expr)),
        }
    }

    /// Whether it is a name whose floor or cap does not bite.
    fn is_a_plain_value(&self, expr: &Expr) -> bool {
        let Expr::Call(Function::Min | Function::Max, arguments) = expr else {
            return false;
        };
        let ([name @ Expr::Name(_), Expr::Number(_)] | [Expr::Number(_), name @ Expr::Name(_)]) =
            arguments.as_slice()
        else {
            return false;
        };
        name.eval(self.scope) == expr.eval(self.scope)
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> String {
        let all = || list(arguments.iter().map(|argument| self.enclosed(argument)));
        if let Some(told) = self.bounded(function, arguments) {
            return told;
        }
        match (function, arguments.len()) {
            (Function::Min, 2) => text!("the lower of {all}", all = all()),
            (Function::Min, _) => text!("the lowest of {all}", all = all()),
            (Function::Max, 2) => text!("the higher of {all}", all = all()),
            (Function::Max, _) => text!("the highest of {all}", all = all()),
            (Function::Floor, _) => text!("{all} rounded down", all = all()),
            (Function::Ceil, _) => text!("{all} rounded up", all = all()),
            (Function::Abs, _) => text!("{all} without its sign", all = all()),
            (Function::Digits, _) => text!("the digits in {all}", all = all()),
            (Function::If, _) => {
                let holds = arguments[0]
                    .eval(self.scope)
                    .is_ok_and(|value| !value.is_zero());
                let taken = &arguments[if holds { 1 } else { 2 }];
                text!(
                    "{taken}, since {reason}",
                    taken = self.tell(taken),
                    reason = self.reason(&arguments[0], holds, taken)
                )
            }
        }
    }

    /// `max(net_hits, 1)` is a floor and `min(bursts, 3)` a cap, which are mentioned only where they bite.
    fn bounded(&self, function: Function, arguments: &[Expr]) -> Option<String> {
        let ([inner, Expr::Number(bound)] | [Expr::Number(bound), inner]) = arguments else {
            return None;
        };
        let value = inner.eval(self.scope).ok()?;
        match function {
            Function::Max if value < *bound => Some(text!(
                "{inner}, raised to {bound}",
                inner = self.tell(inner),
                bound = decimal(*bound)
            )),
            Function::Min if value > *bound => Some(text!(
                "{inner}, capped at {bound}",
                inner = self.tell(inner),
                bound = decimal(*bound)
            )),
            Function::Max | Function::Min => Some(self.tell(inner)),
            _ => None,
        }
    }

    fn reason(&self, test: &Expr, holds: bool, taken: &Expr) -> String {
        match test {
            Expr::Chain(left, rest) if rank_of(rest) == Rank::Comparison => {
                let (comparison, right) = &rest[0];
                let subject = if **left == *taken {
                    text!("that")
                } else {
                    self.tell(left)
                };
                comparison.tell(subject, self.tell(right), holds)
            }
            _ => Operator::Unequal.tell(self.enclosed(test), 0.to_string(), holds),
        }
    }
}

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Comparison,
    Sum,
    Product,
}

/// A chain has at least one operator, and all of them have the same rank.
fn rank_of(chain: &[(Operator, Expr)]) -> Rank {
    let (operator, _) = &chain[0];
    match operator {
        Operator::Multiply | Operator::Divide => Rank::Product,
        Operator::Add | Operator::Subtract => Rank::Sum,
        Operator::Less
        | Operator::AtMost
        | Operator::Greater
        | Operator::AtLeast
        | Operator::Equal
        | Operator::Unequal => Rank::Comparison,
    }
}

impl Operator {
    /// A comparison that does not hold is told as its opposite.
    fn tell(self, left: String, right: String, holds: bool) -> String {
        match (self, holds) {
            (Self::Add, _) => format!("{left} + {right}"),
            (Self::Subtract, _) => format!("{left} − {right}"),
            (Self::Multiply, _) => format!("{left} × {right}"),
            (Self::Divide, _) => format!("{left} ÷ {right}"),
            (Self::Less, true) | (Self::AtLeast, false) => text!("{left} is below {right}"),
            (Self::AtLeast, true) | (Self::Less, false) => text!("{left} is at least {right}"),
            (Self::Greater, true) | (Self::AtMost, false) => text!("{left} is above {right}"),
            (Self::AtMost, true) | (Self::Greater, false) => text!("{left} is at most {right}"),
            (Self::Equal, true) | (Self::Unequal, false) => text!("{left} is {right}"),
            (Self::Unequal, true) | (Self::Equal, false) => text!("{left} is not {right}"),
        }
    }
}

/// With two decimals at most, and a true minus sign.
pub fn in_digits(value: Number) -> String {
    let value = value
        .to_f64()
        .expect("a ratio of whole numbers is a number");
    heatsink_text::number(value).replace('-', "−")
}

fn decimal(value: Number) -> String {
    if value.is_negative() {
        return format!("({})", in_digits(value));
    }
    in_digits(value)
}

#[cfg(test)]
mod tests {
    use crate::formula::{Formula, number};

    #[test]
    fn the_working_is_in_words() {
        let scope = |name: &str| number(if name == "cred" { -0.5 } else { 4.0 });
        for (source, expected) in [
            ("7 - rating - cred", "7 − RATING 4 − CRED (−0.5)"),
            ("1 + 2 * (3 - (4 - 5))", "1 + 2 × (3 − (4 − 5))"),
            ("1 + ceil(rating / 3)", "1 + ((RATING 4 ÷ 3) rounded up)"),
            (
                "if(max(rating, 1) > 3, max(rating, 1), 0)",
                "RATING 4, since that is above 3",
            ),
            ("0 + zone", "ZONE 4"),
            ("rating < 2", "RATING 4 is at least 2"),
            (
                "max(rating, cred)",
                "the higher of RATING 4 and CRED (−0.5)",
            ),
            ("max(cred, 1)", "CRED (−0.5), raised to 1"),
            ("min(rating, 3) + 1", "(RATING 4, capped at 3) + 1"),
            ("8 / max(rating, 1)", "8 ÷ RATING 4"),
            ("if(rating > 4, 1 / 0, 2)", "2, since RATING 4 is at most 4"),
            (
                "if(rating, min(1, 2, 3), 0)",
                "the lowest of 1, 2 and 3, since RATING 4 is not 0",
            ),
        ] {
            assert_eq!(
                source
                    .parse::<Formula>()
                    .unwrap()
                    .working(&str::to_uppercase, &scope),
                expected
            );
        }
    }
}
