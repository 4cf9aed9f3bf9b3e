//! The list of what happened to the followed shape, and the card that explains the frame on show.

use std::sync::Arc;

use eframe::egui::{Align, Align2, CursorIcon, Galley, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::document::recording::{Ending, Source};
use crate::figure::{Face, Style, Tone};
use crate::proof::verdict_name;
use crate::recorded::{self, Finding};
use crate::say;
use crate::session::{Action, Command, Replay, ReplayCommand, Sheet};
use crate::ui::icon;
use crate::ui::theme::{BODY, CONTROL, CONTROL_ROUNDING, PADDING, SMALL, STRONG, TARGET};
use crate::ui::view::View;
use crate::ui::widgets::{
    Bar, Button, card, card_edge, describe, focus_ring, has_changed, line_below, one_line, scrolling, take_bottom,
    take_top, verbatim,
};

const CODE: Style = Style::new(Face::Code, 14.0);

pub fn tone(finding: &Finding) -> Tone {
    if finding.is_fault() { Tone::Overlap } else { Tone::Miss }
}

pub fn show(ui: &mut Ui, view: &View, rect: Rect, replay: &Replay) {
    let mut room = rect;
    card(ui, view, rect);
    show_header(ui, view, take_top(&mut room, TARGET + 6.0), replay);
    let actions = Bar::new([actions(view, replay).into_iter().map(Button::piece).collect()], rect.width());
    if actions.height() > 0.0 {
        let rect = take_bottom(&mut room, actions.height() + 12.0);
        actions.show(ui, rect);
    }
    // The list keeps its height, so that its rows hold still.
    let rows = (((rect.height() - 340.0) / TARGET).floor().max(0.0) as usize).min(replay.audit.findings.len());
    if rows > 0 && !view.is_covered {
        show_list(ui, view, take_top(&mut room, rows as f32 * TARGET), replay);
    }
    let parts = explanation(ui, view, replay, room.width() - 2.0 * PADDING, rows == 0);
    let height = |(text, is_code): &(Arc<Galley>, bool)| text.size().y + if *is_code { 24.0 } else { 8.0 };
    scrolling(ui, room, "explanation", parts.iter().map(height).sum::<f32>() + 12.0, |ui, content| {
        let mut rest = content.shrink2(vec2(PADDING, 0.0)).with_min_y(content.top() + 10.0);
        for (index, part) in parts.into_iter().enumerate() {
            let (rect, (text, is_code)) = (take_top(&mut rest, height(&part)), part);
            describe(ui, rect, &format!("part-{index}"), Role::Code, || text.text().to_owned());
            if is_code {
                ui.painter().rect_filled(
                    rect.with_max_y(rect.bottom() - 8.0).expand2(vec2(6.0, 0.0)),
                    CONTROL_ROUNDING,
                    view.colour(Tone::Desk),
                );
            }
            ui.painter().galley(
                (rect.min + vec2(0.0, if is_code { 8.0 } else { 0.0 })).round(),
                text,
                view.colour(Tone::Ink),
            );
        }
    });
    card_edge(ui, view, rect);
}

fn show_header(ui: &Ui, view: &View, rect: Rect, replay: &Replay) {
    line_below(ui, view, rect);
    let mut room = rect.shrink2(vec2(4.0, 0.0));
    let close = Button::new(view, "edit-the-code").icon_only(icon::CLOSE).sends(ReplayCommand::Show(false));
    for button in [close, Button::action(view, Action::Save).icon_only(icon::SAVE)] {
        room.max.x = button.quiet().show_in(ui, room, Align2::RIGHT_CENTER).rect.left();
    }
    let followed = replay.audit.following.and_then(|(id, frame)| replay.recording.shape(frame, id));
    let following = followed.map_or(view.say("audit-nothing-to-follow"), |shape| {
        say!(view.lang, "audit-following", cause = replay.recording.name(shape).text(view.lang))
    });
    let room = room.with_min_x(rect.left() + PADDING).shrink2(vec2(0.0, 5.0));
    one_line(ui.painter(), view, room, Align2::LEFT_TOP, &replay.recording.game, (STRONG, Tone::Ink));
    one_line(ui.painter(), view, room, Align2::LEFT_BOTTOM, &following, (SMALL, Tone::Circle));
    describe(ui, room, "following", Role::Code, || format!("{} {following}", replay.recording.game));
}

fn show_list(ui: &mut Ui, view: &View, rect: Rect, replay: &Replay) {
    let (findings, open) = (&replay.audit.findings, replay.finding().map(|(index, _)| index));
    let is_new = has_changed(ui, "open", open);
    scrolling(ui, rect, "list", findings.len() as f32 * TARGET, |ui, content| {
        let row = |index: usize| {
            Rect::from_min_size(content.min + vec2(0.0, index as f32 * TARGET), vec2(content.width(), TARGET))
        };
        let first = ((rect.top() - content.top()) / TARGET) as usize;
        for (index, finding) in findings.iter().enumerate().skip(first).take((rect.height() / TARGET) as usize + 2) {
            let (rect, headline, is_open) = (row(index), finding.headline.text(view.lang), open == Some(index));
            let response =
                ui.interact(rect, ui.scope_id().with(index), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, is_open, format!("{} {headline}", finding.frame))
            });
            if is_open || response.hovered() {
                ui.painter().rect_filled(rect, 0.0, view.colour(Tone::Lit));
            }
            line_below(ui, view, rect);
            let (number, words) = rect.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(rect.left() + 64.0);
            one_line(
                ui.painter(),
                view,
                number,
                Align2::RIGHT_CENTER,
                &finding.frame.to_string(),
                (SMALL, Tone::Muted),
            );
            let style = if finding.is_fault() { STRONG } else { BODY };
            one_line(
                ui.painter(),
                view,
                words.shrink2(vec2(10.0, 0.0)),
                Align2::LEFT_CENTER,
                &headline,
                (style, tone(finding)),
            );
            focus_ring(ui, view, &response, 0.0);
            if response.clicked() {
                view.send(ReplayCommand::OpenFinding(index));
            }
        }
        if let Some(row) = open.map(row).filter(|row| is_new && !rect.contains_rect(*row)) {
            ui.scroll_to_rect(row, Some(Align::Center));
        }
    });
}

