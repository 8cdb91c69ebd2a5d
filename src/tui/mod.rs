//! The full-screen board: a second view of `play`, with no rules of its own.
//!
//! An [`Event`] becomes an [`input::Input`], the current screen's `update` changes its state, and
//! its `view` draws that state and notes what can be clicked. Solver work is a job on a thread of
//! its own, whose result comes back as one more event.

mod app;
mod context;
mod draw;
mod editor;
mod input;
mod jobs;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Result, ensure};
use mastermind_core::Rules;

use crate::palette::Depth;
use crate::play::{Recorder, start};
use crate::store::Store;
use app::App;
use context::Context;
use draw::Theme;
use jobs::Jobs;

/// The pause before each of the computer's guesses, so that a person can follow them.
const PACE: Duration = Duration::from_millis(600);

#[derive(Debug)]
pub struct Options {
    /// The rules from flags, which take the place of the remembered ones.
    pub rules: Option<Rules>,
    pub seed: Option<u64>,
    pub saving: bool,
    pub ascii: bool,
}

#[derive(Debug)]
enum Event {
    Terminal(ratatui::crossterm::event::Event),
    Done(jobs::Done),
    /// A signal asks the program to end, or the terminal is gone.
    Hangup,
}

pub fn run(options: Options) -> Result<()> {
    let is_capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    ensure!(
        std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && is_capable,
        "the full-screen board needs a terminal; the console game, `mastermind`, works anywhere"
    );
    let (sender, events) = channel();
    let seed = start::seed_or_random(options.seed)?;
    let context = Context::new(
        Recorder::new(options.saving),
        Arc::new(Store::open_to_read),
        Jobs::new(sender.clone(), PACE),
        options.rules,
        seed,
    );
    let theme = Theme { depth: Depth::detect(), ascii: options.ascii };
    let mut app = App::new(context, theme);

    let mut screen = terminal::FullScreen::enter(sender, theme.depth)?;
    let played = loop {
        if let Err(error) = screen.terminal.draw(|frame| app.view(frame.buffer_mut())) {
            break Err(error);
        }
        let event = match app.next_redraw() {
            Some(wait) => events.recv_timeout(wait),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        match event {
            Ok(event) => app.update(event),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break Ok(()),
        }
        if app.is_done() {
            break Ok(());
        }
    };
    let farewell = app.close();
    drop(screen);
    played?;
    Ok(farewell.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?)
}
