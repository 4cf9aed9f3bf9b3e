//! Exact numbers, points and shapes, in screen coordinates: origin top left, y down.

mod body;
mod number;
mod polygon;
mod real;
mod root;
mod shapes;

pub use body::{Body, Form};
pub use number::{Num, NumberError, Square};
pub use polygon::{Polygon, PolygonError};
pub use real::{Real, Rounded};
pub use root::{Decimal, Root, compare_root};
pub use shapes::{Axis, Circle, Edge, Point, Rect, Side};
