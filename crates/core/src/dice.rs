//! Random choices that a seed makes repeatable.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Rules;
use crate::rule_key::RuleKey;

/// A repeatable source of random choices.
///
/// The stream is ChaCha8's, and the key and the draw are defined here, so a seed gives the same
/// choices on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The dice that `seed` stands for.
    pub fn from_seed(seed: u64) -> Self {
        Self::from_key(&seed.to_le_bytes())
    }

    /// The dice for the daily code of a calendar day. The names of the key pegs and the notation
    /// play no part; every other rule does.
    pub fn for_day(year: i16, month: u8, day: u8, rules: Rules) -> Self {
        let [year_low, year_high] = year.to_le_bytes();
        let date = [year_low, year_high, month, day];
        Self::from_key(&[&date[..], &RuleKey::of(rules).numbers(), b"daily"].concat())
    }

    fn from_key(start: &[u8]) -> Self {
        let mut key = [0; 32];
        key[..start.len()].copy_from_slice(start);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws a number below `bound`, with each equally likely. Returns 0 if `bound` is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        let bound = bound.max(1);
        // Values past the last whole multiple of `bound` would favor the low results.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let value = self.0.next_u64();
            if value < fair {
                return value % bound;
            }
        }
    }
}
