//! Lengths, `object[index]`, slices and unpacking.

use super::Vm;
use super::iterate::Range;
use crate::python::error::{Fault, Outcome, fault};
use crate::python::library::rect;
use crate::python::value::{Id, Value};

impl Vm<'_> {
    pub fn length(&mut self, value: Value) -> Outcome<i64> {
        if let Some(answer) = self.special(value, "__len__", &[])? {
            let length = self.whole(answer)?;
            return if length < 0 { Err(fault!(ValueError, "python-bad-value", function = "len")) } else { Ok(length) };
        }
        Ok(match self.core(value) {
            Value::Tuple(id) | Value::List(id) => self.heap.rows[id].len() as i64,
            Value::Dict(id) | Value::Set(id) | Value::View(_, id) => self.heap.dicts[id].len() as i64,
            Value::Text(id) => {
                self.spend(self.heap.texts[id].len() / 8)?;
                self.heap.texts[id].chars().count() as i64
            }
            Value::Range(id) => self.range(id).left,
            Value::Rect(_) => 4,
            Value::Vector(_) => 2,
            _ => return Err(self.mistyped("python-no-items", value)),
        })
    }

    /// Where an index, which may count from the end, falls among `length` items.
    pub fn position(&self, index: Value, length: i64) -> Outcome<i64> {
        let wanted = if matches!(index, Value::Big(_)) { i64::MAX } else { self.whole(index)? };
        let position = if wanted < 0 { wanted + length } else { wanted };
        if (0..length).contains(&position) {
            return Ok(position);
        }
        Err(fault!(IndexError, "python-index", index = wanted, length = length))
    }

    /// The positions that a slice picks among `length` items.
    fn picked(&self, slice: Id, length: usize) -> Outcome<Range> {
        let part = |index: usize| match self.heap.rows[slice][index] {
            Value::None => Ok(None),
            value => self.whole(value).map(Some),
        };
        let (step, length) = (part(2)?.unwrap_or(1), length as i64);
        let (lowest, highest) = if step < 0 { (-1, length - 1) } else { (0, length) };
        let bound = |given: i64| (if given < 0 { given + length } else { given }).clamp(lowest, highest);
        let (first, last) = if step < 0 { (highest, lowest) } else { (lowest, highest) };
        Range::new(part(0)?.map_or(first, bound), part(1)?.map_or(last, bound), step)
    }

    pub fn item(&mut self, object: Value, index: Value) -> Outcome {
        if let Some(answer) = self.special(object, "__getitem__", &[index])? {
            return Ok(answer);
        }
        match (self.core(object), index) {
            (opaque @ Value::Opaque { .. }, _) | (Value::List(_) | Value::Tuple(_), opaque @ Value::Opaque { .. }) => {
                Ok(opaque)
            }
            (Value::Dict(id), _) => self.look_up(id, index)?.ok_or_else(|| self.missing_key(index)),
            (Value::Type(_), _) | (Value::Range(_), Value::Slice(_)) => {
                Err(Fault::unsupported(&format!("{}[…]", self.type_name(object))))
            }
            (object, Value::Slice(slice)) => self.slice(object, slice),
            (Value::Tuple(id) | Value::List(id), _) => {
                Ok(self.heap.rows[id][self.position(index, self.heap.rows[id].len() as i64)? as usize])
            }
            (Value::Text(id), _) => {
                let length = self.length(object)?;
                let position = self.position(index, length)? as usize;
                self.new_text(String::from_iter(self.heap.texts[id].chars().nth(position)))
            }
            (Value::Range(id), _) => Ok(Value::Int(self.range(id).at(self.position(index, self.range(id).left)?))),
            (Value::Rect(id), _) => Ok(Value::Int(self.heap.rects[id][self.position(index, 4)? as usize].into())),
            (Value::Vector(id), _) => Ok(Value::Float(self.heap.vectors[id][self.position(index, 2)? as usize])),
            _ => Err(self.mistyped("python-no-items", object)),
        }
    }

    pub fn missing_key(&mut self, key: Value) -> Box<Fault> {
        fault!(KeyError, "python-no-key", key = self.glance(key, 40))
    }

    #[inline(never)]
    fn slice(&mut self, object: Value, slice: Id) -> Outcome {
        let items = match object {
            Value::Text(id) => {
                self.spend(self.heap.texts[id].len())?;
                let letters: Vec<_> = self.heap.texts[id].chars().collect();
                return self
                    .new_text(String::from_iter(self.picked(slice, letters.len())?.map(|at| letters[at as usize])));
            }
            Value::Tuple(id) | Value::List(id) => &self.heap.rows[id],
            Value::Rect(_) | Value::Vector(_) => &self.collect(object)?,
            _ => return Err(self.mistyped("python-no-items", object)),
        };
        let items = self.picked(slice, items.len())?.map(|at| items[at as usize]).collect();
        if matches!(object, Value::Tuple(_)) { self.new_tuple(items) } else { self.new_list(items) }
    }

    pub fn set_item(&mut self, object: Value, index: Value, value: Value) -> Outcome<()> {
        if self.special(object, "__setitem__", &[index, value])?.is_some() {
            return Ok(());
        }
        match (self.core(object), index) {
            (Value::Opaque { .. }, _) => {}
            (Value::Dict(id), _) => self.insert(id, index, value)?,
            (Value::List(id), Value::Slice(slice)) => {
                let items = self.collect(value)?;
                self.splice(id, slice, items)?;
            }
            (Value::List(id), _) => {
                let position = self.position(index, self.heap.rows[id].len() as i64)?;
                self.heap.rows[id][position as usize] = value;
            }
            (Value::Rect(_) | Value::Vector(_), Value::Slice(_)) => return Err(Fault::unsupported("[…:…] = …")),
            (Value::Rect(id), _) => {
                let position = self.position(index, 4)? as usize;
                self.heap.rects[id][position] = rect::coordinate(self, value)?;
            }
            (Value::Vector(id), _) => {
                let position = self.position(index, 2)? as usize;
                self.heap.vectors[id][position] = self.float(value)?;
            }
            _ => return Err(self.mistyped("python-unchangeable", object)),
        }
        Ok(())
    }

    fn splice(&mut self, list: Id, slice: Id, items: Vec<Value>) -> Outcome<()> {
        let picked = self.picked(slice, self.heap.rows[list].len())?;
        if picked.step != 1 {
            return Err(Fault::unsupported("[…:…:…] = …"));
        }
        self.occupy(items.len())?;
        self.spend(self.heap.rows[list].len() / 2)?;
        self.heap.rows[list].splice(picked.next as usize..(picked.next + picked.left) as usize, items);
        Ok(())
    }

    pub(super) fn delete_item(&mut self, object: Value, index: Value) -> Outcome<()> {
        match (object, index) {
            (Value::Dict(id), _) => self.take_out(id, index)?.map(drop).ok_or_else(|| self.missing_key(index)),
            (Value::List(id), Value::Slice(slice)) => self.splice(id, slice, Vec::new()),
            (Value::List(id), _) => self.remove_at(id, index).map(drop),
            _ => Err(self.mistyped("python-unchangeable", object)),
        }
    }

    pub fn remove_at(&mut self, list: Id, index: Value) -> Outcome {
        let length = self.heap.rows[list].len();
        let position = self.position(index, length as i64)? as usize;
        self.spend((length - position) / 4)?;
        Ok(self.heap.rows[list].remove(position))
    }

    pub fn list(&self, value: Value) -> Outcome<Id> {
        if let Value::List(id) = value { Ok(id) } else { Err(self.mistyped("python-wrong-kind", value)) }
    }

    pub fn append(&mut self, list: Value, item: Value) -> Outcome<()> {
        let id = self.list(list)?;
        self.occupy(1)?;
        self.heap.rows[id].push(item);
        Ok(())
    }

    pub fn extend(&mut self, list: Value, items: Value) -> Outcome<()> {
        let (id, items) = (self.list(list)?, self.collect(items)?);
        self.occupy(items.len())?;
        self.heap.rows[id].extend(items);
        Ok(())
    }

    /// The items, which must be `count` many. It asks for one more at most, as Python does.
    pub(super) fn exactly(&mut self, value: Value, count: usize) -> Outcome<Vec<Value>> {
        let (iterator, mut items) = (self.iterate(value)?, Vec::new());
        while items.len() <= count
            && let Some(item) = self.next(iterator)?
        {
            items.push(item);
        }
        match items.len().cmp(&count) {
            std::cmp::Ordering::Equal => Ok(items),
            std::cmp::Ordering::Less => {
                Err(fault!(ValueError, "python-unpack-few", wanted = count, given = items.len()))
            }
            std::cmp::Ordering::Greater => Err(fault!(ValueError, "python-unpack-many", wanted = count)),
        }
    }

    /// Spreads the items over the stack from `at`. With `after`, a list of the middle ones follows the first `count`.
    pub(super) fn unpack(&mut self, value: Value, at: usize, count: usize, after: Option<usize>) -> Outcome<()> {
        self.spend(count)?;
        let items = match (value, after) {
            (Value::Tuple(id) | Value::List(id), None) if self.heap.rows[id].len() == count => &self.heap.rows[id],
            (Value::Opaque { .. }, None) => &vec![value; count],
            (_, None) => &self.exactly(value, count)?,
            (_, Some(after)) => &{
                let mut items = self.collect(value)?;
                if items.len() < count + after {
                    return Err(fault!(ValueError, "python-unpack-few", wanted = count + after, given = items.len()));
                }
                let middle = items.drain(count..items.len() - after).collect();
                items.insert(count, self.new_list(middle)?);
                items
            },
        };
        self.stack[at..][..items.len()].copy_from_slice(items);
        Ok(())
    }
}
