//! Branch and bound on the total number of guesses; `docs/solver.md` says why it is sound.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};

use super::bounds::{Depth, IMPOSSIBLE, MaxSplit};
use super::cache::{Bound, BoundCache, Key, RecentBounds};
use super::choices::Choice;
use super::frontier::Frontier;
use super::parts::GuessBuffers;
use super::{SharedState, Stop, canonical_key};
use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::Scratch;
use crate::kernel::{Members, Sieve, SieveScratch};
use crate::work::{cost, parallel};

/// Sets of this size or more go to the shared cache. Smaller ones are cheaper to solve twice than
/// to lock for.
const SHARED_FROM: usize = 24;
/// The guesses for a set of this size or more are shared between threads.
const PARALLEL_FROM: usize = 40;
/// Up to this size, the limit is raised a step at a time, as the total is near its lower bound.
const STEPWISE_UP_TO: usize = 32;
/// From this size on, sets that differ only by symmetry share a cache entry.
const CANONICAL_KEY_FROM: usize = 20;
/// Under hard rules, the spreads of all parts are found in one pass for sets up to this size. The
/// parts of a larger set are quicker to scan one by one.
const LOOKS_AHEAD_UP_TO: usize = 600;
/// With more guesses to try than this, it pays to lay out the set for splitting.
const LAY_OUT_ABOVE: usize = 8;
/// What one thread keeps between searches.
#[derive(Default)]
pub(super) struct Memory {
    cache: BoundCache,
    pub recent: RecentBounds,
    pub spare: Vec<GuessBuffers>,
    spare_members: Vec<Members>,
    pub spare_frontiers: Vec<Frontier>,
    pub sieve: Sieve,
    pub sieve_scratch: SieveScratch,
    pub scratch: Scratch,
    /// Counted work, in the units of [`cost`].
    pub work: u64,
}

pub(super) struct Worker<'a> {
    pub shared: &'a SharedState<'a>,
    pub memory: &'a mut Memory,
    /// The memory of the threads that are idle.
    pub helpers: &'a mut [Memory],
    pub history: Vec<PackedCode>,
}

