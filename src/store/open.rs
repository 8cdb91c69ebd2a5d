//! Finding, checking, creating and migrating the database.

use std::fs::{DirBuilder, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::Cause;

/// `MIGRATIONS[n]` takes format `n` to format `n + 1`. A released entry never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];
pub const FILE_NAME: &str = "games.db";
/// The letters "MMND", which tell this program's file from other SQLite databases.
const APPLICATION_ID: i64 = 0x4d4d_4e44;
const SQLITE_HEADER_BYTES: u64 = 100;
/// The length in pages, about 40 MB, at which the log is folded into the file while the program runs.
const LOG_PAGES: i64 = 10_000;
/// How long to wait for other copies of the program to finish their writes.
pub const PATIENCE: Duration = Duration::from_secs(2);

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

/// Whether writing to the absolute `path` would replace the user's database or one of its logs.
pub fn is_database(path: &Path) -> bool {
    let Some(database) = default_path() else { return false };
    let is_same = |own: &Path, other: &Path| same_file::is_same_file(own, other).unwrap_or(false);
    let is_beside = database.parent().zip(path.parent()).is_some_and(|(a, b)| is_same(a, b));
    ["db", "db-wal", "db-shm"]
        .map(|kind| database.with_extension(kind))
        .iter()
        .any(|own| is_same(own, path) || (is_beside && own.file_name() == path.file_name()))
}

/// Whether a log lies beside `database` that may hold games which the file lacks.
pub fn has_log(database: &Path) -> bool {
    database.with_extension("db-wal").metadata().is_ok_and(|log| log.len() > 0)
}

/// Opens a file that is ours and of a known format, and writes nothing to it.
pub fn connect(path: &Path) -> Result<Connection, Cause> {
    // SQLite would take a relative path that starts with `file:` for a URI.
    let path = &std::path::absolute(path)?;
    create_private(path)?;
    let file = path.metadata()?;
    // SQLite takes some very short files for empty ones, and would write over them.
    if (1..SQLITE_HEADER_BYTES).contains(&file.len()) {
        return Err(Cause::Damaged("it is too short for a database".into()));
    }
    let has_leftover_log = has_log(path);
    // The log and its index get the file's permissions when they are made, and would stay
    // read-only after the file has become writable again.
    for companion in ["db-wal", "db-shm"].map(|kind| path.with_extension(kind)) {
        if companion.metadata().is_ok_and(|companion| companion.permissions().readonly()) {
            std::fs::set_permissions(companion, file.permissions()).ok();
        }
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    // Closing folds a leftover log into the file, which must not happen to a file that is refused.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_leftover_log)?;
    format_of(&connection)?;
    // On macOS a plain sync leaves the pages in the drive's cache, where a power failure loses them.
    connection.pragma_update(None, "checkpoint_fullfsync", true)?;
    // A file that is cut off is detected here, because SQLite would read the missing end of a page as zeros.
    let page: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    if !file.len().is_multiple_of(page.into()) && !has_leftover_log {
        return Err(Cause::Damaged("its end is cut off".into()));
    }
    Ok(connection)
}

/// Fails as `connect` would if the missing file cannot be created, but does not create it.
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

/// Checks that every page is sound, and that the indexes agree with the table. The check takes a
/// moment on a large file.
pub fn verify(connection: &Connection) -> Result<(), Cause> {
    let soundness: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if soundness != "ok" {
        return Err(Cause::Damaged(soundness.lines().last().unwrap_or_default().into()));
    }
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(())
}

/// Sets up a verified file for writing, in the current format.
pub fn prepare(connection: &mut Connection, patience: Duration) -> Result<(), Cause> {
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Cause::ReadOnly);
    }
    // SQLite does not wait by itself when two copies set up a new file at the same time.
    retry_while_busy(patience, || set_up(connection))
}

pub fn retry_while_busy(
    patience: Duration,
    mut attempt: impl FnMut() -> Result<(), Cause>,
) -> Result<(), Cause> {
    let deadline = Instant::now() + patience;
    loop {
        match attempt() {
            Err(Cause::Busy) if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(2));
            }
            result => return result,
        }
    }
}

fn set_up(connection: &mut Connection) -> Result<(), Cause> {
    // A commit to the log survives a killed process without waiting for the disk.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
    // Folding the log into the file waits for the disk, so a short log is left until the exit.
    connection.pragma_update(None, "wal_autocheckpoint", LOG_PAGES)?;
    if is_current(connection)? { Ok(()) } else { migrate(connection) }
}

pub fn is_current(connection: &Connection) -> Result<bool, Cause> {
    Ok(format_of(connection)? == MIGRATIONS.len())
}

/// An in-memory copy in the current format, for reading a file that cannot be migrated just now.
pub fn migrated_copy(connection: &Connection) -> Result<Connection, Cause> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(connection, &mut copy)?.step(-1)?;
    migrate(&mut copy)?;
    Ok(copy)
}

fn format_of(connection: &Connection) -> Result<usize, Cause> {
    let (application, version, tables): (i64, i64, i64) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, usize::try_from(version)) {
        (0, Ok(0)) if tables == 0 => Ok(0),
        (APPLICATION_ID, Ok(format)) if format > MIGRATIONS.len() => {
            Err(Cause::Newer { format, known: MIGRATIONS.len() })
        }
        (APPLICATION_ID, Ok(format @ 1..)) => Ok(format),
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
