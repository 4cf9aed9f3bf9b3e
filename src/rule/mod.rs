//! What answers a game's questions: the exact test, a plausible mistake, or any other rule. `audit` judges the answers.

mod evidence;
pub mod mistakes;
mod presets;
pub mod program;

use std::fmt::Debug;
use std::sync::Arc;

pub use evidence::{Allowance, BallEvidence, Bouncing, EdgeEvidence, Evidence, RectEvidence};
pub use presets::{FloatWork, Preset};
use program::Program;

use crate::collision::{Approach, BallTest, Court, Flip, Heading, Pair, Shapes};
use crate::geometry::{Num, Point};
use crate::text::Message;

/// A rule that nothing else in the program knows of. What it leaves out, it answers exactly.
pub trait Decide: Debug + Send + Sync {
    fn name(&self) -> &'static str;

    fn program(&self) -> Option<&Program> {
        None
    }

    fn applies_to(&self, _: Subject) -> bool {
        true
    }

    /// How many of the evaluator's steps all its answers so far have taken.
    fn effort(&self) -> u64 {
        0
    }

    /// Whether it is meant for whole numbers only, and so is to be shaded by its answers at those.
    fn wants_whole_numbers(&self) -> bool {
        false
    }

    /// Whether either answer will do where shapes only touch.
    fn chooses_at_touches(&self) -> bool {
        false
    }

    fn hits(&self, pair: &Pair) -> Result<bool, Message> {
        Ok(Preset::EXACT.hits(pair))
    }

    fn moves(&self, court: &Court, heading: Heading, speed: Num) -> Result<Move, Message> {
        Ok(Preset::EXACT.moves(court, heading, speed))
    }
}

#[derive(Clone, Debug)]
pub enum Rule {
    Preset(&'static Preset),
    Own(Arc<dyn Decide>),
}

/// What a rule can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Edge,
    Rect,
    Flappy,
    /// The ball, standing still.
    Ball,
    Pong,
    Pair,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    /// No hit, or a full step in which the ball meets nothing.
    #[default]
    Clear,
    Hit,
    Move(Move),
    Failure(Message),
}

/// One frame of the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub ball: Point,
    pub leaving: Heading,
    /// What each of `Surface::ALL` did.
    pub effects: [Option<Flip>; 6],
}

impl Move {
    /// A full step that meets nothing.
    pub fn clear(court: &Court, heading: Heading, speed: Num) -> Self {
        let (x_sign, y_sign) = heading.signs();
        Self { ball: court.ball + Point::new(speed * x_sign, speed * y_sign), leaving: heading, effects: [None; 6] }
    }

    pub fn of(test: &BallTest) -> Self {
        Self { ball: test.court.ball, leaving: test.leaving, effects: test.checks.map(|check| check.effect()) }
    }
}

impl Subject {
    pub fn of(shapes: &Shapes) -> Self {
        match shapes.pair().map(|pair| pair.approach) {
            None => Self::Ball,
            Some(Approach::General) => Self::Pair,
            Some(Approach::Edge(_)) => Self::Edge,
            Some(Approach::FourEdges) => Self::Rect,
        }
    }
}

impl Rule {
    pub const EXACT: Self = Self::Preset(&Preset::EXACT);

    /// The exact rule, and then the presets.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Preset::ALL.into_iter().map(Self::Preset)
    }

    pub fn all_for(subject: Subject) -> impl Iterator<Item = Self> {
        Self::all().filter(move |rule| rule.applies_to(subject))
    }

    /// The presets, and then the mistakes that are written in Python.
    pub fn known_for(subject: Subject) -> impl Iterator<Item = Self> {
        Self::all().chain(mistakes::all().iter().cloned()).filter(move |rule| rule.applies_to(subject))
    }

    /// Whether it is somebody's own code, and so may well be right.
    pub fn is_own_code(&self) -> bool {
        self.name() == Program::OWN
    }

    /// Whether it is a mistake whose cause and cure are known.
    pub fn has_cause(&self) -> bool {
        self.steps().is_faulty || self.program().is_some() && !self.is_own_code()
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Preset(preset) => preset.name,
            Self::Own(own) => own.name(),
        }
    }

    /// Whether it has to be audited.
    pub fn is_faulty(&self) -> bool {
        !matches!(self, Self::Preset(preset) if !preset.is_faulty)
    }

    pub fn applies_to(&self, subject: Subject) -> bool {
        match self {
            Self::Preset(preset) => {
                preset.subjects.contains(&if subject == Subject::Pong { Subject::Ball } else { subject })
            }
            Self::Own(own) => own.applies_to(subject),
        }
    }

    pub fn program(&self) -> Option<&Program> {
        if let Self::Own(own) = self { own.program() } else { None }
    }

    /// Whether it is known never to find a hit on what the circle's square does not reach.
    pub fn is_local(&self) -> bool {
        matches!(self, Self::Preset(_))
    }

    pub fn ask_hit(&self, pair: &Pair) -> Answer {
        let hits = match self {
            Self::Preset(preset) => Ok(preset.hits(pair)),
            Self::Own(own) => own.hits(pair),
        };
        hits.map_or_else(Answer::Failure, |hits| if hits { Answer::Hit } else { Answer::Clear })
    }

    pub fn ask_move(&self, court: &Court, heading: Heading, speed: Num) -> Answer {
        let clear = Move::clear(court, heading, speed);
        let moved = match self {
            Self::Preset(_) if court.is_open_at(court.ball) && court.is_open_at(clear.ball) => return Answer::Clear,
            Self::Preset(preset) => Ok(preset.moves(court, heading, speed)),
            Self::Own(own) => own.moves(court, heading, speed),
        };
        moved.map_or_else(Answer::Failure, |moved| if moved == clear { Answer::Clear } else { Answer::Move(moved) })
    }

    /// The preset whose steps are shown for it. A rule that tells of none stands beside the exact proof.
    pub fn steps(&self) -> &'static Preset {
        if let Self::Preset(preset) = self { preset } else { &Preset::EXACT }
    }

    pub fn evidence(&self, shapes: &Shapes) -> Evidence {
        self.steps().evidence(shapes)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::EXACT
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Preset(one), Self::Preset(other)) => one.name == other.name,
            (Self::Own(one), Self::Own(other)) => {
                Arc::ptr_eq(one, other) || one.program().is_some_and(|one| Some(one) == other.program())
            }
            _ => false,
        }
    }
}

impl Eq for Rule {}
