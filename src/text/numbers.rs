//! Numbers as each language writes them.

use std::fmt::Display;

use super::Lang;
use crate::geometry::{Decimal, Num, Point};

impl Lang {
    pub fn has_decimal_comma(self) -> bool {
        self.bundle().has_message("uses-decimal-comma")
    }

    /// Any plain decimal, with a true minus sign and this language's decimal mark.
    pub fn number(self, number: impl Display) -> String {
        let text = number.to_string().replace('-', "−");
        if text.contains('.') && self.has_decimal_comma() { text.replace('.', ",") } else { text }
    }

    /// A number that follows an operator, in brackets if it is negative.
    pub fn operand(self, number: Num) -> String {
        if number < Num::ZERO { format!("({})", self.number(number)) } else { self.number(number) }
    }

    /// "= 40", or "≈ 39.23".
    pub fn equals(self, number: Decimal) -> String {
        format!("{} {}", if number.rounded { '≈' } else { '=' }, self.number(number))
    }

    pub fn pair(self, point: Point) -> String {
        format!("({}{} {})", self.number(point.x), self.list_separator(), self.number(point.y))
    }

    pub fn list_separator(self) -> char {
        if self.has_decimal_comma() { ';' } else { ',' }
    }
}
