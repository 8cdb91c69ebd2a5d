//! Showing the progress of long work on stderr, and stopping it on Ctrl-C.

use std::io::IsTerminal;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mastermind_core::Rules;
use mastermind_solver::{MOST_CODES, Method, Monitor, Plan, ProofProgress};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::stderr::note;
use crate::wrap;

const TICK: Duration = Duration::from_millis(50);
/// Work that ends within this time shows no progress bar.
const QUIET_START: Duration = Duration::from_millis(500);
/// If stderr is not a terminal, a proof writes its progress there at most this often.
const LOG_PAUSE: Duration = Duration::from_secs(2);
/// A proof for more codes than this may take long.
pub const QUICK_PROOF_CODES: u64 = 7776;

/// Prints a warning before a proof that may take hours.
pub fn warn_of_long_proof(rules: Rules, plan: Option<Plan>, remaining: u64) {
    // On a board with very many possible guesses, even a few hundred secrets take long.
    let is_long = remaining > QUICK_PROOF_CODES
        || (remaining > 200 && rules.code_count() > 3 * QUICK_PROOF_CODES);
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

/// Like `watch`, but until the work returns, Ctrl-C cancels the work instead of ending the program.
pub fn watch_interruptible<T>(work: impl FnOnce(&Monitor) -> T) -> std::io::Result<T> {
    // A signal handler stays registered for good, so all interruptible work shares one.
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
            let mut log =
                (!std::io::stderr().is_terminal()).then_some(Log { written: start, proof: None });
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if interrupted.load(Relaxed) {
                    monitor.cancel();
                }
                if let Some(log) = &mut log {
                    log.follow(monitor);
                } else if start.elapsed() > QUIET_START {
                    let bar = bar.get_or_insert_with(|| new_bar("\n", start.elapsed()));
                    bar.set_position((monitor.progress() * 1000.0) as u64);
                    bar.set_message(wrap::for_stderr(standing(monitor)));
                }
            }
            if let Some(bar) = bar {
                bar.finish_and_clear();
            }
        };
        // If no thread can be started to watch the work, the work is still done.
        std::thread::Builder::new().spawn_scoped(scope, supervisor).ok();
        let _working = working;
        work(monitor)
    })
}

/// A progress bar for work that counts its own steps. The bar disappears when it is dropped.
pub fn counter(doing: &'static str) -> ProgressBar {
    new_bar(" ", Duration::ZERO).with_message(doing).with_finish(ProgressFinish::AndClear)
}

/// Creates a progress bar, which draws nothing unless stderr is a terminal.
fn new_bar(before_message: &str, elapsed: Duration) -> ProgressBar {
    let template = ["{spinner} {elapsed_precise} {bar:24} {percent:>3}%", "{msg}"];
    let style = ProgressStyle::with_template(&template.join(before_message));
    ProgressBar::new(1000).with_style(style.expect("the template is valid")).with_elapsed(elapsed)
}

fn standing(monitor: &Monitor) -> String {
    let best = monitor.best_total().map(|total| format!("best total so far: {total}"));
    let proof = monitor.proof().map(|proof| {
        let ProofProgress { lower_bound, first_guesses_done: done, first_guesses: all, .. } = proof;
        format!("lower bound: {lower_bound}, first guesses done: {done} of {all}")
    });
    Vec::from_iter(best.into_iter().chain(proof)).join(", ")
}

/// Replaces the progress bar when stderr is not a terminal, by writing a line whenever a proof has moved on.
struct Log {
    written: Instant,
    proof: Option<ProofProgress>,
}

impl Log {
    fn follow(&mut self, monitor: &Monitor) {
        if self.written.elapsed() >= LOG_PAUSE && monitor.proof() != self.proof {
            *self = Self { written: Instant::now(), proof: monitor.proof() };
            note(standing(monitor));
        }
    }
}
