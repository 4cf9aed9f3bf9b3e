//! The bar that plays, steps and scrubs a game.

use eframe::egui::{Pos2, Rect, Role, Shape, Stroke, Ui, pos2, vec2};

use crate::figure::Tone;
use crate::game::{Event, Events, Game};
use crate::say;
use crate::session::{Action, Command, Direction, Extra, GameCommand, Playback, SPEEDS};
use crate::timeline::Timeline;
use crate::ui::theme::BODY;
use crate::ui::widgets::{Bar, Button, Piece, choices, describe, menu_heading, set, slider};
use crate::ui::{View, icon, paint, rule_strip};

pub fn show<G: Game>(ui: &mut Ui, view: &View, room: &mut Rect, playback: &Playback<G>, settings: fn(&mut Ui, &View)) {
    let timeline = &playback.timeline;
    let bar = Bar::fitting(2, room.width(), |tightness| {
        let what_if =
            Button::new(view, "what-if").on(view.session.shows(Extra::Inputs)).sends(Command::Toggle(Extra::Inputs));
        let tools = vec![
            speed_picker(view, playback),
            if tightness == 0 { what_if } else { what_if.icon_only(icon::GIT_BRANCH) }.piece(),
            rule_strip::picker(view, room.width() - 280.0),
            Button::new(view, "settings")
                .icon_only(icon::SETTINGS)
                .piece_with_menu(440.0, move |ui| settings(ui, view)),
            play_again(view, playback),
        ];
        let scrubber = Piece::new([220.0, 90.0][tightness], |ui, rect| scrubber(ui, view, rect, timeline));
        vec![stepping(view, playback), vec![frame_counter(view, timeline), scrubber.growing()], tools]
    });
    bar.along_bottom(ui, view, room);
    if view.session.shows(Extra::Inputs) {
        super::inputs::show(ui, view, room, playback);
    }
}

/// It is never on the game, where a thumb that is still tapping would wipe the crash.
fn play_again<'a, G: Game>(view: &'a View, playback: &Playback<G>) -> Piece<'a> {
    let button = Button::action(view, Action::PlayAgain).icon_only(icon::ROTATE_CCW);
    if playback.timeline.is_over() && !view.is_covered { button.primary() } else { button }.piece()
}

fn stepping<'a, G: Game>(view: &'a View, playback: &Playback<G>) -> Vec<Piece<'a>> {
    let timeline = &playback.timeline;
    let step = |action, glyph, is_possible| Button::action(view, action).icon_only(glyph).enabled(is_possible).piece();
    let (has_past, has_future) = (timeline.frame() > 0, view.is_covered || !timeline.is_over());
    let (name, glyph) = if playback.is_playing { ("pause", icon::PAUSE) } else { ("play", icon::PLAY) };
    let play = Button::action(view, Action::PlayPause).named(view.say(name)).icon_only(glyph).primary();
    vec![
        step(Action::Event(Direction::Back), icon::SKIP_BACK, has_past),
        step(Action::Frame(Direction::Back), icon::CHEVRON_LEFT, has_past),
        play.enabled(has_future).piece().wide(60.0),
        step(Action::Frame(Direction::Forward), icon::CHEVRON_RIGHT, has_future),
        step(Action::Event(Direction::Forward), icon::SKIP_FORWARD, has_future),
    ]
}

/// For a lesson. Jumps to events, and their marks, are left out, since finding one may be the task.
pub fn plain_bar<'a, G: Game>(view: &'a View, playback: &'a Playback<G>, width: f32) -> Bar<'a> {
    let (timeline, mut buttons) = (&playback.timeline, Vec::from_iter(stepping(view, playback).drain(1..4)));
    buttons.extend(view.session.is_steerable().then(|| play_again(view, playback)));
    let track = Piece::new(70.0, |ui, rect| track(ui, view, rect.translate(vec2(0.0, -5.0)), timeline));
    Bar::new([buttons, vec![frame_counter(view, timeline), track.growing()]], width)
}

