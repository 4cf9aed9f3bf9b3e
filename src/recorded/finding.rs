//! One thing that happened to the followed shape, with its words and the pair that proves it.

use kurbo::Vec2;

use super::Game;
use super::hull::{Hull, along};
use super::path::Spot;
use super::surroundings::{Neighbour, Thing};
use crate::collision::Pair;
use crate::document::recording::{Shape, ShapeId, Source};
use crate::geometry::{Body, Num, Point, Side};
use crate::sorting::Sorting;
use crate::text::Message;

/// The faults that a `move_ball` can have too go by the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Bounced,
    EndedOnContact,
    PassedThrough,
    Stuck,
    IgnoredOverlap,
    TurnedInTheOpen,
    EndedInTheOpen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Other {
    /// A brick may be gone in the finding's own frame.
    Shape(ShapeId),
    /// Of the window.
    Edge(Side),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub frame: usize,
    pub kind: Kind,
    /// What it met, or else the likeliest thing that the game took it to meet.
    pub other: Other,
    /// The line that drew `other`.
    pub source: Option<Source>,
    pub pair: Pair,
    pub headline: Message,
    pub sentence: Message,
    /// The smallest fix, for a fault.
    pub advice: Option<Message>,
    /// The name of a preset, or of one of `rule::mistakes`.
    pub mistake: Option<&'static str>,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_fault(self) -> bool {
        !matches!(self, Self::Bounced | Self::EndedOnContact)
    }
}

impl Finding {
    pub fn is_fault(&self) -> bool {
        self.kind.is_fault()
    }

    pub(super) fn bounced(game: &Game, spot: Spot, other: &Neighbour) -> Self {
        Self::contact(game, Kind::Bounced, spot, other)
    }

    pub(super) fn ended_on_contact(game: &Game, spot: Spot, other: &Neighbour) -> Self {
        Self::contact(game, Kind::EndedOnContact, spot, other)
    }

    pub(super) fn stuck(game: &Game, spot: Spot, other: &Neighbour, turns: usize) -> Self {
        let sentence = Message::new("recorded-stuck-why").with("turns", turns);
        let mistake = if other.shape().is_some() { "flip-on-overlap" } else { "sticks-in-wall" };
        Self { mistake: Some(mistake), ..Self::new(game, Kind::Stuck, spot, other.thing, sentence) }
    }

    pub(super) fn turned_in_the_open(game: &Game, spot: Spot, other: &Neighbour, step: f64) -> Self {
        Self::in_the_open(game, Kind::TurnedInTheOpen, spot, other, step)
    }

    pub(super) fn ended_in_the_open(game: &Game, spot: Spot, other: &Neighbour, step: f64) -> Self {
        Self::in_the_open(game, Kind::EndedInTheOpen, spot, other, step)
    }

    pub(super) fn ignored_overlap(game: &Game, spot: Spot, other: Shape, is_late: bool) -> Self {
        let key = if is_late { "recorded-late-why" } else { "recorded-ignored-overlap-why" };
        let depth = -Hull::around(spot.shape).gap(Hull::around(other));
        let sentence = Message::new(key).with_number("depth", pixels(depth));
        let mistake = is_late.then_some("centre-only");
        Self { mistake, ..Self::new(game, Kind::IgnoredOverlap, spot, Thing::Shape(other), sentence) }
    }

    /// `spot` is where `travel` ends, and they met after this `share` of it.
    pub(super) fn passed_through(game: &Game, spot: Spot, other: Shape, travel: Vec2, share: f64) -> Self {
        let (own, hull) = (Hull::around(spot.shape), Hull::around(other));
        let axis = usize::from(own.apart(hull, 1) > own.apart(hull, 0));
        let sentence = Message::new("recorded-passed-through-why")
            .with("before", spot.frame.saturating_sub(1))
            .with_number("step", pixels(along(travel, axis).abs()))
            .with_number("width", pixels(2.0 * along(own.half + hull.half, axis)));
        let after = |share: f64| spot.shape.body().shifted(point(travel * (share - 1.0)));
        let moving = Pair::moving([after(0.0), other.body()], point(travel));
        let pair = moving.unwrap_or_else(|| still(after(share), other.body()));
        Self {
            pair,
            mistake: Some("textbook"),
            ..Self::new(game, Kind::PassedThrough, spot, Thing::Shape(other), sentence)
        }
    }

