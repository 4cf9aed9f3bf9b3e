//! The ball's six checks: two walls, two paddles, two goal lines.

use super::comparison::{Term, equality, order, strictly_within, within};
use super::{Proof, Step, Working, math};
use crate::collision::{Check, Contact, Flip, Part, Surface, Team, Verdict};
use crate::geometry::{Num, Side};
use crate::rule::{BallEvidence, Bouncing};
use crate::say;
use crate::text::Lang;

pub(super) fn proof(test: &BallEvidence, lang: Lang) -> Proof {
    let steps = test.checks.iter().map(|check| step(test, check, lang)).collect();
    Proof { verdict: test.verdict(), headline: headline(test, lang), steps }
}

/// The check that matters most: one that fired, else one in contact, else the paddle ahead.
pub(super) fn deciding_check(test: &BallEvidence) -> usize {
    let ahead = Surface::Paddle(test.leaving.towards());
    let rank = |index: &usize| {
        let check = &test.checks[*index];
        (check.effect().is_some(), check.verdict, check.surface == ahead)
    };
    (0..test.checks.len()).max_by_key(rank).unwrap_or(0)
}

fn headline(test: &BallEvidence, lang: Lang) -> String {
    let check = &test.checks[deciding_check(test)];
    let both_flip = test.leaving.up != test.arriving.up && test.leaving.left != test.arriving.left;
    let key = match (check.effect(), check.verdict) {
        (Some(Flip::Goal), _) => "ball-goal",
        (Some(_), _) if both_flip && test.fired().count() > 1 => return say!(lang, "ball-flips-twice"),
        (Some(_), _) if both_flip => "ball-flips-both",
        (Some(Flip::Horizontal), _) => "ball-flips-horizontal",
        (Some(Flip::Vertical), _) => "ball-flips-vertical",
        (None, Verdict::Miss) => return say!(lang, "ball-flies"),
        (None, Verdict::Overlap) if test.bouncing != Bouncing::AtContact => "ball-overlaps-unnoticed",
        (None, Verdict::Overlap) => "ball-overlaps",
        (None, Verdict::Touch) if test.wedged => return say!(lang, "ball-wedged"),
        (None, Verdict::Touch) if check.contact.is_none() => "ball-unnoticed",
        (None, Verdict::Touch) => "ball-heads-away",
    };
    say!(lang, key, surface = surface_name(check.surface, lang))
}

fn surface_name(surface: Surface, lang: Lang) -> String {
    say!(lang, format!("surface-{}", surface.name()))
}

fn step(test: &BallEvidence, check: &Check, lang: Lang) -> Step {
    let (question, step) = match check.surface {
        Surface::Paddle(team) => paddle_step(test, check, team, lang),
        line => line_step(test, line, lang),
    };
    let is_blind = test.bouncing == Bouncing::WhileInside;
    let outcome = match (check.contact, check.verdict) {
        (Some(Contact { effect: Some(Flip::Goal), .. }), _) => "check-scores",
        (Some(Contact { effect: Some(_), .. }), _) if test.bouncing == Bouncing::StraightBack => "check-flips-both",
        (Some(Contact { effect: Some(Flip::Vertical), .. }), _) if is_blind => "check-always-flips-vertical",
        (Some(Contact { effect: Some(Flip::Horizontal), .. }), _) if is_blind => "check-always-flips-horizontal",
        (Some(Contact { effect: Some(Flip::Vertical), .. }), _) => "check-flips-vertical",
        (Some(Contact { effect: Some(Flip::Horizontal), .. }), _) => "check-flips-horizontal",
        (Some(_), _) if test.wedged => "check-wedged",
        (Some(_), _) => "check-heads-away",
        (None, Verdict::Overlap) => "check-overlaps",
        (None, Verdict::Touch) => "check-unnoticed",
        (None, Verdict::Miss) => "",
    };
    let mut detail = say!(lang, question);
    if !outcome.is_empty() {
        detail = format!("{detail} {}", say!(lang, outcome));
    }
    let is_faulty = match test.bouncing {
        Bouncing::StraightBack => check.effect().is_some_and(|flip| flip != Flip::Goal),
        Bouncing::AtContact => false,
        _ => check.verdict == Verdict::Overlap || check.verdict.is_hit() && check.contact.is_none(),
    };
    let asks = Some(say!(lang, format!("ask-{}", check.surface.name())));
    Step {
        title: surface_name(check.surface, lang),
        asks,
        detail,
        answer: Some(check.contact.is_some()),
        is_faulty,
        ..step
    }
}

fn tinted(tone: &str, value: Num, lang: Lang) -> Term {
    Term(value, format!("[{tone} {}]", lang.number(value)))
}

