//! The stage of a building course: the game so far, with its buttons.

use eframe::egui::{Align2, Key, Rect, Sense, Ui, UiBuilder, accesskit::Role, vec2};

use crate::document::lesson::Game;
use crate::figure::{Tone, Viewport};
use crate::say;
use crate::session::{Attempt, Command, Export, LessonCommand, Preview, PreviewCommand, Steering};
use crate::ui::theme::{BODY, TARGET};
use crate::ui::view::View;
use crate::ui::widgets::verbatim;
use crate::ui::widgets::{Bar, Button, announce, card, card_edge, describe, framed, hint, take_bottom};
use crate::ui::{icon, paint};

const ROOM_FOR_BAR: f32 = 250.0;

pub fn show(ui: &mut Ui, view: &View, rect: Rect) {
    let Some((attempt, preview)) = view.session.attempt().zip(view.session.preview()) else { return };
    let (ui, mut room) = (&mut ui.new_child(UiBuilder::new().id_salt("preview").max_rect(rect)), rect);
    card(ui, view, rect);
    show_buttons(ui, view, &mut room, attempt, preview);

    let panel = preview.frame.panel(paint::area(room));
    paint::panel(ui, view, &panel);
    describe(ui, room, "game", Role::Image, || say!(view.lang, "preview-description", score = preview.frame.score()));
    listen(ui, view, preview, panel.stage.viewport);
    match &preview.fault {
        Some(fault) => show_fault(ui, view, room.shrink(10.0), &fault.text(view.lang)),
        None => {
            if let Some(words) = caption(view, preview).filter(|_| rect.height() >= ROOM_FOR_BAR) {
                hint(ui, view, room.shrink(10.0), Align2::CENTER_BOTTOM, &words);
            }
        }
    }
    card_edge(ui, view, rect);
}

/// They take their room from below the game, or from beside it if it is low.
fn show_buttons(ui: &mut Ui, view: &View, room: &mut Rect, attempt: &Attempt, preview: &Preview) {
    let is_low = room.height() < ROOM_FOR_BAR || room.aspect_ratio() > 1.7;
    let button = |key: &str, name, glyph| {
        let button = Button::labelled(view, key, view.say(name));
        if is_low || key == "restart" { button.icon_only(glyph) } else { button.icon(glyph) }
    };
    let (name, glyph) = if preview.is_playing { ("pause", icon::PAUSE) } else { ("play", icon::PLAY) };
    let play = button("play", name, glyph).sends(LessonCommand::Preview(PreviewCommand::PlayPause));
    let restart =
        button("restart", "preview-restart", icon::ROTATE_CCW).sends(LessonCommand::Preview(PreviewCommand::Restart));
    let get = button("get", "get-game", icon::DOWNLOAD).primary().sends(Command::Export(Export::Game));
    let get = attempt.has_whole_game().then_some(get);
    if is_low {
        let mut side = room.shrink(4.0);
        room.max.x -= TARGET + 8.0;
        for button in [play].into_iter().chain(get).chain([restart]) {
            if side.height() >= TARGET {
                side.min.y = button.show_in(ui, side, Align2::RIGHT_TOP).rect.bottom() + 4.0;
            }
        }
    } else {
        let bar = Bar::new([vec![play.piece(), restart.piece()], Vec::from_iter(get.map(Button::piece))], room.width());
        let rect = take_bottom(room, bar.height() + 12.0);
        bar.show(ui, rect);
    }
}

fn caption(view: &View, preview: &Preview) -> Option<String> {
    match preview.steering {
        _ if preview.has_crashed() => Some(view.say("preview-crashed")),
        Some(_) if preview.is_playing => None,
        _ if let Some(pages) = view.session.pages_still_to_do() => {
            Some(say!(view.lang, "preview-unwritten", pages = pages))
        }
        None if preview.is_playing => Some(view.say(&format!("preview-steer-{}", preview.game.name()))),
        _ => Some(view.say("preview-idle")),
    }
}

/// The keys work while it plays, and a press on the game also starts it.
fn listen(ui: &Ui, view: &View, preview: &Preview, viewport: Viewport) {
    let response = ui.interact(paint::rect(viewport.frame), ui.scope_id().with("steer"), Sense::CLICK | Sense::DRAG);
    let has_keys = preview.is_playing && !ui.ctx().text_edit_focused();
    let holds = |keys: &[Key]| {
        has_keys && ui.input(|input| keys.iter().any(|key| input.key_down(*key) || input.key_pressed(*key)))
    };
    let is_flappy = preview.game == Game::Flappy;
    // A click can begin and end between two frames.
    let is_pressed =
        response.is_pointer_button_down_on() || response.clicked() && ui.input(|input| input.pointer.any_pressed());
    let steering = match response.interact_pointer_pos().filter(|_| is_pressed) {
        Some(at) => Steering::Pointer(viewport.to_scene(paint::spot(at)).y),
        None if holds(&[Key::ArrowUp, Key::W]) || is_flappy && holds(&[Key::Space]) => Steering::Up,
        None if !is_flappy && holds(&[Key::ArrowDown, Key::S]) => Steering::Down,
        None => Steering::Nothing,
    };
    if steering != preview.steering.unwrap_or_default() {
        view.send(LessonCommand::Preview(PreviewCommand::Steer(steering)));
    }
}

/// It may quote the code, so it is plain text.
fn show_fault(ui: &Ui, view: &View, room: Rect, text: &str) {
    let galley = verbatim(ui, view, text.to_owned(), (BODY, Tone::Ink), (room.width() - 28.0).max(40.0));
    let rect = Align2::CENTER_CENTER.align_size_within_rect(galley.size() + vec2(28.0, 20.0), room);
    framed(ui, view, rect, Tone::OverlapWash, (1.5, Tone::Overlap));
    ui.painter().galley(rect.min + vec2(14.0, 10.0), galley, view.colour(Tone::Ink));
    announce(ui, describe(ui, rect, "fault", Role::Code, || text.to_owned()));
}
