//! The Probe's further pairs, as a pictured grid.

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::collision::{Pairing, Shapes};
use crate::document::scene::ProbeKind;
use crate::figure::{Face, Stage, Style, Tone, Viewport, typeset};
use crate::proof;
use crate::ui::probe::picker::{choice, name};
use crate::ui::{View, paint};

const TILE: [f32; 2] = [150.0, 130.0];
const PICTURE_HEIGHT: f32 = 78.0;
const CAPTION: Style = Style::new(Face::Regular, 15.0);

pub fn show(ui: &mut Ui, view: &View) {
    let columns = (ui.available_width() / TILE[0]).round().max(1.0);
    for pairings in Vec::from_iter(Pairing::all()).chunks(columns as usize) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TILE[1]));
        let size = vec2((row.width() / columns).floor(), TILE[1]);
        for (column, pairing) in (0_u8..).zip(pairings) {
            let rect = Rect::from_min_size(row.min + vec2(f32::from(column) * size.x, 0.0), size);
            tile(ui, view, rect.shrink2(vec2(3.0, 1.0)), ProbeKind::Pair(*pairing));
        }
    }
}

fn tile(ui: &mut Ui, view: &View, rect: Rect, kind: ProbeKind) {
    choice(view, kind).blank().show(ui, rect);
    let Shapes::Pair(pair) = kind.first_shapes() else { return };
    let mut figure = proof::pair::outlines(&pair);
    figure.marks.iter_mut().for_each(|mark| mark.width *= 0.65);
    let frame = paint::area(rect.with_max_y(rect.top() + PICTURE_HEIGHT + 4.0).shrink(3.0));
    let whole = proof::pair::bounds(&pair);
    let viewport = Viewport::fitting(whole.inset(whole.size().max_side() * 0.1), frame);
    paint::figure(ui, view, &figure, &Stage::bare(viewport));
    let caption = typeset(&name(view, kind), CAPTION, rect.width() - 8.0);
    let middle = pos2(rect.center().x, (rect.top() + PICTURE_HEIGHT + rect.bottom()) / 2.0);
    paint::centred(ui.painter(), view, middle, &caption, Tone::Ink);
}
