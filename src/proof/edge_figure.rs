//! The construction for a circle and an edge: the strip, the ghosts, the triangle and the limits.

use super::edge_view::{EdgeView, Letters, Limits};
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, area, spot};
use crate::geometry::Point;
use crate::rule::{Allowance, EdgeEvidence};

pub(super) const STRIP: usize = 0;
pub const SLIDE: usize = 1;
pub(super) const ROOT: usize = 2;
const OTHER_END: usize = 3;
const LIMITS: usize = 4;

pub(super) fn figure(view: &EdgeView) -> Figure {
    let sketch = Sketch::new(view);
    let mut figure = Figure::default();
    sketch.strip(&mut figure);
    disc(&mut figure, sketch.centre(), sketch.r, view.test.allowance);
    let limits = view.test.d().map(|d| (d.to_f64(), view.limits(d)));
    if let Some((d, _)) = limits {
        sketch.ghosts(&mut figure, d);
    }
    figure.segment(sketch.end(0), sketch.end(1), Tone::Ink).width(6.0);
    sketch.name_points(&mut figure, limits.as_ref().map(|(d, _)| *d));
    match &limits {
        Some((d, shown)) if view.test.allowance == Allowance::Leg => sketch.triangle(&mut figure, *d, shown),
        _ => sketch.distance_to_line(&mut figure),
    }
    if let Some((d, shown)) = &limits {
        sketch.name_limits(&mut figure, *d, shown);
    }
    sketch.name_strip(&mut figure);
    for (point, tone) in [(sketch.end(0), Tone::Ink), (sketch.end(1), Tone::Ink), (sketch.centre(), Tone::Circle)] {
        figure.mark(Shape::Dot(point), tone);
    }
    figure
}

pub fn disc(figure: &mut Figure, centre: Spot, r: f64, allowance: Allowance) {
    figure.mark(Shape::Convex(Outline::circle(centre, r)), Tone::Circle).width(3.0).fill(Tone::Circle, 0.11);
    if allowance == Allowance::Radius {
        figure.mark(Shape::Convex(Outline::rect(square(centre, r))), Tone::Circle).width(2.0);
    }
}

pub fn square(centre: Spot, r: f64) -> Area {
    Area::from_center_size(centre, (2.0 * r, 2.0 * r))
}

/// The circle, the edge and the ghosts.
pub(super) fn extent(test: &EdgeEvidence) -> Area {
    let (centre, r) = (spot(test.circle.centre), test.circle.r.to_f64());
    let edge = area(test.edge.to_rect());
    let reach = r + test.d().map_or(r, |d| d.to_f64());
    let margin = spot(test.edge.axis.upright(Point::whole(0, 1))).to_vec2() * (reach - r);
    edge.inflate(r + margin.x, r + margin.y).union(square(centre, r))
}

/// The test's numbers as floats, as if the edge stood upright.
struct Sketch<'a> {
    view: &'a EdgeView<'a>,
    cx: f64,
    cy: f64,
    r: f64,
    x: f64,
    /// 1 if the edge's line is to the right of the centre, and −1 if to the left.
    towards_line: f64,
}

impl<'a> Sketch<'a> {
    fn new(view: &'a EdgeView) -> Self {
        let (centre, x) = (spot(view.test.upright_centre()), view.test.edge.at.to_f64());
        let towards_line = if centre.x <= x { 1.0 } else { -1.0 };
        Self { view, cx: centre.x, cy: centre.y, r: view.test.circle.r.to_f64(), x, towards_line }
    }

    fn centre(&self) -> Spot {
        self.view.spot(self.cx, self.cy)
    }

    fn end(&self, end: usize) -> Spot {
        self.view.spot(self.x, self.view.end(end).to_f64())
    }

    fn foot(&self, end: usize) -> Spot {
        self.view.spot(self.cx, self.view.end(end).to_f64())
    }

    fn ghost(&self, end: usize, d: f64) -> Spot {
        self.foot(end) + self.outwards(end) * d
    }

    /// Along the edge, and away from it past this end.
    fn outwards(&self, end: usize) -> Vec2 {
        self.view.direction(0.0, [-1.0, 1.0][end])
    }

    fn across(&self) -> Vec2 {
        self.view.direction(self.towards_line, 0.0)
    }

    fn step_of(&self, end: usize) -> usize {
        if end == self.view.near { SLIDE } else { OTHER_END }
    }

