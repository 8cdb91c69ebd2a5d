//! The buffer, with drawing that is always clipped and a record of what can be clicked.

use std::time::Duration;

use mastermind_app::input::Command;
use mastermind_core::Rules;
use mastermind_play::storage;
use mastermind_text::face::{Face, faces};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Theme, Tone};
use crate::palette::{self, Depth};
use crate::tui::input::Target;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    /// How long the running job has taken.
    pub busy_for: Option<Duration>,
    pub rules: Rules,
    faces: Vec<Face>,
    targets: Vec<(Rect, Target)>,
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The faces of the pegs under `rules`. Their labels are emoji if the terminal can show those.
pub fn faces_under(rules: Rules, theme: Theme) -> Vec<Face> {
    let mut faces = faces(rules);
    for face in faces.iter_mut().filter(|_| !theme.ascii) {
        face.label = face.picture.map_or(face.label.clone(), String::from);
    }
    faces
}

impl<'a> Canvas<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        theme: Theme,
        rules: Rules,
        busy_for: Option<Duration>,
    ) -> Self {
        Self {
            buffer,
            theme,
            busy_for,
            rules,
            faces: faces_under(rules, theme),
            targets: Vec::new(),
        }
    }

    /// The face of `color`. A peg that is dragged into a game with fewer colors looks like that game's
    /// last color.
    pub fn face(&self, color: usize) -> &Face {
        &self.faces[color.min(self.faces.len() - 1)]
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Writes `text` over what is there, and returns the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if self.area().contains((x, y).into()) {
            self.buffer.set_string(x, y, text, style);
        }
        x.saturating_add(width(text))
    }

    pub fn say(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        self.put(x, y, text, self.theme.tone(tone))
    }

    pub fn paint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes `text` at `at` in the ink of the cell `model`.
    pub fn paint_like(&mut self, model: Position, at: Position, text: &str) {
        if let Some(ink) = self.buffer.cell(model).map(|cell| cell.fg) {
            self.put(at.x, at.y, text, Style::new().fg(ink).bold());
        }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Writes text that gives `command` when it is clicked, and returns the column after it.
    pub fn button(&mut self, x: u16, y: u16, text: &str, style: Style, command: Command) -> u16 {
        self.target(Rect::new(x, y, width(text), 1), Target::Button(command));
        self.put(x, y, text, style)
    }

    /// Gives every cell that has no colors of its own the colors of `theme`, in place of the terminal's.
    pub fn set_paper(&mut self, theme: storage::Theme) {
        let (paper, ink) = match theme {
            storage::Theme::System => return,
            storage::Theme::Light => (super::theme::LIGHT, super::theme::DARK),
            storage::Theme::Dark => (super::theme::DARK, super::theme::LIGHT),
        };
        let (paper, ink) = (self.theme.color(paper), self.theme.color(ink));
        for cell in &mut self.buffer.content {
            if cell.bg == Color::Reset {
                cell.bg = paper;
            }
            if cell.fg == Color::Reset {
                cell.fg = ink;
            }
        }
    }

    pub fn finish(mut self) -> Vec<(Rect, Target)> {
        if self.theme.depth == Depth::Sixteen {
            self.mix_orange();
        }
        for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            if self.theme.ascii {
                cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
            } else {
                close_seam(cell);
            }
        }
        self.targets
    }

    fn mix_orange(&mut self) {
        let (ground, ink) = (self.theme.color(palette::ORANGE), self.theme.color(palette::YELLOW));
        for cell in &mut self.buffer.content {
            if cell.bg == ground && cell.symbol() == " " {
                cell.set_char(palette::STIPPLE).set_fg(ink);
            }
        }
    }
}

/// Replaces a full block by a background color, because in many fonts the block does not quite fill its cell.
fn close_seam(cell: &mut Cell) {
    if cell.symbol() == "█" && cell.fg != Color::Reset {
        cell.set_char(' ');
        cell.bg = cell.fg;
    }
}

fn to_ascii(symbol: char) -> char {
    match symbol {
        '─' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '●' | '▄'..='█' => '#',
        '▁'..='▃' => '_',
        palette::STIPPLE => ':',
        '○' => 'o',
        '·' => '.',
        '▸' | '›' | '→' => '>',
        '‹' | '←' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' => 'x',
        '\u{a0}' => ' ',
        _ => '?',
    }
}

/// An area that is filled from the top. What does not fit is left out.
#[derive(Clone, Copy, Debug)]
pub struct Column(pub Rect);

impl Column {
    /// The next `height` lines, if there are that many.
    pub fn take(&mut self, height: u16) -> Option<Rect> {
        let taken = Rect { height, ..self.0 };
        self.0.height = self.0.height.checked_sub(height)?;
        self.0.y += height;
        Some(taken)
    }

    /// The last `height` lines, or as many as there are.
    pub fn take_last(&mut self, height: u16) -> Self {
        let height = height.min(self.0.height);
        self.0.height -= height;
        Self(Rect { y: self.0.bottom(), height, ..self.0 })
    }

    pub fn gap(&mut self) {
        self.take(1);
    }

    /// Writes at most `lines` lines with `write`, and keeps what that leaves unused.
    pub fn within(&mut self, lines: u16, write: impl FnOnce(&mut Self)) {
        let mut part = Self(Rect { height: lines.min(self.0.height), ..self.0 });
        write(&mut part);
        self.take(part.0.y - self.0.y);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn wide_and_combining_characters_are_measured_in_columns() {
        assert_eq!(["赤青", "e\u{301}", "●▸█"].map(super::width), [4, 1, 3]);
    }
}
