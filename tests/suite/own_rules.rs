//! Rules that the program was not written for: they are judged, shaded, played and replayed like the presets.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use nearmiss::audit::{self, ErrorMap, Mistake};
use nearmiss::collision::{Court, Heading, Pair, Shapes, Verdict};
use nearmiss::document::scene::{ProbeKind, ProbeScene, Scene};
use nearmiss::figure::Spot;
use nearmiss::game::flappy::Flappy;
use nearmiss::game::pong::Pong;
use nearmiss::game::{Button, Event, Game, Input};
use nearmiss::geometry::{Num, Point};
use nearmiss::proof;
use nearmiss::rule::{Answer, Decide, Move, Rule};
use nearmiss::session::{GameCommand, ProbeCommand};
use nearmiss::text::Message;
use nearmiss::timeline::{Recording, Timeline};

use crate::audit::{assert_shading, is_hit_at};
use crate::support::*;
use crate::user::User;

/// Answers for pairs as it is told to, lets the ball through everything, and counts the questions.
#[derive(Debug)]
struct Homework(fn(&Pair) -> Option<bool>, Arc<AtomicUsize>);

impl Decide for Homework {
    fn name(&self) -> &'static str {
        "homework"
    }

    fn hits(&self, pair: &Pair) -> Result<bool, Message> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0(pair).ok_or(Message::new("error-negative-radius"))
    }

    fn moves(&self, court: &Court, heading: Heading, speed: Num) -> Result<Move, Message> {
        self.1.fetch_add(1, Ordering::Relaxed);
        Ok(Move::clear(court, heading, speed))
    }
}

fn own(hits: fn(&Pair) -> Option<bool>) -> Rule {
    Rule::Own(Arc::new(Homework(hits, Arc::default())))
}

/// Takes the first shape to be 15 further to the right than it is.
fn off_centre(pair: &Pair) -> Option<bool> {
    Some(Shapes::Pair(*pair).with_mover_at(pair.bodies[0].anchor() + Point::whole(15, 0)).verdict().is_hit())
}

#[test]
fn a_rule_that_is_off_centre_is_shaded_on_both_sides_of_every_pair() {
    for shapes in every_pair() {
        let expected = |at: Spot| match (is_hit_at(&shapes, at + (15.0, 0.0)), is_hit_at(&shapes, at)) {
            (true, false) => Some(Mistake::FalseHit),
            (false, true) => Some(Mistake::MissedHit),
            _ => None,
        };
        let rule = own(off_centre);
        let shaded = assert_shading(&rule, &shapes, proof::extent(&shapes).inset(60.0), expected);
        let found = audit::counterexample(&rule, &shapes).unwrap_or_else(|| panic!("{shapes:?}"));
        assert_ne!(off_centre(found.pair().unwrap()), Some(found.verdict().is_hit()));
        assert!(shaded > 50 || shapes.bodies().iter().any(|body| !body.has_inside()), "{shapes:?}");
    }
}

#[test]
fn a_rule_that_only_forgets_touches_is_caught_on_the_boundary_of_every_pair() {
    let strict = own(|pair| Some(pair.test().verdict() == Verdict::Overlap));
    for shapes in every_pair() {
        let map = ErrorMap::overview(&strict, &shapes);
        assert_eq!((map.stretches.is_empty(), map.mistakes()), (false, vec![Mistake::MissedHit]), "{shapes:?}");
        assert_eq!(audit::counterexample(&strict, &shapes).map(|found| found.verdict()), Some(Verdict::Touch));
    }
}

#[test]
fn a_rule_that_flickers_is_asked_only_so_often() {
    let asked = Arc::new(AtomicUsize::new(0));
    let noise =
        |pair: &Pair| Some((pair.bodies[0].anchor().x.millionths() ^ pair.bodies[0].anchor().y.millionths()) % 7 < 3);
    let (rule, shapes) = (Rule::Own(Arc::new(Homework(noise, asked.clone()))), ProbeKind::Rect.first_shapes());
    assert!(!ErrorMap::of(&rule, &shapes, proof::extent(&shapes), 0.01).mistakes().is_empty());
    assert!(asked.load(Ordering::Relaxed) < 250_000);
}

