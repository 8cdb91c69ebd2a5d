//! The list of duels, and what a table says of its duel.

use mastermind_play::modes::duel::{ENDED_BY_FRIEND, LINK_LOST, Leg};
use mastermind_play::modes::friend;
use mastermind_play::storage::Stored;
use mastermind_play::table::{Action, DuelPause, Stage, Table};
use mastermind_play::token::{Played, Token};
use mastermind_text::words;

use super::Presenter;
use crate::input::{Command, Layer};
use crate::route::{FormKind, MenuKind, Route};
use crate::screen::{Block, Control, MenuEntry, MenuGroup, PrintOnExit, Role, Shield, Tone, Tool};

fn duel_entry((leg, latest): &(Leg, Stored)) -> MenuEntry {
    let game = &latest.record.game;
    let (state, about) = match (leg.is_own, game.outcome()) {
        (true, None) => (("your turn", Tone::Accent), leg.score_line()),
        (true, Some(_)) => {
            (("your turn to set a code", Tone::Accent), leg.after(game).score_line())
        }
        (false, _) => (
            ("your friend's turn", Tone::Quiet),
            format!("{}. Open it to send your turn again", leg.score_line()),
        ),
    };
    MenuEntry {
        state: Some((state.0.into(), state.1)),
        ..MenuEntry::to(&leg.duel_name(), &format!("{about}."), Route::Saved(latest.ticket.number))
    }
}

/// The menu entries of the duels. Duels that are waiting for the player come first.
fn duel_entries(duels: &[(Leg, Stored)]) -> impl Iterator<Item = MenuEntry> {
    let (own, friends): (Vec<_>, Vec<_>) = duels.iter().partition(|(leg, _)| leg.is_own);
    own.into_iter().chain(friends).map(duel_entry)
}

/// The state of a menu entry that leads to the duels, if one of them waits for the player.
pub(super) fn whose_turn(duels: &[(Leg, Stored)]) -> Option<(String, Tone)> {
    duels.iter().any(|(leg, _)| leg.is_own).then(|| ("your turn".into(), Tone::Accent))
}

pub(super) fn here_or_by_link(duels: &[(Leg, Stored)]) -> Vec<MenuGroup> {
    let here = MenuEntry::to(
        "Here",
        "One of you hides a code, and the other breaks it.",
        Route::NewGame(&friend::MODE),
    );
    let by_link = MenuEntry {
        state: whose_turn(duels),
        ..MenuEntry::to("By link", "Send a code, and get one back.", Route::Menu(MenuKind::Duels))
    };
    vec![MenuGroup::featured("Two ways to play", vec![here, by_link])]
}

pub(super) fn by_link(duels: &[(Leg, Stored)]) -> Vec<MenuGroup> {
    let ways = vec![
        MenuEntry::to(
            "Start a duel",
            "Take turns with one friend, and keep score.",
            Route::NewDuel,
        ),
        MenuEntry::to(
            "Make a challenge",
            "Send one code to as many friends as you like.",
            Route::Challenge,
        ),
        MenuEntry::to(
            "Open what a friend sent",
            "Paste a link or a game ID.",
            Route::Form(FormKind::GameId),
        ),
    ];
    let running =
        (!duels.is_empty()).then(|| MenuGroup::new("Your duels", duel_entries(duels).collect()));
    running.into_iter().chain([MenuGroup::new("New", ways)]).collect()
}

