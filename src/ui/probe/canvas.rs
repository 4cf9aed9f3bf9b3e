//! The Probe's figure, its handles, and the controls that lie on it.

use eframe::egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::Gestures;
use crate::collision::{Heading, Shapes};
use crate::document::scene::ProbeKind;
use crate::figure::{Figure, Shape, Tone, Viewport};
use crate::geometry::Form;
use crate::picture::diagram::heading_name;
use crate::rule::{Rule, Subject};
use crate::session::{Action, Direction, Handle, ProbeCommand};
use crate::ui::theme::{CONTROL_ROUNDING, TARGET};
use crate::ui::widgets::{
    Button, Piece, card, card_edge, describe_figure, focus_ring, hint, menu_item, slider, take_top,
};
use crate::ui::{View, icon, paint, rule_strip};
use crate::{picture, proof};

/// In a lesson only the mover can be dragged, and not while a question is asked. `headline` is what the figure shows.
pub fn show(ui: &mut Ui, view: &View, rect: Rect, headline: &str, gestures: &mut Gestures) {
    let (probe, attempt) = (&view.screens.probe, view.session.attempt());
    let (scene, mut handles) = (probe.scene(), Handle::all(&probe.scene().shapes));
    handles.truncate(attempt.map_or(usize::MAX, |attempt| usize::from(!attempt.is_asking())));
    // On a small canvas the controls would lie on the shapes, so the view is fitted in beside them.
    let mut clear = rect;
    if rect.width() < 700.0 && attempt.is_none() {
        take_top(&mut clear, (TARGET + 4.0).min(rect.height() / 2.0));
    }
    if rect.width() < 450.0 {
        clear.max.x -= TARGET.min(rect.width() / 2.0);
    }
    gestures.clear = paint::area(clear);
    let viewport = Viewport::fitting(probe.view(), gestures.clear).through(paint::area(rect));
    card(ui, view, rect);
    view.plane_on_screen.set(Some(viewport.visible()));
    let errors = if view.look.errors { probe.errors(&viewport) } else { Default::default() };
    let mut panel = picture::probe(scene, &probe.ruling().evidence, &errors, viewport, &view.look);
    mark_handles(&mut panel.figure, &scene.shapes, &handles, probe.selected);
    let overlays = overlays(view, rect, &viewport);
    panel.stage.covered = overlays.iter().map(|(rect, _)| paint::area(*rect)).collect();
    paint::panel(ui, view, &panel);
    gestures.listen(ui, &panel.stage, &scene.shapes, handles.clone());
    describe_figure(ui, view, &panel, headline);
    focusable_handles(ui, view, &scene.shapes, &handles, &viewport);
    for (rect, piece) in overlays {
        piece.show(ui, rect.min);
    }
    if attempt.is_none() && probe.is_new() && rect.height() > 260.0 {
        let rim = scene.shapes.bodies()[0].radius().to_f64() * viewport.scale;
        let beside = paint::pos(viewport.to_screen(Handle::MOVER.position(&scene.shapes)) - (rim + 10.0, 0.0));
        let (corner, room) = match beside.x - rect.left() > 220.0 {
            true => (Align2::RIGHT_CENTER, Rect::from_min_max(pos2(rect.left(), beside.y), beside)),
            false => (Align2::LEFT_BOTTOM, rect.shrink2(vec2(12.0, 30.0))),
        };
        hint(ui, view, room, corner, &view.say("drag-me"));
    }
    card_edge(ui, view, rect);
}

/// A pale disc says that a point can be dragged.
pub fn mark_handles(figure: &mut Figure, shapes: &Shapes, handles: &[Handle], selected: Handle) {
    let bodies = shapes.bodies();
    for handle in handles {
        let body = bodies[handle.body()];
        let is_named_point = match handle {
            Handle::Body(_) if body.corners().len() > 1 => continue,
            Handle::Corner(..) => body.form() != Form::Rect,
            other => !matches!(other, Handle::Radius(_)),
        };
        let tones = shapes.pair().map_or([Tone::Circle, Tone::Ink], proof::pair::tones);
        let (at, tone) = (handle.position(shapes), tones[handle.body().min(1)]);
        let halo = figure.mark(Shape::Dot(at), tone).width(if is_named_point { 14.0 } else { 10.0 });
        halo.opacity(if *handle == selected { 0.22 } else { 0.13 });
        if !is_named_point {
            figure.mark(Shape::Dot(at), tone).width(3.5);
        }
    }
}

pub fn handle_id(handle: Handle) -> Id {
    Id::unique(("handle", handle))
}

