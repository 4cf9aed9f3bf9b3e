//! What a program can call without defining it. Nothing here reaches outside the machine.

mod builtins;
mod conversions;
pub mod dicts;
mod iteration;
mod lists;
mod math;
mod modules;
pub mod records;
pub mod rect;
mod strings;
pub mod vector;

use std::fmt;

use super::error::{Fault, Outcome, fault};
use super::program::Symbol;
use super::run::{Args, Vm};
use super::value::{Type, Value};
pub use modules::Module;
pub use records::{INIT, LIKE, REPLACE, SETTER};

/// A function written in Rust. A method gets its receiver as its first argument.
pub struct Native {
    pub name: &'static str,
    pub fewest: usize,
    pub most: usize,
    /// Those that it takes, with spaces between, or `*` for any.
    keywords: &'static str,
    pub run: fn(&mut Vm, Args) -> Outcome,
    pub shortcut: Shortcut,
}

/// The functions that collision code calls most. The interpreter's loop works out their plain cases by itself.
#[derive(Clone, Copy)]
pub enum Shortcut {
    None,
    Abs,
    Sqrt,
    Min,
    Max,
}

const ANY: usize = usize::MAX;

const fn native(name: &'static str, fewest: usize, most: usize, run: fn(&mut Vm, Args) -> Outcome) -> Native {
    Native { name, fewest, most, keywords: "", run, shortcut: Shortcut::None }
}

impl Native {
    const fn with(self, keywords: &'static str) -> Self {
        Self { keywords, ..self }
    }

    const fn or(self, shortcut: Shortcut) -> Self {
        Self { shortcut, ..self }
    }

    pub fn check(&self, vm: &Vm, args: Args) -> Outcome<()> {
        let mut keywords = args.named.iter().map(|named| vm.program.text(named.0));
        let is_taken = |keyword: &str| self.keywords == "*" || has(self.keywords, keyword);
        match keywords.find(|keyword| !is_taken(keyword)) {
            Some(keyword) => Err(Fault::unsupported(&format!("{}({keyword}=…)", self.name))),
            None if (self.fewest..=self.most).contains(&args.len()) => Ok(()),
            None => Err(wrong_count(self.name)),
        }
    }
}

impl PartialEq for Native {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Native {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

fn wrong_count(function: &str) -> Box<Fault> {
    fault!(TypeError, "python-wrong-count", function = function)
}

fn bad_value(function: &str) -> Box<Fault> {
    fault!(ValueError, "python-bad-value", function = function)
}

fn nothing(outcome: Outcome<impl Sized>) -> Outcome {
    outcome.map(|_| Value::None)
}

fn find(table: &'static [Native], name: &str) -> Option<Value> {
    table.iter().find(|native| native.name == name).map(Value::Native)
}

/// Whether it is one of `names`, which have spaces between.
pub fn has(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

pub fn symbol(text: &str) -> Symbol {
    let in_math = math::member(text);
    let built_in = find(builtins::FUNCTIONS, text)
        .or_else(|| find(iteration::FUNCTIONS, text))
        .or_else(|| find(records::HELPERS, text))
        .or_else(|| text.parse().ok().filter(|kind| !matches!(kind, Type::None | Type::Sprite)).map(Value::Type))
        .or(match text {
            "math" => Some(Value::Module(Module::Math)),
            "pygame" => Some(Value::Module(Module::Pygame)),
            "NotImplemented" => Some(Value::NotImplemented),
            _ => in_math,
        });
    let tables = [
        (Type::List, lists::OF_LISTS),
        (Type::List, lists::OF_ROWS),
        (Type::Tuple, lists::OF_ROWS),
        (Type::Dict, dicts::OF_DICTS),
        (Type::Set, dicts::OF_SETS),
        (Type::Text, strings::METHODS),
        (Type::Float, conversions::OF_FLOATS),
        (Type::Rect, rect::METHODS),
        (Type::Vector2, vector::METHODS),
    ];
    let methods = tables.into_iter().filter_map(|(kind, table)| Some((kind, find(table, text)?))).collect();
    let [built_in, in_math] = [built_in, in_math].map(|value| value.unwrap_or(Value::Unset));
    Symbol { text: text.to_owned(), built_in, in_math, methods }
}

pub fn constructor(kind: Type) -> Outcome<&'static Native> {
    let name: &str = kind.into();
    conversions::CONSTRUCTORS.iter().find(|native| native.name == name).ok_or_else(|| Fault::unsupported(name))
}

pub fn math_names() -> impl Iterator<Item = &'static str> {
    math::names()
}

/// Whether Python has a built-in of this name that we lack.
pub fn is_withheld(name: &str) -> bool {
    const NAMES: &str = "aiter anext ascii bin breakpoint bytearray bytes compile delattr dir eval exec exit frozenset \
        globals hash help hex id input locals memoryview oct open quit slice vars Ellipsis KeyboardInterrupt SystemExit \
        RecursionError MemoryError OSError IOError FileNotFoundError ModuleNotFoundError FloatingPointError EOFError";
    name.starts_with("__") || has(NAMES, name)
}

pub const SPRITE_MEMBERS: &str = "add remove kill alive groups update layer";

/// Whether the real type has an attribute of this name that we lack.
pub fn lacks_member(kind: Type, name: &str) -> bool {
    let names = match kind {
        Type::Complex | Type::Class => return true,
        Type::Vector2 if name.chars().all(|letter| "xy".contains(letter)) => return true,
        _ if kind.is_error() => "args with_traceback add_note name obj value",
        Type::Int | Type::Bool => {
            "as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag is_integer numerator real to_bytes"
        }
        Type::Float => "as_integer_ratio conjugate fromhex hex imag real",
        Type::Text => {
            "capitalize casefold center encode expandtabs format_map index isalnum isascii isdecimal isidentifier \
            islower isnumeric isprintable isspace istitle isupper ljust maketrans partition removeprefix removesuffix rfind \
            rindex rjust rpartition rsplit splitlines swapcase title translate zfill"
        }
        Type::NamedTuple => "_asdict _fields _field_defaults _make _replace count index",
        Type::Dict => "fromkeys popitem",
        Type::Set => {
            "difference_update intersection_update isdisjoint issubset issuperset pop symmetric_difference \
            symmetric_difference_update"
        }
        Type::Range => "count index start step stop",
        Type::Rect => {
            "collidedict collidedictall collideobjects collideobjectsall fit move_to relcenter scale_by \
            scale_by_ip unionall unionall_ip"
        }
        Type::Vector2 => {
            "angle angle_rad clamp_magnitude clamp_magnitude_ip elementwise epsilon from_polar is_normalized \
            move_towards move_towards_ip rotate_ip_rad slerp smoothstep"
        }
        _ => "",
    };
    has(names, name)
}
