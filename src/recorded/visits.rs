//! Where the followed shape went into another, or through it, and nothing came of that.

use std::collections::BTreeMap;

use kurbo::Vec2;

use super::Game;
use super::finding::Finding;
use super::hull::{AXES, Hull, along, vector};
use super::path::{Flight, Spot};
use super::survey::{is_visible, longest_step};
use super::turns::Turn;
use crate::document::recording::{Ending, Shape, ShapeId};
use crate::sorting::Sorting;

/// It is in so many shapes at once only in a cloud of sparks.
const MOST_AT_ONCE: usize = 16;

/// A fault, if `other` turns out to be an obstacle.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    spot: Spot<'a>,
    pub other: Shape<'a>,
    /// The game did react, but only after this.
    pub is_late: bool,
    /// If no frame shows them meeting: the move as `other` saw it, and how far along it they met.
    leap: Option<(Vec2, f64)>,
}

/// A meeting that is still going on.
struct Meeting<'a> {
    from: usize,
    to: usize,
    /// As it was when they met.
    other: Shape<'a>,
    is_head_on: bool,
    was_shown: bool,
    /// The first frame that is beyond excuse if nothing follows, and the first that is so whatever follows.
    deep: Option<Visit<'a>>,
    too_deep: Option<Visit<'a>>,
}

/// One frame's move of the followed shape, as another shape saw it.
struct Move<'a> {
    spot: Spot<'a>,
    other: Shape<'a>,
    travel: Vec2,
    others_step: Vec2,
}

pub fn all<'a>(game: &Game<'a>, turns: &[Turn<'a>]) -> Vec<Visit<'a>> {
    let mut turned: Vec<_> = turns.iter().collect();
    turned.order_by_key(|turn| turn.spot.frame);
    let mut places = vec![[0; 2]; game.survey.lives.len()];
    let mut visits = Vec::new();
    for flight in &game.path.flights {
        let mut open: BTreeMap<ShapeId, Meeting> = BTreeMap::new();
        for frame in
            (flight.frames.start..=flight.last).filter(|at| *at == flight.frames.start || !game.recording.repeats(*at))
        {
            let Some(spot) = game.path.spot(frame) else { continue };
            let before = game.path.spot(frame.saturating_sub(1)).filter(|_| frame > flight.frames.start);
            let step = spot.centre - before.unwrap_or(spot).centre;
            let (own, jump) = (Hull::around(spot.shape), f64::from(longest_step(game.recording, frame)));
            for other in game.recording.shapes(frame).filter(|other| other.id != spot.shape.id) {
                let was_at = std::mem::replace(&mut places[other.id.0 as usize], other.at);
                let (others_step, hull) = (vector(other.at) - vector(was_at), Hull::from(other.bounds()));
                let is_far = |axis| own.apart(hull, axis) > along(step, axis).abs() + along(others_step, axis).abs();
                if is_far(0) || is_far(1) || !is_visible(game.recording, other, frame) || other.is_hollow() {
                    continue;
                }
                let came = before.is_some() && game.survey.life(other.id).first < frame && others_step.length() <= jump;
                let seen =
                    Move { spot, other, travel: if came { step - others_step } else { Vec2::ZERO }, others_step };
                if seen.meets() && (open.len() < MOST_AT_ONCE || open.contains_key(&other.id)) {
                    open.entry(other.id).or_insert_with(|| seen.begin(game)).extend(&seen);
                }
            }
            let over = open.extract_if(.., |_, meeting| meeting.to < frame);
            visits.extend(over.filter_map(|(_, meeting)| meeting.visit(game, flight, &turned)));
        }
        visits.extend(open.into_values().filter_map(|meeting| meeting.visit(game, flight, &turned)));
        visits.extend(undrawn_leap(game, flight));
    }
    visits
}

impl<'a> Move<'a> {
    fn overlaps(&self) -> bool {
        Hull::around(self.spot.shape).gap(Hull::around(self.other)) < 0.0
    }

    /// How far along the move its middle was inside the other shape.
    fn pierces(&self) -> Option<f64> {
        let end = Hull::around(self.spot.shape).centre;
        Hull::within(self.other)?.crossed(end - self.travel, self.travel)
    }

    fn meets(&self) -> bool {
        self.overlaps() || self.pierces().is_some()
    }

    /// Whether it starts on one side of the other shape and ends on the far side.
    fn leaps(&self) -> bool {
        let (end, other) = (Hull::around(self.spot.shape), Hull::around(self.other));
        let start = end.moved(-self.travel);
        let is_across = |axis| along(start.centre - other.centre, axis) * along(end.centre - other.centre, axis) < 0.0;
        AXES.into_iter().any(|axis| is_across(axis) && start.apart(other, axis).min(end.apart(other, axis)) >= 0.0)
    }

    /// Sound games let a ball through a paddle from behind or from its end, and a jumper up through a platform.
    fn is_head_on(&self, game: &Game) -> bool {
        let (end, other) = (Hull::around(self.spot.shape), Hull::around(self.other));
        let (start, thin) = (end.moved(-self.travel), other.thin_axis());
        let is_moved = game.survey.life(self.other.id).moves > 0;
        // One that lies flat and still has to be longer than a brick.
        let is_paddle = other.size() >= other.radius() * if is_moved || thin == 0 { 4.0 } else { 10.0 };
        if start.gap(other) < 0.0 || game.path.scroll.is_none() && game.path.falls && self.travel.y < 0.0 {
            return false;
        } else if game.path.scroll.is_some() || !is_paddle {
            return true;
        }
        let (window, speed) = (Hull::from(game.window(self.spot.frame)), along(self.travel, thin));
        let is_from_behind =
            along(other.centre - window.centre, thin) * speed.signum() < -along(window.half, thin) / 2.0;
        let at_face = start.centre + self.travel * (start.apart(other, thin).max(0.0) / speed.abs().max(0.5));
        let from_tip = along(other.half, 1 - thin) - along(at_face - other.centre, 1 - thin).abs();
        !is_from_behind && start.apart(other, thin) >= 0.0 && from_tip > along(self.others_step, 1 - thin).abs()
    }

    fn begin(&self, game: &Game) -> Meeting<'a> {
        let (frame, is_head_on) = (self.spot.frame, self.is_head_on(game));
        Meeting { from: frame, to: frame, other: self.other, is_head_on, was_shown: false, deep: None, too_deep: None }
    }

    fn visit(&self, leap: Option<f64>) -> Visit<'a> {
        Visit { spot: self.spot, other: self.other, is_late: false, leap: leap.map(|share| (self.travel, share)) }
    }
}

