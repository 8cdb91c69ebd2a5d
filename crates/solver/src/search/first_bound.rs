//! The first bound on a set, from the most parts that any guess gives it.

use super::Stop;
use super::bounds::{Depth, IMPOSSIBLE, MaxSplit};
use super::cache::Bound;
use super::worker::Worker;
use crate::book::Entry;
use crate::kernel::CHUNK;

/// Above this size, the first stage of the sieve gives a higher bound than the best spread does, and
/// sooner.
const BOUND_BY_MIXES_ABOVE: usize = 50;

impl Bound {
    /// The bound that follows from the size of a set and its `max_split`.
    #[inline]
    pub fn from_size(size: usize, max_split: MaxSplit, depth: Depth) -> Self {
        let total = max_split.least_total(size, depth);
        Self { total, exact: size <= 2 || total == IMPOSSIBLE, max_split }
    }

    /// As `from_size`, where some guess is known to reach the spread of `max_split`. That can make
    /// the bound exact.
    #[inline]
    pub fn from_best_spread(size: usize, max_split: MaxSplit, depth: Depth) -> Self {
        let (bound, spread) =
            (Self::from_size(size, max_split, depth), usize::from(max_split.spread));
        // With a spread of `size` or more no part holds more than two, which three guesses settle.
        let is_settled = spread > size || (spread == size && depth.guesses() > 2);
        Self { exact: bound.exact || is_settled, ..bound }
    }
}

impl Worker<'_> {
    /// A bound on `set` from the book, from its size or from one scan. `set` must have three or
    /// more members.
    pub fn first_bound(
        &mut self,
        set: &[u32],
        depth: Depth,
        max_split: MaxSplit,
    ) -> Result<Bound, Stop> {
        if set.len() < self.shared.recalled_from {
            return self.find_first_bound(set, depth, max_split);
        }
        let key = self.key(set, depth);
        if let Some(known) = self.memory.recent.get(key) {
            return Ok(known);
        }
        let found = self.find_first_bound(set, depth, max_split)?;
        self.memory.recent.put(key, found);
        Ok(found)
    }

    /// The book's entry for `set`, if it holds for this search.
    pub fn booked(&self, set: &[u32], depth: Depth) -> Option<Entry> {
        let book = self.shared.book.filter(|_| depth == Depth::UNLIMITED)?;
        let list = self.shared.secret_list;
        let entry = book.look_up(list.members(set), list.scorer.pegs)?;
        (entry.is_proven || self.shared.width.is_some()).then_some(entry)
    }

    fn find_first_bound(
        &mut self,
        set: &[u32],
        depth: Depth,
        max_split: MaxSplit,
    ) -> Result<Bound, Stop> {
        let (secret_list, size) = (self.shared.secret_list, set.len());
        if let Some(entry) = self.booked(set, depth) {
            return Ok(Bound { total: entry.total, exact: true, max_split });
        }
        if size > BOUND_BY_MIXES_ABOVE && self.has_frontier(size) {
            let bound = Bound::from_size(size, max_split, depth);
            return Ok(Bound {
                total: bound.total.max(self.bound_by_mixes(set, max_split.spread)?),
                ..bound
            });
        }
        // In a larger set some guess gives nearly every answer, so a scan would tell nothing.
        if size > if secret_list.scorer.pegs > 4 { CHUNK } else { 64 } {
            return Ok(Bound::from_size(size, max_split, depth));
        }
        let ties = usize::from(depth.guesses() > 2);
        // A member that separates the set settles its spread. The scan finds such a member too, and
        // sooner if scans are quick and the set is not tiny.
        let members_first = match secret_list {
            list if list.has_mixes() => size <= 8,
            list if list.has_quick_scans() || list.scorer.rules.hard() => size <= 4,
            _ => true,
        };
        let member = members_first.then(|| secret_list.separating_member(set, ties)).flatten();
        let spread = match member {
            Some((_, ties)) => size + 1 - ties,
            None => {
                let enough = (size + usize::from(!members_first)).min(max_split.spread.into());
                self.best_spread(set, enough)?
            }
        };
        Ok(Bound::from_best_spread(size, max_split.within(spread, &secret_list.scorer), depth))
    }

    fn best_spread(&mut self, set: &[u32], enough: usize) -> Result<usize, Stop> {
        let (list, scratch) = (self.shared.secret_list, &mut self.memory.scratch);
        let (spread, work) = list.best_spread(set, &self.history, enough, scratch);
        self.spend(work)?;
        Ok(spread)
    }
}
