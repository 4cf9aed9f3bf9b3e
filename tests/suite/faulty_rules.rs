//! Each faulty rule fails where it should, and is shown to.

use nearmiss::collision::{Rule, Shapes, Verdict};
use nearmiss::explain::disagreement;
use nearmiss::figure::{Area, Item, Spot, Stage, Viewport, draw, spot};
use nearmiss::game::{Event, Game};
use nearmiss::geometry::{Circle, Num, Point};
use nearmiss::scene::gallery::SYMPTOMS;
use nearmiss::scene::{GameScene, ProbeKind, Scene};
use nearmiss::timeline::Timeline;

use crate::support::*;

#[test]
fn each_circle_rule_fails_on_one_input_and_agrees_on_another() {
    let pipe = |circle| against_rect(circle, "100 100 50 200");
    for (rule, fails_on, says, agrees_on) in [
        (Rule::BoundingBox, pipe("92 92 10"), Verdict::Overlap, pipe("90 150 10")),
        (Rule::NoD, against_segment("0 0 5", "3 2 3 20"), Verdict::Miss, against_segment("0 2 5", "3 2 3 20")),
        (Rule::LeftEdge, pipe("125 95 10"), Verdict::Miss, pipe("94 92 10")),
        (Rule::EdgesOnly, pipe("125 200 10"), Verdict::Miss, pipe("105 200 10")),
        (
            Rule::Float,
            against_segment("64.4 5 10", "54.4 0 54.4 10"),
            Verdict::Miss,
            against_segment("64.5 5 10", "54.5 0 54.5 10"),
        ),
    ] {
        assert!(fails_on.fools(rule) && fails_on.test(rule).verdict() == says, "{rule:?}");
        assert!(verdict(agrees_on).is_hit() && agrees_on.test(rule).verdict() == verdict(agrees_on), "{rule:?}");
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

fn faulty_scenes() -> impl Iterator<Item = (Shapes, Rule)> {
    let scenes = [ProbeKind::Vertical, ProbeKind::Horizontal, ProbeKind::Rect].map(|kind| kind.first_scene().shapes);
    let scenes =
        scenes.into_iter().chain([against_rect("0 0 12.5", "-3.3 20 90 27.1"), against_rect("0 0 80", "0 0 30 30")]);
    scenes.flat_map(|shapes| {
        Rule::all_for(shapes.subject()).filter(|rule| rule.is_faulty()).map(move |rule| (shapes, rule))
    })
}

#[test]
fn the_shading_matches_the_rule_at_sampled_points() {
    for (shapes, rule) in faulty_scenes().filter(|(_, rule)| *rule != Rule::Float) {
        let (circle, _) = shapes.circle_and_obstacle().unwrap();
        let viewport = Viewport::fitting(Area::new(-100.0, -100.0, 400.0, 400.0), Area::new(0.0, 0.0, 4000.0, 4000.0));
        let items = draw(&disagreement::figure(shapes, rule), &Stage::bare(viewport)).items;
        let tiles: Vec<_> = items
            .iter()
            .flat_map(|item| if let Item::Tiles { pieces, .. } = item { pieces.clone() } else { vec![] })
            .collect();
        let holds = |tile: &[Spot; 4], at: Spot| {
            (0..4).all(|n| (tile[(n + 1) % 4] - tile[n]).cross(at - tile[n]) >= 0.0)
                && (tile[0].y..=tile[2].y).contains(&at.y)
        };
        let is_fooled = |centre| shapes.with_circle(Circle { centre, ..circle }).fools(rule);
        for (x, y) in (-30..130).flat_map(|x| (-30..130).map(move |y| (x, y))) {
            let centre = Point::whole(3 * x, 3 * y) + Point::new(Num::ONE * 37 / 100, Num::ONE * 61 / 100);
            // A point within a pixel of the boundary may fall either way.
            let nearby = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
                .map(|(x, y)| is_fooled(centre + Point::new(Num::ONE * x / 8, Num::ONE * y / 8)));
            if nearby == [is_fooled(centre); 4] {
                let is_shaded = tiles.iter().any(|tile| holds(tile, viewport.to_screen(spot(centre))));
                assert_eq!(is_shaded, is_fooled(centre), "{rule:?} at {centre:?} in {shapes:?}");
            }
        }
    }
}

#[test]
fn the_float_rule_is_marked_along_the_side_where_it_loses_touches() {
    let figure = disagreement::figure(against_segment("64.4 5 10", "54.4 0 54.4 10"), Rule::Float);
    let lost_side = [Spot::new(64.4, 0.0), Spot::new(64.4, 10.0)];
    assert!(
        figure
            .marks
            .iter()
            .any(|mark| matches!(&mark.shape, nearmiss::figure::Shape::Path(ends) if *ends == lost_side))
    );
}

#[test]
fn a_counterexample_is_found_for_every_rule() {
    for (shapes, rule) in faulty_scenes() {
        let found = disagreement::counterexample(shapes, rule).unwrap_or_else(|| panic!("{rule:?} in {shapes:?}"));
        assert!(found.fools(rule));
        assert!(rule != Rule::Float || verdict(found) == Verdict::Touch);
    }
}

#[test]
fn every_symptom_shows_within_three_seconds_and_every_rule_has_one() {
    fn fails_soon<G: Game>(scene: GameScene<G>) -> bool {
        let run = Timeline::replay(scene.recording);
        run.parting().is_some() && run.last_frame() <= 180
    }
    for symptom in SYMPTOMS {
        let fails = match symptom.scene() {
            Scene::Probe(scene) => scene.shapes.fools(scene.rule),
            Scene::Flappy(scene) => fails_soon(scene),
            Scene::Pong(scene) => fails_soon(scene),
        };
        assert!(fails, "{}", symptom.name);
    }
    assert!(Rule::ALL[1..].iter().all(|rule| SYMPTOMS.iter().any(|symptom| symptom.scene().rule() == *rule)));
}
