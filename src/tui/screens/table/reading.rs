//! The page on which a text that is too long for the side of the board can be read whole.

use ratatui::layout::{Constraint, Margin, Rect};

use super::pages::Page;
use super::ui::Reading;
use crate::tui::draw::chrome::Binding;
use crate::tui::draw::{Canvas, Column, Tone};
use crate::tui::input::{Input, Key, Target, list_move};

const WIDEST: u16 = 84;

/// The state after `input`, or `None` once the page is closed.
pub fn update(input: &Input, reading: Reading) -> Option<Reading> {
    if matches!(input, Input::Key(Key::Esc | Key::Enter | Key::Char('e') | Key::F(7))) {
        return None;
    }
    let last = reading.last_top.get();
    let top = list_move(input, reading.top.min(last), last + 1).unwrap_or(reading.top);
    Some(Reading { top, ..reading })
}

pub fn view(canvas: &mut Canvas<'_>, body: Rect, page: &Page, reading: &Reading) {
    let area = body.inner(Margin::new(2, 0)).centered_horizontally(Constraint::Length(WIDEST));
    let mut column = Column(area);
    column.text(canvas, page.title, Tone::Accent);
    column.gap();
    column.take_last(1);

    let mut lines = Vec::new();
    for (text, tone) in &page.paragraphs {
        lines.extend(textwrap::wrap(text, usize::from(area.width)).into_iter().map(|l| (l, *tone)));
    }
    let last = lines.len().saturating_sub(column.0.height.into());
    reading.last_top.set(last);
    let top = reading.top.min(last);
    let edges =
        [(top, area.y + 1, '▲', Key::PageUp), (last - top, area.bottom() - 1, '▼', Key::PageDown)];
    for (hidden, y, arrow, key) in edges.into_iter().filter(|(hidden, ..)| *hidden > 0) {
        let style = canvas.theme.tone(Tone::Quiet);
        canvas.button(area.x, y, &format!("{arrow} {hidden} more"), style, Target::Key(key));
    }
    for (y, (line, tone)) in (column.0.y..column.0.bottom()).zip(&lines[top..]) {
        canvas.say(area.x, y, line, *tone);
    }
}

pub fn keys() -> Vec<Binding> {
    vec![
        Binding::group("↑↓", "scroll", "scroll; so do PgUp, PgDn and the wheel"),
        Binding::key(Key::Esc, "back", "back to the board"),
    ]
}

pub fn open_key(key: Key) -> Binding {
    Binding::key(key, "explain", "read the hint, reason or review in full")
}
