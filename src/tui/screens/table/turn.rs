//! A game that is on.

use mastermind_core::Rules;
use mastermind_play::{Action, Edit, Table, Turn, View, report, words};
use ratatui::layout::Rect;

use super::ui::{Intent, Question, Ui};
use super::{hint, row};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, pegs, split, width};
use crate::tui::input::{Input, Key, Target};

pub fn intent(input: Input, table: &Table, ui: &mut Ui) -> Intent {
    if ui.question.is_none() && ui.scroll(&input, table.rows().len()) {
        return Intent::Nothing;
    }
    let action = match (ui.question.take(), row::resolve(input.clone(), table.rules())) {
        (Some(Question::GiveUp), _) if input == Input::Key(Key::Char('y')) => Some(Action::GiveUp),
        (Some(Question::CrossOut), Input::Click(Target::Color(color))) => {
            Some(Action::Edit(Edit::Cross(color)))
        }
        (Some(_), _) => None,
        (None, Input::Key(Key::Char(letter @ ('u' | 'x')))) => {
            ui.question = Some(if letter == 'u' { Question::GiveUp } else { Question::CrossOut });
            None
        }
        (None, Input::Key(Key::Esc)) => Some(Action::Cancel),
        (None, Input::Key(Key::Enter)) => Some(Action::Submit),
        (None, Input::Key(Key::Tab)) => Some(Action::ToggleFacts),
        (None, Input::Key(Key::Char('h'))) => Some(Action::Hint),
        (None, Input::Key(Key::Char(' '))) => Some(Action::Edit(Edit::Hold(None))),
        (None, Input::RightClick(Target::Hole(place))) => {
            Some(Action::Edit(Edit::Hold(Some(place))))
        }
        (None, input) => row::edit_guess(input).map(Action::Edit),
    };
    action.map_or(Intent::Nothing, Intent::Act)
}

/// Without a `turn`, it is the computer's.
pub fn view(
    canvas: &mut Canvas<'_>,
    body: Rect,
    view: &View<'_>,
    turn: Option<&Turn<'_>>,
    ui: &Ui,
) {
    let (rules, rows) = (view.rules, view.rows);
    let mut side = row::board(view, turn.map(|turn| turn.editor), ui).draw(canvas, body);
    let left = turn.map_or(Some(rules.guesses() - rows.len()), |turn| turn.guesses_left);
    heading(canvas, &mut side, view, left);
    let Some(turn) = turn else {
        return chrome::spinner(canvas, &mut side, "The computer is thinking.");
    };
    pegs::palette(canvas, &mut side, rules, &turn.editor.draft().crossed);
    pegs::submit_button(canvas, &mut side, "Submit", turn.editor.is_full());
    if !ui.show_refusal(canvas, &mut side) {
        panel(canvas, &mut side, view, turn, ui);
    }
    if ui.question == Some(Question::GiveUp) {
        ask_give_up(canvas);
    }
}

fn heading(canvas: &mut Canvas<'_>, side: &mut Column, view: &View<'_>, left: Option<usize>) {
    side.text(canvas, &view.title, Tone::Accent);
    side.text(canvas, &view.about, Tone::Quiet);
    side.gap();
    let (guesses, time) =
        (left.unwrap_or_default().to_string(), words::clock(view.elapsed.unwrap_or_default()));
    let figures = [
        ("Guesses left", &*guesses, if left == Some(1) { Tone::Bad } else { Tone::Strong }),
        ("Time", &*time, Tone::Strong),
    ];
    side.figures(canvas, &figures[usize::from(left.is_none())..]);
    side.gap();
}

/// The space under the palette holds the one thing that matters most.
fn panel(canvas: &mut Canvas<'_>, side: &mut Column, view: &View<'_>, turn: &Turn<'_>, ui: &Ui) {
    let verdict = view.verdicts.last().filter(|(row, _)| row + 1 == view.rows.len());
    if ui.question == Some(Question::CrossOut) {
        let noun = view.rules.color_noun();
        side.text(
            canvas,
            &format!("Which {noun} is ruled out? The same again brings it back."),
            Tone::Warning,
        );
    } else if turn.is_answering {
        chrome::spinner(canvas, side, "Answering. Esc cancels.");
    } else if turn.hints_are_open {
        chrome::spinner(canvas, side, "Thinking. Esc cancels.");
        let show = if turn.guesses_left.is_some() { hint::summary } else { hint::newest_step };
        turn.hint.inspect(|shown| show(canvas, side, view.rules, shown));
    } else if let Some((_, judgment)) = verdict {
        let verdict = format!("Coach: {}", report::verdict(judgment).text(view.rules));
        side.text(canvas, &verdict, Tone::of(judgment.verdict));
        split::compare(canvas, side, judgment);
    } else {
        legend(canvas, side, view.rules);
    }
}

fn legend(canvas: &mut Canvas<'_>, side: &mut Column, rules: Rules) {
    let what =
        if side.0.width >= 29 { format!("right {}, ", rules.color_noun()) } else { String::new() };
    let meanings = ["right place", "wrong place"].map(|place| format!("{what}{place}"));
    pegs::key_legend(canvas, side, rules, meanings, Tone::Quiet);
    side.gap();
    for key in shortcuts(rules) {
        if let Some(line) = side.take(1) {
            chrome::key_label(canvas, line.x + 5 - width(&key.name), line.y, &key);
        }
    }
}

fn ask_give_up(canvas: &mut Canvas<'_>) {
    let mut column = chrome::popup(canvas, "Give up?", "", (38, 5), Key::Char('n'));
    column.gap();
    column.text(canvas, "The game ends, and the code is shown.", Tone::Plain);
    column.gap();
    if let Some(line) = column.take(1) {
        let (theme, answer) = (canvas.theme, |letter| Target::Key(Key::Char(letter)));
        let x = canvas.button(line.x, line.y, "[ y Give up ]", theme.tone(Tone::Bad), answer('y'));
        canvas.button(x + 3, line.y, "[ n Play on ]", theme.selected(), answer('n'));
    }
}

/// The keys that stand beside the board.
fn shortcuts(rules: Rules) -> [Binding; 5] {
    [
        Binding::key(row::command_key(rules, 'd'), "copy last row", "copy the previous row"),
        Binding::key(
            row::command_key(rules, 'f'),
            "fill the row",
            "fill the row with the last peg",
        ),
        Binding::letter(' ', "hold a peg", "hold a peg (*) for the next row"),
        Binding::key(row::command_key(rules, 'x'), "cross out", "then a peg: note it as ruled out"),
        Binding::key(Key::Tab, "deductions", "show or hide the deductions (assisted)"),
    ]
}

pub fn keys(rules: Rules) -> Vec<Binding> {
    let mut keys = vec![
        row::peg_keys(rules),
        Binding::key(Key::Enter, "submit", "submit the row"),
        Binding::key(row::command_key(rules, 'h'), "hint", "a hint, and more each time (assisted)"),
        Binding::key(row::command_key(rules, 'u'), "give up", "give up; it asks first"),
        row::erase_key(),
    ];
    keys.extend(shortcuts(rules).map(|key| Binding { label: "", ..key }));
    keys.extend([
        Binding::group("←→ ↑↓", "", "move; turn a peg. PgUp and PgDn scroll"),
        Binding::group("Mouse", "", "click or drag; right click holds, crosses"),
        Binding::menu(),
    ]);
    keys
}
