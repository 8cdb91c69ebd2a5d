//! The JSON forms that several commands share.

use mastermind_core::{Clue, Rules};
use mastermind_play::words::plain_code;
use serde::Serialize;

#[derive(Serialize)]
pub struct Row {
    guess: String,
    black: usize,
    white: usize,
}

pub fn rows(rules: Rules, rows: &[Clue]) -> Vec<Row> {
    let row = |row: &Clue| Row {
        guess: plain_code(rules, row.guess()),
        black: row.feedback().black(),
        white: row.feedback().white(),
    };
    rows.iter().map(row).collect()
}
