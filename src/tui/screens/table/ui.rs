//! What the board keeps beside a table, none of which is part of the game.

use mastermind_play::{Action, Refusal, words};

use crate::tui::draw::{Canvas, Column, Tone};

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

#[derive(Debug, Default)]
pub struct Ui {
    pub question: Option<Question>,
    /// Why the last input was refused.
    pub refusal: Option<Refusal>,
    /// How many rows above the current one the player has scrolled.
    pub scrolled: usize,
    /// The move of the review that is shown.
    pub selected: usize,
    pub has_closed_share: bool,
    /// The last input copied something.
    pub has_copied: bool,
}

impl Ui {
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
