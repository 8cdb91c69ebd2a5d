//! Codes packed for fast scoring, and the numbering of answers.

use fearless_simd::Level;
use mastermind_core::{Code, Color, Feedback, Rules};

/// The most answers that any board has: those of ten pegs.
pub(crate) const MAX_ANSWERS: usize = 65;

/// `FIRST_ANSWER[shared] + black` numbers an answer, where `shared` is black plus white.
pub(crate) const FIRST_ANSWER: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0];

const NIBBLE_ONES: u64 = 0x1111_1111_1111_1111;
const COUNT_BITS: usize = 6;
const COUNT_ONES: u64 = 0o01_01_01_01_01_01_01_01_01_01;

/// A code as two integers. Codes of one length sort as their codes do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PackedCode {
    /// Four bits for each peg, with the last peg lowest.
    pub pegs: u64,
    /// Six bits for each color: how often it stands.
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

    /// The pegs of this code whose color `other` cannot match.
    #[inline(always)]
    fn surplus(self, other: Self) -> usize {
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

/// A set of colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colors(pub u16);

impl Colors {
    /// The colors that stand in any of `codes`.
    pub fn used_by(codes: impl Iterator<Item = PackedCode>) -> Self {
        let merged =
            PackedCode { pegs: 0, counts: codes.fold(0, |counts, code| counts | code.counts) };
        Self((0..10).map(|color| u16::from(merged.count(color) > 0) << color).sum())
    }

    #[inline]
    pub fn has(self, color: usize) -> bool {
        self.0 >> color & 1 == 1
    }
}

/// Scores packed codes under some rules, and numbers the answers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scorer {
    pub rules: Rules,
    pub pegs: usize,
    /// The number of the winning answer, which is the highest; so also the count of the others.
    pub win: usize,
    /// The vector instructions to use.
    pub level: Level,
}

impl Scorer {
    pub fn new(rules: Rules) -> Self {
        let pegs = rules.pegs();
        // The win takes the number of "one peg misplaced and all others right", which cannot be.
        Self { rules, pegs, win: usize::from(FIRST_ANSWER[pegs]) + pegs - 1, level: Level::new() }
    }

    /// The number of different answers.
    pub fn answers(&self) -> usize {
        self.win + 1
    }

    /// The number of the answer that two codes give each other.
    #[inline(always)]
    pub fn answer(&self, secret: PackedCode, guess: PackedCode) -> usize {
        let shared = self.pegs - secret.surplus(guess);
        let black = self.pegs - secret.differences(guess);
        (usize::from(FIRST_ANSWER[shared & 15]) + black).min(self.win)
    }

    /// How many of `secrets` give each answer to `guess`.
    pub fn part_sizes(&self, secrets: &[PackedCode], guess: PackedCode) -> Vec<u32> {
        let mut sizes = vec![0; self.answers()];
        secrets.iter().for_each(|&secret| sizes[self.answer(secret, guess)] += 1);
        sizes
    }

    pub fn unpack(&self, code: PackedCode) -> Code {
        let mut colors = [Color::from_index(0).expect("there is a first color"); 10];
        for (peg, color) in colors.iter_mut().zip(code.colors(self.pegs)) {
            *peg = Color::from_index(color).expect("a code holds colors");
        }
        self.rules.code(&colors[..self.pegs]).expect("the solver only makes legal codes")
    }

    pub fn feedback(&self, answer: usize) -> Feedback {
        let shared =
            FIRST_ANSWER[..=self.pegs].partition_point(|&first| usize::from(first) <= answer) - 1;
        let black =
            if answer == self.win { self.pegs } else { answer - usize::from(FIRST_ANSWER[shared]) };
        self.rules.feedback(black, shared - black).expect("every numbered answer can exist")
    }
}
