//! The Probe: a figure to drag, with its proof beside it.

pub mod canvas;
mod controls;
mod gestures;
pub mod picker;

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

pub use gestures::Gestures;

use super::layout::stage_and_text;
use super::proof::{Density, StepList, code_height, code_panel, verdict_header, verdict_height};
use super::theme::{PADDING, STRONG, TARGET};
use super::widgets::{Button, card, card_edge, fitted, line_below, take_bottom, take_top};
use super::{View, icon, paint};
use crate::figure::Tone;
use crate::geometry::Side;
use crate::proof::Proof;
use crate::session::ProbeCommand;

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, gestures: &mut Gestures) {
    let proof = proof(view);
    controls::bar(view, &proof, *room).along_bottom(ui, view, room);
    let [figure, text] = stage_and_text(*room, 0.376);
    canvas::show(ui, view, figure, &proof.headline, gestures);
    proof_card(ui, view, text, &proof);
}

pub fn proof(view: &View) -> Proof {
    let probe = &view.screens.probe;
    crate::proof::proof(&probe.ruling().evidence, probe.scene().side, view.lang)
}

fn proof_card(ui: &mut Ui, view: &View, rect: Rect, proof: &Proof) {
    let (probe, mut room) = (&view.screens.probe, rect);
    let scene = probe.scene();
    card(ui, view, rect);
    if let Some(side) = scene.side {
        edge_heading(ui, view, take_top(&mut room, TARGET + 2.0), side);
    }
    verdict_header(ui, view, take_top(&mut room, verdict_height(rect)), proof.verdict, &proof.headline);
    // In a low card, the steps need all the room.
    let code_lines = ((room.height() - 300.0) / 42.0).clamp(2.0, 9.0) as usize;
    let code = (room.height() > 260.0).then(|| take_bottom(&mut room, code_height(code_lines)));

    let is_roomy = room.height() >= 156.0 + 57.0 * (proof.steps.len() - 1) as f32
        && proof.steps.iter().all(|step| step.opens.is_none());
    let list =
        StepList::new("steps", &proof.steps, Some(scene.step), if is_roomy { Density::Roomy } else { Density::Tight });
    if let Some(step) = (StepList { is_building: probe.is_building, offers_edges: true, ..list }).show(ui, view, room) {
        view.send(ProbeCommand::GoToStep(step));
    }
    if let Some(code) = code {
        code_panel(ui, view, code, if view.is_covered { "" } else { proof.steps[scene.step].code });
    }
    card_edge(ui, view, rect);
}

fn edge_heading(ui: &Ui, view: &View, rect: Rect, side: Side) {
    let back = Button::new(view, "whole-rectangle").icon(icon::ARROW_LEFT).quiet().sends(ProbeCommand::OpenEdge(None));
    let back = back.show_in(ui, rect.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER).rect;
    let name = fitted(&view.say(&format!("rect-{}-edge", side.name())), STRONG, rect.right() - back.right() - PADDING);
    paint::line(ui.painter(), view, pos2(rect.right() - PADDING - name.width, rect.center().y), &name, Tone::Ink);
    line_below(ui, view, rect);
}