/// Tab goes from handle to handle, and the arrow keys move the one that it is on.
pub fn focusable_handles(ui: &Ui, view: &View, shapes: &Shapes, handles: &[Handle], viewport: &Viewport) {
    let (frame, selected) = (paint::rect(viewport.frame).shrink(14.0), view.screens.probe.selected);
    for handle in handles {
        let at = paint::pos(viewport.to_screen(handle.position(shapes))).min(frame.max).max(frame.min);
        let response = ui.interact(
            Rect::from_center_size(at, vec2(28.0, 28.0)),
            handle_id(*handle),
            Sense::focusable_noninteractive(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, view.say(&format!("handle-{}", handle.name(shapes))))
        });
        focus_ring(ui, view, &response, 14.0);
        if response.gained_focus() {
            view.send(ProbeCommand::Select(*handle));
        } else if response.has_focus() && handles.contains(&selected) && *handle != selected {
            ui.memory_mut(|memory| memory.request_focus(handle_id(selected)));
        }
    }
}

/// The controls on the figure, each with its place.
fn overlays<'a>(view: &'a View, rect: Rect, viewport: &Viewport) -> Vec<(Rect, Piece<'a>)> {
    let probe = &view.screens.probe;
    let (scene, attempt) = (probe.scene(), view.session.attempt());
    let has_pickers = attempt.is_none();
    let has_fold =
        scene.kind() == ProbeKind::Horizontal && view.look.proof && attempt.is_none_or(|one| !one.is_asking());
    let room = Rect::from_min_max(rect.min + vec2(12.0, 12.0), rect.max - vec2(12.0, 34.0));
    let mut placed = Vec::new();
    let mut place = |piece: Piece<'a>, corner: Align2, shift: [f32; 2]| {
        let rect = corner.align_size_within_rect(vec2(piece.width(), TARGET), room).translate(shift.into());
        placed.push((rect, piece));
        rect
    };

    if has_pickers {
        let picker = place(super::picker::picker(view, room.width() - TARGET - 8.0), Align2::LEFT_TOP, [0.0, 0.0]);
        if Rule::all_for(Subject::of(&scene.shapes)).any(|rule| rule.is_faulty()) {
            place(rule_strip::picker(view, room.width() - picker.width() - 8.0), Align2::RIGHT_TOP, [0.0, 0.0]);
        }
    }

    let zoom = [
        (Action::Fit, icon::SCAN),
        (Action::Zoom(Direction::Back), icon::ZOOM_OUT),
        (Action::Zoom(Direction::Forward), icon::ZOOM_IN),
    ];
    // A low canvas keeps only the first.
    let rows = zoom.len() + usize::from(has_pickers);
    let has_room = room.height() + 4.0 >= rows as f32 * (TARGET + 4.0);
    for (row, (action, glyph)) in (0_u8..).zip(zoom).take(if has_room { zoom.len() } else { 1 }) {
        place(
            Button::action(view, action).icon_only(glyph).piece(),
            Align2::RIGHT_BOTTOM,
            [0.0, -f32::from(row) * (TARGET + 4.0)],
        );
    }
    let beside_zoom = [-TARGET - 8.0, 0.0];
    match scene.shapes {
        Shapes::Ball(_, heading) if has_pickers => {
            _ = place(
                heading_picker(view, heading),
                if room.width() > 700.0 { Align2::CENTER_TOP } else { Align2::RIGHT_BOTTOM },
                if room.width() > 700.0 { [0.0, 0.0] } else { beside_zoom },
            )
        }
        _ if has_fold => _ = place(fold_control(view, room.width() - TARGET - 8.0), Align2::RIGHT_BOTTOM, beside_zoom),
        _ => {}
    }
    if !viewport.visible().contains(Handle::MOVER.position(&scene.shapes)) {
        let find = Button::labelled(view, "find", view.say("bring-back")).icon(icon::SCAN).primary().sends(Action::Fit);
        place(find.piece(), Align2::CENTER_TOP, [0.0, TARGET + 8.0]);
    }
    placed
}

fn heading_picker<'a>(view: &'a View, current: Heading) -> Piece<'a> {
    Button::labelled(view, "heading", heading_name(current, view.lang)).dropdown().piece_with_menu(220.0, move |ui| {
        for heading in Heading::ALL {
            let item = Button::labelled(view, heading.name(), heading_name(heading, view.lang)).on(heading == current);
            menu_item(ui, item.sends(ProbeCommand::Head(heading)));
        }
    })
}

fn fold_control<'a>(view: &'a View, most_width: f32) -> Piece<'a> {
    let play = Button::new(view, "fold-play").icon(icon::PLAY).sends(ProbeCommand::PlayFold);
    Piece::new((play.width() + 150.0).min(most_width), move |ui, rect| {
        ui.painter().rect_filled(rect, CONTROL_ROUNDING, view.colour(Tone::Paper));
        let button = play.show_in(ui, rect, Align2::LEFT_CENTER).rect;
        let track = Rect::from_min_max(pos2(button.right() + 4.0, rect.top() - 10.0), rect.max);
        if let Some(fold) = slider(ui, view, track, "fold-slider", view.screens.probe.fold) {
            view.send(ProbeCommand::ScrubFold(fold));
        }
    })
}
