//! The figure on which a function's errors are shown, under what it says of the shapes as they stand.

use eframe::egui::{Align2, Rect, Role, Ui, pos2, vec2};

use crate::collision::Shapes;
use crate::figure::{Face, Style, Tone, Viewport, typeset};
use crate::picture;
use crate::rule::Answer;
use crate::say;
use crate::session::{Action, Command, Handle, MyCode};
use crate::ui::probe::{Gestures, canvas};
use crate::ui::proof::verdict_header;
use crate::ui::theme::{BODY, LEAST_TEXT, PADDING, SMALL, TARGET};
use crate::ui::view::View;
use crate::ui::widgets::{Button, card, card_edge, describe, describe_figure, line_below, set, take_top};
use crate::ui::{icon, paint, rule_strip};

pub fn show(ui: &mut Ui, view: &View, rect: Rect, my_code: &MyCode, gestures: &mut Gestures) {
    let mut plane = rect;
    card(ui, view, rect);
    let header = take_top(&mut plane, if rect.height() > 400.0 { 58.0 } else { TARGET + 2.0 });
    let headline = show_header(ui, view, header, my_code);
    if plane.height() > 20.0 {
        show_plane(ui, view, plane, my_code, &headline, gestures);
    }
    card_edge(ui, view, rect);
}

fn show_plane(ui: &mut Ui, view: &View, rect: Rect, my_code: &MyCode, headline: &str, gestures: &mut Gestures) {
    let probe = my_code.probe();
    let (shapes, mut handles) = (&probe.scene().shapes, Handle::all(&probe.scene().shapes));
    let keeps_sizes = my_code.has_fixed_sizes() || shapes.pair().is_none();
    handles.retain(|handle| !keeps_sizes || matches!(handle, Handle::Body(_)));
    gestures.clear = paint::area(rect);
    let viewport = Viewport::fitting(probe.view(), gestures.clear);
    let errors = if view.is_covered || my_code.is_untouched() { Default::default() } else { probe.errors(&viewport) };
    let mut panel = match (shapes, &my_code.rally) {
        (Shapes::Pair(pair), _) => picture::code::pair(pair, &errors, viewport, &view.look),
        (Shapes::Ball(court, _), rally) => {
            let path = rally.as_ref().map(|(_, path)| &**path);
            picture::code::path(court, path, my_code.telling_frame(), viewport, &view.look)
        }
    };
    canvas::mark_handles(&mut panel.figure, shapes, &handles, probe.selected);
    let room = rect.shrink(8.0);
    let fit = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(TARGET, TARGET), room).translate(vec2(0.0, -22.0));
    // On a small figure they would lie on the shapes.
    let kinds = if rect.width() > 360.0 && rect.height() > 340.0 { errors.mistakes() } else { Vec::new() };
    let legends = Vec::from_iter((0_u8..).zip(kinds).map(|(row, mistake)| {
        let legend = rule_strip::legend(view, mistake);
        let place = Align2::RIGHT_TOP.align_size_within_rect(vec2(legend.width(), 28.0), room);
        (place.translate(vec2(0.0, f32::from(row) * 28.0)), legend)
    }));
    panel.stage.covered = legends.iter().map(|(place, _)| *place).chain([fit]).map(paint::area).collect();
    paint::panel(ui, view, &panel);
    gestures.listen(ui, &panel.stage, shapes, handles.clone());
    describe_figure(ui, view, &panel, headline);
    canvas::focusable_handles(ui, view, shapes, &handles, &viewport);
    for (place, legend) in legends {
        ui.painter().rect_filled(place.expand2(vec2(3.0, 0.0)), 0.0, view.colour(Tone::Paper).gamma_multiply(0.9));
        legend.show(ui, pos2(place.left(), place.center().y - TARGET / 2.0));
    }
    Button::action(view, Action::Fit).icon_only(icon::SCAN).show(ui, fit);
}

