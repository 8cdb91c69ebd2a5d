//! The total after one guess, from the totals of its parts.

use super::Stop;
use super::bounds::{Depth, IMPOSSIBLE, least_total};
use super::cache::{Bound, Key};
use super::worker::Worker;
use crate::codes::packed_code::PackedCode;
use crate::codes::split::Split;
use crate::kernel::{Block, Members, PartSpreads};
use crate::work::cost;

/// Above this size, the parts of a guess first share what is missing to the limit.
const SHARE_ABOVE: usize = 100;
/// Up to this size, threads take whole parts of a guess: finer tasks would be too short.
const PARALLEL_PARTS_UP_TO: usize = 2000;

/// The buffers for trying one guess.
#[derive(Default)]
pub(super) struct Frame {
    answers: Vec<Block>,
    split: Split,
    open: Vec<OpenPart>,
}

/// A part whose total is not known yet.
#[derive(Clone, Copy)]
struct OpenPart {
    answer: u8,
    size: usize,
    /// Set once the first bounds have not been enough.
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

impl Worker<'_> {
    /// Asks each open part for its share of the `shortfall`, or without one for its total. To prove
    /// a bound gets much dearer near the true total, so many small rises beat one large one. Small
    /// parts are cheap and take more than their size. Shares are a fifth too large, as some parts
    /// will fall short of theirs, and a second search of a part costs as much as the first.
    fn raise_shares(
        &mut self,
        split: &Split,
        open: &mut [OpenPart],
        depth: Depth,
        mut shortfall: Option<u32>,
        size: usize,
    ) -> Result<(), Stop> {
        let weight =
            |part: &OpenPart| if part.bound.exact { 0 } else { (16 * part.size as u64).isqrt() };
        let raise =
            |worker: &mut Worker<'_>, part: &OpenPart, shortfall: Option<u32>, whole: u64| {
                let limit = shortfall.map(u64::from).map_or(IMPOSSIBLE, |shortfall| {
                    let share = (shortfall * weight(part) * 6 / 5).div_ceil(whole.max(1));
                    part.bound.total + share.min(shortfall) as u32
                });
                let (members, depth) = (split.part(part.answer.into()), depth.for_set(part.size));
                let bound = worker.raise(members, part.key, depth, part.bound, limit)?;
                worker.shared.report_part(worker.history.len(), part.size, size);
                Ok(bound)
            };
        let mut whole = open.iter().map(weight).sum();
        if size <= PARALLEL_PARTS_UP_TO && !self.helpers.is_empty() {
            let largest_first: Vec<_> = open.iter().rev().copied().collect();
            let bounds = self
                .map(&largest_first, true, |worker, part| raise(worker, part, shortfall, whole))?;
            for (part, bound) in open.iter_mut().rev().zip(bounds) {
                part.bound = bound;
            }
            return Ok(());
        }
        // One after the other, each share can allow for what the smaller parts gave.
        for part in open {
            let bound = raise(self, part, shortfall, whole)?;
            shortfall = shortfall.map(|rest| rest.saturating_sub(bound.total - part.bound.total));
            whole -= weight(part);
            part.bound = bound;
        }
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
        members: Option<&Members>,
        limit: u32,
    ) -> Result<u32, Stop> {
        let scorer = &self.shared.secret_list.scorer;
        let spreads = members.and_then(|members| members.part_spreads(scorer, guess));
        if let Some(spreads) = &spreads {
            self.spend(cost::of_part_spreads(set.len()))?;
            // A part takes three more guesses a secret, less its spread. The win takes none.
            let least = 4 * set.len() as u32
                - 1
                - spreads.iter().map(|&spread| u32::from(spread)).sum::<u32>();
            if least >= limit {
                return Ok(least);
            }
        }
        self.spend(cost::of_split(scorer, set.len()))?;
        let mut frame = self.memory.spare.pop().unwrap_or_default();
        match members {
            Some(members) => {
                members.score(scorer, guess, &mut frame.answers);
                frame.split.sort_blocks(scorer, set, &frame.answers)
            }
            None => self.shared.secret_list.split(set, guess, &mut frame.split),
        }
        self.history.push(guess);
        let total = self.total_of_parts(
            &mut frame,
            set.len(),
            depth.next(),
            bound.branching.into(),
            spreads.as_ref(),
            limit,
        );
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
        spreads: Option<&PartSpreads>,
        limit: u32,
    ) -> Result<u32, Stop> {
        let Frame { split, open, .. } = frame;
        let mut total = size as u32;
        open.clear();
        for (answer, part) in split.parts() {
            if part.len() == size {
                return Ok(IMPOSSIBLE);
            }
            let depth = depth.for_set(part.len());
            let (bound, source) = match spreads.map(|spreads| usize::from(spreads[answer])) {
                Some(spread) => {
                    (Bound::from_spread(part.len(), spread, spread - 2, depth), BoundSource::Scan)
                }
                None => {
                    let total = least_total(part.len(), branching, depth);
                    let exact = part.len() <= 2;
                    (Bound { total, exact, branching: branching as u8 }, BoundSource::SizeAlone)
                }
            };
            if !bound.exact {
                open.push(OpenPart {
                    answer: answer as u8,
                    size: part.len(),
                    key: Key::default(),
                    bound,
                    source,
                });
            }
            total += bound.total;
            if total >= limit {
                return Ok(total);
            }
        }

        open.sort_unstable_by_key(|part| (part.size, part.answer));
        for part in open.iter_mut().rev().filter(|part| part.source == BoundSource::SizeAlone) {
            let members = split.part(part.answer.into());
            let bound = self.first_bound(members, depth.for_set(part.size), branching)?;
            total = total - part.bound.total + bound.total;
            (part.bound, part.source) = (bound, BoundSource::Scan);
            if total >= limit {
                return Ok(total);
            }
        }

        for part in open.iter_mut().rev().filter(|part| !part.bound.exact) {
            let members = split.part(part.answer.into());
            part.key = self.lasting_key(members, depth.for_set(part.size));
            let bound = part.bound.or_better(self.recall(part.key, part.size));
            total = total - part.bound.total + bound.total;
            part.bound = bound;
            if total >= limit {
                return Ok(total);
            }
        }

        if size > SHARE_ABOVE {
            let settled = total - open.iter().map(|part| part.bound.total).sum::<u32>();
            let shortfall = (limit < IMPOSSIBLE).then(|| limit - total);
            self.raise_shares(split, open, depth, shortfall, size)?;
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
