//! What calling a built-in type does.

use num_bigint::BigInt;

use super::{ANY, Native, bad_value, dicts, native, rect, vector};
use crate::python::error::{Fault, Outcome};
use crate::python::heap::Members;
use crate::python::run::{Args, Style, Vm};
use crate::python::value::{Type, Value};

const LONGEST_NUMBER: usize = 3_000;

pub static CONSTRUCTORS: &[Native] = &[
    native("Rect", 0, ANY, |vm, args| rect::constructed(vm, &args).and_then(|rect| vm.new_rect(rect))),
    native("Vector2", 0, 2, |vm, args| vm.new_vector(vector::constructed(vm, args)?)).with("x y"),
    native("SimpleNamespace", 0, 0, |vm, args| {
        vm.new_instance(Value::Type(Type::SimpleNamespace), Members(args.named.to_vec()))
    })
    .with("*"),
    native("range", 1, 3, |vm, args| match *args {
        [start, stop, step] => vm.new_range(vm.whole(start)?, vm.whole(stop)?, vm.whole(step)?),
        [start, stop] => vm.new_range(vm.whole(start)?, vm.whole(stop)?, 1),
        _ => vm.new_range(0, vm.whole(args[0])?, 1),
    }),
    native("int", 0, 2, int),
    native("float", 0, 1, |vm, args| match *args {
        [] => Ok(Value::Float(0.0)),
        [opaque @ Value::Opaque { .. }] => Ok(opaque),
        [text @ Value::Text(_)] => numeral(vm, text)?.parse().map(Value::Float).map_err(|_| bad_value("float")),
        _ => vm.float(args[0]).map(Value::Float),
    }),
    native("bool", 0, 1, |vm, args| vm.truth(*args.first().unwrap_or(&Value::None)).map(Value::Bool)),
    native("str", 0, 1, |vm, args| match *args {
        [] => vm.new_text(""),
        [opaque @ Value::Opaque { .. }] => Ok(opaque),
        _ => vm.written(args[0], Style::Str),
    }),
    native("tuple", 0, 1, |vm, args| items(vm, args).and_then(|items| vm.new_tuple(items))),
    native("list", 0, 1, |vm, args| items(vm, args).and_then(|items| vm.new_list(items))),
    native("set", 0, 1, |vm, args| dicts::new_set(vm, &args).map(Value::Set)),
    native("dict", 0, 1, dicts::new_dict).with("*"),
    native("type", 1, 1, |vm, args| vm.class_of(args[0])),
    native("object", 0, 0, |vm, _| vm.new_instance(Value::Type(Type::Object), Members::default())),
    native("Sprite", 0, ANY, |vm, _| vm.new_instance(Value::Type(Type::Sprite), Members::default())),
];

pub static OF_FLOATS: &[Native] =
    &[native("is_integer", 1, 1, |vm, args| Ok(Value::Bool(vm.float(args[0])?.fract() == 0.0)))];

fn items(vm: &mut Vm, args: Args) -> Outcome<Vec<Value>> {
    args.first().map_or(Ok(Vec::new()), |iterable| vm.collect(*iterable))
}

fn numeral(vm: &mut Vm, text: Value) -> Outcome<String> {
    vm.spend(50 + 10 * vm.text(text)?.len())?;
    let text = vm.text(text)?.trim();
    let is_unusual = text.chars().any(|sign| sign == '_' || (sign.is_numeric() && !sign.is_ascii()));
    if is_unusual || text.len() > LONGEST_NUMBER { Err(Fault::unsupported(text)) } else { Ok(text.to_owned()) }
}

fn int(vm: &mut Vm, args: Args) -> Outcome {
    match *args {
        [] => Ok(Value::ZERO),
        [opaque @ Value::Opaque { .. }] => Ok(opaque),
        [text @ Value::Text(_)] => {
            let number: BigInt = numeral(vm, text)?.parse().map_err(|_| bad_value("int"))?;
            vm.new_int(number)
        }
        [number] => vm.rounded(number, f64::trunc),
        _ => Err(Fault::unsupported("int(…, …)")),
    }
}
