//! What is around the followed shape in a frame, and how far away.

use std::ops::RangeInclusive;

use kurbo::Vec2;

use super::hull::{AXES, Hull, along, vector};
use super::path::Spot;
use super::survey::longest_step;
use super::{Game, Role};
use crate::document::recording::{Bounds, Shape, ShapeId};
use crate::geometry::Side;

/// Of a frame's shapes, only so many of the nearest are looked at.
const NEAREST: usize = 12;

#[derive(Clone, Copy)]
pub enum Thing<'a> {
    Shape(Shape<'a>),
    /// A side of the window, or the inside of a box that is drawn around the court.
    Wall(Side, Option<Shape<'a>>),
}

#[derive(Clone, Copy)]
pub struct Neighbour<'a> {
    pub thing: Thing<'a>,
    pub gap: f64,
    /// Its own last move.
    pub step: Vec2,
}

impl<'a> Neighbour<'a> {
    /// Unless it is a wall.
    pub fn shape(&self) -> Option<Shape<'a>> {
        if let Thing::Shape(shape) = self.thing { Some(shape) } else { None }
    }

    pub fn is(&self, other: &Self) -> bool {
        match (self.thing, other.thing) {
            (Thing::Shape(own), Thing::Shape(other)) => own.id == other.id,
            (Thing::Wall(own, _), Thing::Wall(other, _)) => own == other,
            _ => false,
        }
    }

    /// Whether a game that tests their boxes has a hit, though the shapes are apart.
    pub fn only_boxes_meet(&self, spot: Spot) -> bool {
        let Some(other) = self.shape() else { return false };
        let [a, b] = [spot.shape, other].map(|shape| Hull::from(shape.outer_bounds()));
        a.gap(b) <= 0.0 && Hull::around(spot.shape).gap(Hull::around(other)) > 0.5
    }

    /// Whether something at `spot` that goes along `axis` in the direction of `sign` has it in front.
    pub fn is_ahead(&self, spot: Spot, axis: usize, sign: f64, margin: f64) -> bool {
        match self.thing {
            Thing::Wall(side, _) => facing(side) == (axis, sign),
            Thing::Shape(shape) => {
                let (own, other) = (Hull::around(spot.shape), Hull::around(shape));
                let is_level = own.apart(other, 1 - axis) <= own.apart(other, axis).min(0.0) + margin;
                is_level && along(other.centre - own.centre, axis) * sign > 0.0
            }
        }
    }
}

/// The axis and the direction in which a side lies.
pub fn facing(side: Side) -> (usize, f64) {
    match side {
        Side::Left => (0, -1.0),
        Side::Right => (0, 1.0),
        Side::Top => (1, -1.0),
        Side::Bottom => (1, 1.0),
    }
}

impl<'a> Game<'a> {
    pub fn window(&self, frame: usize) -> Bounds {
        self.recording.window(frame).bounds()
    }

    /// Whether walls and a floor may be painted where the recording cannot see them.
    pub fn is_painted(&self, spot: Spot) -> bool {
        let own = Hull::around(spot.shape);
        let is_behind = |shape: Shape| shape.is_picture() && own.least_room(Hull::around(shape)) > 0.0;
        self.recording.window(spot.frame).is_picture || self.recording.shapes(spot.frame).any(is_behind)
    }

    /// The move that brought a shape to where it is in `frame`. A jump is none.
    pub fn step_of(&self, shape: Shape, frame: usize) -> Vec2 {
        let earlier = (frame.saturating_sub(4)..frame).rev().filter(|_| self.survey.life(shape.id).moves > 0);
        let mut places = earlier.map_while(|frame| self.recording.shape(frame, shape.id));
        let step = places.find(|old| old.at != shape.at).map_or(Vec2::ZERO, |old| vector(shape.at) - vector(old.at));
        if step.length() > longest_step(self.recording, frame).into() { Vec2::ZERO } else { step }
    }

