//! Where the followed shape turned round: a bounce, a shake inside something, or a turn with nothing there.

use std::collections::BTreeSet;

use super::Game;
use super::finding::{Finding, without_echoes};
use super::hull::{AXES, Hull, along};
use super::path::{Flight, Spot};
use super::roles::is_net;
use super::surroundings::{Neighbour, Thing};
use super::survey::has_input_near;
use crate::document::recording::{Input, Shape, ShapeId};

/// For rounding, and for `<` against `<=`, in pixels.
const SLACK: f64 = 2.0;
/// Turns that come within so many moves of each other are one shake.
const QUICK: usize = 4;

pub struct Turn<'a> {
    /// Where it got furthest.
    pub spot: Spot<'a>,
    /// The frame in which it got that far. Below a pixel a move, it may have turned at any time since.
    since: usize,
    axis: usize,
    /// The direction in which it came.
    sign: f64,
    /// How many moves it had made in this flight, and in all.
    index: usize,
    count: usize,
    step: f64,
    /// It came and left at a steady speed, as no arc, wave or steered thing does.
    is_sharp: bool,
    /// It kept its speed, as after a flip. A game that sends it off anew on a timer does not.
    is_mirrored: bool,
    is_pressed: bool,
    /// What is within a step, nearest first.
    near: Vec<Neighbour<'a>>,
    /// What its bounding box meets, or else the nearest of all that lies in its way.
    ahead: Option<Neighbour<'a>>,
}

pub fn all<'a>(game: &Game<'a>) -> Vec<Turn<'a>> {
    let mut turns = Vec::new();
    for axis in AXES.into_iter().filter(|_| game.path.scroll.is_none()) {
        let mut count = 0;
        for flight in &game.path.flights {
            let found = extremes(flight, axis).into_iter();
            turns.extend(found.filter_map(|(ends, sign)| Turn::new(game, flight, axis, ends, sign, count)));
            count += flight.spots.len() + QUICK;
        }
    }
    turns
}

/// The first and last spot of each farthest point on an axis, and the direction that led there.
fn extremes(flight: &Flight, axis: usize) -> Vec<([usize; 2], f64)> {
    // The middle of a picture wobbles as it turns.
    let least = if flight.spots[0].shape.is_picture() { 2.0 } else { 1.0 };
    let place = |index: usize| along(flight.spots[index].centre, axis);
    let (mut found, mut ends, mut sign) = (Vec::new(), [0; 2], 0.0);
    for index in 1..flight.spots.len() {
        let gain = place(index) - place(ends[0]);
        if gain == 0.0 {
            ends[1] = index;
        } else if gain * sign > 0.0 {
            ends = [index; 2];
        } else if gain.abs() >= least {
            found.extend((sign != 0.0).then_some((ends, sign)));
            (ends, sign) = ([index; 2], gain.signum());
        }
    }
    found
}

