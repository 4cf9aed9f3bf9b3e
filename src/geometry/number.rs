//! A decimal of six places, held as a whole number of millionths.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};
use std::str::FromStr;

use num_bigint::BigInt;

use super::Decimal;

const SCALE: i64 = 1_000_000;

/// An exact coordinate or length.
///
/// ```
/// use nearmiss::geometry::Num;
/// let (cx, x): (Num, Num) = ("64.4".parse()?, "54,4".parse()?);
/// assert_eq!(cx - x, Num::whole(10));
/// # Ok::<(), nearmiss::geometry::NumberError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Num(i64);

/// A sum or difference of products of two [`Num`]s, in millionths of millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(pub(super) i128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    NotANumber,
    TooLarge,
}

impl Num {
    pub const PLACES: u32 = 6;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(SCALE);
    /// The largest size of any number that comes from outside.
    pub const LIMIT: Self = Self::whole(1_000_000);

    pub const fn whole(value: i64) -> Self {
        Self(value * SCALE)
    }

    pub const fn from_millionths(millionths: i64) -> Self {
        Self(millionths)
    }

    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// The multiple of `step` nearest to a pointer's position, within the limit.
    pub fn nearest(value: f64, step: Self) -> Self {
        let limit = Self::LIMIT.to_f64();
        step * (value.clamp(-limit, limit) / step.to_f64()).round() as i64
    }

    /// The nearest float, which is also what Python reads from the same digits.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }

    pub fn to_whole(self) -> Option<i64> {
        (self.0 % SCALE == 0).then_some(self.0 / SCALE)
    }

    pub fn floor(self) -> Self {
        Self(self.0 - self.0.rem_euclid(SCALE))
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn squared(self) -> Square {
        self.times(self)
    }

    pub fn times(self, other: Self) -> Square {
        Square(i128::from(self.0) * i128::from(other.0))
    }

    /// How many decimal places it takes to write this number.
    pub fn places(self) -> u32 {
        (0..Self::PLACES).find(|places| self.0 % 10_i64.pow(Self::PLACES - places) == 0).unwrap_or(Self::PLACES)
    }

    /// One in the given decimal place: 1, 0.1, 0.01 and so on.
    pub fn unit(places: u32) -> Self {
        Self(10_i64.pow(Self::PLACES.saturating_sub(places)))
    }
}

impl Square {
    pub const ZERO: Self = Self(0);

    /// The quotient, if a number can state it exactly.
    pub fn over(self, length: Num) -> Option<Num> {
        (self.0.checked_rem(length.0.into())? == 0).then(|| Num((self.0 / i128::from(length.0)) as i64))
    }

    /// A product of four lengths, which needs more than 128 bits.
    pub fn times(self, other: Self) -> BigInt {
        BigInt::from(self.0) * other.0
    }
}

impl FromStr for Num {
    type Err = NumberError;

    /// For digits of our own. What a person has written goes through `text::Typed`, which tells of any rounding.
    fn from_str(digits: &str) -> Result<Self, NumberError> {
        Self::read(digits).map(|(number, _)| number)
    }
}

impl Num {
    /// Reads either decimal mark, either minus and an exponent, and says whether it had to round to six places.
    pub fn read(typed: &str) -> Result<(Self, bool), NumberError> {
        let typed = typed.trim();
        let (negative, unsigned) = match typed.strip_prefix(['-', '−', '–']) {
            Some(rest) => (true, rest),
            None => (false, typed.strip_prefix('+').unwrap_or(typed)),
        };
        let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
            Some((mantissa, power)) => (mantissa, power.parse::<i16>()),
            None => (unsigned, Ok(0)),
        };
        let exponent = exponent.map_err(|_| NumberError::NotANumber)?;
        let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let digits = [whole, fraction].concat();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(NumberError::NotANumber);
        }

        let trailing_zeros = digits.len() - digits.trim_end_matches('0').len();
        let significant = digits.trim_matches('0');
        if significant.is_empty() {
            return Ok((Self::ZERO, false));
        }
        let shift = i64::from(Self::PLACES) + i64::from(exponent) + trailing_zeros as i64 - fraction.len() as i64;
        let size = match usize::try_from(significant.len() as i64 + shift) {
            Ok(kept) if shift < 0 => {
                let rounds_up = significant.as_bytes()[kept] >= b'5';
                format!("0{}", &significant[..kept])
                    .parse::<i64>()
                    .ok()
                    .and_then(|cut| cut.checked_add(rounds_up.into()))
            }
            Ok(_) => {
                significant.parse::<i64>().ok().and_then(|value| value.checked_mul(10_i64.checked_pow(shift as u32)?))
            }
            Err(_) => Some(0),
        };
        let size = size.filter(|size| *size <= Self::LIMIT.0).ok_or(NumberError::TooLarge)?;
        Ok((Self(if negative { -size } else { size }), shift < 0))
    }
}

impl fmt::Display for Num {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_whole() {
            Some(whole) => whole.fmt(out),
            None => Decimal::from(*self).fmt(out),
        }
    }
}

impl fmt::Debug for Num {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

macro_rules! sums_and_differences {
    ($($name:ident),*) => {$(
        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }
    )*};
}
sums_and_differences!(Num, Square);

impl AddAssign for Num {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Num {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Neg for Num {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i64> for Num {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}

/// Drops what lies past the sixth place, so it places things and never decides a verdict.
impl Div<i64> for Num {
    type Output = Self;
    fn div(self, parts: i64) -> Self {
        Self(self.0 / parts)
    }
}

#[cfg(test)]
mod tests {
    use super::NumberError::*;
    use super::*;

    #[test]
    fn reads_numbers_as_people_type_them() {
        for (typed, expected) in [
            ("64.4", Ok("64.4")),
            (" 64,4 ", Ok("64.4")),
            ("−0,5", Ok("-0.5")),
            ("+.5", Ok("0.5")),
            ("100.0", Ok("100")),
            ("-0", Ok("0")),
            ("1.2300000000", Ok("1.23")),
            ("1e-6", Ok("0.000001")),
            ("2.5E3", Ok("2500")),
            ("-1000000", Ok("-1000000")),
            ("54,125", Ok("54.125")),
            ("0,500", Ok("0.5")),
            ("103.30000000000001", Ok("≈103.3")),
            ("-2.9999999999999996", Ok("≈-3")),
            ("0.0000005", Ok("≈0.000001")),
            ("0.00000049", Ok("≈0")),
            ("5.551115123125783e-17", Ok("≈0")),
            ("1000000.0000005", Err(TooLarge)),
            ("1000000.000001", Err(TooLarge)),
            ("99999999999999999999999", Err(TooLarge)),
            ("1e999", Err(TooLarge)),
            ("", Err(NotANumber)),
            ("-", Err(NotANumber)),
            ("nan", Err(NotANumber)),
            ("1.2.3", Err(NotANumber)),
            ("--1", Err(NotANumber)),
        ] {
            let read = Num::read(typed).map(|(number, rounded)| format!("{}{number}", if rounded { "≈" } else { "" }));
            assert_eq!(read, expected.map(String::from), "{typed:?}");
        }
    }
}
