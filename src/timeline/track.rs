//! One run of a game under one rule: enough states to reach any frame quickly, its events, and the rule's answers.

use crate::game::{Events, Game, Input};
use crate::rule::Answer;
use crate::rule::Decide;
use crate::text::Message;

/// A seek replays at most this many ticks.
const CHECKPOINT_EVERY: u32 = 64;
/// The evaluator's steps that one run may take, so that a saved game opens within seconds whatever its code.
const MOST_EFFORT: u64 = 400_000_000;

#[derive(Clone, Debug)]
pub(super) struct Track<G: Game> {
    pub game: G,
    /// The state of every frame that is a multiple of `stride`.
    checkpoints: Vec<G::State>,
    stride: u32,
    /// In order of frame.
    pub events: Vec<(u32, Events)>,
    /// Those that were not clear, in order of frame. A frame is replayed from these, and the rule is asked only once.
    answers: Vec<(u32, Answer)>,
    effort: u64,
    pub last_frame: u32,
    pub last_state: G::State,
}

impl<G: Game> Track<G> {
    pub fn new(game: G) -> Self {
        let (start, answer) = game.start();
        Self::starting(game, start, answer, CHECKPOINT_EVERY)
    }

    /// Frames that were computed elsewhere. Each is kept, so none is ever replayed.
    pub fn given(game: G, start: G::State, later: impl IntoIterator<Item = G::State>) -> Self {
        let mut track = Self::starting(game, start, Answer::Clear, 1);
        for state in later {
            (track.last_frame, track.last_state) = (track.last_frame + 1, state);
            track.keep(Answer::Clear);
        }
        track
    }

    fn starting(game: G, last_state: G::State, answer: Answer, stride: u32) -> Self {
        let (checkpoints, events, answers) = Default::default();
        let mut track = Self { game, checkpoints, stride, events, answers, effort: 0, last_frame: 0, last_state };
        track.keep(answer);
        track
    }

    pub fn is_given(&self) -> bool {
        self.stride == 1
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over(&self.last_state)
    }

    /// Adds a frame, unless the game is over.
    pub fn push(&mut self, input: Input) {
        if !self.is_over() {
            let answer = match self.game.rule().program() {
                None => self.game.tick(&mut self.last_state, input),
                Some(program) => {
                    let refusal =
                        (self.effort > MOST_EFFORT).then(|| Answer::Failure(Message::new("error-code-game-too-long")));
                    let before = program.effort();
                    let answer = self.game.advance(&mut self.last_state, input, refusal.as_ref());
                    self.effort += program.effort() - before;
                    answer
                }
            };
            self.last_frame += 1;
            self.keep(answer);
        }
    }

    fn keep(&mut self, answer: Answer) {
        let (frame, events) = (self.last_frame, G::events(&self.last_state));
        if !events.is_empty() {
            self.events.push((frame, events));
        }
        if answer != Answer::Clear {
            self.answers.push((frame, answer));
        }
        if frame.is_multiple_of(self.stride) {
            self.checkpoints.push(self.last_state.clone());
        }
    }

    pub fn answer_at(&self, frame: u32) -> &Answer {
        match self.answers.last() {
            Some((last, _)) if *last >= frame => self
                .answers
                .binary_search_by_key(&frame, |(at, _)| *at)
                .map_or(&Answer::Clear, |index| &self.answers[index].1),
            _ => &Answer::Clear,
        }
    }

    /// Forgets every frame after `frame`.
    pub fn cut(&mut self, frame: u32, inputs: &[Input]) {
        if frame < self.last_frame {
            self.last_state = self.state_at(frame, inputs);
            self.effort = self.effort / u64::from(self.last_frame) * u64::from(frame);
            self.last_frame = frame;
            self.checkpoints.truncate((frame / self.stride) as usize + 1);
            self.events.truncate(self.events.partition_point(|(at, _)| *at <= frame));
            self.answers.truncate(self.answers.partition_point(|(at, _)| *at <= frame));
        }
    }

    /// The state at `frame`, or the last one if the run is shorter.
    pub fn state_at(&self, frame: u32, inputs: &[Input]) -> G::State {
        if frame >= self.last_frame {
            return self.last_state.clone();
        }
        let mut state = self.checkpoints[(frame / self.stride) as usize].clone();
        (frame - frame % self.stride + 1..=frame).for_each(|next| self.replay(&mut state, next, inputs));
        state
    }

    /// Turns the state of the frame before into that of `frame`.
    fn replay(&self, state: &mut G::State, frame: u32, inputs: &[Input]) {
        match self.is_given() {
            true => state.clone_from(&self.checkpoints[frame as usize]),
            false => _ = self.game.advance(state, inputs[frame as usize - 1], Some(self.answer_at(frame))),
        }
    }

    /// What `read` finds in each of the frames `first..=last` that the run has.
    pub fn read<T>(
        &self,
        first: u32,
        last: u32,
        inputs: &[Input],
        mut read: impl FnMut(u32, &G::State) -> T,
    ) -> Vec<T> {
        let mut state = self.state_at(first, inputs);
        (first..=last.min(self.last_frame))
            .map(|frame| {
                if frame > first {
                    self.replay(&mut state, frame, inputs);
                }
                read(frame, &state)
            })
            .collect()
    }
}