    fn strip(&self, figure: &mut Figure) {
        let [left, right] = [-self.r, self.r].map(|side| self.view.spot(self.x + side, self.cy));
        let strip = figure.mark(Shape::Strip(left, right, self.outwards(1)), Tone::Across);
        strip
            .dotted()
            .fill(Tone::Across, if self.view.stands_alone { 0.07 } else { 0.0 })
            .during(&self.view.steps([STRIP]));
        if self.view.shows_line || self.view.test.d().is_none() {
            let line = figure.mark(Shape::Line(self.end(0), self.outwards(1)), Tone::Muted);
            line.width(1.0).dashed().during(&self.view.steps([STRIP]));
        }
    }

    fn name_strip(&self, figure: &mut Figure) {
        // Without a triangle the distance is drawn across the strip, and these names must not seem to measure it.
        let far = self.view.end(1 - self.view.near);
        let start = if self.view.test.d().is_some() { (self.view.end(0) + self.view.end(1)) / 2 } else { far }.to_f64();
        for (side, sign) in [(-1.0, '−'), (1.0, '+')] {
            let on_line = self.view.spot(self.x + side * self.r, start);
            let place = Placement::Along(on_line, self.outwards(1 - self.view.near), self.view.direction(side, 0.0));
            let label = figure.formula(format!("{} {sign} r", self.view.letters.line), Tone::Across, place);
            label.during(&self.view.steps([STRIP]));
        }
    }

    fn ghosts(&self, figure: &mut Figure, d: f64) {
        let view = self.view;
        let track = figure.segment(self.ghost(0, d), self.ghost(1, d), Tone::Bound);
        track.dotted().width(2.0).during(&view.steps([OTHER_END, LIMITS]));
        for end in [0, 1] {
            let (centre, step) = (self.ghost(end, d), self.step_of(end));
            figure.mark(Shape::Ray(centre, self.across()), Tone::Bound).dotted().during(&view.steps([step, LIMITS]));
            if view.is_at_limit(end) {
                continue;
            }
            let outline = match view.test.allowance {
                Allowance::Radius => Outline::rect(square(centre, self.r)),
                _ => Outline::circle(centre, self.r),
            };
            figure.mark(Shape::Convex(outline), Tone::Muted).dashed().width(1.75).during(&view.steps([step]));
            if end != view.near || view.test.is_faulty {
                figure.mark(Shape::Dot(centre), Tone::Muted).during(&view.steps([step]));
            }
        }
    }

    fn name_points(&self, figure: &mut Figure, d: Option<f64>) {
        let view = self.view;
        let is_clear_of_leg = d.is_some_and(|d| !self.is_on_leg(d));
        let away = if is_clear_of_leg { self.outwards(view.near) - self.across() * 0.35 } else { -self.across() };
        figure.formula(view.name("O"), Tone::Circle, Placement::Near(self.centre(), away));
        for end in [0, 1] {
            figure.formula(view.end_name(end), Tone::Ink, Placement::Near(self.end(end), self.across()));
            if let Some(d) = d.filter(|_| !view.is_at_limit(end)) {
                let place = Placement::Near(self.ghost(end, d), self.outwards(end) - self.across() * 0.6);
                let steps = view.steps(if end == view.near { [SLIDE, ROOT] } else { [OTHER_END; 2] });
                figure.formula(view.ghost_name(end), Tone::Muted, place).during(&steps);
            }
        }
    }

    /// Whether the circle's centre lies on the leg d, between its two ends.
    fn is_on_leg(&self, d: f64) -> bool {
        let beyond_end = (self.centre() - self.foot(self.view.near)).dot(self.outwards(self.view.near));
        0.0 < beyond_end && beyond_end < d && !self.view.is_at_limit(self.view.near)
    }

