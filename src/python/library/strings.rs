//! The methods of strings.

use super::{ANY, Native, bad_value, native};
use crate::python::error::{Fault, Outcome};
use crate::python::run::{Args, Vm};
use crate::python::value::Value;

pub static METHODS: &[Native] = &[
    native("format", 1, ANY, |vm, args| vm.brace_format(args)).with("*"),
    native("join", 2, 2, |vm, args| {
        let separator = text(vm, args[0])?;
        vm.join(&separator, args[1])
    }),
    native("upper", 1, 1, |vm, args| text(vm, args[0]).and_then(|text| vm.new_text(text.to_uppercase()))),
    native("lower", 1, 1, |vm, args| text(vm, args[0]).and_then(|text| vm.new_text(text.to_lowercase()))),
    native("strip", 1, 2, |vm, args| strip(vm, args, [true, true])),
    native("lstrip", 1, 2, |vm, args| strip(vm, args, [true, false])),
    native("rstrip", 1, 2, |vm, args| strip(vm, args, [false, true])),
    native("startswith", 2, 4, |vm, args| search(vm, args, |text, part| Value::Bool(text.starts_with(part)))),
    native("endswith", 2, 4, |vm, args| search(vm, args, |text, part| Value::Bool(text.ends_with(part)))),
    native("count", 2, 4, |vm, args| search(vm, args, |text, part| Value::count(text.matches(part).count()))),
    native("find", 2, 4, |vm, args| {
        search(vm, args, |text, part| {
            text.find(part).map_or(Value::Int(-1), |at| Value::count(text[..at].chars().count()))
        })
    }),
    native("isdigit", 1, 1, |vm, args| is_all(vm, args[0], char::is_numeric)),
    native("isalpha", 1, 1, |vm, args| is_all(vm, args[0], char::is_alphabetic)),
    native("replace", 3, 4, |vm, args| {
        let (whole, old, new) = (text(vm, args[0])?, text(vm, args[1])?, text(vm, args[2])?);
        let count = whole.matches(&old).count().min(limit(vm, args.get(3))?);
        vm.afford(count.saturating_mul(new.len()) / 4)?;
        vm.new_text(whole.replacen(&old, &new, count))
    }),
    native("split", 1, 3, split),
];

fn text(vm: &mut Vm, value: Value) -> Outcome<String> {
    vm.spend(20 + 3 * vm.text(value)?.len())?;
    vm.text(value).map(str::to_owned)
}

fn optional_text(vm: &mut Vm, value: Option<&Value>) -> Outcome<Option<String>> {
    value.filter(|value| **value != Value::None).map(|value| text(vm, *value)).transpose()
}

/// A count that is not given or is negative sets no limit.
fn limit(vm: &Vm, count: Option<&Value>) -> Outcome<usize> {
    Ok(u32::try_from(count.map_or(Ok(-1), |count| vm.whole(*count))?).unwrap_or(u32::MAX) as usize)
}

fn strip(vm: &mut Vm, args: Args, [start, end]: [bool; 2]) -> Outcome {
    let (whole, signs) = (text(vm, args[0])?, optional_text(vm, args.get(1))?);
    vm.spend(whole.len().saturating_mul(signs.as_ref().map_or(0, String::len)) / 16)?;
    let goes = |sign: char| signs.as_ref().map_or(sign.is_whitespace(), |signs| signs.contains(sign));
    vm.new_text(whole.trim_start_matches(|sign| start && goes(sign)).trim_end_matches(|sign| end && goes(sign)))
}

fn search(vm: &mut Vm, args: Args, answer: fn(&str, &str) -> Value) -> Outcome {
    if args.len() > 2 || matches!(args[1], Value::Tuple(_)) {
        return Err(Fault::unsupported("str.…(…, …)"));
    }
    Ok(answer(&text(vm, args[0])?, &text(vm, args[1])?))
}

fn is_all(vm: &mut Vm, value: Value, test: fn(char) -> bool) -> Outcome {
    let text = text(vm, value)?;
    Ok(Value::Bool(!text.is_empty() && text.chars().all(test)))
}

fn split(vm: &mut Vm, args: Args) -> Outcome {
    let whole = text(vm, args[0])?;
    let parts: Vec<_> = match optional_text(vm, args.get(1))? {
        Some(separator) if separator.is_empty() => return Err(bad_value("split")),
        Some(separator) => whole.splitn(limit(vm, args.get(2))?.saturating_add(1), &separator).collect(),
        None if args.len() > 2 => return Err(Fault::unsupported("split(None, …)")),
        None => whole.split_whitespace().collect(),
    };
    let parts = parts.into_iter().map(|part| vm.new_text(part)).collect::<Outcome<_>>()?;
    vm.new_list(parts)
}
