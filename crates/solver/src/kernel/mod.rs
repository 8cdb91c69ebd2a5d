//! The vector kernels: how a set of secrets splits under each of many guesses.
//!
//! A lane is a guess, and a [`Block`] is 64 of them. The work has two stages:
//!
//! 1. [`pool`] scores one secret against a block and gives one answer number per lane. The exact
//!    search keeps these rows; everything else makes a few at a time and drops them.
//! 2. [`tally`] runs down the rows of a set and gives, per lane, either the *spread* (how many
//!    answers occur, with the win counted twice) or the size of each part.
//!
//! [`mixes`], [`members`] and [`sieve`] are shortcuts that skip most of that work where they apply.
//!
//! The code is written once over `fearless_simd`, which compiles it for AVX-512, AVX2, SSE, NEON
//! and plain scalar instructions and picks one at run time. Lanes never interact, so the width of
//! the vectors cannot change a result.

/// A loop up to a constant of at most 10, written out so that its vectors stay in registers. The
/// browser's build is optimized for size, and would not unroll it.
macro_rules! unrolled {
    (for $index:ident in 0..$end:ident $body:block) => {
        const { assert!($end <= 10) };
        unrolled!($index $end $body 0 1 2 3 4 5 6 7 8 9)
    };
    (for $index:ident in 0..=$last:ident $body:block) => {
        unrolled!(for $index in 0..$last $body);
        let $index = $last;
        $body
    };
    ($index:ident $end:ident $body:block $($value:literal)*) => {{$(
        let $index: usize = $value;
        if $index < $end $body
    )*}};
}

/// Calls a method with the vector instructions to use, and with the pegs of a board that has mixes as
/// a constant.
macro_rules! by_pegs_of_mixes {
    ($scorer:expr, $kernel:ident.$method:ident($($argument:expr),*)) => {
        match $scorer.pegs {
            5 => dispatch!($scorer.level, simd => $kernel.$method::<_, 5>(simd, $($argument),*)),
            6 => dispatch!($scorer.level, simd => $kernel.$method::<_, 6>(simd, $($argument),*)),
            _ => dispatch!($scorer.level, simd => $kernel.$method::<_, 7>(simd, $($argument),*)),
        }
    };
}

mod members;
mod mixes;
mod pool;
mod reals;
mod sieve;
mod tally;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::ops::Range;

use fearless_simd::{Simd, dispatch};
pub(crate) use members::{Members, PartSpreads};
pub(crate) use mixes::{GuessBlock, MixScan, MixScratch, Mixes, PEGS_FOR_MIXES, RatedMix};
pub(crate) use pool::Pool;
use reals::Real;
pub(crate) use reals::{Reals, fold_lanes, if_any, lanes_below};
pub(crate) use sieve::{Mesh, Savings, Sieve, SieveScratch};
pub(crate) use tally::PAGE;
use tally::{Rows, Tallier};

use crate::codes::packed_code::PackedCode;
use crate::codes::scorer::{MAX_ANSWERS, Scorer};
use crate::monitor::{Cancelled, Monitor};
use crate::work::parallel;

pub(crate) const LANES: usize = 64;
/// The number of blocks that are scored together: few enough that their guesses stay in the
/// first-level cache.
const TILE: usize = 16;
/// The number of secrets that are tallied together: as many as a byte can count.
pub(crate) const CHUNK: usize = 255;

/// One byte for each of 64 guesses.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Block(pub [u8; LANES]);

impl Block {
    pub const ZERO: Self = Self([0; LANES]);
}

/// Half a block, for guesses that come in small groups.
pub(crate) const HALF: usize = LANES / 2;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct HalfBlock([u8; HALF]);

impl HalfBlock {
    const ZERO: Self = Self([0; HALF]);
}

/// The type of a part's size. Small sets use a byte, as their speed depends on it.
pub(crate) trait Size: Real + Into<u32> {}
impl Size for u8 {}
impl Size for u32 {}

