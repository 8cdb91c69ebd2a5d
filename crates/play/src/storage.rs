//! What the games are kept in.

use std::fmt::Debug;
use std::time::Duration;

use mastermind_core::{GameId, Rules};

use crate::{Mode, Record, Slot, Stored, Ticket};

/// Why the storage cannot be used, in words that name it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StorageError(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    As(Ticket),
    /// Nothing was written: another copy has played on in the game of this number.
    Behind(i64),
}

/// Some of the stored games. They come with the one played last first, unless stated.
#[derive(Clone, Copy, Debug)]
pub enum Query {
    Number(i64),
    Slot(Slot),
    /// Those that are unfinished, or that end the latest round of an unfinished match.
    Open,
    Finished,
    /// Those with the secret and the rules of this ID.
    SameCode(GameId),
    /// All, or those under some rules, with the one started last first.
    History(Option<Rules>),
}

/// What statistics need of a finished game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub number: i64,
    pub mode: Mode,
    pub won: bool,
    pub rows: usize,
    pub assisted: bool,
    pub elapsed: Duration,
    /// The guesses lost against perfect play, once they have been worked out.
    pub loss: Option<f64>,
}

/// Where rules are compared, the names of key pegs and colors play no part.
pub trait Storage: Debug {
    /// Commits `record`: as a new game without a ticket, else over the one that the ticket names.
    /// A new game whose slot is taken goes over the game there, if that is the same before any
    /// move. Help once taken and time once played are never taken back.
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError>;

    /// Hands the games of `query` to `each`, for as long as that returns true.
    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError>;

    /// Hands the finished games under `rules` to `each`, in the order in which they were finished.
    /// A puzzle has rows of its own, so for puzzles only the board and the repeats are compared.
    fn summaries(
        &mut self,
        rules: Rules,
        each: &mut dyn FnMut(Summary),
    ) -> Result<(), StorageError>;

    /// Keeps the loss of a game, which takes a review to work out.
    fn set_loss(&mut self, number: i64, loss: f64) -> Result<(), StorageError>;

    /// The rules last chosen in a menu.
    fn chosen_rules(&mut self) -> Result<Option<Rules>, StorageError>;

    fn choose_rules(&mut self, rules: Rules) -> Result<(), StorageError>;
}

impl dyn Storage + '_ {
    /// The first game of `query` that is `wanted`.
    pub fn find(
        &mut self,
        query: Query,
        wanted: impl Fn(&Stored) -> bool,
    ) -> Result<Option<Stored>, StorageError> {
        let mut found = None;
        self.scan(query, &mut |stored| {
            found = Some(stored).filter(&wanted);
            found.is_none()
        })?;
        Ok(found)
    }

    pub fn first(&mut self, query: Query) -> Result<Option<Stored>, StorageError> {
        self.find(query, |_| true)
    }
}
