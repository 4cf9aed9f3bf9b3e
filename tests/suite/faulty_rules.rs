//! Each faulty rule fails where it should, and is shown to.

use nearmiss::collision::Verdict;
use nearmiss::document::scene::gallery::symptoms;
use nearmiss::document::scene::{GameScene, Scene};
use nearmiss::game::{Event, Game};
use nearmiss::timeline::Timeline;

use crate::support::*;

#[test]
fn each_circle_rule_fails_on_one_input_and_agrees_on_another() {
    let pipe = |circle| against_rect(circle, "100 100 50 200");
    for (rule, fails_on, says, agrees_on) in [
        (preset("bounding-box"), pipe("92 92 10"), Verdict::Overlap, pipe("90 150 10")),
        (preset("no-d"), against_segment("0 0 5", "3 2 3 20"), Verdict::Miss, against_segment("0 2 5", "3 2 3 20")),
        (preset("left-edge"), pipe("125 95 10"), Verdict::Miss, pipe("94 92 10")),
        (preset("edges-only"), pipe("125 200 10"), Verdict::Miss, pipe("105 200 10")),
        (
            preset("float"),
            against_segment("64.4 5 10", "54.4 0 54.4 10"),
            Verdict::Miss,
            against_segment("64.5 5 10", "54.5 0 54.5 10"),
        ),
    ] {
        assert!(fools(&fails_on, &rule) && rule.evidence(&fails_on).verdict() == says, "{rule:?}");
        assert!(agrees_on.verdict().is_hit() && rule.evidence(&agrees_on).verdict() == agrees_on.verdict(), "{rule:?}");
    }
}

#[test]
fn each_pong_rule_fails_on_one_input_and_agrees_on_another() {
    for (rule, keys, parting) in [
        ("textbook", "ball = [28, 100]\nspeed = 3", Some(2)),
        ("textbook", "ball = [28, 110]\nspeed = 4", None),
        ("textbook", "ball = [28, 96]\nspeed = 1", Some(4)),
        ("flip-on-overlap", "ball = [28, 110]\nspeed = 1", Some(4)),
        ("flip-on-overlap", "ball = [150, 110]\nspeed = 3", None),
        ("flip-both", "ball = [100, 6]", Some(2)),
        ("flip-both", "ball = [30, 6]\nleft_paddle = [16, 0]", None),
    ] {
        assert_eq!(pong_run(&format!("rule = '{rule}'\n{keys}"), 20).parting(), parting, "{rule}: {keys}");
    }
}

#[test]
fn flip_on_overlap_tunnels_from_speed_w_plus_s() {
    let bounces = |speed| {
        pong_run(&format!("rule = 'flip-on-overlap'\nball = [24, 130]\nspeed = {speed}"), 1)
            .state()
            .events
            .has(Event::LeftPaddle)
    };
    assert_eq!([bounces(15), bounces(16)], [true, false]);
}

#[test]
fn a_ball_let_out_of_the_court_escapes_and_is_served_again() {
    let run = pong_run("rule = 'textbook'\nball = [100, 1]", 4);
    assert_eq!(
        run.events().iter().map(|(frame, events)| (*frame, events.names())).collect::<Vec<_>>(),
        [(3, "escaped".into()), (4, "serve".into())]
    );
    assert_eq!(run.state().score, [0, 0]);
}

#[test]
fn every_symptom_shows_within_three_seconds_and_every_rule_has_one() {
    fn fails_soon<G: Game>(scene: GameScene<G>) -> bool {
        let run = Timeline::replay(scene.recording);
        run.parting().is_some() && run.last_frame() <= 180
    }
    for symptom in symptoms() {
        let fails = match symptom.scene() {
            Scene::Probe(scene) => fools(&scene.shapes, &scene.rule),
            Scene::Flappy(scene) => fails_soon(scene),
            Scene::Pong(scene) => fails_soon(scene),
        };
        assert!(fails, "{}", symptom.name);
    }
    assert!(rules_and_mistakes().skip(1).all(|rule| symptoms().iter().any(|symptom| *symptom.scene().rule() == rule)));
}
