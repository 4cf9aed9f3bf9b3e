//! Finds the call of a function that moves Pong's ball, by names and usual orders.

use super::outline::Outline;
use super::slots::{Constant, Slot, Slots, axis, suits_rect};
use super::trial::Trials;
use super::usage::{Id, Mark, Step, Usage};
use super::words::{Meaning, PLACES, SIZES, Sense::*, Senses};
use super::writing::Writer;
use super::{FLAWLESS, Fit};
use crate::collision::Court;
use crate::geometry::{Num, Point};
use crate::rule::program::{Flight, Function, Test};

const STATE: [&str; 4] = ["x", "y", "dx", "dy"];

/// The merit of a call whose ball turns at both paddles and the wall.
pub const WHOLE: i32 = FLAWLESS + 3;

/// One way to hand a function the court.
struct Handing<'w> {
    usage: &'w Usage<'w>,
    writer: Writer<'w>,
    fixes: Vec<String>,
    /// For x, y, dx and dy, the slot that is given it.
    state: [Option<&'w Slot>; 4],
    /// The test's names, and `left.x` and the like, that the function has been told.
    told: Vec<String>,
    /// The owners of the paddles that no name puts left or right, as they are met.
    paddles: Vec<String>,
    is_swapped: bool,
    /// Its x and y are the ball's centre.
    is_centred: bool,
}

pub async fn fit(outline: &Outline<'_>, usage: &Usage<'_>, trials: &mut Trials<'_>) -> Option<Fit> {
    let slots = Slots::of(outline, usage, trials.machine, false);
    let mut best: Option<(usize, String)> = None;
    for is_swapped in [false, true] {
        for call in Handing::new(outline, usage, &slots, is_swapped)?.calls() {
            let Some(function) = trials.prepare(&call).await else { continue };
            // Steps that do not turn the ball everywhere are not the whole frame.
            let bounces = bounces(&function, trials).await.filter(|bounces| usage.frame.is_none() || *bounces == 3);
            if let Some(bounces) = bounces.filter(|bounces| best.as_ref().is_none_or(|(most, _)| bounces > most)) {
                best = Some((bounces, call));
            }
        }
    }
    best.map(|(bounces, call)| Fit { call, merit: FLAWLESS + bounces as i32, may_do_more: false })
}

/// How many of the two paddles and the top wall turn the ball, if it moves by its velocity in open court.
async fn bounces(function: &Function, trials: &mut Trials<'_>) -> Option<usize> {
    let [s, width, height, w, h] = function.court_sizes([10, 600, 400, 10, 80]);
    let (margin, middle) = (Num::whole(30), Point::new(width / 2, height / 2));
    let paddles = [margin, width - margin - w].map(|x| Point::new(x, (middle.y - h / 2).floor()));
    let court =
        Court { size: Point::new(width, height), ball: middle, ball_size: s, paddle_size: Point::new(w, h), paddles };
    let mut fly = async |x: Num, y: Num, dx: i64, frames: usize| {
        let start = [Point::new(x.floor(), y.floor()), Point::new(Num::whole(dx), -Num::ONE)];
        let mut flight = Flight::new(start[0], start[1]);
        for _ in 0..frames {
            flight = Flight(trials.run(function, &flight.arguments(&court)).await.ok()?.numbers?);
        }
        Some((start, flight.points()?))
    };
    let ([at, velocity], next) = fly(middle.x, middle.y, 3, 1).await?;
    if next != [at + velocity, velocity] {
        return None;
    }
    let at_wall = fly(middle.x, Num::whole(2), 3, 5).await;
    let mut bounces = usize::from(at_wall.is_some_and(|(_, [_, after])| after.y > Num::ZERO));
    for (x, dx) in [(margin + w + Num::whole(4), -2), (paddles[1].x - s - Num::whole(4), 2)] {
        let flown = fly(x, middle.y, dx, 5).await;
        bounces +=
            usize::from(flown.is_some_and(|([_, before], [_, after])| (before.x < Num::ZERO) != (after.x < Num::ZERO)));
    }
    Some(bounces)
}

impl<'w> Handing<'w> {
    /// Absent unless the function can be told of the ball, its size, the court's height and both paddles.
    fn new(outline: &'w Outline, usage: &'w Usage, slots: &'w Slots, is_swapped: bool) -> Option<Self> {
        let mut roles =
            slots.open.iter().map(|slot| slot.role).chain(slots.constants.iter().map(|constant| constant.senses));
        let is_centred = roles.any(|role| role.contains(Radius))
            && !slots.open.iter().any(|slot| slot.is_rect && slot.kind.contains(Ball));
        let (writer, (fixes, state, told, paddles)) =
            (Writer::new(outline, usage, Test::Pong.names()), Default::default());
        let mut handing = Self { usage, writer, fixes, state, told, paddles, is_swapped, is_centred };
        slots.constants.iter().for_each(|constant| handing.fix(constant));
        for slot in &slots.open {
            handing.fill(slot)?;
        }
        for each in (0..usage.nodes.len()).rev().filter(|id| usage.nodes[*id].step == Step::Each) {
            let list = match handing.writer.node(each)?.as_str() {
                "paddle" => "paddles".into(),
                item => format!("[{item} for paddle in paddles]"),
            };
            handing.writer.give(usage.nodes[each].parent?, list);
        }
        let knows_place = |paddle| ["x", "y"].iter().all(|axis| handing.knows(&format!("{paddle}.{axis}")));
        let knows_paddles = knows_place("paddle") || knows_place("paddles[0]") && knows_place("paddles[1]");
        let is_whole =
            handing.knows("s") && handing.knows("Y") && knows_paddles && handing.state.iter().all(Option::is_some);
        is_whole.then_some(handing)
    }

