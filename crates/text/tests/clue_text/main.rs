//! Pasted puzzles are read as their authors mean them, or refused.

mod layouts;
mod pages;
mod refusals;
mod rules;
mod sentences;
mod symbols;
mod tables;

use mastermind_core::{Clue, Rules};
use mastermind_text::clue_text::{Board, Pasted, ReadError, read};
use mastermind_text::words;

fn pasted(text: &str) -> Result<Pasted, ReadError> {
    read(text, Board::Usual(Rules::default()))
}

/// The rows in their own symbols, or the error.
fn rows(text: &str) -> String {
    pasted(text).map_or_else(
        |error| error.to_string(),
        |Pasted { rules, rows, .. }| {
            let row = |row: &Clue| {
                format!("{}={}", words::plain_code(rules, row.guess()), row.feedback())
            };
            rows.iter().map(row).collect::<Vec<_>>().join(" ")
        },
    )
}

/// Names every case that fails, and not only the first.
#[track_caller]
fn check_all(cases: impl IntoIterator<Item = (String, String)>, agree: fn(&str, &str) -> bool) {
    let mut faults = String::new();
    for (text, wanted) in cases {
        if !agree(&rows(&text), &wanted) {
            faults += &format!("{text:?}\n  wanted {wanted}\n  got    {}\n", rows(&text));
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

/// Checks that each text has exactly these rows.
#[track_caller]
fn check_rows(cases: &[(&str, &str)]) {
    let cases = cases.iter().map(|&(text, wanted)| (text.into(), wanted.into()));
    check_all(cases, |got, wanted| got == wanted);
}

/// Checks that each text is refused by this line, with these words in the cause.
#[track_caller]
fn check_refusals(cases: &[(&str, usize, &str)]) {
    let cases =
        cases.iter().map(|(text, line, cause)| (text.to_string(), format!("line {line},|{cause}")));
    check_all(cases, |got, wanted| {
        let (start, cause) = wanted.split_once('|').unwrap();
        got.starts_with(start) && got.contains(cause)
    });
}
