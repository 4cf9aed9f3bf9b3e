//! "What's wrong with my game?": the symptoms, and the page that gives a rule's cause and cure.

use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::document::scene::gallery::{self, Symptom};
use crate::figure::Tone;
use crate::game::Dice;
use crate::proof::{python, rule_name};
use crate::say;
use crate::session::Tab;
use crate::session::{Command, Extra, Screen};
use crate::sorting::Sorting;

use crate::ui::proof::{code_height, code_lines};
use crate::ui::theme::{BODY, CONTROL, CONTROL_ROUNDING, SMALL, STRONG, TARGET};
use crate::ui::widgets::{Button, Column, tile};
use crate::ui::{View, icon};

pub fn symptoms(ui: &mut Ui, view: &View) {
    let (width, is_mystery) = (ui.available_width(), view.session.shows(Extra::MysteryMode));
    Column::new(width).text(&view.say("gallery-intro"), BODY, Tone::Muted).gap(6.0).add_to(ui, view);
    let mut symptoms = gallery::symptoms();
    symptoms.order_by_key(|symptom| Screen::ALL.iter().position(|screen| screen.name() == symptom.rule_and_kind().1));
    let (_, room) = ui.allocate_space(vec2(width, TARGET + 8.0));
    let switch = Button::new(view, "mystery-mode").icon(icon::EYE_OFF).on(is_mystery);
    let switch = switch.sends(Command::Toggle(Extra::MysteryMode)).show_in(ui, room, Align2::LEFT_TOP).rect;
    // The moment of the click is all the chance that is needed.
    let seed = ui.input(|input| (input.time * 1e4) as u64 as u32);
    if is_mystery {
        let symptom = Dice::new(seed, 1).pick(&symptoms);
        let draw =
            Button::new(view, "mystery-any").primary().sends(Command::Investigate { symptom, mystery: Some(seed) });
        let beside = room.with_min_x(switch.right() + 8.0);
        let room = if draw.width() <= beside.width() { beside } else { super::row(ui) };
        draw.show_in(ui, room, Align2::LEFT_TOP);
    }
    let across = if width > 640.0 { 2 } else { 1 };
    let tile_width = (width - 8.0 * (across - 1) as f32) / across as f32;
    for row in symptoms.chunks(across) {
        let texts: Vec<_> = row.iter().map(|symptom| tile_text(view, *symptom, tile_width - 28.0)).collect();
        let height = texts.iter().map(|text| text.height + 18.0).fold(TARGET, f32::max).ceil();
        let (_, rect) = ui.allocate_space(vec2(width, height + 4.0));
        for (index, (symptom, text)) in row.iter().zip(&texts).enumerate() {
            let rect =
                Rect::from_min_size(rect.min + vec2(index as f32 * (tile_width + 8.0), 0.0), vec2(tile_width, height));
            if tile(ui, view, rect, symptom.name, text.prose()) {
                view.send(Command::Investigate { symptom: *symptom, mystery: is_mystery.then_some(seed) });
            }
            text.paint(ui, view, rect.left_center() + vec2(14.0, -text.height / 2.0));
        }
    }
}

/// It names no rule, so that any of them can still be a mystery.
fn tile_text(view: &View, symptom: Symptom, width: f32) -> Column {
    let (screen, mut text) = (view.say(&format!("screen-{}", symptom.rule_and_kind().1)), Column::new(width));
    text.text(&view.say(&format!("symptom-{}", symptom.name)), CONTROL, Tone::Ink).text(&screen, SMALL, Tone::Muted);
    text
}

pub fn cause_title(view: &View) -> String {
    let name = view.session.cause().map(|(rule, _)| rule_name(&rule, view.lang));
    say!(
        view.lang,
        if view.session.tab == Tab::Recording { "recorded-likely" } else { "cause-title" },
        rule = name.unwrap_or_default()
    )
}

pub fn cause(ui: &mut Ui, view: &View) {
    let (Some((rule, shapes)), width) = (&view.session.cause(), ui.available_width()) else { return };
    let mut text = Column::new(width);
    if let Some(investigation) = view.session.investigation() {
        text.text(&view.say(&format!("symptom-{}", investigation.symptom.name)), STRONG, Tone::Ink).gap(6.0);
    }
    for part in ["cause", "cure"] {
        text.text(&view.say(&format!("rule-{}-{part}", rule.name())), BODY, Tone::Ink).gap(8.0);
    }
    text.add_to(ui, view);
    let (_, row) = ui.allocate_space(vec2(width, TARGET + 6.0));
    if Button::new(view, "copy-corrected").icon(icon::COPY).primary().show_in(ui, row, Align2::LEFT_TOP).clicked() {
        let speed = (view.screens.screen == Screen::Pong).then(|| view.screens.pong.timeline.state().speed);
        view.copy(python::corrected_program(shapes, rule, speed));
    }
    let lines = python::why(rule, shapes);
    let (_, code) = ui.allocate_space(vec2(width, code_height(lines.len())));
    ui.painter().rect_filled(code, CONTROL_ROUNDING, view.colour(Tone::Inset));
    code_lines(ui, view, code.shrink(6.0), &lines, "");
}
