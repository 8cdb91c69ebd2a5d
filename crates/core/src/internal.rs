//! What only Mastermind's own crates need. It promises nothing.

use crate::Rules;
pub use crate::feedback_notation::AnswerReader;
pub use crate::symbols::stored_symbols;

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
