//! What else may have ended a game: its clock, or a hit that the followed shape had no part in.

use super::Game;
use super::hull::Hull;
use super::path::Spot;
use super::surroundings::Neighbour;
use crate::document::recording::Shape;

/// Of the shapes that move freely, only so many are looked at.
const MOST_ACTORS: usize = 32;

/// A game also quits when its time is up, so a hit takes a suspect: something that has only now come level or close.
pub fn may_have_ended(game: &Game, spot: Spot, other: &Neighbour, step: f64) -> bool {
    let Some(shape) = other.shape() else { return false };
    let (own, life) = (Hull::around(spot.shape), game.survey.life(shape.id));
    let level = life.drift.filter(|axis| own.apart(Hull::around(shape), *axis).abs() <= other.step.length() + 1.0);
    let measure = |own: Hull, other: Hull| level.map_or(own.gap(other), |axis| own.apart(other, axis));
    let now = measure(own, Hull::around(shape));
    let was_nearer = |frame: usize| {
        let (Some(then), shapes) = (game.path.spot(frame), game.recording.shapes(frame)) else { return false };
        // Only what lay on the same side counts, since one pipe of a pair may be tested rightly.
        let is_like = |like: &Shape| {
            let side = |own: Shape, other: Shape| Hull::around(own).centre.y < Hull::around(other).centre.y;
            game.survey.life(like.id).kin() == life.kin()
                && like.id != then.shape.id
                && (game.path.scroll != Some(0) || side(then.shape, *like) == side(spot.shape, shape))
        };
        shapes.filter(is_like).any(|like| measure(Hull::around(then.shape), Hull::around(like)) < now - step.max(2.0))
    };
    let is_close = other.gap <= 1.5 * own.size() + step;
    let before = game.path.spot(spot.frame - 1).map_or(own, |before| Hull::around(before.shape));
    let is_nearing = measure(before, Hull::around(shape).moved(-other.step)) > now;
    (is_close || level.is_some()) && is_nearing && !(0..spot.frame - 1).any(was_nearer)
}

/// Whether another ball or player was just then coming up against something, or leaving the window.
pub fn has_another_hit(game: &Game, spot: Spot) -> bool {
    let (frame, own) = (spot.frame.saturating_sub(1), Hull::around(spot.shape));
    let shapes = game.recording.shapes(frame).filter(|shape| !shape.is_text() && shape.id != spot.shape.id);
    let is_actor = |shape: &Shape| {
        let (hull, life) = (Hull::around(*shape), game.survey.life(shape.id));
        let is_compact = (own.size() / 2.0..=4.4 * hull.radius()).contains(&hull.size());
        life.turns != [0; 2] && life.drift.is_none() && is_compact && hull.gap(own) > own.size()
    };
    shapes.clone().filter(is_actor).take(MOST_ACTORS).any(|actor| {
        let later = |shape: Shape| Hull::around(shape).moved(2.0 * game.step_of(shape, frame));
        let (now, then, window) = (Hull::around(actor), later(actor), game.window(frame).into());
        let meets = |other: Shape| {
            let gap = now.gap(Hull::around(other));
            gap > -now.radius() && gap < now.size() && then.gap(later(other)) < gap.min(0.0)
        };
        then.least_room(window) < now.least_room(window).min(0.0) || shapes.clone().any(meets)
    })
}
