//! Pupils against tasks. The names and the headings hold still while the cells scroll.

use eframe::egui::{Align2, CursorIcon, Pos2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::figure::{Style, Tone};
use crate::marking::{Column, Mark, Marks, Row};
use crate::say;
use crate::session::ClassCommand;
use crate::ui::theme::{BODY, CONTROL, PADDING, SMALL, TARGET};
use crate::ui::view::View;
use crate::ui::widgets::{card, card_edge, describe, focus_ring, one_line, scrolling_both_ways, take_bottom};

const HEADINGS: f32 = 54.0;
const NOTE_HEIGHT: f32 = 24.0;
const GROUP_GAP: f32 = 12.0;

struct Table<'a> {
    view: &'a View<'a>,
    marks: &'a Marks,
    /// Each column's left edge and width, from the first cell.
    columns: Vec<(Column, f32, f32)>,
    /// What is in view, and where in it the cells begin.
    window: Rect,
    corner: Pos2,
}

pub fn show(ui: &mut Ui, view: &View, rect: Rect, marks: &Marks) {
    let (mut columns, mut width, mut window) = (Vec::new(), 0.0, rect);
    for group in marks.groups() {
        for column in group {
            let own = if let Column::Test(_) = column { 2.0 * TARGET } else { TARGET.max(96.0 / group.len() as f32) };
            columns.push((*column, width, own));
            width += own;
        }
        width += GROUP_GAP;
    }
    card(ui, view, rect);
    if rect.height() > 400.0 && rect.width() > 700.0 {
        show_key(ui, view, take_bottom(&mut window, 36.0));
    }
    let corner = window.min + vec2((rect.width() * 0.4).min(270.0).round(), HEADINGS);
    let size = corner - window.min + vec2(width, marks.rows.iter().map(height).sum());
    let table = Table { view, marks, columns, window, corner };
    scrolling_both_ways(ui, window, "marks", size.max(vec2(window.width(), 0.0)), |ui, content| {
        let (left, mut top) = (content.left() + corner.x - window.left(), content.top() + HEADINGS);
        for (index, row) in marks.rows.iter().enumerate() {
            if top + height(row) > corner.y && top < window.bottom() {
                table.show_row(ui, index, pos2(left, top));
            }
            top += height(row);
        }
        table.show_headings(ui, left);
    });
    card_edge(ui, view, rect);
}

fn height(row: &Row) -> f32 {
    TARGET + if row.is_pupil() && !row.notes.is_empty() { NOTE_HEIGHT } else { 0.0 }
}

fn tones(mark: Mark) -> (Tone, Tone) {
    match mark {
        Mark::Right => (Tone::Miss, Tone::MissWash),
        Mark::Shown => (Tone::Touch, Tone::TouchWash),
        Mark::Written => (Tone::Circle, Tone::Chosen),
        Mark::Wrong => (Tone::Overlap, Tone::OverlapWash),
    }
}

fn show_key(ui: &Ui, view: &View, rect: Rect) {
    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, view.colour(Tone::Hairline)));
    let mut room = rect.shrink2(vec2(PADDING, 0.0));
    for mark in Mark::ALL {
        let text = format!("{} {}", mark.sign(), view.say(&format!("mark-{}", mark.name())));
        room.min.x =
            one_line(ui.painter(), view, room, Align2::LEFT_CENTER, &text, (SMALL, tones(mark).0)).right() + 24.0;
    }
    one_line(ui.painter(), view, room, Align2::RIGHT_CENTER, &view.say("class-not-stored"), (SMALL, Tone::Muted));
}

