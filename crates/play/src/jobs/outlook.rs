//! What the analysis board shows of some rows.

use mastermind_coach::analysis::{AnalysisRequest, Findings};
use mastermind_coach::mending::Conflict;
use mastermind_coach::solutions;
use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{Error, Monitor, Position};
use mastermind_text::words::Sentence;
use serde::{Deserialize, Serialize};

const CODES: usize = 60;
const TOP: usize = 5;

/// Where some rows lead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub fit: Result<Findings, Conflict>,
    /// What there is to say if the rows are a published puzzle.
    pub solutions: Vec<Sentence>,
}

impl Outlook {
    /// This is solver work.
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
