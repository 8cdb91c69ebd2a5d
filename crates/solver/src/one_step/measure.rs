//! One-step measures of a guess: a number from the sizes of its parts, lower for a better guess.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, i32x16};

use crate::kernel::{LANES, Reals, Size, fold_lanes, if_any};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// The size of the largest part.
    Largest,
    /// The number of parts, negated.
    Parts,
    /// The sum of the squared sizes.
    Squares,
    /// The sum of `size * log2(size)`, which falls as the entropy rises.
    Entropy,
    /// `Entropy` with a bonus for each part and for the chance to win: an estimate of the guesses
    /// that the parts will take. The search tries its guesses in this order.
    EntropyWithBonus,
}

/// What `EntropyWithBonus` takes off the entropy sum for each part, and again for the chance to
/// win. Both values come from the exact totals of small sets, which the entropy alone overrates.
const PART_BONUS: f32 = 3.0;
const WIN_BONUS: f32 = 5.0;

const EXACT_IN_F32: f64 = (1 << 22) as f64;
/// Adding and then subtracting this constant rounds a small number to a whole one, in the same way
/// on every machine and in vectors.
const ROUNDER: f32 = (3 << 22) as f32;

/// How far `rough_log2` can be above the true logarithm, with room for rounding.
const LOG_ERROR: f64 = 0.001;

/// The base 2 logarithm of a whole number from its exponent and a cubic in its mantissa. It uses
/// only basic arithmetic, so it is the same on every machine. For 0 it is finite.
#[inline(always)]
fn rough_log2<S: Simd>(value: Reals<S>) -> Reals<S> {
    let bits: i32x16<S> = value.bitcast();
    let fraction = (bits & 0x007f_ffff | 0x3f80_0000).bitcast::<Reals<S>>() - 1.0;
    let exponent = Reals::float_from((bits >> 23) - 127);
    exponent + fraction * (fraction * (fraction * 0.159_22 - 0.582_08) + 1.422_86)
}

#[inline(always)]
fn rough_term<S: Simd>(size: Reals<S>) -> Reals<S> {
    size * rough_log2(size)
}

impl Measure {
    /// The measure of every lane, to within `slack`.
    #[inline(always)]
    pub fn lanes<S: Simd, T: Size>(self, simd: S, sizes: &[[T; LANES]]) -> [f32; LANES] {
        let mut sums = [0.0f32; LANES];
        macro_rules! fold {
            ($sizes:expr, |$sum:ident, $size:ident| $step:expr) => {
                fold_lanes(
                    simd,
                    &mut sums,
                    $sizes,
                    #[inline(always)]
                    |$sum, $size, _| $step,
                )
            };
        }
        match self {
            Self::Largest => fold!(sizes, |sum, size| sum.max(size)),
            Self::Parts => fold!(sizes, |sum, size| sum - if_any(size, 1.0)),
            Self::Squares => fold!(sizes, |sum, size| sum + size * size),
            Self::Entropy => fold!(sizes, |sum, size| sum + rough_term(size)),
            Self::EntropyWithBonus => {
                fold!(sizes, |sum, size| sum + rough_term(size) - if_any(size, PART_BONUS));
                fold!(&sizes[sizes.len() - 1..], |sum, wins| sum - wins * WIN_BONUS);
            }
        }
        sums
    }

