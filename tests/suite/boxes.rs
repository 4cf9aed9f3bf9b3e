//! A typed value counts, whatever comes next.

use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use nearmiss::document::lesson::{Outcome, course};
use nearmiss::document::scene::ProbeKind;
use nearmiss::geometry::Num;
use nearmiss::session::{Command, Effect, LessonCommand, ProbeCommand, Screen, Session, Sheet};

use crate::support::{against_rect, against_segment};
use crate::user::{User, key, pointer};

/// The commands and then the clicks that lead to each screen with a box on it.
fn places() -> Vec<(Vec<Command>, &'static [&'static str])> {
    let page = |lesson: usize, page| {
        vec![
            Command::ShowLessons,
            LessonCommand::Open(course()[lesson].clone()).into(),
            LessonCommand::TurnTo(page).into(),
        ]
    };
    let mut places: Vec<(_, &[_])> = vec![
        (vec![Command::Show(Screen::Flappy)], &["Settings"]),
        (vec![Command::Show(Screen::Pong)], &["Settings"]),
        (vec![Command::ShowSheet(Some(Sheet::Worksheet))], &[]),
        (vec![Command::ShowSheet(Some(Sheet::Summary))], &[]),
        (page(2, 0), &[]),
        (page(4, 1), &[]),
        (
            vec![
                ProbeCommand::Choose(ProbeKind::Ball).into(),
                ProbeCommand::Select(nearmiss::session::Handle::Body(1)).into(),
            ],
            &[],
        ),
    ];
    places.extend(ProbeKind::all().map(|kind| (vec![ProbeCommand::Choose(kind).into()], &[][..])));
    places
}

impl User {
    fn go(&mut self, (commands, clicks): &(Vec<Command>, &[&str])) -> Vec<(String, String)> {
        *self.press(Key::Escape).press(Key::Escape).session() = Session::default();
        commands.iter().for_each(|command| _ = self.session().apply(command.clone()));
        self.wait(2);
        clicks.iter().for_each(|button| _ = self.click(button));
        let boxes = self.0.query_all_by_role(Role::TextInput).map(|node| node.accesskit_node());
        // Those of the Probe lie behind a sheet.
        let behind = if self.0.query_all_by_label("Close").next().is_some() { 6 } else { 0 };
        boxes.skip(behind).map(|node| (node.label().unwrap(), node.value().unwrap_or_default())).collect()
    }

    /// All that any box can change.
    fn state(&mut self) -> String {
        let session = self.session();
        let (screens, typed) = (&session.screens, session.course.attempt.as_ref().map(|attempt| &attempt.typed));
        let games = (screens.flappy.timeline.game(), screens.pong.timeline.game());
        format!(
            "{:?} {games:?} {:?} {} {typed:?}",
            screens.probe.scene().shapes,
            session.export_choices,
            session.course.progress.name
        )
    }
}

#[test]
fn every_box_takes_its_value_before_any_click_key_or_loss_of_focus() {
    let corner = eframe::egui::pos2(20.0, 20.0);
    let control_s =
        Event::Key { key: Key::S, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::COMMAND };
    let ways_out = [
        vec![key(Key::Enter, true), key(Key::Enter, false)],
        vec![key(Key::Tab, true), key(Key::Tab, false)],
        vec![Event::PointerMoved(corner), pointer(corner, true), pointer(corner, false)],
        vec![control_s, key(Key::S, false)],
        vec![Event::WindowFocused(false), Event::WindowFocused(true)],
    ];
    let (mut user, mut count) = (User::new(), 0);
    for place in places() {
        for (name, value) in user.go(&place) {
            // A polygon stays convex only one way or the other.
            let wanted = [1, -1].into_iter().find_map(|change| {
                user.go(&place);
                let (before, text) =
                    (user.state(), (value.parse().unwrap_or(Num::ONE) + Num::whole(change)).to_string());
                Some((user.type_into(&name, &text).state(), text)).filter(|(after, _)| *after != before)
            });
            let (wanted, text) = wanted.unwrap_or_else(|| panic!("{name} takes nothing at {place:?}"));
            // Each box is left in two ways, and each screen in all of them.
            for way in [count % ways_out.len(), (count + 2) % ways_out.len()] {
                user.go(&place);
                user.0.get_by_role_and_label(Role::TextInput, &name).click();
                user.wait(2).at_once([Event::Text(text.clone())].into_iter().chain(ways_out[way].clone()));
                assert_eq!(user.state(), wanted, "{name} at {place:?}, left by {:?}", ways_out[way]);
            }
            count += 1;
        }
    }
    assert!(count > 130, "{count}");
}

