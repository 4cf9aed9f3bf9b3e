//! The `[probe]` table, and the scenes that the Probe starts with.

use super::{court, court_fault, pair, read_position, read_rule};
use crate::collision::{Approach, Court, Heading, Pairing, Shapes};
use crate::document::code::RULE_KEYS;
use crate::document::reader::{Read, Table};
use crate::document::writer::Writer;
use crate::geometry::{Axis, Circle, Edge, Num, Point, Rect, Side};
use crate::proof;
use crate::rule::{Rule, Subject};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeKind {
    Vertical,
    Horizontal,
    Rect,
    Ball,
    Pair(Pairing),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProbeScene {
    pub shapes: Shapes,
    pub rule: Rule,
    /// The rectangle's edge whose own proof is open.
    pub side: Option<Side>,
    pub step: usize,
    /// Whether the rule is still to be guessed.
    pub is_mystery: bool,
}

impl ProbeKind {
    /// The scenes of the course.
    pub const FIRST: [Self; 4] = [Self::Vertical, Self::Horizontal, Self::Rect, Self::Ball];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::FIRST.into_iter().chain(Pairing::all().map(Self::Pair))
    }

    pub fn name(self) -> String {
        match self {
            Self::Pair(pairing) => pairing.name(),
            Self::Vertical => "vertical".into(),
            Self::Horizontal => "horizontal".into(),
            Self::Rect => "rect".into(),
            Self::Ball => "ball".into(),
        }
    }

    pub fn first_scene(self) -> ProbeScene {
        ProbeScene::new(self.first_shapes())
    }

    /// The course's scenes each start on an exact touch, with numbers that work by hand and that no lesson asks for.
    pub fn first_shapes(self) -> Shapes {
        let n = Num::whole;
        let circle = |x, y, r| Circle::new(n(x), n(y), n(r));
        match self {
            Self::Vertical => Shapes::edge(circle(170, 60, 50), Edge::new(Axis::Vertical, n(200), n(100), n(180))),
            Self::Horizontal => Shapes::edge(circle(170, 50, 50), Edge::new(Axis::Horizontal, n(90), n(200), n(260))),
            Self::Rect => Shapes::rect(circle(120, 60, 50), Rect::new(n(150), n(100), n(140), n(110))),
            Self::Ball => {
                let (size, paddle_size) = (Point::whole(260, 180), Point::whole(12, 60));
                let paddles = [Point::whole(24, 56), Point::whole(224, 70)];
                Shapes::Ball(
                    Court { size, ball: Point::whole(36, 70), ball_size: n(20), paddle_size, paddles },
                    Heading::UP_LEFT,
                )
            }
            Self::Pair(pairing) => Shapes::Pair(pair::first_pair(pairing)),
        }
    }
}

impl ProbeScene {
    /// Opens on the step that says most.
    pub fn new(shapes: Shapes) -> Self {
        Self::judged_by(shapes, Rule::EXACT)
    }

    pub fn judged_by(shapes: Shapes, rule: Rule) -> Self {
        Self { step: proof::opening_step(&rule.evidence(&shapes)), shapes, rule, side: None, is_mystery: false }
    }

    pub fn kind(&self) -> ProbeKind {
        let Shapes::Pair(pair) = self.shapes else { return ProbeKind::Ball };
        match pair.approach {
            Approach::Edge(Axis::Vertical) => ProbeKind::Vertical,
            Approach::Edge(Axis::Horizontal) => ProbeKind::Horizontal,
            Approach::FourEdges => ProbeKind::Rect,
            Approach::General => ProbeKind::Pair(pair.pairing()),
        }
    }

    /// A rectangle's rounded region is the point of that scene.
    pub fn starts_with_hit_region(&self) -> bool {
        self.kind() == ProbeKind::Rect
    }

    pub fn step_count(&self) -> usize {
        proof::step_count(&self.shapes)
    }
}

pub fn circle([cx, cy, r]: [Num; 3]) -> Result<Circle, Message> {
    if r < Num::ZERO { Err(Message::new("error-negative-radius")) } else { Ok(Circle::new(cx, cy, r)) }
}

pub(super) fn read(table: &Table) -> Read<ProbeScene> {
    let shape_keys = [pair::keys().as_slice(), &["horizontal", "edge"]].concat();
    table.allow_only(&[shape_keys.as_slice(), &court::KEYS, &RULE_KEYS, &["rule", "mystery", "step"]].concat())?;
    let first_of = |keys: &[&'static str]| keys.iter().copied().find(|key| table.get(key).is_some());
    // Only a circle and a rectangle have edges to open, and only a circle and a segment can lie flat.
    let other_than =
        |own: [&str; 3]| first_of(&Vec::from_iter(shape_keys.iter().copied().filter(|key| !own.contains(key))));
    for (key, obstacle) in [("edge", "rect"), ("horizontal", "segment")] {
        if let (Some(_), Some(one)) = (table.get(key), other_than(["circle", obstacle, key])) {
            return Err(table.clash(one, key));
        }
    }
    let shapes = match (first_of(&shape_keys), first_of(&court::KEYS)) {
        (Some(one), Some(other)) => return Err(table.clash(one, other)),
        (_, Some(_)) => {
            let (court, heading) = court::read(table)?;
            court.check_layout().map_err(|error| court_fault(error).in_table(table))?;
            Shapes::Ball(court, heading)
        }
        _ => read_bodies(table)?,
    };
    let mut scene = ProbeScene::judged_by(shapes, read_rule(table, Subject::of(&shapes))?);
    scene.is_mystery = table.get("mystery").is_some();
    scene.side = table.optional("edge", |value| value.choice(&Side::ALL, Side::name))?;
    scene.step = read_position(table, "step", scene.step_count())?.unwrap_or(scene.step);
    Ok(scene)
}

fn read_bodies(table: &Table) -> Read<Shapes> {
    let kind = if table.get("edge").is_some() { ProbeKind::Rect } else { ProbeKind::Vertical };
    let shapes = pair::read(table, kind.first_shapes().pair().expect("it is a pair").bodies)?;
    // A single point has no direction of its own.
    Ok(match (table.optional("horizontal", |value| value.flag())?, shapes.pair().and_then(|pair| pair.as_edge())) {
        (Some(true), Some((circle, edge))) if edge.from == edge.to => {
            Shapes::edge(circle, Edge::new(Axis::Horizontal, edge.from, edge.at, edge.at))
        }
        _ => shapes,
    })
}

pub(super) fn write(scene: &ProbeScene, out: &mut Writer) {
    match &scene.shapes {
        Shapes::Ball(court, heading) => court::write(court, *heading, out),
        Shapes::Pair(pair) => pair::write(pair, out),
    }
    if let Some(side) = scene.side {
        out.text("edge", side.name());
    }
    out.position("step", Some(scene.step));
}
