//! The best guess when the rows may run out: the one with the best chance of winning in time, and
//! among those the one with the lowest average.

use super::Study;
use super::chances::Surest;
use crate::Basis;
use crate::book::Book;
use crate::codes::packed_code::PackedCode;
use crate::error::MOST_CODES;
use crate::monitor::Cancelled;
use crate::one_step::measure::Measure;
use crate::one_step::sampling;
use crate::search::within_budget;
use crate::work::cost::{self, FEW_ROWS, SCAN_BUDGET};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recommendation {
    pub guess: PackedCode,
    /// How the guess was found. `Basis::Proof` means that both its chance to win in time and its
    /// average are proven best.
    pub basis: Basis,
    /// The rows left, and the secrets that the guess breaks within them, where that is known.
    pub wins: Option<(usize, usize)>,
}

impl Recommendation {
    /// Withdraws the claim of a proof, for when another guess may have a better chance.
    fn unproven(self) -> Self {
        if self.basis == Basis::Proof { Self { basis: Basis::Lookahead, ..self } } else { self }
    }
}

impl Study<'_> {
    pub(super) fn can_prove(&self) -> bool {
        let has_proof = self.evaluators.first().is_some_and(|first| first.width.is_none());
        has_proof && self.basis == Basis::Proof
    }

    fn can_search_chances(&self, rows: usize) -> bool {
        let (scorer, guesses) = (&self.list.scorer, self.list.guesses());
        (self.basis == Basis::Proof || rows <= FEW_ROWS)
            && self.is_whole()
            && guesses <= MOST_CODES
            && cost::can_search_chances(scorer, self.set.len(), guesses)
    }

    /// The number of secrets that can be broken within `rows` rows if `guess` comes first. Beyond
    /// two rows this can take a search, and is `None` if the search does not fit its budget.
    pub fn wins(&mut self, guess: PackedCode, rows: usize) -> Result<Option<usize>, Cancelled> {
        self.chances.reset_budget();
        self.wins_above(guess, rows, 0)
    }

    /// As `wins`, with what is left of the budget. The result is exact only above `floor`.
    pub(super) fn wins_above(
        &mut self,
        guess: PackedCode,
        rows: usize,
        floor: usize,
    ) -> Result<Option<usize>, Cancelled> {
        let (scorer, can_win) = (&self.list.scorer, usize::from(self.position.fits(guess)));
        let has_time = Book::rows_that_always_win(scorer.rules).is_some_and(|enough| rows > enough);
        let sizes = || scorer.part_sizes(&self.list.codes, guess).into_iter().take(scorer.win);
        Ok(match rows {
            0 => None,
            1 => Some(can_win),
            2 => Some(can_win + sizes().filter(|&size| size > 0).count()),
            _ if !self.is_whole() => None,
            _ if has_time || sizes().all(|size| (size as usize) < rows) => Some(self.set.len()),
            _ if self.can_search_chances(rows) => {
                within_budget(self.chances.after(&self.set, guess, rows, floor))?
            }
            _ => None,
        })
    }

    /// The guess to play with `rows` rows left. With none left, play goes on without a limit.
    pub fn recommend(&mut self, rows: usize) -> Result<Recommendation, Cancelled> {
        let free = Recommendation { guess: self.best, basis: self.basis, wins: None };
        if rows == 0 {
            return Ok(free);
        }
        let Some(wins) = self.wins(self.best, rows)? else { return Ok(free.unproven()) };
        let usual = Recommendation { wins: Some((rows, wins)), ..free };
        if wins == self.set.len() || (rows, wins) == (1, 1) {
            return Ok(usual);
        }
        let (surest, is_surest) = self.surest(Surest { guess: self.best, wins }, rows)?;
        if surest.wins == wins {
            return Ok(if is_surest { usual } else { usual.unproven() });
        }
        let wins = Some((rows, surest.wins));
        let unranked = match rows {
            2 if is_surest => Basis::OneStep,
            1 | 2 => Basis::Sample,
            _ => Basis::Lookahead,
        };
        let ranked = if is_surest && self.can_prove() { self.proven_best(1, wins)? } else { None };
        Ok(match ranked.unwrap_or_default().first() {
            Some(&guess) => Recommendation { guess, wins, ..free },
            None => Recommendation { guess: surest.guess, wins, basis: unranked },
        })
    }

    /// The guess with the best chance that can be found, which is `known` unless one beats that,
    /// and whether no other can have a better one.
    fn surest(&mut self, mut known: Surest, rows: usize) -> Result<(Surest, bool), Cancelled> {
        let (position, monitor) = (self.position, self.monitor);
        let (guess, is_surest) = match rows {
            1 => (
                sampling::best_candidates(position, Measure::EntropyWithBonus, 1, monitor)?[0],
                true,
            ),
            2 => match self.with_most_answers()? {
                Some(guess) => (guess, true),
                None => (sampling::best_guesses(position, Measure::Parts, 1, monitor)?[0], false),
            },
            _ => {
                self.chances.reset_budget();
                let ended = within_budget(self.chances.improve(&self.set, rows, &mut known))?;
                return Ok((known, ended.is_some()));
            }
        };
        let more = self.wins(guess, rows)?.filter(|&wins| wins > known.wins);
        Ok((more.map_or(known, |wins| Surest { guess, wins }), is_surest))
    }

    /// The guess with the most different answers, or `None` where not every guess can be tried.
    fn with_most_answers(&self) -> Result<Option<PackedCode>, Cancelled> {
        if !self.is_whole() || self.list.guesses() > MOST_CODES {
            return Ok(None);
        }
        self.list.best_by(Measure::Parts, &self.set, &self.history, SCAN_BUDGET, self.monitor)
    }
}
