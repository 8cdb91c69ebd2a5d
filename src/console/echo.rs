//! Turning the terminal's own echo and line editing off.
//!
//! Windows needs none of this: it does not echo keys that are read as events.

use std::io::{self, stdin};

use nix::sys::termios::{
    LocalFlags, SetArg, SpecialCharacterIndices, Termios, tcgetattr, tcsetattr,
};

use crate::tty::Setup;

pub struct EchoOff {
    original: Termios,
}

impl EchoOff {
    pub fn new() -> io::Result<Self> {
        Ok(Self { original: tcgetattr(stdin())? })
    }
}

impl Setup for EchoOff {
    fn apply(&self) -> io::Result<()> {
        let mut quiet = self.original.clone();
        quiet.local_flags -= LocalFlags::ECHO | LocalFlags::ICANON;
        quiet.control_chars[SpecialCharacterIndices::VMIN as usize] = 1;
        quiet.control_chars[SpecialCharacterIndices::VTIME as usize] = 0;
        set(&quiet)
    }

    fn undo(&self, in_foreground: bool) {
        if in_foreground {
            set(&self.original).ok();
        }
    }
}

/// Applies `modes`. `TCSANOW` keeps what is already typed or pasted, while the other choices would drop it
/// or wait.
fn set(modes: &Termios) -> io::Result<()> {
    Ok(tcsetattr(stdin(), SetArg::TCSANOW, modes)?)
}
