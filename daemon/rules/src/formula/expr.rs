//! A parsed formula, and its exact arithmetic.

use crate::dice::MAX_POOL;
use crate::dice::term::{MAX_SIDES, Roller, Scoring, Term};
use heatsink_text::text;
use num_rational::Rational64;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, Zero};

pub type Number = Rational64;

/// The largest value that a formula takes in or gives out.
pub const LARGEST: u32 = 1_000_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    Number(Number),
    Name(String),
    /// Operators of one precedence, applied from the left.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    Call(Function, Vec<Expr>),
    Not(Box<Expr>),
    /// Parts after the one that settles it are not worked out.
    Logic(Connective, Vec<Expr>),
    /// So many dice, of so many sides.
    Dice(Scoring, Box<[Expr; 2]>),
    /// Dice that have been rolled, with their result.
    Rolled(Term, u32),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Connective {
    And,
    Or,
}

impl Connective {
    /// Whether a part with this value decides the whole.
    fn is_settled_by(self, part: Number) -> bool {
        part.is_zero() == (self == Self::And)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Function {
    Min,
    Max,
    Floor,
    Ceil,
    Abs,
    Digits,
    If,
}

#[derive(Debug, Clone, PartialEq)]
pub enum EvalError {
    DivisionByZero,
    TooLarge,
    Missing(String),
    TooManyDice,
    NoSuchDie,
    Unrolled,
}

impl std::fmt::Display for EvalError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&match self {
            Self::DivisionByZero => text!("it divides by zero"),
            Self::TooLarge => text!("a number in it grows too large"),
            Self::Missing(name) => text!("it needs a value for {name}"),
            Self::TooManyDice => text!("it rolls more than {MAX_POOL} dice at once"),
            Self::NoSuchDie => text!("a die in it does not have from 1 to {MAX_SIDES} sides"),
            Self::Unrolled => text!("it rolls dice"),
        })
    }
}

/// Gives the value of a name.
pub type Scope<'a> = &'a dyn Fn(&str) -> Option<Number>;

/// A value from a sheet, exact to six decimal places.
pub fn number(value: f64) -> Option<Number> {
    const MILLION: i64 = 1_000_000;
    let fits = value.abs() <= f64::from(LARGEST);
    let millionths = (value * MILLION as f64).round() as i64;
    fits.then(|| Number::new(millionths, MILLION))
}

pub fn whole(value: impl Into<i64>) -> Number {
    Number::from_integer(value.into())
}

impl Expr {
    pub fn eval(&self, scope: Scope) -> Result<Number, EvalError> {
        match self {
            Self::Number(value) => Ok(*value),
            Self::Name(name) => scope(name).ok_or_else(|| EvalError::Missing(name.clone())),
            Self::Chain(first, rest) => {
                let mut result = first.eval(scope)?;
                for (operator, next) in rest {
                    result = operator.apply(result, next.eval(scope)?)?;
                }
                Ok(result)
            }
            Self::Call(function, arguments) => function.apply(arguments, scope),
            Self::Not(inner) => Ok(whole(inner.eval(scope)?.is_zero())),
            Self::Logic(connective, parts) => {
                for part in parts {
                    if connective.is_settled_by(part.eval(scope)?) {
                        return Ok(whole(*connective == Connective::Or));
                    }
                }
                Ok(whole(*connective == Connective::And))
            }
            Self::Dice(..) => Err(EvalError::Unrolled),
            Self::Rolled(_, result) => Ok(whole(*result)),
        }
    }

