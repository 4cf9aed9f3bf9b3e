//! Cuts shapes down to what is in view, so that work and precision do not depend on the zoom.

use super::outline::QuarterArc;
use super::{Area, Outline, Spot, Vec2, Viewport};

/// The most by which a curve's straight pieces stray from it, in points.
const FLATNESS: f64 = 0.08;

/// The outline's corners on the screen. Arcs are cut finely only where they are in `view`.
pub(super) fn flatten(outline: &Outline, viewport: &Viewport, view: Area) -> Vec<Spot> {
    let mut points = Vec::with_capacity(outline.0.len() + 1);
    for arc in &outline.0 {
        let arc = QuarterArc { centre: viewport.to_screen(arc.centre), radii: arc.radii * viewport.scale, ..*arc };
        if arc.radii == Vec2::ZERO {
            points.push(arc.centre);
        } else {
            let ends = [arc.start_angle, arc.start_angle + arc.sweep].map(|angle| arc.at(angle));
            points.push(ends[0]);
            arc.subdivide(arc.start_angle, arc.sweep, ends, view, &mut points);
        }
    }
    points.dedup_by(|a, b| a.distance_squared(*b) < 1e-4);
    if points.len() > 1 && points[0].distance_squared(points[points.len() - 1]) < 1e-4 {
        points.pop();
    }
    points
}

impl QuarterArc {
    fn at(&self, angle: f64) -> Spot {
        let (sin, cos) = angle.sin_cos();
        self.centre + Vec2::new(self.radii.x * cos, self.radii.y * sin)
    }

    fn subdivide(&self, start: f64, sweep: f64, [from, to]: [Spot; 2], view: Area, points: &mut Vec<Spot>) {
        let bulge = self.radii.x.max(self.radii.y) * sweep * sweep / 8.0;
        // Within one quarter, an arc stays inside the box of its ends.
        if bulge > FLATNESS && Area::from_points(from, to).overlaps(view) {
            let middle = self.at(start + sweep / 2.0);
            self.subdivide(start, sweep / 2.0, [from, middle], view, points);
            self.subdivide(start + sweep / 2.0, sweep / 2.0, [middle, to], view, points);
        } else {
            points.push(to);
        }
    }
}

/// The part of a segment that is in `view`.
pub(super) fn segment(from: Spot, to: Spot, view: Area) -> Option<(Spot, Spot)> {
    let (enter, leave) = stretch(from, to - from, (0.0, 1.0), view)?;
    Some((if enter > 0.0 { from.lerp(to, enter) } else { from }, if leave < 1.0 { from.lerp(to, leave) } else { to }))
}

/// The values of t, out of `range`, for which `from + t × direction` is in `view`.
pub(super) fn stretch(from: Spot, direction: Vec2, range: (f64, f64), view: Area) -> Option<(f64, f64)> {
    let (mut enter, mut leave) = range;
    for (start, change, low, high) in [(from.x, direction.x, view.x0, view.x1), (from.y, direction.y, view.y0, view.y1)]
    {
        if change != 0.0 {
            let (a, b) = ((low - start) / change, (high - start) / change);
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        } else if start < low || start > high {
            return None;
        }
    }
    (enter <= leave).then_some((enter, leave))
}

/// The unbroken pieces of a path, without what runs across `area`. What runs steeply through it stays.
pub(super) fn path_not_across(points: Vec<Spot>, area: Area) -> Vec<Vec<Spot>> {
    let mut pieces = vec![Vec::from_iter(points.first().copied())];
    for pair in points.windows(2) {
        let span = Area::from_points(pair[0], pair[1]);
        let is_near = span.overlaps(area) && span.height() < 2.0 * span.width();
        let inside = is_near.then(|| segment(pair[0], pair[1], area)).flatten();
        if let Some((enter, leave)) = inside {
            pieces.last_mut().into_iter().for_each(|piece| piece.push(enter));
            pieces.push(vec![leave]);
        }
        pieces.last_mut().into_iter().for_each(|piece| piece.push(pair[1]));
    }
    pieces.retain(|piece| piece.iter().any(|point| *point != piece[0]));
    pieces
}

