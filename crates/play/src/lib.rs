//! The middle of the program: modes, the flow of a game, every screen, and where the player is.
//! It is internal, and promises nothing to other crates.
//!
//! The board and the browser hand their input to an [`app::App`] and draw its screen. The console
//! plays at a [`Table`] directly, and tells its news. Nothing here touches the outside world: the
//! time, the seeds and the storage are handed in through an [`Env`].

/// Marks the items as data that the browser's page reads or writes.
macro_rules! shared {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

pub mod app;
pub mod clue_text;
pub mod coach;
mod env;
pub mod link;
mod modes;
pub mod present;
pub mod rule_table;
pub mod stats;
mod storage;
mod table;
pub mod token;
pub mod words;

pub use coach::{hint, report, steps};
pub use env::{Clock, Env, Settings};
pub use modes::drill::Drill;
pub use modes::puzzle::{Grade, Hardness, PuzzleKind};
pub use modes::series::Series;
pub use modes::share::find_game_id;
pub use modes::{
    Kind, Mode, Pairing, Skill, crack, daily, daily_puzzle, duel, known_codes, ladder, sheet,
};
pub use present::{face, listing};
pub use storage::fields::{Fields, Flaw, RuleFields, outcome_name, read_rows, write_rows};
pub use storage::memory::{MemoryStorage, Shelved};
pub use storage::preferences::{Preferences, Theme};
pub use storage::record::{Record, Slot, Stored, Ticket, in_symbols};
pub use storage::save_queue::SaveQueue;
pub use storage::{Memo, Query, Saved, Storage, StorageError, Work, export, save_rule};
pub use table::*;
