//! The ball's four states and the transitions between them, with the latest one lit.

use super::{Look, Panel};
use crate::collision::{Flip, Heading, Surface, Team};
use crate::figure::{Area, Face, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, Viewport};
use crate::game::Event;
use crate::game::pong::{Pong, State};
use crate::say;
use crate::text::Lang;
use crate::timeline::Timeline;

/// The diagram's own units, which are points at its natural size.
const EXTENT: Area = Area::new(-295.0, -112.0, 295.0, 112.0);
/// Any smaller, and its words would be under 12 points.
const LEAST_SCALE: f64 = 0.8;
pub const LEAST_HEIGHT: f32 = 124.0;
const TRAVEL_FRAMES: u32 = 24;
const GOAL_X: f64 = 258.0;

/// One arrow that fired.
struct Transition {
    from: Heading,
    to: Heading,
    name: String,
}

pub fn heading_name(heading: Heading, lang: Lang) -> String {
    format!("{} {}", heading_arrow(heading), say!(lang, format!("heading-{}", heading.name())))
}

pub fn heading_arrow(heading: Heading) -> char {
    [['↘', '↙'], ['↗', '↖']][usize::from(heading.up)][usize::from(heading.left)]
}

pub fn event_name(event: Event, lang: Lang) -> String {
    say!(lang, format!("event-{}", event.name()))
}

/// The diagram at the current frame, and the state that is lit in it.
///
/// While answers are covered, that is the state which the frame began in.
pub fn panel(timeline: &Timeline<Pong>, frame: Area, look: &Look) -> (Panel, Heading) {
    let (now, mut past) = (timeline.frame(), timeline.past_events().iter().rev().map(|(frame, _)| *frame).peekable());
    let is_hidden = past.next_if(|frame| look.hides_answers && *frame == now).is_some();
    let happened = past.next();
    let (age, mut sheet) = (happened.map(|then| now - then), Sheet::new(frame));
    let (is_now, latest) =
        (age == Some(0), happened.and_then(|frame| timeline.read(frame..=frame, |_, state| *state).pop()));
    let current = if is_hidden { timeline.state().arriving } else { timeline.state().heading };
    let recent = age.filter(|age| look.is_playing && *age < TRAVEL_FRAMES);
    sheet.lit_tone = if is_now || recent.is_some() { Tone::Across } else { Tone::Circle };
    sheet.travelled = recent.filter(|_| !look.reduces_motion).map(|age| f64::from(age) / f64::from(TRAVEL_FRAMES));
    (draw(sheet, current, latest.as_ref(), look.lang), current)
}

/// `latest` is the last frame in which something happened.
fn draw(mut sheet: Sheet, current: Heading, latest: Option<&State>, lang: Lang) -> Panel {
    let fired = latest.map_or(Vec::new(), |latest| transitions(latest, lang));
    for from in Heading::ALL {
        let wall = if from.up { Event::Top } else { Event::Bottom };
        let paddle = if from.left { Event::LeftPaddle } else { Event::RightPaddle };
        for (to, event) in [(Heading { up: !from.up, ..from }, wall), (Heading { left: !from.left, ..from }, paddle)] {
            let lit = fired.iter().find(|fired| (fired.from, fired.to) == (from, to));
            sheet.transition(
                from,
                to,
                lit.map_or_else(|| event_name(event, lang), |lit| lit.name.clone()),
                lit.is_some(),
            );
        }
    }
    let has = |event| latest.is_some_and(|latest| latest.events.has(event));
    let arriving = latest.map(|latest| latest.arriving);
    match fired.iter().find(|fired| fired.from.up != fired.to.up && fired.from.left != fired.to.left) {
        Some(both) => sheet.transition(both.from, both.to, both.name.clone(), true),
        None if has(Event::Escaped) => sheet.stop(Spot::ORIGIN, event_name(Event::Escaped, lang), true),
        None if !sheet.has_goals && (has(Event::LeftGoal) || has(Event::RightGoal)) => {
            sheet.stop(Spot::ORIGIN, say!(lang, "diagram-goal"), true)
        }
        None if sheet.has_goals || has(Event::Serve) => {
            sheet.stop(Spot::ORIGIN, event_name(Event::Serve, lang), has(Event::Serve))
        }
        None => {}
    }
    if let Some(served) = arriving.filter(|_| has(Event::Serve) && sheet.has_goals) {
        let corner = signs(served);
        sheet.arrow(scaled(corner, 36.0, 12.0), scaled(corner, 76.0, 43.0), true);
    }
    let goals = [(Team::Left, Event::LeftGoal), (Team::Right, Event::RightGoal)];
    for (team, event) in goals.into_iter().take(if sheet.has_goals { 2 } else { 0 }) {
        let side = if team == Team::Left { -1.0 } else { 1.0 };
        sheet.stop(Spot::new(side * GOAL_X, 0.0), say!(lang, "diagram-goal"), has(event));
        for from in Heading::ALL.into_iter().filter(|from| from.towards() == team) {
            let is_lit = has(event) && latest.is_some_and(|latest| latest.heading == from);
            sheet.arrow(scaled(signs(from), 212.0, 58.0), scaled(signs(from), GOAL_X - 8.0, 19.0), is_lit);
        }
    }
    for heading in Heading::ALL {
        let was_left = fired.iter().any(|fired| fired.from == heading);
        sheet.state(heading, current == heading, was_left, lang);
    }
    Panel::bare(sheet.figure, sheet.viewport)
}

