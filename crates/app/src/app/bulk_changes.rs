//! Exporting, importing and deleting stored games.

use mastermind_play::env::Env;
use mastermind_play::storage::Deletion;
use mastermind_play::storage::export::{self, ImportError};
use mastermind_text::words::error_sentence;

use super::{App, Effect};
use crate::place::Remark;

impl App {
    pub(super) fn export(&mut self, env: &mut Env) -> Option<Effect> {
        match export::export(env.saves.storage()) {
            Ok(text) => return Some(Effect::Export(text)),
            Err(error) => self.place.remark = Some(Remark::refusal(error_sentence(&error))),
        }
        None
    }

    pub(super) fn import(&mut self, bytes: f64, text: &str, env: &mut Env) {
        let imported = if bytes > export::MOST_BYTES as f64 {
            Err(ImportError::TooLarge)
        } else {
            export::import(text, env.saves.storage())
        };
        self.place.remark = Some(match imported {
            Ok(imported) => Remark::if_stored(imported.to_string(), "This file was not imported."),
            Err(error) => Remark::refusal(format!("This file was not imported: {error}.")),
        });
        self.reload(env);
    }

    pub(super) fn delete(&mut self, deletion: Deletion, env: &mut Env) {
        let success = match deletion {
            Deletion::Game { number, .. } => match self.place.page.series_of_game(number) {
                Some(mode) => format!("The {} is deleted.", mode.name()),
                None => format!("Game {number} is deleted."),
            },
            Deletion::Everything => "All your games are deleted. You start afresh.".into(),
        };
        self.place.remark = Some(match deletion.carry_out(env.saves.storage()) {
            Ok(()) => Remark::if_stored(success, "No game was deleted."),
            Err(error) => Remark::refusal(format!("No game was deleted: {error}.")),
        });
        self.reload(env);
    }
}
