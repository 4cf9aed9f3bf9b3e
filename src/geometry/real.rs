//! Lengths along slanted lines, which are quotients of roots. They are shown, and never decide a verdict.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Sub};
use std::sync::LazyLock;

use num_bigint::{BigInt, Sign};

use super::{Decimal, Num, Square};

const WORKING_PLACES: u32 = 100;
/// Lengths made from numbers within the limit are either equal or differ well before this place.
const TRUSTED_PLACES: u32 = 60;

static POWERS: LazyLock<Vec<BigInt>> =
    LazyLock::new(|| (0..=WORKING_PLACES).map(|power| BigInt::from(10).pow(power)).collect());

fn ten_to(power: u32) -> &'static BigInt {
    &POWERS[power as usize]
}

#[derive(Clone, Debug)]
pub struct Real(BigInt);

/// A [`Real`] as it is printed.
#[derive(Clone, Debug)]
pub struct Rounded {
    pub value: Real,
    /// With the point `places` from the right.
    digits: BigInt,
    places: u32,
    pub is_exact: bool,
}

impl Real {
    pub const ZERO: Self = Self(BigInt::ZERO);

    /// Of a number that is not negative.
    pub fn sqrt(self) -> Self {
        Self((self.0.max(BigInt::ZERO) * ten_to(WORKING_PLACES)).sqrt())
    }

    pub fn root(square: Square) -> Self {
        Self::from(square).sqrt()
    }

    pub fn abs(self) -> Self {
        Self(self.0.magnitude().clone().into())
    }

    pub fn to_f64(&self) -> f64 {
        format!("{}e-30", self.digits(30)).parse().expect("digits and an exponent are a float")
    }

    /// To six places.
    pub fn to_decimal(&self) -> Decimal {
        let millionths = self.digits(Num::PLACES).try_into().expect("a length within the limit fits");
        let mut decimal = Decimal::from(Num::from_millionths(millionths));
        decimal.rounded = !self.rounded(Num::PLACES).is_exact;
        decimal
    }

    /// To two places, or to as many more as give each two digits that count and keep them all in their true order.
    pub fn round_together<const N: usize>(values: [&Self; N]) -> [Rounded; N] {
        let to = |places| values.map(|value| value.rounded(places));
        let is_faithful = |shown: &[Rounded; N]| {
            let says_enough = |one: &Rounded| one.is_exact || *one.digits.magnitude() >= 10_u8.into();
            shown.iter().all(says_enough)
                && (0..N).all(|a| (0..a).all(|b| shown[a].value.cmp(&shown[b].value) == values[a].cmp(values[b])))
        };
        (2..TRUSTED_PLACES).map(to).find(is_faithful).unwrap_or_else(|| to(TRUSTED_PLACES))
    }

    /// A number that six places can hold is written in full.
    fn rounded(&self, places: u32) -> Rounded {
        let to = |places| {
            let digits = self.digits(places);
            let value = Self(&digits * ten_to(WORKING_PLACES - places));
            Rounded { is_exact: value == *self, value, digits, places }
        };
        Some(to(Num::PLACES)).filter(|full| full.is_exact).unwrap_or_else(|| to(places))
    }

    fn digits(&self, places: u32) -> BigInt {
        let unit = ten_to(WORKING_PLACES - places);
        let half: BigInt = unit / 2;
        (if self.0.sign() == Sign::Minus { &self.0 - half } else { &self.0 + half }) / unit
    }
}

impl From<Num> for Real {
    fn from(number: Num) -> Self {
        Self(ten_to(WORKING_PLACES - Num::PLACES) * number.millionths())
    }
}

impl From<Square> for Real {
    fn from(square: Square) -> Self {
        Self(ten_to(WORKING_PLACES - 2 * Num::PLACES) * square.0)
    }
}

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        let gap = &self.0 - &other.0;
        let is_noise = gap.magnitude() < ten_to(WORKING_PLACES - TRUSTED_PLACES).magnitude();
        if is_noise { Ordering::Equal } else { gap.cmp(&BigInt::ZERO) }
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}

impl Add for Real {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Real {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul for Real {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / ten_to(WORKING_PLACES))
    }
}

impl Div for Real {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Self(self.0 * ten_to(WORKING_PLACES) / other.0)
    }
}

impl fmt::Display for Rounded {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, places) = (&self.digits, self.places as usize);
        let padded = format!("{:0>width$}", digits.magnitude().to_string(), width = places + 1);
        let (whole, fraction) = padded.split_at(padded.len() - places);
        let fraction = if self.is_exact { fraction.trim_end_matches('0') } else { fraction };
        let sign = if digits.sign() == Sign::Minus { "-" } else { "" };
        write!(out, "{sign}{whole}{}{fraction}", if fraction.is_empty() { "" } else { "." })
    }
}
