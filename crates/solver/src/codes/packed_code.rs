//! Codes packed for fast scoring.

use mastermind_core::Code;

const NIBBLE_ONES: u64 = 0x1111_1111_1111_1111;
const COUNT_BITS: usize = 6;
const COUNT_ONES: u64 = 0o01_01_01_01_01_01_01_01_01_01;

/// A code as two integers. Packed codes of one length sort in the same order as `Code`s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PackedCode {
    /// Four bits for each peg, with the last peg lowest.
    pub pegs: u64,
    /// Six bits for each color, which hold its number of pegs.
    pub counts: u64,
}

impl PackedCode {
    pub fn from_colors(colors: impl IntoIterator<Item = usize>) -> Self {
        colors.into_iter().fold(Self::default(), Self::push)
    }

    pub fn of(code: Code) -> Self {
        Self::from_colors(code.pegs().iter().map(|color| color.index()))
    }

    #[inline]
    pub fn push(self, color: usize) -> Self {
        Self {
            pegs: self.pegs << 4 | color as u64,
            counts: self.counts + (1 << (COUNT_BITS * color)),
        }
    }

    /// This code followed by `tail`, which has `length` pegs.
    pub fn join(self, tail: Self, length: usize) -> Self {
        Self { pegs: self.pegs << (4 * length) | tail.pegs, counts: self.counts + tail.counts }
    }

    /// The color of peg `place`, counted from the left of `length` pegs.
    #[inline(always)]
    pub fn color(self, place: usize, length: usize) -> usize {
        (self.pegs >> (4 * (length - 1 - place))) as usize & 15
    }

    #[inline(always)]
    pub fn colors(self, length: usize) -> impl Iterator<Item = usize> {
        (0..length).map(move |place| self.color(place, length))
    }

    #[inline(always)]
    pub fn count(self, color: usize) -> u8 {
        (self.counts >> (COUNT_BITS * color)) as u8 & 63
    }

    /// The number of places where two codes of one length differ.
    #[inline(always)]
    pub fn differences(self, other: Self) -> usize {
        let bits = self.pegs ^ other.pegs;
        let bits = bits | bits >> 2;
        (((bits | bits >> 1) & NIBBLE_ONES).wrapping_mul(NIBBLE_ONES) >> 60) as usize
    }

    /// The number of pegs of this code whose color `other` cannot match.
    #[inline(always)]
    pub fn surplus(self, other: Self) -> usize {
        // A count keeps its guard bit exactly where the subtraction does not go below zero.
        let guards = COUNT_ONES << 5;
        let difference = (self.counts | guards) - other.counts;
        let kept = difference & guards;
        let surplus = difference & (kept - (kept >> 5));
        (surplus.wrapping_mul(COUNT_ONES) >> (9 * COUNT_BITS)) as usize & 63
    }

    /// Every code of `length` pegs over `colors` colors, lowest first.
    pub fn all(length: usize, colors: usize, repeats: bool) -> Vec<Self> {
        (0..length).fold(vec![Self::default()], |shorter, _| {
            let mut longer = Vec::with_capacity(shorter.len() * colors);
            for code in shorter {
                let allowed = (0..colors).filter(|&color| repeats || code.count(color) == 0);
                longer.extend(allowed.map(|color| code.push(color)));
            }
            longer
        })
    }
}
