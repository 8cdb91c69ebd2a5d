//! The rules of Mastermind: codes, feedback, games and their notation.
//!
//! This crate does no I/O, reads no clock, and takes randomness as an argument. Text becomes a
//! [`Code`] only through [`Rules`], and a [`Game`] changes only through moves that it checks.
//!
//! ```
//! use mastermind_core::{Game, Outcome, Rules};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(rules, rules.parse_code("1123")?)?;
//!
//! let feedback = game.play(rules.parse_code("blue green orange orange")?)?;
//! assert_eq!((feedback.black(), feedback.white()), (2, 1));
//!
//! game.play(rules.parse_code("bbgo")?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod base32;
mod code;
mod code_error;
mod color;
mod dice;
mod feedback;
mod feedback_notation;
mod game;
mod game_id;
#[doc(hidden)]
pub mod internal;
mod matches;
mod notation;
#[doc(hidden)]
mod rule_key;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod symbols;
#[doc(hidden)]
mod vocabulary;

pub use code::Code;
pub use code_error::{CodeError, Contradiction, Fault};
pub use color::Color;
pub use dice::Dice;
pub use feedback::{Clue, Feedback, Keys};
pub use game::{Game, MoveError, Outcome};
pub use game_id::{GameId, GameIdError};
pub use matches::{Match, MatchError, Side};
pub use notation::{ClueError, FeedbackError, normalize};
pub use rules::{Notation, Preset, Rules, RulesBuilder, RulesError};
pub use symbols::{Symbols, SymbolsError};
