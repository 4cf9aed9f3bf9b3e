//! The Lessons screen: the list, or one page with its scene beside it.

mod code;
mod list;
mod preview;
mod scene;
mod task;
mod words;

use eframe::egui::{Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::layout::{is_side_by_side, stage_and_text};
use super::theme::{GUTTER, SMALL};
use super::widgets::{Bar, Button, Column, Piece, card, card_edge, focus_ring, scrolling, take_top};
use super::{Surfaces, View, icon};
use crate::figure::{Face, Style, Tone};
use crate::say;
use crate::session::{Action, Attempt, Command, Direction, LessonCommand, Preferences, Sheet};

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, surfaces: &mut Surfaces) {
    let Some(attempt) = view.session.attempt() else { return list::show(ui, view, room) };
    bar(view, attempt, room.width()).along_bottom(ui, view, room);
    if let Some(my_code) = &attempt.code {
        return code::show(ui, view, *room, attempt, my_code, surfaces);
    }
    let [stage, text] = stage_and_text(*room, 0.39);
    let crowded_out = scene::show(ui, view, stage, attempt, surfaces);
    let is_roomy = text.height() > 536.0 && is_side_by_side(*room);
    TextCard::new(view, attempt, text.width(), is_roomy, crowded_out).show(ui, view, text, surfaces);
}

/// A page's text and task, measured before it is given its room.
struct TextCard<'a> {
    attempt: &'a Attempt,
    margin: f32,
    prose: Column,
    extras: Vec<scene::Extra<'a>>,
    task: Option<task::Panel<'a>>,
}

impl<'a> TextCard<'a> {
    fn new(view: &'a View, attempt: &'a Attempt, width: f32, is_roomy: bool, extras: Vec<scene::Extra<'a>>) -> Self {
        let margin = if is_roomy { 22.0 } else { 14.0 };
        let prose = prose(view, attempt, width - 2.0 * margin, is_roomy);
        Self { attempt, margin, task: task::Panel::new(view, attempt, prose.width, is_roomy), prose, extras }
    }

    fn height(&self) -> f32 {
        let extras: f32 = self.extras.iter().map(|extra| extra.height + GUTTER).sum();
        self.prose.height + extras + self.task.as_ref().map_or(0.0, task::Panel::height) + 2.0 * self.margin - 6.0
    }

    fn show(self, ui: &mut Ui, view: &View, rect: Rect, surfaces: &mut Surfaces) {
        let (height, Self { attempt, margin, prose, extras, task }) = (self.height(), self);
        card(ui, view, rect);
        scrolling(ui, rect, &format!("{} {}", attempt.lesson.id, attempt.page_index), height, |ui, content| {
            let mut rest = content.shrink2(vec2(margin, margin - 4.0));
            prose.show(ui, view, take_top(&mut rest, prose.height).min, "prose");
            for extra in extras {
                let rect = take_top(&mut rest, extra.height + GUTTER).expand2(vec2(margin - 6.0, 0.0));
                (extra.show)(ui, rect.with_max_y(rect.bottom() - GUTTER));
            }
            if let Some(task) = task {
                task.show(ui, rest.min);
            }
            surfaces.reading.follow(ui, rect, content.bottom() - margin);
        });
        card_edge(ui, view, rect);
    }
}

/// The clicker reads on through a page that is longer than its card, before it turns it.
#[derive(Default)]
pub struct Reading {
    pub has_more: bool,
    reads_on: bool,
}

impl Reading {
    pub fn takes(&mut self, action: Action) -> bool {
        let is_taken = self.has_more && action == Action::Step(Direction::Forward);
        self.reads_on |= is_taken;
        is_taken
    }

    fn follow(&mut self, ui: &Ui, card: Rect, end: f32) {
        self.has_more = end > card.bottom();
        if std::mem::take(&mut self.reads_on) {
            ui.scroll_with_delta(vec2(0.0, -card.height() * 0.75));
            ui.ctx().request_repaint();
        }
    }
}

fn prose(view: &View, attempt: &Attempt, width: f32, is_roomy: bool) -> Column {
    let (lang, page, mut column) = (view.lang, attempt.page(), Column::new(width));
    let lesson = attempt.lesson.title.get(lang);
    let place = attempt
        .lesson
        .number()
        .map_or(lesson.to_owned(), |number| say!(lang, "lesson-place", number = number, title = lesson));
    let title = page.title.as_ref().map_or_else(|| view.say("the-rule"), |title| title.get(lang).to_owned());
    let [title_size, text_size, gap] = if is_roomy { [26.0, 19.0, 10.0] } else { [22.0, 17.0, 6.0] };
    let text_size = text_size + if page.title.is_none() { 2.0 } else { 0.0 };
    column
        .text(&place, SMALL, Tone::Muted)
        .gap(gap / 3.0)
        .text(&title, Style::new(Face::Bold, title_size), Tone::Ink)
        .gap(gap);
    column.text(page.text.get(lang), Style::new(Face::Regular, text_size), Tone::Ink).gap(gap + 4.0);
    column
}

