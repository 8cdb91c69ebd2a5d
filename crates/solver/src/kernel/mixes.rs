//! The guesses with a high spread, found without scoring most of the others.
//!
//! A *mix* is a code's colors without their order. All guesses of a mix share the same number of
//! pegs with a secret, black and white together. Secrets that share `s` pegs differ only in black,
//! so they give at most `s + 1` answers. That bounds the spread of a whole mix, and few mixes pass.

use std::collections::HashMap;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch, u8x16, u8x32, u8x64};

use super::tally::{Rows, Tallier};
use super::{Block, CHUNK, HALF, HalfBlock, LANES, Pool, fold_lanes};
use crate::codes::colors::Colors;
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::Scorer;

/// The numbers of pegs for which mixes are used. With fewer, a mix is too small to fill a vector,
/// and with more, the bits for its black counts do not fit a byte.
pub(crate) const PEGS_FOR_MIXES: std::ops::RangeInclusive<usize> = 5..=7;

#[derive(Debug)]
pub(crate) struct Mixes {
    /// The mixes, in the order of their lowest codes.
    mixes: Vec<Mix>,
    places: HashMap<u64, u32>,
    /// The guesses, grouped by mix. Each group is padded to whole vectors with its last guess.
    guesses: Vec<PackedCode>,
    /// For each vector of `guesses`, a plane for each peg.
    planes: Vec<HalfBlock>,
    /// The number of pegs that each pair of mixes shares, with one row for each mix.
    shared: Vec<Block>,
}

#[derive(Debug)]
struct Mix {
    lowest: PackedCode,
    colors: Colors,
    vectors: Range<usize>,
    /// The number of guesses, without the padding.
    size: usize,
}

/// Up to 64 guesses of one mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GuessBlock {
    place: u16,
    /// The number of the block within its mix.
    index: u16,
}

impl GuessBlock {
    pub(super) fn place(self) -> usize {
        self.place.into()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RatedMix {
    /// A lower bound on the measure of every guess of the mix.
    pub floor: f32,
    pub place: u16,
    pub may_win: bool,
}

/// The buffers that scans by mix reuse.
#[derive(Default)]
pub(crate) struct MixScratch {
    /// The greatest spread that each mix could have.
    ceilings: Vec<Block>,
    /// Each peg of each secret, in all lanes.
    pegs: Vec<HalfBlock>,
}

/// Some secrets, with the place of each one's mix. A scan for spreads takes at most 255 secrets.
#[derive(Clone, Copy)]
pub(crate) struct MixScan<'a> {
    pub scorer: &'a Scorer,
    pub mixes: &'a Mixes,
    pub secrets: &'a [PackedCode],
    pub places: &'a [u32],
    /// Guesses with any of these colors are left out.
    pub unwanted: Colors,
}

impl Mixes {
    /// `codes` must be every code over some set of colors, lowest first.
    pub fn new(scorer: &Scorer, codes: impl Iterator<Item = PackedCode>) -> Self {
        let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<_>>::new());
        for code in codes {
            let place = *places.entry(code.counts).or_insert(groups.len() as u32) as usize;
            groups.resize(groups.len().max(place + 1), Vec::new());
            groups[place].push(code);
        }
        let (mut mixes, mut guesses, mut planes) = (Vec::new(), Vec::new(), Vec::new());
        for group in groups {
            let (first, lowest) = (guesses.len() / HALF, group[0]);
            guesses.extend(&group);
            guesses.resize(guesses.len().next_multiple_of(HALF), group[group.len() - 1]);
            let colors = Colors::used_by([lowest].into_iter());
            mixes.push(Mix {
                lowest,
                colors,
                vectors: first..guesses.len() / HALF,
                size: group.len(),
            });
        }
        for vector in guesses.chunks(HALF) {
            let color = |peg, lane: usize| vector[lane].color(peg, scorer.pegs) as u8;
            planes.extend(
                (0..scorer.pegs).map(|peg| HalfBlock(std::array::from_fn(|lane| color(peg, lane)))),
            );
        }
        let shared = shared_pegs(scorer, &mixes);
        Self { mixes, places, guesses, planes, shared }
    }

    pub fn place_of(&self, code: PackedCode) -> u32 {
        self.places[&code.counts]
    }

    pub fn lowest(&self, place: usize) -> PackedCode {
        self.mixes[place].lowest
    }

