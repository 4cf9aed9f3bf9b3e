//! Playing big, and then explaining.

use eframe::egui::{Key, pos2};
use nearmiss::document::scene::Scene;
use nearmiss::game::flappy::{Flappy, Flight};
use nearmiss::game::{Button, Event, Game, Input};
use nearmiss::geometry::Num;
use nearmiss::session::{Command, Controls, Extra, GameCommand, Screen, Session};

use crate::support::*;
use crate::user::User;

fn flappy(user: &mut User) -> Flappy {
    user.session().screens.flappy.timeline.game().clone()
}

#[test]
fn a_first_start_is_ready_to_tap_and_the_probe_invites_one_drag() {
    let mut user = User::with(Session::speaking([]), [1280.0, 720.0]);
    user.sees("Tap Space").does_not_see("Centre inside?").click("Constant sinking").sees("Hold Space");
    user.click("Probe").sees("Drag the circle").press(Key::ArrowUp).press(Key::R).does_not_see("Drag the circle");
    assert_eq!((Flappy::free_play().flight, flappy_scene("").recording.game.flight), (Flight::Gravity, Flight::Steady));
}

#[test]
fn the_proof_comes_in_at_a_pause_and_stays_if_it_is_pinned() {
    let mut user = User::new();
    user.click("Flappy").press(Key::Space).does_not_see("Centre inside?").press(Key::P).sees("At the floor? No: ");
    let place = user.place_of("Open in Probe");
    user.press(Key::Period).press(Key::Comma);
    assert_eq!(user.place_of("Open in Probe"), place);
    user.press(Key::P).does_not_see("Centre inside?").send(Command::Toggle(Extra::PinnedProof)).sees("Centre inside?");
    assert!(user.session().screens.is_playing());
}

#[test]
fn each_try_has_new_pipes_unless_the_same_are_asked_for_or_listed() {
    let mut user = User::new();
    user.click("Flappy").send(GameCommand::RunTo(99)).click("Play again").sees("Frame 0");
    assert_eq!(flappy(&mut user).seed, 2);
    user.send(GameCommand::RunTo(99)).click("The same again").sees("Frame 0");
    assert_eq!(flappy(&mut user).seed, 2);
    user.session().open(scene("[flappy]\npipes = [[448, 70]]"));
    assert_eq!(flappy(user.send(GameCommand::RunTo(99)).does_not_see("The same again").press(Key::Enter)).seed, 1);
}

/// Hovers at y = 200 and 197 past a pipe whose lower half begins at `gap_top + 130`.
fn hovering(gap_top: &str, more_pipes: &str) -> Scene {
    let flaps = Vec::from_iter((0..90).map(|n| format!("[{0}, {0}, 'flap']", 2 * n + 1))).join(",");
    scene(&format!("[flappy]\npipes = [[460, {gap_top}]{more_pipes}]\ninputs = [{flaps}]"))
}

#[test]
fn a_near_miss_is_a_pass_within_a_quarter_of_the_radius_and_is_in_no_trace() {
    for (gap_top, is_near) in [("100.000001", true), ("101.6", true), ("107.5", true), ("107.500001", false)] {
        let mut session = Session::default();
        session.open(hovering(gap_top, ""));
        let events = session.screens.flappy.timeline.events();
        let (_, scored) = events.iter().find(|(_, events)| events.has(Event::Score)).unwrap();
        assert_eq!((scored.has(Event::NearMiss), scored.names().as_str()), (is_near, "score"), "{gap_top}");
    }
}

#[test]
fn a_near_miss_is_cheered_and_opens_as_a_proof_from_its_mark() {
    let mut user = User::new();
    user.session().open(hovering("101.6", ""));
    user.press(Key::P).wait(55).sees("Near miss! 1.6 px").press(Key::P).wait(30).click("Last near miss");
    user.sees("Frame 20").sees("Clear of the lower pipe, but only by 1.6 px.");
    let line = user.send(GameCommand::Seek(0)).slider("Timeline").shrink2([12.0, 0.0].into());
    let share = 20.0 / user.session().screens.flappy.timeline.last_frame() as f32;
    user.click_at(pos2(line.left() + line.width() * share, line.top() + 8.0)).sees("Frame 20");
    user.send(GameCommand::Seek(0)).send(GameCommand::Event(nearmiss::session::Direction::Forward)).sees("Frame 20");
}

