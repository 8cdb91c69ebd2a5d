//! The JSON forms that several commands share.

use mastermind_core::{Clue, Code, Rules};
use serde::{Serialize, Serializer};

pub fn as_digits<S: Serializer>(code: &Code, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(code)
}

#[derive(Serialize)]
pub struct Row {
    #[serde(serialize_with = "as_digits")]
    guess: Code,
    black: usize,
    white: usize,
}

impl From<Clue> for Row {
    fn from(row: Clue) -> Self {
        Self { guess: row.guess(), black: row.feedback().black(), white: row.feedback().white() }
    }
}

pub fn rows(rows: &[Clue]) -> Vec<Row> {
    rows.iter().copied().map(Row::from).collect()
}

#[derive(Serialize)]
pub struct RuleSet {
    pegs: usize,
    colors: usize,
    guesses: usize,
    repeats: bool,
    hard: bool,
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> Self {
        Self {
            pegs: rules.pegs(),
            colors: rules.colors(),
            guesses: rules.guesses(),
            repeats: rules.repeats(),
            hard: rules.hard(),
        }
    }
}
