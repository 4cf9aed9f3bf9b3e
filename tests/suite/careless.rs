//! Double clicks, stray thumbs and keys that could go to the wrong place.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers, Pos2, Role, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use nearmiss::document::lesson::course;
use nearmiss::document::scene::ProbeKind;
use nearmiss::game::Input;
use nearmiss::geometry::Num;
use nearmiss::session::{Command, Handle, Preferences, ProbeCommand};

use crate::support::{against_rect, against_segment, load, scene};
use crate::user::{User, key, pointer, touch};

impl User {
    fn focused(&self) -> String {
        let focused = self.0.root().children_recursive().filter(|node| node.is_focused()).last();
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }
}

#[test]
fn a_double_click_answers_once() {
    let mut user = User::new();
    user.click("Lessons").click("3. ").start_typing("Answer", "10");
    user.double_click("Check").click("Check").double_click("Hint");
    let record = user.session().course.progress.task(&course()[2], 0);
    assert_eq!((record.wrong_answers, record.hints), (1, 1));

    for reduces_motion in [false, true] {
        let mut user = User::new();
        user.send(Command::Prefer(Preferences { reduces_motion, ..Preferences::default() }));
        user.click("Lessons")
            .send(nearmiss::session::LessonCommand::Open(course()[8].clone()))
            .click("Next")
            .double_click("↙ Down-left")
            .wait(90);
        let attempt = user.attempt();
        assert_eq!((attempt.arrows_done, attempt.wrong_answers), (1, 0));
    }
}

#[test]
fn a_double_click_on_next_is_two_steps() {
    let mut user = User::new();
    user.double_click("Next").sees("Step 5 of 5");
}

#[test]
fn no_tap_on_the_game_wipes_a_crash_and_playing_again_keeps_the_settings() {
    let mut user = User::new();
    user.click("Flappy")
        .click("Settings")
        .type_into("Radius r", "20")
        .press(Key::Escape)
        .chord(Modifiers::SHIFT, Key::Period);
    let crash = user.session().screens.frame();
    for (x, y) in (0..11).flat_map(|x| (0..8).map(move |y| (x, y))) {
        user.click_at(Pos2::new(40.0 + 110.0 * x as f32, 90.0 + 70.0 * y as f32));
    }
    user.sees(&format!("Frame {crash}")).click("Play again").sees("Frame 0");
    assert_eq!(user.session().screens.flappy.timeline.game().radius, Num::whole(20));
}

#[test]
fn a_lit_hold_button_stays_with_its_game() {
    let mut user = User::new();
    user.click("Flappy").press(Key::Period).wait(30).click("Hold: Flap").session().open(scene("[flappy]\nframes = 30"));
    assert_eq!(user.wait(1).press(Key::Period).session().screens.scene().recorded_frames(), 30);
}

#[test]
fn a_key_that_is_held_for_the_first_step_gives_that_step() {
    for (screen, held) in [("Pong", Key::W), ("Flappy", Key::Space)] {
        let mut user = User::new();
        user.click(screen).0.key_down(held);
        user.wait(25).press(Key::Period).wait(10);
        let screens = &user.session().screens;
        assert_eq!((screens.frame(), screens.scene().recorded_frames(), screens.is_playing()), (1, 1, false));
        assert_ne!(screens.pong.timeline.input_at(1) | screens.flappy.timeline.input_at(1), Input::NONE);
    }
}

