//! What one slot may be given. A name is never contradicted, or a clever call would hide a real bug.

use super::shape::{Measure, Quantity, Shape};
use super::slots::Slot;
use super::usage::{Mark, Usage};
use super::words::{PLACES, SIZES, Sense::*};
use crate::python::Global;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A number of the first or the second shape.
    Part(usize, Quantity),
    /// The `Rect` that is the shape, or lies around it.
    Rect(usize),
    /// It has nothing to do with the shapes.
    Spare,
}

/// How far-fetched something is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Doubt {
    pub cost: u32,
    /// It is believed only if the function then gives no wrong answer.
    pub is_guess: bool,
}

impl Doubt {
    pub const GUESS: Self = Self { cost: 3, is_guess: true };

    pub fn of(cost: u32) -> Self {
        Self { cost, is_guess: false }
    }

    pub fn and(self, other: Self) -> Self {
        Self { cost: self.cost + other.cost, is_guess: self.is_guess || other.is_guess }
    }
}

impl Choice {
    pub fn shape(self) -> Option<usize> {
        match self {
            Self::Part(shape, _) | Self::Rect(shape) => Some(shape),
            Self::Spare => None,
        }
    }
}

pub fn choices(usage: &Usage, slot: &Slot, shapes: [Shape; 2]) -> Vec<(Choice, Doubt)> {
    let mut choices: Vec<_> = spare(usage, slot).map(|doubt| (Choice::Spare, doubt)).into_iter().collect();
    let is_flag = usage.is(slot.id, Mark::Truth) && !usage.is(slot.id, Mark::Number);
    let is_unnamed_global = slot.global.is_some() && slot.role.is_empty() && !slot.is_ordered;
    if !slot.is_rect && (is_flag || is_unnamed_global) || slot.role.contains(Speed) || slot.kind.contains(Screen) {
        return choices;
    }
    for (index, shape) in shapes.into_iter().enumerate().filter(|(_, shape)| may_belong(slot, *shape)) {
        // What is named a ball is the circle, or else the one that moves.
        let doubt = Doubt::of(u32::from(index == 1 && slot.kind.contains(Ball)));
        if !slot.is_rect {
            let parts = quantities(slot, shape).into_iter();
            choices.extend(parts.map(|(quantity, own)| (Choice::Part(index, quantity), doubt.and(own))));
        } else if !shape.is_edge() {
            choices.push((Choice::Rect(index), doubt));
        }
    }
    choices
}

fn spare(usage: &Usage, slot: &Slot) -> Option<Doubt> {
    let is_geometry = slot.is_rect || !slot.role.is_disjoint(PLACES | SIZES) && !slot.kind.contains(Screen);
    let is_number = usage.is(slot.id, Mark::Number) && !slot.kind.contains(Screen);
    match slot.global {
        // The run will then ask for it.
        Some(Global::Missing) => Some(Doubt::of(if is_geometry { 4 } else { 0 })),
        Some(_) if is_geometry => Some(Doubt::GUESS),
        Some(_) => Some(Doubt::default()),
        None if usage.is(slot.id, Mark::Optional) => Some(Doubt::of(if is_geometry { 4 } else { 0 })),
        None if usage.is(slot.id, Mark::Changed) && !is_number => Some(Doubt::default()),
        None => (!is_geometry && !is_number).then(Doubt::default),
    }
}

fn may_belong(slot: &Slot, shape: Shape) -> bool {
    let is = |kinds| !slot.kind.is_disjoint(kinds);
    match shape {
        Shape::Circle { .. } => is(Circle | Ball) || !is(Box | Line),
        Shape::Box { .. } => is(Box.into()) || !is(Circle | Line),
        Shape::Edge { .. } => is(Box | Line) || !is(Circle | Ball),
    }
}

fn quantities(slot: &Slot, shape: Shape) -> Vec<(Quantity, Doubt)> {
    let mut quantities = Vec::new();
    for axis in [Some(0), Some(1), None].into_iter().filter(|axis| slot.axis().is_none_or(|own| Some(own) == *axis)) {
        for (measure, cost) in measures(slot, shape, axis) {
            let is_possible = match (shape, axis) {
                (_, None) if measure.is_place() => false,
                (Shape::Circle { .. }, _) => measure.is_place() || axis == slot.axis(),
                (Shape::Box { .. }, None) => slot.role.contains(Size),
                // `size` is a square's side, and `size[0]` is a width.
                (Shape::Box { .. }, _) => slot.axis().is_some() || !slot.role.contains(Size) || slot.is_ordered,
                (Shape::Edge { along, .. }, _) => {
                    measure != Measure::Half && (measure.is_place() || axis == Some(along))
                }
            };
            let is_blind = slot.role.is_empty() && !slot.is_ordered;
            let doubt = Doubt { cost, is_guess: is_blind };
            quantities.extend(is_possible.then_some((Quantity { axis, measure }, doubt)));
        }
    }
    quantities
}

/// With the cost of each.
fn measures(slot: &Slot, shape: Shape, axis: Option<usize>) -> Vec<(Measure, u32)> {
    let (role, is_circle) = (slot.role, shape.is_circle());
    let (low, high) = if axis == Some(0) { (Left, Right) } else { (Top, Bottom) };
    let only = |measure, is_possible: bool| Vec::from_iter(is_possible.then_some((measure, 0)));
    match () {
        _ if role.contains(Radius) => {
            only(if role.contains(Squared) { Measure::HalfSquared } else { Measure::Half }, is_circle)
        }
        _ if role.contains(Diameter) => only(Measure::Size, is_circle),
        _ if role.contains(Half) => only(Measure::Half, true),
        _ if role.contains(Size) && is_circle => vec![(Measure::Half, 1), (Measure::Size, 1)],
        _ if !role.is_disjoint(SIZES) => only(Measure::Size, true),
        _ if role.contains(Middle) => only(Measure::Middle, !shape.is_edge()),
        _ if !role.is_disjoint(low | Low) => only(Measure::Low, true),
        _ if !role.is_disjoint(high | High) => only(Measure::High, true),
        _ if role.is_empty() && is_circle => vec![(Measure::Middle, 0), (Measure::Half, 0)],
        _ if role.is_empty() => vec![(Measure::Low, 0), (Measure::Size, 0), (Measure::High, 1), (Measure::Middle, 2)],
        _ if is_circle => vec![(Measure::Middle, 0), (Measure::Low, 1)],
        _ => vec![(Measure::Low, 0), (Measure::High, 0), (Measure::Middle, 1)],
    }
}
