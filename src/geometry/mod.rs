//! Exact numbers, points and shapes, in screen coordinates: origin top left, y down.

mod number;
mod root;
mod shapes;

pub use number::{Num, NumberError, Square};
pub use root::{Decimal, Root};
pub use shapes::{Axis, Circle, Edge, Point, Rect, Side};
