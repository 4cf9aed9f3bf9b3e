//! Pong: paddles move, the ball moves, and every surface that it meets takes effect.

mod computer;
mod motion;
mod settings;

pub use settings::{Player, Pong, PongError};

use super::{Button, Dice, Event, Events, Game, Input};
use crate::collision::{BallTest, Check, Court, Flip, Hand, Heading, Rule, Subject, Surface};
use crate::geometry::{Num, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub court: Court,
    /// The heading that this frame's checks were given.
    pub arriving: Heading,
    /// The heading after this frame's events.
    pub heading: Heading,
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
    /// The checks that decided this frame.
    pub fn test(&self, state: &State) -> BallTest {
        BallTest::run(&state.court, state.arriving, self.rule)
    }

    pub fn winner(&self, state: &State) -> Option<Hand> {
        Hand::BOTH.into_iter().find(|hand| self.play_to > 0 && state.score[*hand as usize] >= self.play_to)
    }

    /// Where the ball will be, a point for each bounce, if no key is pressed in the next `frames`.
    pub fn path_ahead(&self, mut state: State, frames: u32) -> Vec<State> {
        let mut path = vec![state];
        for frame in 1..=frames {
            if state.events.iter().any(Event::ends_rally) {
                break;
            }
            self.tick(&mut state, Input::NONE);
            if !state.events.is_empty() || frame == frames {
                path.push(state);
            }
        }
        path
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
        for hand in Hand::BOTH {
            let wish = match self.players[hand as usize] {
                Player::Computer => computer::wish(state, hand).clamp(-self.paddle_speed, self.paddle_speed),
                Player::Human => {
                    let [up, down] = Button::of(hand).map(|button| i64::from(input.holds(button)));
                    self.paddle_speed * (down - up)
                }
            };
            motion::move_paddle(&mut state.court, hand, wish);
        }
    }

    fn take_effect(&self, state: &mut State, check: &Check) {
        let event = match check.surface {
            Surface::Top => Event::Top,
            Surface::Bottom => Event::Bottom,
            Surface::Paddle(_) if check.effect() == Some(Flip::Vertical) => Event::PaddleEnd,
            Surface::Paddle(hand) => {
                state.speed = (state.speed + self.speed_up).min(Num::LIMIT);
                self.misjudge(state);
                [Event::LeftPaddle, Event::RightPaddle][hand as usize]
            }
            Surface::Goal(hand) => {
                state.score[hand.other() as usize] += 1;
                [Event::LeftGoal, Event::RightGoal][hand as usize]
            }
        };
        state.events.add(event);
    }
}

impl Game for Pong {
    type State = State;
    const SUBJECT: Subject = Subject::Ball;
    const BUTTONS: &'static [Button] = &[Button::LeftUp, Button::LeftDown, Button::RightUp, Button::RightDown];

    fn start(&self) -> State {
        State {
            court: self.court,
            arriving: self.heading,
            heading: self.heading,
            speed: self.speed,
            moved: Num::ZERO,
            score: [0, 0],
            events: Events::default(),
            draws: 0,
            misjudgement: 0,
        }
    }

    fn tick(&self, state: &mut State, input: Input) {
        let serves = std::mem::take(&mut state.events).iter().any(Event::ends_rally);
        if serves {
            self.serve(state);
        }
        self.move_paddles(state, input);
        let speed = if serves { Num::ZERO } else { state.speed };
        state.moved = motion::move_ball(&mut state.court, state.heading, speed, self.rule);

        state.arriving = state.heading;
        let test = self.test(state);
        state.heading = test.leaving;
        for check in test.fired() {
            self.take_effect(state, check);
        }
        if motion::has_left_court(&state.court) && !state.events.iter().any(Event::ends_rally) {
            state.events.add(Event::Escaped);
        }
    }

    fn events(state: &State) -> Events {
        state.events
    }

    fn is_over(&self, state: &State) -> bool {
        self.winner(state).is_some()
    }

    fn agree(one: &State, other: &State) -> bool {
        (one.court, one.heading, one.events) == (other.court, other.heading, other.events)
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn with_rule(&self, rule: Rule) -> Self {
        Self { rule, ..*self }
    }

    fn buttons(&self) -> Vec<Button> {
        self.humans().flat_map(Button::of).collect()
    }

    /// The nearest paddle that a person plays moves towards the pointer, as fast as its keys would move it.
    fn is_countable(&self) -> bool {
        self.court.is_countable()
    }

    fn steer(&self, state: &State, pointer: Point) -> Input {
        let nearest = self.humans().min_by_key(|hand| (state.court.paddle(*hand).x - pointer.x).abs());
        nearest.map_or(Input::NONE, |hand| {
            let (paddle, [up, down]) = (state.court.paddle(hand), Button::of(hand));
            let below = pointer.y - paddle.y - paddle.h / 2;
            Input::NONE.with(up, below * 2 < -self.paddle_speed).with(down, below * 2 > self.paddle_speed)
        })
    }
}