/// The unbroken pieces of a path that are in `view`.
pub(super) fn path(points: &[Spot], view: Area) -> Vec<Vec<Spot>> {
    let mut pieces: Vec<Vec<Spot>> = Vec::new();
    for (from, to) in points.windows(2).filter_map(|pair| segment(pair[0], pair[1], view)) {
        match pieces.last_mut() {
            _ if from == to => {}
            Some(piece) if piece.last() == Some(&from) => piece.push(to),
            _ => pieces.push(vec![from, to]),
        }
    }
    pieces
}

/// The part of a polygon that is in `view`.
pub(super) fn polygon(mut points: Vec<Spot>, view: Area) -> Vec<Spot> {
    for (normal, limit) in
        [((-1.0, 0.0), -view.x0), ((1.0, 0.0), view.x1), ((0.0, -1.0), -view.y0), ((0.0, 1.0), view.y1)]
    {
        let depth = |point: Spot| limit - point.to_vec2().dot(normal.into());
        if points.iter().all(|point| depth(*point) >= 0.0) {
            continue;
        }
        let mut kept = Vec::new();
        for (from, to) in sides(&points) {
            if depth(from) >= 0.0 {
                kept.push(from);
            }
            if depth(from) * depth(to) < 0.0 {
                kept.push(from.lerp(to, depth(from) / (depth(from) - depth(to))));
            }
        }
        points = kept;
    }
    points
}

fn sides(polygon: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// Cuts what is inside an odd number of `polygons` into level trapezoids.
pub(super) fn trapezoids(polygons: &[Vec<Spot>]) -> Vec<[Spot; 4]> {
    let mut levels: Vec<f64> = polygons.iter().flatten().map(|point| point.y).collect();
    levels.sort_by(f64::total_cmp);
    levels.dedup_by(|a, b| *a - *b < 1e-6);
    let all_sides: Vec<_> = polygons.iter().flat_map(|polygon| sides(polygon)).collect();
    let mut pieces = Vec::new();
    for slab in levels.windows(2) {
        let middle = slab[0].midpoint(slab[1]);
        let at = |(a, b): (Spot, Spot), y: f64| Spot::new(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), y);
        let mut crossings: Vec<_> = (all_sides.iter().filter(|(a, b)| (a.y < middle) != (b.y < middle)))
            .map(|side| [at(*side, slab[0]), at(*side, slab[1])])
            .collect();
        crossings.sort_by(|a, b| (a[0].x + a[1].x).total_cmp(&(b[0].x + b[1].x)));
        let spans = crossings.chunks_exact(2).map(|pair| [pair[0][0], pair[1][0], pair[1][1], pair[0][1]]);
        pieces.extend(spans.filter(|piece| piece[1].x - piece[0].x + piece[2].x - piece[3].x > 1e-3));
    }
    pieces
}

/// Parallel strokes across what is inside an odd number of `polygons`, on lines x + slope × y = const.
pub(super) fn hatching(polygons: &[Vec<Spot>], slope: f64, spacing: f64) -> Vec<[Spot; 2]> {
    let level = |point: Spot| (point.x + slope * point.y) / spacing;
    let mut crossings = Vec::new();
    for (a, b) in polygons.iter().flat_map(|polygon| sides(polygon)) {
        let (low, high) = (level(a).min(level(b)), level(a).max(level(b)));
        for line in low.ceil() as i64..high.ceil() as i64 {
            crossings.push((line, a.lerp(b, (line as f64 - level(a)) / (level(b) - level(a)))));
        }
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.y.total_cmp(&b.1.y)));
    crossings.chunks_exact(2).map(|pair| [pair[0].1, pair[1].1]).filter(|[a, b]| a.distance(*b) > 0.5).collect()
}
