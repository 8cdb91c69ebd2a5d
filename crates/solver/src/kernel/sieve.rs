//! Upper bounds on what guesses save, found without listing their parts.
//!
//! The *saving* of a guess is how far its total stays below four guesses for each secret. A win
//! saves three, and any other part at most its best spread. The sieve bounds those spreads three
//! times, each time more closely and at a higher cost: for a whole mix by the sizes of its heaps,
//! for each of its guesses by the sizes of the parts, and then also by the mixes in each part.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch, u8x16, u8x64, u16x32};

use super::mixes::{GuessBlock, ceiling};
use super::{Block, HALF, LANES, MixScan, Mixes};
use crate::codes::scorer::Scorer;

/// Shared pegs, blacks and the places of pegs all run from 0 to at most 7, because mixes are used
/// only up to seven pegs. That limit also lets a byte hold what one heap saves: at most 7 parts with
/// a spread of 36 each.
const COUNTS: usize = 8;

/// The mixes of smaller parts are not looked at, as they nearly always allow a guess that separates
/// the part.
const LARGE_PART: u8 = 12;

/// For each lane, an upper bound on the saving.
pub(crate) type Savings = [i16; LANES];

/// How fine the sieve is: what it looks at in the parts of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mesh {
    Sizes,
    SizesAndMixes,
}

/// The secrets of a set that have the same mix.
#[derive(Clone)]
struct Family {
    place: usize,
    size: usize,
    octets: Range<usize>,
}

/// Up to eight secrets of a family, one for each bit of a byte.
#[derive(Clone, Default)]
struct Octet {
    /// The bits that are in use.
    secrets: u8,
    /// For each peg and color, the bits of the secrets with that color on that peg.
    by_color: [[u8; 16]; COUNTS],
}

/// A set, sorted into families.
#[derive(Default)]
pub(crate) struct Sieve {
    families: Vec<Family>,
    octets: Vec<Octet>,
    /// An upper bound on the spread that any guess gives the set.
    spread: u8,
}

/// The buffers that sifting reuses.
#[derive(Default)]
pub(crate) struct SieveScratch {
    /// A counter for each mix, which is zero between calls.
    counters: Vec<usize>,
    /// For each number of shared pegs, the families that share so many with the guesses.
    heaps: [Vec<Family>; COUNTS],
    /// For each family of a heap, how many of its secrets get each number of blacks.
    by_black: Vec<[Block; COUNTS]>,
    /// For each family of a heap, how many secrets share each number of pegs with it, in each of two
    /// parts.
    by_shared: Vec<[[Block; 2]; COUNTS]>,
}

impl Sieve {
    /// Sorts the secrets of `scan` into families, which is all that `sift_mixes` needs.
    pub fn load(&mut self, scan: MixScan<'_>, spread: u8, scratch: &mut SieveScratch) {
        let sizes = &mut scratch.counters;
        sizes.resize(scan.mixes.blocks() * LANES, 0);
        self.spread = spread;
        self.families.clear();
        for place in scan.places.iter().map(|&place| place as usize) {
            if sizes[place] == 0 {
                self.families.push(Family { place, size: 0, octets: 0..0 });
            }
            sizes[place] += 1;
        }
        let mut start = 0;
        for family in &mut self.families {
            family.size = std::mem::take(&mut sizes[family.place]);
            family.octets = start..start + family.size.div_ceil(8);
            start = family.octets.end;
        }
    }

    /// Adds the pegs of the secrets that were loaded, which `sift_guesses` needs.
    pub fn load_pegs(&mut self, scan: MixScan<'_>, scratch: &mut SieveScratch) {
        let next_bit = &mut scratch.counters;
        self.octets.clear();
        for family in &self.families {
            next_bit[family.place] = 8 * family.octets.start;
            self.octets.resize(family.octets.end, Octet::default());
        }
        for (secret, &place) in scan.secrets.iter().zip(scan.places) {
            let next_bit = &mut next_bit[place as usize];
            let (octet, bit) = (&mut self.octets[*next_bit / 8], 1 << (*next_bit % 8));
            octet.secrets |= bit;
            for (colors, color) in octet.by_color.iter_mut().zip(secret.colors(scan.scorer.pegs)) {
                colors[color] |= bit;
            }
            *next_bit += 1;
        }
        for family in &self.families {
            next_bit[family.place] = 0;
        }
    }

    pub fn octets(&self) -> usize {
        self.octets.len()
    }

    pub fn families(&self) -> usize {
        self.families.len()
    }

    /// What any of its guesses saves at most, for each mix of `block`.
    pub fn sift_mixes(&self, scorer: &Scorer, mixes: &Mixes, block: usize) -> Savings {
        by_pegs_of_mixes!(scorer, self.sift_mixes_with(mixes, block))
    }

