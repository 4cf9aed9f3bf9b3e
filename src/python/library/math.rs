//! The `math` module. It uses `libm`, which gives the same bits on every computer.

use std::f64::consts::{E, PI, TAU};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;
use ruff_python_ast::{CmpOp, Operator};

use super::{ANY, Native, Shortcut, bad_value, find, native};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::run::{Args, Vm, float_power};
use crate::python::value::Value;

pub const LACKING: &str = "acosh asinh atanh cbrt comb erf erfc exp2 expm1 fma frexp fsum gamma lcm ldexp lgamma log1p \
    modf nextafter perm remainder sumprod ulp";

const CONSTANTS: [(&str, f64); 5] = [("pi", PI), ("tau", TAU), ("e", E), ("inf", f64::INFINITY), ("nan", f64::NAN)];

macro_rules! real {
    ($name:literal, $function:expr) => {
        native($name, 1, 1, |vm, args| real(vm, $name, args[0], $function))
    };
}

static FUNCTIONS: &[Native] = &[
    native("sqrt", 1, 1, |vm, args| match vm.float(args[0])? {
        number if number < 0.0 => Err(fault!(ValueError, "python-negative-root")),
        number => Ok(Value::Float(number.sqrt())),
    })
    .or(Shortcut::Sqrt),
    native("hypot", 0, ANY, |vm, args| match *args {
        [x, y] => Ok(Value::Float(norm(&[vm.float(x)?, vm.float(y)?]))),
        _ => Ok(Value::Float(norm(&floats(vm, &args)?))),
    }),
    native("dist", 2, 2, distance),
    real!("fabs", f64::abs),
    real!("sin", libm::sin),
    real!("cos", libm::cos),
    real!("tan", libm::tan),
    real!("asin", libm::asin),
    real!("acos", libm::acos),
    real!("atan", libm::atan),
    real!("sinh", libm::sinh),
    real!("cosh", libm::cosh),
    real!("tanh", libm::tanh),
    real!("exp", libm::exp),
    real!("log2", libm::log2),
    real!("log10", libm::log10),
    native("log", 1, 2, |vm, args| {
        let logarithm = real(vm, "log", args[0], libm::log)?;
        let base = args.get(1).map_or(Ok(Value::Float(1.0)), |base| real(vm, "log", *base, libm::log))?;
        vm.binary(Operator::Div, logarithm, base)
    }),
    native("radians", 1, 1, |vm, args| Ok(Value::Float(vm.float(args[0])? * (PI / 180.0)))),
    native("degrees", 1, 1, |vm, args| Ok(Value::Float(vm.float(args[0])? * (180.0 / PI)))),
    native("atan2", 2, 2, |vm, args| of_two(vm, "atan2", args, libm::atan2)),
    native("copysign", 2, 2, |vm, args| of_two(vm, "copysign", args, f64::copysign)),
    native("fmod", 2, 2, |vm, args| vm.spend(500).and(of_two(vm, "fmod", args, libm::fmod))),
    native("pow", 2, 2, |vm, args| {
        vm.spend(if args[1] == Value::Int(2) { 0 } else { 100 }).and(of_two(vm, "pow", args, float_power))
    }),
    native("floor", 1, 1, |vm, args| vm.rounded(args[0], f64::floor)),
    native("ceil", 1, 1, |vm, args| vm.rounded(args[0], f64::ceil)),
    native("trunc", 1, 1, |vm, args| vm.rounded(args[0], f64::trunc)),
    native("isfinite", 1, 1, |vm, args| Ok(Value::Bool(vm.float(args[0])?.is_finite()))),
    native("isinf", 1, 1, |vm, args| Ok(Value::Bool(vm.float(args[0])?.is_infinite()))),
    native("isnan", 1, 1, |vm, args| Ok(Value::Bool(vm.float(args[0])?.is_nan()))),
    native("isclose", 2, 2, is_close).with("rel_tol abs_tol"),
    native("isqrt", 1, 1, |vm, args| match costly(vm, args[0])? {
        number if number.is_negative() => Err(fault!(ValueError, "python-negative-root")),
        number => vm.new_int(number.sqrt()),
    }),
    native("gcd", 0, ANY, |vm, args| {
        let divisor = args
            .iter()
            .try_fold(BigInt::ZERO, |divisor, number| costly(vm, *number).map(|number| divisor.gcd(&number)))?;
        vm.new_int(divisor)
    }),
    native("factorial", 1, 1, |vm, args| match vm.whole(args[0])? {
        ..0 => Err(bad_value("factorial")),
        last => {
            (1..=last).try_fold(Value::Int(1), |product, factor| vm.binary(Operator::Mult, product, Value::Int(factor)))
        }
    }),
    native("prod", 1, 1, |vm, args| {
        vm.collect(args[0])?
            .into_iter()
            .try_fold(Value::Int(1), |product, factor| vm.binary(Operator::Mult, product, factor))
    }),
];

pub static NUMPY_ROOT: Native = native("sqrt", 1, 1, |vm, args| match args[0] {
    number @ (Value::Int(_) | Value::Float(_)) => Ok(Value::Float(vm.float(number)?.sqrt())),
    _ => Err(Fault::unsupported("numpy.sqrt")),
});

