//! The built-in functions of single values.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;
use ruff_python_ast::Operator;

use super::{ANY, Native, Shortcut, bad_value, native, nothing};
use crate::python::error::{Fault, Outcome};
use crate::python::run::{Args, Style, Vm};
use crate::python::value::{Type, Value};
use crate::text::Message;

pub static EXIT: Native = native("exit", 0, 1, |_, _| Err(Fault::unsupported("sys.exit")));

pub static FUNCTIONS: &[Native] = &[
    native("abs", 1, 1, |vm, args| absolute(vm, args[0])).or(Shortcut::Abs),
    native("round", 1, 2, round).with("ndigits"),
    native("pow", 2, 3, |vm, args| match *args {
        [base, exponent] => vm.binary(Operator::Pow, base, exponent),
        _ => Err(Fault::unsupported("pow(…, …, …)")),
    }),
    native("divmod", 2, 2, |vm, args| {
        args.iter().try_for_each(|number| if number.is_number() { Ok(()) } else { vm.float(*number).map(drop) })?;
        let parts = vec![vm.binary(Operator::FloorDiv, args[0], args[1])?, vm.binary(Operator::Mod, args[0], args[1])?];
        vm.new_tuple(parts)
    }),
    native("len", 1, 1, |vm, args| vm.length(args[0]).map(Value::Int)),
    native("print", 0, ANY, print).with("sep end flush"),
    native("repr", 1, 1, |vm, args| vm.written(args[0], Style::Repr)),
    native("format", 1, 2, |vm, args| {
        let spec = args.get(1).map_or(Ok(""), |spec| vm.text(*spec))?.to_owned();
        let text = vm.format(args[0], &spec)?;
        vm.new_text(text)
    }),
    native("ord", 1, 1, |vm, args| match vm.text(args[0])?.parse::<char>() {
        Ok(letter) => Ok(Value::Int(u32::from(letter).into())),
        Err(_) => Err(vm.mistyped("python-wrong-kind", args[0])),
    }),
    native("chr", 1, 1, |vm, args| {
        let letter = u32::try_from(vm.whole(args[0])?).ok().and_then(char::from_u32);
        vm.new_text(letter.ok_or_else(|| bad_value("chr"))?)
    }),
    native("isinstance", 2, 2, |vm, args| {
        vm.known(args[0])?;
        vm.spend(30)?;
        vm.descends(vm.class_of(args[0]).unwrap_or(Value::Type(Type::Object)), args[1]).map(Value::Bool)
    }),
    native("issubclass", 2, 2, |vm, args| match args[0] {
        Value::Class(_) | Value::Type(_) => vm.spend(30).and(vm.descends(args[0], args[1])).map(Value::Bool),
        other => Err(vm.mistyped("python-wrong-kind", other)),
    }),
    native("callable", 1, 1, |vm, args| {
        use Value::{Bound, Class, Function, Native, Type};
        vm.known(args[0])?;
        let is_plainly = matches!(args[0], Function(_) | Native(_) | Bound(_) | Class(_) | Type(_));
        Ok(Value::Bool(is_plainly || vm.special_method(args[0], "__call__").is_some()))
    }),
    native("getattr", 2, 3, |vm, args| match args.get(2) {
        Some(default) => Ok(attribute_if_any(vm, args)?.unwrap_or(*default)),
        None => vm.attribute(args[0], vm.name_from(args[1])?),
    }),
    native("hasattr", 2, 2, |vm, args| Ok(Value::Bool(attribute_if_any(vm, args)?.is_some()))),
    native("setattr", 3, 3, |vm, args| nothing(vm.set_attribute(args[0], vm.name_from(args[1])?, args[2]))),
    native("super", 0, 2, |vm, args| match *args {
        [Value::Class(_), _] => vm.new_row(args.to_vec()).map(Value::Super),
        _ => Err(Fault::unsupported("super()")),
    }),
    native("property", 1, 4, |vm, args| {
        vm.new_row(vec![args[0], *args.get(1).unwrap_or(&Value::None)]).map(Value::Property)
    }),
    native("staticmethod", 1, 1, |vm, args| vm.new_row(args.to_vec()).map(Value::StaticMethod)),
    native("classmethod", 1, 1, |vm, args| vm.new_row(args.to_vec()).map(Value::ClassMethod)),
];

fn absolute(vm: &mut Vm, value: Value) -> Outcome {
    match value {
        Value::Int(number) if number != i64::MIN => Ok(Value::Int(number.abs())),
        Value::Float(number) => Ok(Value::Float(number.abs())),
        Value::Opaque { .. } => Ok(value),
        Value::Complex => Err(Fault::refusal(Message::new("python-complex"))),
        _ if value.is_number() => vm.new_int(vm.big(value)?.abs()),
        _ => vm.special(value, "__abs__", &[])?.ok_or_else(|| vm.mistyped("python-number-needed", value)),
    }
}

fn round(vm: &mut Vm, args: Args) -> Outcome {
    let places = args.either(vm, 1, "ndigits").filter(|places| *places != Value::None);
    match (args[0], places.map(|places| vm.whole(places)).transpose()?) {
        (Value::Opaque { .. }, _) => Ok(args[0]),
        (Value::Vector(_), _) => Err(Fault::unsupported("round(Vector2)")),
        (Value::Float(number), Some(places @ 0..)) => {
            vm.spend(if number.abs() < 1e15 && places < 16 { 100 } else { 10_000 })?;
            // Rust rounds the exact value half to even, as Python does.
            Ok(Value::Float(format!("{number:.*}", places.min(400) as usize).parse().unwrap_or(number)))
        }
        (Value::Float(_), Some(_)) | (_, Some(..-100)) => Err(Fault::unsupported("round(…, -…)")),
        (number, None | Some(0..)) => vm.rounded(number, f64::round_ties_even),
        (number, Some(places)) => {
            vm.spend(1_000)?;
            let unit = BigInt::from(10).pow(-places as u32);
            let (count, rest) = vm.big(number)?.div_mod_floor(&unit);
            let is_up = rest * 2 + u8::from(count.is_odd()) > unit;
            vm.new_int((count + u8::from(is_up)) * unit)
        }
    }
}

fn print(vm: &mut Vm, args: Args) -> Outcome {
    let option =
        |name, usual| args.named(vm, name).filter(|text| *text != Value::None).map_or(Ok(usual), |text| vm.text(text));
    let (separator, end) = (option("sep", " ")?.to_owned(), option("end", "\n")?.to_owned());
    vm.spend(separator.len().saturating_mul(args.len() + 1).saturating_add(end.len()))?;
    let texts = args.iter().map(|value| vm.spell_out(*value, Style::Str, true)).collect::<Outcome<Vec<_>>>()?;
    if let Some(recorder) = &mut vm.recorder {
        recorder.print(&(texts.join(&separator) + &end));
    }
    Ok(Value::None)
}

fn attribute_if_any(vm: &mut Vm, args: Args) -> Outcome<Option<Value>> {
    vm.known(args[0])?;
    vm.spend(150)?;
    match vm.attribute(args[0], vm.name_from(args[1])?) {
        Err(fault) if fault.class == Value::Type(Type::AttributeError) => Ok(None),
        found => found.map(Some),
    }
}
