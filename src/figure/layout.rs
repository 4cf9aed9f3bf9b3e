//! Turns a figure's marks into a drawing.

use super::labels::Labeller;
use super::marks::Steps;
use super::{
    Area, Dash, Drawing, Figure, Item, Label, Mark, Paint, Pattern, Shape, Spot, Tone, Vec2, Viewport, axes, clip,
};
use crate::sorting::Sorting;
use crate::text::Lang;

/// Which step of a proof the figure illustrates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub step: Option<usize>,
    /// Leaves out the marks of later steps.
    pub building: bool,
    /// Leaves out the labels of all other steps.
    pub is_focused: bool,
    pub hides_answers: bool,
}

impl Emphasis {
    fn shows_label(self, label: &Label) -> bool {
        let is_of_another = !label.steps.is_given() && self.step.is_some_and(|step| !label.steps.has(step));
        self.shows(label.steps, label.is_answer, label.is_question) && !(self.is_focused && is_of_another)
    }

    fn shows(self, steps: Steps, is_answer: bool, is_question: bool) -> bool {
        let is_early = self.building && self.step.is_some_and(|step| !steps.is_reached_by(step));
        !(is_early || if self.hides_answers { is_answer } else { is_question })
    }
}

impl Figure {
    /// The labels on show, with those of the current step first.
    pub fn spoken_labels(&self, emphasis: Emphasis) -> Vec<&str> {
        let mut labels: Vec<_> = self.labels.iter().filter(|label| emphasis.shows_label(label)).collect();
        labels.order_by_key(|label| !emphasis.step.is_some_and(|step| label.steps.has(step)));
        labels.into_iter().map(|label| label.text.as_str()).collect()
    }
}

/// Everything but the figure that its layout depends on.
#[derive(Clone, Debug)]
pub struct Stage {
    pub viewport: Viewport,
    pub emphasis: Emphasis,
    /// The language of the numbers along the axes, if there are to be any.
    pub axes: Option<Lang>,
    /// Parts of the frame that something else covers.
    pub covered: Vec<Area>,
}

impl Stage {
    pub fn bare(viewport: Viewport) -> Self {
        Self { viewport, emphasis: Emphasis::default(), axes: None, covered: Vec::new() }
    }
}

pub fn draw(figure: &Figure, stage: &Stage) -> Drawing {
    let Stage { viewport, emphasis, .. } = stage;
    let mut pen = Pen { viewport, view: viewport.frame.inflate(12.0, 12.0), items: Vec::new() };
    for mark in figure.marks.iter().filter(|mark| emphasis.shows(mark.steps, mark.is_answer, mark.is_question)) {
        let is_current = emphasis.step.is_some_and(|step| mark.steps.has(step));
        let is_waiting = emphasis.step.is_some() && !is_current && !mark.steps.is_given();
        pen.mark(mark, is_current, if is_waiting { 0.7 } else { 1.0 });
    }
    let mut labeller = Labeller::new(stage, &pen.items, figure);
    if let Some(lang) = stage.axes {
        axes::number(&mut labeller, viewport, lang);
    }
    for label in figure.labels.iter().filter(|label| emphasis.shows_label(label)) {
        labeller.place(label);
    }
    let mut items = part_dashes(pen.items, &labeller.clearings);
    items.extend(labeller.finish());
    Drawing { items }
}

/// Leaves dashed lines out of `clearings`, for a dash beside a number reads as its minus sign.
fn part_dashes(items: Vec<Item>, clearings: &[Area]) -> Vec<Item> {
    let mut parted = Vec::with_capacity(items.len());
    for item in items {
        let Item::Line { points, width, dash: dash @ Some(_), paint } = item else {
            parted.push(item);
            continue;
        };
        let bounds =
            points.iter().fold(Area::from_origin_size(points[0], (0.0, 0.0)), |all, point| all.union_pt(*point));
        let pieces = clearings.iter().filter(|area| area.overlaps(bounds)).fold(vec![points], |pieces, area| {
            pieces.into_iter().flat_map(|piece| clip::path_not_across(piece, *area)).collect()
        });
        parted.extend(pieces.into_iter().map(|points| Item::Line { points, width, dash, paint }));
    }
    parted
}

struct Pen<'a> {
    viewport: &'a Viewport,
    view: Area,
    items: Vec<Item>,
}

