//! The interpreter's loop, with the common cases of the common operations. `steps` has all the rest.

use ruff_python_ast::{CmpOp, Operator, UnaryOp};

use super::Vm;
use super::arithmetic::{float_power, is_exact};
use super::iterate::Iter;
use crate::python::error::{ErrorKind, Fault, Outcome};
use crate::python::program::{Address, Code, Op};
use crate::python::value::Value;

impl<'a> Vm<'a> {
    /// Runs top-level code or a call, whose arguments are at the bottom of the stack.
    pub fn start(&mut self, code: u32, given: usize) -> Outcome {
        let code = &self.program.codes[code as usize];
        self.reserve(code.registers)?;
        self.stack[given.min(code.locals)..code.locals].fill(Value::Unset);
        self.enter(code, 0, 0)
    }

    /// Runs a frame that has been filled in, until it returns or yields.
    #[inline(always)]
    pub(super) fn enter(&mut self, code: &'a Code, base: usize, start: Address) -> Outcome {
        // Without a jump back, no operation runs twice.
        self.spend(code.ops.len() + 4)?;
        let top = std::mem::replace(&mut self.top, base + code.registers);
        let outcome = self.nested(|vm| vm.execute(code, base, start as usize));
        self.top = top;
        if let Some(recorder) = &mut self.recorder {
            recorder.leave(self.depth + 1);
        }
        outcome
    }

    #[inline(never)]
    fn execute(&mut self, code: &'a Code, base: usize, mut next: usize) -> Outcome {
        let ops = code.ops.as_slice();
        loop {
            next = self.run_simple(code, base, next);
            let done = match ops[next] {
                Op::Return(value) => return Ok(self.stack[base + value as usize]),
                Op::Yield(value) => {
                    self.paused_at = Some(next as Address + 1);
                    return Ok(self.stack[base + value as usize]);
                }
                Op::Call { to, callee, count, has_receiver } => {
                    match self.call_in_place(base + callee as usize, count as usize, has_receiver) {
                        Ok(value) => {
                            self.stack[base + to as usize] = value;
                            Ok(None)
                        }
                        Err(fault) => Err(fault),
                    }
                }
                _ => self.step(code, base, next),
            };
            next = match done {
                Ok(None) => next + 1,
                Ok(Some(address)) => address as usize,
                Err(fault) => self.handle(fault, code, base, next)?,
            };
        }
    }

    /// Gives the address of the handler, if the frame has one for this.
    #[cold]
    #[inline(never)]
    fn handle(&mut self, mut fault: Box<Fault>, code: &Code, base: usize, at: usize) -> Outcome<usize> {
        fault.error.line = fault.error.line.or(Some(code.lines[at]).filter(|line| *line > 0));
        let is_catchable = fault.error.kind == ErrorKind::Raised && !fault.class.is_unset();
        match code.handlers.iter().find(|handler| is_catchable && handler.guarded.contains(&(at as Address))) {
            Some(handler) => {
                self.spend(100 + code.handlers.len())?;
                self.stack[base + handler.fault as usize] = Value::Fault(self.add(|heap| &mut heap.faults, *fault)?);
                Ok(handler.start as usize)
            }
            None => Err(fault),
        }
    }

