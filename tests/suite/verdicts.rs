//! The edge method against an independent one.

use std::cmp::Ordering;

use nearmiss::collision::{EdgeTest, Shapes, Verdict};
use nearmiss::geometry::{Axis, Circle, Edge, Num, Rect};
use proptest::prelude::*;

use crate::support::*;

/// Clamps the centre to the rectangle, in plain integers.
fn by_nearest_point(circle: Circle, rect: Rect) -> Verdict {
    let [cx, cy, r, x, y, w, h] = [circle.centre.x, circle.centre.y, circle.r, rect.x, rect.y, rect.w, rect.h]
        .map(|n| i128::from(n.millionths()));
    let distance_squared = (cx - cx.clamp(x, x + w)).pow(2) + (cy - cy.clamp(y, y + h)).pow(2);
    match distance_squared.cmp(&(r * r)) {
        _ if x < cx && cx < x + w && y < cy && cy < y + h => Verdict::Overlap,
        Ordering::Less => Verdict::Overlap,
        Ordering::Equal => Verdict::Touch,
        Ordering::Greater => Verdict::Miss,
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn the_edge_method_equals_the_nearest_point_method(shapes in circle_shapes()) {
        let (circle, obstacle) = circle_and_obstacle(&shapes);
        let expected = by_nearest_point(circle, obstacle);
        prop_assert_eq!((shapes.pair().unwrap().test().verdict(), shapes.verdict()), (expected, expected));
    }

    /// The horizontal test is itself a reflection, so its picture is held against the mirror image worked out here.
    #[test]
    fn a_horizontal_edge_is_tested_as_its_image_in_y_equals_x((circle, rect) in circle_and_rect()) {
        let test = EdgeTest::run(circle, Edge::new(Axis::Horizontal, rect.y, rect.x, rect.right()));
        let image = (Circle::new(circle.centre.y, circle.centre.x, circle.r), Rect::new(rect.y, rect.x, Num::ZERO, rect.w));
        prop_assert_eq!(test.offset(), (image.0.centre.x - image.1.x).abs());
        prop_assert_eq!(test.verdict, by_nearest_point(image.0, image.1));
    }
}

#[test]
fn the_random_shapes_include_touches_round_a_corner() {
    let samples = samples(circle_shapes(), 20_000).into_iter();
    let at_corner = |shapes: &Shapes| {
        let (circle, obstacle) = circle_and_obstacle(shapes);
        let gap = obstacle.nearest(circle.centre) - circle.centre;
        gap.x != Num::ZERO && gap.y != Num::ZERO
    };
    assert!(samples.filter(at_corner).filter(|shapes| shapes.verdict() == Verdict::Touch).count() > 50);
}

#[test]
fn one_millionth_decides_at_the_ends_of_the_range() {
    for (circle, expected) in [
        ("-400000 -200000 1000000", Verdict::Touch),
        ("-400000 -199999.999999 1000000", Verdict::Miss),
        ("-400000 -200000.000001 1000000", Verdict::Overlap),
        ("1000000 1000000 1000000", Verdict::Miss),
    ] {
        assert_eq!(against_segment(circle, "-1000000 -1000000 -1000000 -1000000").verdict(), expected, "{circle}");
    }
}
