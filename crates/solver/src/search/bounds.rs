//! Lower bounds that follow from counting alone.

use crate::codes::scorer::Scorer;

/// The total of a set that cannot be broken in the guesses allowed. Sums of it do not overflow.
pub(crate) const IMPOSSIBLE: u32 = 1 << 25;

/// How many guesses may still be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Depth(u32);

impl Depth {
    pub const UNLIMITED: Self = Self(u32::MAX);

    pub fn at_most(guesses: usize) -> Self {
        Self(guesses.try_into().unwrap_or(u32::MAX))
    }

    /// The depth after one more guess.
    pub fn next(self) -> Self {
        if self == Self::UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }

    /// Every useful guess rules out a secret, so a depth of `secrets` or more limits nothing.
    pub fn for_set(self, secrets: usize) -> Self {
        if self.0 as usize >= secrets { Self::UNLIMITED } else { self }
    }

    pub fn guesses(self) -> u32 {
        self.0
    }
}

/// The most that any guess does to a set. No guess does more to a subset, so its parts inherit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reach {
    /// The parts that a guess leaves open.
    pub branching: u8,
    /// The parts of a guess, with a win counted twice. It is at most `branching + 2`.
    pub spread: u8,
}

impl Reach {
    /// That of any set: a guess gets every answer.
    pub fn of_board(scorer: &Scorer) -> Self {
        Self { branching: scorer.win as u8, spread: scorer.win as u8 + 2 }
    }

    /// That of a subset whose best guess has `spread`.
    #[inline]
    pub fn within(self, spread: usize, scorer: &Scorer) -> Self {
        // Under hard rules every guess has a win, which is no open part and counts twice.
        let open = if scorer.rules.hard() { spread - 2 } else { spread };
        Self { branching: self.branching.min(open as u8), spread: self.spread.min(spread as u8) }
    }

    /// The least total for `secrets` secrets. At best one falls to the first guess, `branching` to
    /// the second, and so on. The spread tells better how many outlast the second.
    #[inline]
    pub fn least_total(self, secrets: usize, depth: Depth) -> u32 {
        let branching = usize::from(self.branching);
        // It is one too high after a guess that cannot win, but then one more outlasts the first.
        let outlasting_two = (secrets + 1).saturating_sub(self.spread.into());
        // Nearly always three guesses have room for all, and then there is no need for a loop.
        if depth.0 >= 3 && secrets <= 1 + branching * (1 + branching) {
            return (secrets + secrets.saturating_sub(1) + outlasting_two) as u32;
        }
        let (mut left, mut found, mut total, mut guesses) = (secrets as u64, 1u64, 0, 0);
        while left > 0 {
            total += left;
            left = left.saturating_sub(found);
            found = found.saturating_mul(branching.max(1) as u64);
            guesses += 1;
        }
        total += (outlasting_two - secrets.saturating_sub(1 + branching)) as u64;
        if guesses > depth.0 { IMPOSSIBLE } else { total.min(IMPOSSIBLE.into()) as u32 }
    }
}

/// The most secrets that `depth` guesses can break. It saturates far above the size of any set.
pub(crate) fn capacity(branching: usize, depth: Depth) -> usize {
    if depth.0 > 24 {
        return usize::MAX;
    }
    (0..depth.0).fold(0usize, |below, _| below.saturating_mul(branching).saturating_add(1))
}
