//! Pong's screen in play: the court at full height, the state diagram, and the last bounce.

use eframe::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::{Touches, explains, latch, pong_proof, settings, transport};
use crate::collision::Team;
use crate::figure::{Area, Spot, Style, Tone, Viewport, spot};
use crate::game;
use crate::picture::{Look, Panel, court, diagram};
use crate::proof::pong::last_bounce_in_words;
use crate::say;
use crate::ui::layout::{is_side_by_side, on_whole_points};
use crate::ui::theme::{BODY, GUTTER, PADDING, SMALL, STRONG, TARGET};
use crate::ui::widgets::{Column, card, card_edge, describe_figure, hint, take_bottom};
use crate::ui::{View, icon, paint};

/// Of the whole window.
const GAME_SHARE: f32 = 0.602;

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, touches: &mut Touches) {
    let playback = &view.screens.pong;
    transport::show(ui, view, room, playback, settings::pong);
    if explains(view, playback) { pong_proof::show(ui, view, *room, touches) } else { play(ui, view, *room, touches) }
}

fn play(ui: &mut Ui, view: &View, room: Rect, touches: &mut Touches) {
    let (wanted, court) = (ui.max_rect().area() * GAME_SHARE, spot(view.screens.pong.timeline.state().court.size));
    let (game, rest) = if is_side_by_side(room) {
        // In a low window, the court is at full height with less than its share, and the diagram gets the rest.
        let full_height = room.height() * (court.x / court.y) as f32;
        let width = (wanted / room.height()).ceil();
        room.split_left_right_at_x(
            room.left() + if room.width() - width >= 240.0 { width } else { full_height.max(room.width() - 330.0) },
        )
    } else {
        room.split_top_bottom_at_y(room.top() + (wanted / room.width()).ceil())
    };
    let mut beside = on_whole_points(rest.shrink(if rest.height() < 200.0 { 4.0 } else { GUTTER }));
    let has_room = beside.width() >= 210.0 && beside.height() >= 106.0;
    view.in_the_dark(|| show_arena(ui, view, if has_room { game } else { room }, touches));
    if has_room {
        let bounce = last_bounce(view, beside.width() - 2.0 * PADDING);
        // Its height is set aside whatever it says, so that the diagram holds still.
        if beside.height() > 400.0 {
            let rect = take_bottom(&mut beside, 216.0 + GUTTER).with_min_y(beside.bottom() + GUTTER);
            card(ui, view, rect);
            bounce.show(ui, view, rect.min + vec2(PADDING, GUTTER), "last-bounce");
            card_edge(ui, view, rect);
        }
        show_diagram(ui, view, beside);
    }
}

fn show_arena(ui: &mut Ui, view: &View, rect: Rect, touches: &mut Touches) {
    let (playback, look) = (&view.screens.pong, Look { is_playing: true, ..view.look.clone() });
    let panels = court::panels(&playback.timeline, None, None, [rect, rect.shrink(4.0)].map(paint::area), &look);
    ui.painter().rect_filled(rect, 0.0, view.colour(Tone::Desk));
    show_panels(ui, view, &panels, touches);
    show_hints(ui, view, &panels[0].stage.viewport);
}

fn last_bounce(view: &View, width: f32) -> Column {
    let mut text = Column::new(width);
    let Some((frame, headline, check)) = last_bounce_in_words(&view.screens.pong.timeline, view.lang) else {
        text.text(&view.say("no-bounce-yet"), BODY, Tone::Muted);
        return text;
    };
    text.text(&say!(view.lang, "last-bounce", frame = frame), STRONG, Tone::Ink);
    for working in check.working.iter().filter(|_| !view.is_covered) {
        text.gap(5.0).text(&working.letters, SMALL, Tone::Muted).text(
            &working.numbers,
            Style::new(BODY.face, 21.0),
            Tone::Ink,
        );
    }
    text.gap(6.0).text(&if view.is_covered { view.say("answers-covered") } else { headline }, SMALL, Tone::Ink);
    text
}

