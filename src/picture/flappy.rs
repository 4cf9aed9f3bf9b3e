//! Flappy as it is played. The bird's outline and the pipes' are exactly the shapes that are tested.

use super::{Look, Panel};
use crate::figure::{Area, Face, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, Viewport, area, spot};
use crate::game::Event;
use crate::game::flappy::{Flappy, Pipe, State};
use crate::geometry::Num;
use crate::rule::Allowance;
use crate::say;
use crate::timeline::Timeline;

const TRAIL_FRAMES: u32 = 90;

/// The sky and no more, so that the picture's edges are the floor and the ceiling.
pub fn panel(timeline: &Timeline<Flappy>, old_run: Option<&Timeline<Flappy>>, room: Area, look: &Look) -> Panel {
    let sky = area(timeline.game().sky());
    let viewport = Viewport::hugging(sky, room);
    let mut figure = figure(timeline, old_run, sky, look);
    let corner = Placement::Fixed(Spot::new(sky.height() * 0.06, sky.height() * 0.01), Vec2::new(1.0, 1.0));
    let size = (viewport.frame.height() as f32 / 5.0).clamp(14.0, 36.0).round();
    figure.text(timeline.state().score.to_string(), Tone::Ink, corner).style(Face::Bold, size);
    let guess = look.guess.as_ref().map(|guess| guess.of_bird(timeline.game().bird(timeline.state()), look.lang));
    Panel::new(super::under(guess, figure), viewport, None, look)
}

/// `seen` is as high as the sky, and may reach further to the left.
pub(super) fn figure(
    timeline: &Timeline<Flappy>,
    old_run: Option<&Timeline<Flappy>>,
    seen: Area,
    look: &Look,
) -> Figure {
    let (game, state, now, lang) = (timeline.game(), timeline.state(), timeline.frame(), look.lang);
    let (mut figure, sky, speed) = (Figure::default(), area(game.sky()), game.speed.to_f64());
    scenery(&mut figure, sky, seen, f64::from(now) * speed);
    for obstacle in &state.obstacles {
        let first_mark = figure.marks.len();
        for pipe in Pipe::BOTH {
            draw_pipe(&mut figure, area(game.pipe(*obstacle, pipe)), pipe, sky);
        }
        // It is about to be dropped, and would otherwise vanish in plain view.
        if seen.x0 < sky.x0 && obstacle.x < Num::ZERO {
            figure.fade_from(first_mark, 1.0 + (obstacle.x.to_f64() / game.pipe_width.to_f64()) as f32);
        }
    }

    // The bird stays put and the world moves, so its other frames lie to either side.
    let bird = game.bird(state);
    let (centre, r) = (spot(bird.centre), bird.r.to_f64());
    let at = |frame: u32, state: &State| {
        Spot::new(centre.x + (f64::from(frame) - f64::from(now)) * speed, state.bird_y.to_f64())
    };
    let first = now.saturating_sub(TRAIL_FRAMES);
    if let Some(old) = old_run {
        figure
            .mark(Shape::Path(old.read(first..=now + TRAIL_FRAMES, at)), Tone::Muted)
            .width(2.0)
            .opacity(0.55)
            .dashed();
    }
    for (frame, place) in (first..).zip(timeline.read(first..=now, at)).filter(|(frame, _)| frame % 4 == 0) {
        let opacity = 0.1 + 0.6 * (frame - first) as f32 / (now - first + 1) as f32;
        figure.mark(Shape::Dot(place), Tone::Circle).width(2.5).opacity(opacity);
    }
    if !look.is_playing {
        let ahead = (now..=now + TRAIL_FRAMES).zip(timeline.ahead()).map(|(frame, state)| at(frame, state));
        figure.mark(Shape::Path(ahead.collect()), Tone::Circle).width(2.0).dotted().answer();
    }
    if state.events.has(Event::Tunnel) {
        let before = centre - spot(game.last_move(state)).to_vec2();
        let swept = figure.mark(Shape::Convex(Outline::around_all(vec![before, centre], r)), Tone::Overlap);
        swept.width(2.5).dashed().fill(Tone::Overlap, 0.2).answer();
    }
    draw_bird(&mut figure, centre, r, state.velocity.to_f64(), state.has_crashed());
    if timeline.evidence().is_some_and(|pipe| pipe.test.edges[0].allowance == Allowance::Radius) {
        figure.mark(Shape::Convex(Outline::rect(Area::from_center_size(centre, (2.0 * r, 2.0 * r)))), Tone::Circle);
    }
    if let Some((frame, ghost)) =
        timeline.ghost().filter(|(_, ghost)| ghost.has_crashed() && timeline.parting().is_some())
    {
        figure
            .mark(Shape::Convex(Outline::circle(at(frame, &ghost), r)), Tone::Overlap)
            .width(2.5)
            .dashed()
            .fill(Tone::Paper, 0.4)
            .answer();
    }
    if state.tunnels > 0 {
        let place =
            Placement::Fixed(Spot::new(seen.x1 - sky.height() * 0.04, sky.height() * 0.98), Vec2::new(-1.0, -1.0));
        figure
            .text(say!(lang, "flappy-tunnels", count = state.tunnels), Tone::Overlap, place)
            .style(Face::Bold, 16.0)
            .answer();
    }
    figure
}