impl Presenter<'_> {
    /// Adds the notes and buttons beside a game of a duel. `friend` is the friend's game before it.
    pub(super) fn during_a_duel(
        &mut self,
        score: Leg,
        friend: Option<&Played>,
        is_untouched: bool,
        is_over: bool,
    ) {
        if is_untouched && score.round == 0 {
            self.say(Tone::Strong, "A friend challenges you to a duel.");
        }
        if let Some(friend) = friend.filter(|_| is_untouched) {
            self.say(Tone::Strong, friend.as_friends_game("your"));
            let games = vec![self.small_game("Your friend's game", friend, Vec::new())];
            self.screen.cards.retain(|card| card.blocks != [Block::Legend]);
            self.card("", vec![Block::Games { games }]);
        }
        if is_untouched || is_over {
            let task = if is_over {
                ""
            } else {
                "Break their code, and then set one for them. They score a point for each guess."
            };
            let standing = score.standing().unwrap_or_default();
            self.say(Tone::Plain, format!("{standing} {task}").trim());
        }
        if friend.is_some() {
            let (role, label) = if is_untouched {
                (Role::Secondary, "Replay")
            } else {
                (Role::Tool(Tool::Friend), "Replay your friend's game")
            };
            self.button(
                role,
                label,
                "replay your friend's last game",
                self.command_key('v'),
                Command::Watch,
            );
        }
    }

    pub(super) fn duel_pause(&mut self, pause: &DuelPause) {
        let (leg, board) = (pause.leg(), self.board());
        board.is_for_reading = true;
        // The shield is hidden, because a code above the last game's rows would be taken for the new code.
        if pause.last().is_some() || pause.is_end() {
            board.shield = Shield::Absent;
        }
        let (state, headline) = match pause {
            DuelPause::Sent(_) if self.is_terminal() => (
                "their turn",
                "Your code is set. Send this to your friend, and paste their answer into the menu.",
            ),
            DuelPause::Sent(_) => (
                "their turn",
                "Your code is set. Send this to your friend, and open the link that comes back.",
            ),
            DuelPause::LinkLost(_) => ("their turn", LINK_LOST),
            DuelPause::SideInDoubt(_) => return self.ask_whose_link(leg),
            DuelPause::Ended(_) => {
                ("ended", "The duel is over. Send this to your friend, so that they know.")
            }
            DuelPause::EndedByFriend(_) => ("ended", ENDED_BY_FRIEND),
            DuelPause::EndedElsewhere(_) => ("ended", "The duel is over."),
        };
        self.screen.title = format!("{}: {state}", leg.duel_name());
        self.say(Tone::Strong, headline);
        let last_game = pause.last().map(|last| match pause {
            DuelPause::EndedByFriend(_) => last.as_friends_game("your"),
            _ => last.as_last_game().into(),
        });
        if let Some(score) = pause.final_score().or(leg.standing()) {
            self.say(
                Tone::Plain,
                words::Sentence::join(last_game.into_iter().chain([score.into()]), " "),
            );
        }
        match pause.token_to_send() {
            Some(token) => self.offer_to_send(&token, pause),
            None => self.something_else(Role::Main),
        }
    }

    fn offer_to_send(&mut self, token: &Token, pause: &DuelPause) {
        if self.is_terminal() {
            self.say(Tone::Quiet, format!("Send: {token}"));
            self.say(Tone::Quiet, "It is also printed when you quit.");
            self.screen.print_on_exit = Some(PrintOnExit {
                text: format!("Send: {token}"),
                duel: Some(pause.leg().duel_name()),
            });
            self.sharing_button(
                "Copy the token",
                Command::Share(token.to_string(), token.address()),
            );
        } else {
            self.read_more(
                "For a friend who plays in a terminal",
                [self.note(Tone::Quiet, format!("Send: {token}"))],
            );
            let message = if pause.is_end() {
                "The result of our Mastermind duel:"
            } else {
                "Your turn in our Mastermind duel:"
            };
            self.sharing_button("Send the link", Command::Share(message.into(), token.address()));
        }
    }

    fn ask_whose_link(&mut self, leg: Leg) {
        self.screen.title = format!("{}: whose link?", leg.duel_name());
        self.say(
            Tone::Strong,
            "Did your friend send you this link, or did you make it on another device?",
        );
        self.button(
            Role::Secondary,
            "My friend sent it",
            "play this turn",
            self.command_key('f'),
            Action::LinkIsFromFriend,
        );
        self.button(
            Role::Secondary,
            "I made it",
            "send it to your friend",
            self.command_key('i'),
            Action::LinkIsMine,
        );
    }

    /// Adds the buttons that correct a mistake about whose link was opened, and the one that ends the duel.
    pub(super) fn duel_tools(&mut self, table: &Table) {
        match table.stage() {
            _ if table.has_unaccepted_turn() => {
                let (label, help) = ("I made this link myself", "leave this turn to your friend");
                let own = self
                    .button(
                        Role::Tool(Tool::Friend),
                        label,
                        help,
                        self.command_key('!'),
                        Action::LinkIsMine,
                    )
                    .clone();
                let buttons = vec![Control { role: Role::Secondary, ..own }];
                self.card("", vec![Block::Buttons { buttons }]);
                return;
            }
            Stage::DuelPause(
                DuelPause::SideInDoubt(_)
                | DuelPause::Ended(_)
                | DuelPause::EndedByFriend(_)
                | DuelPause::EndedElsewhere(_),
            ) => {
                // The score line is dropped, because the score here is either final or may be the wrong
                // way round.
                return self.screen.about.clear();
            }
            Stage::DuelPause(DuelPause::Sent(_)) if table.caveat().is_some() => {
                let (label, help) = ("My friend sent me this link", "play this turn after all");
                self.button(
                    Role::Tool(Tool::Friend),
                    label,
                    help,
                    self.command_key('!'),
                    Action::LinkIsFromFriend,
                );
            }
            _ => {}
        }
        let role = if matches!(table.stage(), Stage::Turn(_)) {
            Role::Tool(Tool::GiveUp)
        } else {
            Role::Secondary
        };
        let (label, help) = ("End the duel", "end the duel; it asks first");
        self.button(role, label, help, self.command_key('-'), Command::Show(Layer::EndDuel));
        if self.place.shows(Layer::EndDuel) {
            let cost = "It leaves your list, and you get a link with the result for your friend. Your games stay in the history.";
            self.ask(
                "End the duel?",
                cost,
                Command::Hide(Layer::EndDuel),
                ("End it", Action::EndDuel.into()),
                "Keep playing",
            );
        }
    }
}
