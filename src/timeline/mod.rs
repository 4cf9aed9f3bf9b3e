//! A recorded game: its inputs, the frames that follow from them, and a cursor.
//!
//! Frame 0 is the start, and the input of frame n turns frame n − 1 into frame n. Under a faulty
//! rule the exact rule runs beside it on the same inputs, as a ghost.

mod clock;
mod referee;
mod track;

use std::cell::OnceCell;
use std::ops::RangeInclusive;

pub use clock::Clock;
use track::Track;

use crate::audit;
use crate::audit::path::Fault;
use crate::game::{Event, Events, Game, Input};
use crate::rule::{Answer, Rule};
use referee::Referee;

/// Over four and a half hours of play.
pub const MOST_FRAMES: u32 = 1_000_000;
const FRAMES_AHEAD: u32 = 110;

/// All that has to be kept to have a game again.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording<G> {
    pub game: G,
    /// The input of frame n is at index n − 1.
    pub inputs: Vec<Input>,
    pub frame: u32,
}

#[derive(Clone, Debug)]
pub struct Timeline<G: Game> {
    /// May run past the game's end, so that another rule or an edit can bring those frames back.
    inputs: Vec<Input>,
    track: Track<G>,
    ghost: Option<Track<G>>,
    parting: Option<u32>,
    /// For a program, which is not judged by the ghost.
    referee: Option<Referee<G>>,
    frame: u32,
    state: G::State,
    /// Each is worked out at most once for a frame, so that showing it again asks nothing of the rule.
    evidence: OnceCell<G::Evidence>,
    ahead: OnceCell<Vec<G::State>>,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G) -> Self {
        Self::replay(Recording { game, inputs: Vec::new(), frame: 0 })
    }

    pub fn replay(Recording { game, inputs, frame }: Recording<G>) -> Self {
        let ghost = game.rule().is_faulty().then(|| Track::new(game.with_rule(Rule::EXACT)));
        let referee = game.rule().program().map(|_| Referee::default());
        let mut timeline = Self { inputs, ghost, referee, ..Self::on(Track::new(game)) };
        timeline.note_parting(0);
        timeline.run_on_from(0);
        timeline.seek(frame);
        timeline
    }

    /// Frames that were computed elsewhere. They are shown like any others, and cannot be steered or edited.
    pub fn given(game: G, start: G::State, later: impl IntoIterator<Item = G::State>) -> Self {
        Self::on(Track::given(game, start, later))
    }

    fn on(track: Track<G>) -> Self {
        let (state, (inputs, evidence, ahead)) = (track.state_at(0, &[]), Default::default());
        Self { inputs, track, ghost: None, parting: None, referee: None, frame: 0, state, evidence, ahead }
    }

    pub fn recording(&self) -> Recording<G> {
        Recording { game: self.game().clone(), inputs: self.inputs.clone(), frame: self.frame }
    }

    pub fn game(&self) -> &G {
        &self.track.game
    }

    pub fn frame(&self) -> u32 {
        self.frame
    }

    pub fn last_frame(&self) -> u32 {
        self.track.last_frame
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// What the rule said of the current frame.
    pub fn answer(&self) -> &Answer {
        self.track.answer_at(self.frame)
    }

    pub fn evidence(&self) -> &G::Evidence {
        self.evidence.get_or_init(|| self.game().evidence(&self.state))
    }

    /// The current frame and those to come, up to the end of a rally: as recorded, or else with no key pressed.
    pub fn ahead(&self) -> &[G::State] {
        self.ahead.get_or_init(|| {
            let mut states = self.read(self.frame..=self.frame + FRAMES_AHEAD, |_, state| state.clone());
            let (mut state, is_open) = (self.state.clone(), self.frame == self.last_frame() && !self.track.is_given());
            while is_open && states.len() <= FRAMES_AHEAD as usize && !self.game().is_over(&state) {
                self.game().tick(&mut state, Input::NONE);
                states.push(state.clone());
            }
            let end = states.iter().position(|state| G::events(state).iter().any(Event::ends_rally));
            states.truncate(end.map_or(states.len(), |end| end + 1));
            states
        })
    }

    /// Whether nothing can follow the current frame.
    pub fn is_over(&self) -> bool {
        self.game().is_over(&self.state)
            || self.frame >= if self.track.is_given() { self.last_frame() } else { MOST_FRAMES }
    }

    pub fn input_at(&self, frame: u32) -> Input {
        frame.checked_sub(1).and_then(|index| self.inputs.get(index as usize)).copied().unwrap_or_default()
    }

    /// The frame at which the latest near miss that is known by `frame` was nearest.
    pub fn near_miss_before(&self, frame: u32) -> Option<u32> {
        self.read(frame..=frame, |_, state| G::highlight(state)).pop().flatten()
    }

    pub fn events(&self) -> &[(u32, Events)] {
        &self.track.events
    }

    /// The events up to and including the current frame.
    pub fn past_events(&self) -> &[(u32, Events)] {
        &self.events()[..self.events().partition_point(|(frame, _)| *frame <= self.frame)]
    }

    /// What `read` finds in each of `frames` that has been played.
    pub fn read<T>(&self, frames: RangeInclusive<u32>, read: impl Fn(u32, &G::State) -> T) -> Vec<T> {
        self.track.read(*frames.start(), *frames.end(), &self.inputs, read)
    }

    /// The first frame at which the rule's answer is wrong.
    pub fn parting(&self) -> Option<u32> {
        self.parting
    }

    /// What is wrong with the ball's path there, under a program.
    pub fn path_fault(&self) -> Option<Fault> {
        self.referee.as_ref()?.fault
    }

    /// The exact rule's frame and state: the current frame, or its last if it ended sooner.
    pub fn ghost(&self) -> Option<(u32, G::State)> {
        let ghost = self.ghost.as_ref()?;
        Some((self.frame.min(ghost.last_frame), ghost.state_at(self.frame, &self.inputs)))
    }

    pub fn seek(&mut self, frame: u32) {
        self.frame = frame.min(self.last_frame());
        self.state = self.track.state_at(self.frame, &self.inputs);
        (self.evidence, self.ahead) = Default::default();
    }

    /// Plays one frame with `input`. Whatever was recorded after the cursor is forgotten.
    pub fn play(&mut self, input: Input) {
        if self.track.is_given() {
            self.seek(self.frame + 1);
        } else if !self.is_over() {
            self.cut(self.frame);
            self.inputs.truncate(self.frame as usize);
            self.inputs.push(input);
            self.run_on_from(self.frame);
            self.seek(self.frame + 1);
        }
    }

    /// Changes the inputs of recorded frames, and works out everything after them again.
    pub fn edit(&mut self, frames: RangeInclusive<u32>, change: impl Fn(Input) -> Input) {
        let (first, last) = ((*frames.start()).max(1), (*frames.end()).min(MOST_FRAMES));
        if first > last || self.track.is_given() {
            return;
        }
        let unchanged = (first - 1).min(self.last_frame());
        self.cut(unchanged);
        self.inputs.resize(self.inputs.len().max(last as usize), Input::NONE);
        for input in &mut self.inputs[first as usize - 1..last as usize] {
            *input = change(*input);
        }
        self.run_on_from(unchanged);
        self.seek(self.frame);
    }

    fn cut(&mut self, frame: u32) {
        let is_shortened = frame < self.last_frame();
        for track in std::iter::once(&mut self.track).chain(&mut self.ghost) {
            track.cut(frame, &self.inputs);
        }
        self.parting = self.parting.filter(|parting| *parting <= frame);
        if let Some(referee) = self.referee.as_mut().filter(|_| is_shortened && self.parting.is_none()) {
            *referee = Referee::default();
            self.track.read(0, frame, &self.inputs, |at, state| {
                referee.objects(&self.track.game, state, self.track.answer_at(at))
            });
        }
    }

    fn run_on_from(&mut self, frame: u32) {
        for index in frame as usize..self.inputs.len() {
            if self.track.is_over() {
                break;
            }
            for track in std::iter::once(&mut self.track).chain(&mut self.ghost) {
                track.push(self.inputs[index]);
            }
            self.note_parting(index as u32 + 1);
        }
    }

    fn note_parting(&mut self, frame: u32) {
        let differs = |ghost: &Track<G>| audit::compare(self.track.answer_at(frame), ghost.answer_at(frame)).is_some();
        let is_wrong = self.parting.is_none()
            && match &mut self.referee {
                Some(referee) => referee.objects(&self.track.game, &self.track.last_state, self.track.answer_at(frame)),
                None => self.ghost.as_ref().is_some_and(differs),
            };
        if is_wrong {
            self.parting = Some(frame);
        }
    }
}
