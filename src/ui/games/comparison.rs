//! The frame at which a faulty rule parts from the exact one, as each of them decided it.

use eframe::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use crate::document::scene::Selection;
use crate::figure::Tone;
use crate::proof::{Decision, Step, rule_name};
use crate::say;
use crate::session::GameCommand;
use crate::ui::proof::{Density, StepList, verdict_header, verdict_height};
use crate::ui::theme::{GUTTER, PADDING, STRONG, TARGET};
use crate::ui::widgets::{Button, card, card_edge, fitted, scrolling, take_top};
use crate::ui::{View, icon, paint};

/// Closing either card selects `check`, which brings the usual panes back.
pub fn show(ui: &mut Ui, view: &View, rect: Rect, decided: ([Decision; 2], usize)) {
    let height = ((rect.height() - GUTTER) / 2.0).floor().max(if rect.width() < 400.0 { 300.0 } else { 230.0 });
    scrolling(ui, rect, "comparison", 2.0 * height + GUTTER, |ui, content| {
        let cards = [content.with_max_y(content.top() + height), content.with_min_y(content.bottom() - height)];
        show_cards(ui, view, cards, decided);
    });
}

fn show_cards(ui: &mut Ui, view: &View, cards: [Rect; 2], (decisions, check): ([Decision; 2], usize)) {
    for ((rect, decision), is_faulty) in cards.into_iter().zip(decisions).zip([true, false]) {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(is_faulty).max_rect(rect));
        let mut room = rect;
        card(ui, view, rect);
        let heading = take_top(&mut room, TARGET);
        let (wash, ink) = if is_faulty { (Tone::TouchWash, Tone::Touch) } else { (Tone::Chosen, Tone::Circle) };
        ui.painter().rect_filled(heading, 0.0, view.colour(wash));
        let name = match is_faulty {
            false => view.say("decision-exact"),
            true if view.session.is_mystery() => view.say("decision-mystery"),
            true => say!(view.lang, "decision-faulty", rule = rule_name(view.screens.rule(), view.lang)),
        };
        let name = fitted(&name, STRONG, heading.width() - PADDING - TARGET);
        paint::line(ui.painter(), view, heading.left_center() + vec2(PADDING, 0.0), &name, ink);
        if !is_faulty {
            let close = Button::new(view, "close").icon_only(icon::CLOSE).quiet();
            close.sends(GameCommand::Select(Selection { check: Some(check), step: None })).show_in(
                ui,
                heading,
                Align2::RIGHT_CENTER,
            );
        }
        verdict_header(ui, view, take_top(&mut room, verdict_height(rect)), decision.verdict, &decision.headline);
        let step = if room.height() < 130.0 { Step { detail: String::new(), ..decision.step } } else { decision.step };
        StepList::new("decision", &[step], Some(0), Density::Table).show(ui, view, room);
        card_edge(ui, view, rect);
    }
}