#[test]
fn the_click_that_leaves_a_box_counts_too_and_comes_second() {
    let mut user = User::new();
    user.click("Flappy").click("Settings").start_typing("Radius r", "20").click("Gravity");
    user.start_typing("Gap", "200").press(Key::Tab).start_typing("Course number", "2").click("Gravity");
    let game = user.session().screens.flappy.timeline.game().clone();
    assert_eq!((game.radius, game.gap, game.flight.name(), game.seed), (Num::whole(20), Num::whole(200), "gravity", 2));

    user.click("Pong").click("Settings").start_typing("Speed", "5").click("Two players");
    let game = user.session().screens.pong.timeline.game().clone();
    assert_eq!((game.speed, game.humans().count()), (Num::whole(5), 2));

    user.click("Probe").send(ProbeCommand::Choose(ProbeKind::Ball)).start_typing("bx", "100");
    let paddle = nearmiss::session::Handle::Body(2).position(&user.shapes()).into();
    assert_eq!(user.drag(paddle, paddle).sees("px").shapes().mover().x, Num::whole(100));

    user.start_typing("py", "7").chord(Modifiers::COMMAND, Key::S);
    let [Effect::Save { bytes, .. }] = &user.effects()[..] else { panic!("nothing saved") };
    assert!(String::from_utf8_lossy(bytes).contains(", 7]"));
}

#[test]
fn a_worksheet_is_saved_as_typed_and_chosen_or_not_at_all() {
    let mut user = User::new();
    user.click("Menu").click("Worksheet").start_typing("Seed", "8B").click("Save a page").sees("whole number");
    assert_eq!(user.effects(), []);
    user.start_typing("Seed", "42").click("Problems only").click("Save a page");
    let [Effect::Save { name, bytes }] = &user.effects()[..] else { panic!("nothing saved") };
    assert!(name.contains("42") && !String::from_utf8_lossy(bytes).contains("Collision geometry: key"));
}

#[test]
fn ends_that_are_typed_one_after_the_other_both_count() {
    for [first, second] in [["200", "300"], ["300", "200"]] {
        let mut user = User::new();
        user.type_into("y₁", first).sees("in the other order").type_into("y₂", second);
        assert_eq!(user.shapes(), against_segment("170 60 50", "200 200 200 300"));
    }
    let mut user = User::new();
    user.send(ProbeCommand::Choose(ProbeKind::Rect)).type_into("w", "-50").type_into("x", "300");
    assert_eq!(user.shapes(), against_rect("120 60 50", "250 100 50 110"));
}

#[test]
fn two_coordinates_are_typed_with_enter_between_however_fast() {
    let mut user = User::new();
    user.click("Lessons").click("5. ").click("Next").click("Check").sees("Type a number in every box");
    let enter = [key(Key::Enter, true), key(Key::Enter, false)];
    let at = user.0.get_by_role_and_label(Role::TextInput, "First coordinate").rect().center();
    let typed = ["60", "160"].into_iter().flat_map(|text| [Event::Text(text.into())].into_iter().chain(enter.clone()));
    user.at_once([Event::PointerMoved(at), pointer(at, true), pointer(at, false)].into_iter().chain(typed));
    let record = user.session().course.progress.task(&course()[4], 1);
    assert_eq!((record.outcome, record.wrong_answers), (Outcome::Solved, 0));
}

#[test]
fn a_box_reads_a_number_as_its_language_writes_it() {
    let mut user = User::new();
    user.type_into("cx", "170.00000000000003").sees("rounded to six decimal places: 170").sees("could decide");
    user.type_into("cx", "1,366").sees("could mean 1366 or 1.366");
    assert_eq!(user.shapes(), ProbeKind::Vertical.first_shapes());
    user.click("Flappy").click("Settings").type_into("Gap", "130.30000000000001").sees("places: 130.3");
    user.click("Lessons").click("3. ").type_into("Answer", "1,500").sees("could mean");
    assert_eq!(user.type_into("Answer", "20.000000000000004").session().course.progress.solved(&course()[2]), 1);
}
