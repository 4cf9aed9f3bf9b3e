//! A bar of controls in groups. Groups spread out across it, and wrap when it is narrow.

use eframe::egui::{Rect, Role, Stroke, Ui, pos2, vec2};

use super::{describe, notice, set, take_bottom, take_top};
use crate::figure::Tone;
use crate::say;
use crate::ui::theme::{BODY, TARGET};
use crate::ui::{View, paint};

const PIECE_GAP: f32 = 6.0;
const GROUP_GAP: f32 = 14.0;
const ROW_GAP: f32 = 6.0;
const SIDE_MARGIN: f32 = 12.0;

pub type Show<'a> = Box<dyn FnOnce(&mut Ui, Rect) + 'a>;

/// Something in a bar, and the width that it needs.
pub struct Piece<'a> {
    width: f32,
    grows: bool,
    show: Show<'a>,
}

impl<'a> Piece<'a> {
    pub fn new(width: f32, show: impl FnOnce(&mut Ui, Rect) + 'a) -> Self {
        Self { width, grows: false, show: Box::new(show) }
    }

    /// Takes whatever width its row has to spare.
    pub fn growing(self) -> Self {
        Self { grows: true, ..self }
    }

    pub fn width(&self) -> f32 {
        self.width
    }

    pub fn narrower(self, by: f32) -> Self {
        Self { width: self.width - by, ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { width: width.max(self.width), ..self }
    }

    pub fn show(self, ui: &mut Ui, left_top: eframe::egui::Pos2) -> Rect {
        let rect = Rect::from_min_size(left_top, vec2(self.width, TARGET));
        (self.show)(ui, rect);
        rect
    }
}

type Group<'a> = Vec<Piece<'a>>;

pub struct Bar<'a> {
    rows: Vec<Vec<Group<'a>>>,
}

/// Which step is on show, counting from 0, and of how many.
pub fn step_counter<'a>(view: &'a View, step: usize, steps: usize, is_short: bool) -> Piece<'a> {
    let sentence = say!(view.lang, "step-of", step = step + 1, steps = steps);
    let text = set(&if is_short { format!("{}/{steps}", step + 1) } else { sentence.clone() }, BODY);
    Piece::new(text.width.ceil() + 12.0, move |ui, rect| {
        paint::centred(ui.painter(), view, rect.center(), &text, Tone::Ink);
        describe(ui, rect, "step-counter", Role::Label, || sentence.clone());
    })
}

fn group_width(group: &Group) -> f32 {
    group.iter().map(|piece| piece.width + PIECE_GAP).sum::<f32>() - PIECE_GAP
}

fn row_width(row: &[Group]) -> f32 {
    row.iter().map(|group| group_width(group) + GROUP_GAP).sum::<f32>() - GROUP_GAP
}

impl<'a> Bar<'a> {
    /// `width` is that of the whole bar, with its margins.
    pub fn new(groups: impl IntoIterator<Item = Group<'a>>, width: f32) -> Self {
        let width = width - 2.0 * SIDE_MARGIN;
        let mut rows: Vec<Vec<Group>> = Vec::new();
        for group in groups {
            let mut parts: Vec<Group> = Vec::new();
            for piece in group {
                match parts.last_mut() {
                    Some(part) if group_width(part) + PIECE_GAP + piece.width <= width => part.push(piece),
                    _ => parts.push(vec![piece]),
                }
            }
            for part in parts {
                match rows.last_mut() {
                    Some(row) if row_width(row) + GROUP_GAP + group_width(&part) <= width => row.push(part),
                    _ => rows.push(vec![part]),
                }
            }
        }
        Self { rows }
    }

    /// The first of some arrangements that fits on one row, or else the last.
    pub fn fitting(arrangements: usize, width: f32, arrange: impl Fn(usize) -> Vec<Group<'a>>) -> Self {
        let mut fitting = (0..arrangements - 1).map(|index| Self::new(arrange(index), width));
        fitting.find(|bar| bar.rows.len() <= 1).unwrap_or_else(|| Self::new(arrange(arrangements - 1), width))
    }

    pub fn height(&self) -> f32 {
        self.rows.len() as f32 * (TARGET + ROW_GAP) - ROW_GAP
    }

    pub fn along_top(self, ui: &mut Ui, view: &View, room: &mut Rect, tone: Tone) {
        let rect = take_top(room, self.height() + 8.0);
        self.show_on(ui, view, rect, tone, rect.bottom() - 0.5);
    }

    /// A notice goes above it, so that its controls stay put.
    pub fn along_bottom(self, ui: &mut Ui, view: &View, room: &mut Rect) {
        let rect = take_bottom(room, self.height() + if room.height() > 600.0 { 22.0 } else { 10.0 });
        self.show_on(ui, view, rect, Tone::Paper, rect.top() + 0.5);
        if view.session.sheet.is_none() {
            notice(ui, view, room);
        }
    }

    fn show_on(self, ui: &mut Ui, view: &View, rect: Rect, tone: Tone, line_y: f32) {
        ui.painter().rect_filled(rect, 0.0, view.colour(tone));
        ui.painter().hline(rect.x_range(), line_y, Stroke::new(1.0, view.colour(Tone::Hairline)));
        self.show(ui, rect);
    }

    /// Centred in the height of `rect`.
    pub fn show(self, ui: &mut Ui, rect: Rect) {
        let mut top = (rect.center().y - self.height() / 2.0).round();
        for row in self.rows {
            let spare = (rect.width() - 2.0 * SIDE_MARGIN - row_width(&row)).max(0.0);
            let has_growing_piece = row.iter().flatten().any(|piece| piece.grows);
            let between = if has_growing_piece { 0.0 } else { spare / (row.len() as f32 - 1.0).max(1.0) };
            let mut left = rect.left() + SIDE_MARGIN;
            for group in row {
                for mut piece in group {
                    piece.width += if piece.grows { spare } else { 0.0 };
                    left = piece.show(ui, pos2(left.round(), top)).right() + PIECE_GAP;
                }
                left += GROUP_GAP - PIECE_GAP + between;
            }
            top += TARGET + ROW_GAP;
        }
    }
}
