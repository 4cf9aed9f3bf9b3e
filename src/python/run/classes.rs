//! Classes, their instances, and the errors that a program raises and catches.

use super::{Args, Style, Vm};
use crate::python::error::{Error, ErrorKind, Fault, Outcome, fault};
use crate::python::heap::{Class, Instance, Members, Record};
use crate::python::library::{has, records};
use crate::python::program::{Code, Name, Program};
use crate::python::value::{Type, Value};
use crate::text::Message;

const MOST_GENERATIONS: u32 = 20;
const MOST_MEMBERS: usize = 300;
/// The special names that are honoured, besides the operators'. A class with any other is refused.
const SPECIAL: &str = "init post_init repr str eq ne lt le gt ge hash bool len getitem setitem contains iter call neg \
    pos abs invert slots doc";

/// Not every search through a class is paid for, so none may be long.
pub fn check_size(members: &Members) -> Outcome<()> {
    if members.0.len() > MOST_MEMBERS { Err(Fault::budget("python-too-much-memory")) } else { Ok(()) }
}

impl<'a> Vm<'a> {
    pub(super) fn finish_class(&mut self, code: &Code, frame: usize) -> Outcome {
        let members = code.members.iter().map(|(name, register)| (*name, self.stack[frame + *register as usize]));
        let members = Members(members.filter(|member| !member.1.is_unset()).collect());
        for (name, _) in &members.0 {
            let name = self.program.text(*name);
            let special = name.strip_prefix("__").and_then(|name| name.strip_suffix("__"));
            if special.is_some_and(|word| !has(SPECIAL, word) && !super::operators::is_operator(name)) {
                return Err(Fault::unsupported(name));
            }
        }
        self.spend(50 * members.0.len())?;
        let base = match self.row(self.stack[frame]).unwrap_or_default() {
            [] => Value::Type(Type::Object),
            [base] => *base,
            _ => return Err(Fault::refusal(Message::new("python-several-bases"))),
        };
        let class = self.new_class(code.name, base, members, code.annotated.clone())?;
        if base == Value::Type(Type::NamedTuple) {
            records::make_record(self, class, true)?;
        }
        Ok(class)
    }

    pub fn new_class(&mut self, name: Name, base: Value, members: Members, annotated: Vec<Name>) -> Outcome {
        use Type::{NamedTuple, Object, Rect, SimpleNamespace, Sprite, Vector2};
        check_size(&members)?;
        let generation = match base {
            // An enum turns its members into something else.
            Value::Opaque { name, .. } if !self.program.text(name).starts_with("enum") => 0,
            Value::Class(id) if self.heap.classes[id].generation < MOST_GENERATIONS => {
                self.heap.classes[id].generation + 1
            }
            Value::Type(kind) if kind.is_error() => 0,
            Value::Type(Object | Rect | Vector2 | Sprite | NamedTuple | SimpleNamespace) => 0,
            Value::Class(_) | Value::Type(_) => {
                return Err(Fault::unsupported(&format!("class …({})", self.class_name(base))));
            }
            _ => return Err(self.mistyped("python-wrong-kind", base)),
        };
        let class = Class { name, base, root: self.root_of(base), generation, members, annotated, record: None };
        self.add(|heap| &mut heap.classes, class).map(Value::Class)
    }

    pub fn base_of(&self, class: Value) -> Option<Value> {
        match class {
            Value::Class(id) => Some(self.heap.classes[id].base),
            Value::Type(kind) => kind.parent().map(Value::Type),
            Value::Opaque { .. } => Some(Value::Type(Type::Object)),
            _ => None,
        }
    }

    /// The class and its bases, as far as they are the program's own.
    fn lineage(&self, class: Value) -> impl Iterator<Item = &Class> {
        let own = |class| if let Value::Class(id) = class { Some(&self.heap.classes[id]) } else { None };
        std::iter::successors(own(class), move |class| own(class.base))
    }

    /// A base from a library that we lack, which may have any member.
    pub fn opaque_base(&self, class: Value) -> Option<Value> {
        Some(self.lineage(class).last().map_or(class, |oldest| oldest.base)).filter(|base| base.is_opaque())
    }

    pub fn root_of(&self, class: Value) -> Type {
        match class {
            Value::Class(id) => self.heap.classes[id].root,
            Value::Type(kind) => kind,
            _ => Type::Object,
        }
    }

    pub fn class_member(&self, class: Value, name: Name) -> Option<Value> {
        self.lineage(class).find_map(|class| class.members.get(name))
    }

    pub(super) fn lookup_cost(&self, class: Value) -> usize {
        self.lineage(class).map(|class| 2 + class.members.cost()).sum()
    }

    pub fn record_of(&self, class: Value) -> Option<&Record> {
        self.lineage(class).find_map(|class| class.record.as_ref())
    }

    pub fn class_of(&self, value: Value) -> Outcome {
        self.known(value)?;
        match value {
            Value::Instance(id) => Ok(self.heap.instances[id].class),
            _ => value
                .built_in_type()
                .map(Value::Type)
                .ok_or_else(|| Fault::unsupported(&format!("type({})", self.type_name(value)))),
        }
    }