    /// Runs operations for as long as they cannot fail or call, and gives the address of the first that might.
    #[inline(never)]
    fn run_simple(&mut self, code: &Code, base: usize, mut next: usize) -> usize {
        let (ops, constants, heap) = (code.ops.as_slice(), code.constants.as_slice(), &mut *self.heap);
        let frame = &mut self.stack[base..];
        macro_rules! register {
            ($register:expr) => {
                frame[$register as usize]
            };
        }
        macro_rules! or_stop {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => return next,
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
                Op::Constant(to, index) => register!(to) = constants[index as usize],
                Op::Move(to, from) => register!(to) = register!(from),
                Op::Check(local, _) if !register!(local).is_unset() => {}
                Op::Global(to, name) => {
                    register!(to) = match heap.globals[name] {
                        Value::Unset => or_stop!(set(self.program.symbols[name as usize].built_in)),
                        Value::Fault(_) => return next,
                        value => value,
                    }
                }
                Op::Binary(op, to, left, right) | Op::InPlace(op, to, left, right) => {
                    register!(to) = or_stop!(arithmetic(op, register!(left), register!(right)));
                }
                Op::Unary(op, to, from) => {
                    register!(to) = match (op, register!(from)) {
                        (UnaryOp::Not, Value::Bool(truth)) => Value::Bool(!truth),
                        (UnaryOp::USub, Value::Float(number)) => Value::Float(-number),
                        (UnaryOp::USub, Value::Int(number)) => Value::Int(or_stop!(number.checked_neg())),
                        _ => return next,
                    }
                }
                Op::Compare(op, to, left, right) => {
                    register!(to) = Value::Bool(or_stop!(comparison(op, register!(left), register!(right))));
                }
                Op::JumpUnless(op, left, right, address) => {
                    if !or_stop!(comparison(op, register!(left), register!(right))) {
                        jump!(address)
                    }
                }
                Op::JumpIf(wanted, test, address) => match register!(test) {
                    Value::Bool(truth) if truth == wanted => jump!(address),
                    Value::Bool(_) => {}
                    _ => return next,
                },
                Op::Jump(address) => jump!(address),
                Op::Repeat(address) if self.steps_left > (next - address as usize) as i64 => {
                    self.steps_left -= (next - address as usize) as i64 + 1;
                    jump!(address)
                }
                Op::Next(to, iterator, end) => {
                    let Value::Iterator(id) = register!(iterator) else { return next };
                    let Iter::Range(range) = &mut heap.iterators[id] else { return next };
                    match range.next() {
                        Some(number) => register!(to) = Value::Int(number),
                        None => jump!(end),
                    }
                }
                Op::Attribute(to, object, name) => {
                    let Value::Instance(id) = register!(object) else { return next };
                    register!(to) = or_stop!(heap.instances[id].members.get_early(name));
                }
                Op::Method(to, object, name) => {
                    let Value::Module(crate::python::library::Module::Math) = register!(object) else { return next };
                    register!(to) = or_stop!(set(self.program.symbols[name as usize].in_math));
                    register!(to + 1) = Value::Unset;
                }
                Op::Item(to, object, index) => match (register!(object), register!(index)) {
                    (Value::Tuple(id) | Value::List(id), Value::Int(index @ 0..0x1000_0000)) => {
                        register!(to) = *or_stop!(heap.rows[id].get(index as usize));
                    }
                    _ => return next,
                },
                _ => return next,
            }
            next += 1;
        }
    }
}

#[inline(always)]
fn set(value: Value) -> Option<Value> {
    if value.is_unset() { None } else { Some(value) }
}

/// The two as floats, if that changes neither.
#[inline(always)]
fn floats(left: Value, right: Value) -> Option<(f64, f64)> {
    match (left, right) {
        (Value::Float(a), Value::Float(b)) => Some((a, b)),
        (Value::Float(a), Value::Int(b)) if is_exact(b) => Some((a, b as f64)),
        (Value::Int(a), Value::Float(b)) if is_exact(a) => Some((a as f64, b)),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn arithmetic(op: Operator, left: Value, right: Value) -> Option<Value> {
    if let (Value::Int(a), Value::Int(b)) = (left, right) {
        // Wasm checks a product for overflow slowly, and two halves of a word need no check.
        let are_halves = i64::from(a as i32) == a && i64::from(b as i32) == b;
        let (number, has_overflowed) = match op {
            Operator::Add => a.overflowing_add(b),
            Operator::Sub => a.overflowing_sub(b),
            Operator::Mult if are_halves => (a.wrapping_mul(b), false),
            Operator::Mult => a.overflowing_mul(b),
            Operator::Pow if b == 2 && are_halves => (a.wrapping_mul(a), false),
            Operator::FloorDiv if b > 0 => (a.div_euclid(b), false),
            Operator::Mod if b > 0 => (a.rem_euclid(b), false),
            Operator::Div if b != 0 && is_exact(a) && is_exact(b) => return Some(Value::Float(a as f64 / b as f64)),
            _ => return None,
        };
        return if has_overflowed { None } else { Some(Value::Int(number)) };
    }
    let (a, b) = floats(left, right)?;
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
pub(super) fn comparison(op: CmpOp, left: Value, right: Value) -> Option<bool> {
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
    match (left, right, floats(left, right)) {
        (Value::Int(a), Value::Int(b), _) => compare!(a, b),
        (.., Some((a, b))) => compare!(a, b),
        _ => None,
    }
}
