//! Which shapes are obstacles: those that the game reacts to, and those that are laid out as only obstacles are.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::hull::{AXES, Hull, along};
use super::path::Path;
use super::survey::{Kin, Life, Survey};
use super::visits::Visit;
use super::{Game, Role};
use crate::document::recording::{Recording, ShapeId};

/// A kind of shape stays an obstacle while its reactions pay for the times that it is crossed.
const CROSSING: usize = 3;
const REACTION: usize = 6 * CROSSING;
/// Balls that take no notice of each other often turn side by side.
const REACTION_OF_A_PEER: usize = 1;

/// By id. `causes` has a shape for each time that it turned the followed one or ended the game.
pub fn obstacles(game: &Game, own: &Life, causes: impl Iterator<Item = ShapeId>, visits: &[Visit]) -> Vec<bool> {
    let mut credit: HashMap<Kin, usize> = HashMap::new();
    for life in causes.map(|id| game.survey.life(id)) {
        let is_alike = life.kin() == own.kin() || life.shape.is_round() && own.shape.is_round();
        *credit.entry(life.kin()).or_default() += match () {
            _ if is_net(game.recording, life) => 0,
            _ if is_alike && life.shape.stamp.source == own.shape.stamp.source => REACTION_OF_A_PEER,
            _ => REACTION,
        };
    }
    for visit in visits.iter().filter(|visit| !visit.is_late) {
        let kin = game.survey.life(visit.other.id).kin();
        if let Some(left) = credit.remove(&kin).and_then(|left| left.checked_sub(CROSSING)) {
            credit.insert(kin, left);
        }
    }
    for kin in backdrops(game) {
        credit.remove(&kin);
    }
    let is_obstacle = |life: &Life| match game.told.get(&life.kin()) {
        Some(role) => *role == Role::Obstacle,
        None => credit.contains_key(&life.kin()) || game.evident.contains(&life.kin()),
    };
    game.survey.lives.iter().map(is_obstacle).collect()
}

/// Tiles and panels, in front of which the followed shape spends most of its time.
fn backdrops(game: &Game) -> Vec<Kin> {
    const SAMPLES: usize = 16;
    let spots: Vec<_> = game.path.flights.iter().flat_map(|flight| &flight.spots).collect();
    let mut counts: HashMap<Kin, usize> = HashMap::new();
    for spot in (0..SAMPLES).filter_map(|sample| spots.get(spots.len() * sample / SAMPLES)) {
        let own = Hull::around(spot.shape);
        let under = game.recording.shapes(spot.frame).take_while(|shape| shape.id != spot.shape.id);
        let behind = under.filter(|shape| !shape.is_hollow() && own.gap(Hull::around(*shape)) < -own.radius());
        for kin in behind.map(|shape| game.survey.life(shape.id).kin()).collect::<HashSet<_>>() {
            *counts.entry(kin).or_default() += 1;
        }
    }
    counts.into_iter().filter(|(_, count)| count * 4 > SAMPLES * 3).map(|(kin, _)| kin).collect()
}

/// Paddles, bricks and pairs of pipes, which are obstacles even if they never work.
pub fn evident(recording: &Recording, survey: &Survey, path: &Path, chosen: &Life) -> HashSet<Kin> {
    let mut families: HashMap<Kin, Vec<&Life>> = HashMap::new();
    for life in survey.lives.iter().filter(|life| life.is_plain_box() && life.kin() != chosen.kin()) {
        families.entry(life.kin()).or_default().push(life);
    }
    let kins = |test: &dyn Fn(&[&Life], Hull) -> bool| -> HashSet<Kin> {
        let passing = families.iter().filter(|(_, family)| test(family, court(recording, family[0])));
        passing.map(|(kin, _)| *kin).collect()
    };
    let ball = Hull::around(chosen.shape);
    let flies = path.flights.iter().any(|flight| flight.spots.len() > 8) && ball.size() <= 2.4 * ball.radius();
    match path.scroll {
        Some(0) => kins(&|family, court| are_pipes(family, court, ball)),
        None if flies => {
            let mut found = kins(&|family, court| are_paddles(family, court, ball));
            if !found.is_empty() {
                found.extend(kins(&|family, court| are_bricks(family, court, ball)));
            }
            found
        }
        _ => HashSet::new(),
    }
}

