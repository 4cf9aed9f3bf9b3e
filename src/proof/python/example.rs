//! The end of a copied program, which runs it on the scene that it was copied from.

use crate::collision::Method;
use crate::collision::{Court, Heading, Pair, Shapes, Team};
use crate::geometry::{Body, Num, Point};
use crate::proof;
use crate::rule::program::Test;
use crate::rule::{Preset, Subject};

const FRAMES_PRINTED: usize = 5;

pub(super) struct Example<'a> {
    pub shapes: &'a Shapes,
    /// Those that make the whole test, the outermost first.
    pub functions: Vec<&'static str>,
    /// Whether the outermost takes a test's numbers one by one.
    is_flat: bool,
    speed: Num,
    /// The power of ten that makes every number whole, since only then is the Python exact.
    scale: i64,
}

impl<'a> Example<'a> {
    pub fn of(shapes: &'a Shapes, rule: &Preset) -> Self {
        let bodies = shapes.bodies();
        let points = bodies.iter().flat_map(Body::corners).chain(shapes.pair().and_then(|pair| pair.travel));
        let numbers = points.flat_map(|point| [point.x, point.y]).chain(bodies.iter().map(Body::radius));
        let places = numbers.map(Num::places).max();
        // The decimals are what that rule and its correction are about.
        let scale = if !rule.remedy.is_empty() { 1 } else { 10_i64.pow(places.unwrap_or(0)) };
        let (functions, is_flat) = (proof::functions(shapes, None).to_vec(), Subject::of(shapes) != Subject::Pair);
        Self { shapes, functions, is_flat, speed: Num::ONE, scale }
    }

    /// For a file with the usual function of the test that `shapes` are about.
    pub fn of_file(shapes: &'a Shapes, speed: Option<Num>) -> Self {
        let (test, example) =
            (shapes.pair().and_then(Test::of).map(|(test, _)| test), Self::of(shapes, &Preset::EXACT));
        Self {
            functions: vec![test.unwrap_or(Test::Pong).function()],
            is_flat: true,
            speed: speed.unwrap_or(example.speed),
            scale: if test.is_some() { example.scale } else { 1 },
            ..example
        }
    }

    pub fn main(&self) -> String {
        let about = match self.scale {
            1 => "# The scene that this was copied from.".to_owned(),
            scale => {
                format!("# The scene that this was copied from, with every length times {scale} to make it whole.")
            }
        };
        let lines =
            [about].into_iter().chain(self.statements()).map(|line| format!("    {line}").trim_end().to_owned() + "\n");
        format!("if __name__ == \"__main__\":\n{}", String::from_iter(lines))
    }

    fn statements(&self) -> Vec<String> {
        let arguments = match *self.shapes {
            Shapes::Pair(pair)
                if self.is_flat
                    && let Some((test, values)) = Test::of(&pair) =>
            {
                self.named(test.names(), &values)
            }
            Shapes::Pair(pair) => self.pair_arguments(pair),
            Shapes::Ball(court, heading) => return self.rally(&court, heading),
        };
        let print = |label: &str, function: &str| format!(r#"print("{label}:", {function}({arguments}))"#);
        let labels = [("first_contact", "First contact"), ("normal", "Normal"), ("reflected", "Leaves with")];
        let contact = labels
            .into_iter()
            .filter(|(name, _)| self.functions.contains(name))
            .map(|(name, label)| print(label, name));
        [print("Hit", self.functions[0])].into_iter().chain(contact).collect()
    }

    fn rally(&self, court: &Court, heading: Heading) -> Vec<String> {
        let [left, right] = Team::BOTH.map(|team| court.paddle(team)).map(|paddle| {
            format!("Rect({})", self.named(&["x", "y", "w", "h"], &[paddle.x, paddle.y, paddle.w, paddle.h]))
        });
        let (dx, dy) = heading.signs();
        vec![
            "# In your game, the paddles are pygame.Rects. This stands in for those.".to_owned(),
            "from types import SimpleNamespace as Rect".to_owned(),
            String::new(),
            format!("paddles = [{left}, {right}]"),
            format!("s, Y = {}", self.numbers(&[court.ball_size, court.size.y])),
            format!("x, y, dx, dy = {}", self.numbers(&[court.ball.x, court.ball.y, self.speed * dx, self.speed * dy])),
            format!("for frame in range(1, {}):", FRAMES_PRINTED + 1),
            "    x, y, dx, dy = move_ball(x, y, dx, dy, s, Y, paddles)".to_owned(),
            r#"    print(f"Frame {frame}: at ({x:g}, {y:g}), moving by ({dx:g}, {dy:g})")"#.to_owned(),
        ]
    }

    fn pair_arguments(&self, pair @ Pair { travel, .. }: Pair) -> String {
        let [first, second] = match pair.test().method {
            Method::Sweep(sweep) => [Body::Circle(sweep.circle), sweep.obstacle],
            _ => pair.bodies,
        };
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

    fn named(&self, names: &[&str], values: &[Num]) -> String {
        let arguments = names.iter().zip(values).map(|(name, value)| format!("{name}={}", self.numbers(&[*value])));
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