/// Of `pygame.math`.
pub static CLAMP: Native = native("clamp", 3, 3, |vm, args| {
    floats(vm, &args)?;
    let is_low = vm.holds(CmpOp::Lt, args[0], args[1])?;
    Ok(args[if is_low { 1 } else { 2 * usize::from(vm.holds(CmpOp::Gt, args[0], args[2])?) }])
});

pub fn names() -> impl Iterator<Item = &'static str> {
    CONSTANTS.iter().map(|constant| constant.0).chain(FUNCTIONS.iter().map(|function| function.name))
}

pub fn member(name: &str) -> Option<Value> {
    find(FUNCTIONS, name)
        .or_else(|| CONSTANTS.iter().find(|constant| constant.0 == name).map(|constant| Value::Float(constant.1)))
}

fn costly(vm: &mut Vm, number: Value) -> Outcome<BigInt> {
    let number = vm.big(number)?;
    vm.spend(100 + (number.bits() as usize).pow(2) / 16)?;
    Ok(number)
}

fn floats(vm: &mut Vm, numbers: &[Value]) -> Outcome<Vec<f64>> {
    vm.spend(20 + 10 * numbers.len())?;
    numbers.iter().map(|number| vm.float(*number)).collect()
}

fn real(vm: &mut Vm, name: &str, value: Value, function: fn(f64) -> f64) -> Outcome {
    let number = match vm.float(value) {
        Err(_) if matches!(value, Value::Big(_)) && name.starts_with("log") => {
            return Err(Fault::budget("python-too-large"));
        }
        number => number?,
    };
    vm.spend(if number.abs() < 1e6 { 10 } else { 100 })?;
    checked(name, &[number], function(number))
}

fn of_two(vm: &mut Vm, name: &str, args: Args, function: fn(f64, f64) -> f64) -> Outcome {
    let (a, b) = (vm.float(args[0])?, vm.float(args[1])?);
    vm.spend(15)?;
    checked(name, &[a, b], function(a, b))
}

/// Python raises where C makes a `nan` or an infinity out of ordinary numbers.
fn checked(name: &str, given: &[f64], result: f64) -> Outcome {
    let is_infinite = result.is_infinite() && given.iter().all(|number| number.is_finite());
    if (result.is_nan() && !given.iter().any(|number| number.is_nan())) || (is_infinite && given[0] == 0.0) {
        return Err(bad_value(name));
    }
    if is_infinite { Err(fault!(OverflowError, "python-overflow")) } else { Ok(Value::Float(result)) }
}

fn distance(vm: &mut Vm, args: Args) -> Outcome {
    if let (Some(&[x, y]), Some(&[to_x, to_y])) = (vm.row(args[0]), vm.row(args[1])) {
        return Ok(Value::Float(norm(&[vm.float(x)? - vm.float(to_x)?, vm.float(y)? - vm.float(to_y)?])));
    }
    let (from, to) = (vm.collect(args[0])?, vm.collect(args[1])?);
    if from.len() != to.len() {
        return Err(bad_value("dist"));
    }
    let gaps: Vec<_> = floats(vm, &from)?.into_iter().zip(floats(vm, &to)?).map(|(from, to)| from - to).collect();
    Ok(Value::Float(norm(&gaps)))
}

/// The root of the sum of the squares, worked at twice a float's precision so that it is rounded as Python's is.
fn norm(parts: &[f64]) -> f64 {
    // Nothing is lost in the squares of a few halves.
    if parts.iter().all(|part| part.abs() < 1e6 && f64::from((part * 2.0) as i32) == part * 2.0) && parts.len() < 1_000
    {
        return parts.iter().fold(0.0, |sum, part| sum + part * part).sqrt();
    }
    let largest = parts.iter().fold(0.0, |largest, part| part.abs().max(largest));
    if largest.is_infinite() {
        return largest;
    }
    let (exponent, mut sum, mut lost) = (libm::frexp(largest).1, 0.0, 0.0);
    for part in parts.iter().map(|part| libm::scalbn(*part, -exponent)) {
        let (square, before) = (part * part, sum);
        sum += square;
        let added = sum - before;
        lost += (before - (sum - added)) + (square - added) + libm::fma(part, part, -square);
    }
    let root = (sum + lost).sqrt();
    libm::scalbn(root + (libm::fma(-root, root, sum) + lost) / (2.0 * root), exponent)
}

fn is_close(vm: &mut Vm, args: Args) -> Outcome {
    let tolerance = |name, usual| args.named(vm, name).map_or(Ok(usual), |given| vm.float(given));
    let (a, b) = (vm.float(args[0])?, vm.float(args[1])?);
    let (relative, absolute) = (tolerance("rel_tol", 1e-9)?, tolerance("abs_tol", 0.0)?);
    if relative < 0.0 || absolute < 0.0 {
        return Err(bad_value("isclose"));
    }
    let is_near = a.is_finite() && b.is_finite() && (a - b).abs() <= absolute.max(relative * a.abs().max(b.abs()));
    Ok(Value::Bool(a == b || is_near))
}
