//! A verdict as an icon and a word, with the sentence that says why.

use eframe::egui::{Align2, Rect, Role, Stroke, Ui, pos2, vec2};

use crate::collision::Verdict;
use crate::figure::{Face, Style, Tone, typeset};
use crate::proof::{verdict_name, verdict_tones};
use crate::session::Command;
use crate::ui::theme::{BODY, LEAST_TEXT, PADDING, STRONG};
use crate::ui::widgets::{Button, describe, fitted, line_below, set};
use crate::ui::{View, icon, paint};

const WORD: Style = Style::new(Face::Bold, 19.0);

/// In a narrower card, the word does without its sign.
const NARROW: f32 = 400.0;

/// The header's height in this card.
pub fn verdict_height(card: Rect) -> f32 {
    if card.height() > 500.0 || card.width() < NARROW { 60.0 } else { 50.0 }
}

pub fn verdict_header(ui: &Ui, view: &View, rect: Rect, verdict: Verdict, headline: &str) {
    line_below(ui, view, rect);
    if view.is_covered {
        return covered_header(ui, view, rect);
    }
    let word_style = Style::new(WORD.face, if rect.width() < NARROW { 15.0 } else { WORD.size });
    let ((ink, wash), word, headline) = (verdict_tones(verdict), verdict_name(verdict, view.lang), headline.to_owned());
    // As wide as the longest word, so that the sentence stays put while the verdict changes.
    let widths = [Verdict::Miss, Verdict::Touch, Verdict::Overlap]
        .map(|verdict| set(&verdict_name(verdict, view.lang), word_style).width);
    let sign_room = if rect.width() < NARROW { 0.0 } else { 32.0 };
    let size = vec2(widths.into_iter().fold(0.0, f32::max) + 26.0 + sign_room, 36.0);
    let pill = Rect::from_min_size(pos2(rect.left() + PADDING - 4.0, rect.center().y - size.y / 2.0), size);
    let painter = ui.painter();
    painter.rect_filled(pill, 18.0, view.colour(wash));
    let block = set(&word, word_style);
    let text_centre = pill.center() + vec2(sign_room / 2.0, 0.0);
    paint::centred(painter, view, text_centre, &block, ink);
    // Two small circles: apart, touching or overlapping.
    let spread = [7.5, 5.5, 3.0][verdict as usize];
    for side in [-spread, spread].into_iter().filter(|_| sign_room > 0.0) {
        painter.circle_stroke(
            text_centre + vec2(side - block.width / 2.0 - 20.0, 0.0),
            4.6,
            Stroke::new(1.8, view.colour(ink)),
        );
    }
    let (left, room) = (pill.right() + 12.0, (rect.right() - pill.right() - 22.0).max(40.0).floor());
    // Two lines read best with a sentence on each.
    let broken = headline.replacen(". ", ".\n", 1).replacen(": ", ":\n", usize::from(!headline.contains(". ")));
    let headline =
        if set(&headline, BODY).width > room && set(&broken, BODY).width <= room { broken } else { headline };
    let sizes = [BODY.size, 15.0, 13.0, LEAST_TEXT].map(|size| Style::new(BODY.face, size));
    let fits = |style: &Style| typeset(&headline, *style, room).height() <= rect.height() - 2.0;
    let style = sizes.into_iter().find(fits).unwrap_or(sizes[3]);
    paint::line(painter, view, pos2(left, rect.center().y), &typeset(&headline, style, room), Tone::Ink);
    describe(ui, rect, "verdict", Role::Label, || format!("{word}. {}", headline.replace('\n', " ")));
}

fn covered_header(ui: &Ui, view: &View, rect: Rect) {
    let (mut room, question) = (rect.shrink2(vec2(PADDING, 0.0)), view.say("answers-covered"));
    // A task has a button of its own for that.
    if view.session.attempt().is_none_or(|attempt| attempt.page().task.is_none()) {
        let show = Button::new(view, "show-answer").icon(icon::EYE).sends(Command::Reveal);
        let show = if show.width() > room.width() * 0.6 { show.icon_only(icon::EYE) } else { show };
        room.max.x = show.show_in(ui, room.expand2(vec2(10.0, 0.0)), Align2::RIGHT_CENTER).rect.left() - 6.0;
    }
    paint::line(ui.painter(), view, room.left_center(), &fitted(&question, STRONG, room.width()), Tone::Muted);
    describe(ui, room, "verdict", Role::Label, || question.clone());
}
