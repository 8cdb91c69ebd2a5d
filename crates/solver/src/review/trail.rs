//! The walk through a game, which proves each position that it can and estimates the others.

use mastermind_core::{Clue, Rules};

use super::estimate::Estimator;
use super::proof::{Prover, provable};
use super::{Review, Step, Value};
use crate::packed_code::PackedCode;
use crate::{Error, Judgment, Monitor, Position};

/// The positions of a game from row `first` on, up to the win or to the one after the last row.
pub(super) struct Trail<'a> {
    rows: &'a [Clue],
    first: usize,
    positions: Vec<Position>,
}

impl<'a> Trail<'a> {
    pub fn new(
        rules: Rules,
        rows: &'a [Clue],
        first: usize,
        monitor: &Monitor,
    ) -> Result<Self, Error> {
        let end = Position::new(rules, rows)?;
        end.check_has_codes()?;
        if rows.iter().rev().skip(1).any(|row| row.is_win()) {
            return Err(Error::RowAfterWin);
        }
        let mut positions = Vec::new();
        for row in first..rows.len() {
            monitor.check()?;
            positions.push(Position::of_legal(end.scorer, &rows[..row]));
        }
        if !rows.last().is_some_and(|row| row.is_win()) {
            positions.push(end);
        }
        Ok(Self { rows, first, positions })
    }

    pub fn review(&self, monitor: &Monitor) -> Result<Review, Error> {
        for position in &self.positions {
            monitor.check()?;
            if let Some(secret_list) = provable(position) {
                return self.review_with(Some(&mut Prover::new(&secret_list, monitor)), monitor);
            }
        }
        self.review_with(None, monitor)
    }

    /// Goes from the last position to the first, as the later ones are the cheaper to prove.
    pub fn review_with(
        &self,
        mut prover: Option<&mut Prover<'_>>,
        monitor: &Monitor,
    ) -> Result<Review, Error> {
        let mut moves = Vec::new();
        let mut estimator = Estimator::default();
        let (mut next, mut after, mut to_go) = (Value { average: 0.0, exact: true }, 1, 0.0);
        for (index, position) in self.positions.iter().enumerate().rev() {
            monitor.check()?;
            let row = self.rows.get(self.first + index).copied();
            let guess = row.map(|row| PackedCode::of(row.guess()));
            let proven = match &mut prover {
                Some(prover) => prover.step(position, guess)?,
                None => None,
            };
            let Step { best, value, played } = match proven {
                Some(step) => step,
                None => estimator.step(position, guess, monitor)?,
            };
            if let Some((row, played)) = row.zip(played) {
                let loss = played.average - value.average;
                moves.push(Judgment {
                    row,
                    before: position.count(),
                    after,
                    best: if loss > 0.0 { position.scorer.unpack(best) } else { row.guess() },
                    loss,
                    luck: played.average - 1.0 - next.average,
                    exact: value.exact && played.exact && next.exact,
                });
            } else {
                to_go = value.average;
            }
            (next, after) = (value, position.count());
        }
        monitor.check()?;
        moves.reverse();
        Ok(Review { par: next, moves, to_go })
    }
}
