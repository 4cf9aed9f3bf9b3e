//! The judge of a `move_ball`, on code in many styles. The labels are model-labelled.

use nearmiss::document::scene::ProbeKind;
use nearmiss::job;
use nearmiss::judge::{self, Example, Finding, Report, pong};
use nearmiss::proof::python;
use nearmiss::rule::program::Test;
use nearmiss::rule::{Preset, Rule, Subject};
use nearmiss::text::Lang;

use crate::support::rules_and_mistakes;

const HEAD: &str = "def move_ball(x, y, dx, dy, s, Y, paddles):";

/// Each of these is a frame of slow play, with its own idea of a bounce.
const PUSHES_TO_THE_FACE: &str = "
    x += dx
    y += dy
    if y < 0:
        y, dy = 0, -dy
    elif y > Y - s:
        y, dy = Y - s, -dy
    ball = pygame.Rect(x, y, s, s)
    if ball.colliderect(paddles[0]):
        x, dx = paddles[0].right, abs(dx)
    if ball.colliderect(paddles[1]):
        x, dx = paddles[1].left - s, -abs(dx)
    return x, y, dx, dy";

const LEAST_OVERLAP: &str = "
    x, y = x + dx, y + dy
    for p in paddles:
        ox = min(x + s - p.left, p.right - x)
        oy = min(y + s - p.top, p.bottom - y)
        if ox > 0 and oy > 0:
            if ox < oy:
                x = p.left - s if x + s / 2 < p.centerx else p.right
                dx = -dx
            else:
                y = p.top - s if y + s / 2 < p.centery else p.bottom
                dy = -dy
    if y < 0:
        y, dy = -y, abs(dy)
    if y > Y - s:
        y, dy = 2 * (Y - s) - y, -abs(dy)
    return x, y, dx, dy";

const TESTS_FIRST: &str = "
    if y <= 0 and dy < 0 or y + s >= Y and dy > 0:
        dy *= -1
    if pygame.Rect(x, y, s, s).colliderect(paddles[dx > 0]):
        dx *= -1
    return x + dx, y + dy, dx, dy";

const LOOKS_AHEAD: &str = "
    if not 0 <= y + dy <= Y - s:
        dy = -dy
    p = paddles[0] if dx < 0 else paddles[1]
    if p.left - s < x + dx < p.right and p.top - s < y + dy < p.bottom:
        dx = -dx
    return x + dx, y + dy, dx, dy";

const SPINS: &str = "
    x, y = x + dx, y + dy
    if y <= 0:
        dy = abs(dy)
    elif y + s >= Y:
        dy = -abs(dy)
    else:
        p = paddles[0 if dx < 0 else 1]
        if p.left - s <= x <= p.right and p.top - s <= y <= p.bottom:
            dx = -dx * 1.1
            dy = -abs(dy) if y + s / 2 < p.centery else abs(dy)
    return x, y, dx, dy";

/// Right at any speed.
const SWEEPS: &str = "
    t, nx, ny = 1, dx, dy
    if dy != 0:
        wall = ((0 if dy < 0 else Y - s) - y) / dy
        if wall <= 1:
            t, ny = max(wall, 0), -dy
    for p in paddles:
        ax, bx = sorted([(p.left - s - x) / dx, (p.right - x) / dx])
        if dy != 0:
            ay, by = sorted([(p.top - s - y) / dy, (p.bottom - y) / dy])
        elif p.top - s <= y <= p.bottom:
            ay, by = -math.inf, math.inf
        else:
            continue
        enter = max(ax, ay)
        if -1e-9 <= enter <= min(bx, by, t):
            t = enter
            nx, ny = (-dx, dy) if ax >= ay else (dx, -dy)
    return x + dx * t, y + dy * t, nx, ny";

