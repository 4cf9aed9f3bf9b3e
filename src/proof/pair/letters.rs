//! The letters that name a pair's points and numbers, in proofs, figures and fields alike.

use crate::collision::Pair;
use crate::geometry::{Form, Polygon};

/// A point's name, and the names of its coordinates.
#[derive(Clone, Copy)]
pub struct Named {
    pub name: &'static str,
    pub x: &'static str,
    pub y: &'static str,
}

macro_rules! named {
    ($($name:literal)*) => {
        [$(Named { name: $name, x: concat!("x_", $name), y: concat!("y_", $name) }),*]
    };
}

const CORNERS: [[Named; Polygon::MOST_CORNERS]; 2] =
    [named!("P" "Q" "R" "S" "T" "U" "V" "W" "X" "Y" "Z" "M"), named!("A" "B" "C" "D" "E" "F" "G" "H" "I" "J" "K" "L")];

pub(super) const NEAREST: Named = named!("N")[0];

/// Picks the plain letters, or the numbered ones if the two bodies are of one kind.
fn by_body<T: Copy>(pair: &Pair, body: usize, [alone, first, second]: [T; 3]) -> T {
    if pair.bodies[0].form() == pair.bodies[1].form() { [first, second][body] } else { alone }
}

pub fn corner(pair: &Pair, body: usize, corner: usize) -> Named {
    let centres = [["O", "c_x", "c_y"], ["O_1", "x_1", "y_1"], ["O_2", "x_2", "y_2"]];
    match (pair.bodies[body].form(), by_body(pair, body, centres)) {
        (Form::Circle, [name, x, y]) => Named { name, x, y },
        _ => CORNERS[body][corner],
    }
}

/// Where a move starts. It ends at O′.
pub(super) fn start(pair: &Pair) -> &'static str {
    match pair.pairing().forms {
        [Form::Circle, _] => corner(pair, 0, 0).name,
        [_, Form::Circle] => "P",
        _ => "O",
    }
}

pub fn radius(pair: &Pair, body: usize) -> &'static str {
    by_body(pair, body, ["r", "r_1", "r_2"])
}

pub fn rect(pair: &Pair, body: usize) -> [&'static str; 4] {
    by_body(pair, body, [["x", "y", "w", "h"], ["x_1", "y_1", "w_1", "h_1"], ["x_2", "y_2", "w_2", "h_2"]])
}

pub(super) fn side(pair: &Pair, body: usize, ends: [usize; 2]) -> String {
    ends.map(|end| corner(pair, body, end).name).concat()
}
