//! What a pupil can be asked to predict. Each value comes from the real test or the real game.

use crate::collision::{Court, EdgeTest, Hand, Method, Pair, Rule, Shapes};
use crate::game::Game;
use crate::geometry::{Decimal, Num, Point, Real, Root};
use crate::scene::{GameScene, Scene};
use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Offset,
    D,
    FirstLimit,
    SecondLimit,
    Image,
    FarCorner,
    BottomContact,
    RightGoal,
    LeftFace,
    RightFace,
    RangeTop,
    RangeBottom,
    NextBallX,
    NextBall,
    NextBirdY,
    Distance,
    Reach,
    SharedWidth,
    FirstContact,
}

impl Quantity {
    /// Each with its name in a file, and the letters beside the box that it is typed into.
    const TABLE: [(Self, &'static str, &'static str); 19] = [
        (Self::Offset, "offset", ""),
        (Self::D, "d", "$d =$"),
        (Self::FirstLimit, "first-limit", ""),
        (Self::SecondLimit, "second-limit", ""),
        (Self::Image, "image", "$O′$"),
        (Self::FarCorner, "far-corner", ""),
        (Self::BottomContact, "bottom-contact", "$b_y =$"),
        (Self::RightGoal, "right-goal", "$b_x =$"),
        (Self::LeftFace, "left-face", "$b_x =$"),
        (Self::RightFace, "right-face", "$b_x =$"),
        (Self::RangeTop, "range-top", "$b_y =$"),
        (Self::RangeBottom, "range-bottom", "$b_y =$"),
        (Self::NextBallX, "next-ball-x", "$b_x =$"),
        (Self::NextBall, "next-ball", ""),
        (Self::NextBirdY, "next-bird-y", "$c_y =$"),
        (Self::Distance, "distance", ""),
        (Self::Reach, "reach", ""),
        (Self::SharedWidth, "shared-width", ""),
        (Self::FirstContact, "first-contact", "$t =$"),
    ];

    pub fn all() -> [Self; 19] {
        Self::TABLE.map(|(quantity, ..)| quantity)
    }

    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    pub fn letters(self) -> &'static str {
        Self::TABLE[self as usize].2
    }

    /// Whether it is about the frame after the scene's own.
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::NextBallX | Self::NextBall | Self::NextBirdY)
    }

    /// One number, or two for a point. Absent if `scene` has no such thing.
    pub fn value(self, scene: &Scene) -> Option<Vec<Decimal>> {
        let number = |number: Num| Some(vec![number.into()]);
        let point = |point: Point| Some(vec![point.x.into(), point.y.into()]);
        match (self, scene) {
            (Self::NextBirdY, Scene::Flappy(game)) => number(state(game, 1).bird_y),
            (Self::NextBallX, Scene::Pong(game)) => number(state(game, 1).court.ball.x),
            (Self::NextBall, Scene::Pong(game)) => point(state(game, 1).court.ball),
            (_, Scene::Pong(game)) => self.on_court(&state(game, 0).court),
            (_, Scene::Flappy(_)) => None,
            (_, Scene::Probe(probe)) => match (self, probe.shapes, probe.side) {
                (Self::Image, Shapes::Edge(circle, _) | Shapes::Rect(circle, _), _) => point(circle.centre.reflected()),
                (Self::FarCorner, Shapes::Rect(_, rect), _) => point(rect.corners()[2]),
                (_, Shapes::Pair(pair), _) => self.of_pair(&pair),
                (_, Shapes::Ball(court, _), _) => self.on_court(&court),
                (_, Shapes::Edge(circle, edge), _) => self.at_edge(&EdgeTest::run(circle, edge, Rule::Exact)),
                (_, Shapes::Rect(circle, rect), side) => {
                    self.at_edge(&EdgeTest::run(circle, rect.edge(side?), Rule::Exact))
                }
            },
        }
    }

    fn at_edge(self, test: &EdgeTest) -> Option<Vec<Decimal>> {
        let d = test.d().map(|d: Root| d.decimal(Num::PLACES, &[]));
        Some(vec![match self {
            Self::Offset => test.offset().into(),
            Self::D => d?,
            Self::FirstLimit => d?.negated().plus(test.edge.from),
            Self::SecondLimit => d?.plus(test.edge.to),
            _ => return None,
        }])
    }

    fn of_pair(self, pair: &Pair) -> Option<Vec<Decimal>> {
        Some(vec![match (self, pair.test().method) {
            (Self::Distance, Method::Distance(test)) => Real::root(test.squared).to_decimal(),
            (Self::Reach, Method::Distance(test)) => test.reach.into(),
            (Self::SharedWidth, Method::Intervals(test)) => test.axes[0].shared().into(),
            (Self::FirstContact, Method::Sweep(test)) => test.first_contact()?.to_decimal(),
            _ => return None,
        }])
    }

    fn on_court(self, court: &Court) -> Option<Vec<Decimal>> {
        let (room, [left, right]) = (court.anchor_room(), Hand::BOTH.map(|hand| court.paddle_zone(hand)));
        let numbers = match self {
            Self::FarCorner => vec![court.size.x, court.size.y],
            Self::BottomContact => vec![room.bottom()],
            Self::RightGoal => vec![room.right()],
            Self::LeftFace => vec![left.right()],
            Self::RightFace => vec![right.x],
            Self::RangeTop => vec![left.y],
            Self::RangeBottom => vec![left.bottom()],
            _ => return None,
        };
        Some(numbers.into_iter().map(Decimal::from).collect())
    }
}

/// An exact value has to be met exactly, and an irrational one to one decimal place.
pub(super) fn agrees(value: &[Decimal], answer: &[Num]) -> bool {
    let slack = |value: &Decimal| if value.rounded { Num::ONE / 20 } else { Num::ZERO };
    value.len() == answer.len()
        && value.iter().zip(answer).all(|(value, answer)| (value.to_num() - *answer).abs() <= slack(value))
}

fn state<G: Game>(scene: &GameScene<G>, frames_later: u32) -> G::State {
    let timeline = Timeline::replay(scene.recording.clone());
    let mut state = timeline.state().clone();
    if frames_later > 0 && !timeline.is_over() {
        timeline.game().tick(&mut state, timeline.input_at(timeline.frame() + 1));
    }
    state
}
