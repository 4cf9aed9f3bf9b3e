//! Turns key events into actions and held buttons, by the table in `session::action`.

use eframe::egui::{self, Event, FocusDirection, Key, Modifiers, Ui};

use super::probe::canvas::handle_id;
use crate::collision::Team;
use crate::document::link;
use crate::game::{Button, Game, Input};
use crate::session::Sheet;
use crate::session::Tab;
use crate::session::{Action, BINDINGS, Controls, Handle, Scope, Screen, Session, game_keys};

#[derive(Default)]
pub struct Keyboard {
    /// By their place on the keyboard, so that W and S are neighbours in every layout.
    down: Vec<Key>,
    /// The one key that can be repeating. egui takes `?` for held if Shift was lifted first.
    latest: Option<Key>,
}

impl Keyboard {
    pub fn read(&mut self, ui: &Ui, session: &Session) -> (Controls, Vec<Action>) {
        let context = ui.ctx();
        let is_typing = context.text_edit_focused();
        let (is_in_menu, is_busy) = (egui::Popup::is_any_open(context), is_typing || session.sheet.is_some());
        let focused = context.memory(|memory| memory.focused());
        let (has_focus, is_in_code) = (focused.is_some(), super::code::is_typing(context));
        let handles = Handle::all(&session.shown().probe.scene().shapes);
        let is_on_control = focused.is_some_and(|id| handles.iter().all(|handle| handle_id(*handle) != id));
        let (mut pressed_buttons, mut actions, mut took_key) = (Input::NONE, Vec::new(), false);
        let mut picks_handle = false;
        context.input_mut(|input| {
            input.events.retain(|event| {
                if *event == Event::WindowFocused(false) {
                    self.down.clear();
                }
                let Event::Key { key, physical_key, pressed, repeat, modifiers } = *event else { return true };
                let place = physical_key.unwrap_or(key);
                if !pressed {
                    self.down.retain(|down| *down != place);
                    self.latest = None;
                    return true;
                }
                let repeat = self.latest.replace(key) == Some(key) && repeat;
                if key == Key::Tab
                    && !has_focus
                    && !is_busy
                    && !is_in_menu
                    && !modifiers.any()
                    && session.shown().screen == Screen::Probe
                    && session.tab == Tab::Screen
                {
                    picks_handle = true;
                    return false;
                }
                let action = action_for(key, place, modifiers, session.keys_of());
                let is_for_control = match key {
                    Key::Enter => has_focus || is_in_menu,
                    Key::Space => has_focus && !session.shown().is_playing(),
                    Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => {
                        is_in_menu || is_on_control && matches!(action, Some(Action::Nudge(..)))
                    }
                    _ => false,
                };
                let is_always_on = action == Some(Action::FullScreen)
                    || action == Some(Action::Help) && !is_typing
                    || matches!(action, Some(Action::Step(_))) && session.sheet == Some(Sheet::Solution)
                    || is_in_code && works_in_a_box(event);
                if (is_busy || is_for_control) && !is_always_on {
                    return true;
                }
                let buttons = if modifiers.command { Input::NONE } else { buttons_for(place, session) };
                if buttons != Input::NONE && !self.down.contains(&place) {
                    self.down.push(place);
                    pressed_buttons = pressed_buttons | buttons;
                }
                actions.extend(action.filter(|action| !repeat || action.repeats()));
                let is_taken = action.is_some() || buttons != Input::NONE;
                took_key |= is_taken;
                !is_taken
            });
        });
        if picks_handle {
            context.memory_mut(|memory| memory.request_focus(handle_id(session.screens.probe.selected)));
        }
        if took_key {
            egui::Popup::close_all(context);
        }
        if took_key || picks_handle {
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        let held = self.down.iter().fold(Input::NONE, |held, key| held | buttons_for(*key, session));
        (Controls { held, pressed: pressed_buttons, pointers: Vec::new() }, actions)
    }
}

/// Whether it is a key that types nothing, or a link, and so is meant for the program even from inside a box.
pub fn works_in_a_box(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => match action_for(*key, *key, *modifiers, Screen::Probe) {
            Some(Action::Help) => *key == Key::F1,
            action => matches!(action, Some(Action::Step(_) | Action::Open | Action::Save | Action::FullScreen)),
        },
        Event::Paste(text) => link::is_link(text),
        _ => false,
    }
}

/// No field has a use for a link, so it is taken wherever the focus is.
pub fn take_pasted_link(ui: &Ui) -> Option<String> {
    let is_link = |event: &mut Event| matches!(event, Event::Paste(text) if link::is_link(text));
    match ui.ctx().input_mut(|input| input.events.extract_if(.., is_link).last()) {
        Some(Event::Paste(link)) => Some(link),
        _ => None,
    }
}

fn action_for(key: Key, place: Key, modifiers: Modifiers, screen: Screen) -> Option<Action> {
    let scope = if screen == Screen::Probe { Scope::Probe } else { Scope::Games };
    let matches = |chord: &&str| {
        let (control, chord) = chord.strip_prefix("Ctrl+").map_or((false, *chord), |rest| (true, rest));
        let (shift, name) = chord.strip_prefix("Shift+").map_or((false, chord), |rest| (true, rest));
        let Some(wanted) = Key::from_name(name) else { return false };
        // Some signs need Shift on some layouts, and Shift turns . and , into other signs.
        let shift_fits = modifiers.shift == shift || matches!(wanted, Key::Questionmark | Key::Plus | Key::Equals);
        let is_key = key == wanted || shift && place == wanted && matches!(wanted, Key::Period | Key::Comma);
        is_key && shift_fits && modifiers.command == control && !modifiers.alt
    };
    let mut in_scope = BINDINGS.iter().filter(|binding| [Scope::Everywhere, scope].contains(&binding.scope));
    in_scope.find(|binding| binding.keys.iter().any(matches)).map(|binding| binding.action)
}

fn buttons_for(key: Key, session: &Session) -> Input {
    let is_key_of = |button: Button| game_keys(button).iter().any(|name| Key::from_name(name) == Some(key));
    match session.shown().screen {
        _ if !session.is_steerable() => Input::NONE,
        Screen::Probe => Input::NONE,
        Screen::Flappy => Input::NONE.with(Button::Flap, is_key_of(Button::Flap)),
        Screen::Pong => {
            let playable = session.shown().pong.timeline.game().buttons();
            // Someone who plays alone may use either pair of keys.
            let is_solo = playable.len() == 2;
            let is_pressed = |(index, button): &(usize, Button)| {
                is_key_of(*button) || is_solo && Team::BOTH.iter().any(|team| is_key_of(Button::of(*team)[*index]))
            };
            playable
                .into_iter()
                .enumerate()
                .filter(is_pressed)
                .fold(Input::NONE, |all, (_, button)| all | button.into())
        }
    }
}

/// Keys as they are printed in hints and on the help sheet.
pub fn written(keys: &[&str], view: &super::View, context: &egui::Context) -> String {
    let command = if context.os().is_mac() { "Cmd" } else { "Ctrl" };
    let name = |chord: &&str| {
        let arrows = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓"), ("Space", &view.say("key-space"))];
        let arrow = arrows.iter().find(|(name, _)| chord.rsplit('+').next() == Some(name));
        arrow.map_or((*chord).to_owned(), |(name, sign)| chord.replace(name, sign))
    };
    keys.iter().map(name).collect::<Vec<_>>().join(" / ").replace("Ctrl", command)
}
