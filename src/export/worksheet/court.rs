//! Problems on Pong's tiny court. The key is the real game, played with nobody at the keys.

use super::{Dice, Problem, equation, pair, sketch};
use crate::collision::{Court, Heading, Surface, Team};
use crate::game::pong::{Player, Pong, State};
use crate::game::{Event, Game, Input};
use crate::geometry::{Num, Point};
use crate::picture::counting;
use crate::picture::diagram::{event_name, heading_name};
use crate::proof::{self, Step};
use crate::rule::{BallEvidence, Evidence, Preset};
use crate::say;
use crate::text::Lang;

const TRACED_FRAMES: usize = 6;

fn court_with_paddles(dice: &mut Dice) -> Court {
    let mut court = Pong::tiny().court;
    for paddle in &mut court.paddles {
        paddle.y = Num::whole(dice.roll(1..=7));
    }
    court
}

/// Where can the ball be when it touches a paddle's face?
pub(super) fn paddle_range(dice: &mut Dice, lang: Lang) -> Problem {
    let (mut court, team) = (court_with_paddles(dice), dice.pick(&Team::BOTH));
    // Far enough from the walls that both extreme contacts are inside the court.
    court.paddles[team as usize].y = Num::whole(dice.roll(3..=5));
    court.ball = Point::whole(dice.roll(6..=8), dice.roll(3..=7));
    let heading = Heading { up: dice.toss(), left: team == Team::Left };

    let (paddle, zone) = (court.paddle(team), court.paddle_zone(team));
    let face = zone.edge(team.face());
    let extremes = face.ends().map(|ball| Court { ball, ..court });
    let tests = extremes.map(|court| (Preset::EXACT.bounce)(&court, heading));
    let check = Surface::ALL.iter().position(|surface| *surface == Surface::Paddle(team)).expect("it is a surface");
    let step = |(test, key): (BallEvidence, &str)| Step {
        title: say!(lang, key, ball = pair(test.court.ball, lang)),
        ..proof::proof(&Evidence::Ball(test.into()), None, lang).steps.swap_remove(check)
    };
    Problem {
        question: say!(
            lang,
            format!("problem-{}-paddle", team.name()),
            corner = pair(paddle.anchor(), lang),
            width = equation("w", paddle.w, lang),
            height = equation("h", paddle.h, lang),
            size = equation("s", court.ball_size, lang),
        ),
        figure: sketch::court(&court, heading, &[], lang),
        answer: say!(
            lang,
            "answer-paddle",
            across = equation("b_x", face.at, lang),
            range = format!("${} ≤ b_y ≤ {}$", lang.number(face.from), lang.number(face.to)),
        ),
        steps: tests.into_iter().zip(["answer-paddle-highest", "answer-paddle-lowest"]).map(step).collect(),
        worked_figure: sketch::on_court(&counting::extremes_figure(&tests, Surface::Paddle(team), lang), &court),
        table: Vec::new(),
    }
}

/// Two runs, each with a bounce off a wall. In one a paddle returns the ball, and in the other it does not.
pub(super) fn traces(dice: &mut Dice, lang: Lang) -> Vec<Problem> {
    // At opposite sides, so that the two do not look alike.
    let endings = dice.pick(&[[Event::LeftPaddle, Event::RightGoal], [Event::RightPaddle, Event::LeftGoal]]);
    dice.shuffled(endings).map(|ending| trace(&run_with(dice, ending), lang)).into()
}

/// Tries starts until one has a wall and `ending`, in frames of their own, and no other contact.
fn run_with(dice: &mut Dice, ending: Event) -> Vec<State> {
    loop {
        let court = Court { ball: Point::whole(dice.roll(3..=11), dice.roll(1..=9)), ..court_with_paddles(dice) };
        let game = Pong { court, heading: dice.pick(&Heading::ALL), players: [Player::Human; 2], ..Pong::tiny() };
        let next = |state: &State| {
            let mut state = *state;
            game.tick(&mut state, Input::NONE);
            Some(state)
        };
        let run: Vec<_> = std::iter::successors(Some(game.start().0), next).take(TRACED_FRAMES + 1).collect();
        let events: Vec<_> = run.iter().flat_map(|state| state.events.iter()).collect();
        let contacts = run.iter().filter(|state| game.evidence(state).verdict().is_hit()).count();
        let has = |event| events.contains(&event);
        if (events.len(), contacts) == (2, 2) && (has(Event::Top) || has(Event::Bottom)) && has(ending) {
            return run;
        }
    }
}

fn trace(run: &[State], lang: Lang) -> Problem {
    let (State { court, heading, .. }, last) = (run[0], run[TRACED_FRAMES]);
    let row = |(frame, state): (usize, &State)| {
        let events: Vec<_> = state.events.iter().map(|event| event_name(event, lang)).collect();
        let Point { x, y } = state.court.ball;
        [frame.to_string(), lang.number(x), lang.number(y), heading_name(state.heading, lang), events.join(" + ")]
    };
    let [frame, state, event] = ["table-frame", "table-state", "table-event"].map(|key| say!(lang, key));
    let mut table = vec![[frame, "$b_x$".into(), "$b_y$".into(), state, event]];
    table.extend(run.iter().enumerate().map(row));
    let ([left, right], path) = (court.paddles, Vec::from_iter(run.iter().map(|state| state.court)));
    Problem {
        question: say!(
            lang,
            "problem-trace",
            ball = pair(court.ball, lang),
            left = pair(left, lang),
            right = pair(right, lang),
        ),
        figure: sketch::court(&court, heading, &[], lang),
        answer: say!(lang, "answer-trace", frame = TRACED_FRAMES, ball = pair(last.court.ball, lang)),
        steps: Vec::new(),
        worked_figure: sketch::court(&last.court, last.heading, &path, lang),
        table,
    }
}
