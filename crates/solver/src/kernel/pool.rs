//! Guesses laid out as byte planes, and the scoring of secrets against them.
//!
//! There is a plane for each peg (its color) and for each color (its count). Black is the number
//! of peg planes that equal the secret's peg. Black plus white is the sum, over the secret's
//! colors, of the lesser of the count plane and the secret's count.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch, u8x16};

use super::{Block, HALF, HalfBlock, LANES};
use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::{FIRST_ANSWER, Scorer};

#[derive(Debug, Default)]
pub(crate) struct Pool {
    pub codes: Vec<PackedCode>,
    /// For each block, its peg planes and then its count planes.
    planes: Vec<Block>,
    planes_per_block: usize,
}

impl Pool {
    /// `codes` must not be empty. The last one also fills the rest of its block.
    pub fn new(scorer: &Scorer, codes: Vec<PackedCode>) -> Self {
        let mut pool = Self { codes, ..Self::default() };
        pool.lay_out(scorer);
        pool
    }

    /// Fills the planes from `self.codes`.
    pub(super) fn lay_out(&mut self, scorer: &Scorer) {
        self.planes_per_block = scorer.pegs + scorer.rules.colors();
        self.planes.resize(self.blocks() * self.planes_per_block, Block::ZERO);
        let blocks = self.planes.chunks_mut(self.planes_per_block).zip(self.codes.chunks(LANES));
        for (block, codes) in blocks {
            let mut packed = [codes[codes.len() - 1].pegs; LANES];
            for (packed, code) in packed.iter_mut().zip(codes) {
                *packed = code.pegs;
            }
            let (pegs, counts) = block.split_at_mut(scorer.pegs);
            // These loops fill whole planes at a time, so that they compile to vector code.
            for (pair, planes) in pegs.rchunks_mut(2).enumerate() {
                let bytes = packed.map(|packed| (packed >> (8 * pair)) as u8);
                for (nibble, plane) in planes.iter_mut().rev().enumerate() {
                    plane.0 = bytes.map(|byte| byte >> (4 * nibble) & 15);
                }
            }
            for (color, counts) in (0..).zip(counts) {
                let mut sum = [0; LANES];
                for plane in &*pegs {
                    for (sum, &peg) in sum.iter_mut().zip(&plane.0) {
                        *sum += u8::from(peg == color);
                    }
                }
                counts.0 = sum;
            }
        }
    }

    /// Adds half a block of codes that have the same colors, with their peg planes.
    #[inline]
    pub(super) fn push_mix(&mut self, scorer: &Scorer, codes: &[PackedCode], planes: &[HalfBlock]) {
        let (block, half) = (self.codes.len() / LANES, self.codes.len() / HALF % 2);
        self.codes.extend_from_slice(codes);
        self.planes_per_block = scorer.pegs + scorer.rules.colors();
        let end = (block + 1) * self.planes_per_block;
        self.planes.resize(self.planes.len().max(end), Block::ZERO);
        let (pegs, counts) =
            self.planes[end - self.planes_per_block..end].split_at_mut(scorer.pegs);
        // A first half also fills the second, in case none follows.
        for (block, plane) in pegs.iter_mut().zip(planes) {
            block.0.as_chunks_mut::<HALF>().0[half..].fill(plane.0);
        }
        for (color, block) in counts.iter_mut().enumerate() {
            block.0.as_chunks_mut::<HALF>().0[half..].fill([codes[0].count(color); HALF]);
        }
    }

    pub fn blocks(&self) -> usize {
        self.codes.len().div_ceil(LANES)
    }

    /// Writes the answers of secret `i` to the guesses in `blocks` from `out[i * stride]` on.
    pub(super) fn score(
        &self,
        scorer: &Scorer,
        secrets: &[PackedCode],
        blocks: Range<usize>,
        out: &mut [Block],
        stride: usize,
    ) {
        let planes =
            &self.planes[blocks.start * self.planes_per_block..blocks.end * self.planes_per_block];
        let job =
            Job { planes, planes_per_block: self.planes_per_block, win: scorer.win as u8, stride };
        // With the peg count a constant, the loops unroll and the secret stays in registers.
        macro_rules! by_pegs {
            ($($pegs:literal)*) => {
                match scorer.pegs {
                    $($pegs => dispatch!(scorer.level, simd => job.run::<_, $pegs>(simd, secrets, out)),)*
                    _ => unreachable!("the rules allow 2 to 10 pegs"),
                }
            };
        }
        by_pegs!(2 3 4 5 6 7 8 9 10);
    }
}

struct Job<'a> {
    planes: &'a [Block],
    planes_per_block: usize,
    win: u8,
    stride: usize,
}

impl Job<'_> {
    #[inline(always)]
    fn run<S: Simd, const PEGS: usize>(&self, simd: S, secrets: &[PackedCode], out: &mut [Block]) {
        let zero = S::u8s::splat(simd, 0);
        let win = S::u8s::splat(simd, self.win);
        let first_answer = S::u8s::block_splat(u8x16::from_slice(simd, &FIRST_ANSWER));
        for (secret, row) in secrets.iter().zip(out.chunks_mut(self.stride)) {
            let (mut colors, mut counts, mut count_planes) =
                ([zero; PEGS], [zero; PEGS], [0; PEGS]);
            let mut seen = 0u32;
            for peg in 0..PEGS {
                let color = secret.color(peg, PEGS);
                // A color is counted at its first peg only.
                let count = secret.count(color) * u8::from(seen >> color & 1 == 0);
                seen |= 1 << color;
                colors[peg] = S::u8s::splat(simd, color as u8);
                counts[peg] = S::u8s::splat(simd, count);
                count_planes[peg] = PEGS + color;
            }
            let mut rest = self.planes;
            for answers in row {
                let Some((planes, next)) = rest.split_at_checked(self.planes_per_block) else {
                    break;
                };
                rest = next;
                for at in (0..LANES).step_by(S::u8s::LEN) {
                    let lanes = at..at + S::u8s::LEN;
                    let mut shared = zero;
                    unrolled!(for peg in 0..PEGS {
                        let plane = &planes[count_planes[peg]].0[lanes.clone()];
                        shared += S::u8s::from_slice(simd, plane).min(counts[peg]);
                    });
                    let mut answer = first_answer.swizzle_dyn_within_blocks(shared);
                    unrolled!(for peg in 0..PEGS {
                        let plane = S::u8s::from_slice(simd, &planes[peg].0[lanes.clone()]);
                        // A lane that compares equal holds -1, so subtracting it adds one black
                        // peg.
                        answer -= plane.simd_eq(colors[peg]).to_vector().bitcast::<S::u8s>();
                    });
                    answer.min(win).store_slice(&mut answers.0[lanes]);
                }
            }
        }
    }
}