const MIRRORS_AND_SERVES: &str = "
    nx, ny = x + dx, y + dy
    if ny < 0 or ny > Y - s:
        ny, dy = (-ny, abs(dy)) if ny < 0 else (2 * (Y - s) - ny, -abs(dy))
    p = paddles[0 if dx < 0 else 1]
    face = p.right if dx < 0 else p.left - s
    if p.top - s <= ny <= p.bottom:
        if min(x, nx) <= face <= max(x, nx):
            nx, dx = 2 * face - nx, -dx
        elif p.left - s < nx < p.right:
            dx = -dx
    if nx < 0:
        return 150, Y / 2, -dx, dy
    return nx, ny, dx, dy";

fn whole(body: &str) -> String {
    format!("{HEAD}{body}\n")
}

/// Cuts a frame into sixteen, which makes slow play right at high speeds too.
fn in_parts(body: &str) -> String {
    let parts = "
    for _ in range(16):
        x, y, dx, dy = part(x, y, dx / 16, dy / 16, s, Y, paddles)
        dx, dy = dx * 16, dy * 16
    return x, y, dx, dy";
    whole(body).replace("move_ball", "part") + &whole(parts)
}

fn judged(source: &str) -> Report {
    judged_as(source, &Test::Pong.usual_call())
}

fn judged_as(source: &str, call: &str) -> Report {
    job::finish(judge::judge(source.into(), Test::Pong, Some(call.into())))
}

fn failing(report: &Report) -> Vec<&'static str> {
    report.cases.iter().filter(|case| !case.finding.passes()).map(|case| case.name).collect()
}

/// The example shows the finding when it is followed, and there are words for all of it.
fn explained(report: &Report) -> String {
    let words = [&report.headline, &report.about].into_iter().chain(&report.hint);
    let words = Vec::from_iter(words.map(|message| message.text(Lang::default()))).join(" / ");
    let Some(Example::Rally(rally)) = report.example() else { return words };
    let path = pong::follow(report.rule.as_ref().and_then(Rule::program).unwrap(), rally);
    assert_eq!(path.error.is_some(), report.finding == Finding::Error);
    assert!(path.fault.is_some() || path.error.is_some());
    format!("{words}\n{rally:?}\n{:?}\n{:?}", path.fault, Vec::from_iter(path.points()))
}

#[test]
fn every_right_way_to_bounce_passes() {
    let slow = [PUSHES_TO_THE_FACE, LEAST_OVERLAP, TESTS_FIRST, LOOKS_AHEAD, SPINS];
    for source in slow.map(in_parts).into_iter().chain([SWEEPS, MIRRORS_AND_SERVES].map(whole)) {
        let report = judged(&source);
        assert_eq!((report.finding, report.cases.len()), (Finding::Right, 9), "{source}{}", explained(&report));
    }
    for source in slow.map(whole) {
        let report = judged(&source);
        assert_eq!((failing(&report), report.mistake), (vec!["high-speeds"], None), "{source}{}", explained(&report));
    }
}

