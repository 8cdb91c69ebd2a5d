//! The unfinished row that is stored with a game.

use mastermind_coach::marks::Marks;
use mastermind_core::{Code, Color};
use serde::{Deserialize, Serialize};

/// The player's work on the row that is not submitted yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub pegs: [Option<Color>; 10],
    /// The places whose peg stays for the next row.
    pub held: [bool; 10],
    pub marks: Marks,
}

impl Draft {
    /// The draft for the next row after the guess `played`. Only the pegs in held places carry over.
    pub(crate) fn after(mut self, played: Code) -> Self {
        for (place, peg) in self.pegs.iter_mut().enumerate() {
            *peg = played.pegs().get(place).copied().filter(|_| self.held[place]);
        }
        self
    }
}
