//! Saving that never gets in the way of a game.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::{Behind, Record, Saved, Storage, StorageError, Ticket, words};

/// A game's ticket, once it is saved. That can be after the game has ended.
pub(crate) type SharedTicket = Rc<Cell<Option<Ticket>>>;

/// While the storage is busy, games wait here. Once it is unusable, there is no more saving. Either
/// gives one warning.
#[derive(Debug)]
pub struct SaveQueue {
    storage: Box<dyn Storage>,
    unsaved: VecDeque<(SharedTicket, Record)>,
    has_failed: bool,
    /// Each is given once in a run.
    warnings: Vec<String>,
    warnings_taken: usize,
}

impl SaveQueue {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        let (unsaved, warnings) = Default::default();
        Self { storage, unsaved, has_failed: false, warnings, warnings_taken: 0 }
    }

    /// For work that cannot go on without the storage, and reports its errors itself.
    pub fn storage(&mut self) -> &mut dyn Storage {
        self.catch_up();
        &mut *self.storage
    }

    /// For work that a game can do without: an error becomes a warning.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Storage) -> Result<T, StorageError>,
    ) -> Option<T> {
        if self.has_failed {
            return None;
        }
        work(&mut *self.storage).map_err(|error| self.note(&error)).ok()
    }

    fn note(&mut self, error: &StorageError) {
        self.has_failed |= matches!(error, StorageError::Unusable(_));
        self.warn(match error {
            StorageError::Busy(_) => {
                format!("{error}. Play on: saving catches up when it is free.")
            }
            StorageError::BadGame(_) => format!("{error}."),
            StorageError::Unusable(_) => format!("{error}. Games are not being saved."),
            StorageError::NotRead => return,
        });
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(crate) fn save(&mut self, record: &Record, ticket: &SharedTicket) -> Result<(), Behind> {
        // Only the game that was played last can be played on.
        self.unsaved.pop_back_if(|(waiting, _)| Rc::ptr_eq(waiting, ticket));
        self.catch_up();
        if !self.unsaved.is_empty() || !self.write(record, ticket)? {
            self.unsaved.push_back((Rc::clone(ticket), record.clone()));
        }
        Ok(())
    }

    /// Says whether the game is dealt with, or has to wait.
    fn write(&mut self, record: &Record, ticket: &SharedTicket) -> Result<bool, Behind> {
        match self.attempt(|storage| storage.save(record, ticket.get())) {
            Some(Saved::As(new)) => ticket.set(Some(new)),
            Some(Saved::Behind(number)) => return Err(Behind(number)),
            None if self.has_failed => ticket.set(None),
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Stores the games that had to wait, if the storage is free by now.
    pub fn catch_up(&mut self) {
        while let Some((ticket, record)) = self.unsaved.pop_front() {
            match self.write(&record, &ticket) {
                Ok(true) => {}
                Ok(false) => return self.unsaved.push_front((ticket, record)),
                Err(Behind(number)) => self.warn(format!(
                    "game {number} has gone on in another window, so its latest moves here are lost."
                )),
            }
        }
    }

    /// The last chance to save, before the program ends.
    pub fn close(&mut self) {
        self.catch_up();
        if !self.unsaved.is_empty() {
            let games = words::count(self.unsaved.len(), "game");
            self.warn(format!("it is still busy, so the latest moves of {games} are not saved."));
        }
    }

    /// What has gone wrong with the storage since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let mut new = self.warnings[self.warnings_taken..].to_vec();
        self.warnings_taken = self.warnings.len();
        new.extend(self.storage.take_passed_over());
        new
    }
}