/// Receives the part sizes of each block of guesses, in order. Implementations mark `visit` as
/// `#[inline(always)]`, so that their loops over lanes use the chosen vector instructions.
pub(crate) trait Visitor {
    /// The spread that a guess needs to be of interest. A block without one may be skipped.
    fn least_spread(&self) -> usize;

    /// `sizes[answer][lane]` secrets give `answer` to guess `first + lane`.
    fn visit<S: Simd, T: Size>(&mut self, simd: S, first: usize, sizes: &[[T; LANES]]);
}

/// The answers of every secret to every guess of a pool.
#[derive(Debug, Default)]
pub(crate) struct Matrix {
    blocks: Vec<Block>,
    stride: usize,
    is_square: bool,
}

impl Matrix {
    pub fn new(scorer: &Scorer, secrets: &[PackedCode], pool: &Pool) -> Self {
        // An odd stride keeps the rows of a set from sharing the same few cache sets.
        let stride = pool.blocks() | 1;
        let mut blocks = parallel::filled(Block::ZERO, stride * secrets.len());
        let bands = secrets.chunks(CHUNK).zip(blocks.chunks_mut(stride * CHUNK)).collect();
        parallel::map(bands, |(secrets, rows)| {
            pool.score(scorer, secrets, 0..pool.blocks(), rows, stride)
        });
        Self { blocks, stride, is_square: secrets == pool.codes }
    }

    /// Whether the secrets are the guesses.
    pub fn is_square(&self) -> bool {
        self.is_square
    }

    #[inline]
    pub fn answer(&self, row: u32, column: usize) -> u8 {
        self.blocks[row as usize * self.stride + column / LANES].0[column % LANES]
    }
}

/// A set of secrets, in one of the two forms that the kernels read.
#[derive(Clone, Copy)]
pub(crate) enum Secrets<'a> {
    Codes(&'a [PackedCode]),
    Rows(&'a Matrix, &'a [u32]),
}

const IN_ORDER: [u32; CHUNK] = {
    let mut rows = [0; CHUNK];
    let mut row = 0;
    while row < CHUNK {
        rows[row] = row as u32;
        row += 1;
    }
    rows
};

thread_local! {
    static SCRATCH: RefCell<Vec<Block>> = const { RefCell::new(Vec::new()) };
}

/// A set of secrets against a pool of guesses.
#[derive(Clone, Copy)]
pub(crate) struct Scan<'a> {
    pub scorer: &'a Scorer,
    pub pool: &'a Pool,
    pub secrets: Secrets<'a>,
}

impl<'a> Scan<'a> {
    pub fn secret_count(&self) -> usize {
        match self.secrets {
            Secrets::Codes(codes) => codes.len(),
            Secrets::Rows(_, rows) => rows.len(),
        }
    }

