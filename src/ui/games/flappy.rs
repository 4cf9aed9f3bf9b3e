//! Flappy's screen in play: the game at full size, with a lens on the bird.

use eframe::egui::{Align2, Rect, Role, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2};

use super::{Touches, explains, flappy_proof, latch, settings, transport};
use crate::figure::{Face, Style, Tone, Viewport, spot};
use crate::game;
use crate::game::flappy::{Flappy, Flight};
use crate::picture::{self, Look, arcade};
use crate::proof::flappy::{Target, clearance};
use crate::say;
use crate::session::Command;
use crate::ui::proof::answer_word;
use crate::ui::theme::{BODY, CARD_ROUNDING, CONTROL, PADDING, TARGET};
use crate::ui::widgets::{Button, announce, card, card_edge, describe, fitted, hint, set, take_bottom};
use crate::ui::{View, motion, paint};

/// For how many frames a near miss is celebrated.
const CHEER_FRAMES: u32 = 70;

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, touches: &mut Touches) {
    let playback = &view.screens.flappy;
    transport::show(ui, view, room, playback, settings::flappy);
    let (explains, viewport) =
        (explains(view, playback), arcade::viewport(playback.timeline.game(), paint::area(*room)));
    let arrival = motion::progress(ui, view, "flappy-zoom", explains);
    if explains {
        flappy_proof::show(ui, view, *room, (viewport, arrival), touches)
    } else {
        play(ui, view, *room, viewport, touches)
    }
}

fn play(ui: &mut Ui, view: &View, room: Rect, viewport: Viewport, touches: &mut Touches) {
    let (playback, look) = (&view.screens.flappy, Look { is_playing: true, ..view.look.clone() });
    let (timeline, frame) = (&playback.timeline, paint::rect(viewport.frame));
    let (game, state) = (timeline.game(), timeline.state());
    let facing = timeline.evidence().map(|pipe| Target::facing(game, state, pipe));
    touches.listen(ui, viewport.through(paint::area(room)));
    paint::panel(ui, view, &arcade::panel(timeline, facing.as_ref(), viewport, &look));
    describe(ui, frame, "game", Role::Image, || say!(view.lang, "flappy-description", score = state.score));

    scoreboard(ui, view, frame.shrink(12.0), state.score);

    let bird = paint::pos(viewport.to_screen(spot(game.bird(state).centre)));
    let radius = (game.radius.to_f64() * viewport.scale) as f32;
    let flown = frame.shrink(18.0).with_max_x(bird.x - radius - 90.0);
    let has_lens = flown.width() >= 170.0 && flown.height() >= 150.0;
    if let Some(facing) = facing.filter(|_| has_lens) {
        let width = flown.width().min(flown.height() * 1.1).min(360.0);
        lens(
            ui,
            view,
            Rect::from_min_size(flown.min, vec2(width, flown.height().min(width + 56.0)).round()),
            &facing,
            &look,
        );
    }
    let ahead = frame.shrink(14.0).with_min_x(if has_lens { flown.right() + 10.0 } else { frame.left() + 14.0 });
    let cheered = state.passes.latest_near_miss.filter(|(_, scored)| timeline.frame() < scored + CHEER_FRAMES);
    if playback.is_ready() {
        let under = ahead.with_min_y(bird.y + radius + 16.0);
        let beside = ahead.with_min_x(bird.x + radius + 12.0).with_min_y(ahead.top() + TARGET);
        let below = if under.height() >= 2.0 * TARGET + 8.0 { under } else { beside };
        let said = hint(ui, view, below, Align2::LEFT_TOP, &view.say(&format!("flappy-start-{}", game.flight.name())));
        let switch = flight_switch(view, game).show_in(ui, below.with_min_y(said.bottom() + 8.0), Align2::LEFT_TOP);
        touches.covered.push(switch.rect);
    } else if let Some((pass, _)) = cheered.filter(|_| !view.is_covered) {
        cheer(ui, view, ahead, bird.x, &clearance(game, pass.distance_squared, view.lang));
    } else if let Some(key) = playback.replay_hint() {
        hint(ui, view, ahead, Align2::CENTER_BOTTOM, &view.say(key));
    }
}

pub(super) fn best_score(view: &View) -> Option<String> {
    view.screens.best_score().filter(|best| *best > 0).map(|best| say!(view.lang, "best-score", score = best))
}