fn line_step(test: &BallEvidence, line: Surface, lang: Lang) -> (&'static str, Step) {
    let court = &test.court;
    let (question, code, letter, value, far_side) = match line {
        Surface::Top => ("check-top", "top", "b_y", court.ball.y, None),
        Surface::Bottom => ("check-bottom", "bottom", "b_y", court.ball.y, Some(("Y", court.size.y))),
        Surface::Goal(Team::Left) => ("check-left-goal", "goal", "b_x", court.ball.x, None),
        _ => ("check-right-goal", "goal", "b_x", court.ball.x, Some(("X", court.size.x))),
    };
    let (name, limit) = far_side.map_or(("0".to_owned(), Term(Num::ZERO, "0".to_owned())), |(letter, size)| {
        let difference = format!("{} − {}", lang.number(size), lang.number(court.ball_size));
        (format!("{letter} − s"), Term(size - court.ball_size, difference))
    });
    let (sign, compare): (_, fn(&Term, &Term) -> String) = match (test.bouncing, code, far_side) {
        (Bouncing::WhileInside, "goal", None) => ('≤', order),
        (Bouncing::WhileInside, "goal", _) => ('≥', order),
        (Bouncing::WhileInside, _, None) => ('<', order),
        (Bouncing::WhileInside, ..) => ('>', order),
        _ => ('=', equality),
    };
    let question = match (test.bouncing, code) {
        (Bouncing::WhileInside, "goal") => "check-past-goal",
        (Bouncing::WhileInside, _) => "check-past-wall",
        _ => question,
    };
    let value = tinted("circle", value, lang);
    let working = vec![Working::new(format!("{letter} {sign} {name}"), compare(&value, &limit))];
    let summary = math(format!("{letter} = {}", compare(&value, &Term(limit.0, lang.number(limit.0)))));
    let summary = if value.0 == limit.0 { math(format!("{letter} = {}", value.1)) } else { summary };
    (question, Step { working, summary, code, ..Step::default() })
}

fn paddle_step(test: &BallEvidence, check: &Check, team: Team, lang: Lang) -> (&'static str, Step) {
    let (court, s) = (&test.court, test.court.ball_size);
    let (ball, paddle, zone) = (court.ball, court.paddle(team), court.paddle_zone(team));
    let [bx, by] = [ball.x, ball.y].map(|value| tinted("circle", value, lang));
    let [left, right] = [zone.x, zone.right()].map(|value| tinted("across", value, lang));
    let [top, bottom] = [zone.y, zone.bottom()].map(|value| tinted("bound", value, lang));
    let sum = |tone: &str, a: Num, sign: char, b: Num| format!("[{tone} {} {sign} {}]", lang.number(a), lang.number(b));
    let in_column = strictly_within(&left, &bx, &right);
    let column = Working::new("[across p_x − s] < b_x < [across p_x + w]", &in_column);
    let face_code = if team.face() == Side::Right { "paddle-right" } else { "paddle-left" };

    if test.bouncing == Bouncing::WhileInside {
        let level = strictly_within(&top, &by, &bottom);
        let summary = math(if court.ball_in_column(team) { &level } else { &in_column });
        let working = vec![column, Working::new("[bound p_y − s] < b_y < [bound p_y + h]", level)];
        return ("check-paddle-overlap", Step { working, summary, code: face_code, ..Step::default() });
    }
    let side = match check.contact {
        Some(Contact { part: Part::Side(side), .. }) => side,
        _ => team.face(),
    };
    let (letters, value, limit, code) = match side {
        Side::Right => {
            ("b_x = [across p_x + w]", bx, Term(right.0, sum("across", paddle.x, '+', paddle.w)), "paddle-right")
        }
        Side::Left => {
            let far_side = Term(ball.x + s, format!("{} + {}", bx.1, lang.number(s)));
            ("b_x + s = [across p_x]", far_side, tinted("across", paddle.x, lang), "paddle-left")
        }
        Side::Top => ("b_y = [bound p_y − s]", by.clone(), Term(top.0, sum("bound", paddle.y, '−', s)), "paddle-end"),
        Side::Bottom => {
            ("b_y = [bound p_y + h]", by.clone(), Term(bottom.0, sum("bound", paddle.y, '+', paddle.h)), "paddle-end")
        }
    };
    let at_side = equality(&value, &limit);
    let (question, range) = match (side, test.bouncing) {
        (Side::Top | Side::Bottom, _) => ("check-paddle-end", column),
        (_, Bouncing::AtShortFace) => {
            let level = within(&tinted("bound", paddle.y, lang), &by, &bottom);
            ("check-paddle", Working::new("[bound p_y] ≤ b_y ≤ [bound p_y + h]", level))
        }
        _ => {
            let question = if side == team.face() { "check-paddle" } else { "check-paddle-back" };
            (question, Working::new("[bound p_y − s] ≤ b_y ≤ [bound p_y + h]", within(&top, &by, &bottom)))
        }
    };
    let summary = if value.0 == limit.0 { range.numbers.clone() } else { math(&at_side) };
    (question, Step { working: vec![Working::new(letters, at_side), range], summary, code, ..Step::default() })
}
