//! The sheets of the Lessons screen: the summary to hand in, starting afresh, a solution, and the teacher's notes.

use eframe::egui::{Align2, Rect, RichText, Ui, vec2};

use super::row;
use crate::figure::{Face, Tone};
use crate::figure::{Style, notation};
use crate::session::{Command, Export, Field};

use crate::ui::theme::{self, BODY, STRONG, TARGET};
use crate::ui::widgets::{Button, Column, field, set};
use crate::ui::{View, icon, paint};

pub fn summary(ui: &mut Ui, view: &View) {
    let (progress, name_row) = (&view.session.course.progress, row(ui));
    let (label, lines) = (view.say("your-name"), progress.summary(view.lang));
    let block = set(&label, BODY);
    paint::line(ui.painter(), view, name_row.left_top() + vec2(0.0, TARGET / 2.0), &block, Tone::Ink);
    let size = vec2((name_row.width() - block.width - 12.0).clamp(40.0, 340.0), TARGET);
    let rect = Rect::from_min_size(name_row.min + vec2(block.width + 12.0, 0.0), size);
    field(ui, view, rect, Field::Name, &progress.name);
    let hand_in =
        Button::new(view, "save-progress").icon(icon::SAVE).primary().sends(Command::Export(Export::Progress));
    let room = row(ui);
    hand_in.show_in(ui, room, Align2::LEFT_TOP);
    let about = if progress.name.trim().is_empty() { "save-progress-nameless" } else { "save-progress-about" };
    Column::new(ui.available_width()).text(&view.say(about), BODY, Tone::Muted).gap(8.0).add_to(ui, view);

    let buttons = row(ui);
    let copy = Button::new(view, "copy-summary").icon(icon::COPY).show_in(ui, buttons, Align2::LEFT_TOP);
    let print = Button::new(view, "save-to-print").icon(icon::DOWNLOAD).sends(Command::Export(Export::Summary));
    print.show_in(ui, buttons.with_min_x(copy.rect.right() + 8.0), Align2::LEFT_TOP);
    if copy.clicked() {
        let lines = lines.iter().map(|(title, result)| format!("{title}\n    {result}\n"));
        view.copy(format!("Nearmiss: {}\n\n{}", progress.name, lines.collect::<String>()));
    }
    for (title, result) in lines {
        ui.label(RichText::new(title).font(theme::font(Face::Bold, BODY.size)));
        ui.label(RichText::new(result).color(view.colour(Tone::Muted)));
        ui.add_space(4.0);
    }
}

pub fn forget(ui: &mut Ui, view: &View) {
    Column::new(ui.available_width()).text(&view.say("forget-warning"), BODY, Tone::Ink).gap(8.0).add_to(ui, view);
    let buttons = row(ui);
    Button::new(view, "forget-keep").primary().sends(Command::ShowSheet(None)).show_in(
        ui,
        buttons,
        Align2::LEFT_BOTTOM,
    );
    Button::new(view, "forget-confirm").sends(Command::ResetForNextPupil).show_in(ui, buttons, Align2::RIGHT_BOTTOM);
}

pub fn notes(ui: &mut Ui, view: &View) {
    let Some(attempt) = view.session.attempt() else { return };
    let mut text = Column::new(ui.available_width());
    text.text(attempt.lesson.title.get(view.lang), STRONG, Tone::Ink).gap(6.0).text(
        attempt.lesson.notes.get(view.lang),
        BODY,
        Tone::Ink,
    );
    text.add_to(ui, view);
    let room = row(ui);
    Button::new(view, "save-to-print").icon(icon::DOWNLOAD).sends(Command::Export(Export::Notes)).show_in(
        ui,
        room,
        Align2::LEFT_BOTTOM,
    );
}

pub fn solution(ui: &mut Ui, view: &View) {
    let Some(task) = view.session.attempt().and_then(|attempt| attempt.lesson.code_task(attempt.page_index)) else {
        return;
    };
    let mut text = Column::new(ui.available_width());
    text.text(&notation::code_block(&task.solution), Style::new(Face::Regular, 20.0), Tone::Ink).gap(10.0);
    text.text(&view.say("one-solution-about"), BODY, Tone::Muted).add_to(ui, view);
}
