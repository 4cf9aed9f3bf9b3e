//! The Probe's scenes: the four of the course, and below them a pictured grid of the other pairs.

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::collision::{Pairing, Shapes};
use crate::document::scene::ProbeKind;
use crate::figure::{Face, Stage, Style, Tone, Viewport, typeset};
use crate::proof;
use crate::session::ProbeCommand;
use crate::ui::widgets::{Button, Piece, menu_heading, menu_item};
use crate::ui::{View, paint};

const MENU_WIDTH: f32 = 744.0;
const TILE: [f32; 2] = [124.0, 104.0];
const PICTURE_HEIGHT: f32 = 58.0;
const CAPTION: Style = Style::new(Face::Regular, 14.0);

pub fn picker<'a>(view: &'a View) -> Piece<'a> {
    let current = view.screens.probe.scene().kind();
    Button::labelled(view, "scene", name(view, current)).dropdown().piece_with_menu(MENU_WIDTH, move |ui| {
        for kind in ProbeKind::FIRST {
            menu_item(ui, choice(view, kind));
        }
        menu_heading(ui, view, "more-shapes");
        let columns = (ui.available_width() / TILE[0]).round().max(1.0);
        for pairings in Vec::from_iter(Pairing::all()).chunks(columns as usize) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), TILE[1]));
            let size = vec2((row.width() / columns).floor(), TILE[1]);
            for (column, pairing) in (0_u8..).zip(pairings) {
                let rect = Rect::from_min_size(row.min + vec2(f32::from(column) * size.x, 0.0), size);
                tile(ui, view, rect.shrink2(vec2(2.0, 1.0)), ProbeKind::Pair(*pairing));
            }
        }
    })
}

fn name(view: &View, kind: ProbeKind) -> String {
    view.say(&format!("probe-{}", kind.name()))
}

fn choice<'a>(view: &'a View, kind: ProbeKind) -> Button<'a> {
    let button = Button::labelled(view, &kind.name(), name(view, kind));
    button.on(kind == view.screens.probe.scene().kind()).sends(ProbeCommand::Choose(kind))
}

fn tile(ui: &mut Ui, view: &View, rect: Rect, kind: ProbeKind) {
    if choice(view, kind).blank().show(ui, rect).clicked() {
        ui.close();
    }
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
