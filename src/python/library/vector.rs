//! pygame's `Vector2`.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use ruff_python_ast::Operator;

use super::{Native, bad_value, native};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::run::{Args, Vm};
use crate::python::value::{Id, Value};

type Vector = [f64; 2];

/// What pygame takes for no difference.
const EPSILON: f64 = 1e-6;

macro_rules! measure {
    ($name:literal, |$own:ident| $number:expr) => {
        native($name, 1, 1, |vm, args| pair(vm, args[0]).map(|$own| Value::Float($number)))
    };
    ($name:literal, |$own:ident, $other:ident| $number:expr) => {
        native($name, 2, 2, |vm, args| {
            let ($own, $other) = (pair(vm, args[0])?, pair(vm, args[1])?);
            Ok(Value::Float($number))
        })
    };
}

pub static METHODS: &[Native] = &[
    measure!("length", |own| length(own)),
    measure!("magnitude", |own| length(own)),
    measure!("length_squared", |own| dot(own, own)),
    measure!("magnitude_squared", |own| dot(own, own)),
    measure!("dot", |own, other| dot(own, other)),
    measure!("cross", |own, other| own[0] * other[1] - own[1] * other[0]),
    measure!("distance_to", |own, other| length(minus(own, other))),
    measure!("distance_squared_to", |own, other| dot(minus(own, other), minus(own, other))),
    measure!("angle_to", |own, other| (angle(other) - angle(own)) * 180.0 / PI),
    native("as_polar", 1, 1, |vm, args| {
        let own = pair(vm, args[0])?;
        vm.new_tuple(vec![Value::Float(length(own)), Value::Float(angle(own) * 180.0 / PI)])
    }),
    native("copy", 1, 1, |vm, args| vm.new_vector(pair(vm, args[0])?)),
    native("update", 1, 3, |vm, args| {
        changed(vm, args, |vm, args| constructed(vm, Args { values: &args[1..], ..args }))
    })
    .with("x y"),
    native("normalize", 1, 1, |vm, args| vm.new_vector(normalized(vm, args)?)),
    native("normalize_ip", 1, 1, |vm, args| changed(vm, args, normalized)),
    native("reflect", 2, 2, |vm, args| vm.new_vector(reflected(vm, args)?)),
    native("reflect_ip", 2, 2, |vm, args| changed(vm, args, reflected)),
    native("rotate", 2, 2, |vm, args| vm.new_vector(rotated_by_degrees(vm, args)?)),
    native("rotate_ip", 2, 2, |vm, args| changed(vm, args, rotated_by_degrees)),
    native("rotate_rad", 2, 2, |vm, args| vm.new_vector(rotated_by_radians(vm, args)?)),
    native("rotate_rad_ip", 2, 2, |vm, args| changed(vm, args, rotated_by_radians)),
    native("scale_to_length", 2, 2, |vm, args| {
        changed(vm, args, |vm, args| {
            let (own, wanted) = (pair(vm, args[0])?, vm.float(args[1])?);
            if length(own) < EPSILON { Err(no_direction()) } else { Ok(times(own, wanted / length(own))) }
        })
    }),
    native("project", 2, 2, |vm, args| {
        let (own, onto) = (pair(vm, args[0])?, pair(vm, args[1])?);
        if dot(onto, onto) < EPSILON {
            Err(no_direction())
        } else {
            vm.new_vector(times(onto, dot(own, onto) / dot(onto, onto)))
        }
    }),
    native("lerp", 3, 3, |vm, args| {
        let (from, to, share) = (pair(vm, args[0])?, pair(vm, args[1])?, vm.float(args[2])?);
        if (0.0..=1.0).contains(&share) {
            vm.new_vector(plus(times(from, 1.0 - share), times(to, share)))
        } else {
            Err(bad_value("lerp"))
        }
    }),
];

fn plus(a: Vector, b: Vector) -> Vector {
    [a[0] + b[0], a[1] + b[1]]
}

fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1]]
}

fn times(vector: Vector, factor: f64) -> Vector {
    [vector[0] * factor, vector[1] * factor]
}

fn dot(a: Vector, b: Vector) -> f64 {
    0.0 + a[0] * b[0] + a[1] * b[1]
}

fn length(vector: Vector) -> f64 {
    dot(vector, vector).sqrt()
}

fn angle(vector: Vector) -> f64 {
    libm::atan2(vector[1], vector[0])
}

fn no_direction() -> Box<Fault> {
    fault!(ValueError, "python-no-direction")
}

/// Of a Vector2, or of a tuple or list of two.
pub fn two_items(vm: &Vm, value: Value) -> Outcome<Option<[Value; 2]>> {
    match vm.core(value) {
        Value::Vector(id) => Ok(Some(vm.heap.vectors[id].map(Value::Float))),
        // pygame would take it for a sequence.
        _ if vm.special_method(value, "__getitem__").is_some() => {
            Err(Fault::unsupported(&format!("Vector2({})", vm.type_name(value))))
        }
        _ => vm.known(value).map(|()| vm.row(value).and_then(|items| items.try_into().ok())),
    }
}

fn pair_if_any(vm: &Vm, value: Value) -> Outcome<Option<Vector>> {
    let Some([x, y]) = two_items(vm, value)? else { return Ok(None) };
    vm.known(x).and(vm.known(y))?;
    Ok(if x.is_number() && y.is_number() { Some([vm.float(x)?, vm.float(y)?]) } else { None })
}

