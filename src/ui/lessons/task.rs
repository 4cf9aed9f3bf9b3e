//! A page's task: the question, the means of answering it, the reply, and the hints.

use eframe::egui::{Align2, CursorIcon, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::words;
use crate::collision::Heading;
use crate::document::lesson::{Choice, Kind, Outcome, Task, arrows};
use crate::figure::{Face, Style, Tone, notation};
use crate::picture::diagram::heading_name;
use crate::say;
use crate::session::{Attempt, Field, LessonCommand};
use crate::ui::theme::{BODY, CARD_ROUNDING, CONTROL_ROUNDING, FORMULA, TARGET};
use crate::ui::widgets::{Button, Column, announce, describe, focus_ring, framed, named_field, set, take_top};
use crate::ui::{View, icon, paint, typing};

const INSET: f32 = 13.0;
const ROW_GAP: f32 = 6.0;

/// Measured first, so that the page knows how tall it is.
pub struct Panel<'a> {
    view: &'a View<'a>,
    attempt: &'a Attempt,
    task: &'a Task,
    width: f32,
    question: Column,
    choices: Vec<(usize, Column)>,
    reply: Column,
    hints: Column,
    may_try_again: bool,
}

impl<'a> Panel<'a> {
    pub fn new(view: &'a View, attempt: &'a Attempt, width: f32, is_roomy: bool) -> Option<Self> {
        let (task, lang, inner) = (attempt.page().task.as_ref()?, view.lang, width - 2.0 * INSET);
        let (style, is_open) =
            (Style::new(Face::Regular, if is_roomy { 19.0 } else { 17.0 }), attempt.outcome == Outcome::Open);
        let (kind, count) = match &task.kind {
            Kind::Predict { .. } => ("task-predict", None),
            Kind::Drag { answer, .. } => {
                ("task-drag", Some((attempt.found_here(), answer.len())).filter(|_| answer.len() > 1))
            }
            Kind::Choose { .. } => ("task-choose", None),
            Kind::Step { .. } => ("task-step", None),
            Kind::Number { .. } => ("task-number", None),
            Kind::Why => ("task-why", None),
            Kind::Code(_) => ("task-code", None),
            Kind::Diagram => ("task-diagram", Some((attempt.arrows_done, arrows::all().len())).filter(|_| is_open)),
        };
        let count = count.map_or(String::new(), |(solved, tasks)| {
            format!("  •  {}", say!(lang, "tasks-solved", solved = solved, tasks = tasks))
        });
        let mut question = Column::new(inner);
        question.text(&(view.say(kind).to_uppercase() + &count), Style::new(Face::Bold, 14.0), Tone::Circle).gap(2.0);
        question.text(task.prompt.get(lang), style, Tone::Ink);
        if let (Kind::Diagram, true, Some(arrow)) = (&task.kind, is_open, arrows::all().get(attempt.arrows_done)) {
            let asked = say!(lang, format!("arrow-{}", arrow.surface.name()), heading = heading_name(arrow.from, lang));
            question.gap(6.0).text(&asked, style, Tone::Ink);
        }

        let label = |(index, choice): (usize, &Choice)| {
            let mut text = Column::new(inner - 24.0);
            text.text(choice.text.get(lang), BODY, Tone::Ink);
            (index, text)
        };
        let choices = match &task.kind {
            // Once it is answered, the other choices make way for the reply.
            Kind::Choose { choices, answer } => {
                choices.iter().enumerate().filter(|(index, _)| is_open || index == answer).map(label).collect()
            }
            _ => Vec::new(),
        };
        let (mut reply, mut hints) = (Column::new(inner), Column::new(width - 4.0));
        match (&attempt.reply, attempt.outcome) {
            (Some(wrong), _) => reply.text(&wrong.text(lang), BODY, Tone::Ink),
            (None, Outcome::Open) => &mut reply,
            (None, Outcome::Shown) if attempt.code.is_some() => &mut reply,
            (None, Outcome::Shown) => reply.text(task.done.get(lang), BODY, Tone::Ink),
            (None, Outcome::Solved) if task.kind == Kind::Why => {
                reply.text(&format!("**{}**\n{}", view.say("why-kept"), task.done.get(lang)), BODY, Tone::Ink)
            }
            (None, Outcome::Solved) => {
                let done = task.done.get(lang);
                let between = if done.starts_with("```") { '\n' } else { ' ' };
                reply.text(&format!("**✓ {}**{between}{done}", view.say("reply-right")), BODY, Tone::Ink)
            }
        };
        for hint in task.hints.iter().take(if is_open { attempt.hints_shown } else { 0 }) {
            hints.gap(8.0).text(hint.get(lang), BODY, Tone::Muted);
        }
        Some(Self {
            view,
            attempt,
            task,
            width,
            question,
            choices,
            reply,
            hints,
            may_try_again: attempt.may_try_again(),
        })
    }

