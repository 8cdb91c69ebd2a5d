//! The total after one guess, from the totals of its parts.

use std::cmp::Reverse;

use super::Stop;
use super::bounds::{Depth, IMPOSSIBLE, MaxSplit};
use super::cache::{Bound, Key};
use super::worker::Worker;
use crate::codes::packed_code::PackedCode;
use crate::codes::split::Split;
use crate::kernel::{Block, Members, PartSpreads};
use crate::work::cost;

/// For a set above this size, each part is first searched only for its share of the gap between the
/// bound and the limit.
const SHARE_ABOVE: usize = 100;

/// The buffers for trying one guess.
#[derive(Default)]
pub(super) struct GuessBuffers {
    answers: Vec<Block>,
    split: Split,
    open: Vec<OpenPart>,
}

/// A part whose total is not known yet.
#[derive(Clone, Copy)]
pub(super) struct OpenPart {
    pub answer: u8,
    pub size: usize,
    /// The part's cache key. It is computed only if the first bounds do not reach the limit.
    pub key: Key,
    pub bound: Bound,
    source: BoundSource,
}

/// Where the bound of an open part comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BoundSource {
    /// The part's size and the `MaxSplit` of the whole set. The part itself has not been scanned
    /// yet.
    SizeAlone,
    /// The part's own first bound, computed now or found in the cache.
    Scan,
}

impl Worker<'_> {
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
            // Every secret takes this guess, and a part of m secrets takes at least 3m - spread
            // more. The win takes none.
            let least = 4 * set.len() as u32
                - 1
                - spreads.iter().map(|&spread| u32::from(spread)).sum::<u32>();
            if least >= limit {
                return Ok(least);
            }
        }
        self.spend(cost::of_split(scorer, set.len()))?;
        let mut buffers = self.memory.spare.pop().unwrap_or_default();
        match members {
            Some(members) => {
                members.score(scorer, guess, &mut buffers.answers);
                buffers.split.sort_blocks(scorer, set, &buffers.answers)
            }
            None => self.shared.secret_list.split(set, guess, &mut buffers.split),
        }
        self.history.push(guess);
        let total = self.total_of_parts(
            &mut buffers,
            set.len(),
            depth.next(),
            bound.max_split,
            spreads.as_ref(),
            limit,
        );
        self.history.pop();
        self.memory.spare.push(buffers);
        total
    }

    /// Puts last the parts whose scan is likely to raise the bound most.
    ///
    /// A bound by size assumes that a guess gets as many answers as there are secrets, or as the board
    /// has. That is furthest from the truth where the two numbers are alike. A scan by mix costs about
    /// the same for any part, so those parts are scanned first. Otherwise the largest are.
    fn sort_for_scanning(&self, open: &mut [OpenPart]) {
        let list = self.shared.secret_list;
        let ideal = if list.has_mixes() { list.scorer.answers() } else { list.codes.len() };
        // The gain falls about three times as fast below the ideal size as above it.
        let distance = |size: usize| if size < ideal { 3 * (ideal - size) } else { size - ideal };
        open.sort_unstable_by_key(|part| (Reverse(distance(part.size)), part.answer));
    }

    /// Adds up the bounds of the parts, and raises them until they are exact or the sum reaches
    /// `limit`. The cheapest ways to raise them come first, as those refute most guesses.
    fn total_of_parts(
        &mut self,
        buffers: &mut GuessBuffers,
        size: usize,
        depth: Depth,
        max_split: MaxSplit,
        spreads: Option<&PartSpreads>,
        limit: u32,
    ) -> Result<u32, Stop> {
        let GuessBuffers { split, open, .. } = buffers;
        let mut total = size as u32;
        open.clear();
        for (answer, part) in split.parts() {
            if part.len() == size {
                return Ok(IMPOSSIBLE);
            }
            let depth = depth.for_set(part.len());
            let (bound, source) = match spreads.map(|spreads| usize::from(spreads[answer])) {
                Some(spread) => {
                    let max_split = max_split.within(spread, &self.shared.secret_list.scorer);
                    (Bound::from_best_spread(part.len(), max_split, depth), BoundSource::Scan)
                }
                None => (Bound::from_size(part.len(), max_split, depth), BoundSource::SizeAlone),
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

        self.sort_for_scanning(open);
        for part in open.iter_mut().rev().filter(|part| part.source == BoundSource::SizeAlone) {
            let members = split.part(part.answer.into());
            let bound = self.first_bound(members, depth.for_set(part.size), max_split)?;
            total = total - part.bound.total + bound.total;
            (part.bound, part.source) = (bound, BoundSource::Scan);
            if total >= limit {
                return Ok(total);
            }
        }

        open.sort_unstable_by_key(|part| (part.size, part.answer));
        for part in open.iter_mut().rev().filter(|part| !part.bound.exact) {
            let members = split.part(part.answer.into());
            part.key = self.cache_key(members, depth.for_set(part.size));
            let bound = part.bound.or_better(self.recall(part.key, part.size));
            total = total - part.bound.total + bound.total;
            part.bound = bound;
            if total >= limit {
                return Ok(total);
            }
        }

        let takes_turns = open.last().is_some_and(|largest| self.has_frontier(largest.size));
        if takes_turns || size > SHARE_ABOVE {
            let settled = total - open.iter().map(|part| part.bound.total).sum::<u32>();
            match (limit < IMPOSSIBLE).then(|| limit - total) {
                Some(shortfall) if takes_turns => {
                    self.raise_in_turns(split, open, depth, shortfall)?
                }
                shortfall => self.raise_shares(split, open, depth, shortfall, size)?,
            }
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
