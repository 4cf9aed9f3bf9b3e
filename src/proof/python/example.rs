//! The end of a copied program, which runs it on the scene that it was copied from.

use crate::collision::{Pair, Shapes};
use crate::geometry::{Axis, Body, Num, Point};
use crate::proof;
use crate::rule::Preset;

/// How the line starts that sets them.
pub(super) const COURT_SIZES: &str = "X, Y, s, w, h = ";

pub(super) struct Example<'a> {
    pub shapes: &'a Shapes,
    /// Those that make the whole test, the outermost first.
    pub functions: &'static [&'static str],
    speed: Num,
    /// The power of ten that makes every number whole, since only then is the Python exact.
    scale: i64,
}

impl<'a> Example<'a> {
    pub fn of(shapes: &'a Shapes, rule: &Preset, speed: Option<Num>) -> Self {
        let speed = speed.unwrap_or(Num::ONE);
        let (functions, bodies) = (proof::functions(shapes, None), shapes.bodies());
        let points = bodies.iter().flat_map(Body::corners).chain(shapes.pair().and_then(|pair| pair.travel));
        let numbers = points.flat_map(|point| [point.x, point.y]).chain(bodies.iter().map(Body::radius));
        let places = numbers.chain([speed]).map(Num::places).max();
        // The decimals are what that rule and its correction are about.
        let scale = if !rule.remedy.is_empty() { 1 } else { 10_i64.pow(places.unwrap_or(0)) };
        Self { shapes, functions, speed, scale }
    }

    pub fn court_sizes(&self) -> Option<String> {
        let Shapes::Ball(court, _) = self.shapes else { return None };
        let sizes = [court.size.x, court.size.y, court.ball_size, court.paddle_size.x, court.paddle_size.y];
        Some(format!("{COURT_SIZES}{}", self.numbers(&sizes)))
    }

    pub fn main(&self) -> String {
        let about = match self.scale {
            1 => "# The scene that this was copied from.".to_owned(),
            scale => {
                format!("# The scene that this was copied from, with every length times {scale} to make it whole.")
            }
        };
        let lines = [about].into_iter().chain(self.statements()).map(|line| format!("    {line}\n"));
        format!("if __name__ == \"__main__\":\n{}", String::from_iter(lines))
    }

    fn statements(&self) -> Vec<String> {
        let arguments = match *self.shapes {
            Shapes::Pair(pair) if let Some((circle, edge)) = pair.as_edge() => {
                let names = if edge.axis == Axis::Vertical { "x y1 y2" } else { "y x1 x2" };
                let values = [circle.centre.x, circle.centre.y, circle.r, edge.at, edge.from, edge.to];
                self.named(&format!("cx cy r {names}"), &values)
            }
            Shapes::Pair(pair) if let Some((circle, rect)) = pair.as_rect() => self.named(
                "cx cy r x y w h",
                &[circle.centre.x, circle.centre.y, circle.r, rect.x, rect.y, rect.w, rect.h],
            ),
            Shapes::Pair(pair) => self.pair_arguments(pair),
            Shapes::Ball(court, heading) => {
                let (dx, dy) = heading.signs();
                return vec![
                    format!("paddles = [{}]", self.points(&court.paddles)),
                    format!("bx, by, speed = {}", self.numbers(&[court.ball.x, court.ball.y, self.speed])),
                    format!("dx, dy = {dx}, {dy}"),
                    r#"print("Arrives heading:", (dx, dy))"#.to_owned(),
                    "dx, dy, goal = bounce(bx, by, dx, dy, paddles)".to_owned(),
                    r#"print("Leaves heading:", (dx, dy))"#.to_owned(),
                    r#"print("Goal:", goal)"#.to_owned(),
                    r#"print("Moves to:", move(bx, by, dx, dy, speed, paddles))"#.to_owned(),
                ];
            }
        };
        let print = |label: &str, function: &str| format!(r#"print("{label}:", {function}({arguments}))"#);
        let contact =
            self.functions.iter().filter(|name| **name == "first_contact").map(|name| print("First contact", name));
        [print("Hit", self.functions[0])].into_iter().chain(contact).collect()
    }

    fn pair_arguments(&self, Pair { bodies: [first, second], travel, .. }: Pair) -> String {
        let list = |body: Body| format!("[{}]", self.points(&body.corners()));
        let ends = |body: Body| self.points(&[body.anchor(), body.corners().pop().unwrap_or_default()]);
        let radius = self.numbers(&[first.radius()]);
        let disc = |body: Body| format!("{}, {}", self.points(&[body.anchor()]), self.numbers(&[body.radius()]));
        let rect = |body: Body| {
            let bounds = body.bounds();
            format!("({})", self.numbers(&[bounds.x, bounds.y, bounds.w, bounds.h]))
        };
        match self.functions[0] {
            "hits_circle" => [disc(first), disc(second)],
            "hits_box" => [rect(first), rect(second)],
            "hits_nearest" => [disc(first), rect(second)],
            "hits_slanted" => [disc(first), ends(second)],
            "hits_segment" => [ends(first), ends(second)],
            "segment_hits_box" => [ends(first), rect(second)],
            "in_polygon" => [self.points(&first.corners()), list(second)],
            "hits_polygon" => [format!("{}, {radius}", list(first)), list(second)],
            _ => [format!("{}, {}", disc(first), self.points(travel.as_slice())), list(second)],
        }
        .join(", ")
    }

    fn named(&self, names: &str, values: &[Num]) -> String {
        let arguments = names.split(' ').zip(values).map(|(name, value)| format!("{name}={}", self.numbers(&[*value])));
        Vec::from_iter(arguments).join(", ")
    }

    fn points(&self, points: &[Point]) -> String {
        Vec::from_iter(points.iter().map(|point| format!("({})", self.numbers(&[point.x, point.y])))).join(", ")
    }

    fn numbers(&self, numbers: &[Num]) -> String {
        let scaled = |number: &Num| match self.scale {
            1 => number.to_string(),
            scale => (number.millionths() / (Num::ONE.millionths() / scale)).to_string(),
        };
        Vec::from_iter(numbers.iter().map(scaled)).join(", ")
    }
}
