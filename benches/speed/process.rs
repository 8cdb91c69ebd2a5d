//! Timing whole processes.

use std::fmt;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

#[derive(Clone, Debug)]
pub struct Run {
    pub time: Duration,
    pub peak_bytes: u64,
    /// The first 4096 bytes of the process's output.
    pub out: String,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {:.0} MB", show(self.time), self.peak_bytes as f64 / 1e6)
    }
}

pub fn show(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.1} s"),
        seconds @ 0.02.. => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{:.1} ms", seconds * 1e3),
    }
}

pub fn mastermind(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.args(arguments.split_whitespace()).stdin(Stdio::null());
    command
}

#[allow(clippy::zombie_processes, reason = "wait4 waits for it")]
pub fn once(command: &mut Command) -> Run {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the command starts");
    let (mut stdout, mut out) = (child.stdout.take().unwrap(), Vec::new());
    stdout.by_ref().take(4096).read_to_end(&mut out).unwrap();
    std::io::copy(&mut stdout, &mut std::io::sink()).unwrap();
    let usage = child.wait4().unwrap();
    assert!(usage.status.success(), "{command:?} failed");
    Run {
        time: start.elapsed(),
        peak_bytes: usage.rusage.maxrss,
        out: String::from_utf8_lossy(&out).into(),
    }
}

/// The median run of each command. The commands take turns, so that other load on the machine
/// affects all alike. They run for 21 rounds, or until ten seconds have passed.
pub fn medians(commands: &mut [Command]) -> Vec<Run> {
    let (start, mut runs) = (Instant::now(), vec![Vec::new(); commands.len()]);
    while runs[0].len() < 21 && start.elapsed().as_secs() < 10 {
        for (runs, command) in runs.iter_mut().zip(&mut *commands) {
            runs.push(once(command));
        }
    }
    for runs in runs.iter_mut() {
        runs.sort_by_key(|run| run.time);
    }
    runs.iter().map(|runs| runs[runs.len() / 2].clone()).collect()
}
