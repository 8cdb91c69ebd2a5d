//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    MouseEventKind,
};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute, style};

use super::paste;
use super::window::Event;
use crate::palette::Depth;
use crate::tty::{self, Setup, TerminalGuard};

pub struct FullScreen {
    /// The terminal is never dropped, because its own `Drop` panics if the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Frames>>>,
    is_blank: Arc<AtomicBool>,
    guard: TerminalGuard,
}

/// Collects a frame, and sends it to the terminal in one piece.
struct Frames {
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
    /// Enters full-screen mode. From then on, the terminal's events and the signals to end go to `events`.
    pub fn enter(events: Sender<Event>, depth: Depth) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore(true);
            report(panic);
            // Exit at once, whichever thread panicked, so that nothing draws on the restored terminal.
            // Each change to the game is saved already.
            std::process::exit(101);
        }));
        // The theme has already decided whether to use colors, taking `NO_COLOR` into account.
        style::force_color_output(true);
        let terminal = Terminal::new(CrosstermBackend::new(Frames { pending: Vec::new(), depth }))?;
        let is_blank = Arc::<AtomicBool>::default();
        let modes = Modes { events: events.clone(), is_blank: Arc::clone(&is_blank) };
        let guard = TerminalGuard::new(|| Ok(modes))?;
        std::thread::Builder::new().spawn(move || forward(&events))?;
        Ok(Self { terminal: ManuallyDrop::new(terminal), is_blank, guard })
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.guard.if_applied(|| {
            if self.is_blank.swap(false, Relaxed) {
                // `resize` blanks the screen and, unlike `clear`, does not ask the terminal where its
                // cursor is.
                let area = self.terminal.size()?.into();
                self.terminal.resize(area)?;
            }
            self.terminal.draw(|frame| view(frame.buffer_mut())).map(drop)
        })
    }
}

fn forward(events: &Sender<Event>) {
    while let Ok(Some(event)) = tty::next_event() {
        // crossterm has no paste events on Windows.
        for event in if cfg!(windows) { paste::gather(event) } else { vec![event] } {
            let is_hover =
                matches!(event, event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
            if !is_hover && events.send(Event::Terminal(event)).is_err() {
                return;
            }
        }
    }
    events.send(Event::Hangup).ok();
}

struct Modes {
    events: Sender<Event>,
    is_blank: Arc<AtomicBool>,
}

impl Setup for Modes {
    fn apply(&self) -> io::Result<()> {
        // Raw mode is turned off first, because crossterm does nothing while it believes that the mode is on.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // A failure is ignored, because the old Windows console has no bracketed paste.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        self.is_blank.store(true, Relaxed);
        // This event only forces a redraw, as any event brings a new frame.
        self.events.send(Event::Terminal(event::Event::FocusGained)).ok();
        Ok(())
    }

    fn undo(&self, in_foreground: bool) {
        restore(in_foreground);
    }

    #[cfg(unix)]
    fn wind_up(&self) -> bool {
        self.events.send(Event::Hangup).is_ok()
    }
}

/// Asks the terminal to put `text` on the clipboard, which also works over SSH. The terminal does not
/// report whether it did.
pub fn copy(text: &str) {
    execute!(io::stdout(), crossterm::clipboard::CopyToClipboard::to_clipboard_from(text)).ok();
}

/// Restores the terminal. Each step is tried even if another fails, as the terminal may be half set up
/// or gone.
fn restore(in_foreground: bool) {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show).ok();
    if in_foreground {
        disable_raw_mode().ok();
    }
}
