//! Iterators and generators.

use super::Vm;
use crate::python::error::{Fault, Outcome, fault};
use crate::python::program::Address;
use crate::python::value::{Id, Type, Value, View};
use crate::text::Message;

#[derive(Clone, Copy)]
pub struct Range {
    pub next: i64,
    pub step: i64,
    pub left: i64,
}

impl Range {
    pub fn new(start: i64, stop: i64, step: i64) -> Outcome<Self> {
        if step == 0 {
            return Err(fault!(ValueError, "python-zero-step"));
        }
        let span = stop.checked_sub(start).and_then(|span| span.checked_mul(step.signum()));
        let span = span.ok_or_else(|| Fault::budget("python-too-large"))?.max(0);
        Ok(Self { next: start, step, left: span.unsigned_abs().div_ceil(step.unsigned_abs()) as i64 })
    }

    pub fn at(&self, position: i64) -> i64 {
        self.next.wrapping_add(position.wrapping_mul(self.step))
    }

    pub fn contains(&self, number: i64) -> bool {
        let (offset, step) = (i128::from(number) - i128::from(self.next), i128::from(self.step));
        offset % step == 0 && (0..self.left.into()).contains(&(offset / step))
    }
}

impl Iterator for Range {
    type Item = i64;

    #[inline(always)]
    fn next(&mut self) -> Option<i64> {
        if self.left == 0 {
            return None;
        }
        let number = self.next;
        (self.next, self.left) = (number.wrapping_add(self.step), self.left - 1);
        Some(number)
    }
}

#[derive(Clone)]
pub enum Iter {
    Range(Range),
    Row {
        row: Id,
        next: usize,
    },
    Reversed {
        row: Id,
        left: usize,
    },
    Dict {
        dict: Id,
        view: View,
        next: usize,
        length: usize,
    },
    /// An instance that only has `__getitem__`.
    Indexed {
        object: Value,
        next: i64,
    },
    /// Over a row of iterators: `zip`, or with a function `map`.
    Together {
        function: Option<Value>,
        iterators: Id,
    },
    Filter {
        function: Value,
        iterator: Value,
    },
    Generator {
        code: u32,
        registers: Vec<Value>,
        next: Address,
    },
    Running,
    Done,
}

impl Iter {
    pub fn cells(&self) -> usize {
        if let Self::Generator { registers, .. } = self { registers.len() } else { 0 }
    }
}

