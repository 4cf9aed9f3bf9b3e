//! Carries out compiled code, and gives Python's operations their meaning.

mod arithmetic;
mod attributes;
mod calls;
mod classes;
mod compare;
mod execute;
mod format;
mod items;
mod iterate;
mod keys;
mod operators;
mod repr;
mod shortcuts;
mod steps;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::budget;
use super::error::{Fault, Outcome, fault};
use super::heap::{Arena, Dict, Heap, Object};
use super::program::{Address, Program};
use super::trace::Recorder;
use super::value::{Id, Value};
use crate::text::Message;
pub use arithmetic::float_power;
pub use calls::Args;
pub use iterate::Iter;
pub use keys::Key;
pub use repr::Style;

/// The state of one run.
pub struct Vm<'a> {
    pub program: &'a Program,
    pub heap: &'a mut Heap,
    pub stack: &'a mut Vec<Value>,
    pub steps_left: i64,
    pub cells_left: usize,
    pub recorder: Option<&'a mut Recorder>,
    /// Where the running frame ends.
    top: usize,
    depth: u32,
    /// Set by a frame that yields, in place of returning.
    paused_at: Option<Address>,
}

impl<'a> Vm<'a> {
    pub fn new(program: &'a Program, heap: &'a mut Heap, stack: &'a mut Vec<Value>) -> Self {
        let (steps_left, cells_left) = (budget::STEPS, budget::CELLS);
        Self { program, heap, stack, steps_left, cells_left, recorder: None, top: 0, depth: 0, paused_at: None }
    }

