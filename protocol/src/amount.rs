//! A number on a sheet, or a change to one.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, iter::Sum, ops};

const MILLION: i64 = 1_000_000;
/// Far past any sum of play, and still exact in JSON.
const LARGEST: f64 = 9e12;

/// Exact to six decimal places, since nuyen can be fractional and sums must cancel out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount {
    millionths: i64,
}

impl Amount {
    pub const ZERO: Self = Self { millionths: 0 };

    pub fn nearest(value: f64) -> Self {
        let millionths = (value * MILLION as f64).round() as i64;
        Self { millionths }
    }

    pub fn to_f64(self) -> f64 {
        self.millionths as f64 / MILLION as f64
    }

    /// Rounded toward 0.
    pub fn whole(self) -> i64 {
        self.millionths / MILLION
    }

    pub fn abs(self) -> Self {
        self.max(-self)
    }
}

impl<T: Into<i64>> From<T> for Amount {
    fn from(whole: T) -> Self {
        let millionths = whole.into().saturating_mul(MILLION);
        Self { millionths }
    }
}

impl ops::Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let millionths = self.millionths.saturating_add(other.millionths);
        Self { millionths }
    }
}

impl ops::Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        let millionths = self.millionths.saturating_neg();
        Self { millionths }
    }
}

impl ops::Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl ops::AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(formatter)
    }
}

/// A whole amount is written with no decimal point.
impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.millionths % MILLION {
            0 => serializer.serialize_i64(self.whole()),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer)? {
            value if value.abs() <= LARGEST => Ok(Self::nearest(value)),
            _ => Err(de::Error::custom("the amount is too large")),
        }
    }
}
