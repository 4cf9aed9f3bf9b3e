//! A page's task, and how an answer to it is judged.

use super::arrows::Arrow;
use super::{CodeTask, Condition, Quantity, Words, quantity};
use crate::collision::{Heading, Shapes};
use crate::document::scene::{GameScene, Scene};
use crate::game::{Event, Game};
use crate::geometry::{Num, Point};
use crate::rule::Rule;
use crate::text::Lang;
use crate::timeline::{Recording, Timeline};

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub prompt: Words,
    pub hints: Vec<Words>,
    /// What is said once it is done.
    pub done: Words,
    pub kind: Kind,
}

/// `wrong` holds likely wrong answers, each with its own reply.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Predict {
        quantity: Quantity,
        answer: Vec<Num>,
        wrong: Vec<(Vec<Num>, Words)>,
    },
    /// As many different places are needed as `answer` has. With no conditions, they are those very places.
    Drag {
        until: Vec<Condition>,
        answer: Vec<Point>,
        wrong: Vec<(Vec<Condition>, Words)>,
    },
    Choose {
        choices: Vec<Choice>,
        answer: usize,
    },
    Step {
        until: Moment,
        answer: u32,
        wrong: Vec<(u32, Words)>,
    },
    Diagram,
    /// Any number no further than `within` from the answer is right.
    Number {
        answer: Num,
        within: Num,
        wrong: Vec<(Num, Words)>,
    },
    /// A written answer, which only the teacher can judge.
    Why,
    Code(CodeTask),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub text: Words,
    pub reply: Words,
    /// The rule that the scene switches to when this is chosen.
    pub rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Event(Event),
    /// The scene's rule and the exact one differ.
    Parting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Numbers(Vec<Num>),
    Shapes(Shapes),
    Choice(usize),
    Frame(u32),
    Arrow(Arrow, Heading),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The lesson's own.
    Written(Words),
    /// A message from the catalogues.
    General(&'static str),
}

impl Reply {
    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Written(words) => words.get(lang).to_owned(),
            Self::General(key) => lang.format(key, &[]),
        }
    }

    fn or_general(words: Option<&Words>, key: &'static str) -> Self {
        words.filter(|words| !words.is_empty()).cloned().map_or(Self::General(key), Self::Written)
    }
}

impl Kind {
    /// How many numbers are typed to answer it.
    pub fn boxes(&self) -> usize {
        match self {
            Self::Predict { answer, .. } => answer.len(),
            Self::Number { .. } => 1,
            _ => 0,
        }
    }
}

impl Task {
    /// Judges by the geometry of `scene`. Only a number and a choice go by the answer that the file states, and a
    /// choice is checked against the geometry when the file is read.
    pub fn judge(&self, scene: &Scene, given: &Answer) -> Result<(), Reply> {
        let (is_right, written, general) = match (&self.kind, given) {
            (Kind::Predict { quantity, wrong, .. }, Answer::Numbers(numbers)) => {
                let is_right = quantity.value(scene).is_some_and(|value| quantity::agrees(&value, numbers));
                (is_right, reply_to(wrong, |likely| likely == numbers), "reply-wrong-number")
            }
            (Kind::Number { answer, within, wrong }, Answer::Numbers(numbers)) => {
                let is_near = |other: &Num| matches!(numbers[..], [number] if (number - *other).abs() <= *within);
                (is_near(answer), reply_to(wrong, is_near), "reply-wrong-value")
            }
            (Kind::Drag { until, answer, wrong }, Answer::Shapes(shapes)) => {
                let all_hold = |conditions: &Vec<Condition>| {
                    conditions.iter().all(|condition| condition.holds(*shapes, scene.rule()))
                };
                let is_right = if until.is_empty() { answer.contains(&shapes.mover()) } else { all_hold(until) };
                (is_right, reply_to(wrong, all_hold), "reply-not-there")
            }
            (Kind::Choose { choices, answer }, Answer::Choice(chosen)) => {
                (chosen == answer, choices.get(*chosen).map(|choice| &choice.reply), "reply-wrong-choice")
            }
            (Kind::Step { until, wrong, .. }, Answer::Frame(frame)) => {
                let first = until.first_frame(scene, *frame);
                let general =
                    if first.is_some_and(|first| first < *frame) { "reply-too-late" } else { "reply-too-early" };
                (first == Some(*frame), reply_to(wrong, |likely| likely == frame), general)
            }
            (Kind::Diagram, Answer::Arrow(arrow, heading)) => (arrow.to() == *heading, None, arrow.mistake(*heading)),
            _ => (false, None, "reply-wrong-choice"),
        };
        if is_right { Ok(()) } else { Err(Reply::or_general(written, general)) }
    }

    /// The answers that solve it, in order. Code and a written answer have none.
    pub fn solution(&self, scene: &Scene) -> Vec<Answer> {
        match (&self.kind, scene) {
            (Kind::Predict { answer, .. }, _) => vec![Answer::Numbers(answer.clone())],
            (Kind::Drag { answer, .. }, Scene::Probe(probe)) => {
                answer.iter().map(|at| Answer::Shapes(probe.shapes.with_mover_at(*at))).collect()
            }
            (Kind::Number { answer, .. }, _) => vec![Answer::Numbers(vec![*answer])],
            (Kind::Drag { .. } | Kind::Why | Kind::Code(_), _) => Vec::new(),
            (Kind::Choose { answer, .. }, _) => vec![Answer::Choice(*answer)],
            (Kind::Step { answer, .. }, _) => vec![Answer::Frame(*answer)],
            (Kind::Diagram, _) => super::arrows::all().map(|arrow| Answer::Arrow(arrow, arrow.to())).into(),
        }
    }
}

fn reply_to<T>(wrong: &[(T, Words)], is_given: impl Fn(&T) -> bool) -> Option<&Words> {
    wrong.iter().find(|(likely, _)| is_given(likely)).map(|(_, reply)| reply)
}

impl Moment {
    pub fn all() -> Vec<Self> {
        Event::all().map(Self::Event).chain([Self::Parting]).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Event(event) => event.name(),
            Self::Parting => "parting",
        }
    }

    /// The first frame at which it happens, looking at least as far as `frames`.
    pub fn first_frame(self, scene: &Scene, frames: u32) -> Option<u32> {
        match scene {
            Scene::Probe(_) => None,
            Scene::Flappy(scene) => self.first_in(scene, frames),
            Scene::Pong(scene) => self.first_in(scene, frames),
        }
    }

    fn first_in<G: Game>(self, scene: &GameScene<G>, frames: u32) -> Option<u32> {
        let mut inputs = scene.recording.inputs.clone();
        inputs.resize(inputs.len().max(frames as usize), Default::default());
        let timeline = Timeline::replay(Recording { game: scene.recording.game.clone(), inputs, frame: 0 });
        match self {
            Self::Event(event) => {
                timeline.events().iter().find(|(_, events)| events.has(event)).map(|(frame, _)| *frame)
            }
            Self::Parting => timeline.parting(),
        }
    }
}
