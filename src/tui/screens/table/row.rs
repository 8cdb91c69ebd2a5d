//! The keys and clicks that fill a row of pegs.

use mastermind_core::{Color, Rules};
use mastermind_play::Edit;

use crate::tui::draw::chrome::Binding;
use crate::tui::input::{Input, Key, Target};

pub fn edit(input: Input) -> Option<Edit> {
    Some(match input {
        Input::Key(Key::Char('f')) => Edit::Fill,
        Input::Key(Key::Char(symbol)) => Edit::Place(Color::from_symbol(symbol)?),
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

/// The keys that place a peg.
pub fn peg_keys(rules: Rules) -> Binding {
    let last = rules.palette().last().map_or('1', |color| color.digit());
    let name = if last == '0' { "0-9".into() } else { format!("1-{last}") };
    Binding::group(name, "peg", "place a peg; initials and pasting work too")
}
