//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    MouseEventKind,
};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute, style};

use super::app::Event;
use crate::palette::Depth;
use crate::tty;

pub struct FullScreen {
    /// Its own `Drop` panics if the terminal has closed.
    pub terminal: ManuallyDrop<Terminal<CrosstermBackend<Frames>>>,
}

/// Collects a frame, and sends it to the terminal in one piece.
pub struct Frames {
    pending: Vec<u8>,
    depth: Depth,
}

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = String::from_utf8_lossy(&std::mem::take(&mut self.pending)).into_owned();
        // crossterm writes even the sixteen basic colors in the form for 256-color terminals.
        for color in (0..16).rev().filter(|_| self.depth == Depth::Sixteen) {
            let basic = if color < 8 { 30 + color } else { 82 + color };
            frame = frame.replace(&format!("38;5;{color}"), &basic.to_string());
            frame = frame.replace(&format!("48;5;{color}"), &(basic + 10).to_string());
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(frame.as_bytes())?;
        stdout.flush()
    }
}

impl FullScreen {
    /// From now on, the terminal's events and the signals to end go to `events`.
    pub fn enter(events: Sender<Event>, depth: Depth) -> io::Result<Self> {
        forward_signals(events.clone())?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, nothing may draw on the restored terminal. Each change to
            // the game is saved already.
            std::process::exit(101);
        }));
        // The theme has decided about colors, `NO_COLOR` included.
        style::force_color_output(true);
        let terminal = Terminal::new(CrosstermBackend::new(Frames { pending: Vec::new(), depth }))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal) };
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // The old Windows console has no such mode, and sends pasted text as keys.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        std::thread::Builder::new().spawn(move || {
            while let Ok(Some(event)) = tty::next_event() {
                let is_hover = matches!(event, event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
                if !is_hover && events.send(Event::Terminal(event)).is_err() {
                    return;
                }
            }
            events.send(Event::Hangup).ok();
        })?;
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Asks the terminal to put `text` on the clipboard, which also works over SSH. It gives no answer.
pub fn copy(text: &str) {
    execute!(io::stdout(), crossterm::clipboard::CopyToClipboard::to_clipboard_from(text)).ok();
}

/// Each step is tried, as the terminal may be half set up or gone.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
    disable_raw_mode().ok();
}

#[cfg(unix)]
fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().try_for_each(|_| events.send(Event::Hangup)).ok())?;
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
