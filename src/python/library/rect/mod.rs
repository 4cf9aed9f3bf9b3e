//! pygame's `Rect`: whole numbers that are cut towards zero, and no hit where edges only touch.

mod boxes;

use super::{ANY, Native, native, wrong_count};
use crate::python::error::{Fault, Outcome};
use crate::python::run::{Args, Vm};
use crate::python::value::{Id, Value};
use boxes::{Box4, Wide};

pub static METHODS: &[Native] = &[
    native("colliderect", 2, ANY, |vm, args| Ok(Value::Bool(boxes::collide(own(vm, args)?, other(vm, args)?)))),
    native("collidepoint", 2, 3, |vm, args| {
        let ([x, y, w, h], [px, py]) = (own(vm, args)?, pair(vm, &args[1..])?);
        Ok(Value::Bool((x..x + w).contains(&px) && (y..y + h).contains(&py)))
    }),
    native("contains", 2, ANY, |vm, args| Ok(Value::Bool(boxes::contains(own(vm, args)?, other(vm, args)?)))),
    native("collidelist", 2, 2, |vm, args| Ok(*hits(vm, args, 1)?.first().unwrap_or(&Value::Int(-1)))),
    native("collidelistall", 2, 2, |vm, args| hits(vm, args, usize::MAX).and_then(|hits| vm.new_list(hits))),
    native("clipline", 2, 5, clip_line),
    native("copy", 1, 1, |vm, args| made(vm, args, |vm, args| own(vm, args))),
    native("move", 2, 3, |vm, args| made(vm, args, moved)),
    native("move_ip", 2, 3, |vm, args| changed(vm, args, moved)),
    native("inflate", 2, 3, |vm, args| made(vm, args, inflated)),
    native("inflate_ip", 2, 3, |vm, args| changed(vm, args, inflated)),
    native("clamp", 2, ANY, |vm, args| made(vm, args, clamped)),
    native("clamp_ip", 2, ANY, |vm, args| changed(vm, args, clamped)),
    native("union", 2, ANY, |vm, args| made(vm, args, united)),
    native("union_ip", 2, ANY, |vm, args| changed(vm, args, united)),
    native("clip", 2, ANY, |vm, args| made(vm, args, |vm, args| Ok(boxes::clip(own(vm, args)?, other(vm, args)?)))),
    native("update", 2, ANY, |vm, args| changed(vm, args, other)),
    native("normalize", 1, 1, |vm, args| changed(vm, args, |vm, args| own(vm, args).map(boxes::normalized))),
];

/// Of `pygame.sprite`.
pub static COLLIDE_RECT: Native = native("collide_rect", 2, 2, |vm, args| {
    let name = vm.program.find("rect").ok_or_else(|| Fault::unsupported("collide_rect"))?;
    let (left, right) = (vm.attribute(args[0], name)?, vm.attribute(args[1], name)?);
    Ok(Value::Bool(boxes::collide(rect_like(vm, &[left])?, rect_like(vm, &[right])?)))
});

fn id(vm: &Vm, value: Value) -> Outcome<Id> {
    if let Value::Rect(id) = vm.core(value) { Ok(id) } else { Err(vm.mistyped("python-rect-needed", value)) }
}

fn own(vm: &Vm, args: Args) -> Outcome<Box4> {
    Ok(vm.heap.rects[id(vm, args[0])?].map(Wide::from))
}

fn other(vm: &mut Vm, args: Args) -> Outcome<Box4> {
    rect_like(vm, &args[1..])
}

/// pygame's numbers would wrap around.
fn narrow(number: Wide) -> Outcome<i32> {
    i32::try_from(number)
        .ok()
        .filter(|number| number.unsigned_abs() < 1 << 30)
        .ok_or_else(|| Fault::budget("python-too-large"))
}

fn narrowed([x, y, w, h]: Box4) -> Outcome<[i32; 4]> {
    Ok([narrow(x)?, narrow(y)?, narrow(w)?, narrow(h)?])
}

