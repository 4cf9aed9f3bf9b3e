//! Calling things, and binding arguments to parameters.

use std::ops::Deref;

use super::{Iter, Vm};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::heap::Dict;
use crate::python::library::{self, Native};
use crate::python::program::{Code, Name, Passing};
use crate::python::value::{Id, Value};

/// Derefs to those that are given by position.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    pub values: &'a [Value],
    pub named: &'a [(Name, Value)],
}

impl Deref for Args<'_> {
    type Target = [Value];

    #[inline(always)]
    fn deref(&self) -> &[Value] {
        self.values
    }
}

impl Args<'_> {
    pub fn named(&self, vm: &Vm, name: &str) -> Option<Value> {
        self.named.iter().find(|named| vm.program.text(named.0) == name).map(|named| named.1)
    }

    /// One that may be given either way.
    pub fn either(&self, vm: &Vm, index: usize, name: &str) -> Option<Value> {
        self.get(index).copied().or_else(|| self.named(vm, name))
    }
}

/// Where the arguments for the callee at `at` start, and how many they are. Its frame can start right there.
#[inline(always)]
pub fn arguments(stack: &[Value], at: usize, count: usize, has_receiver: bool) -> (usize, usize) {
    if has_receiver && !stack[at + 1].is_unset() { (at + 1, count + 1) } else { (at + 2, count) }
}

#[inline(always)]
pub fn clear_locals(stack: &mut [Value], mut at: usize, end: usize) {
    while at < end {
        stack[at] = Value::Unset;
        at += 1;
    }
}

