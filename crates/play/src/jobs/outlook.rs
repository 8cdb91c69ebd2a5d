//! The solver's findings about the rows on the analysis board.

use mastermind_coach::analysis::{AnalysisRequest, Findings};
use mastermind_coach::mending::Conflict;
use mastermind_coach::solutions;
use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{Error, Monitor, Position};
use mastermind_text::words::Sentence;
use serde::{Deserialize, Serialize};

const CODES: usize = 60;
const TOP: usize = 5;

/// The findings about a set of rows, or their conflict if no code fits them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub fit: Result<Findings, Conflict>,
    /// The sentences about the solutions, which are shown if the rows are a published puzzle.
    pub solutions: Vec<Sentence>,
}

impl Outlook {
    /// Analyzes `rows`. This runs the solver, so it can take a while.
    pub(super) fn of(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Self, Error> {
        let position = Position::new(rules, rows)?;
        let fit = match position.count() {
            0 => Err(Conflict::of(rules, rows, &position, monitor)?),
            _ => Ok(request(rules, rows, CODES, TOP, Vec::new()).answer(monitor)?),
        };
        Ok(Self { fit, solutions: solutions::tell(rules, rows, &position)? })
    }
}

pub(crate) fn request(
    rules: Rules,
    rows: &[Clue],
    codes: usize,
    top: usize,
    tried: Vec<Code>,
) -> AnalysisRequest {
    AnalysisRequest { rules, rows: rows.to_vec(), codes, top, tried, names_best: true }
}
