//! The feedback to a guess, a scored row, and the names of the key pegs.

use std::fmt;

use crate::Code;

/// The key pegs that a guess earns. It displays as `BLACK,WHITE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    black: u8,
    white: u8,
}

impl Feedback {
    pub(crate) fn new(black: u8, white: u8) -> Self {
        Self { black, white }
    }

    /// The number of pegs of the right color in the right place.
    pub fn black(self) -> usize {
        self.black.into()
    }

    /// The number of pegs of a right color in a wrong place.
    pub fn white(self) -> usize {
        self.white.into()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.black, self.white)
    }
}

/// A guess with its feedback: one row of the board. It displays as `1122=1,0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clue {
    guess: Code,
    feedback: Feedback,
}

impl Clue {
    /// Pairs `guess` with the `feedback` that it is said to have earned. Nothing is checked.
    pub fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, feedback }
    }

    /// The row that `guess` makes against `secret`.
    pub fn scored(secret: Code, guess: Code) -> Self {
        Self::new(guess, secret.score(guess))
    }

    /// The code that was played.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// The key pegs that the guess earned.
    pub fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Whether `secret` would have given this feedback.
    pub fn fits(self, secret: Code) -> bool {
        secret.score(self.guess) == self.feedback
    }

    /// Whether every peg is in its place.
    pub fn is_win(self) -> bool {
        self.feedback.black() == self.guess.pegs().len()
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.feedback)
    }
}

/// What the two key pegs are called: right place first, then wrong place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Keys {
    /// Black and White.
    BlackWhite,
    /// Red and White.
    RedWhite,
    /// Black and Red.
    BlackRed,
    /// Bulls and Cows.
    BullsCows,
}

impl Keys {
    /// Every naming of the key pegs. Game IDs store an index into this list, so it may only grow at the end.
    pub const ALL: &[Self] = &[Self::BlackWhite, Self::RedWhite, Self::BlackRed, Self::BullsCows];

    /// The name of this naming, such as `black-white`.
    pub fn name(self) -> &'static str {
        match self {
            Self::BlackWhite => "black-white",
            Self::RedWhite => "red-white",
            Self::BlackRed => "black-red",
            Self::BullsCows => "bulls-cows",
        }
    }

    /// The capitalized names of the right-place peg and the wrong-place peg.
    pub fn labels(self) -> (&'static str, &'static str) {
        match self {
            Self::BlackWhite => ("Black", "White"),
            Self::RedWhite => ("Red", "White"),
            Self::BlackRed => ("Black", "Red"),
            Self::BullsCows => ("Bulls", "Cows"),
        }
    }

    /// The lowercase letters that stand for the right-place peg and the wrong-place peg.
    pub fn letters(self) -> (char, char) {
        let initial = |label: &str| char::from(label.as_bytes()[0].to_ascii_lowercase());
        let (right, wrong) = self.labels();
        (initial(right), initial(wrong))
    }

    /// Feedback in words.
    ///
    /// ```
    /// use mastermind_core::{Keys, Rules};
    ///
    /// let feedback = Rules::default().feedback(1, 2)?;
    /// assert_eq!(Keys::BullsCows.describe(feedback), "1 bull and 2 cows");
    /// # Ok::<(), mastermind_core::FeedbackError>(())
    /// ```
    pub fn describe(self, feedback: Feedback) -> String {
        self.describe_counts(feedback.black(), feedback.white())
    }

    pub(crate) fn describe_counts(self, black: usize, white: usize) -> String {
        let count = |count: usize, label: &str| {
            let label = if count == 1 { label.trim_end_matches('s') } else { label };
            format!("{count} {}", label.to_ascii_lowercase())
        };
        let (right, wrong) = self.labels();
        format!("{} and {}", count(black, right), count(white, wrong))
    }
}
