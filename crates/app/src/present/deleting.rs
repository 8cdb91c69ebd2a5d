//! The ways to delete games, and the question that comes first.

use mastermind_play::storage::Deletion;

use super::Presenter;
use crate::input::{Command, Key};
use crate::route::Route;
use crate::screen::{Block, Control, Role, Tone};

const COST_OF_STARTING_AFRESH: &str =
    "All your games, statistics, lessons and drills are deleted for good. Your settings stay.";

impl Presenter<'_> {
    pub(super) fn ways_to_delete(&mut self) {
        let ways = [
            ("Delete a game", 'd', Command::Visit(0, Route::Deleting.into())),
            ("Start afresh", 'a', Command::AskToDelete(Deletion::Everything)),
        ];
        let buttons = ways.map(|(label, letter, command)| {
            let help = format!("{}; it asks first", label.to_lowercase());
            self.button(Role::KeyOnly, label, &help, Some(Key::Char(letter)), command).clone()
        });
        self.card("Your games", vec![Block::Buttons { buttons: buttons.into() }]);
    }

    pub(super) fn ask_to_delete(&mut self, deletion: Deletion) {
        let (question, cost, yes) = match deletion {
            Deletion::Everything => {
                ("Start afresh?".into(), COST_OF_STARTING_AFRESH.into(), "Delete all")
            }
            Deletion::Game { number, .. } => {
                (format!("Delete game {number}?"), self.cost_of_deleting(number), "Delete")
            }
        };
        self.ask(&question, &cost, Command::Dismiss, (yes, Command::Delete), "Keep");
        let advice = self.text(Tone::Plain, "To keep a copy, first run: mastermind export FILE");
        let is_terminal = self.is_terminal();
        let Some(dialog) = &mut self.screen.dialog else { return };
        if is_terminal {
            dialog.blocks.push(advice);
        } else {
            let export =
                Control::new(Role::Secondary, "Export your games first", None, Command::Export);
            dialog.blocks.push(Block::Buttons { buttons: vec![export] });
        }
    }

    fn cost_of_deleting(&self, number: i64) -> String {
        match self.place.page.series_of_game(number) {
            Some(mode) => {
                format!("Its whole {} is deleted with it. You cannot undo this.", mode.name())
            }
            None => "It is removed from your history and statistics. You cannot undo this.".into(),
        }
    }
}
