//! A recording of a real game on show: a cursor in its frames, its audit, and the shapes that have been picked.

use std::rc::Rc;
use std::sync::Arc;

use super::{Action, Direction, Effect, GameCommand, Notice, Session, Tab, savable};
use crate::collision::{Pair, Shapes};
use crate::document::recording::{ENDING, RECORDER, RECORDER_NAME, Recording, Shape, ShapeId};
use crate::document::scene::{self, ProbeKind, ProbeScene, Scene};
use crate::recorded::{self, Audit, Choices, Finding, Follow, Other, Role};
use crate::rule::{Rule, Subject};
use crate::text::Message;
use crate::timeline::Clock;

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayCommand {
    /// Runs a game under the recorder, or where that cannot be done, hands the recorder out.
    Record,
    /// Brings the recording to the front of My code, or puts it behind the editor.
    Show(bool),
    OpenFinding(usize),
    /// Absent to let go of those that are picked.
    Pick(Option<ShapeId>),
    Follow(ShapeId),
    Call(ShapeId, Role),
    Prove,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub recording: Arc<Recording>,
    pub audit: Rc<Audit>,
    pub frame: usize,
    pub is_playing: bool,
    pub speed: f64,
    /// Whether My code leads here, and not to the editor.
    pub(super) is_in_front: bool,
    choices: Choices,
    /// The one that was opened, since a frame may have several.
    finding: Option<usize>,
    /// At most two, the latest last.
    picked: Vec<ShapeId>,
    clock: Clock,
}

impl Replay {
    /// On its first fault.
    fn new(recording: Arc<Recording>) -> Self {
        let (choices, finding, picked, clock) = Default::default();
        let audit = Rc::new(recorded::audit(&recording, &choices));
        let frame = audit.findings.iter().find(|finding| finding.is_fault()).map(|finding| finding.frame);
        let frame = frame.or(audit.following.map(|(_, first)| first)).unwrap_or(0);
        Self {
            recording,
            audit,
            frame,
            is_playing: false,
            speed: 1.0,
            is_in_front: true,
            choices,
            finding,
            picked,
            clock,
        }
    }

    pub fn last_frame(&self) -> usize {
        self.recording.frame_count() - 1
    }

    /// What happened in the frame on show, with its index.
    pub fn finding(&self) -> Option<(usize, &Finding)> {
        let findings = &self.audit.findings;
        let first = findings.partition_point(|finding| finding.frame < self.frame);
        let here = || (first..).zip(&findings[first..]).take_while(|(_, finding)| finding.frame == self.frame);
        here()
            .find(|(index, _)| Some(*index) == self.finding)
            .or_else(|| here().min_by_key(|(_, finding)| !finding.is_fault()))
    }

