//! What a function asks of its parameters and globals: for each a tree of attributes, items and keys.

use enumset::{EnumSet, EnumSetType};

use super::outline::{Class, Routine};
use super::words::{Sense, Senses, senses};
use crate::rule::program::Test;

const DEEPEST: usize = 5;
const MOST_NODES: usize = 120;

pub type Id = usize;

/// How a value is reached from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Parameter(&'a str),
    Global(&'a str),
    Attribute(&'a str),
    Key(&'a str),
    Index(usize),
    /// Any item that a loop takes.
    Each,
    /// The result of a method that the file does not define.
    Method(&'a str),
}

#[derive(Debug, EnumSetType)]
pub enum Mark {
    Number,
    Truth,
    Rect,
    Vector,
    /// The function assigns to it.
    Changed,
    /// Something is added to it to get a centre, so it is a corner.
    Offset,
    /// Half of something is taken from it, so it is a centre.
    Centre,
    /// It has a value already, from a default or from its class.
    Optional,
    /// A method of its class is called, so no plain object can stand in for it.
    Instance,
}

pub struct Node<'a> {
    pub step: Step<'a>,
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    pub marks: EnumSet<Mark>,
    /// The first variable that it is put in.
    pub alias: Option<&'a str>,
    pub class: Option<Class<'a>>,
    /// Its methods that were pasted without their class.
    pub loose_methods: Vec<&'a str>,
}

pub struct Usage<'a> {
    pub routine: Routine<'a>,
    /// The parameters come first, in order.
    pub nodes: Vec<Node<'a>>,
    /// The numbers that are written in the code, each with the variable that it is put in, if any.
    pub literals: Vec<(f64, Option<&'a str>)>,
    pub helpers: Vec<Routine<'a>>,
    pub returns_value: bool,
    pub returns_truth: bool,
    /// One that starts with the answer.
    pub returns_tuple: bool,
    /// It changes something outside itself, or calls something only for what that does.
    pub has_effects: bool,
    /// It takes a square, a root or a length, as code for circles does.
    pub measures_distance: bool,
    /// What the function's name says.
    pub says: Senses,
    pub flags: Vec<Flag<'a>>,
    /// Those that it returns.
    pub texts: Vec<&'a str>,
    /// The statements that are run in the function's place, if it is but one step of a frame.
    pub frame: Option<&'a str>,
}

/// A global, or an attribute of a parameter or a global, that is set to `True` or `False`.
#[derive(Clone, Copy)]
pub struct Flag<'a> {
    pub owner: Option<Id>,
    pub name: &'a str,
    pub value: bool,
}

impl<'a> Step<'a> {
    /// As it follows its parent in Python.
    pub fn written(self) -> String {
        match self {
            Self::Parameter(name) | Self::Global(name) => name.into(),
            Self::Attribute(name) => format!(".{name}"),
            Self::Key(key) => format!("[{key:?}]"),
            Self::Index(index) => format!("[{index}]"),
            Self::Each => "[0]".into(),
            Self::Method(name) => format!(".{name}()"),
        }
    }

    pub fn name(self) -> Option<&'a str> {
        match self {
            Self::Parameter(name)
            | Self::Global(name)
            | Self::Attribute(name)
            | Self::Key(name)
            | Self::Method(name) => Some(name),
            Self::Index(_) | Self::Each => None,
        }
    }
}

impl<'a> Usage<'a> {
    pub fn new(routine: Routine<'a>) -> Self {
        let (nodes, literals, helpers, flags) = Default::default();
        let [returns_value, returns_truth, returns_tuple, has_effects, measures_distance] = [false; 5];
        let says = senses(routine.name());
        Self {
            routine,
            nodes,
            literals,
            helpers,
            returns_value,
            returns_truth,
            returns_tuple,
            has_effects,
            measures_distance,
            says,
            flags,
            texts: Vec::new(),
            frame: None,
        }
    }

    pub fn is_usual_for(&self, test: Test) -> bool {
        self.routine.class.is_none() && self.routine.name() == test.function()
    }

