//! The editor: coloured Python with line numbers, and the values of the lines that have been stepped.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::{
    Align2, Event, Frame, Galley, Id, Key, Margin, Pos2, Rect, ScrollArea, Shape, Stroke, StrokeKind, TextBuffer,
    TextEdit, TextFormat, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::indent;
use crate::figure::{Face, Tone};
use crate::python::{self, Highlight};
use crate::session::{CodeCommand, MyCode, Stepping};
use crate::ui::theme::{self, LEAST_TEXT};
use crate::ui::view::View;
use eframe::egui::util::undoer::Undoer;

/// The type is as large as lets the longest line fit, within these many signs.
const COLUMNS: [usize; 2] = [46, 64];

pub fn id() -> Id {
    Id::unique("editor")
}

/// A lesson and its page, or else My code.
type Place = Option<(String, usize)>;

/// The text as it was last coloured, and what was last brought into view.
#[derive(Default)]
pub struct Editor {
    text: String,
    highlights: Vec<(Range<usize>, Highlight)>,
    revealed: Option<(u32, usize, f32)>,
    page: Place,
    /// The text and the undo of each other page, as it was left.
    left_pages: HashMap<Place, (String, Undoer<(CCursorRange, String)>)>,
}

/// Where the lines lie.
struct Page {
    galley: Arc<Galley>,
    origin: Pos2,
    /// The part that is in view, without the line numbers.
    window: Rect,
    size: f32,
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, view: &View, rect: Rect, my_code: &MyCode) {
        if !rect.intersect(ui.clip_rect()).is_positive() {
            return;
        }
        let mut text = my_code.code.source.to_string();
        let page = my_code.page.as_ref().map(|page| (page.lesson.id.clone(), page.index));
        self.turn_to(ui, page, my_code);
        let columns =
            text.lines().map(|line| line.chars().count()).max().unwrap_or(0).clamp(COLUMNS[0], COLUMNS[1]) + 8;
        let size = (rect.width() / (columns as f32 * Face::Code.width("0"))).floor().clamp(LEAST_TEXT + 1.0, 18.0);
        let digits = text.lines().count().max(1).ilog10() + 1;
        let margin = (digits.max(2) as f32 * Face::Code.width("0") * size * 0.85 + 18.0).round();
        let (window, focused) = (rect.with_min_x(rect.left() + margin), ui.memory(|memory| memory.has_focus(id())));
        let has_indented = focused && take_indent_keys(ui, &mut text);

        let ui = &mut ui.new_child(UiBuilder::new().id_salt("editor").max_rect(window));
        let (washes, card_clip) = (ui.painter().add(Shape::Noop), rect.intersect(ui.clip_rect()));
        ui.shrink_clip_rect(window);
        let area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).min_scrolled_width(0.0);
        let page = area.show(ui, |ui| {
            let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| self.lay_out(ui, view, text.as_str(), size);
            let edit = TextEdit::multiline(&mut text).id(id()).code_editor().font(theme::font(Face::Code, size));
            let edit = edit.frame(Frame::NONE.inner_margin(Margin { left: 2, right: 24, top: 8, bottom: 12 }));
            let output = edit
                .layouter(&mut layouter)
                .desired_width(window.width() - 26.0)
                .desired_rows(1)
                .min_size(window.size() - Vec2::splat(1.0))
                .show(ui);
            let page = Page { galley: output.galley, origin: output.galley_pos, window, size };
            if let Some(cursor) = output.cursor_range.filter(|_| has_indented) {
                ui.scroll_to_rect(
                    page.galley.pos_from_cursor(cursor.primary).translate(page.origin.to_vec2()).expand(6.0),
                    None,
                );
            }
            output.response.response.accessible_name(view.say("code-editor"));
            self.reveal(ui, &page, my_code, focused);
            page
        });
        let page = page.inner;
        ui.set_clip_rect(card_clip);
        let lit = lit_line(my_code).and_then(|(line, tone)| Some((page.row(line)?, tone)));
        if let Some((row, tone)) = lit {
            ui.painter().set(washes, Shape::rect_filled(row.with_min_x(rect.left()), 0.0, view.colour(tone)));
        }
        page.number_lines(ui, view);
        if let Some(stepping) = my_code.stepping.as_ref().filter(|_| text == *my_code.code.source) {
            page.show_outcomes(ui, view, stepping);
            page.show_pointed_value(ui, view, stepping);
        }
        if text != *my_code.code.source {
            view.send(CodeCommand::Write(python::with_our_line_ends(&text)));
        }
    }

    /// Each page has its own undo, which must not bring in the last pupil's code.
    fn turn_to(&mut self, ui: &Ui, page: Place, my_code: &MyCode) {
        let is_wiped = self.text != *my_code.code.source && my_code.is_untouched();
        if (self.page != page || is_wiped)
            && let Some(mut state) = TextEdit::load_state(ui.ctx(), id())
        {
            self.left_pages.insert(self.page.clone(), (self.text.clone(), state.undoer()));
            let left = self.left_pages.remove(&page).filter(|(text, _)| **text == *my_code.code.source);
            state.set_undoer(left.filter(|_| !my_code.is_untouched()).unwrap_or_default().1);
            state.store(ui.ctx(), id());
        }
        self.page = page;
    }

    fn lay_out(&mut self, ui: &Ui, view: &View, text: &str, size: f32) -> Arc<Galley> {
        if self.text != text {
            (self.text, self.highlights) = (text.to_owned(), python::highlights(text));
        }
        let (mut job, mut done) = (LayoutJob::default(), 0);
        let mut append = |range: Range<usize>, tone| {
            let format = TextFormat::simple(theme::font(Face::Code, size), view.colour(tone));
            job.append(&text[range], 0.0, TextFormat { line_height: Some((size * 1.5).round()), ..format });
        };
        for (range, highlight) in &self.highlights {
            let tone = match highlight {
                Highlight::Keyword => Tone::Bound,
                Highlight::Number => Tone::Across,
                Highlight::Text => Tone::Miss,
                Highlight::Comment => Tone::Muted,
                Highlight::Definition => Tone::Circle,
            };
            append(done..range.start, Tone::Ink);
            append(range.clone(), tone);
            done = range.end;
        }
        append(done..text.len(), Tone::Ink);
        ui.painter().layout_job(job)
    }

    /// Scrolls to the line that is stepped or at fault, or in a long file to the function, but not from under the caret.
    fn reveal(&mut self, ui: &Ui, page: &Page, my_code: &MyCode, is_typing: bool) {
        let function = || definition(&my_code.code.source, my_code.report.as_ref()?.call.as_ref()?);
        let (lit, step) = (lit_line(my_code), my_code.stepping.as_ref().map_or(0, |stepping| stepping.index + 1));
        let wanted = lit.map(|(line, _)| line).or_else(function).map(|line| (line, step, page.size));
        let is_new = !my_code.is_judging() && std::mem::replace(&mut self.revealed, wanted) != wanted;
        if let Some(row) = wanted.filter(|_| is_new && (!is_typing || step > 0)).and_then(|(line, ..)| page.row(line)) {
            let below = if lit.is_some() { row.height() } else { page.window.height() - 2.0 * row.height() };
            let (top, bottom) = (row.top() - row.height() / 2.0, row.bottom() + below.max(0.0));
            let bottom = bottom.min(page.origin.y + page.galley.size().y);
            ui.scroll_to_rect(Rect::from_x_y_ranges(page.origin.x - 2.0..=page.origin.x, top..=bottom), None);
        }
    }
}

