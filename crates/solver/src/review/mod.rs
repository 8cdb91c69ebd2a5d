//! What each move of a game cost against perfect play, and what luck gave or took.
//!
//! V(S) is the least average number of guesses for the candidates S, and Q(S, g) that average when
//! g is played next. For a move from S to S', loss is Q(S, g) - V(S) and luck is Q(S, g) - 1 - V(S').

mod estimate;
mod proof;
mod trail;

use mastermind_core::{Clue, Rules};

use crate::packed_code::PackedCode;
use crate::{Error, Judgment, Monitor, Position};
use proof::{Prover, provable};
use trail::Trail;

/// The figures of a game: rows played + [`to_go`](Self::to_go) = par + loss - luck.
///
/// ```
/// use mastermind_core::{Clue, Rules};
/// use mastermind_solver::{Monitor, Review, Verdict};
///
/// let rules = Rules::default();
/// let secret = rules.parse_code("1123")?;
/// let rows = [Clue::scored(secret, rules.parse_code("1111")?), Clue::scored(secret, secret)];
/// let review = Review::new(rules, &rows, &Monitor::default())?;
/// assert_eq!(review.moves()[0].verdict(), Verdict::Mistake);
/// assert!((review.par() + review.loss() - review.luck() - 2.0).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    par: Value,
    moves: Vec<Judgment>,
    to_go: f64,
}

impl Review {
    /// Reviews `rows`, which must have a code that fits them all and no row after a win.
    pub fn new(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Self, Error> {
        Trail::new(rules, rows, 0)?.review(monitor)
    }

    /// Reviews several games under the same rules. On small boards they share most of the work.
    pub fn of_games(
        rules: Rules,
        games: &[&[Clue]],
        monitor: &Monitor,
    ) -> Result<Vec<Self>, Error> {
        let Some(mut secret_list) = provable(&Position::new(rules, &[])?) else {
            return games.iter().map(|rows| Self::new(rules, rows, monitor)).collect();
        };
        secret_list.prepare_for_proof();
        let mut prover = Prover::new(&secret_list, monitor);
        let review = |rows: &&[Clue]| {
            prover.renew_budget();
            Trail::new(rules, rows, 0)?.review_with(Some(&mut prover), monitor)
        };
        games.iter().map(review).collect()
    }

    /// The average number of guesses that perfect play needs from the empty board.
    pub fn par(&self) -> f64 {
        self.par.average
    }

    /// The figures of each move.
    pub fn moves(&self) -> &[Judgment] {
        &self.moves
    }

    /// The losses of all moves, added up.
    pub fn loss(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judgment| sum + judgment.loss)
    }

    /// The luck of all moves, added up.
    pub fn luck(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judgment| sum + judgment.luck)
    }

    /// The guesses that perfect play would still need on average after the last row; 0 after a win.
    pub fn to_go(&self) -> f64 {
        self.to_go
    }

    /// Whether every figure is proven.
    pub fn is_exact(&self) -> bool {
        self.par.exact && self.moves.iter().all(|judgment| judgment.exact)
    }
}

impl Judgment {
    /// Judges the last of `rows` alone, which is quicker than a whole review.
    pub fn of_last(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Option<Self>, Error> {
        let trail = Trail::new(rules, rows, rows.len().saturating_sub(1))?;
        Ok(trail.review(monitor)?.moves.pop())
    }
}

/// V or Q.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Value {
    average: f64,
    exact: bool,
}

/// V of a position with a guess that reaches it, and Q of the guess played there, if any.
struct Step {
    best: PackedCode,
    value: Value,
    played: Option<Value>,
}
