//! Clues as people paste them: a code and its meaning, in a notation or in an English sentence.
//!
//! A line is read, refused, or found to be no clue at all. No reading is ever guessed.

mod error;
mod grammar;
mod lexicon;
mod line;
mod lines;
pub mod lock;

use std::collections::BTreeMap;

use mastermind_core::internal::{AnswerReader, ColorKind, is_lock};
use mastermind_core::{Clue, Keys, Preset, Rules, Symbols};

pub use error::{Cause, ReadError};
use line::{Reading, Readings};
use lines::Line;

use crate::words::{self, count};
use crate::{in_symbols, link};

pub const MOST_BYTES: usize = 64_000;
/// As many as the longest board has.
pub const MOST_ROWS: usize = 99;
/// So many lines that are left out are quoted, each up to so many characters.
const MOST_QUOTED: usize = 4;
const QUOTED_LENGTH: usize = 28;

/// The board that a text is read for.
#[derive(Clone, Copy, Debug)]
pub enum Board {
    /// It holds, unless the text is a link, which has its own.
    Given(Rules),
    /// It holds if the text suits it. Otherwise the text tells the pegs and the digits.
    Usual(Rules),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    /// The line, from 1, in which each row stands.
    pub lines: Vec<usize>,
    /// The lines with words that are no clue, such as a title: the number and the start of each.
    pub left_out: Vec<(usize, String)>,
    /// Whether a clue is a sentence, as those of a published puzzle are.
    pub is_puzzle: bool,
}

impl Pasted {
    /// What was taken from the text and what was not, so that a misreading can be seen.
    pub fn summary(&self) -> String {
        let rules = self.rules;
        let names = Vec::from_iter(rules.palette().map(|color| rules.name(color)));
        let choices = match (names.iter().min(), names.iter().max()) {
            (Some(low), Some(high)) if has_digits(rules) => {
                format!("from {low} to {high}")
            }
            _ => format!("in {}", count(rules.colors(), words::color_noun(rules))),
        };
        let quoted = self.left_out.iter().map(|(_, start)| format!("\"{start}\""));
        let left_out = match self.left_out.len() {
            0 => String::new(),
            1..=MOST_QUOTED => format!(" Not used: {}.", words::list(quoted, "and")),
            lines => format!(" Not used: {lines} other lines."),
        };
        let repeats = if rules.repeats() { "" } else { ", none twice" };
        let pegs = count(rules.pegs(), words::peg_noun(rules));
        format!(
            "Read {} for a code of {pegs} {choices}{repeats}.{left_out}",
            count(self.rows.len(), "clue")
        )
    }
}

/// Reads every clue of `text`, or a link to a position.
pub fn read(text: &str, board: Board) -> Result<Pasted, ReadError> {
    if text.len() > MOST_BYTES {
        return Err(ReadError::TooLong);
    }
    if let Some(address) = link::address_in(text)
        && let Some((link::POSITION | link::PUZZLE, position)) = address.split_once('=')
    {
        let (rules, rows) = link::read_position(position)?;
        let (lines, is_puzzle) = (vec![1; rows.len()], is_lock(rules));
        return Ok(Pasted { rules, rows, lines, left_out: Vec::new(), is_puzzle });
    }
    let (Board::Given(rules) | Board::Usual(rules)) = board;
    let lines = lines::of(text);
    let mut answers = AnswerReader::default();
    // A later answer can tell what an earlier one means by a lone B.
    let _only_to_learn = Readings::of_all(&lines, rules, &mut answers);
    let readings = Readings::of_all(&lines, rules, &mut answers);
    let pegs = match board {
        Board::Given(rules) => rules.pegs(),
        Board::Usual(rules) => most_common_length(&readings, rules.pegs()),
    };
    let (clues, mut left_out) = choose(&lines, &readings, rules, pegs)?;
    let is_puzzle = clues.iter().any(|(_, reading)| reading.is_sentence);
    let rules = match board {
        Board::Given(rules) => rules,
        Board::Usual(usual) => {
            check_numbering(&clues)?;
            rules_for(&clues, &lines, usual, is_puzzle)
        }
    };
    let rules = in_words_of(rules, &clues);
    left_out
        .retain(|line| line.range_of_digits().is_none_or(|range| Some(range) != rules.symbols()));
    let row = |(line, reading): &(&Line, &Reading)| {
        let guess = rules.parse_code(&reading.code).map_err(|error| line.refuse(error.into()))?;
        Ok(Clue::new(guess, reading.feedback))
    };
    Ok(Pasted {
        rules,
        rows: clues.iter().map(row).collect::<Result<_, ReadError>>()?,
        lines: clues.iter().map(|(line, _)| line.number).collect(),
        left_out: left_out.iter().map(|line| (line.number, line.quoted(QUOTED_LENGTH))).collect(),
        is_puzzle,
    })
}

