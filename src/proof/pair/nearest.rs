//! A circle and a rectangle by the nearest point: clamp, test that point, and check against the edges.

use super::{Explained, bodies, distance, letters};
use crate::collision::{NearestTest, Pair};
use crate::figure::{Figure, Placement, Shape, Tone, Vec2, area, spot};
use crate::geometry::Num;
use crate::proof::{Step, Working, math, verdict_name};
use crate::say;
use crate::text::Lang;

impl Explained for NearestTest {
    fn steps(&self, pair: &Pair, lang: Lang) -> Vec<Step> {
        let ([centre, nearest], rect) = (self.distance.circles.map(|circle| circle.centre), self.by_edges.rect);
        let comma = lang.list_separator();
        let clamped = |[name, own, low, size]: [&str; 4], numbers: [Num; 4]| {
            let [value, least, most, result] = numbers.map(|number| lang.number(number));
            Working::new(
                format!("{name} = \"clamp\"({own}{comma} {low}{comma} {low} + {size})"),
                format!("\"clamp\"([circle {value}]{comma} {least}{comma} {most}) = {result}"),
            )
        };
        let clamp = Step {
            title: say!(lang, "nearest-clamp-title"),
            detail: say!(lang, "nearest-clamp"),
            working: vec![
                clamped(["x_N", "c_x", "x", "w"], [centre.x, rect.x, rect.right(), nearest.x]),
                clamped(["y_N", "c_y", "y", "h"], [centre.y, rect.y, rect.bottom(), nearest.y]),
            ],
            summary: math(format!("N{}", lang.pair(nearest))),
            code: "clamp",
            ..Step::default()
        };
        let by_edges = verdict_name(self.by_edges.verdict(), lang);
        let agreement = Step {
            title: say!(lang, "nearest-agree-title"),
            detail: say!(lang, "nearest-agree", edges = by_edges, nearest = verdict_name(self.verdict, lang)),
            summary: by_edges,
            code: "result",
            ..Step::default()
        };
        let to_point = distance::steps(&self.distance, pair, [letters::corner(pair, 0, 0), letters::NEAREST], lang);
        [clamp].into_iter().chain(to_point).chain([agreement]).collect()
    }

    fn step_count(&self) -> usize {
        5
    }

    fn functions(&self, _: &Pair) -> &'static [&'static str] {
        &["hits_nearest", "hits_circle"]
    }

    fn reason(&self) -> Option<&'static str> {
        let too_far = (!self.verdict.is_hit()).then_some("nearest-too-far");
        if self.by_edges.is_inside() { Some("rect-holds-centre") } else { too_far }
    }

    fn opening_step(&self) -> usize {
        0
    }

    fn figure(&self, pair: &Pair, step: usize, lang: Lang) -> Figure {
        let (nearest, rect) = (spot(self.distance.circles[1].centre), area(self.by_edges.rect));
        let mut figure = distance::triangle(&self.distance, pair, 1, lang);
        let mut bands = Figure::default();
        for along in [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)].into_iter().filter(|_| step == 0) {
            let band = Shape::Strip(rect.origin(), rect.origin() + rect.size().to_vec2(), along);
            bands.mark(band, Tone::Muted).dotted().width(0.75).fill(Tone::Muted, 0.04).during(&[0]);
        }
        figure.lay_over(bands);
        figure.mark(Shape::Dot(nearest), Tone::Ink).during(&[0]).answer();
        let inwards = bodies::unit(rect.center() - nearest);
        figure.formula("N", Tone::Ink, Placement::Near(nearest, inwards)).during(&[0]).answer();
        bodies::around(pair, figure)
    }
}
