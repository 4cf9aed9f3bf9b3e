//! Each game's settings. A change replays the recorded inputs under the new settings.

use eframe::egui::{Ui, pos2, vec2};

use crate::figure::{Tone, typeset};
use crate::game::flappy::{Flappy, Flight};
use crate::game::pong::{Player, Pong};
use crate::session::{Action, Command, Extra, Field};
use crate::ui::theme::{SMALL, TARGET};
use crate::ui::widgets::{Button, choices, field};
use crate::ui::{View, paint};

pub fn flappy(ui: &mut Ui, view: &View) {
    let now = view.screens.flappy.timeline.game();
    choices(
        ui,
        Flight::ALL.map(|flight| {
            let choice = Button::new(view, &format!("flight-{}", flight.name()));
            choice.chooses(flight == now.flight, Command::SetFlappy(Flappy { flight, ..now.clone() }))
        }),
    );
    numbers(ui, view);
    choices(ui, [reset(view)]);
}

pub fn pong(ui: &mut Ui, view: &View) {
    let now = view.screens.pong.timeline.game();
    choices(
        ui,
        [("court-standard", Pong::free_play()), ("court-tiny", Pong::tiny())].map(|(key, game)| {
            let on_it = Command::NewPong(Pong { players: now.players, rule: now.rule.clone(), ..game });
            Button::new(view, key).chooses(game.court.size == now.court.size, on_it)
        }),
    );
    let (human, computer) = (Player::Human, Player::Computer);
    let line_ups =
        [("players-one", [human, computer]), ("players-two", [human, human]), ("players-none", [computer, computer])];
    choices(
        ui,
        line_ups.map(|(key, players)| {
            Button::new(view, key).chooses(players == now.players, Command::SetPong(Pong { players, ..now.clone() }))
        }),
    );
    numbers(ui, view);
    let coordinates = Button::new(view, "show-coordinates").on(view.session.shows(Extra::Coordinates));
    choices(ui, [coordinates.sends(Command::Toggle(Extra::Coordinates)), reset(view)]);
}

fn reset<'a>(view: &'a View) -> Button<'a> {
    Button::action(view, Action::Reset)
}

/// Two settings to a row.
fn numbers(ui: &mut Ui, view: &View) {
    const BOX_WIDTH: f32 = 72.0;
    for pair in view.session.settings().chunks(2) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET + 4.0));
        let halves = row.shrink2(vec2(0.0, 2.0)).split_left_right_at_fraction(0.5);
        for ((key, value), half) in pair.iter().zip([halves.0, halves.1]) {
            let rect = half.with_min_x(half.right() - BOX_WIDTH);
            let label = typeset(&view.say(key), SMALL, (half.width() - BOX_WIDTH - 16.0).floor());
            paint::line(ui.painter(), view, pos2(rect.left() - 8.0 - label.width, half.center().y), &label, Tone::Ink);
            field(ui, view, rect, Field::Setting(key), value);
        }
    }
}
