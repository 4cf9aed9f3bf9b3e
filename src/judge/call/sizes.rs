//! Sizes that the code has as constants or literals. A call fixes them, so that the code is judged at no other.

use super::choices::Doubt;
use super::readings::{Reader, Reading};
use super::shape::Shape;
use super::slots::{Constant, axis};
use super::words::{KINDS, SIZES, Sense::*, Senses};
use crate::sorting::Sorting;

const MOST_LITERALS: usize = 6;
const MOST_WAYS: usize = 100;
/// For the first and the second shape, if it is a square of any size.
const SQUARE_SIDES: [&str; 2] = ["30", "45"];

/// Statements such as `r = RADIUS`.
#[derive(Clone, Default)]
pub struct Fixes {
    pub statements: Vec<String>,
    pub doubt: Doubt,
    /// How many sizes the code takes no notice of.
    pub ignored: usize,
}

/// The likeliest first.
pub fn fixes(reader: &Reader, reading: &Reading, constants: &[Constant]) -> Vec<Fixes> {
    let mut ways = vec![Fixes::default()];
    for (index, shape) in reader.shapes.into_iter().enumerate() {
        let sizes = match shape {
            Shape::Circle { radius, .. } => vec![(radius, None)],
            Shape::Box { size, .. } if reader.has_opening && index == 1 => vec![(size[0], Some(0))],
            Shape::Box { size, .. } => vec![(size[0], Some(0)), (size[1], Some(1))],
            Shape::Edge { .. } => Vec::new(),
        };
        for (name, axis) in sizes {
            let values = values(reader, reading, constants, index, axis);
            let extend = |way: &Fixes, (value, doubt): &(Option<String>, Doubt)| Fixes {
                statements: way
                    .statements
                    .iter()
                    .cloned()
                    .chain(value.iter().map(|value| format!("{name} = {value}")))
                    .collect(),
                doubt: way.doubt.and(*doubt),
                ignored: way.ignored + usize::from(value.is_none() && reading.unsized_parts.contains(&(index, axis))),
            };
            ways = ways.iter().flat_map(|way| values.iter().map(|value| extend(way, value))).collect();
            ways.retain(|way| way.ignored <= 1);
            ways.order_by_key(|way| way.doubt.cost);
            ways.truncate(MOST_WAYS);
        }
    }
    // A size that the code uses, and the call does not account for, belongs to some other shape.
    let sizes =
        constants.iter().filter(|constant| !constant.senses.is_disjoint(SIZES) && !constant.may_be_the_window());
    for constant in sizes.filter(|constant| !(reader.has_opening && constant.is_height_of_pipes())) {
        let unaware = ways.iter_mut().filter(|way| {
            !way.statements.iter().any(|statement| statement.split(' ').any(|word| word == constant.text))
        });
        unaware.for_each(|way| way.doubt.is_guess = true);
    }
    ways
}

/// What one size may be fixed at. `None` leaves it free.
fn values(
    reader: &Reader,
    reading: &Reading,
    constants: &[Constant],
    shape: usize,
    axis: Option<usize>,
) -> Vec<(Option<String>, Doubt)> {
    let kind = reader.kind(reading, shape);
    let named = constants.iter().flat_map(|constant| as_size(constant, axis, kind));
    if !reading.unsized_parts.contains(&(shape, axis)) {
        let is_square = axis.is_some() && reader.parts(reading, shape).any(|(_, quantity)| quantity.axis.is_none());
        // The code may use a size both as an attribute and as the constant that it was set from.
        let also = named.filter(|(_, doubt)| !doubt.is_guess).map(|(value, _)| (Some(value), Doubt::of(1)));
        return std::iter::once((is_square.then(|| SQUARE_SIDES[shape].into()), Doubt::default()))
            .chain(also)
            .collect();
    }
    let mut values: Vec<_> = named.map(|(value, doubt)| (Some(value), doubt)).collect();
    let literals = literals(reader, axis);
    let is_plain = !(kind | reader.usage.says).is_disjoint(if axis.is_some() { Box.into() } else { Circle | Ball });
    if values.is_empty() && literals.is_empty() && is_plain && reader.usage.says.contains(Collision) {
        values.push((None, Doubt::of(2)));
    }
    values.extend(literals.into_iter().map(|literal| (Some(literal.to_string()), Doubt::GUESS)));
    values
}

/// The ways in which a constant may give a radius, or a box's size along an axis.
fn as_size(constant: &Constant, along: Option<usize>, kind: Senses) -> Vec<(String, Doubt)> {
    let Constant { text, senses } = constant;
    let is = |sense| senses.contains(sense);
    let is_foreign = !senses.is_disjoint(KINDS) && !kind.is_disjoint(KINDS) && (*senses & KINDS).is_disjoint(kind);
    let doubt = if constant.may_be_the_window() || senses.is_disjoint(SIZES) { Doubt::GUESS } else { Doubt::default() };
    let (whole, half, double) = (text.clone(), format!("{text} / 2"), format!("2 * {text}"));
    match along {
        _ if is_foreign || is(Screen) || is(Speed) || is(Gap) => vec![],
        None if is(Radius) && is(Squared) => vec![(format!("{text} ** 0.5"), doubt)],
        None if is(Radius) || is(Half) => vec![(whole, doubt)],
        None if is(Diameter) => vec![(half, doubt)],
        None if is(Circle) || is(Ball) => vec![(half, doubt.and(Doubt::of(2))), (whole, doubt.and(Doubt::of(2)))],
        None => vec![(whole, Doubt::GUESS), (half, Doubt::GUESS)],
        Some(_) if is(Radius) || is(Diameter) || axis(*senses).is_some_and(|own| Some(own) != along) => vec![],
        Some(_) => vec![(if is(Half) { double } else { whole }, doubt)],
    }
}

/// The 2 of a square or a half is no size. A radius may be written as its square.
fn literals(reader: &Reader, axis: Option<usize>) -> Vec<f64> {
    let written = reader.usage.literals.iter().map(|(value, _)| *value);
    let roots = written.clone().map(f64::sqrt).filter(|root| axis.is_none() && root.fract() == 0.0);
    // Two radii may be written as their sum.
    let halves = written
        .clone()
        .filter(|_| reader.shapes[1].is_circle())
        .flat_map(|sum| [f64::floor, f64::ceil].map(|round| round(sum / 2.0)));
    let mut literals = Vec::new();
    for value in written.chain(roots).chain(halves).filter(|value| (3.0..=1000.0).contains(value)) {
        if !literals.contains(&value) && literals.len() < MOST_LITERALS {
            literals.push(value);
        }
    }
    literals
}
