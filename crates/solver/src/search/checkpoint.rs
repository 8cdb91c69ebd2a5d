//! What a proof has learned, in a form that can outlast it.
//!
//! A checkpoint holds bounds on sets, and nothing about where the search stood. A search that
//! starts from those bounds skips the sets that are settled. As a total depends on its set alone,
//! the result is the same as without a checkpoint.

use std::fmt;
use std::sync::Arc;

use super::bounds::{IMPOSSIBLE, MaxSplit};
use super::cache::{Bound, Key, SharedBoundCache};

/// The size of a stored entry: the key, the total, whether it is exact, the branching and the
/// spread.
const ENTRY_BYTES: usize = 16 + 4 + 3;
/// The most entries that are saved. Those with the highest totals are chosen, as they account for
/// nearly all of the work.
const MOST_ENTRIES: usize = 1 << 19;

/// The bounds that a proof has found. Another thread may copy them while the proof runs. A
/// checkpoint is valid for only one board and one set of rules, and does not record which.
#[derive(Default)]
pub struct Checkpoint {
    pub(super) cache: Arc<SharedBoundCache>,
}

impl Checkpoint {
    /// The version of the stored keys and bounds. Raise it when either changes its meaning, as
    /// older checkpoints would then mislead the search.
    pub const SEARCH_VERSION: u32 = 1;

    /// An empty checkpoint whose bounds may take up to this many `bytes` of memory.
    pub(crate) fn with_memory(bytes: usize) -> Self {
        Self { cache: Arc::new(SharedBoundCache::with_bytes(bytes)) }
    }

    /// The bounds of the largest sets, in at most 13 MB.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (key, Bound { total, exact, max_split }) in self.cache.highest(MOST_ENTRIES) {
            bytes.extend(key.to_bytes());
            bytes.extend(total.to_le_bytes());
            bytes.extend([exact.into(), max_split.branching, max_split.spread]);
        }
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, or returns `None` if the bytes are no list of
    /// bounds. It cannot check that the bounds are true.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (entries, []) = bytes.as_chunks::<ENTRY_BYTES>() else { return None };
        let checkpoint = Self::default();
        // A bucket keeps its costliest entry and its newest one, so the entries are loaded with the
        // costliest last.
        for entry in entries.iter().rev() {
            let [key @ .., t0, t1, t2, t3, exact, branching, spread] = *entry;
            let (key, total) = (Key::from_bytes(key), u32::from_le_bytes([t0, t1, t2, t3]));
            if !(1..=IMPOSSIBLE).contains(&total)
                || exact > 1
                || spread < 3
                || spread - 2 > branching
            {
                return None;
            }
            let bound =
                Bound { total, exact: exact == 1, max_split: MaxSplit { branching, spread } };
            checkpoint.cache.shard(key).put(key, bound);
        }
        Some(checkpoint)
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Checkpoint").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use mastermind_core::Rules;

    use super::*;
    use crate::codes::secret_list::SecretList;
    use crate::search::{Depth, Search, Stop, canonical_key};
    use crate::{Monitor, Position};

    #[test]
    fn the_keys_are_those_of_this_version() {
        let rules = Rules::default().edit().board(5, 7).build().unwrap();
        let position = Position::new(rules, &[rules.parse_clue("11223=1,1").unwrap()]).unwrap();
        let list = position.secret_list().unwrap();
        let key =
            canonical_key::key(&list.scorer, list.codes.iter().copied()).within(Depth::at_most(5));
        assert_eq!(
            (Checkpoint::SEARCH_VERSION, u128::from_le_bytes(key.to_bytes())),
            (1, 0xfc01ae5ad18cc265fdaff17dd724c1fa)
        );
    }

    #[test]
    fn a_search_that_is_stopped_again_and_again_gets_to_the_same_total() {
        let list = SecretList::whole_board(Rules::default().edit().board(5, 5).build().unwrap());
        let (list, monitor) = (&list.unwrap(), &Monitor::default());
        let total = |checkpoint: &Checkpoint| {
            let mut search =
                Search::new(list, None, Some(10_000_000), monitor).resuming_from(checkpoint);
            search.total(&list.everything(), &[], Depth::UNLIMITED)
        };
        let (mut checkpoint, mut stops) = (Checkpoint::default(), 0);
        while total(&checkpoint) == Err(Stop::OutOfBudget) {
            checkpoint = Checkpoint::from_bytes(&checkpoint.to_bytes()).unwrap();
            stops += 1;
            assert!(stops < 100, "no work is kept");
        }
        assert_eq!(total(&checkpoint), Ok(13_496));
        assert!(stops > 1, "{stops}");
    }

    #[test]
    fn of_the_sets_that_share_a_place_the_dearest_are_loaded() {
        let entry = |total: u8| [&[0; 15][..], &[total, total, 0, 0, 0, 1, 12, 14]].concat();
        let loaded = Checkpoint::from_bytes(&[90, 80, 70].map(entry).concat()).unwrap();
        assert_eq!(loaded.to_bytes(), [90, 80].map(entry).concat());
    }

    #[test]
    fn bytes_that_are_no_bounds_are_refused() {
        let entry = |tail: [u8; 7]| [&[7; 16][..], &tail].concat();
        assert!(Checkpoint::from_bytes(&entry([70, 0, 0, 0, 1, 12, 14])).is_some());
        for tail in
            [[0; 7], [70, 0, 0, 9, 1, 12, 14], [70, 0, 0, 0, 2, 12, 14], [70, 0, 0, 0, 1, 11, 14]]
        {
            assert!(Checkpoint::from_bytes(&entry(tail)).is_none(), "{tail:?}");
        }
        assert!(Checkpoint::from_bytes(&[7; 22]).is_none());
    }
}
