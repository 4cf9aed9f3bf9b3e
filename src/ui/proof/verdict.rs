//! A verdict as an icon and a word, with the sentence that says why.

use eframe::egui::{Rect, Role, Stroke, Ui, pos2, vec2};

use crate::collision::Verdict;
use crate::explain::{verdict_name, verdict_tones};
use crate::figure::{Face, Style, Tone, typeset};
use crate::ui::theme::{BODY, PADDING};
use crate::ui::widgets::{describe, set};
use crate::ui::{View, paint};

const WORD: Style = Style::new(Face::Bold, 19.0);

/// The header's height in a card of this height.
pub fn verdict_height(card: Rect) -> f32 {
    if card.height() > 500.0 { 60.0 } else { 50.0 }
}

pub fn verdict_header(ui: &Ui, view: &View, rect: Rect, verdict: Verdict, headline: &str) {
    let (ink, wash) = if view.is_covered { (Tone::Muted, Tone::Desk) } else { verdict_tones(verdict) };
    let (word, headline) = match view.is_covered {
        true => ("?".to_owned(), view.say("answers-covered")),
        false => (verdict_name(verdict, view.lang), headline.to_owned()),
    };
    // As wide as the longest word, so that the sentence stays put while the verdict changes.
    let widths = [Verdict::Miss, Verdict::Touch, Verdict::Overlap]
        .map(|verdict| set(&verdict_name(verdict, view.lang), WORD).width);
    let size = vec2(widths.into_iter().fold(0.0, f32::max) + 58.0, 36.0);
    let pill = Rect::from_min_size(pos2(rect.left() + PADDING - 4.0, rect.center().y - size.y / 2.0), size);
    let painter = ui.painter();
    painter.rect_filled(pill, 18.0, view.colour(wash));
    let block = set(&word, WORD);
    let text_centre = pill.center() + vec2(if view.is_covered { 0.0 } else { 16.0 }, 0.0);
    paint::centred(painter, view, text_centre, &block, ink);
    // Two small circles: apart, touching or overlapping.
    let spread = [7.5, 5.5, 3.0][verdict as usize];
    for side in [-spread, spread].into_iter().filter(|_| !view.is_covered) {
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
    let sizes = [BODY.size, 15.0, 13.0].map(|size| Style::new(BODY.face, size));
    let fits = |style: &Style| typeset(&headline, *style, room).height() <= rect.height() - 2.0;
    let style = sizes.into_iter().find(fits).unwrap_or(sizes[2]);
    paint::line(painter, view, pos2(left, rect.center().y), &typeset(&headline, style, room), Tone::Ink);
    painter.hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, view.colour(Tone::Hairline)));
    describe(ui, rect, "verdict", Role::Label, || format!("{word}. {}", headline.replace('\n', " ")));
}
