//! Where play ended: the game quit, froze, left for another screen, or started again.

use kurbo::Vec2;

use super::Game;
use super::alibis::{has_another_hit, may_have_ended};
use super::finding::Finding;
use super::hull::{Hull, along};
use super::path::{Flight, Spot};
use super::surroundings::{Neighbour, Thing, facing};

use crate::document::recording::{Drawn, Ending, Input, Shape, ShapeId};

/// Play that is shorter than this, in frames, is a serve or a menu.
const SHORTEST: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum How {
    Quit,
    /// It stood still or was gone, while frames went on.
    Froze,
    Restarted,
}

pub struct Stop<'a> {
    spot: Spot<'a>,
    how: How,
    /// Nearest first: what is within a step, and the rest.
    near: Vec<Neighbour<'a>>,
    far: Vec<Neighbour<'a>>,
    step: f64,
    /// Something other than a hit may have ended it.
    has_excuse: bool,
}

pub fn all<'a>(game: &Game<'a>) -> Vec<Stop<'a>> {
    let flights = &game.path.flights;
    let stop = |(index, flight): (usize, &Flight<'a>)| {
        let next = flights[index + 1..].iter().take(4).find(|next| next.last > next.frames.start);
        Stop::new(game, flight, how(game, flight, next)?)
    };
    flights.iter().enumerate().filter_map(stop).collect()
}

fn how(game: &Game, flight: &Flight, next: Option<&Flight>) -> Option<How> {
    let count = game.survey.frames.len();
    let has_quit = game.recording.ending == Ending::Exited && count == game.recording.frame_count();
    // A game that is lost may draw nothing more. One that waits after every frame is only slow.
    let is_held = count == game.recording.frame_count()
        && game.recording.is_held(count - 1)
        && !(flight.last.saturating_sub(4)..flight.last).any(|frame| game.recording.is_held(frame));
    let idle = next.map_or(count, |next| next.frames.start) - flight.last;
    match next {
        _ if flight.last - flight.frames.start < SHORTEST => None,
        _ if idle > flight.patience() => Some(How::Froze),
        None if has_quit => Some(How::Quit),
        None if is_held => {
            Some(if matches!(game.recording.ending, Ending::Crashed(_)) { How::Quit } else { How::Froze })
        }
        // A game may show its last screen once, and then wait for a key.
        None => (flight.frames.end < count && game.path.spot(count - 1).is_none()).then_some(How::Restarted),
        Some(_) => game.path.scroll.map(|_| How::Restarted),
    }
}

/// Whether a key may have paused or ended play after this frame.
fn is_pressed(game: &Game, last: usize) -> bool {
    (last..=last + 2).any(|frame| game.recording.input(frame) == Input::Pressed)
}

