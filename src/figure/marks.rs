//! What a figure is made of. Positions are in the scene's units; widths and sizes are in points.

use super::{Area, Face, Outline, Spot, Style, Tone, Vec2};
use crate::geometry::{Point, Rect};

pub fn spot(point: Point) -> Spot {
    Spot::new(point.x.to_f64(), point.y.to_f64())
}

pub fn area(rect: Rect) -> Area {
    Area::from_points(spot(rect.anchor()), spot(rect.corners()[2]))
}

/// Marks are painted in order. Labels are placed in order, so the first get the best places.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
    /// Lines that are not drawn, but that labels should keep off.
    pub keep_off: Vec<[Spot; 2]>,
    /// Dark shapes, on which a label could not be read.
    pub solids: Vec<Area>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// A dot of the mark's width in radius.
    Dot(Spot),
    Path(Vec<Spot>),
    Arrow(Spot, Spot),
    /// A measured length: a segment with a bar across each end, set off by so many points.
    Span(Spot, Spot, Vec2),
    /// A segment, set off by so many points.
    Offset(Spot, Spot, Vec2),
    /// From a point, in a direction, to the edge of the view.
    Ray(Spot, Vec2),
    Line(Spot, Vec2),
    /// What lies between the parallel lines through two points.
    Strip(Spot, Spot, Vec2),
    /// The sign of a right angle at the first point, between the other two.
    RightAngle(Spot, Spot, Spot),
    Convex(Outline),
    /// What lies inside an odd number of these outlines.
    Region(Vec<Outline>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
}

/// Tells regions apart without their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Stripes,
    Lattice,
}

/// The steps of a proof that a mark belongs to. One that belongs to none is given from the start.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Steps(u32);

impl Steps {
    fn of(steps: &[usize]) -> Self {
        Self(steps.iter().fold(0, |set, step| set | 1 << step))
    }

    pub fn is_given(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, step: usize) -> bool {
        step < 32 && self.0 & 1 << step != 0
    }

    pub fn is_reached_by(self, step: usize) -> bool {
        self.is_given() || self.0.trailing_zeros() as usize <= step
    }
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub shape: Shape,
    pub tone: Tone,
    /// Of the line. With 0, there is none.
    pub width: f64,
    pub dash: Dash,
    pub opacity: f32,
    pub fill: Option<(Tone, f32)>,
    pub pattern: Option<Pattern>,
    pub(super) steps: Steps,
    /// Whether it shows a result that "Hide answers" covers.
    pub is_answer: bool,
    /// Whether it stands in for an answer while that is covered.
    pub is_question: bool,
}

impl Mark {
    pub fn width(&mut self, width: f64) -> &mut Self {
        self.width = width;
        self
    }

    pub fn dashed(&mut self) -> &mut Self {
        self.dash = Dash::Dashed;
        self
    }

    pub fn dotted(&mut self) -> &mut Self {
        self.dash = Dash::Dotted;
        self
    }

    pub fn opacity(&mut self, opacity: f32) -> &mut Self {
        self.opacity = opacity;
        self
    }

    pub fn fill(&mut self, tone: Tone, opacity: f32) -> &mut Self {
        self.fill = Some((tone, opacity));
        self
    }

    pub fn pattern(&mut self, pattern: Pattern) -> &mut Self {
        self.pattern = Some(pattern);
        self
    }

    pub fn during(&mut self, steps: &[usize]) -> &mut Self {
        self.steps = Steps::of(steps);
        self
    }

    pub fn answer(&mut self) -> &mut Self {
        self.is_answer = true;
        self
    }
}

/// Where a label would like to be. The layout moves it as little as keeps it clear.
#[derive(Clone, Copy, Debug)]
pub enum Placement {
    /// By a point, in this direction if there is room.
    Near(Spot, Vec2),
    /// By the middle of a segment, and only on this side, since the other may belong to another length.
    /// A side longer than 1 keeps it that many times further off.
    Beside(Spot, Spot, Vec2),
    /// Somewhere along the line through a point, in a direction, on a side.
    Along(Spot, Vec2, Vec2),
    /// Exactly here, reaching out in this direction, or centred if it is zero.
    Fixed(Spot, Vec2),
    /// The same, but left out if an earlier label is in the way.
    IfFree(Spot, Vec2),
}

