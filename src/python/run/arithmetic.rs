//! Arithmetic on ints of any size and on floats.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};
use ruff_python_ast::Operator;

use super::Vm;
use crate::python::budget;
use crate::python::error::{Fault, Outcome, fault};
use crate::python::value::Value;

/// Whether a float holds it exactly.
#[inline(always)]
pub fn is_exact(number: i64) -> bool {
    number.unsigned_abs() <= 1 << 53
}

/// A square and a root are rounded correctly, as a touch depends on their last bit.
#[inline(always)]
pub fn float_power(base: f64, exponent: f64) -> f64 {
    if exponent == 2.0 {
        base * base
    } else if exponent == 0.5 && base > 0.0 {
        base.sqrt()
    } else {
        other_power(base, exponent)
    }
}

/// `libm` can be a bit off where Python is not, so a small whole power is worked at twice a float's precision.
fn other_power(base: f64, exponent: f64) -> f64 {
    let rough = libm::pow(base, exponent);
    if exponent.fract() != 0.0 || exponent.abs() > 32.0 || !(1e-250..1e250).contains(&rough.abs()) {
        return rough;
    }
    let (high, low) = (0..exponent.abs() as u32)
        .fold((1.0, 0.0), |(high, low), _| (high * base, libm::fma(high, base, -(high * base)) + low * base));
    if exponent < 0.0 { rough + rough * (libm::fma(-rough, high, 1.0) - rough * low) } else { high + low }
}

fn by_zero() -> Box<Fault> {
    fault!(ZeroDivisionError, "python-by-zero")
}

/// The floored quotient and the remainder, which has the divisor's sign.
fn float_division(a: f64, b: f64) -> (f64, f64) {
    let mut remainder = libm::fmod(a, b);
    let mut quotient = (a - remainder) / b;
    if remainder == 0.0 {
        remainder = 0.0_f64.copysign(b);
    } else if (remainder < 0.0) != (b < 0.0) {
        remainder += b;
        quotient -= 1.0;
    }
    let floored = quotient.floor() + f64::from(u8::from(quotient - quotient.floor() > 0.5));
    (if quotient == 0.0 { 0.0_f64.copysign(a / b) } else { floored }, remainder)
}

/// `a / b`, rounded once.
fn ratio(a: &BigInt, b: &BigInt) -> f64 {
    let shift = 66 + b.bits() as i64 - a.bits() as i64;
    let (quotient, remainder) = (a.abs() << shift.max(0)).div_rem(&(b.abs() << (-shift).max(0)));
    let with_sticky_bit = quotient | BigInt::from(u8::from(!remainder.is_zero()));
    let size = libm::scalbn(with_sticky_bit.to_f64().unwrap_or(f64::INFINITY), -shift as i32);
    if a.is_negative() == b.is_negative() { size } else { -size }
}

