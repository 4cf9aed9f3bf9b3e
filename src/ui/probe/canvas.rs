//! The Probe's figure, its handles, and the controls that lie on it.

use eframe::egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::Gestures;
use crate::collision::{Heading, Rule, Shapes};
use crate::explain::diagram::heading_name;
use crate::explain::{self, Proof, disagreement};
use crate::figure::{Emphasis, Figure, Shape, Stage, Tone, Viewport};
use crate::geometry::Form;
use crate::scene::ProbeKind;
use crate::session::{Action, Direction, Grip, Handle, ProbeCommand};
use crate::ui::theme::{CONTROL_ROUNDING, TARGET};
use crate::ui::widgets::{Button, Piece, card, card_edge, describe_figure, focus_ring, menu_item, slider, take_top};
use crate::ui::{View, icon, paint, rule_strip};

/// What the canvas shows, and what it lets be done.
pub struct Contents {
    pub figure: Figure,
    pub emphasis: Emphasis,
    /// What the figure shows, in a sentence.
    pub headline: String,
    pub handles: &'static [Handle],
    /// Whether the scene, the rule and the heading can be changed.
    pub has_pickers: bool,
    pub has_fold: bool,
}

impl Contents {
    pub fn of_probe(view: &View, proof: &Proof) -> Self {
        let probe = &view.bench.probe;
        let scene = probe.scene();
        let mut figure = explain::figure(&probe.evidence(), probe.focus(), view.lang);
        if !view.is_covered {
            figure.lay_over(disagreement::figure(scene.shapes, scene.rule));
        }
        Self {
            figure,
            emphasis: Emphasis { building: probe.is_building, ..view.emphasis(Some(scene.step)) },
            headline: proof.headline.clone(),
            handles: Handle::all(&scene.shapes),
            has_pickers: true,
            has_fold: scene.kind() == ProbeKind::Horizontal,
        }
    }
}

pub fn show(ui: &mut Ui, view: &View, rect: Rect, mut contents: Contents, gestures: &mut Gestures) {
    let (probe, Contents { emphasis, handles, .. }) = (&view.bench.probe, &contents);
    let (shapes, emphasis, handles) = (&probe.scene().shapes, *emphasis, *handles);
    // On a small canvas the controls would lie on the shapes, so the view is fitted in beside them.
    let mut clear = rect;
    if rect.width() < 700.0 && contents.has_pickers {
        take_top(&mut clear, (TARGET + 4.0).min(rect.height() / 2.0));
    }
    if rect.width() < 450.0 {
        clear.max.x -= TARGET.min(rect.width() / 2.0);
    }
    gestures.clear = paint::area(clear);
    let viewport = Viewport::fitting(probe.view(), gestures.clear).through(paint::area(rect));
    card(ui, view, rect);
    paint::grid(ui, view, &viewport);
    view.plane_on_screen.set(Some(viewport.visible()));
    gestures.listen(ui, viewport, shapes, handles);

    mark_handles(&mut contents.figure, shapes, handles, probe.selected);
    let overlays = overlays(view, rect, &viewport, &contents);
    gestures.covered = overlays.iter().map(|(rect, _)| paint::area(*rect)).collect();
    let stage = Stage { viewport, emphasis, axes: Some(view.lang), covered: gestures.covered.clone() };
    paint::figure(ui, view, &contents.figure, &stage);
    describe_figure(ui, view, rect, &contents.figure, emphasis, &contents.headline);
    focusable_handles(ui, view, shapes, handles, &viewport);
    for (rect, piece) in overlays {
        piece.show(ui, rect.min);
    }
    card_edge(ui, view, rect);
}