fn made(vm: &mut Vm, args: Args, work: fn(&mut Vm, Args) -> Outcome<Box4>) -> Outcome {
    let rect = narrowed(work(vm, args)?)?;
    vm.new_rect(rect)
}

fn changed(vm: &mut Vm, args: Args, work: fn(&mut Vm, Args) -> Outcome<Box4>) -> Outcome {
    let id = id(vm, args[0])?;
    vm.heap.rects[id] = narrowed(work(vm, args)?)?;
    Ok(Value::None)
}

fn moved(vm: &mut Vm, args: Args) -> Outcome<Box4> {
    let ([x, y, w, h], [dx, dy]) = (own(vm, args)?, pair(vm, &args[1..])?);
    Ok([x + dx, y + dy, w, h])
}

fn inflated(vm: &mut Vm, args: Args) -> Outcome<Box4> {
    let ([x, y, w, h], [dx, dy]) = (own(vm, args)?, pair(vm, &args[1..])?);
    Ok([x - dx / 2, y - dy / 2, w + dx, h + dy])
}

fn clamped(vm: &mut Vm, args: Args) -> Outcome<Box4> {
    Ok(boxes::clamp(own(vm, args)?, other(vm, args)?))
}

fn united(vm: &mut Vm, args: Args) -> Outcome<Box4> {
    Ok(boxes::union(own(vm, args)?, other(vm, args)?))
}

pub fn coordinate(vm: &Vm, value: Value) -> Outcome<i32> {
    match value {
        Value::Int(number) => narrow(number),
        Value::Float(number) if number.is_nan() => Err(Fault::unsupported("Rect(nan, …)")),
        _ => narrow(vm.float(value)? as Wide),
    }
}

/// Two numbers, or one thing that holds two.
fn pair(vm: &Vm, values: &[Value]) -> Outcome<[Wide; 2]> {
    let [x, y] = match *values {
        [x, y] => [x, y],
        [both] => super::vector::two_items(vm, both)?.ok_or_else(|| vm.mistyped("python-pair-needed", both))?,
        _ => return Err(wrong_count("Rect")),
    };
    Ok([coordinate(vm, x)?.into(), coordinate(vm, y)?.into()])
}

/// Four numbers, two pairs, a Rect, something that holds one of those, or something with a `rect`.
fn rect_like(vm: &mut Vm, values: &[Value]) -> Outcome<Box4> {
    let ([x, y], [w, h]) = match *values {
        [_, _, _, _] | [_, _] => {
            let (corner, size) = values.split_at(values.len() / 2);
            (pair(vm, corner)?, pair(vm, size)?)
        }
        [one] => {
            if let Value::Rect(id) = vm.core(one) {
                return Ok(vm.heap.rects[id].map(Wide::from));
            }
            let inner = match (vm.row(one), vm.program.find("rect")) {
                (Some(items), _) if items.len() <= 4 => items.to_vec(),
                (None, Some(name)) if matches!(one, Value::Instance(_)) => match vm.attribute(one, name) {
                    Ok(method @ Value::Bound(_)) => vec![vm.call(method, &[])?],
                    Err(fault) if fault.error.name == "AttributeError" => {
                        return Err(vm.mistyped("python-rect-needed", one));
                    }
                    rect => vec![rect?],
                },
                _ => return Err(vm.mistyped("python-rect-needed", one)),
            };
            vm.spend(15)?;
            return vm.nested(|vm| rect_like(vm, &inner));
        }
        _ => return Err(wrong_count("Rect")),
    };
    Ok([x, y, w, h])
}

pub fn constructed(vm: &mut Vm, values: &[Value]) -> Outcome<[i32; 4]> {
    if values.is_empty() { Ok([0; 4]) } else { narrowed(rect_like(vm, values)?) }
}

