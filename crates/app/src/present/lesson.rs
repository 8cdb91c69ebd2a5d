//! What there is to learn from a poor guess.

use mastermind_coach::lesson::{Lesson, changed_places};
use mastermind_core::Code;
use mastermind_solver::Verdict;
use mastermind_text::sentence;

use super::Presenter;
use crate::screen::{Block, Control, Pegs, Tone};

impl Presenter<'_> {
    /// The verdict in `opening`, what to notice, the rule, and the repair as a picture. If there is a
    /// repair, the first of `buttons` tries it.
    pub(super) fn lesson(
        &self,
        opening: &str,
        (guess, verdict): (Code, Verdict),
        lesson: &Lesson,
        mut buttons: Vec<Control>,
    ) -> Vec<Block> {
        let mut blocks =
            vec![self.text(Tone::of(verdict), sentence![opening, " ", &lesson.notice])];
        blocks.extend(
            lesson.advice.as_ref().map(|advice| self.text(Tone::Accent, format!("{advice}."))),
        );
        if let Some(repair) = lesson.repair {
            let pegs =
                |code| Pegs { lit: changed_places(guess, repair), ..Pegs::new(self.rules, code) };
            blocks.push(Block::Repair {
                played: ("Played".into(), pegs(guess)),
                better: ("Better".into(), pegs(repair)),
                button: (!buttons.is_empty()).then(|| buttons.remove(0).into()),
            });
        }
        blocks.extend((!buttons.is_empty()).then_some(Block::Buttons { buttons }));
        blocks
    }

    /// Lights up the rows and pegs that the lesson cites, if there is one.
    pub(super) fn light_lesson(&mut self, lesson: Option<&Lesson>) {
        if let Some(lesson) = lesson {
            self.board().light(&lesson.notice);
        }
    }
}
