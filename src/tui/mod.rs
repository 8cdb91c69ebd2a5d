//! The full-screen board: a view of `mastermind-play`, with no rules of its own.
//!
//! An [`Event`] becomes an [`input::Input`], the current screen's `update` changes its state, and
//! its `view` draws that state and notes what can be clicked. Solver work is a job on another
//! thread, whose result comes back as one more event.

mod app;
mod context;
mod draw;
mod input;
mod jobs;
mod paste;
mod screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use mastermind_core::{GameId, Rules};
use mastermind_play::{Env, Start};

use crate::palette::Depth;
use crate::{tty, wrap};
use app::{App, Event};
use context::Context;
use draw::Theme;
use jobs::Jobs;

/// The pause before each of the computer's guesses, so that a person can follow them.
const PACE: Duration = Duration::from_millis(600);
const CANNOT_START: &str = "cannot start the full-screen board; try the console game, `mastermind`";

#[derive(Debug)]
pub struct Options {
    /// The rules from flags, which take the place of the remembered ones.
    pub rules: Option<Rules>,
    /// The game to open on, in place of the menu.
    pub game: Option<GameId>,
    pub ascii: bool,
}

pub fn run(env: Env, options: Options) -> Result<()> {
    let is_capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    ensure!(
        std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && is_capable,
        "the full-screen board needs a terminal; the console game, `mastermind`, works anywhere"
    );
    let (sender, events) = channel();
    let to_app = sender.clone();
    let jobs = Jobs::new(PACE, move |finished| _ = to_app.send(Event::Finished(finished)))
        .context(CANNOT_START)?;
    let theme = Theme { depth: Depth::detect(), ascii: options.ascii };
    let mut app =
        App::new(Context::new(env, options.rules), jobs, theme, options.game.map(Start::Id));

    let mut screen = terminal::FullScreen::enter(sender, theme.depth).context(CANNOT_START)?;
    let played = loop {
        if let Err(error) = screen.draw(|buffer| app.view(buffer)) {
            break if tty::has_closed() { Ok(()) } else { Err(error) };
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
        if let Some(text) = app.take_copied() {
            terminal::copy(&text);
        }
        if app.is_done() {
            break Ok(());
        }
    };
    let farewell = app.close();
    drop(screen);
    played?;
    let mut farewell = farewell.into_iter().map(wrap::for_stdout);
    Ok(farewell.try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?)
}
