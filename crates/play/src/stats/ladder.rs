//! The player's place on the ladder of puzzle grades, which is worked out from the stored games alone.

use std::collections::BTreeMap;

use mastermind_core::Outcome;

use crate::modes::lessons::PuzzleLesson;
use crate::modes::puzzle::{self, Grade, PuzzleKind};
use crate::modes::rule_lessons::{self, RuleLesson};
use crate::modes::{Mode, guided};
use crate::storage::{Query, Storage, StorageError, Stored};

/// The number of puzzles of a grade that must be solved without help to pass it.
pub const TO_PASS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Lesson(Grade),
    RuleLesson(RuleLesson),
    GuidedGame,
    Puzzles(Grade),
}

impl Rung {
    /// The way from the meaning of key pegs to a whole game.
    pub const FIRST_STEPS: [Self; 4] = [
        Self::Lesson(Grade::ALL[0]),
        Self::RuleLesson(RuleLesson::Fit),
        Self::RuleLesson(RuleLesson::TellApart),
        Self::GuidedGame,
    ];

    /// The lesson of `grade`, unless it has none or that is among the first steps, and then its puzzles.
    pub fn of_grade(grade: Grade) -> impl Iterator<Item = Self> {
        let lesson = PuzzleLesson::of(grade).map(|_| Self::Lesson(grade));
        lesson
            .filter(|lesson| !Self::FIRST_STEPS.contains(lesson))
            .into_iter()
            .chain([Self::Puzzles(grade)])
    }

    /// All rungs, from the bottom up.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::FIRST_STEPS.into_iter().chain(Grade::ALL.into_iter().flat_map(Self::of_grade))
    }

    /// The rung that a game of `mode` counts for.
    pub fn of(mode: Mode) -> Option<Self> {
        match mode {
            Mode::Puzzle(PuzzleKind::Lesson(grade)) => Some(Self::Lesson(grade)),
            Mode::Puzzle(kind) => kind.grade().map(Self::Puzzles),
            Mode::RuleLesson(lesson) => Some(Self::RuleLesson(lesson)),
            _ => (mode == Mode::Plain(&guided::MODE)).then_some(Self::GuidedGame),
        }
    }

    pub fn above(self) -> Option<Self> {
        Self::all().skip_while(|rung| *rung != self).nth(1)
    }
}

/// The wins that count for each rung.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder(BTreeMap<Rung, usize>);

impl Ladder {
    pub fn of(storage: &mut dyn Storage) -> Result<Self, StorageError> {
        let mut wins = BTreeMap::new();
        for name in [puzzle::NAME, rule_lessons::NAME, guided::MODE.name] {
            storage.scan(Query::Mode(name), &mut |Stored { record, .. }| {
                let allows_help = |rung: &Rung| !matches!(rung, Rung::Puzzles(_));
                let rung =
                    Rung::of(record.mode).filter(|rung| allows_help(rung) || !record.assisted);
                if let (Some(rung), Some(Outcome::Won)) = (rung, record.game.outcome()) {
                    *wins.entry(rung).or_default() += 1;
                }
                true
            })?;
        }
        Ok(Self(wins))
    }

    /// The number of puzzles of `grade` that were solved without help.
    pub fn solved(&self, grade: Grade) -> usize {
        self.0.get(&Rung::Puzzles(grade)).copied().unwrap_or(0)
    }

    pub fn has_passed(&self, rung: Rung) -> bool {
        match rung {
            Rung::Puzzles(grade) => self.solved(grade) >= TO_PASS,
            Rung::Lesson(_) | Rung::RuleLesson(_) | Rung::GuidedGame => self.0.contains_key(&rung),
        }
    }

    /// The first rung that is not passed, above the highest grade that is. A lesson that was tried out
    /// of curiosity skips nothing.
    pub fn next(&self) -> Rung {
        let passed = Grade::ALL.map(Rung::Puzzles).into_iter().rfind(|&rung| self.has_passed(rung));
        let first = passed.map_or(Some(Rung::FIRST_STEPS[0]), Rung::above);
        let mut above = std::iter::successors(first, |rung| rung.above());
        above.find(|&rung| !self.has_passed(rung)).unwrap_or(Rung::Puzzles(Grade::HIGHEST))
    }
}
