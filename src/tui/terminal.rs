//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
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

use super::Event;

pub struct FullScreen {
    pub terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
}

impl FullScreen {
    /// From now on, the terminal's events and the signals to end go to `events`.
    pub fn enter(events: Sender<Event>) -> io::Result<Self> {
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
        let screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
                1 << 16,
                io::stdout(),
            )))?,
        };
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // The old Windows console has no such mode, and sends pasted text as keys.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        std::thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read() {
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
        self.terminal.show_cursor().ok();
        restore();
    }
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
