//! Divides the *shortfall* of a guess, the gap between its lower bound and the limit, among its
//! parts.
//!
//! A bound gets much more expensive to prove near the true total, so raising many bounds a little
//! is quicker than raising one a lot. The shares decide only how soon the search ends, and never
//! what it finds.

use super::Stop;
use super::bounds::{Depth, IMPOSSIBLE, MaxSplit};
use super::parts::OpenPart;
use super::worker::Worker;
use crate::codes::split::Split;
use crate::one_step::measure::Measure;
use crate::work::cost;

/// Up to this size, threads take whole parts of a guess: finer tasks would be too short.
const PARALLEL_PARTS_UP_TO: usize = 2000;
/// The first bound of a set up to this size is near enough to its total to stand for it.
const ESTIMATED_ABOVE: usize = 24;

/// The figures of a part that decide its share.
#[derive(Clone, Copy)]
struct PartEstimate {
    /// The number of secrets in the part, or 0 if its total is already known.
    size: usize,
    /// How far the part's estimated total lies above its bound, or `None` if no estimate was made.
    room: Option<u32>,
}

impl PartEstimate {
    /// This part's share of `shortfall`. `part_estimates` lists all parts that share it, including
    /// this one.
    fn share(self, shortfall: u32, part_estimates: &[Self]) -> u32 {
        let share = match self.room {
            Some(room) => self.share_by_room(room, shortfall, part_estimates),
            None => self.share_by_size(shortfall, part_estimates),
        };
        share.min(shortfall.into()) as u32
    }

    /// Shares by the square root of the size, as small parts are cheap to search. Shares are a
    /// fifth too large, as some parts will fall short of theirs, and a second search of a part
    /// costs as much as the first.
    fn share_by_size(self, shortfall: u32, part_estimates: &[Self]) -> u64 {
        let weight = |part_estimate: &Self| (16 * part_estimate.size as u64).isqrt();
        let whole: u64 = part_estimates.iter().map(weight).sum();
        (u64::from(shortfall) * weight(&self) * 6 / 5).div_ceil(whole.max(1))
    }

    /// Shares by the estimated room. The parts' room beyond the shortfall lets each share stay below
    /// the part's room. Large parts gain most from that, so the surplus is divided by the square of the
    /// size. A tenth of it is not used, as estimates are too high.
    fn share_by_room(self, room: u32, shortfall: u32, part_estimates: &[Self]) -> u64 {
        let weight = |part_estimate: &Self| (part_estimate.size as i128).pow(2);
        let whole: i128 = part_estimates.iter().map(weight).sum();
        if self.size <= ESTIMATED_ABOVE || weight(&self) == whole {
            return shortfall.into();
        }
        let rooms = part_estimates.iter().filter_map(|part_estimate| part_estimate.room);
        let surplus = rooms.map(i128::from).sum::<i128>() - i128::from(shortfall);
        let spared = surplus * weight(&self) * 9 / (10 * whole);
        (i128::from(room) - spared).max(0) as u64
    }
}

impl Worker<'_> {
    /// Raises the bound of each open part by its share of `shortfall`, or without a shortfall finds
    /// the part's total. `size` is the number of secrets in all parts together.
    pub fn raise_shares(
        &mut self,
        split: &Split,
        open: &mut [OpenPart],
        depth: Depth,
        mut shortfall: Option<u32>,
        size: usize,
    ) -> Result<(), Stop> {
        // Estimates pay only where a one-step choice is cheap compared with the search.
        let should_estimate = shortfall.is_some()
            && self.shared.secret_list.has_mixes()
            && !self.shared.is_narrowed(size);
        let part_estimates =
            open.iter().map(|part| self.part_estimate(split, part, should_estimate));
        let part_estimates = part_estimates.collect::<Result<Vec<_>, Stop>>()?;
        let raise = |worker: &mut Worker<'_>, part: &OpenPart, share: Option<u32>| {
            let limit = share.map_or(IMPOSSIBLE, |share| part.bound.total + share);
            let (members, depth) = (split.part(part.answer.into()), depth.for_set(part.size));
            let bound = worker.raise(members, part.key, depth, part.bound, limit)?;
            worker.shared.report_part(worker.history.len(), part.size, size);
            Ok(bound)
        };
        if size <= PARALLEL_PARTS_UP_TO && !self.helpers.is_empty() {
            let largest_first: Vec<_> = open.iter().copied().zip(&part_estimates).rev().collect();
            let bounds = self.map(&largest_first, true, |worker, (part, part_estimate)| {
                raise(
                    worker,
                    part,
                    shortfall.map(|shortfall| part_estimate.share(shortfall, &part_estimates)),
                )
            })?;
            for (part, bound) in open.iter_mut().rev().zip(bounds) {
                part.bound = bound;
            }
            return Ok(());
        }
        // The parts are searched one at a time, the smallest first, so each share can allow for
        // what the smaller parts have gained.
        for (place, part) in open.iter_mut().enumerate() {
            let share =
                shortfall.map(|rest| part_estimates[place].share(rest, &part_estimates[place..]));
            let bound = raise(self, part, share)?;
            shortfall = shortfall.map(|rest| rest.saturating_sub(bound.total - part.bound.total));
            part.bound = bound;
        }
        Ok(())
    }

    fn part_estimate(
        &mut self,
        split: &Split,
        part: &OpenPart,
        should_estimate: bool,
    ) -> Result<PartEstimate, Stop> {
        let room = match should_estimate {
            false => None,
            true if part.bound.exact || part.size <= ESTIMATED_ABOVE => Some(0),
            true => {
                let estimate =
                    self.estimate(split.part(part.answer.into()), part.bound.max_split)?;
                Some(estimate.saturating_sub(part.bound.total))
            }
        };
        Ok(PartEstimate { size: if part.bound.exact { 0 } else { part.size }, room })
    }

    /// Estimates the total of `set` by playing the best guess by one step, until the parts are
    /// small enough for their first bounds to do.
    fn estimate(&mut self, set: &[u32], max_split: MaxSplit) -> Result<u32, Stop> {
        match set.len() {
            0..=2 => return Ok(max_split.least_total(set.len(), Depth::UNLIMITED)),
            3..=ESTIMATED_ABOVE => {
                return Ok(self.first_bound(set, Depth::UNLIMITED, max_split)?.total);
            }
            _ => {}
        }
        let (list, scratch) = (self.shared.secret_list, &mut self.memory.scratch);
        let (measure, monitor) = (Measure::EntropyWithBonus, self.shared.monitor);
        let (guesses, work) = list.shortlist(measure, 1, set, &self.history, scratch, monitor)?;
        self.spend(work + cost::of_split(&list.scorer, set.len()))?;
        let mut split = Split::default();
        list.split(set, guesses[0], &mut split);
        self.history.push(guesses[0]);
        let parts: Result<u32, Stop> =
            split.parts().map(|(_, part)| self.estimate(part, max_split)).sum();
        self.history.pop();
        Ok(set.len() as u32 + parts?)
    }
}
