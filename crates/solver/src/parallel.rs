//! The only code that knows whether there are threads.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// The number of jobs that can run at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// Maps `items` in any order, and returns the results in theirs.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, job: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "threads")]
    return items.into_par_iter().with_max_len(1).map(job).collect();
    #[cfg(not(feature = "threads"))]
    items.into_iter().map(job).collect()
}

/// `length` copies of `value`. The first touch of fresh memory is slow enough to share.
pub(crate) fn filled<T: Clone + Send>(value: T, length: usize) -> Vec<T> {
    #[cfg(feature = "threads")]
    return rayon::iter::repeat_n(value, length).with_min_len(1 << 12).collect();
    #[cfg(not(feature = "threads"))]
    vec![value; length]
}

/// Runs `job` on a thread of the pool, where handing out work is cheap.
pub(crate) fn enter<R: Send>(job: impl FnOnce() -> R + Send) -> R {
    #[cfg(feature = "threads")]
    return rayon::scope(|_| job());
    #[cfg(not(feature = "threads"))]
    job()
}
