//! Which hint the player has asked for, and which is shown.

use mastermind_coach::hint::{Hint, HintRequest, Wish};
use serde::{Deserialize, Serialize};

use super::session::Session;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hints {
    /// Whether each turn starts by showing all that is known.
    stay_open: bool,
    wanted: Option<Wish>,
    shown: Option<(Wish, Hint)>,
}

impl Hints {
    /// Asks for a little more than is shown. In a game, the best guess comes last.
    pub fn ask_for_more(&mut self, session: &Session) {
        self.wanted = Some(match &self.shown {
            None if session.mode().is_puzzle() => Wish::PuzzleSteps(1),
            None => Wish::Nudges(1, session.record().draft.marks),
            Some((Wish::PuzzleSteps(count), hint)) => {
                Wish::PuzzleSteps(count + usize::from(hint.has_more_steps()))
            }
            Some((Wish::Nudges(count, marks), hint)) if hint.has_more_steps() => {
                Wish::Nudges(count + 1, *marks)
            }
            Some(_) => Wish::BestGuess,
        });
    }

    pub fn ask_for_best_guess(&mut self) {
        self.wanted = Some(Wish::BestGuess);
    }

    pub fn toggle(&mut self, session: &Session) {
        self.stay_open = self.wanted.is_none();
        self.new_turn(session);
    }

    pub fn new_turn(&mut self, session: &Session) {
        let first = if session.mode().is_puzzle() { Wish::PuzzleSteps(1) } else { Wish::AllFacts };
        (self.wanted, self.shown) = (self.stay_open.then_some(first), None);
    }

    fn shown_wish(&self) -> Option<Wish> {
        self.shown.as_ref().map(|(wish, _)| *wish)
    }

    pub fn is_waiting(&self) -> bool {
        self.wanted != self.shown_wish()
    }

    pub fn request(&self, session: &Session) -> Option<HintRequest> {
        let wish = self.wanted.filter(|_| self.is_waiting())?;
        Some(HintRequest { rules: session.rules(), rows: session.rows().to_vec(), wish })
    }

    pub fn answered(&mut self, hint: Hint) {
        self.shown = self.wanted.map(|wish| (wish, hint));
    }

    pub fn cancel(&mut self) {
        self.wanted = self.shown_wish();
        self.stay_open &= self.wanted.is_some();
    }

    pub fn shown(&self) -> Option<&Hint> {
        self.shown.as_ref().map(|(_, hint)| hint)
    }
}