/// The line that defines the last function that `call` names.
fn definition(source: &str, call: &str) -> Option<u32> {
    let is_called =
        |name: &str| call.split(|sign: char| !sign.is_alphanumeric() && sign != '_').any(|word| word == name);
    let defines = |line: &str| {
        line.trim_start().strip_prefix("def ").and_then(|rest| rest.split('(').next()).is_some_and(is_called)
    };
    (1..).zip(source.lines()).filter(|(_, line)| defines(line)).map(|(number, _)| number).last()
}

fn lit_line(my_code: &MyCode) -> Option<(u32, Tone)> {
    let stepped = my_code.stepping.as_ref().map(|stepping| (stepping.step().line, Tone::TouchWash));
    stepped.or_else(|| Some((my_code.report.as_ref()?.line?, Tone::OverlapWash)))
}

/// Does the keys that indent before the text box sees them, and gives a paste our line endings.
fn take_indent_keys(ui: &Ui, text: &mut String) -> bool {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), id()) else { return false };
    let Some(cursors) = state.cursor.char_range() else { return false };
    let byte = |cursor: CCursor| text.char_indices().nth(cursor.index.into()).map_or(text.len(), |(at, _)| at);
    let [start, end] = cursors.sorted_cursors().map(byte);
    let (mut selected, mut is_changed, mut is_first) = (start..end, false, true);
    ui.input_mut(|input| {
        input.events.retain_mut(|event| {
            let stroke = match event {
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command && !modifiers.alt => match key {
                    Key::Enter => Some(indent::Stroke::Enter),
                    Key::Tab => Some(if modifiers.shift { indent::Stroke::Outdent } else { indent::Stroke::Indent }),
                    Key::Backspace => Some(indent::Stroke::Backspace),
                    _ => None,
                },
                Event::Paste(pasted) => {
                    *pasted = python::with_our_line_ends(pasted);
                    None
                }
                Event::Text(_) | Event::Key { pressed: true, .. } => None,
                _ => return true,
            };
            // After anything that the text box does itself, the caret is no longer known here.
            let pressed = stroke.filter(|_| is_first).and_then(|stroke| indent::press(stroke, text, selected.clone()));
            (is_first, is_changed) = (pressed.is_some(), is_changed || pressed.is_some());
            pressed.map(|new| selected = new).is_none()
        });
    });
    if is_changed {
        let [start, end] = [selected.start, selected.end].map(|at| CCursor::new(text[..at].chars().count()));
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ui.ctx(), id());
    }
    is_changed
}

