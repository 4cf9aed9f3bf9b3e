//! Square roots that are compared exactly, and printed to as many places as a comparison needs.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::{BigInt, BigUint};

use super::{Num, Square};

/// The square root of a square that is not negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root(Square);

/// A number ready to print: `digits` with the point `places` from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    digits: i128,
    places: u32,
    pub rounded: bool,
}

impl Root {
    /// Enough to tell √(n² − 1) from n, for the largest n in millionths.
    const MOST_PLACES: u32 = 20;

    pub fn of(square: Square) -> Option<Self> {
        (square >= Square::ZERO).then_some(Self(square))
    }

    /// The root whose value is the size of `length`.
    pub fn from_length(length: Num) -> Self {
        Self(length.squared())
    }

    /// Compares by squares, so no root is ever taken to reach a verdict.
    pub fn compare(self, length: Num) -> Ordering {
        if length < Num::ZERO { Ordering::Greater } else { self.0.cmp(&length.squared()) }
    }

    /// The root itself, unless it is irrational.
    pub fn exact(self) -> Option<Num> {
        let root = Num::from_millionths(self.0.0.isqrt() as i64);
        (root.squared() == self.0).then_some(root)
    }

    /// The other leg of a right triangle with this hypotenuse and this leg.
    pub fn leg(hypotenuse: Num, leg: Num) -> Option<Self> {
        Self::of(hypotenuse.squared() - leg.squared())
    }

    pub fn to_f64(self) -> f64 {
        self.exact().map_or_else(|| (self.0.0 as f64).sqrt() / Num::ONE.millionths() as f64, Num::to_f64)
    }

    /// The root, rounded to at least `places` places, and to as many more as keep it on its
    /// true side of each of `rivals`.
    pub fn decimal(self, places: u32, rivals: &[Num]) -> Decimal {
        if let Some(root) = self.exact() {
            return root.into();
        }
        let is_faithful =
            |shown: &Decimal| rivals.iter().all(|rival| shown.plus(-*rival).digits.cmp(&0) == self.compare(*rival));
        (places..Self::MOST_PLACES)
            .map(|places| self.rounded(places))
            .find(is_faithful)
            .unwrap_or_else(|| self.rounded(Self::MOST_PLACES))
    }

    fn rounded(self, places: u32) -> Decimal {
        // One place more than is wanted, cut off and then rounded.
        let ten = BigUint::from(10_u8);
        let scaled = BigUint::from(self.0.0.unsigned_abs()) * ten.pow(2 * (places + 1)) / ten.pow(2 * Num::PLACES);
        let cut = i128::try_from(scaled.sqrt()).expect("a root within the limit has under 30 digits");
        Decimal { digits: (cut + 5) / 10, places, rounded: true }
    }
}

/// How the root of a product of four lengths compares with a product of two.
pub fn compare_root(product: &BigInt, with: Square) -> Ordering {
    if with < Square::ZERO { Ordering::Greater } else { product.cmp(&with.times(with)) }
}

impl Decimal {
    pub fn plus(self, number: Num) -> Self {
        let other = Self::from(number);
        let places = self.places.max(other.places);
        let widened = |value: Self| value.digits * 10_i128.pow(places - value.places);
        Self { digits: widened(self) + widened(other), places, rounded: self.rounded }
    }

    /// Cut to six places.
    pub fn to_num(self) -> Num {
        Num::from_millionths((self.digits * 10_i128.pow(Num::PLACES) / 10_i128.pow(self.places)) as i64)
    }

    pub fn negated(self) -> Self {
        Self { digits: -self.digits, ..self }
    }
}

impl From<Num> for Decimal {
    fn from(number: Num) -> Self {
        Self { digits: number.millionths().into(), places: Num::PLACES, rounded: false }.trimmed()
    }
}

impl From<Square> for Decimal {
    fn from(square: Square) -> Self {
        Self { digits: square.0, places: 2 * Num::PLACES, rounded: false }
    }
}

impl Decimal {
    fn trimmed(mut self) -> Self {
        while self.places > 0 && self.digits % 10 == 0 {
            self.digits /= 10;
            self.places -= 1;
        }
        self
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A rounded number keeps its zeros: they say how far it is right.
        let Self { digits, places, .. } = if self.rounded { *self } else { self.trimmed() };
        let (size, scale) = (digits.unsigned_abs(), 10_u128.pow(places));
        write!(out, "{}{}", if digits < 0 { "-" } else { "" }, size / scale)?;
        if places > 0 {
            write!(out, ".{:0width$}", size % scale, width = places as usize)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_as_many_places_as_the_comparison_needs() {
        for (r, offset, rival, expected) in [
            ("50", "30", "40", "40"),
            ("50", "31", "0", "39.23"),
            ("50", "1", "49.99", "49.989999"),
            ("200", "0.000001", "200", "199.999999999999997"),
            ("1000000", "0.000001", "1000000", "999999.999999999999999999"),
        ] {
            let [r, offset, rival] = [r, offset, rival].map(|text| text.parse::<Num>().unwrap());
            let root = Root::of(r.squared() - offset.squared()).unwrap();
            assert_eq!(root.decimal(2, &[rival]).to_string(), expected);
        }
    }
}
