//! Everything that can go wrong at a table, put into words once.

use mastermind_core::{Clue, CodeError, Fault, FeedbackError, MoveError, Rules};
use mastermind_solver::MOST_CODES;
use mastermind_text::link::MOST_ROWS;
use mastermind_text::words;

use crate::modes::puzzle::Grade;
use crate::storage::{Outdated, StorageError};

/// Why an action was not taken. The table is as it was, and play goes on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Code(#[from] CodeError),
    /// A mistyped secret, whose pegs must not be shown.
    #[error("{}", .0.concealed())]
    Secret(CodeError),
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
    #[error(
        "{} cannot happen: no secret gives that to {}.",
        .0.keys().describe(.1.feedback()), .0.show(.1.guess())
    )]
    Impossible(Rules, Clue),
    #[error("that is not in this game.")]
    NoSuchColor,
    #[error("the row is full. Submit it, or take a peg back.")]
    RowFull,
    #[error("the row still needs {}.", words::count(*.0, "peg"))]
    RowShort(usize),
    /// The guess was played before, in this row, counted from 0.
    #[error("you played this in row {}. Submit it once more to play it again.", .0 + 1)]
    Repeated(usize),
    #[error(
        "first lay out the secret code in the empty row. Check then finds the rows with wrong key pegs."
    )]
    NoSecretLaidOut,
    #[error("there is no row to copy yet.")]
    NothingToCopy,
    #[error("place a peg first, then hold it.")]
    NothingToHold,
    #[error("there is no pencil mark to take back")]
    NoMarkToUndo,
    #[error("there is no row to take back.")]
    NothingToUndo,
    #[error("there is no such row; the board has {}.", words::count(*.0, "row"))]
    NoSuchRow(usize),
    #[error("a row has room for {}.", words::count(*.0, "key peg"))]
    TooManyKeys(usize),
    #[error("the board has no room for more than {MOST_ROWS} rows.")]
    BoardFull,
    #[error("that cannot be done now.")]
    NotNow,
}

impl Refusal {
    /// The played row, counted from 0, that the refused guess contradicts or repeats.
    pub fn row(&self) -> Option<usize> {
        match self {
            Self::Code(error) => match error.faults() {
                [Fault::Contradiction(reason)] => Some(reason.row() - 1),
                _ => None,
            },
            Self::Repeated(row) => Some(*row),
            _ => None,
        }
    }

    pub(crate) fn concealed(self) -> Self {
        if let Self::Code(error) = self { Self::Secret(error) } else { self }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        if let MoveError::Code(error) = error { Self::Code(error) } else { Self::NotNow }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UpdateError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Another copy of the program has played on in the game, so this table can no longer be used.
    #[error(transparent)]
    Outdated(#[from] Outdated),
}

/// Why a table could not be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error("there is no unfinished game to go on with")]
    NothingToResume,
    #[error("there is no game {0}; `mastermind history` lists the games")]
    NoSuchGame(i64),
    #[error("game {0} is finished; `mastermind review {0}` looks back on it")]
    Finished(i64),
    #[error("{0} is still to come, and opens when that day begins; today is {1}")]
    DayToCome(jiff::civil::Date, jiff::civil::Date),
    #[error(
        "puzzles need a smaller board, such as 6x10: this one has {0} codes, and the limit is {MOST_CODES}"
    )]
    TooLargeForPuzzle(u64),
    #[error("these rows are no puzzle: {} them, and a puzzle has exactly one", match .0 {
        0 => "no code fits".into(),
        codes => format!("{codes} codes fit"),
    })]
    NotOneSolution(u64),
    #[error("these rows are no puzzle, as one of them is the solution or they leave no row for it")]
    NoRowForSolution,
    #[error("grade {0} has no lesson of its own")]
    NoLesson(Grade),
    #[error(transparent)]
    Storage(#[from] StorageError),
}

/// Checks a row's guess and key pegs against the rules. Any answer that key pegs can show is accepted,
/// whether or not a code could give it.
pub(super) fn check_row(rules: Rules, clue: Clue) -> Result<Clue, Refusal> {
    rules.code(clue.guess().pegs())?;
    rules.feedback(clue.feedback().black(), clue.feedback().white())?;
    Ok(clue)
}
