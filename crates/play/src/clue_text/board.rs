//! The rules under which the clues of a text are solved.

use mastermind_core::internal::ColorKind;
use mastermind_core::{Keys, Preset, Rules, Symbols};

use super::line::Line;
use super::selection::Chosen;
use crate::in_symbols;

pub(super) fn has_digits(rules: Rules) -> bool {
    ColorKind::of(rules) == ColorKind::Digit
}

/// `rules` with ten colors called digits, if every clue writes them as digits.
pub(super) fn in_words_of(rules: Rules, clues: &Chosen<'_>) -> Rules {
    let are_digits = clues.iter().all(|(_, reading)| reading.is_in_digits());
    if are_digits && !has_digits(rules) && rules.symbols().is_none() {
        in_symbols(rules, Preset::Lock.rules().symbols())
    } else {
        rules
    }
}

/// A sentence about digits is about a lock, even if its digits happen to be those of the usual board.
pub(super) fn rules_for(
    clues: &Chosen<'_>,
    lines: &[Line],
    usual: Rules,
    is_puzzle: bool,
) -> Rules {
    let fits = |rules: &Rules| {
        let any_repeats = rules.edit().repeats(true).build().unwrap_or(*rules);
        clues.iter().all(|(_, reading)| any_repeats.parse_code(&reading.code).is_ok())
    };
    let are_digits = clues.iter().all(|(_, reading)| reading.is_in_digits());
    if !are_digits {
        return usual;
    }
    let with = |digits: Option<Symbols>| {
        let keys = if is_puzzle { Keys::BlackWhite } else { usual.keys() };
        usual.edit().symbols(digits).board(clues[0].1.pegs, digits?.count()).keys(keys).build().ok()
    };
    let stated = lines.iter().find_map(Line::range_of_digits).and_then(|range| with(Some(range)));
    let suited = Some(usual).filter(|usual| has_digits(*usual) || !is_puzzle);
    let lock = || with(Preset::Lock.rules().symbols());
    stated.filter(fits).or(suited.filter(fits)).or_else(lock).unwrap_or(usual)
}