impl Vm<'_> {
    pub fn new_iterator(&mut self, iterator: Iter) -> Outcome {
        self.add(|heap| &mut heap.iterators, iterator).map(Value::Iterator)
    }

    pub fn new_range(&mut self, start: i64, stop: i64, step: i64) -> Outcome {
        let count = Range::new(start, stop, step)?.left;
        self.new_row([start, stop, step, count].map(Value::Int).into()).map(Value::Range)
    }

    pub fn range(&self, id: Id) -> Range {
        let part = |index: usize| self.heap.rows[id][index].small_int().unwrap_or(0);
        Range { next: part(0), step: part(2), left: part(3) }
    }

    pub fn iterate(&mut self, value: Value) -> Outcome {
        match self.special(value, "__iter__", &[])? {
            Some(iterator @ Value::Iterator(_)) => Ok(iterator),
            Some(other) => Err(self.mistyped("python-no-items", other)),
            None => self.built_in_iterator(value),
        }
    }

    #[inline(never)]
    fn built_in_iterator(&mut self, value: Value) -> Outcome {
        let over_dict = |vm: &Self, dict, view| Iter::Dict { dict, view, next: 0, length: vm.heap.dicts[dict].len() };
        let over = |vm: &mut Self, items| vm.new_row(items).map(|row| Iter::Row { row, next: 0 });
        let iterator = match self.core(value) {
            Value::Iterator(_) => return Ok(value),
            Value::Tuple(row) | Value::List(row) => Iter::Row { row, next: 0 },
            Value::Range(id) => Iter::Range(self.range(id)),
            Value::Set(id) if self.heap.dicts[id].len() > 1 => {
                return Err(Fault::refusal(Message::new("python-set-order")));
            }
            Value::Dict(id) | Value::Set(id) => over_dict(self, id, View::Keys),
            Value::View(view, id) => over_dict(self, id, view),
            Value::Text(id) => {
                let text = self.heap.texts[id].clone();
                let letters = text.chars().map(|letter| self.new_text(letter)).collect::<Outcome<_>>()?;
                over(self, letters)?
            }
            Value::Rect(id) => over(self, self.heap.rects[id].map(|number| Value::Int(number.into())).into())?,
            Value::Vector(id) => over(self, self.heap.vectors[id].map(Value::Float).into())?,
            _ if self.special_method(value, "__getitem__").is_some() => Iter::Indexed { object: value, next: 0 },
            _ => return Err(self.mistyped("python-no-items", value)),
        };
        self.new_iterator(iterator)
    }

    pub fn collect(&mut self, value: Value) -> Outcome<Vec<Value>> {
        if let Value::Tuple(id) | Value::List(id) = value {
            self.spend(10 + self.heap.rows[id].len())?;
            return Ok(self.heap.rows[id].clone());
        }
        let (iterator, mut items) = (self.iterate(value)?, Vec::new());
        while let Some(item) = self.next(iterator)? {
            items.push(item);
        }
        Ok(items)
    }

    /// For a use that does not depend on their order, so that a set will do.
    pub fn collect_unordered(&mut self, value: Value) -> Outcome<Vec<Value>> {
        self.collect(if let Value::Set(id) = value { Value::Dict(id) } else { value })
    }

    pub fn next(&mut self, iterator: Value) -> Outcome<Option<Value>> {
        let Value::Iterator(id) = iterator else { return Err(self.mistyped("python-wrong-kind", iterator)) };
        self.spend(4)?;
        let item = match &mut self.heap.iterators[id] {
            Iter::Range(range) => range.next().map(Value::Int),
            Iter::Row { row, next } => self.heap.rows[*row].get(*next).copied().inspect(|_| *next += 1),
            Iter::Reversed { row, left } => left.checked_sub(1).and_then(|last| {
                *left = last;
                self.heap.rows[*row].get(last).copied()
            }),
            Iter::Dict { dict, length, .. } if self.heap.dicts[*dict].len() != *length => {
                return Err(fault!(RuntimeError, "python-dict-changed"));
            }
            Iter::Dict { dict, view, next, .. } => {
                match (self.heap.dicts[*dict].get_index(*next).inspect(|_| *next += 1), view) {
                    (Some((_, &(key, value))), View::Items) => Some(self.new_tuple(vec![key, value])?),
                    (entry, view) => entry.map(|(_, entry)| if *view == View::Keys { entry.0 } else { entry.1 }),
                }
            }
            Iter::Running => return Err(fault!(ValueError, "python-bad-value", function = "next")),
            Iter::Done => None,
            _ => self.nested(|vm| vm.next_computed(id))?,
        };
        if item.is_none() {
            self.heap.iterators[id] = Iter::Done;
        }
        Ok(item)
    }

    fn next_computed(&mut self, id: Id) -> Outcome<Option<Value>> {
        match self.heap.iterators[id] {
            Iter::Indexed { object, next } => {
                self.heap.iterators[id] = Iter::Indexed { object, next: next + 1 };
                match self.item(object, Value::Int(next)) {
                    Err(fault) if fault.class == Value::Type(Type::IndexError) => Ok(None),
                    item => item.map(Some),
                }
            }
            Iter::Together { function, iterators } => {
                let mut items = self.heap.rows[iterators].clone();
                self.spend(10 + items.len())?;
                for item in &mut items {
                    let Some(next) = self.next(*item)? else { return Ok(None) };
                    *item = next;
                }
                match function {
                    _ if items.is_empty() => Ok(None),
                    Some(function) => self.call(function, &items).map(Some),
                    None => self.new_tuple(items).map(Some),
                }
            }
            Iter::Filter { function, iterator } => {
                while let Some(item) = self.next(iterator)? {
                    let verdict = if function == Value::None { item } else { self.call(function, &[item])? };
                    if self.truth(verdict)? {
                        return Ok(Some(item));
                    }
                }
                Ok(None)
            }
            _ => self.resume(id),
        }
    }

    fn resume(&mut self, id: Id) -> Outcome<Option<Value>> {
        let Iter::Generator { code, mut registers, next } =
            std::mem::replace(&mut self.heap.iterators[id], Iter::Running)
        else {
            return Ok(None);
        };
        let frame = self.top..self.top + registers.len();
        self.spend(10 + registers.len())?;
        self.reserve(frame.end)?;
        self.stack[frame.clone()].copy_from_slice(&registers);
        let outcome = self.enter(&self.program.codes[code as usize], frame.start, next);
        let paused_at = self.paused_at.take();
        registers.copy_from_slice(&self.stack[frame]);
        self.heap.iterators[id] = paused_at.map_or(Iter::Done, |next| Iter::Generator { code, registers, next });
        match outcome {
            Err(fault) if fault.class == Value::Type(Type::StopIteration) => {
                Err(fault!(RuntimeError, "python-no-more"))
            }
            _ => outcome.map(|item| paused_at.map(|_| item)),
        }
    }
}
