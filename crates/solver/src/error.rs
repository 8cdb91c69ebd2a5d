use mastermind_core::{CodeError, FeedbackError};

/// The most codes that a whole strategy, a search or a puzzle is made for.
pub const MOST_CODES: u64 = 1_000_000;

/// Why the solver has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The clues contradict each other.
    #[error("no code fits the clues")]
    NoCodeFits,
    /// A guess is not legal under the rules.
    #[error(transparent)]
    IllegalGuess(#[from] CodeError),
    /// Some feedback cannot exist under the rules.
    #[error(transparent)]
    IllegalFeedback(#[from] FeedbackError),
    /// A game to review goes on after its win.
    #[error("a row follows the winning one")]
    RowAfterWin,
    /// The board has this many codes, too many for the work asked.
    #[error(
        "this board has {0} codes; the limit for a whole strategy, a proof or a puzzle is {MOST_CODES} (6x10, for example)"
    )]
    TooLarge(u64),
    /// Every strategy needs more than this many guesses for some secret.
    #[error("no strategy breaks every code within {0} guesses")]
    NoStrategy(usize),
    /// A narrowed search found no strategy within this many guesses. A wider one may.
    #[error(
        "lookahead found no strategy that breaks every code within {0} guesses; a greater width or the optimal method may"
    )]
    NoStrategyFound(usize),
    /// The work was stopped through its [`Monitor`](crate::Monitor).
    #[error("the work was cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn check_size(codes: u64) -> Result<(), Self> {
        if codes > MOST_CODES { Err(Self::TooLarge(codes)) } else { Ok(()) }
    }
}