#[test]
fn a_pinch_moves_no_shape_and_does_not_jump() {
    for start in [(170.0, 60.0), (100.0, 150.0)] {
        let mut user = User::new();
        let (shapes, first) = (user.shapes(), user.window().probe_position(start.into()).unwrap());
        let (second, spread) = (first + vec2(160.0, 200.0), vec2(16.0, 20.0));
        let middle = first.lerp(second, 0.5);
        let scale = user.window().probe_position((start.0 + 1.0, start.1).into()).unwrap().x - first.x;
        let under_middle = (start.0 + f64::from(80.0 / scale), start.1 + f64::from(100.0 / scale));
        // In the order in which a browser reports them.
        for events in [
            vec![pointer(first, true)],
            vec![pointer(first, true), touch(1, TouchPhase::Start, first)],
            vec![pointer(second, true)],
            vec![pointer(first, true), touch(2, TouchPhase::Start, second)],
            vec![
                Event::PointerMoved(first - spread),
                touch(1, TouchPhase::Move, first - spread),
                touch(2, TouchPhase::Move, second + spread),
            ],
            vec![pointer(second + spread, false), touch(2, TouchPhase::End, second + spread)],
            vec![Event::PointerMoved(first), touch(1, TouchPhase::Move, first)],
            vec![pointer(first, false), touch(1, TouchPhase::End, first), Event::PointerGone],
        ] {
            user.at_once(events);
        }
        let [at, beside] =
            [0.0, 1.0].map(|x| user.window().probe_position((under_middle.0 + x, under_middle.1).into()).unwrap());
        assert_eq!(user.shapes(), shapes);
        assert!(at.distance(middle) < 1.0 && ((beside.x - at.x) / scale - 1.2).abs() < 0.01, "{at:?} {middle:?}");
    }
}

#[test]
fn arrows_move_the_slider_that_has_the_focus_and_no_shape() {
    let mut user = User::new();
    let shapes = user.send(ProbeCommand::Choose(ProbeKind::Horizontal)).shapes();
    user.0.get_by_role(Role::Slider).focus();
    user.wait(2).press(Key::ArrowLeft).press(Key::ArrowLeft);
    assert_eq!((user.shapes(), user.session().screens.probe.fold), (shapes, 0.8));
}

#[test]
fn an_end_or_a_corner_that_is_nudged_past_the_other_carries_on() {
    let mut user = User::new();
    user.0.get_by_label("End A").focus();
    (0..12).for_each(|_| _ = user.wait(1).chord(Modifiers::SHIFT, Key::ArrowDown));
    assert_eq!((user.shapes(), user.focused()), (against_segment("170 60 50", "200 180 200 220"), "End B".into()));
    user.press(Key::Escape)
        .send(ProbeCommand::Choose(ProbeKind::Rect))
        .send(ProbeCommand::Select(Handle::Corner(1, 0)));
    (0..13).for_each(|_| _ = user.chord(Modifiers::SHIFT, Key::ArrowDown));
    assert_eq!(user.shapes(), against_rect("120 60 50", "150 210 140 20"));
}

#[test]
fn the_focus_stays_in_an_open_menu() {
    let mut user = User::new();
    user.click("Rule");
    let stops = [
        Key::ArrowDown,
        Key::ArrowDown,
        Key::Tab,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::Tab,
        Key::ArrowUp,
        Key::ArrowUp,
    ]
    .map(|key| user.press(key).focused());
    assert_eq!(stops, ["Exact", "Bounding box", "No d", "Floats", "Whole line", "Exact", "Whole line", "Floats"]);
    user.press(Key::Enter).sees("Faulty rule: Floats");
}

#[test]
fn a_menu_gives_way_to_a_choice_or_a_key() {
    let mut user = User::new();
    user.click("Pong").click("1×").click("0.5×").does_not_see("Playback speed");
    user.click("0.5×").press(Key::Period).sees("Frame 1").does_not_see("Playback speed");
}

#[test]
fn the_lit_court_restarts_nothing_and_the_tiny_one_stays_slow() {
    let mut user = User::new();
    user.click("Pong").press(Key::Period).click("Settings").click("Full court").sees("Frame 1").click("Tiny court");
    let saved = user.press(Key::Period).press(Key::R).sees("0.1×").session().document();
    User::new().send(load("tiny.toml", saved)).sees("0.1×");
}

#[test]
fn the_question_mark_works_again_after_shift_was_lifted_first() {
    let mut user = User::new();
    user.at_once([key(Key::Questionmark, true), key(Key::Slash, false)]).sees("Everywhere");
    user.at_once([key(Key::Questionmark, true), key(Key::Questionmark, true), key(Key::Slash, false)])
        .does_not_see("Everywhere");
}

#[test]
fn a_mac_is_told_of_cmd() {
    let mut user = User::new();
    user.0.ctx.set_os(OperatingSystem::Mac);
    user.press(Key::F1).sees("Cmd+Z").does_not_see("Ctrl");
    user.0.ctx.set_os(OperatingSystem::Windows);
    user.wait(1).sees("Ctrl+Z");
}
