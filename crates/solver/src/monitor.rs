use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Mutex, PoisonError};

use crate::Error;

const WHOLE: u32 = 1 << 30;

/// The work was cancelled, which is the only way that a scan fails. Unlike an [`Error`], this type
/// costs the hot path nothing to pass on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// How far a proof has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProofProgress {
    /// No strategy has a lower total.
    pub lower_bound: u64,
    /// The first guesses that are settled: their total is known, or cannot beat the best.
    pub first_guesses_done: usize,
    /// The number of first guesses to settle. Guesses that symmetry makes equal count as one.
    pub first_guesses: usize,
}

/// Lets another thread watch long work and stop it.
///
/// ```
/// use mastermind_core::Rules;
/// use mastermind_solver::{Error, Method, Monitor, Strategy};
///
/// let monitor = Monitor::default();
/// monitor.cancel();
/// let result = Strategy::build(Rules::default(), Method::Parts.into(), &monitor);
/// assert_eq!(result.unwrap_err(), Error::Cancelled);
/// ```
#[derive(Debug, Default)]
pub struct Monitor {
    cancelled: AtomicBool,
    done: AtomicU32,
    best_total: AtomicU32,
    proof: Mutex<Option<ProofProgress>>,
    on_progress: Option<fn(f64)>,
}

impl Monitor {
    /// Makes a monitor that calls `on_progress` with each new [`progress`](Self::progress), for
    /// programs that have no other thread to watch from.
    pub fn reporting(on_progress: fn(f64)) -> Self {
        Self { on_progress: Some(on_progress), ..Self::default() }
    }

    /// Asks the work to stop. It does so within a fraction of a second.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// A rough share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (f64::from(self.done.load(Relaxed)) / f64::from(WHOLE)).min(1.0)
    }

    /// The total of the best whole strategy that a search has found so far.
    pub fn best_total(&self) -> Option<u64> {
        Some(self.best_total.load(Relaxed).into()).filter(|&total| total > 0)
    }

    /// How far the proof has come, once an exact search of a whole strategy has begun.
    pub fn proof(&self) -> Option<ProofProgress> {
        *self.proof.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    fn report(&self) {
        if let Some(report) = self.on_progress {
            report(self.progress());
        }
    }

    pub(crate) fn set_progress(&self, share: f64) {
        self.done.store((share * f64::from(WHOLE)) as u32, Relaxed);
        self.report();
    }

    pub(crate) fn add_progress(&self, share: f64) {
        self.done.fetch_add((share * f64::from(WHOLE)) as u32, Relaxed);
        self.report();
    }

    pub(crate) fn set_proof(&self, progress: Option<ProofProgress>) {
        *self.proof.lock().unwrap_or_else(PoisonError::into_inner) = progress;
    }

    pub(crate) fn set_best_total(&self, total: u32) {
        self.best_total.store(total, Relaxed);
    }
}
