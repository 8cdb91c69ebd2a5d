//! The full-screen board. It draws the screens of `mastermind-app`, which decides every word and what
//! each key means.
//!
//! Each [`Event`] becomes an input of the app. Drawing a screen also notes what can be clicked. Solver
//! work is a job on another thread, whose result comes back as one more event.

mod draw;
mod input;
mod jobs;
mod paste;
mod terminal;
#[cfg(test)]
mod tests;
mod window;

use std::io::{IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use draw::Theme;
use jobs::Jobs;
use mastermind_core::{GameId, Rules};
use mastermind_play::env::Env;
use window::{Event, Window};

use crate::palette::Depth;
use crate::{tty, wrap};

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
    let to_window = sender.clone();
    let jobs = Jobs::new(PACE, move |finished| _ = to_window.send(Event::Finished(finished)))
        .context(CANNOT_START)?;
    let theme = Theme { depth: Depth::detect(), ascii: options.ascii };
    let mut window = Window::new(env, options.rules, options.game, jobs, theme);

    let mut screen = terminal::FullScreen::enter(sender, theme.depth).context(CANNOT_START)?;
    let played = loop {
        if let Err(error) = screen.draw(|buffer| window.view(buffer)) {
            break if tty::has_closed() { Ok(()) } else { Err(error) };
        }
        let event = match window.next_redraw() {
            Some(wait) => events.recv_timeout(wait),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        match event {
            Ok(event) => window.update(event),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break Ok(()),
        }
        if let Some(text) = window.take_copied() {
            terminal::copy(&text);
        }
        if window.is_done() {
            break Ok(());
        }
    };
    // The ending is announced here, because a closed terminal can be noticed before its SIGHUP arrives.
    tty::begin_to_end();
    let farewell = window.close();
    drop(screen);
    played?;
    let mut farewell = farewell.into_iter().map(wrap::for_stdout);
    Ok(farewell.try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?)
}