#[test]
fn a_slip_is_found_in_its_case_and_named_only_if_it_is_known() {
    for (body, right, slip, case, mistake) in [
        (TESTS_FIRST, "y + s >= Y", "y >= Y", "walls", None),
        (TESTS_FIRST, " or y + s >= Y and dy > 0", "", "walls", None),
        (
            TESTS_FIRST,
            "y <= 0 and dy < 0 or y + s >= Y and dy > 0",
            "y <= 0 or y + s >= Y",
            "walls",
            Some("sticks-in-wall"),
        ),
        (TESTS_FIRST, "y <= 0 and dy < 0 or y + s >= Y and dy > 0", "y == 0 or y + s == Y", "walls", Some("textbook")),
        (TESTS_FIRST, "dy *= -1", "dx, dy = -dx, -dy", "walls", Some("flip-both")),
        (TESTS_FIRST, "dx *= -1", "dx, dy = -dx, -dy", "faces", Some("flip-both")),
        (TESTS_FIRST, "dx *= -1", "dy *= -1", "faces", Some("always-flip-y")),
        (TESTS_FIRST, "paddles[dx > 0]", "paddles[0]", "faces", None),
        (
            TESTS_FIRST,
            "colliderect(paddles[dx > 0])",
            "collidelist(paddles) >= 0",
            "paddle-ends",
            Some("flip-on-overlap"),
        ),
        (TESTS_FIRST, "x + dx, y + dy", "round(x + dx), round(y + dy)", "fractional-speeds", Some("whole-numbers")),
        (TESTS_FIRST, "x + dx, y + dy", "x + dx, y - dy", "walls", None),
        (LOOKS_AHEAD, "p.top - s < y + dy", "p.top < y + dy", "tips", None),
        (LOOKS_AHEAD, "p.top - s < y + dy <", "p.top < y + dy + s / 2 <", "tips", None),
        (LOOKS_AHEAD, " and p.top - s < y + dy < p.bottom", "", "missed-balls", None),
        (LOOKS_AHEAD, "< p.bottom", "< p.bottom + s", "missed-balls", None),
        (
            SPINS,
            "p.left - s <= x <= p.right",
            "(x <= p.right if dx < 0 else x + s >= p.left)",
            "missed-balls",
            Some("no-far-side"),
        ),
        (MIRRORS_AND_SERVES, "p.left - s < nx < p.right", "False", "paddle-ends", None),
    ] {
        assert!(body.contains(right), "{right}");
        let report = judged(&whole(&body.replace(right, slip)));
        let (found, about) = ((report.finding, failing(&report).first().copied(), report.mistake), explained(&report));
        assert_eq!(found, (Finding::Wrong, Some(case), mistake), "{slip}\n{about}");
    }
}

#[test]
fn code_that_raises_never_ends_or_returns_no_ball_is_an_error() {
    for (body, line) in [
        ("\n    for _ in range(abs(dx)):\n        pass\n    return x + dx, y + dy, dx, dy", Some(2)),
        ("\n    while True: pass", Some(2)),
        ("\n    return x + dx, y + dy", None),
        ("\n    return math.nan, y, dx, dy", None),
        ("\n    return x, y, dx * 1e9, dy", None),
    ] {
        let report = judged(&whole(body));
        assert_eq!((report.finding, report.line), (Finding::Error, line), "{body}\n{}", explained(&report));
    }
}

#[test]
fn code_is_tried_only_at_the_sizes_that_it_is_written_for() {
    let source = whole(SWEEPS).replace("dy, s, Y, paddles", "dy, paddles");
    for [s, height, width, w, h, cases] in [[15, 600, 800, 20, 140, 9], [2, 60, 100, 1, 12, 6], [7, 480, 640, 5, 45, 9]]
    {
        let call = format!("s = {s}; Y = {height}; X = {width}; w = {w}; h = {h}; move_ball(x, y, dx, dy, paddles)");
        let report = judged_as(&format!("s, Y = {s}, {height}\n{source}"), &call);
        assert_eq!((report.finding, report.cases.len()), (Finding::Right, cases), "{call}\n{}", explained(&report));
    }
    for sizes in ["s = 0", "Y = -1000000", "w = 1000000; X = 1"] {
        assert_eq!(judged_as(&whole(SWEEPS), &format!("{sizes}; {}", Test::Pong.usual_call())).finding, Finding::Error);
    }
}

#[test]
fn each_known_mistake_is_named_and_all_that_is_handed_out_passes() {
    let shapes = ProbeKind::Ball.first_shapes();
    for rule in rules_and_mistakes().filter(|rule| rule.applies_to(Subject::Pong)) {
        let copied =
            rule.program().map_or_else(|| python::program(&[], &shapes, rule.steps()), |own| own.source.to_string());
        let report = judged(&copied);
        assert_eq!(report.mistake, rule.is_faulty().then(|| rule.name()), "{}", explained(&report));
        let report = judged(&python::corrected_program(&shapes, &rule, None));
        assert_eq!(report.finding, Finding::Right, "{rule:?}\n{}", explained(&report));
    }
    assert_eq!(judged(&python::program(&[], &shapes, &Preset::EXACT)).finding, Finding::Right);
}
