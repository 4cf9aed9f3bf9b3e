//! The mouse and every finger on a game. egui makes only the first finger a pointer.

use eframe::egui::{self, Event, Id, Pos2, Rect, Sense, TouchId, TouchPhase, Ui};

use crate::figure::Viewport;
use crate::geometry::{Num, Point};
use crate::ui::paint;

#[derive(Default)]
pub struct Touches {
    surface: Option<(Id, Viewport)>,
    /// Controls that lie on the game.
    pub covered: Vec<Rect>,
    fingers: Vec<(TouchId, Pos2)>,
}

impl Touches {
    pub fn listen(&mut self, ui: &Ui, viewport: Viewport) {
        let response = ui.interact(paint::rect(viewport.frame), ui.scope_id().with("game"), Sense::CLICK | Sense::DRAG);
        self.surface = Some((response.id, viewport));
        self.covered.clear();
    }

    /// The points of the game that are held, or were tapped since the last frame.
    pub fn read(&mut self, ui: &Ui, is_in_front: bool) -> Vec<Point> {
        let Some((id, viewport)) = self.surface else { return Vec::new() };
        let Some(response) = ui.ctx().read_response(id) else { return Vec::new() };
        let is_in_front = is_in_front && !egui::Popup::is_any_open(ui.ctx());
        let is_on_game = |at: Pos2| {
            is_in_front && response.interact_rect.contains(at) && !self.covered.iter().any(|rect| rect.contains(at))
        };
        let (mut taps, is_clicked) = (Vec::new(), response.clicked());
        ui.input(|input| {
            for event in &input.events {
                let Event::Touch { id, phase, pos, .. } = *event else { continue };
                let known = self.fingers.iter().position(|(finger, _)| *finger == id);
                match (phase, known) {
                    (TouchPhase::Start, None) if is_on_game(pos) => {
                        self.fingers.push((id, pos));
                        taps.push(pos);
                    }
                    (TouchPhase::Move, Some(index)) => self.fingers[index].1 = pos,
                    (TouchPhase::End | TouchPhase::Cancel, Some(index)) => _ = self.fingers.remove(index),
                    _ => {}
                }
            }
            if !input.any_touches() {
                self.fingers.clear();
            }
            // A click can begin and end between two frames.
            let is_pressed = response.is_pointer_button_down_on() || is_clicked && input.pointer.any_pressed();
            let began_on_game = input.pointer.press_origin().or(input.pointer.interact_pos()).is_some_and(is_on_game);
            if taps.is_empty() && is_pressed && began_on_game {
                taps.extend(input.pointer.interact_pos());
            }
        });
        let held = if self.fingers.is_empty() { taps } else { self.fingers.iter().map(|(_, at)| *at).collect() };
        let exact = |value| Num::nearest(value, Num::unit(2));
        held.into_iter()
            .map(|at| viewport.to_scene(paint::spot(at)))
            .map(|at| Point::new(exact(at.x), exact(at.y)))
            .collect()
    }
}
