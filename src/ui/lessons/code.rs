//! A page that asks for code: its stage, the editor with the findings, and its text.

use eframe::egui::{Align2, Rect, Ui, vec2};

use super::TextCard;
use super::scene;
use crate::figure::{Face, Style, Tone, notation};
use crate::rule::program::Test;
use crate::session::{Attempt, CodeCommand, Direction, LessonCommand, MyCode};
use crate::ui::code::{self, figure, findings::Findings};
use crate::ui::layout::{is_side_by_side, on_whole_points, stage_and_text};
use crate::ui::theme::{GUTTER, TARGET};
use crate::ui::widgets::line_above;
use crate::ui::widgets::{Button, Column, card, card_edge, scrolling, take_bottom, take_top};
use crate::ui::{Surfaces, View, icon};
use eframe::egui::Vec2;

/// With this much room, the text, the stage and the editor are all on show. With less, the text and the editor take turns.
const ROOM_FOR_ALL: Vec2 = vec2(1000.0, 520.0);

pub fn show(ui: &mut Ui, view: &View, mut room: Rect, attempt: &Attempt, my_code: &MyCode, surfaces: &mut Surfaces) {
    let text_card = |width| TextCard::new(view, attempt, width, false, Vec::new());
    let has_room_for_all = room.width() >= ROOM_FOR_ALL.x && room.height() >= ROOM_FOR_ALL.y;
    // An error map needs the whole height, where a game or a path needs width.
    if has_room_for_all && attempt.tested_code().is_some_and(|code| code.test() != Test::Pong) {
        let body = room.shrink(GUTTER);
        let [first, second] = [0.26, 0.69].map(|share| body.left() + body.width() * share);
        let column = |left, right| on_whole_points(Rect::from_x_y_ranges(left..=right, body.y_range()));
        let text = column(body.left(), first - GUTTER);
        text_card(text.width()).show(ui, view, text, surfaces);
        workbench(ui, view, column(first, second - GUTTER), attempt, my_code, surfaces);
        return stage(ui, view, column(second, body.right()), attempt, surfaces);
    }
    if has_room_for_all {
        let (left, right) = room.shrink(GUTTER / 2.0).split_left_right_at_fraction(0.5);
        let [mut left, right] = [left, right].map(|half| on_whole_points(half.shrink(GUTTER / 2.0)));
        let text = text_card(left.width());
        let height = text.height().ceil().min((left.height() * 0.58).round());
        text.show(ui, view, take_top(&mut left, height), surfaces);
        take_top(&mut left, GUTTER);
        stage(ui, view, left, attempt, surfaces);
        return workbench(ui, view, right, attempt, my_code, surfaces);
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
    // A low window has no room for the findings under the editor, so they take the stage's place.
    if attempt.shows_editor && is_side_by_side(room) && card.height() < 330.0 {
        surfaces.reading.has_more = false;
        editor_card(ui, view, card, attempt, my_code, surfaces);
        return Findings::of(ui, view, my_code, figure.width()).show(ui, view, figure, my_code);
    }
    if figure.height() > 0.0 {
        stage(ui, view, figure, attempt, surfaces);
    }
    surfaces.reading.has_more = false;
    match attempt.shows_editor {
        true => workbench(ui, view, card, attempt, my_code, surfaces),
        false => text_card(card.width()).show(ui, view, card, surfaces),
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
    // It grows only for a long finding, and then into room that a short function leaves.
    let is_tall = rect.height() > 480.0;
    let [least, most] = if is_tall && my_code.code.test.is_some() {
        [0.42, 0.58]
    } else if is_tall {
        [0.26, 0.4]
    } else {
        [0.32; 2]
    };
    let height = findings.height().clamp(rect.height() * least, rect.height() * most);
    let below = take_bottom(&mut rect, height);
    take_bottom(&mut rect, GUTTER / 2.0);
    editor_card(ui, view, on_whole_points(rect), attempt, my_code, surfaces);
    findings.show(ui, view, on_whole_points(below), my_code);
}

fn editor_card(ui: &mut Ui, view: &View, rect: Rect, attempt: &Attempt, my_code: &MyCode, surfaces: &mut Surfaces) {
    let (mut room, given) = (rect, attempt.lesson.code_task(attempt.page_index).map(|task| &task.given));
    card(ui, view, rect);
    if rect.height() > 190.0 {
        tools(ui, view, take_bottom(&mut room, TARGET + 2.0), attempt, my_code);
    }
    if let Some(given) = given.filter(|given| !given.is_empty()) {
        show_given(ui, view, &mut room, given);
    }
    surfaces.editor.show(ui, view, room, my_code);
    card_edge(ui, view, rect);
}

fn show_given(ui: &mut Ui, view: &View, room: &mut Rect, given: &str) {
    let mut text = Column::new(room.width() - 28.0);
    text.text(&view.say("given-code").to_uppercase(), Style::new(Face::Bold, 12.0), Tone::Muted);
    // Constants share a line, which leaves the room to the editor.
    let is_constant =
        |line: &str| line.len() < 20 && line.split_once(" = ").is_some_and(|(name, _)| !name.contains(' '));
    let given = match given.lines().all(is_constant) {
        true => Vec::from_iter(given.lines().map(|line| format!("`{line}`"))).join(" • "),
        false => notation::code_block(given),
    };
    text.text(&given, Style::new(Face::Regular, 16.7), Tone::Muted);
    let height = (text.height + 12.0).ceil();
    let rect = take_top(room, height.min((room.height() * 0.36).round()));
    ui.painter().rect_filled(rect, 0.0, view.colour(Tone::Inset));
    scrolling(ui, rect, "given", height, |ui, content| text.show(ui, view, content.min + vec2(14.0, 6.0), "given"));
}

fn tools(ui: &Ui, view: &View, rect: Rect, attempt: &Attempt, my_code: &MyCode) {
    line_above(ui, view, rect);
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
