//! A fast Mastermind solver: candidates, whole strategies, exact search, game review and puzzles.
//!
//! The crate does no I/O, reads no clock, and takes randomness as an argument. Effort is bounded
//! by counted work, so a position gets the same answer on every machine, at every vector width and
//! with any number of threads. The `threads` feature spreads long work over rayon's pool.
//!
//! Start from a [`Position`] for one move, a [`Strategy`] for a whole tree, a [`Review`] for a
//! played game, or a [`Puzzle`].
//!
//! ```
//! use mastermind_core::{Game, Rules};
//! use mastermind_solver::{Monitor, Position};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(rules, rules.parse_code("3632")?)?;
//! while game.outcome().is_none() {
//!     let advice = Position::new(rules, game.rows())?.advise(None, &Monitor::default())?;
//!     game.play(advice.guess())?;
//! }
//! assert!(game.rows().len() <= 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The best guess for a position on a real board:
//!
//! ```
#![doc = include_str!("../examples/next_guess.rs")]
//! ```
#![warn(missing_docs)]

mod adversary;
mod advice;
mod analysis;
mod book;
mod codes;
mod error;
mod explanation;
mod fault;
#[doc(hidden)]
pub mod internal;
mod judgment;
mod kernel;
mod method;
mod monitor;
mod one_step;
mod partition;
mod position;
mod prover;
mod puzzle;
mod records;
mod review;
mod search;
mod strategy;
mod study;
mod work;

pub use advice::{Advice, Basis};
pub use analysis::{Analysis, Rating};
pub use error::{Error, MOST_CODES};
pub use explanation::{Claim, Explanation, Reason, Step};
pub use fault::Fault;
pub use judgment::{Judgment, Verdict};
pub use method::{Method, Plan};
pub use monitor::{Monitor, ProofProgress};
pub use partition::Partition;
pub use position::{Deductions, Position};
pub use puzzle::{Difficulty, Puzzle};
pub use review::Review;
pub use strategy::{Node, Strategy};
