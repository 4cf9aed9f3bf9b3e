//! Python's values. Each is small and `Copy`; whatever is larger lives in the `Heap`.

use strum::{EnumString, IntoStaticStr};

use super::library::{Module, Native};
use super::program::Name;

/// A place in the arena that the value's variant implies.
pub type Id = u32;

/// `==` on these is Python's `is`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u64)]
pub enum Value {
    /// A variable with no value. No expression gives this.
    Unset,
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// An int that does not fit in `Int`.
    Big(Id),
    /// Stands for whichever complex number a root of a negative gave.
    Complex,
    Text(Id),
    Tuple(Id),
    List(Id),
    Dict(Id),
    Set(Id),
    View(View, Id),
    /// A row of start, stop, step and count. A `Slice` has the first three.
    Range(Id),
    Slice(Id),
    Iterator(Id),
    Rect(Id),
    Vector(Id),
    Function(Id),
    Native(&'static Native),
    /// A row of a callee and its receiver.
    Bound(Id),
    Type(Type),
    Class(Id),
    Instance(Id),
    /// A row of a getter and a setter.
    Property(Id),
    /// A row of one function, as `ClassMethod` is.
    StaticMethod(Id),
    ClassMethod(Id),
    /// A row of what makes a dataclass field's default.
    Factory(Id),
    /// A row of a class and a receiver.
    Super(Id),
    Module(Module),
    NotImplemented,
    /// Something of a library that we lack. It may be passed around, but not looked at.
    Opaque {
        name: Name,
        is_pygames: bool,
    },
    /// A row of one variable that an inner function shares.
    Cell(Id),
    /// An error that is being handled, or that kept a global from getting its value.
    Fault(Id),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Keys,
    Values,
    Items,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Type {
    #[strum(serialize = "object")]
    Object,
    #[strum(serialize = "type")]
    Class,
    #[strum(serialize = "NoneType")]
    None,
    #[strum(serialize = "bool")]
    Bool,
    #[strum(serialize = "int")]
    Int,
    #[strum(serialize = "float")]
    Float,
    #[strum(serialize = "complex")]
    Complex,
    #[strum(serialize = "str")]
    Text,
    #[strum(serialize = "tuple")]
    Tuple,
    #[strum(serialize = "list")]
    List,
    #[strum(serialize = "dict")]
    Dict,
    #[strum(serialize = "set")]
    Set,
    #[strum(serialize = "range")]
    Range,
    Rect,
    Vector2,
    SimpleNamespace,
    NamedTuple,
    Sprite,
    BaseException,
    Exception,
    ArithmeticError,
    AssertionError,
    AttributeError,
    ImportError,
    IndexError,
    KeyError,
    LookupError,
    NameError,
    NotImplementedError,
    OverflowError,
    RuntimeError,
    StopIteration,
    #[expect(clippy::enum_variant_names, reason = "it is Python's name")]
    TypeError,
    UnboundLocalError,
    ValueError,
    ZeroDivisionError,
}

impl Type {
    pub fn is_error(self) -> bool {
        self as u8 >= Self::BaseException as u8
    }

    pub fn parent(self) -> Option<Self> {
        Some(match self {
            Self::Object => return None,
            Self::Bool => Self::Int,
            Self::NamedTuple => Self::Tuple,
            Self::OverflowError | Self::ZeroDivisionError => Self::ArithmeticError,
            Self::IndexError | Self::KeyError => Self::LookupError,
            Self::UnboundLocalError => Self::NameError,
            Self::NotImplementedError => Self::RuntimeError,
            Self::Exception => Self::BaseException,
            _ if self.is_error() && self != Self::BaseException => Self::Exception,
            _ => Self::Object,
        })
    }
}

impl Value {
    pub const ZERO: Self = Self::Int(0);

    pub fn count(count: usize) -> Self {
        Self::Int(count as i64)
    }

    /// Of an int or a bool.
    pub fn small_int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Bool(_) | Self::Int(_) | Self::Float(_) | Self::Big(_))
    }

    #[inline(always)]
    pub fn is_unset(self) -> bool {
        matches!(self, Self::Unset)
    }

    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Opaque { .. })
    }

    pub fn built_in_type(self) -> Option<Type> {
        Some(match self {
            Self::None => Type::None,
            Self::Bool(_) => Type::Bool,
            Self::Int(_) | Self::Big(_) => Type::Int,
            Self::Float(_) => Type::Float,
            Self::Complex => Type::Complex,
            Self::Text(_) => Type::Text,
            Self::Tuple(_) => Type::Tuple,
            Self::List(_) => Type::List,
            Self::Dict(_) => Type::Dict,
            Self::Set(_) => Type::Set,
            Self::Range(_) => Type::Range,
            Self::Rect(_) => Type::Rect,
            Self::Vector(_) => Type::Vector2,
            Self::Type(_) | Self::Class(_) => Type::Class,
            _ => return None,
        })
    }
}
