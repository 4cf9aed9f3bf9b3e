//! A problem's figures: one with only what is given, and one from the proof.

use kurbo::Size;

use crate::collision::{Court, Heading, Shapes};
use crate::export::canvas::Canvas;
use crate::export::page::PALETTE;
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Stage, Tone, Vec2, Viewport, area, spot};
use crate::geometry::{Circle, Rect};
use crate::picture::counting;
use crate::picture::court;
use crate::proof::{self, Focus};
use crate::rule::{Evidence, Rule};
use crate::text::Lang;

/// In points on the screen. Print makes them smaller, and the labels with them.
const GIVEN: Size = Size::new(420.0, 330.0);
/// A proof's figure has more labels to find room for.
const WORKED: Size = Size::new(480.0, 400.0);

fn on_paper(figure: &Figure, shown: Area, size: Size, axes: Option<Lang>) -> Canvas {
    let (mut canvas, frame) = (Canvas::new(size, PALETTE), size.to_rect());
    // The numbers along the axes take a margin at the left and at the bottom.
    let margin = if axes.is_some() { 26.0 } else { 0.0 };
    let fitted = Viewport::fitting(shown, Area { x0: margin, y1: frame.y1 - margin, ..frame });
    let viewport = Viewport { frame, centre: fitted.to_scene(frame.center()), ..fitted };
    canvas.figure(figure, &Stage { axes, ..Stage::bare(viewport) });
    if axes.is_some() {
        canvas.stroke(frame.inset(-0.5), 1.0, Tone::Hairline);
    }
    canvas
}

/// The obstacle, and only the far side of the circle: the near side would show the verdict.
fn givens(circle: Circle, obstacle: Rect, lang: Lang) -> (Figure, Area) {
    let (mut figure, centre, r, body) = (Figure::default(), spot(circle.centre), circle.r.to_f64(), area(obstacle));
    let away = (centre - spot(obstacle.nearest(circle.centre))).normalize();
    let rim = |degrees: i32| centre + Vec2::from_angle(away.angle() + f64::from(degrees).to_radians()) * r;
    let arc: Vec<_> = (-60..=60).step_by(3).map(rim).collect();
    let shown = arc.iter().fold(body, |shown, point| shown.union_pt(*point));
    figure.mark(Shape::Path(arc), Tone::Circle).width(3.0);
    figure.segment(centre, rim(0), Tone::Circle).width(2.0);
    figure.mark(Shape::Dot(centre), Tone::Circle);
    figure.formula("O", Tone::Circle, Placement::Near(centre, -away));
    figure.formula(format!("r = {}", lang.number(circle.r)), Tone::Circle, Placement::Near(rim(0), away));

    let ends = [body.origin(), Spot::new(body.x1, body.y1)];
    if body.is_zero_area() {
        figure.segment(ends[0], ends[1], Tone::Ink).width(5.0);
        for (name, end) in ["A", "B"].into_iter().zip(ends) {
            figure.mark(Shape::Dot(end), Tone::Ink);
            figure.formula(name, Tone::Ink, Placement::Near(end, (end - body.center()).normalize()));
        }
    } else {
        figure.mark(Shape::Convex(Outline::rect(body)), Tone::Ink).width(2.0).fill(Tone::Ink, 0.09);
        figure.mark(Shape::Dot(ends[0]), Tone::Ink);
        figure.formula(lang.pair(obstacle.anchor()), Tone::Ink, Placement::Near(ends[0], Vec2::new(-1.0, -1.0)));
    }
    (figure, shown)
}

fn padded(area: Area) -> Area {
    let margin = area.size().max_side() * 0.12;
    area.inflate(margin, margin)
}

pub fn circle_and_obstacle(circle: Circle, obstacle: Rect, lang: Lang) -> Canvas {
    let (figure, shown) = givens(circle, obstacle, lang);
    on_paper(&figure, padded(shown), GIVEN, Some(lang))
}

/// With the mirror line, and room to draw the image.
pub fn before_reflection(circle: Circle, edge: Rect, lang: Lang) -> Canvas {
    let (mut figure, shown) = givens(circle, edge, lang);
    let (shown, mirror) = (shown.union(Area::new(shown.y0, shown.x0, shown.y1, shown.x1)), Vec2::new(1.0, 1.0));
    figure.mark(Shape::Line(Spot::ORIGIN, mirror), Tone::Muted).dashed();
    figure.formula(
        "y = x",
        Tone::Muted,
        Placement::Along(shown.center().lerp(Spot::new(shown.x1, shown.y1), 0.5), mirror, Vec2::new(1.0, -1.0)),
    );
    on_paper(&figure, padded(shown), GIVEN, Some(lang))
}

/// With the line that the centre moves down.
pub fn before_slide(circle: Circle, edge: Rect, lang: Lang) -> Canvas {
    let (mut figure, shown) = givens(circle, edge, lang);
    let centre = spot(circle.centre);
    let end = Spot::new(centre.x, shown.y1 + circle.r.to_f64() / 2.0);
    figure.mark(Shape::Arrow(centre, end), Tone::Muted).dashed();
    on_paper(&figure, padded(shown.union_pt(end)), GIVEN, Some(lang))
}

pub fn court(court: &Court, heading: Heading, path: &[Court], lang: Lang) -> Canvas {
    on_court(&counting::figure(court, heading, path, lang), court)
}

pub fn on_court(figure: &Figure, court: &Court) -> Canvas {
    on_paper(figure, court::extent(court, true), GIVEN, None)
}

/// The proof's own figure at `step`, with nothing dimmed.
pub fn worked(shapes: &Shapes, step: usize, lang: Lang) -> Canvas {
    let evidence = &Rule::EXACT.evidence(shapes);
    let figure = proof::figure(evidence, Focus { side: None, step, fold: 1.0, hit_region: false }, lang);
    let mut shown = proof::extent(shapes);
    // The triangle stands by the circle, and its labels need the room more than the far end does.
    if let Evidence::Rect(test) = evidence {
        let corner = spot(test.rect.nearest(test.circle.centre));
        shown = Area::from_center_size(corner, Size::new(4.0, 4.0) * test.circle.r.to_f64());
    }
    on_paper(&figure, shown, WORKED, Some(lang))
}
