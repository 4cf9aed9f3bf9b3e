//! Two shadows on one axis, as formulas and as marks.

use super::bodies::{spots, tones};
use super::{equals, terms};
use crate::collision::{Pair, Verdict};
use crate::figure::{Figure, Placement, Shape, Spot, Tone, Vec2};
use crate::geometry::{Form, Real};
use crate::proof::comparison::at_most;
use crate::proof::{Step, Working, math};
use crate::say;
use crate::sorting::Sorting;
use crate::text::Lang;

/// Where each body's shadow starts and ends.
pub(super) type Ends = [[Real; 2]; 2];

pub(super) fn plain_letters() -> [[String; 2]; 2] {
    [["p_1", "p_2"], ["q_1", "q_2"]].map(|ends| ends.map(str::to_owned))
}

/// Asks whether each shadow starts before the other ends.
pub(super) fn step(title: String, letters: [[String; 2]; 2], ends: &Ends, verdict: Verdict, lang: Lang) -> Step {
    let ([[p1, p2], [q1, q2]], [[start, end], [other_start, other_end]]) = (ends, letters);
    let [p1, p2, q1, q2] = terms([("circle", p1), ("circle", p2), ("ink", q1), ("ink", q2)], lang);
    let is_first_tighter = p1.0.clone() - q2.0.clone() > q1.0.clone() - p2.0.clone();
    let (first, second) = (at_most(&p1, &q2), at_most(&q1, &p2));
    Step {
        title,
        detail: say!(lang, format!("shadows-{}", verdict.name())),
        summary: math(if is_first_tighter { &first } else { &second }),
        working: vec![
            Working::new(format!("[circle {start}] ≤ {other_end}"), first),
            Working::new(format!("{other_start} ≤ [circle {end}]"), second),
        ],
        answer: Some(verdict.is_hit()),
        ..Step::default()
    }
}

/// A line that shadows fall on. Both directions have length 1, and `outwards` leads away from the bodies.
#[derive(Clone, Copy)]
pub(super) struct Rail {
    pub along: Vec2,
    pub outwards: Vec2,
    /// How far out from the origin it lies.
    pub offset: f64,
    pub is_plane_axis: bool,
}

impl Rail {
    pub fn at(&self, position: f64) -> Spot {
        (self.along * position + self.outwards * self.offset).to_point()
    }

    /// The rail, the shadows with their numbers, and the rays that cast them.
    pub fn figure(&self, pair: &Pair, ends: &Ends, lang: Lang) -> Figure {
        let [[p1, p2], [q1, q2]] = ends;
        let (mut figure, numbers) = (Figure::default(), Real::round_together([p1, p2, q1, q2]));
        let places = ends.each_ref().map(|ends| ends.each_ref().map(|end| self.at(end.to_f64())));
        figure.mark(Shape::Line(places[0][0], self.along), Tone::Muted).width(1.0);
        let (last_start, first_end) = (p1.max(q1), p2.min(q2));
        if last_start > first_end {
            let gap = Shape::Strip(self.at(first_end.to_f64()), self.at(last_start.to_f64()), self.outwards);
            figure.mark(gap, Tone::Miss).width(0.0).fill(Tone::Miss, 0.12).answer();
        }
        for (index, ([start, end], tone)) in places.into_iter().zip(tones(pair)).enumerate() {
            let (body, side) = (&pair.bodies[index], self.outwards * [-1.0, 1.0][index]);
            let mut corners = spots(body);
            let position = |corner: &Spot| corner.to_vec2().dot(self.along);
            corners.order_by(|a, b| position(a).total_cmp(&position(b)));
            let reach = self.along * body.radius().to_f64();
            figure.segment(corners[0] - reach, start, tone).dotted().width(0.75);
            figure.segment(corners[corners.len() - 1] + reach, end, tone).dotted().width(0.75);
            // Only a point's or a rectangle's shadow on x or y has letters of its own in the proof.
            let has_own_letters = self.is_plane_axis && matches!(body.form(), Form::Point | Form::Rect);
            let label = |end: usize| {
                let (letter, number) = (&plain_letters()[index][end], &numbers[2 * index + end]);
                if has_own_letters { lang.number(number) } else { format!("{letter} {}", equals(number, lang)) }
            };
            if start == end {
                figure.mark(Shape::Dot(start), tone);
            } else {
                figure.mark(Shape::Offset(start, end, side * 4.0), tone).width(6.0);
                let place = Placement::Near(end, (side + self.along * 0.5).normalize());
                figure.formula(label(1), tone, place).answer();
            }
            let place = Placement::Near(start, (side - self.along * 0.5).normalize());
            figure.formula(label(0), tone, place).answer();
        }
        figure
    }
}
