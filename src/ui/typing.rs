//! Takes what has been typed into a box before anything else that the frame brings.

use std::collections::VecDeque;

use eframe::egui::{self, Context, Event, Id, Key, RawInput, Rect};

use super::keys;
use crate::session::{Command, Field};

/// The text of the box that has the focus.
#[derive(Clone)]
pub struct Draft {
    pub field: Field,
    pub rect: Rect,
    pub text: String,
    /// What the session has been given of it so far.
    pub taken: String,
}

/// The box in which Enter has been pressed in this frame.
#[derive(Clone, Copy)]
struct Entered(Field);

pub fn id(field: Field) -> Id {
    Id::unique(("field", field))
}

pub fn draft(context: &Context) -> Option<Draft> {
    context.data(|data| data.get_temp(Id::NULL))
}

pub fn keep(context: &Context, draft: Draft) {
    context.data_mut(|data| _ = data.insert_temp(Id::NULL, draft));
}

pub fn was_entered(context: &Context, field: Field) -> bool {
    context.data(|data| data.get_temp(Id::NULL)).is_some_and(|Entered(entered)| entered == field)
}

/// What has been typed since it was last taken. The box stays as it is.
pub fn take_so_far(context: &Context) -> Option<Command> {
    let draft = draft(context).filter(|draft| draft.text != draft.taken)?;
    keep(context, Draft { taken: draft.text.clone(), ..draft.clone() });
    Some(Command::Enter(draft.field, draft.text))
}

/// Leaves the box without taking its text.
pub fn abandon(context: &Context) {
    if let Some(draft) = draft(context) {
        context.data_mut(|data| data.remove::<Draft>(Id::NULL));
        context.memory_mut(|memory| memory.surrender_focus(id(draft.field)));
    }
}

/// The text, if this frame's input leaves the box or the window. It has to be called before any other input is read.
pub fn read(context: &Context) -> Option<Command> {
    context.data_mut(|data| data.remove::<Entered>(Id::NULL));
    let Draft { field, rect, .. } = draft(context)?;
    let take_key = |key| context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    // The keys are taken, or Escape would close the menu that the box is in, and Enter would start a new game.
    if take_key(Key::Escape) {
        abandon(context);
        return None;
    }
    let is_entered = take_key(Key::Enter);
    if is_entered {
        context.data_mut(|data| _ = data.insert_temp(Id::NULL, Entered(field)));
    }
    let leaves = |event: &Event| match event {
        Event::PointerButton { pos, pressed, .. } => *pressed && !rect.contains(*pos),
        Event::AccessKitActionRequest(request) => request.target_node != id(field).accesskit_id(),
        other => keys::works_in_a_box(other),
    };
    let is_left = is_entered
        || !context.memory(|memory| memory.has_focus(id(field)))
        || context.input(|input| input.events.iter().any(leaves));
    // The box needs its focus for Tab to move on from it, and to be typed into again when the window is back.
    let is_interrupted = context.input(|input| {
        input.key_pressed(Key::Tab) || !input.focused || input.events.contains(&Event::WindowFocused(false))
    });
    let command = (is_left || is_interrupted).then(|| take_so_far(context)).flatten();
    if is_left {
        abandon(context);
    }
    command
}

/// A slow frame can gather typing with the keys and clicks around it. This deals them out in turn, a frame each.
#[derive(Default)]
pub struct InTurn {
    waiting: VecDeque<Event>,
}

fn is_typing(event: &Event) -> bool {
    match event {
        Event::Text(text) => text != " ",
        Event::Key { key: Key::Backspace | Key::Delete, pressed, .. } => *pressed,
        other => matches!(other, Event::Paste(_) | Event::Cut | Event::Ime(_)),
    }
}

fn moves_focus(event: &Event) -> bool {
    match event {
        Event::Key { key: Key::Enter | Key::Tab | Key::Escape, pressed, .. } => *pressed,
        Event::PointerButton { .. } | Event::WindowFocused(_) | Event::AccessKitActionRequest(_) => true,
        other => keys::works_in_a_box(other),
    }
}

impl egui::Plugin for InTurn {
    fn debug_name(&self) -> &'static str {
        "InTurn"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        let (typing, focus) = (self.waiting.iter().position(is_typing), self.waiting.iter().position(moves_focus));
        let count = match (typing, focus) {
            (Some(typing), Some(focus)) if typing < focus => focus,
            (Some(_), Some(focus)) => focus + 1,
            _ => self.waiting.len(),
        };
        input.events.extend(self.waiting.drain(..count));
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
