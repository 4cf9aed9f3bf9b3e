//! The exact rule, and the plausible mistakes that are kept to teach with. Each says only what it does otherwise.

mod bounding_box;
mod edges_only;
mod flip_both;
mod flip_on_overlap;
mod float;
mod left_edge;
mod no_d;
mod textbook;

use std::fmt;

pub use float::FloatWork;

use super::{Allowance, BallEvidence, Bouncing, EdgeEvidence, Evidence, Move, RectEvidence, Subject};
use crate::collision::{BallTest, Court, EdgeTest, Heading, Method, Pair, RectTest, Shapes};
use crate::geometry::{Num, Point};

pub struct Preset {
    pub name: &'static str,
    pub is_faulty: bool,
    pub subjects: &'static [Subject],
    /// The Python functions that it changes, and those that mend it where the exact ones alone would not.
    pub python: &'static str,
    pub remedy: &'static str,
    amend_edge: fn(&mut EdgeEvidence),
    amend_rect: fn(&mut RectEvidence),
    step_ball: fn(&Court, Heading, Num) -> Point,
    pub bounce: fn(&Court, Heading) -> BallEvidence,
}

/// What a mistake starts from.
const FAULTY: Preset = Preset { is_faulty: true, ..Preset::EXACT };

impl Preset {
    pub const EXACT: Self = Self {
        name: "exact",
        is_faulty: false,
        subjects: &[Subject::Edge, Subject::Rect, Subject::Flappy, Subject::Ball, Subject::Pair],
        python: "",
        remedy: "",
        amend_edge: |_| {},
        amend_rect: |_| {},
        step_ball: Court::ball_after_step,
        bounce: |court, heading| BallEvidence { test: BallTest::run(court, heading), bouncing: Bouncing::AtContact },
    };

    pub const ALL: [&Self; 9] = [
        &Self::EXACT,
        &bounding_box::RULE,
        &no_d::RULE,
        &left_edge::RULE,
        &edges_only::RULE,
        &float::RULE,
        &textbook::RULE,
        &flip_on_overlap::RULE,
        &flip_both::RULE,
    ];

    pub fn evidence(&self, shapes: &Shapes) -> Evidence {
        match shapes {
            Shapes::Pair(pair) => self.of_pair(pair),
            Shapes::Ball(court, heading) => Evidence::Ball((self.bounce)(court, *heading).into()),
        }
    }

    fn of_pair(&self, pair: &Pair) -> Evidence {
        let test = pair.test();
        match &test.method {
            Method::Edge(edge) => Evidence::Edge(self.of_edge(*edge).into()),
            Method::Rect(rect) => Evidence::Rect(self.of_rect(rect).into()),
            _ => Evidence::Pair(test.into()),
        }
    }

    fn of_edge(&self, test: EdgeTest) -> EdgeEvidence {
        let mut evidence = EdgeEvidence { test, allowance: Allowance::Leg, is_faulty: self.is_faulty };
        (self.amend_edge)(&mut evidence);
        evidence
    }

    pub fn of_rect(&self, &RectTest { circle, rect, within, edges }: &RectTest) -> RectEvidence {
        let (within, edges) = (Some(within), edges.map(|edge| self.of_edge(edge)));
        let mut evidence = RectEvidence { circle, rect, within, far_sides: None, edges, asks_edge: [true; 4] };
        (self.amend_rect)(&mut evidence);
        evidence
    }

    pub(super) fn hits(&self, pair: &Pair) -> bool {
        if self.is_faulty { self.of_pair(pair).verdict() } else { pair.verdict() }.is_hit()
    }

    pub(super) fn moves(&self, court: &Court, heading: Heading, speed: Num) -> Move {
        Move::of(&(self.bounce)(&Court { ball: (self.step_ball)(court, heading, speed), ..*court }, heading))
    }
}

impl fmt::Debug for Preset {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}
