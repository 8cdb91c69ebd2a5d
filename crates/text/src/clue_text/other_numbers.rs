//! Numbers that are known not to be codes, such as dates, times, the number of a puzzle and counts of likes.

use std::ops::Range;

use super::lexicon;
use super::line::{LONGEST_CLUE, is_any, words_of};

const WORDS_BEFORE: [&str; 13] = [
    "#", "no.", "puzzle", "riddle", "teaser", "level", "day", "iq", "©", "1 in", "out of", "room",
    "score:",
];
const WORDS_AFTER: [&str; 14] = [
    "second", "point", "people", "iq", "like", "view", "comment", "share", "vote", "replies",
    "follower", "reader", "player", "answer",
];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Whether the `number` of `text` is plainly something other than a code.
pub(super) fn is_other_number(text: &str, number: &Range<usize>) -> bool {
    if text.len() > LONGEST_CLUE {
        return false;
    }
    let before = text[..number.start].trim_end().to_lowercase();
    let after = text[number.end..].trim_start().to_lowercase();
    let is_counted = after.starts_with('%')
        || (after.starts_with(char::is_alphabetic)
            && words_of(&after).first().is_some_and(|noun| is_any(noun, &WORDS_AFTER)));
    let is_named = WORDS_BEFORE.iter().any(|word| before.ends_with(word))
        || words_of(&before).iter().rev().take(2).any(|word| is_month(word))
        || words_of(&after).first().is_some_and(|word| is_month(word))
        || is_end_of_span(text, number.len());
    let has_answer = lexicon::counts_and_judges(&after)
        || after.starts_with('=')
        || (lexicon::has_amount(&after)
            && !after.contains(char::is_alphabetic)
            && !after.contains(':'));
    is_in_date(text, number) || is_in_time(text, number) || is_counted || (is_named && !has_answer)
}

fn is_month(word: &str) -> bool {
    MONTHS.iter().any(|month| *month == word || month[..3] == *word)
}

/// Whether `text` names the lowest and the highest code of `length` digits, as in "000 to 999".
fn is_end_of_span(text: &str, length: usize) -> bool {
    let (lowest, highest) = ("0".repeat(length), "9".repeat(length));
    [" to ", "-"].iter().any(|mark| text.contains(&format!("{lowest}{mark}{highest}")))
}

/// The lengths of `number` and of the numbers that `mark` ties to it: 4, 2 and 2 for `2026-01-02`.
fn lengths_around(text: &str, number: &Range<usize>, mark: char) -> Vec<usize> {
    let is_inside = |sign: char| sign.is_ascii_digit() || sign == mark;
    let start = text[..number.start].trim_end_matches(is_inside).len();
    let end = text.len() - text[number.end..].trim_start_matches(is_inside).len();
    text[start..end].trim_matches(mark).split(mark).map(str::len).collect()
}

fn is_in_date(text: &str, number: &Range<usize>) -> bool {
    ['-', '/', '.'].into_iter().any(|mark| {
        matches!(lengths_around(text, number, mark)[..], [4, 2, 2] | [1 | 2, 1 | 2, 4] | [2, 2, 2])
    })
}

/// Whether `number` is part of a time of day. A bare `12:10` is not, as it is a clue for a code of two pegs.
fn is_in_time(text: &str, number: &Range<usize>) -> bool {
    text.len() > "12:10".len()
        && matches!(lengths_around(text, number, ':')[..], [1 | 2, 2] | [1 | 2, 2, 2])
}
