//! Two shapes in whole numbers, in one form for all five tests, and the scenes that a function may be asked about.

use std::ops::RangeInclusive;

use crate::collision::Pair;
use crate::geometry::Num;
use crate::rule::program::{Function, Numbers, Test};

pub const MOVER: usize = 0;
pub const OBSTACLE: usize = 1;
pub const AXES: [usize; 2] = [0, 1];

/// What even a small game's window shows. Code that knows of its window may rightly say anything outside it.
const ON_SCREEN: RangeInclusive<i64> = 10..=380;

/// Indexed by shape, and then by axis. A circle's size is its radius and zero, and an edge is a rectangle of no width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub at: [[i64; 2]; 2],
    pub size: [[i64; 2]; 2],
}

/// No nudge.
pub const EXACTLY: &Scene = &Scene { at: [[0; 2]; 2], size: [[0; 2]; 2] };

/// Where a scene keeps one of a test's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    At(usize, usize),
    Size(usize, usize),
    EdgeEnd(usize),
}

/// The mover's places from `low` to `high`, and all within `reach` of those. It says where to look, and decides nothing.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub low: [i64; 2],
    pub high: [i64; 2],
    pub reach: i64,
}

/// The scenes that a function is written for.
#[derive(Clone, Debug)]
pub struct Space {
    pub test: Test,
    pub stays_on_screen: bool,
    /// The code's own ceiling and floor.
    pub screen_ends: [Option<i64>; 2],
    fixed: Vec<Option<Num>>,
}

impl Scene {
    pub fn with_mover_at(self, at: [i64; 2]) -> Self {
        Self { at: [at, self.at[OBSTACLE]], ..self }
    }

    pub fn shifted(self, shift: [i64; 2]) -> Self {
        Self { at: self.at.map(|at| AXES.map(|axis| at[axis] + shift[axis])), ..self }
    }

    /// The nudged scene, in quarters of a pixel.
    pub fn in_quarters(self, nudge: &Self) -> Self {
        let sum = |whole: [[i64; 2]; 2], quarters: [[i64; 2]; 2]| {
            [MOVER, OBSTACLE].map(|shape| AXES.map(|axis| whole[shape][axis] * 4 + quarters[shape][axis]))
        };
        Self { at: sum(self.at, nudge.at), size: sum(self.size, nudge.size) }
    }

    fn get(&self, slot: Slot) -> i64 {
        match slot {
            Slot::At(shape, axis) => self.at[shape][axis],
            Slot::Size(shape, axis) => self.size[shape][axis],
            Slot::EdgeEnd(axis) => self.at[OBSTACLE][axis] + self.size[OBSTACLE][axis],
        }
    }
}

impl Region {
    pub fn of(test: Test, Scene { at: [_, at], size: [mover, size] }: Scene) -> Self {
        let far_corner = AXES.map(|axis| at[axis] + size[axis]);
        match test {
            Test::Circles => Self { low: at, high: at, reach: mover[0] + size[0] },
            Test::Boxes => Self { low: AXES.map(|axis| at[axis] - mover[axis]), high: far_corner, reach: 0 },
            _ => Self { low: at, high: far_corner, reach: mover[0] },
        }
    }

    /// How far a place lies outside `low..=high`, on each axis.
    pub fn gaps(&self, at: [i64; 2]) -> [i64; 2] {
        AXES.map(|axis| (self.low[axis] - at[axis]).max(at[axis] - self.high[axis]).max(0))
    }

    /// All of it on one axis, and a margin.
    pub fn span(&self, axis: usize, margin: i64) -> RangeInclusive<i64> {
        self.low[axis] - self.reach - margin..=self.high[axis] + self.reach + margin
    }
}

impl Space {
    pub fn new(function: &Function, stays_on_screen: bool) -> Self {
        Self { test: function.test, stays_on_screen, screen_ends: [None; 2], fixed: function.fixed.clone() }
    }

