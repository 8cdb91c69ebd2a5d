//! Folding SQLite's write-ahead log into the database, so that the file alone holds every game.
//!
//! SQLite does that by itself only when the last connection is closed. A signal closes none, and the
//! last connection may belong to a copy of the program that is killed later.

use std::path::{Path, PathBuf};
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use super::error::Cause;
use super::open::{self, PATIENCE};

/// The database that this process has used. A command that uses none leaves the file alone.
static DATABASE: OnceLock<PathBuf> = OnceLock::new();
/// The lock that each write holds shared, and that `with_log_folded` holds exclusively.
static WRITES: RwLock<()> = RwLock::new(());

pub(super) fn note_use_of(database: &Path) {
    DATABASE.get_or_init(|| database.into());
}

pub(super) fn permit_write() -> RwLockReadGuard<'static, ()> {
    WRITES.read().unwrap_or_else(PoisonError::into_inner)
}

/// Folds the log into the file, and lets no thread write until `end` has returned. Any thread may
/// call this, whatever the others are doing.
pub fn with_log_folded<T>(end: impl FnOnce() -> T) -> T {
    let _no_writes = WRITES.write().unwrap_or_else(PoisonError::into_inner);
    if let Some(database) = DATABASE.get() {
        // After a failure the games are still safe in the log, where the next run finds them.
        fold(database).ok();
    }
    end()
}

fn fold(database: &Path) -> Result<(), Cause> {
    if !database.exists() || !open::has_log(database) {
        return Ok(());
    }
    let connection = open::connect(database)?;
    open::verify(&connection)?;
    // Another copy that is reading or writing is not waited for, because it folds the rest when it ends.
    connection.busy_timeout(Duration::ZERO)?;
    // Another copy that is folding is waited for, because it may have begun before the last move made here.
    open::retry_while_busy(PATIENCE, || {
        let (is_busy, pages): (bool, i64) =
            connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
                Ok((row.get("busy")?, row.get("log")?))
            })?;
        let other_is_folding = is_busy && pages < 0;
        if other_is_folding { Err(Cause::Busy) } else { Ok(()) }
    })
}
