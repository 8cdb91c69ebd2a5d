//! A set laid out for trying many guesses on it.
//!
//! Under hard rules, where the guesses are the members of the set, this layout also serves to look
//! two guesses ahead. Each lane takes one member as the second guess. The lane counts only the
//! secrets that the first guess leaves in its part, so one pass gives the best spread of every
//! part, and no part has to be listed.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch, u8x16, u8x32};

use super::{Block, HALF, HalfBlock, LANES, Matrix, Pool, Scan, Secrets};
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::{MAX_ANSWERS, Scorer};

/// The number of planes of answer bits that one pass handles. A plane covers eight answers.
const PLANES: usize = 3;
const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

/// For each answer, the best spread of its part; 0 where there is none.
pub(crate) type PartSpreads = [u8; MAX_ANSWERS];

#[derive(Default)]
pub(crate) struct Members {
    pool: Pool,
    looks_ahead: bool,
    /// The answers of the members to each other.
    answers: Matrix,
    rows: Vec<u32>,
    /// `answers` again, with each answer as one set bit. The order is by vector, then by pass, then
    /// by secret.
    bits: Vec<[HalfBlock; PLANES]>,
}

fn passes(scorer: &Scorer) -> usize {
    scorer.answers().div_ceil(8 * PLANES)
}

impl Members {
    /// Lays out `codes`, which must be in ascending order.
    pub fn load(
        &mut self,
        scorer: &Scorer,
        codes: impl Iterator<Item = PackedCode>,
        looks_ahead: bool,
    ) {
        let Self { pool, answers, .. } = self;
        pool.codes.clear();
        pool.codes.extend(codes);
        pool.lay_out(scorer);
        self.looks_ahead = looks_ahead;
        if looks_ahead {
            answers.stride = pool.blocks();
            let blocks = answers.blocks.len().max(answers.stride * pool.codes.len());
            answers.blocks.resize(blocks, Block::ZERO);
            pool.score(scorer, &pool.codes, 0..answers.stride, &mut answers.blocks, answers.stride);
            self.rows.extend(self.rows.len() as u32..pool.codes.len() as u32);
            dispatch!(scorer.level, simd => self.fill_bits(simd, scorer));
        }
    }

    pub fn against_themselves<'a>(&'a self, scorer: &'a Scorer) -> Option<Scan<'a>> {
        let secrets = || Secrets::Rows(&self.answers, &self.rows[..self.pool.codes.len()]);
        self.looks_ahead.then(|| Scan { scorer, pool: &self.pool, secrets: secrets() })
    }

    /// The answer of each member to `guess`.
    pub fn score(&self, scorer: &Scorer, guess: PackedCode, answers: &mut Vec<Block>) {
        let blocks = self.pool.blocks();
        answers.resize(blocks, Block::ZERO);
        self.pool.score(scorer, &[guess], 0..blocks, answers, blocks);
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, member: usize, vector: usize) -> u8x32<S> {
        let block =
            &self.answers.blocks[member * self.pool.codes.len().div_ceil(LANES) + vector / 2];
        u8x32::from_slice(simd, &block.0.as_chunks::<HALF>().0[vector % 2])
    }

    #[inline(always)]
    fn fill_bits<S: Simd>(&mut self, simd: S, scorer: &Scorer) {
        let (size, mut bits) = (self.pool.codes.len(), std::mem::take(&mut self.bits));
        let table = u8x32::block_splat(u8x16::from_slice(simd, &BITS));
        let (passes, needed) = (passes(scorer), size.div_ceil(HALF) * passes(scorer) * size);
        bits.resize(bits.len().max(needed), [HalfBlock::ZERO; PLANES]);
        for (run, bits) in bits[..needed].chunks_mut(size).enumerate() {
            let (vector, first) = (run / passes, run % passes * PLANES * 8);
            for (member, planes) in bits.iter_mut().enumerate() {
                let answers = self.vector(simd, member, vector);
                unrolled!(for plane in 0..PLANES {
                    let place = (answers - (first + 8 * plane) as u8).min(15);
                    table.swizzle_dyn_within_blocks(place).store_slice(&mut planes[plane].0);
                });
            }
        }
        self.bits = bits;
    }

    pub fn part_spreads(&self, scorer: &Scorer, guess: PackedCode) -> Option<PartSpreads> {
        if !self.looks_ahead {
            return None;
        }
        let guess = self.pool.codes.partition_point(|code| code.pegs < guess.pegs);
        Some(dispatch!(scorer.level, simd => self.part_spreads_with(simd, scorer, guess)))
    }

    #[inline(always)]
    fn part_spreads_with<S: Simd>(&self, simd: S, scorer: &Scorer, guess: usize) -> PartSpreads {
        let (size, passes, mut best) = (self.pool.codes.len(), passes(scorer), [0; MAX_ANSWERS]);
        let row = &self.answers.blocks[guess * size.div_ceil(LANES)..][..size.div_ceil(LANES)];
        for vector in 0..size.div_ceil(HALF) {
            let parts = self.vector(simd, guess, vector);
            // Each spread starts at 1, as every member can win and the win counts twice.
            let mut spreads = u8x32::splat(simd, 1);
            for pass in 0..passes {
                let mut seen = [u8x32::splat(simd, 0); PLANES];
                let bits = &self.bits[(vector * passes + pass) * size..][..size];
                for (bits, block) in bits.chunks(LANES).zip(row) {
                    for (planes, &part) in bits.iter().zip(&block.0) {
                        let is_alike = parts.simd_eq(part).to_vector().bitcast::<u8x32<S>>();
                        unrolled!(for plane in 0..PLANES {
                            seen[plane] |= is_alike & u8x32::from_slice(simd, &planes[plane].0);
                        });
                    }
                }
                unrolled!(for plane in 0..PLANES {
                    spreads += seen[plane].count_ones();
                });
            }
            // The lanes past the end repeat the last member.
            for (&part, &spread) in parts.as_slice().iter().zip(spreads.as_slice()) {
                let best = &mut best[usize::from(part)];
                *best = spread.max(*best);
            }
        }
        best
    }
}
