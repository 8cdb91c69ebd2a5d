//! The middle of the program: modes, the flow of a game, the row being edited, statistics and
//! wording. It is internal, and promises nothing to other crates.
//!
//! A front end starts a [`Table`], turns its input into [`Action`]s, runs the [`Job`] that the
//! table asks for, and shows the [`View`]. Nothing here touches the outside world: the time, the
//! seeds and the storage are handed in through an [`Env`].

pub mod coach;
mod computer;
pub mod crack;
pub mod daily;
mod drill;
mod editor;
mod env;
pub mod face;
mod fields;
pub mod hint;
mod job;
pub mod listing;
mod memory;
pub mod menu;
mod mode;
mod puzzle;
mod record;
mod recorder;
mod refusal;
pub mod report;
mod series;
mod session;
mod share;
pub mod stats;
pub mod steps;
mod storage;
mod synonyms;
mod table;
pub mod transfer;
mod why;
pub mod words;

pub use drill::Drill;
pub use editor::{Draft, Edit, Editor};
pub use env::{Clock, Env, Settings};
pub use fields::{Fields, Flaw, RuleFields, outcome_name, read_date, read_rows, write_rows};
pub use job::{Done, Job};
pub use memory::{MemoryStorage, Shelved};
pub use mode::{Kind, Mode, Pairing, Skill};
pub use record::{Record, Slot, Stored, Ticket, in_symbols};
pub use recorder::Recorder;
pub use refusal::{Behind, Refusal, StartError, UpdateError};
pub use series::Series;
pub use share::find_game_id;
pub use storage::{Query, Saved, Storage, StorageError};
pub use synonyms::Synonyms;
pub use table::*;
