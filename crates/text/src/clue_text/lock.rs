//! Wording a row as a lock puzzle does.

use mastermind_core::Clue;

use crate::words::{capitalize, number};

/// The sentence for `row`, such as `One digit is right and in its place.`
pub fn sentence(row: Clue) -> String {
    let (placed, misplaced) = (row.feedback().black(), row.feedback().white());
    let right = match placed + misplaced {
        1 => "One digit is right".into(),
        right => format!("{} digits are right", capitalize(&number(right as u64))),
    };
    match (placed, misplaced) {
        (0, 0) => "No digit is right.".into(),
        (1, 0) => format!("{right} and in its place."),
        (_, 0) => format!("{right} and in their places."),
        (0, _) => format!("{right} but misplaced."),
        _ => format!(
            "{right}: {} in place, {} misplaced.",
            number(placed as u64),
            number(misplaced as u64)
        ),
    }
}
