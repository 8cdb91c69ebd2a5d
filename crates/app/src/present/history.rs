//! The list of past games.

use mastermind_play::storage::{Deletion, Stored};
use mastermind_text::words;

use super::{Presenter, listing};
use crate::input::{Command, Key};
use crate::place::{HistoryPage, MOST_LISTED};
use crate::route::Route;
use crate::screen::{Body, ListedGame, Role, Tone};

impl Presenter<'_> {
    pub(super) fn history(&mut self, page: &HistoryPage) {
        self.screen.title =
            if page.is_for_deleting { "Choose a game to delete" } else { "History" }.into();
        let games: Vec<_> = page
            .games
            .iter()
            .enumerate()
            .map(|(line, stored)| self.listed(page, line, stored))
            .collect();
        let selected = page.selected_line();
        match games.len() {
            0 => self.say(Tone::Plain, "No games yet. Start one from the menu."),
            MOST_LISTED => self.say(
                Tone::Quiet,
                format!(
                    "The latest {MOST_LISTED} games. A star marks one with hints or the coach."
                ),
            ),
            _ if page.games.iter().any(|game| game.record.assisted) => {
                self.say(Tone::Quiet, "A star marks a game with hints or the coach.")
            }
            _ => {}
        }
        if !self.is_terminal() && !page.is_for_deleting {
            self.say(
                Tone::Quiet,
                "One file moves all your games to another device, or to the terminal.",
            );
            self.button(Role::Secondary, "Export", "", None, Command::Export);
            self.button(Role::Secondary, "Import", "", None, Command::Import);
        }
        if let Some(stored) = page.games.get(selected).filter(|_| self.is_terminal()) {
            let (label, help) = match stored.record.game.outcome() {
                _ if page.is_for_deleting => ("Delete", "delete it; it asks first"),
                None => ("Resume", "go on with it"),
                Some(_) => ("Review", "review it"),
            };
            self.bind_list_keys(selected, games.len(), "Choose", "choose a game");
            self.button(
                Role::KeyOnly,
                label,
                help,
                Some(Key::Enter),
                games[selected].command.clone(),
            );
        }
        self.screen.body = Body::Games { heading: listing::heading(), games, selected };
    }

    fn listed(&self, page: &HistoryPage, line: usize, stored: &Stored) -> ListedGame {
        let cells = listing::cells(stored, &*self.env.clock);
        ListedGame {
            title: format!("{}. {}", cells.number, words::capitalize(&cells.mode)),
            details: format!(
                "{} · {} · {}",
                cells.day,
                words::board_name(stored.record.game.rules()),
                cells.time
            ),
            line: cells.line(),
            command: match page.is_for_deleting {
                true => Command::AskToDelete(Deletion::of(stored)),
                false => Command::Visit(line, Route::Saved(stored.ticket.number).into()),
            },
            result: cells.result,
        }
    }
}
