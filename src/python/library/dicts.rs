//! The methods of dicts and sets. A set is a dict whose values are `None`.

use ruff_python_ast::Operator;

use super::{ANY, Native, native, nothing};
use crate::python::error::Outcome;
use crate::python::heap::Dict;
use crate::python::run::{Args, Vm};
use crate::python::value::{Id, Value, View};

pub static OF_DICTS: &[Native] = &[
    native("keys", 1, 1, |vm, args| Ok(Value::View(View::Keys, table(vm, args)?))),
    native("values", 1, 1, |vm, args| Ok(Value::View(View::Values, table(vm, args)?))),
    native("items", 1, 1, |vm, args| Ok(Value::View(View::Items, table(vm, args)?))),
    native("get", 2, 3, |vm, args| Ok(vm.look_up(table(vm, args)?, args[1])?.unwrap_or(default(args)))),
    native("pop", 2, 3, |vm, args| {
        vm.take_out(table(vm, args)?, args[1])?.or(args.get(2).copied()).ok_or_else(|| vm.missing_key(args[1]))
    }),
    native("setdefault", 2, 3, |vm, args| match vm.look_up(table(vm, args)?, args[1])? {
        Some(value) => Ok(value),
        None => vm.set_item(args[0], args[1], default(args)).map(|()| default(args)),
    }),
    native("update", 1, 2, |vm, args| nothing(fill(vm, args[0], Args { values: &args[1..], ..args }))).with("*"),
    native("copy", 1, 1, |vm, args| copy(vm, args).map(Value::Dict)),
    native("clear", 1, 1, clear),
];

pub static OF_SETS: &[Native] = &[
    native("add", 2, 2, |vm, args| nothing(vm.insert(table(vm, args)?, args[1], Value::None))),
    native("discard", 2, 2, |vm, args| nothing(vm.take_out(table(vm, args)?, args[1]))),
    native("remove", 2, 2, |vm, args| vm.take_out(table(vm, args)?, args[1])?.ok_or_else(|| vm.missing_key(args[1]))),
    native("update", 1, ANY, |vm, args| nothing(add_all(vm, table(vm, args)?, &args[1..]))),
    native("union", 1, ANY, |vm, args| new_set(vm, &args).map(Value::Set)),
    native("intersection", 1, ANY, |vm, args| combine_all(vm, Operator::BitAnd, args)),
    native("difference", 1, ANY, |vm, args| combine_all(vm, Operator::Sub, args)),
    native("copy", 1, 1, |vm, args| copy(vm, args).map(Value::Set)),
    native("clear", 1, 1, clear),
];

fn table(vm: &Vm, args: Args) -> Outcome<Id> {
    match args[0] {
        Value::Dict(id) | Value::Set(id) => Ok(id),
        other => Err(vm.mistyped("python-wrong-kind", other)),
    }
}

fn default(args: Args) -> Value {
    *args.get(2).unwrap_or(&Value::None)
}

fn copy(vm: &mut Vm, args: Args) -> Outcome<Id> {
    vm.new_dict(vm.heap.dicts[table(vm, args)?].clone())
}

fn clear(vm: &mut Vm, args: Args) -> Outcome {
    let id = table(vm, args)?;
    vm.heap.dicts[id] = Dict::default();
    Ok(Value::None)
}

pub fn new_dict(vm: &mut Vm, args: Args) -> Outcome {
    let dict = Value::Dict(vm.new_dict(Dict::default())?);
    fill(vm, dict, args).map(|()| dict)
}

fn fill(vm: &mut Vm, dict: Value, args: Args) -> Outcome<()> {
    args.iter().try_for_each(|other| vm.update(dict, *other))?;
    args.named.iter().try_for_each(|&(name, value)| {
        let key = vm.new_text(vm.program.text(name))?;
        vm.set_item(dict, key, value)
    })
}

pub fn new_set(vm: &mut Vm, iterables: &[Value]) -> Outcome<Id> {
    let set = vm.new_dict(Dict::default())?;
    add_all(vm, set, iterables).map(|()| set)
}

fn add_all(vm: &mut Vm, set: Id, iterables: &[Value]) -> Outcome<()> {
    for iterable in iterables {
        vm.collect_unordered(*iterable)?.into_iter().try_for_each(|item| vm.insert(set, item, Value::None))?;
    }
    Ok(())
}

fn combine_all(vm: &mut Vm, op: Operator, args: Args) -> Outcome {
    let first = Value::Set(copy(vm, args)?);
    args[1..].iter().try_fold(first, |combined, other| {
        let other = new_set(vm, &[*other])?;
        vm.binary(op, combined, Value::Set(other))
    })
}

pub fn combine_sets(vm: &mut Vm, op: Operator, left: Id, right: Id) -> Outcome {
    vm.spend_on_keys(left).and(vm.spend_on_keys(right))?;
    let (left, right) = (&vm.heap.dicts[left], &vm.heap.dicts[right]);
    let from_left =
        left.iter().filter(|(key, _)| op == Operator::BitOr || right.contains_key(*key) == (op == Operator::BitAnd));
    let takes_right = matches!(op, Operator::BitOr | Operator::BitXor);
    let from_right = right.iter().filter(|(key, _)| takes_right && !left.contains_key(*key));
    vm.new_dict(from_left.chain(from_right).map(|(key, entry)| (key.clone(), *entry)).collect()).map(Value::Set)
}
