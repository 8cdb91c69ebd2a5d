//! Branch and bound on the total number of guesses; `docs/solver.md` says why it is sound.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use super::bounds::{Depth, IMPOSSIBLE, least_total};
use super::cache::{Bound, BoundCache, Key};
use super::options::{self, Choice};
use super::{SharedState, Stop};
use crate::measure::Measure;
use crate::packed_code::PackedCode;
use crate::sorting::sort_by_key;
use crate::split::Split;
use crate::{cost, parallel};

/// Sets of this size or more go to the shared cache. Smaller ones are cheaper to solve twice than
/// to lock for.
const SHARED_FROM: usize = 24;
/// The guesses for a set of this size or more are shared between threads.
const PARALLEL_FROM: usize = 40;
/// Up to this size, the limit is raised a step at a time, as the total is near its lower bound.
const STEPWISE_UP_TO: usize = 32;
/// Above this size, some guess gives nearly every answer, so a scan for the spread tells nothing.
const SPREAD_UP_TO: usize = 64;
/// Above this size, the parts of a guess first share what is missing to the limit.
const SHARE_ABOVE: usize = 100;
/// Up to this size, threads take whole parts of a guess: finer tasks would be too short.
const PARALLEL_PARTS_UP_TO: usize = 2000;
const LOCAL_CACHE_BYTES: usize = 24 << 20;

/// What one thread keeps between searches.
pub(super) struct Memory {
    cache: BoundCache,
    spare: Vec<Frame>,
    /// Counted work, in the units of [`cost`].
    pub work: u64,
}

impl Default for Memory {
    fn default() -> Self {
        Self { cache: BoundCache::with_bytes(LOCAL_CACHE_BYTES), spare: Vec::new(), work: 0 }
    }
}

/// The buffers for trying one guess.
#[derive(Default)]
struct Frame {
    split: Split,
    open: Vec<OpenPart>,
}

/// A part whose total is not known yet.
#[derive(Clone, Copy)]
struct OpenPart {
    answer: u8,
    size: usize,
    key: Key,
    bound: Bound,
    source: BoundSource,
}

/// Where the bound of an open part comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BoundSource {
    /// Its size and the branching of the whole set. The part itself is not scanned yet.
    SizeAlone,
    /// A first bound of its own, made now or recalled.
    Scan,
}

pub(super) struct Worker<'a> {
    pub shared: &'a SharedState<'a>,
    pub memory: &'a mut Memory,
    /// The memory of the threads that are idle.
    pub helpers: &'a mut [Memory],
    pub history: Vec<PackedCode>,
}