fn court(recording: &Recording, life: &Life) -> Hull {
    recording.window(life.first).bounds().into()
}

/// How far it is from the middle on an axis: -1 at one edge, and 1 at the other.
fn offset(hull: Hull, court: Hull, axis: usize) -> f64 {
    along(hull.centre - court.centre, axis) / along(court.half, axis)
}

/// A thin mark on a middle line, where a serve starts and a ball turns for reasons of its own.
pub fn is_net(recording: &Recording, life: &Life) -> bool {
    let (hull, court) = (Hull::around(life.shape), court(recording, life));
    let thin = hull.thin_axis();
    life.moves == 0 && offset(hull, court, thin).abs() < 0.03 && along(hull.half, thin) < 0.02 * along(court.half, thin)
}

/// One or two bars along an edge. They slide, or stand as a game starts them: facing each other, or mid-floor.
fn are_paddles(family: &[&Life], court: Hull, ball: Hull) -> bool {
    let first = family[0];
    let (bar, thin) = (Hull::around(first.shape), Hull::around(first.shape).thin_axis());
    // A paddle that wraps round the window has a copy for a moment.
    let lasting = family.iter().filter(|life| life.frames() * 2 > first.frames());
    let at_once: Vec<_> = lasting.take_while(|life| life.first <= first.last).take(3).collect();
    let side = |life: &Life| offset(Hull::around(life.shape), court, thin);
    let is_bar = bar.size() >= 6.0 * bar.radius()
        && (1.5 * ball.size()..=0.9 * along(court.half, 1 - thin)).contains(&bar.size())
        && bar.radius() >= 2.0;
    let keeps_to_an_edge = at_once.iter().all(|life| (0.6..1.0).contains(&side(life).abs()) && life.travel[thin] == 0);
    // Goals lie in the very edge, and gauges sit at the top or in a corner.
    let stands_free = bar.least_room(court) > 2.0 && offset(bar, court, 1 - thin).abs() < 0.4;
    let is_placed = match at_once[..] {
        [one] => one.turns[1 - thin] > 0 || stands_free && thin == 1 && side(one) > 0.0,
        [one, other] => (side(one) + side(other)).abs() < 0.15 && (one.moves + other.moves > 0 || stands_free),
        _ => false,
    };
    is_bar && keeps_to_an_edge && is_placed
}

/// Rows of flat boxes in the upper part of the window.
fn are_bricks(family: &[&Life], court: Hull, ball: Hull) -> bool {
    let brick = Hull::around(family[0].shape);
    let [columns, rows] = AXES.map(|axis| BTreeSet::from_iter(family.iter().map(|life| life.shape.at[axis])).len());
    let is_laid = |life: &&Life| life.moves == 0 && offset(Hull::around(life.shape), court, 1) < 0.2;
    let is_brick = brick.half.x >= 1.5 * brick.half.y && brick.size() >= 1.5 * ball.size();
    is_brick && columns >= 4 && rows >= 2 && family.iter().all(is_laid)
}

/// One hangs from the top and one stands below it, with room for the bird between them. Houses only stand.
fn are_pipes(family: &[&Life], court: Hull, bird: Hull) -> bool {
    family[0].drift == Some(0)
        && family.windows(2).any(|pair| {
            let [a, b] = [pair[0], pair[1]].map(|life| Hull::around(life.shape));
            let hangs = a.room(court, 1, -1.0).min(b.room(court, 1, -1.0)) <= 0.0;
            let is_tall = a.half.y + b.half.y >= 0.4 * court.half.y;
            pair[0].first == pair[1].first
                && a.centre.x == b.centre.x
                && hangs
                && is_tall
                && a.apart(b, 1) > bird.size()
        })
}