/// On paper of its own, since pipes pass behind it.
fn scoreboard(ui: &Ui, view: &View, room: Rect, score: u32) {
    let score = set(&score.to_string(), Style::new(Face::Bold, (room.height() / 10.0).clamp(26.0, 56.0).round()));
    let best = best_score(view).map(|best| set(&best, CONTROL));
    let [width, height] = best.as_ref().map_or([0.0; 2], |best| [best.width, best.height() + 4.0]);
    let size = vec2((score.width.max(width) + 28.0).max(score.height()), score.height() + height);
    let rect = Align2::RIGHT_TOP.align_size_within_rect(size, room);
    ui.painter().rect_filled(rect, CARD_ROUNDING, view.colour(Tone::Paper).gamma_multiply(0.88));
    paint::centred(ui.painter(), view, rect.center_top() + vec2(0.0, score.height() / 2.0), &score, Tone::Ink);
    if let Some(best) = best {
        paint::centred(ui.painter(), view, rect.center_bottom() - vec2(0.0, height / 2.0 + 4.0), &best, Tone::Muted);
    }
}

fn flight_switch<'a>(view: &'a View, game: &Flappy) -> Button<'a> {
    let is_steady = game.flight == Flight::Steady;
    let other = Flappy { flight: if is_steady { Flight::Gravity } else { Flight::Steady }, ..game.clone() };
    Button::new(view, "flight-steady").on(is_steady).sends(Command::SetFlappy(other))
}

fn lens(ui: &mut Ui, view: &View, rect: Rect, facing: &Target, look: &Look) {
    let (mut room, check) = (rect, facing.edge_check(view.lang).unwrap_or_default());
    let strip = take_bottom(&mut room, 56.0).shrink2(vec2(PADDING, 0.0));
    card(ui, view, rect);
    paint::panel(ui, view, &arcade::lens(facing, paint::area(room.shrink(4.0)), look));
    let (painter, edge) = (ui.painter(), Stroke::new(1.0, view.colour(Tone::Border)));
    let answer = answer_word(view, check.answer == Some(true));
    let answer = if view.is_covered { String::new() } else { format!("**{answer}:** {}", check.summary) };
    for (text, y, tone) in [(check.asks.unwrap_or_default(), 16.0, Tone::Muted), (answer, 39.0, Tone::Ink)] {
        paint::line(painter, view, strip.min + vec2(0.0, y), &fitted(&text, BODY, strip.width()), tone);
    }
    painter.hline(rect.x_range(), strip.top(), Stroke::new(1.0, view.colour(Tone::Hairline)));
    painter.rect_stroke(rect, CARD_ROUNDING, edge, StrokeKind::Inside);
}

/// At the top and behind the bird's place, where it hides no pipe that is still to come.
fn cheer(ui: &Ui, view: &View, room: Rect, bird_x: f32, distance: &str) {
    let words = view.say("near-miss");
    let lines = [set(&words, Style::new(Face::Bold, 26.0)), set(distance, CONTROL)];
    let size = vec2(lines[0].width.max(lines[1].width) + 36.0, 68.0);
    let rect = Rect::from_min_size(pos2((bird_x - size.x / 2.0).max(room.left()), room.top()), size);
    let edge = Stroke::new(2.0, view.colour(Tone::Touch));
    ui.painter().rect(rect, CARD_ROUNDING, view.colour(Tone::TouchWash), edge, StrokeKind::Inside);
    for (line, y) in lines.iter().zip([23.0, 50.0]) {
        paint::centred(ui.painter(), view, rect.center_top() + vec2(0.0, y), line, Tone::Touch);
    }
    announce(ui, describe(ui, rect, "near-miss", Role::Label, || format!("{words} {distance}")));
}

/// The whole sky in a card, as a lesson shows it.
pub fn show_game(ui: &mut Ui, view: &View, rect: Rect, touches: &mut Touches) {
    let playback = &view.screens.flappy;
    let (timeline, ui) = (&playback.timeline, &mut ui.new_child(UiBuilder::new().id_salt("sky").max_rect(rect)));
    let panel = picture::flappy::panel(timeline, playback.old_run.as_ref(), paint::area(rect), &view.look);
    card(ui, view, rect);
    touches.listen(ui, panel.stage.viewport.through(paint::area(rect)));
    paint::panel(ui, view, &panel);
    describe(ui, rect, "game", Role::Image, || say!(view.lang, "flappy-description", score = timeline.state().score));
    card_edge(ui, view, rect);
    if !view.session.shows_lessons() || !view.session.is_steerable() {
        return;
    }
    let room = rect.shrink(10.0);
    let start = playback.is_ready().then(|| format!("flappy-start-{}", timeline.game().flight.name()));
    if let Some(key) = start.as_deref().or(playback.replay_hint()) {
        hint(ui, view, room.with_min_x(room.left() + 50.0), Align2::RIGHT_TOP, &view.say(key));
    }
    if !playback.is_playing && !timeline.is_over() {
        touches.covered.push(latch(view, playback, game::Button::Flap).show_in(ui, room, Align2::LEFT_BOTTOM).rect);
    }
}