pub fn show_court(ui: &mut Ui, view: &View, rect: Rect, check: Option<usize>, touches: &mut Touches) {
    let playback = &view.screens.pong;
    let (timeline, is_still) = (&playback.timeline, !playback.is_playing);
    let (game, state) = (timeline.game(), timeline.state());
    // At full speed, marks would only flicker.
    let shows_marks =
        if is_still { !playback.is_ready() || view.session.shows_lessons() } else { playback.speed < 0.3 };
    // The hold buttons stand in the margins. A narrow card keeps only those that are needed.
    let has_margin = |team| rect.width() > 450.0 || rect.width() > 250.0 && game.humans().any(|human| human == team);
    let [left, right] = Team::BOTH.map(|team| if has_margin(team) { TARGET + 10.0 } else { 8.0 });
    // The numbers above a low court need more than their share of its height.
    let top = if state.court.is_countable() { (22.0 - rect.height() * 0.07).max(2.0) } else { 2.0 };
    let clear = Rect::from_min_max(rect.min + vec2(left, top), rect.max - vec2(right, 2.0));
    let (check, frames) = (check.filter(|_| shows_marks), [rect, clear].map(paint::area));
    let mut panels = court::panels(timeline, playback.old_run.as_ref(), check, frames, &view.look);
    let viewport = panels[0].stage.viewport;
    card(ui, view, rect);
    let mut holds = Vec::new();
    for team in game.humans().filter(|_| is_still && !timeline.is_over() && view.session.is_steerable()) {
        let corner = if team == Team::Left { Align2::LEFT_BOTTOM } else { Align2::RIGHT_BOTTOM };
        let ([up, down], room) = (game::Button::of(team), rect.shrink(6.0));
        for (button, glyph, lift) in [(up, icon::ARROW_UP, TARGET + 4.0), (down, icon::ARROW_DOWN, 0.0)] {
            let place = corner.align_size_within_rect(vec2(TARGET, TARGET), room).translate(vec2(0.0, -lift));
            holds.push((place, latch(view, playback, button).icon_only(glyph)));
        }
    }
    panels[0].stage.covered.extend(holds.iter().map(|(place, _)| paint::area(*place)));
    show_panels(ui, view, &panels, touches);
    touches.covered.extend(holds.into_iter().map(|(place, button)| button.show(ui, place).rect));
    card_edge(ui, view, rect);
    if view.session.is_steerable() && rect.height() > 200.0 {
        show_hints(ui, view, &viewport);
    }
}

fn show_panels(ui: &mut Ui, view: &View, panels: &[Panel], touches: &mut Touches) {
    touches.listen(ui, panels[0].stage.viewport);
    panels.iter().for_each(|panel| paint::panel(ui, view, panel));
    // The diagram beside it is a figure too, so this one is described in a scope of its own.
    let (scope, ball) =
        (ui.new_child(UiBuilder::new().id_salt("court")), view.screens.pong.timeline.state().court.ball);
    describe_figure(&scope, view, &panels[0], &say!(view.lang, "court-description", ball = view.lang.pair(ball)));
}

fn show_hints(ui: &Ui, view: &View, viewport: &Viewport) {
    let playback = &view.screens.pong;
    let (game, state) = (playback.timeline.game(), playback.timeline.state());
    let room = paint::rect(viewport.area_on_screen(Area::from_points(Spot::ORIGIN, spot(state.court.size))));
    // On the court, unless that is too small for a sentence.
    let room = Rect::from_center_size(room.center(), (room.size() - vec2(20.0, 20.0)).max(vec2(190.0, 60.0)));
    if let Some(winner) = game.winner(state) {
        hint(ui, view, room, Align2::CENTER_CENTER, &view.say(&format!("pong-{}-wins", winner.name())));
    } else if playback.is_ready() {
        hint(
            ui,
            view,
            room,
            Align2::CENTER_BOTTOM,
            &view.say(["pong-start-none", "pong-start-one", "pong-start-two"][game.humans().count()]),
        );
    } else if let Some(key) = playback.replay_hint() {
        hint(ui, view, room, Align2::CENTER_BOTTOM, &view.say(key));
    }
}

pub fn show_diagram(ui: &mut Ui, view: &View, rect: Rect) {
    let (panel, current) = diagram::panel(&view.screens.pong.timeline, paint::area(rect.shrink(2.0)), &view.look);
    card(ui, view, rect);
    paint::panel(ui, view, &panel);
    let heading = say!(view.lang, "diagram-description", heading = diagram::heading_name(current, view.lang));
    describe_figure(ui, view, &Panel { figure: Default::default(), ..panel }, &heading);
    card_edge(ui, view, rect);
}
