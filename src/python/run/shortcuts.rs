//! The operations that can neither fail nor recurse, which are most of what collision code does.
//!
//! The web build inlines only what it is told to, so this uses macros and plain slices where closures and `?` would do.

use ruff_python_ast::{CmpOp, Operator, UnaryOp};

use super::Vm;
use super::arithmetic::{float_power, is_exact};
use super::calls::{arguments, clear_locals};
use super::execute::Place;
use super::iterate::Iter;
use crate::python::budget;
use crate::python::library::{Module, Shortcut};
use crate::python::program::Op;
use crate::python::value::Value;

/// Copies a number as its two halves. A processor stalls on reading as one what it has just written as two.
macro_rules! copy {
    ($to:expr, $from:expr) => {
        match $from {
            Value::Int(number) => $to = Value::Int(number),
            Value::Float(number) => $to = Value::Float(number),
            Value::Bool(truth) => $to = Value::Bool(truth),
            _ => $to = $from,
        }
    };
}

impl<'a> Vm<'a> {
    /// Runs as far as it can, and gives the place of the first operation that it cannot do.
    #[inline(never)]
    pub(super) fn take_shortcuts(&mut self, place: Place<'a>, callers: &mut Vec<Place<'a>>) -> Place<'a> {
        let Place { mut code, mut base, mut next } = place;
        let (codes, symbols) = (self.program.codes.as_slice(), self.program.symbols.as_slice());
        let (stack, heap, mut ops) = (self.stack.as_mut_slice(), &mut *self.heap, code.ops.as_slice());
        macro_rules! register {
            ($register:expr) => {
                stack[base.wrapping_add($register as usize)]
            };
        }
        macro_rules! or_stop {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => break,
                }
            };
        }
        macro_rules! jump {
            ($address:expr) => {{
                next = $address as usize;
                continue;
            }};
        }
        loop {
            match ops[next] {
                Op::Constant(to, index) => register!(to) = code.constants.as_slice()[index as usize],
                Op::Move(to, from) => copy!(register!(to), register!(from)),
                Op::Check(local, _) if !register!(local).is_unset() => {}
                Op::Global(to, name) => match &heap.globals[name] {
                    Value::Unset if !symbols[name as usize].built_in.is_unset() => {
                        register!(to) = symbols[name as usize].built_in;
                    }
                    Value::Unset | Value::Fault(_) => break,
                    value => register!(to) = *value,
                },
                Op::Binary(op, to, left, right) | Op::InPlace(op, to, left, right) => {
                    let value = or_stop!(arithmetic(op, &register!(left), &register!(right)));
                    copy!(register!(to), value);
                }
                Op::Unary(op, to, from) => match (op, &register!(from)) {
                    (UnaryOp::Not, &Value::Bool(truth)) => register!(to) = Value::Bool(!truth),
                    (UnaryOp::USub, &Value::Float(number)) => register!(to) = Value::Float(-number),
                    (UnaryOp::USub, &Value::Int(number)) if number != i64::MIN => register!(to) = Value::Int(-number),
                    _ => break,
                },
                Op::Compare(op, to, left, right) => {
                    register!(to) = Value::Bool(or_stop!(comparison(op, &register!(left), &register!(right))));
                }
                Op::JumpUnless(op, left, right, address) => {
                    if !or_stop!(comparison(op, &register!(left), &register!(right))) {
                        jump!(address)
                    }
                }
                Op::JumpIf(wanted, test, address) => match register!(test) {
                    Value::Bool(truth) if truth == wanted => jump!(address),
                    Value::Bool(_) => {}
                    _ => break,
                },
                Op::Jump(address) => jump!(address),
                Op::Repeat(address) if self.steps_left > (next - address as usize) as i64 => {
                    self.steps_left -= (next - address as usize) as i64 + 1;
                    jump!(address)
                }
                Op::Next(to, iterator, end) => {
                    let Value::Iterator(id) = register!(iterator) else { break };
                    let Iter::Range(range) = &mut heap.iterators[id] else { break };
                    match range.next() {
                        Some(number) => register!(to) = Value::Int(number),
                        None => jump!(end),
                    }
                }
                Op::Attribute(to, object, name) => {
                    let Value::Instance(id) = register!(object) else { break };
                    register!(to) = or_stop!(heap.instances[id].members.get_early(name));
                }
                Op::Method(to, object, name) => match (&register!(object), &symbols[name as usize].in_math) {
                    (Value::Module(Module::Math), function @ Value::Native(_)) => {
                        register!(to) = *function;
                        register!(to + 1) = Value::Unset;
                    }
                    _ => break,
                },
                Op::Item(to, object, index) => match (&register!(object), &register!(index)) {
                    (&Value::Tuple(id) | &Value::List(id), &Value::Int(index @ 0..0x1000_0000)) => {
                        register!(to) = *or_stop!(heap.rows[id].get(index as usize));
                    }
                    _ => break,
                },
                Op::Call { to, callee, count, has_receiver } => {
                    let (first, count) = arguments(stack, base + callee as usize, count as usize, has_receiver);
                    match register!(callee) {
                        Value::Native(native) => {
                            let value = or_stop!(built_in(native.shortcut, stack, first, count));
                            copy!(register!(to), value);
                        }
                        Value::Function(id) => {
                            let inner = &codes[heap.functions[id].code as usize];
                            let is_plain = matches!(inner.direct, Some(direct) if direct == count)
                                && inner.captures.as_slice().is_empty()
                                && self.recorder.is_none();
                            let has_room = first + inner.registers <= stack.len()
                                && self.depth < budget::DEPTH
                                && self.steps_left >= inner.steps as i64;
                            if !is_plain || !has_room {
                                break;
                            }
                            self.steps_left -= inner.steps as i64;
                            self.depth += 1;
                            callers.push(Place { code, base, next });
                            clear_locals(stack, first + count, first + inner.locals);
                            (code, ops, base) = (inner, inner.ops.as_slice(), first);
                            jump!(0)
                        }
                        _ => break,
                    }
                }
                Op::Return(value) => {
                    let from = base + value as usize;
                    Place { code, base, next } = or_stop!(callers.pop());
                    ops = code.ops.as_slice();
                    self.depth -= 1;
                    if let Op::Call { to, .. } = ops[next] {
                        copy!(register!(to), stack[from]);
                    }
                }
                _ => break,
            }
            next += 1;
        }
        Place { code, base, next }
    }
}