impl Vm<'_> {
    /// Calls what is on the stack at `at`.
    #[inline(never)]
    pub(super) fn call_in_place(&mut self, at: usize, count: usize, has_receiver: bool) -> Outcome {
        let (first, count) = arguments(self.stack, at, count, has_receiver);
        if let Value::Function(id) = self.stack[at] {
            let code = &self.program.codes[self.heap.functions[id].code as usize];
            if code.direct == Some(count) {
                self.reserve(first + code.registers)?;
                clear_locals(self.stack, first + count, first + code.locals);
                self.share_cells(id, first + code.locals);
                return self.enter(code, first, 0);
            }
        }
        let (callee, given) = (self.stack[at], &self.stack[first..first + count]);
        let mut few = [Value::Unset; 6];
        match few.get_mut(..count) {
            Some(few) => {
                few.copy_from_slice(given);
                self.call(callee, few)
            }
            None => self.call(callee, &Vec::from(given)),
        }
    }

    fn share_cells(&mut self, function: Id, at: usize) {
        let cells = &self.heap.functions[function].cells;
        self.stack[at..][..cells.len()].copy_from_slice(cells);
    }

    pub(super) fn call_spreading(&mut self, at: usize, passings: &[Passing]) -> Outcome {
        let mut values = Vec::from_iter(Some(self.stack[at + 1]).filter(|receiver| !receiver.is_unset()));
        let mut named = Vec::with_capacity(passings.len());
        for (index, passing) in passings.iter().enumerate() {
            match (*passing, self.stack[at + 2 + index]) {
                (Passing::Plain, value) => values.push(value),
                (Passing::Starred, items) => values.extend(self.collect(items)?),
                (Passing::Named(name), value) => named.push((name, value)),
                (Passing::DoubleStarred, Value::Dict(id)) => {
                    self.spend(20 * self.heap.dicts[id].len())?;
                    for (key, value) in self.heap.dicts[id].values() {
                        named.push((self.name_from(*key)?, *value));
                    }
                }
                (Passing::DoubleStarred, other) => return Err(self.mistyped("python-wrong-kind", other)),
            }
        }
        self.spend(10 + named.len().saturating_mul(named.len()))?;
        if passings.contains(&Passing::DoubleStarred)
            && let Some(index) =
                (0..named.len()).find(|index| named[..*index].iter().any(|one| one.0 == named[*index].0))
        {
            return Err(fault!(TypeError, "python-given-twice", text = self.program.text(named[index].0)));
        }
        self.call_with(self.stack[at], Args { values: &values, named: &named })
    }

    /// The name that a string spells. Only one that the program's text has somewhere can be had.
    pub fn name_from(&self, text: Value) -> Outcome<Name> {
        let text = self.text(text)?;
        self.program.find(text).ok_or_else(|| Fault::unsupported(text))
    }

    pub fn call(&mut self, callee: Value, values: &[Value]) -> Outcome {
        self.call_with(callee, Args { values, named: &[] })
    }

    /// With `receiver` before the other arguments.
    pub fn call_on(&mut self, callee: Value, receiver: Value, args: Args) -> Outcome {
        let values = [&[receiver], args.values].concat();
        self.spend(10 + values.len())?;
        self.nested(|vm| vm.call_with(callee, Args { values: &values, named: args.named }))
    }

    pub fn call_with(&mut self, callee: Value, args: Args) -> Outcome {
        match callee {
            Value::Function(id) => self.call_function(id, args),
            Value::Native(native) => self.call_native(native, args),
            Value::Bound(id) => self.call_on(self.heap.rows[id][0], self.heap.rows[id][1], args),
            Value::Type(kind) if kind.is_error() => self.instantiate(callee, args),
            Value::Type(kind) => self.call_native(library::constructor(kind)?, args),
            Value::Class(_) => self.instantiate(callee, args),
            Value::Opaque { is_pygames, .. } => {
                // A library might change a list that it is given, as `random.shuffle` does.
                let is_changeable = |value: &Value| matches!(value, Value::List(_) | Value::Dict(_) | Value::Set(_));
                if !is_pygames && args.iter().any(is_changeable) {
                    self.known(callee)?;
                }
                Ok(callee)
            }
            _ => match self.special_method(callee, "__call__") {
                Some(method) => self.call_on(method, callee, args),
                None => Err(self.mistyped("python-not-callable", callee)),
            },
        }
    }

    #[inline(always)]
    fn call_native(&mut self, native: &Native, args: Args) -> Outcome {
        let count = args.values.len();
        if !args.named.is_empty() || count < native.fewest || count > native.most {
            native.check(self, args)?;
        }
        self.spend(8 + 2 * count)?;
        self.nested(|vm| (native.run)(vm, args))
    }

    fn call_function(&mut self, id: Id, args: Args) -> Outcome {
        let (index, base) = (self.heap.functions[id].code, self.top);
        let code = &self.program.codes[index as usize];
        self.bind(id, code, args)?;
        if code.is_generator {
            let registers = self.stack[base..][..code.registers].to_vec();
            return self.new_iterator(Iter::Generator { code: index, registers, next: 0 });
        }
        self.enter(code, base, 0)
    }

    /// Fills in a frame above the running one.
    #[inline(never)]
    fn bind(&mut self, id: Id, code: &Code, args: Args) -> Outcome<()> {
        let (program, base) = (self.program, self.top);
        let function = program.text(code.name);
        self.spend(10 + code.locals.saturating_mul(1 + args.named.len()))?;
        self.reserve(base + code.registers)?;
        clear_locals(self.stack, base, base + code.locals);
        self.share_cells(id, base + code.locals);
        let (placed, rest) = args.split_at(args.len().min(code.positional));
        self.stack[base..][..placed.len()].copy_from_slice(placed);
        let after_parameters = base + code.parameters.len();
        if code.has_rest {
            self.stack[after_parameters] = self.new_tuple(rest.to_vec())?;
        } else if !rest.is_empty() {
            return Err(fault!(
                TypeError,
                "python-too-many",
                function = function,
                most = code.positional,
                given = args.len()
            ));
        }
        let others = if code.has_named { Some(Value::Dict(self.new_dict(Dict::default())?)) } else { None };
        for &(name, value) in args.named {
            let index = (code.positional_only..code.parameters.len()).find(|index| code.parameters[*index] == name);
            match (index, others) {
                (Some(index), _) if self.stack[base + index].is_unset() => self.stack[base + index] = value,
                (Some(_), _) => return Err(fault!(TypeError, "python-given-twice", text = program.text(name))),
                (None, Some(others)) => {
                    let key = self.new_text(program.text(name))?;
                    self.set_item(others, key, value)?;
                }
                (None, None) => {
                    return Err(fault!(
                        TypeError,
                        "python-no-parameter",
                        function = function,
                        name = program.text(name)
                    ));
                }
            }
        }
        if let Some(others) = others {
            self.stack[after_parameters + usize::from(code.has_rest)] = others;
        }
        for (index, name) in code.parameters.iter().enumerate().skip(placed.len()) {
            if self.stack[base + index].is_unset() {
                self.stack[base + index] = self.heap.functions[id].defaults[index];
            }
            if self.stack[base + index].is_unset() {
                return Err(fault!(TypeError, "python-too-few", function = function, name = program.text(*name)));
            }
        }
        Ok(())
    }
}
