//! A pasted text as lines of one clue each, however the page had broken them.

use mastermind_core::normalize;

use super::asides::ALL_DIGITS;
use super::codes::{self, LABELS, may_hold_a_code, numbers};
use super::lexicon;
use super::line::{LONGEST_CLUE, Line, words_of};

const CONJUNCTIONS: [&str; 8] = ["and", "but", "or", "plus", "while", "though", "except", "unless"];
use super::other_numbers::is_other_number;

pub(super) fn of(text: &str) -> Vec<Line> {
    let text = text.replace("\r\n", "\n").replace(['\u{fe0f}', '\u{20e3}'], "").replace('\t', "  ");
    let mut lines: Vec<Line> = Vec::new();
    let mut is_after_gap = false;
    for (number, text) in (1..).zip(text.split(['\n', '\r', '\u{2028}']).map(normalize)) {
        if text.is_empty() {
            is_after_gap = true;
            continue;
        }
        match lines.last_mut() {
            Some(last) if last.goes_on_with(&text, is_after_gap) => {
                last.text +=
                    if ends_with_words(&last.text) && starts_anew(&text) { ". " } else { " " };
                last.text += &text;
            }
            _ => lines.push(Line { number, text }),
        }
        is_after_gap = false;
    }
    lines.iter().flat_map(Line::clues).collect()
}

fn ends_with_words(text: &str) -> bool {
    text.ends_with(char::is_alphabetic)
}

fn starts_anew(text: &str) -> bool {
    !text.starts_with(char::is_lowercase)
}

fn is_only_digits(text: &str) -> bool {
    text.split(' ').all(|piece| piece.len() == 1 && piece.as_bytes()[0].is_ascii_digit())
}

/// `text` without the label of the next clue, as in `... well placed - Clue #2:`.
fn without_next_label(text: &str) -> &str {
    let before = text.trim_end_matches(|sign: char| !sign.is_alphabetic());
    let start = before.trim_end_matches(char::is_alphabetic);
    let is_label = LABELS.contains(&&*before[start.len()..].to_lowercase());
    let number = &text[before.len()..];
    if is_label && numbers(number).len() == 1 && !may_hold_a_code(number) && may_say_more(start) {
        start
    } else {
        text
    }
}

/// `text` without the hashtags or the question with which a post ends after its last clue.
fn without_closing_words(mut text: &str) -> &str {
    while let Some((rest, tag)) = text.rsplit_once(" #")
        && tag.chars().all(char::is_alphabetic)
        && !tag.is_empty()
    {
        text = rest;
    }
    match text.rsplit_once(". ") {
        Some((rest, question))
            if question.ends_with('?')
                && lexicon::has_verdict(rest)
                && !lexicon::has_verdict(question)
                && numbers(question).is_empty() =>
        {
            rest
        }
        _ => text,
    }
}

/// Whether `text`, though it has unknown words, may change the meaning of the clue above it. Other
/// lines in lower case are talk, such as "good luck".
fn adds_to_a_clue(text: &str) -> bool {
    let is_tied = words_of(text).first().is_some_and(|first| CONJUNCTIONS.contains(&&**first));
    let (counts, judges) = (lexicon::has_amount(text), lexicon::has_verdict(text));
    (is_tied && (counts || judges)) || (counts && lexicon::speaks_of_places(text))
}

fn may_say_more(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

impl Line {
    /// Whether `next` is more of the same clue: its next digit, its sentence, or the rest of that.
    fn goes_on_with(&self, next: &str, is_after_gap: bool) -> bool {
        if self.text.len() > LONGEST_CLUE || ALL_DIGITS.contains(&&*self.words().join(" ")) {
            return false;
        }
        if is_only_digits(&self.text) && is_only_digits(next) && next.len() == 1 {
            return true;
        }
        let next = without_next_label(next);
        if !may_hold_a_code(&self.text)
            || may_hold_a_code(next)
            || !next.contains(char::is_alphabetic)
        {
            return false;
        }
        let is_in_clue_words = lexicon::words(next).is_ok();
        let after_the_code = self.text.rsplit(|sign: char| sign.is_ascii_digit()).next();
        let ends_with_code = !after_the_code.is_some_and(may_say_more)
            && !self.text.contains('=')
            && !lexicon::has_verdict(&self.text);
        if codes::is_bare_code(&self.text) {
            return is_in_clue_words || lexicon::has_verdict(next);
        }
        if ends_with_code {
            // The line may be a title with a number in it, so the next must look more like a clue.
            return codes::holds_a_code(&self.text)
                && (is_in_clue_words || lexicon::counts_and_judges(next));
        }
        let says_more =
            lexicon::has_verdict(next) && (is_in_clue_words || lexicon::begins_with_amount(next));
        let may_be_wrapped = !starts_anew(next) || self.text.ends_with(',');
        let goes_on = says_more || (may_be_wrapped && (is_in_clue_words || adds_to_a_clue(next)));
        !is_after_gap && lexicon::has_verdict(&self.text) && goes_on
    }

    /// One line for each clue of this line, as a whole puzzle may stand in one.
    fn clues(&self) -> Vec<Self> {
        let text = without_next_label(without_closing_words(&self.text));
        let codes = numbers(text)
            .into_iter()
            .filter(|number| number.len() >= 3 && !is_other_number(text, number));
        let mut starts = vec![0];
        for (code, next) in codes.clone().zip(codes.skip(1)) {
            let between = &text[code.end..next.start];
            if between.contains(['=', ':']) || lexicon::has_verdict(between) {
                starts.push(code.end + end_of_meaning(between));
            }
        }
        starts.push(text.len());
        let clue = |ends: &[usize]| Self {
            number: self.number,
            text: text[ends[0]..ends[1]].trim().into(),
        };
        starts.windows(2).map(clue).collect()
    }
}

/// Where in the text `between` two codes the meaning of the first ends, and the second's label begins.
fn end_of_meaning(between: &str) -> usize {
    let before_label = without_next_label(between);
    let label = between.trim_end().rsplit(' ').next().unwrap_or_default();
    let is_numbering =
        label.len() == 2 && label.as_bytes()[0].is_ascii_digit() && label.ends_with([')', '.']);
    if before_label == between && is_numbering && lexicon::has_verdict(between) {
        between.trim_end().len() - label.len()
    } else {
        before_label.len()
    }
}