#[test]
fn a_rule_that_is_right_is_never_called_wrong() {
    let right = own(|pair| Some(pair.test().verdict().is_hit()));
    for shapes in every_pair() {
        assert_eq!(
            (ErrorMap::overview(&right, &shapes).mistakes(), audit::counterexample(&right, &shapes)),
            (vec![], None)
        );
    }
}

fn probing(shapes: Shapes, rule: Rule) -> User {
    let mut user = User::new();
    user.session().open(Scene::Probe(ProbeScene::judged_by(shapes, rule)));
    user.wait(3);
    while user.session().screens.probe.is_working() {
        user.session().screens.probe.work();
    }
    user
}

#[test]
fn a_rule_that_fails_says_why_in_the_probe_and_ends_a_flight() {
    let failing = own(|pair| (pair.bodies[0].anchor().y < Num::whole(230)).then_some(false));
    probing(against_rect("0 300 5", "100 100 50 50"), failing.clone()).sees("A radius cannot be negative");
    let run = Timeline::replay(Recording {
        game: Flappy { rule: failing, ..Flappy::default() },
        inputs: vec![Input::NONE; 50],
        frame: 50,
    });
    assert!(matches!(run.answer(), Answer::Failure(_)) && run.state().events.has(Event::Failure));
    assert_eq!((run.frame(), run.parting()), (10, Some(10)));
}

#[test]
fn a_false_hit_on_a_far_pipe_is_noticed() {
    let far_off = own(|pair| Some(pair.bodies[1].bounds().x == Num::whole(694)));
    let game = Flappy { rule: far_off, pipes: vec![Point::whole(700, 100)], ..Flappy::default() };
    let run = Timeline::replay(Recording { game, inputs: vec![Input::NONE; 9], frame: 9 });
    assert_eq!((run.frame(), run.parting(), run.answer()), (2, Some(2), &Answer::Hit));
}

#[test]
fn showing_a_scene_again_asks_the_rule_nothing() {
    let asked = Arc::new(AtomicUsize::new(0));
    let rule = Rule::Own(Arc::new(Homework(off_centre, asked.clone())));
    let count = || asked.swap(0, Ordering::Relaxed);

    let mut user = probing(ProbeKind::Rect.first_shapes(), rule.clone());
    assert!(count() > 100);
    user.wait(3).send(ProbeCommand::GoToStep(1));
    assert_eq!(count(), 0);
    user.send(ProbeCommand::Nudge(1, 0));
    assert_eq!(count(), 1);

    let (inputs, frame) = (vec![Input::NONE; 200], 20);
    let pong = Recording { game: Pong { rule: rule.clone(), ..Pong::default() }, inputs: inputs.clone(), frame };
    let flappy = Recording { game: Flappy { rule, ..Flappy::default() }, inputs, frame };
    for scene in [Scene::Pong(pong.into()), Scene::Flappy(flappy.into())] {
        user.session().open(scene);
        user.wait(3);
        assert!(count() > 20);
        [3, 17, 9].into_iter().for_each(|frame| _ = user.send(GameCommand::Seek(frame)).wait(3));
        assert_eq!((user.session().screens.frame(), count()), (9, 0));
    }
}

#[test]
fn frames_computed_elsewhere_are_shown_as_given_and_cannot_be_edited() {
    let (game, heights) = (Flappy::default(), [200, 17, 390, 42].map(Num::whole));
    let [start, later @ ..] = heights.map(|height| {
        let (mut state, _) = game.start();
        state.bird_y = height;
        state
    });
    let mut run = Timeline::given(game, start, later);
    run.edit(1..=3, |input| input.with(Button::Flap, true));
    (0..9).for_each(|_| run.play(Button::Flap.into()));
    assert_eq!((run.frame(), run.is_over(), run.read(0..=9, |_, state| state.bird_y)), (3, true, heights.into()));
    run.seek(1);
    assert_eq!((run.state().bird_y, run.ahead().len(), run.evidence().is_some()), (heights[1], 3, true));
}
