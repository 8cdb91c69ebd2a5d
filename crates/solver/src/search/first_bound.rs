//! The first bound on a set, from the most parts that any guess gives it.

use super::Stop;
use super::bounds::{Depth, IMPOSSIBLE, least_total};
use super::cache::Bound;
use super::worker::Worker;
use crate::kernel::CHUNK;

impl Bound {
    fn at_least(total: usize, exact: bool, size: usize, branching: usize, depth: Depth) -> Self {
        let total = least_total(size, branching, depth).max(total as u32);
        Self { total, exact: exact || total == IMPOSSIBLE, branching: branching as u8 }
    }

    /// For a set whose best guess has `spread`, and leaves at most `branching` parts open.
    #[inline]
    pub fn from_spread(size: usize, spread: usize, branching: usize, depth: Depth) -> Self {
        // With a spread of `size` or more no part holds more than two, which three guesses settle.
        let exact = spread > size || (spread == size && depth.guesses() > 2);
        Self::at_least(3 * size - spread, exact, size, branching.min(spread), depth)
    }
}

impl Worker<'_> {
    /// `set` has three or more members.
    pub fn first_bound(
        &mut self,
        set: &[u32],
        depth: Depth,
        branching: usize,
    ) -> Result<Bound, Stop> {
        if set.len() < self.shared.recalled_from {
            return self.find_first_bound(set, depth, branching);
        }
        let key = self.key(set, depth);
        if let Some(known) = self.memory.recent.get(key) {
            return Ok(known);
        }
        let found = self.find_first_bound(set, depth, branching)?;
        self.memory.recent.put(key, found);
        Ok(found)
    }

    fn find_first_bound(
        &mut self,
        set: &[u32],
        depth: Depth,
        branching: usize,
    ) -> Result<Bound, Stop> {
        let (secret_list, size) = (self.shared.secret_list, set.len());
        let book = self.shared.book.filter(|_| depth == Depth::UNLIMITED);
        if let Some(entry) =
            book.and_then(|book| book.look_up(secret_list.members(set), secret_list.scorer.pegs))
            && (entry.is_proven || self.shared.width.is_some())
        {
            return Ok(Bound::at_least(entry.total as usize, true, size, branching, depth));
        }
        // In a larger set some guess gives nearly every answer, so a scan would tell nothing.
        if size > if secret_list.scorer.pegs > 4 { CHUNK } else { 64 } {
            return Ok(Bound::at_least(0, false, size, branching, depth));
        }
        let ties = usize::from(depth.guesses() > 2);
        // The scan finds such members too, and sooner if it is quick and the set is not tiny.
        let members_first = match secret_list {
            list if list.has_mixes() => size <= 8,
            list if list.has_quick_scans() || list.scorer.rules.hard() => size <= 4,
            _ => true,
        };
        let member = members_first.then(|| secret_list.separating_member(set, ties)).flatten();
        Ok(if let Some((_, ties)) = member {
            Bound::at_least(2 * size - 1 + ties, true, size, size, depth)
        } else {
            let enough = (size + usize::from(!members_first)).min(branching + 2);
            let spread = self.best_spread(set, enough)?;
            // Under hard rules every guess has a win, which is no open part and counts twice.
            let open = if secret_list.scorer.rules.hard() { spread - 2 } else { spread };
            Bound::from_spread(size, spread, branching.min(open), depth)
        })
    }

    fn best_spread(&mut self, set: &[u32], enough: usize) -> Result<usize, Stop> {
        let (list, scratch) = (self.shared.secret_list, &mut self.memory.scratch);
        let (spread, work) = list.best_spread(set, &self.history, enough, scratch);
        self.spend(work)?;
        Ok(spread)
    }
}
