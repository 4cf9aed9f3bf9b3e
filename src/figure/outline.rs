//! Closed curves: polygons, circles, and whatever lies within some distance of them.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::{Area, Spot, Vec2, spot};
use crate::geometry::Body;

/// A closed curve: arcs joined by straight lines. A corner is an arc of radius 0.
#[derive(Clone, Debug)]
pub struct Outline(pub(super) Vec<QuarterArc>);

#[derive(Clone, Copy, Debug)]
pub(super) struct QuarterArc {
    pub centre: Spot,
    pub radii: Vec2,
    pub start_angle: f64,
    /// It never passes from one quarter of the circle into the next.
    pub sweep: f64,
}

impl Outline {
    pub fn polygon(corners: impl IntoIterator<Item = Spot>) -> Self {
        Self(
            corners
                .into_iter()
                .map(|centre| QuarterArc { centre, radii: Vec2::ZERO, start_angle: 0.0, sweep: 0.0 })
                .collect(),
        )
    }

    pub fn of(body: Body) -> Self {
        Self::around_all(body.corners().into_iter().map(spot).collect(), body.radius().to_f64())
    }

    pub fn rect(area: Area) -> Self {
        Self::around(area, 0.0)
    }

    pub fn circle(centre: Spot, radius: f64) -> Self {
        Self::ellipse(centre, Vec2::new(radius, radius))
    }

    pub fn ellipse(centre: Spot, radii: Vec2) -> Self {
        Self::rounded(Area::from_points(centre, centre), radii)
    }

    /// Every point within `distance` of `core`: a capsule, or a rounded rectangle.
    pub fn around(core: Area, distance: f64) -> Self {
        Self::rounded(core, Vec2::new(distance, distance))
    }

    fn rounded(core: Area, radii: Vec2) -> Self {
        let centres = [(core.x1, core.y1), (core.x0, core.y1), (core.x0, core.y0), (core.x1, core.y0)];
        let arc = |(quarter, centre): (u8, (f64, f64))| QuarterArc {
            centre: centre.into(),
            radii,
            start_angle: f64::from(quarter) * FRAC_PI_2,
            sweep: FRAC_PI_2,
        };
        Self((0..).zip(centres).map(arc).collect())
    }

    /// Absent if it has no points.
    pub(super) fn bounds(&self) -> Option<Area> {
        let around = |arc: &QuarterArc| Area::from_center_size(arc.centre, (arc.radii * 2.0).to_size());
        self.0.iter().map(around).reduce(|all, one| all.union(one))
    }

    /// Every point within `distance` of a convex polygon. Unless that is 0, its corners go clockwise on the screen.
    pub fn around_all(mut corners: Vec<Spot>, distance: f64) -> Self {
        corners.dedup();
        match corners[..] {
            _ if distance == 0.0 => return Self::polygon(corners),
            [centre] => return Self::circle(centre, distance),
            _ => {}
        }
        let outwards =
            |side: usize| (corners[(side + 1) % corners.len()] - corners[side % corners.len()]).atan2() - FRAC_PI_2;
        let mut arcs = Vec::new();
        for (index, centre) in corners.iter().enumerate() {
            let start = outwards(index + corners.len() - 1);
            // Rounding can make a straight corner turn a hair backwards, which is not a full turn.
            let end = start + (outwards(index) - start + 1.0).rem_euclid(TAU) - 1.0;
            let first_quarter = (start / FRAC_PI_2).floor();
            for quarter in [0.0, 1.0, 2.0].map(|n| (first_quarter + n) * FRAC_PI_2) {
                let (start_angle, radii) = (start.max(quarter), Vec2::new(distance, distance));
                let sweep = end.min(quarter + FRAC_PI_2) - start_angle;
                arcs.extend((sweep > 0.0).then_some(QuarterArc { centre: *centre, radii, start_angle, sweep }));
            }
        }
        Self(arcs)
    }
}
