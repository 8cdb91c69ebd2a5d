//! The best few guesses.

use std::collections::HashSet;

use super::{Recommendation, Study};
use crate::codes::packed_code::PackedCode;
use crate::error::MOST_CODES;
use crate::monitor::Cancelled;
use crate::one_step::measure::Measure;
use crate::one_step::sampling;
use crate::search::{IMPOSSIBLE, Stop, within_budget};
use crate::work::cost::{self, RANKING_BUDGET, SCAN_BUDGET};

impl Study<'_> {
    /// The recommended guess and the next best ones, at most `count` in all, and no two of one
    /// symmetry class.
    pub fn leaders(
        &mut self,
        recommended: Recommendation,
        count: usize,
    ) -> Result<Vec<PackedCode>, Cancelled> {
        if count <= 1 {
            return Ok(vec![recommended.guess; count]);
        }
        let mut others = Vec::new();
        // The guesses that keep the best chance of winning in time come first.
        for wins in recommended.wins.map(Some).into_iter().chain([None]) {
            if others.len() < count && self.can_prove() {
                others.extend(self.proven_best(count, wins)?.unwrap_or_default());
            }
        }
        if others.is_empty() {
            others = self.promising(count)?;
        }
        // A guess from a book or a sample need not be the lowest of its class.
        let mut classes = HashSet::from([self.symmetry.lowest(recommended.guess)]);
        others.retain(|&guess| {
            let tells_nothing = self.list.worst_case(guess) as usize == self.set.len();
            !tells_nothing && classes.insert(self.symmetry.lowest(guess))
        });
        others.insert(0, recommended.guess);
        others.truncate(count);
        Ok(others)
    }

    /// The best `count` guesses by a one-step measure.
    fn promising(&self, count: usize) -> Result<Vec<PackedCode>, Cancelled> {
        let measure = Measure::EntropyWithBonus;
        if self.is_whole() && self.list.guesses() <= MOST_CODES {
            let found = self.list.against(&self.set, &self.history, |subset| {
                let fits = cost::of_scan(subset.scan) <= SCAN_BUDGET;
                fits.then(|| subset.shortlist(measure, count, self.monitor))
            });
            if let Some(found) = found {
                return found;
            }
        }
        sampling::best_guesses(self.position, measure, count, self.monitor)
    }

    /// The `count` guesses with the least totals, of those that reach `wins`.
    /// `None` if a budget runs out.
    pub(super) fn proven_best(
        &mut self,
        count: usize,
        wins: Option<(usize, usize)>,
    ) -> Result<Option<Vec<PackedCode>>, Cancelled> {
        self.evaluators[0].search.set_budget(RANKING_BUDGET);
        self.chances.reset_budget();
        within_budget(self.rank(count, wins))
    }

    fn rank(
        &mut self,
        count: usize,
        wins: Option<(usize, usize)>,
    ) -> Result<Vec<PackedCode>, Stop> {
        // Where every secret can be broken in time, most good guesses manage that, so the chance is
        // checked after the total. Otherwise it is checked first.
        let asks_first = wins.is_some_and(|(_, wins)| wins < self.set.len());
        let mut best: Vec<(u32, PackedCode)> = Vec::new();
        for choice in self.evaluators[0].search.choices(&self.set, &self.history)? {
            let limit = best.get(count - 1).map_or(IMPOSSIBLE, |(total, _)| *total);
            if choice.least >= limit
                || !self.symmetry.is_lowest(choice.guess)
                || (asks_first && !self.reaches(choice.guess, wins)?)
            {
                continue;
            }
            let search = &mut self.evaluators[0].search;
            let total = search.total_after(&self.set, &self.history, choice.guess, limit)?;
            if total < limit && (asks_first || self.reaches(choice.guess, wins)?) {
                best.insert(
                    best.partition_point(|(other, _)| *other <= total),
                    (total, choice.guess),
                );
                best.truncate(count);
            }
        }
        Ok(best.into_iter().map(|(_, guess)| guess).collect())
    }

    fn reaches(&mut self, guess: PackedCode, wins: Option<(usize, usize)>) -> Result<bool, Stop> {
        let Some((rows, wins)) = wins else { return Ok(true) };
        Ok(self.wins_above(guess, rows, wins - 1)?.ok_or(Stop::OutOfBudget)? >= wins)
    }
}
