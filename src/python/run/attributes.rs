//! Reading and writing `object.name`.

use super::{Args, Vm};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::library::{self, rect, vector};
use crate::python::program::{Name, Program};
use crate::python::value::{Type, Value};

/// A callee and its receiver, or any value and `Unset`.
type Found = (Value, Value);

impl Vm<'_> {
    pub fn attribute(&mut self, object: Value, name: Name) -> Outcome {
        match self.method(object, name)? {
            (value, Value::Unset) => Ok(value),
            (callee, receiver) => self.new_row(vec![callee, receiver]).map(Value::Bound),
        }
    }

    pub(super) fn method(&mut self, object: Value, name: Name) -> Outcome<Found> {
        if let Value::Instance(id) = object {
            self.spend(self.heap.instances[id].members.cost())?;
        }
        let found = match object {
            Value::Instance(id) => match self.heap.instances[id].members.get(name) {
                Some(value) => Some((value, Value::Unset)),
                None => self.through_class(self.heap.instances[id].class, object, name)?,
            },
            Value::Super(id) => {
                let (class, receiver) = (self.heap.rows[id][0], self.heap.rows[id][1]);
                self.through_class(self.base_of(class).unwrap_or(Value::Type(Type::Object)), receiver, name)?
            }
            Value::Class(_) | Value::Type(_) => self.through_class(object, object, name)?,
            Value::Module(module) => module.member(self.program, name)?.map(|value| (value, Value::Unset)),
            Value::Opaque { .. } => Some((object, Value::Unset)),
            _ => self.built_in_member(object, name)?,
        };
        found.ok_or_else(|| self.missing_attribute(object, name))
    }

    /// Looks in `class` and its bases, for an instance or for a class.
    fn through_class(&mut self, class: Value, receiver: Value, name: Name) -> Outcome<Option<Found>> {
        let is_instance = matches!(receiver, Value::Instance(_));
        self.spend(self.lookup_cost(class))?;
        Ok(Some(match self.class_member(class, name) {
            Some(function @ Value::Function(_)) if is_instance => (function, receiver),
            Some(Value::Property(id)) if is_instance => {
                (self.nested(|vm| vm.call(vm.heap.rows[id][0], &[receiver]))?, Value::Unset)
            }
            Some(Value::StaticMethod(id)) => (self.heap.rows[id][0], Value::Unset),
            Some(Value::ClassMethod(id)) => {
                (self.heap.rows[id][0], if is_instance { self.class_of(receiver)? } else { receiver })
            }
            Some(value) => (value, Value::Unset),
            None => return self.inherited_member(class, receiver, name),
        }))
    }

    /// What a class has from the built-in type that it descends from.
    #[inline(never)]
    fn inherited_member(&mut self, class: Value, receiver: Value, name: Name) -> Outcome<Option<Found>> {
        let (root, is_instance) = (self.root_of(class), matches!(receiver, Value::Instance(_)));
        let text = self.program.text(name);
        if name == Program::INIT {
            let fields_of = Some(class).filter(|_| self.record_of(class).is_some());
            let init = self.new_row(vec![Value::Native(&library::INIT), fields_of.unwrap_or(Value::None)])?;
            return Ok(Some((Value::Bound(init), if is_instance { receiver } else { Value::Unset })));
        }
        if text == "__name__" && !is_instance {
            return Ok(Some((self.new_text(self.class_name(class).to_owned())?, Value::Unset)));
        }
        self.opaque_base(class).map_or(Ok(()), |base| self.known(base))?;
        if root == Type::Sprite && library::has(library::SPRITE_MEMBERS, text) {
            return Ok(Some((Value::Opaque { name, is_pygames: true }, Value::Unset)));
        }
        match self.core(receiver) {
            _ if !is_instance => Ok(self.type_method(root, name).map(|method| (method, Value::Unset))),
            Value::Instance(_) => Ok(None),
            _ if root == Type::NamedTuple && text == "_replace" => {
                Ok(Some((Value::Native(&library::REPLACE), receiver)))
            }
            core => self.built_in_member(core, name),
        }
    }

    fn type_method(&self, kind: Type, name: Name) -> Option<Value> {
        self.program.symbols[name as usize].methods.iter().find(|method| method.0 == kind).map(|method| method.1)
    }

    fn built_in_member(&mut self, object: Value, name: Name) -> Outcome<Option<Found>> {
        if let Some(method) = object.built_in_type().and_then(|kind| self.type_method(kind, name)) {
            return Ok(Some((method, object)));
        }
        let text = self.program.text(name);
        let value = match object {
            Value::Rect(id) => rect::attribute(self, id, text)?,
            Value::Vector(id) => vector::attribute(self, id, text)?,
            Value::Property(_) if text == "setter" => return Ok(Some((Value::Native(&library::SETTER), object))),
            _ => None,
        };
        Ok(value.map(|value| (value, Value::Unset)))
    }

    /// An AttributeError only where Python would surely raise one.
    #[cold]
    fn missing_attribute(&self, object: Value, name: Name) -> Box<Fault> {
        let text = self.program.text(name);
        let kind = match object {
            Value::Instance(id) => Some(self.root_of(self.heap.instances[id].class)),
            Value::Class(_) | Value::Type(_) => Some(self.root_of(object)),
            Value::Super(_) | Value::Function(_) | Value::Native(_) | Value::Bound(_) | Value::Module(_) => {
                Some(Type::Object)
            }
            _ => object.built_in_type(),
        };
        let owner = match object {
            Value::Class(_) | Value::Type(_) => self.class_name(object),
            Value::Module(module) => module.into(),
            _ => self.type_name(object),
        };
        if text.starts_with("__") || kind.is_none_or(|kind| library::lacks_member(kind, text)) {
            return Fault::unsupported(&format!("{owner}.{text}"));
        }
        fault!(AttributeError, "python-no-attribute", kind = owner, name = text)
    }

    pub fn set_attribute(&mut self, object: Value, name: Name, value: Value) -> Outcome<()> {
        let text = self.program.text(name);
        let read_only =
            |vm: &Self| fault!(AttributeError, "python-read-only", kind = vm.type_name(object), name = text);
        if text.starts_with("__") {
            return Err(Fault::unsupported(text));
        }
        match object {
            Value::Instance(id) => {
                let (class, core) = (self.heap.instances[id].class, self.heap.instances[id].core);
                self.spend(self.lookup_cost(class) + 2 * self.heap.instances[id].members.cost())?;
                if let Some(Value::Property(property)) = self.class_member(class, name) {
                    let setter = self.heap.rows[property][1];
                    let args = Args { values: &[value], named: &[] };
                    return if setter == Value::None {
                        Err(read_only(self))
                    } else {
                        self.call_on(setter, object, args).map(drop)
                    };
                }
                if self.record_of(class).is_some_and(|record| record.is_frozen) {
                    return Err(read_only(self));
                }
                if !self.set_built_in(core, text, value)? {
                    self.occupy(usize::from(self.heap.instances[id].members.get(name).is_none()) * 2)?;
                    self.heap.instances[id].members.set(name, value);
                }
            }
            Value::Class(id) => {
                self.occupy(2)?;
                self.spend(self.lookup_cost(object))?;
                self.heap.classes[id].members.set(name, value);
                super::classes::check_size(&self.heap.classes[id].members)?;
            }
            Value::Opaque { .. } => {}
            Value::Function(_) | Value::Module(_) | Value::Type(_) => {
                return Err(Fault::unsupported(&format!("{}.{text} = …", self.type_name(object))));
            }
            _ if self.set_built_in(object, text, value)? => {}
            Value::Vector(_) => return Err(self.missing_attribute(object, name)),
            _ => return Err(read_only(self)),
        }
        Ok(())
    }

    /// Whether it has such an attribute.
    pub fn set_built_in(&mut self, object: Value, name: &str, value: Value) -> Outcome<bool> {
        match object {
            Value::Rect(id) => rect::set_attribute(self, id, name, value),
            Value::Vector(id) => vector::set_attribute(self, id, name, value),
            _ => Ok(false),
        }
    }
}
