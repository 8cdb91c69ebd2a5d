//! Notes and warnings for the user, beside a command's output.

use std::fmt::Display;
use std::io::Write;

use mastermind_text::words::harmless;

use crate::wrap;

/// Writes a line to stderr. A failure is ignored, because there is nowhere left to report it.
pub fn note(line: impl Display) {
    writeln!(std::io::stderr(), "{}", wrap::for_stderr(harmless(&line.to_string()))).ok();
}

pub fn warn(warning: impl Display) {
    note(format_args!("Warning: {warning}"));
}