    #[inline(always)]
    fn sift_mixes_with<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        mixes: &Mixes,
        block: usize,
    ) -> Savings {
        let mut heaps = [u8x64::splat(simd, 0); COUNTS];
        for family in &self.families {
            let shared = u8x64::from_slice(simd, &mixes.shared_with(family.place)[block].0);
            // A full byte stands for any larger heap, as no heap can save that much.
            let size = u8x64::splat(simd, family.size.min(255) as u8);
            unrolled!(for heap in 0..=PEGS {
                let sum = &mut heaps[heap % COUNTS];
                *sum = shared.simd_eq(heap as u8).select(sum.saturating_add(size), *sum);
            });
        }
        // A win saves one more than any other part of one secret.
        let mut savings = WideSum::of(heaps[PEGS].min(1));
        unrolled!(for heap in 0..=PEGS {
            let (size, parts) = (heaps[heap % COUNTS], (heap + 1).min(PEGS) as u8);
            let most = parts * self.greatest_spread::<PEGS>(heap);
            savings.add(size.saturating_add(size.min(parts)).min(most));
        });
        savings.to_savings()
    }

    /// An upper bound on the spread of a part whose secrets share `shared` pegs with a guess. Those
    /// that share all are one family.
    #[inline(always)]
    fn greatest_spread<const PEGS: usize>(&self, shared: usize) -> u8 {
        if shared == PEGS { self.spread.min(PEGS as u8 + 1) } else { self.spread }
    }

    /// What each guess of `guesses` saves at most.
    pub fn sift_guesses(
        &self,
        scorer: &Scorer,
        mixes: &Mixes,
        guesses: GuessBlock,
        mesh: Mesh,
        scratch: &mut SieveScratch,
    ) -> Savings {
        let shared = mixes.shared_with(guesses.place());
        for heap in &mut scratch.heaps {
            heap.clear();
        }
        for family in &self.families {
            scratch.heaps[shared_pegs(shared, family)].push(family.clone());
        }
        let families = scratch.by_black.len().max(self.families.len());
        scratch.by_black.resize(families, [Block::ZERO; COUNTS]);
        scratch.by_shared.resize(families, [[Block::ZERO; 2]; COUNTS]);
        by_pegs_of_mixes!(scorer, self.sift_guesses_with(mixes, guesses, mesh, scratch))
    }

    #[inline(always)]
    fn sift_guesses_with<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        mixes: &Mixes,
        guesses: GuessBlock,
        mesh: Mesh,
        SieveScratch { heaps, by_black, by_shared, .. }: &mut SieveScratch,
    ) -> Savings {
        let (planes, zero) = (mixes.planes::<PEGS>(guesses), u8x64::splat(simd, 0));
        let mut savings = WideSum::of(zero);
        for (shared, heap) in heaps[..=PEGS].iter().enumerate().filter(|(_, heap)| !heap.is_empty())
        {
            // A secret has no more blacks than shared pegs, and most share at most three.
            let sizes = match shared {
                0..=3 => self.count_blacks::<S, PEGS, 3>(simd, heap, &planes, by_black),
                _ => self.count_blacks::<S, PEGS, PEGS>(simd, heap, &planes, by_black),
            };
            let wins = u8x64::from_slice(simd, &sizes[PEGS].0);
            let mut saving = wins + wins + wins;
            for fewer in (0..(shared + 1).min(PEGS)).step_by(2) {
                // The win is counted above, and is no part.
                let more = if fewer + 1 < PEGS { &sizes[fewer + 1] } else { &Block::ZERO };
                let sizes =
                    [u8x64::from_slice(simd, &sizes[fewer].0), u8x64::from_slice(simd, &more.0)];
                let mut ceilings = [u8x64::splat(simd, u8::MAX); 2];
                let is_large = sizes[0].max(sizes[1]).simd_ge(LARGE_PART).any_true();
                if mesh == Mesh::SizesAndMixes && shared < PEGS && is_large {
                    share_out::<S, PEGS>(simd, mixes, heap, by_black, fewer, by_shared);
                    ceilings = highest_ceilings::<S, PEGS>(simd, &by_shared[..heap.len()], sizes);
                }
                for (size, ceiling) in sizes.into_iter().zip(ceilings) {
                    let spread = size.saturating_add(size.min(1)).min(ceiling);
                    saving += spread.min(self.greatest_spread::<PEGS>(shared));
                }
            }
            savings.add(saving);
        }
        savings.to_savings()
    }

    /// Fills `by_black` for the families of `heap`, and returns the sums, which are the sizes of its
    /// parts. No secret may have more than `MOST` blacks.
    #[inline(always)]
    fn count_blacks<S: Simd, const PEGS: usize, const MOST: usize>(
        &self,
        simd: S,
        heap: &[Family],
        planes: &[Block; PEGS],
        by_black: &mut [[Block; COUNTS]],
    ) -> [Block; COUNTS] {
        let (zero, mut all_sizes) = (S::u8s::splat(simd, 0), [Block::ZERO; COUNTS]);
        for at in (0..LANES).step_by(S::u8s::LEN) {
            let lanes = at..at + S::u8s::LEN;
            let mut sizes = [zero; COUNTS];
            for (family, stored) in heap.iter().zip(&mut *by_black) {
                let mut counts = [zero; COUNTS];
                for octet in &self.octets[family.octets.clone()] {
                    // Entry `i` has the bits of the secrets with at least `i` blacks so far.
                    let mut at_least = [zero; COUNTS + 1];
                    at_least[0] = S::u8s::splat(simd, octet.secrets);
                    for (colors, plane) in octet.by_color.iter().zip(planes) {
                        let colors = S::u8s::block_splat(u8x16::from_slice(simd, colors));
                        let black = colors.swizzle_dyn_within_blocks(S::u8s::from_slice(
                            simd,
                            &plane.0[lanes.clone()],
                        ));
                        for blacks in (2..MOST + 1).rev() {
                            at_least[blacks] |= at_least[blacks - 1] & black;
                        }
                        at_least[1] |= black;
                    }
                    for black in 0..MOST + 1 {
                        let exactly = at_least[black] ^ at_least[black + 1];
                        counts[black] = counts[black].saturating_add(exactly.count_ones());
                    }
                }
                for black in 0..MOST + 1 {
                    counts[black].store_slice(&mut stored[black].0[lanes.clone()]);
                    sizes[black] = sizes[black].saturating_add(counts[black]);
                }
            }
            for black in 0..MOST + 1 {
                sizes[black].store_slice(&mut all_sizes[black].0[lanes.clone()]);
            }
        }
        all_sizes
    }
}