    /// The walls, and the nearest shapes of these frames, each where it came nearest. The nearest is first.
    pub fn neighbours(&self, spot: Spot<'a>, frames: RangeInclusive<usize>) -> Vec<Neighbour<'a>> {
        let own = Hull::around(spot.shape);
        let (mut parts, mut all) = (vec![own], Vec::new());
        let mut courts = vec![(Hull::from(self.window(spot.frame)), None)];
        for frame in frames.filter(|frame| *frame < self.survey.frames.len()) {
            let is_other = |shape: &Shape| shape.id != spot.shape.id && self.can_be_hit(*shape);
            let shapes = self.recording.shapes(frame).filter(is_other);
            let mut shapes: Vec<_> = shapes.map(|shape| (own.gap(Hull::around(shape)), shape)).collect();
            if shapes.len() > NEAREST {
                shapes.select_nth_unstable_by(NEAREST, |a, b| a.0.total_cmp(&b.0));
                shapes.truncate(NEAREST);
            }
            for (gap, shape) in shapes {
                let hull = Hull::around(shape);
                if shape.is_box() && hull.radius() > 2.0 * own.size() && own.least_room(hull) > -own.radius() {
                    let stroke = if shape.is_hollow() { f64::from(shape.stamp.stroke) } else { 0.0 };
                    courts.extend((frame == spot.frame).then(|| (hull.grown(Vec2::splat(-stroke)), Some(shape))));
                } else if gap <= own.size() && self.is_companion(spot, shape.id) {
                    parts.extend((frame == spot.frame && gap <= 1.0).then_some(hull));
                } else {
                    all.push((frame, shape));
                }
            }
        }
        let least = |measure: &dyn Fn(Hull) -> f64| parts.iter().map(|part| measure(*part)).fold(f64::MAX, f64::min);
        let mut found: Vec<_> = (all.into_iter())
            .map(|(frame, shape)| {
                let gap = least(&|part| part.gap(Hull::around(shape)));
                Neighbour { thing: Thing::Shape(shape), gap, step: self.step_of(shape, frame) }
            })
            .collect();
        for (court, shape) in courts {
            found.extend(Side::ALL.map(|side| {
                let (axis, sign) = facing(side);
                let gap = least(&|part| part.room(court, axis, sign));
                Neighbour { thing: Thing::Wall(side, shape), gap, step: Vec2::ZERO }
            }));
        }
        found.sort_by(|a, b| a.gap.total_cmp(&b.gap));
        let mut distinct: Vec<Neighbour> = Vec::new();
        for neighbour in found {
            match distinct.iter_mut().find(|known| known.is(&neighbour)) {
                Some(known) if known.step.length() < neighbour.step.length() => known.step = neighbour.step,
                Some(_) => {}
                None => distinct.push(neighbour),
            }
        }
        distinct
    }

    fn can_be_hit(&self, shape: Shape) -> bool {
        !shape.is_text()
            && (self.told.is_empty() || self.told.get(&self.survey.life(shape.id).kin()) != Some(&Role::Scenery))
    }

    /// Whether it is a beak, a shadow or a trail: with the followed shape from its start, and to its end.
    fn is_companion(&self, spot: Spot, id: ShapeId) -> bool {
        let life = self.survey.life(id);
        let is_beside = |frame: usize, sizes: f64| match (self.path.spot(frame), self.recording.shape(frame, id)) {
            (Some(own), Some(shape)) => {
                let own = Hull::around(own.shape);
                own.gap(Hull::around(shape)) <= sizes * own.size()
            }
            _ => true,
        };
        let is_small = AXES.iter().all(|&axis| life.shape.stamp.size[axis] <= 2 * spot.shape.stamp.size[axis]);
        let is_shed = life.first > 0 && self.path.spot(life.first - 1).is_some() && life.frames() < 90;
        let mut samples = (0..8).map(|eighth| life.first + life.frames() * eighth / 8);
        let keeps_up = life.moves > 0 || self.survey.life(spot.shape.id).moves == 0;
        is_small && is_beside(life.first, 1.0) && (is_shed || keeps_up && samples.all(|frame| is_beside(frame, 4.0)))
    }
}
