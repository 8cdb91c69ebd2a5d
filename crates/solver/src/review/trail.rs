//! The walk through a game, which proves each position that it can and estimates the others.

use std::ops::Range;

use mastermind_core::{Clue, Rules};

use super::estimate::Estimator;
use super::proof::{Prover, provable};
use super::{Review, Step, Value};
use crate::packed_code::PackedCode;
use crate::scorer::Scorer;
use crate::{Error, Judgment, Monitor, Position};

/// The positions of a game from row `first` on, up to the win or to the one after the last row.
/// On a large board each takes megabytes, so they are made as they are needed.
pub(super) struct Trail<'a> {
    scorer: Scorer,
    rows: &'a [Clue],
    /// For each position, the rows played before it.
    played: Range<usize>,
}

impl<'a> Trail<'a> {
    pub fn new(rules: Rules, rows: &'a [Clue], first: usize) -> Result<Self, Error> {
        let end = Position::new(rules, rows)?;
        end.check_has_codes()?;
        if rows.iter().rev().skip(1).any(|row| row.is_win()) {
            return Err(Error::RowAfterWin);
        }
        let is_won = rows.last().is_some_and(|row| row.is_win());
        Ok(Self { scorer: end.scorer, rows, played: first..rows.len() + usize::from(!is_won) })
    }

    fn position(&self, played: usize) -> Position {
        Position::of_legal(self.scorer, &self.rows[..played])
    }

    pub fn review(&self, monitor: &Monitor) -> Result<Review, Error> {
        // The secrets of the earliest position that can be proven hold those of all later ones.
        let mut earliest = None;
        for played in self.played.clone().rev() {
            monitor.check()?;
            let Some(secret_list) = provable(&self.position(played)) else { break };
            earliest = Some(secret_list);
        }
        let Some(mut secret_list) = earliest else { return self.review_with(None, monitor) };
        secret_list.prepare_for_proof();
        self.review_with(Some(&mut Prover::new(&secret_list, monitor)), monitor)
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
        for played in self.played.clone().rev() {
            monitor.check()?;
            let (position, row) = (&self.position(played), self.rows.get(played).copied());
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