    /// A lower bound on the measure of a guess with which `groups[s]` secrets share `s` pegs. It
    /// assumes that each group is split evenly between its answers. The win is one of the last
    /// group's parts.
    #[inline(always)]
    pub fn floors<S: Simd>(self, simd: S, groups: &[[f32; LANES]]) -> [f32; LANES] {
        let mut sums = [0.0f32; LANES];
        macro_rules! fold {
            (|$sum:ident, $small:ident, $smaller:ident, $larger:ident| $step:expr) => {
                fold_lanes(
                    simd,
                    &mut sums,
                    groups,
                    #[inline(always)]
                    |$sum, group, shared| {
                        let parts = Reals::splat(simd, (shared + 1).min(groups.len() - 1) as f32);
                        let $small = (group + 0.5) / parts - 0.5 + ROUNDER - ROUNDER;
                        let $larger = group - $small * parts;
                        let $smaller = parts - $larger;
                        $step
                    },
                )
            };
        }
        match self {
            Self::Largest => {
                fold!(|sum, small, _smaller, larger| sum.max(small + if_any(larger, 1.0)))
            }
            Self::Parts => {
                fold!(|sum, small, smaller, larger| sum - (larger + if_any(small, smaller)))
            }
            Self::Squares => fold!(|sum, small, smaller, larger| {
                sum + smaller * small * small + larger * (small + 1.0) * (small + 1.0)
            }),
            Self::Entropy => fold!(|sum, small, smaller, larger| {
                sum + smaller * rough_term(small) + larger * rough_term(small + 1.0)
            }),
            Self::EntropyWithBonus => {
                fold!(|sum, small, smaller, larger| {
                    sum + smaller * rough_term(small) + larger * rough_term(small + 1.0)
                        - (larger + if_any(small, smaller)) * PART_BONUS
                });
                let alike = &groups[groups.len() - 1..];
                fold_lanes(
                    simd,
                    &mut sums,
                    alike,
                    #[inline(always)]
                    |sum, alike, _| sum - if_any(alike, WIN_BONUS),
                );
            }
        }
        sums
    }

    /// How far `floors` can be above a measure `value` that it should equal.
    pub fn floor_slack(self, value: f64, secrets: usize) -> f64 {
        match self {
            // An entropy sum of 0 means that every part holds one secret, and the logarithm of 1 is
            // exact.
            Self::Entropy if value == 0.0 => 0.0,
            Self::EntropyWithBonus => 2.0 * LOG_ERROR * secrets as f64,
            _ => self.slack(value, secrets),
        }
    }

    /// How far `lanes` can be above the true measure `value` on a set of `secrets`.
    pub fn slack(self, value: f64, secrets: usize) -> f64 {
        match self {
            Self::Entropy => LOG_ERROR * secrets as f64,
            Self::Squares if value > EXACT_IN_F32 => value * 1e-5,
            _ => 0.0,
        }
    }

    /// The true measure of one guess, where `lanes` gave `rough`.
    pub fn refine(self, rough: f32, sizes: impl Iterator<Item = u32>) -> f64 {
        match self {
            Self::Squares if f64::from(rough) > EXACT_IN_F32 => {
                sizes.map(|size| f64::from(size).powi(2)).sum()
            }
            Self::Entropy if rough > 0.0 => {
                sizes.filter(|&size| size > 1).map(|size| entropy_term(size.into())).sum()
            }
            _ => rough.into(),
        }
    }

    /// Values closer than this are tied. For `Entropy`, the tolerance amounts to 1e-9 bits.
    pub fn tolerance(self, secrets: usize) -> f64 {
        if self == Self::Entropy { 1e-9 * secrets as f64 } else { 0.0 }
    }

    /// A lower bound on the measure of a guess with `parts` parts, which is the measure of an even
    /// split.
    pub fn of_even_split(self, secrets: usize, parts: usize) -> f64 {
        let (small, larger) = ((secrets / parts) as f64, (secrets % parts) as f64);
        let sum = |term: fn(f64) -> f64| {
            (parts as f64 - larger) * term(small) + larger * term(small + 1.0)
        };
        match self {
            Self::Largest => secrets.div_ceil(parts) as f64,
            Self::Parts => -(parts as f64),
            Self::Squares => sum(|size| size * size),
            Self::Entropy => sum(entropy_term),
            Self::EntropyWithBonus => {
                let bonus = f64::from(PART_BONUS) * parts as f64 + f64::from(WIN_BONUS);
                sum(entropy_term) - bonus - LOG_ERROR * secrets as f64
            }
        }
    }
}

fn entropy_term(size: f64) -> f64 {
    size * size.log2()
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn the_rough_logarithm_stays_within_its_stated_error() {
        for size in 1..=1_000_000 {
            let rough =
                dispatch!(Level::new(), simd => rough_log2(Reals::splat(simd, size as f32))[0]);
            let error = f64::from(rough) - f64::from(size).log2();
            assert!(error.abs() < 0.95 * LOG_ERROR, "{size}: {error}");
        }
    }
}
