//! Any two bodies, and the test that suits them.

use super::{
    AxesTest, DistanceTest, EdgeTest, IntervalTest, NearestTest, RectTest, SidesTest, SweepTest, TurnTest, Verdict,
};
use crate::geometry::{Axis, Body, Circle, Edge, Form, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The first is the one that moves. Of two that stand still, it is the simpler.
    pub bodies: [Body; 2],
    /// How far the first moves in one frame.
    pub travel: Option<Point>,
    pub approach: Approach,
}

/// A circle meets an upright or flat segment, or a rectangle, in the course's own way as well as in the general one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    General,
    /// The segment keeps this direction, even when it has no length.
    Edge(Axis),
    FourEdges,
}

/// What kind of pair it is, whatever its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub forms: [Form; 2],
    pub moves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PairTest {
    pub pair: Pair,
    pub method: Method,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Method {
    Edge(EdgeTest),
    Rect(Box<RectTest>),
    Distance(DistanceTest),
    Intervals(IntervalTest),
    Nearest(Box<NearestTest>),
    Turn(TurnTest),
    Sides(SidesTest),
    Axes(AxesTest),
    Sweep(SweepTest),
}

impl Pairing {
    pub fn all() -> impl Iterator<Item = Self> {
        let forms = || Form::ALL.into_iter().flat_map(|first| Form::ALL.map(|second| [first, second]));
        let all = [false, true].into_iter().flat_map(move |moves| forms().map(move |forms| Self { forms, moves }));
        all.filter(|pairing| pairing.has_test())
    }

    pub fn name(self) -> String {
        format!("{}{}-{}", if self.moves { "moving-" } else { "" }, self.forms[0].name(), self.forms[1].name())
    }

    fn has_test(self) -> bool {
        let can_move = matches!(self.forms, [Form::Circle | Form::Rect, Form::Circle | Form::Segment | Form::Rect]);
        if self.moves { can_move } else { self.forms.is_sorted() }
    }
}

impl Pair {
    /// Takes the bodies in either order. A circle moves before a rectangle does, and of two alike the first.
    pub fn new(mut bodies: [Body; 2], travel: Option<Point>) -> Option<Self> {
        let rank = |body: &Body| (travel.is_some() && body.form() == Form::Segment, body.form());
        if rank(&bodies[0]) > rank(&bodies[1]) {
            bodies.swap(0, 1);
        }
        travel.map_or(Some(Self { bodies, travel, approach: Approach::General }), |travel| Self::moving(bodies, travel))
    }

    /// A circle or a rectangle, against a circle, a segment or a rectangle.
    pub fn moving(bodies: [Body; 2], travel: Point) -> Option<Self> {
        Some(Self { bodies, travel: Some(travel), approach: Approach::General })
            .filter(|pair| pair.pairing().has_test())
    }

    pub fn circle_and_edge(circle: Circle, edge: Edge) -> Self {
        Self {
            bodies: [Body::Circle(circle), Body::Segment(edge.ends())],
            travel: None,
            approach: Approach::Edge(edge.axis),
        }
    }

    pub fn circle_and_rect(circle: Circle, rect: Rect) -> Self {
        Self { bodies: [Body::Circle(circle), Body::Rect(rect)], travel: None, approach: Approach::FourEdges }
    }

    pub fn as_edge(&self) -> Option<(Circle, Edge)> {
        let ([Body::Circle(circle), Body::Segment(ends)], Approach::Edge(axis)) = (self.bodies, self.approach) else {
            return None;
        };
        let [a, b] = ends.map(|end| axis.upright(end));
        Some((circle, Edge::new(axis, a.x, a.y, b.y)))
    }

    pub fn as_rect(&self) -> Option<(Circle, Rect)> {
        let ([Body::Circle(circle), Body::Rect(rect)], Approach::FourEdges) = (self.bodies, self.approach) else {
            return None;
        };
        Some((circle, rect))
    }

    pub fn pairing(&self) -> Pairing {
        Pairing { forms: self.bodies.map(|body| body.form()), moves: self.travel.is_some() }
    }

    /// By the quickest test, for when nobody reads the working.
    pub fn verdict(&self) -> Verdict {
        match (self.bodies, self.travel) {
            ([Body::Circle(circle), Body::Rect(rect)], None) => NearestTest::decide(circle, rect).1,
            _ => self.test().verdict(),
        }
    }

    pub fn test(&self) -> PairTest {
        let as_circle = |body: Body| Circle { centre: body.anchor(), r: body.radius() };
        let method = match (self.bodies, self.travel) {
            _ if let Some((circle, edge)) = self.as_edge() => Method::Edge(EdgeTest::run(circle, edge)),
            _ if let Some((circle, rect)) = self.as_rect() => Method::Rect(RectTest::run(circle, rect).into()),
            (_, Some(travel)) => Method::Sweep(SweepTest::of(self, travel)),
            ([_, Body::Point(_) | Body::Circle(_)], _) => {
                Method::Distance(DistanceTest::run(self.bodies.map(as_circle)))
            }
            ([Body::Point(_) | Body::Rect(_), Body::Rect(_)], _) => Method::Intervals(IntervalTest::run(self.bodies)),
            ([Body::Circle(circle), Body::Segment(ends)], _) => Method::Turn(TurnTest::run(circle, ends)),
            ([Body::Circle(circle), Body::Rect(rect)], _) => Method::Nearest(NearestTest::run(circle, rect).into()),
            ([Body::Point(_), _] | [_, Body::Segment(_) | Body::Rect(_)], _) => {
                Method::Sides(SidesTest::run(self.bodies))
            }
            ([_, Body::Polygon(_)], _) => Method::Axes(AxesTest::run(self.bodies)),
        };
        PairTest { pair: *self, method }
    }
}

impl PairTest {
    pub fn verdict(&self) -> Verdict {
        match &self.method {
            Method::Edge(test) => test.verdict,
            Method::Rect(test) => test.verdict(),
            Method::Distance(test) => test.verdict,
            Method::Intervals(test) => test.verdict,
            Method::Nearest(test) => test.verdict,
            Method::Turn(test) => test.verdict,
            Method::Sides(test) => test.verdict,
            Method::Axes(test) => test.verdict,
            Method::Sweep(test) => test.verdict,
        }
    }
}