impl<'a> Stop<'a> {
    fn new(game: &Game<'a>, flight: &Flight<'a>, how: How) -> Option<Self> {
        let (spot, index) = (game.path.spot(flight.last)?, flight.spots.len() - 1);
        let (own, step) = (Hull::around(spot.shape), flight.longest_step(index.saturating_sub(1)..=index));
        // What glides to a halt ends in single pixels.
        let earlier =
            flight.longest_step(index.saturating_sub(if step < 1.5 { 36 } else { 12 })..=index.saturating_sub(12));
        let is_abrupt = step >= 1.0 && step * 2.0 >= earlier;
        let is_drifting = |shape: Shape| game.survey.life(shape.id).drift.is_some();
        let is_scrolling = game.path.scroll.is_some() && game.recording.shapes(flight.last).any(is_drifting);
        if !is_abrupt && !is_scrolling {
            return None;
        }
        // The frame that was never drawn may have held a flap.
        let steps = (0..=index).map(|index| -flight.step(index).y).filter(|_| game.path.falls);
        let flap = steps.fold(0.0, f64::max);
        let until = (flight.last + 1).min(flight.frames.end - 1);
        let mut all = game.neighbours(spot, flight.last - 1..=until);
        if game.path.scroll.is_some() {
            let earlier = flight.last - SHORTEST;
            let before =
                game.path.spot(earlier).map(|spot| game.neighbours(spot, earlier..=earlier)).unwrap_or_default();
            // The floor that it has been standing on has not ended anything.
            let is_floor = |other: &Neighbour| {
                let is_wide = |shape| Hull::around(shape).half.x >= Hull::from(game.window(earlier)).half.x / 2.0;
                let is_as_before = |old: &Neighbour| old.is(other) && (old.gap - other.gap).abs() <= 2.0;
                other.gap <= own.size() && other.shape().is_none_or(is_wide) && before.iter().any(is_as_before)
            };
            all.retain(|other| !is_floor(other));
        }
        let boxes_met = all.iter().any(|other| other.only_boxes_meet(spot));
        // A game that draws, moves, tests and leaves before it shows anything is two moves ahead of its last frame.
        let is_cut_off = flight.last + 1 == flight.frames.end && !boxes_met;
        let own_move = if flight.spots[index].frame == spot.frame { flight.step(index) } else { Vec2::ZERO };
        let pull = Vec2::new(0.0, (own_move.y - flight.step(index.saturating_sub(1)).y).clamp(0.0, own_move.y.abs()));
        let meets_soon = |other: &Neighbour| {
            let later = |shape| Hull::around(shape).moved(2.0 * other.step);
            is_cut_off
                && other.shape().is_some_and(|shape| own.moved(2.0 * own_move + 3.0 * pull).gap(later(shape)) < 0.0)
        };
        let is_near = |other: &Neighbour| {
            let is_above = other.is_ahead(spot, 1, -1.0, own.size()) && !boxes_met;
            let own_step = if is_above { step.max(flap) } else { step };
            let across = game.path.scroll.is_some();
            let together = if across { own_step.hypot(other.step.length()) } else { own_step + other.step.length() };
            other.gap <= together + if boxes_met { 0.5 } else { 2.0 } || meets_soon(other)
        };
        let (near, far): (Vec<_>, Vec<_>) = all.into_iter().partition(is_near);

        // Games often draw their line of defeat a little inside the window, or paint it on the background.
        let share = if game.is_painted(spot) { 0.5 } else { 0.3 };
        let is_on_its_way_out = near.is_empty()
            && far.iter().any(|other| {
                let Thing::Wall(side, _) = other.thing else { return false };
                let (axis, sign) = facing(side);
                let half = along(Hull::from(game.window(spot.frame)).half, axis);
                along(flight.step(index), axis) * sign > 0.0
                    && game.path.scroll != Some(axis)
                    && other.gap <= share * half
            });
        let has_scored = game.survey.any(flight.last - 1..=flight.last + 1, |frame| frame.has_new_words);
        let is_timed = how == How::Quit
            && ([50, 60].iter().any(|round| (game.survey.frames.len() + 1) % round <= 2)
                || near.is_empty() && !far.iter().any(|other| may_have_ended(game, spot, other, step)));
        let is_elsewhere = near.is_empty() && has_another_hit(game, spot);
        let goes_on = !flight.has_world_halted && {
            let later = |frame: usize| game.survey.frames.get(flight.last + frame).is_some_and(|it| it.has_motion);
            (3..10).any(later)
        };
        let has_excuse = (!boxes_met || goes_on && !game.path.falls)
            && (is_pressed(game, flight.last)
                || goes_on
                || is_on_its_way_out
                || has_scored
                || is_timed
                || is_elsewhere);
        let step = far.iter().find_map(|other| other.shape().map(|_| other.step.length())).unwrap_or(0.0).hypot(step);
        Some(Self { spot, how, near, far, step, has_excuse })
    }

    /// The shapes that surely ended it.
    pub fn causes(&self, game: &Game) -> Vec<ShapeId> {
        let is_alone = self.near.len() == 1;
        let is_cause = |other: &&Neighbour| {
            other.shape().is_some_and(|shape| {
                // A test of the centre alone lets it in by its radius. A cloud that it is passing through has not just been met.
                let share = if is_alone && shape.is_box() { 1.0 } else { 0.4 };
                let allowed = share * Hull::around(self.spot.shape).radius() + other.step.length();
                let is_pipe = game.survey.life(shape.id).drift.is_some() && shape.stamp.drawn != Drawn::Ellipse;
                (is_alone || is_pipe) && -other.gap <= self.step + allowed
            })
        };
        let is_clear = !self.has_excuse && self.near.iter().all(|other| other.shape().is_some());
        self.near.iter().filter(|_| is_clear).filter(is_cause).filter_map(|other| Some(other.shape()?.id)).collect()
    }

    pub fn finding(&self, game: &Game<'a>, obstacles: &[bool]) -> Option<Finding> {
        let is_fresh = |other: &&Neighbour| -other.gap <= Hull::around(self.spot.shape).radius() + self.step;
        let is_solid = |other: &&Neighbour| other.shape().is_none_or(|shape| obstacles[shape.id.0 as usize]);
        let near = || self.near.iter();
        if let Some(other) = near().find(is_solid).or(near().find(is_fresh)).or(self.near.first()) {
            let is_asked_for =
                self.how != How::Quit && is_pressed(game, self.spot.frame) && other.gap > self.step / 2.0;
            return (!is_asked_for).then(|| Finding::ended_on_contact(game, self.spot, other));
        }
        let is_boxed = |other: &&Neighbour| other.only_boxes_meet(self.spot);
        let shape = self.far.iter().find(|other| other.shape().is_some());
        let other = self.far.iter().find(is_boxed).or(shape).or(self.far.first())?;
        // A new level starts just as a new game does, so a restart needs a suspect that is close by and goes with it.
        let is_suspect = other.shape().is_some_and(|shape| {
            let later = game.recording.shape(self.spot.frame + 3, shape.id);
            let size = Hull::around(self.spot.shape).size();
            let goes_on = later.is_some_and(|later| Hull::around(later).gap(Hull::around(shape)) < 0.0);
            other.gap <= 2.0 * size && !goes_on
        });
        let is_accused = !self.has_excuse && (self.how != How::Restarted || is_suspect);
        is_accused.then(|| Finding::ended_in_the_open(game, self.spot, other, self.step))
    }
}
