//! The Probe's shapes as numbers that can be typed.

use super::Handle;
use crate::collision::Shapes;
use crate::geometry::{Axis, Body, Edge, Num, NumberError, Rect};
use crate::scene;
use crate::text::Message;

/// Each number's letter, with the number itself. A court has too many to show at once, so it
/// offers those of the shape that `selected` belongs to.
fn slots(shapes: &mut Shapes, selected: Handle) -> Vec<(&'static str, &mut Num)> {
    let (circle, obstacle) = match shapes {
        Shapes::Edge(circle, Edge { axis, at, from, to }) => {
            let letters = if *axis == Axis::Vertical { ["x", "y_1", "y_2"] } else { ["y", "x_1", "x_2"] };
            (circle, letters.into_iter().zip([at, from, to]).collect())
        }
        Shapes::Rect(circle, Rect { x, y, w, h }) => (circle, vec![("x", x), ("y", y), ("w", w), ("h", h)]),
        Shapes::Pair(pair) => return selected.grip().slots(pair),
        Shapes::Ball(court, _) => {
            let (paddle, size) = (&mut court.paddles[selected.hand() as usize], &mut court.paddle_size);
            let mut slots = match selected {
                Handle::LeftPaddle | Handle::RightPaddle | Handle::PaddleSize => {
                    vec![("p_x", &mut paddle.x), ("p_y", &mut paddle.y), ("w", &mut size.x), ("h", &mut size.y)]
                }
                _ => vec![("b_x", &mut court.ball.x), ("b_y", &mut court.ball.y), ("s", &mut court.ball_size)],
            };
            slots.extend([("X", &mut court.size.x), ("Y", &mut court.size.y)]);
            return slots;
        }
    };
    let mut slots = vec![("c_x", &mut circle.centre.x), ("c_y", &mut circle.centre.y), ("r", &mut circle.r)];
    slots.extend(obstacle);
    slots
}

pub fn fields(mut shapes: Shapes, selected: Handle) -> Vec<(&'static str, Num)> {
    slots(&mut shapes, selected).into_iter().map(|(letter, value)| (letter, *value)).collect()
}

pub(super) fn with_field(mut shapes: Shapes, selected: Handle, letter: &str, value: Num) -> Shapes {
    for (_, slot) in slots(&mut shapes, selected).into_iter().filter(|(found, _)| *found == letter) {
        *slot = value;
    }
    shapes
}

/// Ends in either order, and a negative width or height, mean the same shape.
pub(super) fn in_order(shapes: Shapes) -> Shapes {
    match shapes {
        Shapes::Edge(circle, edge) => Shapes::Edge(circle, Edge::new(edge.axis, edge.at, edge.from, edge.to)),
        Shapes::Rect(circle, rect) => Shapes::Rect(circle, Rect::new(rect.x, rect.y, rect.w, rect.h)),
        Shapes::Ball(..) => shapes,
        Shapes::Pair(mut pair) => {
            for body in &mut pair.bodies {
                if let Body::Rect(rect) = body {
                    *rect = Rect::new(rect.x, rect.y, rect.w, rect.h);
                }
            }
            Shapes::Pair(pair)
        }
    }
}

/// Holds shapes to what a scene file can say, so that whatever is on screen can be saved.
pub(super) fn check(shapes: Shapes) -> Result<(), Message> {
    let mut numbers = Handle::all(&shapes).iter().flat_map(|handle| fields(shapes, *handle));
    if let Some((_, value)) = numbers.find(|(_, value)| value.abs() > Num::LIMIT) {
        return Err(Message::bad_number(&value.to_string(), NumberError::TooLarge));
    }
    match shapes {
        Shapes::Edge(circle, _) | Shapes::Rect(circle, _) => {
            scene::circle([circle.centre.x, circle.centre.y, circle.r]).map(drop)
        }
        Shapes::Ball(court, _) => court.check_layout().map_err(|error| scene::court_fault(error).cause),
        Shapes::Pair(pair) => pair.bodies.iter().try_for_each(|body| match body {
            Body::Circle(circle) => scene::circle([circle.centre.x, circle.centre.y, circle.r]).map(drop),
            Body::Polygon(polygon) => polygon.check().map_err(scene::polygon_fault),
            _ => Ok(()),
        }),
    }
}