impl Worker<'_> {
    pub fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.memory.work += work;
        if self.memory.work > self.shared.budget {
            Err(Stop::OutOfBudget)
        } else if self.shared.monitor.is_cancelled() {
            Err(Stop::Cancelled)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn key(&self, set: &[u32], depth: Depth) -> Key {
        let members = set.iter().map(|&member| self.shared.keys[member as usize]);
        members.fold(Key::default(), Key::plus).within(depth)
    }

    /// The key under which the search caches its result for `set`. Symmetric sets share a key,
    /// unless the set is small or the search is narrowed: a narrowed result depends on the order of
    /// the codes.
    pub fn cache_key(&self, set: &[u32], depth: Depth) -> Key {
        if set.len() < CANONICAL_KEY_FROM || self.shared.is_narrowed(set.len()) {
            return self.key(set, depth);
        }
        let secret_list = self.shared.secret_list;
        canonical_key::key(&secret_list.scorer, secret_list.members(set)).within(depth)
    }

    #[inline]
    pub fn recall(&self, key: Key, size: usize) -> Option<Bound> {
        if size < SHARED_FROM {
            self.memory.cache.get(key)
        } else {
            self.shared.cache.shard(key).get(key)
        }
    }

    pub fn remember(&mut self, key: Key, size: usize, bound: Bound) {
        if size < SHARED_FROM {
            self.memory.cache.put(key, bound);
        } else {
            self.shared.cache.shard(key).put(key, bound);
        }
    }

    /// A bound that holds for every set.
    pub fn any_bound(&self) -> Bound {
        Bound {
            total: 0,
            exact: false,
            max_split: MaxSplit::of_board(&self.shared.secret_list.scorer),
        }
    }

    /// What is known about `set` after at most one scan.
    pub fn bound(&mut self, set: &[u32], depth: Depth) -> Result<Bound, Stop> {
        let (max_split, depth) = (self.any_bound().max_split, depth.for_set(set.len()));
        if set.len() <= 2 {
            return Ok(Bound::from_size(set.len(), max_split, depth));
        }
        match self.recall(self.cache_key(set, depth), set.len()) {
            Some(known) => Ok(known),
            None => self.first_bound(set, depth, max_split),
        }
    }

    /// The least total of `set` if that is below `limit`; otherwise a bound of `limit` or more.
    pub fn total(&mut self, set: &[u32], depth: Depth, limit: u32) -> Result<u32, Stop> {
        let depth = depth.for_set(set.len());
        let bound = self.bound(set, depth)?;
        let key = self.cache_key(set, depth);
        Ok(self.raise(set, key, depth, bound, limit)?.total)
    }

    /// Raises `bound` until it is exact or reaches `limit`.
    pub fn raise(
        &mut self,
        set: &[u32],
        key: Key,
        depth: Depth,
        mut bound: Bound,
        limit: u32,
    ) -> Result<Bound, Stop> {
        if !bound.exact && bound.total < limit && self.has_frontier(set.len()) {
            let mut frontier = self.frontier(set, bound.max_split.spread)?;
            bound = self.advance(&mut frontier, set, depth, bound, limit)?;
            self.memory.spare_frontiers.push(frontier);
            self.remember(key, set.len(), bound);
            return Ok(bound);
        }
        let stepwise = set.len() <= STEPWISE_UP_TO && !self.shared.is_narrowed(set.len());
        let mut step = if stepwise { 1 } else { IMPOSSIBLE };
        let secret_list = self.shared.secret_list;
        let looks_ahead = secret_list.scorer.rules.hard()
            && set.len() <= LOOKS_AHEAD_UP_TO
            && !self.shared.is_narrowed(set.len());
        let mut members = None;
        while !bound.exact && bound.total < limit {
            let trial = limit.min(bound.total + step);
            if looks_ahead && members.is_none() {
                members = Some(self.lay_out(set, true)?);
            }
            let choices = self.choices(set, depth, bound, members.as_ref(), trial)?;
            if choices.len() > LAY_OUT_ABOVE && members.is_none() && !secret_list.has_quick_scans()
            {
                members = Some(self.lay_out(set, false)?);
            }
            let best = self.best_total(set, depth, bound, &choices, members.as_ref(), trial)?;
            bound = Bound { total: best, exact: best < trial || best == IMPOSSIBLE, ..bound };
            self.remember(key, set.len(), bound);
            step = IMPOSSIBLE.min(step * if step < 4 { 2 } else { 64 });
        }
        self.memory.spare_members.extend(members);
        Ok(bound)
    }

    fn lay_out(&mut self, set: &[u32], looks_ahead: bool) -> Result<Members, Stop> {
        let secret_list = self.shared.secret_list;
        let mut members = self.memory.spare_members.pop().unwrap_or_default();
        members.load(&secret_list.scorer, secret_list.members(set), looks_ahead);
        self.spend(cost::of_laying_out(&secret_list.scorer, set.len(), looks_ahead))?;
        Ok(members)
    }

    /// The least total among `choices`, or `limit` if none is below it.
    fn best_total(
        &mut self,
        set: &[u32],
        depth: Depth,
        bound: Bound,
        choices: &[Choice],
        members: Option<&Members>,
        limit: u32,
    ) -> Result<u32, Stop> {
        let best = AtomicU32::new(limit);
        self.map(choices, set.len() >= PARALLEL_FROM, |worker, choice| {
            let limit = best.load(Relaxed);
            if choice.least.max(bound.total) < limit {
                let total = worker.total_after(set, choice.guess, depth, bound, members, limit)?;
                if total < limit {
                    best.fetch_min(total, Relaxed);
                }
            }
            Ok(())
        })?;
        Ok(best.into_inner())
    }

    /// Maps `items` from first to last, with the help of idle threads if `in_parallel`.
    pub fn map<T: Sync, R: Send>(
        &mut self,
        items: &[T],
        in_parallel: bool,
        job: impl Fn(&mut Worker<'_>, &T) -> Result<R, Stop> + Sync,
    ) -> Result<Vec<R>, Stop> {
        if !in_parallel || self.helpers.is_empty() || items.len() < 2 {
            return items.iter().map(|item| job(self, item)).collect();
        }
        let (shared, history, next) = (self.shared, &self.history, AtomicUsize::new(0));
        let memories = std::iter::once(&mut *self.memory).chain(self.helpers.iter_mut()).collect();
        let shares = parallel::map(memories, |memory| {
            let mut worker = Worker { shared, memory, helpers: &mut [], history: history.clone() };
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&index| index < items.len());
            indices
                .map(|index| Ok((index, job(&mut worker, &items[index])?)))
                .collect::<Result<Vec<_>, Stop>>()
        });
        let mut results: Vec<_> =
            shares.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        results.sort_by_key(|(index, _)| *index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
