//! Rows that may be scored wrongly, each with the answers that would mend it.

use mastermind_coach::mending::{Conflict, Mend, Mistake, NO_MISTAKE};
use mastermind_core::Clue;
use mastermind_core::internal::describe;
use mastermind_play::table::Action;
use mastermind_text::words::{self, Sentence};

use super::Presenter;
use crate::screen::{Answer, Bar, Row, Tone};

pub(super) const HEADING: &str = "Fix a row";

impl Presenter<'_> {
    /// Says why no code fits, and returns the answers that would mend a row.
    pub(super) fn conflict(&mut self, conflict: &Conflict) -> Vec<Answer> {
        self.say(Tone::Bad, conflict.summary());
        for &row in &conflict.suspects {
            self.board().flag(row);
        }
        for &row in &conflict.clashing {
            self.board().light(&Sentence::default().citing(row, Vec::new()));
        }
        let most = conflict.mends.iter().map(|mend| mend.codes).fold(1, u64::max);
        let line = |&Mend { row, clue, codes }: &Mend| {
            self.mend(row, clue, words::rounded(codes), codes as f64 / most as f64)
        };
        conflict.mends.iter().map(line).collect()
    }

    /// Says what a check against the secret has found, and returns the right answers for the wrong rows.
    pub(super) fn mistakes(&mut self, mistakes: &[Mistake]) -> Vec<Answer> {
        if mistakes.is_empty() {
            self.say(Tone::Good, NO_MISTAKE);
        }
        for mistake in mistakes {
            self.say(Tone::Bad, &mistake.text);
            self.board().flag(mistake.row);
        }
        mistakes
            .iter()
            .map(|mistake| self.mend(mistake.row, mistake.right, String::new(), 0.0))
            .collect()
    }

    fn mend(&self, row: usize, clue: Clue, codes: String, share: f64) -> Answer {
        Answer {
            lead: format!("Row {}", row + 1),
            row: Row::of(self.rules, clue),
            bar: Bar::new(describe(self.rules, clue.feedback()), &codes, share),
            percent: codes,
            command: Action::Fix(row, clue.feedback()).into(),
        }
    }
}
