//! Paragraphs set one under another, measured before they are painted.

use std::rc::Rc;

use eframe::egui::{Pos2, Rect, Role, Ui, Vec2, vec2};

use super::{describe, set};
use crate::figure::{Block, Style, Tone, typeset};
use crate::proof::Working;
use crate::ui::theme::{FORMULA, SMALL};
use crate::ui::{View, paint};

pub struct Column {
    pub width: f32,
    pub height: f32,
    blocks: Vec<(Vec2, Rc<Block>, Tone)>,
    prose: String,
}

impl Column {
    pub fn new(width: f32) -> Self {
        Self { width: width.max(40.0).floor(), height: 0.0, blocks: Vec::new(), prose: String::new() }
    }

    pub fn gap(&mut self, height: f32) -> &mut Self {
        self.height += height;
        self
    }

    /// Empty text takes no room.
    pub fn text(&mut self, text: &str, style: Style, tone: Tone) -> &mut Self {
        for (index, paragraph) in text.lines().enumerate() {
            self.gap(if index > 0 { style.size * 0.5 } else { 0.0 });
            self.row(&[(typeset(paragraph, style, self.width), tone)]);
            // A block of code reaches to the end of its line.
            self.prose.extend([paragraph, if paragraph.starts_with("```") { "\n" } else { " " }]);
        }
        self
    }

    /// A formula in letters and then in numbers: side by side if `may_share_line` and there is room.
    pub fn working(&mut self, view: &View, working: &Working, may_share_line: bool) -> &mut Self {
        let numbers = &working.numbers;
        if may_share_line && !working.letters.is_empty() && !numbers.is_empty() {
            let row = [
                (set(&working.letters, FORMULA), Tone::Ink),
                (set(&view.say("here"), SMALL), Tone::Muted),
                (set(numbers, FORMULA), Tone::Ink),
            ];
            if row.iter().map(|(block, _)| block.width + 16.0).sum::<f32>() <= self.width + 16.0 {
                self.gap(3.0).row(&row);
                self.prose.extend([&working.letters, ", ", numbers, " "]);
                return self;
            }
        }
        for formula in [&working.letters, numbers].into_iter().filter(|formula| !formula.is_empty()) {
            self.gap(3.0).text(formula, FORMULA, Tone::Ink);
        }
        self
    }

    fn row(&mut self, blocks: &[(Rc<Block>, Tone)]) {
        let ascent = blocks.iter().map(|(block, _)| block.ascent).fold(0.0, f32::max);
        let (mut left, top) = (0.0, self.height);
        for (block, tone) in blocks {
            self.blocks.push((vec2(left, top + ascent - block.ascent), block.clone(), *tone));
            self.height = self.height.max(top + ascent + block.descent);
            left += block.width + 16.0;
        }
    }

    pub fn prose(&self) -> &str {
        self.prose.trim_end()
    }

    pub fn paint(&self, ui: &Ui, view: &View, top_left: Pos2) {
        if ui.is_rect_visible(Rect::from_min_size(top_left, vec2(self.width, self.height))) {
            for (offset, block, tone) in &self.blocks {
                paint::block(ui.painter(), view, top_left + *offset, block, *tone);
            }
        }
    }

    /// Paints it, and gives it to screen readers.
    pub fn show(&self, ui: &Ui, view: &View, top_left: Pos2, key: &str) {
        self.paint(ui, view, top_left);
        describe(ui, Rect::from_min_size(top_left, vec2(self.width, self.height)), key, Role::Label, || {
            self.prose().to_owned()
        });
    }

    /// As the next thing in a `Ui` that runs top down.
    pub fn add_to(&self, ui: &mut Ui, view: &View) {
        let (id, rect) = ui.allocate_space(vec2(self.width, self.height));
        self.show(ui, view, rect.min, &format!("{id:?}"));
    }
}