#[inline(always)]
fn built_in(function: Shortcut, stack: &[Value], first: usize, count: usize) -> Option<Value> {
    let beats = match (function, count) {
        (Shortcut::Abs | Shortcut::Sqrt, 1) => {
            return match (function, &stack[first]) {
                (Shortcut::Abs, &Value::Int(number)) if number != i64::MIN => Some(Value::Int(number.wrapping_abs())),
                (Shortcut::Abs, &Value::Float(number)) => Some(Value::Float(number.abs())),
                (Shortcut::Sqrt, &Value::Int(number)) if number >= 0 => Some(Value::Float((number as f64).sqrt())),
                (Shortcut::Sqrt, &Value::Float(number)) if number >= 0.0 => Some(Value::Float(number.sqrt())),
                _ => None,
            };
        }
        (Shortcut::Min, 2) => CmpOp::Lt,
        (Shortcut::Max, 2) => CmpOp::Gt,
        _ => return None,
    };
    match stack[first + usize::from(comparison(beats, &stack[first + 1], &stack[first])?)] {
        Value::Int(number) => Some(Value::Int(number)),
        Value::Float(number) => Some(Value::Float(number)),
        _ => None,
    }
}

/// Gives `$ints` for two ints, `$floats` for two numbers that floats hold exactly, and otherwise `None`.
macro_rules! by_kinds {
    ($left:expr, $right:expr, |$a:ident, $b:ident| $ints:expr, $floats:expr) => {{
        let ($a, $b) = match ($left, $right) {
            (&Value::Int($a), &Value::Int($b)) => return $ints,
            (&Value::Float(a), &Value::Float(b)) => (a, b),
            (&Value::Float(a), &Value::Int(b)) if is_exact(b) => (a, b as f64),
            (&Value::Int(a), &Value::Float(b)) if is_exact(a) => (a as f64, b),
            _ => return None,
        };
        $floats
    }};
}

#[inline(always)]
pub(super) fn arithmetic(op: Operator, left: &Value, right: &Value) -> Option<Value> {
    by_kinds!(left, right, |a, b| of_ints(op, a, b), of_floats(op, a, b))
}

#[inline(always)]
fn of_ints(op: Operator, a: i64, b: i64) -> Option<Value> {
    // Wasm checks a product for overflow slowly, and one of two halves of a word needs no check.
    let (number, has_overflowed) = match op {
        Operator::Add => a.overflowing_add(b),
        Operator::Sub => a.overflowing_sub(b),
        Operator::Mult if a as i32 as i64 == a && b as i32 as i64 == b => (a.wrapping_mul(b), false),
        Operator::Mult => a.overflowing_mul(b),
        Operator::Pow if b == 2 && a as i32 as i64 == a => (a.wrapping_mul(a), false),
        Operator::FloorDiv if b > 0 => (a.div_euclid(b), false),
        Operator::Mod if b > 0 => (a.rem_euclid(b), false),
        Operator::Div if b != 0 && is_exact(a) && is_exact(b) => return Some(Value::Float(a as f64 / b as f64)),
        _ => return None,
    };
    if has_overflowed { None } else { Some(Value::Int(number)) }
}

#[inline(always)]
fn of_floats(op: Operator, a: f64, b: f64) -> Option<Value> {
    Some(Value::Float(match op {
        Operator::Add => a + b,
        Operator::Sub => a - b,
        Operator::Mult => a * b,
        Operator::Div if b != 0.0 => a / b,
        Operator::Pow if (b == 2.0 && a.abs() < 1e150) || (b == 0.5 && a > 0.0) => float_power(a, b),
        _ => return None,
    }))
}

#[inline(always)]
pub(super) fn comparison(op: CmpOp, left: &Value, right: &Value) -> Option<bool> {
    macro_rules! compare {
        ($a:expr, $b:expr) => {
            match op {
                CmpOp::Lt => Some($a < $b),
                CmpOp::LtE => Some($a <= $b),
                CmpOp::Gt => Some($a > $b),
                CmpOp::GtE => Some($a >= $b),
                CmpOp::Eq => Some($a == $b),
                CmpOp::NotEq => Some($a != $b),
                _ => None,
            }
        };
    }
    by_kinds!(left, right, |a, b| compare!(a, b), compare!(a, b))
}
