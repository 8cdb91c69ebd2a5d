//! The storage of games, drills and preferences: the trait that each store implements, and its data.

mod deletion;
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

pub use deletion::Deletion;
pub use draft::Draft;
pub use drill::Drill;
pub use fields::{FieldError, Fields, RuleFields, outcome_name};
pub use game_loss::{GameLoss, LOSS_METHOD};
use jiff::Timestamp;
use mastermind_core::{GameId, Rules};
pub use memory::{GameRow, MemoryStorage};
pub use preferences::{Preferences, Theme};
pub use record::{Record, Stored, Ticket};
pub(crate) use save_queue::SharedTicket;
pub use save_queue::{Outdated, SaveQueue};
use strum::{EnumString, IntoStaticStr};

use crate::modes::Slot;

/// Why the storage cannot be used. Each message names the storage that it is about.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    /// The storage is in use elsewhere, and may be free later.
    #[error("{0}")]
    Busy(String),
    /// The game that was asked for cannot be read, though the other games can.
    #[error("{0}")]
    BadGame(String),
    #[error("{0}")]
    Unusable(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    As(Ticket),
    /// Nothing was written, because another copy of the program has played on in the game of this number.
    Outdated(i64),
}

/// A selection of stored games. The game played last comes first, unless a variant states another order.
#[derive(Clone, Debug)]
pub enum Query {
    Number(i64),
    Slot(Slot),
    /// The games that can be resumed: unfinished ones, and those after which a match or a duel awaits
    /// its next game.
    Open,
    /// The finished games. The game that ended last comes first.
    Finished,
    /// The games that were started in this second.
    Started(Timestamp),
    /// The games that have the secret and the rules of this ID.
    SameCode(GameId),
    /// All games, or the games under the given rules. The game started last comes first. A puzzle has
    /// its own number of rows, so only its board and its repeats are compared.
    History(Option<Rules>),
    /// The finished games with the board and the repeats of these rules, in the order in which they
    /// ended. Games that ended at the same time are ordered by their secrets, and then by their moves.
    Statistics(Rules),
    /// The finished games under these rules whose mistakes have not been made into drills yet.
    Undrilled(Rules),
    /// The games whose mode has this name.
    Mode(&'static str),
}

/// The key of a line of text that a device keeps beside its games. Memos are not exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Memo {
    /// The rows last entered on the analysis board.
    Analysis,
    /// The codes that the player has set for a friend, or seen in a friend's game.
    KnownCodes,
}

impl Memo {
    pub const ALL: [Self; 2] = [Self::Analysis, Self::KnownCodes];
}

pub type Transaction<'a> = dyn FnMut(&mut dyn Storage) -> Result<(), StorageError> + 'a;

/// A store of games, drills, memos and preferences. Wherever it compares rules, it ignores the names of
/// key pegs and colors.
pub trait Storage: Debug {
    /// Commits `record` as [`save_rule::decide`] says: as a new game, or over the game with its ticket
    /// or its slot.
    fn save(&mut self, record: &Record, ticket: Option<Ticket>) -> Result<Saved, StorageError>;

    /// Does `work` while no other copy of the program can write. If it fails, nothing is stored.
    fn atomically(&mut self, work: &mut Transaction<'_>) -> Result<(), StorageError>;

    /// Hands the games of `query` to `each`, until `each` returns false.
    fn scan(
        &mut self,
        query: Query,
        each: &mut dyn FnMut(Stored) -> bool,
    ) -> Result<(), StorageError>;

    /// Deletes a game with the drills that were made from it. Its number is never used again.
    fn delete_game(&mut self, number: i64) -> Result<(), StorageError>;

    /// Deletes all games, drills and memos.
    fn delete_everything(&mut self) -> Result<(), StorageError>;

    /// Whether a game had this number and was deleted. A game that is merely missing is stored anew
    /// by a window that still shows it, and a deleted one must not be.
    fn was_deleted(&mut self, number: i64) -> Result<bool, StorageError>;

    /// Returns a warning for each unreadable game that a scan has skipped since the last call.
    fn take_passed_over(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// The cached loss of a game, if it was worked out by the present [method](LOSS_METHOD).
    fn cached_loss(&mut self, number: i64) -> Option<GameLoss>;

    /// Caches the loss of a game, which takes a review to work out. Does nothing if the storage cannot
    /// be written at once.
    fn cache_loss(&mut self, number: i64, loss: &GameLoss);

    /// The drills under `rules` that are not mastered yet.
    fn drills(&mut self, rules: Rules) -> Result<Vec<Drill>, StorageError>;

    /// Stores `drill` in place of any drill with the same rows. A mastered drill is removed instead.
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