/// Returns what it says.
fn show_header(ui: &Ui, view: &View, rect: Rect, my_code: &MyCode) -> String {
    let ruling = my_code.probe().ruling();
    if view.is_covered {
        verdict_header(ui, view, rect, ruling.exact, "");
        return String::new();
    }
    line_below(ui, view, rect);
    let mut room = rect.shrink2(vec2(PADDING, 0.0));
    let said = if my_code.probe().scene().shapes.pair().is_none() {
        path_sentence(ui, view, room, my_code)
    } else {
        let word = |is_hit| {
            if is_hit {
                ("code-hit", Tone::Overlap, Tone::OverlapWash)
            } else {
                ("verdict-miss", Tone::Miss, Tone::MissWash)
            }
        };
        let claim = match ruling.answer {
            Answer::Failure(_) => ("code-error", Tone::Bound, Tone::Inset),
            ref answer => word(*answer == Answer::Hit),
        };
        let touch = ("verdict-touch", Tone::Touch, Tone::TouchWash);
        let truth = if ruling.exact == crate::collision::Verdict::Touch { touch } else { word(ruling.exact.is_hit()) };
        let claim = my_code
            .probe()
            .scene()
            .rule
            .is_faulty()
            .then_some((if rect.width() < 370.0 { "code-says-short" } else { "code-says" }, claim));
        let parts = Vec::from_iter(claim.into_iter().chain([("code-truth", truth)]));
        let proof =
            Button::new(view, "see-the-proof").quiet().icon_after(icon::ARROW_RIGHT).sends(Command::OpenInProbe);
        let is_roomy = answers_width(view, &parts, BODY.size) + proof.width() - 10.0 <= room.width();
        let proof = if is_roomy { proof } else { proof.icon_only(icon::ARROW_RIGHT) };
        // The proof comes with the Python that a task asks for.
        if view.session.may_take_out() {
            room.max.x = proof.show_in(ui, rect.shrink2(vec2(4.0, 0.0)), Align2::RIGHT_CENTER).rect.left();
        }
        show_answers(ui, view, room, &parts)
    };
    describe(ui, room, "verdict", Role::Label, || said.clone());
    said
}

/// Who says it, and the word with its ink and wash.
type Said = (&'static str, (&'static str, Tone, Tone));

fn answers_width(view: &View, parts: &[Said], size: f32) -> f32 {
    let width = |key, face| set(&view.say(key), Style::new(face, size)).width;
    parts.iter().map(|(who, (word, ..))| width(who, Face::Regular) + width(word, Face::Bold) + size * 2.7).sum()
}

fn show_answers(ui: &Ui, view: &View, room: Rect, parts: &[Said]) -> String {
    let sizes = [BODY.size, SMALL.size, 13.0];
    let size = sizes.into_iter().find(|size| answers_width(view, parts, *size) <= room.width()).unwrap_or(LEAST_TEXT);
    let (mut left, painter) = (room.left(), ui.painter_at(room));
    for (who, (word, ink, wash)) in parts {
        let [who, word] =
            [(who, Face::Regular), (word, Face::Bold)].map(|(key, face)| set(&view.say(key), Style::new(face, size)));
        paint::line(&painter, view, pos2(left, room.center().y), &who, Tone::Muted);
        let pill = vec2(word.width + size * 1.5, size * 2.1);
        let pill = Rect::from_min_size(pos2(left + who.width + size * 0.45, room.center().y - pill.y / 2.0), pill);
        painter.rect_filled(pill, pill.height() / 2.0, view.colour(*wash));
        paint::centred(&painter, view, pill.center(), &word, *ink);
        left = pill.right() + size * 0.75;
    }
    String::from_iter(parts.iter().map(|(who, (word, ..))| format!("{} {}. ", view.say(who), view.say(word))))
}

fn path_sentence(ui: &Ui, view: &View, room: Rect, my_code: &MyCode) -> String {
    let (sentence, tone) =
        match my_code.rally.as_ref().map(|(_, path)| (path.frames.is_empty(), &path.error, path.fault)) {
            Some((_, Some((frame, _)), _)) => (say!(view.lang, "path-stops", frame = frame), Tone::Overlap),
            Some((_, _, Some((_, fault)))) => (fault.message().text(view.lang), Tone::Overlap),
            Some((false, ..)) => (view.say("path-is-sound"), Tone::Miss),
            _ => (view.say("path-waits"), Tone::Muted),
        };
    let set = |size| typeset(&sentence, Style::new(Face::Medium, size), room.width().floor().max(40.0));
    let block = [BODY.size, SMALL.size].into_iter().map(set).find(|block| block.height() <= room.height() - 2.0);
    paint::line(ui.painter(), view, room.left_center(), &block.unwrap_or_else(|| set(LEAST_TEXT)), tone);
    sentence
}
