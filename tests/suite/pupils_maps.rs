//! Error maps of rules that are like a pupil's function: slow, meant for whole numbers, and free to choose at a touch.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use nearmiss::audit::{self, ErrorMap, Mistake};
use nearmiss::collision::{Pair, Pairing, Shapes, Verdict};
use nearmiss::document::scene::{ProbeKind, ProbeScene, Scene};
use nearmiss::figure::{Area, Spot, Viewport};
use nearmiss::geometry::{Form, Num, Point};
use nearmiss::proof;
use nearmiss::rule::{Decide, Rule};
use nearmiss::session::{ProbeCommand, Session};
use nearmiss::text::Message;

use crate::support::*;
use crate::user::User;

const ENDLESS: u64 = 2_000_000;

#[derive(Debug)]
struct Function {
    hits: fn(&Pair) -> bool,
    steps: u64,
    effort: AtomicU64,
}

impl Decide for Function {
    fn name(&self) -> &'static str {
        "homework"
    }

    fn effort(&self) -> u64 {
        self.effort.load(Ordering::Relaxed)
    }

    fn wants_whole_numbers(&self) -> bool {
        true
    }

    fn chooses_at_touches(&self) -> bool {
        true
    }

    fn hits(&self, pair: &Pair) -> Result<bool, Message> {
        let at = pair.bodies[0].anchor();
        assert!(at.x.to_whole().and(at.y.to_whole()).is_some(), "asked at {at:?}");
        self.effort.fetch_add(self.steps, Ordering::Relaxed);
        if self.steps < ENDLESS { Ok((self.hits)(pair)) } else { Err(Message::new("error-negative-radius")) }
    }
}

fn function(steps: u64, hits: fn(&Pair) -> bool) -> Rule {
    Rule::Own(Arc::new(Function { hits, steps, effort: AtomicU64::new(0) }))
}

fn effort(rule: &Rule) -> u64 {
    if let Rule::Own(own) = rule { own.effort() } else { 0 }
}

fn strict(pair: &Pair) -> bool {
    pair.verdict() == Verdict::Overlap
}

fn by_boxes(pair: &Pair) -> bool {
    let [a, b] = pair.bodies.map(|body| body.bounds());
    let r = pair.bodies[0].radius();
    a.x - r < b.right() && b.x < a.x + r && a.y - r < b.bottom() && b.y < a.y + r
}

fn shapes() -> Shapes {
    against_rect("0 0 30", "100 100 80 50")
}

fn viewport() -> Viewport {
    Viewport::fitting(Area::new(0.0, 0.0, 300.0, 250.0), Area::new(0.0, 0.0, 720.0, 600.0))
}

fn map_of(rule: &Rule) -> ErrorMap {
    ErrorMap::of(rule, &shapes(), viewport().visible(), 0.1)
}

fn is_shaded(map: &ErrorMap, at: Spot) -> bool {
    map.patches.iter().map(|patch| &patch.borders).any(|[left, right]| {
        (1..left.len()).filter(|n| (left[n - 1].y..left[*n].y).contains(&at.y)).any(|n| {
            let share = (at.y - left[n - 1].y) / (left[n].y - left[n - 1].y);
            let [from, to] = [left, right].map(|border| border[n - 1].lerp(border[n], share).x);
            (from..to).contains(&at.x)
        })
    })
}

#[test]
fn exactly_the_wrong_pixels_are_shaded() {
    fn shifted(pair: &Pair, x: i64, y: i64) -> bool {
        Shapes::Pair(*pair).with_mover_at(pair.bodies[0].anchor() + Point::whole(x, y)).verdict().is_hit()
    }
    fn is_on_island(pair: &Pair) -> bool {
        let gap = pair.bodies[0].anchor() - Point::whole(32, 45);
        gap.x.abs().max(gap.y.abs()) <= Num::whole(3)
    }
    let rules: [fn(&Pair) -> bool; 4] =
        [by_boxes, |pair| shifted(pair, 1, 0), |pair| shifted(pair, 0, 1), |pair| strict(pair) || is_on_island(pair)];
    for (index, hits) in rules.into_iter().enumerate() {
        let rule = function(100, hits);
        let (map, mut wrong, mut differing) = (map_of(&rule), 0, Vec::new());
        for (x, y) in (20..230).flat_map(|x| (20..200).map(move |y| (x, y))) {
            let mistake = audit::mistake(&rule, &shapes().with_mover_at(Point::whole(x, y))).filter(Mistake::is_error);
            wrong += usize::from(mistake.is_some());
            differing.extend((is_shaded(&map, Spot::new(x as f64, y as f64)) != mistake.is_some()).then_some((x, y)));
        }
        assert!(wrong >= 49 && differing.is_empty(), "rule {index}: {wrong} are wrong, and {differing:?} differ");
        let found = audit::counterexample(&rule, &shapes());
        assert!(index == 3 || found.and_then(|found| audit::mistake(&rule, &found)).is_some_and(|it| it.is_error()));
    }
}

