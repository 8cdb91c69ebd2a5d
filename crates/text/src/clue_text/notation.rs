//! Telling an answer in a notation, such as `1 black, 1 white` or `+--`, from other short texts.

use mastermind_core::{FeedbackError, Rules};

use super::line::{LONGEST_CLUE, has_any, is_any, words_of};

const ANSWER_LABELS: [&str; 7] =
    ["result", "feedback", "response", "reply", "score", "answer", "peg"];
const KEY_PEG_NAMES: [&str; 4] = ["black", "white", "bull", "cow"];
pub(super) const KEY_PEG_MARKS: [char; 5] = ['+', '●', '○', '⚫', '⚪'];

/// `text` without a label such as `Result:`.
pub(super) fn without_label(text: &str) -> &str {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let is_label = is_any(&text[..text.len() - rest.len()].to_lowercase(), &ANSWER_LABELS);
    let rest = if is_label { rest } else { text };
    rest.trim_start_matches([':', '=', '>', '→', ' '])
}

/// Whether `text` has the form of an answer on some board. Many plain words have that form by chance.
pub(super) fn may_be_an_answer(text: &str) -> bool {
    let widest = Rules::default().edit().board(10, 10).build().unwrap_or_default();
    text.len() <= LONGEST_CLUE
        && !matches!(widest.parse_feedback(text), Err(FeedbackError::Unreadable { .. }))
}

/// Whether `text` is an answer and can hardly be anything else.
pub(super) fn is_answer(text: &str) -> bool {
    let text = without_label(text);
    let counts = text.split(|sign: char| !sign.is_ascii_digit()).filter(|count| !count.is_empty());
    let words = words_of(text);
    let is_table_border = text.starts_with("+--") && text.ends_with('+');
    let has_marks = text.contains(KEY_PEG_MARKS) && !is_table_border;
    let is_in_initials = |word: &str| word.chars().all(|letter| "bw".contains(letter));
    let is_distinct = match Vec::from_iter(counts.map(str::len))[..] {
        [] => has_marks || matches!(&words[..], [word] if word == "none" || is_in_initials(word)),
        [1] => has_any(&words, &KEY_PEG_NAMES) || text.ends_with(['b', 'w', 'B', 'W']),
        [1, 1] => true,
        _ => false,
    };
    is_distinct && may_be_an_answer(text)
}
