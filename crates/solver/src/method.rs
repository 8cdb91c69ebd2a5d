use std::num::NonZeroUsize;

use crate::one_step::measure::Measure;

/// A way to choose guesses. In the four one-step methods, ties go to a code that is still
/// possible, then to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Method {
    /// Knuth's method: the smallest worst case.
    Minimax,
    /// The most different answers.
    Parts,
    /// The fewest codes left on average.
    Size,
    /// The most information.
    Entropy,
    /// The least total among the most promising few guesses at each step.
    Lookahead,
    /// The least total number of guesses, proven.
    Optimal,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] =
        &[Self::Minimax, Self::Parts, Self::Size, Self::Entropy, Self::Lookahead, Self::Optimal];

    /// The name in small letters, such as `minimax`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Minimax => "minimax",
            Self::Parts => "parts",
            Self::Size => "size",
            Self::Entropy => "entropy",
            Self::Lookahead => "lookahead",
            Self::Optimal => "optimal",
        }
    }

    /// The measure of a one-step method.
    pub(crate) fn measure(self) -> Option<Measure> {
        match self {
            Self::Minimax => Some(Measure::Largest),
            Self::Parts => Some(Measure::Parts),
            Self::Size => Some(Measure::Squares),
            Self::Entropy => Some(Measure::Entropy),
            Self::Lookahead | Self::Optimal => None,
        }
    }
}

/// A method with its settings. A bare [`Method`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    pub(crate) method: Method,
    pub(crate) width: Option<NonZeroUsize>,
    pub(crate) max_depth: Option<usize>,
}

impl Plan {
    /// The guesses that [`Method::Lookahead`] tries at each step unless told otherwise.
    pub(crate) const DEFAULT_WIDTH: usize = 4;

    /// Sets how many guesses [`Method::Lookahead`] tries at each step, in place of 4. Other methods ignore it.
    #[must_use]
    pub fn width(self, width: NonZeroUsize) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Allows no game to take more than `guesses` guesses, those already played included. The
    /// searching methods plan for this; the one-step methods ignore it.
    #[must_use]
    pub fn max_depth(self, guesses: usize) -> Self {
        Self { max_depth: Some(guesses), ..self }
    }

    /// The method of this plan.
    pub fn method(self) -> Method {
        self.method
    }
}

impl From<Method> for Plan {
    fn from(method: Method) -> Self {
        Self { method, width: None, max_depth: None }
    }
}
