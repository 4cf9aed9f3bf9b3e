//! Python, with the current step's lines lit, and a faulty line marked beside its correction.

use eframe::egui::{Align, Align2, Rect, Role, Ui, pos2, vec2};

use crate::figure::{Face, Tone};
use crate::proof;
use crate::proof::python::{self, Line, Standing};

use crate::ui::theme::{self, LEAST_TEXT, TARGET};
use crate::ui::widgets::{Button, describe, has_changed, line_above, scrolling_both_ways, take_top};
use crate::ui::{View, icon};

const LINE_HEIGHT: f32 = 21.0;
const MARGIN: f32 = 7.0;

pub fn code_height(lines: usize) -> f32 {
    lines as f32 * LINE_HEIGHT + 2.0 * MARGIN
}

pub fn code_panel(ui: &mut Ui, view: &View, rect: Rect, tag: &'static str) {
    ui.painter().rect_filled(rect, 0.0, view.colour(Tone::Inset));
    line_above(ui, view, rect);
    let scene = view.screens.probe.scene();
    let (functions, rule) = (proof::functions(&scene.shapes, scene.side), scene.rule.steps());
    let mut lines = python::listing(functions, rule);
    if view.session.is_mystery() || view.is_covered {
        lines.retain(|line| line.standing != Standing::Correction);
        lines.iter_mut().for_each(|line| line.standing = Standing::Sound);
    }
    code_lines(ui, view, rect.shrink2(vec2(0.0, MARGIN)).with_max_x(rect.right() - TARGET), &lines, tag);
    let copy = Button::new(view, "copy-python").icon_only(icon::COPY).quiet();
    // The copy says in its first line what is wrong with it.
    if copy.enabled(!view.session.is_mystery()).show_in(ui, rect.shrink(2.0), Align2::RIGHT_TOP).clicked() {
        view.copy(python::program(functions, &scene.shapes, rule));
    }
}

/// Scrolls to the lines tagged `tag` whenever the tag changes.
pub fn code_lines(ui: &mut Ui, view: &View, rect: Rect, lines: &[Line], tag: &'static str) {
    let texts: Vec<String> = lines.iter().map(Line::text).collect();
    // Sized for the lines that the steps point at, unless every line is on show.
    let is_whole = lines.len() as f32 * LINE_HEIGHT <= rect.height();
    let counted = texts.iter().zip(lines).filter(|(_, line)| is_whole || line.is_tagged());
    let longest = counted.map(|(text, _)| text.len() - indent_saved(text)).max().unwrap_or(1) as f32;
    let size =
        ((rect.width() - 24.0) / (longest * Face::Code.width("0")) * 2.0).floor().clamp(2.0 * LEAST_TEXT, 30.0) / 2.0;
    let width = rect.width().max(longest * Face::Code.width("0") * size + 20.0);
    let has_moved_on = has_changed(ui, "code", (tag, texts.len(), rect.height() as u32));
    describe(ui, rect, "python", Role::Code, || texts.join("\n"));
    scrolling_both_ways(ui, rect, "code", vec2(width, lines.len() as f32 * LINE_HEIGHT), |ui, content| {
        let mut rest = content;
        for (line, text) in lines.iter().zip(&texts) {
            let row = take_top(&mut rest, LINE_HEIGHT);
            if !ui.is_rect_visible(row) {
                continue;
            }
            let (wash, ink, sign) = match line.standing {
                Standing::Faulty => (Some(Tone::OverlapWash), Tone::Overlap, "-"),
                Standing::Correction => (Some(Tone::MissWash), Tone::Miss, "+"),
                Standing::Sound if line.belongs_to(tag) => (Some(Tone::TouchWash), Tone::Ink, ""),
                Standing::Sound => (None, Tone::Muted, ""),
            };
            let (painter, font) = (ui.painter(), theme::font(Face::Code, size));
            if let Some(wash) = wash {
                painter.rect_filled(row.with_min_x(row.left() + 6.0), 3.0, view.colour(wash));
            }
            for (text, left) in [(sign, 8.0), (&text[indent_saved(text)..], 18.0)] {
                painter.text(
                    pos2(row.left() + left, row.center().y),
                    Align2::LEFT_CENTER,
                    text,
                    font.clone(),
                    view.colour(ink),
                );
            }
        }
        if let Some(first) = lines.iter().position(|line| line.belongs_to(tag)).filter(|_| has_moved_on) {
            // Whole lines only: as much of what leads up to it as leaves room for the lit ones.
            let lit = lines[first..]
                .iter()
                .take_while(|line| line.belongs_to(tag) || line.standing != Standing::Sound)
                .count();
            let visible = (rect.height() / LINE_HEIGHT).round() as usize;
            let top = (first + lit).saturating_sub(visible).min(first);
            ui.scroll_to_rect(
                content
                    .with_max_x(content.left())
                    .with_min_y(content.top() + top as f32 * LINE_HEIGHT + ui.spacing().item_spacing.y),
                Some(Align::TOP),
            );
        }
    });
}

/// Indents are shown at half their width, which leaves room for larger type.
fn indent_saved(text: &str) -> usize {
    (text.len() - text.trim_start().len()) / 2
}
