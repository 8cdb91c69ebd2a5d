//! When two games count as having the same rules: for a day's code, the history and the drills.

use crate::Rules;
use crate::rules::RuleValues;

/// The rules that change how a game is played. The names of colors and key pegs are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleKey {
    pub pegs: u8,
    pub colors: u8,
    pub guesses: u8,
    pub repeats: bool,
    pub hard: bool,
}

/// The rules that determine which codes exist. Puzzles are compared by these, because each puzzle has
/// its own number of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardKey {
    pub pegs: u8,
    pub colors: u8,
    pub repeats: bool,
}

impl RuleKey {
    pub fn of(rules: Rules) -> Self {
        let RuleValues { pegs, colors, guesses, repeats, hard, keys: _, notation: _, symbols: _ } =
            rules.into();
        Self { pegs: pegs as u8, colors: colors as u8, guesses: guesses as u8, repeats, hard }
    }

    /// The key as numbers. Daily codes are drawn from these numbers and stored under them, so they must
    /// never change.
    pub fn numbers(self) -> [u8; 5] {
        let Self { pegs, colors, guesses, repeats, hard } = self;
        [pegs, colors, guesses, repeats.into(), hard.into()]
    }
}

impl BoardKey {
    pub fn of(rules: Rules) -> Self {
        let RuleKey { pegs, colors, repeats, guesses: _, hard: _ } = RuleKey::of(rules);
        Self { pegs, colors, repeats }
    }
}
