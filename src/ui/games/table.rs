//! A small table of numbers.

use eframe::egui::{Rect, Role, Stroke, Ui, pos2};

use crate::figure::{Face, Style, Tone};
use crate::ui::theme::PADDING;
use crate::ui::widgets::{describe, fitted, take_top};
use crate::ui::{View, paint};

pub const ROW_HEIGHT: f32 = 24.0;

pub struct Row<const N: usize> {
    pub cells: [String; N],
    /// Behind a row that stands out.
    pub wash: Option<Tone>,
}

/// Each column has a heading and a share of the width. Rows that do not fit are left out.
pub fn show<const N: usize>(ui: &Ui, view: &View, mut rect: Rect, columns: [(String, f32); N], rows: &[Row<N>]) {
    let shares = columns.each_ref().map(|(_, share)| *share);
    let heading = Row { cells: columns.map(|(name, _)| name), wash: None };
    let (left, width) = (rect.left() + PADDING, rect.width() - PADDING - 4.0);
    let fitting = (rect.height() / ROW_HEIGHT) as usize;
    for (index, row) in std::iter::once(&heading).chain(rows).take(fitting).enumerate() {
        let line = take_top(&mut rect, ROW_HEIGHT);
        if let Some(wash) = row.wash {
            ui.painter().rect_filled(line, 0.0, view.colour(wash));
        }
        if index == 0 {
            ui.painter().hline(line.x_range(), line.bottom() - 0.5, Stroke::new(1.0, view.colour(Tone::Grid)));
        }
        let style = Style::new(if row.wash.is_some() { Face::Medium } else { Face::Regular }, 16.0);
        let mut x = left;
        for (cell, share) in row.cells.iter().zip(shares) {
            let text = fitted(cell, style, width * share - 6.0);
            paint::line(
                ui.painter(),
                view,
                pos2(x, line.center().y),
                &text,
                if index == 0 { Tone::Muted } else { Tone::Ink },
            );
            x += width * share;
        }
        describe(ui, line, &format!("row-{index}"), Role::Label, || row.cells.join(" "));
    }
}
