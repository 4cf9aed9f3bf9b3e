//! Which meaning an operator has for its operands.

use ruff_python_ast::{Operator, UnaryOp};

use super::Vm;
use crate::python::error::{Fault, Outcome, fault};
use crate::python::library::{dicts, vector};
use crate::python::value::{Type, Value};
use crate::text::Message;

/// Whether it is the name of an operator's method, such as `__radd__`.
pub fn is_operator(name: &str) -> bool {
    use Operator::*;
    [Add, Sub, Mult, MatMult, Div, Mod, Pow, LShift, RShift, BitOr, BitXor, BitAnd, FloorDiv]
        .iter()
        .any(|op| [op.dunder(), op.reflected_dunder(), op.in_place_dunder()].contains(&name))
}

impl Vm<'_> {
    /// A special method's answer, unless there is no such method or it declines.
    pub(super) fn answer(&mut self, object: Value, name: &str, other: Value) -> Outcome<Option<Value>> {
        Ok(self.special(object, name, &[other])?.filter(|answer| *answer != Value::NotImplemented))
    }

    /// Python asks the right operand first if it is of a subclass of the left one's class.
    pub(super) fn right_goes_first(&self, left: Value, right: Value) -> Outcome<bool> {
        let (Value::Instance(_), Value::Instance(_)) = (left, right) else { return Ok(false) };
        let (left, right) = (self.class_of(left)?, self.class_of(right)?);
        Ok(left != right && self.descends(right, left)?)
    }

    pub fn binary(&mut self, op: Operator, left: Value, right: Value) -> Outcome {
        let found = match (left, right) {
            _ if left.is_number() && right.is_number() => self.arithmetic(op, left, right)?,
            (Value::Instance(_), _) | (_, Value::Instance(_)) => self.overloaded(op, left, right)?,
            _ => self.built_in_binary(op, left, right)?,
        };
        found.ok_or_else(|| self.mismatched(op.as_str(), left, right))
    }

    fn overloaded(&mut self, op: Operator, left: Value, right: Value) -> Outcome<Option<Value>> {
        let reflected = op.reflected_dunder();
        let is_overridden = self.special_method(left, reflected) != self.special_method(right, reflected);
        if is_overridden
            && self.right_goes_first(left, right)?
            && let Some(answer) = self.answer(right, reflected, left)?
        {
            return Ok(Some(answer));
        }
        if let Some(answer) = self.answer(left, op.dunder(), right)? {
            return Ok(Some(answer));
        }
        if self.class_of(left).ok() != self.class_of(right).ok()
            && let Some(answer) = self.answer(right, reflected, left)?
        {
            return Ok(Some(answer));
        }
        self.built_in_binary(op, self.core(left), self.core(right))
    }

    #[inline(never)]
    fn built_in_binary(&mut self, op: Operator, left: Value, right: Value) -> Outcome<Option<Value>> {
        use Operator::{Add, BitAnd, BitOr, BitXor, Div, Mod, Mult, Pow, Sub};
        use Value::{Complex, Dict, List, Opaque, Set, Text, Tuple, Vector};
        let is_numeric = |value: Value| value.is_number() || value == Complex;
        Ok(Some(match (op, left, right) {
            (_, opaque @ Opaque { .. }, _) | (_, _, opaque @ Opaque { .. }) => opaque,
            (Mod, Text(id), _) => self.percent_format(&self.heap.texts[id].clone(), right)?,
            (_, Vector(_), _) | (_, _, Vector(_)) => return vector::binary(self, op, left, right),
            (Add | Sub | Mult | Div | Pow, ..) if is_numeric(left) && is_numeric(right) => Complex,
            (Add, Text(a), Text(b)) => self.new_text([self.heap.texts[a].as_str(), &self.heap.texts[b]].concat())?,
            (Add, List(a), List(b)) => self.new_list([&self.heap.rows[a][..], &self.heap.rows[b]].concat())?,
            (Add, Tuple(a), Tuple(b)) => self.new_tuple([&self.heap.rows[a][..], &self.heap.rows[b]].concat())?,
            (Mult, row @ (Text(_) | List(_) | Tuple(_)), count)
            | (Mult, count, row @ (Text(_) | List(_) | Tuple(_)))
                if count.is_number() && !matches!(count, Value::Float(_)) =>
            {
                self.repeated(row, count)?
            }
            (BitOr | BitAnd | BitXor | Sub, Set(a), Set(b)) => dicts::combine_sets(self, op, a, b)?,
            (BitOr, Dict(a), Dict(_)) => {
                let merged = Dict(self.new_dict(self.heap.dicts[a].clone())?);
                self.update(merged, right).map(|()| merged)?
            }
            (BitOr, Value::Type(_) | Value::Class(_), _)
            | (BitOr | BitAnd | BitXor | Sub, Value::View(..), _)
            | (BitOr | BitAnd | BitXor | Sub, _, Value::View(..)) => {
                return Err(Fault::unsupported(&format!("{} {op} …", self.type_name(left))));
            }
            _ => return Ok(None),
        }))
    }

    fn repeated(&mut self, row: Value, count: Value) -> Outcome {
        let count = self.whole(count)?.clamp(0, u32::MAX.into()) as usize;
        if let Value::Text(id) = row {
            self.afford(self.heap.texts[id].len().saturating_mul(count) / 4)?;
            return self.new_text(self.heap.texts[id].repeat(if self.heap.texts[id].is_empty() { 0 } else { count }));
        }
        let items = self.row(row).unwrap_or_default();
        self.afford(items.len().saturating_mul(count))?;
        let items = items.repeat(count);
        if matches!(row, Value::List(_)) { self.new_list(items) } else { self.new_tuple(items) }
    }

    #[cold]
    pub(super) fn mismatched(&self, sign: &str, left: Value, right: Value) -> Box<Fault> {
        if left == Value::Complex || right == Value::Complex {
            return fault!(TypeError, "python-complex");
        }
        let cause = Message::new("python-operands").with("sign", sign);
        let cause = cause.with("left", self.type_name(left)).with("right", self.type_name(right));
        let is_method = |value| matches!(value, Value::Bound(_) | Value::Function(_));
        let slip = match sign {
            _ if left == Value::None || right == Value::None => Some("python-slip-none"),
            _ if is_method(left) || is_method(right) => Some("python-slip-uncalled"),
            "^" => Some("python-slip-caret"),
            _ => None,
        };
        Fault::raised(Type::TypeError, slip.into_iter().map(Message::new).fold(cause, Message::then))
    }

    pub(super) fn in_place(&mut self, op: Operator, left: Value, right: Value) -> Outcome {
        if let Some(answer) = self.answer(left, op.in_place_dunder(), right)? {
            return Ok(answer);
        }
        if op == Operator::Add && matches!(left, Value::List(_)) {
            return self.extend(left, right).map(|()| left);
        }
        match (self.core(left), self.binary(op, left, right)?) {
            (Value::List(id), Value::List(new)) => self.heap.rows[id] = self.heap.rows[new].clone(),
            (Value::Vector(id), Value::Vector(new)) => self.heap.vectors[id] = self.heap.vectors[new],
            (Value::Set(id), Value::Set(new)) | (Value::Dict(id), Value::Dict(new)) => {
                self.heap.dicts[id] = self.heap.dicts[new].clone();
            }
            // Others may hold the same object, and would not see that it has become unknown.
            (Value::List(_) | Value::Vector(_) | Value::Set(_) | Value::Dict(_), result) => {
                return self.known(result).map(|()| result);
            }
            (_, result) => return Ok(result),
        }
        Ok(left)
    }

    pub fn unary(&mut self, op: UnaryOp, value: Value) -> Outcome {
        let name = match op {
            UnaryOp::Not => return Ok(Value::Bool(!self.truth(value)?)),
            UnaryOp::USub => "__neg__",
            UnaryOp::UAdd => "__pos__",
            UnaryOp::Invert => "__invert__",
        };
        if let Some(answer) = self.special(value, name, &[])? {
            return Ok(answer);
        }
        let sign = if op == UnaryOp::UAdd { 1 } else { -1 };
        match (op, self.core(value)) {
            (_, Value::Opaque { .. }) => Ok(value),
            (UnaryOp::Invert, _) => self.new_int(!self.big(value)?),
            (_, number) if number.is_number() || matches!(number, Value::Vector(_) | Value::Complex) => {
                self.binary(Operator::Mult, number, Value::Int(sign))
            }
            _ => Err(self.mistyped("python-number-needed", value)),
        }
    }
}