    #[inline(always)]
    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        self.steps_left -= steps.min(1 << 30) as i64;
        if self.steps_left < 0 { Err(Fault::budget("python-too-slow")) } else { Ok(()) }
    }

    /// Asked before something large is made, and paid for when it is stored.
    pub fn afford(&self, cells: usize) -> Outcome<()> {
        if cells > self.cells_left { Err(Fault::budget("python-too-much-memory")) } else { Ok(()) }
    }

    pub fn occupy(&mut self, cells: usize) -> Outcome<()> {
        self.afford(cells)?;
        self.cells_left -= cells;
        self.spend(cells)
    }

    /// Everything that recurses goes through here.
    #[inline(always)]
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.depth >= budget::DEPTH {
            return Err(Fault::budget("python-too-deep"));
        }
        self.depth += 1;
        let outcome = work(self);
        self.depth -= 1;
        outcome
    }

    /// Makes the stack this long.
    #[inline(always)]
    pub fn reserve(&mut self, registers: usize) -> Outcome<()> {
        if self.stack.len() < registers { self.grow_stack(registers) } else { Ok(()) }
    }

    #[cold]
    fn grow_stack(&mut self, registers: usize) -> Outcome<()> {
        // The stack outlasts a run, so it is not charged to whichever run happens to grow it.
        if registers > budget::CELLS {
            return Err(Fault::budget("python-too-deep"));
        }
        self.stack.resize(registers, Value::Unset);
        Ok(())
    }

    pub fn add<T: Object>(&mut self, arena: fn(&mut Heap) -> &mut Arena<T>, object: T) -> Outcome<Id> {
        self.occupy(4 + object.cells())?;
        self.spend(6)?;
        Ok(arena(self.heap).add(object))
    }

    pub fn new_row(&mut self, items: Vec<Value>) -> Outcome<Id> {
        self.add(|heap| &mut heap.rows, items)
    }

    pub fn new_tuple(&mut self, items: Vec<Value>) -> Outcome {
        self.new_row(items).map(Value::Tuple)
    }

    pub fn new_list(&mut self, items: Vec<Value>) -> Outcome {
        self.new_row(items).map(Value::List)
    }

    pub fn new_text(&mut self, text: impl Into<String>) -> Outcome {
        self.add(|heap| &mut heap.texts, text.into()).map(Value::Text)
    }

    pub fn new_dict(&mut self, dict: Dict) -> Outcome<Id> {
        self.add(|heap| &mut heap.dicts, dict)
    }

    pub fn new_rect(&mut self, rect: [i32; 4]) -> Outcome {
        self.add(|heap| &mut heap.rects, rect).map(Value::Rect)
    }

    pub fn new_vector(&mut self, vector: [f64; 2]) -> Outcome {
        self.add(|heap| &mut heap.vectors, vector).map(Value::Vector)
    }

    pub fn new_int(&mut self, number: BigInt) -> Outcome {
        match number.to_i64() {
            Some(small) => Ok(Value::Int(small)),
            None if number.bits() > budget::BITS => Err(Fault::budget("python-too-large")),
            None => self.add(|heap| &mut heap.bigs, number).map(Value::Big),
        }
    }

    /// The tuple, Rect or Vector2 that an instance of a subclass is, or else the value itself.
    #[inline(always)]
    pub fn core(&self, value: Value) -> Value {
        match value {
            Value::Instance(id) if !self.heap.instances[id].core.is_unset() => self.heap.instances[id].core,
            _ => value,
        }
    }

    /// The items of a tuple or a list.
    pub fn row(&self, value: Value) -> Option<&[Value]> {
        match self.core(value) {
            Value::Tuple(id) | Value::List(id) => Some(&self.heap.rows[id]),
            _ => None,
        }
    }

    /// Refuses a value that is opaque.
    pub fn known(&self, value: Value) -> Outcome<()> {
        let Value::Opaque { name, is_pygames } = value else { return Ok(()) };
        let name = self.program.text(name);
        let library = if is_pygames && !name.starts_with("pygame") { "pygame." } else { "" };
        Err(Fault::refusal(Message::new("python-opaque").quoting(&format!("{library}{name}"))))
    }

    /// The TypeError for a value that will not do, unless it only stands for one that might.
    #[cold]
    pub fn mistyped(&self, key: &str, value: Value) -> Box<Fault> {
        match (self.known(value), value) {
            (Err(refusal), _) => refusal,
            (_, Value::Complex) => fault!(TypeError, "python-complex"),
            _ => fault!(TypeError, key, kind = self.type_name(value)),
        }
    }

    pub fn text(&self, value: Value) -> Outcome<&str> {
        match value {
            Value::Text(id) => Ok(&self.heap.texts[id]),
            _ => Err(self.mistyped("python-text-needed", value)),
        }
    }

    #[inline(always)]
    pub fn float(&self, value: Value) -> Outcome<f64> {
        match value {
            Value::Float(number) => Ok(number),
            Value::Int(number) => Ok(number as f64),
            _ => self.unusual_float(value),
        }
    }

    fn unusual_float(&self, value: Value) -> Outcome<f64> {
        match value {
            Value::Bool(truth) => Ok(u8::from(truth).into()),
            Value::Big(id) => {
                let number = self.heap.bigs[id].to_f64().filter(|number| number.is_finite());
                number.ok_or_else(|| fault!(OverflowError, "python-overflow"))
            }
            _ => Err(self.mistyped("python-number-needed", value)),
        }
    }

    /// An int that counts or indexes something.
    pub fn whole(&self, value: Value) -> Outcome<i64> {
        match value {
            Value::Big(_) => Err(Fault::budget("python-too-large")),
            Value::Float(_) => Err(fault!(TypeError, "python-decimal-for-whole")),
            _ => value.small_int().ok_or_else(|| self.mistyped("python-whole-needed", value)),
        }
    }

    pub fn big(&self, value: Value) -> Outcome<BigInt> {
        match value {
            Value::Big(id) => Ok(self.heap.bigs[id].clone()),
            _ => self.whole(value).map(BigInt::from),
        }
    }

    pub fn truth(&mut self, value: Value) -> Outcome<bool> {
        Ok(match value {
            Value::None => false,
            Value::Bool(truth) => truth,
            Value::Int(number) => number != 0,
            Value::Float(number) => number != 0.0,
            Value::Text(id) => !self.heap.texts[id].is_empty(),
            Value::Tuple(_) | Value::List(_) | Value::Dict(_) | Value::Set(_) | Value::View(..) | Value::Range(_) => {
                self.length(value)? > 0
            }
            Value::Rect(id) => self.heap.rects[id][2..].iter().all(|size| *size != 0),
            Value::Vector(id) => self.heap.vectors[id] != [0.0; 2],
            Value::Instance(id) => match (self.special(value, "__bool__", &[])?, self.heap.instances[id].core) {
                (Some(Value::Bool(truth)), _) => truth,
                (Some(other), _) => return Err(self.mistyped("python-wrong-kind", other)),
                _ if self.special_method(value, "__len__").is_some() => self.length(value)? > 0,
                (_, core) => core.is_unset() || self.truth(core)?,
            },
            Value::Complex => return Err(Fault::refusal(Message::new("python-complex"))),
            _ => self.known(value).map(|()| true)?,
        })
    }
}