impl<'a> Turn<'a> {
    fn new(
        game: &Game<'a>,
        flight: &Flight<'a>,
        axis: usize,
        ends: [usize; 2],
        sign: f64,
        base: usize,
    ) -> Option<Self> {
        let [first, last] = ends;
        let speed = |index: usize| along(flight.step(index), axis).abs();
        let is_steady = |near: usize, far: [usize; 3]| {
            let (near, far) = (speed(near), far.map(speed));
            let usual = far.iter().sum::<f64>() / 3.0;
            usual >= 1.0 && near >= 1.0 && (near - usual).abs() <= 0.25 * usual + 0.7
        };
        let back = |moves: usize| first.saturating_sub(moves);
        // Below a pixel a move, single moves say nothing.
        let mean = |from: usize| (from..from + 6).map(speed).sum::<f64>() / 6.0;
        let is_steadily_slow =
            |near: usize, far: usize| (0.3..1.5).contains(&mean(near)) && (mean(near) - mean(far)).abs() < 0.2;
        let is_sharp = last - first <= if mean(back(6)) < 1.0 { 3 } else { 1 }
            && flight.spots[last + 1].frame - flight.spots[first].frame <= 8
            && (is_steady(back(1), [back(2), back(4), back(6)]) || is_steadily_slow(back(6), back(18)))
            && (is_steady(last + 2, [last + 3, last + 4, last + 5]) || is_steadily_slow(last + 2, last + 14));
        let is_arc = game.path.falls && axis == 1;
        // At the top of an arc it has been slowing down, and at a ceiling it has not.
        if is_arc && sign < 0.0 && (last > first + 1 || speed(back(1)) < (0.7 * speed(back(3))).max(3.0)) {
            return None;
        }
        // After a long level stretch, it is the end of the stretch at which something turned it.
        let index = if last - first > 1 { last } else { first };
        let (spot, step) = (flight.spots[index], flight.longest_step(index.saturating_sub(2)..=last + 2));
        let until = flight.spots[last + 1].frame.min(spot.frame + 3);
        let mut near = game.neighbours(spot, spot.frame.saturating_sub(1)..=until);
        let is_boxed = |other: &&Neighbour| other.only_boxes_meet(spot);
        let is_in_its_way = |other: &&Neighbour| {
            let is_net = other.shape().is_some_and(|shape| is_net(game.recording, game.survey.life(shape.id)));
            !is_net && other.is_ahead(spot, axis, sign, step)
        };
        let ahead = near.iter().find(is_boxed).or(near.iter().find(is_in_its_way)).copied();
        let blur = if spot.shape.is_picture() { SLACK } else { 0.0 };
        near.retain(|other| {
            // A paddle that slides along its own face comes no nearer.
            let is_level = other.is_ahead(spot, axis, sign, 0.0);
            let closing = if is_level { along(other.step, axis).abs() } else { other.step.length() };
            other.gap <= step + closing + SLACK + blur
        });
        // What it rides on has not turned it.
        let is_riding = near.iter().any(|other| other.step == flight.step(index) && other.gap <= step + SLACK);
        let is_sharp = is_sharp && !is_arc;
        let [came, left] = [back(1), last + 2].map(|index| flight.step(index));
        let is_kept = |axis| (along(came, axis).abs() - along(left, axis).abs()).abs() <= 0.2 * step + 1.0;
        let is_mirrored = AXES.into_iter().all(is_kept);
        // In a game with paddles, the usual keys steer those.
        let has_input = |input| has_input_near(game.recording, spot.frame, input);
        let is_pressed = has_input(Input::Pressed) || has_input(Input::Routine) && game.evident.is_empty();
        (!is_riding).then_some(Self {
            spot,
            since: flight.spots[first].frame,
            axis,
            sign,
            index,
            count: base + index,
            step,
            is_sharp,
            is_mirrored,
            is_pressed,
            near,
            ahead,
        })
    }

    fn faces(&self, other: &Neighbour) -> bool {
        other.is_ahead(self.spot, self.axis, self.sign, self.step)
    }

    /// Whether it was deep in this shape already, which it met in the frame `since`, and turned as it met another.
    pub fn is_due_to_another(&self, id: ShapeId, since: usize) -> bool {
        let is_it = |other: &&Neighbour| other.shape().is_some_and(|shape| shape.id == id);
        let is_fresh = |other: &Neighbour| self.faces(other) && other.gap >= -self.step - 1.0;
        // A fast ball lands past a thin paddle's middle, with the wall behind it only a step away.
        let is_met = |other: &&Neighbour| !is_it(other) && (self.spot.frame > since + 1 || other.gap <= 1.0);
        !self.near.iter().filter(is_it).any(is_fresh) && self.near.iter().filter(is_met).any(is_fresh)
    }

    /// The shapes that surely turned it, which makes obstacles of them and their kin.
    pub fn causes(&self) -> impl Iterator<Item = ShapeId> {
        let own = Hull::around(self.spot.shape);
        let faced = self.near.iter().filter(|other| self.index >= 3 && self.faces(other));
        let is_alone = faced.clone().count() == 1;
        faced.filter_map(move |other| {
            let shape = other.shape()?;
            let is_broad = along(Hull::around(shape).half, 1 - self.axis) >= 2.0 * along(own.half, 1 - self.axis);
            let (sunk, step) = (-other.gap, self.step + other.step.length());
            // A star or a spark that happens to be there has not.
            let is_speck = Hull::around(shape).size() < own.size() / 2.0;
            (is_broad && sunk <= step + 1.0 || is_alone && !is_speck && sunk <= step + own.size()).then_some(shape.id)
        })
    }

