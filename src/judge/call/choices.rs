//! What one slot may be given. A name is never contradicted, or a clever call would hide a real bug.

use super::opening;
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
    /// Of two pipes that stand for the second shape.
    Opening(opening::Part),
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
            Self::Opening(_) => Some(1),
            Self::Spare => None,
        }
    }
}

pub fn choices(usage: &Usage, slot: &Slot, shapes: [Shape; 2], has_opening: bool) -> Vec<(Choice, Doubt)> {
    let mut choices: Vec<_> = spare(usage, slot).map(|doubt| (Choice::Spare, doubt)).into_iter().collect();
    let is_flag = usage.is(slot.id, Mark::Truth) && !usage.is(slot.id, Mark::Number);
    if has_opening && (slot.is_rect || !is_flag) {
        choices.extend(opening::parts(slot).into_iter().map(|(part, doubt)| (Choice::Opening(part), doubt)));
    }
    let is_unnamed_global = slot.global.is_some() && slot.role.is_empty() && !slot.is_ordered;
    if !slot.is_rect && (is_flag || is_unnamed_global) || slot.role.contains(Speed) || slot.kind.contains(Screen) {
        return choices;
    }
    for (index, shape) in shapes.into_iter().enumerate().filter(|(_, shape)| may_belong(slot, *shape)) {
        // The code may test the one that moves against the screen as well, so it matters which that is.
        let is_listed = usage.is_listed(slot.id);
        let is_mover = slot.kind.contains(Ball) || slot.kind.contains(FirstPlayer) && !shapes[0].is_circle();
        let doubt = Doubt::of(if index == 1 {
            3 * u32::from(is_mover && !is_listed)
        } else {
            3 * u32::from(is_listed && !is_mover)
        });
        let is_pipe = has_opening && index == 1;
        if !slot.is_rect {
            let parts = quantities(slot, shape).into_iter().filter(|(own, _)| !is_pipe || own.axis == Some(0));
            choices.extend(parts.map(|(quantity, own)| (Choice::Part(index, quantity), doubt.and(own))));
        } else if !shape.is_edge() && !is_pipe {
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
        None if !is_geometry && !is_number => Some(Doubt::default()),
        // A speed, a margin, or what a branch for another kind of shape reads.
        None if !is_geometry && usage.nodes[slot.id].step.name().is_some_and(|name| name.len() > 3) => {
            Some(Doubt::GUESS)
        }
        None => (!slot.is_rect && !slot.is_ordered).then_some(Doubt::GUESS.and(Doubt::GUESS)),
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
        for (measure, doubt) in measures(slot, shape, axis) {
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
            let doubt = doubt.and(Doubt { cost: 0, is_guess: is_blind });
            quantities.extend(is_possible.then_some((Quantity { axis, measure }, doubt)));
        }
    }
    quantities
}

fn measures(slot: &Slot, shape: Shape, axis: Option<usize>) -> Vec<(Measure, Doubt)> {
    let (role, is_circle, is_box) = (slot.role, shape.is_circle(), matches!(shape, Shape::Box { .. }));
    let (low, high) = if axis == Some(0) { (Left, Right) } else { (Top, Bottom) };
    let plain =
        |measures: &[(Measure, u32)]| measures.iter().map(|(measure, cost)| (*measure, Doubt::of(*cost))).collect();
    let only = |measure, is_possible: bool| Vec::from_iter(is_possible.then_some((measure, Doubt::default())));
    let guess = |measure, is_possible: bool| {
        Vec::from_iter(is_possible.then_some((measure, Doubt { cost: 2, is_guess: true })))
    };
    // Outside pygame, y may grow upwards.
    let side = |own, other| {
        [only(own, true), guess(other, is_box && !role.is_disjoint(Top | Bottom) && axis == Some(1))].concat()
    };
    match () {
        _ if role.is_superset(Radius | Squared) => only(Measure::HalfSquared, is_circle),
        // The r of l, t, r, b.
        _ if role.contains(Radius) => {
            [only(Measure::Half, is_circle), guess(Measure::High, is_box && axis == Some(0))].concat()
        }
        _ if role.contains(Diameter) => only(Measure::Size, is_circle),
        _ if role.contains(Half) => only(Measure::Half, true),
        _ if role.contains(Size) && is_circle => plain(&[(Measure::Half, 1), (Measure::Size, 1)]),
        _ if !role.is_disjoint(SIZES) => only(Measure::Size, true),
        _ if role.contains(Middle) && is_box && !slot.kind.contains(Box) => plain(&[(Measure::Middle, 1)]),
        _ if role.contains(Middle) => only(Measure::Middle, !shape.is_edge()),
        _ if !role.is_disjoint(low | Low) => side(Measure::Low, Measure::High),
        _ if !role.is_disjoint(high | High) => side(Measure::High, Measure::Low),
        _ if role.is_empty() && is_circle => plain(&[(Measure::Middle, 0), (Measure::Half, 0)]),
        _ if role.is_empty() => {
            plain(&[(Measure::Low, 0), (Measure::Size, 0), (Measure::High, 1), (Measure::Middle, 2)])
        }
        _ if is_circle => plain(&[(Measure::Middle, 0), (Measure::Low, 1)]),
        _ => [plain(&[(Measure::Low, 0), (Measure::High, 0), (Measure::Middle, 1)]), guess(Measure::Size, is_box)]
            .concat(),
    }
}