impl<'a> Meeting<'a> {
    fn extend(&mut self, seen: &Move<'a>) {
        let is_sunk = Hull::within(seen.spot.shape)
            .zip(Hull::within(seen.other))
            .is_some_and(|(own, other)| -own.gap(other) > (2.0 * seen.travel.length() + 2.0).max(0.7 * own.radius()));
        // The boxes of pictures are often made small on purpose.
        let is_plain = [seen.spot.shape, seen.other].iter().all(|shape| !shape.is_picture());
        if seen.overlaps() {
            let visit = Some(seen.visit(None));
            self.too_deep = self.too_deep.or(visit.filter(|_| is_sunk && is_plain));
            self.deep = self.deep.or(visit.filter(|_| is_sunk && is_plain || seen.pierces().is_some()));
            self.was_shown = true;
        } else if !self.was_shown && seen.leaps() {
            self.deep = self.deep.or(Some(seen.visit(seen.pierces())));
        } else if self.was_shown && self.deep.is_none() {
            // It was only just in, and is now out on the far side.
            let spot = Spot { frame: self.to, ..seen.spot };
            self.deep = Some(Visit { spot, ..seen.visit(None) });
        }
        self.to = seen.spot.frame;
    }

    fn visit(&self, game: &Game<'a>, flight: &Flight<'a>, turned: &[&Turn]) -> Option<Visit<'a>> {
        let deep = self.deep.filter(|_| self.is_head_on)?;
        let (id, early) = (self.other.id, self.from - 1..=deep.spot.frame + 1);
        let own = game.path.spot(self.from - 1)?.shape;
        let is_recoloured = |frame: usize| {
            let now = game.path.spot(frame).map(|spot| spot.shape);
            now.is_some_and(|now| !now.is_picture() && now.colour() != own.colour())
        };
        let is_marked = game.survey.any(self.from..=self.from + 1, |frame| frame.has_news);
        if early.clone().any(is_recoloured) || is_marked && deep.leap.is_none() {
            return None;
        }
        let later = turned[turned.partition_point(|turn| turn.spot.frame + 1 < self.from)..].iter();
        let mut during = later.take_while(|turn| turn.spot.frame <= self.to + 1).peekable();
        let has_turned = during.peek().is_some();
        let first_turn = during.find(|turn| !turn.is_due_to_another(id, self.from)).map(|turn| turn.spot.frame);
        let is_changed = |frame: &usize| {
            let now = game.recording.shape(*frame, id);
            let is_there = |now: Shape| Hull::around(now).size() == Hull::around(self.other).size() || now.is_picture();
            !now.is_some_and(|now| is_there(now) && (now.is_picture() || now.colour() == self.other.colour()))
                || game.recording.shape(frame - 1, id).zip(now).is_some_and(|(old, now)| {
                    (vector(now.at) - vector(old.at)).length() > longest_step(game.recording, *frame).into()
                })
        };
        let is_cut_short = flight.last + 1 == game.survey.frames.len() && game.recording.ending != Ending::Exited;
        let is_goal = is_out(game, game.path.spot(flight.last)?, flight.step(flight.spots.len() - 1))
            && game.path.scroll.is_none()
            && self.to > deep.spot.frame
            || self.to > deep.spot.frame + 1 && is_cut_short;
        let end = Some(flight.last).filter(|last| *last <= self.to && !is_goal && deep.leap.is_none());
        let reactions = [first_turn, (self.from..=self.to + 1).find(is_changed).filter(|at| *at <= flight.last), end];
        let reaction = reactions.into_iter().flatten().filter(|frame| *frame <= self.to + 1).min();
        let [into, out] = [self.from - 1, self.to + 1].map(|frame| flight.step(flight.index_at(frame)));
        let is_deflected =
            game.path.scroll.is_none() && !game.path.falls && (out - into).length() > 0.3 * into.length() + 1.5;
        match reaction {
            Some(frame) => self.too_deep.filter(|it| it.spot.frame + 1 < frame).map(|it| Visit { is_late: true, ..it }),
            None if is_deflected && !has_turned => None,
            None => {
                let (spot, other) = (game.path.spot(deep.spot.frame)?, game.recording.shape(deep.spot.frame, id)?);
                Some(Visit { spot, other, ..deep })
            }
        }
    }
}

