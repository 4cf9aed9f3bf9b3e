//! Scene files: what is saved opens whole, and what is wrong is named.

use std::fs;

use nearmiss::document::scene::{GameScene, ProbeScene, Scene, Selection};
use nearmiss::export::trace::{self, Traced};
use nearmiss::proof;
use nearmiss::session::{Action, Command, Effect, GameCommand, Notice, ProbeCommand, Screen, Session};
use nearmiss::text::Lang;
use proptest::prelude::*;

use crate::support::*;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn saved_games_of_format_1_give_the_frames_that_they_always_gave() {
    fn frames<G: Traced>(scene: &GameScene<G>) -> String {
        let mut csv = Vec::new();
        trace::write(&scene.recording, scene.recording.inputs.len() as u32, &mut csv).unwrap();
        String::from_utf8(csv).unwrap()
    }
    for name in ["flappy", "flappy-gravity", "pong"] {
        let found = match Scene::read(&fixture(&format!("{name}.toml"))).unwrap() {
            Scene::Flappy(scene) => frames(&scene),
            Scene::Pong(scene) => frames(&scene),
            Scene::Probe(_) => unreachable!(),
        };
        assert!(found.lines().count() > 400);
        assert!(found.lines().eq(String::from_utf8(fixture(&format!("{name}.csv"))).unwrap().lines()), "{name}");
    }
}