impl Pen<'_> {
    fn mark(&mut self, mark: &Mark, is_current: bool, strength: f32) {
        let screen = |spot: &Spot| self.viewport.to_screen(*spot);
        let paint = Paint { tone: mark.tone, opacity: mark.opacity * strength };
        let fill = mark.fill.map(|(tone, opacity)| Paint { tone, opacity: opacity * strength });
        let paths = match &mark.shape {
            Shape::Dot(centre) => return self.dot(screen(centre), mark),
            Shape::Path(points) => vec![points.iter().map(screen).collect()],
            Shape::Arrow(from, to) => vec![self.arrow(screen(from), screen(to), mark.width, paint)],
            Shape::Span(from, to, offset) => span(screen(from) + *offset, screen(to) + *offset),
            Shape::Offset(from, to, offset) => vec![vec![screen(from) + *offset, screen(to) + *offset]],
            Shape::Ray(from, direction) => vec![self.across_view(screen(from), *direction, 0.0)],
            Shape::Line(through, direction) => vec![self.across_view(screen(through), *direction, f64::NEG_INFINITY)],
            Shape::Strip(one, other, direction) => {
                // From the middle of the view, so that it spans the view wherever its points are.
                let reach = *direction * (self.view.width() + self.view.height());
                let level = |p: Spot| p + *direction * (self.view.center() - p).dot(*direction);
                let (one, other) = (level(screen(one)), level(screen(other)));
                self.fill_convex(vec![one - reach, one + reach, other + reach, other - reach], fill);
                vec![vec![one - reach, one + reach], vec![other - reach, other + reach]]
            }
            Shape::RightAngle(corner, one, other) => right_angle(screen(corner), screen(one), screen(other)),
            Shape::Convex(outline) => {
                let points = clip::flatten(outline, self.viewport, self.view);
                self.fill_convex(points.clone(), fill);
                vec![closed(points)]
            }
            Shape::Region(outlines) => {
                let rings: Vec<_> = outlines.iter().map(|ring| clip::flatten(ring, self.viewport, self.view)).collect();
                self.fill_region(&rings, fill, mark.pattern, paint);
                rings.into_iter().map(closed).collect()
            }
        };
        if mark.width == 0.0 {
            return;
        }
        let width = mark.width + if is_current { 0.75 } else { 0.0 };
        let dash = match mark.dash {
            Dash::Solid => None,
            Dash::Dashed => Some([8.0, 7.0]),
            Dash::Dotted => Some([3.0, 5.0]),
        };
        for points in paths.iter().flat_map(|path| clip::path(path, self.view)) {
            self.items.push(Item::Line { points, width, dash, paint });
        }
    }

    /// A solid dot has a pale rim, to stand clear of the lines that meet in it.
    fn dot(&mut self, centre: Spot, mark: &Mark) {
        if !self.view.inflate(mark.width, mark.width).contains(centre) {
            return;
        }
        let mut disc =
            |radius, tone, opacity| self.items.push(Item::Disc { centre, radius, paint: Paint { tone, opacity } });
        if mark.opacity == 1.0 {
            disc(mark.width + 1.75, Tone::Paper, 1.0);
        }
        disc(mark.width, mark.tone, mark.opacity);
        if let Some((tone, opacity)) = mark.fill {
            disc(mark.width - 2.0, tone, opacity);
        }
    }

    /// Paints the head, and returns the shaft.
    fn arrow(&mut self, from: Spot, tip: Spot, width: f64, paint: Paint) -> Vec<Spot> {
        let length = from.distance(tip);
        if length < 1.0 {
            return Vec::new();
        }
        let back = (from - tip) * ((7.0 + 2.2 * width).min(length) / length);
        let (base, wing) = (tip + back, back.turn_90() * 0.48);
        self.fill_convex(vec![tip, base + wing, base - wing], Some(paint));
        vec![from, base]
    }

    fn across_view(&self, from: Spot, direction: Vec2, start: f64) -> Vec<Spot> {
        let ends = clip::stretch(from, direction, (start, f64::INFINITY), self.view);
        ends.map_or(Vec::new(), |(enter, leave)| vec![from + direction * enter, from + direction * leave])
    }

    fn fill_convex(&mut self, points: Vec<Spot>, fill: Option<Paint>) {
        let Some(paint) = fill else { return };
        let points = clip::polygon(points, self.view);
        if points.len() >= 3 {
            self.items.push(Item::Convex { points, paint });
        }
    }

    fn fill_region(&mut self, rings: &[Vec<Spot>], fill: Option<Paint>, pattern: Option<Pattern>, ink: Paint) {
        let rings: Vec<_> = rings.iter().map(|ring| clip::polygon(ring.clone(), self.view)).collect();
        self.items.extend(fill.map(|paint| Item::Tiles { pieces: clip::trapezoids(&rings), paint }));
        let (slopes, spacing): (&[f64], _) = match pattern {
            None => return,
            Some(Pattern::Stripes) => (&[1.0], 8.0),
            Some(Pattern::Lattice) => (&[1.0, -1.0], 14.0),
        };
        for stroke in slopes.iter().flat_map(|slope| clip::hatching(&rings, *slope, spacing)) {
            self.items.push(Item::Line { points: stroke.to_vec(), width: 1.0, dash: None, paint: ink });
        }
    }
}

fn closed(mut points: Vec<Spot>) -> Vec<Spot> {
    points.extend(points.first().copied());
    points
}

fn span(from: Spot, to: Spot) -> Vec<Vec<Spot>> {
    if from.distance(to) < 1.0 {
        return Vec::new();
    }
    let bar = (to - from).normalize().turn_90() * 5.0;
    vec![vec![from, to], vec![from - bar, from + bar], vec![to - bar, to + bar]]
}

/// Left out when the triangle is too flat to hold it.
fn right_angle(corner: Spot, one: Spot, other: Spot) -> Vec<Vec<Spot>> {
    let size = (corner.distance(one).min(corner.distance(other)) * 0.45).min(15.0);
    if size < 7.0 {
        return Vec::new();
    }
    let [a, b] = [one, other].map(|end| (end - corner).normalize() * size);
    vec![vec![corner + a, corner + a + b, corner + b]]
}