/// The diagram as a pupil fills it in: the arrows so far, and the one being tried, which may be wrong.
pub fn partial(
    done: &[(Heading, Surface, Heading)],
    asked: (Heading, Surface),
    tried: Option<Heading>,
    frame: Area,
    lang: Lang,
) -> Panel {
    let mut sheet = Sheet::new(frame);
    let name = |surface: Surface| say!(lang, format!("event-{}", surface.name()));
    for (from, surface, to) in done.iter().filter(|(from, _, to)| (*from, Some(*to)) != (asked.0, tried)) {
        sheet.transition(*from, *to, name(*surface), false);
    }
    if let Some(to) = tried.filter(|to| *to != asked.0) {
        sheet.transition(asked.0, to, name(asked.1), true);
    }
    for heading in Heading::ALL {
        sheet.state(heading, heading == asked.0, false, lang);
    }
    Panel::bare(sheet.figure, sheet.viewport)
}

/// The arrows that a frame's checks followed, in order.
fn transitions(state: &State, lang: Lang) -> Vec<Transition> {
    let (mut from, mut fired) = (state.arriving, Vec::new());
    let flips = Surface::ALL.into_iter().zip(state.effects).filter_map(|(surface, effect)| Some((surface, effect?)));
    // A rule may turn the ball otherwise than its contacts do, and then one arrow stands for all of them.
    let is_flipped = |flip| flips.clone().filter(|(_, found)| *found == flip).count() % 2 == 1;
    let by_contacts =
        Heading { up: from.up != is_flipped(Flip::Vertical), left: from.left != is_flipped(Flip::Horizontal) };
    for (surface, flip) in flips.clone() {
        let to = match flip {
            _ if by_contacts != state.heading => state.heading,
            Flip::Vertical => Heading { up: !from.up, ..from },
            Flip::Horizontal => Heading { left: !from.left, ..from },
            Flip::Goal => from,
        };
        let is_end = flip == Flip::Vertical && matches!(surface, Surface::Paddle(_));
        let name = if is_end { Event::PaddleEnd.name() } else { surface.name() };
        if to != from && !matches!(surface, Surface::Goal(_)) {
            fired.push(Transition { from, to, name: say!(lang, format!("event-{name}")) });
        }
        from = to;
    }
    fired
}

fn signs(heading: Heading) -> Vec2 {
    let (x, y) = heading.signs();
    Vec2::new(x as f64, y as f64)
}

fn scaled(signs: Vec2, x: f64, y: f64) -> Spot {
    Spot::new(signs.x * x, signs.y * y)
}

struct Sheet {
    figure: Figure,
    viewport: Viewport,
    /// Of the state at the bottom right, and half its size.
    centre: Vec2,
    half: Vec2,
    has_goals: bool,
    lit_tone: Tone,
    /// How far the latest transition has come along its arrow.
    travelled: Option<f64>,
}

