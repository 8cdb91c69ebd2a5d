//! Saving that never gets in the way of a game.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use mastermind_text::words;

use super::merge::Merged;
use super::{Record, Saved, Storage, StorageError, Ticket};

/// What another copy of the program has done to a game, so that a move cannot be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Outdated {
    #[error(
        "this game has gone on in another window, so nothing was played here. Catch up with: {}",
        words::resume_command(*.0)
    )]
    PlayedOn(i64),
    #[error("this game has been deleted")]
    Deleted,
}

/// A game's ticket, which is filled in once the game is saved. That can happen after the game has ended.
pub(crate) type SharedTicket = Rc<Cell<Option<Ticket>>>;

#[derive(Debug)]
struct Waiting {
    record: Record,
    /// The game's ticket. A game that the storage has handed back has none, because another game may
    /// have its number by now.
    ticket: Option<SharedTicket>,
}

/// The storage, with a queue in which games wait while it is busy or after it has failed to commit
/// them. Once the storage is unusable, nothing more is saved.
#[derive(Debug)]
pub struct SaveQueue {
    storage: Box<dyn Storage>,
    unsaved: VecDeque<Waiting>,
    /// The reason why the storage has handed games back. It is cleared when they are tried again.
    refusal: Option<String>,
    has_failed: bool,
    /// All warnings of this run, kept so that each warning about the storage itself is given only once.
    warnings: Vec<String>,
    warnings_taken: usize,
}

impl SaveQueue {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        let (unsaved, warnings) = Default::default();
        Self { storage, unsaved, refusal: None, has_failed: false, warnings, warnings_taken: 0 }
    }

    /// The storage itself, for work that cannot go on without it and that reports its own errors.
    pub fn storage(&mut self) -> &mut dyn Storage {
        self.save_waiting();
        &mut *self.storage
    }

    /// Runs storage `work` that a game can do without. An error becomes a warning, and gives `None`.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Storage) -> Result<T, StorageError>,
    ) -> Option<T> {
        if self.has_failed {
            return None;
        }
        work(&mut *self.storage).map_err(|error| self.note(&error)).ok()
    }

    pub fn was_deleted(&mut self, number: i64) -> bool {
        self.attempt(|storage| storage.was_deleted(number)) == Some(true)
    }

    fn note(&mut self, error: &StorageError) {
        self.has_failed |= matches!(error, StorageError::Unusable(_));
        self.warn(match error {
            StorageError::Busy(_) => {
                format!("{error}. Play on: saving catches up when it is free.")
            }
            StorageError::BadGame(_) => format!("{error}."),
            StorageError::Unusable(_) => format!("{error}. Games are not being saved."),
        });
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(crate) fn save(&mut self, record: &Record, ticket: &SharedTicket) -> Result<(), Outdated> {
        self.save_waiting();
        let is_busy = !self.unsaved.is_empty();
        // An earlier save of this game can only be last in the queue, as only the game played last can
        // be played on.
        let is_this = |own: &SharedTicket| Rc::ptr_eq(own, ticket);
        self.unsaved.pop_back_if(|waiting| waiting.ticket.as_ref().is_some_and(is_this));
        if is_busy || !self.write(record, ticket)? {
            let (record, ticket) = (record.clone(), Some(Rc::clone(ticket)));
            self.unsaved.push_back(Waiting { record, ticket });
        }
        Ok(())
    }

    /// Tries to save the game. Returns true if it is dealt with, and false if it has to wait.
    fn write(&mut self, record: &Record, ticket: &SharedTicket) -> Result<bool, Outdated> {
        let save = |storage: &mut dyn Storage| match storage.save(record, ticket.get())? {
            // A game that had to wait may have been stored under another ticket since.
            behind @ Saved::Outdated(_) if ticket.get().is_some() => {
                match storage.copy_of(record)? {
                    Some(copy) if record.continues(&copy.record) => {
                        storage.save(record, Some(copy.ticket))
                    }
                    _ => Ok(behind),
                }
            }
            saved => Ok(saved),
        };
        match self.attempt(save) {
            Some(Saved::As(new)) => ticket.set(Some(new)),
            Some(Saved::Outdated(number)) if self.was_deleted(number) => {
                return Err(Outdated::Deleted);
            }
            Some(Saved::Outdated(number)) => return Err(Outdated::PlayedOn(number)),
            None if self.has_failed => ticket.set(None),
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Like `write`, but for a game that another window may have played on meanwhile. If the two copies
    /// have gone different ways, this one is kept as a separate game.
    fn merge(&mut self, record: &Record) -> bool {
        let merged = self.attempt(|storage| {
            let copy = storage.copy_of(record)?;
            storage.merge(record, copy)
        });
        if merged == Some(Merged::Conflicting) {
            let mode = record.mode.name();
            self.warnings.push(format!(
                "a {mode} game was played otherwise in another window. It counts only once, so its latest moves here are lost."
            ));
        }
        merged.is_some() || self.has_failed
    }

    /// Merges in a game that was played elsewhere.
    pub(crate) fn add(&mut self, record: Record) {
        self.unsaved.push_back(Waiting { record, ticket: None });
        self.save_waiting();
    }

    /// Stores the games that had to wait, if the storage is free by now.
    pub fn save_waiting(&mut self) {
        self.refusal = None;
        while let Some(waiting) = self.unsaved.pop_front() {
            let Waiting { record, ticket } = &waiting;
            let is_dealt_with = match ticket.as_ref().map(|ticket| self.write(record, ticket)) {
                Some(Ok(is_written)) => is_written,
                Some(Err(Outdated::Deleted)) => true,
                Some(Err(Outdated::PlayedOn(_))) | None => self.merge(record),
            };
            if !is_dealt_with {
                return self.unsaved.push_front(waiting);
            }
        }
    }

    /// Queues `records` again, for a storage that learns only later that it could not commit them.
    pub fn take_back(&mut self, records: Vec<Record>, cause: &str) {
        self.unsaved.extend(records.into_iter().map(|record| Waiting { record, ticket: None }));
        self.refusal = Some(cause.into());
    }

    /// The notice to keep on screen for as long as saving does not work.
    pub fn trouble(&self) -> Option<String> {
        let games = words::count(self.unsaved.len(), "game");
        match (&self.refusal, self.unsaved.is_empty()) {
            _ if self.has_failed => Some("Games are not being saved.".into()),
            (None, true) => None,
            (None, false) => Some(format!("Not saved yet: {games}.")),
            (Some(cause), true) => Some(cause.clone()),
            (Some(cause), false) => Some(format!(
                "Not saved yet: {games}. {cause} Keep this tab open, or export from History."
            )),
        }
    }

    /// Tries a last time to save before the program ends, and warns if games are still unsaved.
    pub fn close(&mut self) {
        self.save_waiting();
        if !self.unsaved.is_empty() {
            let games = words::count(self.unsaved.len(), "game");
            self.warn(format!("it is still busy, so the latest moves of {games} are not saved."));
        }
    }

    /// Returns the warnings about the storage that have come up since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let mut new = self.warnings[self.warnings_taken..].to_vec();
        self.warnings_taken = self.warnings.len();
        new.extend(self.storage.take_passed_over());
        new
    }
}
