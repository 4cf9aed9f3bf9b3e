//! What each operation does in general.

use ruff_python_ast::ConversionFlag;

use super::{Style, Vm};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::heap::{Dict, Function};
use crate::python::program::{Address, Code, Name, Op, Register, RowKind};
use crate::python::value::Value;

/// What an operation costs on top of its one step, when the interpreter's loop cannot do it by itself.
const SURCHARGE: usize = 8;
const LONGEST_VALUE: usize = 60;

impl<'a> Vm<'a> {
    /// Gives the address to jump to, if there is one.
    #[inline(never)]
    pub(super) fn step(&mut self, code: &'a Code, base: usize, at: usize) -> Outcome<Option<Address>> {
        self.spend(SURCHARGE)?;
        let place = |register: Register| base + register as usize;
        let (is_taken, address) = match code.ops[at] {
            Op::Repeat(address) => (self.spend(at - address as usize + 1).map(|()| true)?, address),
            Op::JumpIf(wanted, test, address) => (self.truth(self.stack[place(test)])? == wanted, address),
            Op::JumpUnless(op, left, right, address) => {
                (!self.holds(op, self.stack[place(left)], self.stack[place(right)])?, address)
            }
            Op::Next(to, iterator, address) => {
                (self.next(self.stack[place(iterator)])?.map(|item| self.stack[place(to)] = item).is_none(), address)
            }
            Op::Visit(link, address) => {
                self.stack[place(link)] = Value::count(at + 1);
                (true, address)
            }
            Op::Resume(link) => (true, self.whole(self.stack[place(link)])? as Address),
            _ => return self.operate(code, base, at).map(|()| None),
        };
        Ok(is_taken.then_some(address))
    }

    /// The operations that may run more of the program. They are kept few, as this frame is on the stack meanwhile.
    fn operate(&mut self, code: &'a Code, base: usize, at: usize) -> Outcome<()> {
        let frame = &self.stack[base..];
        let get = |register: Register| frame[register as usize];
        let (to, outcome) = match code.ops[at] {
            Op::Binary(op, to, left, right) => (to, self.binary(op, get(left), get(right))),
            Op::InPlace(op, to, left, right) => (to, self.in_place(op, get(left), get(right))),
            Op::Unary(op, to, value) => (to, self.unary(op, get(value))),
            Op::Compare(op, to, left, right) => (to, self.compare(op, get(left), get(right))),
            Op::Attribute(to, object, name) => (to, self.attribute(get(object), name)),
            Op::SetAttribute(object, name, value) => return self.set_attribute(get(object), name, get(value)),
            Op::Method(to, object, name) => {
                let (callee, receiver) = self.method(get(object), name)?;
                self.stack[base + to as usize + 1] = receiver;
                (to, Ok(callee))
            }
            Op::Item(to, object, index) => (to, self.item(get(object), get(index))),
            Op::SetItem(object, index, value) => return self.set_item(get(object), get(index), get(value)),
            Op::DeleteItem(object, index) => return self.delete_item(get(object), get(index)),
            Op::Extend(list, items) => return self.extend(get(list), get(items)),
            Op::Convert(kind, to, value) => (to, self.call(Value::Type(kind), &[get(value)])),
            Op::Update(dict, other) => return self.update(get(dict), get(other)),
            Op::Unpack(first, value, count) => {
                return self.unpack(get(value), base + first as usize, count as usize, None);
            }
            Op::UnpackAround(first, value, before, after) => {
                return self.unpack(get(value), base + first as usize, before.into(), Some(after.into()));
            }
            Op::Iterate(to, value) => (to, self.iterate(get(value))),
            Op::CallWith(to, callee, passings) => {
                (to, self.call_spreading(base + callee as usize, &code.passings[passings as usize]))
            }
            Op::Raise(error) => return Err(self.raise(get(error))?),
            Op::Format(conversion, to, value, spec) => (to, self.field(conversion, get(value), get(spec))),
            _ => return self.keep_books(code, base, at),
        };
        self.stack[base + to as usize] = outcome?;
        Ok(())
    }

