//! Duels, and a friend's game.

use super::{
    Block, Control, Keepsake, MenuEntry, MenuGroup, Presenter, Role, Row, Shield, SmallGame, Tone,
};
use crate::app::place::TablePage;
use crate::app::{Command, Layer, WayBack};
use crate::duel::Leg;
use crate::token::{DUEL, DuelTurn, Played, Token};
use crate::{Action, Contender, Mode, ReplayView, Stage, Stored, Table, report, words};

/// The home screen lists this many duels, and leads to the others.
const DUELS_AT_HOME: usize = 2;

pub(super) fn duel_title(leg: Leg) -> String {
    format!("{}: game {}", leg.name(), u64::from(leg.round) + 1)
}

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
        ..MenuEntry::to(
            &leg.name(),
            &format!("{about}."),
            &format!("saved={}", latest.ticket.number),
        )
    }
}

/// Those that wait for the player come first.
fn duel_entries(duels: &[(Leg, Stored)]) -> impl Iterator<Item = MenuEntry> {
    let (own, friends): (Vec<_>, Vec<_>) = duels.iter().partition(|(leg, _)| leg.is_own);
    own.into_iter().chain(friends).map(duel_entry)
}

pub(super) fn duels_at_home(duels: &[(Leg, Stored)]) -> Option<MenuGroup> {
    let mut entries = Vec::from_iter(duel_entries(duels).take(DUELS_AT_HOME));
    if duels.len() > DUELS_AT_HOME {
        entries.push(MenuEntry::to("All duels", &format!("You have {}.", duels.len()), "duels"));
    }
    (!entries.is_empty()).then(|| MenuGroup::featured("Duels", entries))
}

pub(super) fn all_duels(duels: &[(Leg, Stored)]) -> Vec<MenuGroup> {
    let new = MenuEntry::to("Start a duel", "Set a code, and send it to a friend.", DUEL);
    vec![MenuGroup::new("Duels", duel_entries(duels).chain([new]).collect())]
}

impl Presenter<'_> {
    fn small_game(&self, title: &str, played: &Played, figures: Vec<String>) -> SmallGame {
        let rows = played.game.rows().iter().map(|&row| Row::of(self.rules, row));
        SmallGame { title: title.into(), figures, rows: rows.collect() }
    }

    /// What a friend has to do with the game that is being played, or has just ended.
    pub(super) fn beside_a_friend(&mut self, table: &Table) {
        let is_over = matches!(table.stage(), Stage::Over(_));
        let is_untouched = table.rows().is_empty() && !is_over;
        match (table.score_of_duel(), table.friends_game()) {
            (Some(score), friend) => {
                if is_untouched && score.round == 0 {
                    self.say(Tone::Strong, "A friend challenges you to a duel.");
                }
                if let Some(friend) = friend.filter(|_| is_untouched) {
                    self.say(Tone::Strong, words::friends_ending(friend, "your"));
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
                        (Role::Near, "Replay")
                    } else {
                        (Role::Far, "Replay your friend's game")
                    };
                    self.button(
                        role,
                        label,
                        "replay your friend's last game",
                        self.letter('v'),
                        Command::Watch,
                    );
                }
            }
            (None, Some(_)) if !is_over => {
                let (label, help) =
                    ("Watch your friend's game", "watch your friend's game now; it asks first");
                let ask = Command::Show(Layer::Spoiler);
                let watch = self.button(Role::Far, label, help, self.letter('!'), ask).clone();
                if self.place.shows(Layer::Spoiler) {
                    let cost = "It shows the code, so your own game will count as assisted.";
                    self.ask(
                        "Watch your friend's game?",
                        cost,
                        Layer::Spoiler,
                        ("Show it", Command::Watch),
                        "Play first",
                    );
                }
                if is_untouched {
                    self.say(Tone::Accent, "A friend has sent you their game. Play the same code first, and then see both side by side.");
                    let button = Control {
                        role: Role::Near,
                        label: "I know the code: show their game".into(),
                        ..watch
                    };
                    self.card("", vec![Block::Buttons { buttons: vec![button] }]);
                }
            }
            (None, _) => {}
        }
    }

    /// The code is set, and the friend has to get it.
    pub(super) fn sent(&mut self, turn: &DuelTurn) {
        let (leg, token) = (turn.leg.mirrored(), Token::Duel(turn.clone()));
        self.screen.title = format!("{}: their turn", leg.name());
        let board = self.board();
        board.is_for_reading = true;
        // Above the last game's rows, a code would be taken for the new one.
        if turn.last.is_some() {
            board.shield = Shield::Absent;
        }
        let then = if self.is_terminal() {
            "paste their answer into the menu"
        } else {
            "open the link that comes back"
        };
        self.say(Tone::Strong, format!("Your code is set. Send this to your friend, and {then}."));
        let result = turn.last.as_ref().map(|last| {
            format!("Your last game: {}. ", words::result(&last.game, Mode::Challenge))
        });
        if let Some(standing) = leg.standing() {
            self.say(Tone::Plain, format!("{}{standing}", result.unwrap_or_default()));
        }
        self.say(Tone::Quiet, format!("Send: {token}"));
        if self.is_terminal() {
            self.say(Tone::Quiet, "It is also printed when you quit.");
            self.screen.keepsake =
                Some(Keepsake { text: format!("Send: {token}"), duel: Some(leg.name()) });
            self.sharing_button(
                "Copy the token",
                Command::Share(token.to_string(), token.address()),
            );
        } else {
            self.sharing_button(
                "Send the link",
                Command::Share("Your turn in our Mastermind duel:".into(), token.address()),
            );
            self.something_else(Role::Near);
        }
    }

    pub(super) fn replay(&mut self, page: &TablePage, replay: &ReplayView<'_>) {
        let (rules, friend) = (self.rules, &replay.friend.played);
        self.screen.title = "Your friend's game".into();
        self.screen.about = rules.to_string();
        self.board().reveal(rules, friend.game.secret());
        self.board().is_for_reading = !replay.is_running;
        if replay.is_running {
            self.say(Tone::Plain, "This is how your friend played, row by row.");
            self.main_button("Skip to the end", Action::Hurry);
            return;
        }
        self.board().ending = Some(Tone::Strong);
        self.say(Tone::Strong, words::friends_ending(friend, "the"));
        match self.place.behind {
            Some(WayBack::Review | WayBack::Game) => {
                _ = self.main_button("Back to your game", Command::Back)
            }
            _ => self.something_else(Role::Main),
        }
        self.button(Role::Near, "Again", "replay it row by row", self.letter('v'), Action::Next);
        if page.table.job().is_some() {
            self.screen.busy = Some("Reviewing".into());
        }
        if let Some(own) = replay.own {
            self.say(Tone::Plain, report::comparison(own, replay.friend));
            let side = |title, side: &Contender| {
                self.small_game(title, &side.played, report::in_short(side))
            };
            let games = vec![side("Your friend", replay.friend), side("You", own)];
            self.card("", vec![Block::Games { games }]);
        }
        if let Some(review) = page.table.review() {
            self.review(page, review);
        }
    }
}
