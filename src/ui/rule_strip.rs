//! Choosing a rule, and the strip that says plainly when a faulty one is in use.

use eframe::egui::{Rect, Role, Ui, vec2};

use super::theme::{BODY, LEAST_TEXT};
use super::widgets::{Bar, Button, Piece, describe, explained_menu_item, set};
use super::{View, icon, paint};
use crate::audit::Mistake;
use crate::figure::{Stage, Style, Tone, Viewport, typeset};
use crate::picture::errors;
use crate::proof::{self, rule_name, rule_warning, verdict_name};
use crate::rule::Answer;
use crate::rule::Rule;
use crate::say;
use crate::session::{Command, GameCommand, ProbeCommand, Ruling, Screen, Sheet};

/// In a mystery it takes a guess, and changes nothing.
pub fn picker<'a>(view: &'a View, most_width: f32) -> Piece<'a> {
    let (session, lang) = (view.session, view.lang);
    let (current, is_mystery) = (session.screens.rule(), session.is_mystery());
    let label = if is_mystery {
        view.say("guess-the-rule")
    } else {
        say!(lang, "rule-picker", rule = rule_name(current, lang))
    };
    let button = Button::labelled(view, "rule", label).on(current.is_faulty()).dropdown();
    if button.width() > most_width { button.icon_only(icon::BUG) } else { button }.piece_with_menu(380.0, move |ui| {
        for rule in Rule::known_for(session.screens.subject()).filter(|rule| rule.is_faulty() || !is_mystery) {
            let item = Button::labelled(view, rule.name(), rule_name(&rule, lang));
            let about = view.say(&format!("rule-{}-about", rule.name()));
            let item = match is_mystery {
                true => item.enabled(!session.wrong_guesses().contains(&rule)).sends(Command::Guess(rule)),
                false => item.on(rule == *current).sends(Command::SetRule(rule)),
            };
            explained_menu_item(ui, view, item, &about);
        }
    })
}

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect) {
    let (session, lang) = (view.session, view.lang);
    let (screens, rule) = (&session.screens, session.screens.rule());
    if !rule.is_faulty() {
        return;
    }
    let name = faulty_rule(view);
    let parting = match screens.screen {
        Screen::Probe => None,
        Screen::Flappy => screens.flappy.timeline.parting(),
        Screen::Pong => screens.pong.timeline.parting(),
    };
    let finding = match (session.investigation(), screens.screen, parting) {
        (Some(investigation), ..) => view.say(&format!("symptom-{}", investigation.symptom.name)),
        _ if view.is_covered => String::new(),
        (_, Screen::Probe, _) => finding_in_probe(view),
        (.., Some(frame)) => say!(lang, "faulty-parts-at", frame = frame),
        (.., None) if rule.program().is_some() => view.say("code-no-mistake-yet"),
        (.., None) => view.say("faulty-agrees"),
    };

    // An error may quote the code, whose signs are not notation.
    let text = format!("**{name}** {}", finding.replace("**", "*\u{2060}*").replace('$', ""));
    let bar = Bar::fitting(3, room.width(), |tightness| {
        let sentence = Piece::new(if tightness < 2 { 260.0 } else { 200.0 }, |ui, rect| {
            let set = |size| typeset(&text, Style::new(BODY.face, size), rect.width().floor() - 4.0);
            let fitting = [BODY.size, 15.0].into_iter().map(set).find(|block| block.height() <= 48.0);
            let block = fitting.unwrap_or_else(|| set(LEAST_TEXT));
            paint::line(ui.painter(), view, rect.left_center() + vec2(4.0, 0.0), &block, Tone::Ink);
            describe(ui, rect, "faulty-rule", Role::Label, || text.clone());
        });
        vec![vec![sentence.growing()], tools(view, parting, tightness)]
    });
    bar.along_top(ui, view, room, Tone::TouchWash);
}

fn tools<'a>(view: &'a View, parting: Option<u32>, tightness: usize) -> Vec<Piece<'a>> {
    let short = |button: Button<'a>, glyph| if tightness == 2 { button.icon_only(glyph) } else { button }.piece();
    let mut tools = Vec::new();
    if view.screens.screen == Screen::Probe {
        let mistakes = view.screens.probe.mistakes();
        tools.extend(mistakes.iter().filter(|_| tightness == 0).map(|mistake| legend(view, *mistake)));
        tools
            .push(short(Button::new(view, "show-counterexample").sends(ProbeCommand::Counterexample), icon::LIGHTBULB));
    } else {
        let jump =
            Button::new(view, "go-to-parting").icon(icon::GIT_BRANCH).sends(GameCommand::Inspect(parting.unwrap_or(0)));
        tools.push(short(jump.enabled(parting.is_some() && !view.is_covered), icon::GIT_BRANCH));
    }
    if !view.session.is_mystery() && view.screens.rule().has_cause() {
        tools.push(short(
            Button::new(view, "show-cause").sends(Command::ShowSheet(Some(Sheet::Cause))),
            icon::CIRCLE_HELP,
        ));
    }
    if view.screens.rule().is_own_code() {
        tools.push(short(Button::new(view, "edit-the-code").sends(Command::EditRule), icon::ARROW_LEFT));
    }
    tools.push(Button::new(view, "back-to-exact").icon_only(icon::CLOSE).sends(Command::CloseInvestigation).piece());
    tools
}

pub fn faulty_rule(view: &View) -> String {
    rule_warning(view.screens.rule(), view.session.is_mystery(), view.lang)
}

fn finding_in_probe(view: &View) -> String {
    let Ruling { evidence, answer, mistake, exact } = &*view.screens.probe.ruling();
    proof::failure(answer, view.lang).unwrap_or_else(|| match mistake {
        Some(Mistake::Convention) => view.say("faulty-convention-here"),
        Some(_) if view.screens.rule().program().is_some() => {
            view.say(if *answer == Answer::Hit { "code-wrong-hit" } else { "code-wrong-miss" })
        }
        Some(_) => view.say("faulty-wrong-here"),
        None if view.screens.rule().is_own_code() => view.say("code-right-here"),
        None if *exact == evidence.verdict() => view.say("faulty-right-here"),
        None => say!(view.lang, "faulty-nearly-right-here", verdict = verdict_name(*exact, view.lang)),
    })
}

pub fn legend<'a>(view: &'a View, mistake: Mistake) -> Piece<'a> {
    let (name, swatch) = errors::legend(mistake, view.lang);
    let name = set(&name, BODY);
    Piece::new(name.width.ceil() + 44.0, move |ui, rect| {
        let (swatch, frame) = (swatch(paint::spot(rect.left_center() + vec2(14.0, 0.0))), paint::area(rect));
        paint::figure(ui, view, &swatch, &Stage::bare(Viewport::fitting(frame, frame)));
        paint::line(ui.painter(), view, rect.left_center() + vec2(34.0, 0.0), &name, Tone::Ink);
    })
}
