//! A class that is being marked: its table, its commonest mistakes, and one pupil's answer.

mod table;

use eframe::egui::{Align2, Rect, Role, Ui, vec2};

use super::theme::{self, BODY, CONTROL, GUTTER, HEADING, SMALL, TARGET};
use super::view::View;
use super::widgets::verbatim;
use super::widgets::{Bar, Button, Column, describe, scrolling, set, take_top, tile};
use super::{Surfaces, code, icon, paint};
use crate::figure::notation;
use crate::figure::{Face, Style, Tone};
use crate::marking::Marks;
use crate::say;
use crate::session::{ClassCommand, Sheet};

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, surfaces: &mut Surfaces) {
    let class = &view.session.class;
    if let Some(my_code) = &class.code {
        return code::show(ui, view, room, my_code, surfaces);
    }
    bar(view, room.width()).along_bottom(ui, view, room);
    match (class.progress(), &class.marks) {
        (Some(progress), _) => show_progress(ui, view, *room, progress),
        (_, Some(marks)) if class.shows_common => show_common(ui, view, *room, marks),
        (_, Some(marks)) => table::show(ui, view, room.shrink(GUTTER), marks),
        (None, None) => {}
    }
}

fn bar<'a>(view: &'a View, width: f32) -> Bar<'a> {
    let class = &view.session.class;
    Bar::fitting(3, width, |tightness| {
        let button = |key, glyph, from, command: ClassCommand| {
            let button = Button::new(view, key).sends(command);
            if tightness >= from { button.icon_only(glyph) } else { button.icon(glyph) }
        };
        let views =
            [("marks-table", icon::LIST, false), ("marks-common", icon::BUG, true)].map(|(key, glyph, common)| {
                button(key, glyph, 2, ClassCommand::Show { common }).on(class.shows_common == common).piece()
            });
        let tools = [
            button("class-add", icon::FOLDER_OPEN, 1, ClassCommand::Choose),
            button("class-csv", icon::DOWNLOAD, 2, ClassCommand::SaveTable).enabled(class.marks.is_some()),
            button("class-feedback", icon::LAYERS, 2, ClassCommand::SaveFeedback).enabled(class.marks.is_some()),
            button("class-close", icon::CLOSE, 1, ClassCommand::Close),
        ];
        vec![views.into(), tools.map(Button::piece).into()]
    })
}

fn show_progress(ui: &Ui, view: &View, room: Rect, [done, total]: [usize; 2]) {
    let track = Rect::from_center_size(room.center(), vec2((room.width() - 48.0).clamp(1.0, 480.0), 12.0));
    ui.painter().rect_filled(track, 6.0, view.colour(Tone::Hairline));
    let filled = track.with_max_x(track.left() + track.width() * done as f32 / total as f32);
    ui.painter().rect_filled(filled, 6.0, view.colour(Tone::Circle));
    let text = say!(view.lang, "class-marking", done = done, total = total);
    paint::centred(ui.painter(), view, track.center() - vec2(0.0, 32.0), &set(&text, CONTROL), Tone::Ink);
    describe(ui, track, "progress", Role::Label, || text.clone());
}

