//! How errors become messages and exit statuses.

use std::fmt::Display;
use std::io::ErrorKind;
use std::process::ExitCode;

use crate::stderr::note;
use crate::tty;

/// The program was called wrongly: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

impl Usage {
    pub fn of(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// The command could not do its job, and has said why: exit status 1.
#[derive(Debug, thiserror::Error)]
#[error("already reported")]
pub struct Reported;

pub fn exit_status(error: &anyhow::Error) -> ExitCode {
    let io_error = error.downcast_ref::<std::io::Error>();
    let io_kind = io_error.map(std::io::Error::kind);
    let json_kind =
        error.downcast_ref::<serde_json::Error>().and_then(serde_json::Error::io_error_kind);
    if io_kind.or(json_kind) == Some(ErrorKind::BrokenPipe) || io_error.is_some_and(tty::is_hangup)
    {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Reported>() {
        note(format_args!("Error: {error:#}"));
    }
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
