//! A position to practice on, as it is stored.

use mastermind_coach::habit::Habit;
use mastermind_text::words::{read_rows, write_rows};

use mastermind_core::{Clue, Code, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub rows: Vec<Clue>,
    /// The game that it comes from.
    pub game: Option<i64>,
    /// The guess to do better than: the one played in that game, or a tempting one.
    pub played: Option<Code>,
    /// `None` for a fine point.
    pub habit: Option<Habit>,
    /// The guesses that were lost there.
    pub loss: f64,
    /// How many more times it must be solved at the first try. At 0 it is mastered.
    pub needed: u8,
}

impl Drill {
    /// Its rows in digits, which name it among the drills under its rules.
    pub fn position(&self) -> String {
        write_rows(&self.rows)
    }

    /// Reads what `position` wrote, if those are rows that some code fits.
    pub fn read_position(rules: Rules, text: &str) -> Option<Vec<Clue>> {
        let rows = read_rows(rules, text)?;
        (rows.len() < rules.guesses() && !rows.iter().any(|row| row.is_win())).then_some(rows)
    }
}
