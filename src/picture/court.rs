//! Pong's court as it is played: score, trail, the path ahead, and the marks of the check on show.

use super::{Look, Panel, counting};
use crate::collision::{Court, Surface, Team};
use crate::figure::{Area, Face, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, Viewport, area, spot};
use crate::game::Event;
use crate::game::pong::{Pong, State};
use crate::proof::ball_figure::{ball_anchor, check_marks, floor, paddle_anchors, pieces};
use crate::proof::pong::last_bounce;
use crate::rule::BallEvidence;
use crate::text::Lang;
use crate::timeline::Timeline;

const FLASH_FRAMES: u32 = 28;

/// What is drawn around one frame.
struct Surroundings {
    /// The latest frames, oldest first, since the serve.
    past: Vec<Court>,
    ahead: Vec<Court>,
    /// The path before the inputs were last edited.
    old_path: Vec<Court>,
    /// The same frame under the exact rule.
    ghost: Option<Court>,
    /// The check whose marks are shown.
    check: Option<Surface>,
    shows_coordinates: bool,
    /// Outlines the ball at each past frame, so that a jump is plain to see.
    shows_positions: bool,
}

/// The court, fitted into `clear` within `frame`. Under a faulty rule, a close-up of the ball may lie on it.
pub fn panels(
    timeline: &Timeline<Pong>,
    old_run: Option<&Timeline<Pong>>,
    check: Option<usize>,
    [frame, clear]: [Area; 2],
    look: &Look,
) -> Vec<Panel> {
    let (state, now) = (timeline.state(), timeline.frame());
    let length = if state.court.is_countable() { 12 } else { 110 };
    let ahead = if look.is_playing { &[] } else { timeline.ahead() };
    let around = Surroundings {
        past: rally(timeline, now.saturating_sub(length), now, now),
        ahead: ahead.iter().take(length as usize + 1).map(|state| state.court).collect(),
        old_path: old_run.map_or(Vec::new(), |old| rally(old, now.saturating_sub(length), now, now + length)),
        ghost: timeline.ghost().map(|(_, ghost)| ghost.court),
        check: check.filter(|_| look.proof).map(|check| Surface::ALL[check]),
        shows_coordinates: look.coordinates,
        shows_positions: timeline.game().rule.is_faulty(),
    };
    let viewport = Viewport::fitting(extent(&state.court, look.coordinates || state.court.is_countable()), clear);
    let largest = if look.is_playing { 76.0 } else { 40.0 };
    let score_size = (spot(state.court.size).y * viewport.scale / 7.0).clamp(18.0, largest).round() as f32;
    let mut figure = figure(state, timeline.evidence(), &around, score_size, look.lang);
    if look.is_playing && look.proof && !look.hides_answers && check.is_none() {
        flash(&mut figure, timeline, look);
    }
    let shapes = crate::collision::Shapes::Ball(state.court, state.heading);
    let figure = super::under(look.guess.as_ref().map(|guess| guess.among(&shapes, None, look.lang)), figure);
    let mut court = Panel::new(figure, viewport.through(frame), None, look);
    let is_worth_it = around.shows_positions || look.magnifies && timeline.evidence().verdict().is_hit();
    let loupe = close_up_frame(&viewport, state).filter(|_| is_worth_it && check.is_some()).map(|place| {
        let mut figure = Figure::default();
        floor(&mut figure, &state.court);
        moving_parts(&mut figure, &state.court, &around);
        figure.marks.extend(
            around
                .check
                .into_iter()
                .flat_map(|surface| check_marks(timeline.evidence(), surface, Some(look.lang)).marks),
        );
        court.stage.covered.push(place);
        Panel { is_inset: true, ..Panel::bare(figure, Viewport::fitting(close_up_window(state), place)) }
    });
    [court].into_iter().chain(loupe).collect()
}

