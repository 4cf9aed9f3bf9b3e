//! Comparisons that are true as printed, whichever way they came out.

use std::cmp::Ordering;

use crate::geometry::Num;

/// A value, and the formula that shows it.
#[derive(Clone)]
pub(super) struct Term<V = Num>(pub V, pub String);

pub(super) fn equality(left: &Term, right: &Term) -> String {
    format!("{} {} {}", left.1, if left.0 == right.0 { '=' } else { '≠' }, right.1)
}

pub(super) fn order<V: PartialOrd>(left: &Term<V>, right: &Term<V>) -> String {
    let sign = match left.0.partial_cmp(&right.0) {
        Some(Ordering::Less) => '<',
        Some(Ordering::Equal) => '=',
        Some(Ordering::Greater) => '>',
        None => '≠',
    };
    format!("{} {sign} {}", left.1, right.1)
}

pub(super) fn at_most<V: Ord>(left: &Term<V>, right: &Term<V>) -> String {
    format!("{} {} {}", left.1, if left.0 <= right.0 { '≤' } else { '>' }, right.1)
}

/// `low ≤ value ≤ high` if that holds, or else the half that fails.
pub(super) fn within<V: Ord>(low: &Term<V>, value: &Term<V>, high: &Term<V>) -> String {
    if low.0 <= value.0 && value.0 <= high.0 {
        format!("{} ≤ {} ≤ {}", low.1, value.1, high.1)
    } else {
        order(value, if value.0 < low.0 { low } else { high })
    }
}

/// `low < value < high` if that holds, or else the half that fails.
pub(super) fn strictly_within<V: PartialOrd>(low: &Term<V>, value: &Term<V>, high: &Term<V>) -> String {
    if low.0 < value.0 && value.0 < high.0 {
        format!("{} < {} < {}", low.1, value.1, high.1)
    } else {
        order(value, if value.0 <= low.0 { low } else { high })
    }
}
