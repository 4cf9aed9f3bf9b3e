//! The words that state the numbers of a prediction that is set again.

use super::quantity::state;
use crate::collision::{Court, Shapes};
use crate::document::scene::Scene;
use crate::geometry::{Body, Num, Point};
use crate::say;
use crate::text::Lang;

pub(super) fn givens(scene: &Scene, lang: Lang) -> String {
    match scene {
        Scene::Flappy(scene) => {
            let (y, next) = (state(scene, 0).bird_y, state(scene, 1).bird_y);
            let key = if next < y { "new-bird-rises" } else { "new-bird-sinks" };
            say!(lang, key, y = lang.number(y), speed = lang.number((next - y).abs()))
        }
        Scene::Pong(scene) => {
            let now = state(scene, 0);
            let heading = say!(lang, format!("heading-{}", now.heading.name()));
            let ball = say!(
                lang,
                "new-ball",
                at = lang.pair(now.court.ball),
                heading = heading,
                speed = lang.number(now.speed)
            );
            format!("{} {ball}", of_court(&now.court, lang))
        }
        Scene::Probe(probe) => of_shapes(&probe.shapes, lang),
    }
}

fn of_court(Court { size, ball_size, paddle_size, paddles, .. }: &Court, lang: Lang) -> String {
    let [width, height, s, w, h] =
        [size.x, size.y, *ball_size, paddle_size.x, paddle_size.y].map(|size| lang.number(size));
    let [left, right] = paddles.map(|corner| lang.pair(corner));
    let court = say!(lang, "new-court", width = width, height = height, s = s);
    format!("{court} {}", say!(lang, "new-paddles", w = w, h = h, left = left, right = right))
}

fn of_shapes(shapes: &Shapes, lang: Lang) -> String {
    let (number, point) = (|number: Num| lang.number(number), |point: Point| lang.pair(point));
    let pair = match shapes {
        Shapes::Pair(pair) => pair,
        Shapes::Ball(court, _) => return of_court(court, lang),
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
