//! The player's place on the ladder of puzzle grades, which is worked out from the stored games alone.

use mastermind_core::Outcome;

use crate::modes::Mode;
use crate::modes::lessons::PuzzleLesson;
use crate::modes::puzzle::{self, Grade, PuzzleKind};
use crate::storage::{Query, Storage, StorageError};

/// The number of puzzles of a grade that must be solved without help to pass it.
pub const TO_PASS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    Lesson(Grade),
    Puzzles(Grade),
}

impl Rung {
    /// All rungs of the ladder, from the bottom up.
    pub fn all() -> impl Iterator<Item = Self> {
        let rungs = |grade| {
            PuzzleLesson::of(grade)
                .map(|_| Self::Lesson(grade))
                .into_iter()
                .chain([Self::Puzzles(grade)])
        };
        Grade::ALL.into_iter().flat_map(rungs)
    }

    pub fn grade(self) -> Grade {
        let (Self::Lesson(grade) | Self::Puzzles(grade)) = self;
        grade
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    has_learned: [bool; 5],
    solved: [usize; 5],
}

impl Ladder {
    pub fn of(storage: &mut dyn Storage) -> Result<Self, StorageError> {
        let mut ladder = Self::default();
        storage.scan(Query::Mode(puzzle::NAME), &mut |stored| {
            let record = stored.record;
            if let (Mode::Puzzle(kind), Some(Outcome::Won)) = (record.mode, record.game.outcome()) {
                match (kind, kind.grade()) {
                    (PuzzleKind::Lesson(grade), _) => ladder.has_learned[grade.index()] = true,
                    (_, Some(grade)) if !record.assisted => ladder.solved[grade.index()] += 1,
                    _ => {}
                }
            }
            true
        })?;
        Ok(ladder)
    }

    /// The number of puzzles of `grade` that were solved without help.
    pub fn solved(&self, grade: Grade) -> usize {
        self.solved[grade.index()]
    }

    pub fn has_passed(&self, rung: Rung) -> bool {
        match rung {
            Rung::Lesson(grade) => self.has_learned[grade.index()],
            Rung::Puzzles(grade) => self.solved(grade) >= TO_PASS,
        }
    }

    /// The rung to play next: the first unpassed one above the highest grade whose puzzles are passed.
    /// So trying a higher lesson out of curiosity skips no rungs.
    pub fn next(&self) -> Rung {
        let passed = Grade::ALL.into_iter().rfind(|&grade| self.has_passed(Rung::Puzzles(grade)));
        let mut above = Rung::all().filter(|rung| Some(rung.grade()) > passed);
        above.find(|&rung| !self.has_passed(rung)).unwrap_or(Rung::Puzzles(Grade::HIGHEST))
    }
}
