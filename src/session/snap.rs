//! Draws a drag to round numbers, and to the nearest exact touch, so that a hand can find one.

use super::{Grip, Handle};
use crate::collision::{Court, Hand, Shapes};
use crate::figure::Vec2;
use crate::geometry::{Circle, Num, Point, Rect, Root};

/// How near a touch a drag has to come for it to snap there, in points on the screen.
const REACH: f64 = 8.0;
/// How many offsets are tried on each side of the centre. Zoomed far out, that is less than the reach.
const MOST_TRIES: i64 = 100;

/// `start` with `handle` dragged by `shift`, in a view of this `scale`.
pub(super) fn dragged(handle: Handle, start: &Shapes, shift: Vec2, scale: f64, snaps: bool) -> Shapes {
    // Whole numbers, unless they are too far apart on screen to drag between; unsnapped, about a pixel.
    let (widest, fewest_places) = if snaps { (90.0, 0.0) } else { (2.0, 1.0) };
    let grid = Num::unit((scale / widest).log10().ceil().clamp(fewest_places, Num::PLACES.into()) as u32);
    let (shapes, reach) = (handle.dragged(start, shift, grid), Num::nearest(REACH / scale, Num::unit(Num::PLACES)));
    let pull = match (handle, shapes) {
        _ if !snaps => return shapes,
        (Handle::Pair(grip), Shapes::Pair(pair)) if !matches!(grip, Grip::Radius(_)) => {
            grip.to_touch(pair, reach, grid)
        }
        (Handle::Circle | Handle::Ball, _) => to_touch(&shapes, reach, grid),
        (Handle::Obstacle, _) => Point::default() - to_touch(&shapes, reach, grid),
        _ => return shapes,
    };
    handle.moved(&shapes, pull)
}

/// The shortest move of the circle or ball, if any within `reach`, that makes it only touch.
fn to_touch(shapes: &Shapes, reach: Num, grid: Num) -> Point {
    match (shapes.circle_and_obstacle(), shapes) {
        (Some((circle, obstacle)), _) => circle_to_touch(circle, obstacle, reach, grid),
        (_, Shapes::Ball(court, _)) => ball_to_touch(court, reach),
        _ => Point::default(),
    }
}

fn circle_to_touch(Circle { centre, r }: Circle, obstacle: Rect, reach: Num, grid: Num) -> Point {
    // A small circle would otherwise touch wherever it was put.
    let reach = reach.min(r / 5);
    let foot = obstacle.nearest(centre);
    let mut touches = vec![
        Point::new(obstacle.x - r, foot.y),
        Point::new(obstacle.right() + r, foot.y),
        Point::new(foot.x, obstacle.y - r),
        Point::new(foot.x, obstacle.bottom() + r),
    ];
    // Round a corner, only the legs of a Pythagorean triple can be written exactly.
    let away = centre - foot;
    if away.x != Num::ZERO && away.y != Num::ZERO {
        let unit = grid.min(Num::unit(r.places()));
        let tries = (reach.millionths() / unit.millionths()).min(MOST_TRIES);
        let offsets = (-tries..=tries).map(|n| Num::nearest(away.x.to_f64(), unit) + unit * n);
        touches.extend(offsets.filter(|offset| (*offset < Num::ZERO) == (away.x < Num::ZERO)).filter_map(|offset| {
            let d = Root::leg(r, offset)?.exact()?;
            Some(foot + Point::new(offset, if away.y < Num::ZERO { -d } else { d }))
        }));
    }
    let length = |shift: &Point| shift.x.squared() + shift.y.squared();
    let shifts = touches.into_iter().map(|touch| touch - centre);
    shifts.filter(|shift| length(shift) <= reach.squared()).min_by_key(length).unwrap_or_default()
}

fn ball_to_touch(court: &Court, reach: Num) -> Point {
    let (ball, reach) = (court.ball, reach.min(court.ball_size / 3));
    let is_near = |zone: &Rect| {
        let gap = zone.nearest(ball) - ball;
        gap.x.abs().max(gap.y.abs()) <= reach
    };
    let zones = Hand::BOTH.map(|hand| court.paddle_zone(hand)).into_iter().filter(is_near).chain([court.anchor_room()]);
    let (xs, ys): (Vec<_>, Vec<_>) = zones.flat_map(|zone| [(zone.x, zone.y), (zone.right(), zone.bottom())]).unzip();
    let pull = |lines: Vec<Num>, from: Num| {
        lines
            .into_iter()
            .map(|line| line - from)
            .filter(|gap| gap.abs() <= reach)
            .min_by_key(|gap| gap.abs())
            .unwrap_or_default()
    };
    Point::new(pull(xs, ball.x), pull(ys, ball.y))
}
