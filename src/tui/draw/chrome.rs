//! What surrounds every screen: the key bar, pop-ups, the spinner and the size check.

use std::time::Duration;

use mastermind_play::words;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear};

use super::{Canvas, Column, Tone, width};
use crate::tui::input::{Key, Target};

pub const LEAST_WIDTH: u16 = 60;
const LEAST_HEIGHT: u16 = 20;
pub const SPINNER_STEP: Duration = Duration::from_millis(90);

/// A key and what it does. A screen lists its keys with the most needed first.
#[derive(Clone, Debug)]
pub struct Binding {
    pub name: String,
    /// A word for the key bar; empty for a key that only the help lists.
    pub label: &'static str,
    pub help: &'static str,
    /// What a click on it in the key bar presses.
    pub key: Option<Key>,
}

impl Binding {
    pub fn key(key: Key, label: &'static str, help: &'static str) -> Self {
        let name = match key {
            Key::Enter => "Enter".into(),
            Key::Backspace => "Backspace".into(),
            other => other.to_string(),
        };
        Self { name, label, help, key: Some(key) }
    }

    pub fn letter(letter: char, label: &'static str, help: &'static str) -> Self {
        Self::key(Key::Char(letter), label, help)
    }

    /// Several keys, or the mouse.
    pub fn group(name: impl Into<String>, label: &'static str, help: &'static str) -> Self {
        Self { name: name.into(), label, help, key: None }
    }

    pub fn menu() -> Self {
        Self::key(Key::Esc, "menu", "back to the menu; q quits")
    }
}

/// The area above the key bar, or `None` after saying that the window is too small.
pub fn body(canvas: &mut Canvas<'_>, least_width: u16) -> Option<Rect> {
    let area = canvas.area();
    if area.width >= least_width && area.height >= LEAST_HEIGHT {
        return Some(Rect { height: area.height - 1, ..area });
    }
    let mut column = Column(area);
    column.text(canvas, "The window is too small.", Tone::Strong);
    let sizes = format!(
        "It is {}x{} and needs {least_width}x{LEAST_HEIGHT}. q quits.",
        area.width, area.height
    );
    column.text(canvas, &sizes, Tone::Plain);
    None
}

/// As many of `keys` as fit, and always the ways to help and back.
pub fn key_bar(canvas: &mut Canvas<'_>, keys: &[Binding]) {
    let (area, help) = (canvas.area(), Binding::letter('?', "help", ""));
    let room_for = |key: &Binding| width(&key.name) + width(key.label) + 3;
    let (back, others): (Vec<_>, Vec<_>) =
        keys.iter().filter(|key| !key.label.is_empty()).partition(|key| key.key == Some(Key::Esc));
    let mut used = room_for(&help) + back.iter().copied().map(room_for).sum::<u16>();
    let mut shown = Vec::new();
    for key in others {
        if used + room_for(key) <= area.width {
            used += room_for(key);
            shown.push(key);
        }
    }
    let (mut x, y) = (area.width.saturating_sub(used) / 2 + 1, area.bottom() - 1);
    for key in shown.into_iter().chain([&help]).chain(back) {
        x = key_label(canvas, x, y, key) + 2;
    }
}

/// A key and its word, as a button. Returns the column after it.
pub fn key_label(canvas: &mut Canvas<'_>, x: u16, y: u16, key: &Binding) -> u16 {
    let end = canvas.say(x, y, &key.name, Tone::Accent);
    let end = canvas.say(end + 1, y, key.label, Tone::Plain);
    if let Some(key) = key.key {
        canvas.target(Rect::new(x, y, end - x, 1), Target::Key(key));
    }
    end
}

/// A framed box in the middle, over everything else. A click anywhere presses `on_click`.
pub fn popup(
    canvas: &mut Canvas<'_>,
    title: &str,
    footer: &str,
    (width, height): (u16, u16),
    on_click: Key,
) -> Column {
    let area =
        canvas.area().centered(Constraint::Length(width + 4), Constraint::Length(height + 2));
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(canvas.theme.tone(Tone::Accent));
    let footer = if footer.is_empty() { String::new() } else { format!(" {footer} ") };
    canvas.paint(canvas.area(), Style::new().dim());
    canvas.render(Clear, area);
    canvas.render(frame.title(format!(" {title} ")).title_bottom(footer), area);
    canvas.target(canvas.area(), Target::Key(on_click));
    Column(area.inner(Margin::new(2, 1)))
}

pub fn notice(canvas: &mut Canvas<'_>, text: &str) {
    let text = words::capitalize(&words::harmless(text));
    let height = Column(Rect::new(0, 0, 52, 0)).height_of(&text);
    let mut column = popup(canvas, "Note", "any key closes this", (52, height + 2), Key::Esc);
    column.gap();
    column.text(canvas, &text, Tone::Plain);
}

/// A spinner with `label`, while a job runs.
pub fn spinner(canvas: &mut Canvas<'_>, column: &mut Column, label: &str) {
    let Some(time) = canvas.busy_for else { return };
    let frames: &[char] =
        if canvas.theme.ascii { &['|', '/', '-', '\\'] } else { &['◐', '◓', '◑', '◒'] };
    let frame = frames[(time.as_millis() / SPINNER_STEP.as_millis()) as usize % frames.len()];
    column.text(canvas, &format!("{frame} {label}"), Tone::Accent);
}

/// A page of at most `width` columns in the middle of `body`, under a title.
pub fn page(
    canvas: &mut Canvas<'_>,
    body: Rect,
    title: &str,
    (width, height): (u16, u16),
) -> Column {
    let mut column = Column(
        body.inner(Margin::new(1, 1))
            .centered(Constraint::Length(width), Constraint::Length(height)),
    );
    column.text(canvas, title, Tone::Accent);
    column.gap();
    column
}

/// A line of a list. A `setting` has arrows on its sides.
pub fn list_line(
    canvas: &mut Canvas<'_>,
    area: Rect,
    index: usize,
    is_selected: bool,
    label: &str,
    setting: Option<(u16, &str)>,
) {
    let theme = canvas.theme;
    let (style, quiet) = if is_selected {
        (theme.selected(), theme.selected())
    } else {
        (theme.tone(Tone::Plain), theme.tone(Tone::Quiet))
    };
    canvas.paint(area, style);
    canvas.target(area, Target::Item(index));
    let label: String = label.chars().take(area.width.saturating_sub(2).into()).collect();
    canvas.put(area.x, area.y, &format!("{} {label}", if is_selected { '▸' } else { ' ' }), style);
    if let Some((offset, value)) = setting {
        let x = canvas.button(area.x + offset, area.y, "‹ ", quiet, Target::Arrow(index, -1));
        let x = canvas.put(x, area.y, value, style);
        canvas.button(x, area.y, " ›", quiet, Target::Arrow(index, 1));
    }
}
