//! What a pupil can be asked to predict. Each value comes from the real test or the real game.

use strum::{IntoStaticStr, VariantArray};

use crate::collision::{Court, EdgeTest, Method, Shapes, Team};
use crate::document::scene::{GameScene, Scene};
use crate::game::Game;
use crate::geometry::{Decimal, Num, Point, Real, Root};
use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What stands beside the box that it is typed into.
    pub fn letters(self) -> &'static str {
        match self {
            Self::D => "$d =$",
            Self::Image => "$O′$",
            Self::BottomContact | Self::RangeTop | Self::RangeBottom => "$b_y =$",
            Self::RightGoal | Self::LeftFace | Self::RightFace | Self::NextBallX => "$b_x =$",
            Self::NextBirdY => "$c_y =$",
            Self::FirstContact => "$t =$",
            _ => "",
        }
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
            (_, Scene::Probe(probe)) => match &probe.shapes {
                Shapes::Ball(court, _) => self.on_court(court),
                Shapes::Pair(pair) => match (self, pair.test().method) {
                    (Self::Image, Method::Edge(_) | Method::Rect(_)) => point(probe.shapes.mover().reflected()),
                    (Self::FarCorner, Method::Rect(test)) => point(test.rect.corners()[2]),
                    (_, Method::Edge(test)) => self.at_edge(&test),
                    (_, Method::Rect(test)) => self.at_edge(&test.edges[probe.side? as usize]),
                    (_, method) => self.of_pair(method),
                },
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

    fn of_pair(self, method: Method) -> Option<Vec<Decimal>> {
        Some(vec![match (self, method) {
            (Self::Distance, Method::Distance(test)) => Real::root(test.squared).to_decimal(),
            (Self::Reach, Method::Distance(test)) => test.reach.into(),
            (Self::SharedWidth, Method::Intervals(test)) => test.axes[0].shared().into(),
            (Self::FirstContact, Method::Sweep(test)) => test.first_contact()?.to_decimal(),
            _ => return None,
        }])
    }

    fn on_court(self, court: &Court) -> Option<Vec<Decimal>> {
        let (room, [left, right]) = (court.anchor_room(), Team::BOTH.map(|team| court.paddle_zone(team)));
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

pub(super) fn state<G: Game>(scene: &GameScene<G>, frames_later: u32) -> G::State {
    let timeline = Timeline::replay(scene.recording.clone());
    let mut state = timeline.state().clone();
    if frames_later > 0 && !timeline.is_over() {
        timeline.game().tick(&mut state, timeline.input_at(timeline.frame() + 1));
    }
    state
}
