//! What a pupil's function is shown on: two shapes among its errors, or the path that it gives the ball.

use super::{Look, Panel, errors};
use crate::audit::ErrorMap;
use crate::collision::{Court, HitRegion, Pair, Shapes, Team};
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, Viewport, area, spot};
use crate::geometry::{Body, Num, Root};
use crate::judge::pong::Path;
use crate::proof::ball_figure::{floor, pieces};
use crate::proof::{self, pair};
use crate::say;

/// The hit region with a margin in which errors show, and the mover.
pub fn extent(shapes: &Shapes) -> Area {
    let Shapes::Pair(pair) = shapes else { return proof::extent(shapes) };
    let [xs, ys] = HitRegion::landmarks(shapes).map(|all| [all[0], all[all.len() - 1]].map(Num::to_f64));
    let mover = area(pair.bodies[0].bounds()).inset(pair.bodies[0].radius().to_f64());
    let content = Area::new(xs[0], ys[0], xs[1], ys[1]).union(mover);
    content.inset(content.size().max_side().max(1.0) * 0.09)
}

pub fn pair(pair: &Pair, errors: &ErrorMap, viewport: Viewport, look: &Look) -> Panel {
    let mut figure = pair::outlines(pair);
    // The shading says where this point may be.
    figure.mark(Shape::Dot(spot(pair.bodies[0].anchor())), Tone::Circle).width(6.0);
    if !look.hides_answers {
        mark_gap(&mut figure, pair, look);
        figure.lay_over(proof::hit_region(pair));
        figure.lay_over(errors::figure(errors));
    }
    Panel::new(figure, viewport, None, look).on_grid(look.lang)
}

/// The room between a circle and what it misses, since a near miss looks like a hit.
fn mark_gap(figure: &mut Figure, pair: &Pair, look: &Look) {
    let [Body::Circle(circle), obstacle] = pair.bodies else { return };
    let (nearest, reach) = (obstacle.bounds().nearest(circle.centre), circle.r + obstacle.radius());
    let way = nearest - circle.centre;
    let Some(distance) = Root::of(way.dot(way)).filter(|distance| distance.compare(reach).is_gt()) else { return };
    let along = |length: f64| spot(circle.centre).lerp(spot(nearest), length / distance.to_f64());
    let (from, to) = (along(circle.r.to_f64()), along(distance.to_f64() - obstacle.radius().to_f64()));
    let gap = distance.decimal(reach.places().max(1), &[reach]).plus(-reach);
    let length = look.lang.equals(gap);
    figure.segment(from, to, Tone::Overlap).width(3.5);
    let side = (to - from).turn_90().normalize();
    let side = if side.y > 0.0 { -side } else { side };
    figure.text(say!(look.lang, "gap-of", length = length), Tone::Overlap, Placement::Near(from.midpoint(to), side));
}

fn ball(court: &Court) -> Area {
    area(court.ball_rect())
}

/// The path, and enough of the court to know where it is.
pub fn path_extent(start: &Court, path: &Path) -> Area {
    let court = Area::from_points(Spot::ORIGIN, spot(start.size));
    let content = path.frames.iter().fold(ball(start), |all, (court, _)| all.union(ball(court)));
    content.intersect(court.inset(court.height() / 4.0)).inset(start.paddle_size.y.to_f64() * 0.8)
}

/// The ball at each frame. `marked` is the frame whose call is on show.
pub fn path(start: &Court, path: Option<&Path>, marked: Option<usize>, viewport: Viewport, look: &Look) -> Panel {
    let (mut figure, is_wrong) =
        (Figure::default(), path.is_some_and(|path| path.fault.is_some() || path.error.is_some()));
    floor(&mut figure, start);
    pieces(&mut figure, start);
    let shown = path.filter(|_| !look.hides_answers).map_or(&[][..], |path| &path.frames);
    // Slow frames lie too close together to tell apart.
    let mut last = ball(start).center();
    for (court, _) in shown {
        if ball(court).center().distance(last) >= ball(court).width() / 2.0 {
            last = ball(court).center();
            figure.mark(Shape::Convex(Outline::rect(ball(court))), Tone::Circle).width(1.25).opacity(0.45);
        }
    }
    figure.mark(Shape::Path(shown.iter().map(|(court, _)| ball(court).center()).collect()), Tone::Circle).width(2.5);
    if let [.., (before, _), (after, _)] = shown
        && before.ball != after.ball
    {
        let (end, way) = (ball(after).center(), (ball(after).center() - ball(before).center()).normalize());
        figure.mark(Shape::Arrow(end, end + way * ball(after).width()), Tone::Circle).width(2.5);
    }
    if let Some((frame, (court, _))) = marked.and_then(|frame| Some((frame, shown.get(frame)?))) {
        let tone = if is_wrong { Tone::Overlap } else { Tone::Miss };
        for team in Team::BOTH.into_iter().filter(|team| court.paddle(*team) != start.paddle(*team)) {
            figure.mark(Shape::Convex(Outline::rect(area(court.paddle(team)))), Tone::Ink).dashed().width(2.0);
        }
        figure.mark(Shape::Convex(Outline::rect(ball(court))), tone).width(3.0).fill(tone, 0.15);
        let away = Vec2::new(if court.ball.x * 2 < court.size.x { 1.0 } else { -1.0 }, -1.0);
        let corner = ball(court).center() + away * ball(court).width() / 2.0;
        figure.text(say!(look.lang, "frame-counter", frame = frame), tone, Placement::Near(corner, away));
    }
    Panel::new(figure, viewport, None, look).on_grid(look.lang)
}
