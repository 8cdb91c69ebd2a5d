//! Which lines of a text are its clues, and which reading of each one holds.

use std::collections::BTreeMap;

use mastermind_core::Rules;

use super::line::Line;
use super::readings::{Reading, Readings};
use super::{Cause, MOST_ROWS, ReadError};

/// The length of code with which the most lines can be read, or else that most seem to hold.
pub(super) fn most_common_length(readings: &[Readings], usual: usize) -> usize {
    let mut votes: BTreeMap<usize, (usize, usize)> = BTreeMap::new();
    for line in readings {
        for reading in &line.clear {
            votes.entry(reading.pegs).or_default().0 += 1;
        }
        for doubt in line.doubts.iter().filter(|doubt| doubt.sounds_like_a_clue) {
            votes.entry(doubt.pegs).or_default().1 += 1;
        }
    }
    let winner = votes.into_iter().rev().max_by_key(|&(pegs, votes)| (votes, pegs == usual));
    winner.map_or(usual, |(pegs, _)| pegs)
}

pub(super) type Chosen<'a> = Vec<(&'a Line, &'a Reading)>;

/// The one reading of each line that has a code of `pegs`, and the other lines that are filled.
pub(super) fn choose<'a>(
    lines: &'a [Line],
    readings: &'a [Readings],
    rules: Rules,
    pegs: usize,
) -> Result<(Chosen<'a>, Vec<&'a Line>), ReadError> {
    let (mut clues, mut left_out) = (Vec::new(), Vec::new());
    let mut is_past_the_clues = false;
    let last_clue = readings.iter().rposition(|readings| !readings.clear.is_empty()).unwrap_or(0);
    for (index, (line, readings)) in lines.iter().zip(readings).enumerate() {
        let is_among_clues = !clues.is_empty() && index < last_clue;
        let opens_the_solution =
            line.opens_the_solution() || (readings.give_the_solution() && !is_among_clues);
        is_past_the_clues |= !clues.is_empty() && opens_the_solution;
        let is_known = |reading: &Reading| {
            let is_same = |(_, known): &(_, &Reading)| {
                (&known.code, known.feedback) == (&reading.code, reading.feedback)
            };
            clues.iter().any(is_same)
        };
        match readings.choose(pegs) {
            Ok(Some(reading)) if is_past_the_clues && !is_known(reading) => {
                return Err(line.refuse(Cause::AfterTheSolution));
            }
            // The solution of a page repeats its clues, and speaks of codes in its own way.
            _ if is_past_the_clues => left_out.push(line),
            Ok(Some(_)) if clues.len() == MOST_ROWS => return Err(ReadError::TooManyRows),
            Ok(Some(reading)) => clues.push((line, reading)),
            Err(_) if pegs <= rules.pegs() && line.lists_the_colors(rules) => left_out.push(line),
            Err(_) if readings.give_the_solution() => left_out.push(line),
            Err(_) if !is_among_clues && readings.are_talk(pegs) => left_out.push(line),
            Err(cause) => return Err(line.refuse(cause)),
            Ok(None) if !clues.is_empty() && line.opens_a_puzzle() => {
                return Err(line.refuse(Cause::SecondPuzzle));
            }
            Ok(None) => left_out.extend(line.is_filled().then_some(line)),
        }
    }
    if clues.is_empty() { Err(ReadError::NoClues) } else { Ok((clues, left_out)) }
}

/// In `1 6 8 2`, `2 6 1 4` and `3 2 0 6`, the first digits may only number the lines.
pub(super) fn check_numbering(clues: &Chosen<'_>, usual: Rules) -> Result<(), ReadError> {
    let is_numbered = |(number, (_, reading)): (usize, &(&Line, &Reading))| {
        let has_doubtful_length = reading.is_sentence || reading.pegs != usual.pegs();
        reading.is_spaced && has_doubtful_length && reading.code.starts_with(&number.to_string())
    };
    match &clues[..] {
        [(first, _), _, _, ..] if (1..).zip(clues).all(is_numbered) => {
            Err(first.refuse(Cause::MayBeNumbering))
        }
        _ => Ok(()),
    }
}

/// `4 1 7 1 0 2` may be the code 4171 with two counts, or 417 with a third count of absent digits.
/// The second reading is likely if the three counts add up to the length in every row.
pub(super) fn check_third_count(clues: &Chosen<'_>) -> Result<(), ReadError> {
    let adds_up = |(line, reading): &(&Line, &Reading)| {
        let last_digit = reading.code.chars().last().and_then(|digit| digit.to_digit(10));
        let answered = reading.feedback.black() + reading.feedback.white();
        reading.is_spaced
            && !line.text.contains(|sign: char| sign.is_alphabetic() || "=:".contains(sign))
            && last_digit.is_some_and(|digit| digit as usize + answered == reading.pegs - 1)
    };
    match &clues[..] {
        [(first, _), _, ..] if clues.iter().all(adds_up) => {
            Err(first.refuse(Cause::MayHaveThirdCount))
        }
        _ => Ok(()),
    }
}