    /// The speeds that it changes, if it is named for a collision and they belong to one thing.
    pub fn bounced(&self) -> Vec<Id> {
        let is_speed = |id: &Id| self.nodes[*id].step.name().is_some_and(|name| senses(name).contains(Sense::Speed));
        let changed =
            (0..self.nodes.len()).filter(|id| self.is(*id, Mark::Changed) && self.nodes[*id].children.is_empty());
        let mut speeds = Vec::from_iter(changed.filter(is_speed).filter(|_| self.says.contains(Sense::Collision)));
        let owner = speeds.first().map(|id| self.nodes[*id].parent);
        speeds.retain(|id| Some(self.nodes[*id].parent) == owner && self.path(*id).count() <= 2);
        speeds
    }

    pub fn calls(&self, inner: &Self) -> bool {
        self.helpers.iter().any(|helper| helper.is(inner.routine))
    }

    /// Over a list of shapes.
    pub fn loops(&self) -> bool {
        self.nodes.iter().any(|node| node.step == Step::Each)
    }

    /// Whether it is an item that a loop takes, or a part of one.
    pub fn is_listed(&self, id: Id) -> bool {
        self.path(id).any(|id| self.nodes[id].step == Step::Each)
    }

    /// One that may be the size of a window.
    pub fn large_literal(&self) -> Option<f64> {
        self.literals.iter().map(|(value, _)| *value).find(|value| *value >= 200.0)
    }

    pub fn find(&self, parent: Option<Id>, step: Step) -> Option<Id> {
        self.nodes.iter().position(|node| node.parent == parent && node.step == step)
    }

    /// Finds it or adds it, unless the trees are too large.
    pub fn reach(&mut self, parent: Option<Id>, step: Step<'a>) -> Option<Id> {
        self.find(parent, step).or_else(|| {
            let id = self.nodes.len();
            if id >= MOST_NODES || parent.is_some_and(|parent| self.path(parent).count() >= DEEPEST) {
                return None;
            }
            self.nodes.push(Node {
                step,
                parent,
                children: Vec::new(),
                marks: EnumSet::new(),
                alias: None,
                class: None,
                loose_methods: Vec::new(),
            });
            if let Some(parent) = parent {
                self.nodes[parent].children.push(id);
            }
            Some(id)
        })
    }

    /// From a node up to its root.
    pub fn path(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |id| self.nodes[*id].parent)
    }

    pub fn roots(&self) -> impl Iterator<Item = Id> {
        (0..self.nodes.len()).filter(|id| self.nodes[*id].parent.is_none())
    }

    pub fn is(&self, id: Id, mark: Mark) -> bool {
        self.nodes[id].marks.contains(mark)
    }

    pub fn steps_from(&self, id: Id) -> impl Iterator<Item = (Step<'a>, Id)> {
        self.nodes[id].children.iter().map(|child| (self.nodes[*child].step, *child))
    }

    /// Fills in what the code implies: the items before one that it reads, and both parts of a vector.
    pub fn complete(&mut self) {
        for id in 0..self.nodes.len() {
            let is_index = |step| matches!(step, Step::Index(_));
            let has = |name| self.find(Some(id), Step::Attribute(name)).is_some();
            let is_both = self.steps_from(id).any(|(step, _)| is_index(step)) && (has("x") || has("y"));
            let is_plain = |step| matches!(step, Step::Index(0 | 1) | Step::Attribute("x" | "y"));
            let is_vector =
                (is_both || self.is(id, Mark::Vector)) && self.steps_from(id).all(|(step, _)| is_plain(step));
            self.nodes[id].marks.remove(Mark::Vector);
            if is_vector && !self.is(id, Mark::Rect) {
                self.nodes[id].marks |= Mark::Vector;
                let parts = ["x", "y"].map(|name| self.reach(Some(id), Step::Attribute(name)));
                self.nodes[id].children = parts.into_iter().flatten().collect();
                self.nodes[id].children.clone().into_iter().for_each(|part| self.nodes[part].marks |= Mark::Number);
            }
            let indices =
                self.steps_from(id).filter_map(|(step, _)| if let Step::Index(at) = step { Some(at) } else { None });
            if let Some(last) = indices.max() {
                let items = (0..=last).filter_map(|at| self.reach(Some(id), Step::Index(at))).collect();
                let others = self.nodes[id].children.iter().filter(|child| !is_index(self.nodes[**child].step));
                self.nodes[id].children = [items, others.copied().collect::<Vec<_>>()].concat();
            }
        }
    }
}
