//! The best guess when the rows may run out: the one with the best chance of winning in time, and
//! among those the one with the lowest average.

use super::{Chances, Study};
use crate::Basis;
use crate::codes::packed_code::PackedCode;
use crate::monitor::Cancelled;
use crate::one_step::measure::Measure;
use crate::one_step::sampling;
use crate::search::within_budget;
use crate::work::cost::MOST_SECRETS_FOR_PROOF;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Aim {
    pub guess: PackedCode,
    pub basis: Basis,
    /// The rows left, and the secrets that the guess breaks within them, where that is known.
    pub wins: Option<(usize, usize)>,
}

impl<'a> Study<'a> {
    fn chances(&mut self) -> (&mut Chances<'a>, &[u32]) {
        let new = || Chances::new(self.list, &self.history, self.monitor);
        (self.chances.get_or_insert_with(new).renewed(), &self.set)
    }

    pub(super) fn can_prove(&self) -> bool {
        let has_proof = self.yardsticks.first().is_some_and(|first| first.width.is_none());
        has_proof && self.basis == Basis::Proof
    }

    /// The secrets that are broken within `rows` rows if `guess` comes first. Above `floor` that is
    /// exact. Beyond two rows it takes a search, and is `None` where that does not reach.
    pub fn wins(
        &mut self,
        guess: PackedCode,
        rows: usize,
        floor: usize,
    ) -> Result<Option<usize>, Cancelled> {
        let (scorer, can_win) = (&self.list.scorer, self.position.fits(guess));
        Ok(match rows {
            0 => None,
            1 => Some(can_win.into()),
            2 => {
                let sizes = &scorer.part_sizes(&self.list.codes, guess)[..scorer.win];
                Some(usize::from(can_win) + sizes.iter().filter(|&&size| size > 0).count())
            }
            _ if self.can_prove() && self.set.len() as u64 <= MOST_SECRETS_FOR_PROOF => {
                let (chances, set) = self.chances();
                within_budget(chances.after(set, guess, rows, floor))?
            }
            _ => None,
        })
    }

    /// The guess to play with `rows` rows left. With none left, play goes on without a limit.
    pub fn aim(&mut self, rows: usize) -> Result<Aim, Cancelled> {
        let free = Aim { guess: self.best, basis: self.basis, wins: None };
        let Some(wins) = self.wins(self.best, rows, 0)? else { return Ok(free) };
        let usual = Aim { wins: Some((rows, wins)), ..free };
        if wins == self.set.len() || (rows, wins) == (1, 1) {
            return Ok(usual);
        }
        if self.can_prove() {
            let (chances, set) = self.chances();
            let most = within_budget(chances.most(set, rows))?;
            if most == Some(wins) {
                return Ok(usual);
            }
            let wins = most.map(|most| (rows, most));
            let ranked = if most.is_some() { self.proven_best(1, wins)? } else { None };
            if let Some(&guess) = ranked.unwrap_or_default().first() {
                return Ok(Aim { guess, wins, ..free });
            }
        }
        let (guess, basis) = match rows {
            1 => (
                sampling::best_candidates(
                    self.position,
                    Measure::EntropyWithBonus,
                    1,
                    self.monitor,
                )?[0],
                Basis::Sample,
            ),
            2 => self.position.one_step(
                self.is_whole().then_some(self.list),
                Measure::Parts,
                self.monitor,
            )?,
            _ => return Ok(free),
        };
        let more = self.wins(guess, rows, 0)?.filter(|&more| more > wins);
        Ok(more.map_or(usual, |more| Aim { guess, basis, wins: Some((rows, more)) }))
    }
}
