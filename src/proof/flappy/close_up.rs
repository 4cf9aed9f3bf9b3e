//! The bird and what it is tested against, magnified.

use super::Target;
use crate::figure::{Area, Figure, Placement, Shape, Spot, Tone, Vec2, area, spot};
use crate::game::flappy::Encounter;
use crate::geometry::{Point, Side};
use crate::proof::{Focus, edge_figure, rect};
use crate::rule::Allowance;
use crate::text::Lang;

impl Target {
    pub fn close_up(&self, hit_region: bool, lang: Lang) -> Figure {
        match (&self.pipe, &self.ground) {
            (Some((Encounter { test, .. }, _)), _) => {
                let focus = Focus { side: self.side(), step: 0, fold: 0.0, hit_region };
                rect::figure(test, focus, Tone::PipeEdge, lang)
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
    pub fn window(&self, is_still: bool) -> Area {
        let (centre, r) = (spot(self.bird.centre), self.bird.r.to_f64().max(5.0));
        let on_ground = Spot::new(centre.x, self.ground.1.to_f64());
        let nearest = self.pipe.map_or(on_ground, |(pipe, _)| spot(pipe.test.rect.nearest(self.bird.centre)));
        let wide = edge_figure::square(centre, r * 1.3).union(edge_figure::square(nearest, r * 0.85));
        let wide = wide.inflate(wide.width() * 0.1, 0.0);
        let (Some((Encounter { test, .. }, _)), Some(side), true) = (&self.pipe, self.side(), is_still) else {
            return wide;
        };
        let (test, edge) = (test.edge(side), area(test.rect.edge(side).to_rect()));
        let Some(d) = test.d() else { return wide.union_pt(spot(test.edge.to_rect().nearest(self.bird.centre))) };
        let [a, b] = [edge.origin(), Spot::new(edge.x1, edge.y1)];
        let end = if centre.distance(a) <= centre.distance(b) { a } else { b };
        let along = spot(test.edge.axis.upright(Point::whole(0, if end == a { -1 } else { 1 }))).to_vec2();
        let ghost = centre + along * ((end - centre).dot(along) + d.to_f64());
        let construction = Area::from_points(ghost, end).union_pt(centre);
        match ghost.distance(centre) {
            gap if gap > 1e-9 && gap < r / 4.0 => construction.inflate(r * 0.5, r * 0.5),
            gap if gap < r * 2.5 => wide.union(construction.inflate(r * 0.5, r * 0.5)),
            _ => wide,
        }
    }
}
