//! Keys and mouse events, as what they mean to a screen.

use mastermind_core::Color;
pub use ratatui::crossterm::event::KeyCode as Key;
use ratatui::crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::tty::Stroke;

/// Something on the screen that answers to the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A button, which does what this key does.
    Key(Key),
    /// A color of the palette.
    Color(Color),
    /// A place in the row that is being filled.
    Hole(usize),
    /// A peg of a played row.
    Peg { row: usize, color: Color },
    /// A played row, or a line of a list.
    Item(usize),
    /// A line of a list that stands beside the rows.
    Choice(usize),
    /// The arrow on one side of a setting: the line, and the direction.
    Arrow(usize, isize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Letters are small.
    Key(Key),
    Paste(String),
    Click(Target),
    RightClick(Target),
    /// A peg dragged into a place of the row.
    Drop(Color, usize),
    /// The wheel, by rows.
    Scroll(isize),
    Interrupt,
}

/// Where the targets were last drawn, and what the mouse holds.
#[derive(Debug, Default)]
pub struct Pointer {
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
    pressed: Option<Target>,
    dragged_to: Option<Position>,
}

impl Pointer {
    /// The peg that is being dragged, and where it is.
    pub fn carried(&self) -> Option<(Color, Position)> {
        self.pressed.and_then(color_of).zip(self.dragged_to)
    }

    pub fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) => translate_key(key),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Mouse(mouse) => self.translate_mouse(mouse),
            _ => None,
        }
    }

    fn translate_mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        let at = Position::new(mouse.column, mouse.row);
        let under = self
            .targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(at))
            .map(|(_, target)| *target);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                (self.pressed, self.dragged_to) = (under, None)
            }
            MouseEventKind::Drag(MouseButton::Left) => self.dragged_to = Some(at),
            MouseEventKind::Up(_) => {
                return match (self.pressed.take()?, under?) {
                    (pressed, Target::Key(key)) if pressed == Target::Key(key) => {
                        Some(Input::Key(key))
                    }
                    (pressed, released) if pressed == released => Some(Input::Click(pressed)),
                    (pressed, Target::Hole(place)) => Some(Input::Drop(color_of(pressed)?, place)),
                    _ => None,
                };
            }
            MouseEventKind::Down(MouseButton::Right) => return under.map(Input::RightClick),
            MouseEventKind::ScrollUp => return Some(Input::Scroll(-1)),
            MouseEventKind::ScrollDown => return Some(Input::Scroll(1)),
            _ => {}
        }
        None
    }
}

fn color_of(target: Target) -> Option<Color> {
    match target {
        Target::Color(color) | Target::Peg { color, .. } => Some(color),
        _ => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Input> {
    match Stroke::of(key)? {
        Stroke::Control('c') => Some(Input::Interrupt),
        Stroke::Control(_) => None,
        Stroke::Key(Key::Char(letter)) => {
            letter.to_lowercase().next().map(|small| Input::Key(Key::Char(small)))
        }
        Stroke::Key(other) => Some(Input::Key(other)),
    }
}

/// The line of a list that `input` moves to from `selected`, if it is such a move.
pub fn list_move(input: &Input, selected: usize, length: usize) -> Option<usize> {
    let step = match input {
        Input::Key(Key::Up) => -1,
        Input::Key(Key::Down) => 1,
        Input::Key(Key::PageUp) => -10,
        Input::Key(Key::PageDown) => 10,
        Input::Key(Key::Home) => isize::MIN,
        Input::Key(Key::End) => isize::MAX,
        Input::Scroll(step) => *step,
        _ => return None,
    };
    Some(selected.saturating_add_signed(step).min(length.saturating_sub(1)))
}

/// The item `step` places after `current` in `all`, going round.
pub fn cycle<T: Copy + PartialEq>(all: &[T], current: T, step: isize) -> T {
    let place = all.iter().position(|item| *item == current).unwrap_or(0);
    all[(place as isize + step).rem_euclid(all.len() as isize) as usize]
}
