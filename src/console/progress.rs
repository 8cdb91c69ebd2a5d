//! Showing the progress of long work on stderr, and stopping it on Ctrl-C.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mastermind_core::Rules;
use mastermind_solver::{MOST_CODES, Method, Monitor, Plan};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::failure::note;

const TICK: Duration = Duration::from_millis(50);
/// Work that ends sooner shows nothing.
const QUIET_START: Duration = Duration::from_millis(500);
/// A proof for more codes than this may take long.
const QUICK_PROOF_CODES: u64 = 5040;

/// Says so before a proof that may take hours.
pub fn warn_of_long_proof(rules: Rules, plan: Option<Plan>, remaining: u64) {
    // With so many guesses, even a few hundred secrets take long.
    let is_long = remaining > QUICK_PROOF_CODES
        || (remaining > 200 && rules.code_count() > 4 * QUICK_PROOF_CODES);
    if is_long
        && rules.code_count() <= MOST_CODES
        && plan.is_some_and(|plan| plan.method() == Method::Optimal)
    {
        note("A proof for this many codes may take hours. Ctrl-C stops it.");
    }
}

/// Runs `work`, with a progress bar if it takes a while and stderr is a terminal.
pub fn watch<T>(work: impl FnOnce(&Monitor) -> T) -> T {
    if std::io::stderr().is_terminal() {
        supervise(&AtomicBool::new(false), work)
    } else {
        work(&Monitor::default())
    }
}

/// As `watch`, and until the work returns, Ctrl-C cancels it and does not end the program.
pub fn watch_interruptible<T>(work: impl FnOnce(&Monitor) -> T) -> std::io::Result<T> {
    // A handler stays for good, so there is one for all such work.
    static FLAGS: OnceLock<[Arc<AtomicBool>; 2]> = OnceLock::new();
    let is_first = FLAGS.get().is_none();
    let [is_idle, interrupted] = FLAGS.get_or_init(Default::default);
    if is_first {
        flag::register_conditional_default(SIGINT, Arc::clone(is_idle))?;
        flag::register(SIGINT, Arc::clone(interrupted))?;
    }
    is_idle.store(false, Relaxed);
    let result = supervise(interrupted, work);
    if interrupted.load(Relaxed) {
        // A tool such as `timeout` sends its signal twice, and the second must not end the program.
        std::thread::sleep(TICK);
        interrupted.store(false, Relaxed);
    }
    is_idle.store(true, Relaxed);
    Ok(result)
}

fn supervise<T>(interrupted: &AtomicBool, work: impl FnOnce(&Monitor) -> T) -> T {
    let monitor = &Monitor::default();
    let (working, done) = channel::<()>();
    std::thread::scope(|scope| {
        let supervisor = move || {
            let (start, mut bar) = (Instant::now(), None);
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if interrupted.load(Relaxed) {
                    monitor.cancel();
                }
                if start.elapsed() > QUIET_START {
                    show(bar.get_or_insert_with(|| new_bar(start.elapsed())), monitor);
                }
            }
            if let Some(bar) = bar {
                bar.finish_and_clear();
            }
        };
        // Without a thread to watch it, the work is done all the same.
        std::thread::Builder::new().spawn_scoped(scope, supervisor).ok();
        let _working = working;
        work(monitor)
    })
}

/// A bar for work that counts its own steps. It is gone once it is dropped.
pub fn counter(doing: &'static str) -> ProgressBar {
    new_bar(Duration::ZERO).with_message(doing).with_finish(ProgressFinish::AndClear)
}

/// It draws nothing unless stderr is a terminal.
fn new_bar(elapsed: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template(
        "{spinner} {elapsed_precise} {bar:24} {percent:>3}% {wide_msg}",
    );
    ProgressBar::new(1000).with_style(style.expect("the template is valid")).with_elapsed(elapsed)
}

fn show(bar: &ProgressBar, monitor: &Monitor) {
    bar.set_position((monitor.progress() * 1000.0) as u64);
    bar.set_message(
        monitor.best_total().map(|total| format!("best total so far: {total}")).unwrap_or_default(),
    );
}
