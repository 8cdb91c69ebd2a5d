//! The ways in which one line can be a code and its meaning.
//!
//! In `6 8 2 1 digit is right`, only the other lines tell where the code ends. So each place for a
//! code is tried, and the length of code is chosen afterward.

use std::ops::Range;

use mastermind_core::internal::AnswerReader;
use mastermind_core::{Feedback, Rules};

use super::asides::Role;
use super::codes::{Candidate, in_digits, in_names, numbers};
use super::line::{LONGEST_CLUE, Line};
use super::meaning::{self, after_any_label};
use super::{Cause, lexicon};

#[derive(Debug)]
pub(super) struct Reading {
    /// The code in a form that [`Rules::parse_code`] takes.
    pub code: String,
    pub pegs: usize,
    pub feedback: Feedback,
    pub is_sentence: bool,
    /// Whether the digits of the code stand apart.
    pub is_spaced: bool,
    /// The number of bytes at the start of the line that are neither the code nor its meaning.
    pub lead: usize,
    place: Range<usize>,
}

impl Reading {
    pub fn is_in_digits(&self) -> bool {
        self.code.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// A possible code whose meaning could not be read.
#[derive(Debug)]
pub(super) struct Doubt {
    pub pegs: usize,
    pub cause: Cause,
    pub sounds_like_a_clue: bool,
    role: Role,
    place: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Readings {
    pub clear: Vec<Reading>,
    pub doubts: Vec<Doubt>,
    /// The reason to refuse the line if it has a meaning but no code is found.
    without_code: Option<Cause>,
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
            // `1 2 1 0` is far more often a code that lacks its answer than a row of two pegs.
            if is_cut && pegs == 2 && rules.pegs() != 2 && !after.contains(char::is_alphabetic) {
                continue;
            }
            let Ok(board) = rules.edit().symbols(None).board(pegs, 10).build() else { continue };
            let is_meaning_first =
                !after.contains(char::is_alphanumeric) && is_short_verdict(before);
            let read = match is_meaning_first {
                true => after_any_label(before, board).map(|feedback| (feedback, true)),
                false if is_short_verdict(before) && after_any_label(before, board).is_ok() => {
                    Err(Cause::Unclear)
                }
                false => meaning::after_code(after, board, answers),
            };
            match read {
                Ok((feedback, is_sentence)) => {
                    let lead = if is_meaning_first { 0 } else { place.start };
                    clear.push(Reading {
                        code,
                        pegs,
                        feedback,
                        is_sentence,
                        is_spaced,
                        lead,
                        place,
                    });
                }
                Err(_) if is_cut => {}
                Err(cause) => {
                    let is_in_clue_words = is_short_verdict(after)
                        && lexicon::has_amount(after)
                        && lexicon::words(after).is_ok();
                    let opens_a_verdict = pegs > 2
                        && is_short_verdict(after)
                        && after.starts_with([':', ' '])
                        && !before.contains(char::is_alphabetic);
                    let is_row_of_counts = pegs > 2 && is_only_counts(text, after);
                    let sounds_like_a_clue = is_in_clue_words
                        || is_row_of_counts
                        || opens_a_verdict
                        || after.trim_start().starts_with('=');
                    let role = Role::between(before, after);
                    doubts.push(Doubt { pegs, cause, sounds_like_a_clue, role, place });
                }
            }
        }
        Self { clear, doubts, without_code: meaning::without_code(text, rules) }
    }

    pub fn is_solution_line(&self) -> bool {
        self.clear.is_empty() && self.doubts.iter().any(|doubt| doubt.role == Role::Solution)
    }

    /// Whether the line is just talk: it has no meaning, and any code of length `pegs` in it is a mere
    /// number.
    pub fn are_talk(&self, pegs: usize) -> bool {
        self.without_code.is_none() && !self.may_hold_a_clue(pegs)
    }

    pub fn may_hold_a_clue(&self, pegs: usize) -> bool {
        let may_be_a_clue = |doubt: &Doubt| {
            doubt.sounds_like_a_clue || (doubt.pegs == pegs && doubt.role == Role::Clue)
        };
        !self.clear.is_empty() || self.doubts.iter().any(may_be_a_clue)
    }

    /// The reading with a code of `pegs`, or `None` if the line is no clue.
    pub fn choose(&self, pegs: usize) -> Result<Option<&Reading>, Cause> {
        let doubt = self.doubts.iter().find(|doubt| doubt.pegs == pegs);
        if let Some(reading) = self.clear.iter().find(|reading| reading.pegs == pegs) {
            // With two pegs the check is skipped, because two digits before a code are its numbering.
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

/// Whether `line` has no words, and what stands `after` its code is single digits.
fn is_only_counts(line: &str, after: &str) -> bool {
    line.len() <= LONGEST_CLUE
        && !line.contains(char::is_alphabetic)
        && numbers(after).iter().map(Range::len).max() == Some(1)
}