/// Paragraphs, of which some are code. None is read as notation.
fn explanation(ui: &Ui, view: &View, replay: &Replay, width: f32, needs_headline: bool) -> Vec<(Arc<Galley>, bool)> {
    let (lang, recording, mut parts) = (view.lang, &replay.recording, Vec::new());
    let mut add = |text: String, style: Style, tone| {
        parts.push((verbatim(ui, view, text, (style, tone), width.max(40.0)), style.face == Face::Code));
    };
    let lines = |sources: &[&Source]| {
        Vec::from_iter(sources.iter().map(|source| format!("{}  {}", source.line, source.text))).join("\n")
    };
    let shapes = replay.in_question();
    let mut sources = Vec::from_iter(shapes.iter().map(|shape| recording.source(*shape)));
    match replay.finding().filter(|_| !replay.is_playing) {
        _ if !replay.picked().is_empty() => {
            add(
                Vec::from_iter(shapes.iter().map(|shape| recording.name(*shape).text(lang))).join(" • "),
                CONTROL,
                Tone::Ink,
            );
            match replay.pair() {
                Some(_) if view.is_covered => {}
                Some(pair) => add(
                    say!(lang, "recorded-verdict", verdict = verdict_name(pair.test().verdict(), lang)),
                    BODY,
                    Tone::Ink,
                ),
                None => add(view.say("recorded-pick-another"), BODY, Tone::Muted),
            }
            add(lines(&sources), CODE, Tone::Ink);
        }
        _ if view.is_covered => add(view.say("answers-covered"), STRONG, Tone::Muted),
        Some((_, finding)) => {
            if needs_headline {
                add(finding.headline.text(lang), STRONG, tone(finding));
            }
            add(finding.sentence.text(lang), BODY, Tone::Ink);
            sources.extend(finding.source.as_ref().filter(|source| !sources.contains(source)));
            if !sources.is_empty() {
                add(lines(&sources), CODE, Tone::Ink);
            }
            finding.advice.iter().for_each(|advice| add(advice.text(lang), CONTROL, Tone::Ink));
        }
        None => {
            let faults = replay.audit.findings.iter().filter(|finding| finding.is_fault()).count();
            add(
                if faults > 0 { say!(lang, "audit-faults", count = faults) } else { view.say("recorded-no-faults") },
                STRONG,
                Tone::Ink,
            );
            add(view.say("recorded-how-to"), BODY, Tone::Muted);
        }
    }
    if replay.picked().is_empty() && (replay.finding().is_none() || replay.frame == replay.last_frame()) {
        add(recording.ending.message().text(lang), BODY, Tone::Muted);
        if let Ending::Crashed(traceback) = &recording.ending {
            add(traceback.trim_end().to_owned(), CODE, Tone::Overlap);
        }
    }
    parts
}

fn actions<'a>(view: &'a View, replay: &Replay) -> Vec<Button<'a>> {
    let (picked, mut buttons) = (replay.picked(), Vec::new());
    if replay.is_playing || view.is_covered && picked.is_empty() {
        return buttons;
    }
    buttons.extend(replay.pair().map(|_| Button::new(view, "see-the-proof").primary().sends(ReplayCommand::Prove)));
    match picked.last() {
        Some(shape) if replay.followed() != Some(*shape) => {
            let (key, role) = match replay.audit.role_of(shape.id) {
                recorded::Role::Scenery => ("recorded-is-obstacle", recorded::Role::Obstacle),
                recorded::Role::Obstacle => ("recorded-is-scenery", recorded::Role::Scenery),
            };
            buttons.push(Button::new(view, "recorded-follow").sends(ReplayCommand::Follow(shape.id)));
            buttons.push(Button::new(view, key).sends(ReplayCommand::Call(shape.id, role)));
        }
        Some(_) => {}
        None => buttons.extend(
            replay
                .mistake()
                .map(|_| Button::new(view, "recorded-show-fix").sends(Command::ShowSheet(Some(Sheet::Cause)))),
        ),
    }
    buttons
}