#[derive(Clone, Debug)]
pub struct Label {
    /// Prose, in [`notation`](super::notation).
    pub text: String,
    pub tone: Tone,
    pub place: Placement,
    /// Absent for the figure's usual size.
    pub style: Option<Style>,
    pub(super) steps: Steps,
    pub is_answer: bool,
    /// Whether it stands in for an answer while that is covered.
    pub(super) is_question: bool,
}

impl Label {
    pub fn question(&mut self) -> &mut Self {
        self.is_question = true;
        self
    }

    pub fn style(&mut self, face: Face, size: f32) -> &mut Self {
        self.style = Some(Style::new(face, size));
        self
    }

    pub fn during(&mut self, steps: &[usize]) -> &mut Self {
        self.steps = Steps::of(steps);
        self
    }

    pub fn answer(&mut self) -> &mut Self {
        self.is_answer = true;
        self
    }
}

impl Figure {
    pub fn mark(&mut self, shape: Shape, tone: Tone) -> &mut Mark {
        let width = if matches!(shape, Shape::Dot(_)) { 5.0 } else { 1.5 };
        let (dash, steps) = (Dash::Solid, Steps::default());
        self.marks.push_mut(Mark {
            shape,
            tone,
            width,
            dash,
            opacity: 1.0,
            fill: None,
            pattern: None,
            steps,
            is_answer: false,
            is_question: false,
        })
    }

    pub fn segment(&mut self, from: Spot, to: Spot, tone: Tone) -> &mut Mark {
        self.mark(Shape::Path(vec![from, to]), tone)
    }

    /// A filled shape with no line around it.
    pub fn solid(&mut self, outline: Outline, tone: Tone) -> &mut Mark {
        self.mark(Shape::Convex(outline), tone).width(0.0).fill(tone, 1.0)
    }

    pub fn text(&mut self, text: String, tone: Tone, place: Placement) -> &mut Label {
        self.labels.push_mut(Label {
            text,
            tone,
            place,
            style: None,
            steps: Steps::default(),
            is_answer: false,
            is_question: false,
        })
    }

    pub fn formula(&mut self, formula: impl std::fmt::Display, tone: Tone, place: Placement) -> &mut Label {
        self.text(format!("$[{} {formula}]$", tone.name()), tone, place)
    }

    /// The least area that holds every mark that is whole in `view`, if any is.
    pub fn bounds_within(&self, view: Area) -> Option<Area> {
        let bounds = |mark: &Mark| match &mark.shape {
            Shape::Dot(centre) => Some(Area::from_points(*centre, *centre)),
            Shape::Arrow(from, to) => Some(Area::from_points(*from, *to)),
            Shape::Path(points) => Outline::polygon(points.iter().copied()).bounds(),
            Shape::Convex(outline) => outline.bounds(),
            _ => None,
        };
        self.marks.iter().filter_map(bounds).filter(|area| view.contains_rect(*area)).reduce(|all, one| all.union(one))
    }

    /// The same figure, with nothing waiting for a step.
    pub fn into_given(self) -> Self {
        self.with_steps(Steps::default())
    }

    /// The same figure, all of it belonging to one step.
    pub fn into_step(self, step: usize) -> Self {
        self.with_steps(Steps::of(&[step]))
    }

    fn with_steps(mut self, steps: Steps) -> Self {
        self.marks.iter_mut().for_each(|mark| mark.steps = steps);
        self.labels.iter_mut().for_each(|label| label.steps = steps);
        self
    }

    /// Without its labels and points, and with lines fine enough for a small picture.
    pub fn into_thumbnail(mut self) -> Self {
        self.labels.clear();
        self.marks.retain(|mark| !matches!(mark.shape, Shape::Dot(_) | Shape::Ray(..)));
        self.marks.iter_mut().for_each(|mark| mark.width *= 0.45);
        self
    }

    /// Makes the marks from the one at `first` on paler.
    pub fn fade_from(&mut self, first: usize, opacity: f32) {
        for mark in &mut self.marks[first..] {
            mark.opacity *= opacity;
            mark.fill = mark.fill.map(|(tone, own)| (tone, own * opacity));
        }
    }

    /// Puts `backdrop` under this figure's marks, and gives its labels last pick.
    pub fn lay_over(&mut self, backdrop: Self) {
        self.marks.splice(0..0, backdrop.marks);
        self.labels.extend(backdrop.labels);
        self.keep_off.extend(backdrop.keep_off);
        self.solids.extend(backdrop.solids);
    }
}