    #[inline(never)]
    fn keep_books(&mut self, code: &'a Code, base: usize, at: usize) -> Outcome<()> {
        let frame = &self.stack[base..];
        let get = |register: Register| frame[register as usize];
        let (to, value) = match code.ops[at] {
            Op::Check(_, name) => {
                return Err(fault!(UnboundLocalError, "python-unbound", name = self.program.text(name)));
            }
            Op::Global(to, name) => (to, self.global(name)?),
            Op::LocalOrGlobal(to, local, name) => {
                (to, if get(local).is_unset() { self.global(name)? } else { get(local) })
            }
            Op::SetGlobal(name, value) => {
                self.heap.globals[name] = get(value);
                return Ok(());
            }
            Op::NewCell(local) => (local, Value::Cell(self.new_row(vec![get(local)])?)),
            Op::Cell(to, cell, name) => match get(cell) {
                Value::Cell(id) if !self.heap.rows[id][0].is_unset() => (to, self.heap.rows[id][0]),
                _ if (cell as usize) < code.locals => {
                    return Err(fault!(UnboundLocalError, "python-unbound", name = self.program.text(name)));
                }
                _ => return Err(fault!(NameError, "python-unbound", name = self.program.text(name))),
            },
            Op::SetCell(cell, value) => {
                if let Value::Cell(id) = get(cell) {
                    self.heap.rows[id][0] = get(value);
                }
                return Ok(());
            }
            Op::Row(kind, to, first, count) => {
                let id = self.new_row(frame[first as usize..][..count as usize].to_vec())?;
                match kind {
                    RowKind::Tuple => (to, Value::Tuple(id)),
                    RowKind::List => (to, Value::List(id)),
                    RowKind::Slice => (to, Value::Slice(id)),
                }
            }
            Op::Append(list, item) => return self.append(get(list), get(item)),
            Op::NewDict(to) => (to, Value::Dict(self.new_dict(Dict::default())?)),
            Op::Function(to, index, defaults) => {
                let inner = &self.program.codes[index as usize];
                let defaults = frame[defaults as usize..][..inner.parameters.len()].to_vec();
                let function =
                    Function { code: index, defaults, cells: inner.captures.iter().map(|cell| get(*cell)).collect() };
                (to, Value::Function(self.add(|heap| &mut heap.functions, function)?))
            }
            Op::Class(to) => (to, self.finish_class(code, base)?),
            Op::Matches(to, fault, class) => (to, Value::Bool(self.catches(get(class), get(fault))?)),
            Op::Caught(to, fault) => (to, self.caught(get(fault))?),
            Op::Join(to, pieces) => (to, self.join("", get(pieces))?),
            Op::Refuse(construct) => return Err(Fault::unsupported(self.program.text(construct))),
            _ => {
                self.record(code, base, at);
                return Ok(());
            }
        };
        self.stack[base + to as usize] = value;
        Ok(())
    }

    fn global(&self, name: Name) -> Outcome {
        let symbol = &self.program.symbols[name as usize];
        match self.heap.globals[name] {
            Value::Fault(id) => Err(Box::new(self.heap.faults[id].clone())),
            Value::Unset if !symbol.built_in.is_unset() => Ok(symbol.built_in),
            Value::Unset if crate::python::library::is_withheld(&symbol.text) => Err(Fault::unsupported(&symbol.text)),
            Value::Unset => {
                let has_value =
                    |text: &String| self.program.find(text).is_some_and(|name| !self.heap.globals[name].is_unset());
                Err(match [symbol.text.to_uppercase(), symbol.text.to_lowercase()].into_iter().find(has_value) {
                    Some(meant) => fault!(NameError, "python-other-case", name = &symbol.text, meant = meant),
                    None => fault!(NameError, "python-missing-name", name = &symbol.text),
                })
            }
            value => Ok(value),
        }
    }

    /// One `{…}` of an f-string.
    fn field(&mut self, conversion: ConversionFlag, value: Value, spec: Value) -> Outcome {
        let spec = if spec == Value::None { String::new() } else { self.text(spec)?.to_owned() };
        let value = match conversion {
            ConversionFlag::None => value,
            ConversionFlag::Str => self.written(value, Style::Str)?,
            ConversionFlag::Repr => self.written(value, Style::Repr)?,
            ConversionFlag::Ascii => return Err(Fault::unsupported("!a")),
        };
        let text = self.format(value, &spec)?;
        self.new_text(text)
    }

    fn record(&mut self, code: &Code, base: usize, at: usize) {
        // A traced call should get about as far as it does otherwise.
        self.steps_left += SURCHARGE as i64 + 1;
        let Some(recorder) = self.recorder.take() else { return };
        match (code.ops[at], recorder.step_at(self.depth)) {
            (Op::Line, _) => recorder.begin(code.lines[at], self.depth),
            (Op::Result(value), Some(step)) => {
                step.outcome = Some(self.glance(self.stack[base + value as usize], LONGEST_VALUE));
            }
            (Op::Note(value, span), Some(step)) if is_data(self.stack[base + value as usize]) => {
                let text = self.glance(self.stack[base + value as usize], LONGEST_VALUE);
                step.note(code.spans[span as usize].clone(), text);
            }
            _ => {}
        }
        self.recorder = Some(recorder);
    }
}

fn is_data(value: Value) -> bool {
    use Value::*;
    !matches!(
        value,
        Function(_)
            | Native(_)
            | Bound(_)
            | Type(_)
            | Class(_)
            | Module(_)
            | Super(_)
            | Slice(_)
            | Iterator(_)
            | Opaque { .. }
    )
}