    /// The answers of the secrets `chunk` to the blocks `tile`.
    #[inline(always)]
    fn rows<'b>(
        &self,
        chunk: Range<usize>,
        tile: Range<usize>,
        scratch: &'b mut Vec<Block>,
    ) -> Rows<'b>
    where
        'a: 'b,
    {
        match self.secrets {
            Secrets::Rows(matrix, rows) => Rows {
                blocks: &matrix.blocks[tile.start..],
                stride: matrix.stride,
                rows: &rows[chunk],
            },
            Secrets::Codes(codes) => {
                let stride = TILE + 1;
                if scratch.len() < stride * chunk.len() {
                    scratch.resize(stride * chunk.len(), Block::ZERO);
                }
                self.pool.score(self.scorer, &codes[chunk.clone()], tile, scratch, stride);
                Rows { blocks: scratch, stride, rows: &IN_ORDER[..chunk.len()] }
            }
        }
    }

    /// The greatest spread of any guess, or any that reaches `enough`. The scan must have at most
    /// 255 secrets.
    pub fn best_spread(&self, enough: usize) -> usize {
        SCRATCH.with_borrow_mut(
            |scratch| dispatch!(self.scorer.level, simd => self.best_spread_with(simd, enough, scratch)),
        )
    }

    #[inline(always)]
    fn best_spread_with<S: Simd>(&self, simd: S, enough: usize, scratch: &mut Vec<Block>) -> usize {
        let tallier = Tallier::new(simd, self.scorer);
        let mut best = 0;
        for tile in pieces(0..self.pool.blocks(), TILE) {
            let rows = self.rows(0..self.secret_count(), tile.clone(), scratch);
            best = best.max(tallier.best_spread(rows, tile.len()));
            if best >= enough {
                break;
            }
        }
        best
    }

    /// Shows `visitor` the part sizes for the guesses in `blocks`.
    pub fn visit(
        &self,
        blocks: Range<usize>,
        visitor: &mut impl Visitor,
        monitor: &Monitor,
    ) -> Result<(), Cancelled> {
        monitor.check()?;
        SCRATCH.with_borrow_mut(|scratch| {
            if self.secret_count() <= CHUNK {
                dispatch!(self.scorer.level, simd => self.visit_few(simd, blocks, visitor, scratch));
                Ok(())
            } else {
                dispatch!(self.scorer.level, simd => self.visit_many(simd, blocks, visitor, scratch, monitor))
            }
        })
    }

    #[inline(always)]
    fn visit_few<S: Simd>(
        &self,
        simd: S,
        blocks: Range<usize>,
        visitor: &mut impl Visitor,
        scratch: &mut Vec<Block>,
    ) {
        let (secrets, answers) = (self.secret_count(), self.scorer.answers());
        let tallier = Tallier::new(simd, self.scorer);
        let mut sizes = [[0; LANES]; MAX_ANSWERS + 1];
        for tile in pieces(blocks, TILE) {
            if visitor.least_spread() > secrets.min(answers) + 1 {
                return;
            }
            let rows = self.rows(0..secrets, tile.clone(), scratch);
            for block in 0..tile.len() {
                // The spread is cheaper than the sizes, but checking it first pays only if the
                // threshold is high.
                let threshold = visitor.least_spread();
                if 4 * threshold > secrets.min(3 * answers)
                    && !tallier.reaches(rows, block, threshold)
                {
                    continue;
                }
                tallier.sizes(rows, block, &mut sizes);
                visitor.visit(simd, (tile.start + block) * LANES, &sizes[..answers]);
            }
        }
    }

    /// Unlike a scan of few secrets, this can take minutes, so it watches `monitor` as it goes.
    #[inline(always)]
    fn visit_many<S: Simd>(
        &self,
        simd: S,
        blocks: Range<usize>,
        visitor: &mut impl Visitor,
        scratch: &mut Vec<Block>,
        monitor: &Monitor,
    ) -> Result<(), Cancelled> {
        let answers = self.scorer.answers();
        let tallier = Tallier::new(simd, self.scorer);
        let mut sizes = [[0; LANES]; MAX_ANSWERS + 1];
        let mut totals = vec![[0u32; LANES]; TILE.min(blocks.len()) * answers];
        for tile in pieces(blocks, TILE) {
            if visitor.least_spread() > answers + 1 {
                break;
            }
            totals.fill([0; LANES]);
            for chunk in pieces(0..self.secret_count(), CHUNK) {
                monitor.check()?;
                let rows = self.rows(chunk, tile.clone(), scratch);
                for (block, totals) in (0..tile.len()).zip(totals.chunks_mut(answers)) {
                    tallier.sizes(rows, block, &mut sizes);
                    for (totals, sizes) in totals.iter_mut().zip(&sizes) {
                        for lane in 0..LANES {
                            totals[lane] += u32::from(sizes[lane]);
                        }
                    }
                }
            }
            for (block, totals) in tile.zip(totals.chunks(answers)) {
                visitor.visit(simd, block * LANES, totals);
            }
        }
        Ok(())
    }
}

/// Cuts `range` into pieces of at most `length`.
#[inline(always)]
pub(crate) fn pieces(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(length).map(move |start| start..end.min(start + length))
}
