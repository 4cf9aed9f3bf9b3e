//! Any two shapes, as a file or a command line gives them, and the scene that each pair starts with.

use super::circle;
use crate::collision::{Approach, Pair, Pairing, Shapes};
use crate::document::reader::{Read, Table, Value, choose};
use crate::document::writer::{Writer, list};
use crate::geometry::{Axis, Body, Edge, Form, Num, Point, Polygon, PolygonError, Rect};
use crate::text::Message;

/// Each form's key, and the key for a second shape of that form.
const BODY_KEYS: [[&str; 2]; 5] = [
    ["point", "second_point"],
    ["circle", "second_circle"],
    ["segment", "second_segment"],
    ["rect", "second_rect"],
    ["polygon", "second_polygon"],
];

/// The shape of this form that `numbers` describe.
pub fn body(form: Form, numbers: &[Num]) -> Result<Body, Message> {
    let (pairs, odd) = numbers.as_chunks();
    let points: Vec<_> = pairs.iter().map(|[x, y]| Point::new(*x, *y)).collect();
    match (form, numbers) {
        (Form::Point, [_, _]) => Ok(Body::Point(points[0])),
        (Form::Circle, &[cx, cy, r]) => circle([cx, cy, r]).map(Body::Circle),
        (Form::Segment, [_, _, _, _]) => Ok(Body::Segment([points[0], points[1]])),
        (Form::Rect, &[x, y, w, h]) => Ok(Body::Rect(Rect::new(x, y, w, h))),
        (Form::Polygon, _) if odd.is_empty() => Polygon::new(&points).map(Body::Polygon).map_err(polygon_fault),
        _ => Err(Message::new("error-odd-coordinates")),
    }
}

pub fn polygon_fault(error: PolygonError) -> Message {
    match error {
        PolygonError::CornerCount => Message::new("error-corner-count").with("most", Polygon::MOST_CORNERS),
        PolygonError::NotConvex(corner, at) => {
            Message::new("error-not-convex").with("corner", corner + 1).with("x", at.x).with("y", at.y)
        }
    }
}

/// For shapes that the course's edge test can also judge, the name of the other method.
fn second_method(pair: &Pair) -> Option<&'static str> {
    match (pair.bodies, pair.travel) {
        _ if pair.approach != Approach::General => None,
        ([Body::Circle(_), Body::Rect(_)], None) => Some("nearest"),
        ([Body::Circle(_), Body::Segment(_)], None) => Some("turn"),
        _ => None,
    }
}

/// A circle meets a rectangle or an axis-parallel segment by the edge test, unless `method` names the other.
pub fn shapes(bodies: &[Body], travel: Option<Point>, method: Option<&str>) -> Result<Shapes, Message> {
    let bodies = bodies.try_into().map_err(|_| Message::new("error-two-shapes"))?;
    let pair = Pair::new(bodies, travel).ok_or_else(|| Message::new("error-cannot-move"))?;
    if let Some(method) = method {
        let name = second_method(&pair).ok_or_else(|| Message::new("error-one-method"))?;
        return choose(method, &[name], |name| name).map(|_| Shapes::Pair(pair));
    }
    Ok(match (pair.bodies, travel) {
        ([Body::Circle(circle), Body::Rect(rect)], None) => Shapes::rect(circle, rect),
        ([Body::Circle(circle), Body::Segment([a, b])], None) => {
            Edge::between(a, b).map_or(Shapes::Pair(pair), |edge| Shapes::edge(circle, edge))
        }
        _ => Shapes::Pair(pair),
    })
}

/// Against a circle, a rectangle moves only if it is named as the `mover`.
pub fn with_mover(shapes: Shapes, mover: &str) -> Result<Shapes, Message> {
    let form = choose(mover, &[Form::Circle, Form::Rect], Form::name)?;
    let pair = shapes.pair().and_then(|Pair { bodies: [one, other], travel, .. }| {
        let bodies = [[*one, *other], [*other, *one]].into_iter().find(|[first, _]| first.form() == form)?;
        Pair::moving(bodies, (*travel)?)
    });
    pair.map(Shapes::Pair).ok_or_else(|| Message::new("error-cannot-move"))
}

pub(super) fn keys() -> Vec<&'static str> {
    [BODY_KEYS.as_flattened(), &["move", "mover", "method"]].concat()
}

/// The shapes in `table`. A circle, and then an obstacle, come from `defaults` if it names too few.
pub(super) fn read(table: &Table, defaults: [Body; 2]) -> Read<Shapes> {
    let mut bodies = Vec::new();
    for (form, keys) in Form::ALL.into_iter().zip(BODY_KEYS) {
        for value in keys.into_iter().filter_map(|key| table.get(key)) {
            bodies.push(body(form, &numbers(form, value)?).map_err(|cause| value.problem(cause))?);
        }
    }
    match bodies[..] {
        [] => bodies.extend(defaults),
        [only] => bodies.push(defaults[usize::from(only.form() == Form::Circle)]),
        _ => {}
    }
    let travel = table.optional("move", |value| value.pair("[dx, dy]"))?;
    let blamed: Vec<_> = keys().into_iter().rev().collect();
    let (method, mover) = (table.optional("method", Value::text)?, table.optional("mover", Value::text)?);
    let shapes =
        shapes(&bodies, travel, method).and_then(|shapes| mover.map_or(Ok(shapes), |mover| with_mover(shapes, mover)));
    shapes.map_err(|cause| table.problem(&blamed, cause))
}

