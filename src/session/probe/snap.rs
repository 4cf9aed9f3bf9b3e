//! Draws a drag to round numbers, and to the nearest exact touch, so that a hand can find one.

use super::Handle;
use crate::collision::{HitRegion, Shapes, Verdict};
use crate::figure::Vec2;
use crate::geometry::{Num, Point, Rect};
use crate::sorting::Sorting;

/// How near a touch a drag has to come for it to snap there, in points on the screen.
const REACH: f64 = 8.0;
/// How many grid places are tried each way. Zoomed far out, that is less than the reach.
const TRIES: i64 = 6;

/// `start` with `handle` dragged by `shift`, in a view of this `scale`.
pub(super) fn dragged(handle: Handle, start: &Shapes, shift: Vec2, scale: f64, snaps: bool) -> Shapes {
    // Whole numbers, unless they are too far apart on screen to drag between; unsnapped, about a pixel.
    let (widest, fewest_places) = if snaps { (90.0, 0.0) } else { (2.0, 1.0) };
    let grid = Num::unit((scale / widest).log10().ceil().clamp(fewest_places, Num::PLACES.into()) as u32);
    let (shapes, reach) = (handle.dragged(start, shift, grid), Num::nearest(REACH / scale, Num::unit(Num::PLACES)));
    let is_only_rounded = matches!(handle, Handle::Radius(_)) || shapes.pair().is_none() && handle != Handle::MOVER;
    if !snaps || is_only_rounded { shapes } else { to_touch(handle, shapes, reach, grid) }
}

/// The nearest touch within `reach`, on the grid or on a straight side of the hit region.
fn to_touch(handle: Handle, shapes: Shapes, reach: Num, grid: Num) -> Shapes {
    let mover = shapes.bodies()[0];
    // A small mover would otherwise touch wherever it was put.
    let size = (mover.radius() / 5).max(mover.bounds().w.max(mover.bounds().h) / 3);
    let reach = if size > Num::ZERO { reach.min(size) } else { reach };
    let verdict = |shift: Point| handle.moved(&shapes, shift).verdict();
    // The places of overlap form a convex region, so a square whose corners lie in it holds no touch.
    let is_buried = || {
        Rect::new(-reach, -reach, reach * 2, reach * 2).corners().into_iter().all(|at| verdict(at) == Verdict::Overlap)
    };
    if matches!(handle, Handle::Body(_)) && shapes.pair().is_some() && is_buried() {
        return shapes;
    }
    let ([xs, ys], at, sign) = (HitRegion::landmarks(&shapes), shapes.mover(), if handle.body() == 0 { 1 } else { -1 });
    let [across, down] = [(xs, at.x), (ys, at.y)].map(|(landmarks, from)| {
        let on_grid = (-TRIES..=TRIES).map(|n| (grid * n, false));
        let on_landmarks = landmarks.into_iter().map(|landmark| ((landmark - from) * sign, true));
        Vec::from_iter(
            on_grid
                .chain(on_landmarks.filter(|_| matches!(handle, Handle::Body(_))))
                .filter(|(shift, _)| shift.abs() <= reach),
        )
    });
    // The end of a range is what the ball is dragged to find, so there a corner comes before a nearer side.
    let shift =
        |(x, on_x): (Num, bool), (y, on_y): (Num, bool)| (!(on_x && on_y && shapes.pair().is_none()), Point::new(x, y));
    let mut shifts: Vec<_> = across.iter().flat_map(|x| down.iter().map(|y| shift(*x, *y))).collect();
    shifts.retain(|(is_plain, shift)| !is_plain || shift.dot(*shift) <= reach.squared());
    shifts.order_by_key(|(is_plain, shift)| (*is_plain, shift.dot(*shift)));
    shifts
        .into_iter()
        .find(|(_, shift)| verdict(*shift) == Verdict::Touch)
        .map_or(shapes, |(_, shift)| handle.moved(&shapes, shift))
}
