//! Questions and answers, over any reader and writer.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};

use mastermind_core::{Code, Rules, normalize};
use mastermind_play::storage::Outdated;
use mastermind_play::table::UpdateError;
use mastermind_text::words::{self, harmless};

use super::keyboard::Keyboard;
use super::lines::{Line, Lines};
use super::look::Look;
use crate::failure::Reported;
use crate::tty;

/// Why a dialog ends before its last question.
#[derive(Debug)]
pub enum Halt {
    /// The player typed `quit` or the input `ended`. `resume` is the game's number if it is saved.
    Left {
        ended: bool,
        resume: Option<i64>,
    },
    Outdated(Outdated),
    Failed(anyhow::Error),
}

impl Halt {
    pub const QUIT: Self = Self::Left { ended: false, resume: None };

    /// If the player is leaving, calls `save` and adds the number that resumes the game.
    pub fn with_resume(self, save: impl FnOnce() -> Option<i64>) -> Self {
        match self {
            Self::Left { ended, resume: None } => Self::Left { ended, resume: save() },
            other => other,
        }
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<mastermind_solver::Error> for Halt {
    fn from(error: mastermind_solver::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<UpdateError> for Halt {
    fn from(error: UpdateError) -> Self {
        match error {
            UpdateError::Outdated(outdated) => Self::Outdated(outdated),
            UpdateError::Refused(refusal) => Self::Failed(refusal.into()),
        }
    }
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}

pub type Flow<T = ()> = Result<T, Halt>;

enum Input<'a> {
    Script(Lines<Box<dyn Read + 'a>>),
    Keyboard {
        keyboard: Keyboard,
        #[cfg(unix)]
        _echo: tty::TerminalGuard,
    },
}

pub struct Dialog<'a> {
    input: Input<'a>,
    out: &'a mut dyn Write,
    pub look: Look,
}

impl<'a> Dialog<'a> {
    /// A dialog that reads a script, and shows each line after its prompt.
    pub fn scripted(script: impl Read + 'a, out: &'a mut dyn Write, look: Look) -> Self {
        Self { input: Input::Script(Lines::new(Box::new(script))), out, look }
    }

    pub fn on_stdin(out: &'a mut dyn Write, look: Look) -> io::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::scripted(io::stdin(), out, look));
        }
        let input = Input::Keyboard {
            keyboard: Keyboard::new(tty::next_event),
            #[cfg(unix)]
            _echo: tty::TerminalGuard::new(super::echo::EchoOff::new)?,
        };
        Ok(Self { input, out, look })
    }

    /// Runs `talk`, and prints a closing line if it is cut short. Leaving does not count as a failure.
    pub fn run(mut self, talk: impl FnOnce(&mut Self) -> Flow) -> anyhow::Result<()> {
        match talk(&mut self) {
            Ok(()) => Ok(()),
            Err(Halt::Left { ended, resume }) => {
                let cause = if ended { "End of input. " } else { "" };
                let resume = resume.map(words::resume_command);
                let resume = resume.map(|command| format!(" To go on with this game: {command}"));
                Ok(self.say(format_args!("{cause}Goodbye.{}", resume.unwrap_or_default()))?)
            }
            Err(Halt::Outdated(outdated)) => {
                self.refuse(outdated)?;
                Err(Reported.into())
            }
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", self.look.wrap(line))
    }

    /// Prints a line without wrapping it, for text that is to be copied and that a line break would spoil.
    pub fn say_unbroken(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    pub fn refuse(&mut self, cause: impl Display) -> io::Result<()> {
        let label = self.look.bad("Error:");
        self.say(format_args!("{label} {cause}"))
    }

    /// Flushes the output, which is needed before slow work or a message on stderr.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn read(&mut self, hidden: bool) -> io::Result<Line> {
        let out = &mut *self.out;
        let line = match &mut self.input {
            Input::Keyboard { keyboard, .. } => keyboard.read(out, hidden),
            Input::Script(lines) => lines.read(&mut || out.flush()),
        };
        let line = line.map(|line| match line {
            Line::Text(text) => Line::Text(normalize(&text)),
            other => other,
        });
        match (&line, &self.input) {
            (Ok(Line::End) | Err(_), _) | (Ok(Line::Undecodable), Input::Script(_)) => {
                writeln!(out)?
            }
            (Ok(Line::Text(text)), Input::Script(_)) if hidden && !text.is_empty() => {
                writeln!(out, "****")?
            }
            (Ok(Line::Text(text)), Input::Script(_)) => writeln!(out, "{}", harmless(text))?,
            (_, Input::Keyboard { .. }) => {}
        }
        line
    }

    fn ask_line(&mut self, prompt: &str, hidden: bool) -> Flow<String> {
        loop {
            write!(self.out, "{} ", self.look.wrap(prompt))?;
            match self.read(hidden)? {
                Line::Text(text) if text.is_empty() => {}
                Line::Text(text) => return Ok(text),
                Line::Undecodable => {
                    self.refuse("that line is not valid UTF-8 text. Type it again.")?
                }
                Line::End => return Err(Halt::Left { ended: true, resume: None }),
            }
        }
    }

    /// Asks until there is a line that is not empty.
    pub fn ask(&mut self, prompt: &str) -> Flow<String> {
        self.ask_line(prompt, false)
    }

    pub fn ask_yes_no(&mut self, question: &str) -> Flow<bool> {
        loop {
            match &*self.ask(&format!("{question} (y/n)"))? {
                "y" | "Y" => return Ok(true),
                "n" | "N" => return Ok(false),
                _ => self.refuse("that is not an answer. Type y for yes or n for no.")?,
            }
        }
    }

    /// Asks for a code that is shown nowhere, not even in an error.
    pub fn ask_secret(&mut self, who: &str, rules: Rules) -> Flow<Code> {
        loop {
            let text =
                self.ask_line(&format!("{who}, type the secret code (it stays hidden):"), true)?;
            match rules.parse_code(&text) {
                Ok(secret) => return Ok(secret),
                Err(_) if text.eq_ignore_ascii_case("quit") => return Err(Halt::QUIT),
                Err(error) => self.refuse(error.concealed())?,
            }
        }
    }
}
