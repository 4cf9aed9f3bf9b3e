//! What the audit finds by asking the presets, against what can be worked out by hand.

use std::rc::Rc;

use nearmiss::audit::{self, ErrorMap, Mistake};
use nearmiss::collision::{Heading, Shapes, Verdict};
use nearmiss::document::Document;
use nearmiss::document::scene::{ProbeKind, ProbeScene, Scene};
use nearmiss::figure::{Area, Item, Spot, Stage, Viewport, area, draw, spot};
use nearmiss::geometry::{Num, Point};
use nearmiss::picture::errors::{self, TOLERANCE};
use nearmiss::proof;
use nearmiss::rule::{Rule, Subject};
use nearmiss::session::{Handle, Probe, ProbeCommand};

use crate::support::*;
use crate::user::User;

fn faulty_scenes() -> impl Iterator<Item = (Shapes, Rule)> {
    let scenes = [ProbeKind::Vertical, ProbeKind::Horizontal, ProbeKind::Rect].map(ProbeKind::first_shapes);
    let others = [against_rect("0 0 12.5", "-3.3 20 90 27.1"), against_rect("0 0 80", "0 0 30 30")];
    scenes
        .into_iter()
        .chain(others)
        .flat_map(|shapes| Rule::all_for(Subject::of(&shapes)).filter(Rule::is_faulty).map(move |rule| (shapes, rule)))
}

/// The outline of each preset's hit region, as a test on the centre. It asks no rule.
fn by_hand(rule: &str, shapes: &Shapes, at: Spot) -> Option<Mistake> {
    let (circle, obstacle) = circle_and_obstacle(shapes);
    let (body, r) = (area(obstacle), circle.r.to_f64());
    let is_near = |to: Area| at.distance(Spot::new(at.x.clamp(to.x0, to.x1), at.y.clamp(to.y0, to.y1))) <= r;
    let says_hit = match rule {
        "bounding-box" => body.inflate(r, r).contains(at),
        "no-d" => body.inflate(r, 0.0).contains(at) || body.inflate(0.0, r).contains(at),
        "left-edge" => is_near(Area { x1: body.x0, ..body }),
        "edges-only" => is_near(body) && !body.inflate(-r, -r).contains(at),
        _ => is_near(body),
    };
    (says_hit != is_near(body)).then_some(if says_hit { Mistake::FalseHit } else { Mistake::MissedHit })
}

pub fn is_hit_at(shapes: &Shapes, at: Spot) -> bool {
    let [x, y] = [at.x, at.y].map(|value| Num::nearest(value, Num::unit(Num::PLACES)));
    shapes.with_mover_at(Point::new(x, y)).verdict().is_hit()
}

