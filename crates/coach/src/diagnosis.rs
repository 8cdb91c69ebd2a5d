//! Which habit is behind a poor guess. It is read from what the repair changes, so a habit is named only
//! where doing without it removes at least half of the loss.

use mastermind_core::{Clue, Code, Color, Contradiction, Rules};
use mastermind_solver::{Deductions, Position};

use crate::habit::{FEW_CODES, Habit};

/// On a larger board, finding the rows that prove something takes too long.
const MOST_CODES_TO_TRACE: u64 = 40_000;

/// A habit as it shows in one guess. Rows and places count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The guess cannot be the secret, by this row.
    BreaksRow(usize),
    /// Only one code was left, and this row rules the guess out.
    MissesCode(usize),
    MissesPeg {
        place: usize,
        color: Color,
        rows: Vec<usize>,
    },
    PlaysDead {
        colors: Vec<Color>,
        rows: Vec<usize>,
    },
    Repeats(usize),
    /// Every code that was left gives it the same answer.
    TellsNothing,
    /// It differs from this row in one peg.
    Resembles(usize),
    /// It has the pegs of this row in another order.
    Reorders(usize),
    /// It tests this many colors. The repair brings in this one, and `is_untried` if that is the point.
    FewColors {
        count: usize,
        new: Color,
        is_untried: bool,
    },
    ManyColors(usize),
    /// These codes give it the same answer.
    Confuses(Vec<Code>),
}

impl Finding {
    pub fn habit(&self) -> Habit {
        match self {
            Self::BreaksRow(_) => Habit::IgnoredRow,
            Self::MissesCode(_) | Self::MissesPeg { .. } => Habit::MissedDeduction,
            Self::PlaysDead { .. } => Habit::DeadColor,
            Self::Repeats(_) | Self::TellsNothing | Self::Resembles(_) | Self::Reorders(_) => {
                Habit::AskedAgain
            }
            Self::FewColors { .. } => Habit::TooFewColors,
            Self::ManyColors(_) => Habit::TooManyColors,
            Self::Confuses(_) => Habit::Lookalikes,
        }
    }
}

/// A guess beside its repair.
pub(super) struct Diagnosis<'a> {
    pub rules: Rules,
    pub earlier: &'a [Clue],
    pub position: &'a Position,
    pub known: &'a Deductions,
    pub guess: Code,
    pub repair: Code,
    /// Whether the nearest code that fits the rows would be a repair too.
    pub fitting_would_do: bool,
    pub tells_nothing: bool,
}

