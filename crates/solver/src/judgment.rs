use mastermind_core::{Clue, Code};

/// A word for the guesses that a move lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The guesses lost on average against perfect play. Never negative.
    pub fn loss(&self) -> f64 {
        self.loss
    }

    /// The guesses by which the answer helped more than the average answer.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// Whether `best`, `loss` and `luck` are proven, and not estimated.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The word for this move's loss.
    pub fn verdict(&self) -> Verdict {
        match self.loss {
            ..=0.0 => Verdict::Best,
            ..0.1 => Verdict::Good,
            ..0.3 => Verdict::Inaccuracy,
            ..0.7 => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }
}
