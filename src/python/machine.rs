//! A loaded program, and calls into it.

use ruff_python_ast::{Expr, Stmt};

use super::budget;
use super::compile::{Compiler, assigned_names};
use super::error::{Error, Fault, Outcome};
use super::heap::Heap;
use super::program::Program;
use super::run::Vm;
use super::source::Source;
use super::trace::Recorder;
use super::value::Value;

pub struct Machine {
    program: Program,
    heap: Heap,
    stack: Vec<Value>,
    steps: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Global {
    Missing,
    Number(f64),
    Other,
}

/// Belongs to the machine that prepared it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call(u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    Int(i64),
    Float(f64),
    /// A list of two Rects.
    Rects([[i32; 4]; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Returned {
    pub truth: bool,
    pub is_none: bool,
    /// A tuple or list of exactly four ints or floats.
    pub numbers: Option<[Argument; 4]>,
}

impl Machine {
    /// Runs the top-level statements one by one. One that fails is undone, and its names report the failure when used.
    pub fn load(source: &Source) -> Result<Self, Error> {
        Self::load_for(source, false)
    }

    pub(super) fn load_for(source: &Source, is_traced: bool) -> Result<Self, Error> {
        let mut heap = Heap::default();
        let mut machine = Self { program: Program::new(&mut heap), heap, stack: Vec::new(), steps: 0 };
        let mut compiler = Compiler::new(&mut machine.program, &mut machine.heap, source, is_traced);
        let mut compiled = Vec::new();
        for statement in source.statements().iter().filter(|statement| is_set_up(statement)) {
            let names: Vec<_> = assigned_names(statement).into_iter().map(|name| compiler.intern(name)).collect();
            compiled.push((compiler.top_level(statement)?, names));
        }
        let (mut steps, mut cells) = (budget::LOADING_STEPS, budget::CELLS);
        for (code, names) in compiled {
            machine.heap.keep();
            let allowed = steps.clamp(budget::RESERVE as i64, budget::STEPS);
            let mut vm = Vm::new(&machine.program, &mut machine.heap, &mut machine.stack);
            (vm.steps_left, vm.cells_left) = (allowed, cells.max(budget::RESERVE));
            let outcome = vm.start(code, 0);
            steps -= allowed - vm.steps_left.max(0);
            match outcome {
                Ok(_) => cells = vm.cells_left,
                Err(fault) => {
                    steps -= machine.heap.undo() as i64;
                    let failure = Value::Fault(machine.heap.faults.add(*Fault::uncatchable(fault.error)));
                    names.into_iter().for_each(|name| machine.heap.globals[name] = failure);
                }
            }
        }
        machine.heap.keep();
        Ok(machine)
    }

    pub fn global(&self, name: &str) -> Global {
        let own = self.program.find(name).map(|name| self.heap.globals[name]).filter(|value| !value.is_unset());
        match own.unwrap_or_else(|| super::library::symbol(name).built_in) {
            Value::Unset | Value::Opaque { .. } | Value::Fault(_) => Global::Missing,
            Value::Int(number) => Global::Number(number as f64),
            Value::Float(number) => Global::Number(number),
            _ => Global::Other,
        }
    }

    /// `call` is an expression, perhaps after statements. `names` are its locals, and any other name that it assigns
    /// is a global of the program for that run.
    pub fn prepare(&mut self, call: &str, names: &[&str]) -> Result<Call, Error> {
        let compiled = Source::parse(call.trim())
            .and_then(|source| Compiler::new(&mut self.program, &mut self.heap, &source, false).call(names));
        self.heap.keep();
        compiled.map(Call).map_err(|error| Error { line: None, ..error })
    }

    /// Leaves the program as it was.
    pub fn run(&mut self, call: Call, arguments: &[Argument]) -> Result<Returned, Error> {
        self.run_and_read(call, arguments, None, returned)
    }

    /// The items of the list or tuple that a call returns, unless one is no number.
    pub fn numbers(&mut self, call: Call, arguments: &[Argument]) -> Result<Option<Vec<Argument>>, Error> {
        self.run_and_read(call, arguments, None, |vm, value| {
            let number = |item: &Value| match *item {
                Value::Int(number) => Some(Argument::Int(number)),
                Value::Float(number) => Some(Argument::Float(number)),
                _ => None,
            };
            Ok(vm.row(value).and_then(|items| items.iter().map(number).collect()))
        })
    }

    /// Of all runs so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub(super) fn run_and_read<T>(
        &mut self,
        call: Call,
        arguments: &[Argument],
        recorder: Option<&mut Recorder>,
        read: fn(&mut Vm, Value) -> Outcome<T>,
    ) -> Result<T, Error> {
        let mut vm = Vm::new(&self.program, &mut self.heap, &mut self.stack);
        vm.recorder = recorder;
        let outcome = pass(&mut vm, arguments).and_then(|()| vm.start(call.0, arguments.len()));
        let outcome = outcome.and_then(|value| read(&mut vm, value));
        self.steps += (budget::STEPS - vm.steps_left.max(0)) as u64;
        self.steps += self.heap.undo() as u64;
        outcome.map_err(|fault| fault.error)
    }
}

/// A game's main loop and its bare calls would only open windows and wait, but those that fill its lists are needed.
fn is_set_up(statement: &Stmt) -> bool {
    const FILLERS: [&str; 11] =
        ["append", "extend", "insert", "update", "add", "remove", "pop", "sort", "reverse", "move_ip", "inflate_ip"];
    match statement {
        Stmt::While(_) => false,
        Stmt::Expr(bare) => match bare.value.as_call_expr().map(|call| &*call.func) {
            Some(Expr::Attribute(method)) => FILLERS.contains(&method.attr.as_str()),
            _ => false,
        },
        _ => true,
    }
}

fn pass(vm: &mut Vm, arguments: &[Argument]) -> Outcome<()> {
    vm.reserve(arguments.len())?;
    for (index, argument) in arguments.iter().enumerate() {
        vm.stack[index] = match *argument {
            Argument::Int(number) => Value::Int(number),
            Argument::Float(number) => Value::Float(number),
            Argument::Rects([first, second]) => {
                let rects = vec![vm.new_rect(first)?, vm.new_rect(second)?];
                vm.new_list(rects)?
            }
        };
    }
    Ok(())
}

fn returned(vm: &mut Vm, value: Value) -> Outcome<Returned> {
    let truth = vm.truth(value)?;
    let items = vm.row(value).unwrap_or_default();
    let number = |item: &Value| match *item {
        Value::Int(number) => Some(Argument::Int(number)),
        Value::Float(number) => Some(Argument::Float(number)),
        Value::Big(_) => vm.float(*item).ok().map(Argument::Float),
        _ => None,
    };
    items.iter().take(4).try_for_each(|item| vm.known(*item))?;
    let numbers = match items {
        [a, b, c, d] => (|| Some([number(a)?, number(b)?, number(c)?, number(d)?]))(),
        _ => None,
    };
    Ok(Returned { truth, is_none: matches!(value, Value::None), numbers })
}
