//! Each game's settings. A change replays the recorded inputs under the new settings.

use eframe::egui::{Ui, pos2, vec2};

use crate::collision::Court;
use crate::figure::{Tone, typeset};
use crate::game::flappy::{Flappy, Flight};
use crate::game::pong::{Player, Pong};
use crate::geometry::Num;
use crate::session::{Command, Extra};
use crate::ui::theme::{SMALL, TARGET};
use crate::ui::widgets::{Button, choices, count_field, number_field};
use crate::ui::{View, paint};

/// A setting's message, and the number behind it.
enum Setting<'a> {
    Length(&'a str, &'a mut Num),
    Count(&'a str, &'a mut u32),
}

pub fn flappy(ui: &mut Ui, view: &View) {
    let now = view.bench.flappy.timeline.game();
    choices(
        ui,
        Flight::ALL.map(|flight| {
            let choice = Button::new(view, &format!("flight-{}", flight.name())).on(flight == now.flight);
            choice.sends(Command::SetFlappy(Flappy { flight, ..now.clone() }))
        }),
    );
    let mut game = now.clone();
    edit(
        ui,
        view,
        &mut [
            Setting::Length("setting-radius", &mut game.radius),
            Setting::Length("setting-gap", &mut game.gap),
            Setting::Length("setting-speed", &mut game.speed),
            Setting::Count("setting-seed", &mut game.seed),
        ],
    );
    if game != *now {
        view.send(Command::SetFlappy(game));
    }
    let next_course = Flappy { seed: now.seed.wrapping_add(1), pipes: Vec::new(), ..now.clone() };
    choices(ui, [Button::new(view, "new-course").sends(Command::NewFlappy(next_course))]);
}

pub fn pong(ui: &mut Ui, view: &View) {
    let now = *view.bench.pong.timeline.game();
    choices(
        ui,
        [("court-standard", Pong::free_play()), ("court-tiny", Pong::tiny())].map(|(key, game)| {
            let choice = Button::new(view, key).on(game.court.size == now.court.size);
            choice.sends(Command::NewPong(Pong { players: now.players, rule: now.rule, ..game }))
        }),
    );
    let (human, computer) = (Player::Human, Player::Computer);
    let line_ups =
        [("players-one", [human, computer]), ("players-two", [human, human]), ("players-none", [computer, computer])];
    choices(
        ui,
        line_ups.map(|(key, players)| {
            Button::new(view, key).on(players == now.players).sends(Command::SetPong(Pong { players, ..now }))
        }),
    );
    let mut game = now;
    edit(
        ui,
        view,
        &mut [
            Setting::Length("setting-speed", &mut game.speed),
            Setting::Length("setting-speed-up", &mut game.speed_up),
            Setting::Length("setting-ball-size", &mut game.court.ball_size),
            Setting::Length("setting-paddle-speed", &mut game.paddle_speed),
            Setting::Length("setting-paddle-width", &mut game.court.paddle_size.x),
            Setting::Length("setting-paddle-height", &mut game.court.paddle_size.y),
            Setting::Count("setting-play-to", &mut game.play_to),
            Setting::Count("setting-seed", &mut game.seed),
        ],
    );
    if game.court != now.court {
        let centred = |court: Court| Court::centred(court.size, court.ball_size, court.paddle_size);
        // A prepared scene keeps its positions for as long as they are possible.
        if now.court == centred(now.court) || game.court.check_start().is_err() {
            game.court = centred(game.court);
        }
    }
    if game != now {
        view.send(Command::SetPong(game));
    }
    let coordinates = Button::new(view, "show-coordinates").on(view.session.shows(Extra::Coordinates));
    choices(ui, [coordinates.sends(Command::Toggle(Extra::Coordinates))]);
}

/// Two settings to a row.
fn edit(ui: &mut Ui, view: &View, settings: &mut [Setting]) {
    const BOX_WIDTH: f32 = 72.0;
    for pair in settings.chunks_mut(2) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET + 4.0));
        let halves = row.shrink2(vec2(0.0, 2.0)).split_left_right_at_fraction(0.5);
        for (setting, half) in pair.iter_mut().zip([halves.0, halves.1]) {
            let (Setting::Length(key, _) | Setting::Count(key, _)) = setting;
            let (name, field) = (view.say(key), half.with_min_x(half.right() - BOX_WIDTH));
            let label = typeset(&name, SMALL, (half.width() - BOX_WIDTH - 16.0).floor());
            paint::line(ui.painter(), view, pos2(field.left() - 8.0 - label.width, half.center().y), &label, Tone::Ink);
            let name = crate::figure::notation::plain(&name);
            match setting {
                Setting::Length(_, value) => **value = number_field(ui, view, field, &name, **value).unwrap_or(**value),
                Setting::Count(_, value) => **value = count_field(ui, view, field, &name, **value).unwrap_or(**value),
            }
        }
    }
}
