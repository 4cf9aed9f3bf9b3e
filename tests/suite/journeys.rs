//! The real panes, driven as a person drives them.

use eframe::egui::{Event, Key, Modifiers, Role, Shape, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use nearmiss::geometry::Num;
use nearmiss::session::{Command, Effect, Session};

use crate::support::*;
use crate::user::{User, touch};

#[test]
fn dragging_the_circle_moves_the_proof_and_one_undo_takes_it_back() {
    let mut user = User::new();
    user.sees("Touch. The circle just reaches A.").sees("d = √(50² − 30²) = 40");
    user.drag((150.0, 70.0), (149.0, 50.0)).sees("Miss.").sees("d = √(50² − 31²) ≈ 39.23");
    user.drag((169.0, 40.0), (20.0, 140.0)).sees("Too far").sees("50² − 180² = −29900 < 0");
    user.chord(Modifiers::COMMAND, Key::Z).sees("39.23").click("Undo").sees("Touch.");
    user.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z).sees("39.23");
}

#[test]
fn a_drag_snaps_to_an_exact_touch_unless_snapping_is_off() {
    let mut user = User::new();
    user.drag((170.0, 60.0), (187.3, 50.4));
    assert_eq!(user.shapes(), against_segment("186 52 50", "200 100 200 180"));
    user.click("Snap").drag((186.0, 52.0), (161.3, 68.4));
    assert_eq!(user.shapes(), against_segment("161.3 68.4 50", "200 100 200 180"));
}

#[test]
fn the_rim_the_ends_and_the_edge_all_drag() {
    let mut user = User::new();
    user.drag((130.0, 30.0), (146.0, 42.0)).drag((200.0, 180.0), (230.0, 40.0)).drag((200.0, 75.0), (260.0, 85.0));
    assert_eq!(user.shapes(), against_segment("170 60 30", "260 50 260 110"));
}

#[test]
fn a_lost_circle_comes_back_with_one_click() {
    let mut user = User::new();
    user.does_not_see("Bring it back")
        .drag((330.0, 140.0), (10.0, 140.0))
        .click("Bring it back")
        .does_not_see("Bring it back");
}

#[test]
fn the_keyboard_moves_handles_and_steps_the_proof() {
    let mut user = User::new();
    user.press(Key::ArrowUp).chord(Modifiers::SHIFT, Key::ArrowLeft);
    assert!((0..60).any(|_| user.press(Key::Tab).0.get_by_label("End B").is_focused()), "Tab never gets to B");
    user.press(Key::ArrowDown).press(Key::ArrowDown);
    assert_eq!(user.shapes(), against_segment("160 59 50", "200 100 200 182"));
    user.press(Key::PageDown).sees("Step 4 of 5").sees("y₂ + d = 182 + 30 = 212").press(Key::R).sees("Touch.");
}

#[test]
fn tab_goes_to_the_handles_first_and_selects_a_boxs_number() {
    let mut user = User::new();
    user.press(Key::Tab).press(Key::Tab).press(Key::ArrowRight);
    user.0.get_by_role_and_label(Role::TextInput, "cx").click();
    user.wait(2).press(Key::Tab).0.event(Event::Text("7".into()));
    user.wait(1).press(Key::Enter);
    assert_eq!(user.shapes(), against_segment("170 7 51", "200 100 200 180"));
}

#[test]
fn a_proof_that_is_built_up_keeps_its_verdict_to_the_end() {
    let mut user = User::new();
    user.press(Key::H).click("Build it up");
    (0..4).for_each(|_| _ = user.press(Key::PageDown).does_not_see("Touch"));
    user.sees("Step 5 of 5").press(Key::PageDown).sees("Touch");
}

#[test]
fn leaving_a_symptom_leads_back_to_the_ordinary_game() {
    let mut user = User::new();
    user.list_symptoms().click("The bird cuts").press(Key::R).sees("Faulty rule").sees("Press P to play");
    user.click("Back to the exact rule").press(Key::R).does_not_see("Faulty rule").sees("Tap Space");
}

#[test]
fn the_keyboard_pans_and_zooms_without_moving_a_shape() {
    let mut user = User::new();
    let (shapes, before) = (user.shapes(), user.session().screens.probe.view());
    user.chord(Modifiers::COMMAND, Key::ArrowRight).press(Key::Plus);
    let after = user.session().screens.probe.view();
    assert!(after.center().x > before.center().x && after.width() < before.width() && user.shapes() == shapes);
}

#[test]
fn typed_numbers_are_exact_and_bad_ones_change_nothing() {
    let mut user = User::new();
    user.type_into("cx", "64,4").type_into("cy", "140").type_into("r", "10").type_into("x", "54.4").sees("Touch.");
    user.type_into("r", "−1")
        .sees("A radius cannot be negative.")
        .type_into("cy", "abc")
        .sees("“abc” is not a number.");
    assert_eq!(user.shapes(), against_segment("64.4 140 10", "54.4 100 54.4 180"));
}

