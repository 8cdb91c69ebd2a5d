//! What a page holds besides its clues and its rules: titles, dates, footers and the solution.

use std::ops::Range;

use jiff::civil::Date;
use mastermind_core::{Color, Rules};

use super::lexicon;
use super::line::{LONGEST_CLUE, Line};
use crate::face::faces;

/// A line with all ten digits in order is a legend, and no code.
pub(super) const ALL_DIGITS: [&str; 2] = ["1 2 3 4 5 6 7 8 9 0", "0 1 2 3 4 5 6 7 8 9"];
/// A number after one of these words is no code.
const BEFORE_OTHER_NUMBERS: [&str; 13] = [
    "#", "no.", "puzzle", "riddle", "teaser", "level", "day", "iq", "©", "1 in", "out of", "room",
    "score:",
];
const AFTER_OTHER_NUMBERS: [&str; 8] =
    ["%", "second", "point", "people", "iq", "like", "view", "comment"];

/// Whether a title or a footer has `number` for something else than a code.
pub(super) fn is_other_number(text: &str, number: &Range<usize>) -> bool {
    if text.len() > LONGEST_CLUE {
        return false;
    }
    let before = text[..number.start].trim_end().to_lowercase();
    let after = text[number.end..].trim_start().to_lowercase();
    let is_date = |back: &usize| {
        let start = number.start.checked_sub(*back);
        start
            .and_then(|start| text.get(start..start + 10))
            .is_some_and(|date| date.contains('-') && date.parse::<Date>().is_ok())
    };
    let is_named = BEFORE_OTHER_NUMBERS.iter().any(|word| before.ends_with(word))
        || AFTER_OTHER_NUMBERS.iter().any(|word| after.starts_with(word));
    let is_span = |digits: &str| {
        text.contains(&format!("{0} to {1}", "0".repeat(digits.len()), "9".repeat(digits.len())))
            || text.contains(&format!(
                "{0}-{1}",
                "0".repeat(digits.len()),
                "9".repeat(digits.len())
            ))
    };
    [0, 5, 8].iter().any(is_date)
        || ((is_named || is_span(&text[number.clone()]))
            && !lexicon::has_verdict(&after)
            && !after.starts_with('='))
}

impl Line {
    /// Whether the line only lists what a peg can be, as a legend or a grid for pencil marks does.
    pub fn lists_the_colors(&self, rules: Rules) -> bool {
        let listed =
            |name: &dyn Fn(Color) -> String| Vec::from_iter(rules.palette().map(name)).join(" ");
        let lists = [
            listed(&|color| color.digit().into()),
            listed(&|color| rules.name(color).into()),
            listed(&|color| format!("{} {}", color.digit(), color.name())),
            Vec::from_iter(faces(rules).into_iter().map(|face| face.label)).join(" "),
        ];
        let words = self.words().join(" ");
        let mut lists = lists.iter().map(String::as_str).chain(ALL_DIGITS);
        rules.colors() > rules.pegs() && lists.any(|list| words.ends_with(&list.to_lowercase()))
    }

    /// Whether the line is a heading such as "Solution", perhaps with the code.
    pub fn opens_the_solution(&self) -> bool {
        let mut words = self.words();
        words
            .retain(|word| !["the", "is"].contains(&word.as_str()) && word.parse::<u64>().is_err());
        matches!(&words[..], [word] if ["answer", "solution"].contains(&word.trim_end_matches('s')))
    }

    pub fn opens_a_puzzle(&self) -> bool {
        matches!(&self.words()[..], [word, number, ..] if word == "puzzle" && number.parse::<u8>().is_ok())
    }
}
