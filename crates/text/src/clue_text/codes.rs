//! The places in a line where a code may stand.

use std::ops::Range;

use mastermind_core::Rules;

use super::line::{LONGEST_CLUE, has_any, words_of};
use super::notation::KEY_PEG_MARKS;
use super::other_numbers::is_other_number;

/// The words with which pages number their clues.
pub(super) const LABELS: [&str; 6] = ["clue", "hint", "row", "guess", "try", "attempt"];

/// A place in a line that may hold a code.
pub(super) struct Candidate {
    pub place: Range<usize>,
    pub code: String,
    pub pegs: usize,
    pub is_spaced: bool,
    /// Whether the code is only the start of a run of digits, whose remaining digits would be the
    /// answer's counts.
    pub is_cut: bool,
}

/// The byte ranges of the numbers in `text`. A digit inside a word, as in `1A2B` or `3rd`, does not count.
pub(super) fn numbers(text: &str) -> Vec<Range<usize>> {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric());
    let numbers =
        words.filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()));
    let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    numbers.map(|word| place(word)..place(word) + word.len()).collect()
}

/// `text` without the bullet, the numbering or the label such as `Clue 2:` that it starts with.
pub(super) fn without_label(text: &str) -> &str {
    let is_sign = |sign: char| " #.:)]|*•-([`\"".contains(sign);
    let text = text.trim_start_matches(is_sign);
    let after_word = text.trim_start_matches(char::is_alphabetic);
    let has_label = LABELS.contains(&&*text[..text.len() - after_word.len()].to_lowercase());
    let text = if has_label { after_word.trim_start_matches(is_sign) } else { text };
    let after_number = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let is_numbering = matches!(text.len() - after_number.len(), 1 | 2)
        && (has_label || after_number.starts_with(['.', ':', ')']));
    if is_numbering { after_number.trim_start_matches(is_sign) } else { text }
}

/// Whether `text` has three digits or more that may be a code.
pub(super) fn holds_a_code(text: &str) -> bool {
    in_digits(text).iter().any(|candidate| candidate.pegs > 2)
}

/// Whether `text` starts with a code of three digits or more, with no word before it except a label.
pub(super) fn starts_with_a_code(text: &str) -> bool {
    without_label(text).starts_with(|first: char| first.is_ascii_digit()) && holds_a_code(text)
}

/// Whether more digits or marks follow the last code of `text`, as in `1122 1 0` and `1122 +-`.
pub(super) fn has_counts(text: &str) -> bool {
    let last = in_digits(text).into_iter().rfind(|code| code.pegs > 2 && !code.is_cut);
    let is_count = |sign: char| sign.is_ascii_digit() || KEY_PEG_MARKS.contains(&sign);
    last.is_some_and(|code| text[code.place.end..].contains(is_count))
}

/// Whether `text` is the digits of a code, with at most a label and signs.
pub(super) fn is_bare_code(text: &str) -> bool {
    let rest = without_label(text);
    !rest.contains(char::is_alphabetic)
        && !rest.contains('=')
        && !in_digits(text).is_empty()
        && !has_counts(text)
}

/// Whether `text` has two digits with at most signs between them.
pub(super) fn may_hold_a_code(text: &str) -> bool {
    let digits = |stretch: &str| stretch.matches(|sign: char| sign.is_ascii_digit()).count();
    text.split(char::is_alphabetic).any(|stretch| digits(stretch) > 1)
}

/// The possible codes in digits: each number of two digits or more, and each run of single digits with
/// the same signs between them.
pub(super) fn in_digits(text: &str) -> Vec<Candidate> {
    let numbers = numbers(text);
    let gap = |left: usize| {
        let (left, right) = (numbers.get(left)?, numbers.get(left + 1)?);
        let gap = &text[left.end..right.start];
        let is_gap = gap.len() <= 8 && gap.chars().all(|sign| " -,./|[](){}'\"`*·•".contains(sign));
        (left.len() == 1 && right.len() == 1 && is_gap).then_some(gap)
    };
    let mut candidates = Vec::new();
    for (first, number) in numbers.iter().enumerate() {
        if number.len() > 1 && !is_other_number(text, number) {
            let (place, code) = (number.clone(), text[number.clone()].to_owned());
            candidates.push(Candidate {
                place,
                pegs: code.len(),
                code,
                is_spaced: false,
                is_cut: false,
            });
        }
        if gap(first).is_none() || (first > 0 && gap(first - 1) == gap(first)) {
            continue;
        }
        // In `4-1-7  1  0  2`, the 7 ends one code and so cannot start another.
        if first > 1 && gap(first - 1).is_some() && gap(first - 2) == gap(first - 1) {
            continue;
        }
        let length = 1 + (first..).take_while(|&left| gap(left) == gap(first)).count();
        // The last one or two digits may be counts.
        for pegs in (length.saturating_sub(2).max(2)..=length).rev() {
            let digits = &numbers[first..first + pegs];
            let place = number.start..digits[pegs - 1].end;
            let has_words = text[place.end..].chars().take(LONGEST_CLUE).any(char::is_alphabetic);
            if pegs + 1 != length || has_words {
                let code = digits.iter().map(|digit| &text[digit.clone()]).collect();
                candidates.push(Candidate {
                    place,
                    code,
                    pegs,
                    is_spaced: true,
                    is_cut: pegs < length,
                });
            }
        }
    }
    candidates
}

/// The codes in the names or the symbols of `rules`, at the start of `text` or after a label.
pub(super) fn in_names(text: &str, rules: Rules) -> Vec<Candidate> {
    const LABEL_WORDS: usize = 4;
    let Ok(rules) = rules.edit().repeats(true).build() else { return Vec::new() };
    let gaps = text.match_indices([' ', '=', ':']).map(|(place, _)| place);
    let gaps = Vec::from_iter(gaps.take_while(|&place| place < LONGEST_CLUE).chain([text.len()]));
    let starts = gaps
        .iter()
        .map(|gap| gap + 1)
        .filter(|&start| text.get(start..).is_some_and(|rest| !rest.starts_with(' ')));
    let named = |start: usize| {
        let is_code = |end: &&usize| {
            **end > start
                && **end - start <= LONGEST_CLUE
                && rules.parse_code(&text[start..**end]).is_ok()
        };
        let place = start..*gaps.iter().find(is_code)?;
        let code = text[place.clone()].to_owned();
        let has_names = code.contains(|sign: char| sign.is_alphabetic() || !sign.is_ascii())
            || !code.contains(|sign: char| sign.is_ascii_digit());
        let has_label = text[..start].contains(|sign: char| sign.is_ascii_digit() || sign == ':');
        let is_list = has_any(&words_of(&text[..start]), &["color", "colour", "symbol", "letter"]);
        let is_prose = is_list || (text[..start].contains(char::is_alphabetic) && !has_label);
        (has_names && !is_prose).then_some(Candidate {
            place,
            code,
            pegs: rules.pegs(),
            is_spaced: false,
            is_cut: false,
        })
    };
    std::iter::once(0).chain(starts).take(LABEL_WORDS).filter_map(named).collect()
}
