//! The game beside a building course's page, run by the pupil's functions so far.

mod runner;

use crate::document::lesson::{Game, Lesson};
use crate::picture::built::Frame;
use crate::text::Message;
use crate::timeline::Clock;
use runner::Runner;

/// A game that nobody steers stops after twenty seconds, so that a window left alone comes to rest.
const UNWATCHED_FRAMES: u32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PreviewCommand {
    PlayPause,
    Restart,
    /// Until the first, the game plays itself.
    Steer(Steering),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steering {
    #[default]
    Nothing,
    Up,
    Down,
    /// The game is held at this height.
    Pointer(f64),
}

#[derive(Clone, Debug)]
pub struct Preview {
    pub game: Game,
    pub frame: Frame,
    pub is_playing: bool,
    /// Why it has stopped, if the code is to blame.
    pub fault: Option<Message>,
    /// Absent while it plays itself.
    pub steering: Option<Steering>,
    /// A press that no frame has seen yet.
    will_flap: bool,
    runner: Option<Runner>,
    frames_left: u32,
    clock: Clock,
}

impl Preview {
    pub(super) fn new(game: Game) -> Self {
        let (fault, steering, runner, clock) = Default::default();
        let frame = runner::first_frame(game);
        Self { game, frame, is_playing: false, fault, steering, will_flap: false, runner, frames_left: 0, clock }
    }

    pub fn has_crashed(&self) -> bool {
        matches!(&self.frame, Frame::Flappy(sky) if sky.has_crashed)
    }

    /// `codes` has the pupil's code for each page, up to the one on show.
    pub(super) fn apply(&mut self, command: PreviewCommand, lesson: &Lesson, codes: Vec<Option<String>>) {
        match command {
            PreviewCommand::PlayPause if self.is_playing => self.is_playing = false,
            PreviewCommand::PlayPause => self.play(lesson, codes),
            PreviewCommand::Restart => {
                self.runner = None;
                self.play(lesson, codes);
            }
            PreviewCommand::Steer(steering) => {
                let is_held = |steering| !matches!(steering, None | Some(Steering::Nothing));
                let is_press = is_held(Some(steering)) && !is_held(self.steering);
                if is_press && !self.is_playing {
                    self.play(lesson, codes);
                }
                (self.steering, self.frames_left) = (Some(steering), UNWATCHED_FRAMES);
                self.will_flap |= is_press;
            }
        }
    }

    /// Goes on from a pause, unless the code has changed.
    fn play(&mut self, lesson: &Lesson, codes: Vec<Option<String>>) {
        if self.has_crashed() || self.runner.as_ref().is_none_or(|runner| runner.codes != codes) {
            *self = Self::new(self.game);
            match Runner::start(self.game, lesson, codes) {
                Ok((runner, frame)) => (self.runner, self.frame) = (Some(runner), frame),
                Err(fault) => self.fault = Some(fault),
            }
        }
        (self.is_playing, self.frames_left) = (self.runner.is_some(), UNWATCHED_FRAMES);
    }

    pub(in crate::session) fn pass_time(&mut self, seconds: f64) {
        if self.is_playing {
            self.clock.advance(seconds, 1.0);
        }
        while self.is_playing && self.clock.take_tick() {
            let push = self.steering.map(|steering| self.push(steering));
            let Some(runner) = &mut self.runner else { return };
            match runner.next_frame(push) {
                Ok(frame) => self.frame = frame,
                Err(fault) => (self.fault, self.runner) = (Some(fault), None),
            }
            (self.will_flap, self.frames_left) = (false, self.frames_left.saturating_sub(1));
            self.is_playing = self.runner.is_some() && self.frames_left > 0 && !self.has_crashed();
        }
    }

    /// For Flappy, anything but 0 is a flap. For Pong, it is how far down the left paddle would like to go.
    fn push(&self, steering: Steering) -> f64 {
        let Frame::Pong { court, .. } = &self.frame else { return f64::from(self.will_flap) };
        match steering {
            Steering::Nothing => 0.0,
            Steering::Up => -court.size.y.to_f64(),
            Steering::Down => court.size.y.to_f64(),
            Steering::Pointer(y) => y - (court.paddles[0].y + court.paddle_size.y / 2).to_f64(),
        }
    }
}
