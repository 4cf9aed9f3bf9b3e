//! Why a program stopped.

use super::value::{Type, Value};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// Python's name for it, such as `TypeError`. Empty for `Unsupported` and `Budget`.
    pub name: &'static str,
    /// From 1. `None` if it lies in the call's own text.
    pub line: Option<u32>,
    pub cause: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Syntax,
    Raised,
    Unsupported,
    Budget,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, name: &'static str, cause: Message) -> Self {
        Self { kind, name, line: None, cause }
    }

    pub(super) fn syntax(name: &'static str, line: u32, cause: Message) -> Self {
        Self { line: Some(line), ..Self::new(ErrorKind::Syntax, name, cause) }
    }

    /// The whole sentence, with the line and Python's name for the error.
    pub fn message(&self) -> Message {
        let opening = match (self.line, self.name) {
            (Some(line), "") => Message::new("python-at-line").with("line", line),
            (Some(line), name) => Message::new("python-named-at-line").with("line", line).with("name", name),
            (None, "") => Message::new("python-in-call"),
            (None, name) => Message::new("python-named-in-call").with("name", name),
        };
        opening.because(self.cause.clone())
    }
}

/// An error on its way up through a running program.
#[derive(Clone, Debug)]
pub struct Fault {
    pub error: Error,
    /// What `except` matches. `Unset` for what cannot be caught.
    pub class: Value,
    /// The object that the program raised, if it did.
    pub raised: Option<Value>,
}

pub type Outcome<T = Value> = Result<T, Box<Fault>>;

impl Fault {
    #[cold]
    pub fn raised(class: Type, cause: Message) -> Box<Self> {
        let error = Error::new(ErrorKind::Raised, class.into(), cause);
        Box::new(Self { error, class: Value::Type(class), raised: None })
    }

    pub fn uncatchable(error: Error) -> Box<Self> {
        Box::new(Self { error, class: Value::Unset, raised: None })
    }

    /// `construct` is Python, so it needs no translation.
    #[cold]
    pub fn unsupported(construct: &str) -> Box<Self> {
        Self::refusal(Message::new("python-unsupported").quoting(construct))
    }

    #[cold]
    pub fn refusal(cause: Message) -> Box<Self> {
        Self::uncatchable(Error::new(ErrorKind::Unsupported, "", cause))
    }

    #[cold]
    pub fn budget(key: &str) -> Box<Self> {
        Self::uncatchable(Error::new(ErrorKind::Budget, "", Message::new(key)))
    }
}

/// One of Python's errors: `fault!(TypeError, "python-not-callable", kind = "int")`.
macro_rules! fault {
    ($class:ident, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::python::error::Fault::raised(
            $crate::python::value::Type::$class,
            $crate::text::Message::new($key)$(.with(stringify!($name), $value))*,
        )
    };
}
pub(super) use fault;