impl Table<'_> {
    fn show_headings(&self, ui: &Ui, left: f32) {
        let (view, strip) = (self.view, self.window.with_max_y(self.corner.y));
        let names = strip.with_max_x(self.corner.x).shrink2(vec2(PADDING, 5.0));
        one_line(ui.painter(), view, names, Align2::LEFT_BOTTOM, &view.say("marks-name"), (SMALL, Tone::Muted));
        if names.width() > 150.0 {
            let right = say!(view.lang, "marks-right-of", tasks = self.marks.columns.len());
            one_line(ui.painter(), view, names, Align2::RIGHT_BOTTOM, &right, (SMALL, Tone::Muted));
        }
        let (painter, mut columns) = (ui.painter_at(strip.with_min_x(self.corner.x)), self.columns.iter());
        for group in self.marks.groups() {
            let mut span = Rect::NOTHING;
            for (column, from, width) in columns.by_ref().take(group.len()) {
                let place = Rect::from_min_size(pos2(left + from, strip.top() + 5.0), vec2(*width, HEADINGS - 10.0));
                one_line(
                    &painter,
                    view,
                    place,
                    Align2::CENTER_BOTTOM,
                    &self.marks.short_name(*column),
                    (SMALL, Tone::Muted),
                );
                span = span.union(place);
            }
            // The name stays in view for as long as its columns do.
            let span = span.with_min_x(span.left().max(self.corner.x) + 3.0);
            if span.width() > 20.0 && span.left() < strip.right() {
                one_line(
                    &painter,
                    view,
                    span,
                    Align2::LEFT_TOP,
                    &self.marks.group_name(group[0], view.lang),
                    (Style::new(CONTROL.face, 15.0), Tone::Ink),
                );
            }
        }
        ui.painter().hline(strip.x_range(), strip.bottom(), Stroke::new(1.0, view.colour(Tone::Border)));
    }

    fn show_row(&self, ui: &Ui, index: usize, at: Pos2) {
        let (view, row) = (self.view, &self.marks.rows[index]);
        let (painter, line) = (
            ui.painter_at(self.window.with_min_y(self.corner.y)),
            self.window.with_min_y(at.y).with_max_y(at.y + TARGET),
        );
        let mut name = line.with_max_x(self.corner.x).shrink2(vec2(PADDING, 0.0));
        if row.is_pupil() {
            let right = row.count(Mark::Right).to_string();
            name.max.x =
                one_line(&painter, view, name, Align2::RIGHT_CENTER, &right, (CONTROL, Tone::Ink)).left() - 8.0;
        }
        one_line(
            &painter,
            view,
            name,
            Align2::LEFT_CENTER,
            &row.name,
            (BODY, if row.is_pupil() { Tone::Ink } else { Tone::Muted }),
        );
        let note = if row.is_pupil() {
            line.translate(vec2(0.0, NOTE_HEIGHT + 6.0)).with_min_x(name.left())
        } else {
            line.with_min_x(self.corner.x)
        };
        one_line(
            &painter,
            view,
            note.with_max_x(line.right() - PADDING),
            Align2::LEFT_CENTER,
            &row.note(view.lang),
            (SMALL, Tone::Touch),
        );
        describe(ui, name, &format!("row-{index}"), Role::Code, || format!("{} {}", row.name, row.note(view.lang)));
        painter.hline(line.x_range(), at.y + height(row), Stroke::new(1.0, view.colour(Tone::Grid)));

        let cells = Rect::from_min_max(self.corner, self.window.max);
        for (column, from, width) in self.columns.iter().filter(|_| row.is_pupil()) {
            let rect = Rect::from_min_size(at + vec2(*from, 0.0), vec2(*width, TARGET));
            match row.cells.get(column).map(|cell| cell.mark) {
                _ if !rect.intersects(cells) => {}
                Some(mark) => self.show_cell(ui, [rect, cells], (index, *column), mark),
                None => _ = ui.painter_at(cells).circle_filled(rect.center(), 2.0, view.colour(Tone::Border)),
            }
        }
    }

    fn show_cell(&self, ui: &Ui, [rect, clip]: [Rect; 2], (row, column): (usize, Column), mark: Mark) {
        let (view, painter, (ink, wash)) = (self.view, ui.painter_at(clip), tones(mark));
        let id = ui.scope_id().with((row, self.marks.columns.binary_search(&column).ok()));
        let response = ui.interact(rect.intersect(clip), id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            let (name, task) = (&self.marks.rows[row].name, self.marks.full_name(column, view.lang));
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("{name}, {task}: {}", view.say(&format!("mark-{}", mark.name()))),
            )
        });
        let edge = if response.hovered() { Stroke::new(2.0, view.colour(ink)) } else { Stroke::NONE };
        painter.rect(rect.shrink(3.0), 7.0, view.colour(wash), edge, eframe::egui::StrokeKind::Inside);
        one_line(&painter, view, rect, Align2::CENTER_CENTER, &mark.sign().to_string(), (BODY, ink));
        focus_ring(ui, view, &response, 7.0);
        if response.clicked() {
            view.send(ClassCommand::OpenCell(row, column));
        }
    }
}
