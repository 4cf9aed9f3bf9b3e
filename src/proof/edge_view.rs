//! One edge test, with the letters and the orientation in which it is shown.

use crate::collision::Place;
use crate::figure::{Spot, Vec2};
use crate::geometry::{Axis, Decimal, Num, Root, Side};
use crate::rule::{EdgeEvidence, RectEvidence};
use crate::text::Lang;

/// The names of the coordinates: the centre's across and along the edge, and the edge's own.
pub(super) struct Letters {
    pub across: &'static str,
    pub along: &'static str,
    pub line: &'static str,
    pub ends: [&'static str; 2],
}

pub(super) struct EdgeView<'a> {
    pub test: &'a EdgeEvidence,
    pub lang: Lang,
    pub letters: Letters,
    /// The two numbers that add up to the line's place, for a rectangle's far side.
    pub line_sum: Option<[Num; 2]>,
    /// Whether this is the mirror image of a horizontal edge.
    pub is_image: bool,
    /// Not so for a side of a rectangle, whose figure has washes enough without the strip's.
    pub stands_alone: bool,
    /// Whether the edge's line is drawn even where it would crowd a triangle.
    pub shows_line: bool,
    /// The end that the centre is nearer to, and so the one that gets the triangle: 0 for A, 1 for B.
    pub near: usize,
}

/// d and the two limits, to as many places as comparing them with the centre takes.
pub(super) struct Limits {
    pub d: Decimal,
    pub ends: [Decimal; 2],
}

impl<'a> EdgeView<'a> {
    pub fn in_place(test: &'a EdgeEvidence, lang: Lang) -> Self {
        let letters = match test.edge.axis {
            Axis::Vertical => Letters { across: "c_x", along: "c_y", line: "x", ends: ["y_1", "y_2"] },
            Axis::Horizontal => Letters { across: "c_y", along: "c_x", line: "y", ends: ["x_1", "x_2"] },
        };
        let near = usize::from(test.upright_centre().y * 2 > test.edge.from + test.edge.to);
        Self { test, lang, letters, line_sum: None, is_image: false, stands_alone: true, shows_line: false, near }
    }

    pub fn of_rectangle(test: &'a RectEvidence, side: Side, lang: Lang) -> Self {
        let (mut view, rect) = (Self { stands_alone: false, ..Self::in_place(test.edge(side), lang) }, test.rect);
        match side {
            Side::Right => (view.letters.line, view.line_sum) = ("(x + w)", Some([rect.x, rect.w])),
            Side::Bottom => (view.letters.line, view.line_sum) = ("(y + h)", Some([rect.y, rect.h])),
            Side::Left | Side::Top => {}
        }
        view
    }

    pub fn image(test: &'a EdgeEvidence, lang: Lang) -> Self {
        Self { is_image: true, ..Self::in_place(test, lang) }
    }

    /// The index of each of the five steps, which on an image come after the fold.
    pub fn steps<const N: usize>(&self, steps: [usize; N]) -> [usize; N] {
        steps.map(|step| step + usize::from(self.is_image))
    }

    pub fn name(&self, letter: &str) -> String {
        format!("{letter}{}", if self.is_image { "′" } else { "" })
    }

    /// The line's place in this scene's numbers, as it follows a minus.
    pub fn line_in_numbers(&self) -> String {
        match self.line_sum {
            Some([start, size]) => format!("({} + {})", self.lang.number(start), self.lang.number(size)),
            None => self.lang.operand(self.test.edge.at),
        }
    }

    pub fn end_name(&self, end: usize) -> String {
        self.name(["A", "B"][end])
    }

    pub fn end(&self, end: usize) -> Num {
        [self.test.edge.from, self.test.edge.to][end]
    }

    /// Whether the circle is itself at this limit, so that there is no ghost there.
    pub fn is_at_limit(&self, end: usize) -> bool {
        let on_limit = [Place::OnFirstLimit, Place::OnSecondLimit][end];
        let limits_coincide = self.test.edge.from == self.test.edge.to && self.test.offset() == self.test.circle.r;
        matches!(self.test.limits, Some((_, place)) if place == on_limit || limits_coincide && place == Place::OnFirstLimit)
    }

    /// O₁ or O₂, or just O when the circle is there.
    pub fn ghost_name(&self, end: usize) -> String {
        if self.is_at_limit(end) { self.name("O") } else { format!("[muted O_{}]", end + 1) }
    }

    /// `y_1 − d` or `y_2 + d`, with d written as given.
    pub fn limit(&self, end: usize, d: &str) -> String {
        format!("{} {} {d}", self.letters.ends[end], ['−', '+'][end])
    }

    pub fn limits(&self, d: Root) -> Limits {
        let (along, edge) = (self.test.upright_centre().y, self.test.edge);
        let places = [along, edge.from, edge.to].map(Num::places).into_iter().fold(2, u32::max);
        let d = d.decimal(places, &[edge.from - along, along - edge.to, Num::ZERO]);
        Limits { d, ends: [d.negated().plus(edge.from), d.plus(edge.to)] }
    }

    /// The place of a point that is given as if the edge stood upright.
    pub fn spot(&self, across: f64, along: f64) -> Spot {
        self.direction(across, along).to_point()
    }

    pub fn direction(&self, across: f64, along: f64) -> Vec2 {
        let lies_flat = self.test.edge.axis == Axis::Horizontal && !self.is_image;
        if lies_flat { Vec2::new(along, across) } else { Vec2::new(across, along) }
    }
}
