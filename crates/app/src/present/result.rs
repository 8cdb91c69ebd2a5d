//! What stands beside a game that has just ended, until the player asks for its review.

use mastermind_coach::report;
use mastermind_core::Clue;
use mastermind_play::table::{Over, Table};
use mastermind_text::words::{self, Sentence};

use super::Presenter;
use crate::input::{Command, Layer};
use crate::place::TablePage;
use crate::route::Route;
use crate::screen::{Block, Role, Tone};

impl Presenter<'_> {
    /// Shows the skill, the streak and the spread of the player's wins, and offers the review.
    pub(super) fn result(&mut self, page: &TablePage, over: &Over<'_>) {
        if over.is_reviewed {
            let (help, key) = ("see what each move was worth", self.command_key('r'));
            self.button(Role::Secondary, "Review", help, key, Command::Show(Layer::Review));
        }
        if let Some(skill) = over.review.and_then(report::skill) {
            self.say(Tone::Plain, skill);
        }
        if let Some(stats) = page
            .stats
            .as_ref()
            .filter(|stats| stats.games.won > 0 && !self.vocabulary.is_for_children())
        {
            let mut wins = super::stats::wins_chart(stats);
            // Most players never win in one or two, and a phone has no room for those empty bars.
            let unused = stats.distribution.iter().take_while(|&&wins| wins == 0).count();
            wins.bars.drain(..unused);
            wins.marked = page
                .table
                .rows()
                .len()
                .checked_sub(unused + 1)
                .filter(|_| over.player_won == Some(true));
            if stats.streak > 1 {
                self.say(Tone::Accent, format!("That is {} wins in a row.", stats.streak));
            }
            self.card("", vec![Block::Chart(wins)]);
        }
    }

    /// After a loss, points at the row that came nearest to the code.
    pub(super) fn say_how_near(&mut self, rows: &[Clue]) {
        let blacks = |&row: &usize| rows[row].feedback().black();
        if let Some(row) =
            (0..rows.len()).max_by_key(blacks).filter(|row| 2 * blacks(row) >= self.rules.pegs())
        {
            let (right, all) =
                (words::number(blacks(&row) as u64), words::number(self.rules.pegs() as u64));
            let remark = format!("So near: row {} had {right} of the {all} in place.", row + 1);
            let remark = Sentence::from(remark).citing(row, Vec::new());
            self.board().light(&remark);
            self.say(Tone::Plain, remark);
        }
    }

    /// Says when the next daily comes, and leads to the other one of today.
    pub(super) fn other_daily(&mut self, table: &Table) {
        let (this, label, other) = match table.puzzle() {
            Some(_) => ("puzzle", "Today's code", Route::Daily(None)),
            None => ("code", "Today's puzzle", Route::DailyPuzzle(None)),
        };
        let (help, key) = (format!("play {}", label.to_lowercase()), self.command_key('o'));
        let button =
            self.button(Role::KeyOnly, label, &help, key, Command::Replace(other.into())).clone();
        let next = self.text(Tone::Quiet, format!("The next daily {this} comes at midnight."));
        self.card("", vec![next, Block::Buttons { buttons: vec![button] }]);
    }
}