    fn is_open(&self) -> bool {
        self.attempt.outcome == Outcome::Open
    }

    fn has_seen_solution(&self) -> bool {
        self.attempt.code.is_some() && self.attempt.outcome == Outcome::Shown
    }

    fn controls_height(&self) -> f32 {
        match self.task.kind {
            Kind::Predict { .. } | Kind::Number { .. } => TARGET + ROW_GAP,
            Kind::Why if self.is_open() || other_version(self.view, self.attempt).is_some() => {
                words::HEIGHT + TARGET + 2.0 * ROW_GAP
            }
            Kind::Why => words::HEIGHT + ROW_GAP,
            Kind::Step { .. } if self.is_open() => TARGET + ROW_GAP,
            Kind::Diagram if self.is_open() => 2.0 * (TARGET + ROW_GAP),
            _ => self.choices.iter().map(|(_, text)| choice_height(text) + ROW_GAP).sum(),
        }
    }

    fn box_height(&self) -> f32 {
        (self.question.height + self.controls_height() + 2.0 * INSET - 2.0).ceil()
    }

    fn reply_height(&self) -> f32 {
        if self.reply.height > 0.0 { (self.reply.height + 16.0 + ROW_GAP).ceil() } else { 0.0 }
    }

    pub fn height(&self) -> f32 {
        let has_buttons = self.is_open() || self.may_try_again || self.has_seen_solution();
        self.box_height() + self.reply_height() + self.hints.height + if has_buttons { TARGET + 4.0 } else { 0.0 }
    }

