//! The kinds of puzzle, and making one.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use mastermind_core::{Clue, Code, Dice, Game, Outcome, Rules};
use mastermind_solver::{Difficulty, Error, Monitor, Position, Puzzle, internal};
use mastermind_text::words;
use serde::{Deserialize, Serialize};

use super::{Answering, Behavior, Counted, FinishedGame, Offer, Slot, daily_puzzle};
use crate::dice::DiceState;

pub const NAME: &str = "puzzle";

/// The hardest technique that a puzzle needs, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Grade(u8);

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a grade is a number from 1 to 5")]
pub struct NoSuchGrade;

impl Grade {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const HIGHEST: Self = Self(5);

    /// Works out the grade of the puzzle that `rows` make.
    pub fn of(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Self, Error> {
        Ok(Self(internal::grade(&Position::new(rules, rows)?, monitor)?))
    }

    /// The grade's index in [`Self::ALL`], which is one less than its number.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn technique(self) -> &'static str {
        [
            "Cross out, and fill in",
            "Count within a row",
            "Compare two rows",
            "Test an idea",
            "Test several ideas",
        ][self.index()]
    }
}

impl TryFrom<u8> for Grade {
    type Error = NoSuchGrade;

    fn try_from(number: u8) -> Result<Self, NoSuchGrade> {
        Self::ALL.into_iter().find(|grade| grade.0 == number).ok_or(NoSuchGrade)
    }
}

impl From<Grade> for u8 {
    fn from(grade: Grade) -> Self {
        grade.0
    }
}

impl FromStr for Grade {
    type Err = NoSuchGrade;

    fn from_str(text: &str) -> Result<Self, NoSuchGrade> {
        text.parse::<u8>().map_err(|_| NoSuchGrade)?.try_into()
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How hard a new puzzle is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hardness {
    Level(Difficulty),
    Grade(Grade),
}

impl Hardness {
    /// Makes a puzzle and returns it with its actual hardness, which can differ from a grade that was
    /// asked for.
    pub(crate) fn make(
        self,
        rules: Rules,
        dice: &mut Dice,
        monitor: &Monitor,
    ) -> Result<(Puzzle, Self), Error> {
        match self {
            Self::Level(level) => Ok((Puzzle::new_watched(rules, level, dice, monitor)?, self)),
            Self::Grade(wanted) => {
                let (puzzle, grade) = internal::graded_puzzle(rules, wanted.0, dice, monitor)?;
                Ok((puzzle, Self::Grade(Grade(grade))))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// A puzzle of unknown hardness: it came in a link, or was stored in format 1, which kept no level.
    Unrated,
    Made(Hardness),
    Daily(Date),
    /// The puzzle that teaches the technique of this grade.
    Lesson(Grade),
}

impl PuzzleKind {
    /// The grade on the ladder toward which solving this puzzle counts.
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Made(Hardness::Grade(grade)) | Self::Lesson(grade) => Some(grade),
            Self::Daily(date) => Some(daily_puzzle::grade(date)),
            Self::Unrated | Self::Made(Hardness::Level(_)) => None,
        }
    }

    pub(super) fn from_detail(detail: &str) -> Option<Self> {
        Some(match detail.split_once(' ') {
            Some(("grade", grade)) => Self::Made(Hardness::Grade(grade.parse().ok()?)),
            Some(("daily", date)) => Self::Daily(date.parse().ok()?),
            Some(("lesson", grade)) => Self::Lesson(grade.parse().ok()?),
            _ => {
                let level = Difficulty::ALL.iter().find(|level| level.name() == detail);
                level.map_or(Self::Unrated, |&level| Self::Made(Hardness::Level(level)))
            }
        })
    }
}

impl Behavior for PuzzleKind {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> String {
        match self {
            Self::Unrated => "Puzzle".into(),
            Self::Made(Hardness::Level(level)) => format!("Puzzle ({})", level.name()),
            Self::Made(Hardness::Grade(grade)) => format!("Puzzle, grade {grade}"),
            Self::Daily(date) => format!("Puzzle of {date}"),
            Self::Lesson(grade) => format!("Lesson {grade}"),
        }
    }

    fn counted(&self) -> Counted {
        Counted::AsPuzzle(*self)
    }

    fn detail(&self) -> String {
        match self {
            Self::Unrated => String::new(),
            Self::Made(Hardness::Level(level)) => level.name().into(),
            Self::Made(Hardness::Grade(grade)) => format!("grade {grade}"),
            Self::Daily(date) => format!("daily {date}"),
            Self::Lesson(grade) => format!("lesson {grade}"),
        }
    }

    fn label(&self) -> String {
        match self {
            Self::Unrated | Self::Made(Hardness::Level(_)) => "puzzle".into(),
            Self::Made(Hardness::Grade(grade)) => format!("grade {grade}"),
            Self::Daily(date) => format!("puzzle {date}"),
            Self::Lesson(grade) => format!("lesson {grade}"),
        }
    }

    fn answering(&self) -> Answering {
        Answering::GivenRows
    }

    fn slot(&self, _: Rules) -> Option<Slot> {
        self.day().map(daily_puzzle::slot)
    }

    fn day(&self) -> Option<Date> {
        let Self::Daily(date) = self else { return None };
        Some(*date)
    }

    fn offer(&self) -> Option<Offer> {
        match self {
            Self::Made(hardness) => Some(Offer::NextPuzzle(*hardness)),
            Self::Unrated => Some(Offer::NextPuzzle(Hardness::Level(Difficulty::Medium))),
            Self::Daily(_) | Self::Lesson(_) => None,
        }
    }

    fn shared_lines(&self, finished: &FinishedGame<'_>) -> Vec<String> {
        let Some(date) = self.day() else { return Vec::new() };
        let result = match (finished.game.outcome(), finished.is_assisted) {
            (Some(Outcome::Won), false) => format!("solved in {}", words::clock(finished.elapsed)),
            (Some(Outcome::Won), true) => "solved with hints".into(),
            _ => "not solved".into(),
        };
        vec![format!("Mastermind puzzle {date} (grade {}): {result}", daily_puzzle::grade(date))]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleOrder {
    pub rules: Rules,
    pub hardness: Hardness,
    pub dice_state: DiceState,
}

impl PuzzleOrder {
    /// Makes the puzzle and returns it with its actual hardness, which can differ from a grade that was
    /// ordered.
    pub fn make(self, monitor: &Monitor) -> Result<(Game, Hardness), Error> {
        let rules = self.rules;
        let (puzzle, hardness) = self.hardness.make(rules, &mut self.dice_state.dice(), monitor)?;
        let guesses = Vec::from_iter(puzzle.clues().iter().map(|clue| clue.guess()));
        Ok((as_game(rules, puzzle.solution(), &guesses), hardness))
    }
}

/// Turns a puzzle into a game in which the given rows are already played and one row is left.
pub(crate) fn as_game(rules: Rules, solution: Code, guesses: &[Code]) -> Game {
    let rules = rules.edit().hard(false).guesses(guesses.len() + 1).build();
    let mut game =
        Game::new(rules.expect("a puzzle has few rows"), solution).expect("the solution is a code");
    for &guess in guesses {
        game.play(guess).expect("no row of a puzzle is its solution");
    }
    game
}
