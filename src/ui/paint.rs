//! Paints drawings and set text with egui, and lays egui_plot's grid under a figure.

use eframe::egui::layers::ShapeIdx;
use eframe::egui::{
    Color32, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, pos2, vec2,
};
use egui_plot::{GridInput, GridMark, Plot, PlotBounds};

use super::{View, theme};
use crate::figure::{self, Area, Block, Figure, Item, Paint, Spot, Stage, Tone, Viewport};
use crate::picture::Panel;

pub fn pos(spot: Spot) -> Pos2 {
    pos2(spot.x as f32, spot.y as f32)
}

pub fn spot(pos: Pos2) -> Spot {
    Spot::new(pos.x.into(), pos.y.into())
}

pub fn area(rect: Rect) -> Area {
    Area::from_points(spot(rect.min), spot(rect.max))
}

pub fn rect(area: Area) -> Rect {
    Rect::from_min_max(pos(area.origin()), pos(Spot::new(area.x1, area.y1)))
}

pub fn plot_bounds(viewport: &Viewport) -> PlotBounds {
    let visible = viewport.visible();
    PlotBounds::from_min_max([visible.x0, visible.y0], [visible.x1, visible.y1])
}

pub fn panel(ui: &mut Ui, view: &View, Panel { figure, stage, is_inset }: &Panel) {
    let frame = rect(stage.viewport.frame);
    if *is_inset {
        ui.painter().rect_filled(frame, 0.0, view.colour(Tone::Paper));
    }
    if stage.axes.is_some() {
        grid(ui, view, &stage.viewport);
    }
    self::figure(ui, view, figure, stage);
    if *is_inset {
        ui.painter().rect_stroke(frame, 3.0, Stroke::new(1.5, view.colour(Tone::Muted)), StrokeKind::Outside);
    }
}

/// The view is ours, so the plot is told its bounds each frame and takes no input itself.
fn grid(ui: &mut Ui, view: &View, viewport: &Viewport) {
    let (frame, step_size) = (rect(viewport.frame), viewport.grid_step());
    let lines = |input: GridInput| {
        let (low, high) = (input.bounds.0.min(input.bounds.1), input.bounds.0.max(input.bounds.1));
        viewport.grid_lines(low, high).map(|value| GridMark { value, step_size }).collect()
    };
    let plot = (Plot::new("grid").width(frame.width()).height(frame.height()).min_size(Vec2::splat(1.0)))
        .invert_y(true)
        .sense(Sense::empty())
        .show_background(false)
        .show_axes(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .grid_color(view.colour(Tone::Grid))
        .grid_spacing(8.0..=9.0)
        .x_grid_spacer(lines)
        .y_grid_spacer(lines);
    plot.show(&mut ui.new_child(UiBuilder::new().max_rect(frame)), |plot| plot.set_plot_bounds(plot_bounds(viewport)));
}

pub fn figure(ui: &Ui, view: &View, figure: &Figure, stage: &Stage) {
    let painter = ui.painter_at(rect(stage.viewport.frame));
    let colour = |paint: Paint| view.colour(paint.tone).gamma_multiply(paint.opacity);
    let positions = |points: &[Spot]| points.iter().copied().map(pos).collect::<Vec<_>>();
    for item in figure::draw(figure, stage).items {
        match item {
            Item::Line { points, width, dash, paint } => {
                let (points, stroke) = (positions(&points), Stroke::new(width as f32, colour(paint)));
                painter.extend(match dash {
                    Some([dash, gap]) => Shape::dashed_line(&points, stroke, dash as f32, gap as f32),
                    None => solid_line(points, stroke),
                });
            }
            // Smoothing would spike at a hairpin too. A wash is pale enough to do without it.
            Item::Convex { points, paint } if paint.opacity < 0.5 || has_hairpin(&positions(&points)) => {
                painter.add(fans([points.as_slice()], colour(paint)));
            }
            Item::Convex { points, paint } => {
                painter.add(Shape::convex_polygon(positions(&points), colour(paint), Stroke::NONE));
            }
            Item::Tiles { pieces, paint } => {
                _ = painter.add(fans(pieces.iter().map(|piece| piece.as_slice()), colour(paint)))
            }
            Item::Disc { centre, radius, paint } => {
                _ = painter.circle_filled(pos(centre), radius as f32, colour(paint))
            }
            Item::Text { area, block, tone, halo } => {
                block_with(&painter, view, pos(area.origin()), &block, tone, halo)
            }
        }
    }
}

/// A convex one, however thin.
pub fn polygon(mut corners: Vec<Pos2>, fill: Color32, edge: Stroke) -> Shape {
    corners.dedup();
    if !has_hairpin(&corners) {
        return Shape::convex_polygon(corners, fill, edge);
    }
    let inside = fans([Vec::from_iter(corners.iter().copied().map(spot)).as_slice()], fill);
    corners.push(corners[0]);
    Shape::Vec([inside].into_iter().chain(solid_line(corners, edge)).collect())
}

/// Whether a path turns so nearly back on itself that a mitre would spike, or have no direction at all.
fn is_hairpin([before, at, after]: [Pos2; 3]) -> bool {
    (at - before).normalized().dot((after - at).normalized()) < -0.75
}

fn has_hairpin(ring: &[Pos2]) -> bool {
    (0..ring.len()).any(|first| is_hairpin([0, 1, 2].map(|next| ring[(first + next) % ring.len()])))
}

/// In one piece, except at hairpins.
fn solid_line(mut points: Vec<Pos2>, stroke: Stroke) -> Vec<Shape> {
    points.dedup();
    if points.len() > 3 && points.first() == points.last() && !has_hairpin(&points[1..]) {
        points.pop();
        return vec![Shape::closed_line(points, stroke)];
    }
    let hairpins =
        (1..points.len().saturating_sub(1)).filter(|at| is_hairpin([points[at - 1], points[*at], points[at + 1]]));
    let cuts: Vec<_> = std::iter::once(0).chain(hairpins).chain(points.len().checked_sub(1)).collect();
    cuts.windows(2).map(|ends| Shape::line(points[ends[0]..=ends[1]].to_vec(), stroke)).collect()
}

fn fans<'a>(polygons: impl IntoIterator<Item = &'a [Spot]>, colour: Color32) -> Shape {
    let mut mesh = Mesh::default();
    for polygon in polygons {
        let first = mesh.vertices.len() as u32;
        polygon.iter().for_each(|point| mesh.colored_vertex(pos(*point), colour));
        (2..polygon.len() as u32).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
    }
    Shape::mesh(mesh)
}

