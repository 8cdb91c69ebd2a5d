//! A game that is on.

use mastermind_core::Rules;
use mastermind_play::hint::Hint;
use mastermind_play::{Action, Edit, Refusal, Table, Turn, View, report, words};
use ratatui::layout::Rect;

use super::row;
use super::ui::{Intent, Question, Ui};
use crate::tui::draw::board::{BoardView, Current, Top, verdict_note};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, pegs, width};
use crate::tui::input::{Input, Key, Target};

pub fn intent(input: Input, table: &Table, ui: &mut Ui) -> Intent {
    let scrolled = std::mem::take(&mut ui.scrolled);
    let mut scroll = |rows: isize| {
        ui.scrolled = scrolled.saturating_add_signed(-rows).min(table.rows().len());
        None
    };
    let cross = |color| Action::Edit(Edit::Cross(color));
    let action = match (ui.question.take(), row::resolve(input.clone(), table.rules())) {
        (Some(Question::GiveUp), _) if input == Input::Key(Key::Char('y')) => Some(Action::GiveUp),
        (Some(Question::CrossOut), Input::Click(Target::Color(color)))
        | (None, Input::RightClick(Target::Color(color))) => Some(cross(color)),
        (Some(_), _) => None,
        (None, Input::Key(Key::PageUp)) => scroll(-5),
        (None, Input::Key(Key::PageDown)) => scroll(5),
        (None, Input::Scroll(rows)) => scroll(rows),
        (None, Input::Key(Key::Char(letter @ ('u' | 'x')))) => {
            ui.question = Some(if letter == 'u' { Question::GiveUp } else { Question::CrossOut });
            None
        }
        (None, Input::Key(Key::Esc)) => Some(Action::Cancel),
        (None, Input::Key(Key::Enter)) => Some(Action::Submit),
        (None, Input::Key(Key::Tab)) => Some(Action::ToggleFacts),
        (None, Input::Key(Key::Char('h'))) => Some(Action::Hint),
        (None, Input::Key(Key::Char('d'))) => Some(Action::Edit(Edit::CopyLastRow)),
        (None, Input::Key(Key::Char(' '))) => Some(Action::Edit(Edit::Hold(None))),
        (None, Input::RightClick(Target::Hole(place))) => {
            Some(Action::Edit(Edit::Hold(Some(place))))
        }
        (None, input) => row::edit(input).map(Action::Edit),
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
    let in_the_way = ui.refusal.as_ref().and_then(Refusal::row);
    let mut notes = Vec::from_iter(in_the_way.map(|row| (row, "‹", Tone::Bad)));
    notes.extend(ui.refusal.as_ref().map(|_| (rows.len(), "×", Tone::Bad)));
    notes
        .extend(view.verdicts.iter().map(|(row, judgment)| verdict_note(*row, judgment.verdict())));
    let marked = Some((rows.len(), turn.map(|turn| Current::Draft(turn.editor))));
    let focus = rows.len().saturating_sub(ui.scrolled);
    let mut side =
        BoardView { rules, top: Top::Covered, rows, marked, focus, notes }.draw(canvas, body);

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
        turn.hint.inspect(|hint| show_hint(canvas, side, hint));
    } else if let Some((row, judgment)) = verdict {
        let verdict = format!("Coach: {}", report::verdict(view.rules, judgment));
        side.text(canvas, &verdict, Tone::of(judgment.verdict()));
        report::short_remark(&view.rows[..*row], judgment)
            .inspect(|remark| side.text(canvas, remark, Tone::Plain));
    } else {
        legend(canvas, side, view.rules);
    }
}

fn show_hint(canvas: &mut Canvas<'_>, side: &mut Column, hint: &Hint) {
    if let Some(advice) = &hint.advice {
        side.text(canvas, advice, Tone::Good);
    }
    side.text(canvas, &hint.headline, Tone::Strong);
    let lines: Vec<_> = hint.facts.iter().map(|fact| format!("· {fact}")).collect();
    for (index, line) in lines.iter().enumerate() {
        let more = lines.len() - index;
        if side.height_of(line) + u16::from(more > 1) > side.0.height {
            let rest = format!("({} out of sight)", words::count(more, "fact"));
            return side.text(canvas, &rest, Tone::Quiet);
        }
        side.hanging(canvas, line, "  ", Tone::Plain);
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
        Binding::key(Key::Backspace, "erase", "take a peg back"),
        Binding::key(row::command_key(rules, 'h'), "hint", "a hint, and more each time (assisted)"),
        Binding::key(row::command_key(rules, 'u'), "give up", "give up; it asks first"),
    ];
    keys.extend(shortcuts(rules).map(|key| Binding { label: "", ..key }));
    keys.extend([
        Binding::group("←→ ↑↓", "", "move; turn a peg. PgUp and PgDn scroll"),
        Binding::group("Mouse", "", "click or drag; right click holds, crosses"),
        Binding::menu(),
    ]);
    keys
}
