//! Equality, order, identity and membership.

use std::cmp::Ordering;

use ruff_python_ast::CmpOp;

use super::Vm;
use crate::python::error::{Fault, Outcome};
use crate::python::library::{rect, vector};
use crate::python::value::{Id, Type, Value, View};
use crate::text::Message;

fn satisfies(op: CmpOp, order: Option<Ordering>) -> bool {
    match op {
        CmpOp::Lt => order.is_some_and(Ordering::is_lt),
        CmpOp::LtE => order.is_some_and(Ordering::is_le),
        CmpOp::Gt => order.is_some_and(Ordering::is_gt),
        CmpOp::GtE => order.is_some_and(Ordering::is_ge),
        _ => order.is_some_and(Ordering::is_eq) == (op == CmpOp::Eq),
    }
}

/// The left operand's method, and the right one's.
fn methods(op: CmpOp) -> [&'static str; 2] {
    match op {
        CmpOp::Lt => ["__lt__", "__gt__"],
        CmpOp::LtE => ["__le__", "__ge__"],
        CmpOp::Gt => ["__gt__", "__lt__"],
        CmpOp::GtE => ["__ge__", "__le__"],
        CmpOp::NotEq => ["__ne__"; 2],
        _ => ["__eq__"; 2],
    }
}

impl Vm<'_> {
    pub fn holds(&mut self, op: CmpOp, left: Value, right: Value) -> Outcome<bool> {
        self.spend(3)?;
        if let Some(truth) = super::shortcuts::comparison(op, &left, &right) {
            return Ok(truth);
        }
        let answer = self.compare(op, left, right)?;
        self.truth(answer)
    }

    /// As containers compare their items: an object is taken to equal itself.
    pub fn same(&mut self, left: Value, right: Value) -> Outcome<bool> {
        self.known(left)?;
        self.spend(2)?;
        Ok((left == right && left != Value::Complex) || self.holds(CmpOp::Eq, left, right)?)
    }

    pub(super) fn compare(&mut self, op: CmpOp, left: Value, right: Value) -> Outcome {
        self.known(left).and(self.known(right))?;
        self.spend(10)?;
        Ok(Value::Bool(match op {
            CmpOp::Is | CmpOp::IsNot => self.is(left, right)? == (op == CmpOp::Is),
            CmpOp::In | CmpOp::NotIn => self.contains(right, left)? == (op == CmpOp::In),
            _ if left.is_number() && right.is_number() => satisfies(op, self.order_of_numbers(left, right)?),
            _ => return self.nested(|vm| vm.compare_objects(op, left, right)),
        }))
    }

    /// Whether two equal numbers or strings are one object is up to each Python.
    fn is(&mut self, left: Value, right: Value) -> Outcome<bool> {
        let is_undecided = match (left, right) {
            (Value::Int(a), Value::Int(b)) => a == b && !(-5..=256).contains(&a),
            (Value::Float(a), Value::Float(b)) => a.total_cmp(&b).is_eq(),
            (Value::Complex, Value::Complex) => true,
            (Value::Text(a), Value::Text(b)) | (Value::Big(a), Value::Big(b)) | (Value::Tuple(a), Value::Tuple(b)) => {
                a != b && self.same(left, right)?
            }
            _ => false,
        };
        if is_undecided { Err(Fault::refusal(Message::new("python-is"))) } else { Ok(left == right) }
    }

    fn compare_objects(&mut self, op: CmpOp, left: Value, right: Value) -> Outcome {
        let [own, reflected] = methods(op);
        let mut turns = [(left, own, right), (right, reflected, left)];
        if self.right_goes_first(left, right)? {
            turns.reverse();
        }
        for (object, name, other) in turns {
            if let Some(answer) = self.answer(object, name, other)? {
                return Ok(answer);
            }
            if op == CmpOp::NotEq
                && let Some(answer) = self.answer(object, "__eq__", other)?
            {
                return Ok(Value::Bool(!self.truth(answer)?));
            }
        }
        Ok(Value::Bool(match (self.core(left), self.core(right)) {
            (Value::Text(a), Value::Text(b)) => {
                self.spend(self.heap.texts[a].len() / 16)?;
                satisfies(op, Some(self.heap.texts[a].cmp(&self.heap.texts[b])))
            }
            (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) => self.compare_rows(op, a, b)?,
            (Value::Set(a), Value::Set(b)) => satisfies(op, self.order_of_sets(a, b)?),
            (left, right) if matches!(op, CmpOp::Eq | CmpOp::NotEq) => self.equal(left, right)? == (op == CmpOp::Eq),
            (Value::Rect(_) | Value::View(..), _) | (_, Value::Rect(_) | Value::View(..)) => {
                return Err(Fault::unsupported(&format!("{} {op} {}", self.type_name(left), self.type_name(right))));
            }
            _ => return Err(self.mismatched(op.as_str(), left, right)),
        }))
    }

    fn compare_rows(&mut self, op: CmpOp, left: Id, right: Id) -> Outcome<bool> {
        let mut index = 0;
        while let (Some(&a), Some(&b)) = (self.heap.rows[left].get(index), self.heap.rows[right].get(index)) {
            if !self.same(a, b)? {
                return if matches!(op, CmpOp::Eq | CmpOp::NotEq) {
                    Ok(op == CmpOp::NotEq)
                } else {
                    self.holds(op, a, b)
                };
            }
            index += 1;
        }
        Ok(satisfies(op, Some(self.heap.rows[left].len().cmp(&self.heap.rows[right].len()))))
    }

    fn order_of_sets(&mut self, left: Id, right: Id) -> Outcome<Option<Ordering>> {
        self.spend_on_keys(left)?;
        let (left, right) = (&self.heap.dicts[left], &self.heap.dicts[right]);
        let shared = left.keys().filter(|key| right.contains_key(*key)).count();
        Ok((shared == left.len().min(right.len())).then(|| left.len().cmp(&right.len())))
    }

    #[inline(never)]
    fn equal(&mut self, left: Value, right: Value) -> Outcome<bool> {
        Ok(match (left, right) {
            (Value::Complex, _) | (_, Value::Complex) => return Err(Fault::refusal(Message::new("python-complex"))),
            (Value::Vector(id), other) | (other, Value::Vector(id)) => vector::equals(self, id, other)?,
            (Value::Rect(id), other) | (other, Value::Rect(id)) => rect::equals(self, id, other)?,
            (Value::Dict(a), Value::Dict(b)) => {
                self.spend_on_keys(a)?;
                let (a, b) = (&self.heap.dicts[a], &self.heap.dicts[b]);
                let pairs = a.iter().map(|(key, entry)| Some((entry.1, b.get(key)?.1))).collect::<Option<_>>();
                self.all_same(pairs.filter(|_| a.len() == b.len()))?
            }
            (Value::Instance(a), Value::Instance(b)) if a != b => {
                let (a, b) = (&self.heap.instances[a], &self.heap.instances[b]);
                let is_namespace =
                    self.root_of(a.class) == Type::SimpleNamespace && a.members.0.len() == b.members.0.len();
                let fields =
                    self.record_of(a.class).map(|record| &record.fields).or(is_namespace.then_some(&a.members));
                let pairs = fields.filter(|_| a.class == b.class).and_then(|fields| {
                    fields.0.iter().map(|(name, _)| a.members.get(*name).zip(b.members.get(*name))).collect()
                });
                self.spend(a.members.0.len().saturating_mul(b.members.0.len()))?;
                self.all_same(pairs)?
            }
            (Value::Bound(a), Value::Bound(b)) => self.heap.rows[a] == self.heap.rows[b],
            (Value::Range(_), Value::Range(_))
            | (Value::View(..), Value::View(..) | Value::Set(_))
            | (Value::Set(_), Value::View(..)) => {
                return Err(Fault::unsupported(&format!("{} == {}", self.type_name(left), self.type_name(right))));
            }
            _ => left == right,
        })
    }

    fn all_same(&mut self, pairs: Option<Vec<(Value, Value)>>) -> Outcome<bool> {
        let Some(pairs) = pairs else { return Ok(false) };
        for (left, right) in pairs {
            if !self.same(left, right)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn contains(&mut self, container: Value, item: Value) -> Outcome<bool> {
        if let Some(answer) = self.special(container, "__contains__", &[item])? {
            return self.truth(answer);
        }
        match (self.core(container), item) {
            (Value::Text(id), _) => {
                self.spend(self.heap.texts[id].len() + self.text(item)?.len())?;
                Ok(self.heap.texts[id].contains(self.text(item)?))
            }
            (Value::Dict(id) | Value::Set(id) | Value::View(View::Keys, id), _) => {
                let key = self.key(item)?;
                Ok(self.heap.dicts[id].contains_key(&key))
            }
            (Value::Range(id), Value::Int(number)) => Ok(self.range(id).contains(number)),
            (Value::Rect(id), _) => rect::has(self, id, item),
            _ => {
                let iterator = self.iterate(container)?;
                while let Some(candidate) = self.next(iterator)? {
                    if self.same(candidate, item)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
        }
    }
}
