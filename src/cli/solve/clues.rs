//! The rows that `solve` is given: as arguments, or as a text on stdin.

use std::io::IsTerminal;
use std::path::Path;

use anyhow::Result;
use mastermind_core::{Clue, Rules};
use mastermind_text::clue_text::{self, Board, MOST_BYTES, Pasted, ReadError};

use crate::cli::args::RuleArgs;
use crate::cli::in_file::{self, TooLarge};
use crate::cli::settings;
use crate::failure::Usage;
use crate::stderr::note;

pub struct Clues {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    /// How the rows were read, if they came as a text.
    pub pasted: Option<Pasted>,
}

impl Clues {
    pub fn read(flags: &RuleArgs, arguments: &[String]) -> Result<Self> {
        let rules = flags.rules()?;
        if !arguments.iter().any(|argument| argument == "-") {
            let rows = settings::clues(rules, arguments)?;
            let rules =
                settings::as_typed(rules, arguments.iter().map(|clue| settings::guess_of(clue)));
            return Ok(Self { rules, rows, pasted: None });
        }
        if arguments.len() > 1 {
            return Err(
                Usage::of("- reads all clues from stdin, so no other clue goes with it").into()
            );
        }
        if std::io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("Paste the clues, and end with {end} on a new line."));
        }
        // The limit is doubled because a text in UTF-16 can have twice as many bytes.
        let text = match in_file::text(Path::new("-"), 2 * MOST_BYTES as u64 + 2) {
            Err(error) if error.is::<TooLarge>() => {
                return Err(Usage::of(ReadError::TooLong).into());
            }
            text => text?,
        };
        let board = if flags.has_board_flag() { Board::Given(rules) } else { Board::Usual(rules) };
        let mut pasted = clue_text::read(&text, board).map_err(Usage::of)?;
        // A text brings its own rule on repeats, but an explicit --no-repeats overrides it.
        if !rules.repeats() && pasted.rules.repeats() {
            let banned = pasted.rules.edit().repeats(false).build().map_err(Usage::of)?;
            pasted = clue_text::read(&text, Board::Given(banned)).map_err(Usage::of)?;
        }
        Ok(Self { rules: pasted.rules, rows: pasted.rows.clone(), pasted: Some(pasted) })
    }

    pub fn are_a_puzzle(&self) -> bool {
        self.pasted.as_ref().is_some_and(|pasted| pasted.is_puzzle)
    }
}
