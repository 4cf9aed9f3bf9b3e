//! What follows a first contact.

use nearmiss::collision::{BallTest, Bounce, Court, Met, Method, Pair, Shapes, Team, Vector};
use nearmiss::geometry::{Body, Num, Point};
use proptest::prelude::*;

use crate::support::*;

fn bounce(pair: &Pair) -> Option<Bounce> {
    let Method::Sweep(sweep) = pair.test().method else { return None };
    Bounce::of(pair, &sweep)
}

fn floats(vector: &Vector) -> [f64; 2] {
    vector.each_ref().map(|part| part.to_f64())
}

#[test]
fn each_kind_of_contact_has_its_point_normal_and_reflection() {
    for (keys, met, expected) in [
        (
            "circle = [90, 90, 20]\nmove = [120, 60]\nrect = [170, 50, 20, 150]",
            Met::Side,
            "150 120 170 120 -1 0 -120 60",
        ),
        (
            "circle = [80, 125, 25]\nmove = [150, 0]\nrect = [170, 140, 80, 70]",
            Met::Corner,
            "150 125 170 140 -0.8 -0.6 -42 -144",
        ),
        ("circle = [0, 0, 2]\nmove = [25, 0]\nsecond_circle = [10, 3, 3]", Met::Rim, "6 0 7.6 1.2 -0.8 -0.6 -7 -24"),
        ("rect = [0, 0, 4, 4]\nmove = [10, 10]\nsecond_rect = [9, 7, 2, 20]", Met::Side, "5 5 9 8 -1 0 -10 10"),
        ("rect = [0, 0, 4, 4]\nmove = [10, 10]\nsecond_rect = [9, 9, 2, 2]", Met::Side, "5 5 9 9 -1 0 -10 10"),
        ("rect = [0, 0, 4, 4]\nmove = [25, 0]\nsegment = [16, -4, 4, 12]", Met::Side, "6 0 10 4 -0.8 -0.6 -7 -24"),
        ("rect = [0, 0, 4, 4]\nmove = [20, 0]\nsegment = [10, 1, 30, 2]", Met::Corner, "6 0 10 1 -1 0 -20 0"),
        (
            "rect = [0, 0, 4, 4]\nmove = [25, 0]\ncircle = [14, 7, 5]\nmover = 'rect'",
            Met::Rim,
            "6 0 10 4 -0.8 -0.6 -7 -24",
        ),
        ("circle = [0, 0, 2]\nmove = [20, 0]\nsegment = [10, 2, 10, 9]", Met::Corner, "10 0 10 2 0 -1 20 0"),
    ] {
        let probe = probe_scene(keys);
        let found = bounce(probe.shapes.pair().unwrap()).unwrap();
        let all = [&found.anchor, &found.point, &found.normal, &found.velocity].map(floats).concat();
        assert_eq!((found.met, all), (met, numbers::<8>(expected).map(Num::to_f64).to_vec()), "{keys}");
    }
}

#[test]
fn explain_moves_the_first_shape_but_always_a_circle_against_a_rectangle() {
    let explained = |arguments: &str| {
        let mut out = Vec::new();
        let arguments = format!("nearmiss explain --json {arguments}");
        assert!(nearmiss::cli::run(arguments.split(' ').map(Into::into), &mut out).is_ok());
        let object: serde_json::Value = serde_json::from_slice(&out).unwrap();
        ["contact", "normal", "velocity"].map(|key| object[key].to_string()).join(" ")
    };
    assert_eq!(explained("--rect 0 0 4 4 --move 10 10 --rect 9 7 2 20"), "[5.0,5.0] [-1.0,0.0] [-10.0,10.0]");
    assert_eq!(
        explained("--rect 170 50 20 150 --circle 90 90 20 --move 120 60"),
        "[150.0,120.0] [-1.0,0.0] [-120.0,60.0]"
    );
    assert_eq!(
        explained("--rect 0 0 4 4 --circle 14 7 5 --move 25 0 --mover rect"),
        "[6.0,0.0] [-0.8,-0.6] [-7.0,-24.0]"
    );
    assert_eq!(explained("--circle 0 0 2 --circle 1 0 2 --move 9 0"), "null null null");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_bounce_is_on_both_shapes_keeps_the_speed_and_leads_away(pair in pair_on_grid(1_000_000, 0, 0)) {
        let (Some(found), Some(travel)) = (bounce(&pair), pair.travel) else { return Ok(()) };
        let point = |[x, y]: [f64; 2]| Point::new(Num::nearest(x, Num::unit(6)), Num::nearest(y, Num::unit(6)));
        let ([nx, ny], [vx, vy], anchor) = (floats(&found.normal), floats(&found.velocity), floats(&found.anchor));
        prop_assert!((nx.hypot(ny) - 1.0).abs() < 1e-9 && nx * vx + ny * vy > -1e-9);
        prop_assert!((vx.hypot(vy) - travel.x.to_f64().hypot(travel.y.to_f64())).abs() < 1e-9);
        let at = |place| Shapes::Pair(Pair { travel: None, ..pair }).with_mover_at(point(place)).bodies();
        let meet = |one: Body, other: Body| Pair::new([one, other], None).unwrap().test().verdict().is_hit();
        let speck = Body::Circle(nearmiss::geometry::Circle { centre: point(floats(&found.point)), r: Num::unit(5) });
        prop_assert!(at(anchor).into_iter().all(|body| meet(speck, body)));
        let lifted = at([anchor[0] + nx * 1e-3, anchor[1] + ny * 1e-3]);
        prop_assert!(!meet(lifted[0], lifted[1]));
    }

    #[test]
    fn pongs_flips_at_a_paddle_are_the_special_case((court, heading) in cramped_court()) {
        let ((x, y), landed) = (heading.signs(), Court { ball: court.ball_after_step(heading, Num::whole(30)), ..court });
        let test = BallTest::run(&landed, heading);
        for team in Team::BOTH.into_iter().filter(|_| court.check_start().is_ok() && !court.ball_is_wedged() && test.fired().count() == 1) {
            let pair = Pair::moving([court.ball_rect(), court.paddle(team)].map(Body::Rect), Point::whole(30 * x, 30 * y)).unwrap();
            if let Some(found) = bounce(&pair).filter(|_| test.checks[2 + team as usize].effect().is_some()) {
                let (x, y) = test.leaving.signs();
                // Pong lets a ball that only brushes a corner fly on, so it may turn at a later contact.
                prop_assume!(floats(&found.anchor) == [landed.ball.x.to_f64(), landed.ball.y.to_f64()]);
                prop_assert_eq!(floats(&found.velocity), [30.0 * x as f64, 30.0 * y as f64]);
            }
        }
    }
}
