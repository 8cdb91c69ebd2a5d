//! The rows of a lock as sentences, and links to rows.

use mastermind_core::Clue;
use mastermind_text::clue_text::lock;
use mastermind_text::{link, sentence};

use super::Presenter;
use crate::input::Command;
use crate::screen::{Control, Role, Tone};

impl Presenter<'_> {
    pub(super) fn caption_rows(&mut self, rows: &[Clue]) {
        if self.vocabulary.is_lock() {
            for (row, clue) in self.board().rows.iter_mut().zip(rows) {
                row.caption = Some(lock::sentence(*clue));
            }
        }
    }

    /// Lists a lock's clues beside the board in a terminal, whose board has no room for sentences.
    pub(super) fn list_clues(&mut self, rows: &[Clue]) {
        if self.vocabulary.is_lock() && self.is_terminal() {
            let clue = |row: &Clue| {
                self.text(Tone::Plain, sentence![row.guess(), " ", lock::sentence(*row)])
            };
            self.card("", rows.iter().map(clue).collect());
        }
    }

    /// Adds a button that shares `address`. A terminal knows of no site, so it copies the bare address,
    /// which its own menu and any site accept.
    pub(super) fn link_button(
        &mut self,
        role: Role,
        label: &str,
        invitation: &str,
        address: String,
    ) -> &mut Control {
        let text = if self.is_terminal() { format!("#{address}") } else { invitation.into() };
        self.button(
            role,
            label,
            "copy a link to these rows",
            self.command_key('#'),
            Command::Share(text, address),
        )
    }

    pub(super) fn puzzle_link(&mut self, role: Role, label: &str, rows: &[Clue]) {
        let given = Vec::from_iter(rows.iter().copied().filter(|row| !row.is_win()));
        self.link_button(
            role,
            label,
            "Can you solve this Mastermind puzzle?",
            link::puzzle(self.rules, &given),
        );
    }
}