    fn knows(&self, name: &str) -> bool {
        self.told.iter().any(|told| told == name)
    }

    fn fix(&mut self, Constant { text, senses }: &Constant) {
        let Some(name) = size_name(text, *senses, true).filter(|name| !self.knows(name)) else {
            return;
        };
        self.fixes.push(format!("{name} = {}{text}", if senses.contains(Radius) { "2 * " } else { "" }));
        self.told.push(name.into());
    }

    fn fill(&mut self, slot: &'w Slot) -> Option<()> {
        let (usage, node) = (self.usage, &self.usage.nodes[slot.id]);
        let name = node.step.name().unwrap_or_default();
        let is_used = usage.is(slot.id, Mark::Number) || slot.is_rect;
        let is_in_object = node.parent.is_some_and(|parent| suits_rect(usage, parent)) && !slot.is_ordered;
        let is_listed = usage.is_listed(slot.id);
        let has_ball = self.state[0].is_some_and(|ball| usage.path(ball.id).last() != usage.path(slot.id).last());
        let is_paddle = !slot.kind.contains(Ball)
            && (is_listed
                || !slot.kind.is_disjoint(Paddle | FirstPlayer | SecondPlayer)
                || has_ball && (slot.is_rect || is_in_object && !slot.role.contains(Speed)));
        if name == "paddles" && !is_used {
            self.writer.give(slot.id, name.into());
            self.told.extend(["paddle.x".into(), "paddle.y".into()]);
        } else if !is_used
            && (slot.role.is_disjoint(PLACES | SIZES) || slot.kind.contains(OtherJob))
            && !Test::Pong.names().contains(&name)
        {
            self.writer.spare(slot);
        } else if is_paddle && (slot.is_rect || node.parent.is_some() || slot.role.is_disjoint(SIZES)) {
            self.fill_paddle(slot, is_listed)?;
        } else if slot.is_rect {
            self.writer.give(slot.id, "Rect(x, y, s, s)".into());
            (self.state[0], self.state[1]) = (Some(slot), Some(slot));
            self.told.push("s".into());
        } else if let Some(size) = size_name(name, slot.role | slot.kind, node.parent.is_none()) {
            self.writer.give(slot.id, if slot.role.contains(Radius) { "s / 2" } else { size }.into());
            self.told.push(size.into());
        } else if self.fill_state(slot).is_none() {
            (usage.is(slot.id, Mark::Optional) || slot.global.is_some()).then(|| self.writer.spare(slot))?;
        }
        Some(())
    }

    /// What has no name for it takes the next of x, y, dx, dy, s and Y.
    fn fill_state(&mut self, slot: &'w Slot) -> Option<()> {
        let suits = |index: &usize| {
            let is_right_kind = slot.role.is_empty() && slot.is_ordered
                || !slot.role.is_empty() && slot.role.contains(Speed) == (*index >= 2);
            self.state[*index].is_none()
                && is_right_kind
                && slot.axis().map_or(slot.is_ordered, |axis| axis == index % 2)
        };
        let Some(index) = (0..4).find(suits) else {
            let name = ["s", "Y"].into_iter().find(|name| !self.knows(name));
            let name = name.filter(|_| slot.role.is_empty() && slot.is_ordered)?;
            self.writer.give(slot.id, name.into());
            self.told.push(name.into());
            return Some(());
        };
        let shift = if self.is_centred && index < 2 { " + s / 2" } else { "" };
        self.writer.give(slot.id, format!("{}{shift}", STATE[index]));
        self.state[index] = Some(slot);
        Some(())
    }