fn numbers(form: Form, value: Value) -> Read<Vec<Num>> {
    Ok(match form {
        Form::Point => value.numbers::<2>("[x, y]")?.into(),
        Form::Circle => value.numbers::<3>("[cx, cy, r]")?.into(),
        Form::Segment => value.numbers::<4>("[x1, y1, x2, y2]")?.into(),
        Form::Rect => value.numbers::<4>("[x, y, w, h]")?.into(),
        Form::Polygon => {
            let corners = value.list()?.into_iter().map(|corner| corner.numbers::<2>("[[x, y], …]"));
            corners.collect::<Read<Vec<_>>>()?.concat()
        }
    })
}

pub(super) fn write(pair: &Pair, out: &mut Writer) {
    write_bodies(pair.bodies, out);
    if pair.as_edge().is_some_and(|(_, edge)| edge.from == edge.to && edge.axis == Axis::Horizontal) {
        out.value("horizontal", true);
    }
    if let Some(travel) = pair.travel {
        out.point("move", travel);
    }
    if pair.pairing().forms == [Form::Rect, Form::Circle] {
        out.text("mover", Form::Rect.name());
    }
    if let Some(method) = second_method(pair) {
        out.text("method", method);
    }
}

fn write_bodies(bodies: [Body; 2], out: &mut Writer) {
    for (index, body) in bodies.into_iter().enumerate() {
        let key = BODY_KEYS[body.form() as usize][usize::from(index == 1 && body.form() == bodies[0].form())];
        let numbers = match body {
            Body::Point(point) => list([point.x, point.y]),
            Body::Circle(circle) => list([circle.centre.x, circle.centre.y, circle.r]),
            Body::Segment([a, b]) => list([a.x, a.y, b.x, b.y]),
            Body::Rect(rect) => {
                // A negative size can put the near corner past the limit, and then the far one is written.
                let [(x, w), (y, h)] = [(rect.x, rect.w), (rect.y, rect.h)]
                    .map(|(start, size)| if start < -Num::LIMIT { (start + size, -size) } else { (start, size) });
                list([x, y, w, h])
            }
            Body::Polygon(polygon) => list(polygon.corners().iter().map(|corner| list([corner.x, corner.y]))),
        };
        out.value(key, numbers);
    }
}

/// Numbers that work by hand, and that show what the method is for.
pub(super) fn first_pair(Pairing { forms, moves }: Pairing) -> Pair {
    use Form::*;
    const PENTAGON: &[i64] = &[200, 100, 280, 40, 340, 85, 340, 180, 260, 180];
    let numbers: [&[i64]; 2] = match forms {
        [Circle, Segment] if moves => [&[80, 140, 25], &[190, 60, 250, 220]],
        [Circle, Rect] if moves => [&[80, 140, 25], &[195, 60, 20, 160]],
        [Circle, Circle] if moves => [&[80, 140, 25], &[240, 185, 50]],
        [Rect, Circle] => [&[60, 110, 40, 40], &[240, 180, 50]],
        [Rect, Segment] => [&[60, 110, 40, 40], &[260, 70, 140, 230]],
        [Rect, Rect] if moves => [&[60, 110, 40, 40], &[200, 60, 20, 160]],
        [Point, Point] => [&[120, 80], &[200, 140]],
        [Point, Circle] => [&[120, 80], &[200, 140, 100]],
        [Point, Segment] => [&[160, 60], &[60, 60, 220, 180]],
        [Point, Rect] => [&[60, 110], &[110, 60, 130, 100]],
        [Point, _] => [&[200, 160], PENTAGON],
        [Circle, Circle] => [&[120, 90, 50], &[240, 140, 80]],
        [Circle, Segment] => [&[150, 100, 50], &[200, 100, 264, 148]],
        [Circle, Rect] => [&[110, 70, 50], &[150, 100, 140, 110]],
        [Circle, _] => [&[195, 175, 40], PENTAGON],
        [Segment, Segment] => [&[80, 180, 180, 50], &[50, 70, 240, 170]],
        [Segment, Rect] => [&[50, 150, 170, 40], &[140, 100, 110, 80]],
        [Segment, _] => [&[150, 110, 245, 195], PENTAGON],
        [Rect, Rect] => [&[40, 40, 100, 80], &[100, 90, 140, 90]],
        [Rect, _] => [&[135, 155, 85, 60], PENTAGON],
        [Polygon, _] => [&[120, 110, 220, 160, 145, 215], PENTAGON],
    };
    let bodies = [0, 1].map(|index| {
        let numbers: Vec<_> = numbers[index].iter().copied().map(Num::whole).collect();
        body(forms[index], &numbers).expect("a first scene is valid")
    });
    let travel = crate::geometry::Point::whole(250, if forms == [Rect, Rect] { 50 } else { 0 });
    Pair { bodies, travel: moves.then_some(travel), approach: Approach::General }
}
