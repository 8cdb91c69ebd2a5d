//! A front end's changes to the terminal, undone whenever the program stops or ends.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::signals::{await_foreground, in_foreground};

pub trait Setup: Send {
    /// Changes the terminal. This may be called again without `undo`, because a shell resets the
    /// terminal of a stopped job.
    fn apply(&self) -> io::Result<()>;

    /// Takes the changes back. Unless the program is `in_foreground`, the terminal's modes belong
    /// to another job by now, and must be left alone.
    fn undo(&self, in_foreground: bool);

    /// Starts an orderly shutdown, and says whether it could. If it could not, the signal ends the
    /// program.
    #[cfg(unix)]
    fn wind_up(&self) -> bool {
        false
    }
}

pub(super) struct State {
    pub setup: Option<Box<dyn Setup>>,
    pub is_applied: bool,
}

impl State {
    pub fn lock() -> MutexGuard<'static, Self> {
        static STATE: Mutex<State> = Mutex::new(State { setup: None, is_applied: false });
        STATE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn apply(&mut self) -> io::Result<()> {
        let Some(setup) = self.setup.as_ref().filter(|_| in_foreground()) else { return Ok(()) };
        self.is_applied = true;
        setup.apply()
    }

    pub fn undo(&mut self) {
        if let (true, Some(setup)) = (std::mem::take(&mut self.is_applied), &self.setup) {
            setup.undo(in_foreground());
        }
    }
}

/// Keeps a setup in force while the program is in the foreground. Only one guard may exist at a
/// time.
pub struct TerminalGuard(());

impl TerminalGuard {
    /// `setup` is called in the foreground, so that the modes which it finds are the ones to restore.
    pub fn new<S: Setup + 'static>(setup: impl FnOnce() -> io::Result<S>) -> io::Result<Self> {
        await_foreground();
        State::lock().setup = Some(Box::new(setup()?));
        let guard = Self(());
        claim()?;
        Ok(guard)
    }

    /// Runs `draw` if the setup is in force. No signal can undo the setup meanwhile.
    pub fn if_applied(&self, draw: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let state = State::lock();
        if state.is_applied { draw() } else { Ok(()) }
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        let mut state = State::lock();
        state.undo();
        state.setup = None;
    }
}

/// Makes the terminal ready for reading. This is needed before each read, because no signal tells a
/// running job that `fg` has brought it to the foreground.
pub(super) fn claim() -> io::Result<()> {
    let has_waited = await_foreground();
    let mut state = State::lock();
    if has_waited || !state.is_applied { state.apply() } else { Ok(()) }
}
