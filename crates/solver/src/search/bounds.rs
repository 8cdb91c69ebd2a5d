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

/// Upper bounds on how finely any guess splits a set. No guess splits a subset more finely, so they
/// also hold for the set's parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MaxSplit {
    /// The most parts that a guess leaves open, which are all its parts except the win.
    pub branching: u8,
    /// The greatest spread: the number of parts, with a win counted twice. It is at most `branching
    /// + 2`.
    pub spread: u8,
}

impl MaxSplit {
    /// The bounds that hold for any set of the board: at best, a guess gets every answer.
    pub fn of_board(scorer: &Scorer) -> Self {
        Self { branching: scorer.win as u8, spread: scorer.win as u8 + 2 }
    }

    /// The bounds for a subset whose best guess has `spread`.
    #[inline]
    pub fn within(self, spread: usize, scorer: &Scorer) -> Self {
        // Under hard rules every guess has a win, which is no open part and counts twice.
        let open = if scorer.rules.hard() { spread - 2 } else { spread };
        Self { branching: self.branching.min(open as u8), spread: self.spread.min(spread as u8) }
    }

    /// A lower bound on the total of `secrets` secrets. At best the first guess breaks one, the
    /// second `branching`, and so on. The spread gives a tighter count of those that need a third
    /// guess.
    #[inline]
    pub fn least_total(self, secrets: usize, depth: Depth) -> u32 {
        let branching = usize::from(self.branching);
        // This count is one too high after a guess that cannot win, but then one more secret needs
        // a second guess, so the sum holds.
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

/// The most secrets that `depth` guesses can break. The count saturates far above the size of any
/// set.
pub(crate) fn capacity(branching: usize, depth: Depth) -> usize {
    if depth.0 > 24 {
        return usize::MAX;
    }
    (0..depth.0).fold(0usize, |below, _| below.saturating_mul(branching).saturating_add(1))
}
