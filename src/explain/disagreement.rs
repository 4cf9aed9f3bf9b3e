//! Where a faulty rule and the exact one disagree, as places for the circle's centre.

use crate::collision::{EdgeTest, Evidence, Reach, Rule, Shapes};
use crate::figure::{Area, Figure, Outline, Pattern, Shape, Spot, Tone, area, spot};
use crate::geometry::{Circle, Num, Point, Rect, Root, Side};
use crate::say;
use crate::text::Lang;

/// What the faulty rule says where it is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    FalseHit,
    MissedHit,
}

impl Mistake {
    pub fn of(rule: Rule) -> Self {
        if rule == Rule::BoundingBox { Self::FalseHit } else { Self::MissedHit }
    }

    pub fn name(self, lang: Lang) -> String {
        say!(lang, if self == Self::FalseHit { "false-hits" } else { "missed-hits" })
    }

    /// For a legend.
    pub fn swatch(self, centre: Spot) -> Figure {
        let mut figure = Figure::default();
        self.shade(&mut figure, vec![Outline::rect(Area::from_center_size(centre, (26.0, 22.0)))]);
        figure
    }

    /// Shades a region in this mistake's colour and pattern.
    fn shade(self, figure: &mut Figure, outlines: Vec<Outline>) {
        let (tone, pattern) = match self {
            Self::FalseHit => (Tone::Touch, Pattern::Lattice),
            Self::MissedHit => (Tone::Overlap, Pattern::Stripes),
        };
        figure.mark(Shape::Region(outlines), tone).width(1.0).opacity(0.7).fill(tone, 0.14).pattern(pattern);
    }
}

pub fn figure(shapes: Shapes, rule: Rule) -> Figure {
    let mut figure = Figure::default();
    let Some((circle, obstacle)) = shapes.circle_and_obstacle() else { return figure };
    let (body, r) = (area(obstacle), circle.r.to_f64());
    let exact = Outline::around(body, r);
    // Each rule's hit region holds the exact one or lies within it, so they differ between two outlines.
    let outlines = match (rule, shapes) {
        (Rule::BoundingBox, _) => vec![exact, Outline::rect(body.inflate(r, r))],
        (Rule::NoD, Shapes::Edge(_, edge)) => {
            let reach = spot(edge.axis.upright(Point::new(circle.r, Num::ZERO)));
            vec![exact, Outline::rect(body.inflate(reach.x, reach.y))]
        }
        (Rule::NoD, _) => vec![exact, cross(body, r)],
        (Rule::LeftEdge, _) => vec![exact, Outline::around(area(obstacle.edge(Side::Left).to_rect()), r)],
        (Rule::EdgesOnly, _) if body.size().min_side() > 2.0 * r => vec![Outline::rect(body.inflate(-r, -r))],
        (Rule::Float, _) => {
            mark_lost_touches(&mut figure, shapes, circle, obstacle);
            return figure;
        }
        _ => return figure,
    };
    Mistake::of(rule).shade(&mut figure, outlines);
    figure
}

/// The rectangle, with a band of width r along each side and nothing at the corners.
fn cross(Area { x0, y0, x1, y1 }: Area, r: f64) -> Outline {
    let corners = [(x0, y0, -r, -r), (x1, y0, r, -r), (x1, y1, r, r), (x0, y1, -r, r)];
    Outline::polygon(corners.into_iter().enumerate().flat_map(|(index, (x, y, dx, dy))| {
        let notch = [Spot::new(x + dx, y), Spot::new(x, y), Spot::new(x, y + dy)];
        if index % 2 == 0 { notch } else { [notch[2], notch[1], notch[0]] }
    }))
}