#[test]
fn building_up_and_hiding_answers_keep_results_back() {
    let mut user = User::new();
    user.click("Build it up").sees("Step 1 of 5").does_not_see("d = 40").click("Next").click("Next").sees("d = 40");
    user.click("Build it up")
        .click("Hide answers")
        .does_not_see("Touch")
        .does_not_see("d = 40")
        .press(Key::PageDown)
        .sees("Touch")
        .sees("Step 3 of 5");
    user.press(Key::ArrowUp).does_not_see("Miss");
}

#[test]
fn the_fold_plays_and_a_rectangles_edge_opens_its_own_proof() {
    let mut user = User::new();
    user.click("Vertical edge").click("Horizontal edge").sees("O(170, 50) ↦ O′(50, 170)").click("Fold");
    assert!(user.session().screens.probe.fold < 0.5);
    user.wait(60)
        .sees("A′(90, 200); ")
        .click("Horizontal edge")
        .click("Rectangle")
        .click("Meets the top edge")
        .click("Open its proof");
    user.sees("|60 − 100| = 40 ≤ 50").click("Whole rectangle").sees("Centre inside?");
}

#[test]
fn the_lit_python_is_copied_as_a_program() {
    let mut user = User::new();
    user.click("Copy the Python").does_not_see("Copied.");
    let [Effect::Copy { text }] = &user.effects()[..] else { panic!("nothing copied") };
    assert!(text.contains("import math\n") && text.contains("def hits_vertical(") && !text.contains('@'));
}

#[test]
fn flappy_is_stepped_with_a_held_input_crashes_and_opens_in_the_probe() {
    let mut user = User::new();
    user.session().open(scene("[flappy]\nbird_y = 152\npipes = [[448, 70]]\nframes = 1"));
    user.wait(30).click("Hold: Flap").press(Key::Period).click("Hold: Flap").click("Next frame").sees("Frame 2");
    user.chord(Modifiers::SHIFT, Key::Period).sees("Frame 10").sees("Touch. Lower pipe.").sees("176 ≤ 176 ≤ 424");
    user.press(Key::Space)
        .wait(5)
        .sees("Frame 10")
        .press(Key::Comma)
        .sees("Miss.")
        .press(Key::ArrowRight)
        .click("Open in Probe");
    assert_eq!(user.shapes(), against_rect("400 176 30", "418 200 60 200"));
    user.click("Flappy").sees("Frame 10").press(Key::Enter).sees("Frame 0");
}

#[test]
fn flappy_starts_on_its_key_and_pauses_when_the_window_loses_focus() {
    let mut user = User::new();
    user.click("Flappy").wait(10).sees("Frame 0").0.key_down(Key::Space);
    user.wait(11).0.event(Event::WindowFocused(false));
    user.wait(20).sees("Frame 10");
    assert_eq!(user.session().screens.flappy.timeline.state().bird_y, Num::ONE * 665 / 4);
    user.click("Obstacles").sees("1 670 ");
}

#[test]
fn a_click_on_the_game_flaps() {
    let mut user = User::new();
    let sky = pos2(200.0, 200.0);
    user.click("Flappy").drag_between(sky, sky).wait(5);
    let timeline = &user.session().screens.flappy.timeline;
    assert_eq!(timeline.read(1..=1, |_, state| state.bird_y), [Num::ONE * 391 / 2]);
    assert!(!timeline.state().flapping);
}

#[test]
fn pong_is_stepped_to_a_bounce_and_opens_in_the_probe() {
    let mut user = User::new();
    user.session().open(scene("[pong]\nball = [28, 110]"));
    user.wait(1).sees("state is ↖ Up-left").press(Key::PageDown).sees("25 ≠ 16 + 8").press(Key::PageDown);
    user.sees("horizontal flips, vertical stays")
        .sees("24 = 16 + 8")
        .sees("88 ≤ 106 ≤ 144")
        .sees("state is ↗ Up-right")
        .sees("2 24 106 ↗ left paddle");
    user.click("At the bottom wall").press(Key::PageUp).sees("Is the ball’s top at the wall?").sees("Frame 2");
    user.click("Open in Probe").sees("(24, 106)").sees("Step 1 of 6");
}

#[test]
fn two_fingers_move_two_paddles() {
    let mut user = User::new();
    user.click("Pong").click("Settings").click("Two players").press(Key::Escape);
    for (finger, pos) in [(1, pos2(150.0, 80.0)), (2, pos2(740.0, 630.0))] {
        user.0.event(touch(finger, TouchPhase::Start, pos));
    }
    let paddles = user.wait(30).session().screens.pong.timeline.state().court.paddles;
    assert_eq!(paddles.map(|paddle| paddle.y), [Num::ZERO, Num::whole(192)]);
}

