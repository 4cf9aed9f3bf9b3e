//! Figures, as they are laid out.

use nearmiss::audit::ErrorMap;
use nearmiss::collision::Shapes;
use nearmiss::document::scene::{ProbeKind, ProbeScene};
use nearmiss::figure::{Area, Item, Viewport, draw};
use nearmiss::geometry::Point;
use nearmiss::picture::{self, Look, errors::TOLERANCE};
use nearmiss::proof;
use nearmiss::rule::Rule;
use proptest::prelude::*;

use crate::support::*;

/// The figure's frame in windows of 1280×720 and 1024×600.
const FRAMES: [Area; 2] = [Area::new(0.0, 0.0, 772.0, 576.0), Area::new(0.0, 0.0, 538.0, 468.0)];

fn items(shapes: Shapes, rule: Rule, step: usize, viewport: Viewport) -> Vec<Item> {
    let errors = ErrorMap::of(&rule, &shapes, viewport.visible(), TOLERANCE / viewport.scale);
    let (scene, look) = (ProbeScene::judged_by(shapes, rule), Look { hit_region: Some(true), ..Look::default() });
    let evidence = scene.rule.evidence(&shapes);
    let panel = picture::probe(&ProbeScene { step, ..scene }, &evidence, &errors, viewport, &look);
    draw(&panel.figure, &panel.stage).items
}

fn texts(items: &[Item]) -> Vec<(Area, String)> {
    let text = |item: &Item| match item {
        Item::Text { area, block, .. } => Some((*area, block.runs.iter().map(|run| run.text.as_str()).collect())),
        _ => None,
    };
    items.iter().filter_map(text).collect()
}

fn assert_clear(items: &[Item], frame: Area) {
    let texts = texts(items);
    for (index, (area, text)) in texts.iter().enumerate() {
        assert!(frame.contains_rect(*area), "{text} is clipped");
        for (other_area, other) in &texts[..index] {
            assert!(area.intersect(*other_area).area() == 0.0, "{text} covers {other}");
        }
    }
}

#[test]
fn the_triangle_keeps_its_names_and_lengths_as_it_goes_flat() {
    let start = ProbeKind::Vertical.first_shapes();
    for frame in FRAMES {
        let viewport = Viewport::fitting(proof::extent(&start), frame);
        for (x, y) in (150..=250).flat_map(|x| [20, 52, 60, 99, 100, 140, 225].map(|y| (x, y))) {
            let items = items(start.with_mover_at(Point::whole(x, y)), Rule::EXACT, 2, viewport);
            assert_clear(&items, frame);
            let written: Vec<_> = texts(&items).into_iter().map(|(_, text)| text).collect();
            for wanted in ["O", "A", "B", "M", "r=50"] {
                assert!(written.iter().any(|text| text == wanted), "no {wanted} at ({x}, {y})");
            }
            assert!(written.iter().any(|text| text.starts_with('d')), "no d at ({x}, {y})");
        }
    }
}

#[test]
fn no_dash_stands_where_a_numbers_minus_sign_would() {
    let start = ProbeKind::Vertical.first_shapes();
    let viewport = Viewport::fitting(proof::extent(&start), FRAMES[0]);
    for (x, y) in (152..250).step_by(3).flat_map(|x| [20, 60, 140, 225].map(|y| (x, y))) {
        let items = items(start.with_mover_at(Point::whole(x, y)), Rule::EXACT, 2, viewport);
        let (offset, _) =
            texts(&items).into_iter().rfind(|(_, text)| *text == (x - 200).abs().to_string()).unwrap_or_default();
        let sign = Area::from_center_size((offset.x0 - 5.0, offset.center().y), (10.0, 8.0));
        for item in items.iter().filter(|_| x != 200) {
            let Item::Line { points, dash: Some(_), .. } = item else { continue };
            let mut along = points
                .windows(2)
                .filter(|pair| (pair[1].x - pair[0].x).abs() > (pair[1].y - pair[0].y).abs())
                .flat_map(|pair| (0..200).map(|n| pair[0].lerp(pair[1], f64::from(n) / 200.0)));
            assert!(!along.any(|point| sign.contains(point)), "at ({x}, {y})");
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_label_covers_another_and_nothing_is_drawn_out_of_bounds_at_any_zoom(
        (shapes, rule) in with_a_rule(any_shapes()),
        step in 0..5_usize,
        zoom in prop::sample::select(&[1e-6, 0.1, 1.0, 1.0, 1.0, 8.0, 1e4, 1e12]),
        frame in prop::sample::select(&FRAMES),
    ) {
        let whole = proof::extent(&shapes);
        let items = items(shapes, rule, step, Viewport::fitting(Area::from_center_size(whole.center(), whole.size() / zoom), frame));
        assert_clear(&items, frame);
        prop_assert!(items.len() < 3000);
        for item in &items {
            if let Item::Line { points, .. } | Item::Convex { points, .. } = item {
                prop_assert!(points.len() < 1000 && points.iter().all(|point| frame.inflate(13.0, 13.0).contains(*point)), "{:?}", item);
            }
        }
    }
}