#[test]
fn a_difference_at_a_touch_is_a_convention_with_no_area() {
    let solid = |shapes: &Shapes| shapes.bodies().iter().any(|body| body.has_inside());
    for shapes in every_pair().filter(solid) {
        let map = ErrorMap::overview(&function(100, strict), &shapes);
        assert!(map.patches.is_empty() && !map.mistakes().iter().any(Mistake::is_error), "{shapes:?}");
    }
    let rule = function(100, strict);
    assert_eq!(map_of(&rule).mistakes(), [Mistake::Convention]);
    let found = audit::counterexample(&rule, &shapes()).unwrap();
    let mut user = User::new();
    user.session().open(Scene::Probe(ProbeScene::judged_by(found, rule)));
    user.wait(3).sees("is a convention");
}

#[test]
fn to_miss_segments_that_cross_is_an_error() {
    let shapes = ProbeKind::Pair(Pairing { forms: [Form::Segment; 2], moves: false }).first_shapes();
    assert!(ErrorMap::overview(&function(100, |_| false), &shapes).mistakes().contains(&Mistake::MissedHit));
}

#[test]
fn a_slow_function_gets_a_true_picture_within_the_budget() {
    for steps in [3_000, 15_000, 40_000, 120_000, ENDLESS] {
        let (rule, right) = (function(steps, |_| false), function(steps, |pair| pair.verdict().is_hit()));
        let map = ErrorMap::of(&rule, &shapes(), proof::extent(&shapes()), 0.1);
        assert!(effort(&rule) <= 40_000_000 + steps && map.mistakes().iter().any(Mistake::is_error), "{steps}");
        for dot in &map.stretches {
            assert_eq!(audit::mistake(&rule, &shapes().with_mover_at(dot.ends[0])), Some(dot.mistake));
        }
        assert!(!is_shaded(&map, Spot::new(65.0, 65.0)), "{steps}");
        let found = audit::counterexample(&rule, &shapes()).unwrap();
        assert!(audit::mistake(&rule, &found).is_some_and(|mistake| mistake.is_error()), "{steps}");
        assert!(steps == ENDLESS || map_of(&right).mistakes().is_empty(), "{steps}");
    }
}

fn opened(rule: &Rule) -> Session {
    let mut session = Session::default();
    session.open(Scene::Probe(ProbeScene::judged_by(shapes(), rule.clone())));
    session
}

#[test]
fn a_usual_function_is_shaded_at_once_and_then_sharpened_in_short_slices() {
    let rule = function(150, by_boxes);
    let mut probe = opened(&rule).screens.probe;
    assert!(probe.errors(&viewport()).mistakes().contains(&Mistake::FalseHit));
    assert!(probe.mistakes().contains(&Mistake::FalseHit) && probe.is_working());
    while probe.is_working() {
        let before = effort(&rule);
        probe.work();
        assert!(effort(&rule) - before <= 21_000);
    }
    let (sharp, before) = (probe.errors(&viewport()), effort(&rule));
    assert!(is_shaded(&sharp, Spot::new(70.6, 70.6)) && !is_shaded(&sharp, Spot::new(70.4, 70.6)));
    probe.apply(ProbeCommand::Counterexample).unwrap();
    assert_eq!((effort(&rule), probe.ruling().mistake), (before, Some(Mistake::FalseHit)));
}

#[test]
fn the_last_map_waits_for_the_next_only_while_the_shapes_are_the_same() {
    let mut probe = opened(&function(150, by_boxes)).screens.probe;
    let first = probe.errors(&viewport()).mistakes();
    let endless = function(ENDLESS, strict);
    probe.set_rule(endless.clone());
    assert_eq!((probe.errors(&viewport()).mistakes(), effort(&endless)), (first, ENDLESS));
    probe.place(against_rect("0 0 31", "100 100 80 50"));
    assert_eq!(probe.errors(&viewport()).mistakes(), []);
    while probe.is_working() {
        probe.work();
    }
    assert_eq!(probe.errors(&viewport()).mistakes(), [Mistake::Failure]);
}
