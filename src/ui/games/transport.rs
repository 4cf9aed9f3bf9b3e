//! The bar that plays, steps and scrubs a game.

use eframe::egui::{Rect, Role, Ui, vec2};

use super::{explains, scrubber};
use crate::figure::Tone;
use crate::game::Game;
use crate::say;
use crate::session::{Action, Command, Direction, Extra, GameCommand, Playback, SPEEDS};
use crate::timeline::Timeline;
use crate::ui::theme::BODY;
use crate::ui::widgets::{Bar, Button, Piece, choices, describe, menu_heading, menu_item, set};
use crate::ui::{View, icon, paint, rule_strip};

pub fn show<G: Game>(ui: &mut Ui, view: &View, room: &mut Rect, playback: &Playback<G>, settings: fn(&mut Ui, &View)) {
    let (timeline, explains) = (&playback.timeline, explains(view, playback));
    let is_over = timeline.is_over() && !view.is_covered;
    // The last arrangement keeps the lesser tools under the gear.
    let bar = Bar::fitting(4, room.width(), |tightness| {
        let (is_folded, mut steps, mut tools) = (tightness == 3, stepping(view, playback), Vec::new());
        if explains && !is_folded {
            steps.extend(event_steps(view, timeline).map(Button::piece));
            tools.push(if tightness == 0 { what_if(view) } else { what_if(view).icon_only(icon::GIT_BRANCH) }.piece());
        }
        if !is_folded {
            let speed = Button::labelled(view, "speed", speed_name(view, playback.speed)).dropdown();
            tools.push(speed.piece_with_menu(350.0, |ui| pace(ui, view, playback)));
        }
        tools.push(rule_strip::picker(view, if tightness < 2 { 320.0 } else { 0.0 }));
        tools.push(Button::new(view, "settings").icon_only(icon::SETTINGS).piece_with_menu(440.0, move |ui| {
            if is_folded {
                pace(ui, view, playback);
                choices(ui, event_steps(view, timeline).into_iter().chain([what_if(view)]));
                same_again(view, timeline).into_iter().for_each(|button| menu_item(ui, button));
            }
            settings(ui, view)
        }));
        tools.extend(same_again(view, timeline).filter(|_| is_over && !is_folded).map(Button::piece));
        tools.push(play_again(view, is_over, is_over && tightness < 2));
        let line =
            Piece::new([220.0, 150.0, 90.0, 70.0][tightness], |ui, rect| scrubber::show(ui, view, rect, timeline));
        let time = vec![frame_counter(view, timeline.frame(), timeline.last_frame()), line.growing()];
        if room.width() < 540.0 {
            vec![time.into_iter().map(|piece| piece.wide(room.width() * 0.3)).collect(), steps, tools]
        } else {
            vec![steps, time, tools]
        }
    });
    bar.along_bottom(ui, view, room);
    if view.session.shows(Extra::Inputs) && explains {
        super::inputs::show(ui, view, room, playback);
    }
}

/// It is never on the game, where a thumb that is still tapping would wipe the crash.
fn play_again<'a>(view: &'a View, is_over: bool, has_words: bool) -> Piece<'a> {
    let button = Button::action(view, Action::PlayAgain);
    let button = if has_words { button.icon(icon::ROTATE_CCW) } else { button.icon_only(icon::ROTATE_CCW) };
    if is_over { button.primary() } else { button }.piece()
}

fn same_again<'a, G: Game>(view: &'a View, timeline: &Timeline<G>) -> Option<Button<'a>> {
    (timeline.game().next_try() != *timeline.game())
        .then(|| Button::new(view, "same-again").sends(GameCommand::PlaySameAgain))
}

fn what_if<'a>(view: &'a View) -> Button<'a> {
    Button::new(view, "what-if").on(view.session.shows(Extra::Inputs)).sends(Command::Toggle(Extra::Inputs))
}

