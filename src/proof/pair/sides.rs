//! Sides of a line: one step for each line, and then the shadows on the two axes.

use super::bodies::{self, spots, unit};
use super::{Explained, deciding, intervals, letters};
use crate::collision::{LineCheck, Pair, SidesTest, Verdict};
use crate::figure::{Area, Figure, Placement, Shape, Tone};
use crate::geometry::{Decimal, Form, Square};
use crate::proof::{Step, Working, math};
use crate::say;
use crate::text::Lang;

impl Explained for SidesTest {
    fn steps(&self, pair: &Pair, lang: Lang) -> Vec<Step> {
        let boxes = self.boxes.iter().flat_map(|boxes| intervals::axis_steps(boxes, pair, lang));
        let lines = self.lines.iter().map(|line| line_step(line, pair, lang));
        lines.chain(boxes.map(|step| Step { code: "boxes", ..step })).collect()
    }

    fn step_count(&self) -> usize {
        self.lines.len() + 2 * self.boxes.iter().len()
    }

    fn functions(&self, pair: &Pair) -> &'static [&'static str] {
        match pair.bodies[1].form() {
            Form::Polygon => &["in_polygon", "side"],
            Form::Rect => &["segment_hits_box", "reaches", "side"],
            _ => &["hits_segment", "reaches", "side"],
        }
    }

    fn reason(&self) -> Option<&'static str> {
        match self.verdict {
            Verdict::Miss if self.lines.iter().any(|line| !line.verdict.is_hit()) => Some("sides-apart"),
            Verdict::Miss => Some("shadows-apart"),
            Verdict::Touch => None,
            Verdict::Overlap if self.shares_stretch => Some("sides-share-stretch"),
            Verdict::Overlap => (self.boxes.is_some() && self.lines.len() == 2).then_some("sides-cross"),
        }
    }

    fn opening_step(&self) -> usize {
        let boxes = self.boxes.iter().flat_map(|boxes| boxes.axes).map(|axis| axis.verdict);
        deciding(self.lines.iter().map(|line| line.verdict).chain(boxes))
    }

    fn figure(&self, pair: &Pair, step: usize, lang: Lang) -> Figure {
        let construction = match (self.lines.get(step), &self.boxes) {
            (Some(line), _) => line_figure(line, pair),
            (None, Some(boxes)) => intervals::axis_figure(boxes, pair, (step - self.lines.len()).min(1), lang),
            (None, None) => Figure::default(),
        };
        bodies::around(pair, construction.into_step(step))
    }

    fn extent(&self, pair: &Pair) -> Area {
        let whole = bodies::extent(pair);
        if self.boxes.is_some() { intervals::extent(pair) } else { whole.inset(whole.height() * 0.15) }
    }
}

fn against_zero(side: Square) -> &'static str {
    ["< 0", "= 0", "> 0"][(side.cmp(&Square::ZERO) as i8 + 1) as usize]
}

fn line_step(line: &LineCheck, pair: &Pair, lang: Lang) -> Step {
    let (owner, other) = (line.owner, 1 - line.owner);
    let [from, to] = line.ends.map(|end| pair.bodies[owner].corners()[end]);
    let [a, b] = line.ends.map(|end| letters::corner(pair, owner, end));
    // The brackets keep it on one line, where a break would leave s alone.
    let formula = format!("[ink s = ({} − {})(y − {}) − ({} − {})(x − {})]", b.x, a.x, a.y, b.y, a.y, a.x);
    let mut working = vec![Working::new(formula, "")];
    for (index, (corner, side)) in pair.bodies[other].corners().into_iter().zip(&line.sides).enumerate() {
        let (way, offset, name) = (to - from, corner - from, letters::corner(pair, other, index).name);
        let [wx, wy, ox, oy] = [way.x, way.y, offset.x, offset.y].map(|number| lang.operand(number));
        let value = lang.number(Decimal::from(*side));
        working.push(Working::new("", format!("s({name}) = {wx}·{oy} − {wy}·{ox} = {value}")));
    }
    let key = match line.sides.len() {
        _ if pair.bodies[owner].has_inside() => "sides-inner",
        1 => "sides-on",
        _ => "sides-reach",
    };
    let signed = |(index, side): (usize, &Square)| {
        math(format!("s({}) {}", letters::corner(pair, other, index).name, against_zero(*side)))
    };
    let signs: Vec<_> = line.sides.iter().enumerate().map(signed).collect();
    Step {
        title: say!(lang, format!("{key}-title"), line = math(letters::side(pair, owner, line.ends))),
        detail: say!(lang, format!("{key}-{}", line.verdict.name())),
        working,
        summary: signs.join(", "),
        answer: Some(line.verdict.is_hit()),
        code: ["own", "line"][owner],
        ..Step::default()
    }
}

/// The line, a wash on its positive side, and a perpendicular from each point that is tested.
fn line_figure(line: &LineCheck, pair: &Pair) -> Figure {
    let ([from, to], mut figure) = (line.ends.map(|end| spots(&pair.bodies[line.owner])[end]), Figure::default());
    let (along, size) = (unit(to - from), bodies::extent(pair).size().max_side());
    let positive = along.turn_90();
    let wash = Shape::Strip(from, from + positive * size * 100.0, along);
    figure.mark(wash, Tone::Across).width(0.0).fill(Tone::Across, 0.06);
    figure.mark(Shape::Line(from, along), Tone::Across).dashed().width(1.0);
    for (corner, side) in spots(&pair.bodies[1 - line.owner]).into_iter().zip(&line.sides) {
        let foot = from + along * (corner - from).dot(along);
        let tone = if *side < Square::ZERO { Tone::Bound } else { Tone::Across };
        figure.segment(corner, foot, tone).dotted().width(1.5);
        // One label serves all the points on one side, and stands by the furthest.
        if line.sides.iter().any(|other| *side > Square::ZERO && other > side || *side < Square::ZERO && other < side) {
            continue;
        }
        let place = if *side == Square::ZERO {
            Placement::Near(corner, positive)
        } else {
            Placement::Beside(corner, foot, along)
        };
        figure.formula(format!("s {}", against_zero(*side)), tone, place).answer();
    }
    figure
}
