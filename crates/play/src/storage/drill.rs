//! A position to practice on, as it is stored.

use mastermind_coach::habit::Habit;
use mastermind_core::{Clue, Code, Rules};
use mastermind_text::words::{read_rows, write_rows};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub rows: Vec<Clue>,
    /// The number of the game that the position comes from, if any.
    pub game: Option<i64>,
    /// The guess to do better than: the one played in that game, or a tempting one.
    pub played: Option<Code>,
    /// The habit that the drill trains, or `None` if the mistake was a fine point that shows no habit.
    pub habit: Option<Habit>,
    /// The guesses that were lost against perfect play in this position.
    pub loss: f64,
    /// How many more times the drill must be solved at the first try. At 0 it is mastered.
    pub needed: u8,
}

impl Drill {
    /// The drill's rows in digits, which identify it among the drills with the same rules.
    pub fn position(&self) -> String {
        write_rows(&self.rows)
    }

    /// Reads the rows that `position` wrote. Returns `None` unless they are valid and leave the game
    /// unfinished.
    pub fn read_position(rules: Rules, text: &str) -> Option<Vec<Clue>> {
        let rows = read_rows(rules, text)?;
        (rows.len() < rules.guesses() && !rows.iter().any(|row| row.is_win())).then_some(rows)
    }
}
