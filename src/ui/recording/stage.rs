//! A recorded frame in the game's own colours, with the trail and the finding drawn over it.

use eframe::egui::{
    Color32, CursorIcon, Id, Painter, Rect, Role, Sense, Shape as Painted, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::document::recording::{Colour, Drawn, Shape};
use crate::figure::{Area, Palette, Stage, Viewport, area, spot};
use crate::geometry::Body;
use crate::picture::recording::overlay;
use crate::say;
use crate::session::{Replay, ReplayCommand};
use crate::ui::paint;
use crate::ui::view::View;
use crate::ui::widgets::{card, card_edge, describe, focus_ring};

/// Tab reaches no more than so many of a frame's shapes.
const MOST_STOPS: usize = 60;

fn colour([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn show(ui: &mut Ui, view: &View, rect: Rect, replay: &Replay) {
    let (recording, frame) = (&replay.recording, replay.frame);
    let window = recording.window(frame);
    let whole = Area::new(0.0, 0.0, window.width.max(1).into(), window.height.max(1).into());
    let viewport = Viewport::fitting(whole, paint::area(rect.shrink((rect.size().min_elem() / 40.0).min(14.0))));
    let screen = on_screen(&viewport, whole);
    card(ui, view, rect);
    let painter = ui.painter_at(screen);
    painter.rect_filled(screen, 0.0, colour(window.background));
    recording.shapes(frame).for_each(|shape| paint_shape(&painter, &viewport, shape));
    // The window's edges are walls, and a white game on a white card would have none.
    ui.painter().rect_stroke(screen, 0.0, Stroke::new(1.0, Color32::GRAY), StrokeKind::Outside);

    let is_still = !replay.is_playing;
    let pair = replay
        .finding()
        .filter(|_| is_still && !view.is_covered && replay.picked().is_empty())
        .map(|(_, finding)| &finding.pair);
    let lit = if is_still && !view.is_covered { replay.in_question() } else { replay.picked() };
    let figure = overlay(recording, &replay.audit, frame, pair, &lit);
    let draw = || paint::figure(ui, view, &figure, &Stage::bare(viewport.through(paint::area(screen))));
    view.paint_in(if colour(window.background).intensity() < 0.5 { Palette::Dark } else { Palette::Light }, draw);
    describe(ui, screen, "figure", Role::Image, || say!(view.lang, "frame-counter", frame = frame));
    listen(ui, view, replay, &viewport, screen);
    card_edge(ui, view, rect);
}

fn on_screen(viewport: &Viewport, area: Area) -> Rect {
    paint::rect(viewport.area_on_screen(area))
}

/// A picture is not recorded, so it is shown by its outline and its mean colour, and text by a faint box.
fn paint_shape(painter: &Painter, viewport: &Viewport, shape: Shape) {
    let (bounds, ink) = (on_screen(viewport, area(shape.bounds().rect())), colour(shape.colour()));
    let pen = Stroke::new((shape.stamp.stroke.max(1) as f32 * viewport.scale as f32).max(1.0), ink);
    let (fill, edge) = if shape.is_hollow() { (Color32::TRANSPARENT, pen) } else { (ink, Stroke::NONE) };
    let points = |body: Body| {
        Vec::from_iter(body.corners().into_iter().map(|corner| paint::pos(viewport.to_screen(spot(corner)))))
    };
    painter.add(match (shape.stamp.drawn, shape.body()) {
        (Drawn::Text, _) => Painted::rect_filled(bounds, 2.0, ink.gamma_multiply(0.25)),
        (_, Body::Circle(_)) | (Drawn::Ellipse, _) => {
            let radius = (bounds.size() - vec2(edge.width, edge.width)) / 2.0;
            eframe::epaint::EllipseShape {
                fill,
                stroke: edge,
                ..eframe::epaint::EllipseShape::filled(bounds.center(), radius, fill)
            }
            .into()
        }
        (_, body @ Body::Segment(_)) => Painted::line(points(body), pen),
        (_, body @ Body::Polygon(_)) => paint::polygon(points(body), fill, edge),
        // It is only known to lie within its bounds.
        (Drawn::Polygon | Drawn::Line, _) if !shape.is_box() => {
            Painted::rect_filled(bounds, 0.0, ink.gamma_multiply(0.45))
        }
        _ => eframe::epaint::RectShape::new(bounds, 0.0, fill, edge, StrokeKind::Inside).into(),
    });
}

/// A press takes the smallest shape that is under it or near it.
fn listen(ui: &Ui, view: &View, replay: &Replay, viewport: &Viewport, screen: Rect) {
    let response = ui.interact(screen, ui.scope_id().with("game"), Sense::CLICK);
    let shapes = replay.recording.shapes(replay.frame).filter(|shape| !shape.is_text());
    let shapes = shapes.map(|shape| (shape, on_screen(viewport, area(shape.bounds().rect()))));
    let under = response.hover_pos().or(response.interact_pointer_pos()).and_then(|at| {
        let near = shapes
            .clone()
            .filter(|(_, bounds)| bounds.expand((22.0 - bounds.size().min_elem() / 2.0).max(2.0)).contains(at));
        near.min_by(|(_, one), (_, other)| {
            (one.area() + 50.0 * one.distance_to_pos(at)).total_cmp(&(other.area() + 50.0 * other.distance_to_pos(at)))
        })
    });
    if under.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    if response.clicked() {
        view.send(ReplayCommand::Pick(under.map(|(shape, _)| shape.id)));
    }
    for (shape, bounds) in
        shapes.filter(|(_, bounds)| !replay.is_playing && bounds.intersects(screen)).rev().take(MOST_STOPS)
    {
        let stop =
            ui.interact(bounds.intersect(screen), Id::unique(("drawn", shape.id.0)), Sense::focusable_noninteractive());
        stop.widget_info(|| WidgetInfo::labeled(Role::Image, true, replay.recording.name(shape).text(view.lang)));
        focus_ring(ui, view, &stop, 2.0);
        if stop.has_focus() && ui.input(|input| input.key_pressed(eframe::egui::Key::Enter)) {
            view.send(ReplayCommand::Pick(Some(shape.id)));
        }
    }
}