    /// In the order of the test's names.
    fn slots(&self) -> &'static [Slot] {
        use Slot::*;
        match self.test {
            Test::Vertical => &[At(0, 0), At(0, 1), Size(0, 0), At(1, 0), At(1, 1), EdgeEnd(1)],
            Test::Horizontal => &[At(0, 0), At(0, 1), Size(0, 0), At(1, 1), At(1, 0), EdgeEnd(0)],
            Test::Rect => &[At(0, 0), At(0, 1), Size(0, 0), At(1, 0), At(1, 1), Size(1, 0), Size(1, 1)],
            Test::Circles => &[At(0, 0), At(0, 1), Size(0, 0), At(1, 0), At(1, 1), Size(1, 0)],
            Test::Boxes => &[At(0, 0), At(0, 1), Size(0, 0), Size(0, 1), At(1, 0), At(1, 1), Size(1, 0), Size(1, 1)],
            Test::Pong => &[],
        }
    }

    /// The shape and axis of each size that the test has.
    pub fn sizes(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        self.slots().iter().filter_map(|slot| match *slot {
            Slot::At(..) => None,
            Slot::Size(shape, axis) => Some([shape, axis]),
            Slot::EdgeEnd(axis) => Some([OBSTACLE, axis]),
        })
    }

    fn fixed(&self, slot: Slot) -> Option<i64> {
        let index = self.slots().iter().position(|own| *own == slot)?;
        self.fixed[index]?.floor().to_whole()
    }

    /// With the sizes that the code is written for.
    pub fn sized(&self, mut scene: Scene) -> Scene {
        for [shape, axis] in self.sizes() {
            let ends = self.fixed(Slot::At(shape, axis)).zip(self.fixed(Slot::EdgeEnd(axis)));
            let length = ends.filter(|_| shape == OBSTACLE).map(|(start, end)| end - start);
            if let Some(size) = self.fixed(Slot::Size(shape, axis)).or(length) {
                scene.size[shape][axis] = size.abs();
            }
        }
        scene
    }

    /// Moved as a whole to the places that the code is written for. Absent if the code need not be right there.
    pub fn placed(&self, mut scene: Scene) -> Option<Scene> {
        for axis in AXES {
            // The first fixed place moves both shapes, and a second moves the obstacle alone.
            let mut first_to_move = MOVER;
            for slot in [Slot::At(MOVER, axis), Slot::At(OBSTACLE, axis), Slot::EdgeEnd(axis)] {
                let Some(shift) = self.fixed(slot).map(|place| place - scene.get(slot)) else { continue };
                scene.at[first_to_move..].iter_mut().for_each(|at| at[axis] += shift);
                first_to_move = OBSTACLE;
            }
        }
        (!self.stays_on_screen || AXES.iter().all(|axis| self.is_on_screen(&scene, *axis))).then_some(scene)
    }

    fn is_on_screen(&self, scene: &Scene, axis: usize) -> bool {
        self.fixed(Slot::At(MOVER, axis)).is_some() || self.shifts_on_screen(scene, axis).contains(&0)
    }

    /// Those that put all of the mover on the screen, and the obstacle's corner too if that is free.
    pub fn shifts_on_screen(&self, scene: &Scene, axis: usize) -> RangeInclusive<i64> {
        let (at, size) = (scene.at[MOVER][axis], scene.size[MOVER]);
        let [start, end] = if self.test == Test::Boxes { [at, at + size[axis]] } else { [at - size[0], at + size[0]] };
        let corner = if self.fixed(Slot::At(OBSTACLE, axis)).is_some() { at } else { scene.at[OBSTACLE][axis] };
        let [low, high] = self.screen_ends;
        low.unwrap_or(0).max(*ON_SCREEN.start()) - start.min(corner)
            ..=high.unwrap_or(*ON_SCREEN.end()) - end.max(corner)
    }

    /// `nudge` is added to the scene, in quarters of a pixel.
    pub fn numbers(&self, scene: &Scene, nudge: &Scene) -> Numbers {
        let mut numbers = Numbers::default();
        for ((number, slot), fixed) in numbers.iter_mut().zip(self.slots()).zip(&self.fixed) {
            *number = fixed.unwrap_or(Num::whole(scene.get(*slot))) + Num::whole(nudge.get(*slot)) / 4;
        }
        numbers
    }

    /// Whether a nudge leaves alone all that the code is written for.
    pub fn allows(&self, nudge: &Scene) -> bool {
        self.slots().iter().zip(&self.fixed).all(|(slot, fixed)| fixed.is_none() || nudge.get(*slot) == 0)
    }

    pub fn pair(&self, scene: &Scene, nudge: &Scene) -> Pair {
        self.test.pair(self.numbers(scene, nudge)).expect("Pong has a judge of its own")
    }
}
