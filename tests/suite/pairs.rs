//! Every pair of shapes, against a method that shares nothing with theirs, and against parry2d.

use nearmiss::collision::{Method, Pair, Pairing, Verdict};
use nearmiss::document::link;
use nearmiss::document::scene::{ProbeKind, Scene};
use nearmiss::figure::Vec2;
use nearmiss::geometry::{Body, Point};
use nearmiss::session::{Handle, Probe, ProbeCommand};
use num_bigint::BigInt;
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query;
use parry2d_f64::shape::SharedShape;
use proptest::prelude::*;

use crate::support::*;

type Exact = (i128, i128);

fn cross(a: Exact, b: Exact) -> i128 {
    a.0 * b.1 - a.1 * b.0
}

fn dot(a: Exact, b: Exact) -> i128 {
    a.0 * b.0 + a.1 * b.1
}

fn minus(a: Exact, b: Exact) -> Exact {
    (a.0 - b.0, a.1 - b.1)
}

/// Each body's corners, those of a mover at both ends of its path.
fn corners(pair: &Pair) -> [Vec<Point>; 2] {
    let [mut first, second] = pair.bodies.map(|body| body.corners());
    first.extend(pair.travel.iter().flat_map(|travel| pair.bodies[0].shifted(*travel).corners()));
    [first, second]
}

/// Two convex shapes meet where the set of their differences comes within their radii of the origin.
fn by_differences(pair: &Pair) -> Verdict {
    let exact = |point: &Point| (i128::from(point.x.millionths()), i128::from(point.y.millionths()));
    let [first, second] = corners(pair).map(|corners| Vec::from_iter(corners.iter().map(exact)));
    let mut points: Vec<Exact> = first.iter().flat_map(|a| second.iter().map(|b| minus(*a, *b))).collect();
    points.sort();
    points.dedup();
    let chords = || points.iter().flat_map(|a| points.iter().map(move |b| (*a, *b)));
    let is_side = |(a, b): &(Exact, Exact)| a != b && points.iter().all(|p| cross(minus(*b, *a), minus(*p, *a)) >= 0);
    let mut sides = chords().filter(is_side).peekable();
    let surrounds = sides.peek().is_some() && sides.all(|(a, b)| cross(a, b) > 0);

    let r = i128::from((pair.bodies[0].radius() + pair.bodies[1].radius()).millionths());
    let against_reach = |(a, b): (Exact, Exact)| match minus(b, a) {
        way if dot(a, way) < 0 && dot(b, way) > 0 => {
            BigInt::from(cross(a, b)).pow(2).cmp(&(BigInt::from(r * r) * dot(way, way)))
        }
        _ => dot(a, a).cmp(&(r * r)),
    };
    let nearest = chords().map(against_reach).min().unwrap();
    let are_segments = matches!(pair.bodies, [Body::Segment(_), Body::Segment(_)]);
    let run_along = chords().all(|(a, b)| cross(a, b) == 0)
        && chords().any(|(a, b)| dot(a, b) < 0)
        && first.first() != first.last()
        && second.first() != second.last();
    if nearest.is_lt()
        || surrounds && pair.bodies.iter().any(Body::has_inside)
        || are_segments && (surrounds || run_along)
    {
        Verdict::Overlap
    } else if surrounds || nearest.is_eq() {
        Verdict::Touch
    } else {
        Verdict::Miss
    }
}

fn vector(point: Point) -> Vector {
    Vector::new(point.x.to_f64(), point.y.to_f64())
}

/// The body as parry2d has it, which is with no polygon of zero area.
fn in_parry(body: &Body) -> Option<(Pose, SharedShape)> {
    let corners: Vec<_> = body.corners().into_iter().map(vector).collect();
    match corners[..] {
        [centre] => Some((Pose::from_translation(centre), SharedShape::ball(body.radius().to_f64()))),
        [a, b] => (a != b).then(|| (Pose::IDENTITY, SharedShape::segment(a, b))),
        _ if body.has_inside() => Some((Pose::IDENTITY, SharedShape::convex_hull(&corners)?)),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn every_verdict_agrees_with_the_set_of_differences(pair in any_pair()) {
        let test = pair.test();
        prop_assert_eq!(test.verdict(), by_differences(&pair));
        match &test.method {
            Method::Nearest(nearest) => prop_assert_eq!(nearest.verdict, nearest.by_edges.verdict()),
            Method::Sweep(sweep) => prop_assert_eq!(sweep.first_contact().is_some(), sweep.verdict.is_hit()),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn away_from_tangency_parry2d_agrees(pair in pair_on_grid(1_100_003, 0, 0)) {
        let (test, [first, second]) = (pair.test(), pair.bodies.each_ref().map(in_parry));
        let (Some((pose, shape)), Some((other_pose, other)), false) = (first, second, test.verdict() == Verdict::Touch) else {
            return Ok(());
        };
        let gap_at = |t: f64| {
            let moved = Pose::from_translation(pose.translation + vector(pair.travel.unwrap_or_default()) * t);
            query::distance(&moved, &*shape, &other_pose, &*other).unwrap().distance
        };
        match &test.method {
            Method::Sweep(sweep) => {
                let t = sweep.first_contact().map(|t| t.to_f64());
                prop_assert!(t.is_none_or(|t| gap_at(t) < 1e-6));
                let mut earlier = (0..20).map(|n| t.unwrap_or(1.0) * f64::from(n) / 20.0);
                prop_assert!(t == Some(0.0) || earlier.all(|t| gap_at(t) > 1e-6));
            }
            _ => prop_assert_eq!(gap_at(0.0) < 1e-6, test.verdict().is_hit()),
        }
    }
}

#[test]
fn no_drag_makes_a_scene_that_cannot_be_saved_and_opened() {
    let mut probe = Probe::default();
    for pairing in Pairing::all() {
        probe.apply(ProbeCommand::Choose(ProbeKind::Pair(pairing))).unwrap();
        for (handle, angle) in
            Handle::all(&probe.scene().shapes).iter().flat_map(|handle| (0..7).map(move |n| (handle, n)))
        {
            let drag = ProbeCommand::Drag { shift: Vec2::from_angle(f64::from(angle * 2)) * 90.0, scale: 2.0 };
            [ProbeCommand::Select(*handle), drag, ProbeCommand::Release]
                .into_iter()
                .for_each(|step| probe.apply(step).unwrap());
            let scene = Scene::Probe(probe.scene().clone());
            assert_eq!(Scene::read(scene.write().as_bytes()), Ok(scene));
        }
    }
}

#[test]
fn every_pair_travels_in_a_link() {
    for scene in Pairing::all().map(|pairing| Scene::Probe(ProbeKind::Pair(pairing).first_scene())) {
        let document = link::unpack(&format!("#{}", link::pack(&scene.write()).unwrap())).unwrap();
        assert_eq!(Scene::read(&document), Ok(scene));
    }
}

#[test]
fn a_corner_cannot_be_typed_into_a_dent() {
    let mut probe = Probe::default();
    let start = probe_scene("point = [0, 0]\npolygon = [[0, 0], [9, 0], [9, 9], [0, 9]]");
    probe.open(start.clone());
    probe.apply(ProbeCommand::Select(Handle::Corner(1, 2))).unwrap();
    assert!(probe.apply(ProbeCommand::Type("x_C", nearmiss::geometry::Num::whole(-1))).is_err());
    assert_eq!(*probe.scene(), start);
}
