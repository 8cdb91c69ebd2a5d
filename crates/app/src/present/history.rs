//! The list of past games.

use mastermind_play::storage::Stored;
use mastermind_text::words;

use super::{Presenter, listing};
use crate::input::{Command, Key};
use crate::place::{HistoryPage, MOST_LISTED};
use crate::route::Route;
use crate::screen::{Body, ListedGame, Role, Tone};

impl Presenter<'_> {
    pub(super) fn history(&mut self, page: &HistoryPage) {
        self.screen.title = "History".into();
        let games: Vec<_> =
            page.games.iter().enumerate().map(|(line, stored)| self.listed(line, stored)).collect();
        let selected = page.selected_line();
        match games.len() {
            0 => self.say(Tone::Plain, "No games yet. Start one from the menu."),
            MOST_LISTED => self.say(
                Tone::Quiet,
                format!("The latest {MOST_LISTED} games. A star marks an assisted one."),
            ),
            _ => self.say(Tone::Quiet, "A star marks an assisted game."),
        }
        if !self.is_terminal() {
            self.say(
                Tone::Quiet,
                "One file moves all your games to another device, or to the terminal.",
            );
            self.button(Role::Secondary, "Export", "", None, Command::Export);
            self.button(Role::Secondary, "Import", "", None, Command::Import);
        } else if let Some(stored) = page.games.get(selected) {
            let label = if stored.record.game.outcome().is_none() { "Resume" } else { "Review" };
            self.bind_list_keys(selected, games.len(), "Choose", "choose a game");
            self.button(
                Role::KeyOnly,
                label,
                "review it, or go on with it",
                Some(Key::Enter),
                games[selected].command.clone(),
            );
        }
        self.screen.body = Body::Games { heading: listing::heading(), games, selected };
    }

    fn listed(&self, line: usize, stored: &Stored) -> ListedGame {
        let cells = listing::cells(stored, &*self.env.clock);
        ListedGame {
            title: format!("{}. {}", cells.number, words::capitalize(&cells.mode)),
            details: format!("{} · {} · {}", cells.day, cells.rules, cells.time),
            line: cells.line(),
            command: Command::Visit(line, Route::Saved(stored.ticket.number).into()),
            result: cells.result,
        }
    }
}