/// Fills `by_shared` for the two parts of `heap` with `fewer` blacks and with one more.
#[inline(always)]
fn share_out<S: Simd, const PEGS: usize>(
    simd: S,
    mixes: &Mixes,
    heap: &[Family],
    by_black: &[[Block; COUNTS]],
    fewer: usize,
    by_shared: &mut [[[Block; 2]; COUNTS]],
) {
    let by_shared = &mut by_shared[..heap.len()];
    for sums in by_shared.iter_mut() {
        sums[..=PEGS].fill([Block::ZERO; 2]);
    }
    for (family, counts) in heap.iter().zip(by_black) {
        let shared = mixes.shared_with(family.place);
        let counts = [
            u8x64::from_slice(simd, &counts[fewer].0),
            u8x64::from_slice(simd, &counts[fewer + 1].0),
        ];
        for (other, sums) in heap.iter().zip(by_shared.iter_mut()) {
            for (sum, count) in sums[shared_pegs(shared, other)].iter_mut().zip(counts) {
                u8x64::from_slice(simd, &sum.0).saturating_add(count).store_slice(&mut sum.0);
            }
        }
    }
}

/// The greatest spread that any mix could give each of two parts of these `sizes`.
#[inline(always)]
fn highest_ceilings<S: Simd, const PEGS: usize>(
    simd: S,
    by_shared: &[[[Block; 2]; COUNTS]],
    sizes: [u8x64<S>; 2],
) -> [u8x64<S>; 2] {
    // Only the mixes of the families are tried. Any other mix cannot win, and gets at most `PEGS`
    // answers from one family, one fewer from the next, and so on.
    let others = (1..=PEGS).rev().take(by_shared.len()).sum::<usize>() as u8;
    let mut highest = [sizes[0].min(others), sizes[1].min(others)];
    for sums in by_shared {
        for (part, highest) in highest.iter_mut().enumerate() {
            *highest = highest.max(ceiling::<S, PEGS>(
                simd,
                #[inline(always)]
                |shared| &sums[shared][part].0,
            ));
        }
    }
    highest
}

/// The pegs that `family` shares with the mix whose `row` this is.
#[inline(always)]
fn shared_pegs(row: &[Block], family: &Family) -> usize {
    usize::from(row[family.place / LANES].0[family.place % LANES]) % COUNTS
}

/// A sum of bytes in each lane, which may outgrow a byte.
struct WideSum<S: Simd>(u16x32<S>, u16x32<S>);

impl<S: Simd> WideSum<S> {
    #[inline(always)]
    fn of(bytes: u8x64<S>) -> Self {
        let (low, high) = bytes.widen();
        Self(low, high)
    }

    #[inline(always)]
    fn add(&mut self, bytes: u8x64<S>) {
        let (low, high) = bytes.widen();
        (self.0, self.1) = (self.0 + low, self.1 + high);
    }

    #[inline(always)]
    fn to_savings(&self) -> Savings {
        let mut sums = [0; LANES];
        self.0.cast_signed().store_slice(&mut sums[..HALF]);
        self.1.cast_signed().store_slice(&mut sums[HALF..]);
        sums
    }
}