    pub fn followed(&self) -> Option<Shape<'_>> {
        self.recording.shape(self.frame, self.audit.followed_in(self.frame)?)
    }

    pub fn picked(&self) -> Vec<Shape<'_>> {
        self.picked.iter().filter_map(|id| self.recording.shape(self.frame, *id)).collect()
    }

    /// The two that are picked, or the followed shape with the one that is picked or that it met.
    pub fn in_question(&self) -> Vec<Shape<'_>> {
        let mut shapes = self.picked();
        if let (true, Some((_, Finding { other: Other::Shape(id), .. }))) = (shapes.is_empty(), self.finding()) {
            shapes.extend(self.recording.shape(self.frame, *id));
        }
        if let Some(followed) = self.followed().filter(|followed| shapes.len() < 2 && !shapes.contains(followed)) {
            shapes.insert(0, followed);
        }
        shapes
    }

    pub fn pair(&self) -> Option<Pair> {
        match self.in_question()[..] {
            _ if self.picked().is_empty() => Some(self.finding()?.1.pair),
            [one, other] => Pair::new([one.body(), other.body()], None),
            _ => None,
        }
    }

    /// The known mistake that the finding on show looks like, with shapes that it is about.
    pub fn mistake(&self) -> Option<(Rule, Shapes)> {
        let name = self.finding()?.1.mistake?;
        [(Subject::Rect, ProbeKind::Rect), (Subject::Edge, ProbeKind::Vertical), (Subject::Pong, ProbeKind::Ball)]
            .into_iter()
            .find_map(|(subject, kind)| {
                Some((Rule::known_for(subject).find(|rule| rule.name() == name)?, kind.first_shapes()))
            })
    }

    pub fn next_finding(&self, direction: Direction) -> Option<usize> {
        let findings = &self.audit.findings;
        match direction {
            Direction::Back => findings.partition_point(|finding| finding.frame < self.frame).checked_sub(1),
            Direction::Forward => Some(findings.partition_point(|finding| finding.frame <= self.frame))
                .filter(|next| *next < findings.len()),
        }
    }

    fn seek(&mut self, frame: usize) {
        (self.frame, self.is_playing) = (frame.min(self.last_frame()), false);
    }

    fn open_finding(&mut self, index: usize) {
        if let Some(frame) = self.audit.findings.get(index).map(|finding| finding.frame) {
            (self.finding, self.picked) = (Some(index), Vec::new());
            self.seek(frame);
        }
    }

    fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        change(&mut self.choices);
        (self.audit, self.finding, self.picked) =
            (recorded::audit(&self.recording, &self.choices).into(), None, Vec::new());
    }

    /// It takes the games' own commands, as far as they make sense for frames that cannot be changed.
    pub(super) fn play(&mut self, command: GameCommand) {
        match command {
            GameCommand::Play(plays) => {
                self.frame = if plays && self.frame == self.last_frame() { 0 } else { self.frame };
                (self.is_playing, self.clock) = (plays, Clock::default());
            }
            GameCommand::Frame(direction) => self.seek(direction.from(self.frame, self.recording.frame_count())),
            GameCommand::Event(direction) => {
                self.next_finding(direction).into_iter().for_each(|index| self.open_finding(index))
            }
            GameCommand::Seek(frame) => self.seek(frame as usize),
            GameCommand::Speed(speed) => self.speed = speed,
            _ => {}
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Step(direction) | Action::Frame(direction) => self.play(GameCommand::Frame(direction)),
            Action::Event(direction) => self.play(GameCommand::Event(direction)),
            Action::PlayPause => self.play(GameCommand::Play(!self.is_playing)),
            Action::PlayAgain | Action::Reset => self.seek(0),
            _ => {}
        }
    }

    pub(super) fn pass_time(&mut self, seconds: f64) {
        self.clock.advance(if self.is_playing { seconds } else { 0.0 }, self.speed);
        while self.is_playing && self.clock.take_tick() {
            self.frame = (self.frame + 1).min(self.last_frame());
            self.is_playing = self.frame < self.last_frame();
        }
    }

    pub(super) fn save(&self) -> Effect {
        let stem = self.recording.game.trim_end_matches(".py").replace(|sign: char| !sign.is_alphanumeric(), "-");
        Effect::Save { name: format!("{stem}.{ENDING}"), bytes: self.recording.text().into() }
    }
}

impl Session {
    pub fn shown_replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|_| self.tab == Tab::Recording)
    }

    pub(super) fn shown_replay_mut(&mut self) -> Option<&mut Replay> {
        self.replay.as_mut().filter(|_| self.tab == Tab::Recording)
    }

    pub(super) fn open_recording(&mut self, recording: Arc<Recording>) {
        self.replay = Some(Replay::new(recording));
        self.show_tab(Tab::Recording);
    }

    pub(super) fn apply_to_replay(&mut self, command: ReplayCommand) -> Result<Option<Effect>, Message> {
        match (command, &mut self.replay) {
            (ReplayCommand::Record, _) if self.is_web_page => {
                self.notify(Notice::Done(Message::new("recorder-how").with("file", RECORDER_NAME)));
                return Ok(Some(Effect::Save { name: RECORDER_NAME.into(), bytes: RECORDER.into() }));
            }
            (ReplayCommand::Record, _) => return Ok(Some(Effect::Record)),
            (_, None) => {}
            (ReplayCommand::Show(is_in_front), Some(_)) => {
                self.show_tab(if is_in_front { Tab::Recording } else { Tab::MyCode })
            }
            (ReplayCommand::OpenFinding(index), Some(replay)) => replay.open_finding(index),
            (ReplayCommand::Pick(None), Some(replay)) => replay.picked.clear(),
            (ReplayCommand::Pick(Some(id)), Some(replay)) => {
                let others = Vec::from_iter(replay.picked().iter().map(|shape| shape.id).filter(|other| *other != id));
                let is_new = !replay.picked.contains(&id);
                replay.picked = others.last().copied().into_iter().chain(is_new.then_some(id)).collect();
                replay.is_playing = false;
            }
            (ReplayCommand::Follow(id), Some(replay)) => replay.choose(|choices| choices.follow = Follow::Shape(id)),
            (ReplayCommand::Call(id, role), Some(replay)) => replay.choose(|choices| choices.roles.push((id, role))),
            (ReplayCommand::Prove, Some(replay)) => {
                let Some(pair) = replay.pair() else { return Ok(None) };
                // A circle meets a rectangle or an upright line in the course's own way.
                let shapes =
                    if pair.travel.is_some() { Shapes::Pair(pair) } else { scene::shapes(&pair.bodies, None, None)? };
                self.open(savable(Scene::Probe(ProbeScene::new(shapes)))?);
                self.notify(Notice::Done(Message::new("recorded-way-back")));
            }
        }
        Ok(None)
    }
}
