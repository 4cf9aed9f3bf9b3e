//! Where the followed shape was in each frame, cut into flights at every serve, restart and absence.

use std::collections::BTreeMap;
use std::ops::Range;

use kurbo::Vec2;

use super::hull::{AXES, Hull, along};
use super::survey::{Life, Survey};
use crate::document::recording::{Recording, Shape};

pub struct Path<'a> {
    /// By frame.
    pub shapes: Vec<Option<Shape<'a>>>,
    pub flights: Vec<Flight<'a>>,
    /// It keeps its place on this axis while the world drifts past, so its turns are flaps and not bounces.
    pub scroll: Option<usize>,
    /// It is pulled downwards.
    pub falls: bool,
}

pub struct Flight<'a> {
    pub frames: Range<usize>,
    /// The first frame, and each in which it moved during play.
    pub spots: Vec<Spot<'a>>,
    /// The last frame of play. After it all stands still, or a dead bird drops.
    pub last: usize,
    /// Play ended because the pipes stood still or were swept away.
    pub has_world_halted: bool,
}

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub frame: usize,
    pub shape: Shape<'a>,
    pub centre: Vec2,
}

impl<'a> Spot<'a> {
    pub fn new(frame: usize, shape: Shape<'a>) -> Self {
        Self { frame, shape, centre: Hull::from(shape.outer_bounds()).centre }
    }
}

impl<'a> Path<'a> {
    pub fn of(recording: &'a Recording, survey: &Survey<'a>, chosen: &Life<'a>) -> Self {
        let shapes = trace(recording, survey, chosen);
        let mut flights = cut(&shapes, &[]);
        let scroll = scroll_axis(survey, &flights, chosen);
        let wipes = scroll.map(|axis| wipes(recording, survey, axis, chosen)).unwrap_or_default();
        if scroll.is_some() {
            let mut restarts: Vec<_> = survey.halts.iter().map(|halt| halt.until).chain(wipes.clone()).collect();
            restarts.sort_unstable();
            flights = cut(&shapes, &restarts);
        }
        let bends = flights.iter().flat_map(|flight| flight.spots.windows(13));
        let bends = bends.map(|spots| spots[12].centre.y - 2.0 * spots[6].centre.y + spots[0].centre.y);
        let (down, all) = bends.fold((0, 0), |(down, all), bend| (down + usize::from(bend > 1.5), all + 1));
        let falls = down * 3 > all;
        if scroll.is_some() {
            flights.iter_mut().for_each(|flight| flight.end_with_the_world(survey, &wipes, falls));
        }
        Self { shapes, flights, scroll, falls }
    }

    pub fn spot(&self, frame: usize) -> Option<Spot<'a>> {
        self.shapes.get(frame)?.map(|shape| Spot::new(frame, shape))
    }
}

impl Flight<'_> {
    /// The move that led to a spot.
    pub fn step(&self, index: usize) -> Vec2 {
        match (self.spots.get(index.wrapping_sub(1)), self.spots.get(index)) {
            (Some(from), Some(to)) => to.centre - from.centre,
            _ => Vec2::ZERO,
        }
    }

    pub fn longest_step(&self, indices: impl Iterator<Item = usize>) -> f64 {
        indices.map(|index| self.step(index).length()).fold(0.0, f64::max)
    }

    /// The spot at which it is in `frame`.
    pub fn index_at(&self, frame: usize) -> usize {
        self.spots.partition_point(|spot| spot.frame <= frame).saturating_sub(1)
    }

    /// For how many frames it must stand still to have stopped.
    pub fn patience(&self) -> usize {
        let recent = self.spots.windows(2).rev().take(8);
        recent.map(|spots| 6 * (spots[1].frame - spots[0].frame)).fold(10, usize::max)
    }

    fn end_with_the_world(&mut self, survey: &Survey, wipes: &[usize], falls: bool) {
        let later = &survey.halts[survey.halts.partition_point(|halt| halt.from < self.frames.start)..];
        // A bird that falls never stands still while it is alive.
        let moves_mostly = falls && self.spots.len() * 2 > self.last - self.frames.start && self.spots.len() > 8;
        let own = Some(self.last).filter(|last| moves_mostly && self.frames.end - last > self.patience());
        let world = later.first().map(|halt| halt.from).filter(|from| *from < self.frames.end);
        let any = || self.frames.clone().rfind(|frame| survey.frames[*frame].has_motion);
        self.has_world_halted = world.is_some() || wipes.binary_search(&self.frames.end).is_ok();
        self.last = world.or(own).or_else(any).unwrap_or(self.last);
        self.spots.truncate(self.index_at(self.last) + 1);
    }
}

