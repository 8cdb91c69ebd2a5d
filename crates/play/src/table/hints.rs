//! Which hint the player has asked for, and which is shown.

use mastermind_coach::hint::{Hint, HintRequest};

use super::session::Session;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hints {
    /// Whether each turn starts with its first hint.
    stay_open: bool,
    /// The step that is asked for in this turn; 0 for none.
    wanted: usize,
    shown: Option<(usize, Hint)>,
}

impl Hints {
    /// Asks for the next step, if there is one.
    pub fn ask(&mut self, session: &Session) {
        let is_at_end = if session.mode().is_puzzle() {
            self.shown().is_some_and(|hint| !hint.has_more)
        } else {
            self.wanted == 2
        };
        self.wanted += usize::from(!is_at_end);
    }

    pub fn are_open(&self) -> bool {
        self.wanted > 0
    }

    pub fn toggle(&mut self) {
        self.stay_open = !self.are_open();
        self.new_turn();
    }

    pub fn new_turn(&mut self) {
        (self.wanted, self.shown) = (usize::from(self.stay_open), None);
    }

    fn shown_step(&self) -> usize {
        self.shown.as_ref().map_or(0, |(step, _)| *step)
    }

    pub fn is_waiting(&self) -> bool {
        self.wanted > self.shown_step()
    }

    pub fn request(&self, session: &Session) -> Option<HintRequest> {
        self.is_waiting().then(|| HintRequest {
            rules: session.rules(),
            rows: session.rows().to_vec(),
            step: self.wanted,
            is_puzzle: session.mode().is_puzzle(),
        })
    }

    pub fn answered(&mut self, hint: Hint) {
        self.shown = Some((self.wanted, hint));
    }

    pub fn cancel(&mut self) {
        self.wanted = self.shown_step();
        self.stay_open &= self.are_open();
    }

    pub fn shown(&self) -> Option<&Hint> {
        self.shown.as_ref().map(|(_, hint)| hint)
    }
}
