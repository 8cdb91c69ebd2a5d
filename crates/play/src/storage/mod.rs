//! What the games are kept in.

mod draft;
mod drill;
mod duel_sides;
pub mod export;
mod fields;
mod game_loss;
mod memory;
mod merge;
mod preferences;
mod record;
mod save_queue;
pub mod save_rule;
pub mod stored_duels;

use std::fmt::Debug;

use jiff::Timestamp;
use mastermind_core::{GameId, Rules};
use strum::{EnumString, IntoStaticStr};

pub use draft::Draft;
pub use drill::Drill;
pub use fields::{FieldError, Fields, RuleFields, outcome_name};
pub use game_loss::{GameLoss, LOSS_METHOD};
pub use memory::{GameRow, MemoryStorage};
pub use preferences::{Preferences, Theme};
pub use record::{Record, Stored, Ticket};
pub(crate) use save_queue::SharedTicket;
pub use save_queue::{Outdated, SaveQueue};

use crate::modes::Slot;

/// Why the storage cannot be used, in words that name it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// It may be free later.
    #[error("{0}")]
    Busy(String),
    /// The one game that was asked for cannot be read. The others can.
    #[error("{0}")]
    BadGame(String),
    #[error("{0}")]
    Unusable(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    As(Ticket),
    /// Nothing was written: another copy has played on in the game of this number.
    Outdated(i64),
}

/// Some of the stored games. The one played last comes first, unless another order is stated.
#[derive(Clone, Debug)]
pub enum Query {
    Number(i64),
    Slot(Slot),
    /// Those that are unfinished, or that end the latest round of an unfinished match.
    Open,
    /// With the one that ended last first.
    Finished,
    /// Those started in this second.
    Started(Timestamp),
    /// Those with the secret and the rules of this ID.
    SameCode(GameId),
    /// All, or those under some rules, with the one started last first. A puzzle has rows of its
    /// own, so only its board and its repeats are compared.
    History(Option<Rules>),
    /// Those finished with the board and the repeats of these rules, in the order in which they
    /// ended. Games that ended at once are in the order of their secrets, and then of their moves.
    Statistics(Rules),
    /// Those finished under these rules whose mistakes are not drills yet.
    Undrilled(Rules),
    /// The games whose mode has this name.
    Mode(&'static str),
}

/// A line of text that a device keeps beside its games. No export holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Memo {
    /// The rows last entered on the analysis board.
    Analysis,
    /// The codes that the player has set for a friend, or seen in a friend's game.
    KnownCodes,
}

pub type Transaction<'a> = dyn FnMut(&mut dyn Storage) -> Result<(), StorageError> + 'a;

/// Where rules are compared, the names of key pegs and colors play no part.
pub trait Storage: Debug {
    /// Commits `record` as [`save_rule::decide`] says: as a new game, or over the one that has its
    /// ticket or its slot.
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError>;

    /// Does `work` while no other copy of the program can write. If it fails, nothing is stored.
    fn atomically(&mut self, work: &mut Transaction<'_>) -> Result<(), StorageError>;

    /// Hands the games of `query` to `each`, for as long as that returns true.
    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError>;

    /// A warning for each game that a scan has left out since this was last asked, as it could not
    /// be read.
    fn take_passed_over(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The loss of a game by the present [method](LOSS_METHOD), if it was kept.
    fn cached_loss(&mut self, number: i64) -> Option<GameLoss>;

    /// Keeps the loss of a game, if that can be done at once. It takes a review to work out.
    fn cache_loss(&mut self, number: i64, loss: &GameLoss);

    /// Those under `rules` that are not mastered yet.
    fn drills(&mut self, rules: Rules) -> Result<Vec<Drill>, StorageError>;

    /// It takes the place of any with the same rows, and a mastered one is dropped.
    fn save_drill(&mut self, rules: Rules, drill: &Drill) -> Result<(), StorageError>;

    fn mark_drilled(&mut self, number: i64) -> Result<(), StorageError>;

    fn memo(&mut self, memo: Memo) -> Result<Option<String>, StorageError>;

    fn keep_memo(&mut self, memo: Memo, text: &str) -> Result<(), StorageError>;

    fn preferences(&mut self) -> Result<Preferences, StorageError>;

    fn save_preferences(&mut self, preferences: &Preferences) -> Result<(), StorageError>;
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
