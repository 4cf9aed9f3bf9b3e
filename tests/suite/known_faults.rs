//! Kinds of fault that have been reported against other collision code.

use nearmiss::collision::Verdict::{Miss, Overlap, Touch};
use nearmiss::collision::{Method, SweepTest, Team};
use nearmiss::game::Event;
use nearmiss::geometry::{Num, Point};
use nearmiss::rule::{Evidence, Rule};
use nearmiss::timeline::Timeline;

use crate::support::*;

#[test]
fn static_shapes() {
    for (fault, shapes, expected) in [
        ("circle acts as its square", against_rect("92 92 10", "100 100 50 200"), Miss),
        ("circle wholly inside is missed", against_rect("125 200 10", "100 100 50 200"), Overlap),
        ("corner read as centre", against_rect("80 50 10", "100 100 50 200"), Miss),
        ("only the left edge is tested", against_rect("125 305 10", "100 0 50 300"), Overlap),
        ("negative size", against_rect("25 25 2", "50 50 -40 -40"), Overlap),
        ("coordinates cut to integers", against_rect("100 150 10", "110.9 100 50 200"), Miss),
        ("segment treated as a line", against_segment("0 0 5", "3 10 3 20"), Miss),
        ("segment's ends forgotten", against_segment("0 0 5", "3 2 3 20"), Overlap),
        ("d is r in f64", against_segment("0.000001 -200 200", "0 0 0 10"), Miss),
        ("ends in the other order", against_segment("170 60 50", "200 180 200 100"), Touch),
        ("a point has no inside", against_segment("3 5 0", "3 2 3 20"), Touch),
        ("a point inside a rectangle", against_rect("3 5 0", "0 0 9 9"), Overlap),
        ("a rectangle with no area", against_rect("3 5 0", "3 0 0 9"), Touch),
    ] {
        assert_eq!(shapes.verdict(), expected, "{fault}");
    }
}

#[test]
fn rounding_does_not_make_the_root_nan() {
    let Evidence::Edge(test) = Rule::EXACT.evidence(&against_segment("64.4 5 10", "54.4 0 54.4 10")) else {
        unreachable!()
    };
    assert_eq!((test.verdict, test.d().unwrap().exact()), (Touch, Some(Num::ZERO)));
}

fn sweep(keys: &str) -> SweepTest {
    let scene = probe_scene(keys);
    let Evidence::Pair(test) = Rule::EXACT.evidence(&scene.shapes) else { unreachable!() };
    let Method::Sweep(sweep) = test.method else { unreachable!() };
    sweep
}

#[test]
fn more_than_the_ends_of_a_move_are_tested() {
    let test = sweep("circle = [90, 130, 5]\nmove = [30, 0]\nrect = [100, 100, 10, 60]");
    assert!(test.tunnels());
    assert_eq!(test.first_contact().unwrap() * Num::whole(6).into(), Num::ONE.into());
}

#[test]
fn a_moves_two_ranges_are_not_tested_separately() {
    let test = sweep("circle = [0, 0, 5]\nmove = [100, 100]\nrect = [80, 10, 10, 20]");
    assert_eq!((test.verdict, test.first_contact()), (Miss, None));
}

#[test]
fn the_bird_cannot_fly_over_the_pipes() {
    let run = Timeline::replay(flappy_scene("inputs = [[0, 900, 'flap']]\nframe = 900").recording);
    assert_eq!((run.frame(), run.state().events.names(), run.state().score), (57, "ceiling".into(), 0));
}

#[test]
fn the_ball_does_not_jump_the_paddle() {
    let run = pong_run("left_paddle = [12, 96]\nball = [100, 200]\nheading = 'up-left'\nspeed = 3", 27);
    assert_eq!(run.events().len(), 1);
    assert_eq!((run.state().court.ball, run.state().events.names()), (Point::whole(20, 120), "left-paddle".into()));
}

const TALL_PADDLES: &str = "ball_size = 10\npaddle_size = [10, 60]";

#[test]
fn more_than_the_balls_top_corner_is_tested() {
    let run = pong_run(&format!("{TALL_PADDLES}\nleft_paddle = [10, 100]\nball = [26, 101]\nheading = 'up-left'"), 2);
    assert_eq!((run.state().court.ball, run.state().heading.name()), (Point::whole(20, 95), "up-right"));
}

#[test]
fn the_ball_does_not_stick_in_a_paddles_end() {
    let keys = format!("{TALL_PADDLES}\nleft_paddle = [100, 100]\nball = [96, 87]\nheading = 'down-right'\nspeed = 4");
    let mut run = pong_run(&keys, 20);
    assert_eq!(
        run.events().iter().map(|(frame, events)| (*frame, events.names())).collect::<Vec<_>>(),
        [(1, "paddle-end".into())]
    );
    run.seek(1);
    assert_eq!(run.state().court.ball, Point::whole(99, 90));
}

#[test]
fn a_paddle_driven_into_the_ball_stops() {
    let keys = "left_paddle = [100, 100]\nball = [94, 87]\nheading = 'down-right'\nspeed = 1\npaddle_speed = 20\ninputs = [[1, 9, 'left-up']]";
    let frames = pong_run(keys, 3).read(1..=3, |_, state| {
        (state.court.paddle(Team::Left).y, state.court.ball, state.events.has(Event::PaddleEnd))
    });
    let expected = [(95, (94, 87), true), (95, (95, 86), false), (94, (96, 85), false)];
    assert_eq!(frames, expected.map(|(paddle, (x, y), bounced)| (Num::whole(paddle), Point::whole(x, y), bounced)));
}
