//! The modules that we have some of. Any other is opaque.

use strum::{EnumString, IntoStaticStr};

use super::{find, has, math, records};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::program::{Name, Program};
use crate::python::value::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Module {
    Math,
    #[strum(to_string = "pygame", serialize = "pygame.locals", serialize = "pygame.rect")]
    Pygame,
    #[strum(serialize = "pygame.math")]
    PygameMath,
    #[strum(serialize = "pygame.sprite")]
    PygameSprite,
    Types,
    Typing,
    Collections,
    Dataclasses,
    Copy,
    Sys,
    Numpy,
}

impl Module {
    pub fn member(self, program: &Program, name: Name) -> Outcome<Option<Value>> {
        let symbol = &program.symbols[name as usize];
        let text = symbol.text.as_str();
        let refusal = || Err(Fault::unsupported(&format!("{}.{text}", <&str>::from(self))));
        Ok(match (self, text) {
            (Self::Math, _) if has(math::LACKING, text) => return refusal(),
            (Self::Math, _) if symbol.in_math.is_unset() && !text.starts_with("__") => {
                return Err(fault!(AttributeError, "python-not-in-math", name = text));
            }
            (Self::Math, _) => Some(symbol.in_math).filter(|member| !member.is_unset()),
            (Self::Numpy, "sqrt") => Some(Value::Native(&math::NUMPY_ROOT)),
            (Self::Pygame, "Rect" | "Vector2")
            | (Self::PygameMath, "Vector2")
            | (Self::Types, "SimpleNamespace")
            | (Self::Typing, "NamedTuple")
            | (Self::Collections, "namedtuple")
            | (Self::Dataclasses, "dataclass") => Some(symbol.built_in),
            (Self::Dataclasses, "field") | (Self::Copy, "copy") => find(records::IMPORTED, text),
            (Self::Pygame, "math") => Some(Value::Module(Self::PygameMath)),
            (Self::Pygame, "sprite") => Some(Value::Module(Self::PygameSprite)),
            (Self::Pygame, "rect" | "locals") => Some(Value::Module(self)),
            (Self::PygameMath, "clamp") => Some(Value::Native(&math::CLAMP)),
            (Self::PygameSprite, "Sprite") => Some(Value::Type(Type::Sprite)),
            (Self::PygameSprite, "collide_rect") => Some(Value::Native(&super::rect::COLLIDE_RECT)),
            // To carry on after it would be to run what Python does not.
            (Self::Sys, "exit") => Some(Value::Native(&super::builtins::EXIT)),
            _ => Some(Value::Opaque {
                name,
                is_pygames: matches!(self, Self::Pygame | Self::PygameMath | Self::PygameSprite),
            }),
        })
    }
}
