//! A program that plays the codebreaker, in lines on its stdin and stdout.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use mastermind_core::{Clue, Code, CodeError, Fault, Rules};

use super::games::Codebreaker;
use crate::tty::ChildGuard;

/// A bot that writes more bytes than this in answer to one prompt is flooding its output.
const MOST_REPLY_BYTES: usize = 1000;
/// A message quotes no more characters than this.
const MOST_QUOTED: usize = 60;
/// How long a bot is given to exit by itself before it is killed.
const EXIT_GRACE: Duration = Duration::from_secs(1);

pub struct Bot {
    rules: Rules,
    timeout: Duration,
    process: ChildGuard,
    prompts: Sender<Prompt>,
    replies: Receiver<io::Result<Reply>>,
    has_played: bool,
}

enum Prompt {
    Ask(String),
    /// The final text, after which the bot's input is closed.
    Last(String),
}

enum Reply {
    Line(String),
    Flood,
    End,
}

impl Bot {
    /// Starts the bot, which may take up to `timeout` for each guess.
    pub fn start(
        rules: Rules,
        program: &OsString,
        arguments: &[OsString],
        timeout: Duration,
    ) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = ChildGuard::start(&mut command).with_context(|| {
            let is_line = program.to_string_lossy().contains(' ');
            let advice = if is_line { " (there is no shell, so leave out the quotes)" } else { "" };
            format!("cannot start the bot {}{advice}", program.display())
        })?;
        let pipes = process.child.stdin.take().zip(process.child.stdout.take());
        let (input, output) = pipes.context("the bot has no pipes")?;
        let ((prompts, to_ask), (to_tell, replies)) = (channel(), channel());
        // The pipes get their own thread, as a write can block as well as a read, and neither takes
        // a time limit.
        std::thread::Builder::new()
            .spawn(move || exchange_lines(input, output, &to_ask, &to_tell))?;
        Ok(Self { rules, timeout, process, prompts, replies, has_played: false })
    }

    fn winning_answer(&self) -> String {
        format!("{} 0\n", self.rules.pegs())
    }

    /// Ends the session: sends the last game's winning answer, closes the bot's input, and gives it
    /// a moment to exit.
    pub fn dismiss(mut self) {
        self.prompts.send(Prompt::Last(self.winning_answer())).ok();
        self.process.wait(EXIT_GRACE);
    }
}

/// A sentence on the mistake that most often makes a bot write a line with this `error`.
fn remedy(error: &CodeError) -> &'static str {
    let remedy = |fault: &Fault| match fault {
        Fault::UnknownColor(_) => Some(" A bot must write its notes to stderr."),
        Fault::OutOfRange(color) if color.digit() == '0' => {
            Some(" If the bot counts colors from 0, list them with --symbols, as in --symbols 0-5.")
        }
        _ => None,
    };
    error.faults().iter().find_map(remedy).unwrap_or_default()
}

impl Codebreaker for Bot {
    fn guess(&mut self, rows: &[Clue]) -> Result<Code> {
        let prompt = match rows.last().map(|row| row.feedback()) {
            Some(answer) => format!("{} {}\n", answer.black(), answer.white()),
            None if self.has_played => self.winning_answer() + "new\n",
            None => "new\n".into(),
        };
        self.has_played = true;
        self.prompts.send(Prompt::Ask(prompt)).ok();
        let Ok(reply) = self.replies.recv_timeout(self.timeout) else {
            bail!(
                "the bot wrote no line within {} s; it must flush its output, and --timeout gives it longer",
                self.timeout.as_secs()
            );
        };
        match reply.map_err(|error| anyhow!("the bot's output cannot be read: {error}"))? {
            Reply::Line(line) => self.rules.parse_code(&line).map_err(|error| {
                let quoted: String = line.trim().chars().take(MOST_QUOTED).collect();
                anyhow!("the bot wrote \"{quoted}\", which is no code: {error}{}", remedy(&error))
            }),
            Reply::Flood => {
                bail!("the bot floods its output: over {MOST_REPLY_BYTES} bytes for one guess")
            }
            Reply::End => match self.process.wait(EXIT_GRACE) {
                Some(status) => bail!("the bot exited ({status})"),
                None => bail!("the bot closed its output"),
            },
        }
    }
}

fn exchange_lines(
    mut input: ChildStdin,
    output: ChildStdout,
    prompts: &Receiver<Prompt>,
    replies: &Sender<io::Result<Reply>>,
) {
    let mut output = BufReader::new(output);
    for prompt in prompts {
        let (Prompt::Ask(text) | Prompt::Last(text)) = &prompt;
        // A failed write is ignored: if the bot has exited, the read that follows reports it.
        input.write_all(text.as_bytes()).ok();
        if let Prompt::Last(_) = prompt {
            break;
        }
        replies.send(read_reply(&mut output)).ok();
    }
    drop(input);
    // The rest of the bot's output is read and dropped, so that a final write does not fail on a
    // closed pipe.
    io::copy(&mut output, &mut io::sink()).ok();
}

fn read_reply(output: &mut BufReader<ChildStdout>) -> io::Result<Reply> {
    let mut line = Vec::new();
    output.take(MOST_REPLY_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(match line.len() + output.buffer().len() {
        0 => Reply::End,
        1..=MOST_REPLY_BYTES => Reply::Line(encoding_rs::UTF_8.decode(&line).0.into()),
        _ => Reply::Flood,
    })
}