    fn triangle(&self, figure: &mut Figure, d: f64, shown: &Limits) {
        let (view, lang, near, far) = (self.view, self.view.lang, self.view.near, 1 - self.view.near);
        let (o, a, m) = (self.ghost(near, d), self.end(near), self.foot(near));
        let (built, solved) = (view.steps([SLIDE, ROOT]), view.steps([ROOT]));

        let twin = Outline::polygon([self.ghost(far, d), self.end(far), self.foot(far)]);
        figure
            .mark(Shape::Convex(twin), Tone::Muted)
            .width(1.0)
            .fill(Tone::Triangle, 0.16)
            .during(&view.steps([OTHER_END]));

        figure
            .mark(Shape::Convex(Outline::polygon([o, a, m])), Tone::Ink)
            .width(0.0)
            .fill(Tone::Triangle, 0.38)
            .during(&solved);
        figure.segment(self.centre(), m, Tone::Muted).width(1.0).dotted().during(&view.steps([STRIP]));
        figure.mark(Shape::RightAngle(m, o, a), Tone::Ink).width(1.0).during(&solved);
        figure.segment(o, a, Tone::Circle).width(3.5).during(&built);
        figure.segment(m, a, Tone::Across).width(3.5).during(&view.steps([STRIP, ROOT]));
        figure.segment(o, m, Tone::Bound).width(3.5).during(&built);
        figure.mark(Shape::Dot(m), Tone::Ink).during(&built);
        if !view.is_at_limit(near) {
            figure.mark(Shape::Dot(o), Tone::Muted).during(&built);
        }

        // Each length is written outside the triangle, so that a flat one still keeps them apart.
        let offset = (self.cx - self.x).abs();
        let outside_hypotenuse = (self.across() * d + self.outwards(near) * offset).normalize();
        let inwards = -self.outwards(near);
        figure.keep_off.extend([[m, o.midpoint(a)], [o, m.midpoint(a)], [a, o.midpoint(m)]]);
        let d_place = if self.is_on_leg(d) {
            // With O on the leg, a bare label could be taken for a part of it.
            figure.mark(Shape::Span(o, m, -self.across() * 36.0), Tone::Bound).width(1.25).during(&solved);
            Placement::Beside(o, m, -self.across() * 7.0)
        } else if d > 0.0 {
            Placement::Beside(o, m, -self.across())
        } else {
            Placement::Near(o, -self.across())
        };
        figure.formula(format!("d {}", lang.equals(shown.d)), Tone::Bound, d_place).during(&solved).answer();
        figure.formula(r#"d = "?""#, Tone::Bound, d_place).during(&solved).question();
        if self.r > 0.0 {
            let radius = format!("r = {}", lang.number(view.test.circle.r));
            figure.formula(radius, Tone::Circle, Placement::Beside(o, a, outside_hypotenuse)).during(&built);
        }
        if offset > 0.0 {
            let label = figure.formula(lang.number(view.test.offset()), Tone::Across, Placement::Beside(m, a, inwards));
            label.during(&view.steps([STRIP, ROOT]));
        }
        figure.formula("M", Tone::Ink, Placement::Near(m, inwards - self.across() * 1.5)).during(&built);
    }

    /// With no triangle, the distance to the line is drawn from the centre itself.
    fn distance_to_line(&self, figure: &mut Figure) {
        let (view, step) = (self.view, self.view.steps([STRIP]));
        let (centre, on_line) = (self.centre(), view.spot(self.x, self.cy));

        figure.segment(centre, on_line, Tone::Across).width(3.5).during(&step);
        let offset = view.lang.number(view.test.offset());
        figure
            .formula(offset, Tone::Across, Placement::Beside(centre, on_line, -self.outwards(view.near)))
            .during(&step);
        let rim = centre + (self.outwards(view.near) + self.across()).normalize() * self.r;
        figure.segment(centre, rim, Tone::Circle).width(2.5);
        let radius = format!("r = {}", view.lang.number(view.test.circle.r));
        figure.formula(
            radius,
            Tone::Circle,
            Placement::Beside(centre, rim, (self.outwards(view.near) - self.across()).normalize()),
        );
    }

    fn name_limits(&self, figure: &mut Figure, d: f64, shown: &Limits) {
        let (view, Letters { ends, .. }) = (self.view, &self.view.letters);
        for end in [view.near, 1 - view.near] {
            let (centre, step) = (self.ghost(end, d), self.step_of(end));

            let past_strip = centre + self.across() * ((self.cx - self.x).abs() + self.r * 1.15);
            let name =
                if view.test.allowance == Allowance::Nothing { ends[end].to_owned() } else { view.limit(end, "d") };
            let text = format!("{name} {}", view.lang.equals(shown.ends[end]));
            let place = Placement::Along(past_strip, self.across(), self.outwards(0));
            figure.formula(text, Tone::Bound, place).during(&view.steps([step, LIMITS])).answer();
        }
    }
}
