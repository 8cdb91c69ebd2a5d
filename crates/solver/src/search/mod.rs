//! The search for the strategy with the least total number of guesses.
//!
//! Given a width, the search tries only that many guesses on each large set, and finds the best
//! strategy among those. Either way a total depends on its set alone, and not on what the caches
//! hold or on which thread came first.

mod bounds;
mod cache;
mod canonical_key;
mod checkpoint;
mod choices;
mod first_bound;
mod first_guesses;
mod frontier;
mod parts;
mod shares;
mod turns;
mod worker;

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

pub(crate) use bounds::{Depth, IMPOSSIBLE, capacity};
pub(crate) use cache::Key;
use cache::SharedBoundCache;
pub use checkpoint::Checkpoint;
use choices::Choice;
use first_guesses::BestSoFar;
use worker::{Memory, Worker};

use crate::book::Book;
use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::SecretList;
use crate::codes::split::Split;
use crate::monitor::Cancelled;
use crate::work::parallel;
use crate::{Monitor, Node};

/// A search with a width still tries every guess on sets up to this size.
pub(crate) const ALWAYS_EXACT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Cancelled,
    OutOfBudget,
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Turns running out of budget into `None`, so that the caller can try a weaker method. Being
/// cancelled stays an error.
pub(crate) fn within_budget<T>(result: Result<T, Stop>) -> Result<Option<T>, Cancelled> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(Stop::OutOfBudget) => Ok(None),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

/// What all threads of a search read.
struct SharedState<'a> {
    secret_list: &'a SecretList,
    monitor: &'a Monitor,
    /// A book whose totals replace a search wherever the depth is unlimited.
    book: Option<&'a Book>,
    keys: Vec<Key>,
    cache: Arc<SharedBoundCache>,
    width: Option<usize>,
    uses_sieve: bool,
    budget: u64,
    /// First bounds are cached for sets of this size or more. For a smaller set, finding the bound
    /// again is quicker than looking it up.
    recalled_from: usize,
    /// The number of guesses already played in the position where the search began.
    root_depth: usize,
    /// The number of guesses being compared in that first position, or 0 while no progress is
    /// reported.
    root_choices: AtomicU32,
}

impl SharedState<'_> {
    fn is_narrowed(&self, size: usize) -> bool {
        // On a set that is hardly larger than the width, a proof costs no more.
        self.width.is_some_and(|width| size > ALWAYS_EXACT.max(width.saturating_add(8)))
    }

    #[inline]
    fn report_part(&self, depth: usize, part: usize, whole: usize) {
        if depth == self.root_depth + 1 {
            let choices = self.root_choices.load(Relaxed);
            if choices > 0 {
                self.monitor.add_progress(part as f64 / whole as f64 / f64::from(choices));
            }
        }
    }
}

pub(crate) struct Search<'a> {
    shared: SharedState<'a>,
    memories: Vec<Memory>,
}

impl<'a> Search<'a> {
    /// Makes a search that runs on all threads. With a `budget` it runs on one, as only then is the
    /// work the same in every run.
    pub fn new(
        secret_list: &'a SecretList,
        width: Option<usize>,
        budget: Option<u64>,
        monitor: &'a Monitor,
    ) -> Self {
        let shared = SharedState {
            secret_list,
            monitor,
            book: None,
            keys: secret_list.codes.iter().map(|&code| Key::of_code(code)).collect(),
            cache: Arc::default(),
            width,
            uses_sieve: secret_list.has_mixes(),
            budget: budget.unwrap_or(u64::MAX),
            recalled_from: if secret_list.has_quick_scans() { 16 } else { 5 },
            root_depth: 0,
            root_choices: AtomicU32::new(0),
        };
        let threads = if budget.is_some() { 1 } else { parallel::threads() };
        Self { shared, memories: (0..threads).map(|_| Memory::default()).collect() }
    }

