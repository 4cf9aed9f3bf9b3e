//! Where objects live. Nothing is freed during a run, and afterwards the whole run is kept or undone.

use std::hash::{BuildHasherDefault, DefaultHasher};
use std::ops::{Index, IndexMut};

use indexmap::IndexMap;
use num_bigint::BigInt;

use super::error::Fault;
use super::program::Name;
use super::run::{Iter, Key};
use super::value::{Id, Type, Value};

/// Each entry holds the key as the program gave it, and the value.
pub type Dict = IndexMap<Key, (Value, Value), BuildHasherDefault<DefaultHasher>>;

#[derive(Clone, Default)]
pub struct Members(pub Vec<(Name, Value)>);

impl Members {
    /// Looks only as far as one step pays for.
    #[inline(always)]
    pub fn get_early(&self, name: Name) -> Option<Value> {
        let (members, mut at) = (self.0.as_slice(), 0);
        while at < members.len() && at < 16 {
            if members[at].0 == name {
                return Some(members[at].1);
            }
            at += 1;
        }
        None
    }

    /// The steps that a search may take.
    pub fn cost(&self) -> usize {
        self.0.len() / 3
    }

    pub fn get(&self, name: Name) -> Option<Value> {
        self.0.iter().find(|member| member.0 == name).map(|member| member.1)
    }

    pub fn set(&mut self, name: Name, value: Value) {
        match self.0.iter_mut().find(|member| member.0 == name) {
            Some(member) => member.1 = value,
            None => self.0.push((name, value)),
        }
    }
}

#[derive(Clone)]
pub struct Function {
    pub code: u32,
    /// One for each parameter, `Unset` where it has none.
    pub defaults: Vec<Value>,
    pub cells: Vec<Value>,
}

#[derive(Clone)]
pub struct Class {
    pub name: Name,
    pub base: Value,
    /// The built-in type that its line of bases ends in.
    pub root: Type,
    /// How many classes of the program it descends from.
    pub generation: u32,
    pub members: Members,
    pub annotated: Vec<Name>,
    pub record: Option<Record>,
}

/// What a dataclass or a named tuple is made of.
#[derive(Clone)]
pub struct Record {
    /// With their defaults, or `Unset`.
    pub fields: Members,
    pub is_frozen: bool,
}

#[derive(Clone)]
pub struct Instance {
    pub class: Value,
    pub members: Members,
    /// The tuple, Rect or Vector2 that it is as well, or `Unset`.
    pub core: Value,
}

/// Roughly how many cells a copy takes.
pub trait Object: Clone {
    fn cells(&self) -> usize {
        0
    }
}

macro_rules! objects {
    ($($kind:ty: $cells:expr),*) => {
        $(impl Object for $kind {
            fn cells(&self) -> usize {
                let cells: fn(&Self) -> usize = $cells;
                cells(self)
            }
        })*
    };
}

objects!(
    Vec<Value>: Vec::len,
    String: |text| text.len() / 4,
    BigInt: |number| number.bits() as usize / 64,
    Dict: |dict| dict.keys().map(Key::cells).sum(),
    Function: |function| function.defaults.len() + function.cells.len(),
    Class: |class| 8 + 2 * class.members.0.len() + class.annotated.len(),
    Instance: |instance| 2 + 2 * instance.members.0.len(),
    Iter: Iter::cells,
    Fault: |_| 20
);
impl Object for Value {}
impl Object for [i32; 4] {}
impl Object for [f64; 2] {}

pub struct Arena<T> {
    items: Vec<T>,
    /// For each item from before this run, whether the journal has it.
    is_saved: Vec<bool>,
    journal: Vec<(Id, T)>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { items: Vec::new(), is_saved: Vec::new(), journal: Vec::new() }
    }
}

impl<T: Object> Arena<T> {
    pub fn add(&mut self, item: T) -> Id {
        self.items.push(item);
        (self.items.len() - 1) as Id
    }

    #[cold]
    fn save(&mut self, id: Id) {
        self.is_saved[id as usize] = true;
        self.journal.push((id, self.items[id as usize].clone()));
    }

    fn keep(&mut self) {
        self.journal.drain(..).for_each(|(id, _)| self.is_saved[id as usize] = false);
        self.is_saved.resize(self.items.len(), false);
    }

    #[inline(always)]
    fn undo(&mut self) -> usize {
        if self.items.len() == self.is_saved.len() && self.journal.is_empty() { 0 } else { self.restore() }
    }

    fn restore(&mut self) -> usize {
        self.items.truncate(self.is_saved.len());
        let mut cells = 0;
        while let Some((id, item)) = self.journal.pop() {
            cells += item.cells();
            self.items[id as usize] = item;
            self.is_saved[id as usize] = false;
        }
        cells
    }
}

impl<T> Index<Id> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.items[id as usize]
    }
}

impl<T: Object> IndexMut<Id> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        if matches!(self.is_saved.get(id as usize), Some(false)) {
            self.save(id);
        }
        &mut self.items[id as usize]
    }
}

macro_rules! heap {
    ($($arena:ident: $kind:ty),*) => {
        #[derive(Default)]
        pub struct Heap {
            $(pub $arena: Arena<$kind>),*
        }

        impl Heap {
            pub fn keep(&mut self) {
                $(self.$arena.keep();)*
            }

            /// Goes back to the last `keep`, and says how many cells had been copied to allow it.
            pub fn undo(&mut self) -> usize {
                0 $(+ self.$arena.undo())*
            }
        }
    };
}

// `globals` has one entry for each `Name`.
heap!(
    globals: Value, rows: Vec<Value>, texts: String, bigs: BigInt, dicts: Dict, functions: Function, classes: Class,
    instances: Instance, iterators: Iter, rects: [i32; 4], vectors: [f64; 2], faults: Fault
);
