//! The row that is being filled: its keys and clicks, and the board around it.

use mastermind_core::{Color, Rules};
use mastermind_play::face::{color_of_key, faces};
use mastermind_play::{Edit, Editor, Refusal, View};

use super::ui::Ui;
use crate::tui::draw::Tone;
use crate::tui::draw::board::{BoardView, Current, Top, verdict_note};
use crate::tui::draw::chrome::Binding;
use crate::tui::input::{Input, Key, Target};

/// Each command's letter, and the function key that stands in where a color has that letter.
const STAND_INS: [(char, u8); 6] = [('d', 2), ('f', 3), ('x', 4), ('h', 5), ('u', 6), ('e', 7)];

/// The key that gives the command of `letter`.
pub fn command_key(rules: Rules, letter: char) -> Key {
    let stand_in =
        STAND_INS.iter().find(|(own, _)| *own == letter && color_of_key(rules, letter).is_some());
    stand_in.map_or(Key::Char(letter), |(_, function)| Key::F(*function))
}

/// `input` with the key of a color as a click on that color, and a stand-in as its letter.
pub fn resolve(input: Input, rules: Rules) -> Input {
    let resolved = match input {
        Input::Key(Key::Char(key)) => {
            let own = || Color::from_symbol(key).filter(|_| rules.symbols().is_none());
            color_of_key(rules, key).or_else(own).map(|color| Input::Click(Target::Color(color)))
        }
        Input::Key(Key::F(key)) => {
            let stand_in = STAND_INS.iter().find(|(_, function)| *function == key);
            stand_in.map(|(letter, _)| Input::Key(Key::Char(*letter)))
        }
        _ => None,
    };
    resolved.unwrap_or(input)
}

/// `input` has been resolved.
pub fn edit(input: Input) -> Option<Edit> {
    Some(match input {
        Input::Key(Key::Char('f')) => Edit::Fill,
        Input::Click(Target::Color(color)) => Edit::Place(color),
        Input::Drop(color, place) => Edit::Put(color, place),
        Input::Paste(text) => Edit::Paste(text),
        Input::Click(Target::Hole(place)) => Edit::MoveTo(place),
        Input::Key(Key::Left) => Edit::Left,
        Input::Key(Key::Right) => Edit::Right,
        Input::Key(Key::Home) => Edit::MoveTo(0),
        Input::Key(Key::End) => Edit::MoveTo(usize::MAX),
        Input::Key(Key::Up) => Edit::Turn(-1),
        Input::Key(Key::Down) => Edit::Turn(1),
        Input::Key(Key::Backspace) => Edit::Backspace,
        Input::Key(Key::Delete) => Edit::Delete,
        _ => return None,
    })
}

/// The edits of a row that follows others, as a secret does not.
pub fn edit_guess(input: Input) -> Option<Edit> {
    match input {
        Input::Key(Key::Char('d')) => Some(Edit::CopyLastRow),
        Input::RightClick(Target::Color(color)) => Some(Edit::Cross(color)),
        input => edit(input),
    }
}

/// The rows so far, and under them the one in `editor`.
pub fn board<'a>(view: &View<'a>, editor: Option<&'a Editor>, ui: &Ui) -> BoardView<'a> {
    let (rules, rows) = (view.rules, view.rows);
    let in_the_way = ui.refusal.as_ref().and_then(Refusal::row);
    let mut notes = Vec::from_iter(in_the_way.map(|row| (row, "‹", Tone::Bad)));
    notes.extend(ui.refusal.as_ref().map(|_| (rows.len(), "×", Tone::Bad)));
    notes.extend(view.verdicts.iter().map(|(row, judgment)| verdict_note(*row, judgment.verdict)));
    let marked = Some((rows.len(), editor.map(Current::Draft)));
    let focus = rows.len().saturating_sub(ui.scrolled);
    BoardView { rules, top: Top::Covered, rows, marked, focus, notes }
}

/// The same where rows are only tried, and nothing scores them.
pub fn board_without_secret<'a>(
    view: &View<'a>,
    editor: Option<&'a Editor>,
    ui: &Ui,
) -> BoardView<'a> {
    BoardView { top: Top::Absent, ..board(view, editor, ui) }
}

pub fn erase_key() -> Binding {
    Binding::key(Key::Backspace, "erase", "take a peg back")
}

/// The keys that place a peg.
pub fn peg_keys(rules: Rules) -> Binding {
    if rules.symbols().is_some() {
        let keys = faces(rules).into_iter().filter_map(|face| face.keys.first().copied());
        return Binding::group(String::from_iter(keys), "peg", "place a peg; pasting works too");
    }
    let last = rules.palette().last().map_or('1', |color| color.digit());
    let name = if last == '0' { "0-9".into() } else { format!("1-{last}") };
    Binding::group(name, "peg", "place a peg; initials and pasting work too")
}
