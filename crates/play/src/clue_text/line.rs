//! The ways in which one line can be a code and its meaning.
//!
//! In `6 8 2 1 digit is right`, only the other lines tell where the code ends. So each place for a
//! code is tried, and the length of code is chosen afterward.

use std::ops::Range;

use jiff::civil::Date;
use mastermind_core::internal::AnswerReader;
use mastermind_core::{Feedback, FeedbackError, Rules};

use super::lines::{LONGEST_CLUE, Line, numbers};
use super::{Cause, grammar, lexicon};

/// A number after one of these words is no code.
const BEFORE_OTHER_NUMBERS: [&str; 13] = [
    "#", "no.", "puzzle", "riddle", "teaser", "level", "day", "iq", "©", "1 in", "out of", "room",
    "score:",
];
const AFTER_OTHER_NUMBERS: [&str; 8] =
    ["%", "second", "point", "people", "iq", "like", "view", "comment"];

#[derive(Debug)]
pub(super) struct Reading {
    /// As the rules can parse it.
    pub code: String,
    pub pegs: usize,
    pub feedback: Feedback,
    pub is_sentence: bool,
    /// Whether its digits stand apart.
    pub is_spaced: bool,
    place: Range<usize>,
}

impl Reading {
    pub fn is_in_digits(&self) -> bool {
        self.code.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// What may be a code, and has no clear meaning.
#[derive(Debug)]
pub(super) struct Doubt {
    pub pegs: usize,
    pub cause: Cause,
    pub sounds_like_a_clue: bool,
    place: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Readings {
    pub clear: Vec<Reading>,
    pub doubts: Vec<Doubt>,
    /// Why the line is refused if it has no code, where it has a meaning.
    without_code: Option<Cause>,
}

/// A place in a line that may hold a code.
struct Candidate {
    place: Range<usize>,
    code: String,
    pegs: usize,
    is_spaced: bool,
    /// Whether it leaves digits of its run to the meaning.
    is_cut: bool,
}

impl Readings {
    pub fn of_all(lines: &[Line], rules: Rules, answers: &mut AnswerReader) -> Vec<Self> {
        lines.iter().map(|line| Self::of(&line.text, rules, answers)).collect()
    }

    fn of(text: &str, rules: Rules, answers: &mut AnswerReader) -> Self {
        let (mut clear, mut doubts) = (Vec::new(), Vec::new());
        let mut candidates = in_digits(text);
        candidates.extend(in_names(text, rules));
        for Candidate { place, code, pegs, is_spaced, is_cut } in candidates {
            let (before, after) = (&text[..place.start], &text[place.end..]);
            let Ok(board) = rules.edit().symbols(None).board(pegs, 10).build() else { continue };
            let is_meaning_first =
                !after.contains(char::is_alphanumeric) && is_short_verdict(before);
            let read = match is_meaning_first {
                true => after_any_label(before, board).map(|feedback| (feedback, true)),
                false if is_short_verdict(before) && after_any_label(before, board).is_ok() => {
                    Err(Cause::Unclear)
                }
                false => meaning(after, board, answers),
            };
            match read {
                Ok((feedback, is_sentence)) => {
                    clear.push(Reading { code, pegs, feedback, is_sentence, is_spaced, place });
                }
                Err(_) if is_cut => {}
                Err(cause) => {
                    let is_in_clue_words = is_short_verdict(after) && lexicon::words(after).is_ok();
                    let opens_a_verdict = !before.contains(char::is_alphabetic)
                        && after.starts_with([':', ' '])
                        && pegs > 2
                        && is_short_verdict(after);
                    let sounds_like_a_clue =
                        is_in_clue_words || opens_a_verdict || after.trim_start().starts_with('=');
                    doubts.push(Doubt { pegs, cause, sounds_like_a_clue, place });
                }
            }
        }
        Self { clear, doubts, without_code: meaning_without_code(text, rules) }
    }

    /// The reading with a code of `pegs`, or `None` if the line is no clue.
    pub fn choose(&self, pegs: usize) -> Result<Option<&Reading>, Cause> {
        let doubt = self.doubts.iter().find(|doubt| doubt.pegs == pegs);
        if let Some(reading) = self.clear.iter().find(|reading| reading.pegs == pegs) {
            // Two digits before a code are its numbering.
            let has_code_before =
                pegs > 2 && doubt.is_some_and(|doubt| doubt.place.end <= reading.place.start);
            return if has_code_before { Err(Cause::TwoCodes) } else { Ok(Some(reading)) };
        }
        let clear = self.clear.iter().map(|reading| reading.pegs);
        let unclear = self.doubts.iter().filter(|doubt| doubt.sounds_like_a_clue);
        let other_length = clear.max().or_else(|| unclear.map(|doubt| doubt.pegs).max());
        match (doubt, other_length, &self.without_code) {
            (Some(doubt), ..) => Err(doubt.cause.clone()),
            (None, Some(found), _) => Err(Cause::Length { found, wanted: pegs }),
            (None, None, Some(cause)) => Err(cause.clone()),
            (None, None, None) => Ok(None),
        }
    }
}

fn is_short_verdict(text: &str) -> bool {
    text.len() <= LONGEST_CLUE && lexicon::has_verdict(text)
}

/// Each number of two digits or more, and each run of single digits with the same signs between them.
fn in_digits(text: &str) -> Vec<Candidate> {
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

/// Whether a title or a footer has `number` for something else than a code.
fn is_other_number(text: &str, number: &Range<usize>) -> bool {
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

/// The codes in the names or the symbols of `rules`, at the start of `text` or after a label.
fn in_names(text: &str, rules: Rules) -> Vec<Candidate> {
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
        let is_prose = text[..start].contains(char::is_alphabetic) && !has_label;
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

/// The key pegs that the text `after` a code stands for, and whether it is a sentence.
fn meaning(
    after: &str,
    rules: Rules,
    answers: &mut AnswerReader,
) -> Result<(Feedback, bool), Cause> {
    if after.len() > LONGEST_CLUE {
        return Err(Cause::Unclear);
    }
    let text = without_lead(after);
    if text.is_empty() {
        return Err(Cause::NoMeaning);
    }
    // On a terminal, our own rows end with their key pegs once more.
    let counts = text.trim_end_matches(['●', '○', ' ']).trim_end_matches("(no pegs)");
    let notation = if counts.contains(|sign: char| sign.is_ascii_digit()) { counts } else { text };
    match answers.feedback(rules, notation.trim_end_matches([';', ',', '|', ' '])) {
        Ok(feedback) => Ok((feedback, false)),
        Err(FeedbackError::Unreadable { .. })
            if text.contains(' ') && text.contains(char::is_alphabetic) =>
        {
            Ok((grammar::read(text, rules)?, true))
        }
        Err(error) => Err(error.into()),
    }
}

/// Without the signs that only part a code from its meaning. A minus can also be a key peg.
fn without_lead(after: &str) -> &str {
    let is_lead = |sign: char| " =:|,;>→⇒➡]`'\"*".contains(sign);
    let text = after.trim_start_matches([']', ')', '}']);
    let text = text.strip_prefix('-').filter(|rest| !rest.starts_with('-')).unwrap_or(text);
    let text = text.trim_start_matches(is_lead);
    let rest = text.trim_start_matches('-');
    let is_dash = rest.starts_with(|sign: char| sign == '>' || sign.is_alphabetic())
        || (rest.starts_with(' ') && !rest.trim_start().starts_with('-'));
    if is_dash { rest.trim_start_matches(is_lead) } else { text }
}

/// The meaning of the sentence that `text` is, perhaps after numbering or a label.
fn after_any_label(text: &str, rules: Rules) -> Result<Feedback, Cause> {
    let label_end =
        text.find([':', ')', '.', '-', '=']).filter(|&end| !lexicon::has_verdict(&text[..end]));
    grammar::read(text, rules).or_else(|cause| match label_end {
        Some(end) => grammar::read(&text[end..], rules),
        None => Err(cause),
    })
}

/// What is wrong with a line that has a meaning but no code that could be found.
fn meaning_without_code(text: &str, rules: Rules) -> Option<Cause> {
    if text.len() > LONGEST_CLUE {
        return None;
    }
    let is_mistyped_code = |word: &str| {
        let digits = word.matches(|sign: char| sign.is_ascii_digit()).count();
        digits > 1
            && word.chars().all(|sign| sign.is_ascii_digit() || "OoIl".contains(sign))
            && digits < word.len()
    };
    let is_stuck_to_letters = |word: &str| {
        word.contains(char::is_alphabetic)
            && word.split(|sign: char| !sign.is_ascii_digit()).any(|digits| digits.len() > 2)
    };
    let mut words = text.split(|sign: char| !sign.is_alphanumeric());
    let has_verdict = lexicon::has_verdict(text);
    if words.any(|word| is_mistyped_code(word) || (has_verdict && is_stuck_to_letters(word))) {
        return Some(Cause::MistypedCode);
    }
    if let Some((head, tail)) = text.split_once(['=', ':']) {
        let is_lone_number = tail.trim().parse::<u32>().is_ok();
        if rules.parse_feedback(tail).is_ok() && !is_lone_number && !head.trim().is_empty() {
            return Some(rules.parse_code(head).err().map_or(Cause::NoCode, Cause::Code));
        }
    }
    // After a code that is mistyped otherwise, the sentence starts at a sign or at the word after a digit.
    let is_before_a_start = |sign: char| !sign.is_alphabetic() && sign != ' ';
    let starts = text.match_indices(is_before_a_start).map(|(place, sign)| place + sign.len());
    let mut sentences = std::iter::once(0).chain(starts).map(|start| &text[start..]);
    let is_whole =
        |sentence: &str| lexicon::has_verdict(sentence) && grammar::read(sentence, rules).is_ok();
    sentences.any(is_whole).then_some(Cause::NoCode)
}