/// Clouds and hills, each layer drifting at its own share of the distance flown.
pub(super) fn scenery(figure: &mut Figure, sky: Area, seen: Area, flown: f64) {
    figure.solid(Outline::rect(seen), Tone::Sky);
    let unit = sky.height().max(sky.width() / 8.0) / 400.0;
    let repeats = |drift: f64, every: f64| {
        let (shift, every) = (flown * drift, every * unit);
        let first = ((shift + seen.x0) / every).floor() as i64 - 1;
        // The same few sizes, in an order that does not soon repeat.
        (first..first + 4 + (seen.width() / every).min(40.0) as i64)
            .map(move |n| (n as f64 * every - shift, (n * 7).rem_euclid(5) as f64 / 4.0))
    };
    for (x, variety) in repeats(0.12, 330.0) {
        let base = Spot::new(x + 170.0 * unit, (60.0 + 75.0 * variety) * unit);
        figure.solid(Outline::around(Area::from_center_size(base, (66.0 * unit, 0.0)), 14.0 * unit), Tone::Cloud);
        for (dx, dy, size) in [(-14.0, -12.0, 19.0), (12.0, -16.0, 25.0)] {
            figure.solid(Outline::circle(base + Vec2::new(dx, dy) * unit, size * unit), Tone::Cloud);
        }
    }
    for (tone, drift, every, height) in [(Tone::FarHill, 0.2, 310.0, 150.0), (Tone::Hill, 0.4, 240.0, 95.0)] {
        for (x, variety) in repeats(drift, every) {
            let radii = Vec2::new(every * 0.8, height + 45.0 * variety + 60.0) * unit;
            figure.solid(Outline::ellipse(Spot::new(x, sky.y1 + 90.0 * unit), radii), tone);
        }
    }
}

pub(super) fn draw_pipe(figure: &mut Figure, body: Area, pipe: Pipe, sky: Area) {
    figure.solid(Outline::rect(body), Tone::Pipe);
    // On a thin pipe it could not be seen.
    if body.width() > sky.width() / 50.0 {
        decorate_pipe(figure, body, pipe);
    }
    figure.mark(Shape::Convex(Outline::rect(body)), Tone::PipeEdge).width(2.0);
}

fn decorate_pipe(figure: &mut Figure, body: Area, pipe: Pipe) {
    let stripe =
        |from: f64, to: f64| Area::new(body.x0 + body.width() * from, body.y0, body.x0 + body.width() * to, body.y1);
    figure.solid(Outline::rect(stripe(0.14, 0.28)), Tone::Eye).fill(Tone::Eye, 0.28);
    figure.solid(Outline::rect(stripe(0.78, 1.0)), Tone::Pupil).fill(Tone::Pupil, 0.1);
    let lip = (body.width() * 0.3).min(body.height());
    let y = if pipe == Pipe::Upper { body.y1 - lip } else { body.y0 + lip };
    figure.segment(Spot::new(body.x0, y), Spot::new(body.x1, y), Tone::PipeEdge).opacity(0.5);
}

/// Every feature stays within the circle, so nothing seems to hit what the test lets by.
pub(super) fn draw_bird(figure: &mut Figure, centre: Spot, r: f64, velocity: f64, has_crashed: bool) {
    let tilt = (velocity * 0.08).clamp(-0.45, 0.7);
    let at = |x: f64, y: f64| centre + (Vec2::from_angle(tilt) * x + Vec2::from_angle(tilt).turn_90() * y) * r;
    figure.solid(Outline::circle(centre, r), Tone::Bird);
    let tip = if velocity < 0.0 { 0.5 } else { -0.12 };
    let wing = [(-0.05, 0.08), (-0.12, 0.34), (-0.4, 0.3 + tip * 0.45), (-0.78, tip), (-0.4, tip * 0.15 - 0.06)];
    figure.solid(Outline::polygon(wing.map(|(x, y)| at(x, y))), Tone::Wing);
    figure.solid(Outline::polygon([at(0.42, 0.04), at(0.93, 0.2), at(0.42, 0.4)]), Tone::Beak);
    let eye = at(0.34, -0.32);
    figure.mark(Shape::Convex(Outline::circle(eye, r * 0.26)), Tone::Pupil).width(1.25).fill(Tone::Eye, 1.0);
    if has_crashed {
        for arm in [Vec2::new(0.12, 0.12) * r, Vec2::new(0.12, -0.12) * r] {
            figure.segment(eye - arm, eye + arm, Tone::Pupil).width(2.0).answer();
        }
    }
    figure.solid(Outline::circle(at(0.42, -0.32), r * 0.12), Tone::Pupil).is_question = has_crashed;
    figure.mark(Shape::Convex(Outline::circle(centre, r)), Tone::Circle).width(2.5);
}
