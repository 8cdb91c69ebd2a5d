//! The reasons why the database cannot be used, in words for the user.

use rusqlite::ErrorCode;

/// Why the database cannot be used.
#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("there is no home folder; set MASTERMIND_DATA_DIR to a folder for your games")]
    NoHome,
    #[error(
        "the file is damaged ({0}); to start a new one, move it away together with any games.db-wal beside it, which holds its latest moves"
    )]
    Damaged(String),
    #[error("it comes from a newer release (format {format}; this one reads up to {known})")]
    Newer { format: usize, known: usize },
    #[error("it is the database of another program")]
    Foreign,
    #[error("the file or its folder is read-only")]
    ReadOnly,
    #[error("another program is holding it")]
    Busy,
    #[error("the disk is full")]
    DiskFull,
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::SystemIoFailure) => {
                Self::Io(std::io::Error::other(format!("{error}; the disk may be full")))
            }
            _ => Self::Sqlite(error),
        }
    }
}
