//! The bird and what it is tested against, magnified.

use super::{FOLD_STEP, Target};
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, spot};
use crate::game::flappy::{Encounter, Flappy, State};
use crate::geometry::{Point, Side};
use crate::proof::edge_figure::{self, SLIDE, STRIP};
use crate::proof::{Focus, Step, fold, rect};
use crate::rule::{Allowance, RectEvidence};
use crate::text::Lang;

impl Target {
    /// `motion` is how far the slide or the fold of `step` has come, from 0 to 1.
    pub fn close_up(&self, step: usize, motion: f64, hit_region: bool, lang: Lang) -> Figure {
        match (&self.pipe, &self.ground) {
            _ if let (Some(edge), FOLD_STEP) = (self.edge(), step) => {
                let focus = Focus { side: None, step: fold::FOLD, fold: motion, hit_region: false };
                fold::figure(edge, focus, lang).into_given()
            }
            (Some((Encounter { test, .. }, _)), _) => {
                let focus = Focus { side: self.side(), step: 0, fold: 0.0, hit_region };
                let mut test = *test;
                // Without its limits, it is drawn with the distance from the centre itself, and no triangle.
                if let Some(side) = self.side().filter(|_| step == STRIP && self.is_flat_hit()) {
                    test.edges[side as usize].test.limits = None;
                }
                let mut figure = rect::figure(&test, focus, Tone::PipeEdge, lang);
                // Its lines would run through the triangle's numbers.
                figure.marks.retain(|mark| step == STRIP || !matches!(mark.shape, Shape::Strip(..)));
                let (centre, r) = (spot(self.bird.centre), self.bird.r.to_f64());
                if let Some((limit, _)) = self.limit().filter(|_| step == SLIDE && motion < 1.0) {
                    let on_its_way = centre.lerp(limit, motion);
                    figure.mark(Shape::Convex(Outline::circle(on_its_way, r)), Tone::Muted).dashed().width(2.5);
                    figure.segment(centre, on_its_way, Tone::Bound).width(3.5);
                }
                figure
            }
            (None, (side, y, _)) => {
                let (mut figure, centre, r) = (Figure::default(), spot(self.bird.centre), self.bird.r.to_f64());
                let (outwards, along) =
                    (Vec2::new(0.0, if *side == Side::Top { -1.0 } else { 1.0 }), Vec2::new(1.0, 0.0));
                let on_line = Spot::new(centre.x + r * 1.2, y.to_f64());
                figure.mark(Shape::Line(on_line, along), Tone::Ink).width(4.0);
                edge_figure::disc(&mut figure, centre, r, Allowance::Leg);
                figure.segment(centre, centre + outwards * r, Tone::Circle).width(3.5);
                figure.mark(Shape::Dot(centre), Tone::Circle);
                figure.formula(
                    format!("O{}", lang.pair(self.bird.centre)),
                    Tone::Circle,
                    Placement::Near(centre, -outwards),
                );
                let radius = Placement::Beside(centre, centre + outwards * r, along);
                figure.formula(format!("r = {}", lang.number(self.bird.r)), Tone::Circle, radius);
                figure.formula(
                    format!("y = {}", lang.number(*y)),
                    Tone::Ink,
                    Placement::Along(on_line, along, -outwards),
                );
                figure
            }
        }
    }

    /// What the close-up shows: the bird, and the nearest point of what it is tested against.
    ///
    /// A still frame may be magnified; a moving one is not, for the view would pump.
    pub fn window(&self, step: usize, is_still: bool) -> Area {
        if let (Some(edge), FOLD_STEP) = (self.edge(), step) {
            let both = fold::extent(edge);
            return both.inset(both.width() * 0.1);
        }
        let (centre, r) = (spot(self.bird.centre), self.bird.r.to_f64().max(5.0));
        let on_ground = Spot::new(centre.x, self.ground.1.to_f64());
        let nearest = self.pipe.map_or(on_ground, |(pipe, _)| spot(pipe.test.rect.nearest(self.bird.centre)));
        let wide = edge_figure::square(centre, r * 1.3).union(edge_figure::square(nearest, r * 0.85));
        let wide = wide.inflate(wide.width() * 0.1, 0.0);
        let Some(edge) = self.edge().filter(|_| is_still) else { return wide };
        let Some((limit, end)) = self.limit() else {
            return wide.union_pt(spot(edge.edge.to_rect().nearest(self.bird.centre)));
        };
        let construction = Area::from_points(limit, end).union_pt(centre).inflate(r * 0.5, r * 0.5);
        match limit.distance(centre) {
            _ if self.is_flat_hit() && step == STRIP => wide,
            gap if gap > 1e-9 && gap < r / 4.0 => construction,
            gap if gap < r * 2.5 || step != STRIP && self.is_flat_hit() => wide.union(construction),
            _ => wide,
        }
    }

    /// Where the centre has to slide to for the rim to touch the edge's nearer end, and that end.
    fn limit(&self) -> Option<(Spot, Spot)> {
        let (edge, centre) = (self.edge()?, spot(self.bird.centre));
        let [a, b] = edge.edge.ends().map(spot);
        let (end, outwards) = if centre.distance(a) <= centre.distance(b) { (a, -1) } else { (b, 1) };
        let along = spot(edge.edge.axis.upright(Point::whole(0, outwards))).to_vec2();
        Some((centre + along * ((end - centre).dot(along) + edge.d()?.to_f64()), end))
    }

    /// The pipe's front edge until the bird is halfway past, and then its back one: a choice that does not flicker.
    pub fn facing(game: &Flappy, state: &State, pipe: Encounter) -> Self {
        let RectEvidence { circle, rect, asks_edge, .. } = pipe.test;
        let is_past = circle.centre.x * 2 > rect.x + rect.right() && asks_edge[Side::Right as usize];
        Self::of(game, state, Some(pipe), Some(1 + if is_past { Side::Right } else { Side::Left } as usize))
    }

    /// The edge's check alone, which costs far less than a frame's whole proof.
    pub fn edge_check(&self, lang: Lang) -> Option<Step> {
        Some(rect::edge_step(&self.pipe.as_ref()?.0.test, self.side()?, lang))
    }

    /// O, A and M, where A is the rim's point on the edge's line.
    pub fn triangle_in_bird(&self) -> Option<[Spot; 3]> {
        let (centre, (limit, end)) = (spot(self.bird.centre), self.limit()?);
        let corner = centre + (end - limit);
        Some([centre, corner, Spot::new(centre.x, corner.y)])
    }
}