/// In type for the back row.
fn show_common(ui: &mut Ui, view: &View, room: Rect, marks: &Marks) {
    let (width, pupils) = ((room.width() - 2.0 * GUTTER).clamp(1.0, 1000.0), marks.pupils().count());
    let count_width = if width > 600.0 { 130.0 } else { 74.0 };
    let text_width = (width - count_width - 28.0).max(40.0);
    let sentence = Style::new(Face::Medium, if width > 600.0 { 22.0 } else { BODY.size });
    let items = Vec::from_iter(marks.common.iter().enumerate().map(|(index, common)| {
        let (mut heading, mut place) = (Column::new(width), Column::new(text_width));
        if index == 0 || marks.common[index - 1].heading() != common.heading() {
            heading.gap(4.0).text(&view.say(common.heading()), theme::STRONG, Tone::Ink).gap(6.0);
        }
        place.text(&common.place(marks, view.lang), SMALL, Tone::Muted);
        let sentence = verbatim(ui, view, common.sentence(marks, view.lang), (sentence, Tone::Ink), text_width);
        (place.height + sentence.size().y + 22.0, heading, common.pupils, place, sentence)
    }));
    let mut intro = Column::new(width);
    intro
        .gap(GUTTER)
        .text(&view.say(if items.is_empty() { "class-no-mistakes" } else { "class-common-about" }), BODY, Tone::Muted)
        .gap(GUTTER);
    let height = intro.height + items.iter().map(|(height, heading, ..)| heading.height + height + 8.0).sum::<f32>();
    scrolling(ui, room, "common", height, |ui, content| {
        let mut rest = Rect::from_center_size(content.center(), vec2(width, content.height()));
        intro.show(ui, view, take_top(&mut rest, intro.height).min, "intro");
        for (index, (height, heading, count, place, sentence)) in items.into_iter().enumerate() {
            if heading.height > 0.0 {
                heading.show(ui, view, take_top(&mut rest, heading.height).min, &format!("kind-{index}"));
            }
            let (rect, count) = (
                take_top(&mut rest, height + 8.0).with_max_y(rest.top() - 8.0),
                say!(view.lang, "marks-how-many", count = count, pupils = pupils),
            );
            if tile(
                ui,
                view,
                rect,
                &format!("common-{index}"),
                &format!("{} {count}, {}", sentence.text(), notation::plain(place.prose())),
            ) {
                view.send(ClassCommand::OpenCommon(index));
            }
            let style = if width > 600.0 { HEADING } else { Style::new(HEADING.face, SMALL.size) };
            paint::line(
                ui.painter(),
                view,
                rect.left_center() + vec2(14.0, 0.0),
                &super::widgets::fitted(&count, style, count_width - 8.0),
                Tone::Overlap,
            );
            let at = rect.min + vec2(count_width + 14.0, 10.0);
            ui.painter().galley((at + vec2(0.0, place.height + 2.0)).round(), sentence, view.colour(Tone::Ink));
            place.paint(ui, view, at.round());
        }
    });
}

/// The sheet for one cell. A pupil's own words are never read as notation.
pub fn answer(ui: &mut Ui, view: &View) {
    let (Some(marks), Some(Sheet::Answer(row, column))) = (&view.session.class.marks, view.session.sheet) else {
        return;
    };
    let Some((row, cell)) = marks.rows.get(row).and_then(|row| Some((row, row.cells.get(&column)?))) else { return };
    let label = |ui: &mut Ui, text: &str, style: Style, tone| {
        ui.label(eframe::egui::RichText::new(text).font(theme::font(style.face, style.size)).color(view.colour(tone)));
    };
    label(ui, &row.name, theme::STRONG, Tone::Ink);
    label(ui, &marks.full_name(column, view.lang), SMALL, Tone::Muted);
    let Some(task) = marks.page(column).and_then(|(lesson, page)| lesson.pages[page].task.as_ref()) else { return };
    Column::new(ui.available_width())
        .gap(6.0)
        .text(task.prompt.get(view.lang), BODY, Tone::Muted)
        .gap(6.0)
        .add_to(ui, view);
    marks.sentences(column, cell, view.lang).iter().for_each(|sentence| label(ui, sentence, BODY, Tone::Ink));
    if let Some(wrong) = cell.given.wrong.last().filter(|wrong| task.read_answer(wrong).is_some()) {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), TARGET + 10.0));
        let show = Button::new(view, "class-try-answer").icon_after(icon::ARROW_RIGHT);
        show.sends(ClassCommand::TryAnswer(column, wrong.clone())).show_in(ui, room, Align2::LEFT_BOTTOM);
    }
}
