//! A prediction set again with other numbers, in words of our own, since the page's words state the old ones.

use std::sync::Arc;

use super::{Kind, Page, Quantity, Task, Words, fresh_words};
use crate::collision::{Court, Heading, Pair, Shapes};
use crate::document::scene::{ProbeKind, ProbeScene, Scene};
use crate::game::flappy::Flight;
use crate::geometry::{Axis, Body, Circle, Edge, Num, Point, Rect};
use crate::say;

/// The sides of right triangles, so that every answer is a whole number.
const TRIPLES: [[i64; 3]; 7] =
    [[6, 8, 10], [12, 5, 13], [8, 15, 17], [12, 9, 15], [10, 24, 26], [16, 12, 20], [7, 24, 25]];

impl Page {
    /// The same for the same round, and never with the page's own answer. Absent unless the page asks for a prediction.
    pub fn with_new_numbers(&self, round: u32) -> Option<Self> {
        let Some(Task { kind: Kind::Predict { quantity, answer: old, .. }, .. }) = &self.task else { return None };
        let (quantity, before) = (*quantity, if let Scene::Probe(probe) = &*self.scene { Some(probe) } else { None });
        let in_set = |set| {
            let scene = match quantity.looks_ahead() {
                true => shifted(&self.scene, set)?,
                false => Scene::Probe(ProbeScene::new(shapes(quantity, before.map(|probe| &probe.shapes), set)?)),
            };
            let answer = Vec::from_iter(quantity.value(&scene)?.iter().map(|part| part.to_num()));
            (answer != *old).then_some((scene, answer))
        };
        let sets = Vec::from_iter((0..TRIPLES.len()).filter_map(in_set));
        let (mut scene, answer) = sets[(round as usize).checked_rem(sets.len())?].clone();
        let (mut is_alike, mut along) = (true, "c_y");
        if let Scene::Probe(probe) = &mut scene {
            // A step of one proof means nothing in another.
            let alike = before.filter(|before| before.kind() == probe.kind() && before.side.is_none());
            (is_alike, probe.step) = (alike.is_some(), alike.map_or(0, |before| before.step));
            along = if probe.kind() == ProbeKind::Horizontal { "c_x" } else { "c_y" };
        }
        let task = Task {
            prompt: Words::said(|lang| say!(lang, format!("new-ask-{}", quantity.name()), along = along)),
            hints: Vec::new(),
            done: Words::default(),
            kind: Kind::Predict { quantity, answer, wrong: Vec::new() },
        };
        Some(Self {
            title: Some(Words::said(|lang| say!(lang, "new-numbers"))),
            text: Words::said(|lang| fresh_words::givens(&scene, lang)),
            show: if is_alike { self.show.clone() } else { Vec::new() },
            reveal: if is_alike { self.reveal.clone() } else { Vec::new() },
            scene: Arc::new(scene),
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

/// The same moment, further along or higher up. Absent if the game cannot start so, or its speed is not steady.
fn shifted(scene: &Scene, set: usize) -> Option<Scene> {
    let (mut scene, n) = (scene.clone(), set as i64 + 1);
    match &mut scene {
        Scene::Flappy(scene) if scene.recording.game.flight == Flight::Steady => {
            let game = &mut scene.recording.game;
            game.bird_y -= Num::whole(7 * n);
            [&mut game.rise, &mut game.sink].into_iter().for_each(|speed| *speed += Num::whole(1 + n % 3));
            game.check().ok()?;
        }
        Scene::Pong(scene) => {
            let court = &mut scene.recording.game.court;
            let [left, right] = &mut court.paddles;
            [&mut court.size, &mut court.ball, left, right].into_iter().for_each(|at| at.x += Num::whole(3 * n + 2));
            scene.recording.game.check().ok()?;
        }
        _ => return None,
    }
    Some(scene)
}
