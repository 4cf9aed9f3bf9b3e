//! A prediction set again with other numbers, in words of our own, since the page's words state the old ones.

use std::sync::Arc;

use super::{Kind, Page, Quantity, Task, Words};
use crate::collision::{Court, Heading, Pair, Shapes};
use crate::document::scene::{ProbeKind, ProbeScene, Scene};
use crate::geometry::{Axis, Body, Circle, Edge, Num, Point, Rect};
use crate::say;
use crate::text::Lang;

/// The sides of right triangles, so that every answer is a whole number.
const TRIPLES: [[i64; 3]; 7] =
    [[6, 8, 10], [12, 5, 13], [8, 15, 17], [12, 9, 15], [10, 24, 26], [16, 12, 20], [7, 24, 25]];

impl Page {
    /// The same for the same round, and never with the page's own answer. Absent unless the page asks for a quantity of
    /// its shapes: what happens in a game's next frame hangs on the story that the page tells.
    pub fn with_new_numbers(&self, round: u32) -> Option<Self> {
        let Some(Task { kind: Kind::Predict { quantity, answer: old, .. }, .. }) = &self.task else { return None };
        let (quantity, before) = (*quantity, if let Scene::Probe(probe) = &*self.scene { Some(probe) } else { None });
        let sets = (0..TRIPLES.len()).filter_map(|set| {
            let probe = ProbeScene::new(shapes(quantity, before.map(|probe| &probe.shapes), set)?);
            let answer = quantity.value(&Scene::Probe(probe.clone()))?;
            Some((probe, Vec::from_iter(answer.iter().map(|part| part.to_num())))).filter(|(_, answer)| answer != old)
        });
        let sets = Vec::from_iter(sets);
        let (probe, answer) = sets[(round as usize).checked_rem(sets.len())?].clone();
        // A step of one proof means nothing in another.
        let alike = before.filter(|before| before.kind() == probe.kind() && before.side.is_none());
        let is_level = probe.kind() == ProbeKind::Horizontal;
        let along = if is_level { "c_x" } else { "c_y" };
        let task = Task {
            prompt: Words::said(|lang| say!(lang, format!("new-ask-{}", quantity.name()), along = along)),
            hints: Vec::new(),
            done: Words::default(),
            kind: Kind::Predict { quantity, answer, wrong: Vec::new() },
        };
        Some(Self {
            title: Some(Words::said(|lang| say!(lang, "new-numbers"))),
            text: Words::said(|lang| givens(&probe.shapes, lang)),
            show: alike.map_or(Vec::new(), |_| self.show.clone()),
            reveal: alike.map_or(Vec::new(), |_| self.reveal.clone()),
            scene: Arc::new(Scene::Probe(ProbeScene { step: alike.map_or(0, |before| before.step), ..probe })),
            task: Some(task),
        })
    }
}

fn shapes(quantity: Quantity, before: Option<&Shapes>, set: usize) -> Option<Shapes> {
    use Quantity::*;
    let ([a, b, c], n, pair) = (TRIPLES[set], set as i64, before.and_then(Shapes::pair));
    let (x, y) = (60 + 10 * n, 90 - 5 * n);
    let circle = |x, y, r| Circle { centre: Point::whole(x, y), r: Num::whole(r) };
    let rect = |x, y, w, h| Rect::spanning(Point::whole(x, y), Point::whole(x + w, y + h));
    let two = |bodies, travel| Pair::new(bodies, travel).map(Shapes::Pair);
    match quantity {
        NextBall | NextBallX | NextBirdY => None,
        Offset | D | FirstLimit | SecondLimit | Image => {
            let axis = pair.and_then(Pair::as_edge).map_or(Axis::Vertical, |(_, edge)| edge.axis);
            // The centre stands clear of the limit that may be asked for.
            let along = if quantity == SecondLimit { y + 2 * c + b + 4 } else { y - b - 4 };
            let centre = axis.upright(Point::whole(x - a, along));
            let [at, from, to] = [x, y, y + 2 * c].map(Num::whole);
            Some(Shapes::edge(Circle { centre, r: Num::whole(c) }, Edge::new(axis, at, from, to)))
        }
        FarCorner if pair.is_some() => Some(Shapes::rect(circle(x - 20, y, 10), rect(x, y, 5 * a, 2 * c))),
        Distance | Reach => two([circle(x, y, c / 2 - 1), circle(x + a, y + b, c / 3)].map(Body::Circle), None),
        SharedWidth => two([rect(x, y, a + c, 20), rect(x + c, y + 10, 30, 20)].map(Body::Rect), None),
        FirstContact => {
            let wall = x + 5 + 4 * (n + 2);
            let bodies = Pair::circle_and_rect(circle(x, y, 5), rect(wall, y - 15, 4, 30)).bodies;
            two(bodies, Some(Point::whole(40, 0)))
        }
        FarCorner | BottomContact | RightGoal | LeftFace | RightFace | RangeTop | RangeBottom => {
            let (size, paddle_size) = (Point::whole(120 + 20 * n, 80 + 10 * n), Point::whole(4 + n, 20 + 2 * n));
            let (ball, paddles) =
                (Point::whole(x, 30), [Point::whole(10 + 2 * n, 20 + 3 * n), Point::whole(100 + 18 * n, 40)]);
            let court = Court { size, ball, ball_size: Num::whole(6 + n), paddle_size, paddles };
            Some(Shapes::Ball(court, Heading::DOWN_LEFT))
        }
    }
}

fn givens(shapes: &Shapes, lang: Lang) -> String {
    let (number, point) = (|number: Num| lang.number(number), |point: Point| lang.pair(point));
    let pair = match shapes {
        Shapes::Pair(pair) => pair,
        Shapes::Ball(Court { size, ball_size, paddle_size, paddles, .. }, _) => {
            let (width, height, s) = (number(size.x), number(size.y), number(*ball_size));
            let ([w, h], [left, right]) = ([paddle_size.x, paddle_size.y].map(number), paddles.map(point));
            let court = say!(lang, "new-court", width = width, height = height, s = s);
            return format!("{court} {}", say!(lang, "new-paddles", w = w, h = h, left = left, right = right));
        }
    };
    let sentence = |body: &Body| match (body, pair.as_edge()) {
        (Body::Circle(circle), _) => say!(lang, "new-circle", centre = point(circle.centre), r = number(circle.r)),
        (Body::Rect(rect), _) => {
            say!(lang, "new-rect", corner = point(rect.anchor()), w = number(rect.w), h = number(rect.h))
        }
        (_, edge) => {
            let [from, to] = edge.map(|(_, edge)| edge.ends()).unwrap_or_default().map(point);
            say!(lang, "new-edge", from = from, to = to)
        }
    };
    let travel = pair.travel.map(|travel| say!(lang, "new-travel", travel = point(travel)));
    Vec::from_iter(pair.bodies.iter().map(sentence).chain(travel)).join(" ")
}
