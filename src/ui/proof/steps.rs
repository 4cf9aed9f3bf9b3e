//! A list of steps, in which the current one is open.

use eframe::egui::{Align, Align2, CursorIcon, Pos2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::figure::{Face, Style, Tone, notation};
use crate::proof::{Step, Working};
use crate::session::{Command, ProbeCommand};
use crate::ui::theme::{BODY, LEAST_TEXT, PADDING, STRONG, TARGET};
use crate::ui::widgets::{Button, Column, fitted, focus_ring, has_changed, scrolling, set, take_top};
use crate::ui::{View, icon, paint};

const BADGE: Style = Style::new(Face::Bold, 15.0);
const BADGE_ROOM: f32 = 38.0;
const ANSWER_ROOM: f32 = 44.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    /// Numbered, with each closed step's result under its title.
    Roomy,
    /// Numbered, with closed steps on one line.
    Tight,
    /// Rows of name, numbers and answer.
    Table,
}

pub struct StepList<'a> {
    pub key: &'a str,
    pub steps: &'a [Step],
    pub current: Option<usize>,
    pub density: Density,
    /// Leaves out the results of the steps after the current one.
    pub is_building: bool,
    /// Offers the proof that the current step stands for.
    pub offers_edges: bool,
}

struct Row {
    text: Column,
    height: f32,
    is_open: bool,
    /// Whether a closed row's result goes under its title, and not beside it.
    is_stacked: bool,
    result: String,
    /// Where the result starts if it is not.
    column: f32,
}

pub fn answer_word(view: &View, answer: bool) -> String {
    view.say(if answer { "answer-yes" } else { "answer-no" })
}

fn is_legible(text: &str, width: f32) -> bool {
    set(text, BODY).width * (LEAST_TEXT + 1.0) / BODY.size <= width
}

fn title<'a>(step: &'a Step, view: &View) -> &'a str {
    step.asks.as_deref().unwrap_or(step.heading(view.is_covered))
}

impl<'a> StepList<'a> {
    pub fn new(key: &'a str, steps: &'a [Step], current: Option<usize>, density: Density) -> Self {
        Self { key, steps, current, density, is_building: false, offers_edges: false }
    }

    /// Returns the step that was clicked.
    pub fn show(&self, ui: &mut Ui, view: &View, rect: Rect) -> Option<usize> {
        let column = self.result_column(view);
        let mut rows: Vec<Row> = (0..self.steps.len()).map(|index| self.row(view, index, rect, column)).collect();
        // Closed rows share out what is left, up to the size of a finger.
        let closed = rows.iter().filter(|row| !row.is_open).count().max(1) as f32;
        let spare = (rect.height() - rows.iter().map(|row| row.height).sum::<f32>()).max(0.0) / closed;
        for row in rows.iter_mut().filter(|row| !row.is_open) {
            row.height = (row.height + spare).min(row.height.max(TARGET)).floor();
        }
        if let [only] = rows.as_mut_slice() {
            only.height = only.height.max(rect.height().floor());
        }
        let has_moved_on = has_changed(ui, self.key, (self.current, rows.len(), rect.height() as u32));
        let mut clicked = None;
        scrolling(ui, rect, self.key, rows.iter().map(|row| row.height).sum(), |ui, mut content| {
            for (index, row) in rows.iter().enumerate() {
                let rect = take_top(&mut content, row.height);
                if self.show_row(ui, view, index, row, rect) {
                    clicked = Some(index);
                }
                if has_moved_on && self.current == Some(index) {
                    ui.scroll_to_rect(rect, (row.height > ui.clip_rect().height()).then_some(Align::TOP));
                }
            }
        });
        clicked
    }

    fn indent(&self) -> f32 {
        PADDING + if self.density == Density::Table { 0.0 } else { BADGE_ROOM }
    }

    fn shows_result(&self, view: &View, index: usize) -> bool {
        !(view.is_covered || self.is_building && self.current.is_some_and(|current| index > current))
    }

    fn row(&self, view: &View, index: usize, list: Rect, column: f32) -> Row {
        let full = self.row_with(view, index, list.width(), column, true);
        // The numbers are what decides, so in a low list the letters make way for them.
        if full.is_open && full.height > list.height() {
            self.row_with(view, index, list.width(), column, false)
        } else {
            full
        }
    }

    /// Where a closed row's result starts, so that all are in one column.
    fn result_column(&self, view: &View) -> f32 {
        let listed = self.steps.iter().filter(|step| !step.summary.is_empty());
        self.indent() + listed.map(|step| set(title(step, view), BODY).width).fold(0.0, f32::max) + 16.0
    }

    /// A true inequality beside a bare "no" would read as a contradiction, so it follows as the reason.
    fn result(&self, view: &View, index: usize) -> String {
        let Step { answer, summary, .. } = &self.steps[index];
        match answer.filter(|_| !summary.is_empty()) {
            _ if !self.shows_result(view, index) => String::new(),
            Some(answer) => format!("**{}:** {summary}", answer_word(view, answer)),
            None => summary.clone(),
        }
    }

