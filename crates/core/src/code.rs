//! A code, and how a guess is scored against it.

use std::fmt;

use crate::{Color, Feedback};

pub(crate) const MAX_PEGS: usize = 10;

/// A row of colored pegs: a secret or a guess. It displays as digits.
///
/// Codes of one length sort by color from the left, so `0`, the tenth color, sorts last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    len: u8,
    pegs: [Color; MAX_PEGS],
}

impl Code {
    /// Makes a code from `colors`, which the caller has checked against the rules.
    pub(crate) fn new(colors: &[Color]) -> Self {
        let mut pegs = [Color(0); MAX_PEGS];
        pegs[..colors.len()].copy_from_slice(colors);
        Self { len: colors.len() as u8, pegs }
    }

    /// The colors, from the left.
    pub fn pegs(&self) -> &[Color] {
        &self.pegs[..self.len.into()]
    }

    /// The feedback that `guess` earns when this code is the secret.
    ///
    /// ```
    /// use mastermind_core::Rules;
    ///
    /// let rules = Rules::default();
    /// let feedback = rules.parse_code("1122")?.score(rules.parse_code("2211")?);
    /// assert_eq!((feedback.black(), feedback.white()), (0, 4));
    /// # Ok::<(), mastermind_core::CodeError>(())
    /// ```
    pub fn score(self, guess: Code) -> Feedback {
        let mut unmatched = [0u8; 10];
        for color in self.pegs() {
            unmatched[color.index()] += 1;
        }
        let mut shared = 0;
        for color in guess.pegs() {
            let left = &mut unmatched[color.index()];
            shared += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        let places = self.pegs().iter().zip(guess.pegs());
        let black = places.filter(|(a, b)| a == b).count() as u8;
        Feedback::new(black, shared - black)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.pegs.map(|color| color.digit() as u8);
        f.pad(str::from_utf8(&digits[..self.len.into()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