    /// Makes `pool` the guesses of the mixes at `places`.
    pub fn gather(&self, scorer: &Scorer, places: impl Iterator<Item = usize>, pool: &mut Pool) {
        pool.codes.clear();
        for mix in places.map(|place| &self.mixes[place]) {
            for vector in mix.vectors.clone() {
                let planes = &self.planes[vector * scorer.pegs..][..scorer.pegs];
                pool.push_mix(scorer, &self.guesses[vector * HALF..][..HALF], planes);
            }
        }
    }

    pub fn blocks(&self) -> usize {
        self.mixes.len().div_ceil(LANES)
    }

    /// The number of pegs that each mix shares with the one at `place`.
    #[inline(always)]
    pub(super) fn shared_with(&self, place: usize) -> &[Block] {
        &self.shared[place * self.blocks()..][..self.blocks()]
    }

    /// The guesses of the mix at `place`, unless there is none or it has an `unwanted` color.
    pub fn guess_blocks(&self, place: usize, unwanted: Colors) -> impl Iterator<Item = GuessBlock> {
        let mix = self.mixes.get(place).filter(|mix| mix.colors.0 & unwanted.0 == 0);
        let blocks = mix.map_or(0, |mix| mix.size.div_ceil(LANES));
        (0..blocks as u16).map(move |index| GuessBlock { place: place as u16, index })
    }

    pub fn guesses(&self, block: GuessBlock) -> &[PackedCode] {
        let (mix, before) = (&self.mixes[block.place()], usize::from(block.index) * LANES);
        &self.guesses[mix.vectors.start * HALF + before..][..LANES.min(mix.size - before)]
    }

    /// For each peg, its color in each guess of `block`. The lanes past the end repeat other guesses
    /// of the block.
    #[inline(always)]
    pub(super) fn planes<const PEGS: usize>(&self, block: GuessBlock) -> [Block; PEGS] {
        let vectors = &self.mixes[block.place()].vectors;
        let low = vectors.start + 2 * usize::from(block.index);
        let high = (low + 1).min(vectors.end - 1);
        let mut planes = [Block::ZERO; PEGS];
        for (peg, plane) in planes.iter_mut().enumerate() {
            plane.0[..HALF].copy_from_slice(&self.planes[low * PEGS + peg].0);
            plane.0[HALF..].copy_from_slice(&self.planes[high * PEGS + peg].0);
        }
        planes
    }

    /// The greatest spread that each mix of `block` could give secrets of the mixes at `places`.
    #[inline(always)]
    fn ceilings<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        tallier: Tallier<S>,
        places: &[u32],
        block: usize,
    ) -> u8x64<S> {
        let rows = Rows { blocks: &self.shared, stride: self.blocks(), rows: places };
        let mut sizes = [[0; LANES]; 8];
        if PEGS < 6 {
            tallier.page_sizes::<3, false>(rows, block, 0, &mut sizes);
        } else {
            tallier.page_sizes::<4, false>(rows, block, 0, &mut sizes);
        }
        ceiling::<S, PEGS>(
            simd,
            #[inline(always)]
            |shared| &sizes[shared],
        )
    }
}

/// The greatest spread that a mix could give a set, where `heap(s)` of its secrets share `s` pegs with
/// the mix.
#[inline(always)]
pub(super) fn ceiling<'a, S: Simd, const PEGS: usize>(
    simd: S,
    heap: impl Fn(usize) -> &'a [u8; LANES],
) -> u8x64<S> {
    // Secrets of the guess's own mix give at most `PEGS` answers, as exactly one peg cannot be
    // misplaced. One of them may be the win, which counts twice.
    let alike = u8x64::from_slice(simd, heap(PEGS));
    let mut sum = alike.min(PEGS as u8) + alike.min(1);
    unrolled!(for shared in 0..PEGS {
        sum += u8x64::from_slice(simd, heap(shared)).min(shared as u8 + 1);
    });
    sum
}

