//! Finds each label a place: never over another label or a point, and over as few lines as it can.

use kurbo::Size;

use super::{Area, Face, Figure, Item, Label, Paint, Placement, Spot, Stage, Style, Tone, Vec2, clip, typeset};

/// From what a label names to the label's nearest edge.
const GAP: f64 = 7.0;
/// A label further off than this is tied to its place by a thin line.
const LEADER_GAPS: [f64; 3] = [34.0, 60.0, 92.0];
/// What crossing a thick line costs, against moving one place down the list of candidates.
const CROSSING_COST: f64 = 14.0;
/// How far before a label a dash could be taken for a minus sign.
const SIGN_ROOM: f64 = 14.0;

pub(super) struct Labeller<'a> {
    stage: &'a Stage,
    /// Labels and points.
    taken: Vec<Area>,
    /// Each piece of line, with the cost of each point of it that a label covers.
    lines: Vec<(Spot, Spot, f64)>,
    items: Vec<Item>,
    /// Around each label but the fixed ones.
    pub clearings: Vec<Area>,
}

#[derive(Clone, Copy)]
struct Candidate {
    target: Spot,
    direction: Vec2,
    gap: f64,
    cost: f64,
}

impl<'a> Labeller<'a> {
    pub fn new(stage: &'a Stage, drawn: &[Item], figure: &Figure) -> Self {
        let (mut taken, mut lines) = (stage.covered.clone(), Vec::new());
        for item in drawn {
            match item {
                Item::Disc { centre, radius, paint } if paint.opacity == 1.0 && paint.tone != Tone::Paper => {
                    taken.push(Area::from_center_size(*centre, (2.0 * radius, 2.0 * radius)));
                }
                Item::Line { points, width, dash, paint } if *width > 1.0 => {
                    let weight =
                        width.min(4.0) / 3.0 * f64::from(paint.opacity) * if dash.is_some() { 0.8 } else { 1.0 };
                    lines.extend(points.windows(2).map(|pair| (pair[0], pair[1], weight * CROSSING_COST / 20.0)));
                }
                _ => {}
            }
        }
        let screen = |spot| stage.viewport.to_screen(spot);
        let solid = |area: &Area| stage.viewport.area_on_screen(*area);
        // One that fills the view would leave no place at all.
        taken.extend(figure.solids.iter().map(solid).filter(|solid| solid.area() < stage.viewport.frame.area() / 8.0));
        lines.extend(figure.keep_off.iter().map(|[from, to]| (screen(*from), screen(*to), CROSSING_COST / 10.0)));
        Self { stage, taken, lines, items: Vec::new(), clearings: Vec::new() }
    }

    pub fn finish(self) -> Vec<Item> {
        self.items
    }

    /// Writes at a fixed place on the screen, or not at all if that place is taken.
    pub fn pin(&mut self, text: &str, style: Style, tone: Tone, at: Spot, direction: Vec2) {
        let block = typeset(text, style, f32::INFINITY);
        let area = reaching_out(at, direction, Size::new(block.width.into(), block.height().into()));
        if self.is_free(area.inflate(3.0, 0.0)) {
            let halo = self.crossing_cost(area, &self.lines) > 0.0;
            self.taken.push(area);
            self.clear_around(area);
            self.items.push(Item::Text { area, block, tone, halo });
        }
    }

    pub fn place(&mut self, label: &Label) {
        let viewport = &self.stage.viewport;
        let usual_size = (viewport.frame.height() as f32 / 60.0 + 11.5).clamp(16.0, 21.0).round();
        let block = typeset(&label.text, label.style.unwrap_or(Style::new(Face::Regular, usual_size)), f32::INFINITY);
        let size = Size::new(block.width.into(), block.height().into());
        if let Placement::Fixed(at, direction) | Placement::IfFree(at, direction) = label.place {
            let area = reaching_out(viewport.to_screen(at), direction, size);
            // A line of type is taller than its digits.
            let is_crowded = || {
                self.items.iter().any(
                    |item| matches!(item, Item::Text { area: other, .. } if other.overlaps(area.inflate(3.0, -4.0))),
                )
            };
            if matches!(label.place, Placement::Fixed(..)) || !is_crowded() {
                self.taken.push(area);
                self.items.push(Item::Text { area, block, tone: label.tone, halo: false });
            }
            return;
        }
        let Some((area, choice)) = self.best_place(&self.candidates(label.place, size), size) else { return };
        if choice.gap >= LEADER_GAPS[0] {
            let mut end = Spot::new(choice.target.x.clamp(area.x0, area.x1), choice.target.y.clamp(area.y0, area.y1));
            // Level with the label's start, it would read as a minus sign.
            if end.x == area.x0 && end.y == choice.target.y {
                end.y = area.y1;
            }
            let paint = Paint { tone: label.tone, opacity: 0.8 };
            self.lines.push((choice.target, end, CROSSING_COST / 20.0));
            self.items.insert(0, Item::Line { points: vec![choice.target, end], width: 1.0, dash: None, paint });
        }
        let halo = self.crossing_cost(area, &self.lines) > 0.0;
        self.taken.push(area);
        self.clear_around(area);
        self.items.push(Item::Text { area, block, tone: label.tone, halo });
    }

