//! The words that suit a game. They follow from what its pegs show, and from no other rule.

use crate::{Keys, Preset, Rules};

/// What the players of a game take its pegs for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    /// The ten colors, or the players' own words for theirs.
    Colors,
    /// The animals of the board for children, whose games have no verdicts and no scores.
    Animals,
    /// Letters or other single characters.
    Symbols,
    /// Digits with key pegs, as in Bulls and Cows.
    Digits,
    /// The ten digits of a combination lock, whose clues are sentences and not key pegs.
    Lock,
}

impl Vocabulary {
    pub fn of(rules: Rules) -> Self {
        let has_lock_board = rules.colors() == 10 && rules.keys() == Keys::BlackWhite;
        match rules.symbols() {
            None if rules.is_game_of_digits() => Self::Digits,
            None => Self::Colors,
            Some(symbols) if symbols.are_digits() && has_lock_board => Self::Lock,
            Some(symbols) if symbols.are_digits() => Self::Digits,
            Some(symbols) if !symbols.are_words() => Self::Symbols,
            symbols if symbols == Preset::Kids.rules().symbols() => Self::Animals,
            Some(_) => Self::Colors,
        }
    }

    pub fn is_for_children(self) -> bool {
        self == Self::Animals
    }

    pub fn is_lock(self) -> bool {
        self == Self::Lock
    }

    pub fn has_digits(self) -> bool {
        matches!(self, Self::Digits | Self::Lock)
    }

    /// Whether each color is named by a word, and not by one character.
    pub fn has_names(self) -> bool {
        matches!(self, Self::Colors | Self::Animals)
    }

    pub fn color_noun(self) -> &'static str {
        match self {
            Self::Colors => "color",
            Self::Animals => "animal",
            Self::Symbols => "symbol",
            Self::Digits | Self::Lock => "digit",
        }
    }

    /// The noun for a color with its article: `a color`, `an animal`.
    pub fn a_color(self) -> String {
        format!("{} {}", if self == Self::Animals { "an" } else { "a" }, self.color_noun())
    }

    /// The word for one position of a code: `peg`, or `digit` in a game of digits.
    pub fn peg_noun(self) -> &'static str {
        if self.has_digits() { "digit" } else { "peg" }
    }
}
