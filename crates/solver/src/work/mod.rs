//! How work is counted, and spread over threads.

pub(crate) mod cost;
pub(crate) mod parallel;