impl Sheet {
    /// A narrow frame loses the goals, and then the states' names.
    fn new(frame: Area) -> Self {
        let (mut viewport, mut centre, mut half) =
            (Viewport::fitting(EXTENT, frame), Vec2::new(136.0, 68.0), Vec2::new(72.0, 22.0));
        let has_goals =
            viewport.scale >= LEAST_SCALE && (viewport.scale >= 1.1 || frame.width() > frame.height() * 1.6);
        if !has_goals {
            viewport.scale = (frame.width() / 400.0).min(frame.height() / 170.0).clamp(LEAST_SCALE, 1.25);
            let room = viewport.visible();
            half.x = if room.width() < 385.0 { 30.0 } else { half.x };
            centre = Vec2::new((room.x1 - 80.0).clamp(50.0, 170.0), (room.y1 - 34.0).clamp(36.0, 125.0));
            half.y = half.y.min(centre.y / 2.4);
        }
        Self { figure: Figure::default(), viewport, centre, half, has_goals, lit_tone: Tone::Across, travelled: None }
    }

    fn text(&mut self, text: String, tone: Tone, place: Placement, face: Face, size: f64) {
        self.figure.text(text, tone, place).style(face, (size * self.viewport.scale).round() as f32);
    }

    fn tone(&self, is_lit: bool) -> Tone {
        if is_lit { self.lit_tone } else { Tone::Muted }
    }

    fn arrow(&mut self, from: Spot, to: Spot, is_lit: bool) {
        let tone = self.tone(is_lit);
        self.figure.mark(Shape::Arrow(from, to), tone).width(if is_lit { 4.0 } else { 1.5 } * self.viewport.scale);
        if let Some(share) = self.travelled.filter(|_| is_lit) {
            self.figure.mark(Shape::Dot(from.lerp(to, share)), tone).width(8.0 * self.viewport.scale);
        }
    }

    fn transition(&mut self, from: Heading, to: Heading, name: String, is_lit: bool) {
        let [start, end] = [from, to].map(|heading| scaled(signs(heading), self.centre.x, self.centre.y));
        let direction = (end - start).normalize();
        let (start, end, side) = if start.x != end.x && start.y != end.y {
            (
                start + direction * 62.0,
                end - direction * 62.0,
                Vec2::new(-direction.y.signum() * direction.x.signum(), 1.0),
            )
        } else {
            // Opposite arrows keep to opposite sides, like traffic.
            let side = if start.y == end.y { -direction.turn_90() } else { direction.turn_90() };
            let clear = direction * ((self.half.dot(direction)).abs() + 6.0);
            (start + clear + side * 9.0, end - clear + side * 9.0, side)
        };
        self.arrow(start, end, is_lit);
        let place = Placement::Fixed(start.midpoint(end) + Vec2::new(side.x * 8.0, side.y * 4.0), side);
        self.text(name, self.tone(is_lit), place, if is_lit { Face::Bold } else { Face::Regular }, 15.0);
    }

    fn state(&mut self, heading: Heading, is_current: bool, was_left: bool, lang: Lang) {
        let centre = scaled(signs(heading), self.centre.x, self.centre.y);
        let core = Area::from_center_size(centre, (2.0 * (self.half.x - self.half.y), 0.0));
        let pill = self.figure.mark(Shape::Convex(Outline::around(core, self.half.y)), Tone::Border).width(2.0);
        if is_current {
            pill.fill(Tone::Circle, 1.0).tone = Tone::Circle;
        } else if was_left {
            pill.dashed().tone = Tone::Circle;
        }
        let tone = if is_current { Tone::Paper } else { Tone::Ink };
        let name = if self.half.x > 40.0 { heading_name(heading, lang) } else { heading_arrow(heading).into() };
        self.text(name, tone, Placement::Fixed(centre, Vec2::ZERO), Face::Medium, 17.0);
    }

    /// A goal or a serve: something that happens to the ball, and not a state that it stays in.
    fn stop(&mut self, centre: Spot, name: String, is_lit: bool) {
        let tone = self.tone(is_lit);
        let outline = Outline::around(Area::from_center_size(centre, (56.0, 16.0)), 6.0);
        self.figure.mark(Shape::Convex(outline), tone).width(if is_lit { 2.5 } else { 1.0 }).fill(tone, 0.07);
        self.text(
            name,
            tone,
            Placement::Fixed(centre, Vec2::ZERO),
            if is_lit { Face::Bold } else { Face::Regular },
            15.0,
        );
    }
}
