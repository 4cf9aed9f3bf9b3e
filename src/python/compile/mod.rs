//! Turns the syntax tree into `Code`. What is outside the subset becomes an operation that refuses when it is reached.

mod control;
mod expressions;
mod functions;
mod literals;
mod scope;
mod statements;

use std::collections::HashMap;

use indexmap::IndexSet;
use ruff_python_ast::Stmt;
use ruff_text_size::Ranged;

use super::error::Error;
use super::heap::Heap;
use super::library;
use super::program::{Address, Code, Name, Op, Program, Register, private_name};
use super::source::Source;
use super::value::Value;
use crate::text::Message;
use control::Block;
use scope::Scope;
pub use scope::assigned_names;

pub struct Compiler<'a> {
    program: &'a mut Program,
    heap: &'a mut Heap,
    source: &'a Source,
    is_traced: bool,
    is_call: bool,
    line: u32,
    class_name: Option<&'a str>,
    unit: Unit<'a>,
    error: Option<Error>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum UnitKind {
    #[default]
    Module,
    Function,
    Class,
    Comprehension,
}

/// The function that is being compiled.
#[derive(Default)]
struct Unit<'a> {
    kind: UnitKind,
    code: Code,
    locals: HashMap<&'a str, Register>,
    cells: HashMap<&'a str, Register>,
    first_parameter: Option<&'a str>,
    unsteady: IndexSet<&'a str>,
    /// Locals that have a value however this point is reached.
    assigned: IndexSet<Register>,
    next_register: Register,
    blocks: Vec<Block<'a>>,
}

impl<'a> Compiler<'a> {
    pub fn new(program: &'a mut Program, heap: &'a mut Heap, source: &'a Source, is_traced: bool) -> Self {
        let unit = Unit::default();
        Self { program, heap, source, is_traced, is_call: false, line: 0, class_name: None, unit, error: None }
    }

    pub fn top_level(&mut self, statement: &'a Stmt) -> Result<u32, Error> {
        let code = self.unit(UnitKind::Module, "", &[], Scope::default(), |compiler| compiler.statement(statement));
        self.error.take().map_or(Ok(code), Err)
    }

    /// The whole source, as a function of `names` that returns its last expression.
    pub fn call(mut self, names: &[&'a str]) -> Result<u32, Error> {
        self.is_call = true;
        let statements = self.source.statements();
        let Some((Stmt::Expr(last), before)) = statements.split_last() else {
            return Err(Error::syntax("SyntaxError", 1, Message::new("python-call-needs-value")));
        };
        let mut scope = Scope::of(statements);
        scope.bound.clear();
        let code = self.unit(UnitKind::Module, "", names, scope, |compiler| {
            compiler.unit.code.parameters = names.iter().map(|name| compiler.intern(name)).collect();
            compiler.statements(before);
            let value = compiler.operand(&last.value);
            compiler.emit(Op::Return(value));
        });
        self.error.map_or(Ok(code), Err)
    }

    pub fn intern(&mut self, text: &str) -> Name {
        self.program.intern(text, self.heap)
    }

    fn member_name(&mut self, text: &str) -> Name {
        let private = self.class_name.and_then(|class| private_name(class, text));
        self.intern(private.as_deref().unwrap_or(text))
    }

    fn emit(&mut self, op: Op) -> Address {
        self.unit.code.ops.push(op);
        self.unit.code.lines.push(self.line);
        self.here() - 1
    }

    fn here(&self) -> Address {
        self.unit.code.ops.len() as Address
    }

    /// Makes the jumps lead to the next operation.
    fn land(&mut self, jumps: impl IntoIterator<Item = Address>) {
        let here = self.here();
        for jump in jumps {
            if let Op::Jump(to) | Op::JumpIf(.., to) | Op::JumpUnless(.., to) | Op::Next(.., to) | Op::Visit(_, to) =
                &mut self.unit.code.ops[jump as usize]
            {
                *to = here;
            }
        }
    }

    /// The first of `count` new temporaries.
    fn temporaries(&mut self, count: usize) -> Register {
        let first = self.unit.next_register;
        self.unit.next_register += count as Register;
        self.unit.code.registers = self.unit.code.registers.max(self.unit.next_register as usize);
        first
    }

    fn temporary(&mut self) -> Register {
        self.temporaries(1)
    }

    /// Compiles something on its own line, and frees the temporaries that it took.
    fn at<T>(&mut self, node: &impl Ranged, compile: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.line, self.unit.next_register);
        self.line = if self.is_call { 0 } else { self.source.line_of(node.start()) };
        let result = compile(self);
        (self.line, self.unit.next_register) = before;
        result
    }

    fn constant_into(&mut self, to: Register, value: Value) {
        self.unit.code.constants.push(value);
        self.emit(Op::Constant(to, self.unit.code.constants.len() as u32 - 1));
    }

    fn constant(&mut self, value: Value) -> Register {
        let to = self.temporary();
        self.constant_into(to, value);
        to
    }

    fn copy(&mut self, to: Register, from: Register) {
        if to != from {
            self.emit(Op::Move(to, from));
        }
    }

    fn refuse(&mut self, construct: &str) {
        let construct = self.intern(construct);
        self.emit(Op::Refuse(construct));
    }

    /// The register of a local that can be used where it is.
    fn steady_local(&self, name: &str) -> Option<Register> {
        let is_steady = self.unit.kind != UnitKind::Class && !self.unit.unsteady.contains(name);
        self.unit.locals.get(name).copied().filter(|_| is_steady)
    }

    fn check(&mut self, local: Register, name: &str) {
        if !self.unit.assigned.contains(&local) {
            let name = self.intern(name);
            self.emit(Op::Check(local, name));
        }
    }

    fn load(&mut self, to: Register, text: &str) {
        let name = self.intern(text);
        let op = match (self.unit.locals.get(text).copied(), self.unit.cells.get(text).copied()) {
            (Some(local), _) if self.unit.kind == UnitKind::Class => Op::LocalOrGlobal(to, local, name),
            (Some(local), _) => {
                self.check(local, text);
                return self.copy(to, local);
            }
            (None, Some(cell)) => Op::Cell(to, cell, name),
            _ if self.is_call && text == "like" => return self.constant_into(to, Value::Native(&library::LIKE)),
            _ => Op::Global(to, name),
        };
        self.emit(op);
    }

    /// In a call, `my.y` is the program's own `y`, which one of the call's names hides.
    fn hidden_global(&mut self, member: &ruff_python_ast::ExprAttribute) -> Option<Name> {
        let is_own = self.is_call && member.value.as_name_expr().is_some_and(|owner| owner.id == "my");
        is_own.then(|| self.intern(&member.attr))
    }

    fn store(&mut self, text: &str, from: Register) {
        if let Some(&local) = self.unit.locals.get(text) {
            self.copy(local, from);
            self.unit.assigned.extend(self.steady_local(text));
        } else if let Some(&cell) = self.unit.cells.get(text) {
            self.emit(Op::SetCell(cell, from));
        } else {
            let name = self.intern(text);
            self.emit(Op::SetGlobal(name, from));
        }
    }

    fn is_tracing(&self) -> bool {
        self.is_traced && self.unit.kind == UnitKind::Function
    }

    fn trace(&mut self, op: Op) {
        if self.is_tracing() {
            self.emit(op);
        }
    }

    fn note(&mut self, value: Register, node: &impl Ranged) {
        if self.is_tracing() {
            self.unit.code.spans.push(node.range().into());
            self.emit(Op::Note(value, self.unit.code.spans.len() as u32 - 1));
        }
    }
}
