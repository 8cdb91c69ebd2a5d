//! What there is to learn from a poor guess.

use super::Presenter;
use crate::screen::{Block, Control, Pegs, Tone};
use mastermind_coach::lesson::{Lesson, changed_places};
use mastermind_core::Code;
use mastermind_solver::Verdict;
use mastermind_text::sentence;

impl Presenter<'_> {
    /// What to notice, the repair, `buttons`, and what to do next time. It lights up what it cites. With a
    /// repair, the first button is the one that tries it.
    pub(super) fn lesson(
        &mut self,
        opening: &str,
        (guess, verdict): (Code, Verdict),
        lesson: &Lesson,
        mut buttons: Vec<Control>,
    ) -> Vec<Block> {
        self.board().light(&lesson.notice);
        let mut blocks =
            vec![self.text(Tone::of(verdict), sentence![opening, " ", &lesson.notice])];
        if let Some(repair) = &lesson.repair {
            let pegs = |code| Pegs {
                lit: changed_places(guess, repair.guess),
                ..Pegs::new(self.rules, code)
            };
            blocks.push(Block::Repair {
                played: ("Played".into(), pegs(guess)),
                better: ("Better".into(), pegs(repair.guess)),
                button: (!buttons.is_empty()).then(|| buttons.remove(0).into()),
            });
            blocks.push(self.text(Tone::Plain, format!("{}.", repair.change)));
        }
        blocks.extend((!buttons.is_empty()).then_some(Block::Buttons { buttons }));
        blocks.extend(lesson.advice.as_deref().map(|advice| self.text(Tone::Accent, advice)));
        if !lesson.counts.parts().is_empty() {
            blocks.push(self.text(Tone::Quiet, &lesson.counts));
        }
        blocks
    }
}
