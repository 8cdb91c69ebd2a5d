//! Lines from a terminal, echoed by the program and not by the terminal.
//!
//! A terminal echoes pasted text when it arrives, before the program knows that one of its lines
//! is a secret. So its echo stays off for the whole dialog, and each line is shown as it is read.

use std::io::{self, Read, Write};

use super::lines::{Bytes, Line, check_length};

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const ESCAPE: u8 = 0x1b;

pub struct Keyboard<R> {
    bytes: Bytes<R>,
    after_carriage_return: bool,
}

impl<R: Read> Keyboard<R> {
    pub fn new(reader: R) -> Self {
        Self { bytes: Bytes::new(reader), after_carriage_return: false }
    }

    /// Reads a line, with Backspace, Ctrl-U and Ctrl-W to edit it. A `hidden` one shows as stars.
    pub fn read(&mut self, out: &mut dyn Write, hidden: bool) -> io::Result<Line> {
        let (mut line, mut partial) = (String::new(), Vec::new());
        let mut is_text = true;
        loop {
            let byte = self.bytes.read(&mut || out.flush())?;
            let skip_line_feed =
                std::mem::replace(&mut self.after_carriage_return, byte == Some(b'\r'));
            let keep = match byte {
                // Ctrl-C arrives as a byte only where it is no signal.
                None | Some(CTRL_C) => return Ok(Line::End),
                // A Ctrl-D typed before the program took over the terminal arrives as a zero.
                Some(CTRL_D | 0) if line.is_empty() => return Ok(Line::End),
                Some(b'\n') if skip_line_feed => continue,
                Some(b'\n' | b'\r' | CTRL_D) => break,
                Some(0x08 | 0x7f) => line.char_indices().last().map_or(0, |(start, _)| start),
                Some(CTRL_U) => 0,
                Some(CTRL_W) => line.trim_end().rfind(' ').map_or(0, |space| space + 1),
                Some(ESCAPE) => {
                    self.skip_escape_sequence()?;
                    continue;
                }
                Some(byte) => {
                    partial.push(if byte == b'\t' { b' ' } else { byte });
                    match std::str::from_utf8(&partial) {
                        Ok(typed) if typed.contains(char::is_control) => {}
                        Ok(typed) => {
                            line.push_str(typed);
                            check_length(line.len())?;
                            out.write_all(if hidden { b"*" } else { typed.as_bytes() })?;
                        }
                        Err(error) if error.error_len().is_none() => continue,
                        Err(_) => is_text = false,
                    }
                    partial.clear();
                    continue;
                }
            };
            for erased in line.split_off(keep).chars() {
                let columns = if hidden {
                    1
                } else {
                    unicode_width::UnicodeWidthChar::width(erased).unwrap_or(0)
                };
                out.write_all("\x08 \x08".repeat(columns).as_bytes())?;
            }
        }
        writeln!(out)?;
        Ok(if is_text && partial.is_empty() { Line::Text(line) } else { Line::Undecodable })
    }

    /// Drops the rest of what an arrow or function key sends. A lone Escape has no rest.
    fn skip_escape_sequence(&mut self) -> io::Result<()> {
        if let [b'[' | b'O', rest @ ..] = self.bytes.waiting() {
            let length = rest
                .iter()
                .position(|byte| (0x40..=0x7e).contains(byte))
                .map_or(0, |last| last + 1);
            for _ in 0..=length {
                self.bytes.read(&mut || Ok(()))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &[u8], hidden: bool) -> (Line, String) {
        let mut screen = Vec::new();
        let line = Keyboard::new(keys).read(&mut screen, hidden).unwrap();
        (line, String::from_utf8(screen).unwrap())
    }

    #[test]
    fn editing_keys_work_and_arrow_keys_do_nothing() {
        let (line, _) = typed("junk\x15red blü\x17bluu\x7fe\x1b[D\x1bOA\r".as_bytes(), false);
        assert_eq!(line, Line::Text("red blue".into()));
    }

    #[test]
    fn a_hidden_line_shows_only_stars() {
        assert_eq!(typed(b"12\x7f3\n", true), (Line::Text("13".into()), "**\x08 \x08*\n".into()));
    }
}