fn bar<'a>(view: &'a View, attempt: &'a Attempt, width: f32) -> Bar<'a> {
    Bar::fitting(3, width, |tightness| {
        let short = |button: Button<'a>, glyph, from: usize| {
            if tightness >= from { button.icon_only(glyph) } else { button }.piece()
        };
        let list = Button::new(view, "all-lessons").icon(icon::LIST).sends(LessonCommand::ShowList);
        let back = Button::action(view, Action::Step(Direction::Back)).icon_only(icon::CHEVRON_LEFT);
        let next = Button::action(view, Action::Step(Direction::Forward)).icon_after(icon::CHEVRON_RIGHT);
        let next = if view.session.next_reveals() { next.named(view.say("show-answer")) } else { next };
        // Next always works, but it calls for attention only once the task is done.
        let next = if attempt.open_task().is_none() { next.primary() } else { next };
        let mut tools = Vec::new();
        if view.session.preferences.is_teacher && !attempt.lesson.notes.is_empty() {
            tools.push(short(
                Button::new(view, "teacher-notes").sends(Command::ShowSheet(Some(Sheet::Notes))),
                icon::BOOK_OPEN,
                1,
            ));
        }
        let explore = Button::new(view, &format!("explore-{}", view.screens.screen.name())).sends(Command::Explore);
        // No other screen shows the pupil's own game or map. Its room is kept, so that Next stays in its place.
        if attempt.tested_code().is_none() && attempt.preview.is_none() {
            tools.push(short(explore.enabled(view.session.may_take_out()), icon::ARROW_RIGHT, 1));
        } else if tightness == 0 {
            tools.push(Piece::new(explore.width(), |_, _| {}));
        }
        vec![
            vec![short(list, icon::LIST, 2)],
            vec![
                back.piece(),
                page_dots(
                    view,
                    attempt,
                    if tightness == 2 { width - 200.0 - 54.0 * tools.len() as f32 } else { 300.0 },
                ),
                short(next, icon::CHEVRON_RIGHT, 2),
            ],
            tools,
        ]
    })
}

/// A dot for each page, filled once its task is solved.
fn page_dots<'a>(view: &'a View, attempt: &'a Attempt, most_width: f32) -> Piece<'a> {
    let count = attempt.lesson.pages.len();
    let pitch = (most_width.clamp(60.0, 300.0) / count as f32).min(26.0);
    Piece::new(pitch * count as f32, move |ui, rect| {
        for (index, page) in attempt.lesson.pages.iter().enumerate() {
            let cell = Rect::from_min_size(rect.min + vec2(index as f32 * pitch, 0.0), vec2(pitch, rect.height()));
            let response = ui.interact(cell, ui.scope_id().with(("page", index)), Sense::click());
            let is_current = index == attempt.page_index;
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    is_current,
                    say!(view.lang, "page-of", page = index + 1, pages = count),
                )
            });
            let is_done = match page.task {
                Some(_) => view.session.course.progress.is_solved(&attempt.lesson, index),
                None => index <= attempt.page_index,
            };
            let (radius, tone) =
                (pitch.min(20.0) * 0.3, if is_done || is_current { Tone::Circle } else { Tone::Border });
            ui.painter().circle(
                cell.center(),
                radius,
                view.colour(if is_done { tone } else { Tone::Paper }),
                Stroke::new(2.0, view.colour(tone)),
            );
            if is_current {
                ui.painter().circle_stroke(cell.center(), radius + 4.5, Stroke::new(2.0, view.colour(Tone::Circle)));
            }
            focus_ring(ui, view, &response, 6.0);
            if response.clicked() {
                view.send(LessonCommand::TurnTo(index));
            }
        }
    })
}

pub fn teacher_switch<'a>(view: &'a View) -> Button<'a> {
    let now = view.session.preferences;
    Button::new(view, "teacher-mode")
        .on(now.is_teacher)
        .sends(Command::Prefer(Preferences { is_teacher: !now.is_teacher, ..now }))
}
