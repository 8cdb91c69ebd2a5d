//! A drill: a position in which to find a good guess.

use mastermind_core::Rules;
use mastermind_play::hint::DRILL_WARNING;
use mastermind_play::{Action, DrillTurn, Table, View, report};
use ratatui::layout::Rect;

use super::ui::{Intent, Ui};
use super::{hint, row};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Tone, pegs, split};
use crate::tui::input::{Input, Key};

pub fn intent(input: Input, table: &Table, drill: &DrillTurn<'_>, ui: &mut Ui) -> Intent {
    if ui.scroll(&input, table.rows().len()) {
        return Intent::Nothing;
    }
    let action = match row::resolve(input, table.rules()) {
        Input::Key(Key::Enter) if drill.outcome.is_some() => Some(Action::Next),
        _ if drill.outcome.is_some() => None,
        Input::Key(Key::Enter) => Some(Action::Submit),
        Input::Key(Key::Char('h')) => Some(Action::Hint),
        Input::Key(Key::Char('u')) => Some(Action::GiveUp),
        input => row::edit_guess(input).map(Action::Edit),
    };
    action.map_or(Intent::Nothing, Intent::Act)
}

pub fn view(canvas: &mut Canvas<'_>, body: Rect, view: &View<'_>, drill: &DrillTurn<'_>, ui: &Ui) {
    let side = &mut row::board_without_secret(view, Some(drill.editor), ui).draw(canvas, body);
    side.text(canvas, &view.title, Tone::Accent);
    side.text(canvas, &view.about, Tone::Plain);
    side.gap();
    if let Some(outcome) = drill.outcome {
        side.text(canvas, outcome, Tone::Strong);
        pegs::submit_button(canvas, side, "Next drill", true);
    } else {
        pegs::palette(canvas, side, view.rules, &drill.editor.draft().crossed);
        pegs::submit_button(canvas, side, "Try", drill.editor.is_full());
    }
    if ui.show_refusal(canvas, side) {
        return;
    }
    if drill.is_thinking {
        chrome::spinner(canvas, side, "Thinking. Esc cancels.");
    } else if let Some(tried) = drill.tried {
        let tone = Tone::of(tried.verdict);
        side.text(canvas, &report::rating(tried).text(view.rules), tone);
        split::draw(canvas, side, &[("Tried", &tried.split, tone)]);
    } else if let Some(shown) = drill.hint {
        if shown.has_more {
            side.text(canvas, DRILL_WARNING, Tone::Warning);
        }
        hint::summary(canvas, side, view.rules, shown);
    }
}

pub fn keys(rules: Rules, drill: &DrillTurn<'_>) -> Vec<Binding> {
    if drill.outcome.is_some() {
        return vec![Binding::key(Key::Enter, "next drill", "the next drill"), Binding::menu()];
    }
    vec![
        row::peg_keys(rules),
        Binding::key(Key::Enter, "try", "have the row judged"),
        Binding::key(
            row::command_key(rules, 'h'),
            "hint",
            "what the rows prove; again, the solution",
        ),
        Binding::key(row::command_key(rules, 'u'), "solution", "show it; the drill comes back"),
        row::erase_key(),
        Binding::group("←→ ↑↓", "", "move; turn a peg. PgUp and PgDn scroll"),
        Binding::menu(),
    ]
}
