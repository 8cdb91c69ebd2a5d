//! Entering a game ID.

use mastermind_play::{Start, find_game_id, words};
use ratatui::layout::Rect;

use crate::tui::context::Context;
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Tone};
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Next, Route, Screen};

/// The longest ID, with its hyphens, has 19.
const MOST_LETTERS: usize = 24;

#[derive(Default)]
pub struct GameIdScreen {
    typed: String,
    refusal: Option<String>,
}

impl GameIdScreen {
    fn play(&mut self, text: &str) -> Next {
        match find_game_id(text) {
            Ok(id) => Next::Open(Route::Table(Start::Id(id))),
            Err(error) => {
                self.refusal = Some(format!("{}.", words::capitalize(&error.to_string())));
                Next::Stay
            }
        }
    }
}

impl Screen for GameIdScreen {
    fn update(&mut self, input: Input, _: &mut Context) -> Next {
        self.refusal = None;
        match input {
            Input::Key(Key::Esc) => return Next::Menu,
            Input::Key(Key::Enter) => return self.play(&self.typed.clone()),
            Input::Paste(text) => return self.play(&text),
            Input::Key(Key::Backspace) => _ = self.typed.pop(),
            Input::Key(Key::Char(letter))
                if self.takes_letter(letter) && self.typed.len() < MOST_LETTERS =>
            {
                self.typed.push(letter.to_ascii_uppercase());
            }
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, canvas: &mut Canvas<'_>, body: Rect, _: &Context) {
        let mut column = chrome::page(canvas, body, "Play a game ID", (52, 10));
        column.text(canvas, "Type or paste the ID that a friend sent you.", Tone::Plain);
        column.gap();
        column.text(canvas, &format!("▸ {}_", self.typed), Tone::Strong);
        column.gap();
        match &self.refusal {
            Some(refusal) => column.text(canvas, refusal, Tone::Bad),
            None => column.text(canvas, "It looks like M8RA-4JSW-XCYX.", Tone::Quiet),
        }
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::key(Key::Enter, "play", "play this game"),
            Binding::key(Key::Backspace, "erase", "take a letter back"),
            Binding::key(Key::Esc, "menu", "back to the menu"),
        ]
    }

    fn takes_letter(&self, letter: char) -> bool {
        letter.is_ascii_alphanumeric() || letter == '-'
    }
}
