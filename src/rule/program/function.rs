//! A program's function, as one test calls it.
//!
//! A call is a Python expression in the test's names, perhaps after statements that end in `;`. One that assigns to a name
//! of the test, as `r = RADIUS;` does, fixes that number: the code is written for it, and is asked about no other.

use super::{Numbers, Test};
use crate::geometry::Num;
use crate::python::{Argument, Call, Error, Machine, Returned};
use crate::text::Message;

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
        for (name, value) in assignments(call) {
            if let Some(index) = test.place_of(name) {
                let constant = machine.prepare(&format!("({value}, 0, 0, 0)"), &[])?;
                fixed[index] = machine.run(constant, &[])?.numbers.and_then(|[value, ..]| number(value));
            }
        }
        Ok(Self { test, fixed, call: machine.prepare(call, test.names())? })
    }

    /// Refuses numbers that the code is not written for.
    pub(super) fn accept(&self, numbers: &[Num]) -> Result<(), Message> {
        for ((name, fixed), given) in self.test.names().iter().zip(&self.fixed).zip(numbers) {
            if let Some(fixed) = fixed.filter(|fixed| fixed != given) {
                return Err(Message::new("error-code-fixed-size").with("name", name).with_number("value", fixed));
            }
        }
        Ok(())
    }

    /// Pong's s, X, Y, w and h: those that the code is written for, and otherwise the `usual` ones.
    pub fn court_sizes(&self, usual: [i64; 5]) -> [Num; 5] {
        let fixed = |name| self.fixed[self.test.place_of(name)?];
        std::array::from_fn(|index| fixed(["s", "X", "Y", "w", "h"][index]).unwrap_or(Num::whole(usual[index])))
    }

    /// With an argument for each of the test's names.
    pub fn run(&self, machine: &mut Machine, arguments: &[Argument]) -> Result<Returned, Error> {
        machine.run(self.call, arguments)
    }

    pub fn run_on(&self, machine: &mut Machine, numbers: &Numbers) -> Result<Returned, Error> {
        self.run(machine, &numbers.map(argument)[..self.fixed.len()])
    }
}

/// What stands on each side of the first `=` in each of a call's statements, unless that begins a `==`.
pub fn assignments(call: &str) -> impl Iterator<Item = (&str, &str)> {
    let sides = call.split(';').filter_map(|statement| statement.split_once('='));
    sides.filter(|(_, value)| !value.starts_with('=')).map(|(name, value)| (name.trim(), value))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::python::Source;

    #[test]
    fn a_comparison_fixes_nothing() {
        let mut machine = Machine::load(&Source::parse("RADIUS = 5").unwrap()).unwrap();
        let function = Function::prepare(&mut machine, Test::Vertical, "r = RADIUS; cx == x").unwrap();
        assert_eq!(function.fixed, [None, None, Some(Num::whole(5)), None, None, None]);
    }
}
