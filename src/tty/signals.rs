//! Signals stop or end this program as they do any other, but only after it has tidied up.
//!
//! The signals are blocked and taken by one thread, which raises them again. No handler is
//! installed, so an ignored signal stays ignored, and a signal that has a handler reaches it.

use std::io::stdin;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32};
use std::time::Duration;

use nix::errno::Errno;
use nix::sys::signal::Signal::{self, *};
use nix::sys::signal::{SigSet, SigmaskHow, killpg, raise};
use nix::unistd::{Pid, getpgrp, read, tcgetpgrp};

use super::AroundSignal;
use super::terminal_guard::State;

/// The signals that end a program, without those that report a fault in its own code.
const ENDING: &[Signal] = &[
    SIGHUP,
    SIGINT,
    SIGQUIT,
    SIGABRT,
    SIGTERM,
    SIGALRM,
    SIGVTALRM,
    SIGPROF,
    SIGXCPU,
    SIGUSR1,
    SIGUSR2,
    #[cfg(target_os = "linux")]
    SIGIO,
    #[cfg(target_os = "linux")]
    SIGPWR,
];
/// With SIGTTIN blocked, a read in the background fails. Otherwise the read would stop the program
/// again before the SIGTERM of a `kill %1` had been raised.
const JOB_CONTROL: [Signal; 3] = [SIGTSTP, SIGTTIN, SIGCONT];

static IS_ORPHANED: AtomicBool = AtomicBool::new(false);
static IS_ENDING: AtomicBool = AtomicBool::new(false);
/// The process group of the guarded child, or 0.
static GROUP: AtomicI32 = AtomicI32::new(0);

/// Starts the thread that takes the signals. Threads inherit the blocked signals, so no other
/// thread may exist yet.
pub fn watch(around_signal: AroundSignal) {
    let Ok(inherited) = SigSet::thread_get_mask() else { return };
    let signals = ENDING.iter().copied().chain(JOB_CONTROL);
    let signals: SigSet = signals.filter(|&signal| !inherited.contains(signal)).collect();
    signals.thread_block().ok();
    let watcher = std::thread::Builder::new().spawn(move || {
        while let Ok(signal) = signals.wait() {
            handle_signal(signal, &signals, around_signal);
        }
    });
    if watcher.is_err() {
        signals.thread_unblock().ok();
    }
}

/// Notes that the program is ending in good order, so that no later signal cuts the shutdown short.
pub fn begin_to_end() {
    IS_ENDING.store(true, Relaxed);
}

fn handle_signal(signal: Signal, signals: &SigSet, around_signal: AroundSignal) {
    let mut state = State::lock();
    let setup = state.setup.as_ref().filter(|_| in_foreground());
    let ends_in_good_order =
        || IS_ENDING.load(Relaxed) || setup.is_some_and(|setup| setup.wind_up());
    if ENDING.contains(&signal) && ends_in_good_order() {
        return;
    }
    if ENDING.contains(&signal) {
        signal_group(signal);
    }
    if signal != SIGCONT {
        state.undo();
        around_signal(&|| raise_unblocked(signal, signals));
    }
    // Nothing more can be done about a terminal that has gone away.
    state.apply().ok();
}

fn raise_unblocked(signal: Signal, signals: &SigSet) {
    // Every signal is unblocked, so that one sent while the program is stopped takes effect as soon
    // as it continues.
    signals.thread_unblock().ok();
    raise(signal).ok();
    if signal == SIGTTIN && !in_foreground() {
        IS_ORPHANED.store(read(stdin().as_raw_fd(), &mut []) == Err(Errno::EIO), Relaxed);
    }
    signals.thread_block().ok();
}

/// This script kills its own process group a second after its input ends, which happens when this
/// program ends. The program cannot do that itself after SIGKILL, or after a signal that finds it
/// stopped. The arguments are the signals that the script outlives.
const WATCHDOG: &str = r#"trap '' "$@"; read line; sleep 1; kill -KILL 0"#;

/// Starts `command` in a process group of its own, which gets the signals that end this program.
/// Returns the child and the group's watchdog.
pub fn start_group(command: &mut Command) -> std::io::Result<(Child, Child)> {
    // A child would inherit the blocked signals.
    let blocked = SigSet::empty().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
    let group = spawn_watched(command);
    blocked.thread_set_mask()?;
    group
}

fn spawn_watched(command: &mut Command) -> std::io::Result<(Child, Child)> {
    let watchdog = Command::new("/bin/sh")
        .args(["-c", WATCHDOG, "watchdog"])
        .args(ENDING.iter().map(|&signal| (signal as i32).to_string()))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()?;
    let group = watchdog.id().cast_signed();
    let child = command.process_group(group).spawn()?;
    GROUP.store(group, Relaxed);
    Ok((child, watchdog))
}

pub fn end_group() {
    signal_group(SIGKILL);
    GROUP.store(0, Relaxed);
}

fn signal_group(signal: Signal) {
    if let group @ 1.. = GROUP.load(Relaxed) {
        killpg(Pid::from_raw(group), signal).ok();
    }
}

/// Whether this job has the terminal. A terminal that is not the controlling one has no background,
/// so there the answer is yes.
pub fn in_foreground() -> bool {
    tcgetpgrp(stdin()).map_or(true, |group| group == getpgrp())
}

/// Stops the job while it is in the background, as a read would, and says whether it was in the
/// background.
pub fn await_foreground() -> bool {
    let was_in_background = !in_foreground();
    while !in_foreground() && !is_orphaned() {
        killpg(getpgrp(), SIGTTIN).ok();
        std::thread::sleep(Duration::from_millis(50));
    }
    was_in_background
}

/// Stops the job as Ctrl-Z does, for a terminal in raw mode, where that key sends no signal.
pub fn suspend() {
    killpg(getpgrp(), SIGTSTP).ok();
}

/// Whether the program is in the background with no shell left to bring it back.
pub fn is_orphaned() -> bool {
    IS_ORPHANED.load(Relaxed)
}
