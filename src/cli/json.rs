//! The JSON forms that several commands share.

use mastermind_core::{Clue, Code, Rules};
use mastermind_play::modes::puzzle::Grade;
use mastermind_text::words::plain_code;
use serde::Serialize;
use serde_json::{Value, json};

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

pub fn puzzle(rules: Rules, clues: &[Clue], solution: Code, grade: Grade) -> Value {
    json!({ "clues": rows(rules, clues), "solution": plain_code(rules, solution), "grade": grade })
}
