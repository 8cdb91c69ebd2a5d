//! How work is counted, spread over threads and ordered.

pub(crate) mod cost;
pub(crate) mod parallel;
pub(crate) mod sorting;
