//! A sheet of puzzles to print.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Code, Dice, Rules};
use mastermind_solver::{Error, Monitor};
use mastermind_text::words;
use serde::{Deserialize, Serialize};

use crate::modes::puzzle::{Grade, Hardness};

pub const MOST_PUZZLES: usize = 200;
/// After this many puzzles in a row are rejected, as repeats or for their grade, the board is taken to
/// have no more.
const MOST_MISSES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetOrder {
    pub rules: Rules,
    pub hardness: Hardness,
    pub count: usize,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetPuzzle {
    pub rows: Vec<Clue>,
    pub solution: Code,
    pub grade: Grade,
}

impl SheetOrder {
    /// Makes the puzzles, or fewer than were ordered if no more are found. No two have the same rows,
    /// and while the board has plenty of codes, no two have the same solution.
    pub fn make(self, monitor: &Monitor) -> Result<Vec<SheetPuzzle>, Error> {
        let dice = &mut Dice::from_seed(self.seed);
        let mut puzzles: Vec<SheetPuzzle> = Vec::new();
        let mut misses = 0;
        while puzzles.len() < self.count && misses < MOST_MISSES {
            let (puzzle, hardness) = self.hardness.make(self.rules, dice, monitor)?;
            let (rows, solution) = (puzzle.clues().to_vec(), puzzle.solution());
            let has_codes_to_spare = 2 * puzzles.len() < self.rules.code_count() as usize;
            let is_like = |other: &SheetPuzzle| {
                other.solution == solution
                    && (has_codes_to_spare || other.rows.iter().all(|row| rows.contains(row)))
            };
            if hardness != self.hardness || puzzles.iter().any(is_like) {
                misses += 1;
                continue;
            }
            let grade = match hardness {
                Hardness::Grade(grade) => grade,
                Hardness::Level(_) => Grade::of(self.rules, &rows, monitor)?,
            };
            puzzles.push(SheetPuzzle { rows, solution, grade });
            misses = 0;
        }
        Ok(puzzles)
    }

    /// The warning to give if `found` is fewer puzzles than were ordered.
    pub fn shortfall(self, found: usize) -> Option<String> {
        let kind = match self.hardness {
            Hardness::Grade(grade) => format!(" of grade {grade}"),
            Hardness::Level(_) => String::new(),
        };
        let found = match found {
            0 => "no puzzle".into(),
            _ if found >= self.count => return None,
            _ => format!("only {}", words::count(found, "different puzzle")),
        };
        Some(format!("this board gave {found}{kind}; a larger one has more"))
    }

    /// The instructions that are printed above the puzzles.
    pub fn task(self) -> Vec<String> {
        let (rules, noun) = (self.rules, self.rules.color_noun());
        let repeats = if rules.repeats() { "may" } else { "may not" };
        let pegs = words::count(rules.pegs(), Vocabulary::of(rules).peg_noun());
        vec![
            format!(
                "Find the secret code of {pegs}. In each puzzle, exactly one code fits all the rows."
            ),
            format!(
                "{}s {repeats} repeat. Use the grid to cross out what cannot be.",
                words::capitalize(noun)
            ),
        ]
    }
}
