//! What the search has learned about sets of secrets, in bounded memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::bounds::{Depth, MaxSplit};
use crate::codes::packed_code::PackedCode;

/// The finalizer of SplitMix64.
#[inline]
pub(super) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The 128-bit hash of a set: the sum of a hash of each member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key(u64, u64);

impl Key {
    pub fn of_code(code: PackedCode) -> Self {
        Self::hash(code.pegs)
    }

    fn hash(value: u64) -> Self {
        let half = |offset: u64| scramble(scramble(value ^ offset));
        Self(half(0x9e37_79b9_7f4a_7c15), half(0x6a09_e667_f3bc_c908))
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }

    pub fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.1) << 64 | u128::from(self.0)).to_le_bytes()
    }

    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        let both = u128::from_le_bytes(bytes);
        Self(both as u64, (both >> 64) as u64)
    }

    pub fn half(self) -> u64 {
        self.0
    }

    /// The key of the same set under a limit on the depth.
    #[inline]
    pub fn within(self, depth: Depth) -> Self {
        if depth == Depth::UNLIMITED {
            return self;
        }
        // No packed code has its top bit set, so a depth cannot hash like a code.
        self.plus(Self::hash(1 << 63 | u64::from(depth.guesses())))
    }
}

/// A lower bound on the total of a set, which may be known to be the total itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bound {
    pub total: u32,
    pub exact: bool,
    pub max_split: MaxSplit,
}

impl Bound {
    /// The more informative of two bounds: an exact one, or else the higher.
    pub fn or_better(self, other: Option<Self>) -> Self {
        other
            .filter(|other| other.exact || (!self.exact && other.total > self.total))
            .unwrap_or(self)
    }
}

#[derive(Clone, Copy, Default)]
struct CacheEntry {
    key: Key,
    bound: Bound,
}

// The size of an entry decides when a cache drops entries, and so which searches fit a budget.
// Every target must agree on it.
const _: () = assert!(size_of::<CacheEntry>() == 24);

impl CacheEntry {
    fn is_empty(&self) -> bool {
        self.bound.total == 0
    }
}

/// A hash table of two-entry buckets that grows to a fixed size and then overwrites old entries.
pub(crate) struct BoundCache {
    buckets: Vec<[CacheEntry; 2]>,
    stored: usize,
    most_buckets: usize,
}

impl Default for BoundCache {
    /// A cache of the size that each thread has for itself.
    fn default() -> Self {
        Self::with_bytes(24 << 20)
    }
}

impl BoundCache {
    pub fn with_bytes(bytes: usize) -> Self {
        let most_buckets = 1 << (bytes / size_of::<[CacheEntry; 2]>()).ilog2();
        Self { buckets: vec![Default::default(); 16], stored: 0, most_buckets }
    }

    #[inline]
    fn place(&self, key: Key) -> usize {
        key.0 as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Bound> {
        self.buckets[self.place(key)].iter().find(|entry| entry.key == key).map(|entry| entry.bound)
    }

    pub fn put(&mut self, key: Key, bound: Bound) {
        if self.stored >= self.buckets.len() && self.buckets.len() < self.most_buckets {
            let larger = vec![Default::default(); self.most_buckets.min(4 * self.buckets.len())];
            let old = std::mem::replace(&mut self.buckets, larger);
            self.stored = 0;
            for entry in old.iter().flatten().filter(|entry| !entry.is_empty()) {
                self.put(entry.key, entry.bound);
            }
        }
        let place = self.place(key);
        let bucket = &mut self.buckets[place];
        if let Some(entry) = bucket.iter_mut().find(|entry| entry.key == key) {
            // Another thread may have learned more in the meantime.
            entry.bound = entry.bound.or_better(Some(bound));
            return;
        }
        self.stored += 1;
        // The first slot keeps the larger set, which cost more; the second takes the newest.
        if bound.total >= bucket[0].bound.total {
            bucket[1] = bucket[0];
            bucket[0] = CacheEntry { key, bound };
        } else {
            bucket[1] = CacheEntry { key, bound };
        }
    }
}

/// The first bounds of the most recent sets. The table is small enough to stay in the processor's
/// cache.
#[derive(Default)]
pub(crate) struct RecentBounds {
    entries: Vec<CacheEntry>,
    stored: usize,
}

impl RecentBounds {
    const MOST: usize = 1 << 14;

    #[inline]
    pub fn get(&self, key: Key) -> Option<Bound> {
        let entry = self.entries.get(key.0 as usize & self.entries.len().wrapping_sub(1))?;
        (entry.key == key).then_some(entry.bound)
    }

    pub fn put(&mut self, key: Key, bound: Bound) {
        self.stored = self.stored.saturating_add(1);
        // The table starts small and grows, so that the many short searches do not pay for a large
        // one.
        if self.stored > self.entries.len() && self.entries.len() < Self::MOST {
            self.entries = vec![CacheEntry::default(); (4 * self.entries.len()).max(64)];
        }
        let place = key.0 as usize & (self.entries.len() - 1);
        self.entries[place] = CacheEntry { key, bound };
    }
}

/// A table that threads share, in shards so that they seldom wait.
pub(crate) struct SharedBoundCache(Vec<Mutex<BoundCache>>);

impl Default for SharedBoundCache {
    fn default() -> Self {
        Self::with_bytes(200 << 20)
    }
}

impl SharedBoundCache {
    const SHARDS: usize = 64;

    /// A table that grows to at most this many `bytes`.
    pub fn with_bytes(bytes: usize) -> Self {
        let shard = |_| Mutex::new(BoundCache::with_bytes(bytes / Self::SHARDS));
        Self((0..Self::SHARDS).map(shard).collect())
    }

    pub fn shard(&self, key: Key) -> MutexGuard<'_, BoundCache> {
        self.lock(key.1 as usize % Self::SHARDS)
    }

    fn lock(&self, shard: usize) -> MutexGuard<'_, BoundCache> {
        self.0[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Up to `most` entries: from each shard, those with the highest totals.
    pub fn highest(&self, most: usize) -> impl Iterator<Item = (Key, Bound)> {
        (0..Self::SHARDS).flat_map(move |shard| {
            let mut entries = self.lock(shard).buckets.concat();
            entries.retain(|entry| !entry.is_empty());
            entries.sort_unstable_by_key(|entry| std::cmp::Reverse(entry.bound.total));
            entries.into_iter().take(most / Self::SHARDS).map(|entry| (entry.key, entry.bound))
        })
    }
}
