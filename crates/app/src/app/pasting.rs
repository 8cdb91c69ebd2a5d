//! What pasted text means on each page.

use mastermind_play::env::Env;
use mastermind_play::table::{Stage, Table};
use mastermind_text::clue_text::{self, Board, Pasted, ReadError};
use mastermind_text::words::error_sentence;

use super::double_press::DoublePressGuard;
use super::{App, Effect};
use crate::place::{Destination, Page, Place, Remark, TablePage};
use crate::route::{FormKind, Route};

impl App {
    pub(super) fn paste(&mut self, text: String, env: &mut Env) -> Option<Effect> {
        if self.screen(env).dialog.is_some() {
            return None;
        }
        self.place.remark = None;
        self.guard = DoublePressGuard::default();
        match &mut self.place.page {
            Page::Table(page) if matches!(page.table.stage(), Stage::Analysis(_)) => {
                self.paste_into_analysis(text, env);
            }
            Page::Table(_) => self.paste_at_table(text, env),
            Page::Menu(_) => return self.paste_into_menu(&text, env),
            Page::Form(form) => {
                let (line, typed) = form.typed.clone()?;
                let text = if form.kind == FormKind::Clues {
                    text
                } else {
                    mastermind_core::normalize(&text)
                };
                form.type_text(line, &(typed + &text));
            }
            Page::History(_)
            | Page::Stats(_)
            | Page::Calendar(_)
            | Page::Worksheet(_)
            | Page::Deleted
            | Page::Problem(_) => {}
        }
        None
    }

    /// Takes pasted text on the analysis board: a code is laid out, and clues become rows.
    fn paste_into_analysis(&mut self, text: String, env: &mut Env) {
        let Page::Table(page) = &mut self.place.page else { return };
        let rules = page.table.rules();
        let is_one_word = text.split_whitespace().count() == 1 && !text.contains(['=', ':', '#']);
        if is_one_word || rules.parse_code(&text).is_ok() {
            return self.paste_at_table(text, env);
        }
        // A single further row is read under this board's rules, so that a typo in it cannot start
        // another board.
        let is_one_row = !page.table.rows().is_empty()
            && text.trim().lines().count() == 1
            && text.matches(['=', ':']).count() == 1;
        let board = if is_one_row { Board::Given(rules) } else { Board::Usual(rules) };
        let read = clue_text::read(&text, board).map(|pasted| {
            if pasted.rules.pegs() == rules.pegs() {
                return pasted;
            }
            // The text has codes of another length, so it is read again without this board's colors.
            clue_text::read(&text, Board::Usual(env.preferences.rules)).unwrap_or(pasted)
        });
        self.place.remark = Some(match read {
            Ok(pasted) => {
                page.table.take_pasted(&pasted, env);
                page.selected = None;
                Remark::plain(pasted.summary())
            }
            Err(error) => Remark::refusal(error_sentence(&error)),
        });
    }

    /// Takes pasted text in a menu: a game ID, a token, a link, or the clues of a puzzle.
    fn paste_into_menu(&mut self, text: &str, env: &mut Env) -> Option<Effect> {
        let way_back = Some(self.place.page.as_way_back());
        let not_sent = match Route::address_in_message(text) {
            Ok(address) => return Some(Effect::Go(Destination::Address(address, way_back))),
            Err(cause) => cause,
        };
        let cause = match clue_text::read(text, Board::Usual(env.preferences.rules)) {
            Ok(pasted) => return self.analyze(&pasted),
            Err(error) if error != ReadError::NoClues && text.split_whitespace().count() > 1 => {
                error_sentence(&error)
            }
            Err(_) => not_sent,
        };
        self.place.remark = Some(Remark::refusal(cause));
        None
    }

    /// Opens an analysis board with the pasted rows.
    pub(super) fn analyze(&self, pasted: &Pasted) -> Option<Effect> {
        let table = Table::at_pasted(pasted);
        let place = Place {
            way_back: Some(self.place.page.as_way_back()),
            page: Page::Table(TablePage::new(table).into()),
            remark: Some(Remark::plain(pasted.summary())),
            ..Place::default()
        };
        Some(Effect::Go(Destination::Place(place.into())))
    }
}
