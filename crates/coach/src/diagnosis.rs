//! Which rule of the method a poor guess breaks, and how. A rule is named only if the repair obeys it.

use mastermind_core::{Clue, Color, Rules};
use mastermind_solver::internal::{colors_in, opening_colors};
use mastermind_solver::{Deductions, Position, Verdict};

use crate::clash::{Clash, key_pegs};
use crate::habit::Habit;
use crate::method::{FEW_CODES, MOST_LOOKALIKES};
use crate::probe::is_planned_probe;
use crate::split::Split;

/// On a larger board, finding the rows that prove something takes too long.
const MOST_CODES_TO_TRACE: u64 = 40_000;
/// A missed deduction is named only if this many rows, or fewer, prove it.
const MOST_ROWS_CITED: usize = 2;

/// What was wrong with one guess. Rows and places count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    NarrowOpening,
    CountsColors,
    BreaksRow(Clash),
    /// The guess was played in this row before.
    Repeats {
        row: usize,
        repair_fits: bool,
    },
    /// Only one code was left, and the guess was another.
    MissesCode(Clash),
    MissesPeg {
        place: usize,
        color: Color,
        rows: Vec<usize>,
    },
    PlaysDeadColor {
        color: Color,
        rows: Vec<usize>,
    },
    /// Several of the codes that were left give the guess the same answer.
    Confuses,
    /// The method has no rule against the guess.
    FinePoint,
}

impl Finding {
    pub fn habit(&self, verdict: Verdict) -> Option<Habit> {
        match self {
            // An opening such as 1112 loses too little to be worth drilling.
            Self::NarrowOpening => (verdict >= Verdict::Mistake).then_some(Habit::TooFewColors),
            Self::CountsColors => Some(Habit::CountingColors),
            Self::BreaksRow(_) | Self::Repeats { repair_fits: true, .. } => Some(Habit::IgnoredRow),
            Self::MissesCode(_) | Self::MissesPeg { .. } => Some(Habit::MissedDeduction),
            Self::PlaysDeadColor { .. } => Some(Habit::DeadColor),
            Self::Confuses | Self::Repeats { repair_fits: false, .. } => Some(Habit::Lookalikes),
            Self::FinePoint => None,
        }
    }
}

/// A poor guess beside its repair.
pub(crate) struct Diagnosis<'a> {
    pub rules: Rules,
    pub earlier: &'a [Clue],
    pub position: &'a Position,
    pub played: &'a Split,
    pub repair: &'a Split,
    pub verdict: Verdict,
}

impl Diagnosis<'_> {
    pub fn finding(&self) -> Finding {
        let (guess, count) = (self.played.guess, self.position.count());
        let (own_colors, more_colors) = (colors_in(guess), colors_in(self.repair.guess));
        if self.earlier.is_empty() {
            let wanted = opening_colors(self.rules);
            let is_narrow = own_colors < *wanted.start() && wanted.contains(&more_colors);
            return if is_narrow { Finding::NarrowOpening } else { Finding::FinePoint };
        }
        if let Some(row) = self.earlier.iter().position(|row| row.guess() == guess) {
            return Finding::Repeats { row, repair_fits: self.repair.can_win };
        }
        // A mix of three or more colors that are all ruled out counts nothing, whatever it looks like.
        let is_all_dead = own_colors > 2
            && self.played.parts.iter().all(|(answer, _)| answer.black() + answer.white() == 0);
        let is_probe = !is_all_dead && is_planned_probe(guess, self.earlier);
        let tells_more_apart = self.repair.parts.len() > self.played.parts.len();
        // Where no code that fits is a good guess, rule 3 takes over early.
        let are_lookalikes = !self.repair.can_win && tells_more_apart && count <= MOST_LOOKALIKES;
        match Clash::all(
            self.rules,
            &Vec::from_iter(guess.pegs().iter().copied().map(Some)),
            self.earlier,
        )
        .into_iter()
        .next()
        {
            None if count <= FEW_CODES && tells_more_apart => Finding::Confuses,
            None if is_probe && self.verdict >= Verdict::Mistake && own_colors < more_colors => {
                Finding::CountsColors
            }
            None if self.verdict >= Verdict::Mistake && are_lookalikes => Finding::Confuses,
            None => Finding::FinePoint,
            Some(_) if is_probe => Finding::CountsColors,
            Some(clash) if self.repair.can_win => self.slip(clash),
            Some(_) if tells_more_apart => Finding::Confuses,
            Some(_) => Finding::FinePoint,
        }
    }

    /// The plainest way to show that the guess does not fit the rows.
    fn slip(&self, clash: Clash) -> Finding {
        if self.position.count() == 1 {
            return Finding::MissesCode(clash);
        }
        let known = self.position.deductions().ok();
        known
            .and_then(|known| self.dead_color(&known).or_else(|| self.missed_peg(&known)))
            .unwrap_or(Finding::BreaksRow(clash))
    }

    /// The ruled-out color of the guess that takes the fewest rows to rule out.
    fn dead_color(&self, known: &Deductions) -> Option<Finding> {
        let is_out = |known: &Deductions, color| *known.count(color).end() == 0;
        let proof = |color: Color| {
            let is_blank = |row: &Clue| key_pegs(row) == 0;
            let blank = self
                .earlier
                .iter()
                .position(|row| is_blank(row) && row.guess().pegs().contains(&color));
            (
                color,
                blank.map_or_else(
                    || self.rows_that_prove(|known| is_out(known, color)),
                    |row| vec![row],
                ),
            )
        };
        let dead = self
            .rules
            .palette()
            .filter(|color| self.played.guess.pegs().contains(color) && is_out(known, *color));
        let (color, rows) = dead.map(proof).min_by_key(|(_, rows)| rows.len())?;
        (rows.len() <= MOST_ROWS_CITED).then_some(Finding::PlaysDeadColor { color, rows })
    }

    fn missed_peg(&self, known: &Deductions) -> Option<Finding> {
        let is_settled = |known: &Deductions, place: usize| {
            self.rules.palette().filter(|&color| known.allows(place, color)).count() == 1
        };
        let (guess, repair) = (self.played.guess.pegs(), self.repair.guess.pegs());
        let place = (0..guess.len())
            .find(|&place| guess[place] != repair[place] && is_settled(known, place))?;
        let rows = self.rows_that_prove(|known| is_settled(known, place));
        (1..=MOST_ROWS_CITED).contains(&rows.len()).then(|| Finding::MissesPeg {
            place,
            color: repair[place],
            rows,
        })
    }

    /// Rows that prove `fact`, none of which can be left out. On a large board, these are all the rows.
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
