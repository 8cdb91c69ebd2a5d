//! The only code that knows whether there are threads.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// Whether there is a thread pool. Rayon panics if it fails to start its pool on first use, so the
/// pool is started here, where a failure can be handled.
#[cfg(feature = "threads")]
fn has_pool() -> bool {
    use std::error::Error;
    use std::sync::LazyLock;

    // An error without a source means that the pool has already been started.
    static HAS_GLOBAL_POOL: LazyLock<bool> = LazyLock::new(|| {
        let built = rayon::ThreadPoolBuilder::new().build_global();
        built.err().is_none_or(|error| error.source().is_none())
    });
    rayon::current_thread_index().is_some() || *HAS_GLOBAL_POOL
}

/// The number of jobs that can run at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    if has_pool() {
        return rayon::current_num_threads();
    }
    1
}

/// Runs `job` on `items` in any order, and returns the results in the order of `items`.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, job: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "threads")]
    if has_pool() {
        return items.into_par_iter().with_max_len(1).map(job).collect();
    }
    items.into_iter().map(job).collect()
}

/// `length` copies of `value`. The first write to fresh memory is slow enough to be worth spreading
/// over threads.
pub(crate) fn filled<T: Clone + Send>(value: T, length: usize) -> Vec<T> {
    #[cfg(feature = "threads")]
    if has_pool() {
        return rayon::iter::repeat_n(value, length).with_min_len(1 << 12).collect();
    }
    vec![value; length]
}

/// Runs `job` on a thread of the pool, where handing out work is cheap.
pub(crate) fn enter<R: Send>(job: impl FnOnce() -> R + Send) -> R {
    #[cfg(feature = "threads")]
    if has_pool() {
        return rayon::scope(|_| job());
    }
    job()
}
