//! Reading clues as people paste them: a code and its meaning, in a notation or in an English sentence.
//!
//! Each line is either read, refused, or found not to be a clue. An unclear line is never guessed at.

mod asides;
mod board;
mod codes;
mod error;
mod grammar;
mod heading;
mod language;
mod lettered;
mod lexicon;
mod line;
mod lines;
pub mod lock;
mod meaning;
mod notation;
mod other_numbers;
mod readings;
mod selection;
mod stated;
mod symbols;
mod table;
mod terms;

use board::has_digits;
pub use error::{Cause, ReadError};
use line::Line;
use mastermind_core::internal::{AnswerReader, Vocabulary};
use mastermind_core::{Clue, Keys, Rules};
use readings::{Reading, Readings};
use selection::{Selection, check_numbering, check_third_count, most_common_length};

use crate::link;
use crate::words::{self, count};

pub const MOST_BYTES: usize = 64_000;
/// The summary quotes up to this many unused lines, and only counts them if there are more.
const MOST_QUOTED: usize = 4;
const QUOTED_LENGTH: usize = 28;

/// The board that a text is read for.
#[derive(Clone, Copy, Debug)]
pub enum Board {
    /// The user named this board, so only a link, which carries its rules, replaces it.
    Given(Rules),
    /// This board is used if the text suits it. Otherwise the rules are worked out from the text.
    Usual(Rules),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    /// For each row, the line of the text in which it stands, counted from 1.
    pub lines: Vec<usize>,
    /// The lines that were not used, such as a title: the number and the start of each.
    pub left_out: Vec<(usize, String)>,
    /// Whether any clue is a sentence, as the clues of a published puzzle are.
    pub is_puzzle: bool,
}

impl Pasted {
    fn of(selection: &Selection<'_>, rules: Rules) -> Result<Self, ReadError> {
        let row = |(line, reading): &(&Line, &Reading)| {
            let guess =
                rules.parse_code(&reading.code).map_err(|error| line.refuse(error.into()))?;
            Ok(Clue::new(guess, reading.feedback))
        };
        let quote = |line: &&Line| (line.number, line.quoted(QUOTED_LENGTH));
        Ok(Self {
            rules,
            rows: selection.clues.iter().map(row).collect::<Result<_, ReadError>>()?,
            lines: selection.clues.iter().map(|(line, _)| line.number).collect(),
            left_out: selection.left_out.iter().map(quote).collect(),
            is_puzzle: selection.is_puzzle(),
        })
    }

    /// What was taken from the text and what was not, so that a misreading can be seen.
    pub fn summary(&self) -> String {
        let rules = self.rules;
        let names = Vec::from_iter(rules.palette().map(|color| rules.name(color)));
        let choices = match (names.iter().min(), names.iter().max()) {
            (Some(low), Some(high)) if has_digits(rules) => {
                format!("from {low} to {high}")
            }
            _ => format!("in {}", count(rules.colors(), rules.color_noun())),
        };
        let quoted = self.left_out.iter().map(|(_, start)| format!("\"{start}\""));
        let left_out = match self.left_out.len() {
            0 => String::new(),
            1..=MOST_QUOTED => format!(" Not used: {}.", words::list(quoted, "and")),
            lines => format!(" Not used: {lines} other lines."),
        };
        let repeats = if rules.repeats() { "" } else { ", none twice" };
        let pegs = count(rules.pegs(), Vocabulary::of(rules).peg_noun());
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
    if let Some(address) = link::address_in(text, &[link::POSITION, link::PUZZLE])
        && let Some((_, position)) = address.split_once('=')
    {
        let (rules, rows) = link::read_position(position)?;
        let (lines, is_puzzle) = (vec![1; rows.len()], Vocabulary::of(rules).is_lock());
        return Ok(Pasted { rules, rows, lines, left_out: Vec::new(), is_puzzle });
    }
    let lines = lines::of(text);
    let names_bulls = board::is_bulls_and_cows(&lines);
    let lines = table::apply_headings(&lines)?;
    let board = match board {
        Board::Given(_) => board,
        Board::Usual(usual) => {
            let keys = if names_bulls { Keys::BullsCows } else { usual.keys() };
            let usual = usual.edit().keys(keys).build().unwrap_or(usual);
            Board::Usual(symbols::board_for(&lines, usual)?)
        }
    };
    let (Board::Given(rules) | Board::Usual(rules)) = board;
    let mut answers = AnswerReader::default();
    // The lines are read twice, because a later answer can show what a lone B means in an earlier one.
    let _only_to_learn = Readings::of_all(&lines, rules, &mut answers);
    let readings = Readings::of_all(&lines, rules, &mut answers);
    let pegs = match board {
        Board::Given(rules) => rules.pegs(),
        Board::Usual(rules) => most_common_length(&readings, rules.pegs()),
    };
    let mut selection = Selection::of(&lines, &readings, rules, pegs)
        .map_err(|error| language::refusal(&lines, &readings).unwrap_or(error))?;
    if let Board::Usual(usual) = board {
        check_numbering(&selection.clues, usual)?;
        check_third_count(&selection.clues)?;
    }
    // A title that names Bulls and Cows sets the rules, so it does not count as unused.
    selection
        .left_out
        .retain(|line| !(names_bulls && board::is_bulls_and_cows(std::slice::from_ref(line))));
    Pasted::of(&selection, board::rules_for(&selection, board, names_bulls)?)
}
