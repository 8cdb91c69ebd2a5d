//! What the board keeps beside a table, none of which is part of the game.

use std::cell::Cell;

use mastermind_play::{Action, Refusal, words};

use crate::tui::draw::{Canvas, Column, Tone};
use crate::tui::input::{Input, Key};

/// What an input asks for.
pub enum Intent {
    Nothing,
    Act(Action),
    Refuse(Refusal),
    Copy(String),
    Leave,
}

/// What the next key answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    GiveUp,
    CrossOut,
}

/// How far the page of full text is scrolled.
#[derive(Debug, Default)]
pub struct Reading {
    pub top: usize,
    /// The furthest that it can be, which only drawing finds out.
    pub last_top: Cell<usize>,
}

#[derive(Debug, Default)]
pub struct Ui {
    pub question: Option<Question>,
    /// Why the last input was refused.
    pub refusal: Option<Refusal>,
    /// How many rows above the current one the player has scrolled.
    pub scrolled: usize,
    /// The move of the review that the player has turned to.
    pub selected: Option<usize>,
    /// The marked line of the analysis board's list.
    pub choice: usize,
    pub reading: Option<Reading>,
    pub has_closed_share: bool,
    /// The last input copied something.
    pub has_copied: bool,
}

impl Ui {
    /// Scrolls a board of `rows` rows, and says whether `input` did. Any other input scrolls back.
    pub fn scroll(&mut self, input: &Input, rows: usize) -> bool {
        let step = match input {
            Input::Key(Key::PageUp) => Some(-5),
            Input::Key(Key::PageDown) => Some(5),
            Input::Scroll(step) => Some(*step),
            _ => None,
        };
        self.scrolled = step.map_or(0, |step| self.scrolled.saturating_add_signed(-step).min(rows));
        step.is_some()
    }

    /// Says whether there was a refusal to show.
    pub fn show_refusal(&self, canvas: &mut Canvas<'_>, column: &mut Column) -> bool {
        let Some(refusal) = &self.refusal else { return false };
        let tone = if matches!(refusal, Refusal::Repeated(_)) { Tone::Warning } else { Tone::Bad };
        column.text(canvas, &words::capitalize(&refusal.to_string()), tone);
        true
    }

    pub fn show_how_to_copy(&self, canvas: &mut Canvas<'_>, column: &mut Column) {
        if self.has_copied {
            column.text(canvas, "Copied, if your terminal allows it.", Tone::Good);
        } else {
            column.text(canvas, "Press c to copy it.", Tone::Plain);
        }
        column.text(canvas, "It is also printed when you quit.", Tone::Quiet);
    }
}
