//! The Probe's bottom bar: the steps, the numbers, and the switches.

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::collision::Shapes;
use crate::figure::Tone;
use crate::geometry::Num;
use crate::proof::Proof;
use crate::session::{Action, Direction, Field, ProbeCommand};
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Bar, Button, Piece, field, menu_item, set, step_counter};
use crate::ui::{View, icon, paint};

pub fn bar<'a>(view: &'a View, proof: &Proof, room: Rect) -> Bar<'a> {
    let probe = &view.screens.probe;
    let (scene, steps) = (probe.scene(), proof.steps.len());
    // Each arrangement folds more of the switches away into a menu, and in a small window the numbers too.
    let (width, is_small) = (room.width(), room.height() < 400.0 || room.width() < 500.0);
    Bar::fitting(5, width, |tightness| {
        let (is_first, is_last) = (scene.step == 0, scene.step + 1 == steps);
        let back = Button::action(view, Action::Step(Direction::Back)).icon_only(icon::CHEVRON_LEFT);
        let next = Button::action(view, Action::Step(Direction::Forward)).icon_after(icon::CHEVRON_RIGHT).primary();
        let next = if tightness == 4 { next.icon_only(icon::CHEVRON_RIGHT) } else { next };
        let stepping = vec![
            back.enabled(!is_first || scene.side.is_some()).piece(),
            step_counter(view, scene.step, steps, tightness == 4),
            next.enabled(!is_last || scene.side.is_some() || view.is_covered).piece(),
        ];
        let mut numbers: Vec<_> =
            probe.fields().into_iter().map(|(letter, value)| number(view, letter, value)).collect();
        let folded_numbers = if is_small && tightness == 4 { numbers.split_off(0) } else { Vec::new() };

        let mut folded = switches(view);
        let shown = folded.drain(..3_usize.saturating_sub(tightness).min(folded.len() - 1));
        let mut tools: Vec<_> = shown.map(Button::piece).collect();
        let more = Button::new(view, "more-options").icon_only(icon::SETTINGS);
        // A menu is not worth opening for Redo alone.
        let redo = (folded.len() == 1).then(|| folded.remove(0).icon_only(icon::REDO).piece());
        if redo.is_none() {
            tools.push(more.piece_with_menu(300.0, move |ui| {
                in_menu(ui, folded_numbers);
                folded.into_iter().for_each(|switch| menu_item(ui, switch))
            }));
        }
        let undo = Button::action(view, Action::Undo(Direction::Back)).enabled(probe.history.can_go(Direction::Back));
        tools.push(undo.icon_only(icon::UNDO).piece());
        tools.extend(redo);
        tools.push(Button::action(view, Action::Reset).icon_only(icon::ROTATE_CCW).piece());
        if width < 700.0 { vec![numbers, stepping, tools] } else { vec![stepping, numbers, tools] }
    })
}

fn in_menu(ui: &mut Ui, pieces: Vec<Piece>) {
    if !pieces.is_empty() {
        let bar = Bar::new([pieces], ui.available_width());
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), bar.height() + 8.0));
        bar.show(ui, rect);
    }
}

fn switches<'a>(view: &'a View) -> Vec<Button<'a>> {
    let probe = &view.screens.probe;
    let switch =
        |key, is_on: bool, command: fn(bool) -> ProbeCommand| Button::new(view, key).on(is_on).sends(command(!is_on));
    let mut switches = vec![switch("build-up", probe.is_building, ProbeCommand::BuildUp)];
    if !matches!(probe.scene().shapes, Shapes::Ball(..)) {
        switches.push(switch("hit-region", probe.has_hit_region(), ProbeCommand::HitRegion));
    }
    switches.push(switch("snap", probe.snaps, ProbeCommand::Snap).icon(icon::MAGNET));
    let redo = Button::action(view, Action::Undo(Direction::Forward)).icon(icon::REDO);
    switches.push(redo.enabled(probe.history.can_go(Direction::Forward)));
    switches
}

fn number<'a>(view: &'a View, letter: &'static str, value: Num) -> Piece<'a> {
    const BOX_WIDTH: f32 = 56.0;
    let name = set(&format!("${letter}$"), CONTROL);
    Piece::new(name.width.ceil() + 8.0 + BOX_WIDTH, move |ui, rect| {
        paint::line(ui.painter(), view, pos2(rect.left() + 3.0, rect.center().y - 1.0), &name, Tone::Ink);
        field(ui, view, rect.with_min_x(rect.right() - BOX_WIDTH), Field::Shape(letter), &view.lang.number(value));
    })
}