#[test]
fn saved_probe_scenes_of_format_1_open_at_their_step() {
    for (name, verdict, title) in [
        ("probe-edge", "touch", "Is the centre between the two limits?"),
        ("probe-rect", "overlap", "No Pythagoras: the rule takes $d = r$"),
        ("probe-ball", "touch", "Left paddle"),
    ] {
        let Scene::Probe(scene) = Scene::read(&fixture(&format!("{name}.toml"))).unwrap() else { unreachable!() };
        let proof = proof::proof(&scene.rule.evidence(&scene.shapes), scene.side, Lang::default());
        assert_eq!((proof.verdict.name(), proof.steps[scene.step].title.as_str()), (verdict, title), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_probe_scene_opens_as_it_was_saved((shapes, rule) in with_a_rule(any_shapes()), step in 0..5_usize) {
        let scene = ProbeScene::judged_by(shapes, rule);
        let scene = Scene::Probe(ProbeScene { step: step % scene.step_count(), ..scene });
        prop_assert_eq!(Scene::read(scene.write().as_bytes()), Ok(scene));
    }

    #[test]
    fn a_game_opens_as_it_was_saved(mut recording in pong_recording(), frame in 0..60_u32) {
        recording.frame = frame;
        let scene = Scene::Pong(GameScene { selection: Selection { check: Some(3), step: None }, ..recording.into() });
        prop_assert_eq!(Scene::read(scene.write().as_bytes()), Ok(scene));
    }

    #[test]
    fn a_damaged_file_is_refused_or_plays(at: prop::sample::Index, junk in prop::sample::select(&["", "0", "-", "9999", "e9", ".", "]", "\n", "\"", "é"]), cut in 0..4_usize) {
        for name in ["pong.toml", "flappy.toml", "probe-ball.toml", "probe-rect.toml"] {
            let mut bytes = fixture(name);
            let start = at.index(bytes.len().min(330) - cut);
            bytes.splice(start..start + cut, junk.bytes());
            let mut session = Session::default();
            let before = session.document();
            session.apply(load(name, bytes));
            if session.document() == before {
                let Some(Notice::Error(notice)) = &session.notice else { panic!("{name} did not open, and nothing was said") };
let notice = notice.text(Lang::default());
                prop_assert!(notice.contains(name), "nothing opened, and it says {:?}", notice);
                continue;
            }
            let frame = session.screens.frame();
            session.apply(GameCommand::RunTo(frame + 30).into());
            prop_assert!(name.starts_with("probe") || session.screens.frame() > frame || session.screens.has_event());
            let saved = session.document();
            prop_assert_eq!(Scene::read(saved.as_bytes()), Ok(session.screens.scene()));
        }
    }
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = scene("[pong]\nball = [100, 90]\nheading = 'down-left'\nspeed = 2.5\nseed = 1000");
    for typed in [
        "\u{feff}format = 1\r\n[pong]\r\nball = [100, 90]\r\nheading = \"down-left\"\r\nspeed = 2.5\r\nseed = 1000\r\n",
        "Format = 1.0\n[Pong]\nBall = [100.0, 9e1]\nheading = 'Down-Left'\nSPEED = '2,5'\nseed = 1_000",
        "format\u{a0}= 1\n\u{a0}\n[pong]\n\u{a0} ball = [100,\u{a0}90]\nheading =\u{202f}'down-left'\nspeed = 25e−1\nseed = 1000",
        "format = 1\n[pong]\nball = [99.99999999999999, 90]\nheading = 'down-left'\nspeed = 2.5000000000000004\nseed = 1000",
    ] {
        assert_eq!(Scene::read(typed.as_bytes()), Ok(clean.clone()), "{typed}");
    }
    assert_eq!(scene("[probe]\ncircle = [−170, –60, 50]"), scene("[probe]\ncircle = [-170, -60, 50]"));
}

#[test]
fn bad_files_name_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("[probe]\ncircel = [1, 2, 3]", 3, "Did you mean “circle”?"),
        ("[probe]\ncircle = [1, 2, -3]", 3, "A radius cannot be negative."),
        ("[probe]\n\ncircle = [64,4, 5, 10]", 4, "If a comma is a decimal mark"),
        ("[probe]\ncircle = ['1,500', 2, 3]", 3, "could mean 1500 or 1.5."),
        ("[pong]\nheading = “up-left”", 3, "The curly quotation mark “ (U+201C)"),
        ("[pong]\nheading = \"up-left”\nspeed = 1", 3, "The curly quotation mark ” (U+201D)"),
        ("[pong]\nspeed = \u{200b}3", 3, "(U+200B) can only stand in a text"),
        ("[pong]\nspeed = 1\nspeed = 2", 4, "“speed” is given twice."),
        ("[probe]\ncircle = [1, 2e7, 1]", 3, "The limit is ±1000000."),
        ("[probe]\ncircle = [nan, 2, 1]", 3, "“nan” is not a number."),
        ("[probe]\nsegment = [0, 0, 0, 1]\nedge = 'top'", 4, "cannot be in the same scene"),
        ("[probe]\npoint = [0, 0]\nsegment = [0, 0, 0, 1]\nrect = [0, 0, 1, 1]", 5, "exactly two shapes"),
        ("[probe]\npolygon = [[0, 0], [9, 0], [2, 2], [0, 9]]", 3, "not convex at corner 3"),
        ("[probe]\nrule = 'textbook'", 3, "does not apply here"),
        ("[probe]\n[pong]", 3, "this is a second"),
        ("[pong]\nspeed = 2,5", 3, "A decimal comma needs quotes"),
        ("[pong]\nspeed = 0", 3, "“speed” has to be more than 0."),
        ("[pong]\nheading = 'up-lift'", 3, "Did you mean “up-left”?"),
        ("[pong]\nspeed = 1\nball = [18, 100]", 4, "overlapping a paddle"),
        ("[pong]\nball = [313, 100]", 3, "inside the court"),
        ("[pong]\nball_size = 240", 3, "higher than the ball"),
        ("[pong]\nright_paddle = [32, 0]", 3, "wider than the ball"),
        ("[pong]\ninputs = [\n[1, 2, 'left-up'],\n[9, 3, 'left-up']]", 5, "before it starts"),
        ("[pong]\ninputs = [[1, 2, 'flap']]", 3, "Choose from: left-up"),
        ("[flappy]\ninputs = [[1, 4000000000, 'flap']]", 3, "from 0 to 1000000"),
        ("[flappy]\npipes = [[500, 390]]", 3, "[500, 390]"),
        ("[flappy]\nrule = 'float'", 3, "does not apply here"),
        ("[flappy\n", 2, "not valid TOML"),
    ] {
        let message =
            Scene::read(format!("format = 1\n{text}").as_bytes()).unwrap_err().in_file("x.toml").text(Lang::default());
        assert!(message.starts_with(&format!("x.toml, line {line}: ")) && message.contains(cause), "{text}: {message}");
    }
    for (bytes, cause) in [
        (&b"format = 2\n[orbit]"[..], "newer Nearmiss"),
        (b"", "format = 1"),
        (b"\xff\xfef\0", "UTF-8"),
        (&vec![b' '; 5 << 20], "4 MB"),
        (&b"{a=1},".repeat(60_000), "too many keys"),
        (&b"[[1]],".repeat(300_000), "too many lists"),
    ] {
        assert!(Scene::read(bytes).unwrap_err().cause.text(Lang::default()).contains(cause), "{cause}");
    }
}

#[test]
fn a_save_opens_at_the_same_frame_and_a_failed_open_changes_nothing() {
    let mut session = Session::default();
    session.apply(ProbeCommand::Nudge(3, 0).into());
    session.apply(Command::Show(Screen::Pong));
    session.apply(Action::Event(nearmiss::session::Direction::Forward).into());
    session.apply(GameCommand::Seek(17).into());
    let before = session.screens.scene();
    let Some(Effect::Save { name, bytes }) = session.apply(Action::Save.into()) else { panic!("nothing to save") };

    session.apply(Command::Load { name: name.clone(), bytes: bytes[..bytes.len() - 2].to_vec() });
    assert!(matches!(session.notice, Some(Notice::Error(_))));
    assert_eq!(session.screens.scene(), before);

    let mut later = Session::default();
    later.apply(Command::Load { name, bytes });
    assert_eq!((later.screens.scene(), later.screens.pong.timeline.frame()), (before, 17));
}
