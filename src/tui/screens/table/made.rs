//! A challenge that is ready to be sent.

use mastermind_core::GameId;
use mastermind_play::View;
use ratatui::layout::Rect;

use super::ui::{Intent, Ui};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Tone};
use crate::tui::input::{Input, Key};

pub fn lines(id: GameId) -> [String; 2] {
    [format!("Game ID: {id}"), format!("Your friend plays it with: mastermind --game {id}")]
}

pub fn intent(input: Input, id: GameId) -> Intent {
    match input {
        Input::Key(Key::Char('c')) => Intent::Copy(id.to_string()),
        Input::Key(Key::Enter) => Intent::Leave,
        _ => Intent::Nothing,
    }
}

pub fn view(canvas: &mut Canvas<'_>, body: Rect, view: &View<'_>, id: GameId, ui: &Ui) {
    let mut column = chrome::page(canvas, body, &view.title, (52, 12));
    column.text(canvas, &format!("Game ID: {id}"), Tone::Strong);
    column.text(canvas, &view.about, Tone::Quiet);
    column.gap();
    column.text(canvas, "Send it to a friend, who pastes it into the menu or runs:", Tone::Plain);
    column.text(canvas, &format!("mastermind --game {id}"), Tone::Plain);
    column.gap();
    ui.show_how_to_copy(canvas, &mut column);
}

pub fn keys() -> Vec<Binding> {
    vec![Binding::letter('c', "copy the ID", "copy the ID to the clipboard"), Binding::menu()]
}
