//! Arithmetic on the part sizes of a block, 16 lanes at a time. The vectors are explicit because
//! the browser's build is optimized for size, and would not vectorize a plain loop.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16, i32x16, u8x16, u32x16};

use super::LANES;

const WIDTH: usize = 16;

pub(crate) type Reals<S> = f32x16<S>;

pub(crate) trait Real: Copy {
    fn load<S: Simd>(simd: S, values: &[Self]) -> Reals<S>;
}

/// Converts sizes to floats as signed numbers, which takes a single instruction. Sizes are far
/// below the signed limit.
#[inline(always)]
fn converted<S: Simd>(sizes: u32x16<S>) -> Reals<S> {
    Reals::float_from(sizes.bitcast::<i32x16<S>>())
}

impl Real for u8 {
    #[inline(always)]
    fn load<S: Simd>(simd: S, values: &[Self]) -> Reals<S> {
        let (low, high) = u8x16::from_slice(simd, values).widen();
        let (low, high) = low.combine(high).widen();
        converted(low.combine(high))
    }
}

impl Real for u32 {
    #[inline(always)]
    fn load<S: Simd>(simd: S, values: &[Self]) -> Reals<S> {
        converted(u32x16::from_slice(simd, values))
    }
}

impl Real for f32 {
    #[inline(always)]
    fn load<S: Simd>(simd: S, values: &[Self]) -> Reals<S> {
        Reals::from_slice(simd, values)
    }
}

/// In each lane, `sum = step(sum, value, row)` for each of `rows`. Mark `step` `#[inline(always)]`.
#[inline(always)]
pub(crate) fn fold_lanes<S: Simd, T: Real>(
    simd: S,
    sums: &mut [f32; LANES],
    rows: &[[T; LANES]],
    step: impl Fn(Reals<S>, Reals<S>, usize) -> Reals<S>,
) {
    for part in 0..LANES / WIDTH {
        let lanes = part * WIDTH..(part + 1) * WIDTH;
        let mut sum = Reals::from_slice(simd, &sums[lanes.clone()]);
        for (row, values) in rows.iter().enumerate() {
            sum = step(sum, T::load(simd, &values[lanes.clone()]), row);
        }
        sum.store_slice(&mut sums[lanes]);
    }
}

/// `value` in the lanes where `size` is above zero, and zero in the others.
#[inline(always)]
pub(crate) fn if_any<S: Simd>(size: Reals<S>, value: impl SimdInto<Reals<S>, S>) -> Reals<S> {
    size.simd_gt(0.0).select(value.simd_into(size.simd), Reals::splat(size.simd, 0.0))
}

/// The lanes whose value is below `threshold`, lowest first.
#[inline(always)]
pub(crate) fn lanes_below<S: Simd>(
    simd: S,
    values: &[f32; LANES],
    threshold: f32,
) -> impl Iterator<Item = usize> + use<S> {
    let mut lanes = 0u64;
    for (part, values) in values.chunks_exact(WIDTH).enumerate() {
        lanes |= Reals::from_slice(simd, values).simd_lt(threshold).to_bitmask() << (part * WIDTH);
    }
    std::iter::from_fn(move || {
        let lane = lanes.trailing_zeros() as usize;
        lanes &= lanes.wrapping_sub(1);
        (lane < LANES).then_some(lane)
    })
}
