//! A game that is over, and a challenge that is ready to be sent.

use mastermind_core::GameId;
use mastermind_play::table::{Action, Over, Table};
use mastermind_text::words;

use super::Presenter;
use crate::input::{Command, Key, Layer};
use crate::place::TablePage;
use crate::route::Route;
use crate::screen::{Block, Dialog, PrintOnExit, Role, Tone};

impl Presenter<'_> {
    pub(super) fn ending(&mut self, page: &TablePage, over: &Over<'_>) {
        let (table, rules) = (&page.table, self.rules);
        let tone = match over.player_won {
            Some(true) => Tone::Good,

            Some(false) | None => Tone::Strong,
        };
        // A verdict would spoil the moment, so it waits until the player asks for it.
        let is_coached = self.env.preferences.coach || table.is_practice();
        let shows_review = over.is_reviewed && (is_coached || self.place.shows(Layer::Review));
        let board = self.board();
        board.reveal(rules, over.secret);
        board.ending = Some(tone);
        board.is_for_reading = shows_review || table.puzzle().is_some();

        let is_for_children = self.vocabulary.is_for_children();
        let time = words::clock(table.elapsed(&*self.env.clock).unwrap_or_default());
        self.screen.about = if is_for_children { String::new() } else { format!("Time {time}") };
        self.say(tone, &over.ending);
        if over.player_won == Some(false) && table.puzzle().is_none() && !shows_review {
            self.say_how_near(table.rows());
        }
        if let Some(remark) = over.remark {
            self.say(Tone::Warning, remark);
        }
        if let Some(series) = table.series() {
            self.say(Tone::Strong, series.standing());
        }
        if !self.ladder_after_game(page, over.player_won == Some(true)) {
            self.buttons_to_go_on(table, over);
        }
        match over.review {
            Some(review) if shows_review => {
                self.review(page, review);
                if let Some(id) = over.id {
                    self.card(
                        "",
                        vec![self.text(
                            Tone::Quiet,
                            format!("Others can play this code with the game ID {id}."),
                        )],
                    );
                }
            }
            _ if !shows_review && table.puzzle().is_none() => self.result(page, over),
            None if table.job().is_some() => self.screen.busy = Some("Reviewing".into()),
            _ => self.way_to_solution(page, over),
        }
        if let Some(series) = table.series() {
            self.scoreboard(table, series);
        }
        if table.day() == Some(self.env.clock.today()) {
            self.other_daily(table);
        }
        if (!is_for_children || over.result.is_some() || table.day().is_some())
            && table.leg().is_none()
        {
            self.share(table, over);
        }
    }

    fn buttons_to_go_on(&mut self, table: &Table, over: &Over<'_>) {
        match table.offer() {
            _ if table.is_practice() => _ = self.main_button("Back to the review", Command::Back),
            _ if table.friends_game().is_some() && table.leg().is_none() => {
                self.main_button("See your friend's game", Command::Watch);
            }
            Some(offer) => _ = self.main_button(offer.label(), Action::Next),
            // In a browser, the main button is left for sharing the grid.
            None if !over.share.is_empty() && !self.is_terminal() => {}
            None => self.something_else(Role::Main),
        }
    }

    pub(super) fn something_else(&mut self, role: Role) {
        let command = self.menu_command();
        self.button(
            role,
            "Play something else",
            "go to the menu",
            (role == Role::Main).then_some(Key::Enter),
            command,
        );
    }

    /// Shows the steps that lead to a puzzle's answer, in place of a review.
    fn way_to_solution(&mut self, page: &TablePage, over: &Over<'_>) {
        self.step_card(over.reasoning, over.reasoning.len(), page.selected.unwrap_or(0));
        self.read_steps(over.reasoning);
    }

    fn share(&mut self, table: &Table, over: &Over<'_>) {
        let address = match (&over.result, table.day(), over.id) {
            (Some(result), ..) => result.address(),
            (_, Some(day), _) => Route::DailyPuzzle(Some(day)).into(),
            (.., Some(id)) => Route::GameId(id).into(),
            _ if table.puzzle().is_some() => {
                return self.puzzle_link(Role::Secondary, "Share", table.rows());
            }
            _ => return,
        };
        if let Some(id) = over.id.filter(|_| over.share.is_empty()) {
            return self.share_button(
                "Challenge a friend",
                "Can you break this Mastermind code?",
                id,
                address,
            );
        }
        // A terminal knows of no site, so its text has the token in place of a link.
        let token = over
            .result
            .as_ref()
            .filter(|_| self.is_terminal())
            .map(|token| format!("Result: {token}"));
        let lines = Vec::from_iter(over.share.iter().cloned().chain(token));
        let grid = lines.join("\n");
        let share = Command::Share(grid.clone(), address);
        let label = if self.is_terminal() { "Copy grid" } else { "Share" };
        self.sharing_button(label, share.clone());
        self.screen.print_on_exit = Some(PrintOnExit { text: grid, duel: None });
        if self.is_terminal() && self.place.shows(Layer::Grid) {
            let mut blocks: Vec<Block> =
                lines.iter().map(|line| self.text(Tone::Plain, &**line)).collect();
            blocks.push(match &self.place.remark {
                Some(copied) => self.text(copied.tone, &*copied.text),
                None => {
                    self.text(Tone::Quiet, "Press c to copy it. It is also printed when you quit.")
                }
            });
            let footer = "any other key closes this".into();
            let close = Command::Hide(Layer::Grid);
            self.open_dialog(Dialog {
                title: "To send to friends".into(),
                blocks,
                controls: Vec::new(),
                footer,
                close,
            });
            self.bind(Key::Char('c'), share);
        }
    }

    /// Adds the button that shares a game: a browser sends an invitation with a link, and a terminal
    /// copies the ID.
    fn share_button(&mut self, label: &str, invitation: &str, id: GameId, address: String) {
        if self.is_terminal() {
            self.sharing_button("Copy the ID", Command::Share(id.to_string(), address));
        } else {
            self.sharing_button(label, Command::Share(invitation.into(), address));
        }
    }

    /// Adds a button for `share`, which becomes the main button if the screen has none yet.
    pub(super) fn sharing_button(&mut self, label: &str, share: Command) {
        if self.screen.controls.iter().any(|control| control.role == Role::Main) {
            self.button(
                Role::Secondary,
                label,
                &label.to_lowercase(),
                self.command_key('c'),
                share,
            );
        } else {
            self.bind(Key::Char('c'), share.clone());
            self.main_button(label, share);
        }
    }

    pub(super) fn challenge(&mut self, id: GameId) {
        self.screen.title = "Your challenge is ready".into();
        self.board().is_for_reading = true;
        self.say(Tone::Strong, format!("Game ID: {id}"));
        if self.is_terminal() {
            let command = format!("mastermind --game {id}");
            self.say(Tone::Plain, "Send it to a friend, who pastes it into the menu or runs:");
            self.say(Tone::Plain, &*command);
            self.say(Tone::Quiet, "It is also printed when you quit.");
            let text = format!("Game ID: {id}\nYour friend plays it with: {command}");
            self.screen.print_on_exit = Some(PrintOnExit { text, duel: None });
        } else {
            self.say(Tone::Plain, "Send the link to as many friends as you like.");
            self.something_else(Role::Secondary);
        }
        self.share_button(
            "Send the link",
            "Can you break my Mastermind code?",
            id,
            Route::GameId(id).into(),
        );
    }
}
