//! Ways to make objects other than by a program's own `__init__`: dataclasses, named tuples, copies and `like`.

use super::{ANY, Native, native, nothing, rect, vector, wrong_count};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::heap::{Members, Record};
use crate::python::program::{Program, private_name};
use crate::python::run::{Args, Vm};
use crate::python::value::{Type, Value};

/// These need no import, as a paste often lacks it.
pub static HELPERS: &[Native] = &[
    native("dataclass", 0, 1, |vm, args| {
        let is_frozen = vm.truth(args.named(vm, "frozen").unwrap_or(Value::None))?;
        match args.first() {
            Some(class) => make_record(vm, *class, is_frozen),
            None => vm.new_row(vec![Value::Native(&DECORATOR), Value::Bool(is_frozen)]).map(Value::Bound),
        }
    })
    .with("frozen slots"),
    native("namedtuple", 2, 2, named_tuple),
];

pub static IMPORTED: &[Native] = &[
    native("field", 0, 0, |vm, args| match args.named(vm, "default_factory") {
        Some(factory) => vm.new_row(vec![factory]).map(Value::Factory),
        None => args.named(vm, "default").ok_or_else(|| Fault::unsupported("field()")),
    })
    .with("default default_factory"),
    native("copy", 1, 1, |vm, args| copy(vm, args[0])),
];

static DECORATOR: Native = native("dataclass", 2, 2, |vm, args| make_record(vm, args[1], args[0] == Value::Bool(true)));

/// The `__init__` that a class inherits. It is bound to the class if that is a record, and otherwise to `None`.
pub static INIT: Native = native("__init__", 2, ANY, |vm, args| {
    nothing(initialize(vm, args[0], args[1], Args { values: &args[2..], ..args }))
})
.with("*");

pub static SETTER: Native = native("setter", 2, 2, |vm, args| match args[0] {
    Value::Property(id) => vm.new_row(vec![vm.heap.rows[id][0], args[1]]).map(Value::Property),
    other => Err(vm.mistyped("python-wrong-kind", other)),
});

pub static REPLACE: Native = native("_replace", 1, 1, |vm, args| {
    let Value::Instance(id) = args[0] else { return Err(vm.mistyped("python-wrong-kind", args[0])) };
    let mut members = vm.heap.instances[id].members.clone();
    args.named.iter().for_each(|(name, value)| members.set(*name, *value));
    vm.call_with(vm.heap.instances[id].class, Args { values: &[], named: &members.0 })
})
.with("*");

/// For calls only: an instance with the given attributes, made without running `__init__`.
pub static LIKE: Native = native("like", 1, 1, |vm, args| {
    let class = args[0];
    if !matches!(class, Value::Class(_) | Value::Type(Type::SimpleNamespace | Type::Object | Type::Sprite)) {
        return Err(vm.mistyped("python-wrong-kind", class));
    }
    if vm.root_of(class) == Type::NamedTuple {
        return vm.call_with(class, Args { values: &[], ..args });
    }
    let instance = vm.new_instance(class, Members::default())?;
    let mut members = Vec::with_capacity(args.named.len());
    for &(name, value) in args.named {
        let text = vm.program.text(name);
        let private = private_name(vm.class_name(class), text).and_then(|private| vm.program.find(&private));
        if !vm.set_built_in(vm.core(instance), text, value)? {
            members.push((private.unwrap_or(name), value));
        }
    }
    set_members(vm, instance, &members).map(|()| instance)
})
.with("*");

fn set_members(vm: &mut Vm, instance: Value, members: &[(u32, Value)]) -> Outcome<()> {
    let Value::Instance(id) = instance else { return Err(vm.mistyped("python-wrong-kind", instance)) };
    vm.occupy(2 * members.len())?;
    let own = &mut vm.heap.instances[id].members;
    own.0.reserve(members.len());
    members.iter().for_each(|(name, value)| own.set(*name, *value));
    Ok(())
}

/// Makes fields of a class's annotated names.
pub fn make_record(vm: &mut Vm, class: Value, is_frozen: bool) -> Outcome {
    let Value::Class(id) = class else { return Err(vm.mistyped("python-wrong-kind", class)) };
    let inherited = vm.record_of(vm.heap.classes[id].base);
    let mut fields = inherited.map(|record| record.fields.clone()).unwrap_or_default();
    vm.spend((fields.0.len() + vm.heap.classes[id].annotated.len()).saturating_pow(2))?;
    for &name in &vm.heap.classes[id].annotated {
        let default = vm.class_member(class, name).unwrap_or(Value::Unset);
        if matches!(default, Value::List(_) | Value::Dict(_) | Value::Set(_)) && vm.root_of(class) != Type::NamedTuple {
            return Err(super::bad_value("dataclass"));
        }
        fields.set(name, default);
    }
    if let Some(pair) = fields.0.windows(2).find(|pair| !pair[0].1.is_unset() && pair[1].1.is_unset()) {
        return Err(fault!(TypeError, "python-default-first", name = vm.program.text(pair[1].0)));
    }
    vm.occupy(2 * fields.0.len())?;
    vm.heap.classes[id].record = Some(Record { fields, is_frozen });
    Ok(class)
}