    fn contact(game: &Game, kind: Kind, spot: Spot, other: &Neighbour) -> Self {
        let gap = gap(spot, other);
        let boxes_met = other.only_boxes_meet(spot);
        let sentence = match gap {
            _ if boxes_met => Message::new("recorded-only-boxes").with_number("gap", pixels(gap)),
            0.05.. => Message::new("recorded-short").with_number("gap", pixels(gap)),
            ..-0.05 => Message::new("recorded-overlap").with_number("depth", pixels(-gap)),
            _ => Message::new("recorded-touch"),
        };
        Self::new(game, kind, spot, other.thing, sentence)
    }

    fn in_the_open(game: &Game, kind: Kind, spot: Spot, other: &Neighbour, step: f64) -> Self {
        let (own, gap) = (Hull::around(spot.shape), gap(spot, other));
        let sentence = Message::new("recorded-open-why").with_number("gap", pixels(gap));
        let sentence = sentence.with_number("step", pixels(step)).because(name(game, other.thing));
        let boxes_met = other.shape().is_some_and(|shape| {
            let [a, b] = [spot.shape, shape].map(|shape| Hull::from(shape.outer_bounds()));
            a.gap(b) <= step && a.gap(b) + 1.0 < gap
        });
        let is_in_line = other
            .shape()
            .zip(game.path.scroll)
            .is_some_and(|(shape, axis)| own.apart(Hull::around(shape), axis).abs() <= step);
        let mistake = match () {
            _ if boxes_met => Some("bounding-box"),
            _ if spot.shape.is_round() && (gap - own.radius()).abs() <= step => Some("diameter-for-radius"),
            _ => is_in_line.then_some("whole-line"),
        };
        let sentence = if boxes_met { sentence.then(Message::new("recorded-boxes-met")) } else { sentence };
        let headline = Message::new(format!("recorded-{}", kind.name())).with_number("gap", pixels(gap.round()));
        Self { headline, mistake, ..Self::new(game, kind, spot, other.thing, sentence) }
    }

    fn new(game: &Game, kind: Kind, spot: Spot, thing: Thing, sentence: Message) -> Self {
        let (shape, other, body) = match thing {
            Thing::Shape(shape) => (Some(shape), Other::Shape(shape.id), shape.body()),
            Thing::Wall(side, court) => {
                let bounds = court.map_or(game.window(spot.frame), Shape::bounds);
                let other = court.map_or(Other::Edge(side), |court| Other::Shape(court.id));
                (court, other, Body::Segment(bounds.rect().edge(side).ends()))
            }
        };
        Self {
            frame: spot.frame,
            kind,
            other,
            source: shape.map(|shape| game.recording.source(shape).clone()),
            pair: still(spot.shape.body(), body),
            headline: Message::new(format!("recorded-{}", kind.name())).because(name(game, thing)),
            sentence,
            advice: kind.is_fault().then(|| Message::new(format!("recorded-{}-fix", kind.name()))),
            mistake: None,
        }
    }
}

/// Sorts them, and drops each that repeats the one before: a turn on the other axis, or a pipe's cap.
pub(super) fn without_echoes(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.order_by_key(|finding| (finding.frame, !finding.is_fault()));
    findings.dedup_by(|next, kept| match next.kind {
        Kind::Bounced => next.other == kept.other && next.frame - kept.frame <= 2,
        Kind::Stuck => kept.kind == Kind::Stuck && next.other == kept.other && next.frame - kept.frame <= 30,
        kind => kind == kept.kind && next.frame - kept.frame <= 5,
    });
    findings
}

/// From the followed shape itself, without its beak or its trail.
fn gap(spot: Spot, other: &Neighbour) -> f64 {
    other.shape().map_or(other.gap, |shape| Hull::around(spot.shape).gap(Hull::around(shape)))
}

fn name(game: &Game, thing: Thing) -> Message {
    match thing {
        Thing::Shape(shape) | Thing::Wall(_, Some(shape)) => game.recording.name(shape),
        Thing::Wall(side, None) => Message::new("recorded-edge").with("side", side.name()),
    }
}

fn still(own: Body, other: Body) -> Pair {
    Pair::new([own, other], None).expect("any two bodies that stand still have a test")
}

fn pixels(length: f64) -> Num {
    Num::nearest(length, Num::unit(1))
}

fn point(vector: Vec2) -> Point {
    Point::new(pixels(vector.x), pixels(vector.y))
}
