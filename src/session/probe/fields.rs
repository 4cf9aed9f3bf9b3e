//! The Probe's shapes as numbers that can be typed.

use super::Handle;
use crate::collision::{Approach, Court, Pair, Shapes};
use crate::document::scene;
use crate::geometry::{Axis, Body, Circle, Num, NumberError, Point, Rect};
use crate::proof::pair::letters;
use crate::text::Message;

/// As many fields as the bar has room for. Past that, it offers those of the selected body.
const MOST_FIELDS: usize = 7;

/// Each number's letter, with the number itself.
type Numbers<'a> = Vec<(&'static str, &'a mut Num)>;

fn numbers(shapes: &mut Shapes, selected: Handle) -> Numbers<'_> {
    match shapes {
        Shapes::Pair(pair) => of_pair(pair, selected),
        Shapes::Ball(court, _) => of_court(court, selected),
    }
}

fn of_court(Court { size, ball, ball_size, paddle_size, paddles }: &mut Court, selected: Handle) -> Numbers<'_> {
    let mut numbers = match paddles.get_mut(selected.body().wrapping_sub(1)) {
        Some(Point { x, y }) => vec![("p_x", x), ("p_y", y), ("w", &mut paddle_size.x), ("h", &mut paddle_size.y)],
        None => vec![("b_x", &mut ball.x), ("b_y", &mut ball.y), ("s", ball_size)],
    };
    numbers.extend([("X", &mut size.x), ("Y", &mut size.y)]);
    numbers
}

/// A polygon offers one corner at a time.
fn of_pair(pair: &mut Pair, selected: Handle) -> Numbers<'_> {
    let (named, mut groups) = (*pair, [Vec::new(), Vec::new()]);
    for (index, (body, numbers)) in pair.bodies.iter_mut().zip(&mut groups).enumerate() {
        let coordinates = |corner, point| of_point(letters::corner(&named, index, corner), point);
        match (body, named.approach) {
            (Body::Point(point), _) => numbers.extend(coordinates(0, point)),
            (Body::Circle(Circle { centre, r }), _) => {
                numbers.extend(coordinates(0, centre).into_iter().chain([(letters::radius(&named, index), r)]));
            }
            (Body::Segment([Point { x, y }, b]), Approach::Edge(axis)) => numbers.extend(match axis {
                Axis::Vertical => [("x", x), ("y_1", y), ("y_2", &mut b.y)],
                Axis::Horizontal => [("y", y), ("x_1", x), ("x_2", &mut b.x)],
            }),
            (Body::Segment([a, b]), _) => numbers.extend(coordinates(0, a).into_iter().chain(coordinates(1, b))),
            (Body::Rect(Rect { x, y, w, h }), _) => {
                numbers.extend(letters::rect(&named, index).into_iter().zip([x, y, w, h]))
            }
            (Body::Polygon(polygon), _) => {
                let corner = if let Handle::Corner(body, corner) = selected
                    && body == index
                {
                    corner
                } else {
                    0
                };
                numbers.extend(coordinates(corner, &mut polygon.corners_mut()[corner]));
            }
        }
    }
    groups[0].extend(pair.travel.iter_mut().flat_map(|Point { x, y }| [("v_x", x), ("v_y", y)]));
    if groups[0].len() + groups[1].len() > MOST_FIELDS {
        groups[1 - selected.body()].clear();
    }
    groups.into_iter().flatten().collect()
}

fn of_point(letters: letters::Named, point: &mut Point) -> [(&'static str, &mut Num); 2] {
    [(letters.x, &mut point.x), (letters.y, &mut point.y)]
}

pub fn fields(mut shapes: Shapes, selected: Handle) -> Vec<(&'static str, Num)> {
    numbers(&mut shapes, selected).into_iter().map(|(letter, value)| (letter, *value)).collect()
}

pub(super) fn with_field(mut shapes: Shapes, selected: Handle, letter: &str, value: Num) -> Shapes {
    for (_, number) in numbers(&mut shapes, selected).into_iter().filter(|(found, _)| *found == letter) {
        *number = value;
    }
    shapes
}

/// Ends in either order, and a negative width or height, mean the same shape.
pub(super) fn in_order(shapes: Shapes) -> Shapes {
    let Shapes::Pair(mut pair) = shapes else { return shapes };
    for body in &mut pair.bodies {
        if let Body::Rect(rect) = body {
            *rect = Rect::new(rect.x, rect.y, rect.w, rect.h);
        }
    }
    pair.as_edge().map_or(Shapes::Pair(pair), |(circle, edge)| Shapes::edge(circle, edge))
}

/// Holds shapes to what a scene file can say, so that whatever is on screen can be saved.
pub fn check(shapes: Shapes) -> Result<(), Message> {
    let mut numbers = Handle::all(&shapes).into_iter().flat_map(|handle| fields(shapes, handle));
    if let Some((_, value)) = numbers.find(|(_, value)| value.abs() > Num::LIMIT) {
        return Err(Message::bad_number(&value.to_string(), NumberError::TooLarge));
    }
    match shapes {
        Shapes::Ball(court, _) => court.check_layout().map_err(|error| scene::court_fault(error).cause),
        Shapes::Pair(pair) => pair.bodies.iter().try_for_each(|body| match body {
            Body::Circle(circle) => scene::circle([circle.centre.x, circle.centre.y, circle.r]).map(drop),
            Body::Polygon(polygon) => polygon.check().map_err(scene::polygon_fault),
            _ => Ok(()),
        }),
    }
}
