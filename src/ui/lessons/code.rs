//! A page that asks for code: its stage, the editor with the findings, and its text.

use eframe::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::scene;
use crate::figure::{Face, Style, Tone, notation};
use crate::session::{Attempt, CodeCommand, Direction, LessonCommand, MyCode};
use crate::ui::code::{self, figure, findings::Findings};
use crate::ui::layout::{is_side_by_side, on_whole_points, stage_and_text};
use crate::ui::theme::{GUTTER, TARGET};
use crate::ui::widgets::{Button, Column, card, card_edge, scrolling, take_bottom, take_top};
use crate::ui::{Surfaces, View, icon};

/// From this width on, the three stand side by side. Below it, the text and the editor take turns.
const ROOM_FOR_ALL: f32 = 1000.0;

pub fn show(ui: &mut Ui, view: &View, mut room: Rect, attempt: &Attempt, my_code: &MyCode, surfaces: &mut Surfaces) {
    if room.width() >= ROOM_FOR_ALL {
        let body = room.shrink(GUTTER);
        let [first, second] = [0.3, 0.69].map(|share| body.left() + body.width() * share);
        let column = |left, right| on_whole_points(Rect::from_x_y_ranges(left..=right, body.y_range()));
        stage(ui, view, column(body.left(), first - GUTTER), attempt, surfaces);
        workbench(ui, view, column(first, second - GUTTER), attempt, my_code, surfaces);
        return super::text_card(ui, view, column(second, body.right()), false, attempt, Vec::new(), surfaces);
    }
    // A phone's keyboard leaves room only for what is typed, and what is said of it.
    let is_cramped = attempt.shows_editor && room.height() < 420.0 && code::is_typing(ui.ctx());
    if !is_cramped {
        let row = take_top(&mut room, TARGET + 4.0);
        pane_switch(ui, view, row.shrink2(vec2(GUTTER, 0.0)).with_min_y(row.top() + 4.0), attempt);
    }
    let [mut figure, mut card] = stage_and_text(room, 0.52);
    if !is_side_by_side(room) {
        card = card.union(figure);
        let height = (card.height() * 0.34).min(card.height() - 340.0).round();
        figure = take_top(&mut card, if height < 130.0 { 0.0 } else { height });
        take_top(&mut card, figure.height().min(GUTTER / 2.0));
    }
    if figure.height() > 0.0 {
        stage(ui, view, figure, attempt, surfaces);
    }
    surfaces.reading.has_more = false;
    match attempt.shows_editor {
        true => workbench(ui, view, card, attempt, my_code, surfaces),
        false => super::text_card(ui, view, card, false, attempt, Vec::new(), surfaces),
    }
}

fn pane_switch(ui: &Ui, view: &View, row: Rect, attempt: &Attempt) {
    let (left, right) = row.split_left_right_at_fraction(0.5);
    for (key, is_editor, rect) in [("pane-task", false, left), ("pane-code", true, right)] {
        let button = Button::new(view, key).on(attempt.shows_editor == is_editor);
        button.sends(LessonCommand::ShowEditor(is_editor)).show(ui, on_whole_points(rect.shrink2(vec2(2.0, 0.0))));
    }
}

fn stage(ui: &mut Ui, view: &View, rect: Rect, attempt: &Attempt, surfaces: &mut Surfaces) {
    match attempt.tested_code() {
        Some(my_code) => figure::show(ui, view, rect, my_code, &mut surfaces.probe),
        None => _ = scene::show(ui, view, rect, attempt, surfaces),
    }
}

fn workbench(ui: &mut Ui, view: &View, mut rect: Rect, attempt: &Attempt, my_code: &MyCode, surfaces: &mut Surfaces) {
    let findings = Findings::of(ui, view, my_code, rect.width());
    // It keeps one height, so that the editor holds still under the typing.
    let share = if rect.height() > 480.0 && my_code.code.test.is_some() { 0.42 } else { 0.32 };
    let height = rect.height() * share;
    let below = take_bottom(&mut rect, height);
    take_bottom(&mut rect, GUTTER / 2.0);
    let (rect, given) = (on_whole_points(rect), attempt.lesson.code_task(attempt.page_index).map(|task| &task.given));
    let mut room = rect;
    card(ui, view, rect);
    if rect.height() > 190.0 {
        tools(ui, view, take_bottom(&mut room, TARGET + 2.0), attempt, my_code);
    }
    if let Some(given) = given.filter(|given| !given.is_empty()) {
        show_given(ui, view, &mut room, given);
    }
    surfaces.editor.show(ui, view, room, my_code);
    card_edge(ui, view, rect);
    findings.show(ui, view, on_whole_points(below), my_code);
}

fn show_given(ui: &mut Ui, view: &View, room: &mut Rect, given: &str) {
    let mut text = Column::new(room.width() - 28.0);
    text.text(&view.say("given-code").to_uppercase(), Style::new(Face::Bold, 12.0), Tone::Muted);
    text.text(&notation::code_block(given), Style::new(Face::Regular, 16.7), Tone::Muted);
    let height = (text.height + 12.0).ceil();
    let rect = take_top(room, height.min((room.height() * 0.36).round()));
    ui.painter().rect_filled(rect, 0.0, view.colour(Tone::Inset));
    scrolling(ui, rect, "given", height, |ui, content| text.show(ui, view, content.min + vec2(14.0, 6.0), "given"));
}

fn tools(ui: &Ui, view: &View, rect: Rect, attempt: &Attempt, my_code: &MyCode) {
    ui.painter().hline(rect.x_range(), rect.top() + 0.5, Stroke::new(1.0, view.colour(Tone::Hairline)));
    let step = |key, direction| Button::new(view, key).quiet().sends(CodeCommand::Step(direction));
    let buttons = match &my_code.stepping {
        Some(stepping) => vec![
            step("next-line", Direction::Forward).icon_after(icon::CHEVRON_RIGHT).enabled(!stepping.is_at_end()),
            step("previous-line", Direction::Back).icon_only(icon::CHEVRON_LEFT),
            Button::new(view, "stop-stepping").quiet().icon_only(icon::CLOSE).sends(CodeCommand::StopStepping),
        ],
        None => {
            let can_run = my_code.report.as_ref().is_some_and(|report| report.call.is_some());
            let start = step("step-through", Direction::Forward).icon_after(icon::CHEVRON_RIGHT).enabled(can_run);
            let other = super::task::other_version(view, attempt);
            let is_tight = other.as_ref().is_some_and(|other| other.width() + start.width() + 8.0 > rect.width());
            [if is_tight { start.icon_only(icon::CHEVRON_RIGHT) } else { start }].into_iter().chain(other).collect()
        }
    };
    let mut room = rect.shrink2(vec2(4.0, 0.0));
    for button in buttons {
        room.max.x = button.show_in(ui, room, Align2::RIGHT_CENTER).rect.left();
    }
}
