//! The methods of lists and tuples.

use super::{Native, iteration, native, nothing};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::run::{Args, Vm};
use crate::python::value::Value;

pub static OF_ROWS: &[Native] = &[
    native("index", 2, 4, |vm, args| index(vm, args).map(Value::count)),
    native("count", 2, 2, |vm, args| {
        let mut count = 0;
        for item in vm.collect(args[0])? {
            count += i64::from(vm.same(item, args[1])?);
        }
        Ok(Value::Int(count))
    }),
];

pub static OF_LISTS: &[Native] = &[
    native("append", 2, 2, |vm, args| nothing(vm.append(args[0], args[1]))),
    native("extend", 2, 2, |vm, args| nothing(vm.extend(args[0], args[1]))),
    native("insert", 3, 3, |vm, args| {
        let (length, index) = (vm.heap.rows[vm.list(args[0])?].len() as i64, vm.whole(args[1])?);
        let position = if index < 0 { index + length } else { index }.clamp(0, length);
        vm.occupy(1)?;
        change(vm, args[0], |items| items.insert(position as usize, args[2]))
    }),
    native("pop", 1, 2, |vm, args| vm.remove_at(vm.list(args[0])?, *args.get(1).unwrap_or(&Value::Int(-1)))),
    native("remove", 2, 2, |vm, args| {
        let position = index(vm, args)?;
        nothing(vm.remove_at(vm.list(args[0])?, Value::count(position)))
    }),
    native("clear", 1, 1, |vm, args| change(vm, args[0], Vec::clear)),
    native("reverse", 1, 1, |vm, args| change(vm, args[0], |items| items.reverse())),
    native("copy", 1, 1, |vm, args| vm.new_list(vm.heap.rows[vm.list(args[0])?].clone())),
    native("sort", 1, 1, |vm, args| {
        let items = vm.collect(args[0])?;
        let sorted = iteration::sorted(vm, items, args)?;
        change(vm, args[0], |items| *items = sorted)
    })
    .with("key reverse"),
];

fn change(vm: &mut Vm, list: Value, change: impl FnOnce(&mut Vec<Value>)) -> Outcome {
    let id = vm.list(list)?;
    vm.spend(vm.heap.rows[id].len() / 2)?;
    change(&mut vm.heap.rows[id]);
    Ok(Value::None)
}

fn index(vm: &mut Vm, args: Args) -> Outcome<usize> {
    if args.len() > 2 {
        return Err(Fault::unsupported("index(…, …)"));
    }
    for (position, item) in vm.collect(args[0])?.into_iter().enumerate() {
        if vm.same(item, args[1])? {
            return Ok(position);
        }
    }
    vm.spend(200)?;
    Err(fault!(ValueError, "python-no-item", item = vm.glance(args[1], 40)))
}
