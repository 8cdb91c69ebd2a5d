//! Deciding which lines of a text are its clues, and which reading of each line applies.

use std::collections::BTreeMap;

use mastermind_core::{Fault, Rules};

use super::line::{Line, has_any};
use super::readings::{Reading, Readings};
use super::stated::{self, Statement};
use super::{Cause, ReadError, asides, codes, lexicon};
use crate::link::MOST_ROWS;

/// The code length with which the most lines can be read, or else the length that most lines seem to hold.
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

type Chosen<'a> = Vec<(&'a Line, &'a Reading)>;

/// The lines of a text, sorted by what they are.
pub(super) struct Selection<'a> {
    pub pegs: usize,
    /// Each clue with its one reading that has a code of `pegs`.
    pub clues: Chosen<'a>,
    pub statements: Vec<(&'a Line, Statement)>,
    pub left_out: Vec<&'a Line>,
}

impl<'a> Selection<'a> {
    pub fn of(
        lines: &'a [Line],
        readings: &'a [Readings],
        rules: Rules,
        pegs: usize,
    ) -> Result<Self, ReadError> {
        let mut selection =
            Self { pegs, clues: Vec::new(), statements: Vec::new(), left_out: Vec::new() };
        let mut is_past_the_clues = false;
        let last_clue = readings.iter().rposition(|readings| !readings.clear.is_empty());
        for (index, (line, readings)) in lines.iter().zip(readings).enumerate() {
            let has_clues = !selection.clues.is_empty();
            let has_clues_below = last_clue.is_some_and(|last| index < last);
            is_past_the_clues |= has_clues
                && (asides::opens_the_solution(&line.text)
                    || (readings.is_solution_line() && !has_clues_below));
            let sorted = match readings.choose(pegs) {
                chosen if is_past_the_clues => selection.take_explanation(line, chosen),
                Ok(Some(_)) if selection.clues.len() == MOST_ROWS => {
                    return Err(ReadError::TooManyRows);
                }
                Ok(Some(reading)) => selection.take_clue(line, reading),
                _ if readings.is_solution_line() => {
                    selection.left_out.push(line);
                    Ok(())
                }
                Ok(None) if has_clues && line.opens_a_puzzle() => Err(Cause::SecondPuzzle),
                Ok(None) => selection.take_prose(line, has_clues_below),
                Err(cause) => {
                    // Between two clues, a number as long as their codes is most likely another clue.
                    let is_prose = (pegs <= rules.pegs() && line.lists_the_colors(rules))
                        || (readings.are_talk(pegs) && !(has_clues && has_clues_below))
                        || (!readings.may_hold_a_clue(pegs)
                            && stated::states_a_rule(&line.text, pegs));
                    if is_prose { selection.take_prose(line, has_clues_below) } else { Err(cause) }
                }
            };
            // If a text has no clue at all, it is more helpful to say so than to blame a line of its prose.
            match sorted {
                Err(Cause::UnknownRule | Cause::OtherLegend) if last_clue.is_none() => {}
                sorted => sorted.map_err(|cause| line.refuse(cause))?,
            }
        }
        if selection.clues.is_empty() { Err(ReadError::NoClues) } else { Ok(selection) }
    }

    /// Takes a clue, and any rules stated before its code, as when a whole puzzle is one line.
    fn take_clue(&mut self, line: &'a Line, reading: &'a Reading) -> Result<(), Cause> {
        let statements = stated::statements(&line.text[..reading.lead], self.pegs)?;
        self.statements.extend(statements.into_iter().map(|statement| (line, statement)));
        self.clues.push((line, reading));
        Ok(())
    }

    fn take_prose(&mut self, line: &'a Line, has_clues_below: bool) -> Result<(), Cause> {
        let mut statements = stated::statements(&line.text, self.pegs)?;
        // A length stated after the last clue is ignored: "Try our 4-digit puzzle next" is about
        // another puzzle.
        statements
            .retain(|statement| has_clues_below || !matches!(statement, Statement::Length(_)));
        if statements.is_empty() && line.is_filled() {
            self.left_out.push(line);
        }
        self.statements.extend(statements.into_iter().map(|statement| (line, statement)));
        Ok(())
    }

    /// Takes a line of a page's solution, which repeats the clues and speaks of codes in its own way.
    /// Only a ban on repeats is taken from it, because a note with that rule often closes a page.
    fn take_explanation(
        &mut self,
        line: &'a Line,
        chosen: Result<Option<&Reading>, Cause>,
    ) -> Result<(), Cause> {
        let is_known = |reading: &Reading| {
            let mut known = self.clues.iter().map(|(_, known)| (&known.code, known.feedback));
            known.any(|known| known == (&reading.code, reading.feedback))
        };
        let has_new_code = || {
            let is_known = |code: &str| self.clues.iter().any(|(_, known)| known.code == code);
            codes::in_digits(&line.text)
                .iter()
                .any(|found| found.pegs == self.pegs && !is_known(&found.code))
        };
        let is_new_clue = match chosen {
            Ok(reading) => reading.is_some_and(|reading| !is_known(reading)),
            // "042: all correct" is the solution itself.
            Err(cause) => {
                cause.is_incomplete_clue() && has_new_code() && !has_any(&line.words(), &["all"])
            }
        };
        if is_new_clue {
            return Err(Cause::AfterTheSolution);
        }
        let ban = Statement::Repeats(false);
        match stated::statements(&line.text, self.pegs) {
            Ok(statements)
                if statements.contains(&ban) && !lexicon::speaks_of_places(&line.text) =>
            {
                self.statements.push((line, ban))
            }
            _ => self.left_out.extend(line.is_filled().then_some(line)),
        }
        Ok(())
    }

    /// Whether any clue is a sentence, as the clues of a published puzzle are.
    pub fn is_puzzle(&self) -> bool {
        self.clues.iter().any(|(_, reading)| reading.is_sentence)
    }

    pub fn is_in_digits(&self) -> bool {
        self.clues.iter().all(|(_, reading)| reading.is_in_digits())
    }

    /// The first line whose guess breaks a ban on repeats in `rules`.
    pub fn first_guess_with_a_repeat(&self, rules: Rules) -> Option<&'a Line> {
        let repeats = |code: &str| {
            rules.parse_code(code).is_err_and(|error| {
                error.faults().iter().any(|fault| matches!(fault, Fault::Repeat(_)))
            })
        };
        self.clues.iter().find(|(_, reading)| repeats(&reading.code)).map(|(line, _)| *line)
    }
}

/// Refuses clues whose first digits may only number the lines, as in `1 6 8 2`, `2 6 1 4` and `3 2 0 6`.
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

/// Refuses rows that may have a third count. `4 1 7 1 0 2` may be the code 4171 with two counts, or 417
/// with a third count of absent digits. The second reading is likely if the three counts add up to the
/// length in every row.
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
