//! Saving that never gets in the way of a game.

use crate::{Behind, Record, Saved, Storage, StorageError, Ticket};

/// The storage while it works. After its first failure there is one warning, and no more saving.
#[derive(Debug)]
pub struct Recorder {
    storage: Box<dyn Storage>,
    has_failed: bool,
    warnings: Vec<String>,
}

impl Recorder {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, has_failed: false, warnings: Vec::new() }
    }

    /// For work that cannot go on without the storage, and reports its errors itself.
    pub fn storage(&mut self) -> &mut dyn Storage {
        &mut *self.storage
    }

    /// For work that a game can do without: an error becomes the warning.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Storage) -> Result<T, StorageError>,
    ) -> Option<T> {
        if self.has_failed {
            return None;
        }
        work(self.storage())
            .map_err(|error| {
                self.has_failed = true;
                self.warnings.push(format!("{error}. Games are not being saved."));
            })
            .ok()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The ticket of the saved game, or `None` if it goes on unsaved.
    pub(crate) fn save(
        &mut self,
        record: &Record,
        ticket: Option<Ticket>,
    ) -> Result<Option<Ticket>, Behind> {
        match self.attempt(|storage| storage.save(record, ticket)) {
            Some(Saved::As(ticket)) => Ok(Some(ticket)),
            Some(Saved::Behind(number)) => Err(Behind(number)),
            None => Ok(None),
        }
    }

    /// What has gone wrong with the storage since this was last asked.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }
}