    pub fn class_name(&self, class: Value) -> &'a str {
        match class {
            Value::Class(id) => self.program.text(self.heap.classes[id].name),
            _ => self.root_of(class).into(),
        }
    }

    pub fn type_name(&self, value: Value) -> &'a str {
        match value {
            Value::Instance(id) => self.class_name(self.heap.instances[id].class),
            Value::Function(_) | Value::Native(_) => "function",
            Value::Bound(_) => "method",
            Value::Iterator(_) => "iterator",
            Value::View(..) => "dict_view",
            Value::Slice(_) => "slice",
            Value::Super(_) => "super",
            Value::Property(_) => "property",
            Value::Module(module) => module.into(),
            _ => value.built_in_type().unwrap_or(Type::Object).into(),
        }
    }

    /// `ancestors` is a class, or a tuple of them.
    pub fn descends(&self, class: Value, ancestors: Value) -> Outcome<bool> {
        let ancestors = if let Value::Tuple(id) = ancestors { &self.heap.rows[id][..] } else { &[ancestors] };
        for ancestor in ancestors {
            match ancestor {
                Value::Class(_) | Value::Type(_) if ancestors.len() <= MOST_GENERATIONS as usize => {}
                Value::Class(_) | Value::Type(_) | Value::Tuple(_) | Value::Native(_) => {
                    return Err(Fault::unsupported("isinstance"));
                }
                _ => return Err(self.mistyped("python-wrong-kind", *ancestor)),
            }
        }
        Ok(std::iter::successors(Some(class), |class| self.base_of(*class)).any(|class| ancestors.contains(&class)))
    }

    /// A method such as `__add__`, if the value is an instance whose class has it.
    pub fn special_method(&self, object: Value, name: &str) -> Option<Value> {
        let Value::Instance(id) = object else { return None };
        self.class_member(self.heap.instances[id].class, self.program.find(name)?)
    }

    pub fn special(&mut self, object: Value, name: &str, values: &[Value]) -> Outcome<Option<Value>> {
        let Value::Instance(id) = object else { return Ok(None) };
        self.spend(15 + self.lookup_cost(self.heap.instances[id].class))?;
        let method = self.special_method(object, name);
        method.map(|method| self.call_on(method, object, Args { values, named: &[] })).transpose()
    }

    /// One that `__init__` has not seen yet.
    pub fn new_instance(&mut self, class: Value, members: Members) -> Outcome {
        let core = match self.root_of(class) {
            Type::Rect => self.new_rect([0; 4])?,
            Type::Vector2 => self.new_vector([0.0; 2])?,
            _ => Value::Unset,
        };
        self.add(|heap| &mut heap.instances, Instance { class, members, core }).map(Value::Instance)
    }

    pub(super) fn instantiate(&mut self, class: Value, args: Args) -> Outcome {
        let mut members = Members::default();
        if self.root_of(class).is_error() {
            members.set(Program::ARGS, self.new_tuple(args.to_vec())?);
        }
        let instance = self.new_instance(class, members)?;
        self.spend(self.lookup_cost(class))?;
        // A dataclass's own `__init__` hides its bases'.
        let owner =
            self.lineage(class).find(|class| class.members.get(Program::INIT).is_some() || class.record.is_some());
        match owner.and_then(|class| class.members.get(Program::INIT)) {
            Some(init) => match self.call_on(init, instance, args)? {
                Value::None => {}
                other => return Err(self.mistyped("python-wrong-kind", other)),
            },
            None => self.nested(|vm| records::initialize(vm, class, instance, args))?,
        }
        Ok(instance)
    }

    pub(super) fn raise(&mut self, error: Value) -> Outcome<Box<Fault>> {
        let raised = match error {
            Value::Fault(id) => return Ok(Box::new(self.heap.faults[id].clone())),
            Value::Class(_) | Value::Type(_) if self.root_of(error).is_error() => self.call(error, &[])?,
            _ => error,
        };
        let class = self.class_of(raised)?;
        if !self.root_of(class).is_error() {
            return Err(self.mistyped("python-wrong-kind", raised));
        }
        self.spend(1_000)?;
        let cause = Message::new("python-raised").with("text", self.glance(raised, 120));
        let error = Error::new(ErrorKind::Raised, self.root_of(class).into(), cause);
        Ok(Box::new(Fault { error, class, raised: Some(raised) }))
    }

    pub(super) fn catches(&self, classes: Value, fault: Value) -> Outcome<bool> {
        match fault {
            // A library's own error cannot come from a library that never runs.
            Value::Fault(id) if !classes.is_opaque() => self.descends(self.heap.faults[id].class, classes),
            _ => Ok(false),
        }
    }

    /// What `except … as` binds. One of our own errors has no `args`, as its words are not Python's.
    pub(super) fn caught(&mut self, fault: Value) -> Outcome {
        let Value::Fault(id) = fault else {
            return Err(fault!(RuntimeError, "python-wrong-kind", kind = self.type_name(fault)));
        };
        let Fault { class, raised, .. } = self.heap.faults[id];
        raised.map_or_else(|| self.new_instance(class, Members::default()), Ok)
    }

    /// What `str` makes of an error.
    pub(super) fn error_text(&mut self, class: Value, args: Value) -> Outcome {
        match self.row(args).unwrap_or_default() {
            [] => self.new_text(""),
            &[only] => self.written(only, if self.root_of(class) == Type::KeyError { Style::Repr } else { Style::Str }),
            _ => self.written(args, Style::Repr),
        }
    }
}