    fn row_with(&self, view: &View, index: usize, width: f32, column: f32, has_letters: bool) -> Row {
        let step = &self.steps[index];
        let is_open = self.current == Some(index);
        let result = if is_open { String::new() } else { self.result(view, index) };
        let is_too_long = || step.asks.is_some() && !is_legible(&result, width - PADDING / 2.0 - column);
        let is_stacked = self.density == Density::Roomy || width < 400.0 || is_too_long();
        let width = width - self.indent() - PADDING;
        let mut text = Column::new(width - if step.answer.is_some() { ANSWER_ROOM - 8.0 } else { 0.0 });
        text.text(title(step, view), if is_open { STRONG } else { BODY }, Tone::Ink);
        text.width = width.max(40.0).floor();
        let mut height = text.height + 5.0;
        if is_open {
            // Even in letters, the working depends on how the test came out.
            if !view.is_covered {
                text.gap(3.0).text(&step.detail, BODY, Tone::Ink).gap(1.0);
                for Working { letters, numbers } in step.working.clone() {
                    let letters = if has_letters || numbers.is_empty() { letters } else { String::new() };
                    text.working(view, &Working { letters, numbers }, self.density != Density::Roomy);
                }
            }
            height = text.height + 18.0 + if self.offers_edge(step) { TARGET + 2.0 } else { 0.0 };
            height = height.max(if self.density == Density::Roomy { 58.0 } else { 0.0 });
        } else if is_stacked {
            // Room is kept for the result whether it shows or not, so that rows stay put.
            height += 30.0;
        } else if self.density == Density::Tight {
            height += 6.0;
        }
        Row { text, height: height.ceil(), is_open, is_stacked, result, column }
    }

    fn offers_edge(&self, step: &Step) -> bool {
        self.offers_edges && step.opens.is_some()
    }

    fn show_row(&self, ui: &mut Ui, view: &View, index: usize, row: &Row, rect: Rect) -> bool {
        let (step, is_current, painter) = (&self.steps[index], self.current == Some(index), ui.painter());
        let is_faulty = step.is_faulty && !view.is_covered && !view.session.is_mystery();
        let shows_result = self.shows_result(view, index);
        let answer = step.answer.filter(|_| shows_result).map(|answer| (answer_word(view, answer), answer));
        let summary = &row.result;
        let response =
            ui.interact(rect, ui.scope_id().with(index), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            let result = answer.as_ref().filter(|_| summary.is_empty()).map_or(summary, |(word, _)| word);
            let words = [row.text.prose(), result].join(" ");
            WidgetInfo::selected(Role::Button, true, is_current, notation::plain(words.trim_end()))
        });
        if !ui.is_rect_visible(rect) && !row.is_open && !response.has_focus() {
            return response.clicked();
        }
        let accent = if is_faulty { Tone::Overlap } else { Tone::Circle };
        if is_current {
            painter.rect_filled(rect, 0.0, view.colour(Tone::Lit));
            painter.rect_filled(rect.with_max_x(rect.left() + 4.0), 0.0, view.colour(accent));
        } else if response.hovered() {
            painter.rect_filled(rect, 0.0, view.colour(Tone::Inset));
        }
        if self.density == Density::Table && index > 0 {
            painter.hline(rect.x_range(), rect.top() + 0.5, Stroke::new(1.0, view.colour(Tone::Grid)));
        }
        focus_ring(ui, view, &response, 4.0);

        let left = rect.left() + self.indent();
        let top = match (row.is_open, row.is_stacked) {
            (true, _) => rect.top() + 8.0,
            (false, true) => rect.top() + 5.0,
            (false, false) => rect.center().y - row.text.height / 2.0,
        };
        let title_middle = top + 11.5;
        row.text.paint(ui, view, pos2(left, top));
        if self.density != Density::Table {
            let (disc, ink) = match (is_current, is_faulty) {
                (true, _) => (accent, Tone::Paper),
                (false, true) => (Tone::OverlapWash, Tone::Overlap),
                (false, false) => (Tone::Hairline, Tone::Ink),
            };
            let centre = pos2(rect.left() + PADDING + 13.0, title_middle);
            painter.circle_filled(centre, 13.0, view.colour(disc));
            paint::centred(painter, view, centre, &set(&(index + 1).to_string(), BADGE), ink);
        }
        let has_summary =
            !summary.is_empty() && self.show_summary(ui, view, summary, rect, pos2(left, title_middle), row);
        if let Some((word, is_yes)) = answer.filter(|_| !has_summary) {
            let block = set(&word, if is_yes { STRONG } else { BODY });
            let tone = if is_yes { Tone::Ink } else { Tone::Muted };
            paint::line(painter, view, pos2(rect.right() - PADDING - block.width, title_middle), &block, tone);
        }
        if row.is_open && self.offers_edge(step) {
            let open = Button::new(view, "open-edge").icon_after(icon::ARROW_RIGHT);
            let room = Rect::from_min_max(pos2(left, rect.top()), rect.max - vec2(PADDING, 7.0));
            open.sends(Command::Probe(ProbeCommand::OpenEdge(step.opens))).show_in(ui, room, Align2::LEFT_BOTTOM);
        }
        response.clicked()
    }

    /// Returns whether there was room for it.
    fn show_summary(&self, ui: &Ui, view: &View, summary: &str, rect: Rect, title_at: Pos2, row: &Row) -> bool {
        let start = if row.is_stacked {
            pos2(title_at.x, title_at.y + row.text.height + 2.0)
        } else {
            pos2(rect.left() + row.column, title_at.y)
        };
        let room = rect.right() - PADDING / 2.0 - start.x;
        let fits = is_legible(summary, room);
        if fits {
            let tone = if summary.starts_with(['$', '*']) { Tone::Ink } else { Tone::Muted };
            paint::line(ui.painter(), view, start, &fitted(summary, BODY, room), tone);
        }
        fits
    }
}