impl Diagnosis<'_> {
    /// The plainest that holds.
    pub fn finding(&self) -> Option<Finding> {
        if self.position.count() == 1 {
            return self.plainest(self.broken_rows(self.guess)).map(Finding::MissesCode);
        }
        if let Some(row) = self.earlier.iter().position(|row| row.guess() == self.guess) {
            return Some(Finding::Repeats(row));
        }
        self.dead_colors()
            .or_else(|| self.missed_peg())
            .or_else(|| self.ignored_row())
            .or_else(|| self.tells_nothing.then_some(Finding::TellsNothing))
            .or_else(|| self.lookalikes())
            .or_else(|| self.old_question())
            .or_else(|| self.spread_of_colors())
    }

    fn broken_rows(&self, code: Code) -> Vec<usize> {
        Contradiction::all(self.earlier, code).map(|broken| broken.row() - 1).collect()
    }

    /// Of rows that the guess breaks, the one where that is easiest to see.
    fn plainest(&self, rows: Vec<usize>) -> Option<usize> {
        rows.into_iter().min_by_key(|&row| {
            let (told, got) =
                (self.earlier[row].feedback(), self.guess.score(self.earlier[row].guess()));
            let has_as_many_keys = told.black() + told.white() == got.black() + got.white();
            let keeps_what_was_wrong = told.black() == 0 && got.black() > 0;
            (has_as_many_keys && !keeps_what_was_wrong, row)
        })
    }

    fn is_dead(&self, color: Color) -> bool {
        *self.known.count(color).end() == 0
    }

    /// A dead color can be a useful filler, so they count only where the repair has fewer such pegs.
    fn dead_colors(&self) -> Option<Finding> {
        let count =
            |code: Code, color: Color| code.pegs().iter().filter(|&&peg| peg == color).count();
        let played = self
            .rules
            .palette()
            .filter(|&color| self.is_dead(color) && count(self.guess, color) > 0);
        let dropped =
            played.clone().filter(|&color| count(self.repair, color) < count(self.guess, color));
        let dead_pegs =
            |code: Code| code.pegs().iter().filter(|&&color| self.is_dead(color)).count();
        if dead_pegs(self.repair) >= dead_pegs(self.guess) {
            return None;
        }
        self.plainly_dead(played.collect()).or_else(|| self.plainly_dead(dropped.collect()))
    }

    fn plainly_dead(&self, colors: Vec<Color>) -> Option<Finding> {
        let is_blank = |row: &Clue| row.feedback().black() + row.feedback().white() == 0;
        let blank = self.earlier.iter().position(|row| {
            is_blank(row) && colors.iter().all(|color| row.guess().pegs().contains(color))
        });
        let rows = match blank {
            Some(row) => vec![row],
            None => self.rows_that_prove(|known| {
                colors.iter().all(|&color| *known.count(color).end() == 0)
            }),
        };
        // What takes more rows to see is no slip of the pencil.
        (rows.len() <= 2).then_some(Finding::PlaysDead { colors, rows })
    }

    fn missed_peg(&self) -> Option<Finding> {
        if !self.broken_rows(self.repair).is_empty() {
            return None;
        }
        let is_settled = |known: &Deductions, place: usize| {
            self.rules.palette().filter(|&color| known.allows(place, color)).count() == 1
        };
        let (guess, repair) = (self.guess.pegs(), self.repair.pegs());
        let place = (0..guess.len())
            .find(|&place| guess[place] != repair[place] && is_settled(self.known, place))?;
        let rows = self.rows_that_prove(|known| is_settled(known, place));
        (1..=2).contains(&rows.len()).then(|| Finding::MissesPeg {
            place,
            color: repair[place],
            rows,
        })
    }

    /// A guess that cannot win may be best, so a row counts only if heeding it repairs the guess: in the
    /// nearest code that fits, or in a repair that breaks no row that the guess has kept.
    fn ignored_row(&self) -> Option<Finding> {
        let (broken, still_broken) = (self.broken_rows(self.guess), self.broken_rows(self.repair));
        let mended = broken.iter().copied().filter(|row| !still_broken.contains(row)).collect();
        let breaks_no_more = still_broken.iter().all(|row| broken.contains(row));
        let row = self.plainest(mended).filter(|_| breaks_no_more);
        row.or_else(|| self.plainest(broken).filter(|_| self.fitting_would_do))
            .map(Finding::BreaksRow)
    }

    fn lookalikes(&self) -> Option<Finding> {
        if self.position.count() > FEW_CODES {
            return None;
        }
        let codes: Vec<_> = self.position.codes().collect();
        let largest_group = |guess: Code| {
            let group_of = |code: &Code| -> Vec<Code> {
                codes
                    .iter()
                    .copied()
                    .filter(|other| other.score(guess) == code.score(guess))
                    .collect()
            };
            codes.iter().rev().map(group_of).max_by_key(Vec::len).unwrap_or_default()
        };
        let confused = largest_group(self.guess);
        (largest_group(self.repair).len() < confused.len()).then_some(Finding::Confuses(confused))
    }

    fn old_question(&self) -> Option<Finding> {
        let pegs = self.rules.pegs();
        let are_colors_open = self.rules.palette().any(|color| self.known.count(color).count() > 1);
        let finding = |(row, clue): (usize, &Clue)| {
            let (own, repaired) = (self.guess.score(clue.guess()), self.repair.score(clue.guess()));
            if pegs > 2 && own.black() == pegs - 1 && repaired.black() < own.black() {
                Some(Finding::Resembles(row))
            } else if are_colors_open
                && own.black() + own.white() == pegs
                && repaired.black() + repaired.white() < pegs
            {
                Some(Finding::Reorders(row))
            } else {
                None
            }
        };
        self.earlier.iter().enumerate().find_map(finding)
    }

    /// With few codes left, the number of colors is no more than a coincidence.
    fn spread_of_colors(&self) -> Option<Finding> {
        if self.position.count() <= FEW_CODES {
            return None;
        }
        let live_colors = |code: Code| -> Vec<Color> {
            self.rules
                .palette()
                .filter(|color| code.pegs().contains(color) && !self.is_dead(*color))
                .collect()
        };
        let (own, repaired) = (live_colors(self.guess), live_colors(self.repair));
        let is_untried =
            |color: &Color| self.earlier.iter().all(|row| !row.guess().pegs().contains(color));
        let untried = |colors: &[Color]| colors.iter().filter(|color| is_untried(color)).count();
        let new = repaired
            .iter()
            .filter(|color| !own.contains(color))
            .max_by_key(|color| is_untried(color));
        if repaired.len() < own.len() {
            let doubles_one = repaired
                .iter()
                .any(|color| self.repair.pegs().iter().filter(|peg| *peg == color).count() > 1);
            let has_no_pair = own.len() == self.rules.pegs();
            return (doubles_one && has_no_pair).then_some(Finding::ManyColors(own.len()));
        }
        let new =
            *new.filter(|_| repaired.len() > own.len() || untried(&repaired) > untried(&own))?;
        let is_narrow = 2 * own.len() <= self.rules.pegs() && repaired.len() > own.len();
        Some(Finding::FewColors {
            count: own.len(),
            new,
            is_untried: is_untried(&new) && !self.earlier.is_empty() && !is_narrow,
        })
    }

    /// Rows that prove `fact`, of which none can be left out. On a large board, all of them.
    fn rows_that_prove(&self, fact: impl Fn(&Deductions) -> bool) -> Vec<usize> {
        let mut rows = Vec::from_iter(0..self.earlier.len());
        if self.rules.code_count() > MOST_CODES_TO_TRACE {
            return rows;
        }
        for row in (0..self.earlier.len()).rev() {
            let others: Vec<_> = rows
                .iter()
                .filter(|&&other| other != row)
                .map(|&other| self.earlier[other])
                .collect();
            let known =
                Position::new(self.rules, &others).and_then(|position| position.deductions());
            if known.is_ok_and(|known| fact(&known)) {
                rows.retain(|&other| other != row);
            }
        }
        rows
    }
}
