//! A program's function, as one test calls it.
//!
//! A call is a Python expression in the test's names, perhaps after statements that end in `;`. One that assigns to a name
//! of the test, as `r = RADIUS;` does, fixes that number: the code is written for it, and is asked about no other.

use super::{Numbers, Test};
use crate::geometry::Num;
use crate::python::{Argument, Call, Error, Machine, Returned};

#[derive(Clone, Debug)]
pub struct Function {
    pub test: Test,
    /// For each of the test's names.
    pub fixed: Vec<Option<Num>>,
    call: Call,
}

impl Function {
    pub fn prepare(machine: &mut Machine, test: Test, call: &str) -> Result<Self, Error> {
        let mut fixed = vec![None; test.names().len()];
        for (name, value) in call.split(';').filter_map(|statement| statement.split_once('=')) {
            if let Some(index) = test.names().iter().position(|known| *known == name.trim()) {
                let constant = machine.prepare(&format!("({value}, 0, 0, 0)"), &[])?;
                fixed[index] = machine.run(constant, &[])?.numbers.and_then(|[value, ..]| number(value));
            }
        }
        Ok(Self { test, fixed, call: machine.prepare(call, test.names())? })
    }

    /// With an argument for each of the test's names.
    pub fn run(&self, machine: &mut Machine, arguments: &[Argument]) -> Result<Returned, Error> {
        machine.run(self.call, arguments)
    }

    pub fn run_on(&self, machine: &mut Machine, numbers: &Numbers) -> Result<Returned, Error> {
        self.run(machine, &numbers.map(argument)[..self.fixed.len()])
    }
}

/// A whole number is an `int`, as it would be in a game.
pub fn argument(number: Num) -> Argument {
    number.to_whole().map_or_else(|| Argument::Float(number.to_f64()), Argument::Int)
}

/// To the nearest millionth, if it is within the limit of a scene's numbers.
pub fn number(value: Argument) -> Option<Num> {
    let value = match value {
        Argument::Int(whole) => whole as f64,
        Argument::Float(value) => value,
        Argument::Rects(_) => return None,
    };
    (value.abs() <= Num::LIMIT.to_f64()).then(|| Num::nearest(value, Num::unit(Num::PLACES)))
}