fn is_out(game: &Game, spot: Spot, step: Vec2) -> bool {
    Hull::around(spot.shape).moved(step).least_room(game.window(spot.frame).into()) <= 0.0
}

/// A ball that leaps a paddle and leaves the window in one move is served again before it is drawn.
fn undrawn_leap<'a>(game: &Game<'a>, flight: &Flight<'a>) -> Option<Visit<'a>> {
    let index = flight.spots.len() - 1;
    let (spot, step) = (flight.spots[index], flight.step(index));
    let is_over = flight.last + 1 < game.survey.frames.len() || game.recording.ending == Ending::Exited;
    let is_steady = index >= 2 && (step - flight.step(index - 1)).length() <= 0.1 * step.length();
    if !is_over || !is_steady || game.path.scroll.is_some() || !is_out(game, spot, step) {
        return None;
    }
    let at = [spot.shape.at[0] + step.x as i32, spot.shape.at[1] + step.y as i32];
    let spot = Spot::new((spot.frame + 1).min(game.survey.frames.len() - 1), Shape { at, ..spot.shape });
    let others = game.recording.shapes(flight.last).filter(|other| is_visible(game.recording, *other, flight.last));
    let moves = others.map(|other| Move { spot, other, travel: step, others_step: Vec2::ZERO });
    moves.filter(|seen| seen.leaps() && !seen.other.is_hollow()).take(MOST_AT_ONCE).find_map(|seen| {
        let seen = Move { others_step: game.step_of(seen.other, flight.last), ..seen };
        let share = seen.pierces().filter(|_| seen.is_head_on(game))?;
        Some(seen.visit(Some(share)))
    })
}

impl<'a> Visit<'a> {
    pub fn finding(&self, game: &Game<'a>) -> Finding {
        match self.leap {
            Some((travel, share)) => Finding::passed_through(game, self.spot, self.other, travel, share),
            None => Finding::ignored_overlap(game, self.spot, self.other, self.is_late),
        }
    }
}
