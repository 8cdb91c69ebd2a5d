//! Refuting a guess by the mixes of its parts, before any part is listed.
//!
//! The bound from the sizes of the parts assumes that each part can be split as well as the whole
//! set. The mixes of a part often show that it cannot, and each unit of spread that the part lacks
//! adds one guess to the bound.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch, u8x64};

use super::tally::Tallier;
use super::{Block, CHUNK, LANES, Members, Mixes};
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::{MAX_ANSWERS, Scorer};

/// Smaller parts are skipped, as their mixes nearly always allow a guess that separates them.
const SMALLEST_PART: usize = 11;

/// A bit for each member of a set.
type Mask = [u64; CHUNK.div_ceil(LANES)];

/// A set of at most 255 secrets, laid out for many guesses.
#[derive(Clone, Copy)]
pub(crate) struct Sieve<'a> {
    pub scorer: &'a Scorer,
    pub mixes: &'a Mixes,
    pub members: &'a Members,
    /// The place of each member's mix.
    pub places: &'a [u32],
    /// An upper bound on the spread that any guess gives the set.
    pub spread: usize,
}

/// What the sieve found for one guess.
pub(crate) struct Sifted {
    /// The number of guesses to add to the bound from the sizes of the parts.
    pub extra: u32,
    /// The number of secrets in the parts that were looked at.
    pub secrets: usize,
}

impl Sieve<'_> {
    /// Looks at the parts of `guess`, the largest first, until they add `enough` guesses to the
    /// bound.
    pub fn sift(&self, guess: PackedCode, enough: u32, answers: &mut Vec<Block>) -> Sifted {
        self.members.score(self.scorer, guess, answers);
        let level = self.scorer.level;
        match self.scorer.pegs {
            5 => dispatch!(level, simd => self.sift_with::<_, 5>(simd, answers, enough)),
            6 => dispatch!(level, simd => self.sift_with::<_, 6>(simd, answers, enough)),
            _ => dispatch!(level, simd => self.sift_with::<_, 7>(simd, answers, enough)),
        }
    }

    #[inline(always)]
    fn sift_with<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        answers: &[Block],
        enough: u32,
    ) -> Sifted {
        let mut sizes = [0; MAX_ANSWERS];
        let sizes = &mut sizes[..self.scorer.win];
        for (answer, size) in sizes.iter_mut().enumerate() {
            *size = self.part(simd, answers, answer).iter().map(|bits| bits.count_ones()).sum();
        }
        let (tallier, mut places) = (Tallier::new(simd, self.scorer), [0; CHUNK]);
        let mut sifted = Sifted { extra: 0, secrets: 0 };
        while sifted.extra < enough {
            let largest = sizes.iter().zip(0..).map(|(size, answer)| size << 8 | answer).max();
            let answer = largest.unwrap_or(0) as usize & 255;
            if (std::mem::take(&mut sizes[answer]) as usize) < SMALLEST_PART {
                break;
            }
            let places = self.places_of(self.part(simd, answers, answer), &mut places);
            let mut ceilings = u8x64::splat(simd, 0);
            for block in 0..self.mixes.blocks() {
                ceilings =
                    ceilings.max(self.mixes.ceilings::<S, PEGS>(simd, tallier, places, block));
            }
            let assumed = self.spread.min(places.len() + 1);
            sifted.extra += assumed.saturating_sub(ceilings.reduce_max().into()) as u32;
            sifted.secrets += places.len();
        }
        sifted
    }

    /// The members that give `answer`.
    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, answers: &[Block], answer: usize) -> Mask {
        let mut mask = Mask::default();
        for (block, (bits, answers)) in mask.iter_mut().zip(answers).enumerate() {
            // The lanes past the end repeat the last member.
            let unused = ((block + 1) * LANES).saturating_sub(self.places.len());
            let alike = u8x64::from_slice(simd, &answers.0).simd_eq(answer as u8).to_bitmask();
            *bits = alike & u64::MAX >> unused;
        }
        mask
    }

    #[inline(always)]
    fn places_of<'b>(&self, part: Mask, places: &'b mut [u32; CHUNK]) -> &'b [u32] {
        let mut size = 0;
        for (block, mut bits) in part.into_iter().enumerate() {
            while bits != 0 {
                places[size] = self.places[block * LANES + bits.trailing_zeros() as usize];
                (size, bits) = (size + 1, bits & (bits - 1));
            }
        }
        &places[..size]
    }
}
