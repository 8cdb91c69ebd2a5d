//! Typing a secret, unseen.

use mastermind_core::Rules;
use mastermind_play::{Action, Edit, SecretRow, View};
use ratatui::layout::Rect;

use super::row;
use super::ui::{Intent, Ui};
use crate::tui::draw::board::{BoardView, Top};
use crate::tui::draw::chrome::Binding;
use crate::tui::draw::{Canvas, Tone, pegs};
use crate::tui::input::{Input, Key};

pub fn intent(input: Input, rules: Rules) -> Intent {
    if input == Input::Key(Key::Enter) {
        return Intent::Act(Action::Submit);
    }
    let edit = row::edit(row::resolve(input, rules)).filter(|edit| !matches!(edit, Edit::Turn(_)));
    edit.map_or(Intent::Nothing, |edit| Intent::Act(Action::Edit(edit)))
}

pub fn view(canvas: &mut Canvas<'_>, body: Rect, view: &View<'_>, row: &SecretRow, ui: &Ui) {
    let (rules, rows, top) = (view.rules, view.rows, Top::Typed(row));
    let mut side = BoardView { rules, top, rows, marked: None, focus: 0, notes: Vec::new() }
        .draw(canvas, body);
    side.text(canvas, &view.title, Tone::Accent);
    side.text(canvas, &view.about, Tone::Plain);
    side.gap();
    pegs::palette(canvas, &mut side, rules, &[false; 10]);
    let is_full = row.filled[..rules.pegs()].iter().all(|&filled| filled);
    pegs::submit_button(canvas, &mut side, "Set the code", is_full);
    ui.show_refusal(canvas, &mut side);
}

pub fn keys(rules: Rules) -> Vec<Binding> {
    vec![
        row::peg_keys(rules),
        Binding::key(Key::Enter, "set the code", "set the code"),
        Binding::key(Key::Backspace, "erase", "take a peg back"),
        Binding::key(Key::Esc, "back", "go back"),
    ]
}