/// The length of code with which the most lines can be read, or else that most seem to hold.
fn most_common_length(readings: &[Readings], usual: usize) -> usize {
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

/// The one reading of each line that has a code of `pegs`, and the other lines that have words.
fn choose<'a>(
    lines: &'a [Line],
    readings: &'a [Readings],
    rules: Rules,
    pegs: usize,
) -> Result<(Chosen<'a>, Vec<&'a Line>), ReadError> {
    let (mut clues, mut left_out) = (Vec::new(), Vec::new());
    let mut is_past_the_clues = false;
    for (line, readings) in lines.iter().zip(readings) {
        is_past_the_clues |= !clues.is_empty() && line.opens_the_solution();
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
            Err(cause) => return Err(line.refuse(cause)),
            Ok(None) if !clues.is_empty() && line.opens_a_puzzle() => {
                return Err(line.refuse(Cause::SecondPuzzle));
            }
            Ok(None) => left_out.extend(line.has_words().then_some(line)),
        }
    }
    if clues.is_empty() { Err(ReadError::NoClues) } else { Ok((clues, left_out)) }
}

/// In `1 6 8 2`, `2 6 1 4` and `3 2 0 6`, the first digits may only number the lines.
fn check_numbering(clues: &Chosen<'_>) -> Result<(), ReadError> {
    let is_numbered = |(number, (_, reading)): (usize, &(&Line, &Reading))| {
        reading.is_spaced && reading.is_sentence && reading.code.starts_with(&number.to_string())
    };
    match &clues[..] {
        [(first, _), _, _, ..] if (1..).zip(clues).all(is_numbered) => {
            Err(first.refuse(Cause::MayBeNumbering))
        }
        _ => Ok(()),
    }
}

fn has_digits(rules: Rules) -> bool {
    ColorKind::of(rules) == ColorKind::Digit
}

/// Ten colors that are written as digits are digits.
fn in_words_of(rules: Rules, clues: &Chosen<'_>) -> Rules {
    let are_digits = clues.iter().all(|(_, reading)| reading.is_in_digits());
    if are_digits && !has_digits(rules) && rules.symbols().is_none() {
        in_symbols(rules, Preset::Lock.rules().symbols())
    } else {
        rules
    }
}

/// A sentence about digits is about a lock, even if its digits happen to be those of the usual board.
fn rules_for(clues: &Chosen<'_>, lines: &[Line], usual: Rules, is_puzzle: bool) -> Rules {
    let fits = |rules: &Rules| {
        let any_repeats = rules.edit().repeats(true).build().unwrap_or(*rules);
        clues.iter().all(|(_, reading)| any_repeats.parse_code(&reading.code).is_ok())
    };
    let are_digits = clues.iter().all(|(_, reading)| reading.is_in_digits());
    if !are_digits {
        return usual;
    }
    let with = |digits: Option<Symbols>| {
        let keys = if is_puzzle { Keys::BlackWhite } else { usual.keys() };
        usual.edit().symbols(digits).board(clues[0].1.pegs, digits?.count()).keys(keys).build().ok()
    };
    let stated = lines.iter().find_map(Line::range_of_digits).and_then(|range| with(Some(range)));
    let suited = Some(usual).filter(|usual| has_digits(*usual) || !is_puzzle);
    let lock = || with(Preset::Lock.rules().symbols());
    stated.filter(fits).or(suited.filter(fits)).or_else(lock).unwrap_or(usual)
}