    fn clear_around(&mut self, label: Area) {
        self.clearings.push(Area::new(label.x0 - SIGN_ROOM, label.y0 + 4.0, label.x1 + 2.0, label.y1 - 4.0));
    }

    fn best_place(&self, candidates: &[Candidate], size: Size) -> Option<(Area, Candidate)> {
        let area_of = |choice: &Candidate| beside(choice.target, choice.direction, choice.gap, size);
        let reach = candidates.iter().map(area_of).reduce(|all, area| all.union(area))?;
        let is_near = |(from, to, _): &(Spot, Spot, f64)| Area::from_points(*from, *to).overlaps(reach);
        let lines: Vec<_> = self.lines.iter().copied().filter(is_near).collect();
        let (mut best, mut least) = (None, f64::INFINITY);
        for choice in candidates {
            let area = area_of(choice);
            if choice.cost < least && self.is_free(area) {
                let cost = choice.cost + self.crossing_cost(area, &lines);
                if cost < least {
                    (best, least) = (Some((area, *choice)), cost);
                }
            }
        }
        best
    }

    fn is_free(&self, area: Area) -> bool {
        let padded = area.inflate(2.0, 0.0);
        self.stage.viewport.frame.contains_rect(padded) && !self.taken.iter().any(|taken| taken.overlaps(padded))
    }

    fn crossing_cost(&self, area: Area, lines: &[(Spot, Spot, f64)]) -> f64 {
        // A line of type is taller than its glyphs.
        let ink = area.inflate(1.5, -2.0);
        let near = lines.iter().filter(|(from, to, _)| Area::from_points(*from, *to).overlaps(ink));
        near.filter_map(|(from, to, cost)| clip::segment(*from, *to, ink).map(|(a, b)| a.distance(b) * cost)).sum()
    }

    /// None, if what the label names is out of view.
    fn candidates(&self, place: Placement, size: Size) -> Vec<Candidate> {
        let viewport = &self.stage.viewport;
        let mut all = Vec::new();
        let mut offer = |target, direction, gap, cost| all.push(Candidate { target, direction, gap, cost });
        match place {
            Placement::Near(at, direction) if viewport.frame.contains(viewport.to_screen(at)) => {
                let rings =
                    [(GAP + 3.0, 0.0), (GAP + 11.0, 5.0)].into_iter().chain(LEADER_GAPS.map(|gap| (gap, gap * 0.7)));
                for (gap, cost) in rings {
                    for turn in [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6_i8].map(f64::from) {
                        offer(viewport.to_screen(at), turned(direction, turn * 30.0), gap, cost + turn.abs());
                    }
                }
            }
            Placement::Beside(from, to, side) => {
                let ends = clip::segment(viewport.to_screen(from), viewport.to_screen(to), viewport.frame);
                let Some((from, to)) = ends else { return all };
                for (gap, cost) in [(GAP - 1.0, 0.0), (GAP + 7.0, 6.0)] {
                    for shift in [0.0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3_f64] {
                        offer(
                            from.lerp(to, 0.5 + shift),
                            side.normalize(),
                            gap + (GAP - 1.0) * (side.length() - 1.0),
                            cost + shift.abs() * 16.0,
                        );
                    }
                }
                for gap in LEADER_GAPS {
                    for turn in [0.0, 30.0, -30.0, 60.0, -60.0_f64] {
                        offer(from.midpoint(to), turned(side, turn), gap, gap * 0.7 + turn.abs() / 15.0);
                    }
                }
            }
            Placement::Along(through, direction, side) => {
                let (through, direction) = (viewport.to_screen(through), direction.normalize());
                let everywhere = (f64::NEG_INFINITY, f64::INFINITY);
                let Some((enter, leave)) = clip::stretch(through, direction, everywhere, viewport.frame) else {
                    return all;
                };
                // The label starts at the point, and runs on in the line's direction.
                let half = (size.width * direction.x.abs() + size.height * direction.y.abs()) / 2.0;
                let start = half.clamp(enter, leave);
                for (side, cost) in [(side, 0.0), (-side, 7.0)] {
                    for step in (0..14).flat_map(|step| [step, -step - 1]).map(f64::from) {
                        let cost = cost + if step < 0.0 { -1.5 * step } else { step };
                        offer(through + direction * (start + step * 22.0), side.normalize(), GAP - 2.0, cost);
                    }
                }
            }
            Placement::Near(..) | Placement::Fixed(..) | Placement::IfFree(..) => {}
        }
        all
    }
}

fn turned(direction: Vec2, degrees: f64) -> Vec2 {
    Vec2::from_angle(direction.angle() + degrees.to_radians())
}

fn reaching_out(at: Spot, direction: Vec2, size: Size) -> Area {
    Area::from_center_size(at + Vec2::new(direction.x * size.width, direction.y * size.height) / 2.0, size)
}

/// The box that is `gap` from `target` in `direction`: by its corner on a diagonal, else by its side.
fn beside(target: Spot, direction: Vec2, gap: f64, size: Size) -> Area {
    let lean = |part: f64| (part * 2.5).clamp(-1.0, 1.0);
    // The glyphs do not reach the box's top or bottom, so it may come that much closer.
    let slack = Vec2::new(0.0, -2.0 * lean(direction.y));
    reaching_out(target + direction * gap + slack, Vec2::new(lean(direction.x), lean(direction.y)), size)
}