pub fn equals(vm: &mut Vm, id: Id, other: Value) -> Outcome<bool> {
    match rect_like(vm, &[other]) {
        Err(fault) if fault.error.name == "TypeError" => vm.spend(100).map(|()| false),
        other => Ok(other? == vm.heap.rects[id].map(Wide::from)),
    }
}

/// `item in rect`
pub fn has(vm: &mut Vm, id: Id, item: Value) -> Outcome<bool> {
    let own = vm.heap.rects[id].map(Wide::from);
    match item {
        Value::Int(number) => Ok(own.contains(&number)),
        _ => Ok(boxes::contains(own, rect_like(vm, &[item])?)),
    }
}

fn hits(vm: &mut Vm, args: Args, most: usize) -> Outcome<Vec<Value>> {
    let (own, mut hits) = (own(vm, args)?, Vec::new());
    for (index, other) in vm.collect(args[1])?.into_iter().enumerate() {
        vm.spend(5)?;
        if hits.len() < most && !own[2..].contains(&0) && boxes::collide(own, rect_like(vm, &[other])?) {
            hits.push(Value::count(index));
        }
    }
    Ok(hits)
}

fn point(vm: &mut Vm, point: [Wide; 2]) -> Outcome {
    vm.new_tuple(point.map(Value::Int).into())
}

fn clip_line(vm: &mut Vm, args: Args) -> Outcome {
    let [x1, y1, x2, y2] = other(vm, args)?;
    let ends = boxes::clip_line(boxes::normalized(own(vm, args)?), [[x1, y1], [x2, y2]]);
    let ends = ends.into_iter().flatten().map(|end| point(vm, end)).collect::<Outcome<_>>()?;
    vm.new_tuple(ends)
}

/// One number of a Rect: its axis, and how many half sizes it lies from the corner, or `None` for the size itself.
type Measure = (usize, Option<Wide>);

fn measures(name: &str) -> Option<(Measure, Option<Measure>)> {
    let point = |across, down| ((0, Some(across)), Some((1, Some(down))));
    Some(match name {
        "x" | "left" => ((0, Some(0)), None),
        "y" | "top" => ((1, Some(0)), None),
        "right" => ((0, Some(2)), None),
        "bottom" => ((1, Some(2)), None),
        "centerx" => ((0, Some(1)), None),
        "centery" => ((1, Some(1)), None),
        "w" | "width" => ((0, None), None),
        "h" | "height" => ((1, None), None),
        "size" => ((0, None), Some((1, None))),
        "topleft" => point(0, 0),
        "midtop" => point(1, 0),
        "topright" => point(2, 0),
        "midleft" => point(0, 1),
        "center" => point(1, 1),
        "midright" => point(2, 1),
        "bottomleft" => point(0, 2),
        "midbottom" => point(1, 2),
        "bottomright" => point(2, 2),
        _ => return None,
    })
}

pub fn attribute(vm: &mut Vm, id: Id, name: &str) -> Outcome<Option<Value>> {
    let rect = vm.heap.rects[id];
    let read = |(axis, halves): Measure| {
        let size = Wide::from(rect[axis + 2]);
        halves.map_or(size, |halves| Wide::from(rect[axis]) + size * halves / 2)
    };
    Ok(match measures(name) {
        Some((only, None)) => Some(Value::Int(read(only))),
        Some((across, Some(down))) => Some(point(vm, [read(across), read(down)])?),
        None => None,
    })
}

pub fn set_attribute(vm: &mut Vm, id: Id, name: &str, value: Value) -> Outcome<bool> {
    let Some((first, second)) = measures(name) else { return Ok(false) };
    let numbers = if second.is_some() { pair(vm, &[value])? } else { [coordinate(vm, value)?.into(); 2] };
    let rect = &mut vm.heap.rects[id];
    for ((axis, halves), number) in [first].into_iter().chain(second).zip(numbers) {
        match halves {
            Some(halves) => rect[axis] = narrow(number - Wide::from(rect[axis + 2]) * halves / 2)?,
            None => rect[axis + 2] = narrow(number)?,
        }
    }
    Ok(true)
}