/// The frames from `first` to `last` that belong to the same rally as frame `now`.
fn rally(timeline: &Timeline<Pong>, first: u32, now: u32, last: u32) -> Vec<Court> {
    let frames = timeline.read(first..=last, |frame, state| (frame, state.court, state.events.has(Event::Serve)));
    let mut rallies = frames.chunk_by(|_, (.., serves)| !serves);
    let current = rallies.rfind(|rally| rally[0].0 <= now).unwrap_or_default();
    current.iter().map(|(_, court, _)| *court).collect()
}

pub fn extent(court: &Court, shows_coordinates: bool) -> Area {
    let size = spot(court.size);
    let (before, after) = (size.y * if shows_coordinates { 0.1 } else { 0.03 }, size.y * 0.03);
    Area::new(-before, -before, size.x + after, size.y + after)
}

fn figure(state: &State, test: &BallEvidence, around: &Surroundings, score_size: f32, lang: Lang) -> Figure {
    let (mut figure, court) = (Figure::default(), &state.court);
    let size = spot(court.size);
    ground(&mut figure, court);
    if court.is_countable() {
        counting::cells(&mut figure, size, lang);
    } else {
        net(&mut figure, court);
        if around.shows_coordinates {
            axes(&mut figure, court, lang);
        }
    }
    for (team, side) in [(Team::Left, -1.0), (Team::Right, 1.0)] {
        let place = Placement::Fixed(Spot::new(size.x * (0.5 + side * 0.05), size.y * 0.03), Vec2::new(side, 1.0));
        let size = if court.is_countable() { 20.0 } else { score_size };
        figure.text(state.score[team as usize].to_string(), Tone::Muted, place).style(Face::Bold, size);
    }
    floor(&mut figure, court);
    paths(&mut figure, around);
    moving_parts(&mut figure, court, around);
    // The anchor is painted over the check's marks, and its label is placed before theirs.
    let check = around.check.map(|surface| check_marks(test, surface, Some(lang))).unwrap_or_default();
    figure.marks.extend(check.marks);
    if around.check.is_some() || around.shows_coordinates {
        ball_anchor(&mut figure, court, lang);
    }
    figure.labels.extend(check.labels);
    if around.shows_coordinates {
        paddle_anchors(&mut figure, court);
        for paddle in court.paddles {
            figure.formula(lang.pair(paddle), Tone::Ink, Placement::Near(spot(paddle), Vec2::new(0.0, -1.0)));
        }
    }
    figure
}

pub(super) fn ground(figure: &mut Figure, court: &Court) {
    figure.solid(Outline::rect(Area::from_points(Spot::ORIGIN, spot(court.size))), Tone::Inset);
}

pub(super) fn net(figure: &mut Figure, court: &Court) {
    let size = spot(court.size);
    figure.segment(Spot::new(size.x / 2.0, 0.0), Spot::new(size.x / 2.0, size.y), Tone::Border).dashed().width(2.5);
}

/// The line and the range of the latest contact, fading.
fn flash(figure: &mut Figure, timeline: &Timeline<Pong>, look: &Look) {
    let Some((frame, test)) = last_bounce(timeline).filter(|(frame, _)| timeline.frame() - frame < FLASH_FRAMES) else {
        return;
    };
    let (first_mark, age) = (figure.marks.len(), f64::from(timeline.frame() - frame) / f64::from(FLASH_FRAMES));
    for check in test.fired() {
        let marks = check_marks(&test, check.surface, Some(look.lang)).marks;
        figure.marks.extend(marks.into_iter().map(|mut mark| mark.width(mark.width * 1.6).clone()));
    }
    let ball = area(test.court.ball_rect());
    for reach in [2.0, 3.5].into_iter().filter(|_| !look.reduces_motion) {
        let ring = Outline::circle(ball.center(), ball.width() * (0.8 + reach * age));
        figure.mark(Shape::Convex(ring), Tone::Across).width(6.0 / reach);
    }
    figure.fade_from(first_mark, (1.0 - age * age) as f32);
}