/// A pale disc says that a point can be dragged.
fn mark_handles(figure: &mut Figure, shapes: &Shapes, handles: &[Handle], selected: Handle) {
    for handle in handles {
        let (is_blue, is_named_point) = match (*handle, shapes) {
            (Handle::Pair(grip), Shapes::Pair(pair)) => {
                let body = pair.bodies[grip.body()];
                let is_named = match grip {
                    Grip::Body(_) => body.corners().len() == 1,
                    Grip::Corner(..) => body.form() != Form::Rect,
                    Grip::Radius(_) => false,
                    Grip::Travel => true,
                };
                (explain::pair::tones(pair)[grip.body()] == Tone::Circle, is_named)
            }
            _ => (
                matches!(handle, Handle::Circle | Handle::Radius | Handle::BallSize),
                matches!(handle, Handle::Circle | Handle::End(_)),
            ),
        };
        if handle.is_body() && !is_named_point {
            continue;
        }
        let (at, tone) = (handle.position(shapes), if is_blue { Tone::Circle } else { Tone::Ink });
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
fn focusable_handles(ui: &Ui, view: &View, shapes: &Shapes, handles: &[Handle], viewport: &Viewport) {
    let (frame, selected) = (paint::rect(viewport.frame).shrink(14.0), view.bench.probe.selected);
    for handle in handles {
        let at = paint::pos(viewport.to_screen(handle.position(shapes))).min(frame.max).max(frame.min);
        let response = ui.interact(
            Rect::from_center_size(at, vec2(28.0, 28.0)),
            handle_id(*handle),
            Sense::focusable_noninteractive(),
        );
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, view.say(&format!("handle-{}", handle.name()))));
        focus_ring(ui, view, &response, 14.0);
        if response.gained_focus() {
            view.send(ProbeCommand::Select(*handle));
        } else if response.has_focus() && handles.contains(&selected) && *handle != selected {
            ui.memory_mut(|memory| memory.request_focus(handle_id(selected)));
        }
    }
}

/// The controls on the figure, each with its place.
fn overlays<'a>(view: &'a View, rect: Rect, viewport: &Viewport, contents: &Contents) -> Vec<(Rect, Piece<'a>)> {
    let probe = &view.bench.probe;
    let scene = probe.scene();
    let room = Rect::from_min_max(rect.min + vec2(12.0, 12.0), rect.max - vec2(12.0, 34.0));
    let mut placed = Vec::new();
    let mut place = |piece: Piece<'a>, corner: Align2, shift: [f32; 2]| {
        let rect = corner.align_size_within_rect(vec2(piece.width(), TARGET), room).translate(shift.into());
        placed.push((rect, piece));
        rect
    };

    if contents.has_pickers {
        let picker = place(super::picker::picker(view), Align2::LEFT_TOP, [0.0, 0.0]);
        if Rule::all_for(scene.shapes.subject()).any(Rule::is_faulty) {
            place(rule_strip::picker(view, room.width() - picker.width() - 8.0), Align2::RIGHT_TOP, [0.0, 0.0]);
        }
    }

    let zoom = [
        (Action::Fit, icon::SCAN),
        (Action::Zoom(Direction::Back), icon::ZOOM_OUT),
        (Action::Zoom(Direction::Forward), icon::ZOOM_IN),
    ];
    // A low canvas keeps only the first.
    let rows = zoom.len() + usize::from(contents.has_pickers);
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
        Shapes::Ball(_, heading) if contents.has_pickers => {
            _ = place(
                heading_picker(view, heading),
                Align2::CENTER_TOP,
                [0.0, if room.width() > 700.0 { 0.0 } else { room.height() - TARGET }],
            )
        }
        _ if contents.has_fold => _ = place(fold_control(view), Align2::RIGHT_BOTTOM, beside_zoom),
        _ => {}
    }
    let is_lost = |handle: &Handle| handle.is_body() && !viewport.visible().contains(handle.position(&scene.shapes));
    if Handle::all(&scene.shapes).iter().take(1).any(is_lost) {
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

fn fold_control<'a>(view: &'a View) -> Piece<'a> {
    let play = Button::new(view, "fold-play").icon(icon::PLAY).sends(ProbeCommand::PlayFold);
    Piece::new(play.width() + 150.0, move |ui, rect| {
        ui.painter().rect_filled(rect, CONTROL_ROUNDING, view.colour(Tone::Paper));
        let button = play.show_in(ui, rect, Align2::LEFT_CENTER).rect;
        let track = Rect::from_min_max(pos2(button.right() + 4.0, rect.top() - 10.0), rect.max);
        if let Some(fold) = slider(ui, view, track, "fold-slider", view.bench.probe.fold) {
            view.send(ProbeCommand::ScrubFold(fold));
        }
    })
}