fn step<'a, G: Game>(view: &'a View, timeline: &Timeline<G>, action: Action, glyph: char) -> Button<'a> {
    let is_back = matches!(action, Action::Frame(Direction::Back) | Action::Event(Direction::Back));
    let is_possible = if is_back { timeline.frame() > 0 } else { view.is_covered || !timeline.is_over() };
    Button::action(view, action).icon_only(glyph).enabled(is_possible)
}

fn stepping<'a, G: Game>(view: &'a View, playback: &Playback<G>) -> Vec<Piece<'a>> {
    let (name, glyph) = if playback.is_playing { ("pause", icon::PAUSE) } else { ("play", icon::PLAY) };
    let step = |action, glyph| step(view, &playback.timeline, action, glyph);
    vec![
        step(Action::Frame(Direction::Back), icon::CHEVRON_LEFT).piece(),
        step(Action::PlayPause, glyph).named(view.say(name)).primary().piece(),
        step(Action::Frame(Direction::Forward), icon::CHEVRON_RIGHT).piece(),
    ]
}

fn event_steps<'a, G: Game>(view: &'a View, timeline: &Timeline<G>) -> [Button<'a>; 2] {
    [(Direction::Back, icon::SKIP_BACK), (Direction::Forward, icon::SKIP_FORWARD)]
        .map(|(direction, glyph)| step(view, timeline, Action::Event(direction), glyph))
}

/// For a lesson. Jumps to events, and their marks, are left out, since finding one may be the task.
pub fn plain_bar<'a, G: Game>(view: &'a View, playback: &'a Playback<G>, width: f32) -> Bar<'a> {
    let timeline = &playback.timeline;
    Bar::fitting(3, width, |tightness| {
        let (mut buttons, mut time) =
            (stepping(view, playback), vec![frame_counter(view, timeline.frame(), timeline.last_frame())]);
        if view.session.is_steerable() && tightness < 2 {
            buttons.push(play_again(view, timeline.is_over() && !view.is_covered, false));
        }
        let line = Piece::new(70.0, |ui, rect| {
            let wanted = scrubber::track(ui, view, rect.translate(vec2(0.0, -5.0)), timeline);
            wanted.into_iter().for_each(|frame| view.send(GameCommand::Seek(frame)));
        });
        time.extend((tightness == 0).then(|| line.growing()));
        vec![buttons, time]
    })
}

pub fn frame_counter<'a>(view: &'a View, frame: u32, last_frame: u32) -> Piece<'a> {
    let text = |frame: u32| say!(view.lang, "frame-counter", frame = frame);
    // As wide as four digits at least, so that the track beside it keeps its length.
    let widest = set(&text(10_u32.pow(last_frame.max(1000).ilog10())), BODY).width;
    let text = text(frame);
    Piece::new(widest.ceil(), move |ui, rect| {
        paint::line(ui.painter(), view, rect.left_center(), &set(&text, BODY), Tone::Ink);
        describe(ui, rect, "frame-counter", Role::Label, || text.clone());
    })
}

pub fn speed_name(view: &View, speed: f64) -> String {
    format!("{}×", view.lang.number(speed))
}

pub fn speeds<'a>(view: &'a View, current: f64) -> [Button<'a>; SPEEDS.len()] {
    SPEEDS.map(|speed| {
        let name = speed_name(view, speed);
        Button::labelled(view, &name, name.clone()).on(speed == current).sends(GameCommand::Speed(speed))
    })
}

fn pace<G: Game>(ui: &mut Ui, view: &View, playback: &Playback<G>) {
    let speeds = speeds(view, playback.speed);
    let pauses = playback.pauses_at_collisions;
    let pausing = Button::new(view, "pause-at-collisions").on(pauses).sends(GameCommand::PauseAtCollisions(!pauses));
    let pin = Button::new(view, "pin-proof").on(view.session.shows(Extra::PinnedProof));
    menu_heading(ui, view, "playback-speed");
    if choices(ui, speeds) | choices(ui, [pausing]) | choices(ui, [pin.sends(Command::Toggle(Extra::PinnedProof))]) {
        ui.close();
    }
}
