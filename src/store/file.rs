//! The database file, and when it is opened, checked and waited for.

use std::path::{Path, PathBuf};
use std::time::Duration;

use mastermind_play::storage::StorageError;
use rusqlite::Connection;

use super::error::Cause;
use super::log;
use super::open::{self, PATIENCE};

/// The database file. It is opened on first use, so that a large file does not delay the first prompt,
/// and it is created by the first write.
#[derive(Debug)]
pub struct File {
    path: Option<PathBuf>,
    connection: Option<Connection>,
    is_verified: bool,
    is_prepared: bool,
    /// Whether the last write waited in vain, in which case the next one does not wait at all.
    was_busy: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    Briefly,
    Never,
}

impl File {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, connection: None, is_verified: false, is_prepared: false, was_busy: false }
    }

    pub fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new(open::FILE_NAME))
    }

    pub fn exists(&self) -> bool {
        self.path.as_deref().is_some_and(Path::exists)
    }

    fn connection(&mut self) -> Result<&mut Connection, Cause> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                let path = self.path.as_deref().ok_or(Cause::NoHome)?;
                log::note_use_of(path);
                open::connect(path)?
            }
        };
        Ok(self.connection.insert(connection))
    }

    fn blame(&self, cause: Cause) -> StorageError {
        let message = format!("cannot use {}: {cause}", self.path().display());
        if matches!(cause, Cause::Busy) {
            StorageError::Busy(message)
        } else {
            StorageError::Unusable(message)
        }
    }

    /// Runs `work` as a write that waits at most `patience`. Nothing is written before the whole file
    /// is known to be sound.
    fn write_within<T>(
        &mut self,
        patience: Duration,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Cause> {
        if !self.is_verified {
            open::verify(self.connection()?)?;
            self.is_verified = true;
        }
        let _permit = log::permit_write();
        let is_prepared = self.is_prepared;
        let connection = self.connection()?;
        connection.busy_timeout(patience)?;
        let prepared = if is_prepared { Ok(()) } else { open::prepare(connection, patience) };
        let result = prepared.and_then(|()| Ok(work(connection)?));
        connection.busy_timeout(PATIENCE)?;
        self.is_prepared |= result.is_ok();
        result
    }

    pub fn write<T>(
        &mut self,
        waiting: Waiting,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StorageError> {
        let waits = waiting == Waiting::Briefly && !self.was_busy;
        let result = self.write_within(if waits { PATIENCE } else { Duration::ZERO }, work);
        self.was_busy = matches!(result, Err(Cause::Busy)) && (waits || self.was_busy);
        result.map_err(|cause| self.blame(cause))
    }

    /// Runs `work` as a read, which waits for no writer. If there is no file yet, the result is the
    /// default value.
    pub fn read<T: Default>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, StorageError> {
        let read = || {
            if self.connection.is_none() && !self.exists() {
                let path = self.path.as_deref().ok_or(Cause::NoHome)?;
                return open::check_can_create(path).map(|()| T::default());
            }
            if self.is_prepared || open::is_current(self.connection()?)? {
                return work(self.connection()?);
            }
            match self.write_within(Duration::ZERO, |_| Ok(())) {
                Ok(()) => work(self.connection()?),
                Err(damaged @ Cause::Damaged(_)) => Err(damaged),
                Err(_) => work(&open::migrated_copy(self.connection()?)?),
            }
        };
        read().map_err(|cause| self.blame(cause))
    }
}
