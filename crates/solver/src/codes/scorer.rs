//! Numbers the answers, and converts packed codes and answer numbers back to the public types.

use fearless_simd::Level;
use mastermind_core::{Code, Color, Feedback, Rules};

use crate::codes::packed_code::PackedCode;

/// The number of answers with ten pegs, which is the most that any board has.
pub(crate) const MAX_ANSWERS: usize = 65;

/// `FIRST_ANSWER[shared] + black` numbers an answer, where `shared` is black plus white.
pub(crate) const FIRST_ANSWER: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0];

/// Scores packed codes under some rules, and numbers the answers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scorer {
    pub rules: Rules,
    pub pegs: usize,
    /// The number of the winning answer. As it is the highest, it is also the count of the other
    /// answers.
    pub win: usize,
    /// The vector instructions to use.
    pub level: Level,
}

impl Scorer {
    pub fn new(rules: Rules) -> Self {
        let pegs = rules.pegs();
        // The win takes the number of "one peg misplaced and all others right", which cannot occur.
        Self { rules, pegs, win: usize::from(FIRST_ANSWER[pegs]) + pegs - 1, level: Level::new() }
    }

    /// The number of different answers.
    pub fn answers(&self) -> usize {
        self.win + 1
    }

    /// The number of the answer that two codes give each other.
    #[inline(always)]
    pub fn answer(&self, secret: PackedCode, guess: PackedCode) -> usize {
        let shared = self.pegs - secret.surplus(guess);
        let black = self.pegs - secret.differences(guess);
        (usize::from(FIRST_ANSWER[shared & 15]) + black).min(self.win)
    }

    /// How many of `secrets` give each answer to `guess`.
    pub fn part_sizes(&self, secrets: &[PackedCode], guess: PackedCode) -> Vec<u32> {
        let mut sizes = vec![0; self.answers()];
        for &secret in secrets {
            sizes[self.answer(secret, guess)] += 1;
        }
        sizes
    }

    pub fn unpack(&self, code: PackedCode) -> Code {
        let mut colors = [Color::from_index(0).expect("there is a first color"); 10];
        for (peg, color) in colors.iter_mut().zip(code.colors(self.pegs)) {
            *peg = Color::from_index(color).expect("a code holds colors");
        }
        self.rules.code(&colors[..self.pegs]).expect("the solver only makes legal codes")
    }

    pub fn feedback(&self, answer: usize) -> Feedback {
        let shared =
            FIRST_ANSWER[..=self.pegs].partition_point(|&first| usize::from(first) <= answer) - 1;
        let black =
            if answer == self.win { self.pegs } else { answer - usize::from(FIRST_ANSWER[shared]) };
        self.rules.feedback(black, shared - black).expect("every numbered answer can exist")
    }
}
