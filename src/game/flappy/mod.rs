//! Flappy: a circle flies through the gaps in a list of obstacles.

mod course;
mod passes;
mod settings;

use std::ops::Range;

pub use course::Obstacle;
pub use passes::{Pass, Passes};
pub use settings::{Flappy, FlappyError, Flight};

use super::{Button, Event, Events, Game, Input};
use crate::collision::{Pair, RectTest, SweepTest, Verdict};
use crate::geometry::{Body, Circle, Num, Point, Rect, Side};
use crate::rule::{Answer, RectEvidence, Rule, Subject};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    frame: u32,
    pub bird_y: Num,
    /// The last frame's change in y.
    pub velocity: Num,
    pub flapping: bool,
    /// From left to right.
    pub obstacles: Vec<Obstacle>,
    pub score: u32,
    /// How many frames so far have had [`Event::Tunnel`].
    pub tunnels: u32,
    pub events: Events,
    pub passes: Passes,
    /// The newest obstacle's number, and the top of its gap.
    newest: (u32, Num),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pipe {
    Upper,
    Lower,
}

impl Pipe {
    pub const BOTH: [Self; 2] = [Self::Upper, Self::Lower];
}

/// The test of the bird against one pipe of one obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encounter {
    pub obstacle: Obstacle,
    pub pipe: Pipe,
    pub test: RectEvidence,
}

impl State {
    pub fn has_crashed(&self) -> bool {
        [Event::Hit, Event::Ceiling, Event::Floor, Event::Failure].into_iter().any(|event| self.events.has(event))
    }
}

impl Flappy {
    pub fn bird(&self, state: &State) -> Circle {
        Circle::new(self.bird_x(), state.bird_y, self.radius)
    }

    /// The room between the bird's rim and the ceiling, and between it and the floor.
    pub fn clearances(&self, state: &State) -> [(Side, Num); 2] {
        [(Side::Top, state.bird_y - self.radius), (Side::Bottom, self.size.y - state.bird_y - self.radius)]
    }

    /// How far the bird can move towards the ceiling or the floor in the next frame.
    pub fn next_move_towards(&self, state: &State, side: Side) -> Num {
        match (self.flight, side) {
            (Flight::Steady, Side::Top) => self.rise,
            (Flight::Steady, _) => self.sink,
            (Flight::Gravity, Side::Top) => self.flap,
            (Flight::Gravity, _) => state.velocity + self.gravity,
        }
    }

    /// The bird's last move, as the pipes saw it.
    pub fn last_move(&self, state: &State) -> Point {
        Point::new(self.speed, state.velocity)
    }

    /// The ceiling or the floor, if the bird's rim has met it.
    fn grounding(&self, state: &State) -> Option<(Side, Verdict)> {
        self.clearances(state)
            .into_iter()
            .map(|(side, clearance)| (side, Verdict::from_clearance(clearance)))
            .find(|(_, verdict)| verdict.is_hit())
    }

    pub fn sky(&self) -> Rect {
        Rect::spanning(Point::default(), self.size)
    }

    fn encounter(&self, state: &State, obstacle: Obstacle, pipe: Pipe) -> Encounter {
        let test = self.rule.steps().of_rect(&RectTest::run(self.bird(state), self.pipe(obstacle, pipe)));
        Encounter { obstacle, pipe, test }
    }

    fn fly(&self, state: &mut State, flapping: bool) {
        state.velocity = match self.flight {
            Flight::Steady if flapping => -self.rise,
            Flight::Steady => self.sink,
            Flight::Gravity if flapping && !state.flapping => -self.flap,
            Flight::Gravity => state.velocity + self.gravity,
        };
        state.bird_y += state.velocity;
        state.flapping = flapping;
    }

    /// The indices of the obstacles that the bird's square reaches, across.
    fn level_with_bird(&self, state: &State) -> Range<usize> {
        let (left, right) = (self.bird_x() - self.radius, self.bird_x() + self.radius);
        let first = state.obstacles.partition_point(|obstacle| obstacle.x + self.pipe_width < left);
        first..state.obstacles.partition_point(|obstacle| obstacle.x <= right)
    }

    /// The first answer that is not a miss. An hour's replay is spent here, and plain loops are the quickest.
    fn ask(&self, state: &State, level: Range<usize>) -> Answer {
        let (bird, is_local) = (self.bird(state), self.rule.is_local());
        for obstacle in if is_local { &state.obstacles[level] } else { &state.obstacles } {
            for pipe in Pipe::BOTH {
                let pipe = self.pipe(*obstacle, pipe);
                if is_local && (pipe.bottom() < bird.centre.y - bird.r || bird.centre.y + bird.r < pipe.y) {
                    continue;
                }
                match self.rule.ask_hit(&Pair::circle_and_rect(bird, pipe)) {
                    Answer::Clear => {}
                    answer => return answer,
                }
            }
        }
        Answer::Clear
    }

    fn test(&self, state: &mut State, level: Range<usize>, kept: Option<&Answer>) -> Answer {
        let answer = kept.map_or_else(|| self.ask(state, level), Answer::clone);
        match answer {
            Answer::Clear => {}
            Answer::Hit => state.events.add(Event::Hit),
            _ => state.events.add(Event::Failure),
        }
        if let Some((side, _)) = self.grounding(state) {
            state.events.add(if side == Side::Top { Event::Ceiling } else { Event::Floor });
        }
        answer
    }

