//! The plausible ways to share out two shapes' numbers among a function's slots.

use super::choices::{Choice, Doubt, choices};
use super::opening::Part;
use super::shape::{Measure, Quantity, Shape};
use super::slots::Slot;
use super::usage::{Mark, Usage};
use super::words::{SIDES, SIZES, Sense, Senses};
use crate::sorting::Sorting;

const MOST_SLOTS: usize = 24;
/// How many unfinished readings are kept from one slot to the next.
const BEAM: usize = 300;
const MOST_READINGS: usize = 60;

#[derive(Clone, Default)]
pub struct Reading {
    /// For each slot.
    pub choices: Vec<Choice>,
    pub doubt: Doubt,
    /// The sizes that no slot is given, by shape and axis. A circle's has no axis.
    pub unsized_parts: Vec<(usize, Option<usize>)>,
}

pub struct Reader<'r> {
    pub usage: &'r Usage<'r>,
    pub slots: &'r [Slot],
    pub shapes: [Shape; 2],
    /// The code says that a box's x and y are its centre.
    pub has_centred_boxes: bool,
    /// Nothing in the file says that they are its corner.
    pub may_have_centred_boxes: bool,
    /// The second shape is two pipes with a gap.
    pub has_opening: bool,
}

impl Reader<'_> {
    /// The likeliest first.
    pub fn readings(&self) -> Vec<Reading> {
        let mut readings = vec![Reading::default(); usize::from(self.slots.len() <= MOST_SLOTS)];
        for slot in self.slots {
            let choices = choices(self.usage, slot, self.shapes, self.has_opening);
            let mut longer = Vec::new();
            for (reading, (choice, own)) in
                readings.iter().flat_map(|reading| choices.iter().map(move |choice| (reading, choice)))
            {
                if let Some(doubt) = self.after(reading, slot, *choice) {
                    let choices = [&reading.choices[..], &[*choice]].concat();
                    longer.push(Reading { choices, doubt: reading.doubt.and(doubt).and(*own), ..Reading::default() });
                }
            }
            longer.order_by_key(|reading| reading.doubt.cost);
            longer.truncate(BEAM);
            readings = longer;
        }
        readings = readings.into_iter().filter_map(|reading| self.finish(reading)).collect();
        readings.order_by_key(|reading| reading.doubt.cost);
        readings.truncate(MOST_READINGS);
        readings
    }

    /// The slots that have been given something of this shape.
    pub fn members<'s>(&'s self, reading: &'s Reading, shape: usize) -> impl Iterator<Item = (&'s Slot, Choice)> {
        self.slots.iter().zip(reading.choices.iter().copied()).filter(move |(_, choice)| choice.shape() == Some(shape))
    }

    pub fn parts<'s>(&'s self, reading: &'s Reading, shape: usize) -> impl Iterator<Item = (&'s Slot, Quantity)> {
        self.members(reading, shape).filter_map(|(slot, choice)| match choice {
            Choice::Part(_, quantity) => Some((slot, quantity)),
            _ => None,
        })
    }

    pub fn kind(&self, reading: &Reading, shape: usize) -> Senses {
        self.members(reading, shape).fold(Senses::new(), |kind, (slot, _)| kind | slot.kind)
    }

    /// The doubt in this choice, given the earlier ones, unless they rule it out.
    fn after(&self, reading: &Reading, slot: &Slot, choice: Choice) -> Option<Doubt> {
        let Some(shape) = choice.shape() else { return Some(Doubt::default()) };
        let parent = |slot: &Slot| self.usage.nodes[slot.id].parent;
        let root = |slot: &Slot| self.usage.path(slot.id).last();
        let are_kin = |other: &Slot| {
            other.owner == slot.owner
                && (!slot.owner.is_empty() || parent(slot).is_some() && parent(other) == parent(slot))
        };
        // An object may hold a number twice, as `x` and in `pos`.
        let is_repeat = |(other, own): (&Slot, Choice)| match (own, choice) {
            // Each of two pipes may have an x and a width of its own.
            (Choice::Part(1, _), _) if self.has_opening && other.owner != slot.owner => false,
            (Choice::Opening(one), Choice::Opening(other)) => one == other && one != Part::Gap(Measure::Size),
            (Choice::Rect(_), Choice::Rect(_)) => true,
            (Choice::Rect(_), _) | (_, Choice::Rect(_)) => {
                root(other) != root(slot)
                    && ![slot, other].iter().any(|part| !part.role.is_disjoint(SIZES) && self.shapes[shape].is_circle())
            }
            // A circle has one place and one size, whatever they are called.
            (Choice::Part(_, own), Choice::Part(_, new))
                if self.shapes[shape].is_circle() && root(other) != root(slot) =>
            {
                let has_radius = own.axis.is_none() || new.axis.is_none();
                own.measure.is_place() == new.measure.is_place() && (own.axis == new.axis || has_radius)
            }
            _ => {
                own == choice
                    && (root(other) != root(slot) || parent(other) == parent(slot) || other.owner != slot.owner)
            }
        };
        if self.members(reading, 1 - shape).any(|(other, _)| are_kin(other))
            || self.members(reading, shape).any(is_repeat)
        {
            return None;
        }
        let order = match choice {
            Choice::Part(_, quantity) => self.order(reading, slot, shape, quantity)?,
            _ => Doubt::default(),
        };
        let previous = reading.choices.iter().rev().find_map(|choice| choice.shape());
        let mut members = self.members(reading, shape).peekable();
        let is_new_owner = members.peek().is_some() && members.all(|(other, _)| other.owner != slot.owner);
        Some(order.and(Doubt::of(u32::from(is_new_owner) + u32::from(previous.unwrap_or(0) != shape))))
    }

    /// Where no name says otherwise, x comes before y and a near side before a far one.
    fn order(&self, reading: &Reading, slot: &Slot, shape: usize, quantity: Quantity) -> Option<Doubt> {
        let earlier = || self.parts(reading, shape).map(|(_, quantity)| quantity);
        let has = |axis, measure| earlier().any(|own| own == Quantity { axis, measure });
        let is_named_far = !slot.role.is_disjoint(Sense::Right | Sense::Bottom | Sense::Top | Sense::High);
        let is_far_first = quantity.measure == Measure::High && !is_named_far && !has(quantity.axis, Measure::Low);
        // Attributes are met in the order of their use, in which `x2` may come before `x1`.
        let is_second = |id: usize| {
            self.usage.nodes[id].parent.is_some()
                && self.usage.nodes[id].step.name().is_some_and(|name| name.contains('2'))
        };
        let is_global_second = slot.global.is_some() && slot.owner.contains('2');
        if is_far_first && (slot.is_ordered || !is_global_second && !self.usage.path(slot.id).any(is_second)) {
            let may_grow_upwards = quantity.axis == Some(1) && slot.axis().is_some() && !self.shapes[shape].is_edge();
            return may_grow_upwards.then_some(Doubt { cost: 1, is_guess: true });
        }
        let count = |axis| earlier().filter(|own| own.axis == Some(axis)).count();
        let is_in_order = match quantity.axis {
            _ if slot.axis().is_some() || !slot.is_ordered || self.shapes[shape].is_edge() => true,
            _ if self.has_opening && shape == 1 => quantity.measure.is_place() || count(0) > 0,
            Some(0) => count(0) <= count(1) && (quantity.measure.is_place() || count(0) > 0 || !slot.role.is_empty()),
            Some(_) => count(0) > count(1) && has(Some(0), quantity.measure),
            None => true,
        };
        is_in_order.then(Doubt::default)
    }

    fn finish(&self, mut reading: Reading) -> Option<Reading> {
        for (index, shape) in self.shapes.into_iter().enumerate() {
            let openings = self
                .members(&reading, index)
                .filter_map(|(_, choice)| if let Choice::Opening(part) = choice { Some(part) } else { None });
            let pipes = openings.map(Part::is_rect).max();
            let is_given = |axis| {
                reading.choices.contains(&Choice::Rect(index)) || pipes.is_some_and(|is_rect| is_rect || axis == 1)
            };
            let is_rect = is_given(0);
            let parts: Vec<_> = self.parts(&reading, index).collect();
            let on = |axis| parts.iter().filter(move |(_, quantity)| quantity.axis.is_none_or(|own| own == axis));
            let places = |axis| on(axis).filter(|(_, quantity)| quantity.measure.is_place());
            let is_sized = |axis| {
                let first = on(axis).next().map(|(_, quantity)| quantity.measure);
                is_given(axis) || on(axis).any(|(_, quantity)| Some(quantity.measure) != first)
            };
            if [0, 1].into_iter().any(|axis| !is_given(axis) && places(axis).next().is_none()) {
                return None;
            }
            let has_low = |axis| places(axis).any(|(_, quantity)| quantity.measure == Measure::Low);
            let is_plain = |axis| places(axis).all(|(slot, _)| slot.role.is_disjoint(SIDES));
            if shape.is_circle() && has_low(0) != has_low(1) && is_plain(0) && is_plain(1) {
                return None;
            }
            let kind = self.kind(&reading, index);
            let (doubt, lacking) = match shape {
                Shape::Circle { .. } => (
                    self.circle_doubt(&parts, kind, is_rect),
                    Vec::from_iter((!is_sized(0) && !is_sized(1)).then_some(None)),
                ),
                Shape::Box { .. } => {
                    (self.box_doubt(&parts)?, [0, 1].into_iter().filter(|axis| !is_sized(*axis)).map(Some).collect())
                }
                Shape::Edge { along, .. } => {
                    // Whatever has two sides across the edge, or none but nameless numbers, may well be another shape.
                    let is_unclear =
                        places(1 - along).count() > 1 || parts.iter().all(|(slot, _)| slot.role.is_empty());
                    let is_box =
                        parts.iter().any(|(slot, own)| own.axis != Some(along) && slot.role.contains(Sense::Right));
                    let is_line = kind.contains(Sense::Line) || self.usage.says.contains(Sense::Line);
                    is_sized(along).then_some(())?;
                    (if is_unclear && (is_box || !is_line) { Doubt::GUESS } else { Doubt::default() }, Vec::new())
                }
            };
            reading.doubt = reading.doubt.and(doubt).and(Doubt::of(2 * lacking.len() as u32));
            reading.unsized_parts.extend(lacking.into_iter().map(|axis| (index, axis)));
        }
        // A size cannot be lacking while an attribute that may give it is left out.
        let mut given = self.slots.iter().zip(&reading.choices);
        let wastes = given.any(|(slot, choice)| {
            *choice == Choice::Spare
                && slot.global.is_none()
                && !slot.role.is_disjoint(SIDES | SIZES)
                && !slot.kind.contains(Sense::Screen)
        });
        (!wastes || reading.unsized_parts.is_empty()).then_some(reading)
    }

    /// Without a radius it may well be a box, and with one its x and y are its centre.
    fn circle_doubt(&self, parts: &[(&Slot, Quantity)], kind: Senses, is_rect: bool) -> Doubt {
        let has = |measure| parts.iter().any(|(_, quantity)| quantity.measure == measure);
        let has_two_sizes = is_rect || parts.iter().filter(|(_, quantity)| !quantity.measure.is_place()).count() > 1;
        let is_round = self.usage.measures_distance && !has_two_sizes
            || !(kind | self.usage.says).is_disjoint(Sense::Circle | Sense::Ball);
        let has_radius = parts.iter().any(|(slot, _)| !slot.role.is_disjoint(Sense::Radius | Sense::Diameter));
        let is_boxy = is_rect || has(Measure::Low) || parts.iter().any(|(slot, _)| !slot.role.is_disjoint(SIZES));
        let is_odd_corner = |(slot, quantity): &(&Slot, Quantity)| {
            let is_plain = slot.role.is_disjoint(Sense::Left | Sense::Top) && !self.usage.is(slot.id, Mark::Offset);
            quantity.measure == Measure::Low && is_plain && (has_radius || !has(Measure::Size))
        };
        match () {
            _ if is_boxy && !has_radius && !is_round || parts.iter().any(is_odd_corner) => Doubt::GUESS,
            _ if is_boxy && !has_radius => Doubt::of(if self.usage.measures_distance { 1 } else { 6 }),
            _ => Doubt::default(),
        }
    }

    /// A box's x and y are its corner, unless the code says otherwise.
    fn box_doubt(&self, parts: &[(&Slot, Quantity)]) -> Option<Doubt> {
        let has_halves = parts.iter().any(|(slot, _)| slot.role.contains(Sense::Half));
        let mut centres = parts.iter().filter(|(_, quantity)| quantity.measure == Measure::Middle);
        let is_allowed = has_halves
            || self.has_centred_boxes
            || centres.all(|(slot, _)| slot.role.contains(Sense::Middle) || self.usage.is(slot.id, Mark::Centre));
        let is_attribute =
            |(slot, _): &(&Slot, Quantity)| !slot.is_ordered && self.usage.nodes[slot.id].parent.is_some();
        let may_be = self.may_have_centred_boxes && parts.iter().all(is_attribute);
        is_allowed.then(Doubt::default).or(may_be.then_some(Doubt::GUESS))
    }
}
