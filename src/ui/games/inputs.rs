//! "What if": the inputs of the frames around the cursor, as cells to click or paint.

use eframe::egui::{Align2, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::figure::{Face, Style, Tone};
use crate::game::{self, Game};
use crate::say;
use crate::session::{Action, Direction, GameCommand, Playback};
use crate::ui::theme::{SMALL, TARGET};
use crate::ui::widgets::{Button, fitted, focus_ring, line_above, set, take_bottom, take_top};
use crate::ui::{View, icon, paint};

const CELL: f32 = 14.0;
const RULER: f32 = 22.0;

/// A drag along a lane. The frames in view hold still during it, even if the cursor has to move.
#[derive(Clone, Copy)]
struct Brush {
    first_in_view: u32,
    last_painted: u32,
    held: bool,
}

pub fn show<G: Game>(ui: &mut Ui, view: &View, room: &mut Rect, playback: &Playback<G>) {
    let (timeline, buttons) = (&playback.timeline, playback.timeline.game().buttons());
    let lane_height = (TARGET / buttons.len().max(1) as f32).max(20.0);
    let rect = take_bottom(room, RULER + (lane_height * buttons.len() as f32).max(TARGET) + 6.0);
    ui.painter().rect_filled(rect, 0.0, view.colour(Tone::Paper));
    line_above(ui, view, rect);
    let mut lanes = rect.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - 6.0);
    for (direction, glyph) in [(Direction::Forward, icon::REDO), (Direction::Back, icon::UNDO)] {
        let button =
            Button::action(view, Action::Undo(direction)).icon_only(glyph).enabled(playback.history.can_go(direction));
        lanes.max.x = button.show_in(ui, lanes, Align2::RIGHT_BOTTOM).rect.left() - 6.0;
    }
    let names = lanes.with_max_x(lanes.left() + (lanes.width() * 0.25).min(150.0));
    lanes.min.x = names.right() + 6.0;
    let ruler = take_top(&mut lanes, RULER);
    let hint = view.say(if buttons.is_empty() { "what-if-no-players" } else { "what-if-hint" });
    paint::line(
        ui.painter(),
        view,
        pos2(names.left(), ruler.center().y + 1.0),
        &fitted(&hint, SMALL, names.width()),
        Tone::Muted,
    );

    let brush_id = ui.scope_id().with("brush");
    let brush: Option<Brush> = ui.data(|data| data.get_temp(brush_id));
    let count = ((lanes.width() / CELL) as u32).max(1);
    // The cursor sits towards the right, since what led up to it is what there is to change.
    let first = brush.map_or(timeline.frame().saturating_sub(count * 4 / 5).max(1), |brush| brush.first_in_view);
    let left_of = |frame: u32| lanes.left() + (frame - first) as f32 * CELL;
    for frame in (first..first + count).filter(|frame| frame % 10 == 0) {
        let number = set(&frame.to_string(), Style::new(Face::Regular, 13.0));
        paint::centred(
            ui.painter(),
            view,
            pos2(left_of(frame) + CELL / 2.0, ruler.center().y + 2.0),
            &number,
            Tone::Muted,
        );
    }

    let mut next_brush = None;
    for (index, button) in buttons.into_iter().enumerate() {
        let lane = Rect::from_min_size(
            lanes.min + vec2(0.0, index as f32 * lane_height),
            vec2(count as f32 * CELL, lane_height),
        );
        let name = view.say(&format!("button-{}", button.name()));
        paint::line(
            ui.painter(),
            view,
            pos2(names.left(), lane.center().y),
            &fitted(&name, SMALL, names.width()),
            Tone::Ink,
        );
        let is_held = |frame| timeline.input_at(frame).holds(button);
        for frame in first..first + count {
            let cell = Rect::from_min_size(pos2(left_of(frame), lane.top()), vec2(CELL, lane_height)).shrink(1.0);
            let colour = view.colour(if is_held(frame) { Tone::Circle } else { Tone::Hairline });
            ui.painter().rect_filled(
                cell,
                2.0,
                colour.gamma_multiply(if frame <= timeline.last_frame() { 1.0 } else { 0.4 }),
            );
            if frame == timeline.frame() {
                ui.painter().rect_stroke(cell, 2.0, Stroke::new(2.0, view.colour(Tone::Ink)), StrokeKind::Middle);
            }
        }

        let response = ui
            .interact(lane, ui.scope_id().with(button.name()), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::PointingHand);
        let now = timeline.frame();
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::Button,
                true,
                is_held(now),
                say!(view.lang, "what-if-lane", button = name, frame = now),
            )
        });
        focus_ring(ui, view, &response, 3.0);
        if let Some(at) = response.interact_pointer_pos() {
            let frame = first + (((at.x - lane.left()) / CELL) as u32).min(count - 1);
            let from = brush.unwrap_or(Brush { first_in_view: first, last_painted: frame, held: !is_held(frame) });
            if brush.is_none() || from.last_painted != frame {
                paint_cells(view, button, [from.last_painted, frame], from.held, brush.is_none());
            }
            next_brush = response.is_pointer_button_down_on().then_some(Brush { last_painted: frame, ..from });
        } else if response.clicked() && now > 0 {
            // From the keyboard, it is the current frame that changes.
            paint_cells(view, button, [now, now], !is_held(now), true);
        }
    }
    ui.data_mut(|data| match next_brush {
        Some(brush) => _ = data.insert_temp(brush_id, brush),
        None => data.remove::<Brush>(brush_id),
    });
}

fn paint_cells(view: &View, button: game::Button, [one, other]: [u32; 2], held: bool, starts_stroke: bool) {
    view.send(GameCommand::Edit { frames: one.min(other)..=one.max(other), button, held, starts_stroke });
}