fn moving_parts(figure: &mut Figure, court: &Court, around: &Surroundings) {
    let rects = |court: &Court| [court.ball_rect(), court.paddle(Team::Left), court.paddle(Team::Right)];
    if let Some(ghost) = &around.ghost {
        for rect in rects(ghost).into_iter().filter(|rect| !rects(court).contains(rect)) {
            figure.mark(Shape::Convex(Outline::rect(area(rect))), Tone::Miss).dotted().width(2.0);
        }
    }
    pieces(figure, court);
    if around.shows_positions {
        for earlier in around.past.iter().rev().skip(1).take(8) {
            figure.mark(Shape::Convex(Outline::rect(area(earlier.ball_rect()))), Tone::Circle).width(1.25).opacity(0.8);
        }
    }
}

/// A place for the close-up, in the half of the court that the ball is not in.
/// There is none if it would hardly magnify, or if the ball is not near anything.
fn close_up_frame(viewport: &Viewport, state: &State) -> Option<Area> {
    let (size, is_ball_left) = (spot(state.court.size), state.court.ball.x * 2 < state.court.size.x);
    let centre = viewport.to_screen(Spot::new(size.x * if is_ball_left { 0.7 } else { 0.3 }, size.y * 0.56));
    let side = size.x * viewport.scale * 0.37;
    let (window, court) = (close_up_window(state), &state.court);
    let is_near_paddle = Team::BOTH.into_iter().any(|team| window.overlaps(area(court.paddle(team))));
    let is_near_something = is_near_paddle || window.y0 < 0.0 || window.y1 > size.y;
    (is_near_something && side > 2.0 * window.width() * viewport.scale)
        .then(|| Area::from_center_size(centre, (side, side)))
}

fn close_up_window(state: &State) -> Area {
    let ball = area(state.court.ball_rect());
    let reach = ball.width() + 3.0 * state.speed.to_f64();
    ball.inflate(reach, reach)
}

fn paths(figure: &mut Figure, around: &Surroundings) {
    let centres = |courts: &[Court]| courts.iter().map(|court| area(court.ball_rect()).center()).collect::<Vec<_>>();
    figure.mark(Shape::Path(centres(&around.old_path)), Tone::Muted).width(2.0).opacity(0.45).dashed();
    // The trail fades in stretches, each one starting where the last one ended.
    let trail = centres(&around.past);
    let stretch = trail.len().div_ceil(6).max(1);
    for start in (0..trail.len()).step_by(stretch) {
        let end = (start + stretch + 1).min(trail.len());
        let opacity = 0.5 * end as f32 / trail.len() as f32;
        figure.mark(Shape::Path(trail[start..end].to_vec()), Tone::Circle).width(3.0).opacity(opacity);
    }
    figure.mark(Shape::Path(centres(&around.ahead)), Tone::Circle).width(2.0).dotted().answer();
}

fn axes(figure: &mut Figure, court: &Court, lang: Lang) {
    let size = spot(court.size);
    let (off, length) = (size.y * 0.045, size.y * 0.3);
    figure.formula(lang.pair(Default::default()), Tone::Muted, Placement::Near(Spot::ORIGIN, Vec2::new(1.0, 1.0)));
    for (name, from, direction) in
        [("x", Spot::new(0.0, -off), Vec2::new(1.0, 0.0)), ("y", Spot::new(-off, 0.0), Vec2::new(0.0, 1.0))]
    {
        let tip = from + direction * length;
        figure.mark(Shape::Arrow(from, tip), Tone::Muted);
        figure.text(format!("$[muted {name}]$"), Tone::Muted, Placement::Fixed(tip + direction * off / 3.0, direction));
    }
    figure.formula(lang.pair(court.size), Tone::Muted, Placement::Near(size, Vec2::new(-1.0, -1.0)));
    figure.mark(Shape::Dot(Spot::ORIGIN), Tone::Muted).width(4.0);
}
