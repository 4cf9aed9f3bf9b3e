//! The keys of dicts and the members of sets.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use super::Vm;
use crate::python::error::{Fault, Outcome};
use crate::python::heap::Object;
use crate::python::value::{Id, Type, Value};

/// Equal exactly when Python's values are.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    None,
    Int(i64),
    Big(BigInt),
    /// The bits of one that is not whole.
    Float(u64),
    Text(String),
    Tuple(Vec<Key>),
    Instance(Id),
    Function(Id),
    Class(Id),
    Type(&'static str),
}

impl Key {
    pub fn cells(&self) -> usize {
        match self {
            Self::Big(number) => 8 + number.cells(),
            Self::Text(text) => 8 + text.cells(),
            Self::Tuple(items) => 8 + items.iter().map(Self::cells).sum::<usize>(),
            _ => 5,
        }
    }
}

impl Vm<'_> {
    pub fn key(&mut self, value: Value) -> Outcome<Key> {
        self.spend(15)?;
        if let Value::Instance(id) = value {
            let class = self.heap.instances[id].class;
            let is_data = self.record_of(class).is_some() && self.root_of(class) != Type::NamedTuple;
            let is_overridden = ["__eq__", "__hash__"].iter().any(|name| self.special_method(value, name).is_some());
            if is_data || is_overridden || self.root_of(class) == Type::SimpleNamespace {
                return Err(Fault::unsupported(&format!("hash({})", self.type_name(value))));
            }
        }
        let key = match self.core(value) {
            Value::None => Key::None,
            Value::Bool(truth) => Key::Int(truth.into()),
            Value::Int(number) => Key::Int(number),
            Value::Big(id) => Key::Big(self.heap.bigs[id].clone()),
            Value::Float(number) if number.is_nan() => return Err(Fault::unsupported("hash(nan)")),
            Value::Float(number) => match BigInt::from_f64(number).filter(|_| number.fract() == 0.0) {
                Some(whole) => whole.to_i64().map_or(Key::Big(whole), Key::Int),
                None => Key::Float(number.to_bits()),
            },
            Value::Text(id) => Key::Text(self.heap.texts[id].clone()),
            Value::Tuple(id) => {
                let items = self.heap.rows[id].clone();
                return self.nested(|vm| items.into_iter().map(|item| vm.key(item)).collect()).map(Key::Tuple);
            }
            Value::Instance(id) => Key::Instance(id),
            Value::Function(id) => Key::Function(id),
            Value::Class(id) => Key::Class(id),
            Value::Type(kind) => Key::Type(kind.into()),
            Value::List(_)
            | Value::Dict(_)
            | Value::Set(_)
            | Value::Rect(_)
            | Value::Vector(_)
            | Value::Opaque { .. } => {
                return Err(self.mistyped("python-unhashable", value));
            }
            _ => return Err(Fault::unsupported(&format!("hash({})", self.type_name(value)))),
        };
        self.spend(key.cells())?;
        Ok(key)
    }

    /// Pays for hashing all of a dict's keys.
    pub fn spend_on_keys(&mut self, dict: Id) -> Outcome<()> {
        self.spend(4 * self.heap.dicts[dict].cells())
    }

    pub fn insert(&mut self, dict: Id, key: Value, value: Value) -> Outcome<()> {
        let hashed = self.key(key)?;
        if let Some(entry) = self.heap.dicts[dict].get_mut(&hashed) {
            entry.1 = value;
            return Ok(());
        }
        self.occupy(hashed.cells())?;
        self.spend(20)?;
        self.heap.dicts[dict].insert(hashed, (key, value));
        Ok(())
    }

    pub fn look_up(&mut self, dict: Id, key: Value) -> Outcome<Option<Value>> {
        let key = self.key(key)?;
        Ok(self.heap.dicts[dict].get(&key).map(|entry| entry.1))
    }

    pub fn take_out(&mut self, dict: Id, key: Value) -> Outcome<Option<Value>> {
        let key = self.key(key)?;
        self.spend(2 * self.heap.dicts[dict].len())?;
        Ok(self.heap.dicts[dict].shift_remove(&key).map(|entry| entry.1))
    }

    /// Adds another dict's entries, or pairs.
    pub fn update(&mut self, dict: Value, other: Value) -> Outcome<()> {
        let entries: Vec<_> = match other {
            Value::Dict(id) => self.heap.dicts[id].values().copied().collect(),
            _ => {
                let pairs = self.collect(other)?.into_iter();
                pairs.map(|pair| self.exactly(pair, 2).map(|pair| (pair[0], pair[1]))).collect::<Outcome<_>>()?
            }
        };
        entries.into_iter().try_for_each(|(key, value)| self.set_item(dict, key, value))
    }
}
