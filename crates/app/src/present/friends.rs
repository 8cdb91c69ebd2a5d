//! A friend's game: before the player has played the same code, and beside the player's own.

use mastermind_play::table::{Action, Contender, ReplayView, Stage, Table};
use mastermind_play::token::Played;
use mastermind_text::words;

use super::Presenter;
use crate::input::{Command, Layer};
use crate::place::{TablePage, WayBack};
use crate::screen::{Block, Control, Role, Row, SmallGame, Tone, Tool};

impl Presenter<'_> {
    pub(super) fn small_game(
        &self,
        title: &str,
        played: &Played,
        figures: Vec<String>,
    ) -> SmallGame {
        let rows = played.game.rows().iter().map(|&row| Row::of(self.rules, row));
        SmallGame { title: title.into(), figures, rows: rows.collect() }
    }

    /// Adds the notes and buttons about a friend's part in the game that is being played or has just ended.
    pub(super) fn beside_a_friend(&mut self, table: &Table) {
        let is_over = matches!(table.stage(), Stage::Over(_));
        let is_untouched = table.rows().is_empty() && !is_over;
        match (table.leg_with_current_score(), table.friends_game()) {
            (Some(score), friend) => self.during_a_duel(score, friend, is_untouched, is_over),
            (None, Some(_)) if !is_over => {
                let (label, help) =
                    ("Watch your friend's game", "watch your friend's game now; it asks first");
                let ask = Command::Show(Layer::Spoiler);
                let watch = self
                    .button(Role::Tool(Tool::Friend), label, help, self.command_key('!'), ask)
                    .clone();
                if self.place.shows(Layer::Spoiler) {
                    let cost = "It shows the code, so your own game will count as assisted.";
                    self.ask(
                        "Watch your friend's game?",
                        cost,
                        Command::Hide(Layer::Spoiler),
                        ("Show it", Command::Watch),
                        "Play first",
                    );
                }
                if is_untouched {
                    self.say(Tone::Accent, "A friend has sent you their game. Play the same code first, and then see both side by side.");
                    let button = Control {
                        role: Role::Secondary,
                        label: "I know the code: show their game".into(),
                        ..watch
                    };
                    self.card("", vec![Block::Buttons { buttons: vec![button] }]);
                }
            }
            (None, _) => {}
        }
    }

    pub(super) fn replay(&mut self, page: &TablePage, replay: &ReplayView<'_>) {
        let (rules, friend) = (self.rules, &replay.friend.played);
        self.screen.title = "Your friend's game".into();
        self.screen.about = words::board(rules);
        self.board().reveal(rules, friend.game.secret());
        self.board().is_for_reading = !replay.is_running;
        if replay.is_running {
            self.say(Tone::Plain, "This is how your friend played, row by row.");
            self.main_button("Skip to the end", Action::Hurry);
            return;
        }
        self.board().ending = Some(Tone::Strong);
        self.say(Tone::Strong, friend.as_friends_game("the"));
        match self.place.way_back {
            Some(WayBack::Review | WayBack::Game) => {
                _ = self.main_button("Back to your game", Command::Back)
            }
            _ => self.something_else(Role::Main),
        }
        self.button(
            Role::Secondary,
            "Again",
            "replay it row by row",
            self.command_key('v'),
            Action::Next,
        );
        if page.table.job().is_some() {
            self.screen.busy = Some("Reviewing".into());
        }
        if let Some(own) = replay.own {
            self.say(Tone::Plain, own.compared_with(replay.friend));
            let side =
                |title, side: &Contender| self.small_game(title, &side.played, side.in_short());
            let games = vec![side("Your friend", replay.friend), side("You", own)];
            self.card("", vec![Block::Games { games }]);
        }
        if let Some(review) = page.table.review() {
            self.review(page, review);
        }
    }
}
