//! The work that an explanation may do. The unit is one pattern tried on one row.

use std::cell::Cell;

use crate::Monitor;

/// The budget for finding the steps.
pub(super) const CHAIN_BUDGET: u64 = 4_000_000;
/// The budget for dropping the steps that are not needed.
pub(super) const PRUNING_BUDGET: u64 = 1_000_000;
/// The budget for one search for codes, so that a hard search leaves work for the others.
pub(super) const WITNESS_BUDGET: u64 = 100_000;

pub(super) struct Effort<'a> {
    left: Cell<u64>,
    monitor: &'a Monitor,
}

impl<'a> Effort<'a> {
    pub fn new(budget: u64, monitor: &'a Monitor) -> Self {
        Self { left: Cell::new(budget), monitor }
    }

    /// Counts `work`, and says whether to go on.
    pub fn spend(&self, work: usize) -> bool {
        self.left.set(self.left.get().saturating_sub(work as u64));
        !self.is_over()
    }

    pub fn left(&self) -> u64 {
        self.left.get()
    }

    pub fn is_over(&self) -> bool {
        self.left.get() == 0 || self.monitor.is_cancelled()
    }
}