impl Worker<'_> {
    fn spend(&mut self, work: u64) -> Result<(), Stop> {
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
    fn key(&self, set: &[u32], depth: Depth) -> Key {
        let members = set.iter().map(|&member| self.shared.keys[member as usize]);
        members.fold(Key::default(), Key::plus).within(depth)
    }

    #[inline]
    fn recall(&self, key: Key, size: usize) -> Option<Bound> {
        if size < SHARED_FROM {
            self.memory.cache.get(key)
        } else {
            self.shared.cache.shard(key).get(key)
        }
    }

    fn remember(&mut self, key: Key, size: usize, bound: Bound) {
        if size < SHARED_FROM {
            self.memory.cache.put(key, bound);
        } else {
            self.shared.cache.shard(key).put(key, bound);
        }
    }

    /// The first bound on a set of three or more, from the most parts that any guess gives it.
    fn first_bound(
        &mut self,
        set: &[u32],
        key: Key,
        depth: Depth,
        branching: usize,
    ) -> Result<Bound, Stop> {
        let (secret_list, size) = (self.shared.secret_list, set.len());
        let bound = |total: usize, exact: bool, branching: usize| {
            let counted = least_total(size, branching, depth);
            let total = counted.max(total as u32);
            Bound { total, exact: exact || total == IMPOSSIBLE, branching: branching as u8 }
        };
        let book = self.shared.book.filter(|_| depth == Depth::UNLIMITED);
        if let Some(entry) =
            book.and_then(|book| book.look_up(secret_list.members(set), secret_list.scorer.pegs))
            && (entry.is_proven || self.shared.width.is_some())
        {
            let found = bound(entry.total as usize, true, branching);
            self.remember(key, size, found);
            return Ok(found);
        }
        if size > SPREAD_UP_TO {
            return Ok(bound(0, false, branching));
        }
        let ties = usize::from(depth.guesses() > 2);
        // The scan finds such members too, and sooner if the set is not tiny and the guesses few.
        let members_first = size <= 4 || ties == 0 || !secret_list.has_quick_scans();
        let member = members_first.then(|| secret_list.separating_member(set, ties)).flatten();
        let found = if let Some((_, ties)) = member {
            bound(2 * size - 1 + ties, true, size)
        } else {
            let enough = (size + usize::from(!members_first)).min(branching + 2);
            let (spread, work) = secret_list.against(set, &self.history, |subset_scan| {
                (subset_scan.scan.best_spread(enough), cost::of_scan(subset_scan.scan))
            });
            self.spend(work)?;
            // With a spread of `size` or more no part holds more than two, which three guesses settle.
            bound(3 * size - spread, spread >= size && ties == 1, spread.min(branching))
        };
        if size >= self.shared.cache_from {
            self.remember(key, size, found);
        }
        Ok(found)
    }

    /// A bound that holds for every set.
    pub fn any_bound(&self) -> Bound {
        Bound { total: 0, exact: false, branching: self.shared.secret_list.scorer.win as u8 }
    }

    /// What is known about `set` after at most one scan.
    pub fn bound(&mut self, set: &[u32], depth: Depth) -> Result<Bound, Stop> {
        let (branching, depth) = (self.shared.secret_list.scorer.win, depth.for_set(set.len()));
        if set.len() <= 2 {
            return Ok(Bound {
                total: least_total(set.len(), branching, depth),
                exact: true,
                branching: 2,
            });
        }
        let key = self.key(set, depth);
        self.recall(key, set.len()).map_or_else(|| self.first_bound(set, key, depth, branching), Ok)
    }

    /// The least total of `set` if that is below `limit`; otherwise a bound of `limit` or more.
    pub fn total(&mut self, set: &[u32], depth: Depth, limit: u32) -> Result<u32, Stop> {
        let depth = depth.for_set(set.len());
        let bound = self.bound(set, depth)?;
        Ok(self.raise(set, self.key(set, depth), depth, bound, limit)?.total)
    }

    /// Raises `bound` until it is exact or reaches `limit`.
    fn raise(
        &mut self,
        set: &[u32],
        key: Key,
        depth: Depth,
        mut bound: Bound,
        limit: u32,
    ) -> Result<Bound, Stop> {
        if !bound.exact && set.len() < self.shared.cache_from {
            bound = self.recall(key, set.len()).unwrap_or(bound);
        }
        let stepwise = set.len() <= STEPWISE_UP_TO && !self.shared.is_narrowed(set.len());
        let mut step = if stepwise { 1 } else { IMPOSSIBLE };
        while !bound.exact && bound.total < limit {
            let trial = limit.min(bound.total + step);
            let choices = self.choices(set, depth, bound, trial)?;
            let best = self.best_total(set, depth, bound, &choices, trial)?;
            bound = Bound { total: best, exact: best < trial || best == IMPOSSIBLE, ..bound };
            self.remember(key, set.len(), bound);
            step = IMPOSSIBLE.min(step * if step < 4 { 2 } else { 64 });
        }
        Ok(bound)
    }

    /// The guesses to try for a total below `limit`, in order.
    pub fn choices(
        &mut self,
        set: &[u32],
        depth: Depth,
        bound: Bound,
        limit: u32,
    ) -> Result<Vec<Choice>, Stop> {
        let (shared, history) = (self.shared, &self.history);
        let (choices, work) = shared.secret_list.against(set, history, |subset_scan| {
            let choices = match shared.width.filter(|_| shared.is_narrowed(set.len())) {
                Some(width) => {
                    let guesses =
                        subset_scan.shortlist(Measure::EntropyWithBonus, width, shared.monitor)?;
                    guesses.into_iter().map(|guess| Choice { guess, least: 0 }).collect()
                }
                None => {
                    let symmetry = || shared.secret_list.symmetry(set, history);
                    options::below(
                        subset_scan,
                        symmetry,
                        bound.branching.into(),
                        depth,
                        limit,
                        shared.monitor,
                    )?
                }
            };
            let work = cost::of_ranking(subset_scan.scan, choices.len());
            Ok::<_, Stop>((choices, work))
        })?;
        self.spend(work)?;
        Ok(choices)
    }

    /// The least total among `choices`, or `limit` if none is below it.
    fn best_total(
        &mut self,
        set: &[u32],
        depth: Depth,
        bound: Bound,
        choices: &[Choice],
        limit: u32,
    ) -> Result<u32, Stop> {
        let best = AtomicU32::new(limit);
        self.map(choices, set.len() >= PARALLEL_FROM, |worker, choice| {
            let limit = best.load(Relaxed);
            if choice.least.max(bound.total) < limit {
                let total = worker.total_after(set, choice.guess, depth, bound, limit)?;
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
        sort_by_key(&mut results, |(index, _)| *index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// Asks each open part for its share of the `shortfall`, or without one for its total. To
    /// prove a bound gets much dearer near the true total, so many small rises beat one large one.
    /// The shares are a tenth too large, as some parts will fall short of theirs.
    fn raise_shares(
        &mut self,
        split: &Split,
        open: &mut [OpenPart],
        depth: Depth,
        shortfall: Option<u32>,
        size: usize,
    ) -> Result<(), Stop> {
        let weight = |part: &OpenPart| {
            if part.bound.exact { 0 } else { part.size as u64 }
        };
        let whole = open.iter().map(weight).sum::<u64>().max(1);
        let largest_first: Vec<_> = open.iter().rev().copied().collect();
        let bounds = self.map(&largest_first, size <= PARALLEL_PARTS_UP_TO, |worker, part| {
            let limit = shortfall.map_or(IMPOSSIBLE, |shortfall| {
                part.bound.total
                    + (u64::from(shortfall) * weight(part) * 11 / 10).div_ceil(whole) as u32
            });
            let members = split.part(part.answer.into());
            let bound =
                worker.raise(members, part.key, depth.for_set(part.size), part.bound, limit)?;
            worker.shared.report_part(worker.history.len(), part.size, size);
            Ok(bound)
        })?;
        open.iter_mut().rev().zip(bounds).for_each(|(part, bound)| part.bound = bound);
        Ok(())
    }

    /// The total of `set` with `guess` played next if that is below `limit`; otherwise a bound of
    /// `limit` or more. `bound` is that of `set`.
    pub fn total_after(
        &mut self,
        set: &[u32],
        guess: PackedCode,
        depth: Depth,
        bound: Bound,
        limit: u32,
    ) -> Result<u32, Stop> {
        self.spend(cost::of_split(&self.shared.secret_list.scorer, set.len()))?;
        let mut frame = self.memory.spare.pop().unwrap_or_default();
        self.shared.secret_list.split(set, guess, &mut frame.split);
        self.history.push(guess);
        let total =
            self.total_of_parts(&mut frame, set.len(), depth.next(), bound.branching.into(), limit);
        self.history.pop();
        self.memory.spare.push(frame);
        total
    }

    /// Every bound is raised by its cheapest means first, as most guesses fail on those.
    fn total_of_parts(
        &mut self,
        frame: &mut Frame,
        size: usize,
        depth: Depth,
        branching: usize,
        limit: u32,
    ) -> Result<u32, Stop> {
        let Frame { split, open } = frame;
        let mut total = size as u32;
        open.clear();
        for (answer, part) in split.parts() {
            if part.len() == size {
                return Ok(IMPOSSIBLE);
            }
            let depth = depth.for_set(part.len());
            let counted = least_total(part.len(), branching, depth);
            let mut bound =
                Bound { total: counted, exact: part.len() <= 2, branching: branching as u8 };
            if !bound.exact {
                let key = self.key(part, depth);
                let mut source = BoundSource::SizeAlone;
                if part.len() >= self.shared.cache_from
                    && let Some(known) = self.recall(key, part.len())
                {
                    (bound, source) = (known, BoundSource::Scan);
                }
                if !bound.exact {
                    open.push(OpenPart {
                        answer: answer as u8,
                        size: part.len(),
                        key,
                        bound,
                        source,
                    });
                }
            }
            total += bound.total;
            if total >= limit {
                return Ok(total);
            }
        }

        open.sort_unstable_by_key(|part| (part.size, part.answer));
        for part in open.iter_mut().rev().filter(|part| part.source == BoundSource::SizeAlone) {
            let members = split.part(part.answer.into());
            let bound = self.first_bound(members, part.key, depth.for_set(part.size), branching)?;
            total = total - part.bound.total + bound.total;
            (part.bound, part.source) = (bound, BoundSource::Scan);
            if total >= limit {
                return Ok(total);
            }
        }

        if size > SHARE_ABOVE {
            let settled = total - open.iter().map(|part| part.bound.total).sum::<u32>();
            self.raise_shares(
                split,
                open,
                depth,
                (limit < IMPOSSIBLE).then(|| limit - total),
                size,
            )?;
            total = settled + open.iter().map(|part| part.bound.total).sum::<u32>();
            if total >= limit {
                return Ok(total);
            }
        }

        for part in open.iter() {
            let (members, others) = (split.part(part.answer.into()), total - part.bound.total);
            let depth = depth.for_set(part.size);
            let room = if limit == IMPOSSIBLE { limit } else { limit - others };
            total = others + self.raise(members, part.key, depth, part.bound, room)?.total;
            if total >= limit {
                return Ok(total);
            }
        }
        Ok(total)
    }
}