/// Holds what is drawn against `expected`, at every few points of a view. Returns how many were shaded.
pub fn assert_shading(rule: &Rule, shapes: &Shapes, view: Area, expected: impl Fn(Spot) -> Option<Mistake>) -> usize {
    let viewport = Viewport::fitting(view, Area::new(0.0, 0.0, 700.0, 700.0));
    let map = ErrorMap::of(rule, shapes, viewport.visible(), TOLERANCE / viewport.scale);
    let items = draw(&errors::figure(&map), &Stage::bare(viewport)).items;
    let tiles = Vec::from_iter(
        items.iter().flat_map(|item| if let Item::Tiles { pieces, .. } = item { &pieces[..] } else { &[] }),
    );
    let holds = |tile: &[Spot; 4], at: Spot| {
        (tile[0].y..=tile[2].y).contains(&at.y)
            && (0..4).all(|n| (tile[(n + 1) % 4] - tile[n]).cross(at - tile[n]) >= 0.0)
    };
    let mut shaded = 0;
    for (x, y) in (1..140).flat_map(|x| (1..140).map(move |y| (x, y))) {
        let on_screen = Spot::new(f64::from(x) * 5.0 + 0.37, f64::from(y) * 5.0 + 0.61);
        let [here, around @ ..] = [(0.0, 0.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|shift| viewport.to_scene(on_screen + shift))
            .map(|at| (expected(at), is_hit_at(shapes, at)));
        // Within a point of the border, it may fall either way.
        if let (here, true) = (here.0, around == [here; 4]) {
            assert_eq!(
                tiles.iter().any(|tile| holds(tile, on_screen)),
                here.is_some(),
                "{rule:?} at {on_screen:?} of {view:?} in {shapes:?}"
            );
            assert!(here.is_none_or(|mistake| map.mistakes().contains(&mistake)));
            shaded += usize::from(here.is_some());
        }
    }
    shaded
}

#[test]
fn the_shading_has_the_outline_that_was_worked_out_by_hand_at_any_zoom() {
    let mut shaded = [0; 3];
    for (shapes, rule) in faulty_scenes() {
        let (circle, obstacle) = circle_and_obstacle(&shapes);
        let (body, r) = (area(obstacle), circle.r.to_f64());
        let on_arc = Spot::new(body.x1 + 0.6 * r, body.y1 + 0.8 * r);
        let views = [
            body.inflate(2.0 * r, 2.0 * r),
            Area::from_center_size(on_arc, (r, r)),
            Area::from_center_size(on_arc, (0.01, 0.01)),
        ];
        for (count, view) in shaded.iter_mut().zip(views) {
            *count += assert_shading(&rule, &shapes, view, |at| by_hand(rule.name(), &shapes, at));
        }
    }
    assert!(shaded.iter().all(|count| *count > 10_000), "{shaded:?}");
}

#[test]
fn a_map_that_is_made_during_a_drag_is_rougher_but_the_same_and_is_sharpened_on_release() {
    let shaded = |map: &ErrorMap| -> f64 {
        let bands = map.patches.iter().flat_map(|patch| patch.borders[0].windows(2).zip(patch.borders[1].windows(2)));
        bands
            .map(|(left, right)| (left[1].y - left[0].y) * (right[0].x - left[0].x).midpoint(right[1].x - left[1].x))
            .sum()
    };
    for (shapes, rule) in faulty_scenes() {
        let viewport = Viewport::fitting(proof::extent(&shapes).inset(100.0), Area::new(0.0, 0.0, 1400.0, 1400.0));
        let mut probe = Probe::default();
        probe.open(ProbeScene::judged_by(shapes, rule.clone()));
        probe.apply(ProbeCommand::Select(Handle::Radius(0))).unwrap();
        probe.apply(ProbeCommand::Drag { shift: (7.0, 0.0).into(), scale: viewport.scale }).unwrap();
        let hasty = probe.errors(&viewport);
        probe.apply(ProbeCommand::Release).unwrap();
        let sharp = probe.errors(&viewport);
        assert!(!Rc::ptr_eq(&hasty, &sharp) && hasty.mistakes() == sharp.mistakes(), "{rule:?} in {shapes:?}");
        let [hasty, sharp] = [&hasty, &sharp].map(|map| shaded(map));
        assert!((hasty - sharp).abs() <= sharp * 0.2, "{rule:?} in {shapes:?}: {hasty} for {sharp}");
    }
}

#[test]
fn an_error_with_no_area_is_found_along_the_side_where_floats_lose_touches() {
    let map = ErrorMap::overview(&preset("float"), &against_segment("64.4 5 10", "54.4 0 54.4 10"));
    let sides = map.stretches.iter().filter(|stretch| stretch.ends[0] != stretch.ends[1]);
    let mut ends = Vec::from_iter(sides.flat_map(|stretch| stretch.ends.map(spot)));
    ends.sort_by(|a, b| a.y.total_cmp(&b.y));
    assert_eq!((map.patches.len(), ends), (0, vec![Spot::new(64.4, 0.0), Spot::new(64.4, 10.0)]));
}

#[test]
fn a_counterexample_is_wrong_by_hand_and_in_round_numbers() {
    for (shapes, rule) in faulty_scenes() {
        let found = audit::counterexample(&rule, &shapes).unwrap_or_else(|| panic!("{rule:?} in {shapes:?}"));
        let centre = found.mover();
        if rule.name() == "float" {
            assert_eq!(
                (found.verdict(), rule.evidence(&found).verdict()),
                (Verdict::Touch, Verdict::Miss),
                "{found:?}"
            );
        } else {
            assert!(by_hand(rule.name(), &found, spot(centre)).is_some(), "{rule:?} in {found:?}");
            assert!(centre.x.to_whole().and(centre.y.to_whole()).is_some(), "{rule:?} in {found:?}");
        }
    }
}

fn ball(x: i64, y: i64, heading: Heading) -> Shapes {
    let Shapes::Ball(court, _) = ProbeKind::Ball.first_shapes() else { unreachable!() };
    Shapes::Ball(court, heading).with_mover_at(Point::whole(x, y))
}

#[test]
fn a_ball_that_a_rule_has_let_into_a_paddle_or_through_a_wall_is_called_wrong() {
    let court = "[probe]\ncourt = [240, 160]\nball_size = 20\npaddle_size = [10, 50]\nleft_paddle = [30, 50]";
    for (keys, is_wrong) in [
        ("rule = 'textbook'\nball = [33, 70]\nheading = 'up-left'", true),
        ("rule = 'textbook'\nball = [100, -3]\nheading = 'up-left'", true),
        ("rule = 'flip-on-overlap'\nball = [0, 20]\nheading = 'up-right'", true),
        ("rule = 'textbook'\nball = [40, 70]\nheading = 'up-left'", false),
        ("rule = 'textbook'\nball = [100, 70]\nheading = 'up-left'", false),
    ] {
        let scene = scene(&format!("{court}\n{keys}"));
        let Scene::Probe(probe) = &scene else { unreachable!() };
        assert_eq!(fools(&probe.shapes, &probe.rule), is_wrong, "{keys}");
        let mut user = User::new();
        user.session().open(scene);
        user.wait(3);
        _ = if is_wrong { user.does_not_see("happens to be right") } else { user.sees("happens to be right") };
    }
}

#[test]
fn each_rule_for_the_ball_has_a_counterexample_and_flip_both_errs_only_at_contacts() {
    let start = ball(100, 70, Heading::UP_LEFT);
    for rule in Rule::all_for(Subject::Ball).filter(Rule::is_faulty) {
        let found = audit::counterexample(&rule, &start).unwrap();
        assert!(found.verdict().is_hit() && found.mover().x.floor() == found.mover().x, "{rule:?}: {found:?}");
    }
    let map = ErrorMap::overview(&preset("flip-both"), &start);
    assert!(
        map.patches.is_empty() && map.stretches.iter().any(|stretch| stretch.ends.iter().all(|end| end.y == Num::ZERO)),
        "{map:?}"
    );
}

#[test]
fn a_lesson_of_the_first_release_still_opens_if_its_ball_starts_where_the_rule_is_now_called_wrong() {
    let file = "format = 1\n[lesson]\ntitle = 'Sunk'\n[[page]]\ntitle = 'Find one'\n[page.probe]\nrule = 'textbook'\n\
                ball = [20, 110]\n[page.task]\nkind = 'drag'\nprompt = 'Fool it.'\nuntil = ['fooled']\nanswer = [[24, 90]]";
    let (_, notes) = Document::read_with_notes(file.as_bytes()).unwrap();
    assert_eq!(notes.len(), 1);
}
