//! Making a puzzle.

use mastermind_core::{Game, Rules};
use mastermind_solver::{Difficulty, Error, Monitor, Puzzle};
use serde::{Deserialize, Serialize};

use crate::env::DiceState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PuzzleOrder {
    pub rules: Rules,
    pub level: Difficulty,
    pub dice_state: DiceState,
}

impl PuzzleOrder {
    /// The puzzle as a game in which the given rows are played, and one row is left.
    pub fn make(self, monitor: &Monitor) -> Result<Game, Error> {
        let puzzle =
            Puzzle::new_watched(self.rules, self.level, &mut self.dice_state.dice(), monitor)?;
        let rules = self.rules.edit().hard(false).guesses(puzzle.clues().len() + 1).build();
        let mut game = Game::new(rules.expect("a puzzle has few rows"), puzzle.solution())?;
        for clue in puzzle.clues() {
            game.play(clue.guess()).expect("no row of a puzzle is its solution");
        }
        Ok(game)
    }
}