fn pair(vm: &Vm, value: Value) -> Outcome<Vector> {
    pair_if_any(vm, value)?.ok_or_else(|| vm.mistyped("python-pair-needed", value))
}

pub fn constructed(vm: &Vm, args: Args) -> Outcome<Vector> {
    let vector = match (args.either(vm, 0, "x"), args.either(vm, 1, "y")) {
        (None, None) => Some([0.0; 2]),
        (Some(both), None) if both.is_number() => Some([vm.float(both)?; 2]),
        (Some(Value::Text(_)), _) | (None, Some(_)) => return Err(Fault::unsupported("Vector2(…)")),
        (Some(x), Some(y)) if x.is_number() && y.is_number() => Some([vm.float(x)?, vm.float(y)?]),
        (Some(x), y) => vm.known(y.unwrap_or(x)).and(pair_if_any(vm, x))?,
    };
    vector.ok_or_else(|| bad_value("Vector2"))
}

fn changed(vm: &mut Vm, args: Args, work: fn(&Vm, Args) -> Outcome<Vector>) -> Outcome {
    let Value::Vector(id) = vm.core(args[0]) else { return Err(vm.mistyped("python-wrong-kind", args[0])) };
    vm.heap.vectors[id] = work(vm, args)?;
    Ok(Value::None)
}

fn normalized(vm: &Vm, args: Args) -> Outcome<Vector> {
    let own = pair(vm, args[0])?;
    if length(own) == 0.0 { Err(no_direction()) } else { Ok(own.map(|part| part / length(own))) }
}

fn reflected(vm: &Vm, args: Args) -> Outcome<Vector> {
    let (own, normal) = (pair(vm, args[0])?, pair_if_any(vm, args[1])?.ok_or_else(|| bad_value("reflect"))?);
    if dot(normal, normal) < EPSILON {
        return Err(no_direction());
    }
    let normal = normal.map(|part| part / length(normal));
    Ok(minus(own, times(times(normal, 2.0), dot(own, normal))))
}

fn rotated_by_degrees(vm: &Vm, args: Args) -> Outcome<Vector> {
    rotated(pair(vm, args[0])?, vm.float(args[1])? * PI / 180.0)
}

fn rotated_by_radians(vm: &Vm, args: Args) -> Outcome<Vector> {
    rotated(pair(vm, args[0])?, vm.float(args[1])?)
}

/// Quarter turns are exact.
fn rotated([x, y]: Vector, angle: f64) -> Outcome<Vector> {
    if !(-1e9..1e9).contains(&angle) {
        return Err(Fault::budget("python-too-large"));
    }
    let angle = libm::fmod(angle, TAU) + if libm::fmod(angle, TAU) < 0.0 { TAU } else { 0.0 };
    if libm::fmod(angle + EPSILON, FRAC_PI_2) < 2.0 * EPSILON {
        return Ok([[x, y], [-y, x], [-x, -y], [y, -x]][((angle + EPSILON) / FRAC_PI_2) as usize % 4]);
    }
    let (sine, cosine) = (libm::sin(angle), libm::cos(angle));
    Ok([cosine * x - sine * y, sine * x + cosine * y])
}

/// At least one of them is a Vector2.
pub fn binary(vm: &mut Vm, op: Operator, left: Value, right: Value) -> Outcome<Option<Value>> {
    let vector = match (op, pair_if_any(vm, left)?, pair_if_any(vm, right)?) {
        (Operator::Add, Some(a), Some(b)) => plus(a, b),
        (Operator::Sub, Some(a), Some(b)) => minus(a, b),
        (Operator::Mult, Some(a), Some(b)) => return Ok(Some(Value::Float(dot(a, b)))),
        (Operator::Mult, Some(vector), None) if right.is_number() => times(vector, vm.float(right)?),
        (Operator::Mult, None, Some(vector)) if left.is_number() => times(vector, vm.float(left)?),
        (Operator::Div | Operator::FloorDiv, Some(vector), None) if right.is_number() => match vm.float(right)? {
            0.0 => return Err(fault!(ZeroDivisionError, "python-by-zero")),
            divisor if op == Operator::Div => times(vector, 1.0 / divisor),
            divisor => times(vector, 1.0 / divisor).map(f64::floor),
        },
        _ => return Ok(None),
    };
    vm.new_vector(vector).map(Some)
}

pub fn equals(vm: &Vm, id: Id, other: Value) -> Outcome<bool> {
    Ok(pair_if_any(vm, other)?
        .is_some_and(|other| minus(vm.heap.vectors[id], other).iter().all(|gap| gap.abs() < EPSILON)))
}

pub fn attribute(vm: &mut Vm, id: Id, name: &str) -> Outcome<Option<Value>> {
    let [x, y] = vm.heap.vectors[id];
    Ok(match name {
        "x" => Some(Value::Float(x)),
        "y" => Some(Value::Float(y)),
        "xy" => Some(vm.new_vector([x, y])?),
        "yx" => Some(vm.new_vector([y, x])?),
        _ => None,
    })
}

pub fn set_attribute(vm: &mut Vm, id: Id, name: &str, value: Value) -> Outcome<bool> {
    match name {
        "x" => vm.heap.vectors[id][0] = vm.float(value)?,
        "y" => vm.heap.vectors[id][1] = vm.float(value)?,
        "xy" => vm.heap.vectors[id] = pair(vm, value)?,
        _ => return Ok(false),
    }
    Ok(true)
}