/// Where the chosen shape is not drawn, one that looks like it stands in.
fn trace<'a>(recording: &'a Recording, survey: &Survey<'a>, chosen: &Life<'a>) -> Vec<Option<Shape<'a>>> {
    let model = chosen.shape;
    let is_heir = |shape: &Shape| {
        let (own, life) = (shape.stamp, survey.life(shape.id));
        let is_as_large =
            AXES.iter().all(|&axis| (own.size[axis] - model.stamp.size[axis]).abs() * 4 <= own.size[axis]);
        let is_same = own.number == model.stamp.number;
        let is_alike = own.source == model.stamp.source && own.drawn.is_like(model.stamp.drawn) && is_as_large;
        let is_apart = life.last < chosen.first || life.first > chosen.last;
        is_same && life.moves > 0 || is_alike && is_apart && (life.drift.is_none() || chosen.drift.is_some())
    };
    let mut last: Option<Shape> = None;
    let follow = |frame: usize| {
        let wanted = if (chosen.first..=chosen.last).contains(&frame) { Some(model) } else { last };
        let same = wanted.and_then(|wanted| recording.shape(frame, wanted.id));
        last = same.or_else(|| recording.shapes(frame).rfind(is_heir));
        last
    };
    (0..survey.frames.len()).map(follow).collect()
}

/// `restarts` are sorted frames at which a new flight begins, whatever the shape does.
fn cut<'a>(shapes: &[Option<Shape<'a>>], restarts: &[usize]) -> Vec<Flight<'a>> {
    let mut runs: Vec<Flight> = Vec::new();
    for (frame, shape) in shapes.iter().enumerate() {
        let Some(spot) = shape.map(|shape| Spot::new(frame, shape)) else { continue };
        match runs.last_mut().filter(|run| run.frames.end == frame && restarts.binary_search(&frame).is_err()) {
            Some(run) if run.spots[0].shape.id == spot.shape.id => {
                run.frames.end += 1;
                if run.spots.last().is_some_and(|last| last.centre != spot.centre) {
                    run.spots.push(spot);
                }
            }
            _ => {
                runs.push(Flight { frames: frame..frame + 1, spots: vec![spot], last: frame, has_world_halted: false })
            }
        }
    }
    let mut flights = Vec::new();
    for run in runs {
        let is_jump = |&index: &usize| {
            let usual = run.longest_step([index - 1, index + 1].into_iter());
            // A runner may take off in the very last frame, which leaves no next move to compare with.
            let take_off = if index + 1 == run.spots.len() { Hull::around(run.spots[index].shape).size() } else { 0.0 };
            run.step(index).length() > (2.5 * usual + 8.0).max(take_off)
        };
        let mut start = 0;
        for end in (1..run.spots.len()).filter(is_jump).chain([run.spots.len()]) {
            let frames = run.spots[start].frame..run.spots.get(end).map_or(run.frames.end, |next| next.frame);
            let (spots, last) = (run.spots[start..end].to_vec(), run.spots[end - 1].frame);
            flights.push(Flight { frames, spots, last, has_world_halted: false });
            start = end;
        }
    }
    flights
}

/// In order, the frames in which all that drifts is gone at once, though some of it was still to come.
fn wipes(recording: &Recording, survey: &Survey, axis: usize, chosen: &Life) -> Vec<usize> {
    let own = Hull::around(chosen.shape);
    let mut gone: BTreeMap<usize, Vec<&Life>> = BTreeMap::new();
    for life in survey.lives.iter().filter(|life| life.drift == Some(axis) && life.last + 1 < survey.frames.len()) {
        gone.entry(life.last + 1).or_default().push(life);
    }
    gone.retain(|&frame, lives| {
        let was_to_come = |life: &&Life| {
            let (start, end) = (Hull::around(life.shape), Hull::from(life.last_bounds()));
            along(start.centre - own.centre, axis) * along(end.centre - own.centre, axis) > 0.0 || end.gap(own) < 0.0
        };
        let goes_on =
            |shape: Shape| survey.life(shape.id).first < frame && survey.life(shape.id).kin() == lives[0].kin();
        // A coin or a target goes alone, and its glow goes with it.
        let is_spread =
            lives.iter().any(|life| Hull::from(life.last_bounds()).gap(lives[0].last_bounds().into()) > own.size());
        is_spread && lives.iter().any(was_to_come) && !recording.shapes(frame).any(goes_on)
    });
    gone.into_keys().collect()
}

fn scroll_axis(survey: &Survey, flights: &[Flight], chosen: &Life) -> Option<usize> {
    let longest = flights.iter().max_by_key(|flight| flight.frames.len())?;
    AXES.into_iter().find(|&axis| {
        let start = along(longest.spots[0].centre, axis);
        let is_near = |spot: &Spot| (along(spot.centre, axis) - start).abs() <= Hull::around(chosen.shape).size() / 2.0;
        longest.spots.iter().all(is_near) && survey.lives.iter().any(|life| life.drift == Some(axis))
    })
}
