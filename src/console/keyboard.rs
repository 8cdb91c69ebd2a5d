//! Lines from a terminal, echoed by the program and not by the terminal.
//!
//! A terminal echoes pasted text when it arrives, before the program knows that one of its lines
//! is a secret. So its echo stays off for the whole dialog, and each line is shown as it is read.

use std::collections::VecDeque;
use std::io::{self, Write};

use crossterm::event::{Event, KeyCode};
use unicode_width::UnicodeWidthChar;

use super::lines::{Line, check_length};
use crate::tty::Stroke;

pub struct Keyboard<E = fn() -> io::Result<Option<Event>>> {
    next_event: E,
    waiting: VecDeque<Stroke>,
}

impl<E: FnMut() -> io::Result<Option<Event>>> Keyboard<E> {
    pub fn new(next_event: E) -> Self {
        Self { next_event, waiting: VecDeque::new() }
    }

    /// Reads a line, with Backspace, Ctrl-U and Ctrl-W to edit it. A `hidden` one shows as stars.
    pub fn read(&mut self, out: &mut dyn Write, hidden: bool) -> io::Result<Line> {
        let mut line = String::new();
        loop {
            out.flush()?;
            let Some(stroke) = self.next_stroke()? else { return Ok(Line::End) };
            let keep = match stroke {
                // Ctrl-C arrives as a key only where it does not raise a signal.
                Stroke::Control('c') => return Ok(Line::End),
                // A Ctrl-D typed before the program took over the terminal arrives as Ctrl-Space.
                Stroke::Control('d' | ' ') if line.is_empty() => return Ok(Line::End),
                Stroke::Key(KeyCode::Enter) | Stroke::Control('d') => break,
                Stroke::Key(KeyCode::Backspace) => {
                    line.char_indices().last().map_or(0, |(start, _)| start)
                }
                Stroke::Control('u') => 0,
                Stroke::Control('w') => line.trim_end().rfind(' ').map_or(0, |space| space + 1),
                other => {
                    if let Some(symbol) = other.text().filter(|symbol| !symbol.is_control()) {
                        line.push(symbol);
                        check_length(line.len())?;
                        write!(out, "{}", if hidden { '*' } else { symbol })?;
                    }
                    continue;
                }
            };
            for erased in line.split_off(keep).chars() {
                let columns = if hidden { 1 } else { erased.width().unwrap_or(0) };
                out.write_all("\x08 \x08".repeat(columns).as_bytes())?;
            }
        }
        writeln!(out)?;
        Ok(Line::Text(line))
    }

    fn next_stroke(&mut self) -> io::Result<Option<Stroke>> {
        while self.waiting.is_empty() {
            match (self.next_event)()? {
                Some(Event::Key(key)) => self.waiting.extend(Stroke::of(key)),
                // An earlier program may have left bracketed paste on.
                Some(Event::Paste(text)) => self.waiting.extend(text.chars().map(Stroke::typing)),
                Some(_) => {}
                None => break,
            }
        }
        Ok(self.waiting.pop_front())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_line_shows_only_stars() {
        let backspace = Event::Key(KeyCode::Backspace.into());
        let mut events =
            [Event::Paste("12".into()), backspace, Event::Paste("3\n".into())].into_iter();
        let mut screen = Vec::new();
        let line = Keyboard::new(|| Ok(events.next())).read(&mut screen, true).unwrap();
        assert_eq!((line, &screen[..]), (Line::Text("13".into()), &b"**\x08 \x08*\n"[..]));
    }
}