/// Floats go wrong only on the hit region's boundary: along whole sides, and at points of the arcs.
fn mark_lost_touches(figure: &mut Figure, shapes: Shapes, circle: Circle, obstacle: Rect) {
    let is_lost = |centre: &Point| shapes.with_circle(Circle { centre: *centre, ..circle }).fools(Rule::Float);
    for [from, to] in tangent_sides(obstacle, circle.r) {
        if is_lost(&middle(from, to)) {
            figure.segment(spot(from), spot(to), Tone::Overlap).width(6.0).dotted();
        }
    }
    let unit = Num::unit(circle.r.places() + 1).max(Num::unit(0).min(circle.r / 1000));
    let count = (circle.r.millionths() / unit.millionths()).min(2000);
    let legs = (0..=count).filter_map(|n| Some((unit * n, Root::leg(circle.r, unit * n)?.exact()?)));
    let signs = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    let on_arcs = |(a, b): (Num, Num)| {
        obstacle.corners().into_iter().zip(signs).map(move |(corner, (x, y))| corner + Point::new(a * x, b * y))
    };
    for centre in legs.flat_map(on_arcs).filter(is_lost) {
        figure.mark(Shape::Dot(spot(centre)), Tone::Overlap).fill(Tone::Paper, 1.0);
    }
}

/// The four straight parts of the hit region's boundary.
fn tangent_sides(obstacle: Rect, r: Num) -> [[Point; 2]; 4] {
    Side::ALL.map(|side| {
        let mut edge = obstacle.edge(side);
        edge.at += if matches!(side, Side::Left | Side::Top) { -r } else { r };
        edge.ends()
    })
}

fn middle(from: Point, to: Point) -> Point {
    Point::new((from.x + to.x) / 2, (from.y + to.y) / 2)
}

/// Shapes like these that `rule` gets wrong. It moves the circle, and changes more only if it must.
pub fn counterexample(shapes: Shapes, rule: Rule) -> Option<Shapes> {
    let (circle, obstacle) = shapes.circle_and_obstacle()?;
    let tenths = |n: i64| Num::unit(1) * n;
    let radii: Vec<Num> = match rule {
        Rule::Float => (0..40).map(|n| circle.r + tenths(n)).collect(),
        _ => vec![circle.r, (obstacle.w.min(obstacle.h) / 3).floor(), obstacle.w.min(obstacle.h) / 4, Num::whole(10)],
    };
    let shifts = if rule == Rule::Float { 0..10 } else { 0..1 };
    let tries = shifts.flat_map(|shift| radii.iter().filter(|r| **r > Num::ZERO).map(move |r| (tenths(shift), *r)));
    tries
        .flat_map(|(shift, r)| {
            let obstacle = Rect { x: obstacle.x + shift, y: obstacle.y + shift, ..obstacle };
            let moved = shapes.with_obstacle(obstacle);
            suspects(obstacle, r, rule).into_iter().map(move |centre| moved.with_circle(Circle { centre, r }))
        })
        .find(|candidate| candidate.fools(rule) && (rule != Rule::Float || takes_root_of_negative(candidate)))
}

/// The places where each rule is most plainly wrong, in round numbers first.
fn suspects(obstacle: Rect, r: Num, rule: Rule) -> Vec<Point> {
    let [corner, _, far_corner, _] = obstacle.corners();
    let place = match rule {
        Rule::Float => return tangent_sides(obstacle, r).map(|[from, to]| middle(from, to)).into(),
        Rule::BoundingBox => corner - Point::new(r * 9 / 10, r * 9 / 10),
        Rule::NoD => corner - Point::new(r / 2, r / 2),
        Rule::LeftEdge => Point::new(far_corner.x + r / 2, (corner.y + far_corner.y) / 2),
        _ => middle(corner, far_corner),
    };
    vec![Point::new(place.x.floor(), place.y.floor()), place, Point::new(far_corner.x + r, corner.y)]
}

fn takes_root_of_negative(shapes: &Shapes) -> bool {
    let is_nan = |test: &EdgeTest| matches!(test.reach, Reach::Floats(work) if work.in_strip && work.d.is_nan());
    match shapes.test(Rule::Float) {
        Evidence::Edge(test) => is_nan(&test),
        Evidence::Rect(test) => is_nan(test.edge(test.deciding_side())),
        Evidence::Ball(_) | Evidence::Pair(_) => false,
    }
}
