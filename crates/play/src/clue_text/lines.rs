//! A pasted text as lines of one clue each, however the page had broken them.

use std::ops::Range;

use mastermind_core::{Color, Rules, Symbols, normalize};

use super::{Cause, ReadError, lexicon};
use crate::face::faces;
use crate::words::harmless;

/// The characters of a line that a message repeats.
const LONGEST_QUOTE: usize = 70;
/// No clue takes more bytes than this, and so a long line costs little.
pub(super) const LONGEST_CLUE: usize = 400;
/// The words with which pages number their clues.
const LABELS: [&str; 6] = ["clue", "hint", "row", "guess", "try", "attempt"];
/// A legend, and no code.
const ALL_DIGITS: [&str; 2] = ["1 2 3 4 5 6 7 8 9 0", "0 1 2 3 4 5 6 7 8 9"];

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// That of its start in the pasted text, from 1.
    pub number: usize,
    pub text: String,
}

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

/// Where the numbers of `text` stand. A digit in a word, as in `1A2B` or `3rd`, is none.
pub(super) fn numbers(text: &str) -> Vec<Range<usize>> {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric());
    let numbers =
        words.filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()));
    let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    numbers.map(|word| place(word)..place(word) + word.len()).collect()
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

/// Whether `text` has two digits with at most signs between them.
fn may_hold_a_code(text: &str) -> bool {
    let digits = |stretch: &str| stretch.matches(|sign: char| sign.is_ascii_digit()).count();
    text.split(char::is_alphabetic).any(|stretch| digits(stretch) > 1)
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
        let is_bare_code = !after_the_code.is_some_and(may_say_more)
            && !self.text.contains('=')
            && !lexicon::has_verdict(&self.text);
        if is_bare_code {
            return is_in_clue_words || lexicon::has_verdict(next);
        }
        let is_unfinished = !starts_anew(next) || self.text.ends_with(',');
        let says_more =
            lexicon::has_verdict(next) && (is_in_clue_words || lexicon::begins_with_amount(next));
        !is_after_gap && lexicon::has_verdict(&self.text) && (is_unfinished || says_more)
    }

    /// Itself, or its clues if a whole puzzle stands in one line.
    fn clues(&self) -> Vec<Self> {
        let text = without_next_label(without_closing_words(&self.text));
        let codes = numbers(text).into_iter().filter(|number| number.len() >= 3);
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

    fn words(&self) -> Vec<String> {
        let words = self.text.split(|sign: char| !sign.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    }

    pub fn has_words(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }

    /// Whether it only lists what a peg can be, as a legend or a grid for pencil marks does.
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

    /// Whether it is a heading such as "Solution", perhaps with the code.
    pub fn opens_the_solution(&self) -> bool {
        let mut words = self.words();
        words
            .retain(|word| !["the", "is"].contains(&word.as_str()) && word.parse::<u64>().is_err());
        matches!(&words[..], [word] if ["answer", "solution"].contains(&word.trim_end_matches('s')))
    }

    pub fn opens_a_puzzle(&self) -> bool {
        matches!(&self.words()[..], [word, number, ..] if word == "puzzle" && number.parse::<u8>().is_ok())
    }

    /// The digits that a line such as "Use the digits 1 to 6" allows, unless they are all ten.
    pub fn range_of_digits(&self) -> Option<Symbols> {
        let speaks_of_digits =
            |word: &String| ["digit", "number"].contains(&word.trim_end_matches('s'));
        let [.., low, high] = &numbers(&self.text)[..] else { return None };
        let (before, between) = (&self.text[..low.start], self.text[low.end..high.start].trim());
        let is_range = ["-", "to", "through"].contains(&between)
            || (between == "and" && before.trim_end().ends_with("between"));
        let is_of_clues = LABELS
            .iter()
            .any(|label| before.to_lowercase().trim_end_matches([' ', 's']).ends_with(label));
        let (low, high) = (&self.text[low.clone()], &self.text[high.clone()]);
        let is_stated = is_range
            && !is_of_clues
            && ["0", "1"].contains(&low)
            && high.len() == 1
            && self.words().iter().any(speaks_of_digits)
            && !lexicon::has_verdict(&self.text);
        let symbols: Symbols = format!("{low}-{high}").parse().ok().filter(|_| is_stated)?;
        (symbols.count() < 10).then_some(symbols)
    }

    /// Its start, fit to be shown.
    pub fn quoted(&self, most: usize) -> String {
        let start: String = self.text.chars().take(most).collect();
        harmless(&start) + if start.len() < self.text.len() { "..." } else { "" }
    }

    pub fn refuse(&self, cause: Cause) -> ReadError {
        ReadError::Line { number: self.number, text: self.quoted(LONGEST_QUOTE), cause }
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