    pub fn show(&self, ui: &mut Ui, top_left: Pos2) {
        let (view, mut room) = (self.view, Rect::from_min_size(top_left.round(), vec2(self.width, self.height())));
        let frame = take_top(&mut room, self.box_height());
        let edge = Stroke::new(1.0, view.colour(Tone::Circle).gamma_multiply(0.35));
        ui.painter().rect(frame, CARD_ROUNDING, view.colour(Tone::Lit), edge, StrokeKind::Inside);
        self.question.show(ui, view, frame.min + vec2(INSET, INSET - 2.0), "question");
        self.controls(
            ui,
            frame.shrink(INSET).with_min_y((frame.bottom() - INSET - self.controls_height() + ROW_GAP).round()),
        );

        let reply = take_top(&mut room, self.reply_height());
        if self.reply.height > 0.0 {
            let rect = reply.with_min_y(reply.top() + ROW_GAP);
            ui.painter().rect_filled(
                rect,
                CONTROL_ROUNDING,
                view.colour(if self.is_open() { Tone::TouchWash } else { Tone::MissWash }),
            );
            self.reply.paint(ui, view, rect.min + vec2(INSET, 8.0));
            announce(ui, describe(ui, rect, "reply", Role::Label, || self.reply.prose().to_owned()));
        }
        let hints = take_top(&mut room, self.hints.height);
        self.hints.show(ui, view, hints.min + vec2(4.0, 0.0), "hints");
        if self.is_open() || self.has_seen_solution() {
            self.help(ui, room);
        } else if self.may_try_again {
            let again = Button::new(view, "try-again").icon(icon::ROTATE_CCW).sends(LessonCommand::TryAgain);
            again.show_in(ui, room, Align2::LEFT_BOTTOM);
        }
        // Whatever has just been said is brought into view.
        let (said, id) = ((self.reply.prose().to_owned(), self.attempt.hints_shown), ui.scope_id().with("said"));
        let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), said.clone()));
        if said.1 > before.1 {
            ui.scroll_to_rect(hints.union(room), None);
        } else if said.0 != before.0 && !said.0.is_empty() {
            ui.scroll_to_rect(reply.expand(6.0), None);
        }
    }

    fn help(&self, ui: &Ui, room: Rect) {
        let (view, attempt) = (self.view, self.attempt);
        let has_hints_left = self.is_open() && attempt.hints_shown < self.task.hints.len();
        if has_hints_left {
            let hint = Button::new(view, "hint").icon(icon::LIGHTBULB).quiet().sends(LessonCommand::Hint);
            hint.show_in(ui, room, Align2::LEFT_BOTTOM);
        }
        let has_tried = attempt.wrong_answers > 0 || attempt.code.as_ref().is_some_and(|code| !code.is_untouched());
        if !has_hints_left && (attempt.hints_shown > 0 || has_tried) && self.task.kind != Kind::Why
            || attempt.wrong_answers > 2
            || self.has_seen_solution()
            || view.session.preferences.is_teacher
        {
            Button::new(view, "show-answer").icon(icon::EYE).quiet().sends(LessonCommand::ShowAnswer).show_in(
                ui,
                room,
                Align2::RIGHT_BOTTOM,
            );
        }
    }

    fn controls(&self, ui: &mut Ui, mut room: Rect) {
        let view = self.view;
        let check = |key| Button::new(view, key).primary().sends(LessonCommand::Check);
        let (letters, answer) = match &self.task.kind {
            Kind::Predict { quantity, answer, .. } => (quantity.letters(), &answer[..]),
            Kind::Number { answer, .. } => ("", std::slice::from_ref(answer)),
            _ => ("", &[][..]),
        };
        match &self.task.kind {
            Kind::Why => {
                words::show(ui, view, take_top(&mut room, words::HEIGHT), self.attempt);
                if self.is_open() {
                    check("why-done").show_in(ui, room, Align2::RIGHT_BOTTOM);
                }
                if let Some(other) = other_version(view, self.attempt) {
                    other.show_in(ui, room, Align2::LEFT_BOTTOM);
                }
            }
            kind if kind.boxes() > 0 && self.is_open() => {
                self.boxes(ui, room.with_max_x(room.right() - check("check").width() - 4.0), letters, kind.boxes());
                check("check").show_in(ui, room, Align2::RIGHT_TOP);
            }
            Kind::Predict { .. } | Kind::Number { .. } => {
                let numbers: Vec<_> = answer.iter().map(|number| view.lang.number(number)).collect();
                let written = numbers.join(&format!("{} ", view.lang.list_separator()));
                let written = if answer.len() > 1 { format!("$({written})$") } else { format!(" ${written}$") };
                paint::line(
                    ui.painter(),
                    view,
                    room.left_center(),
                    &set(&format!("{letters}{written}"), Style::new(Face::Regular, 21.0)),
                    Tone::Ink,
                );
            }
            Kind::Step { .. } if self.is_open() => _ = check("this-frame").show_in(ui, room, Align2::LEFT_TOP),
            Kind::Diagram if self.is_open() => {
                for heading in Heading::ALL {
                    let size = vec2((room.width() - ROW_GAP) / 2.0, TARGET).floor();
                    let cell = vec2(f32::from(!heading.left), f32::from(!heading.up)) * (size + vec2(ROW_GAP, ROW_GAP));
                    let button = Button::labelled(view, heading.name(), heading_name(heading, view.lang))
                        .sends(LessonCommand::Head(heading));
                    let is_tried = self.attempt.trial.is_some_and(|(tried, _)| tried == heading);
                    let is_waiting = self.attempt.trial.is_some() && self.attempt.reply.is_none();
                    button
                        .on(is_tried)
                        .enabled(!is_waiting || is_tried)
                        .show(ui, Rect::from_min_size(room.min + cell, size));
                }
            }
            _ => {
                for (index, text) in &self.choices {
                    let row = take_top(&mut room, choice_height(text) + ROW_GAP);
                    self.choice(ui, row.with_max_y(row.top() + choice_height(text)), *index, text);
                }
            }
        }
    }

    /// `d = [ ]`, or `O′( [ ], [ ] )`.
    fn boxes(&self, ui: &mut Ui, room: Rect, letters: &str, count: usize) {
        let view = self.view;
        let signs = match count {
            1 => vec![letters.to_owned(), String::new()],
            _ => vec![format!("{letters}$($"), format!("${}$", view.lang.list_separator()), "$)$".to_owned()],
        };
        let signs: Vec<_> = signs.iter().map(|sign| set(sign, FORMULA)).collect();
        let width = ((room.width() - signs.iter().map(|sign| sign.width + 10.0).sum::<f32>()) / count as f32)
            .clamp(30.0, 84.0)
            .floor();
        if let Some(entered) = (0..count).find(|index| typing::was_entered(ui.ctx(), Field::Answer(*index))) {
            // On to the second box, or else the answer is checked, and the first box is ready for another try.
            let next = (entered + 1) % count;
            if next == 0 {
                view.send(LessonCommand::Check);
            }
            ui.memory_mut(|memory| memory.request_focus(typing::id(Field::Answer(next))));
        }
        let mut left = room.left();
        for (index, sign) in signs.iter().enumerate() {
            paint::line(ui.painter(), view, pos2(left, room.center().y), sign, Tone::Ink);
            left = (left + sign.width + if sign.width > 0.0 { 6.0 } else { 0.0 }).round();

            if index < count {
                let rect = Rect::from_min_size(pos2(left, room.top()), vec2(width, TARGET));
                let name = if count == 1 { view.say("answer") } else { Field::Answer(index).name(view.lang) };
                named_field(ui, view, rect, Field::Answer(index), &name, &self.attempt.typed[index]);
                left += width + 4.0;
            }
        }
    }

    fn choice(&self, ui: &Ui, rect: Rect, index: usize, text: &Column) {
        let (view, is_chosen) = (self.view, self.attempt.chosen == Some(index));
        let response = ui
            .interact(rect, ui.scope_id().with(("choice", index)), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, self.is_open(), is_chosen, notation::plain(text.prose()))
        });
        let edge = match is_chosen {
            true => (2.0, if self.is_open() { Tone::Touch } else { Tone::Miss }),
            false => (1.0, if response.hovered() { Tone::Circle } else { Tone::Border }),
        };
        framed(ui, view, rect, Tone::Paper, edge);
        focus_ring(ui, view, &response, CONTROL_ROUNDING);
        text.paint(ui, view, rect.left_center() + vec2(12.0, -text.height / 2.0));
        if response.clicked() {
            view.send(LessonCommand::Choose(index));
        }
    }
}

pub fn other_version<'a>(view: &'a View, attempt: &Attempt) -> Option<Button<'a>> {
    let button =
        || Button::new(view, "other-version").icon(icon::GIT_BRANCH).quiet().sends(LessonCommand::OtherVersion);
    view.session.course.progress.has_other_version(&attempt.lesson, attempt.page_index).then(button)
}

fn choice_height(text: &Column) -> f32 {
    (text.height + 10.0).max(TARGET).ceil()
}
