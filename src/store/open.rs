//! Finding, checking, creating and migrating the database.

use std::fs::{DirBuilder, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::Cause;

/// `MIGRATIONS[n]` takes format `n` to format `n + 1`. A released entry never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql"), include_str!("schema-2.sql")];
pub const FILE_NAME: &str = "games.db";
/// "MMND", which tells our file from other SQLite databases.
const APPLICATION_ID: i64 = 0x4d4d_4e44;
const SQLITE_HEADER_BYTES: u64 = 100;
/// The length at which the log is folded into the file while the program runs: 40 MB.
const LOG_PAGES: i64 = 10_000;
/// How long to wait for other copies of the program to finish their writes.
const PATIENCE: Duration = Duration::from_secs(30);

/// Where the database is, if this machine has a place for it.
pub fn default_path() -> Option<PathBuf> {
    let folder = match std::env::var_os("MASTERMIND_DATA_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => PathBuf::from(folder),
        None => {
            etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("mastermind")
        }
    };
    Some(folder.join(FILE_NAME))
}

pub fn connect(path: &Path) -> Result<Connection, Cause> {
    create_private(path)?;
    // SQLite takes some very short files for empty ones, and would write over them.
    if (1..SQLITE_HEADER_BYTES).contains(&path.metadata()?.len()) {
        return Err(Cause::Damaged("it is too short for a database".into()));
    }
    let has_leftover_log = path.with_extension("db-wal").exists();
    let mut connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(PATIENCE)?;
    // Closing folds a leftover log into the file, which must not happen to a file that is refused.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_leftover_log)?;
    // SQLite does not wait by itself where two copies set up a new file at the same time.
    let deadline = Instant::now() + PATIENCE;
    loop {
        match prepare(&mut connection) {
            Err(Cause::Sqlite(error))
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && Instant::now() < deadline =>
            {
                std::thread::sleep(Duration::from_millis(2));
            }
            result => return result.map(|()| connection),
        }
    }
}

/// Fails as `connect` would where there is no file yet, without making one.
pub fn check_can_create(path: &Path) -> Result<(), Cause> {
    let nearest = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(Path::new("."));
    Ok(tempfile::tempfile_in(nearest)?.write_all(&[0])?)
}

fn create_private(path: &Path) -> std::io::Result<()> {
    let (mut folder, mut file) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    match folder.recursive(true).create(path.parent().unwrap_or(Path::new("."))) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            return Err(ErrorKind::NotADirectory.into());
        }
        result => result?,
    }
    match file.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Checks that every page is sound. That takes a moment on a large file, so it waits until
/// something is to be written or every game is to be read.
pub fn verify(connection: &Connection) -> Result<(), Cause> {
    let soundness: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if soundness != "ok" {
        return Err(Cause::Damaged(soundness.lines().last().unwrap_or_default().into()));
    }
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(())
}

/// Nothing is written before the file is known to be ours and of a known format.
fn prepare(connection: &mut Connection) -> Result<(), Cause> {
    let format = format_of(connection)?;
    if format < MIGRATIONS.len() {
        verify(connection)?;
    }
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Cause::ReadOnly);
    }
    // A commit to the log survives a killed process without waiting for the disk.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
    // Folding the log into the file does wait for it, so that is left to the exit where it can be.
    connection.pragma_update(None, "wal_autocheckpoint", LOG_PAGES)?;
    if format < MIGRATIONS.len() {
        migrate(connection)?;
    }
    Ok(())
}

fn format_of(connection: &Connection) -> Result<usize, Cause> {
    let (application, version, tables): (i64, i64, i64) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)),
    )?;
    match usize::try_from(version) {
        Ok(0) if tables == 0 => Ok(0),
        Ok(format) if format > MIGRATIONS.len() => {
            Err(Cause::Newer { format, known: MIGRATIONS.len() })
        }
        Ok(format @ 1..) if application == APPLICATION_ID => Ok(format),
        _ => Err(Cause::Foreign),
    }
}

fn migrate(connection: &mut Connection) -> Result<(), Cause> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have migrated while this one waited for the lock.
    for step in &MIGRATIONS[format_of(&transaction)?..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(transaction.commit()?)
}
