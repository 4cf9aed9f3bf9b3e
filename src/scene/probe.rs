//! The `[probe]` table, and the scenes that the Probe starts with.

use super::reader::{Read, Table};
use super::writer::{Writer, list};
use super::{court, court_fault, read_position, read_rule};
use crate::collision::{Court, Heading, Rule, Shapes};
use crate::explain;
use crate::geometry::{Axis, Circle, Edge, Num, Point, Rect, Side};
use crate::text::{Lang, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeKind {
    Vertical,
    Horizontal,
    Rect,
    Ball,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProbeScene {
    pub shapes: Shapes,
    pub rule: Rule,
    /// The rectangle's edge whose own proof is open.
    pub side: Option<Side>,
    pub step: usize,
}

impl ProbeKind {
    pub const ALL: [Self; 4] = [Self::Vertical, Self::Horizontal, Self::Rect, Self::Ball];

    pub fn name(self) -> &'static str {
        ["vertical", "horizontal", "rect", "ball"][self as usize]
    }

    /// Each starts on an exact touch, with numbers that work by hand.
    pub fn first_scene(self) -> ProbeScene {
        let n = Num::whole;
        let circle = |x, y, r| Circle::new(n(x), n(y), n(r));
        ProbeScene::new(match self {
            Self::Vertical => Shapes::Edge(circle(170, 60, 50), Edge::new(Axis::Vertical, n(200), n(100), n(180))),
            Self::Horizontal => Shapes::Edge(circle(160, 60, 50), Edge::new(Axis::Horizontal, n(90), n(200), n(260))),
            Self::Rect => Shapes::Rect(circle(120, 60, 50), Rect::new(n(150), n(100), n(140), n(110))),
            Self::Ball => {
                let (size, paddle_size) = (Point::whole(240, 160), Point::whole(12, 60));
                let paddles = [Point::whole(24, 50), Point::whole(204, 60)];
                Shapes::Ball(
                    Court { size, ball: Point::whole(36, 70), ball_size: n(20), paddle_size, paddles },
                    Heading::UP_LEFT,
                )
            }
        })
    }
}

impl ProbeScene {
    /// Opens on the step that says most.
    pub fn new(shapes: Shapes) -> Self {
        Self::judged_by(shapes, Rule::Exact)
    }

    pub fn judged_by(shapes: Shapes, rule: Rule) -> Self {
        Self { shapes, rule, side: None, step: explain::opening_step(&shapes.test(rule)) }
    }

    pub fn kind(&self) -> ProbeKind {
        match self.shapes {
            Shapes::Edge(_, Edge { axis: Axis::Vertical, .. }) => ProbeKind::Vertical,
            Shapes::Edge(..) => ProbeKind::Horizontal,
            Shapes::Rect(..) => ProbeKind::Rect,
            Shapes::Ball(..) => ProbeKind::Ball,
        }
    }

    pub fn proof(&self, lang: Lang) -> explain::Proof {
        explain::proof(&self.shapes.test(self.rule), self.side, lang)
    }

    pub fn step_count(&self) -> usize {
        self.proof(Lang::default()).steps.len()
    }
}

pub fn circle([cx, cy, r]: [Num; 3]) -> Result<Circle, Message> {
    if r < Num::ZERO { Err(Message::new("error-negative-radius")) } else { Ok(Circle::new(cx, cy, r)) }
}

pub fn segment([x1, y1, x2, y2]: [Num; 4]) -> Result<Edge, Message> {
    Edge::between(Point::new(x1, y1), Point::new(x2, y2)).ok_or_else(|| Message::new("error-slanted"))
}

pub(super) fn read(table: &Table) -> Read<ProbeScene> {
    const CIRCLE_KEYS: [&str; 5] = ["circle", "segment", "rect", "horizontal", "edge"];
    table.allow_only(&[CIRCLE_KEYS.as_slice(), &court::KEYS, &["rule", "step"]].concat())?;
    let first_of = |keys: &[&'static str]| keys.iter().copied().find(|key| table.get(key).is_some());
    let clash = |one: &str, other: &'static str| {
        Err(table.problem(&[other], Message::new("error-keys-clash").with("one", one).with("other", other)))
    };
    let shapes = match (
        first_of(&CIRCLE_KEYS),
        first_of(&court::KEYS),
        first_of(&["segment", "horizontal"]),
        first_of(&["rect", "edge"]),
    ) {
        (Some(one), Some(other), ..) | (_, _, Some(one), Some(other)) => return clash(one, other),
        (_, Some(_), ..) => {
            let (court, heading) = court::read(table)?;
            court.check_layout().map_err(|error| court_fault(error).in_table(table))?;
            Shapes::Ball(court, heading)
        }
        (.., has_rect) => {
            read_circle_and_obstacle(table, if has_rect.is_some() { ProbeKind::Rect } else { ProbeKind::Vertical })?
        }
    };
    let mut scene = ProbeScene::judged_by(shapes, read_rule(table, shapes.subject())?);
    scene.side = table.optional("edge", |value| value.choice(&Side::ALL, Side::name))?;
    scene.step = read_position(table, "step", scene.step_count())?.unwrap_or(scene.step);
    Ok(scene)
}

fn read_circle_and_obstacle(table: &Table, kind: ProbeKind) -> Read<Shapes> {
    let mut shapes = kind.first_scene().shapes;
    if let Some(value) = table.get("circle") {
        shapes = shapes.with_circle(circle(value.numbers("[cx, cy, r]")?).map_err(|cause| value.problem(cause))?);
    }
    match &mut shapes {
        Shapes::Rect(_, rect) => {
            table.update("rect", rect, |value| {
                value.numbers("[x, y, w, h]").map(|[x, y, w, h]| Rect::new(x, y, w, h))
            })?;
        }
        Shapes::Edge(_, edge) => {
            table.update("segment", edge, |value| {
                segment(value.numbers("[x1, y1, x2, y2]")?).map_err(|cause| value.problem(cause))
            })?;
            // A single point has no direction of its own.
            if table.optional("horizontal", |value| value.flag())? == Some(true) && edge.from == edge.to {
                *edge = Edge::new(Axis::Horizontal, edge.from, edge.at, edge.at);
            }
        }
        Shapes::Ball(..) => {}
    }
    Ok(shapes)
}

pub(super) fn write(scene: &ProbeScene, out: &mut Writer) {
    if let Some((Circle { centre, r }, _)) = scene.shapes.circle_and_obstacle() {
        out.value("circle", list([centre.x, centre.y, r]));
    }
    match scene.shapes {
        Shapes::Edge(_, edge) => {
            let [a, b] = edge.ends();
            out.value("segment", list([a.x, a.y, b.x, b.y]));
            if a == b && edge.axis == Axis::Horizontal {
                out.value("horizontal", true);
            }
        }
        Shapes::Rect(_, rect) => {
            // A negative size can put the near corner past the limit, and then the far one is written.
            let [(x, w), (y, h)] = [(rect.x, rect.w), (rect.y, rect.h)]
                .map(|(start, size)| if start < -Num::LIMIT { (start + size, -size) } else { (start, size) });
            out.value("rect", list([x, y, w, h]));
        }
        Shapes::Ball(court, heading) => court::write(&court, heading, out),
    }
    if let Some(side) = scene.side {
        out.text("edge", side.name());
    }
    out.position("step", Some(scene.step));
}
