//! The search of a set of middling size, in a form that can be taken up again with a higher limit.
//!
//! All guesses wait in a queue, ordered by the most that they could save. The search always looks
//! more closely at the front of the queue, so the front is at every moment a bound on the set.

use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::Stop;
use super::bounds::{Depth, IMPOSSIBLE};
use super::cache::Bound;
use super::worker::{Memory, Worker};
use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::symmetry::Symmetry;
use crate::kernel::{GuessBlock, LANES, Members, Mesh, Savings, Sieve};
use crate::work::cost;

/// The sizes of the sets that have a frontier. In a smaller set, the spread alone rules out most
/// guesses. In a larger one, too many secrets need a fifth guess, which the sieve does not see.
const FRONTIER_SIZES: RangeInclusive<usize> = 24..=900;
/// The saving of a lane that holds nothing more to look at.
const DONE: i16 = i16::MIN;

/// What the lanes of a batch are, and how closely they have been looked at.
#[derive(Clone, Copy)]
enum Stage {
    /// The mixes of this block of mixes, by the sizes of their heaps.
    Mixes(usize),
    /// Guesses, by the sizes of their parts.
    SiftedBySizes(GuessBlock),
    /// Guesses that have been through the whole sieve. Some may also have been searched.
    FullySifted(GuessBlock),
}

struct Batch {
    stage: Stage,
    savings: Savings,
}

/// Where the search of one set stands.
#[derive(Default)]
pub(super) struct Frontier {
    batches: Vec<Batch>,
    /// For each batch, its greatest saving and its index.
    queue: BinaryHeap<(i16, u32)>,
    /// The least total of the guesses that have been searched to their end.
    best: u32,
    sieve: Sieve,
    /// Guesses with any of these colors are left out.
    unwanted: Colors,
    /// The set's symmetry. Most searches end in the sieve, so it is found only when a guess passes,
    /// and `members` is laid out then too.
    symmetry: Option<Symmetry>,
    members: Members,
}

impl Frontier {
    fn add(&mut self, stage: Stage, savings: Savings) {
        self.queue.push((greatest(&savings), self.batches.len() as u32));
        self.batches.push(Batch { stage, savings });
    }

    /// Changes the batch at the front of the queue, and moves it back to where it then belongs.
    fn change_front(&mut self, change: impl FnOnce(&mut Batch)) {
        let mut front = self.queue.peek_mut().expect("no batch leaves the queue");
        let batch = &mut self.batches[front.1 as usize];
        change(batch);
        front.0 = greatest(&batch.savings);
    }

    /// The greatest saving, with the stage of its batch and its lane.
    fn front(&self) -> (i16, Stage, usize) {
        let &(saving, index) = self.queue.peek().expect("no batch leaves the queue");
        let batch = &self.batches[index as usize];
        let lane = batch.savings.iter().position(|&other| other == saving);
        (saving, batch.stage, lane.expect("the queue has the greatest saving of each batch"))
    }
}

fn greatest(savings: &Savings) -> i16 {
    savings.iter().copied().fold(DONE, i16::max)
}

/// The total of a guess that saves this much on a set of `size`.
fn total_of(saving: i16, size: usize) -> u32 {
    if saving == DONE { IMPOSSIBLE } else { (4 * size as i32 - i32::from(saving)) as u32 }
}

/// The inverse of `total_of`. On the sets that have a frontier, only an impossible total is too high
/// to have a saving.
fn saving_of(total: u32, size: usize) -> i16 {
    i16::try_from(4 * size as i64 - i64::from(total)).unwrap_or(DONE)
}

