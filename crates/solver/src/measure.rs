//! One-step measures of a guess: a number from the sizes of its parts, lower for a better guess.

use crate::kernel::{LANES, Size};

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
    /// that the parts will take. It orders the search.
    EntropyWithBonus,
}

/// What `EntropyWithBonus` takes off the entropy sum for each part, and again for the chance to
/// win. They come from the exact totals of small sets, which the entropy alone overrates.
const PART_BONUS: f32 = 3.0;
const WIN_BONUS: f32 = 5.0;

const EXACT_IN_F32: f64 = (1 << 22) as f64;
/// Adding this and taking it away rounds a small number, on every machine and in vectors.
const ROUNDER: f32 = (3 << 22) as f32;

/// How far `rough_log2` can be above the true logarithm, with room for rounding.
const LOG_ERROR: f64 = 0.001;

/// The base 2 logarithm of a whole number from its exponent and a cubic in its mantissa. It uses
/// only basic arithmetic, so it is the same on every machine. For 0 it is finite.
#[inline(always)]
fn rough_log2(value: f32) -> f32 {
    let bits = value.to_bits();
    let fraction = f32::from_bits(bits & 0x007f_ffff | 0x3f80_0000) - 1.0;
    let exponent = ((bits >> 23) as i32 - 127) as f32;
    exponent + fraction * (1.422_86 + fraction * (-0.582_08 + fraction * 0.159_22))
}

impl Measure {
    /// The measure of every lane, to within `slack`.
    #[inline(always)]
    pub fn lanes<T: Size>(self, sizes: &[[T; LANES]]) -> [f32; LANES] {
        let mut sums = [0.0f32; LANES];
        macro_rules! fold {
            (|$sum:ident, $size:ident| $step:expr) => {
                for sizes in sizes {
                    for lane in 0..LANES {
                        let ($sum, $size) = (sums[lane], sizes[lane].real());
                        sums[lane] = $step;
                    }
                }
            };
        }
        match self {
            Self::Largest => fold!(|sum, size| if size > sum { size } else { sum }),
            Self::Parts => fold!(|sum, size| sum - if size > 0.0 { 1.0 } else { 0.0 }),
            Self::Squares => fold!(|sum, size| sum + size * size),
            Self::Entropy => fold!(|sum, size| sum + size * rough_log2(size)),
            Self::EntropyWithBonus => {
                fold!(|sum, size| sum + size * rough_log2(size)
                    - if size > 0.0 { PART_BONUS } else { 0.0 });
                for (sum, wins) in sums.iter_mut().zip(&sizes[sizes.len() - 1]) {
                    *sum -= WIN_BONUS * wins.real();
                }
            }
        }
        sums
    }

    /// The least that a guess can measure where `groups[s]` secrets share `s` pegs with it: each
    /// group is split evenly between its answers. The win is a part of the last.
    #[inline(always)]
    pub fn floors(self, groups: &[[f32; LANES]]) -> [f32; LANES] {
        let mut sums = [0.0f32; LANES];
        macro_rules! fold {
            (|$sum:ident, $small:ident, $smaller:ident, $larger:ident| $step:expr) => {
                for (shared, group) in groups.iter().enumerate() {
                    let parts = (shared + 1).min(groups.len() - 1) as f32;
                    for lane in 0..LANES {
                        let $small = (group[lane] + 0.5) / parts - 0.5 + ROUNDER - ROUNDER;
                        let $larger = group[lane] - $small * parts;
                        let ($sum, $smaller) = (sums[lane], parts - $larger);
                        sums[lane] = $step;
                    }
                }
            };
        }
        let term = |size: f32| size * rough_log2(size);
        let filled = |small: f32, smaller: f32, larger: f32| {
            larger + if small > 0.0 { smaller } else { 0.0 }
        };
        match self {
            Self::Largest => fold!(|sum, small, _smaller, larger| {
                let largest = small + if larger > 0.0 { 1.0 } else { 0.0 };
                if largest > sum { largest } else { sum }
            }),
            Self::Parts => {
                fold!(|sum, small, smaller, larger| sum - filled(small, smaller, larger))
            }
            Self::Squares => fold!(|sum, small, smaller, larger| {
                sum + smaller * small * small + larger * (small + 1.0) * (small + 1.0)
            }),
            Self::Entropy => fold!(|sum, small, smaller, larger| {
                sum + smaller * term(small) + larger * term(small + 1.0)
            }),
            Self::EntropyWithBonus => {
                fold!(|sum, small, smaller, larger| {
                    sum + smaller * term(small) + larger * term(small + 1.0)
                        - PART_BONUS * filled(small, smaller, larger)
                });
                for (sum, &alike) in sums.iter_mut().zip(&groups[groups.len() - 1]) {
                    *sum -= if alike > 0.0 { WIN_BONUS } else { 0.0 };
                }
            }
        }
        sums
    }

    /// How far `floors` can be above a measure `value` that it should equal.
    pub fn floor_slack(self, value: f64, secrets: usize) -> f64 {
        match self {
            // Parts of one secret have no error.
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

    /// Values closer than this are tied. For the entropy itself that is 1e-9.
    pub fn tolerance(self, secrets: usize) -> f64 {
        if self == Self::Entropy { 1e-9 * secrets as f64 } else { 0.0 }
    }

    /// The least that a guess with `parts` parts can measure: that of an even split.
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
    use super::*;

    #[test]
    fn the_rough_logarithm_stays_within_its_stated_error() {
        for size in 1..=1_000_000 {
            let error = f64::from(rough_log2(size as f32)) - f64::from(size).log2();
            assert!(error.abs() < 0.95 * LOG_ERROR, "{size}: {error}");
        }
    }
}
