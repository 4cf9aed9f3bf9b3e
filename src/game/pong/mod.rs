//! Pong: paddles move, the ball moves, and every surface that it meets takes effect.

mod computer;
mod motion;
mod settings;

pub use settings::{Player, Pong, PongError};

use super::{Button, Dice, Event, Events, Game, Input};
use crate::audit::path::{Fault, Watch};
use crate::collision::{Court, Flip, Heading, Surface, Team};
use crate::geometry::{Num, Point};
use crate::rule::{Answer, BallEvidence, Move, Rule, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub court: Court,
    /// The heading that this frame's checks were given.
    pub arriving: Heading,
    /// The heading after this frame's events.
    pub heading: Heading,
    /// What each of `Surface::ALL` did in this frame.
    pub effects: [Option<Flip>; 6],
    pub speed: Num,
    /// How far the ball went in this frame, on each axis.
    pub moved: Num,
    pub score: [u32; 2],
    pub events: Events,
    /// How many random draws have been made.
    draws: u32,
    /// How far off the computer's aim is on this approach, in thousandths of its reach.
    misjudgement: i64,
}

impl Pong {
    pub fn winner(&self, state: &State) -> Option<Team> {
        Team::BOTH.into_iter().find(|team| self.play_to > 0 && state.score[*team as usize] >= self.play_to)
    }

    fn draw(&self, state: &mut State, most: i64) -> i64 {
        state.draws = state.draws.wrapping_add(1);
        Dice::new(self.seed, state.draws.into()).roll(0..=most)
    }

    fn misjudge(&self, state: &mut State) {
        state.misjudgement = self.draw(state, 2 * computer::WORST_AIM) - computer::WORST_AIM;
    }

    fn serve(&self, state: &mut State) {
        state.court.ball = state.court.serving_spot();
        // The ball still heads for the side that let it through.
        state.heading.up = self.draw(state, 1) == 0;
        state.speed = self.speed;
        state.events.add(Event::Serve);
        self.misjudge(state);
    }

    fn move_paddles(&self, state: &mut State, input: Input) {
        for team in Team::BOTH {
            let wish = match self.players[team as usize] {
                Player::Computer => computer::wish(state, team).clamp(-self.paddle_speed, self.paddle_speed),
                Player::Human => {
                    let [up, down] = Button::of(team).map(|button| i64::from(input.holds(button)));
                    self.paddle_speed * (down - up)
                }
            };
            motion::move_paddle(&mut state.court, team, wish);
        }
    }

    fn take_effect(&self, state: &mut State, surface: Surface, flip: Flip) {
        let event = match surface {
            Surface::Top => Event::Top,
            Surface::Bottom => Event::Bottom,
            Surface::Paddle(_) if flip == Flip::Vertical => Event::PaddleEnd,
            Surface::Paddle(team) => {
                state.speed = (state.speed + self.speed_up).min(Num::LIMIT);
                self.misjudge(state);
                [Event::LeftPaddle, Event::RightPaddle][team as usize]
            }
            Surface::Goal(team) => {
                state.score[team.other() as usize] += 1;
                [Event::LeftGoal, Event::RightGoal][team as usize]
            }
        };
        state.events.add(event);
    }
}

impl Game for Pong {
    type State = State;
    type Evidence = BallEvidence;
    const SUBJECT: Subject = Subject::Pong;
    const BUTTONS: &'static [Button] = &[Button::LeftUp, Button::LeftDown, Button::RightUp, Button::RightDown];

    fn start(&self) -> (State, Answer) {
        let state = State {
            court: self.court,
            arriving: self.heading,
            heading: self.heading,
            speed: self.speed,
            moved: Num::ZERO,
            score: [0, 0],
            events: Events::default(),
            draws: 0,
            misjudgement: 0,
            effects: [None; 6],
        };
        (state, Answer::Clear)
    }

    fn advance(&self, state: &mut State, input: Input, kept: Option<&Answer>) -> Answer {
        let serves = std::mem::take(&mut state.events).iter().any(Event::ends_rally);
        if serves {
            self.serve(state);
        }
        self.move_paddles(state, input);
        let speed = if serves { Num::ZERO } else { state.speed };
        let answer = kept.cloned().unwrap_or_else(|| self.rule.ask_move(&state.court, state.heading, speed));
        let moved =
            if let Answer::Move(moved) = answer { moved } else { Move::clear(&state.court, state.heading, speed) };
        (state.moved, state.court.ball) = ((moved.ball.x - state.court.ball.x).abs(), moved.ball);
        (state.arriving, state.heading, state.effects) = (state.heading, moved.leaving, moved.effects);
        for (surface, effect) in Surface::ALL.into_iter().zip(moved.effects) {
            effect.into_iter().for_each(|flip| self.take_effect(state, surface, flip));
        }
        if let Answer::Failure(_) = answer {
            state.events.add(Event::Failure);
        }
        if motion::has_left_court(&state.court) && !state.events.iter().any(Event::ends_rally) {
            state.events.add(Event::Escaped);
        }
        answer
    }

    fn evidence(&self, state: &State) -> BallEvidence {
        (self.rule.steps().bounce)(&state.court, state.arriving)
    }

    fn path_fault(&self, watch: &mut Watch, before: &State, after: &State) -> Option<Fault> {
        if after.events.has(Event::Serve) {
            *watch = Watch::default();
            return None;
        }
        let velocity = |(x, y)| Point::new(before.speed * x, before.speed * y);
        let court = Court { ball: before.court.ball, ..after.court };
        watch.see(&court, velocity(after.arriving.signs()), after.court.ball, velocity(after.heading.signs()))
    }

    fn events(state: &State) -> Events {
        state.events
    }

    fn is_over(&self, state: &State) -> bool {
        self.winner(state).is_some() || state.events.has(Event::Failure)
    }

    fn rule(&self) -> &Rule {
        &self.rule
    }

    fn with_rule(&self, rule: Rule) -> Self {
        Self { rule, ..*self }
    }

    fn buttons(&self) -> Vec<Button> {
        self.humans().flat_map(Button::of).collect()
    }

    fn is_countable(&self) -> bool {
        self.court.is_countable()
    }

    /// The nearest paddle that a person plays moves towards the pointer, as fast as its keys would move it.
    fn steer(&self, state: &State, pointer: Point) -> Input {
        let nearest = self.humans().min_by_key(|team| (state.court.paddle(*team).x - pointer.x).abs());
        nearest.map_or(Input::NONE, |team| {
            let (paddle, [up, down]) = (state.court.paddle(team), Button::of(team));
            let below = pointer.y - paddle.y - paddle.h / 2;
            Input::NONE.with(up, below * 2 < -self.paddle_speed).with(down, below * 2 > self.paddle_speed)
        })
    }
}
