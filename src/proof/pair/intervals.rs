//! Points and rectangles: the shadows on the x axis, those on the y axis, and both together.

use super::shadows::{self, Ends, Rail};
use super::{Explained, bodies, deciding, letters};
use crate::collision::{IntervalTest, Pair, Verdict};
use crate::figure::{Area, Figure, Outline, Shape, Tone, Vec2, area};
use crate::geometry::{Form, Real};
use crate::proof::{Step, math};
use crate::say;
use crate::text::Lang;

const BOTH: usize = 2;

impl Explained for IntervalTest {
    fn steps(&self, pair: &Pair, lang: Lang) -> Vec<Step> {
        let is_flat = self.verdict == Verdict::Touch && self.axes.iter().all(|axis| axis.verdict == Verdict::Overlap);
        let mut detail = say!(lang, format!("intervals-{}", if is_flat { "flat" } else { self.verdict.name() }));
        if self.verdict == Verdict::Touch && !is_flat && pair.bodies.iter().all(|body| body.form() == Form::Rect) {
            detail = format!("{detail} {}", say!(lang, "intervals-colliderect"));
        }
        let both = Step {
            title: say!(lang, "intervals-both-title"),
            detail,
            answer: Some(self.verdict.is_hit()),
            code: "both",
            ..Step::default()
        };
        axis_steps(self, pair, lang).into_iter().chain([both]).collect()
    }

    fn step_count(&self) -> usize {
        3
    }

    fn functions(&self, _: &Pair) -> &'static [&'static str] {
        &["hits_box"]
    }

    fn reason(&self) -> Option<&'static str> {
        (!self.verdict.is_hit()).then_some("shadows-apart")
    }

    fn opening_step(&self) -> usize {
        deciding(self.axes.map(|axis| axis.verdict))
    }

    fn figure(&self, pair: &Pair, _: usize, lang: Lang) -> Figure {
        let mut figure = Figure::default();
        if self.verdict.is_hit() {
            let shared = Outline::rect(area(pair.bodies[0].bounds()).intersect(area(pair.bodies[1].bounds())));
            figure.mark(Shape::Convex(shared), Tone::Touch).fill(Tone::Triangle, 0.38).during(&[BOTH]).answer();
        }
        for axis in [0, 1] {
            figure.lay_over(axis_figure(self, pair, axis, lang).into_step(axis));
        }
        bodies::around(pair, figure)
    }

    fn extent(&self, pair: &Pair) -> Area {
        extent(pair)
    }
}

fn ends(test: &IntervalTest, axis: usize) -> Ends {
    test.axes[axis].ends.map(|ends| ends.map(Real::from))
}

pub(super) fn axis_steps(test: &IntervalTest, pair: &Pair, lang: Lang) -> [Step; 2] {
    [0, 1].map(|axis| {
        let letters = [0, 1].map(|body| {
            let (point, rect) = (letters::corner(pair, body, 0), letters::rect(pair, body));
            match pair.bodies[body].form() {
                Form::Point => [[point.x, point.y][axis]; 2].map(str::to_owned),
                Form::Rect => [rect[axis].to_owned(), format!("{} + {}", rect[axis], rect[axis + 2])],
                _ => shadows::plain_letters()[body].clone(),
            }
        });
        let title = say!(lang, "intervals-axis-title", axis = math(["x", "y"][axis]));
        let step = shadows::step(title, letters, &ends(test, axis), test.axes[axis].verdict, lang);
        Step { code: ["across", "down"][axis], ..step }
    })
}

/// The axis itself, unless the bodies are too far from it or lie across it.
fn rail(pair: &Pair, axis: usize) -> Rail {
    let whole = bodies::extent(pair);
    let (size, nearest) = (whole.size().max_side(), [whole.y0, whole.x0][axis]);
    let level = if (0.0..=size).contains(&nearest) { 0.0 } else { nearest - size * 0.2 };
    let directions = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)];
    Rail { along: directions[axis], outwards: -directions[1 - axis], offset: -level, is_plane_axis: true }
}

pub(super) fn axis_figure(test: &IntervalTest, pair: &Pair, axis: usize, lang: Lang) -> Figure {
    rail(pair, axis).figure(pair, &ends(test, axis), lang)
}

/// With room for the rails and their numbers.
pub(super) fn extent(pair: &Pair) -> Area {
    let whole = bodies::extent(pair);
    let room = whole.size().max_side() * 0.2;
    Area { x0: -rail(pair, 1).offset - room, y0: -rail(pair, 0).offset - room, x1: whole.x1 + room / 2.0, ..whole }
}