    /// Rolls the dice that its value depends on, and no others.
    pub fn roll(&mut self, scope: Scope, roller: Roller) -> Result<(), EvalError> {
        match self {
            Self::Number(_) | Self::Name(_) | Self::Rolled(..) => {}
            Self::Not(inner) => inner.roll(scope, roller)?,
            Self::Chain(first, rest) => {
                first.roll(scope, roller)?;
                for (_, next) in rest {
                    next.roll(scope, roller)?;
                }
            }
            Self::Call(Function::If, arguments) => {
                arguments[0].roll(scope, roller)?;
                let taken = if arguments[0].eval(scope)?.is_zero() {
                    2
                } else {
                    1
                };
                arguments[taken].roll(scope, roller)?;
            }
            Self::Call(_, arguments) => {
                for argument in arguments {
                    argument.roll(scope, roller)?;
                }
            }
            Self::Logic(connective, parts) => {
                for part in parts {
                    part.roll(scope, roller)?;
                    if connective.is_settled_by(part.eval(scope)?) {
                        break;
                    }
                }
            }
            Self::Dice(scoring, size) => {
                let [count, sides] = &mut **size;
                count.roll(scope, roller)?;
                sides.roll(scope, roller)?;
                let term = term(*scoring, count.eval(scope)?, sides.eval(scope)?)?;
                *self = Self::Rolled(term, roller(term));
            }
        }
        Ok(())
    }
}

impl Operator {
    fn apply(self, left: Number, right: Number) -> Result<Number, EvalError> {
        let result = match self {
            Self::Add => left.checked_add(&right),
            Self::Subtract => left.checked_sub(&right),
            Self::Multiply => left.checked_mul(&right),
            Self::Divide if right.is_zero() => return Err(EvalError::DivisionByZero),
            Self::Divide => left.checked_div(&right),
            Self::Less => Some(whole(left < right)),
            Self::AtMost => Some(whole(left <= right)),
            Self::Greater => Some(whole(left > right)),
            Self::AtLeast => Some(whole(left >= right)),
            Self::Equal => Some(whole(left == right)),
            Self::Unequal => Some(whole(left != right)),
        };
        // Rounding and negating are unchecked, so every result leaves them room.
        let roomy = |part: &i64| part.unsigned_abs() < 1 << 61;
        result
            .filter(|value| roomy(value.numer()) && roomy(value.denom()))
            .ok_or(EvalError::TooLarge)
    }
}

impl Function {
    /// The parser has checked the number of arguments.
    fn apply(self, arguments: &[Expr], scope: Scope) -> Result<Number, EvalError> {
        let first = arguments[0].eval(scope)?;
        let mut rest = arguments[1..].iter().map(|argument| argument.eval(scope));
        match self {
            Self::Min => rest.try_fold(first, |least, next| Ok(least.min(next?))),
            Self::Max => rest.try_fold(first, |most, next| Ok(most.max(next?))),
            Self::Floor => Ok(first.floor()),
            Self::Ceil => Ok(first.ceil()),
            Self::Abs => Ok(first.abs()),
            Self::Digits => Ok(whole(digits(first))),
            Self::If if first.is_zero() => arguments[2].eval(scope),
            Self::If => arguments[1].eval(scope),
        }
    }
}

/// The digits before the decimal point. 0 has one.
fn digits(value: Number) -> u32 {
    match value.to_integer().unsigned_abs() {
        0 => 1,
        size => size.ilog10() + 1,
    }
}

/// Fewer than no dice are none.
pub fn term(scoring: Scoring, count: Number, sides: Number) -> Result<Term, EvalError> {
    let count = u32::try_from(count.to_integer().max(0)).ok();
    let sides = u8::try_from(sides.to_integer()).ok();
    Ok(Term {
        scoring,
        count: count
            .filter(|count| *count <= MAX_POOL)
            .ok_or(EvalError::TooManyDice)?,
        sides: sides
            .filter(|sides| (1..=MAX_SIDES).contains(sides))
            .ok_or(EvalError::NoSuchDie)?,
    })
}

/// `has("Blandness")` is looked up like any name, under one that no file can give to anything else.
pub fn quality_name(quality: &str) -> String {
    format!("has({quality})")
}

/// The quality that a name asks about, if it is from [`quality_name`].
pub fn quality_in(name: &str) -> Option<&str> {
    name.strip_prefix("has(")?.strip_suffix(')')
}
