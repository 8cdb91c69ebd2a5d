//! The program in a real pseudo-terminal, with an emulated screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// The time limit for waiting on the program, which only a hang reaches.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub type Launched = (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>);

fn program(arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mastermind"));
    command.args(arguments.split_whitespace());
    command
}

pub fn shell(line: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", line, env!("CARGO_BIN_EXE_mastermind")]);
    command
}

/// Dropping the master, and every reader of it, closes the terminal.
pub fn launch(
    mut command: CommandBuilder,
    data: &Path,
    (cols, rows): (u16, u16),
    term: &str,
) -> Launched {
    let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    command.env("MASTERMIND_DATA_DIR", data);
    command.env("TERM", term);
    for name in ["NO_COLOR", "COLORTERM", "CLICOLOR"] {
        command.env_remove(name);
    }
    let child = pair.slave.spawn_command(command).unwrap();
    (pair.master, child)
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Every byte that was sent to the screen.
    pub seen: Vec<u8>,
}

impl Terminal {
    pub fn start(arguments: &str, data: &Path, size: (u16, u16), term: &str) -> Self {
        Self::with(launch(program(arguments), data, size, term), size)
    }

    /// Runs a line of `sh`, in which `$0` is the program.
    pub fn shell(line: &str, data: &Path) -> Self {
        Self::with(launch(shell(line), data, (80, 24), "xterm"), (80, 24))
    }

    fn with((master, child): Launched, (cols, rows): (u16, u16)) -> Self {
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        let keys = master.take_writer().unwrap();
        Self {
            master,
            child,
            keys,
            output,
            parser: vt100::Parser::new(nonzero(rows), nonzero(cols), 0),
            seen: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in the next output, and says whether there was any before the program ended.
    pub fn read(&mut self) -> bool {
        self.read_within(PATIENCE)
    }

    fn read_within(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else { return false };
        self.parser.process(&bytes);
        self.seen.extend(bytes);
        true
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        // A running clock would keep the reading alive for ever.
        let start = std::time::Instant::now();
        while !self.screen().contents().contains(text) {
            assert!(
                self.read() && start.elapsed() < 2 * PATIENCE,
                "no {text:?} in\n{}",
                self.screen().contents()
            );
        }
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(nonzero(rows), nonzero(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Whether the terminal echoes and edits lines, as a shell expects.
    #[cfg(unix)]
    pub fn is_cooked(&self) -> bool {
        let flags = self.master.get_termios().unwrap().local_flags;
        ["ECHO", "ICANON"].iter().all(|wanted| flags.iter_names().any(|(name, _)| name == *wanted))
    }

    #[cfg(unix)]
    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let start = std::time::Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "stuck at\n{}", self.screen().contents());
            self.read_within(Duration::from_millis(10));
        }
        self
    }

    /// The process group that has the terminal.
    #[cfg(unix)]
    pub fn foreground(&self) -> i32 {
        self.master.process_group_leader().unwrap()
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn finish(&mut self) -> ExitStatus {
        let status = self.child.wait().unwrap();
        while self.read() {}
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

fn nonzero(length: u16) -> std::num::NonZeroU16 {
    length.try_into().unwrap()
}