pub fn block(painter: &Painter, view: &View, top_left: Pos2, block: &Block, tone: Tone) {
    block_with(painter, view, top_left, block, tone, false);
}

/// Paints a block with its left end at `left`, centred on that height.
pub fn line(painter: &Painter, view: &View, left: Pos2, text: &Block, tone: Tone) {
    block(painter, view, left - vec2(0.0, text.height() / 2.0), text, tone);
}

pub fn centred(painter: &Painter, view: &View, centre: Pos2, text: &Block, tone: Tone) {
    line(painter, view, centre - vec2(text.width / 2.0, 0.0), text, tone);
}

fn block_with(painter: &Painter, view: &View, top_left: Pos2, block: &Block, tone: Tone, halo: bool) {
    let origin = (top_left + vec2(0.0, block.ascent)).round();
    let glyphs: Vec<_> = (block.runs.iter())
        .map(|run| {
            let galley =
                painter.layout_no_wrap(run.text.clone(), theme::font(run.face, run.size), Color32::PLACEHOLDER);
            let baseline = galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
            (origin + vec2(run.x, run.y - baseline), galley, view.colour(run.tone.unwrap_or(tone)))
        })
        .collect();
    let around = [(2_i8, 0_i8), (-2, 0), (0, 2), (0, -2), (1, 1), (-1, 1), (1, -1), (-1, -1)];
    for (x, y) in around.into_iter().filter(|_| halo) {
        let shift = vec2(x.into(), y.into());
        painter.extend(
            glyphs.iter().map(|(at, galley, _)| Shape::galley(*at + shift, galley.clone(), view.colour(Tone::Paper))),
        );
    }
    painter.extend(glyphs.into_iter().map(|(at, galley, colour)| Shape::galley(at, galley, colour)));
    for stroke in &block.strokes {
        let pen = Stroke::new(stroke.width, view.colour(stroke.tone.unwrap_or(tone)));
        // A bar is sharp only in the middle of a row of pixels.
        let shift = stroke.points.last().map_or(0.0, |[_, y]| y.round() + 0.5 - y);
        let points: Vec<_> = stroke.points.iter().map(|[x, y]| origin + vec2(*x, y + shift)).collect();
        painter.extend(points.windows(2).map(|pair| Shape::line(pair.to_vec(), pen)));
    }
}

/// Each change of clip costs a draw call, so a shape that neither clip would cut takes that of the shape before it.
pub fn join_clips(ui: &Ui) {
    let mut current = ui.clip_rect();
    ui.ctx().graphics_mut(|layers| {
        let shapes = layers.entry(ui.layer_id());
        for index in 0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |clipped| {
                let is_whole = || {
                    current.intersect(clipped.clip_rect).contains_rect(clipped.shape.visual_bounding_rect().expand(1.0))
                };
                if clipped.clip_rect != current && !is_whole() {
                    current = clipped.clip_rect;
                }
                clipped.clip_rect = current;
            });
        }
    });
}