    fn fill_paddle(&mut self, slot: &Slot, is_listed: bool) -> Option<()> {
        let usage = self.usage;
        let parent = usage.nodes[slot.id].parent.filter(|_| !slot.is_rect);
        let is_rect = |id: &Id| suits_rect(usage, *id) && (!slot.is_ordered || usage.nodes[*id].children.len() == 4);
        let whole = if slot.is_rect { Some(slot.id) } else { parent.filter(is_rect) };
        let paddle = if is_listed { "paddle".into() } else { format!("paddles[{}]", self.side(slot)?) };
        if let Some(whole) = whole {
            self.told.extend(["x", "y"].map(|axis| format!("{paddle}.{axis}")));
            self.writer.give(whole, paddle);
            return Some(());
        }
        let by_index = if let Step::Index(index @ 0..2) = usage.nodes[slot.id].step { Some(index) } else { None };
        let axis = slot.axis().or(by_index)?;
        let part = match () {
            _ if !slot.role.is_disjoint(Speed | Half) => return None,
            _ if !slot.role.is_disjoint(SIZES) => ["w", "h"],
            _ if slot.role.contains(Middle) => ["centerx", "centery"],
            _ if slot.role.contains([Right, Bottom][axis]) && slot.role.is_disjoint(X | Y) => ["right", "bottom"],
            _ => ["x", "y"],
        };
        self.writer.give(slot.id, format!("{paddle}.{}", part[axis]));
        if slot.role.is_disjoint(SIZES) {
            self.told.push(format!("{paddle}.{}", STATE[axis]));
        }
        Some(())
    }

    /// 0 for the left paddle and 1 for the right. The paddles are met left first, unless that turns no ball.
    fn side(&mut self, slot: &Slot) -> Option<usize> {
        let holders = self.usage.path(slot.id).skip(usize::from(!slot.is_rect));
        let sides = holders
            .filter_map(|id| self.usage.nodes[id].step.name())
            .map(|name| Meaning::of(name).senses & (Left | Right));
        let owner = format!("{} {:?}", slot.owner, sides.collect::<Senses>());
        if !self.paddles.contains(&owner) {
            self.paddles.push(owner.clone());
        }
        let side = self.paddles.iter().position(|known| *known == owner).filter(|side| *side < 2)?;
        Some(side ^ usize::from(self.is_swapped))
    }

    /// The function may return the ball, or change it in place and return nothing or the new velocity.
    fn calls(mut self) -> Vec<String> {
        let mut statements = [self.fixes.clone(), self.writer.settings()].concat();
        let mut endings = Vec::new();
        let result = |[x, y, dx, dy]: [String; 4]| {
            let shift = if self.is_centred { " - s / 2" } else { "" };
            format!("({x}{shift}, {y}{shift}, {dx}, {dy})")
        };
        let returned = self.writer.invocation();
        let returned = if self.usage.frame.is_some() {
            format!("{returned}; {}", result(STATE.map(String::from)))
        } else if self.is_centred {
            format!("x, y, dx, dy = {returned}; {}", result(STATE.map(String::from)))
        } else {
            returned
        };
        let mut calls = vec![[&statements[..], &[returned]].concat().join("; ")];

        let mut state = STATE.map(String::from);
        let mut variables: Vec<(Id, String)> = Vec::new();
        for (index, slot) in self.state.into_iter().flatten().enumerate() {
            let mut path: Vec<_> = self.usage.path(slot.id).collect();
            let Some(root) = path.pop() else { continue };
            state[index] = match self.usage.nodes[root].step {
                Step::Global(name) => self.writer.global(name),
                _ if path.is_empty() && !slot.is_rect => continue,
                _ => {
                    variables.iter().find(|(own, _)| *own == root).map(|(_, name)| name.clone()).unwrap_or_else(|| {
                        let is_game = self.usage.nodes[root].class.is_some()
                            && path.last().is_some_and(|id| self.usage.is(*id, Mark::Instance));
                        let name = if is_game { "game" } else { ["ball", "ball_y", "velocity", "velocity_y"][index] }
                            .to_owned();
                        statements.extend(self.writer.node(root).map(|value| format!("{name} = {value}")));
                        variables.push((root, name.clone()));
                        name
                    })
                }
            };
            state[index].extend(path.iter().rev().map(|id| self.usage.nodes[*id].step.written()));
            if slot.is_rect {
                state[index] += [".x", ".y"][index % 2];
            }
        }
        variables.into_iter().for_each(|(root, name)| self.writer.give(root, name));
        if state != STATE {
            let call = self.writer.invocation();
            endings
                .extend(self.usage.returns_value.then(|| format!("dx, dy = {call}")).filter(|_| state[2] == STATE[2]));
            endings.extend((state[2] != STATE[2]).then_some(call));
        }
        calls.extend(
            endings.into_iter().map(|call| [&statements[..], &[call, result(state.clone())]].concat().join("; ")),
        );
        calls
    }
}

/// The test's name for a size. A width or a height that stands by itself is the court's.
fn size_name(name: &str, senses: Senses, stands_alone: bool) -> Option<&'static str> {
    let is = |kinds| !senses.is_disjoint(kinds);
    let is_of_court = is(Screen.into()) || stands_alone && !is(Ball | Paddle);
    match (name, axis(senses)) {
        ("s" | "S" | "BALL", _) => Some("s"),
        ("X", _) => Some("X"),
        ("Y", _) => Some("Y"),
        _ if !is(SIZES) || is(Half | Speed) => None,
        (_, Some(axis)) if is(Paddle.into()) => Some(["w", "h"][axis]),
        (_, Some(axis)) if is_of_court => Some(["X", "Y"][axis]),
        _ => (!is(Paddle | Screen)).then_some("s"),
    }
}