    fn run<R: Send>(
        &mut self,
        history: &[PackedCode],
        job: impl FnOnce(&mut Worker<'_>) -> R + Send,
    ) -> R {
        self.shared.root_depth = history.len();
        let (memory, helpers) = self.memories.split_first_mut().expect("there is a thread");
        let alone = helpers.is_empty();
        let mut worker =
            Worker { shared: &self.shared, memory, helpers, history: history.to_vec() };
        if alone { job(&mut worker) } else { parallel::enter(|| job(&mut worker)) }
    }

    pub fn with_book(mut self, book: Option<&'a Book>) -> Self {
        self.shared.book = book;
        self
    }

    /// Leaves out the sieve, which changes no result. That is a way to check the sieve.
    pub fn without_sieve(mut self) -> Self {
        self.shared.uses_sieve = false;
        self
    }

    /// Starts from what `checkpoint` holds, and adds to it.
    pub fn resuming_from(mut self, checkpoint: &Checkpoint) -> Self {
        assert!(self.shared.width.is_none(), "the totals of a narrow search are no lower bounds");
        self.shared.cache = Arc::clone(&checkpoint.cache);
        self
    }

    /// Resets the work counter and allows `budget` more work. The cached bounds are kept.
    pub fn set_budget(&mut self, budget: u64) {
        (self.shared.budget, self.memories[0].work) = (budget, 0);
    }

    /// The guesses for `set` that tell something, the most promising first.
    pub fn choices(&mut self, set: &[u32], history: &[PackedCode]) -> Result<Vec<Choice>, Stop> {
        self.run(history, |worker| {
            worker.choices(set, Depth::UNLIMITED, worker.any_bound(), None, IMPOSSIBLE)
        })
    }

    /// The total of `set` with `guess` played next if that is below `limit`; else `limit` or more.
    pub fn total_after(
        &mut self,
        set: &[u32],
        history: &[PackedCode],
        guess: PackedCode,
        limit: u32,
    ) -> Result<u32, Stop> {
        self.run(history, |worker| {
            worker.total_after(set, guess, Depth::UNLIMITED, worker.any_bound(), None, limit)
        })
    }

    /// The least total of `set`, or `IMPOSSIBLE`.
    pub fn total(
        &mut self,
        set: &[u32],
        history: &[PackedCode],
        depth: Depth,
    ) -> Result<u32, Stop> {
        self.run(history, |worker| worker.total(set, depth, IMPOSSIBLE))
    }

    /// Whether some strategy for `set` has a total below `limit`.
    pub fn can_beat(
        &mut self,
        set: &[u32],
        history: &[PackedCode],
        limit: u32,
    ) -> Result<bool, Stop> {
        self.run(history, |worker| Ok(worker.total(set, Depth::UNLIMITED, limit)? < limit))
    }

    /// The best guess for `set` with its total, if there is one within `depth`.
    pub fn best(
        &mut self,
        set: &[u32],
        history: &[PackedCode],
        depth: Depth,
    ) -> Result<Option<(PackedCode, u32)>, Stop> {
        self.run(history, |worker| worker.best(set, depth))
    }

    /// Replaces `best` with each better strategy for `set` as it is found, so that it holds the
    /// best one so far if the search is stopped. With `first`, no other guess is tried for `set`.
    pub fn improve(
        &mut self,
        set: &[u32],
        history: &[PackedCode],
        first: Option<PackedCode>,
        depth: Depth,
        best: &mut BestSoFar,
    ) -> Result<(), Stop> {
        self.run(history, |worker| worker.improve(set, first, depth, best))
    }
}

impl Worker<'_> {
    /// The first guess, in the fixed order, that reaches the least total of `set`.
    fn best(&mut self, set: &[u32], depth: Depth) -> Result<Option<(PackedCode, u32)>, Stop> {
        let total = self.total(set, depth, IMPOSSIBLE)?;
        if total >= IMPOSSIBLE {
            return Ok(None);
        }
        let ties = usize::from(depth.guesses() > 2);
        if let Some((guess, _)) = self.shared.secret_list.separating_member(set, ties) {
            return Ok(Some((guess, total)));
        }
        let bound = self.bound(set, depth)?;
        for choice in self.choices(set, depth, bound, None, total + 1)? {
            if self.total_after(set, choice.guess, depth, bound, None, total + 1)? == total {
                return Ok(Some((choice.guess, total)));
            }
        }
        unreachable!("the least total is that of one of the choices")
    }

    /// The strategy for a set that is known to have one.
    fn tree(&mut self, set: &[u32], depth: Depth) -> Result<Node, Stop> {
        let guess = match self.booked(set, depth) {
            Some(entry) => entry.guess,
            None => self.best(set, depth)?.expect("the set has a total").0,
        };
        self.tree_after(set, guess, depth)
    }

    fn tree_after(&mut self, set: &[u32], guess: PackedCode, depth: Depth) -> Result<Node, Stop> {
        let secret_list = self.shared.secret_list;
        let mut split = Split::default();
        secret_list.split(set, guess, &mut split);
        self.history.push(guess);
        let parts: Vec<_> = split.parts().collect();
        let next = self.map(&parts, true, |worker, &(answer, part)| {
            Ok((answer, worker.tree(part, depth.next())?))
        });
        self.history.pop();
        Ok(Node::new(&secret_list.scorer, guess, split.can_win(), next?))
    }
}
