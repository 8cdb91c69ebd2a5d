use mastermind_core::{Clue, Code};

use crate::Fault;

/// A word for the guesses that a move lost against the best one. Where it lowers the chance of
/// winning before the rows run out, each tenth of that chance counts as 0.2 guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// Nothing lost.
    Best,
    /// Less than 0.1.
    Good,
    /// Less than 0.3.
    Inaccuracy,
    /// Less than 0.7.
    Mistake,
    /// 0.7 or more.
    Blunder,
}

impl Verdict {
    pub(crate) const GOOD_BELOW: f64 = 0.1;

    pub(crate) fn of(regret: f64) -> Self {
        // Sums of averages can miss a boundary that their fractions hit.
        match regret + 1e-12 {
            ..1e-9 => Self::Best,
            ..Self::GOOD_BELOW => Self::Good,
            ..0.3 => Self::Inaccuracy,
            ..0.7 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// The name in small letters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The figures of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgment {
    pub(crate) row: Clue,
    pub(crate) before: u64,
    pub(crate) after: u64,
    pub(crate) best: Code,
    pub(crate) loss: f64,
    pub(crate) luck: f64,
    pub(crate) exact: bool,
    pub(crate) verdict: Verdict,
    pub(crate) fault: Option<Fault>,
    pub(crate) regret: f64,
    pub(crate) repair: Option<Code>,
}

impl Judgment {
    /// The move.
    pub fn row(&self) -> Clue {
        self.row
    }

    /// The codes that fit before it.
    pub fn before(&self) -> u64 {
        self.before
    }

    /// The codes that fit after it.
    pub fn after(&self) -> u64 {
        self.after
    }

    /// A best guess; the one played, if none was better.
    pub fn best(&self) -> Code {
        self.best
    }

    /// The guesses lost on average against perfect play, however few rows were left. Never negative.
    pub fn loss(&self) -> f64 {
        self.loss
    }

    /// The guesses by which the answer helped more than the average answer.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// Whether `best`, `loss`, `luck` and the verdict are proven, and not estimated.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The word for this move.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why the verdict is worse than good, if it is.
    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }
}
