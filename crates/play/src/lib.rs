//! The kinds of game, how games are stored, and the flow of one at a [`table::Table`].
//!
//! Nothing here touches the outside world: the time, the seeds and the storage are handed in through
//! an [`env::Env`]. This crate is internal, and promises nothing to others.

// Each module uses only those above it. `tests/layers.rs` in the repository's root checks that.

mod dice;

pub mod modes;

pub mod storage;

pub mod token;

pub mod env;

pub mod jobs;

pub mod stats;

pub mod table;