    fn bounce(&self, game: &Game<'a>, obstacles: &[bool]) -> Option<Finding> {
        let is_obstacle = |other: &&Neighbour| other.shape().is_some_and(|shape| obstacles[shape.id.0 as usize]);
        let faced = || self.near.iter().filter(|other| self.faces(other));
        let wall = || faced().find(|other| other.shape().is_none());
        let beside = || self.near.iter().filter(|_| self.is_sharp && !self.is_pressed).find(is_obstacle);
        let is_wall_met = wall().is_none_or(|wall| wall.gap <= 1.0);
        let entered = || self.near.iter().filter(|other| other.gap < 0.0 && !is_wall_met).find(is_obstacle);
        let other = faced().find(is_obstacle).or_else(entered).or_else(wall).or_else(beside)?;
        Some(Finding::bounced(game, self.spot, other))
    }

    fn in_the_open(&self, game: &Game<'a>, has_bounces: bool) -> Option<Finding> {
        let other = self.ahead.filter(|_| self.is_sharp && !self.is_pressed)?;

        if !self.near.is_empty() {
            return None;
        }
        let is_close = other.gap <= 4.0 * Hull::around(self.spot.shape).size() + self.step;
        let is_shape = matches!(other.thing, Thing::Shape(_));
        let frames = self.spot.frame.saturating_sub(1)..=self.spot.frame + 2;
        // A strip that holds the score is often out of bounds without being drawn.
        let is_beyond = |text: Shape| {
            let (own, text) = (Hull::around(self.spot.shape), Hull::around(text));
            along(text.centre - own.centre, self.axis) * self.sign > along(own.half, self.axis) && self.axis == 1
        };
        let has_strip = game.recording.shapes(self.spot.frame).filter(|shape| shape.is_text()).any(is_beyond);
        let may_be_meant = has_strip || game.is_painted(self.spot) || game.survey.any(frames, |frame| frame.has_news);
        let is_accused = is_close && is_shape || (is_close || has_bounces) && self.is_mirrored && !may_be_meant;
        is_accused.then(|| Finding::turned_in_the_open(game, self.spot, &other, self.step))
    }
}

/// `turns` are those of one axis and then those of the other, each in order.
pub fn findings<'a>(game: &Game<'a>, turns: &[Turn<'a>], obstacles: &[bool]) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut unexplained = Vec::new();
    for shake in turns.chunk_by(|a, b| a.axis == b.axis && b.count - a.count <= QUICK) {
        match (stuck(game, shake, obstacles), shake) {
            (Some(finding), _) => found.push(finding),
            (None, [turn]) if let None = turn.bounce(game, obstacles) => unexplained.push(turn),
            _ => found.extend(shake.iter().filter_map(|turn| turn.bounce(game, obstacles))),
        }
    }
    let pressed = unexplained.iter().filter(|turn| turn.is_pressed).count();
    let is_steered = pressed >= 2 && pressed * 2 > unexplained.len();
    let has_bounces = !found.is_empty();
    let bounces = BTreeSet::from_iter(found.iter().map(|finding| finding.frame));
    unexplained.retain(|turn| bounces.range(turn.since.saturating_sub(1)..=turn.spot.frame + 1).next().is_none());
    found.extend(unexplained.iter().filter(|_| !is_steered).filter_map(|turn| turn.in_the_open(game, has_bounces)));
    without_echoes(found)
}

/// Three turns or more in a row, all inside one thing.
fn stuck<'a>(game: &Game<'a>, shake: &[Turn<'a>], obstacles: &[bool]) -> Option<Finding> {
    // A ball that comes to rest on a floor shakes too.
    let is_resting = shake[0].axis == 1 && game.path.falls;
    let starts = shake.windows(3).enumerate().filter(|_| !is_resting).take(8);
    starts.into_iter().find_map(|(start, three)| {
        let holds = |other: &Neighbour, turn: &Turn| turn.near.iter().any(|near| near.is(other) && near.gap <= 0.0);
        let is_solid = |other: &&Neighbour| match other.thing {
            // Balls that take no notice of each other often lie in one heap.
            Thing::Shape(shape) if shape.stamp.size == three[0].spot.shape.stamp.size => obstacles[shape.id.0 as usize],
            Thing::Shape(shape) => Hull::within(shape).is_some() && !shape.is_hollow(),
            Thing::Wall(..) => three.iter().any(|turn| turn.faces(other)),
        };
        let mut held_by = three[0].near.iter().filter(is_solid);
        let other = held_by.find(|other| three.iter().all(|turn| holds(other, turn) && !turn.is_pressed))?;
        let count = shake[start..].iter().take_while(|turn| holds(other, turn)).count();
        Some(Finding::stuck(game, three[0].spot, other, count))
    })
}
