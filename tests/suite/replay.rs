//! A recording on its screen.

use eframe::egui::{Key, Modifiers};
use nearmiss::recorded::{Kind, Role};
use nearmiss::session::{Effect, GameCommand, Replay, ReplayCommand};

use crate::support::load;
use crate::user::User;

pub const PONG: &[u8] = include_bytes!("../fixtures/format-1/pong.nmrec");

fn opened() -> User {
    let mut user = User::new();
    user.send(load("renamed.txt", PONG));
    user
}

fn replay(user: &mut User) -> Replay {
    user.session().shown_replay().unwrap().clone()
}

#[test]
fn it_opens_on_its_fault_which_leads_to_the_proof_and_the_fix() {
    let mut user = opened();
    let shown = replay(&mut user);
    let (_, fault) = shown.finding().unwrap();
    assert_eq!(fault.kind, Kind::PassedThrough);
    user.sees("Following the circle")
        .sees("pygame.draw.circle(win")
        .sees("pygame.draw.rect(win, WHITE")
        .sees("take smaller steps");
    user.click("Show me the fix").sees("def move_ball(").click("Close").click("See the proof");
    assert_eq!(user.shapes().pair(), Some(&fault.pair));
    user.click("My code").sees(&format!("Frame {}", fault.frame)).chord(Modifiers::COMMAND, Key::S);
    assert_eq!(user.effects(), [Effect::Save { name: "pong-plain.nmrec".into(), bytes: PONG.into() }]);
    user.click("Back to the code")
        .sees("def hits_rect(")
        .click("Find my bug")
        .click("Back to the recording")
        .sees("Following");
}

#[test]
fn it_is_played_stepped_and_scrubbed_like_our_own_games() {
    let mut user = opened();
    user.send(GameCommand::Seek(0))
        .press(Key::PageDown)
        .press(Key::ArrowRight)
        .press(Key::Period)
        .press(Key::Comma)
        .sees("Frame 2");
    let first = replay(&mut user).audit.findings[0].frame;
    assert_eq!(replay(user.click("Next finding")).frame, first);
    let played = replay(user.press(Key::P).wait(20).press(Key::P)).frame - first;
    assert!((20..30).contains(&played), "{played}");
    let track = user.slider("Timeline");
    let shown = replay(user.click_at(track.right_center() - eframe::egui::vec2(2.0, 0.0)).press(Key::Space));
    assert_eq!((shown.frame, user.session().is_moving()), (shown.last_frame(), false));
}

#[test]
fn any_two_shapes_open_as_a_proof_and_the_audit_follows_what_the_pupil_says() {
    let mut user = opened();
    let shown = replay(&mut user);
    let [net, left, right] = ["GREY", "left", "right"].map(|word| {
        shown.recording.shapes(shown.frame).find(|shape| shown.recording.source(*shape).text.contains(word)).unwrap()
    });
    user.send(ReplayCommand::Pick(Some(net.id)))
        .send(ReplayCommand::Pick(Some(right.id)))
        .sees("GREY")
        .sees("Miss")
        .click("See the proof");
    assert_eq!(user.shapes().bodies(), [net.body(), right.body()]);

    let faults = |user: &mut User| replay(user).audit.findings.iter().filter(|finding| finding.is_fault()).count();
    user.click("My code")
        .send(ReplayCommand::Call(left.id, Role::Scenery))
        .send(ReplayCommand::Call(right.id, Role::Scenery));
    assert!(replay(&mut user).audit.findings.iter().all(|finding| finding.kind != Kind::PassedThrough));
    let before = faults(&mut user);
    assert!(faults(user.send(ReplayCommand::Pick(Some(net.id))).click("It is an obstacle")) > before);
    user.send(ReplayCommand::Pick(Some(left.id))).click("Follow it").sees("Following the rectangle");
}

#[test]
fn the_desktop_records_and_the_page_hands_out_the_recorder() {
    let mut user = User::new();
    assert_eq!(user.click("My code").click("Find my bug").click("Record my game").effects(), [Effect::Record]);
    user.session().is_web_page = true;
    user.click("Find my bug").click("Download the recorder").sees("python nearmiss_record.py");
    assert!(matches!(&user.effects()[..], [Effect::Save { name, .. }] if name == "nearmiss_record.py"));
}
