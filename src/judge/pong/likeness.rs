//! Which known mistake some paths look like. Each has a sign that the others, and most other bugs, do not show.

use super::path::{Path, half, reversed};
use super::rallies::Topic;
use crate::audit::path::Kind;
use crate::collision::{Court, Surface, Team};
use crate::geometry::{Num, Point};

/// From all the paths of one topic.
pub fn mistake(topic: Topic, paths: &[&Path]) -> Option<&'static str> {
    let is_textbook = matches!(topic, Topic::Walls | Topic::Faces) && needs_exact_landings(paths);
    if is_textbook { Some("textbook") } else { paths.iter().find_map(|path| shown_by(path)) }
}

fn shown_by(path: &Path) -> Option<&'static str> {
    let (frame, fault) = path.fault?;
    let (points, court) = (Vec::from_iter(path.points()), path.frames.get(frame)?.0);
    let ([first, _], [ball, old], [_, new]) = (*points.first()?, *points.get(frame)?, *points.get(frame + 1)?);
    let flips = |part: fn(Point) -> Num| {
        let parts = points.windows(2).map(|pair| [part(pair[0][1]), part(pair[1][1])]);
        parts
            .filter(|[old, new]| *old != Num::ZERO && *new != Num::ZERO && (*old < Num::ZERO) != (*new < Num::ZERO))
            .count()
    };
    let (x_flips, y_flips) = (flips(|velocity| velocity.x), flips(|velocity| velocity.y));
    let at_paddle = matches!(fault.surface, Some(Surface::Paddle(_)));
    let is_whole = |point: Point| point.x.to_whole().is_some() && point.y.to_whole().is_some();
    let is_cut = |pair: &[[Point; 2]]| {
        let lost = pair[0][0] + pair[0][1] - pair[1][0];
        is_whole(pair[1][0]) && !is_whole(pair[0][1]) && lost.x.abs().max(lost.y.abs()) < Num::ONE
    };
    match fault.kind {
        Kind::WrongBounce if new == reversed(old) && old.y != Num::ZERO => Some("flip-both"),
        Kind::WrongBounce | Kind::Stuck if at_paddle && x_flips == 0 && y_flips > 0 => Some("always-flip-y"),
        Kind::Stuck if at_paddle && x_flips > 2 => Some("flip-on-overlap"),
        Kind::Stuck if !at_paddle && y_flips > 2 => Some("sticks-in-wall"),
        Kind::Drifted if points[..=frame].windows(2).all(is_cut) && frame > 0 => Some("whole-numbers"),
        Kind::TurnedInTheOpen if x_flips > 0 && court.is_open_at(first) && is_behind_paddle(&court, ball, old) => {
            Some("no-far-side")
        }
        _ => None,
    }
}

/// And level with it, give or take a step.
fn is_behind_paddle(court: &Court, ball: Point, velocity: Point) -> bool {
    let team = half(court, ball);
    let gap = court.paddle_zone(team).nearest(ball) - ball;
    gap.y.abs() <= velocity.y.abs() && if team == Team::Left { gap.x > Num::ZERO } else { gap.x < Num::ZERO }
}

/// Whether the ball bounces in just those paths in which a step ends on the surface.
fn needs_exact_landings(paths: &[&Path]) -> bool {
    let lands = |court: &Court| {
        let surfaces = [Surface::Top, Surface::Bottom, Surface::Paddle(half(court, court.ball))];
        surfaces.into_iter().any(|surface| court.at_contact(surface).ball == court.ball)
    };
    let from_afar = paths.iter().filter(|path| path.frames.first().is_some_and(|(court, _)| !lands(court)));
    let (landing, missing): (Vec<&Path>, Vec<&Path>) =
        from_afar.partition(|path| path.frames.iter().any(|(court, _)| lands(court)));
    let goes_on = |path: &&Path| {
        path.fault.is_some_and(|(_, fault)| matches!(fault.kind, Kind::IgnoredOverlap | Kind::PassedThrough))
    };
    landing.len().min(missing.len()) > 1
        && landing.iter().all(|path| path.fault.is_none())
        && missing.iter().all(goes_on)
}
