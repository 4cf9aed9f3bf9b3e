//! The sheets that save a picture, a frame table or a worksheet.

use eframe::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::{preview, row};
use crate::export::{Format, Part, Sheets, Topic};
use crate::figure::Tone;
use crate::session::{Command, Export, ExportChoices, Field, Screen};
use crate::ui::theme::{BODY, PADDING, SMALL, TARGET};
use crate::ui::widgets::{Button, Column, choices, field, menu_heading};
use crate::ui::{View, icon};

const CHOICES_WIDTH: f32 = 430.0;

/// A button that changes the choices, and is lit if `is_on`.
fn choice<'a>(button: Button<'a>, view: &View, is_on: bool, change: impl FnOnce(&mut ExportChoices)) -> Button<'a> {
    let mut changed = view.session.export_choices.clone();
    change(&mut changed);
    button.on(is_on).sends(Command::ChooseExport(changed))
}

fn save<'a>(view: &'a View, key: &str, export: Export) -> Button<'a> {
    Button::new(view, key).icon(icon::DOWNLOAD).sends(Command::Export(export))
}

/// The preview stands beside the choices, or above them in a narrow window.
pub fn picture(ui: &mut Ui, view: &View) {
    let mut options = view.session.picture_options();
    if options.on_screen != view.plane_on_screen.get() {
        options.on_screen = view.plane_on_screen.get();
        let mut changed = view.session.export_choices.clone();
        changed.picture.on_screen = options.on_screen;
        view.send(Command::ChooseExport(changed));
    }
    let (scene, room) = (view.screens.scene(), ui.available_rect_before_wrap());
    let parts = Part::all_for(&scene);
    let is_beside = room.width() >= CHOICES_WIDTH * 1.8;
    let width = if is_beside { room.width() - CHOICES_WIDTH - PADDING } else { room.width().min(CHOICES_WIDTH) };
    let frame = Rect::from_min_size(room.min, vec2(width, width / preview::SHAPE));
    ui.advance_cursor_after_rect(frame);
    preview::show(ui, view, frame, scene, options);
    if is_beside {
        let beside = UiBuilder::new().max_rect(room.with_min_x(frame.right() + PADDING));
        ui.scope_builder(beside, |ui| picture_choices(ui, view, parts));
    } else {
        picture_choices(ui, view, parts);
    }
}

fn picture_choices(ui: &mut Ui, view: &View, parts: &[Part]) {
    let (now, screen) = (&view.session.export_choices.picture, view.screens.screen);
    let named = |key: &str| Button::new(view, key);
    if parts.len() > 1 {
        let current = if parts.contains(&now.part) { now.part } else { parts[0] };
        menu_heading(ui, view, "export-what");
        choices(
            ui,
            parts.iter().map(|part| {
                choice(named(&format!("export-{}", part.name())), view, *part == current, |all| {
                    all.picture.part = *part
                })
            }),
        );
    }
    menu_heading(ui, view, "export-format");
    choices(
        ui,
        Format::ALL.map(|format| {
            choice(named(&format!("export-{}", format.extension())), view, format == now.format, |all| {
                all.picture.format = format
            })
        }),
    );
    menu_heading(ui, view, "export-include");
    choices(
        ui,
        [
            choice(named("export-formulas"), view, now.formulas, |all| all.picture.formulas ^= true),
            choice(named("export-answers"), view, !now.look.hides_answers && !view.is_covered, |all| {
                all.picture.look.hides_answers ^= true
            })
            .enabled(!view.is_covered),
        ],
    );
    if view.is_covered {
        Column::new(ui.available_width()).text(&view.say("export-answers-hidden"), SMALL, Tone::Muted).add_to(ui, view);
    }
    let table = (screen != Screen::Probe)
        .then(|| save(view, "export-frames", Export::Frames).enabled(view.session.may_take_out()));
    for button in [save(view, "export-picture", Export::Picture).primary()].into_iter().chain(table) {
        let room = row(ui);
        button.show_in(ui, room, Align2::LEFT_BOTTOM);
    }
}

pub fn worksheet(ui: &mut Ui, view: &View) {
    let now = &view.session.export_choices.worksheet;
    Column::new(ui.available_width()).text(&view.say("worksheet-about"), BODY, Tone::Muted).add_to(ui, view);
    menu_heading(ui, view, "worksheet-topics");
    for pair in Topic::ALL.chunks(2) {
        choices(
            ui,
            pair.iter().map(|topic| {
                let is_on = now.topics.contains(topic);
                choice(Button::labelled(view, topic.name(), topic.title(view.lang)), view, is_on, |all| {
                    all.worksheet.topics =
                        Topic::ALL.into_iter().filter(|other| now.topics.contains(other) != (other == topic)).collect();
                })
            }),
        );
    }
    menu_heading(ui, view, "export-include");
    choices(
        ui,
        Sheets::ALL.map(|sheets| {
            choice(
                Button::new(view, &format!("worksheet-sheets-{}", sheets.name())),
                view,
                sheets == now.sheets,
                |all| all.worksheet.sheets = sheets,
            )
        }),
    );
    menu_heading(ui, view, "worksheet-seed");
    let room = row(ui);
    field(ui, view, Rect::from_min_size(room.min, vec2(110.0, TARGET)), Field::WorksheetSeed, &now.seed.to_string());
    save(view, "save-to-print", Export::Worksheet).primary().enabled(!now.topics.is_empty()).show_in(
        ui,
        room,
        Align2::RIGHT_TOP,
    );
}
