//! The built-in functions that go through items.

use ruff_python_ast::{CmpOp, Operator};

use super::{ANY, Native, Shortcut, native, wrong_count};
use crate::python::error::{Fault, Outcome, fault};
use crate::python::run::{Args, Iter, Vm};
use crate::python::value::Value;

pub static FUNCTIONS: &[Native] = &[
    native("min", 1, ANY, |vm, args| extreme(vm, args, CmpOp::Lt)).with("key default").or(Shortcut::Min),
    native("max", 1, ANY, |vm, args| extreme(vm, args, CmpOp::Gt)).with("key default").or(Shortcut::Max),
    native("sum", 1, 2, sum).with("start"),
    native("any", 1, 1, |vm, args| finds(vm, args[0], true).map(Value::Bool)),
    native("all", 1, 1, |vm, args| finds(vm, args[0], false).map(|is_found| Value::Bool(!is_found))),
    native("sorted", 1, 1, |vm, args| {
        let items = candidates(vm, args)?;
        let items = sorted(vm, items, args)?;
        vm.new_list(items)
    })
    .with("key reverse"),
    native("reversed", 1, 1, reversed),
    native("zip", 0, ANY, |vm, args| together(vm, None, &args)),
    native("map", 2, ANY, |vm, args| together(vm, Some(args[0]), &args[1..])),
    native("enumerate", 1, 2, |vm, args| {
        let start = vm.whole(args.either(vm, 1, "start").unwrap_or(Value::ZERO))?;
        let counts = vm.new_range(start, start.saturating_add(1 << 40), 1)?;
        together(vm, None, &[counts, args[0]])
    })
    .with("start"),
    native("filter", 2, 2, |vm, args| {
        let iterator = vm.iterate(args[1])?;
        vm.new_iterator(Iter::Filter { function: args[0], iterator })
    }),
    native("iter", 1, 1, |vm, args| vm.iterate(args[0])),
    native("next", 1, 2, |vm, args| {
        vm.next(args[0])?.or(args.get(1).copied()).ok_or_else(|| fault!(StopIteration, "python-no-more"))
    }),
];

fn key_function(vm: &Vm, args: Args) -> Option<Value> {
    args.named(vm, "key").filter(|key| *key != Value::None)
}

/// With a key there can be ties, which the order decides.
fn candidates(vm: &mut Vm, args: Args) -> Outcome<Vec<Value>> {
    if key_function(vm, args).is_some() { vm.collect(args[0]) } else { vm.collect_unordered(args[0]) }
}

fn extreme(vm: &mut Vm, args: Args, beats: CmpOp) -> Outcome {
    let name = if beats == CmpOp::Lt { "min" } else { "max" };
    let (key, default) = (key_function(vm, args), args.named(vm, "default"));
    let items = match args.values {
        [_] => &candidates(vm, args)?,
        _ if default.is_some() => return Err(wrong_count(name)),
        several => several,
    };
    let mut best = None;
    for &item in items {
        let score = key.map_or(Ok(item), |key| vm.call(key, &[item]))?;
        best = match best {
            Some((_, record)) if !vm.holds(beats, score, record)? => best,
            _ => Some((item, score)),
        };
    }
    best.map(|best| best.0).or(default).ok_or_else(|| fault!(ValueError, "python-empty", function = name))
}

fn sum(vm: &mut Vm, args: Args) -> Outcome {
    let start = args.either(vm, 1, "start").unwrap_or(Value::ZERO);
    if matches!(start, Value::Text(_)) {
        return Err(vm.mistyped("python-number-needed", start));
    }
    let is_of_ints = |id| vm.heap.dicts[id].values().all(|entry| entry.0.small_int().is_some());
    let iterator = vm.iterate(match args[0] {
        Value::Set(id) if is_of_ints(id) => Value::Dict(id),
        items => items,
    })?;
    let mut total = start;
    while let Some(item) = vm.next(iterator)? {
        total = vm.binary(Operator::Add, total, item)?;
    }
    Ok(total)
}

fn finds(vm: &mut Vm, items: Value, wanted: bool) -> Outcome<bool> {
    let iterator = vm.iterate(if let Value::Set(id) = items { Value::Dict(id) } else { items })?;
    while let Some(item) = vm.next(iterator)? {
        if vm.truth(item)? == wanted {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn sorted(vm: &mut Vm, items: Vec<Value>, args: Args) -> Outcome<Vec<Value>> {
    let key = key_function(vm, args);
    let is_reversed = vm.truth(args.named(vm, "reverse").unwrap_or(Value::None))?;
    let mut keyed = Vec::with_capacity(items.len());
    for item in items {
        match key.map_or(Ok(item), |key| vm.call(key, &[item]))? {
            // Where these end up depends on the order in which Python happens to compare.
            Value::Set(_) => return Err(Fault::unsupported("sorted([set, …])")),
            Value::Float(number) if number.is_nan() => return Err(Fault::unsupported("sorted([nan, …])")),
            key => keyed.push((key, item)),
        }
    }
    if is_reversed {
        keyed.reverse();
    }
    // A merge sort of our own, as the standard ones can neither fail nor bear an order that contradicts itself.
    let mut width = 1;
    while width < keyed.len() {
        let mut merged = Vec::with_capacity(keyed.len());
        for pair in keyed.chunks(2 * width) {
            let (mut left, mut right) = pair.split_at(width.min(pair.len()));
            while let ([a, ..], [b, ..]) = (left, right) {
                let side = if vm.holds(CmpOp::Lt, b.0, a.0)? { &mut right } else { &mut left };
                merged.extend(side.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        (keyed, width) = (merged, 2 * width);
    }
    if is_reversed {
        keyed.reverse();
    }
    Ok(keyed.into_iter().map(|(_, item)| item).collect())
}

fn reversed(vm: &mut Vm, args: Args) -> Outcome {
    let row = match vm.core(args[0]) {
        Value::Tuple(row) | Value::List(row) => row,
        Value::Range(id) => {
            let mut range = vm.range(id);
            (range.next, range.step) = (range.at(range.left - 1), range.step.wrapping_neg());
            return vm.new_iterator(Iter::Range(range));
        }
        Value::Text(_) | Value::Dict(_) | Value::View(..) | Value::Rect(_) | Value::Vector(_) => {
            let items = vm.collect(args[0])?;
            vm.new_row(items)?
        }
        Value::Instance(_) => return Err(Fault::unsupported(&format!("reversed({})", vm.type_name(args[0])))),
        other => return Err(vm.mistyped("python-wrong-kind", other)),
    };
    vm.new_iterator(Iter::Reversed { row, left: vm.heap.rows[row].len() })
}

fn together(vm: &mut Vm, function: Option<Value>, iterables: &[Value]) -> Outcome {
    let iterators = iterables.iter().map(|iterable| vm.iterate(*iterable)).collect::<Outcome<_>>()?;
    let iterators = vm.new_row(iterators)?;
    vm.new_iterator(Iter::Together { function, iterators })
}