    fn score(&self, state: &mut State) {
        // Where a pipe's left edge is once the pipe is wholly behind the bird.
        let behind = self.bird_x() - self.radius - self.pipe_width;
        let just_passed = |obstacle: &&Obstacle| obstacle.x < behind && obstacle.x + self.speed >= behind;
        let passed = state.obstacles.iter().filter(just_passed).count();
        if passed > 0 && !state.has_crashed() {
            state.score += passed as u32;
            state.events.add(Event::Score);
        }
    }

    /// It only tells of what happened: the game tests each frame alone, and the bird flies on.
    fn notice_tunnel(&self, state: &mut State) {
        let (bird, travel) = (self.bird(state), self.last_move(state));
        // In a shorter move, the rim can do no more than shave a corner.
        let is_short = travel.x + travel.y.abs() <= bird.r || travel.dot(travel) <= bird.r.squared();
        if is_short || state.events.has(Event::Hit) {
            return;
        }
        let before = Circle { centre: bird.centre - travel, ..bird };
        let path = Rect::spanning(before.centre, bird.centre);
        let is_in_reach = |pipe: &Rect| {
            let meets = |from: Num, to: Num, low: Num, high: Num| from - bird.r <= high && low <= to + bird.r;
            meets(path.x, path.right(), pipe.x, pipe.right()) && meets(path.y, path.bottom(), pipe.y, pipe.bottom())
        };
        let pipes = state.obstacles.iter().flat_map(|obstacle| Pipe::BOTH.map(|pipe| self.pipe(*obstacle, pipe)));
        let mut sweeps = pipes.filter(is_in_reach).map(|pipe| SweepTest::run(before, travel, Body::Rect(pipe)));
        if sweeps.any(|sweep| sweep.tunnels() && sweep.verdict == Verdict::Overlap) {
            state.tunnels += 1;
            state.events.add(Event::Tunnel);
        }
    }
}

impl Game for Flappy {
    type State = State;
    type Evidence = Option<Encounter>;
    const SUBJECT: Subject = Subject::Flappy;
    const BUTTONS: &'static [Button] = &[Button::Flap];

    fn start(&self) -> (State, Answer) {
        let mut state = State {
            frame: 0,
            passes: Passes::default(),
            bird_y: self.bird_y,
            velocity: Num::ZERO,
            flapping: false,
            obstacles: Vec::new(),
            score: 0,
            tunnels: 0,
            events: Events::default(),
            newest: (0, self.bird_y - self.gap / 2),
        };
        self.lay_first_obstacles(&mut state);
        let level = self.level_with_bird(&state);
        let answer = self.test(&mut state, level, None);
        (state, answer)
    }

    fn advance(&self, state: &mut State, input: Input, kept: Option<&Answer>) -> Answer {
        (state.frame, state.events) = (state.frame + 1, Events::default());
        self.fly(state, input.holds(Button::Flap));
        self.move_obstacles(state);
        let level = self.level_with_bird(state);
        let answer = self.test(state, level.clone(), kept);
        self.score(state);
        self.notice_tunnel(state);
        self.note_passes(state, level);
        answer
    }

    /// The test that decides this frame: the deepest hit, or else the nearest obstacle's nearer pipe.
    fn evidence(&self, state: &State) -> Option<Encounter> {
        let centre = self.bird(state).centre;
        let rank = |&(obstacle, pipe): &(Obstacle, Pipe)| {
            let gap = self.pipe(obstacle, pipe).nearest(centre) - centre;
            let is_in_reach = gap.x.abs().max(gap.y.abs()) <= self.radius;
            let verdict =
                if is_in_reach { self.encounter(state, obstacle, pipe).test.verdict() } else { Verdict::Miss };
            (std::cmp::Reverse(verdict), gap.x.abs(), gap.y.abs())
        };
        // Beyond those that the bird's square reaches, only the next on each side can be the nearest.
        let level = self.level_with_bird(state);
        let near = &state.obstacles[level.start.saturating_sub(1)..state.obstacles.len().min(level.end + 1)];
        let (obstacle, pipe) =
            near.iter().flat_map(|obstacle| Pipe::BOTH.map(|pipe| (*obstacle, pipe))).min_by_key(rank)?;
        Some(self.encounter(state, obstacle, pipe))
    }

    fn is_plainly_wrong(&self, state: &State, answer: &Answer) -> bool {
        let exact = self.evidence(state).map_or(Verdict::Miss, |pipe| pipe.test.verdict());
        exact != Verdict::Touch && exact.is_hit() != (*answer == Answer::Hit)
    }

    fn events(state: &State) -> Events {
        state.events
    }

    fn is_over(&self, state: &State) -> bool {
        state.has_crashed()
    }

    fn rule(&self) -> &Rule {
        &self.rule
    }

    fn with_rule(&self, rule: Rule) -> Self {
        Self { rule, ..self.clone() }
    }

    /// Pipes that a file lists are part of what it shows.
    fn next_try(&self) -> Self {
        Self { seed: self.seed.wrapping_add(self.pipes.is_empty().into()), ..self.clone() }
    }

    fn highlight(state: &State) -> Option<u32> {
        state.passes.latest_near_miss.map(|(pass, _)| pass.frame)
    }

    fn buttons(&self) -> Vec<Button> {
        Self::BUTTONS.to_vec()
    }

    fn steer(&self, _: &State, _: Point) -> Input {
        Button::Flap.into()
    }
}