fn named_tuple(vm: &mut Vm, args: Args) -> Outcome {
    let words = match args[1] {
        Value::Text(id) => {
            let text = vm.heap.texts[id].replace(',', " ");
            vm.spend(text.len())?;
            text.split_whitespace().map(|word| vm.new_text(word)).collect::<Outcome<_>>()?
        }
        names => vm.collect(names)?,
    };
    let names = words.into_iter().map(|word| vm.name_from(word)).collect::<Outcome<_>>()?;
    let class = vm.new_class(vm.name_from(args[0])?, Value::Type(Type::NamedTuple), Members::default(), names)?;
    make_record(vm, class, true)
}

/// Does what the `__init__` that `class` has not written itself would.
pub fn initialize(vm: &mut Vm, class: Value, instance: Value, args: Args) -> Outcome<()> {
    if let Some(record) = vm.record_of(class) {
        return fill_record(vm, record.fields.clone(), instance, args);
    }
    let class = vm.class_of(instance)?;
    match (vm.root_of(class), vm.core(instance)) {
        (_, Value::Rect(id)) => vm.heap.rects[id] = rect::constructed(vm, &args)?,
        (_, Value::Vector(id)) => vm.heap.vectors[id] = vector::constructed(vm, args)?,
        (Type::SimpleNamespace, _) if args.is_empty() => set_members(vm, instance, args.named)?,
        (root, _) if root.is_error() && args.named.is_empty() => {
            let values = vm.new_tuple(args.to_vec())?;
            set_members(vm, instance, &[(Program::ARGS, values)])?;
        }
        _ if vm.opaque_base(class).is_some() => {}
        (root, _) if args.named.is_empty() && (args.is_empty() || root == Type::Sprite) => {}
        _ => return Err(wrong_count(vm.class_name(class))),
    }
    Ok(())
}

fn fill_record(vm: &mut Vm, Members(mut fields): Members, instance: Value, args: Args) -> Outcome<()> {
    let (function, program) = (vm.type_name(instance), vm.program);
    vm.spend(20 + fields.len().saturating_pow(2))?;
    if args.len() > fields.len() {
        return Err(fault!(TypeError, "python-too-many", function = function, most = fields.len(), given = args.len()));
    }
    fields.iter_mut().zip(args.values).for_each(|(field, value)| field.1 = *value);
    for &(name, value) in args.named {
        match fields.iter().position(|field| field.0 == name) {
            Some(index) if index >= args.len() => fields[index].1 = value,
            Some(_) => return Err(fault!(TypeError, "python-given-twice", text = program.text(name))),
            None => {
                return Err(fault!(TypeError, "python-no-parameter", function = function, name = program.text(name)));
            }
        }
    }
    for (name, value) in &mut fields {
        match *value {
            Value::Unset => {
                return Err(fault!(TypeError, "python-too-few", function = function, name = program.text(*name)));
            }
            Value::Factory(id) => *value = vm.call(vm.heap.rows[id][0], &[])?,
            _ => {}
        }
    }
    set_members(vm, instance, &fields)?;
    match instance {
        Value::Instance(id) if vm.root_of(vm.heap.instances[id].class) == Type::NamedTuple => {
            vm.heap.instances[id].core = vm.new_tuple(fields.iter().map(|field| field.1).collect())?;
        }
        _ => drop(vm.special(instance, "__post_init__", &[])?),
    }
    Ok(())
}

fn copy(vm: &mut Vm, value: Value) -> Outcome {
    match value {
        Value::List(_) | Value::Dict(_) | Value::Set(_) | Value::Rect(_) | Value::Vector(_) => {
            vm.call(vm.class_of(value)?, &[value])
        }
        Value::Instance(id) if matches!(vm.core(value), Value::Instance(_) | Value::Tuple(_)) => {
            vm.add(|heap| &mut heap.instances, vm.heap.instances[id].clone()).map(Value::Instance)
        }
        Value::Instance(_) | Value::Iterator(_) => Err(Fault::unsupported(&format!("copy({})", vm.type_name(value)))),
        _ => Ok(value),
    }
}
