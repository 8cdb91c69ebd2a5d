//! What only Mastermind's own crates need. It promises nothing.

pub use crate::base32::*;
pub use crate::code_error::quote;
pub use crate::feedback_notation::AnswerReader;
pub use crate::game_id::{RULES_SYMBOLS, pack_rules, secret_symbols, unpack_rules};
pub use crate::symbols::stored_symbols;
use crate::{Code, Feedback, Keys, Rules};

/// What the players of a game take its colors for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorKind {
    Color,
    Digit,
    Symbol,
}

impl ColorKind {
    pub fn of(rules: Rules) -> Self {
        match rules.symbols() {
            Some(symbols) if symbols.are_digits() => Self::Digit,
            Some(symbols) if !symbols.are_words() => Self::Symbol,
            None if rules.is_game_of_digits() => Self::Digit,
            _ => Self::Color,
        }
    }
}

/// Whether the code is that of a lock, whose clues are sentences. It has no key pegs to speak of.
pub fn is_lock(rules: Rules) -> bool {
    rules.keys() == Keys::BlackWhite
        && rules.symbols().is_some_and(|symbols| symbols.are_digits())
        && rules.colors() == 10
}

/// Feedback in the words of the game: `1 black and 2 white`, `1 well placed and 2 misplaced`.
pub fn describe(rules: Rules, feedback: Feedback) -> String {
    if is_lock(rules) {
        format!("{} well placed and {} misplaced", feedback.black(), feedback.white())
    } else {
        rules.keys().describe(feedback)
    }
}

/// The number of codes that are lower than `code`.
pub fn rank_of(rules: Rules, code: Code) -> u64 {
    rules.rank_of(code)
}

pub fn code_at(rules: Rules, rank: u64) -> Option<Code> {
    (rank < rules.code_count()).then(|| rules.code_at(rank))
}
