//! Items that only Mastermind's own coach, puzzles and commands need. They may change in any
//! release.

use mastermind_core::{Clue, Code, Rules};

use crate::analysis::Repairing;
pub use crate::explanation::{Brief, brief, grade};
pub use crate::prover::{Proven, Prover};
pub use crate::puzzle::graded_puzzle;
pub use crate::search::Checkpoint;
pub use crate::strategy::prove;
pub use crate::study::{FEW_CODES, colors_in, opening_colors};
use crate::{Analysis, Error, Judgment, Monitor, Position, Rating, Review};

/// As [`Review::of_games`], with repairs.
pub fn review(rules: Rules, games: &[&[Clue]], monitor: &Monitor) -> Result<Vec<Review>, Error> {
    Review::of_games_with(rules, games, Repairing::Wanted, monitor)
}

/// As [`Judgment::of_last`], with a repair.
pub fn judge_last(
    rules: Rules,
    rows: &[Clue],
    monitor: &Monitor,
) -> Result<Option<Judgment>, Error> {
    Judgment::of_last_with(rules, rows, Repairing::Wanted, monitor)
}

/// As [`Position::analyze`], with repairs.
pub fn analyze(
    position: &Position,
    top: usize,
    tried: &[Code],
    monitor: &Monitor,
) -> Result<Analysis, Error> {
    position.analyze_with(top, tried, Repairing::Wanted, monitor)
}

/// A guess that one of the functions above has judged.
pub trait Judged {
    /// The figure that decides the verdict, in guesses. It equals the loss unless the rows left
    /// play a part.
    fn regret(&self) -> f64;

    /// A good guess near this one. It is looked for only if the verdict is worse than good.
    fn repair(&self) -> Option<Code>;
}

impl Judged for Judgment {
    fn regret(&self) -> f64 {
        self.regret
    }

    fn repair(&self) -> Option<Code> {
        self.repair
    }
}

impl Judged for Rating {
    fn regret(&self) -> f64 {
        self.regret
    }

    fn repair(&self) -> Option<Code> {
        self.repair
    }
}
