//! A function that tests two pipes with a gap between them, as a test of one rectangle.
//!
//! The gap is made so tall that only one pipe is near. That is the lower pipe while the bird is above the rectangle's
//! middle, and otherwise the upper, so the bird hits a pipe just when it hits the rectangle.

use super::choices::Doubt;
use super::shape::{Measure, Quantity, Shape};
use super::slots::{Constant, Slot, Slots, axis};
use super::usage::Usage;
use super::words::{PLACES, Sense::*};

/// The variable that a call keeps the top of the gap in.
pub const START: &str = "gap_start";
/// The height of the gap, and of each pipe.
const TALL: &str = "2000";

/// What a slot says of the pipes, apart from their x and their width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Gap(Measure),
    UpperTop,
    LowerHeight,
    GapRect,
    UpperRect,
    LowerRect,
}

/// Names say little here: `pipe.height` and `pipe.y` are used for nearly all of these.
pub fn parts(slot: &Slot) -> Vec<(Part, Doubt)> {
    use Measure as M;
    use Part::{Gap as Of, GapRect, LowerHeight, LowerRect, UpperRect, UpperTop};
    let (role, is_gap) = (slot.role, slot.kind.contains(Gap));
    let costs: &[_] = match () {
        _ if !slot.kind.is_disjoint(Ball | Circle | Screen) || !role.is_disjoint(Speed | Radius | X) => &[],
        _ if slot.is_rect => &[(UpperRect, 0), (LowerRect, 0), (GapRect, 1)],
        _ if is_gap && role.contains(Half) => &[(Of(M::Half), 0)],
        _ if is_gap && role.is_disjoint(PLACES) => &[(Of(M::Size), 0), (Of(M::Low), 1), (Of(M::Middle), 1)],
        _ if slot.axis() == Some(0) || slot.axis().is_none() && !is_gap && !slot.is_ordered && !role.is_empty() => &[],
        _ if role.contains(Middle) => &[(Of(M::Middle), 0)],
        _ if !role.is_disjoint(Bottom | High) => &[(Of(M::High), 0), (LowerHeight, 1), (Of(M::Low), 1)],
        _ if role.contains(Height) => &[(Of(M::Low), 0), (Of(M::Size), 1), (Of(M::High), 1), (LowerHeight, 2)],
        _ => &[(Of(M::Low), 0), (Of(M::High), 1), (Of(M::Middle), 1), (Of(M::Size), 2), (UpperTop, 2)],
    };
    costs.iter().map(|(part, cost)| (*part, Doubt::of(*cost))).collect()
}

impl Part {
    pub fn is_rect(self) -> bool {
        matches!(self, Self::GapRect | Self::UpperRect | Self::LowerRect)
    }

    pub fn write(self, rectangle: Shape, usage: &Usage, slots: &Slots) -> String {
        let [x, _, w, _] = rectangle.bounds();
        let rect = |top: Self| format!("Rect({x}, {}, {w}, {TALL})", top.write(rectangle, usage, slots));
        match self {
            Self::Gap(measure) => {
                Shape::Box { corner: [START; 2], size: [TALL; 2] }.write(Quantity { axis: Some(1), measure })
            }
            Self::UpperTop => format!("{START} - {TALL}"),
            Self::LowerHeight => {
                let is_floor = |own: &&Constant| own.may_be_the_window() && axis(own.senses) == Some(1);
                let named = slots.constants.iter().find(is_floor).map(|floor| floor.text.clone());
                let floor = named.or(usage.large_literal().map(|floor| floor.to_string())).unwrap_or(TALL.into());
                format!("{floor} - {START} - {TALL}")
            }
            Self::GapRect => rect(Self::Gap(Measure::Low)),
            Self::UpperRect => rect(Self::UpperTop),
            Self::LowerRect => rect(Self::Gap(Measure::High)),
        }
    }
}

/// Those that put the gap in its place.
pub fn statements([bird, rectangle]: [Shape; 2], slots: &Slots) -> Vec<String> {
    let down = |shape: Shape, measure| shape.write(Quantity { axis: Some(1), measure });
    let [top, middle, bottom] = [Measure::Low, Measure::Middle, Measure::High].map(|measure| down(rectangle, measure));
    let start = format!("{START} = {top} - {TALL} if {} < {middle} else {bottom}", down(bird, Measure::Middle));
    let heights = slots.constants.iter().filter(|own| own.is_height_of_pipes() && !own.is_literal());
    heights.map(|height| format!("{} = {TALL}", height.text)).chain([start]).collect()
}