#[test]
fn settings_replay_the_run_and_impossible_ones_are_refused() {
    let mut user = User::new();
    user.click("Flappy")
        .chord(Modifiers::SHIFT, Key::Period)
        .sees("Frame 37")
        .click("Settings")
        .type_into("Radius r", "60")
        .sees("Frame 33");
    user.type_into("Gap", "100").sees("more than twice the radius");
    assert_eq!(user.session().screens.flappy.timeline.game().gap, Num::whole(150));
}

#[test]
fn a_symptom_plays_itself_and_leads_to_both_decisions_and_the_cure() {
    let mut user = User::new();
    user.list_symptoms().click("The ball goes through").wait(80).sees("Faulty rule: Textbook").sees("Frame 62");
    user.click("Go to the first mistake").sees("Frame 56").sees("22 ≠ 16 + 8").sees("24 = 16 + 8");
    user.click("Why?")
        .sees("does not divide the distance")
        .sees("level = p.y - s <= y <= p.y + p.h")
        .press(Key::Escape);
    user.click("Back to the exact rule").does_not_see("Faulty rule").sees("horizontal flips");
}

#[test]
fn a_mystery_hides_the_rule_until_it_is_guessed() {
    let mut user = User::with(Session::default(), [1280.0, 1100.0]);
    user.list_symptoms()
        .click("Mystery mode")
        .does_not_see("Edges only")
        .click("A circle right inside")
        .does_not_see("Edges only");
    user.click("Guess the rule")
        .click("No d")
        .sees("Not that one")
        .click("Guess the rule")
        .click("Edges only")
        .sees("meets none of its edges");
}

#[test]
fn a_counterexample_for_floats_shows_the_negative_number_under_the_root() {
    let mut user = User::new();
    user.click("Rule: Exact")
        .click("Floats")
        .sees("happens to be right")
        .click("Show me a counterexample")
        .sees("It is wrong here")
        .sees("d ≈ √(−");
    assert!(fools(&user.shapes(), &preset("float")));
}

#[test]
fn what_if_repaints_past_inputs_in_one_undo_step() {
    let mut user = User::new();
    user.session().open(scene("[flappy]"));
    user.wait(1).chord(Modifiers::SHIFT, Key::Period).sees("met the floor").click("What if?");
    let lane = user.0.get_by_label("Flap in frame 57").rect();
    user.drag_between(lane.left_center() + vec2(5.0, 0.0), lane.left_center() + vec2(135.0, 0.0))
        .does_not_see("met the floor");
    assert_eq!(user.session().screens.flappy.timeline.state().bird_y, Num::whole(311));
    user.click("Undo").sees("met the floor");
}

#[test]
fn every_screen_comes_to_rest_at_every_size() {
    for size in [[1280.0, 720.0], [1024.0, 600.0], [390.0, 800.0], [40.0, 30.0]] {
        let mut user = User::with(Session::default(), size);
        for screen in nearmiss::session::Screen::ALL {
            user.session().apply(Command::Show(screen));
            assert!(user.0.try_run().is_ok(), "{screen:?} keeps repainting at {size:?}");
        }
    }
}

#[test]
fn a_click_on_flappy_starts_it() {
    let (mut user, on_the_game) = (User::new(), pos2(300.0, 250.0));
    user.click("Flappy").drag_between(on_the_game, on_the_game);
    assert!(user.session().screens.flappy.timeline.frame() > 0);
}

#[test]
fn a_faulty_rule_is_not_called_right_beside_a_different_verdict() {
    let mut user = User::new();
    user.click("Rule").click("Bounding box").sees("Overlap.").sees("the exact verdict is “Touch”");
    user.type_into("cy", "140").sees("It happens to be right here.");
}

#[test]
fn a_low_window_keeps_the_proof_in_view_and_its_numbers_in_a_menu() {
    let mut user = User::with(Session::default(), [640.0, 360.0]);
    assert!(user.0.get_by_label_contains("Pythagoras").rect().top() < 300.0);
    user.click("More").type_into("cy", "59.999999").sees("Miss.");
}

#[test]
fn a_box_shows_every_digit_of_a_long_number() {
    for (typed, shown) in [("170.000001", "170.\n000001"), ("-999999.999999", "−999999.\n999999"), ("59.5", "59.5")] {
        let mut user = User::new();
        user.type_into("cx", typed).0.event(Event::PointerGone);
        let field = user.wait(2).0.get_by_role_and_label(Role::TextInput, "cx").rect();
        let in_field = user.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) if field.contains_rect(text.visual_bounding_rect()) => Some(text.galley.text()),
            _ => None,
        });
        assert_eq!(Vec::from_iter(in_field), [shown]);
    }
}

#[test]
fn escape_in_a_settings_box_drops_the_edit_and_keeps_the_menu() {
    let mut user = User::new();
    user.click("Pong").click("Settings").start_typing("Speed", "9").press(Key::Escape).sees("Two players");
    assert_eq!(user.session().screens.pong.timeline.game().speed, Num::whole(2));
}
