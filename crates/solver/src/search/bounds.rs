//! Lower bounds that follow from counting alone.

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

/// The least total for `secrets` secrets when no guess leaves more than `branching` parts open:
/// at best one secret falls to the first guess, `branching` to the second, and so on.
#[inline]
pub(crate) fn least_total(secrets: usize, branching: usize, depth: Depth) -> u32 {
    // Nearly always three guesses have room for all, and then there is no need for a loop.
    if depth.0 >= 3 && secrets <= 1 + branching * (1 + branching) {
        return (secrets + secrets.saturating_sub(1) + secrets.saturating_sub(1 + branching))
            as u32;
    }
    let (mut left, mut found, mut total, mut guesses) = (secrets as u64, 1u64, 0, 0);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found = found.saturating_mul(branching.max(1) as u64);
        guesses += 1;
    }
    if guesses > depth.0 { IMPOSSIBLE } else { total.min(IMPOSSIBLE.into()) as u32 }
}

/// The most secrets that `depth` guesses can break. It saturates far above the size of any set.
pub(crate) fn capacity(branching: usize, depth: Depth) -> usize {
    if depth.0 > 24 {
        return usize::MAX;
    }
    (0..depth.0).fold(0usize, |below, _| below.saturating_mul(branching).saturating_add(1))
}
