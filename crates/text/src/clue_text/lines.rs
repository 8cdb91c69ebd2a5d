//! Rearranging a pasted text into lines of one clue each, however the page had broken them.

use mastermind_core::normalize;

use super::asides::{self, ALL_DIGITS};
use super::codes::{self, LABELS, may_hold_a_code, numbers, without_label};
use super::lettered::Lettered;
use super::line::{LONGEST_CLUE, Line, words_of};
use super::other_numbers::is_other_number;
use super::{lexicon, meaning, notation, stated};

const CONJUNCTIONS: [&str; 8] = ["and", "but", "or", "plus", "while", "though", "except", "unless"];

pub(super) fn of(text: &str) -> Vec<Line> {
    let text = text.replace("\r\n", "\n").replace(['\u{fe0f}', '\u{20e3}'], "").replace('\t', "  ");
    let numbered = (1..).zip(text.split(['\n', '\r', '\u{2028}']).map(normalize));
    let filled = numbered.filter(|(_, text)| !text.is_empty());
    let lines =
        join_tall_codes(&Vec::from_iter(filled.map(|(number, text)| Line::new(number, text))));
    let lines = if meanings_stand_above(&lines) {
        join_with_codes_below(lines)
    } else {
        join_wrapped(lines)
    };
    lines.iter().flat_map(Line::clues).collect()
}

/// Joins runs of lines that hold one digit each, which come from pages that draw each digit in a box.
fn join_tall_codes(lines: &[Line]) -> Vec<Line> {
    let is_digit = |line: &Line| line.text.len() == 1 && line.text.parse::<u8>().is_ok();
    let join = |run: &[Line]| {
        Line::new(run[0].number, Vec::from_iter(run.iter().map(|line| &*line.text)).join(" "))
    };
    lines.chunk_by(|upper, lower| is_digit(upper) && is_digit(lower)).map(join).collect()
}

/// Whether the text puts each meaning above its code. It does if the first meaning on a line of its own
/// has a code below it, and no code of the same kind above.
fn meanings_stand_above(lines: &[Line]) -> bool {
    let Some(first) = lines.iter().position(Line::is_bare_meaning) else { return false };
    let code_at = |index: usize| lines.get(index).filter(|line| line.is_bare_code());
    let has_digits = |line: &Line| may_hold_a_code(&line.text);
    let (above, below) = (first.checked_sub(1).and_then(code_at), code_at(first + 1));
    let has_clue_above = lines[..first]
        .iter()
        .any(|line| has_digits(line) && lexicon::counts_and_judges(&line.text));
    below.is_some_and(|below| above.is_none_or(|above| has_digits(above) != has_digits(below)))
        && !has_clue_above
}

fn join_with_codes_below(lines: Vec<Line>) -> Vec<Line> {
    let mut joined = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        joined.push(match lines.next_if(|next| line.is_bare_meaning() && next.is_bare_code()) {
            Some(code) => {
                Line::new(line.number, format!("{}: {}", code.text, without_label(&line.text)))
            }
            None => line,
        });
    }
    joined
}

/// Joins each code with the meaning below it, and each sentence with its further lines.
fn join_wrapped(lines: Vec<Line>) -> Vec<Line> {
    let mut joined: Vec<Line> = Vec::new();
    let mut previous_number = 0;
    for line in lines {
        let is_after_gap = line.number > previous_number + 1;
        previous_number = line.number;
        match joined.last_mut() {
            Some(last) if last.is_answered_by(&line.text) => {
                last.append(": ", notation::without_label(&line.text));
            }
            Some(last) if last.goes_on_with(&line.text, is_after_gap) => {
                let is_new_sentence = ends_with_words(&last.text) && starts_anew(&line.text);
                last.append(if is_new_sentence { ". " } else { " " }, &line.text);
            }
            _ => joined.push(line),
        }
    }
    joined
}

fn ends_with_words(text: &str) -> bool {
    text.ends_with(char::is_alphabetic)
}

fn starts_anew(text: &str) -> bool {
    !text.starts_with(char::is_lowercase)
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
/// lines in lower case are just talk, such as "good luck".
fn adds_to_a_clue(text: &str) -> bool {
    let is_tied = words_of(text).first().is_some_and(|first| CONJUNCTIONS.contains(&&**first));
    let (counts, judges) = (lexicon::has_amount(text), lexicon::has_verdict(text));
    (is_tied && (counts || judges)) || (counts && lexicon::speaks_of_places(text))
}

fn may_say_more(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

impl Line {
    fn is_bare_code(&self) -> bool {
        (codes::is_bare_code(&self.text) || Lettered::is_bare(&self.text))
            && !notation::is_answer(&self.text)
            && !self.is_all_digits()
    }

    fn is_all_digits(&self) -> bool {
        ALL_DIGITS.contains(&&*self.words().join(" "))
    }

    /// Whether the line is a sentence or an answer, with no code.
    fn is_bare_meaning(&self) -> bool {
        notation::is_answer(&self.text)
            || (meaning::is_sentence(without_label(&self.text))
                && !stated::is_about_the_board(&self.text))
    }

    /// Whether `next` is an answer in a notation, or the second half of one, to this line's code.
    fn is_answered_by(&self, next: &str) -> bool {
        let may_be_second_half =
            next.contains(char::is_alphabetic) && codes::holds_a_code(&self.text);
        self.text.len() <= LONGEST_CLUE
            && notation::is_answer(next)
            && (self.awaits_a_meaning() || may_be_second_half)
            && !lexicon::has_verdict(&self.text)
    }

    /// Whether the line has a code, perhaps after other words, and no counts after that.
    fn awaits_a_meaning(&self) -> bool {
        self.is_bare_code() || (codes::holds_a_code(&self.text) && !codes::has_counts(&self.text))
    }

    /// Whether `next` is the sentence for this line's code, or the rest of that sentence.
    fn goes_on_with(&self, next: &str, is_after_gap: bool) -> bool {
        if self.text.len() > LONGEST_CLUE || self.is_all_digits() {
            return false;
        }
        let next = without_next_label(next);
        if Lettered::is_bare(&self.text) {
            return meaning::is_sentence(next);
        }
        if !may_hold_a_code(&self.text)
            || may_hold_a_code(next)
            || !next.contains(char::is_alphabetic)
        {
            return false;
        }
        let is_of_its_own = stated::is_about_the_board(next) || asides::opens_the_solution(next);
        if is_of_its_own {
            return false;
        }
        let is_in_clue_words = lexicon::words(next).is_ok();
        let after_the_code = self.text.rsplit(|sign: char| sign.is_ascii_digit()).next();
        let ends_with_code = !after_the_code.is_some_and(may_say_more)
            && !self.text.contains('=')
            && !lexicon::has_verdict(&self.text);
        if ends_with_code {
            return self.awaits_a_meaning()
                && (is_in_clue_words || lexicon::counts_and_judges(next));
        }
        let says_more =
            lexicon::has_verdict(next) && (is_in_clue_words || lexicon::begins_with_amount(next));
        let may_be_wrapped = !starts_anew(next) || self.text.ends_with(',');
        let goes_on = says_more || (may_be_wrapped && (is_in_clue_words || adds_to_a_clue(next)));
        !is_after_gap && lexicon::has_verdict(&self.text) && goes_on
    }

    /// Splits the line into one line for each clue, because a whole puzzle may be pasted as a single line.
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
        let clue = |ends: &[usize]| Self::new(self.number, text[ends[0]..ends[1]].trim().into());
        starts.windows(2).map(clue).collect()
    }
}

/// The offset in the text `between` two codes at which the first code's meaning ends and the second
/// code's label begins.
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