#[test]
fn a_flat_hit_says_so_and_offers_the_closest_corner() {
    let mut user = User::new();
    user.session().open(hovering("104", ", [700, 250]"));
    user.send(GameCommand::Seek(u32::MAX)).wait(30).sees("A flat hit").click("Closest corner");
    user.sees("Frame 16").sees("d ≈ 27.50").does_not_see("A flat hit");
}

#[test]
fn a_horizontal_edge_folds_in_place_and_the_floor_is_a_check_like_the_others() {
    let mut user = User::new();
    user.session().open(scene("[flappy]\nbird_y = 152\npipes = [[448, 70]]\nframe = 9"));
    user.wait(30)
        .click("Meets the top edge")
        .sees("Near enough to the line?")
        .click("Fold")
        .sees("O(400, 179) ↦ O′(179, 400)");
    let saved = user.session().document();
    assert_eq!(Scene::read(saved.as_bytes()), Ok(user.session().screens.scene()));
    user.click("At the floor").sees("179 + 30 = 209 < 400").sees("has hit the lower pipe");
}

#[test]
fn the_best_score_counts_live_play_and_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    let session = user.click("Flappy").press(Key::P).session();
    while session.screens.flappy.timeline.state().score < 3 {
        let (game, state) = (session.screens.flappy.timeline.game(), session.screens.flappy.timeline.state());
        assert!(!game.is_over(state));
        let next = state.obstacles.iter().find(|next| next.x + game.pipe_width + game.radius >= game.bird_x()).unwrap();
        let flaps = state.bird_y > next.gap_top + Num::whole(95) && !state.flapping;
        session.apply(
            GameCommand::Controls(Controls { pressed: Input::NONE.with(Button::Flap, flaps), ..Controls::default() })
                .into(),
        );
        session.apply(Command::PassTime(1.0 / 60.0));
    }
    user.press(Key::P).press(Key::Enter).rest();
    assert_eq!(User::at(folder.path()).session().screens.best_score(), Some(3));
    user.session().open(scene("[flappy]\ngap = 400"));
    assert_eq!(user.session().screens.best_score(), None);
}

#[test]
fn pongs_last_bounce_holds_still_until_the_next() {
    let mut user = User::new();
    user.session().open(scene("[pong]\nball = [28, 110]"));
    user.wait(1).sees("Each bounce shows here").press(Key::P);
    for _ in 0..2 {
        user.wait(12).sees("Last bounce, frame 2").sees("24 = 16 + 8").sees("88 ≤ 106 ≤ 144");
    }
    user.wait(20).sees("Last bounce, frame 38").sees("Top wall");
}

#[test]
fn the_further_pairs_open_from_one_entry_and_a_notice_has_room_of_its_own() {
    let mut user = User::new();
    user.click("Vertical edge").does_not_see("Two circles").click("More shapes").click("Two circles");
    assert_eq!((user.session().sheet, user.session().screens.screen), (None, Screen::Probe));
    let before = user.place_of("Show everything");
    user.send(Command::OpenLink("#v1.damaged".into()));
    assert!(user.place_of("Show everything").y < before.y - 40.0);
}

#[test]
fn space_plays_again_only_once_the_tapping_has_stopped() {
    let mut user = User::new();
    user.click("Flappy").press(Key::Space).wait(70).sees("Frame 60");
    (0..8).for_each(|_| _ = user.press(Key::Space).wait(25).sees("Frame 60"));
    user.wait(60).press(Key::Space).sees("Tap Space");
}

#[test]
fn the_clicker_steps_the_proof_of_a_crash() {
    let mut user = User::new();
    user.session().open(scene("[flappy]\nbird_y = 146\npipes = [[448, 70]]\nframe = 10"));
    user.wait(1)
        .sees("3. Pythagoras")
        .press(Key::PageDown)
        .sees("1. Near enough")
        .press(Key::PageDown)
        .sees("2. Slide");
}

#[test]
fn playing_again_after_a_closed_symptom_is_the_ordinary_game() {
    let mut user = User::new();
    user.list_symptoms().click("The bird cuts").click("Back to the exact rule").press(Key::Enter);
    assert_eq!(flappy(&mut user), Flappy::free_play());
}