impl Worker<'_> {
    /// Whether a set of this size is searched by a frontier.
    pub fn has_frontier(&self, size: usize) -> bool {
        self.shared.uses_sieve && FRONTIER_SIZES.contains(&size) && !self.shared.is_narrowed(size)
    }

    /// The bound that a frontier of `set` would start with. No guess may have a greater `spread`.
    pub fn bound_by_mixes(&mut self, set: &[u32], spread: u8) -> Result<u32, Stop> {
        let Memory { scratch, sieve, sieve_scratch, .. } = self.memory;
        let scan = self.shared.secret_list.by_mix(set, &mut scratch.subset);
        sieve.load(scan, spread, sieve_scratch);
        let saving = |block| greatest(&sieve.sift_mixes(scan.scorer, scan.mixes, block));
        let saving = (0..scan.mixes.blocks()).map(saving).fold(DONE, i16::max);
        let work = cost::of_sifting_mixes(scan, sieve.families());
        self.spend(work)?;
        Ok(total_of(saving, set.len()))
    }

    /// Starts a search of `set`. No guess may have a greater `spread`.
    pub fn frontier(&mut self, set: &[u32], spread: u8) -> Result<Frontier, Stop> {
        let Memory { scratch, sieve_scratch, spare_frontiers, .. } = self.memory;
        let scan = self.shared.secret_list.by_mix(set, &mut scratch.subset);
        let mut frontier = spare_frontiers.pop().unwrap_or_default();
        frontier.batches.clear();
        frontier.queue.clear();
        (frontier.best, frontier.unwanted, frontier.symmetry) = (IMPOSSIBLE, scan.unwanted, None);
        frontier.sieve.load(scan, spread, sieve_scratch);
        frontier.sieve.load_pegs(scan, sieve_scratch);
        for block in 0..scan.mixes.blocks() {
            let savings = frontier.sieve.sift_mixes(scan.scorer, scan.mixes, block);
            frontier.add(Stage::Mixes(block), savings);
        }
        let work = cost::of_sifting_mixes(scan, frontier.sieve.families());
        self.spend(work)?;
        Ok(frontier)
    }

    /// Goes on with the search of `set` until its `bound` is exact or reaches `limit`.
    pub fn advance(
        &mut self,
        frontier: &mut Frontier,
        set: &[u32],
        depth: Depth,
        bound: Bound,
        limit: u32,
    ) -> Result<Bound, Stop> {
        let (mixes, _) = self.shared.secret_list.mixes();
        loop {
            let (saving, stage, lane) = frontier.front();
            let least = total_of(saving, set.len()).max(bound.total);
            let limit = limit.min(frontier.best);
            if least >= limit {
                let total = least.min(frontier.best);
                return Ok(Bound { total, exact: total == frontier.best, ..bound });
            }
            match stage {
                Stage::Mixes(block) => {
                    frontier.change_front(|batch| batch.savings[lane] = DONE);
                    for guesses in mixes.guess_blocks(block * LANES + lane, frontier.unwanted) {
                        let savings = self.sift(&frontier.sieve, guesses, Mesh::Sizes)?;
                        frontier.add(Stage::SiftedBySizes(guesses), savings);
                    }
                }
                Stage::SiftedBySizes(guesses) => {
                    let mut savings = self.sift(&frontier.sieve, guesses, Mesh::SizesAndMixes)?;
                    savings[mixes.guesses(guesses).len()..].fill(DONE);
                    frontier.change_front(|batch| {
                        *batch = Batch { stage: Stage::FullySifted(guesses), savings }
                    });
                }
                Stage::FullySifted(guesses) => {
                    let guess = mixes.guesses(guesses)[lane];
                    let total = self.search_guess(frontier, set, guess, depth, bound, limit)?;
                    if total < limit {
                        frontier.best = total;
                    }
                    frontier
                        .change_front(|batch| batch.savings[lane] = saving_of(total, set.len()));
                }
            }
        }
    }

    fn sift(&mut self, sieve: &Sieve, guesses: GuessBlock, mesh: Mesh) -> Result<Savings, Stop> {
        let list = self.shared.secret_list;
        self.spend(cost::of_sifting_guesses(&list.scorer, sieve, mesh))?;
        let (mixes, _) = list.mixes();
        Ok(sieve.sift_guesses(&list.scorer, mixes, guesses, mesh, &mut self.memory.sieve_scratch))
    }

    /// As `total_after`, but a guess that a lower one stands for is ruled out at once.
    fn search_guess(
        &mut self,
        frontier: &mut Frontier,
        set: &[u32],
        guess: PackedCode,
        depth: Depth,
        bound: Bound,
        limit: u32,
    ) -> Result<u32, Stop> {
        let list = self.shared.secret_list;
        let symmetry = frontier.symmetry.get_or_insert_with(|| {
            frontier.members.load(&list.scorer, list.members(set), false);
            list.symmetry(set, &self.history)
        });
        if !symmetry.is_lowest(guess) {
            return Ok(IMPOSSIBLE);
        }
        self.total_after(set, guess, depth, bound, Some(&frontier.members), limit)
    }
}