impl Page {
    /// Across the whole window. Lines count from 1.
    fn row(&self, line: u32) -> Option<Rect> {
        let row = self.galley.rows.get((line as usize).checked_sub(1)?)?.rect().translate(self.origin.to_vec2());
        Some(Rect::from_x_y_ranges(self.window.x_range(), row.y_range()))
    }

    fn rows_in_view(&self) -> impl Iterator<Item = (u32, Rect)> {
        (1..).map_while(|line| Some((line, self.row(line)?))).filter(|(_, row)| row.intersects(self.window))
    }

    fn number_lines(&self, ui: &Ui, view: &View) {
        let font = theme::font(Face::Code, (self.size * 0.85).round().max(LEAST_TEXT));
        for (line, row) in self.rows_in_view() {
            let place = pos2(row.left() - 10.0, row.center().y);
            ui.painter().text(place, Align2::RIGHT_CENTER, line, font.clone(), view.colour(Tone::Muted));
        }
    }

    /// At the right, or after a line that reaches so far.
    fn show_outcomes(&self, ui: &Ui, view: &View, stepping: &Stepping) {
        for (line, row) in self.rows_in_view() {
            let Some(outcome) = stepping.latest_of(line).and_then(|step| step.outcome.as_ref()) else { continue };
            let end = self.origin.x + self.galley.rows[line as usize - 1].rect().right();
            self.badge(ui, view, outcome, |size| {
                pos2((row.right() - size.x - 14.0).max(end + 10.0), row.center().y - size.y / 2.0)
            });
        }
    }

    fn badge(&self, ui: &Ui, view: &View, value: &str, place: impl Fn(Vec2) -> Pos2) {
        let font = theme::font(Face::Code, (self.size - 2.0).max(LEAST_TEXT));
        let text = ui.painter().layout_no_wrap(value.to_owned(), font, view.colour(Tone::Circle));
        let size = text.size() + vec2(14.0, 2.0);
        let rect = Rect::from_min_size(place(size).round(), size);
        ui.painter().rect_filled(rect, 6.0, view.colour(Tone::Chosen));
        ui.painter().galley(rect.min + vec2(7.0, 1.0), text, view.colour(Tone::Circle));
    }

    /// Boxes the smallest expression under the pointer, and gives its value.
    fn show_pointed_value(&self, ui: &Ui, view: &View, stepping: &Stepping) -> Option<()> {
        let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|at| self.window.contains(*at))?;
        let text = self.galley.text();
        let place = |at: usize| {
            let cursor = CCursor::new(text.get(..at)?.chars().count());
            Some(self.galley.pos_from_cursor(cursor).translate(self.origin.to_vec2()))
        };
        let (line, _) = self.rows_in_view().find(|(_, row)| row.contains(pointer))?;
        let boxed = stepping.latest_of(line)?.values.iter().filter_map(|(range, value)| {
            let rect = place(range.start)?.union(place(range.end)?);
            rect.contains(pointer).then_some((rect, value))
        });
        let (rect, value) = boxed.min_by(|(one, _), (other, _)| one.area().total_cmp(&other.area()))?;
        ui.painter().rect_stroke(
            rect.expand2(vec2(2.0, -1.0)),
            4.0,
            Stroke::new(1.5, view.colour(Tone::Circle)),
            StrokeKind::Middle,
        );
        self.badge(ui, view, value, |size| pos2(rect.left().min(self.window.right() - size.x), rect.bottom()));
        Some(())
    }
}
