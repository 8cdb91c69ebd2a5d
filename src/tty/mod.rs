//! The terminal on stdin, as both front ends use it.

mod child_guard;
mod keys;
#[cfg(unix)]
mod signals;
mod terminal_guard;

#[cfg(not(unix))]
mod signals {
    pub fn watch(_: super::AroundSignal) {}

    pub fn begin_to_end() {}

    pub fn suspend() {}

    pub fn in_foreground() -> bool {
        true
    }

    pub fn await_foreground() -> bool {
        false
    }

    pub fn is_orphaned() -> bool {
        false
    }
}

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::time::Duration;

pub use child_guard::ChildGuard;
use crossterm::event::{self, Event};
pub use keys::Stroke;
pub use signals::{begin_to_end, suspend};
pub use terminal_guard::{Setup, TerminalGuard};

/// crossterm does not report that the terminal has closed, so each wait for an event ends after
/// this long, to check for that.
const CHECK_EVERY: Duration = Duration::from_millis(200);

static WAS_OPEN: LazyLock<bool> = LazyLock::new(|| io::stdin().is_terminal());

/// A hook that gets the program ready to stop or end, and then calls its argument, which raises the
/// signal.
type AroundSignal = fn(&dyn Fn());

/// Starts to watch for signals, with or without a terminal. Call this before any thread starts.
pub fn start(around_signal: AroundSignal) {
    LazyLock::force(&WAS_OPEN);
    signals::watch(around_signal);
}

pub fn has_closed() -> bool {
    *WAS_OPEN && (!io::stdin().is_terminal() || signals::is_orphaned())
}

/// Whether `error` is what using a terminal gives once it has closed.
pub fn is_hangup(error: &io::Error) -> bool {
    is_terminal_unavailable(error) && has_closed()
}

/// Whether `error` says that the terminal has closed, or belongs to another job.
#[cfg(unix)]
fn is_terminal_unavailable(error: &io::Error) -> bool {
    error.raw_os_error() == Some(nix::errno::Errno::EIO as i32)
}

#[cfg(not(unix))]
fn is_terminal_unavailable(_: &io::Error) -> bool {
    false
}

/// Waits for the next event. Returns `None` once the terminal has closed.
pub fn next_event() -> io::Result<Option<Event>> {
    while !has_closed() {
        match terminal_guard::claim().and_then(|()| event::poll(CHECK_EVERY)) {
            Ok(true) => return event::read().map(Some),
            Err(error) if !is_terminal_unavailable(&error) => return Err(error),
            _ => {}
        }
    }
    Ok(None)
}
