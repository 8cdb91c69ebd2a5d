//! Counts the spread and the part sizes of each guess from rows of answer numbers.
//!
//! Both counts use the byte shuffle as a 16-entry lookup table. Answers are taken in pages of 14,
//! and an answer from another page is sent to an entry that holds zero. For the spread, a lookup
//! gives the answer's bit, which is or-ed into a mask. For the sizes, a lookup gives 1 in the low
//! or the high nibble, so one addition counts two answers; the nibbles are emptied every 15 rows.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u8x16, u8x64};

use super::{Block, LANES};
use crate::codes::scorer::{MAX_ANSWERS, Scorer};

pub(crate) const PAGE: usize = 14;
const PAIRS: usize = PAGE / 2;

const LOW_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
const HIGH_BITS: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 0, 0];

/// For each place of the win in its page, `HIGH_BITS` with a second bit for the win.
const HIGH_BITS_WITH_WIN: [[u8; 16]; PAGE] = {
    let mut tables = [HIGH_BITS; PAGE];
    let mut win = 0;
    while win < PAGE {
        tables[win][win] |= 128;
        win += 1;
    }
    tables
};

const NIBBLES: [[u8; 16]; PAIRS] = {
    let mut tables = [[0; 16]; PAIRS];
    let mut pair = 0;
    while pair < PAIRS {
        tables[pair][2 * pair] = 0x01;
        tables[pair][2 * pair + 1] = 0x10;
        pair += 1;
    }
    tables
};

/// Block `b` of the set's secret `i` is `blocks[rows[i] * stride + b]`.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub blocks: &'a [Block],
    pub stride: usize,
    pub rows: &'a [u32],
}

#[derive(Clone, Copy)]
pub(super) struct Tallier<S> {
    simd: S,
    win: usize,
}

impl<S: Simd> Tallier<S> {
    #[inline(always)]
    pub fn new(simd: S, scorer: &Scorer) -> Self {
        Self { simd, win: scorer.win }
    }

    /// The greatest spread in the first `blocks` blocks.
    #[inline(always)]
    pub fn best_spread(self, rows: Rows<'_>, blocks: usize) -> usize {
        let mut best = u8x64::splat(self.simd, 0);
        let mut block = 0;
        // Four blocks share the cost of finding a row, where there are registers for them.
        while S::u8s::LEN == LANES && block + 4 <= blocks {
            let [a, b, c, d] = self.spreads(rows, block);
            best = best.max(a.max(b)).max(c.max(d));
            block += 4;
        }
        while block + 2 <= blocks {
            let [a, b] = self.spreads(rows, block);
            best = best.max(a.max(b));
            block += 2;
        }
        if block < blocks {
            let [last] = self.spreads(rows, block);
            best = best.max(last);
        }
        best.reduce_max().into()
    }

    /// Whether a guess of `block` has a spread of at least `threshold`.
    #[inline(always)]
    pub fn reaches(self, rows: Rows<'_>, block: usize, threshold: usize) -> bool {
        let [spread] = self.spreads(rows, block);
        spread.simd_ge(threshold.min(255) as u8).any_true()
    }

    #[inline(always)]
    fn spreads<const N: usize>(self, rows: Rows<'_>, block: usize) -> [u8x64<S>; N] {
        let mut spreads = [u8x64::splat(self.simd, 0); N];
        if self.win < PAGE {
            self.add_page_spreads::<N, false>(rows, block, 0, &mut spreads);
        } else {
            for page in 0..=self.win / PAGE {
                self.add_page_spreads::<N, true>(rows, block, page * PAGE, &mut spreads);
            }
        }
        spreads
    }

    #[inline(always)]
    fn add_page_spreads<const N: usize, const PAGED: bool>(
        self,
        rows: Rows<'_>,
        block: usize,
        first: usize,
        spreads: &mut [u8x64<S>; N],
    ) {
        let simd = self.simd;
        let high_bits = HIGH_BITS_WITH_WIN.get(self.win - first).unwrap_or(&HIGH_BITS);
        let low_bits = u8x64::block_splat(u8x16::from_slice(simd, &LOW_BITS));
        let high_bits = u8x64::block_splat(u8x16::from_slice(simd, high_bits));
        let (mut low, mut high) = ([u8x64::splat(simd, 0); N], [u8x64::splat(simd, 0); N]);
        for &row in rows.rows {
            let start = row as usize * rows.stride + block;
            let blocks = &rows.blocks[start..start + N];
            for i in 0..N {
                let mut answers = u8x64::from_slice(simd, &blocks[i].0);
                if PAGED {
                    answers = (answers - first as u8).min(15);
                }
                low[i] |= low_bits.swizzle_dyn_within_blocks(answers);
                high[i] |= high_bits.swizzle_dyn_within_blocks(answers);
            }
        }
        for i in 0..N {
            spreads[i] += low[i].count_ones() + high[i].count_ones();
        }
    }

    /// Sets `sizes[answer][lane]` for the guesses of `block`. There must be at most 255 rows.
    #[inline(always)]
    pub fn sizes(self, rows: Rows<'_>, block: usize, sizes: &mut [[u8; LANES]; MAX_ANSWERS + 1]) {
        if self.win < PAGE {
            return self.page_sizes::<PAIRS, false>(rows, block, 0, sizes);
        }
        for first in (0..=self.win).step_by(PAGE) {
            match (self.win - first) / 2 {
                0..3 => self.page_sizes::<3, true>(rows, block, first, sizes),
                3..5 => self.page_sizes::<5, true>(rows, block, first, sizes),
                _ => self.page_sizes::<PAIRS, true>(rows, block, first, sizes),
            }
        }
    }

    #[inline(always)]
    pub fn page_sizes<const N: usize, const PAGED: bool>(
        self,
        rows: Rows<'_>,
        block: usize,
        first: usize,
        sizes: &mut [[u8; LANES]],
    ) {
        let simd = self.simd;
        let zero = S::u8s::splat(simd, 0);
        let mut tables = [zero; N];
        for pair in 0..N {
            tables[pair] = S::u8s::block_splat(u8x16::from_slice(simd, &NIBBLES[pair]));
        }
        let (first_answer, outside) = (S::u8s::splat(simd, first as u8), S::u8s::splat(simd, 15));
        let sizes = &mut sizes[first..first + 2 * N];
        for at in (0..LANES).step_by(S::u8s::LEN) {
            let lanes = at..at + S::u8s::LEN;
            let (mut even, mut odd) = ([zero; N], [zero; N]);
            for run in rows.rows.chunks(15) {
                let mut nibbles = [zero; N];
                for &row in run {
                    let answers = &rows.blocks[row as usize * rows.stride + block];
                    let mut answers = S::u8s::from_slice(simd, &answers.0[lanes.clone()]);
                    if PAGED {
                        answers = (answers - first_answer).min(outside);
                    }
                    unrolled!(for pair in 0..N {
                        nibbles[pair] += tables[pair].swizzle_dyn_within_blocks(answers);
                    });
                }
                unrolled!(for pair in 0..N {
                    even[pair] += nibbles[pair] & 15;
                    odd[pair] += nibbles[pair] >> 4;
                });
            }
            unrolled!(for pair in 0..N {
                even[pair].store_slice(&mut sizes[2 * pair][lanes.clone()]);
                odd[pair].store_slice(&mut sizes[2 * pair + 1][lanes.clone()]);
            });
        }
    }
}
