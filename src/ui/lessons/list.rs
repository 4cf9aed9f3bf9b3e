//! The course at a glance.

use std::sync::Arc;

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::document::lesson::{Lesson, course};
use crate::figure::{Face, Style, Tone};
use crate::picture::thumbnail;
use crate::say;
use crate::session::{Action, Command, LessonCommand, Sheet};
use crate::ui::theme::{BODY, GUTTER, SMALL, STRONG};
use crate::ui::widgets::{Bar, Button, Column, fitted, scrolling, set, take_top, tile};
use crate::ui::{View, icon, paint};

/// So many lessons make one class of 45 minutes.
const CLASS: usize = 4;
const HEADING_HEIGHT: f32 = 34.0;

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect) {
    let has_progress = !view.session.course.progress.is_empty();
    let sheet = |key, sheet| Button::new(view, key).sends(Command::ShowSheet(Some(sheet)));
    let forget = sheet("forget-progress", Sheet::Forget).enabled(view.session.has_something_to_reset());
    let open = Button::action(view, Action::Open).named(view.say("open-lesson")).icon(icon::FOLDER_OPEN);
    let plan = view.session.preferences.is_teacher.then(|| sheet("plan", Sheet::Plan).icon(icon::BOOK_OPEN));
    let groups = [
        vec![sheet("summary", Sheet::Summary).enabled(has_progress).piece(), forget.piece()],
        plan.into_iter().chain([open, super::teacher_switch(view)]).map(Button::piece).collect(),
    ];
    Bar::new(groups, room.width()).along_bottom(ui, view, room);

    let width = (room.width() - 2.0 * GUTTER).min(1400.0);
    let across = if width > 880.0 {
        CLASS
    } else if width > 520.0 {
        2
    } else {
        1
    };
    let tile_width = ((width - GUTTER * (across - 1) as f32) / across as f32).floor();
    let (numbered, building) = course().split_at(course().partition_point(|lesson| lesson.game.is_none()));
    let classes =
        Vec::from_iter((1..).zip(numbered.chunks(CLASS)).map(|(number, lessons)| (format!("class-{number}"), lessons)));
    let own: Vec<_> = view.session.course.own_lessons().cloned().collect();
    let own = Some(("own-lessons".to_owned(), own.as_slice())).filter(|(_, own)| !own.is_empty());
    let sections: Vec<_> = own.into_iter().chain([("building-courses".to_owned(), building)]).chain(classes).collect();
    let texts = |lessons: &[Arc<Lesson>]| {
        lessons
            .iter()
            .map(|lesson| tile_text(view, lesson, tile_width - 28.0 - picture_width(tile_width)))
            .collect::<Vec<_>>()
    };
    let needed =
        sections.iter().flat_map(|(_, lessons)| texts(lessons)).map(|text| text.height + 46.0).fold(0.0, f32::max);
    let rows = sections.iter().map(|(_, lessons)| lessons.len().div_ceil(across)).sum::<usize>() as f32;
    let headings = sections.len() as f32 * HEADING_HEIGHT + 4.0;
    let row_height = ((room.height() - headings) / rows).min(170.0).max(needed + 8.0).floor();

    scrolling(ui, *room, "course", headings + rows * row_height, |ui, content| {
        let mut rest = Rect::from_center_size(content.center(), vec2(width, content.height()));
        for (key, lessons) in &sections {
            let heading = take_top(&mut rest, HEADING_HEIGHT);
            paint::line(
                ui.painter(),
                view,
                heading.left_center() + vec2(4.0, 3.0),
                &fitted(&view.say(key), STRONG, width - 8.0),
                Tone::Muted,
            );
            for row in lessons.chunks(across) {
                let top_left = take_top(&mut rest, row_height).min;
                for (index, (lesson, text)) in row.iter().zip(texts(row)).enumerate() {
                    let rect = Rect::from_min_size(
                        top_left + vec2(index as f32 * (tile_width + GUTTER), 0.0),
                        vec2(tile_width, row_height - 8.0),
                    );
                    show_tile(ui, view, rect, lesson, &text);
                }
            }
        }
    });
}

/// A narrow card has no room for a picture.
fn picture_width(tile_width: f32) -> f32 {
    if tile_width > 280.0 { 100.0 } else { 0.0 }
}

fn tile_text(view: &View, lesson: &Lesson, width: f32) -> Column {
    let (mut text, is_narrow) = (Column::new(width), width < 260.0);
    text.text(&lesson.heading(view.lang), Style::new(Face::Bold, if is_narrow { 17.0 } else { 20.0 }), Tone::Ink);
    text.gap(2.0).text(lesson.hook.get(view.lang), if is_narrow { SMALL } else { BODY }, Tone::Muted);
    text
}

fn show_tile(ui: &mut Ui, view: &View, rect: Rect, lesson: &Arc<Lesson>, text: &Column) {
    let (solved, tasks) = (view.session.course.progress.solved(lesson), lesson.task_count());
    let score = say!(view.lang, "tasks-solved", solved = solved, tasks = tasks);
    if tile(ui, view, rect, &lesson.id, &format!("{} {score}", text.prose())) {
        view.send(LessonCommand::Open(lesson.clone()));
    }
    text.paint(ui, view, rect.min + vec2(14.0, 10.0));

    let (rect, picture) = rect.split_left_right_at_x(rect.right() - picture_width(rect.width()));
    if picture.width() > 0.0 {
        let frame = Rect::from_center_size(
            picture.center() - vec2(4.0, 0.0),
            vec2(92.0, 92.0_f32.min(picture.height() - 16.0)),
        );
        paint::panel(ui, view, &thumbnail(lesson, paint::area(frame)));
    }
    let painter = ui.painter();
    let tone = if solved == tasks { Tone::Miss } else { Tone::Circle };
    let (score, middle) = (set(&score, SMALL), rect.bottom() - 20.0);
    paint::line(
        painter,
        view,
        pos2(rect.right() - 14.0 - score.width, middle),
        &score,
        if solved == tasks { tone } else { Tone::Muted },
    );
    let track = Rect::from_min_max(
        pos2(rect.left() + 14.0, middle - 3.0),
        pos2(rect.right() - 26.0 - score.width, middle + 3.0),
    );
    painter.rect_filled(track, 3.0, view.colour(Tone::Hairline));
    painter.rect_filled(
        track.with_max_x(track.left() + track.width() * solved as f32 / tasks.max(1) as f32),
        3.0,
        view.colour(tone),
    );
}
