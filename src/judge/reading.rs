//! What can be told from code without running it.

use ruff_python_ast::{Expr, Operator};
use ruff_text_size::Ranged;

use crate::python::Source;
use crate::python::for_each_expression;
use crate::rule::program::Test;

/// It goes by the text after the `^`, because Python reads `a^2 + b` as `a ^ (2 + b)`.
pub fn line_of_caret_for_power(source: &Source) -> Option<u32> {
    let mut line = None;
    for_each_expression(source.statements(), |expression| {
        if let Expr::BinOp(operation) = expression
            && operation.op == Operator::BitXor
            && let Some(rest) = source.text().get(operation.right.start().to_usize()..)
            && rest.split(|sign: char| !sign.is_ascii_digit()).next() == Some("2")
        {
            line = line.or(Some(source.line_of(operation.right.start())));
        }
    });
    line
}

/// The tests that have all the names that a call uses. A name that no test has is the pupil's own.
pub fn tests_that_fit(call: &Source) -> Vec<Test> {
    let mut tests = Test::ALL.to_vec();
    for_each_expression(call.statements(), |expression| {
        if let Expr::Name(name) = expression {
            let has_name = |test: &Test| test.names().contains(&name.id.as_str());
            if Test::ALL.iter().any(has_name) {
                tests.retain(has_name);
            }
        }
    });
    tests
}

/// As a game's main loop is.
pub fn has_loop(source: &Source) -> bool {
    source.text().lines().any(|line| line.trim_start().starts_with("while"))
}
