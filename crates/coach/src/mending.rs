//! Rows that no code fits: which of them may be scored wrongly, and what would mend them.

use mastermind_core::internal::describe;
use mastermind_core::{Clue, Code, Contradiction, Feedback, Rules};
use mastermind_solver::{Error, Monitor, Position};
use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};
use serde::{Deserialize, Serialize};

/// Among more rows than this, finding the few that clash would take long on a large board.
const MOST_ROWS_TO_NARROW: usize = 12;

/// Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    /// A smallest set of rows that contradict each other. It is empty if the search was skipped.
    pub clashing: Vec<usize>,
    /// The rows whose correction alone would let a code fit.
    pub suspects: Vec<usize>,
    pub mends: Vec<Mend>,
}

/// Another answer for a row, with which codes fit again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mend {
    pub row: usize,
    pub clue: Clue,
    pub codes: u64,
}

pub fn without(rows: &[Clue], left_out: usize) -> Vec<Clue> {
    [&rows[..left_out], &rows[left_out + 1..]].concat()
}

impl Conflict {
    /// `position` is that of `rows`, and has no code.
    pub fn of(
        rules: Rules,
        rows: &[Clue],
        position: &Position,
        monitor: &Monitor,
    ) -> Result<Self, Error> {
        let position_of = |rows: &[Clue]| match monitor.is_cancelled() {
            true => Err(Error::Cancelled),
            false => Position::new(rules, rows),
        };
        let suspects = Vec::from_iter(position.suspects().iter().map(|number| number - 1));
        let mut mends = Vec::new();
        for &row in &suspects {
            let guess = rows[row].guess();
            let partition = position_of(&without(rows, row))?.partition(guess)?;
            let mend = |&(answer, codes): &(Feedback, u64)| Mend {
                row,
                clue: Clue::new(guess, answer),
                codes,
            };
            let mut own = Vec::from_iter(partition.parts().iter().map(mend));
            // A win would have ended the game there.
            if row + 1 < rows.len() && own.len() > 1 {
                own.retain(|mend| !mend.clue.is_win());
            }
            mends.extend(own);
        }
        let mut clashing =
            Vec::from_iter((0..rows.len()).filter(|_| rows.len() <= MOST_ROWS_TO_NARROW));
        for row in clashing.clone().into_iter().rev().filter(|row| !suspects.contains(row)) {
            let others = clashing.iter().filter(|other| **other != row);
            if position_of(&Vec::from_iter(others.map(|other| rows[*other])))?.count() == 0 {
                clashing.retain(|other| *other != row);
            }
        }
        Ok(Self { clashing, suspects, mends })
    }

    /// A message that says that no code fits, why, and which rows to check.
    pub fn summary(&self) -> String {
        let numbers =
            |rows: &[usize], conjunction| words::list(rows.iter().map(|row| row + 1), conjunction);
        let why = match &self.clashing[..] {
            [] => String::new(),
            [row] => format!(": no code gives row {} its answer", row + 1),
            rows @ [_, _] => format!(": rows {} cannot both be right", numbers(rows, "and")),
            rows => format!(": rows {} cannot all be right", numbers(rows, "and")),
        };
        let suspicion = match &self.suspects[..] {
            [] => "More than one of them must be wrong.".into(),
            [row] => format!("If just one is wrong, it is row {}.", row + 1),
            rows => format!("The wrong one could be row {}.", numbers(rows, "or")),
        };
        format!("No code fits these answers{why}. {suspicion}")
    }

    /// For each suspect, the answers that would mend it.
    pub fn advice(&self, rules: Rules) -> Vec<String> {
        let advice = |mends: &[Mend]| {
            let answer = |mend: &Mend| {
                format!(
                    "{} ({})",
                    describe(rules, mend.clue.feedback()),
                    words::count(mend.codes, "code")
                )
            };
            format!(
                "Row {} would fit with {}.",
                mends[0].row + 1,
                words::list(mends.iter().map(answer), "or")
            )
        };
        self.mends.chunk_by(|one, next| one.row == next.row).map(advice).collect()
    }
}

/// A row that was scored wrongly, given the secret.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// From 0.
    pub row: usize,
    /// The row as it should be.
    pub right: Clue,
    pub text: Sentence,
}

pub const NO_MISTAKE: &str = "Every answer so far is right for that secret.";

pub fn mistakes(rules: Rules, rows: &[Clue], secret: Code) -> Vec<Mistake> {
    let mistake = |found: Contradiction| {
        let (row, earned) = (found.row() - 1, found.would_score());
        let given = rows[row];
        let text = sentence![
            format!("Row {} was mis-scored: ", found.row()),
            given.guess(),
            format!(
                " earns {}, not {}.",
                describe(rules, earned),
                describe(rules, given.feedback())
            ),
        ];
        Mistake { row, right: Clue::new(given.guess(), earned), text }
    };
    Contradiction::all(rows, secret).map(mistake).collect()
}
