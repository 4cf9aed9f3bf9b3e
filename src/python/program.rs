//! Compiled code: operations on the registers of a function's frame.

use std::collections::HashMap;
use std::ops::Range;

use ruff_python_ast::{CmpOp, ConversionFlag, Operator, UnaryOp};

use super::heap::Heap;
use super::library;
use super::value::{Type, Value};

/// An index into `Program::symbols`, and into the globals.
pub type Name = u32;
pub type Register = u32;
/// An index into `Code::ops`.
pub type Address = u32;

/// The register that an operation writes comes first.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Constant(Register, u32),
    Move(Register, Register),
    /// Raises if the local has no value.
    Check(Register, Name),
    /// A class body's own variable, or failing that the global.
    LocalOrGlobal(Register, Register, Name),
    Global(Register, Name),
    SetGlobal(Name, Register),
    NewCell(Register),
    Cell(Register, Register, Name),
    SetCell(Register, Register),
    Binary(Operator, Register, Register, Register),
    InPlace(Operator, Register, Register, Register),
    Unary(UnaryOp, Register, Register),
    Compare(CmpOp, Register, Register, Register),
    Jump(Address),
    /// A jump back, which pays for the loop's body.
    Repeat(Address),
    JumpIf(bool, Register, Address),
    JumpUnless(CmpOp, Register, Register, Address),
    Attribute(Register, Register, Name),
    SetAttribute(Register, Name, Register),
    /// Writes a callee, and in the next register its receiver or `Unset`.
    Method(Register, Register, Name),
    Item(Register, Register, Register),
    SetItem(Register, Register, Register),
    DeleteItem(Register, Register),
    /// A tuple, a list or a slice of the given count of registers.
    Row(RowKind, Register, Register, u32),
    Append(Register, Register),
    Extend(Register, Register),
    Convert(Type, Register, Register),
    NewDict(Register),
    Update(Register, Register),
    /// Spreads over the given count of registers.
    Unpack(Register, Register, u32),
    /// With the counts before and after the starred target.
    UnpackAround(Register, Register, u16, u16),
    Iterate(Register, Register),
    /// Jumps when there is no more.
    Next(Register, Register, Address),
    /// The callee is followed by a register for a receiver, and then by the given count of arguments.
    Call {
        to: Register,
        callee: Register,
        count: u32,
        has_receiver: bool,
    },
    /// The same, with an index into `Code::passings`.
    CallWith(Register, Register, u32),
    /// Of the given code, with a register for each parameter's default.
    Function(Register, u32, Register),
    /// Ends a class body, whose one parameter is its bases.
    Class(Register),
    Return(Register),
    Yield(Register),
    Raise(Register),
    /// Whether the fault is of the class.
    Matches(Register, Register, Register),
    Caught(Register, Register),
    /// Runs a `finally` block, which comes back by `Resume`.
    Visit(Register, Address),
    Resume(Register),
    Format(ConversionFlag, Register, Register, Register),
    Join(Register, Register),
    /// Names a construct that is outside the subset.
    Refuse(Name),
    /// Only in a trace: a statement starts, an expression in `Code::spans` has a value, a statement has a result.
    Line,
    Note(Register, u32),
    Result(Register),
}

#[derive(Clone, Copy, Debug)]
pub enum RowKind {
    Tuple,
    List,
    Slice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passing {
    Plain,
    Starred,
    Named(Name),
    DoubleStarred,
}

pub struct Handler {
    pub guarded: Range<Address>,
    pub start: Address,
    pub fault: Register,
}

/// A frame holds the parameters, `*rest`, `**named`, other locals, captured cells and temporaries, in that order.
#[derive(Default)]
pub struct Code {
    pub name: Name,
    pub ops: Vec<Op>,
    /// For each operation; 0 in a call's own text.
    pub lines: Vec<u32>,
    pub constants: Vec<Value>,
    pub passings: Vec<Vec<Passing>>,
    pub spans: Vec<Range<usize>>,
    /// Inner ones first.
    pub handlers: Vec<Handler>,
    pub parameters: Vec<Name>,
    pub positional_only: usize,
    pub positional: usize,
    pub has_rest: bool,
    pub has_named: bool,
    pub is_generator: bool,
    /// The count of arguments that need no binding, if there is one.
    pub direct: Option<usize>,
    pub locals: usize,
    /// Where the enclosing frame has the cells that this one shares.
    pub captures: Vec<Register>,
    pub registers: usize,
    /// What a call costs. Without a jump back, no operation runs twice.
    pub steps: usize,
    /// Of a class body.
    pub members: Vec<(Name, Register)>,
    pub annotated: Vec<Name>,
}

/// A name, with what the library means by it, looked up once.
pub struct Symbol {
    pub text: String,
    pub built_in: Value,
    pub in_math: Value,
    /// The built-in types' methods of this name.
    pub methods: Vec<(Type, Value)>,
}

#[derive(Default)]
pub struct Program {
    pub codes: Vec<Code>,
    pub symbols: Vec<Symbol>,
    names: HashMap<String, Name>,
}

impl Program {
    /// Names that the evaluator needs whether or not a program mentions them.
    pub const INIT: Name = 0;
    pub const ARGS: Name = 1;

    pub fn new(heap: &mut Heap) -> Self {
        let mut program = Self::default();
        let [.., module_name] = ["__init__", "args", "__name__"].map(|text| program.intern(text, heap));
        // As for an imported file, so that what is under `if __name__ == "__main__"` is left out.
        heap.globals[module_name] = Value::Text(heap.texts.add("program".into()));
        program
    }

    pub fn intern(&mut self, text: &str, heap: &mut Heap) -> Name {
        self.find(text).unwrap_or_else(|| {
            let name = heap.globals.add(Value::Unset);
            self.names.insert(text.to_owned(), name);
            self.symbols.push(library::symbol(text));
            name
        })
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.names.get(text).copied()
    }

    pub fn text(&self, name: Name) -> &str {
        &self.symbols[name as usize].text
    }
}

/// What Python calls `__name` inside a class.
pub fn private_name(class: &str, name: &str) -> Option<String> {
    (name.starts_with("__") && !name.ends_with("__")).then(|| format!("_{}{name}", class.trim_start_matches('_')))
}
