//! The rules and all keys, over any screen.

use mastermind_core::Rules;
use mastermind_play::face::{Face, faces};
use mastermind_play::words;

use crate::tui::draw::chrome::{self, Binding};
use crate::tui::draw::{Canvas, Column, Tone, pegs, width};
use crate::tui::input::Key;

pub fn view(canvas: &mut Canvas<'_>, rules: Rules, keys: &[Binding]) {
    let inner = canvas.area().width.min(76) - 4;
    let entry = |face: Face| match rules.name(face.color) {
        name if name == face.label => name.into(),
        name => format!("{}\u{a0}{name}", face.label),
    };
    let colors = faces(rules).into_iter().map(entry).collect::<Vec<_>>().join("  ");
    let text = [words::rules(rules).join(" "), colors];
    let measure = Column(ratatui::layout::Rect::new(0, 0, inner, 0));
    let height =
        text.iter().map(|text| measure.height_of(text)).sum::<u16>() + 3 + keys.len() as u16;

    let mut column =
        chrome::popup(canvas, "How to play", "any key closes this", (inner, height), Key::Esc);
    // In a low window the keys come first, as the rules also stand beside the board.
    let mut key_lines = column.take_last(keys.len() as u16);
    text.iter().for_each(|text| column.text(canvas, text, Tone::Plain));
    pegs::key_legend(canvas, &mut column, rules, words::key_meanings(rules), Tone::Plain);
    let indent = keys.iter().map(|key| width(&key.name)).max().unwrap_or(0) + 2;
    for key in keys {
        if let Some(line) = key_lines.take(1) {
            canvas.say(line.x, line.y, &key.name, Tone::Accent);
            canvas.say(line.x + indent, line.y, key.help, Tone::Plain);
        }
    }
}
