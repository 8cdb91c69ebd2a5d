//! The computer breaks the player's code.

use mastermind_core::Rules;
use mastermind_play::crack::{Standing, contradiction, ending};
use mastermind_play::{Action, Crack, KeyEdit, View, words};
use ratatui::layout::Rect;

use super::ui::{Intent, Ui};
use crate::tui::draw::board::{BoardView, Current, Top};
use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, pegs};
use crate::tui::input::{Input, Key, Target};

pub fn intent(input: Input, rules: Rules, crack: &Crack<'_>) -> Intent {
    let Some(scoring) = crack.scoring else {
        return match (input, crack.standing) {
            (Input::Key(Key::Enter), Some(_)) => Intent::Leave,
            (Input::Key(Key::Char('u')), _) if crack.told_secret.is_none() => {
                Intent::Act(Action::Undo)
            }
            _ => Intent::Nothing,
        };
    };
    let (right, wrong) = rules.keys().letters();
    let edit = match input {
        Input::Key(Key::Enter) => return Intent::Act(Action::Submit),
        Input::Paste(text) => {
            return match rules.parse_feedback(&text) {
                Ok(feedback) => Intent::Act(Action::Keys(KeyEdit::Set(feedback))),
                Err(error) => Intent::Refuse(error.into()),
            };
        }
        Input::Key(Key::Char('u')) => return Intent::Act(Action::Undo),
        Input::Key(Key::Char('v')) => return Intent::Act(Action::AskSecret),
        Input::Key(Key::Char(letter)) if letter == right => KeyEdit::AddRightPlace,
        Input::Key(Key::Char(letter)) if letter == wrong => KeyEdit::AddWrongPlace,
        Input::Key(Key::Char(digit @ '0'..='9')) => KeyEdit::Count(digit as u8 - b'0'),
        Input::Key(Key::Backspace | Key::Delete) => KeyEdit::Clear,
        Input::Key(Key::Up) | Input::Scroll(..0) => KeyEdit::Select(scoring.row.saturating_sub(1)),
        Input::Key(Key::Down) | Input::Scroll(_) => KeyEdit::Select(scoring.row + 1),
        Input::Click(Target::Item(row) | Target::Peg { row, .. }) => KeyEdit::Select(row),
        _ => return Intent::Nothing,
    };
    Intent::Act(Action::Keys(edit))
}

pub fn view(canvas: &mut Canvas<'_>, body: Rect, view: &View<'_>, crack: &Crack<'_>, ui: &Ui) {
    let (secret, suspects) = match crack.standing {
        Some(Standing::Broken(code, _)) => (Some(*code), &[][..]),
        Some(Standing::Contradicted(rows)) => (None, &rows[..]),
        Some(Standing::Guessing { .. }) | None => (crack.told_secret, &[][..]),
    };
    let board = BoardView {
        rules: view.rules,
        top: secret.map_or(Top::Covered, Top::Shown),
        rows: view.rows,
        marked: crack
            .scoring
            .map(|keys| (keys.row, Some(Current::Scoring(keys.guess, keys.counts)))),
        focus: crack.scoring.map_or(view.rows.len(), |keys| keys.row),
        notes: suspects.iter().map(|row| (row - 1, "?", Tone::Bad)).collect(),
    };
    let mut side = board.draw(canvas, body);
    side.text(canvas, &view.title, Tone::Accent);
    side.gap();
    let mut why = None;
    match crack.standing {
        None => return chrome::spinner(canvas, &mut side, "Thinking. Esc cancels."),
        Some(Standing::Broken(code, row)) => {
            return side.text(
                canvas,
                &ending(view.rules, *code, *row).text(view.rules),
                Tone::Good,
            );
        }
        Some(Standing::Guessing { remaining, advice }) => {
            side.text(canvas, &format!("{}.", words::remaining(*remaining)), Tone::Strong);
            why = Some(&advice.why);
            let basis = format!("The guess is {}.", advice.basis);
            side.text(canvas, &basis, Tone::Quiet);
            side.text(canvas, "Score it against the code that you have in mind.", Tone::Plain);
        }
        Some(Standing::Contradicted(rows)) => {
            side.text(canvas, &contradiction(rows), Tone::Bad);
            let ways_out = "Correct a row, or press v to check them against your secret.";
            side.text(canvas, ways_out, Tone::Plain);
        }
    }
    side.gap();
    controls(canvas, &mut side, view.rules);
    if !ui.show_refusal(canvas, &mut side) {
        crack
            .mistakes
            .iter()
            .flatten()
            .for_each(|(_, mistake)| side.text(canvas, &mistake.text(view.rules), Tone::Bad));
    }
    // It comes last, so that the buttons stay where they are from guess to guess.
    if let Some(why) = why.filter(|why| side.height_of(why) <= side.0.height) {
        side.text(canvas, why, Tone::Quiet);
    }
}

fn controls(canvas: &mut Canvas<'_>, side: &mut Column, rules: Rules) {
    let (right, wrong) = rules.keys().letters();
    let buttons = [(right, "right place"), (wrong, "wrong place")];
    for ((shape, style), (letter, meaning)) in
        pegs::key_pegs(canvas, rules).into_iter().zip(buttons)
    {
        let Some(line) = side.take(1) else { return };
        canvas.target(Rect { width: 19, ..line }, Target::Key(Key::Char(letter)));
        let x = canvas.put(line.x, line.y, &format!(" +{shape} "), style);
        let x = canvas.say(x + 1, line.y, &letter.to_string(), Tone::Accent);
        canvas.say(x + 1, line.y, meaning, Tone::Plain);
    }
    pegs::submit_button(canvas, side, "Submit", true);
}

pub fn keys(rules: Rules, crack: &Crack<'_>) -> Vec<Binding> {
    if crack.told_secret.is_some() || matches!(crack.standing, Some(Standing::Broken(..))) {
        return vec![Binding::menu()];
    }
    let (right, wrong) = rules.keys().letters();
    vec![
        Binding::group(
            format!("{right} {wrong}"),
            "key peg",
            "add a key peg; two digits give both counts",
        ),
        Binding::key(Key::Enter, "submit", "submit the key pegs, or none"),
        Binding::key(Key::Backspace, "clear", "clear the key pegs"),
        Binding::group("↑↓", "row", "choose a row to correct"),
        Binding::letter('u', "undo", "take back the last row"),
        Binding::letter('v', "check", "check the rows against your secret"),
        Binding::menu(),
    ]
}
