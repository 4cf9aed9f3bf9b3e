//! Mouse and touch on the Probe's figure: dragging a handle, panning and zooming.

use eframe::egui::{CursorIcon, Event, Id, Pos2, Sense, Ui, Vec2};
use egui_plot::PlotTransform;

use crate::collision::Shapes;
use crate::figure::{Area, Stage, Viewport};
use crate::session::{Handle, Probe, ProbeCommand};
use crate::ui::paint;

#[derive(Default)]
pub struct Gestures {
    pub viewport: Option<Viewport>,
    /// Controls that lie on the figure.
    covered: Vec<Area>,
    /// The part of the frame that holds the view which the session keeps.
    pub clear: Area,
    surface: Option<Id>,
    handles: Vec<Handle>,
    hold: Option<Hold>,
}

#[derive(Clone, Copy)]
enum Hold {
    /// Holds the selected handle, and was last at the second point.
    Handle(Pos2, Pos2),
    Plane(Pos2),
    /// A second finger has come down. Until all are up, the pointer jumps between them and means nothing.
    Pinch,
}

fn handle_at(ui: &Ui, viewport: &Viewport, shapes: &Shapes, handles: &[Handle], at: Pos2) -> Option<Handle> {
    let reach = if ui.input(|input| input.any_touches()) { 22.0 } else { 14.0 };
    Handle::under(viewport.to_scene(paint::spot(at)), shapes, handles, reach / viewport.scale)
}

/// A browser reports a second finger as a press of the one pointer, before it reports the finger.
fn is_pressed_away_from(ui: &Ui, last: Pos2) -> bool {
    let is_far =
        |event: &Event| matches!(event, Event::PointerButton { pos, pressed: true, .. } if pos.distance(last) > 10.0);
    ui.input(|input| input.any_touches() && input.events.iter().any(is_far))
}

impl Gestures {
    /// Makes the figure take presses. What they come to is read at the start of the next frame.
    pub fn listen(&mut self, ui: &Ui, stage: &Stage, shapes: &Shapes, handles: Vec<Handle>) {
        let viewport = stage.viewport;
        let response = ui.interact(paint::rect(viewport.frame), ui.scope_id().with("plane"), Sense::DRAG);
        (self.viewport, self.surface, self.handles) = (Some(viewport), Some(response.id), handles);
        self.covered.clone_from(&stage.covered);
        if self.hold.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if response.hover_pos().is_some_and(|at| handle_at(ui, &viewport, shapes, &self.handles, at).is_some()) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
    }

    pub fn read(&mut self, ui: &Ui, probe: &Probe) -> Vec<ProbeCommand> {
        let response = self.surface.and_then(|id| ui.ctx().read_response(id));
        let (Some(response), Some(viewport)) = (response, self.viewport) else { return Vec::new() };
        let (origin, pointer, pinch) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.interact_pos(), input.multi_touch()));
        let mut commands = Vec::new();
        if let Some(Hold::Handle(_, last) | Hold::Plane(last)) = self.hold
            && (pinch.is_some() || is_pressed_away_from(ui, last))
        {
            // The first finger of a pinch wanders a little before the second lands.
            let has_wandered = matches!(self.hold, Some(Hold::Handle(origin, _)) if origin.distance(last) < 30.0);
            commands.push(if has_wandered { ProbeCommand::CancelDrag } else { ProbeCommand::Release });
            self.hold = Some(Hold::Pinch);
        }
        let is_pinching = matches!(self.hold, Some(Hold::Pinch));
        if let Some(origin) = origin.filter(|at| {
            response.drag_started() && !is_pinching && !self.covered.iter().any(|area| area.contains(paint::spot(*at)))
        }) {
            ui.memory_mut(|memory| memory.stop_text_input());
            let handle = handle_at(ui, &viewport, &probe.scene().shapes, &self.handles, origin);
            commands.extend(handle.map(ProbeCommand::Select));
            self.hold = Some(if handle.is_some() { Hold::Handle(origin, origin) } else { Hold::Plane(origin) });
        }

        let (mut pan, mut zoom) = (Vec2::ZERO, 1.0);
        match (&mut self.hold, pointer, pinch) {
            (Some(_), _, Some(pinch)) => (pan, zoom) = (pinch.translation_delta, pinch.zoom_delta),
            // A press that does not move leaves the numbers as they were typed.
            (Some(Hold::Handle(origin, last)), Some(pointer), _) if pointer != *last => {
                *last = pointer;
                let shift = (paint::spot(pointer) - paint::spot(*origin)) / viewport.scale;
                commands.push(ProbeCommand::Drag { shift, scale: viewport.scale });
            }
            (Some(Hold::Plane(last)), Some(pointer), _) => pan = pointer - std::mem::replace(last, pointer),
            (None, ..) if response.contains_pointer() => {
                let (scroll, pinched) = ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
                zoom = pinched * (scroll / 300.0).exp();
            }
            _ => {}
        }
        if pan != Vec2::ZERO || zoom != 1.0 {
            let about = pinch.map(|pinch| pinch.center_pos).or(pointer).unwrap_or(response.rect.center());
            let kept = viewport.through(self.clear);
            commands.push(ProbeCommand::Look(panned_and_zoomed(&kept, pan, zoom, about)));
        }
        let is_held = if is_pinching { ui.input(|input| input.any_touches()) } else { response.dragged() };
        if !is_held && self.hold.take().is_some() {
            commands.push(ProbeCommand::Release);
        }
        commands
    }
}

fn panned_and_zoomed(viewport: &Viewport, pan: Vec2, zoom: f32, about: Pos2) -> Area {
    let frame = paint::rect(viewport.frame);
    let mut transform = PlotTransform::new_with_invert_axis(frame, paint::plot_bounds(viewport), false, [false, true]);
    transform.translate_bounds((f64::from(-pan.x), f64::from(-pan.y)));
    transform.zoom(Vec2::splat(zoom), about);
    let ([x0, y0], [x1, y1]) = (transform.bounds().min(), transform.bounds().max());
    Area::new(x0, y0, x1, y1)
}