fn shared_pegs(scorer: &Scorer, mixes: &[Mix]) -> Vec<Block> {
    let blocks = mixes.len().div_ceil(LANES);
    let mut shared = vec![Block::ZERO; mixes.len() * blocks];
    for color in 0..scorer.rules.colors() {
        let mut counts = vec![Block::ZERO; blocks];
        for (place, mix) in mixes.iter().enumerate() {
            counts[place / LANES].0[place % LANES] = mix.lowest.count(color);
        }
        let rows = shared.chunks_mut(blocks).zip(mixes).filter(|(_, mix)| mix.colors.has(color));
        for (row, mix) in rows {
            let own = mix.lowest.count(color);
            for (shared, counts) in row.iter_mut().zip(&counts) {
                for lane in 0..LANES {
                    shared.0[lane] += counts.0[lane].min(own);
                }
            }
        }
    }
    shared
}

enum ScanGoal<'a> {
    /// Find the greatest spread, but stop at any spread that reaches this number.
    Greatest(usize),
    /// Collect the guesses that reach `spread`, but stop once there are more than `most`.
    Reaching { spread: usize, most: usize, found: &'a mut Vec<PackedCode> },
}

impl MixScan<'_> {
    /// Returns the greatest spread, or any that reaches `enough`, and the number of vectors of
    /// guesses that were scored.
    pub fn best_spread(&self, enough: usize, scratch: &mut MixScratch) -> (usize, usize) {
        self.run(ScanGoal::Greatest(enough), scratch)
    }

    /// The guesses with at least `spread`, lowest first, unless they are more than `most`.
    pub fn reaching(
        &self,
        spread: usize,
        most: usize,
        scratch: &mut MixScratch,
    ) -> (Option<Vec<PackedCode>>, usize) {
        let mut found = Vec::new();
        let (_, vectors) =
            self.run(ScanGoal::Reaching { spread, most, found: &mut found }, scratch);
        if found.len() > most {
            return (None, vectors);
        }
        found.sort_unstable();
        (Some(found), vectors)
    }

    /// Gives `rate` the numbers of secrets that share 0, 1, ... pegs with each mix of a block, and
    /// lists each wanted mix with its rating.
    pub fn rate_mixes(
        &self,
        rate: impl Fn(&[[f32; LANES]]) -> [f32; LANES],
        rated: &mut Vec<RatedMix>,
    ) {
        rated.clear();
        dispatch!(self.scorer.level, simd => self.rate_mixes_with(simd, &rate, rated));
    }

    #[inline(always)]
    fn rate_mixes_with<S: Simd>(
        &self,
        simd: S,
        rate: &impl Fn(&[[f32; LANES]]) -> [f32; LANES],
        rated: &mut Vec<RatedMix>,
    ) {
        let (pegs, stride) = (self.scorer.pegs, self.mixes.blocks());
        let (tallier, mut sizes) = (Tallier::new(simd, self.scorer), [[0; LANES]; 8]);
        for (block, mixes) in self.mixes.mixes.chunks(LANES).enumerate() {
            let mut groups = [[0.0; LANES]; 8];
            for rows in self.places.chunks(CHUNK) {
                let rows = Rows { blocks: &self.mixes.shared, stride, rows };
                tallier.page_sizes::<4, false>(rows, block, 0, &mut sizes);
                for (group, sizes) in groups[..=pegs].iter_mut().zip(&sizes) {
                    fold_lanes(
                        simd,
                        group,
                        std::slice::from_ref(sizes),
                        #[inline(always)]
                        |sum, size, _| sum + size,
                    );
                }
            }
            let floors = rate(&groups[..=pegs]);
            for (lane, mix) in mixes.iter().enumerate() {
                if mix.colors.0 & self.unwanted.0 == 0 {
                    let place = (block * LANES + lane) as u16;
                    rated.push(RatedMix {
                        floor: floors[lane],
                        place,
                        may_win: groups[pegs][lane] > 0.0,
                    });
                }
            }
        }
    }

    fn run(&self, goal: ScanGoal<'_>, scratch: &mut MixScratch) -> (usize, usize) {
        by_pegs_of_mixes!(self.scorer, self.run_with(goal, scratch))
    }

    /// Scores the mixes from the highest ceiling down, until no ceiling reaches the spread that is
    /// needed.
    #[inline(always)]
    fn run_with<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        mut goal: ScanGoal<'_>,
        scratch: &mut MixScratch,
    ) -> (usize, usize) {
        let tallier = Tallier::new(simd, self.scorer);
        let mut highest = u8x64::splat(simd, 0);
        scratch.ceilings.resize(self.mixes.blocks(), Block::ZERO);
        for (block, stored) in scratch.ceilings.iter_mut().enumerate() {
            let ceilings = self.mixes.ceilings::<S, PEGS>(simd, tallier, self.places, block);
            ceilings.store_slice(&mut stored.0);
            highest = highest.max(ceilings);
        }
        let mut ceiling = highest.reduce_max();
        scratch.pegs.resize(self.secrets.len() * PEGS, HalfBlock::ZERO);
        for (pegs, secret) in scratch.pegs.as_chunks_mut::<PEGS>().0.iter_mut().zip(self.secrets) {
            unrolled!(for peg in 0..PEGS {
                u8x32::splat(simd, secret.color(peg, PEGS) as u8).store_slice(&mut pegs[peg].0);
            });
        }
        let (mut threshold, mut vectors) = match goal {
            ScanGoal::Greatest(_) => (1, 0),
            ScanGoal::Reaching { spread, .. } => (spread.clamp(1, 255) as u8, 0),
        };
        while ceiling >= threshold {
            for (block, ceilings) in scratch.ceilings.iter().enumerate() {
                let mut lanes = u8x64::from_slice(simd, &ceilings.0).simd_eq(ceiling).to_bitmask();
                while lanes != 0 {
                    let place = block * LANES + lanes.trailing_zeros() as usize;
                    lanes &= lanes - 1;
                    let Some(mix) = self.mixes.mixes.get(place) else { break };
                    if mix.colors.0 & self.unwanted.0 != 0 {
                        continue;
                    }
                    for vector in mix.vectors.clone() {
                        vectors += 1;
                        let spreads = self.spreads::<S, PEGS>(simd, place, vector, &scratch.pegs);
                        let reaching = spreads.simd_ge(threshold).to_bitmask();
                        if reaching == 0 {
                            continue;
                        }
                        let is_done = match &mut goal {
                            ScanGoal::Greatest(enough) => {
                                threshold = spreads.reduce_max() + 1;
                                threshold > ceiling || usize::from(threshold) > *enough
                            }
                            ScanGoal::Reaching { most, found, .. } => {
                                self.collect(vector, reaching, found);
                                found.len() > *most
                            }
                        };
                        if is_done {
                            return (usize::from(threshold - 1), vectors);
                        }
                    }
                }
            }
            ceiling -= 1;
        }
        (usize::from(threshold - 1), vectors)
    }

    fn collect(&self, vector: usize, mut lanes: u64, found: &mut Vec<PackedCode>) {
        while lanes != 0 {
            let guess = self.mixes.guesses[vector * HALF + lanes.trailing_zeros() as usize];
            lanes &= lanes - 1;
            if found.last() != Some(&guess) {
                found.push(guess);
            }
        }
    }

    #[inline(always)]
    fn spreads<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        mix: usize,
        vector: usize,
        secret_pegs: &[HalfBlock],
    ) -> u8x32<S> {
        let mut bits = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        bits[PEGS] |= bits[PEGS - 1];
        let bits = u8x32::block_splat(u8x16::from_slice(simd, &bits));
        let zero = u8x32::splat(simd, 0);
        let mut planes = [zero; PEGS];
        unrolled!(for peg in 0..PEGS {
            planes[peg] = u8x32::from_slice(simd, &self.mixes.planes[vector * PEGS + peg].0);
        });
        let stride = self.mixes.blocks();
        let shared = &self.mixes.shared[mix * stride..][..stride];
        // For each number of shared pegs, a bit for each number of blacks that occurs.
        let mut blacks = [zero; 8];
        for (pegs, &place) in secret_pegs.as_chunks::<PEGS>().0.iter().zip(self.places) {
            let mut black = zero;
            unrolled!(for peg in 0..PEGS {
                let is_same = planes[peg].simd_eq(u8x32::from_slice(simd, &pegs[peg].0));
                black -= is_same.to_vector().bitcast::<u8x32<S>>();
            });
            let shared = shared[place as usize / LANES].0[place as usize % LANES];
            blacks[usize::from(shared & 7)] |= bits.swizzle_dyn_within_blocks(black);
        }
        // Up to two shared pegs, the bits fit one byte together.
        let mut spreads = (blacks[0] | blacks[1] << 1 | blacks[2] << 3).count_ones();
        unrolled!(for shared in 0..PEGS {
            if shared >= 2 {
                spreads += blacks[(shared + 1) & 7].count_ones();
            }
        });
        spreads
    }
}