impl Vm<'_> {
    /// Both are numbers. `None` if the operator is not for such numbers.
    pub(super) fn arithmetic(&mut self, op: Operator, left: Value, right: Value) -> Outcome<Option<Value>> {
        if let Some(value) = super::shortcuts::arithmetic(op, &left, &right) {
            return Ok(Some(value));
        }
        Ok(Some(match (op, left, right) {
            (Operator::MatMult, ..) => return Ok(None),
            (Operator::BitAnd, Value::Bool(a), Value::Bool(b)) => Value::Bool(a & b),
            (Operator::BitOr, Value::Bool(a), Value::Bool(b)) => Value::Bool(a | b),
            (Operator::BitXor, Value::Bool(a), Value::Bool(b)) => Value::Bool(a ^ b),
            (_, Value::Float(_), _) | (_, _, Value::Float(_)) => return self.float_arithmetic(op, left, right),
            (Operator::Pow, ..) if self.big(right)?.is_negative() => return self.float_arithmetic(op, left, right),
            _ => self.int_arithmetic(op, &self.big(left)?, &self.big(right)?)?,
        }))
    }

    fn float_arithmetic(&mut self, op: Operator, left: Value, right: Value) -> Outcome<Option<Value>> {
        use Operator::{Add, Div, FloorDiv, Mod, Mult, Pow, Sub};
        if !matches!(op, Add | Sub | Mult | Div | FloorDiv | Mod | Pow) {
            return Ok(None);
        }
        let (a, b) = (self.float(left)?, self.float(right)?);
        self.spend(if op == Pow {
            100
        } else if (a / b).abs() > 1e18 {
            500
        } else {
            15
        })?;
        Ok(Some(Value::Float(match op {
            Add => a + b,
            Sub => a - b,
            Mult => a * b,
            Div | FloorDiv | Mod if b == 0.0 => return Err(by_zero()),
            Div => a / b,
            FloorDiv => float_division(a, b).0,
            Mod => float_division(a, b).1,
            _ if !a.is_finite() || !b.is_finite() => float_power(a, b),
            _ if a == 0.0 && b < 0.0 => return Err(by_zero()),
            _ if a < 0.0 && b.fract() != 0.0 => return Ok(Some(Value::Complex)),
            _ => Some(float_power(a, b))
                .filter(|power| power.is_finite())
                .ok_or_else(|| fault!(OverflowError, "python-overflow"))?,
        })))
    }

    fn int_arithmetic(&mut self, op: Operator, a: &BigInt, b: &BigInt) -> Outcome {
        let words = |bits: u64| 1 + bits as usize / 64;
        self.spend(30 + 4 * words(a.bits()) * words(b.bits()))?;
        let at_most = |bits_each: u64| {
            let count = b.to_u32().filter(|count| u64::from(*count) * bits_each <= budget::BITS);
            count.ok_or_else(|| Fault::budget("python-too-large"))
        };
        let number = match op {
            Operator::Add => a + b,
            Operator::Sub => a - b,
            Operator::Mult | Operator::MatMult => a * b,
            Operator::Div | Operator::FloorDiv | Operator::Mod if b.is_zero() => return Err(by_zero()),
            Operator::Div => {
                self.spend(100)?;
                let quotient = Some(ratio(a, b)).filter(|quotient| quotient.is_finite());
                return quotient.map(Value::Float).ok_or_else(|| fault!(OverflowError, "python-overflow"));
            }
            Operator::FloorDiv => a.div_floor(b),
            Operator::Mod => a.mod_floor(b),
            Operator::Pow if a.bits() <= 1 && !b.is_zero() => a.pow(2 - u32::from(b.is_odd())),
            Operator::Pow => {
                let exponent = at_most(a.bits().saturating_sub(1))?;
                self.spend(50 + words(a.bits() * u64::from(exponent)).pow(2) / 2)?;
                a.pow(exponent)
            }
            Operator::LShift | Operator::RShift if b.is_negative() => {
                return Err(fault!(ValueError, "python-bad-value", function = op));
            }
            Operator::LShift if a.is_zero() => BigInt::ZERO,
            Operator::LShift => a << at_most(1)?,
            Operator::RShift => a >> b.to_u32().unwrap_or(u32::MAX).min(2 * budget::BITS as u32),
            Operator::BitAnd => a & b,
            Operator::BitOr => a | b,
            Operator::BitXor => a ^ b,
        };
        self.new_int(number)
    }

    /// Exact, whatever their kinds. `None` if either is `nan`.
    pub(super) fn order_of_numbers(&mut self, left: Value, right: Value) -> Outcome<Option<Ordering>> {
        self.spend(20 + 200 * usize::from(matches!(left, Value::Big(_)) || matches!(right, Value::Big(_))))?;
        Ok(match (left, right) {
            (Value::Float(a), Value::Float(b)) => a.partial_cmp(&b),
            (Value::Float(_), _) => self.order_of_numbers(right, left)?.map(Ordering::reverse),
            (_, Value::Float(b)) => match BigInt::from_f64(b.floor()) {
                Some(floor) => {
                    Some(self.big(left)?.cmp(&floor).then(if b.floor() < b { Ordering::Less } else { Ordering::Equal }))
                }
                None => 0.0.partial_cmp(&b),
            },
            _ => Some(self.big(left)?.cmp(&self.big(right)?)),
        })
    }

    /// The int that `round` makes of a number.
    pub fn rounded(&mut self, value: Value, round: fn(f64) -> f64) -> Outcome {
        let number = match value {
            Value::Int(_) | Value::Big(_) => return Ok(value),
            _ => round(self.float(value)?),
        };
        match number {
            _ if number.abs() < 9e18 => Ok(Value::Int(number as i64)),
            _ if number.is_nan() => Err(fault!(ValueError, "python-bad-value", function = "int")),
            _ => self.new_int(BigInt::from_f64(number).ok_or_else(|| fault!(OverflowError, "python-overflow"))?),
        }
    }
}
