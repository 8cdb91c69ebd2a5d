//! The built program, with a data folder of its own.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod pty;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mastermind");
pub const SAMPLE: &str = include_str!("../cases/sample-game.txt");

pub struct Home(pub tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).env("MASTERMIND_DATA_DIR", self.data());
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    /// Runs with a line of input for each word of `script`.
    pub fn run(&self, arguments: &str, script: &str) -> Run {
        finish(self.spawn(arguments), script)
    }

    pub fn json(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --json"), "");
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
    }
}

/// Sends `line`, and reads until a line of output starts with `start`.
pub fn exchange(child: &mut Child, line: &str, start: &str) {
    writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
    // The pipe is read one byte at a time, so that nothing after the wanted line is taken from it.
    let mut lines = BufReader::with_capacity(1, child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with(start)), "no {start}");
}

/// Waits until `holds` is true. The test fails if `child` ends first or the wait lasts so long
/// that it must have hung; `what` names the awaited event in the message.
#[track_caller]
pub fn wait_until(child: &mut Child, what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(child.try_wait().unwrap().is_none(), "the program ended before {what}");
        if start.elapsed() > pty::PATIENCE {
            child.kill().ok();
            panic!("the time ran out before {what}");
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn finish(mut child: Child, script: &str) -> Run {
    let (mut stdin, script) = (child.stdin.take().unwrap(), script.replace(' ', "\n"));
    // The program may end before it has read everything.
    std::thread::spawn(move || stdin.write_all(script.as_bytes()).ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

impl Run {
    /// Asserts the exit status, and that `text` was printed to either stream.
    #[track_caller]
    pub fn says(self, status: i32, text: &str) -> Self {
        assert!(
            self.status == status && (self.out.contains(text) || self.err.contains(text)),
            "wanted {status} and {text:?}: {self:#?}"
        );
        self
    }
}