fn frame_counter<'a, G: Game>(view: &'a View, timeline: &Timeline<G>) -> Piece<'a> {
    let text = |frame: u32| say!(view.lang, "frame-counter", frame = frame);
    // As wide as four digits at least, so that the track beside it keeps its length.
    let widest = set(&text(10_u32.pow(timeline.last_frame().max(1000).ilog10())), BODY).width;
    let text = text(timeline.frame());
    Piece::new(widest.ceil(), move |ui, rect| {
        paint::line(ui.painter(), view, rect.left_center(), &set(&text, BODY), Tone::Ink);
        describe(ui, rect, "frame-counter", Role::Label, || text.clone());
    })
}

fn speed_picker<'a, G: Game>(view: &'a View, playback: &'a Playback<G>) -> Piece<'a> {
    let name = |speed: f64| format!("{}×", view.lang.number(speed));
    Button::labelled(view, "speed", name(playback.speed)).dropdown().piece_with_menu(350.0, move |ui| {
        menu_heading(ui, view, "playback-speed");
        let is_chosen = choices(
            ui,
            SPEEDS.map(|speed| {
                Button::labelled(view, &name(speed), name(speed))
                    .on(speed == playback.speed)
                    .sends(GameCommand::Speed(speed))
            }),
        );
        let pauses = playback.pauses_at_collisions;
        let pausing = Button::new(view, "pause-at-collisions").on(pauses);
        if choices(ui, [pausing.sends(GameCommand::PauseAtCollisions(!pauses))]) || is_chosen {
            ui.close();
        }
    })
}

fn scrubber<G: Game>(ui: &Ui, view: &View, rect: Rect, timeline: &Timeline<G>) {
    const MARK_SPACING: f32 = 7.0;
    let last = timeline.last_frame().max(1);
    let track = rect.shrink2(vec2(12.0, 0.0));
    let at = |frame: u32| pos2(track.left() + track.width() * frame as f32 / last as f32, rect.top() + 8.0);
    // However long the run, only as many marks are visited as there is room for.
    let mut events = timeline.events();
    while let Some(index) = events.iter().position(|(_, events)| events.is_notable()) {
        let (frame, found) = events[index];
        if !view.is_covered || frame < timeline.frame() {
            diamond(ui, view, at(frame), found);
        }
        events = &events[events.partition_point(|(later, _)| at(*later).x < at(frame).x + MARK_SPACING)..];
    }
    if let Some(tip) = timeline.parting().filter(|_| !view.is_covered).map(|frame| at(frame) + vec2(0.0, 9.0)) {
        let flag = vec![tip, tip + vec2(-8.0, -16.0), tip + vec2(8.0, -16.0)];
        ui.painter().add(Shape::convex_polygon(
            flag,
            view.colour(Tone::Bound),
            Stroke::new(1.0, view.colour(Tone::Paper)),
        ));
    }
    self::track(ui, view, rect, timeline);
}

fn track<G: Game>(ui: &Ui, view: &View, rect: Rect, timeline: &Timeline<G>) {
    let last = timeline.last_frame().max(1);
    if let Some(share) = slider(ui, view, rect, "timeline", f64::from(timeline.frame()) / f64::from(last)) {
        view.send(GameCommand::Seek((share * f64::from(last)).round() as u32));
    }
}

fn diamond(ui: &Ui, view: &View, centre: Pos2, events: Events) {
    let tone = events.iter().map(|event| match event {
        Event::Hit | Event::Ceiling | Event::Floor | Event::Escaped | Event::Tunnel => Tone::Overlap,
        Event::Score | Event::LeftGoal | Event::RightGoal => Tone::Miss,
        Event::LeftPaddle | Event::RightPaddle | Event::PaddleEnd => Tone::Across,
        _ => Tone::Border,
    });
    let corners = [(0.0, -6.5), (5.5, 0.0), (0.0, 6.5), (-5.5, 0.0)].map(|(x, y)| centre + vec2(x, y));
    ui.painter().add(Shape::convex_polygon(
        corners.into(),
        view.colour(tone.last().unwrap_or(Tone::Border)),
        Stroke::NONE,
    ));
}
